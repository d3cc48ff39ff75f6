"""The parts of the `simulate` command that both games share."""

import re
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cardkit.cli import arguments, output, saving, streams
from cardkit.cli.usage import Arguments
from cardkit.core import markup
from cardkit.core.errors import CardkitError
from cardkit.core.messages import msg, one_of, term
from cardkit.core.simulation.rates import Rate
from cardkit.core.text import Lang, Text, printable, translate

CAVEAT = msg("These are the results of the agents, not of expert players.")


class ResultTable(NamedTuple):
    """One table of results."""

    title: Text
    columns: Sequence[Text]
    rows: list[list[object]]


def add_workers(parser: Arguments) -> None:
    """Add `--workers`."""
    parser.add_argument("--workers", type=int, help=msg("processes to use: by default, one a core"))


def configure(parser: Arguments) -> None:
    """Add the arguments of every `simulate`."""
    parser.add_argument("--games", type=int, default=200, help=msg("200 by default"))
    parser.add_argument(
        "--seed", type=int, default=0, help=msg("the same seed gives the same results")
    )
    add_workers(parser)
    style = parser.add_mutually_exclusive_group()
    style.add_argument("--json", action="store_true")
    style.add_argument("--csv", action="store_true", help=msg("one row for each figure"))
    style.add_argument("--html", metavar="FILE", help=msg("write a page"))
    style.add_argument(
        "--record", nargs=2, metavar=("GAME_SEED", "FILE"), help=msg("save that one game instead")
    )
    arguments.add_force(parser, one_of(["--html", "--record"]))


def check_targets(args: Namespace) -> int | None:
    """Check `--html` and `--record`, and return the seed of `--record`."""
    if args.record and not re.fullmatch(r"-?\d{1,100}", args.record[0]):
        raise CardkitError(msg("--record takes a game's seed, and then a file"))
    if path := args.html or (args.record and args.record[1]):
        saving.check_ahead(path, args.force)
    return int(args.record[0]) if args.record else None


def show(
    tables: Sequence[ResultTable], args: Namespace, note: Text, heat_map: ResultTable | None = None
) -> None:
    """Print or write the tables. A page starts with the heat map, a square of rates."""
    if args.csv:
        for row in [["table", "row", "column", "value", "low", "high"], *_csv_rows(tables)]:
            output.print_csv_row(row)
    elif args.html:
        values = {"note": note, "heat_map": heat_map, "tables": tables}
        page = markup.render(
            "cli/templates/simulation.html",
            title=term("title of a page", "Simulation"),
            lang=args.lang,
            **values,
        )
        notice = msg("the results went to standard output instead")
        with saving.or_printed(notice, lambda: _print(tables, note, args.lang)):
            saving.save_page(page, args.html)
    else:
        _print(tables, note, args.lang)


def _print(tables: Sequence[ResultTable], note: Text, lang: Lang) -> None:
    for table in tables:
        output.print_lines([table.title], lang)
        output.print_table(table.columns, table.rows, lang)
        print()
    output.print_lines([note], lang)


def _csv_rows(tables: Sequence[ResultTable]) -> Iterator[Sequence[object]]:
    """Programs read these, so tables and columns keep their English titles."""
    for title, columns, rows in tables:
        for label, *cells in rows:
            for column, cell in zip(columns[1:], cells, strict=True):
                figures = [cell, "", ""]
                if isinstance(cell, Rate):
                    figures = [cell.value, *cell.interval] if cell.trials else ["", "", ""]
                yield [str(title), str(label), str(column), *figures]


def status(failures: Iterable[Text], lang: Lang, interrupted: bool = False) -> int:
    """Name each game that failed, and give the exit status."""
    status = output.DONE
    for failure in failures:
        streams.complain(printable(translate(failure, lang)), lang)
        status = output.UNREADABLE
    if interrupted:
        streams.complain(msg("interrupted: these are the games so far"), lang)
        status = output.INTERRUPTED
    return status
