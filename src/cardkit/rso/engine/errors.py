"""The error for a game that fan-made cards keep from going on."""

from cardkit.core.errors import CardkitError
from cardkit.core.text import listed
from cardkit.rso.cards.card import Card


class EndlessChainError(CardkitError):
    """Cards that keep one another going for ever. The game cannot go on."""

    def __init__(self, cards: tuple[Card, ...]) -> None:
        super().__init__(cards)
        self.cards: tuple[Card, ...] = cards

    def __str__(self) -> str:
        names = sorted({card.name for card in self.cards}) or ["no card"]
        return f"the game cannot go on, as effects follow one another with no end: {listed(names)}"
