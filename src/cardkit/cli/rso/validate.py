"""Find everything that is wrong with decklists, in whatever form they came.

examples:
  cardkit rso validate entry.txt
  cardkit rso validate entries/ --rules cup.toml --csv > results.csv
  cardkit rso validate --json --lang ja - < entry.dec

exit status: 0 all legal, 1 some illegal, 2 some unreadable"""

import csv
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import NamedTuple

from cardkit import Report, rso
from cardkit.cli import output
from cardkit.cli.inputs import Inputs
from cardkit.cli.rso import options
from cardkit.core.text import Lang, counted, printable, to_cell
from cardkit.rso.formats import SUFFIXES
from cardkit.rso.lineup import lineup_text


class _Result(NamedTuple):
    source: str
    status: int
    report: Report
    deck: rso.Deck | None = None
    lineup: str | None = None

    @property
    def code(self) -> str | None:
        return options.code_of(self.deck) if self.deck else None


def configure(parser: ArgumentParser) -> None:
    options.add_decks(parser)
    options.add_rules(parser)
    style = parser.add_mutually_exclusive_group()
    style.add_argument("--json", action="store_true", help="one JSON object for each deck")
    style.add_argument("--csv", action="store_true", help="one row for each deck")
    options.add_common(parser)


def run(args: Namespace) -> int:
    pool = options.pool_of(args)
    rules = options.rules_of(args, pool)
    inputs = Inputs(args.decks, SUFFIXES)
    show = _show_json if args.json else _start_csv() if args.csv else _show_text
    tally = [0] * len(output.VERDICTS)
    worst = output.DONE
    for source in output.with_progress(inputs, "decks"):
        result = _check(source, pool, rules, args.lang)
        tally[result.status] += 1
        worst = max(worst, result.status)
        show(result)
    if inputs.several:
        parts = ", ".join(f"{n} {word}" for n, word in zip(tally, output.VERDICTS, strict=True))
        summary = ["", f"{counted(sum(tally), 'deck')}: {parts}", *inputs.left_out()]
        print(*summary, sep="\n", file=sys.stderr if args.json or args.csv else sys.stdout)
    return output.UNREADABLE if inputs.empty_folders else worst


def _check(source: str, pool: rso.Pool, rules: rso.Ruleset, lang: Lang) -> _Result:
    try:
        deck = options.read_deck(source, pool)
    except rso.DecklistError as error:
        return _Result(source, output.UNREADABLE, Report(error.problems))
    report = rso.validate(deck, rules, lang=lang)
    status = output.DONE if report.legal else output.ILLEGAL
    return _Result(source, status, report, deck, lineup_text(deck.characters, lang))


def _show_text(result: _Result) -> None:
    name = result.deck.name if result.deck else ""
    about = f"{name} ({result.lineup})" if name and result.lineup else name or result.lineup
    problems = result.report.errors + result.report.warnings
    output.print_verdict(result.source, result.status, about or "", problems)


def _show_json(result: _Result) -> None:
    name = result.deck.name if result.deck else None
    about = {"name": name, "lineup": result.lineup, "code": result.code}
    verdict = output.VERDICTS[result.status]
    output.print_json({"file": result.source, "result": verdict} | result.report.to_dict() | about)


def _start_csv() -> Callable[[_Result], None]:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(["file", "result", "legal", "name", "lineup", "code", "problems"])

    def show(result: _Result) -> None:
        name = result.deck.name if result.deck else ""
        verdict = [output.VERDICTS[result.status], str(result.report.legal).lower()]
        problems = " | ".join(map(str, result.report.problems))
        cells = [result.source, *verdict, name, result.lineup, result.code, problems]
        writer.writerow([to_cell(printable(cell or "")) for cell in cells])

    return show
