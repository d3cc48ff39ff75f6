"""The command `cardkit rakutan cards`."""

from argparse import Namespace
from collections.abc import Sequence

import attrs

from cardkit import CardkitError, rakutan
from cardkit.cli import arguments, output, saving
from cardkit.cli.rakutan import options
from cardkit.cli.rakutan.board import ways_of
from cardkit.cli.rakutan.stars import marked, name_of, print_footnote
from cardkit.cli.usage import Arguments
from cardkit.core.messages import COMMA, joined, msg, term
from cardkit.core.text import Lang, Text, translate

HELP = msg(
    """Show the set, print it to play with, or export it to type in the values of your own box.

examples:
  cardkit rakutan cards
  cardkit rakutan cards English 微分・積分 --lang ja
  cardkit rakutan cards -o my-box.xlsx
  cardkit rakutan cards --cards my-box.xlsx --html cards.html"""
)
_KINDS = {
    rakutan.Department: term("card", "Department"),
    rakutan.Course: term("card", "Course"),
    rakutan.Effort: term("card", "Effort"),
    rakutan.Event: term("card", "Event"),
}
_TITLES = {
    "copies": term("rakutan column", "Copies"),
    "kind": term("rakutan column", "Class"),
    "departments": term("rakutan column", "Of"),
    "credits": term("rakutan column", "Credits"),
    "cost": term("rakutan column", "Cost"),
    "counts_as": term("rakutan column", "Counts as"),
    "points": term("rakutan column", "Points"),
    "effects": term("rakutan column", "Effect"),
}


def configure(parser: Arguments) -> None:
    parser.add_argument("names", nargs="*", metavar="NAME", help=msg("show only these cards"))
    style = parser.add_mutually_exclusive_group()
    style.add_argument(
        "--json", action="store_true", help=msg("one JSON object for each kind of card")
    )
    style.add_argument(
        "--html",
        nargs="?",
        const="",
        metavar="FILE",
        help=msg(
            "a page of cards to print and cut out; with no FILE, it goes to -o or standard output"
        ),
    )
    arguments.add_output(parser, msg("save the set, as .xlsx, .csv or .toml"))
    options.add_cards(parser)


def run(args: Namespace) -> int:
    cards = options.set_of(args)
    if args.html is not None:
        _write_page(args, cards)
        return output.DONE
    if args.output:
        if args.names:
            raise CardkitError(msg("-o saves the whole set; leave out the names"))
        saving.check_free(args.output, args.force)
        rakutan.save_set(cards, args.output, lang=args.lang)
        return output.DONE
    shown = [cards[name] for name in args.names] or list(cards)
    if args.json:
        for card in shown:
            output.print_json({"type": type(card).__name__.lower()} | attrs.asdict(card))
        return output.DONE
    for number, kind in enumerate(dict.fromkeys(map(type, shown))):
        rows = [_row(card, cards, args.lang) for card in shown if type(card) is kind]
        print(end="\n" if number else "")
        output.print_table(
            [title for title, _ in rows[0]], ([c for _, c in row] for row in rows), args.lang
        )
    print_footnote(shown, args.lang)
    return output.DONE


def _write_page(args: Namespace, cards: rakutan.CardSet) -> None:
    page = rakutan.cards_page(cards, only=args.names, lang=args.lang)
    path = args.html or args.output
    if not path:
        output.print_text(page)
    elif (args.html and args.output) or not path.lower().endswith((".html", ".htm")):
        # Without this, `--html English` would make a file of that name.
        raise CardkitError(msg("--html writes one file, whose name ends with .html"))
    else:
        saving.check_free(path, args.force)
        saving.save_page(page, path)


def _row(card: rakutan.Card, cards: rakutan.CardSet, lang: Lang) -> Sequence[tuple[Text, str]]:
    values: dict[str, object] = {"copies": card.copies}
    if isinstance(card, rakutan.Course):
        values["kind"] = translate(card.kind.wording, lang)
        values["departments"] = joined((cards[n] for n in card.departments), COMMA).text_in(lang)
        values |= {"credits": card.credits, "cost": card.cost.text_in(lang)}
    elif isinstance(card, rakutan.Effort):
        values |= {"counts_as": ways_of(card, lang), "points": card.points}
    elif isinstance(card, rakutan.Event):
        values["effects"] = card.description_in(lang)
    cells = [(_TITLES[field], marked(card, field, value)) for field, value in values.items()]
    return [(_KINDS[type(card)], name_of(card, lang)), *cells]
