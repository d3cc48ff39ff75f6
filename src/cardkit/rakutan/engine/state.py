"""Everything that the rules read and change."""

from typing import Self

import attrs

from cardkit.core.chance import Chance
from cardkit.rakutan.cards.card import Event
from cardkit.rakutan.cards.card_set import CardSet
from cardkit.rakutan.engine.actions import Action
from cardkit.rakutan.engine.position import Position
from cardkit.rakutan.events import GameEnded, GameEvent
from cardkit.rakutan.table.options import Options


@attrs.define
class State:
    """A position with its set, its options, its chance and what has happened so far."""

    position: Position
    cards: CardSet
    options: Options
    chance: Chance
    events: list[GameEvent] = attrs.Factory(list)
    """With every card showing."""
    legal: tuple[Action, ...] = ()
    """The choices of the next pending step."""
    cause: Event | None = None
    """The event card that asked for the step now being taken."""
    end: GameEnded | None = None

    def copy(self) -> Self:
        """An independent copy."""
        position, chance, events = self.position.copy(), self.chance.copy(), self.events[:]
        return type(self)(
            position, self.cards, self.options, chance, events, self.legal, self.cause, self.end
        )


def refill(market: list[str], deck: list[str], size: int) -> None:
    """Lay out cards from the top of a deck until its market is full."""
    while deck and len(market) < size:
        market.append(deck.pop(0))
