"""The arguments of `play`, as far as they are the same for both games."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from itertools import count

from cardkit.cli import arguments, saving
from cardkit.core.errors import CardkitError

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


def seating(args: Namespace, seats: int) -> list[str]:
    """Who has each seat."""
    names: list[str] = args.seats or _usual_seating(seats)
    if len(names) != seats:
        raise CardkitError(f"--players needs one name for each of the {seats} seats")
    return names


def save_path(args: Namespace, game: str) -> str:
    """A saved game goes back where it came from, and a new one replaces no file unasked."""
    if args.resume and args.seed is not None:
        raise CardkitError("a saved game has its own seed; leave out --seed")
    fresh = (f"{game}-game-{n}.toml" for n in count(1))
    path = str(args.save or args.resume or next(name for name in fresh if not os.path.exists(name)))
    saving.check_ahead(path, args.force or path == args.resume)
    return path


def resume_words(seats: Sequence[str], cards: Iterable[str] = ()) -> list[str]:
    """What a record does not hold. With other seats, `--resume` would show another's hand."""
    words = [word for path in cards for word in ("--cards", path)]
    return words + ["--players", *seats] * (list(seats) != _usual_seating(len(seats)))
