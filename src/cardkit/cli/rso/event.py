"""The command `cardkit rso event`."""

import csv
import os
import re
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import attrs

from cardkit import CardkitError, rso
from cardkit.cli import output, saving
from cardkit.cli.inputs import STDIN, Inputs
from cardkit.cli.rso import options
from cardkit.cli.rso.decks import is_code, read_entries
from cardkit.cli.rso.verdicts import Verdict, judge, summary
from cardkit.cli.usage import Arguments
from cardkit.core import markup
from cardkit.core.messages import all_of, msg, term
from cardkit.core.names import fold
from cardkit.core.text import Lang, Text, translate, without_addresses
from cardkit.rso.formats import SUFFIXES

HELP = msg(
    """Check an event's entries, and write the results, a page for each player and the metagame.

examples:
  cardkit rso event entries/ -o results/
  cardkit rso event form.csv late/ --rules cup.toml --lang ja -o results/ --force

Open index.html in that folder. No mail address is written or printed.

exit status: 0 all legal, 1 some illegal, 2 some unreadable"""
)
_RESULTS, _INDEX, _METAGAME = "results.csv", "index.html", "metagame.html"
_WHAT_COUNTS = msg(
    "Every entry that could be read counts, legal or not. A player's deck counts once, however "
    "often it was sent, but each different deck of a player counts."
)
_PAGE = r"\d{3,}(?:-[\w-]+)?\.html"
_COLUMNS = (
    *("entry", "player", "result", "legal", "name", "lineup", "problems"),
    *("same_player_as", "page", "file", "code"),
)


@attrs.define
class _Row:
    """All that is kept of an entry once its page is written."""

    entry: int
    title: str
    """The player, or else the file."""
    player: str
    result: str
    legal: str
    name: str
    lineup: str
    problems: str
    codes: str
    page: str
    file: str
    code: str
    player_key: str
    sender_key: str
    """The folded name and address, which tell who entered twice. They are never shown."""
    same_as: set[int] = attrs.Factory(set)

    @property
    def verdict(self) -> Text:
        return output.VERDICT_WORDS[output.VERDICTS.index(self.result)]

    @property
    def same_player_as(self) -> str:
        return " ".join(map(str, sorted(self.same_as)))


def configure(parser: Arguments) -> None:
    parser.add_argument(
        "entries",
        nargs="*",
        metavar="ENTRIES",
        help=msg("a folder, a form's export, or any decklists"),
    )
    parser.add_argument(
        "-o", "--output", required=True, metavar="FOLDER", help=msg("for the results")
    )
    parser.add_argument(
        "--force", action="store_true", help=msg("replace an earlier run's results")
    )
    options.add_rules(parser)
    options.add_cards(parser)


def run(args: Namespace) -> int:
    pool = options.pool_of(args)
    rules = options.rules_of(args, pool)
    folder = Path(args.output)
    inputs = Inputs(args.entries, args.lang, SUFFIXES)
    earlier = _pages_in(folder / _RESULTS) or set()
    inputs.leave_out(_own_files(folder / _RESULTS, inputs.sources))
    _check_inputs(inputs, args.entries)
    saving.make_folder(folder)
    for name in (_RESULTS, _INDEX, _METAGAME):
        saving.check_ahead(str(folder / name), args.force)
    rows: list[_Row] = []

    def decks() -> Iterator[rso.Deck]:
        counted = set()
        for source in inputs.with_progress(always=True):
            for found in read_entries(source, pool):
                rows.append(row := _row(len(rows) + 1, judge(found, rules, args.lang)))
                page = rso.entry_page(
                    found.entry, rules=rules, lang=args.lang, pool=pool, title=row.title
                )
                _save_page(page, folder / row.page, args.force)
                # Of two different decks, only the organiser knows which one is played.
                entered = (row.player_key, row.code)
                if found.entry.deck and not (all(entered) and entered in counted):
                    counted.add(entered)
                    yield found.entry.deck

    metagame = rso.metagame(decks())
    remarks = (*_entered_twice(rows), *inputs.left_out())
    notes = [without_addresses(translate(remark, args.lang)) for remark in remarks]
    tally = summary(row.result for row in rows)
    page = rso.metagame_page(metagame, lang=args.lang, note=translate(_WHAT_COUNTS, args.lang))
    _save_page(page, folder / _METAGAME, args.force)
    title = term("title of a page", "Results")
    values = {"title": title, "lang": args.lang, "summary": tally, "notes": notes, "rows": rows}
    _save_page(markup.render("cli/templates/results.html", **values), folder / _INDEX, args.force)
    saving.save_table(
        [_COLUMNS, *([getattr(r, c) for c in _COLUMNS] for r in rows)], folder / _RESULTS
    )
    for name in earlier.difference(row.page for row in rows):
        with suppress(OSError):
            (folder / name).unlink()
    _print(rows, [tally, *notes, msg("written: {path}", path=str(folder / _INDEX))], args.lang)
    return max([inputs.status, *(output.VERDICTS.index(row.result) for row in rows)])


