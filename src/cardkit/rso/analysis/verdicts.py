"""An entry with the place that it came from, and the verdict on it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import attrs

from cardkit.core.arguments import as_flag
from cardkit.core.catalogues import check_language
from cardkit.core.errors import InputError
from cardkit.core.messages import plural
from cardkit.core.report import VERDICTS, Problem, Report
from cardkit.core.text import Lang, Text, without_addresses
from cardkit.rso.cards.pool import Pool
from cardkit.rso.decks.lineup import lineup_text
from cardkit.rso.decks.rulesets import STANDARD, Ruleset, RulesLike, as_rules
from cardkit.rso.formats import Entry, Line, code_of, parse_entries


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

    @property
    def lines(self) -> list[Line]:
        """What each line was taken as."""
        return [attrs.evolve(line, text=without_addresses(line.text)) for line in self.entry.lines]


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

    def to_dict(self, *, explain: bool) -> dict[str, Any]:
        """The object that `validate --json` prints."""
        found = self.found
        data = {"file": found.source, "result": self.result, **self.report.to_dict()}
        data["name"] = found.name if found.entry.deck else found.name or None
        data |= {"lineup": self.lineup, "code": self.code, "player": found.player or None}
        if found.part:
            data["part"] = found.part
        if explain:
            data["lines"] = [line.to_dict() for line in found.lines]
        return data


def judge(found: SourcedEntry, rules: Ruleset, lang: Lang) -> Verdict:
    """Check one entry."""
    deck = found.entry.deck
    lineup = lineup_text(deck.characters, lang) if deck else None
    return Verdict(found, found.entry.validate(rules, lang=lang), lineup)


def validate_entries(
    data: str | bytes,
    rules: RulesLike = STANDARD,
    *,
    explain: bool = False,
    lang: Lang = "en",
    pool: Pool | None = None,
) -> list[dict[str, Any]]:
    """What `validate --json -` prints for a text or a file's bytes: an object for each deck."""
    rules, lang, explain = as_rules(rules), check_language(lang), as_flag(explain, "explain")
    try:
        entries = parse_entries(data, pool=pool)
    except InputError as error:
        entries = [Entry(deck=None, problems=error.problems)]
    return [judge(found, rules, lang).to_dict(explain=explain) for found in sourced("-", entries)]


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
