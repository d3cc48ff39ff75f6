"""The `play` command, as far as it is the same for both games."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Sequence
from itertools import count
from typing import Any

import attrs

from cardkit.cli import output
from cardkit.core.errors import CardkitError
from cardkit.core.game import Agent, Game
from cardkit.core.simulation import ask
from cardkit.core.text import listed, printable

HUMAN = "human"

_HELP = "Type a number or an action; '? NAME' for a card, 'board', 'log', 'save' or 'quit'."
_CLEAR = "\x1b[2J\x1b[3J\x1b[H"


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
    parser.add_argument("--force", action="store_true", help="let --save replace a file")


def seating(args: Namespace, seats: int) -> list[str]:
    """Who has each seat."""
    names: list[str] = args.seats or [HUMAN, *["heuristic"] * (seats - 1)]
    if len(names) != seats:
        raise CardkitError(f"--players needs one name for each of the {seats} seats")
    return names


def save_path(args: Namespace, game: str) -> str:
    """A saved game goes back where it came from, and a new one replaces no file unasked."""
    if args.save and args.save != args.resume:
        output.check_free(args.save, args.force)
    fresh = (f"{game}-game-{n}.toml" for n in count(1))
    return str(args.save or args.resume or next(name for name in fresh if not os.path.exists(name)))


@attrs.define(kw_only=True)
class Table:
    """A game at one keyboard. Nobody is shown more than their own view and their own log."""

    game: Game[Any, Any]
    agents: Sequence[Agent[Any, Any] | None]
    """`None` is a person."""
    names: Sequence[str]
    board: Callable[[Any], Iterable[str]]
    label: Callable[[Any], str]
    describe: Callable[[str], str]
    save: Callable[[str], None]
    path: str
    _read: dict[int | None, int] = attrs.field(init=False, factory=dict)
    _seated: int | None = attrs.field(init=False, default=None)

    def play(self) -> int:
        """Play to the end, or until someone stops, and return the exit status."""
        game = self.game
        try:
            while not (outcome := game.outcome):
                agent = self.agents[game.to_act]
                game.apply(ask(game, agent) if agent else self._person())
        except (EOFError, KeyboardInterrupt):
            print()
            self._save()
            return output.DONE
        people = [seat for seat, agent in enumerate(self.agents) if agent is None]
        self._news(people[0] if len(people) == 1 else None, since=self._seated)
        print(f"Won by {listed(self.names[seat] for seat in outcome.winners)} ({outcome.reason}).")
        return output.DONE

    def _person(self) -> Any:
        game, seat = self.game, self.game.to_act
        actions = game.legal_actions()
        shared = sum(agent is None for agent in self.agents) > 1
        # With others watching, a step taken at once would show that the hand offers nothing.
        if len(actions) == 1 and not shared:
            return actions[0]
        if shared and seat != self._seated:
            print(end=_CLEAR if sys.stdout.isatty() else "\n")
            input(f"Pass the keyboard to {self.names[seat]}, then press Enter. ")
        self._seated = seat
        self._news(seat, since=seat)
        self._show(seat, actions)
        while True:
            try:
                if (action := self._answer(input("> ").strip(), seat, actions)) is not None:
                    return action
            except CardkitError as error:
                _say([str(error), _HELP])

    def _answer(self, text: str, seat: int, actions: Sequence[Any]) -> Any:
        word = text.lower()
        if word.isdecimal() and 1 <= int(word[:9]) <= len(actions):
            return actions[int(word) - 1]
        if word == "quit":
            raise EOFError
        if word == "save":
            self._save()
        elif word == "board":
            self._show(seat, actions)
        elif word == "log":
            _say(self.game.log(seat))
        elif word[:1] == "?" and word[1:].strip():
            _say(self.describe(text[1:].strip()).splitlines())
        elif word.isdecimal() or word in ("", "?", "help"):
            _say([f"Choose from 1 to {len(actions)}.", _HELP])
        else:
            action = self.game.parse_action(text)
            self.game.copy().apply(action)  # to be told the rule, if it breaks one
            return action
        return None

    def _news(self, seat: int | None, since: int | None) -> None:
        lines = self.game.log(seat)
        _say(lines[self._read.get(since, 0) :])
        self._read[since] = len(lines)

    def _show(self, seat: int, actions: Sequence[Any]) -> None:
        choices = (f"{n:>3}. {self.label(action)}" for n, action in enumerate(actions, 1))
        _say(["", *self.board(self.game.view(seat)), "", f"{self.names[seat]}, choose:", *choices])

    def _save(self) -> None:
        self.save(self.path)
        _say([f"Saved. Go on with --resume {self.path}"])


def _say(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(line))
