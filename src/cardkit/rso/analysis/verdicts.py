"""An entry with the place that it came from, and the verdict on it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardkit.core.messages import plural
from cardkit.core.report import VERDICTS, Problem, Report
from cardkit.core.text import Lang, Text, without_addresses
from cardkit.rso.decks.lineup import lineup_text
from cardkit.rso.decks.rulesets import Ruleset
from cardkit.rso.formats import Entry, code_of


class SourcedEntry(NamedTuple):
    """An entry, and the argument or file that it came from."""

    source: str
    entry: Entry
    number: int | None = None
    """Its place from 1, if the source holds several."""

    @property
    def label(self) -> str:
        """`entry.txt`, `form.csv#2` or `book.xlsx#2 (Sheet2)`."""
        number = f"#{self.number}" if self.number else ""
        return self.source + number + (f" ({self.part})" if self.part else "")

    @property
    def player(self) -> str:
        """The player. Like `name` and `part`, it has no mail address, and so may be shown."""
        return without_addresses(self.entry.player or "")

    @property
    def name(self) -> str:
        """The deck's name."""
        return without_addresses(self.entry.name)

    @property
    def part(self) -> str:
        """The name of the sheet or the attachment."""
        return without_addresses(self.entry.part)


def sourced(source: str, entries: Sequence[Entry]) -> list[SourcedEntry]:
    """The entries of one source, numbered if there are several."""
    if len(entries) == 1:
        return [SourcedEntry(source, entries[0])]
    return [SourcedEntry(source, entry, number) for number, entry in enumerate(entries, 1)]


class Verdict(NamedTuple):
    """An entry and its report."""

    found: SourcedEntry
    report: Report
    lineup: str | None

    @property
    def result(self) -> str:
        """`legal`, `illegal` or `unreadable`."""
        legal, illegal, unreadable = VERDICTS
        return (legal if self.report.legal else illegal) if self.found.entry.deck else unreadable

    @property
    def problems(self) -> tuple[Problem, ...]:
        """The errors, then the warnings."""
        return self.report.errors + self.report.warnings

    @property
    def code(self) -> str | None:
        """The deck's code, if it can have one."""
        deck = self.found.entry.deck
        return code_of(deck) if deck else None


def judge(found: SourcedEntry, rules: Ruleset, lang: Lang) -> Verdict:
    """Check one entry."""
    deck = found.entry.deck
    lineup = lineup_text(deck.characters, lang) if deck else None
    return Verdict(found, found.entry.validate(rules, lang=lang), lineup)


def summary(results: Iterable[str]) -> Text:
    """`3 decks: 2 legal, 1 illegal, 0 unreadable`."""
    tally = Counter(results)
    legal, illegal, unreadable = (tally[word] for word in VERDICTS)
    return plural(
        "{count} deck: {legal} legal, {illegal} illegal, {unreadable} unreadable",
        "{count} decks: {legal} legal, {illegal} illegal, {unreadable} unreadable",
        tally.total(),
        legal=legal,
        illegal=illegal,
        unreadable=unreadable,
    )
