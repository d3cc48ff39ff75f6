"""The `play` command, as far as it is the same for both games."""

import io
import os
import shlex
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Sequence
from itertools import count
from typing import Any
from unicodedata import normalize

import attrs

from cardkit.cli import output
from cardkit.core.errors import CardkitError
from cardkit.core.game import Agent, Game
from cardkit.core.simulation import ask
from cardkit.core.text import listed, printable

HUMAN = "human"

_HELP = "Type a number or an action; '? CARD' or '? NUMBER', 'board', 'log', 'save' or 'quit'."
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
    output.check_writable(path, args.force or path == args.resume)
    return path


def resume_words(seats: Sequence[str], cards: Iterable[str] = ()) -> list[str]:
    """What a record does not hold. With other seats, `--resume` would show another's hand."""
    words = [word for path in cards for word in ("--cards", path)]
    return words + ["--players", *seats] * (list(seats) != _usual_seating(len(seats)))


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
    resume_with: Sequence[str]
    save_at_end: bool
    _read: dict[int | None, int] = attrs.field(init=False, factory=dict)
    _seated: int | None = attrs.field(init=False, default=None)

    def play(self) -> int:
        """Play to the end, or until someone stops, and return the exit status."""
        game = self.game
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")  # a stray byte is one more mistyped move
        try:
            while not (outcome := game.outcome):
                agent = self.agents[game.to_act]
                game.apply(ask(game, agent) if agent else self._person())
        except (EOFError, KeyboardInterrupt):
            print()
            self._save()
            return output.DONE
        except Exception:
            self._save()  # a fault in an agent or a card must not cost the game
            raise
        people = [seat for seat, agent in enumerate(self.agents) if agent is None]
        self._news(people[0] if len(people) == 1 else None, since=self._seated)
        _say([f"Won by {listed(self.names[seat] for seat in outcome.winners)} ({outcome.reason})."])
        if self.save_at_end:
            self.save(self.path)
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
            input(f"Pass the keyboard to {printable(self.names[seat])}, then press Enter. ")
        self._seated = seat
        is_new = seat not in self._read
        self._news(seat, since=seat)
        self._show(seat, actions)
        _say([_HELP] * is_new)
        while True:
            try:
                if (action := self._answer(input("> ").strip(), seat, actions)) is not None:
                    return action
            except CardkitError as error:
                _say([*str(error).splitlines(), _HELP])

    def _answer(self, text: str, seat: int, actions: Sequence[Any]) -> Any:
        text = normalize("NFKC", text)  # a Japanese keyboard types ２ and ？
        word = text.lower()
        numbered = {str(n): action for n, action in enumerate(actions, 1)}
        if word in numbered:
            return numbered[word]
        if word == "quit":
            raise EOFError
        if word == "save":
            self._save()
        elif word == "board":
            self._show(seat, actions)
        elif word == "log":
            _say(self.game.log(seat))
        elif word[:1] == "?" and word[1:].strip():
            name = text[1:].strip()
            card = numbered[name].card if name in numbered else name
            _say(self.describe(card).splitlines() if card else ["That choice names no card."])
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
        _say([f"Saved. Go on with {shlex.join(['--resume', self.path, *self.resume_with])}"])


def _say(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(line))
