"""The errors that input can cause."""

from collections.abc import Iterable
from typing import Self

from cardkit.core.base_error import CardkitError as CardkitError
from cardkit.core.messages import joined, msg
from cardkit.core.report import Problem
from cardkit.core.text import Text, printable

PROBLEM_LIMIT = 1_000
"""A reader stops when it has found this many problems."""
SUGGESTION_LIMIT = 50
"""Only this many unknown names get suggestions, since each needs a search of all names."""


class IllegalError(CardkitError):
    """Input that can be read, and breaks a rule of the game."""


class FieldError(CardkitError):
    """A field of a value is out of range. In a file, the loader adds the place.

    A nested field is written `outer.inner`.
    """

    def __init__(self, field: str, reason: Text) -> None:
        super().__init__(field, reason)
        self.field = field
        self.reason = reason

    @property
    def wording(self) -> Text:
        """The field and the reason."""
        return joined([self.field, self.reason], ": ")


def check_range(field: str, number: int, low: int, high: int) -> None:
    """Refuse anything but a whole number in the range."""
    if type(number) is not int or not low <= number <= high:
        raise FieldError(
            field, msg("use a whole number from {low:,} to {high:,}", low=low, high=high)
        )


class InputError(CardkitError):
    """Input that cannot be read, with every cause."""

    def __init__(self, problems: Iterable[Problem], source: str | None = None) -> None:
        self.problems: tuple[Problem, ...] = tuple(problems)
        """Each cause, with its line where the input has lines."""
        self.source: str | None = source
        """The file, if the input came from one."""
        super().__init__(self.problems, source)

    @classmethod
    def bad_file(cls, message: Text, line: int | None = None, source: str | None = None) -> Self:
        """The error for input that is unreadable as a whole."""
        return cls([Problem("bad-file", message, line=line)], source)

    @property
    def wording(self) -> Text:
        """A line for each problem."""
        source = [printable(self.source)] if self.source else []
        return joined((joined([*source, p.wording_with_place], ": ") for p in self.problems), "\n")
