"""A game at one keyboard: what is shown, what may be typed, and when it is saved."""

import os
import shlex
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any
from unicodedata import normalize

import attrs

from cardkit.cli import output, saving, streams
from cardkit.core.errors import CardkitError
from cardkit.core.game import Agent, Game, Outcome
from cardkit.core.io import files
from cardkit.core.simulation.agents import action_of
from cardkit.core.text import listed, printable

_HELP = "Type a number or an action; '? CARD' or '? NUMBER', 'board', 'log', 'save' or 'quit'."
_CLEAR = "\x1b[2J\x1b[3J\x1b[H"


@attrs.define(kw_only=True)
class Sitting:
    """Nobody is shown more than their own view and their own log."""

    game: Game[Any, Any]
    agents: Sequence[Agent[Any, Any] | None]
    """`None` is a person."""
    names: Sequence[str]
    board: Callable[[Any], Iterable[str]]
    label: Callable[[Any], str]
    describe: Callable[[str], str]
    record_text: Callable[[], str]
    """The game so far, as its file holds it."""
    path: str
    resume_with: Sequence[str]
    keeps_file: bool
    """Whether the file stays when the game is over. One that nobody asked for does not."""
    _read: dict[int | None, int] = attrs.field(init=False, factory=dict)
    _seated: int | None = attrs.field(init=False, default=None)

    def play(self) -> int:
        """Play to the end, or until someone stops, and return the exit status."""
        game = self.game
        try:
            while not (outcome := game.outcome):
                agent = self.agents[game.to_act]
                game.apply(action_of(game, agent) if agent else self._person())
        except (EOFError, KeyboardInterrupt):
            self._leave()
            return output.DONE
        except Exception:
            self._leave()  # a fault in an agent, a card or the output must not cost the game
            raise
        try:
            self._show_end(outcome)
        finally:
            if self.keeps_file:
                self._keep()
            else:
                with suppress(OSError):
                    os.remove(self.path)
        return output.DONE

    def _show_end(self, outcome: Outcome) -> None:
        people = [seat for seat, agent in enumerate(self.agents) if agent is None]
        self._news(people[0] if len(people) == 1 else None, since=self._seated)
        output.print_lines(
            [f"Won by {listed(self.names[seat] for seat in outcome.winners)} ({outcome.reason})."]
        )

    def _person(self) -> Any:
        game, seat = self.game, self.game.to_act
        actions = game.legal_actions()
        shared = sum(agent is None for agent in self.agents) > 1
        # With others watching, a step taken at once would show that the hand offers nothing.
        if len(actions) == 1 and not shared:
            return actions[0]
        try:
            self._save()  # before anyone waits, since a closed terminal gives no warning
        except CardkitError as error:
            streams.complain(str(error))
        if shared and seat != self._seated:
            print(end=_CLEAR if sys.stdout.isatty() else "\n")
            streams.read_answer(
                f"Pass the keyboard to {printable(self.names[seat])}, then press Enter. "
            )
        self._seated = seat
        is_new = seat not in self._read
        self._news(seat, since=seat)
        self._show(seat, actions)
        output.print_lines([_HELP] * is_new)
        while True:
            try:
                if (
                    action := self._answer(streams.read_answer("> ").strip(), seat, actions)
                ) is not None:
                    return action
            except CardkitError as error:
                output.print_lines([*str(error).splitlines(), _HELP])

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
            self.keeps_file = True
            self._show_saved()
        elif word == "board":
            self._show(seat, actions)
        elif word == "log":
            output.print_lines(self.game.log(seat))
        elif word[:1] == "?" and word[1:].strip():
            name = text[1:].strip()
            card = numbered[name].card if name in numbered else name
            output.print_lines(
                self.describe(card).splitlines() if card else ["That choice names no card."]
            )
        elif word.isdecimal() or word in ("", "?", "help"):
            output.print_lines([f"Choose from 1 to {len(actions)}.", _HELP])
        else:
            action = self.game.parse_action(text)
            self.game.copy().apply(action)  # to be told the rule, if it breaks one
            return action
        return None

    def _news(self, seat: int | None, since: int | None) -> None:
        lines = self.game.log(seat)
        output.print_lines(lines[self._read.get(since, 0) :])
        self._read[since] = len(lines)

    def _show(self, seat: int, actions: Sequence[Any]) -> None:
        choices = (f"{n:>3}. {self.label(action)}" for n, action in enumerate(actions, 1))
        output.print_lines(
            ["", *self.board(self.game.view(seat)), "", f"{self.names[seat]}, choose:", *choices]
        )

    def _leave(self) -> None:
        self._keep()  # first, since the terminal may be gone
        print()
        self._show_saved()

    def _keep(self) -> None:
        with saving.or_printed("the record", lambda: output.print_text("\n" + self.record_text())):
            self._save()

    def _save(self) -> None:
        files.write_atomically(self.path, self.record_text().encode())

    def _show_saved(self) -> None:
        output.print_lines(
            [f"Saved. Go on with {shlex.join(['--resume', self.path, *self.resume_with])}"]
        )
