"""The command `cardkit rso judge`."""

from argparse import Namespace
from functools import partial

from cardkit import rso
from cardkit.cli.rso import options
from cardkit.cli.shared import judging
from cardkit.cli.usage import Arguments
from cardkit.core.messages import msg
from cardkit.rso.play.records import record_format

HELP = msg(
    """Replay records, explain every hit and trigger, and stop at the first illegal action.

examples:
  cardkit rso judge dispute.toml
  cardkit rso judge game.toml --seat 0
  cardkit rso judge games/ --quiet --json

exit status: 0 all legal, 1 an illegal action or deck, 2 unreadable"""
)


def configure(parser: Arguments) -> None:
    judging.configure(parser)
    options.add_cards(parser)


def run(args: Namespace) -> int:
    pool = options.pool_of(args)
    begin = partial(rso.Game.from_position, pool=pool)
    return judging.run(args, record_format(pool).read, begin, seats=lambda _: 2)
