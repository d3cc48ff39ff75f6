"""The command `cardkit rso build`."""

from argparse import Namespace

import attrs

from cardkit import rso
from cardkit.cli import output
from cardkit.cli.inputs import STDIN
from cardkit.cli.rso import options
from cardkit.cli.rso.decks import collection_of, kept_cards, read_deck, write_deck
from cardkit.cli.usage import Arguments
from cardkit.core.messages import joined, msg
from cardkit.core.text import Text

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
    parser.add_argument(
        "--suggest",
        type=int,
        metavar="N",
        help=msg("also list the N best cards to add and to cut"),
    )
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
    for card, copies in kept_cards(args, pool).items():
        builder.add(card, copies)
    deck = builder.complete(args.seed).deck
    notes, data = _suggestions(builder, args.suggest) if args.suggest else ([], {})
    write_deck(attrs.evolve(deck, name=args.name or deck.name), args, notes, data)
    return output.DONE


def _suggestions(builder: rso.DeckBuilder, count: int) -> tuple[list[Text], dict[str, object]]:
    """The best cards to add and to cut, as notes and as data."""
    notes: list[Text] = []
    data: dict[str, object] = {}
    for key, title, found in (
        ("add", msg("best to add, with each copy's rough worth in points:"), builder.best_to_add),
        ("cut", msg("best to cut:"), builder.best_to_cut),
    ):
        suggestions = found(count)
        notes += [title, *map(_line, suggestions)]
        data[key] = [
            {"id": s.card.id, "value": round(s.value, 2), "problem": s.problem and s.problem.code}
            for s in suggestions
        ]
    return notes, data


def _line(suggestion: rso.Suggestion) -> Text:
    card, problem = suggestion.card, suggestion.problem
    if problem:
        return joined([f"     ! {card.id}", problem.wording], " ")
    return joined([f"{suggestion.value:+6.1f} {card.id}", msg("{card}", card=card)], " ")
