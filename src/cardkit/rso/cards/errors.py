"""The errors in looking up a card by name."""

from typing import ClassVar

from cardkit.core.errors import CardkitError
from cardkit.core.report import Problem
from cardkit.core.text import Text


class CardNameError(CardkitError, LookupError):
    """Text that does not name exactly one card."""

    code: ClassVar[str]

    def __init__(self, message: Text, cards: tuple[str, ...] = ()) -> None:
        super().__init__(message, cards)
        self.cards: tuple[str, ...] = cards
        """The ids of the cards that it might mean."""

    def problem(self) -> Problem:
        """The error as one cause of a `DecklistError`."""
        return Problem(self.code, self.wording, self.cards)


class UnknownCardError(CardNameError, KeyError):
    """No card has this name or id."""

    code = "unknown-card"


class AmbiguousCardError(CardNameError):
    """Several cards have this name."""

    code = "ambiguous-card"


class CardMismatchError(CardNameError):
    """An id and the name beside it belong to different cards."""

    code = "bad-line"
