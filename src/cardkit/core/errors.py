"""The errors that input can cause."""

from collections.abc import Iterable
from typing import Self

from cardkit.core.report import Problem
from cardkit.core.text import printable

PROBLEM_LIMIT = 1_000
"""A reader stops when it has found this many problems."""
SUGGESTION_LIMIT = 50
"""Only this many unknown names get suggestions, since each needs a search of all names."""


class CardkitError(Exception):
    """The base of every error that input can cause."""


class IllegalError(CardkitError):
    """Input that can be read, and breaks a rule of the game."""


class FieldError(CardkitError):
    """A field of a value is out of range. In a file, the loader adds the place.

    A nested field is written `outer.inner`.
    """

    def __init__(self, field: str, reason: str) -> None:
        super().__init__(field, reason)
        self.field = field
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.field}: {self.reason}"


def check_range(field: str, number: int, low: int, high: int) -> None:
    """Refuse anything but a whole number in the range."""
    if type(number) is not int or not low <= number <= high:
        raise FieldError(field, f"use a whole number from {low:,} to {high:,}")


class InputError(CardkitError):
    """Input that cannot be read, with every cause."""

    def __init__(self, problems: Iterable[Problem], source: str | None = None) -> None:
        self.problems: tuple[Problem, ...] = tuple(problems)
        """Each cause, with its line where the input has lines."""
        self.source: str | None = source
        """The file, if the input came from one."""
        super().__init__(self.problems, source)

    @classmethod
    def bad_file(cls, message: str, line: int | None = None, source: str | None = None) -> Self:
        """The error for input that is unreadable as a whole."""
        return cls([Problem("bad-file", message, line=line)], source)

    def __str__(self) -> str:
        prefix = f"{printable(self.source)}: " if self.source else ""
        return "\n".join(f"{prefix}{problem}" for problem in self.problems)
