"""The command `cardkit rakutan attempt`."""

from argparse import Namespace

import attrs

from cardkit import rakutan
from cardkit.cli import output
from cardkit.cli.rakutan import options, rulings
from cardkit.cli.rakutan.stars import marked, name_of, print_footnote
from cardkit.cli.usage import Arguments
from cardkit.core.messages import msg, term
from cardkit.core.text import Lang

HELP = msg(
    """Say whether effort cards pass a course, and what is short if they do not.

examples:
  cardkit rakutan attempt English "Front Row" "Back Row" "Steady Revision"
  cardkit rakutan attempt 英語 最前列 勉強会 --lang ja
  cardkit rakutan attempt Law "Past Papers" Cramming --cards my-box.xlsx --pass-mark 61

exit status: 0 passed or failed, since failing is legal; 2 unreadable"""
)


def configure(parser: Arguments) -> None:
    parser.add_argument("course", metavar="COURSE", help=msg("in English or Japanese"))
    parser.add_argument(
        "efforts", nargs="+", metavar="CARD", help=msg("every card put down, the helpers' too")
    )
    parser.add_argument("--json", action="store_true", help=msg("the result as one JSON object"))
    options.add_cards(parser)
    rulings.add(parser, rulings.OF_ATTEMPTS)


def run(args: Namespace) -> int:
    result = rakutan.attempt(
        args.course, args.efforts, cards=options.set_of(args), options=rulings.options_of(args)
    )
    if args.json:
        output.print_json(_data(result, args.lang))
    else:
        _print_working(result, args.lang)
    return output.DONE


def _data(result: rakutan.Attempt, lang: Lang) -> dict[str, object]:
    return {
        "course": result.course.name,
        "passed": result.passed,
        "points": result.points,
        "missing": attrs.asdict(result.missing),
        "missing_points": result.missing_points,
        "note": rakutan.provenance([result.course, *result.cards], lang),
    }


def _print_working(result: rakutan.Attempt, lang: Lang) -> None:
    course = result.course
    rows = (
        (
            name_of(card, lang),
            marked(card, "counts_as", use.text_in(lang)),
            marked(card, "points", card.points),
        )
        for card, use in zip(result.cards, result.uses, strict=True)
    )
    output.print_table(
        [
            term("rakutan column", "Card"),
            term("rakutan column", "Counts as"),
            term("rakutan column", "Points"),
        ],
        rows,
        lang,
    )
    cost = marked(course, "cost", course.cost.text_in(lang))
    line = msg(
        "{course} ({cost}): {verdict}.",
        course=name_of(course, lang),
        cost=cost,
        verdict=result.verdict_in(lang),
    )
    output.print_lines([line], lang)
    print_footnote([course, *result.cards], lang)
