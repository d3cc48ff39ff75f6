"""What a check finds."""

from enum import StrEnum
from typing import Any, Self

import attrs

from cardkit.core import markup, plain
from cardkit.core.catalogues import check_language
from cardkit.core.messages import joined, msg, term
from cardkit.core.text import Lang, Text, translate

VERDICTS = ("legal", "illegal", "unreadable")
"""The results of a check, as programs read them. Their places are the commands' exit statuses."""
VERDICT_WORDS = (
    term("result of a check", "legal"),
    term("result of a check", "illegal"),
    term("result of a check", "unreadable"),
)
"""The same for people."""


class Severity(StrEnum):
    """An error makes a deck illegal; a warning does not."""

    ERROR = "error"
    WARNING = "warning"

    @property
    def wording(self) -> Text:
        """Its word, in no language yet."""
        return term("severity", "error") if self is Severity.ERROR else term("severity", "warning")


def _english(text: Text) -> str:
    return translate(text, "en")


@plain.keys("code", "severity", "message", "cards", "line")
@attrs.frozen
class Problem:
    """One thing that is wrong, and what to do about it."""

    code: str
    """A stable name for the kind of problem, such as `deck-size`."""
    wording: Text = attrs.field(
        alias="message", eq=_english, repr=lambda text: repr(_english(text))
    )
    """What is wrong, in no language yet."""
    cards: tuple[str, ...] = ()
    """The ids of the cards concerned."""
    line: int | None = None
    """The line of the input that is at fault, from 1, if the input has lines."""
    severity: Severity = Severity.ERROR
    lang: Lang = attrs.field(default="en", kw_only=True, eq=False, repr=False)
    """The language of `message` and `str()`."""

    @property
    def message(self) -> str:
        """What is wrong. It is English, unless the check was asked for another language."""
        return self.message_in(self.lang)

    def message_in(self, lang: Lang) -> str:
        """What is wrong, in this language."""
        return translate(self.wording, check_language(lang))

    @property
    def wording_with_place(self) -> Text:
        """The line, the severity, the code and the message."""
        text = joined([joined([self.severity.wording, f"[{self.code}]"], " "), self.wording], ": ")
        return at_line(self.line, text)

    def __str__(self) -> str:
        return translate(self.wording_with_place, self.lang)

    def to_dict(self) -> dict[str, Any]:
        """The problem as plain data, ready for JSON."""
        return plain.to_dict(self)


def at_line(line: int | None, text: Text) -> Text:
    """Put the line of the input, if there is one, before a message."""
    return msg("line {line}: {message}", line=line, message=text) if line else text


@plain.keys("legal", "problems")
@attrs.frozen
class Report:
    """Every problem that one check found."""

    problems: tuple[Problem, ...] = ()
    lang: Lang = attrs.field(default="en", kw_only=True, eq=False, repr=False)
    """The language of `str()`."""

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

    def in_language(self, lang: Lang) -> Self:
        """The same report, with each `message` in this language."""
        check_language(lang)
        problems = tuple([attrs.evolve(problem, lang=lang) for problem in self.problems])
        return type(self)(problems, lang=lang)

    def __bool__(self) -> bool:
        # Without this, `if validate(deck):` would let every deck through.
        return self.legal

    def __str__(self) -> str:
        verdict = term("report", "legal") if self.legal else term("report", "illegal")
        return "\n  ".join([verdict.text_in(self.lang), *map(str, self.errors + self.warnings)])

    def _repr_html_(self) -> str:
        return markup.render("core/templates/report.html", self.lang, report=self)

    def to_dict(self) -> dict[str, Any]:
        """The report as plain data, ready for JSON."""
        return plain.to_dict(self)
