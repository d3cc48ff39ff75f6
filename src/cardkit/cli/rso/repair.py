"""The command `cardkit rso repair`."""

from argparse import Namespace
from collections.abc import Iterator

from cardkit import rso
from cardkit.cli.inputs import Inputs
from cardkit.cli.rso import options
from cardkit.cli.rso.decks import collection_of, each_deck, write_deck
from cardkit.cli.usage import Arguments
from cardkit.core.messages import msg, plural
from cardkit.core.text import Lang, Text
from cardkit.rso.analysis.verdicts import SourcedEntry
from cardkit.rso.decks.lineup import lineup_text
from cardkit.rso.formats import SUFFIXES

HELP = msg(
    """Make decks legal with the fewest changes. The changes come first, as comments.

examples:
  cardkit rso repair entry.txt
  cardkit rso repair entry.txt --change-lineup -o fixed.txt
  cardkit rso repair entry.txt --rules cup.toml | cardkit rso validate --rules cup.toml"""
)


def configure(parser: Arguments) -> None:
    options.add_decks(parser)
    parser.add_argument(
        "--change-lineup", action="store_true", help=msg("change a character if that saves cards")
    )
    options.add_building(parser)


def run(args: Namespace) -> int:
    pool = options.pool_of(args)
    rules, collection = options.rules_of(args, pool), collection_of(args, pool)
    inputs = Inputs(args.decks, args.lang, SUFFIXES)

    def repair_one(found: SourcedEntry, deck: rso.Deck) -> None:
        repair = rso.repair(deck, rules=rules, collection=collection, seed=args.seed, pool=pool)
        if args.change_lineup:
            repair = repair.alternative or repair
        notes = [found.label] if inputs.several or found.number else []
        about = {"file": found.source, "player": found.player or None}
        write_deck(
            repair.deck, args, [*notes, *_notes(repair, args.lang)], _as_data(repair) | about
        )

    only_one = msg("-o saves one deck; repair them one at a time") if args.output else ""
    return each_deck(inputs, pool, repair_one, only_one)


def _notes(repair: rso.Repair, lang: Lang) -> Iterator[Text]:
    title = plural("{count} change:", "{count} changes:", len(repair.changes))
    yield title if repair.changes else msg("already legal")
    yield from repair.changes.lines(lang)
    if other := repair.alternative:
        lineup = lineup_text(other.deck.characters, lang)
        yield plural(
            "or {count} change as {lineup}: add --change-lineup",
            "or {count} changes as {lineup}: add --change-lineup",
            len(other.changes),
            lineup=lineup,
        )


def _as_data(repair: rso.Repair) -> dict[str, object]:
    other = repair.alternative
    alternative = other and {"lineup": other.deck.lineup, "changes": other.changes.to_dict()}
    return {"changes": repair.changes.to_dict(), "alternative": alternative}
