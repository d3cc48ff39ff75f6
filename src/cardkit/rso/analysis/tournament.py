"""An event's entries: the results, who entered twice, the metagame and the pages."""

import os
import re
from collections.abc import Iterable, Iterator

import attrs

from cardkit.core import markup
from cardkit.core.arguments import as_instance, as_text, as_tuple, as_whole
from cardkit.core.catalogues import check_language
from cardkit.core.io.sheets import csv_bytes
from cardkit.core.messages import all_of, msg, term
from cardkit.core.names import fold
from cardkit.core.report import VERDICT_WORDS, VERDICTS, Report
from cardkit.core.text import Lang, Text, translate, without_addresses
from cardkit.rso.analysis.metagame import Metagame, metagame
from cardkit.rso.analysis.tournament_pages import entry_page, metagame_page
from cardkit.rso.analysis.verdicts import judge, sourced, summary
from cardkit.rso.cards.pool import Pool, or_standard
from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.rulesets import STANDARD, RulesLike, as_rules
from cardkit.rso.formats import Entry

RESULTS, INDEX, METAGAME = "results.csv", "index.html", "metagame.html"
PAGE_NAME = r"\d{3,}(?:-[\w-]+)?\.html"

_WHAT_COUNTS = msg(
    "Every entry that could be read counts, legal or not. A player's deck counts once, however "
    "often it was sent, but each different deck of a player counts."
)
_COLUMNS = (
    *("entry", "player", "result", "legal", "name", "lineup", "problems"),
    *("same_player_as", "page", "file", "code"),
)


@attrs.frozen(kw_only=True)
class EntryResult:
    """One entry of a `Tournament`. Only its `report` may quote a mail address."""

    number: int
    title: str
    """The player, or else the file."""
    player: str
    result: str
    """`legal`, `illegal` or `unreadable`."""
    name: str
    lineup: str
    report: Report
    page: str
    """The name of its page's file."""
    file: str
    code: str

    @property
    def verdict(self) -> Text:
        """The word for its result, in no language yet."""
        return VERDICT_WORDS[VERDICTS.index(self.result)]

    @property
    def problem_codes(self) -> tuple[str, ...]:
        """The code of each kind of problem, the errors first."""
        return tuple(dict.fromkeys(p.code for p in self.report.errors + self.report.warnings))


class Tournament:
    """Checks the entries of an event, and writes the organiser's files, with no mail address."""

    def __init__(
        self, rules: RulesLike = STANDARD, *, lang: Lang = "en", pool: Pool | None = None
    ) -> None:
        self._rules = as_rules(rules)
        self._lang = check_language(lang)
        self._pool = or_standard(pool)
        self._results: list[EntryResult] = []
        self._decks: dict[object, Deck] = {}
        self._numbers: dict[str, list[int]] = {}
        """The entries of each folded name and address."""

    @property
    def results(self) -> tuple[EntryResult, ...]:
        """The result of each entry so far."""
        return tuple(self._results)

    @property
    def summary(self) -> Text:
        """How many entries have each result, in no language yet."""
        return summary(result.result for result in self._results)

    def add(self, entries: Entry | Iterable[Entry], file: str = "") -> list[EntryResult]:
        """Check the entries of one file, and give the result of each."""
        given = [as_instance(entry, Entry, "entries") for entry in as_tuple(entries)]
        start = len(self._results)
        for found in sourced(as_text(file, "file"), given):
            number, verdict = len(self._results) + 1, judge(found, self._rules, self._lang)
            title = found.player or without_addresses(os.path.basename(found.label))
            result = EntryResult(
                number=number,
                title=title,
                player=found.player,
                result=verdict.result,
                name=found.name,
                lineup=verdict.lineup or "",
                report=verdict.report,
                page="-".join([f"{number:03}", *re.findall(r"[^\W_]+", title[:40])]) + ".html",
                file=without_addresses(found.label),
                code=verdict.code or "",
            )
            self._count(found.entry, result)
        return self._results[start:]

    def _count(self, entry: Entry, result: EntryResult) -> None:
        self._results.append(result)
        player = fold(entry.player or "")
        for key in {player, fold(entry.address)} - {""}:
            self._numbers.setdefault(key, []).append(result.number)
        if entry.deck:
            # Of two different decks, only the organiser knows which one is played.
            entered = (player, result.code) if player and result.code else result.number
            self._decks.setdefault(entered, entry.deck)

    def same_player(self) -> dict[int, list[int]]:
        """Who entered twice: a first entry's number gives the later ones, and those give it."""
        others: dict[int, set[int]] = {}
        for first, *later in self._groups():
            others.setdefault(first, set()).update(later)
            for number in later:
                others.setdefault(number, set()).add(first)
        return {number: sorted(numbers) for number, numbers in others.items()}

    def entered_twice(self) -> list[Text]:
        """A line about each group of entries that share a player or a sender."""
        return list(map(self._about_group, self._groups()))

    def _groups(self) -> list[tuple[int, ...]]:
        return sorted({tuple(group) for group in self._numbers.values() if len(group) > 1})

    def _about_group(self, numbers: tuple[int, ...]) -> Text:
        player, *others = (self._results[number - 1].player for number in numbers)
        is_one_name = player and all(fold(other) == fold(player) for other in others)
        return msg(
            "entered twice: {who} has entries {entries}",
            who=player if is_one_name else msg("one sender"),
            entries=all_of(map(str, numbers)),
        )

    def metagame(self) -> Metagame:
        """What is played, legal or not. A player's deck counts once, however often it was sent."""
        return metagame(self._decks.values())

    def page(self, entry: Entry, number: int) -> bytes:
        """The file of the page for an entry that was added under this number."""
        title = self._results[as_whole(number, "number", 1, len(self._results)) - 1].title
        page = entry_page(entry, rules=self._rules, lang=self._lang, pool=self._pool, title=title)
        return _encoded(page)

    def files(self, notes: str | Iterable[str] = ()) -> dict[str, bytes]:
        """`metagame.html`, `index.html` and `results.csv`. The index also shows the notes."""
        remarks = [*self.entered_twice(), *(as_text(note, "notes") for note in as_tuple(notes))]
        index = markup.render(
            "rso/text/templates/results.html",
            self._lang,
            title=term("title of a page", "Results"),
            summary=self.summary,
            notes=[without_addresses(translate(remark, self._lang)) for remark in remarks],
            rows=self._results,
        )
        note = translate(_WHAT_COUNTS, self._lang)
        return {
            METAGAME: _encoded(metagame_page(self.metagame(), lang=self._lang, note=note)),
            INDEX: _encoded(index),
            RESULTS: csv_bytes([_COLUMNS, *self._rows()]),
        }

    def _rows(self) -> Iterator[list[object]]:
        same_player = self.same_player()
        for row in self._results:
            problems = " | ".join(map(str, row.report.errors + row.report.warnings))
            yield [
                *(row.number, row.player, row.result, str(row.report.legal).lower()),
                *(row.name, row.lineup, without_addresses(problems)),
                " ".join(map(str, same_player.get(row.number, ()))),
                *(row.page, row.file, row.code),
            ]


def _encoded(page: str) -> bytes:
    """A file's name may hold what is not valid Unicode."""
    return page.encode(errors="replace")
