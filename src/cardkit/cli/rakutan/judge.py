"""The command `cardkit rakutan judge`."""

from argparse import Namespace

from cardkit import rakutan
from cardkit.cli.shared import judging
from cardkit.cli.usage import Arguments
from cardkit.core.messages import msg
from cardkit.rakutan.files.records import FORMAT

HELP = msg(
    """Replay a record, and stop at the first illegal action with the rule that it breaks.

examples:
  cardkit rakutan judge game.toml
  cardkit rakutan judge game.toml --seat 2
  cardkit rakutan judge games/ --quiet

exit status: 0 all legal, 1 an illegal action, 2 unreadable"""
)


def configure(parser: Arguments) -> None:
    judging.configure(parser)


def run(args: Namespace) -> int:
    return judging.run(
        args,
        FORMAT.read,
        lambda start: rakutan.Game.from_record(rakutan.Record(start)),
        seats=lambda game: len(game.departments),
        footnote=lambda start: rakutan.provenance(start.cards, args.lang),
    )
