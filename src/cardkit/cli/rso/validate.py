"""The command `cardkit rso validate`."""

from argparse import Namespace
from collections.abc import Iterator

from cardkit import CardkitError, rso
from cardkit.cli import arguments, output, saving, streams
from cardkit.cli.columns import padded
from cardkit.cli.inputs import Inputs
from cardkit.cli.rso import options
from cardkit.cli.rso.decks import read_entries
from cardkit.cli.usage import Arguments
from cardkit.core.messages import msg, term
from cardkit.core.report import VERDICTS
from cardkit.core.text import Lang, translate
from cardkit.rso.analysis.verdicts import Verdict, judge, summary
from cardkit.rso.formats import SUFFIXES

HELP = msg(
    """Find everything that is wrong with decklists, in whatever form they came.

examples:
  cardkit rso validate entry.txt
  cardkit rso validate mail.eml --explain
  cardkit rso validate entries/ --rules cup.toml -o results.csv
  cardkit rso validate --json --lang ja - < entry.dec

exit status: 0 all legal, 1 some illegal, 2 some unreadable"""
)
_TITLES = ("file", "result", "legal", "name", "lineup", "code", "problems", "player")
_LINE_KINDS = {
    "error": term("kind of line", "error"),
    "card": term("kind of line", "card"),
    "character": term("kind of line", "character"),
    "spare": term("kind of line", "spare"),
    "player": term("kind of line", "player"),
    "title": term("kind of line", "title"),
    "heading": term("kind of line", "heading"),
    "prose": term("kind of line", "prose"),
}


def configure(parser: Arguments) -> None:
    options.add_decks(parser)
    options.add_rules(parser)
    style = parser.add_mutually_exclusive_group()
    style.add_argument("--json", action="store_true", help=msg("one JSON object for each deck"))
    style.add_argument("--csv", action="store_true", help=msg("one row for each deck"))
    parser.add_argument(
        "--explain", action="store_true", help=msg("show what each line was read as")
    )
    arguments.add_output(parser, msg("also save those rows, as CSV for a spreadsheet"))
    options.add_cards(parser)


def run(args: Namespace) -> int:
    if args.explain and args.csv:
        raise CardkitError(msg("--explain has no place in a row; use it alone or with --json"))
    pool = options.pool_of(args)
    rules = options.rules_of(args, pool)
    inputs = Inputs(args.decks, args.lang, SUFFIXES)
    if args.output:
        saving.check_ahead(args.output, args.force)
    if args.csv:
        output.print_csv_row(_TITLES)
    results, rows = [], []
    for source in inputs.with_progress():
        for found in read_entries(source, pool):
            _show(verdict := judge(found, rules, args.lang), args)
            results.append(verdict.result)
            if args.output:
                rows.append(_cells(verdict))
    if inputs.several or len(results) > 1:
        lines = ["", translate(summary(results), args.lang), *inputs.left_out()]
        (streams.tell if args.json or args.csv else print)("\n".join(lines))
    if args.output:
        saving.save_table([_TITLES, *rows], args.output)
    return max([inputs.status, *map(VERDICTS.index, results)])


def _show(verdict: Verdict, args: Namespace) -> None:
    found, status = verdict.found, VERDICTS.index(verdict.result)
    if args.csv:
        output.print_csv_row(_cells(verdict))
    elif args.json:
        output.print_json(verdict.to_dict(explain=args.explain))
    else:
        name, lineup = found.name, verdict.lineup
        deck = f"{name} ({lineup})" if name and lineup else name or lineup
        whose = ": ".join(filter(None, [found.player, deck]))
        output.print_verdict(found.label, status, whose, verdict.problems, args.lang)
        if args.explain:
            output.print_lines(_explained(found.lines, args.lang), args.lang)


def _explained(lines: list[rso.Line], lang: Lang) -> Iterator[str]:
    for line in lines:
        cards = f"  => {line.cards_text(lang)}" if line.cards else ""
        kind = padded(translate(_LINE_KINDS[line.kind], lang), 9)
        yield f"  {line.number or '':>4} {kind} {' '.join(line.text.split())}{cards}"


def _cells(verdict: Verdict) -> list[object]:
    found, report = verdict.found, verdict.report
    result = [found.source, verdict.result, str(report.legal).lower()]
    problems = " | ".join(map(str, report.problems))
    return [*result, found.name, verdict.lineup, verdict.code, problems, found.player]
