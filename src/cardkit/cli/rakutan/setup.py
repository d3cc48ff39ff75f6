"""The command `cardkit rakutan setup`."""

from argparse import Namespace

from cardkit import rakutan
from cardkit.cli import arguments, output, saving
from cardkit.cli.rakutan import options, rulings
from cardkit.cli.rakutan.stars import marked, name_of, print_footnote
from cardkit.cli.usage import Arguments
from cardkit.core.chance import Chance
from cardkit.core.messages import joined, msg, plural, term
from cardkit.core.text import Lang, translate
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
    sheet = rakutan.sorting_sheet(table.decks, first=first_seat)
    for pile in (sheet.first_term, sheet.second_term, sheet.unused):
        if pile.rows:
            _print_pile(pile, lang)
    output.print_lines(["", *sheet.steps], lang)
    print_footnote([*cards.departments, *cards.courses], lang)


def _print_pile(pile: rakutan.Pile, lang: Lang) -> None:
    size = plural("{count} card", "{count} cards", pile.size)
    output.print_lines(["", joined([pile.title, size], ": ")], lang)
    titles = [
        term("rakutan column", "Copies"),
        term("rakutan column", "Role"),
        term("rakutan column", "Name"),
    ]
    rows = (
        (
            row.copies,
            marked(row.course, "departments", translate(row.role, lang)),
            name_of(row.course, lang),
        )
        for row in pile.rows
    )
    output.print_table(titles, rows, lang)
