"""What a check finds."""

from enum import StrEnum
from typing import Any

import attrs

from cardkit.core.io import markup


class Severity(StrEnum):
    """An error makes a deck illegal; a warning does not."""

    ERROR = "error"
    WARNING = "warning"


# Without slots, a frozen value is quicker to make.
@attrs.frozen(slots=False)
class Problem:
    """One thing that is wrong, and what to do about it."""

    code: str
    """A stable name for the kind of problem, such as `deck-size`."""
    message: str
    cards: tuple[str, ...] = ()
    """The ids of the cards concerned."""
    line: int | None = None
    """Where unreadable input went wrong, from 1, if it has lines."""
    severity: Severity = Severity.ERROR

    def __str__(self) -> str:
        place = f"line {self.line}: " if self.line else ""
        return f"{place}{self.severity} [{self.code}]: {self.message}"

    def to_dict(self) -> dict[str, Any]:
        """The problem as plain data, ready for JSON."""
        return {
            "code": self.code,
            "severity": self.severity.value,
            "message": self.message,
            "cards": list(self.cards),
            "line": self.line,
        }


@attrs.frozen(slots=False)
class Report:
    """Every problem that one check found."""

    problems: tuple[Problem, ...] = ()

    @property
    def errors(self) -> tuple[Problem, ...]:
        """The problems that break a rule."""
        return tuple(p for p in self.problems if p.severity is Severity.ERROR)

    @property
    def warnings(self) -> tuple[Problem, ...]:
        """The problems that are only advice."""
        return tuple(p for p in self.problems if p.severity is Severity.WARNING)

    @property
    def legal(self) -> bool:
        """Whether there is no error."""
        return not self.errors

    def __bool__(self) -> bool:
        # Without this, `if validate(deck):` would let every deck through.
        return self.legal

    def __str__(self) -> str:
        verdict = "legal" if self.legal else "illegal"
        return "\n  ".join([verdict, *map(str, self.errors + self.warnings)])

    def _repr_html_(self) -> str:
        rows = ((p.severity, p.code, p.message) for p in self.errors + self.warnings)
        return markup.table(rows, caption="Legal" if self.legal else "Illegal")

    def to_dict(self) -> dict[str, Any]:
        """The report as plain data, ready for JSON."""
        return {"legal": self.legal, "problems": [p.to_dict() for p in self.problems]}
