"""The command `cardkit rso diff`."""

from argparse import Namespace

from cardkit import rso
from cardkit.cli import output
from cardkit.cli.rso import options
from cardkit.cli.rso.decks import read_deck
from cardkit.cli.usage import Arguments
from cardkit.core.messages import msg

HELP = msg(
    """Show what turns one deck into another.

examples:
  cardkit rso diff last-week.dec today.txt
  cardkit rso repair entry.txt | cardkit rso diff entry.txt -"""
)


def configure(parser: Arguments) -> None:
    parser.add_argument("old", metavar="OLD", help=msg("a file, a deck code, or -"))
    parser.add_argument("new", metavar="NEW")
    parser.add_argument("--json", action="store_true")
    options.add_cards(parser)


def run(args: Namespace) -> int:
    pool = options.pool_of(args)
    changes = rso.diff(read_deck(args.old, pool, args.lang), read_deck(args.new, pool, args.lang))
    if args.json:
        output.print_json(changes.to_dict())
    else:
        output.print_text(changes.text_in(args.lang))
    return output.DONE
