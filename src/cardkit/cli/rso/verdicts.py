"""What `validate` and `event` make of an entry."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cardkit import Problem, Report, rso
from cardkit.cli import output
from cardkit.cli.rso.decks import SourcedEntry
from cardkit.core.messages import plural
from cardkit.core.text import Lang, Text
from cardkit.rso.decks.lineup import lineup_text
from cardkit.rso.formats import code_of


class Verdict(NamedTuple):
    """An entry and its report."""

    found: SourcedEntry
    report: Report
    lineup: str | None

    @property
    def status(self) -> int:
        """The exit status."""
        return output.status_of(self.report) if self.found.entry.deck else output.UNREADABLE

    @property
    def result(self) -> str:
        """`legal`, `illegal` or `unreadable`."""
        return output.VERDICTS[self.status]

    @property
    def problems(self) -> tuple[Problem, ...]:
        """The errors, then the warnings."""
        return self.report.errors + self.report.warnings

    @property
    def code(self) -> str | None:
        """The deck's code, if it can have one."""
        deck = self.found.entry.deck
        return code_of(deck) if deck else None


def judge(found: SourcedEntry, rules: rso.Ruleset, lang: Lang) -> Verdict:
    """Check one entry."""
    deck = found.entry.deck
    lineup = lineup_text(deck.characters, lang) if deck else None
    return Verdict(found, found.entry.validate(rules, lang=lang), lineup)


def summary(results: Iterable[str]) -> Text:
    """`3 decks: 2 legal, 1 illegal, 0 unreadable`."""
    tally = Counter(results)
    legal, illegal, unreadable = (tally[word] for word in output.VERDICTS)
    return plural(
        "{count} deck: {legal} legal, {illegal} illegal, {unreadable} unreadable",
        "{count} decks: {legal} legal, {illegal} illegal, {unreadable} unreadable",
        tally.total(),
        legal=legal,
        illegal=illegal,
        unreadable=unreadable,
    )
