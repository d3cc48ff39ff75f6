"""Show what turns one deck into another.

examples:
  cardkit rso diff last-week.dec today.txt
  cardkit rso repair entry.txt | cardkit rso diff entry.txt -"""

from argparse import ArgumentParser, Namespace

from cardkit import rso
from cardkit.cli import output
from cardkit.cli.rso import options


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("old", help="a file, a deck code, or -")
    parser.add_argument("new")
    parser.add_argument("--json", action="store_true")
    options.add_common(parser)


def run(args: Namespace) -> int:
    pool = options.pool_of(args)
    changes = rso.diff(options.read_deck(args.old, pool), options.read_deck(args.new, pool))
    if args.json:
        output.print_json(changes.to_dict())
    else:
        output.print_text("\n".join(changes.lines(args.lang)) or str(changes))
    return output.DONE
