"""The command `cardkit rso event`."""

import csv
import os
import re
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from cardkit import CardkitError, rso
from cardkit.cli import output, saving
from cardkit.cli.inputs import STDIN, Inputs
from cardkit.cli.rso import options
from cardkit.cli.rso.decks import is_code, read_entries
from cardkit.cli.usage import Arguments
from cardkit.core.io.files import write_atomically
from cardkit.core.messages import msg, term
from cardkit.core.report import VERDICTS
from cardkit.core.text import Lang, Text, without_addresses
from cardkit.rso.analysis.tournament import INDEX, METAGAME, PAGE_NAME, RESULTS
from cardkit.rso.formats import SUFFIXES

HELP = msg(
    """Check an event's entries, and write the results, a page for each player and the metagame.

examples:
  cardkit rso event entries/ -o results/
  cardkit rso event form.csv late/ --rules cup.toml --lang ja -o results/ --force

Open index.html in that folder. No mail address is written or printed.

exit status: 0 all legal, 1 some illegal, 2 some unreadable"""
)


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
    earlier = _pages_in(folder / RESULTS) or set()
    inputs.leave_out(_own_files(folder / RESULTS, inputs.sources))
    _check_inputs(inputs, args.entries)
    saving.make_folder(folder)
    for name in (RESULTS, INDEX, METAGAME):
        saving.check_ahead(str(folder / name), args.force)
    tournament = rso.Tournament(rules, lang=args.lang, pool=pool)
    for source in inputs.with_progress(always=True):
        entries = [found.entry for found in read_entries(source, pool)]
        for entry, row in zip(entries, tournament.add(entries, source), strict=True):
            saving.check_free(folder / row.page, args.force)
            write_atomically(folder / row.page, tournament.page(entry, row.number))
    for name, data in tournament.files(inputs.left_out()).items():
        write_atomically(folder / name, data)
    rows = tournament.results
    for name in earlier.difference(row.page for row in rows):
        with suppress(OSError):
            (folder / name).unlink()
    notes = [*tournament.entered_twice(), *map(without_addresses, inputs.left_out())]
    written = msg("written: {path}", path=str(folder / INDEX))
    _print(rows, [tournament.summary, *notes, written], args.lang)
    return max([inputs.status, *(VERDICTS.index(row.result) for row in rows)])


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
            yield from (table.with_name(name) for name in (INDEX, METAGAME, *pages))


def _pages_in(table: Path) -> set[str] | None:
    """The pages that a table of results names, or None if the file is no such table."""
    try:
        with open(table, encoding="utf-8-sig", errors="replace", newline="") as file:
            rows = csv.DictReader(file)
            if not {"result", "legal", "problems", "code"}.issubset(rows.fieldnames or ()):
                return None
            return {row["page"] for row in rows if re.fullmatch(PAGE_NAME, row.get("page") or "")}
    except (OSError, ValueError, csv.Error):
        return None


def _print(rows: Sequence[rso.EntryResult], notes: list[Text], lang: Lang) -> None:
    if to_fix := [row for row in rows if row.result != "legal"]:
        cells = ((r.number, r.title, r.verdict, ", ".join(r.problem_codes)) for r in to_fix)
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
