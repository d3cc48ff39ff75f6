"""A table as someone states it."""

from collections.abc import Iterable

import attrs

from cardkit.core.arguments import as_counts, as_member, check_fields
from cardkit.rso.cards.card import Card, CardLike, card_text
from cardkit.rso.decks.collector import MAX_COPIES
from cardkit.rso.decks.deck import CardsLike
from cardkit.rso.decks.lineup_parser import LineupLike, lineup_parts
from cardkit.rso.engine.options import BASE, Options, as_options
from cardkit.rso.kinds import Phase

TURN_START = "turn"
"""What a record says for no phase."""


def text_of_parts(parts: Iterable[tuple[Card | str, int | None]]) -> str:
    """The text of a lineup, from `lineup_parts`."""
    return ", ".join(card_text(part) + (f" {level}" if level else "") for part, level in parts)


def _lineup(lineup: LineupLike) -> str:
    return text_of_parts(lineup_parts(lineup))


def _names(cards: CardsLike) -> tuple[str, ...]:
    counts = as_counts(cards, "cards", MAX_COPIES)
    return tuple(card_text(card) for card, copies in counts for _ in range(copies))


def _scene(card: CardLike | None) -> str | None:
    return None if card is None else card_text(card, "scene")


@attrs.frozen(kw_only=True)
class Side:
    """One player's part of a position. Cards go by id or name, and `3x name` is three."""

    lineup: str = attrs.field(converter=_lineup)
    """A name alone is that character at level 4."""
    hp: int | None = None
    """By default, full."""
    sp: int = 0
    active: tuple[str, ...] = attrs.field(default=(), converter=_names)
    """`spell + support` puts a support on it, and `spell + their support` the opponent's."""
    reserve: tuple[str, ...] = attrs.field(default=(), converter=_names)
    leader: tuple[str, ...] = attrs.field(default=(), converter=_names)
    """The supports on the leader."""
    scene: str | None = attrs.field(default=None, converter=_scene)
    """The scene, if this player placed it."""
    hand: tuple[str, ...] = attrs.field(default=(), converter=_names)
    discard: tuple[str, ...] = attrs.field(default=(), converter=_names)
    deck: tuple[str, ...] = attrs.field(default=(), converter=_names)
    """From the top down."""
    filler: int = 20
    """How many cards lie under those. They do nothing and are of no kind."""

    def __attrs_post_init__(self) -> None:
        check_fields(self)


def _phase(word: str | None) -> Phase | None:
    return None if word in (None, TURN_START) else as_member(word, Phase, "phase")


@attrs.frozen(kw_only=True)
class Position:
    """A table as someone states it. A attacks, and it is not the game's first turn."""

    a: Side
    b: Side
    phase: Phase | None = attrs.field(default=Phase.BATTLE, converter=_phase)
    """The start of the Battle or Preparation Phase, the open window of the Replenishing Phase,
    or `None` for the start of the turn."""
    seed: int = 0
    options: Options = attrs.field(default=BASE, converter=as_options)

    def __attrs_post_init__(self) -> None:
        check_fields(self)
