"""The arguments of `play`, as far as they are the same for both games."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from itertools import count

from cardkit.cli import arguments, saving
from cardkit.core.errors import CardkitError
from cardkit.core.io import files

HUMAN = "human"


def configure(parser: ArgumentParser, agents: Iterable[str]) -> None:
    """The arguments of every `play`."""
    parser.add_argument(
        "--players",
        dest="seats",
        nargs="+",
        choices=[HUMAN, *agents],
        help="who has each seat: by default you, then heuristic agents",
    )
    parser.add_argument("--seed", type=int, help="by default, a fresh one")
    parser.add_argument("--resume", metavar="FILE", help="go on from a saved game")
    parser.add_argument("--save", metavar="FILE", help="where to save: by default a new file here")
    arguments.add_force(parser, "--save")


def _usual_seating(seats: int) -> list[str]:
    return [HUMAN, *["heuristic"] * (seats - 1)]


def seating(args: Namespace, seats: int, saved: Sequence[str], agents: Iterable[str]) -> list[str]:
    """Who has each seat: as the arguments say, or as in the saved game."""
    names: list[str] = args.seats or list(saved) or _usual_seating(seats)
    if len(names) != seats or not {HUMAN, *agents}.issuperset(names):
        raise CardkitError(f"--players needs one name for each of the {seats} seats")
    return names


def save_path(args: Namespace, game: str) -> str:
    """A saved game goes back where it came from, and a new one replaces no file unasked."""
    if args.resume and args.seed is not None:
        raise CardkitError("a saved game has its own seed; leave out --seed")
    if path := args.save or args.resume:
        saving.check_ahead(path, args.force or path == args.resume)
        return str(path)
    return next(filter(_claim, (f"{game}-game-{n}.toml" for n in count(1))))


def _claim(path: str) -> bool:
    """Make an empty file if there is none, so that another game in this folder takes the next."""
    if os.path.lexists(path):
        return False
    files.check_writable(path)
    try:
        with open(path, "x"):
            return True
    except FileExistsError:
        return False


def resume_words(cards: Iterable[str]) -> list[str]:
    """What a record does not hold."""
    return [word for path in cards for word in ("--cards", path)]
