"""The protocol that both games follow, and that agents are written against."""

from collections.abc import Sequence
from typing import Any, Generic, Protocol, Self, TypeVar

import attrs

from cardkit.core import plain
from cardkit.core.arguments import (
    as_strings,
    as_text,
    as_tuple,
    check_fields,
    check_function,
    unexpected,
)
from cardkit.core.catalogues import check_language
from cardkit.core.chance import Chance, pick
from cardkit.core.errors import CardkitError
from cardkit.core.loop_guard import LoopGuard
from cardkit.core.messages import joined, msg
from cardkit.core.text import Lang, Text, printable, translate

ActionT = TypeVar("ActionT")
StartT = TypeVar("StartT")
ViewT_co = TypeVar("ViewT_co", covariant=True)
ViewT_contra = TypeVar("ViewT_contra", contravariant=True)


class IllegalActionError(CardkitError):
    """An action that the rules forbid now. The game is as it was."""

    def __init__(self, rule: str, reason: Text, cards: tuple[str, ...] = ()) -> None:
        super().__init__(rule, reason, cards)
        self.rule: str = rule
        """A stable name for the rule, such as `already-passed`."""
        self.why: Text = printable(reason) if isinstance(reason, str) else reason
        """Why the action is refused, in no language yet."""
        self.cards: tuple[str, ...] = cards
        """The card that forbids it, if one does: by id in RSO."""

    @property
    def reason(self) -> str:
        """Why the action is refused, in English."""
        return translate(self.why, "en")

    @property
    def wording(self) -> Text:
        """The reason, and the rule in brackets."""
        return joined([self.why, f"[{self.rule}]"], " ")


class UnreadableActionError(CardkitError):
    """Text that is no action of the game, at any time."""


@plain.keys("winners", "reason")
@attrs.frozen
class Outcome:
    """How a game ended."""

    winners: tuple[int, ...]
    """Seats, from 0. Several share a tie."""
    reason: str
    wording: Text = attrs.field(default="", kw_only=True, eq=False, repr=False)
    """The reason, in no language yet."""

    def reason_in(self, lang: Lang) -> str:
        """Why the game ended, in this language."""
        return translate(self.wording or self.reason, check_language(lang))


def _as_lines(actions: object) -> tuple[str, ...]:
    """Actions as text. An action of either game is an attrs value with a `verb`."""
    lines = (str(action) if hasattr(action, "verb") else action for action in as_tuple(actions))
    return tuple(as_text(line, "actions") for line in lines)


@attrs.frozen
class Record(Generic[StartT]):
    """A saved game. Its actions are text, so it opens even if one of them is illegal."""

    start: StartT
    actions: tuple[str, ...] = attrs.field(default=(), converter=_as_lines)
    lines: tuple[int | None, ...] = attrs.field(default=(), eq=False, repr=False)
    """The line of each action, if the record came from a file."""
    players: tuple[str, ...] = attrs.field(default=(), eq=False, converter=as_strings)
    """Who had each seat, if the terminal saved it: `human` or an agent's name."""

    def __attrs_post_init__(self) -> None:
        check_fields(self)


class Prompt(Protocol):
    """What a player is asked. Each game also has a `card`, because of which it is asked."""

    @property
    def kind(self) -> str:
        """One of the game's `PromptKind`."""

    @property
    def at_least(self) -> int:
        """How many must still be chosen."""

    @property
    def at_most(self) -> int:
        """How many may still be chosen."""


class View(Protocol):
    """What one player may know. It holds no reference to the game or its seed."""

    @property
    def seat(self) -> int | None:
        """Whose view it is, or `None` for an onlooker's."""

    @property
    def prompt(self) -> Prompt | None:
        """What the viewer must decide now, if anything."""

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

    def undo(self) -> None:
        """Take back the last action or concession."""

    def concede(self, seat: int) -> None:
        """Give up, at any time. It is no legal action, and the record keeps it."""

    def view(self, seat: int | None) -> ViewT_co:
        """What this player may know, or an onlooker for `None`."""

    def events(self, seat: int | None = None, *, since: int = 0) -> Sequence[object]:
        """What has happened as this player or an onlooker saw it, but for the first `since`."""

    def log(self, seat: int | None = None, lang: Lang = "en", *, since: int = 0) -> Sequence[str]:
        """The events in words, a line for each."""

    def label(self, action: ActionT, /, lang: Lang = "en") -> str:
        """Short text for an action's button."""

    def record(self) -> Record[Any]:
        """The start and every action since."""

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


def forced_action(game: Game[ActionT, object], guard: LoopGuard) -> ActionT | None:
    """The action that is taken for an agent that will not let the turn end, or else `None`."""
    # Rakutan numbers no turns, and needs no guard: each turn uses up cards.
    turn: int | None = getattr(game, "turn", None)
    if turn is None or not guard.must_pass(turn, game.to_act):
        return None
    actions = game.legal_actions()
    return next((action for action in actions if str(action) == "pass"), actions[0])


def play_out(game: Game[ActionT, ViewT_co], agents: Sequence[Agent[ViewT_co, ActionT]]) -> Outcome:
    """Let one agent for each seat play the game to its end, within the limits on agents."""
    # `isinstance` with the protocol would run every property of the game.
    if not hasattr(game, "legal_actions"):
        raise unexpected(game, "game", msg("a game"))
    agents = as_tuple(agents)
    for agent in agents:
        check_function(agent, "agents")
    guard = LoopGuard()
    while (outcome := game.outcome) is None:
        seat = game.to_act
        if seat >= len(agents):
            raise CardkitError(msg("there is no agent for seat {seat}", seat=seat))
        game.apply(
            forced_action(game, guard) or agents[seat](game.view(seat), game.legal_actions())
        )
    return outcome
