"""Check an event's entries, and write the results, a page for each player and the metagame.

examples:
  cardkit rso event entries/ -o results/
  cardkit rso event form.csv late/ --rules cup.toml --lang ja -o results/ --force

Open index.html in that folder. No mail address is written or printed.

exit status: 0 all legal, 1 some illegal, 2 some unreadable"""

import csv
import os
import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import attrs

from cardkit import CardkitError, rso
from cardkit.cli import arguments, output, saving
from cardkit.cli.inputs import STDIN, Inputs
from cardkit.cli.rso import options
from cardkit.cli.rso.decks import read_entries
from cardkit.cli.rso.verdicts import Verdict, judge, summary
from cardkit.core import markup
from cardkit.core.names import fold
from cardkit.core.text import listed, printable, without_addresses
from cardkit.rso.formats import SUFFIXES
from cardkit.rso.formats.code import CODE

_RESULTS, _INDEX, _METAGAME = "results.csv", "index.html", "metagame.html"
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
    identity: str
    """Who it is: the player's name, or else the address. It is never shown."""
    same_player_as: str = ""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "entries", nargs="*", metavar="ENTRIES", help="a folder, a form's export, or any decklists"
    )
    parser.add_argument("-o", "--output", required=True, metavar="FOLDER", help="for the results")
    parser.add_argument("--force", action="store_true", help="replace an earlier run's results")
    options.add_rules(parser)
    arguments.add_lang(parser)
    options.add_cards(parser)


def run(args: Namespace) -> int:
    pool = options.pool_of(args)
    rules = options.rules_of(args, pool)
    folder = Path(args.output)
    inputs = Inputs(args.entries, SUFFIXES)
    earlier = _earlier_pages(folder)
    inputs.leave_out(folder / name for name in (_RESULTS, _INDEX, _METAGAME, *earlier))
    _check_inputs(inputs, args.entries)
    saving.make_folder(folder)
    for name in (_RESULTS, _INDEX, _METAGAME):
        saving.check_ahead(str(folder / name), args.force)
    rows: list[_Row] = []

    def decks() -> Iterator[rso.Deck]:
        for source in inputs.with_progress(always=True):
            for found in read_entries(source, pool):
                rows.append(row := _row(len(rows) + 1, judge(found, rules, args.lang)))
                page = rso.entry_page(
                    found.entry, rules=rules, lang=args.lang, pool=pool, title=row.title
                )
                _save_page(page, folder / row.page, args.force)
                if found.entry.deck:
                    yield found.entry.deck

    metagame = rso.metagame(decks())
    notes = [without_addresses(note) for note in (*_entered_twice(rows), *inputs.left_out())]
    tally = summary(row.result for row in rows)
    _save_page(rso.metagame_page(metagame, lang=args.lang), folder / _METAGAME, args.force)
    values = {"title": "Results", "lang": args.lang, "summary": tally, "notes": notes, "rows": rows}
    _save_page(markup.render("cli/templates/results.html", **values), folder / _INDEX, args.force)
    saving.save_table(
        [_COLUMNS, *([getattr(r, c) for c in _COLUMNS] for r in rows)], folder / _RESULTS
    )
    for name in earlier.difference(row.page for row in rows):
        with suppress(OSError):
            (folder / name).unlink()
    _print(rows, [tally, *notes, f"written: {folder / _INDEX}"])
    return max([inputs.status, *(output.VERDICTS.index(row.result) for row in rows)])


def _check_inputs(inputs: Inputs, arguments: list[str]) -> None:
    """A mistyped path must not replace an earlier run's results with none."""
    for name in arguments:
        if not (name == STDIN or os.path.exists(name) or CODE.search(name)):
            raise CardkitError(without_addresses(f"there is no file or folder {name}"))
    if not inputs.sources:
        raise CardkitError(without_addresses("\n".join(inputs.left_out() or ["no entries"])))


def _earlier_pages(folder: Path) -> set[str]:
    """The pages that an earlier run wrote here, by its own table."""
    try:
        with open(folder / _RESULTS, encoding="utf-8-sig", errors="replace", newline="") as file:
            pages = {row.get("page") or "" for row in csv.DictReader(file)}
    except (OSError, ValueError, csv.Error):
        return set()
    return {page for page in pages if re.fullmatch(_PAGE, page)}


def _row(number: int, verdict: Verdict) -> _Row:
    entry = verdict.found.entry
    player, name = without_addresses(entry.player or ""), without_addresses(entry.name)
    title = player or without_addresses(os.path.basename(verdict.found.label))
    return _Row(
        entry=number,
        title=title,
        player=player,
        result=verdict.result,
        legal=str(verdict.report.legal).lower(),
        name=name,
        lineup=verdict.lineup or "",
        problems=without_addresses(" | ".join(map(str, verdict.problems))),
        codes=", ".join(dict.fromkeys(problem.code for problem in verdict.problems)),
        page="-".join([f"{number:03}", *re.findall(r"[^\W_]+", title[:40])]) + ".html",
        file=without_addresses(verdict.found.label),
        code=verdict.code or "",
        identity=fold(entry.player or entry.address),
    )


def _save_page(page: str, path: Path, force: bool) -> None:
    saving.check_free(path, force)
    saving.save_page(page, path)


def _entered_twice(rows: list[_Row]) -> Iterator[str]:
    """Mark the rows of each player who has several, and give a line about that player."""
    by_player: dict[str, list[_Row]] = {}
    for row in rows:
        if row.identity:
            by_player.setdefault(row.identity, []).append(row)
    for first, *others in by_player.values():
        if others:
            first.same_player_as = " ".join(str(row.entry) for row in others)
            for row in others:
                row.same_player_as = str(first.entry)
            numbers = listed(str(row.entry) for row in (first, *others))
            who = printable(first.player) or "one sender"
            yield f"entered twice: {who} has entries {numbers}"


def _print(rows: list[_Row], notes: list[str]) -> None:
    if to_fix := [row for row in rows if row.result != "legal"]:
        cells = ((r.entry, r.title, r.result, r.codes) for r in to_fix)
        output.print_table(["entry", "player or file", "result", "problems"], cells)
        print()
    output.print_lines(notes)
