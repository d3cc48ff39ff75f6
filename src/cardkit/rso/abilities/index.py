"""The words by which cards are searched for what they do."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import get_args

from cardkit.core.errors import CardkitError
from cardkit.core.text import listed, quoted
from cardkit.rso.abilities import effects
from cardkit.rso.abilities.model import Abilities, Keywords, parts
from cardkit.rso.abilities.terms import Cards, Keyword, Occasion, Zone

_SHAPES = (effects.If, effects.Modes, effects.Later, effects.Whenever)
_VERBS = {kind: effects.verb_of(kind) for kind in get_args(effects.Effect) if kind not in _SHAPES}
_NUMBERS = ("av", "iv", "hv", "ev", "bv", *Keyword)
_MOVES = ("mill", "search", "remove", "recover", "shield")


def check_words(words: Iterable[str]) -> set[str]:
    """The words, if they are all in the index."""
    known = {*_VERBS.values(), *_NUMBERS, *_MOVES, *Occasion}
    wanted = {word.lower() for word in words}
    if unknown := wanted - known:
        raise CardkitError(
            f"no effect is called {quoted(min(unknown))}; use {listed(sorted(known), 'or')}"
        )
    return wanted


@lru_cache(8192)
def words_of(abilities: Abilities) -> frozenset[str]:
    """Every word that fits something in a card's abilities."""
    return frozenset(word for _, part in parts(abilities) for word in _words(part))


def _words(part: object) -> Iterator[str]:
    if type(part) in _VERBS:
        yield _VERBS[type(part)]
    if isinstance(part, Occasion):
        yield part
    elif isinstance(part, effects.Boost | Keywords):
        yield from (name for name in _NUMBERS if getattr(part, name, 0))
    elif isinstance(part, effects.Forbid) and part.to is effects.Act.TARGET:
        yield "shield"
    elif isinstance(part, effects.Move | effects.Pick) and isinstance(cards := part.subject, Cards):
        to = getattr(part, "to", None)
        if cards.top and to is effects.Place.DISCARD:
            yield "mill"
        if Zone.DECK in cards.zone and cards.choose is not None:
            yield "search"
        if Zone.DISCARD in cards.zone and to:
            yield "recover"
        if not (cards.zone or cards.among) and to in ("discard", "hand", "bottom"):
            yield "remove"
