"""The command `cardkit rakutan setup`."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterable

from cardkit import rakutan
from cardkit.cli import arguments, output, saving
from cardkit.cli.rakutan import options, rulings
from cardkit.cli.rakutan.stars import marked, name_of, print_footnote
from cardkit.cli.usage import Arguments
from cardkit.core.chance import Chance
from cardkit.core.messages import all_of, joined, msg, plural, term
from cardkit.core.text import Lang, Text, translate
from cardkit.rakutan.cards.card_set import every_copy
from cardkit.rakutan.files.setups import setup_data

HELP = msg(
    """Print a sheet to sort the real cards by. It gives each card's role beside its name.

examples:
  cardkit rakutan setup 4
  cardkit rakutan setup mechanical electrical 建築科 --specialist "Machine Shop"
  cardkit rakutan setup 5 --seed 7 -o table.toml"""
)


def configure(parser: Arguments) -> None:
    options.add_players(parser)
    parser.add_argument("--seed", type=int, help=msg("gives the same sheet again"))
    parser.add_argument(
        "--specialist",
        action="append",
        default=[],
        metavar="COURSE",
        help=msg("a specialist course for the first term; repeat it for other departments"),
    )
    parser.add_argument(
        "--json", action="store_true", help=msg("the dealt table as one JSON object")
    )
    rulings.add(parser, first=True)
    arguments.add_output(parser, msg("save the dealt table as TOML"))
    options.add_cards(parser)


def run(args: Namespace) -> int:
    cards, seed = options.set_of(args), Chance.of(args.seed).seed
    table = rakutan.setup(
        options.players_of(args),
        seed,
        first=args.first or 0,
        specialists=args.specialist,
        cards=cards,
        options=rulings.options_of(args),
    )
    if args.output:
        saving.check_free(args.output, args.force)
        rakutan.save_setup(table, args.output)
    if args.json:
        output.print_json(
            setup_data(table) | {"seed": seed, "note": rakutan.provenance(cards, args.lang)}
        )
    else:
        _print_sheet(table, seed, args.first, cards, args.lang)
    return output.DONE


def _print_sheet(
    table: rakutan.Table, seed: int, first_seat: int | None, cards: rakutan.CardSet, lang: Lang
) -> None:
    title = msg("{players} players, seed {seed}", players=len(table.departments), seed=seed)
    output.print_lines([title, ""], lang)
    names = [name_of(cards[name], lang) for name in table.departments]
    output.print_table(
        [term("rakutan column", "Seat"), term("rakutan column", "Department")],
        enumerate(names),
        lang,
    )
    hand, market = table.options.hand_size, table.options.market_size
    first, second = table.decks.first_term, table.decks.second_term
    unused = Counter(every_copy(cards.courses)) - Counter(first + second)
    _print_pile(term("pile", "First-term deck"), first, cards, lang)
    _print_pile(term("pile", "Set aside for the second term"), second, cards, lang)
    _print_pile(term("pile", "Back in the box"), unused.elements(), cards, lang)
    steps = [
        msg(
            "Shuffle the {cards} effort and event cards and deal {hand} each.",
            cards=len(cards.effort_deck),
            hand=hand,
        ),
        msg("Replace a dealt event, and shuffle it back."),
        msg("Shuffle the first-term deck."),
        msg("Lay out {market} effort cards and {market} courses.", market=market),
        _who_starts(first_seat),
    ]
    output.print_lines(["", *steps], lang)
    print_footnote([*cards.departments, *cards.courses], lang)


def _who_starts(seat: int | None) -> Text:
    if seat is None:
        return msg("Whoever has been to a class most recently starts. Play goes clockwise.")
    return msg(
        "Seat {seat} starts. By the rules, that is whoever has been to a class most recently."
        " Play goes clockwise.",
        seat=seat,
    )


def _print_pile(
    title: Text, courses: Iterable[rakutan.Course], cards: rakutan.CardSet, lang: Lang
) -> None:
    pile = Counter(sorted(courses, key=cards.courses.index))
    if pile:
        size = plural("{count} card", "{count} cards", pile.total())
        output.print_lines(["", joined([title, size], ": ")], lang)
        rows = ((n, _role(c, cards, lang), name_of(c, lang)) for c, n in pile.items())
        output.print_table(
            [
                term("rakutan column", "Copies"),
                term("rakutan column", "Role"),
                term("rakutan column", "Name"),
            ],
            rows,
            lang,
        )


def _role(course: rakutan.Course, cards: rakutan.CardSet, lang: Lang) -> str:
    kind = course.kind.wording
    if not course.departments:
        return translate(term("role", "{kind} course", kind=kind), lang)
    whose = all_of(cards[name] for name in course.departments)
    role = term("role", "{kind} course of {departments}", kind=kind, departments=whose)
    return marked(course, "departments", translate(role, lang))
