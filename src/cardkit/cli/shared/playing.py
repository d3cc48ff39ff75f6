"""The arguments of `play`, as far as they are the same for both games."""

from argparse import Namespace
from collections.abc import Iterable, Sequence

from cardkit.cli import arguments
from cardkit.cli.usage import Arguments
from cardkit.core.errors import CardkitError
from cardkit.core.messages import msg

HUMAN = "human"


def configure(parser: Arguments, agents: Iterable[str]) -> None:
    """Add the arguments of every `play`."""
    parser.add_argument(
        "--players",
        dest="seats",
        nargs="+",
        choices=[HUMAN, *agents],
        help=msg("who has each seat: by default you, then heuristic agents"),
    )
    parser.add_argument("--seed", type=int, help=msg("by default, a fresh one"))
    parser.add_argument("--resume", metavar="FILE", help=msg("go on from a saved game"))
    parser.add_argument(
        "--save", metavar="FILE", help=msg("where to save: by default a new file here")
    )
    arguments.add_force(parser, "--save")


def _usual_seating(seats: int) -> list[str]:
    return [HUMAN, *["heuristic"] * (seats - 1)]


def seating(args: Namespace, seats: int, saved: Sequence[str], agents: Iterable[str]) -> list[str]:
    """Who has each seat: as the arguments say, or as in the saved game."""
    names: list[str] = args.seats or list(saved) or _usual_seating(seats)
    if len(names) != seats or not {HUMAN, *agents}.issuperset(names):
        raise CardkitError(
            msg("--players needs one name for each of the {seats} seats", seats=seats)
        )
    return names
