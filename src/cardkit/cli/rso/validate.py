"""Find everything that is wrong with decklists, in whatever form they came.

examples:
  cardkit rso validate entry.txt
  cardkit rso validate entries/ --rules cup.toml -o results.csv
  cardkit rso validate --json --lang ja - < entry.dec

exit status: 0 all legal, 1 some illegal, 2 some unreadable"""

import io
from argparse import ArgumentParser, Namespace
from typing import NamedTuple, TextIO

from cardkit import Report, rso
from cardkit.cli import arguments, output, saving, streams
from cardkit.cli.inputs import Inputs
from cardkit.cli.rso import options
from cardkit.cli.rso.decks import code_of, read_deck
from cardkit.core.files import write_atomically
from cardkit.core.text import Lang, counted
from cardkit.rso.formats import SUFFIXES
from cardkit.rso.lineup import lineup_text

_TITLES = ("file", "result", "legal", "name", "lineup", "code", "problems")


class _Result(NamedTuple):
    source: str
    status: int
    report: Report
    deck: rso.Deck | None = None
    lineup: str | None = None

    @property
    def name(self) -> str | None:
        return self.deck.name if self.deck else None

    @property
    def code(self) -> str | None:
        return code_of(self.deck) if self.deck else None


def configure(parser: ArgumentParser) -> None:
    options.add_decks(parser)
    options.add_rules(parser)
    style = parser.add_mutually_exclusive_group()
    style.add_argument("--json", action="store_true", help="one JSON object for each deck")
    style.add_argument("--csv", action="store_true", help="one row for each deck")
    arguments.add_output(parser, "also save those rows, as CSV for a spreadsheet")
    arguments.add_lang(parser)
    options.add_cards(parser)


def run(args: Namespace) -> int:
    pool = options.pool_of(args)
    rules = options.rules_of(args, pool)
    inputs = Inputs(args.decks, SUFFIXES)
    show = _show_json if args.json else _show_csv if args.csv else _show_text
    sheet = io.StringIO()
    if args.output:
        saving.check_ahead(args.output, args.force)
        output.print_csv_row(_TITLES, sheet)
    if args.csv:
        output.print_csv_row(_TITLES)
    tally = [0] * len(output.VERDICTS)

    def check(source: str) -> int:
        result = _check(source, pool, rules, args.lang)
        tally[result.status] += 1
        show(result)
        if args.output:
            _show_csv(result, sheet)
        return result.status

    status = inputs.each(check)
    if inputs.several:
        parts = ", ".join(f"{n} {word}" for n, word in zip(tally, output.VERDICTS, strict=True))
        summary = ["", f"{counted(sum(tally), 'deck')}: {parts}", *inputs.left_out()]
        (streams.tell if args.json or args.csv else print)("\n".join(summary))
    if args.output:
        # Without the byte-order mark, Excel garbles Japanese names.
        write_atomically(args.output, sheet.getvalue().encode("utf-8-sig", "backslashreplace"))
    return status


def _check(source: str, pool: rso.Pool, rules: rso.Ruleset, lang: Lang) -> _Result:
    try:
        deck = read_deck(source, pool)
    except rso.DecklistError as error:
        return _Result(source, output.UNREADABLE, Report(error.problems))
    report = rso.validate(deck, rules, lang=lang)
    status = output.status_of(report)
    return _Result(source, status, report, deck, lineup_text(deck.characters, lang))


def _show_text(result: _Result) -> None:
    name = result.name
    about = f"{name} ({result.lineup})" if name and result.lineup else name or result.lineup
    problems = result.report.errors + result.report.warnings
    output.print_verdict(result.source, result.status, about or "", problems)


def _show_json(result: _Result) -> None:
    about = {"name": result.name, "lineup": result.lineup, "code": result.code}
    output.print_json_verdict(result.source, result.status, result.report.problems, **about)


def _show_csv(result: _Result, file: TextIO | None = None) -> None:
    verdict = [output.VERDICTS[result.status], str(result.report.legal).lower()]
    problems = " | ".join(map(str, result.report.problems))
    about = [result.name, result.lineup, result.code]
    output.print_csv_row([result.source, *verdict, *about, problems], file)
