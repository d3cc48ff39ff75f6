"""The `simulate` command, as far as it is the same for both games."""

import csv
import re
import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from cardkit.cli import output
from cardkit.core import markup
from cardkit.core.errors import CardkitError
from cardkit.core.files import write_atomically
from cardkit.core.simulation import Progress, Rate
from cardkit.core.text import printable, to_cell

CAVEAT = "These are the results of the agents, not of expert players."


class Sheet(NamedTuple):
    """One table of results."""

    title: str
    columns: Sequence[str]
    rows: list[list[object]]


def add_workers(parser: ArgumentParser) -> None:
    """`--workers`."""
    parser.add_argument("--workers", type=int, help="processes to use: by default, one a core")


def configure(parser: ArgumentParser) -> None:
    """The arguments of every `simulate`."""
    parser.add_argument("--games", type=int, default=200, help="200 by default")
    parser.add_argument("--seed", type=int, default=0, help="the same seed gives the same results")
    add_workers(parser)
    style = parser.add_mutually_exclusive_group()
    style.add_argument("--json", action="store_true")
    style.add_argument("--csv", action="store_true", help="one row for each figure")
    style.add_argument("--html", metavar="FILE", help="write a page")
    style.add_argument(
        "--record", nargs=2, metavar=("GAME_SEED", "FILE"), help="save that one game instead"
    )
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")


def check_targets(args: Namespace) -> int | None:
    """Check `--html` and `--record`, and return the seed of `--record`."""
    if args.record and not re.fullmatch(r"-?\d{1,100}", args.record[0]):
        raise CardkitError("--record takes a game's seed, and then a file")
    if path := args.html or (args.record and args.record[1]):
        output.check_writable(path, args.force)
    return int(args.record[0]) if args.record else None


@contextmanager
def progress() -> Iterator[Progress]:
    """Shows the games done on a terminal's standard error."""
    due, shown = time.monotonic() + 0.3, ""

    def show(done: int, total: int) -> None:
        nonlocal due, shown
        if sys.stderr.isatty() and time.monotonic() > due:
            due, shown = time.monotonic() + 0.2, f"{done:,} of {total:,} games"
            print(shown, end="\r", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        print(end=" " * len(shown) + "\r" * bool(shown), file=sys.stderr)


def show(sheets: Sequence[Sheet], args: Namespace, note: str, picture: str = "") -> None:
    """Print or write the tables. `picture` is HTML for the top of a page."""
    if args.csv:
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(["table", "row", "column", "value", "low", "high"])
        for row in _long(sheets):
            # Only text is guarded against formulas: a score below zero must stay a number.
            writer.writerow(to_cell(printable(c)) if isinstance(c, str) else c for c in row)
    elif args.html:
        tables = "".join(markup.table(sheet.rows, sheet.columns, sheet.title) for sheet in sheets)
        body = f"<h1>Simulation</h1><p>{markup.escape(note)}</p>{picture}{tables}"
        write_atomically(args.html, markup.page("Simulation", body).encode(errors="replace"))
    else:
        for sheet in sheets:
            print(printable(sheet.title))
            output.print_table(sheet.columns, sheet.rows)
            print()
        print(printable(note))


def _long(sheets: Sequence[Sheet]) -> Iterator[list[object]]:
    for title, columns, rows in sheets:
        for label, *cells in rows:
            for column, cell in zip(columns[1:], cells, strict=True):
                figures = [cell, "", ""]
                if isinstance(cell, Rate):
                    figures = [cell.value, *cell.interval] if cell.trials else ["", "", ""]
                yield [title, label, column, *figures]


def status(failures: Iterable[object], interrupted: bool = False) -> int:
    """Name each game that failed, and give the exit status."""
    failed = list(map(str, failures))
    for line in failed + ["interrupted: these are the games so far"] * interrupted:
        output.complain(printable(line))
    return 130 if interrupted else output.UNREADABLE if failed else output.DONE
