"""Picks that go unsaid, as a card names its target where it acts on it."""

from collections.abc import Iterator, Sequence

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Effect, Place
from cardkit.rso.abilities.model import references
from cardkit.rso.abilities.terms import Cards, Condition, Ref, Status, Whose
from cardkit.rso.text.english.cards import cards_words
from cardkit.rso.text.english.nouns import is_aimed
from cardkit.rso.text.english.referents import after, referent
from cardkit.rso.text.english.scope import Scope
from cardkit.rso.text.patterns import one_basic_ability, swapped_types
from cardkit.rso.text.selectors import SINGLE_CARDS

_STATUSES = {Place.ACTIVE: Status.ACTIVE, Place.RESERVE: Status.RESERVE}


def is_silent(effect: Effect) -> bool:
    """Whether it picks a card that needs no choosing."""
    return isinstance(effect, do.Pick) and effect.pick in SINGLE_CARDS and not effect.reveal


def without_pick(effects: Sequence[Effect], scope: Scope) -> Scope | None:
    """The scope for the other effects, if the first is a pick that can go unsaid."""
    pick, *rest = effects
    if is_silent(pick):
        return after(pick, scope)
    match pick:
        case do.Pick(
            Cards(among=None, zone=(), chooser=Whose.YOU, at_random=False) as cards, reveal=False
        ) if (earlier := _before_use(pick, rest)) is not None:
            if cards.unless is None and any(_adds_to(cards, each) for each in earlier):
                cards = attrs.evolve(cards, unless=Ref.IT)
            words = cards_words(cards, scope.about(None), aimed=is_aimed(pick, scope))
            described = attrs.evolve(referent(cards, scope), words=words, is_new=True)
            return scope.naming(pick.name or Ref.IT, described).about(None)
    return None


def _before_use(pick: do.Pick, effects: Sequence[Effect]) -> list[Effect | Condition] | None:
    """What is read before the first mention of the picked cards, if that one acts on them."""
    word = pick.name or Ref.IT
    earlier: list[Effect | Condition] = []
    for part in _as_read(effects):
        mentions = [each for _, each in references(part)]
        if word in mentions:
            is_used = isinstance(part, do.Treat) or (
                isinstance(part, do.Aimed) and part.subject == word
            )
            return earlier if is_used and mentions.count(word) == 1 else None
        takes_it = isinstance(part, do.Aimed) and isinstance(part.subject, Cards)
        if Ref.IT in mentions or (takes_it and not pick.name):
            return None
        earlier.append(part)
    return None


def _as_read(effects: Sequence[Effect]) -> Iterator[Effect | Condition]:
    """The conditions and the plain effects, in the order of their words."""
    for effect in effects:
        match effect:
            case do.If() if swap := swapped_types(effect):
                yield swap[0]
            case do.If():
                yield effect.only_if
                yield from _as_read((*effect.then, *effect.otherwise))
            case do.Later():
                yield from _as_read(effect.do)
            case do.Modes() if rule := one_basic_ability(effect):
                yield rule
            case do.Modes(choose=1):
                yield from _as_read([each for option in effect.options for each in option.do])
            case _:
                yield effect


def _adds_to(cards: Cards, part: Effect | Condition) -> bool:
    """Whether it makes a spell one that could have been picked."""
    match part:
        case do.Reserve():
            return cards.status is Status.RESERVE
        case do.Move(to=Place.ACTIVE | Place.RESERVE as place):
            return cards.status in (None, _STATUSES[place])
    return False
