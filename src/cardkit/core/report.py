"""What a check finds."""

from enum import StrEnum
from typing import Any

import attrs

from cardkit.core import markup


class Severity(StrEnum):
    """An error makes a deck illegal; a warning does not."""

    ERROR = "error"
    WARNING = "warning"


@attrs.frozen
class Problem:
    """One thing that is wrong, and what to do about it."""

    code: str
    """A stable name for the kind of problem, such as `deck-size`."""
    message: str
    cards: tuple[str, ...] = ()
    """The ids of the cards concerned."""
    line: int | None = None
    """The line of the input that is at fault, from 1, if the input has lines."""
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


@attrs.frozen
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
        return markup.render("core/templates/report.html", report=self)

    def to_dict(self) -> dict[str, Any]:
        """The report as plain data, ready for JSON."""
        return {"legal": self.legal, "problems": [p.to_dict() for p in self.problems]}
