"""The protocol that both games follow, and that agents are written against."""

from collections.abc import Sequence
from typing import Any, Protocol, Self, TypeVar

import attrs

from cardkit.core.chance import Chance, pick
from cardkit.core.errors import CardkitError
from cardkit.core.text import printable

ActionT = TypeVar("ActionT")
ViewT_co = TypeVar("ViewT_co", covariant=True)
ViewT_contra = TypeVar("ViewT_contra", contravariant=True)


class IllegalActionError(CardkitError):
    """An action that the rules forbid now. The game is as it was."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(rule, reason)
        self.rule: str = rule
        """A stable name for the rule, such as `already-passed`."""
        self.reason: str = printable(reason)

    def __str__(self) -> str:
        return f"{self.reason} [{self.rule}]"


class UnreadableActionError(CardkitError):
    """Text that is no action of the game, at any time."""


@attrs.frozen
class Outcome:
    """How a game ended."""

    winners: tuple[int, ...]
    """Seats, from 0. Several share a tie."""
    reason: str


class View(Protocol):
    """What one player may know. It holds no reference to the game or its seed."""

    @property
    def seat(self) -> int:
        """Whose view it is."""

    def sample(self, seed: int) -> "Game[Any, Any]":
        """A game that fits the view, with the hidden cards dealt afresh."""


class Game(Protocol[ActionT, ViewT_co]):
    """A game in progress. `str(action)` is short text that `parse_action` reads back."""

    @property
    def over(self) -> bool:
        """Whether the game has ended."""

    @property
    def to_act(self) -> int:
        """The seat that must decide."""

    @property
    def outcome(self) -> Outcome | None:
        """The result, once the game is over."""

    def legal_actions(self) -> Sequence[ActionT]:
        """Everything that `apply` takes now: never empty until the game is over."""

    def apply(self, action: ActionT) -> None:
        """Play on to the next decision, or raise `IllegalActionError` and change nothing."""

    def parse_action(self, text: str) -> ActionT:
        """The action that text names, legal or not. Raises `UnreadableActionError`."""

    def play(self, line: str) -> None:
        """Apply the action that a line of a record names."""

    def view(self, seat: int) -> ViewT_co:
        """What this player may know."""

    def log(self, seat: int | None = None) -> Sequence[str]:
        """What has happened, as this player saw it, or as an onlooker did."""

    def copy(self) -> Self:
        """An independent game in the same state."""


class Agent(Protocol[ViewT_contra, ActionT]):
    """A player: any callable that picks one of the legal actions, seeing only its view."""

    def __call__(self, view: ViewT_contra, actions: Sequence[ActionT], /) -> ActionT:
        """Choose."""


class RandomAgent:
    """Plays any game by picking evenly among the legal actions."""

    def __init__(self, seed: int | None = None) -> None:
        self._stream = Chance.of(seed, "random agent").stream()

    def __call__(self, view: object, actions: Sequence[ActionT], /) -> ActionT:
        return pick(actions, self._stream)


def play_out(game: Game[ActionT, ViewT_co], agents: Sequence[Agent[ViewT_co, ActionT]]) -> Outcome:
    """Let one agent for each seat play the game to its end."""
    while (outcome := game.outcome) is None:
        seat = game.to_act
        if seat >= len(agents):
            raise CardkitError(f"there is no agent for seat {seat}")
        game.apply(agents[seat](game.view(seat), game.legal_actions()))
    return outcome
