"""Wins in this turn that nothing on the table can stop, to take them or to stay out of them."""

from collections.abc import Iterable, Iterator, Mapping

from cardkit.rso.agents.blunders import is_blunder
from cardkit.rso.agents.choices import distinct, shortlist
from cardkit.rso.agents.defences import aggressive
from cardkit.rso.agents.lookahead import cards_seen
from cardkit.rso.agents.reach import is_in_reach
from cardkit.rso.engine.actions import PASS, Action
from cardkit.rso.engine.loop import answer
from cardkit.rso.engine.prompts import CHOICES, TURN_PROMPTS, PromptKind
from cardkit.rso.engine.state import State
from cardkit.rso.kinds import Phase

# These are for each action.
_STEPS_TO_WIN = 80
_STEPS_TO_ESCAPE = 40


def safest(state: State, scores: Mapping[Action, float]) -> Action:
    """An action that is sure to win, or else the likeliest that is no blunder or sure loss."""
    assert state.question is not None
    seat, ranked = state.question.seat, sorted(scores, key=scores.__getitem__, reverse=True)
    ranked += [action for action in distinct(state, state.question) if action not in scores]
    if len(ranked) == 1:
        return ranked[0]
    best = next(_useful(state, ranked), ranked[0])
    ranked.remove(best)
    win = _Proof(state, seat, _STEPS_TO_WIN)
    if scores.get(best) == 1 and win.first([best], wins=True):
        return best
    # Unless another action wins, it makes no difference whether the likeliest one does.
    if winning := win.first(aggressive(state, ranked), wins=True):
        return win.first(_useful(state, [best, *ranked]), wins=True) or winning
    if state.phase is not Phase.BATTLE:
        return best
    loss = _Proof(state, 1 - seat, _STEPS_TO_ESCAPE)
    escape = loss.first([best, *ranked], wins=False) or best
    return best if escape is best else loss.first(_useful(state, ranked), wins=False) or escape


def _useful(state: State, actions: Iterable[Action]) -> Iterator[Action]:
    """The actions that are no blunders. A win or an escape may survive one, but is no better."""
    return (action for action in actions if not is_blunder(state, action))


class _TooLongError(Exception):
    """A proof has used up its steps."""


class _Proof:
    """A search for one player's win before the Preparation Phase, against every visible answer.

    A line that turns up hidden cards proves nothing.
    """

    def __init__(self, state: State, winner: int, steps: int) -> None:
        assert state.question is not None
        self._state, self._winner, self._viewer = state, winner, state.question.seat
        self._steps = self._steps_left = steps
        self._seen = cards_seen(state, self._viewer)
        self._results: dict[object, bool] = {}

    def first(self, actions: Iterable[Action], *, wins: bool) -> Action | None:
        """The first action after which the player is sure to win, or the first after which not."""
        if not is_in_reach(self._state, self._winner):
            return None
        return next((action for action in actions if self._outcome(action) is wins), None)

    def _outcome(self, action: Action) -> bool | None:
        """Whether the player is sure to win after an action, or `None` if it is too hard to say."""
        self._steps_left = self._steps
        try:
            return self._wins(self._state, action, ())
        except _TooLongError:
            return None

    def _wins(self, state: State, action: Action, line: tuple[str, ...]) -> bool:
        """`line` is what was done before: each action, with the choices that it led to."""
        assert state.question is not None
        if not self._steps_left:
            raise _TooLongError
        self._steps_left -= 1
        if state.question.kind in CHOICES and line:
            line = (*line[:-1], f"{line[-1]}, {action}")
        elif action is not PASS:
            line = (*line, f"{state.question.seat} {state.phase_number} {action}")
        state = state.copy()
        answer(state, action, stop_if_forced=True)
        while (question := state.question) and question.kind not in (None, PromptKind.PREPARATION):
            is_turn = question.kind in TURN_PROMPTS
            options = (distinct if is_turn else shortlist)(state, question)
            if (
                question.kind is PromptKind.WINDOW
                and question.seat == self._winner
                and len(options) > 1
            ):
                options = aggressive(state, options)
            if len(options) > 1:
                break
            answer(state, options[0], stop_if_forced=True)
        else:
            has_won = state.outcome is not None and self._winner in state.outcome.winners
            return has_won and cards_seen(state, self._viewer) == self._seen
        if cards_seen(state, self._viewer) != self._seen:
            return False
        # The same actions in another order seldom make a difference.
        moment = (state.step, state.phase_number, state.passes, question.seat)
        key = (moment, tuple(options), *sorted(line))
        if key not in self._results:
            options.sort(key=lambda option: option is not PASS)
            results = (self._wins(state, option, line) for option in options)
            enough = any if question.seat == self._winner else all
            is_open = not is_turn or is_in_reach(state, self._winner)
            self._results[key] = is_open and enough(results)
        return self._results[key]
