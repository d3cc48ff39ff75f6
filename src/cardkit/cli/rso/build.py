"""The command `cardkit rso build`."""

from argparse import Namespace

import attrs

from cardkit import rso
from cardkit.cli import output
from cardkit.cli.inputs import STDIN
from cardkit.cli.rso import options
from cardkit.cli.rso.decks import collection_of, read_deck, write_deck
from cardkit.cli.usage import Arguments
from cardkit.core.messages import msg

HELP = msg(
    """Build a sensible legal deck for a lineup, or complete the start of one.

examples:
  cardkit rso build "Marisa 2, Alice, Patchouli" --seed 1
  cardkit rso build "Marisa 3, Alice" --keep "3 Final Spark" --keep "2 Kedama" -o sparks.txt
  cardkit rso build --from idea.txt --collection binder.csv | cardkit rso stats

With no lineup, one is chosen that can play the cards to keep."""
)


def configure(parser: Arguments) -> None:
    parser.add_argument("lineup", nargs="*", help=msg("the characters, the leader first"))
    parser.add_argument(
        "--keep",
        action="append",
        default=[],
        metavar="LINE",
        help=msg("a card, as in a list: '3 name'"),
    )
    parser.add_argument(
        "--from", dest="start", metavar="DECK", help=msg("a list to complete, or -")
    )
    parser.add_argument("--name", help=msg("of the deck"))
    options.add_building(parser)


def run(args: Namespace) -> int:
    pool = options.pool_of(args)
    lineup = " ".join(args.lineup)
    if lineup == STDIN:
        lineup, args.start = "", STDIN
    start = read_deck(args.start, pool, args.lang) if args.start else rso.Deck((), {})
    builder = rso.DeckBuilder(
        start,
        rules=options.rules_of(args, pool),
        collection=collection_of(args, pool),
        pool=pool,
    )
    if lineup:
        builder.set_lineup(lineup)
    for line in args.keep:
        for card, copies in _read_line(line, pool).copies().items():
            builder.add(card, copies)
    deck = builder.complete(args.seed).deck
    write_deck(attrs.evolve(deck, name=args.name or deck.name), args)
    return output.DONE


def _read_line(line: str, pool: rso.Pool) -> rso.Deck:
    try:
        return rso.parse_deck(line, pool=pool)
    except rso.DecklistError as error:
        problems = (attrs.evolve(problem, line=None) for problem in error.problems)
        raise rso.DecklistError(problems, "--keep") from None
