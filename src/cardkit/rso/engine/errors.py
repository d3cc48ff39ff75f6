"""The error for a game that fan-made cards keep from going on."""

from cardkit.core.errors import CardkitError
from cardkit.core.messages import all_of, msg
from cardkit.core.text import Text
from cardkit.rso.cards.card import Card


class EndlessChainError(CardkitError):
    """Cards that keep one another going for ever. The game cannot go on."""

    def __init__(self, cards: tuple[Card, ...]) -> None:
        super().__init__(cards)
        self.cards: tuple[Card, ...] = cards

    @property
    def wording(self) -> Text:
        """That the game cannot go on, and the cards."""
        cards = sorted(set(self.cards), key=lambda card: card.name)
        return msg(
            "the game cannot go on, as effects follow one another with no end: {cards}",
            cards=all_of(cards) if cards else msg("no card"),
        )
