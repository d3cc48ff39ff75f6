"""The cards and characters that a ruleset names, as ids and keys."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from cardkit.core.arguments import (
    as_tuple,
    as_whole,
    unexpected,
)
from cardkit.core.errors import FieldError
from cardkit.core.frozen import FrozenMap
from cardkit.core.messages import joined, msg
from cardkit.core.text import quoted
from cardkit.rso.cards.card import Card, CardLike, Character, card_or_text, card_text
from cardkit.rso.cards.errors import UnknownCardError
from cardkit.rso.cards.pool import Pool, standard_pool

_FAN_ID = re.compile(r"(?i)(?![pv]\d{3}$)[a-z][a-z-]*\d[a-z\d-]*")


class Verbatim(str):
    """A word that a rule keeps as it is: it comes from a card, or a file's reader looks it up.

    A ruleset holds no pool, and without this mark `attrs.evolve` would refuse a fan-made card.
    """

    __slots__ = ()


def _as_word(card: CardLike) -> str:
    if isinstance(card, Card):
        return Verbatim(card.id)
    return card if isinstance(card, Verbatim) else card_text(card)


def _ids(card: object, field: str) -> list[str]:
    """The ids that a rule on a card or on a group covers."""
    given = card if isinstance(card, Verbatim) else card_or_text(card, field)
    if isinstance(given, Card | Verbatim):
        return [_as_word(given)]
    pool = standard_pool()
    if is_absent_id(given, pool):
        return [given]
    return [found.id for found in _look_up(given, field, pool.resolve)]


def is_absent_id(text: str, pool: Pool) -> bool:
    """Whether the text looks like the id of a fan-made card that the pool lacks."""
    return text not in pool and bool(_FAN_ID.fullmatch(text))


def _look_up(name: str, field: str, one: Callable[[str], Card]) -> tuple[Card, ...]:
    """All the printed cards of a group, or else the one card."""
    try:
        return standard_pool().names.group(name) or (one(name),)
    except UnknownCardError as error:
        why = msg("{error} (for a fan-made card, give the card itself)", error=error.wording)
        raise UnknownCardError(joined([field, why], ": "), error.cards) from None


def as_banned(cards: CardLike | Iterable[CardLike]) -> tuple[str, ...]:
    """The ids of some cards."""
    return tuple(id for card in as_tuple(cards) for id in _ids(card, "banned"))


def as_limited(limits: Mapping[Any, int]) -> FrozenMap[str, int]:
    """The limits of some cards, by id."""
    if not isinstance(limits, Mapping):
        raise unexpected(limits, "limited", msg("a mapping"))
    by_id: dict[str, int] = {}
    for card, given in limits.items():
        copies = as_whole(given, "limited")
        if any(by_id.setdefault(id, copies) != copies for id in _ids(card, "limited")):
            raise FieldError("limited", msg("{card} has two limits", card=quoted(str(card))))
    return FrozenMap(by_id)


def as_character(card: CardLike) -> str:
    """A fan-made card gives her key. Any other is looked up once the rule is made."""
    if isinstance(card, Character) and card not in standard_pool():
        return Verbatim(card.character)
    return card if isinstance(card, Verbatim) else card_text(card, "character")


def as_one_card(card: CardLike | None) -> str | None:
    """The id of a card, or else the text that `printed_subject` looks up."""
    return None if card is None else _as_word(card)


def printed_subject(name: str, card: str | None) -> tuple[str, str | None]:
    """The key and the card that a rule is about. A new name in lower case is a fan-made key."""
    pool = standard_pool()
    cards: Sequence[Card] = [c for c in pool.characters if c.character == name]
    is_new = not (cards or pool.names.find(name) or pool.names.corrected(name))
    if is_new and name.islower():
        return name, card
    key, only = subject(cards or _look_up(name, "character", pool.character), pool)
    if card is None or (card not in pool and (isinstance(card, Verbatim) or _FAN_ID.match(card))):
        return key, card or only
    chosen = pool.character(card)
    if chosen.character != key or only not in (None, chosen.id):
        raise FieldError(
            "card", msg("{card} is no card of {character}", card=chosen, character=quoted(name))
        )
    return key, chosen.id


def subject(cards: Sequence[Card], pool: Pool) -> tuple[str, str | None]:
    """A character's key, and the id of one card unless these are all of her cards."""
    first = pool.character(cards[0])
    is_all = len(cards) == sum(card.character == first.character for card in pool.characters)
    return first.character, None if is_all else first.id