def _check_inputs(inputs: Inputs, arguments: list[str]) -> None:
    """Refuse a mistyped path, which would replace an earlier run's results with none."""
    for name in arguments:
        if not (name == STDIN or os.path.exists(name) or is_code(name)):
            raise CardkitError(
                msg("there is no file or folder {path}", path=without_addresses(name))
            )
    if not inputs.sources:
        raise CardkitError(without_addresses("\n".join(inputs.left_out())) or msg("no entries"))


def _own_files(output: Path, sources: list[str]) -> Iterator[Path]:
    """What earlier runs wrote, here or among the entries. Its deck codes are no new entries."""
    for table in [output, *(Path(name) for name in sources if name.lower().endswith(".csv"))]:
        if (pages := _pages_in(table)) is not None:
            yield table
            yield from (table.with_name(name) for name in (_INDEX, _METAGAME, *pages))


def _pages_in(table: Path) -> set[str] | None:
    """The pages that a table of results names, or None if the file is no such table."""
    try:
        with open(table, encoding="utf-8-sig", errors="replace", newline="") as file:
            rows = csv.DictReader(file)
            if not {"result", "legal", "problems", "code"}.issubset(rows.fieldnames or ()):
                return None
            return {row["page"] for row in rows if re.fullmatch(_PAGE, row.get("page") or "")}
    except (OSError, ValueError, csv.Error):
        return None


def _row(number: int, verdict: Verdict) -> _Row:
    found = verdict.found
    title = found.player or without_addresses(os.path.basename(found.label))
    return _Row(
        entry=number,
        title=title,
        player=found.player,
        result=verdict.result,
        legal=str(verdict.report.legal).lower(),
        name=found.name,
        lineup=verdict.lineup or "",
        problems=without_addresses(" | ".join(map(str, verdict.problems))),
        codes=", ".join(dict.fromkeys(problem.code for problem in verdict.problems)),
        page="-".join([f"{number:03}", *re.findall(r"[^\W_]+", title[:40])]) + ".html",
        file=without_addresses(found.label),
        code=verdict.code or "",
        player_key=fold(found.entry.player or ""),
        sender_key=fold(found.entry.address),
    )


def _save_page(page: str, path: Path, force: bool) -> None:
    saving.check_free(path, force)
    saving.save_page(page, path)


def _entered_twice(rows: list[_Row]) -> Iterator[Text]:
    """Mark the rows that share a player or a sender, and give a line about each such group."""
    by_key: dict[str, list[int]] = {}
    for row in rows:
        for key in {row.player_key, row.sender_key} - {""}:
            by_key.setdefault(key, []).append(row.entry)
    for numbers in sorted({tuple(group) for group in by_key.values() if len(group) > 1}):
        first, *others = group = [rows[number - 1] for number in numbers]
        first.same_as.update(numbers[1:])
        for row in others:
            row.same_as.add(first.entry)
        is_one_name = all(row.player_key == first.player_key for row in group)
        who = first.player if is_one_name and first.player else msg("one sender")
        entries = all_of(map(str, numbers))
        yield msg("entered twice: {who} has entries {entries}", who=who, entries=entries)


def _print(rows: list[_Row], notes: list[Text], lang: Lang) -> None:
    if to_fix := [row for row in rows if row.result != "legal"]:
        cells = ((r.entry, r.title, r.verdict, r.codes) for r in to_fix)
        output.print_table(
            [
                term("entries", "entry"),
                term("entries", "player or file"),
                term("entries", "result"),
                term("entries", "problems"),
            ],
            cells,
            lang,
        )
        print()
    output.print_lines(notes, lang)
