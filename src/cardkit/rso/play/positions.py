"""A table as someone states it."""

from collections.abc import Iterable

import attrs

from cardkit.core.io.converter import member
from cardkit.rso.cards.card import Card
from cardkit.rso.engine.options import BASE, Options
from cardkit.rso.kinds import Phase

TURN_START = "turn"
"""What a record says for no phase."""


def _names(cards: Card | str | Iterable[Card | str]) -> tuple[str, ...]:
    each = [cards] if isinstance(cards, Card | str) else cards
    return tuple(card.id if isinstance(card, Card) else card for card in each)


@attrs.frozen(kw_only=True)
class Side:
    """One player's part of a position. Cards go by id or name, and `3x name` is three."""

    lineup: str
    """A name alone is that character at level 4."""
    hp: int | None = None
    """By default, full."""
    sp: int = 0
    active: tuple[str, ...] = attrs.field(default=(), converter=_names)
    """`spell + support` puts a support on it, and `spell + their support` the opponent's."""
    reserve: tuple[str, ...] = attrs.field(default=(), converter=_names)
    leader: tuple[str, ...] = attrs.field(default=(), converter=_names)
    """The supports on the leader."""
    scene: str | None = None
    """The scene, if this player placed it."""
    hand: tuple[str, ...] = attrs.field(default=(), converter=_names)
    discard: tuple[str, ...] = attrs.field(default=(), converter=_names)
    deck: tuple[str, ...] = attrs.field(default=(), converter=_names)
    """From the top down."""
    filler: int = 20
    """How many cards lie under those. They do nothing and are of no kind."""


def _phase(word: str | None) -> Phase | None:
    return None if word in (None, TURN_START) else member(word, Phase)


@attrs.frozen(kw_only=True)
class Position:
    """A table as someone states it. A attacks, and it is not the game's first turn."""

    a: Side
    b: Side
    phase: Phase | None = attrs.field(default=Phase.BATTLE, converter=_phase)
    """The start of the Battle or Preparation Phase, the open window of the Replenishing Phase,
    or `None` for the start of the turn."""
    seed: int = 0
    options: Options = BASE
