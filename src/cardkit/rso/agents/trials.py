"""Trying actions on one deal of the hidden cards, with the heuristic playing on for both sides."""

from collections.abc import Iterable

from cardkit.core.chance import Stream
from cardkit.rso.agents.heuristic import scores_in
from cardkit.rso.agents.lookahead import Lookahead
from cardkit.rso.agents.network import shipped_evaluation
from cardkit.rso.decks.deck import Deck
from cardkit.rso.engine.actions import Action
from cardkit.rso.engine.loop import answer
from cardkit.rso.engine.state import State
from cardkit.rso.play.game import View, state_of

_TURNS = 1


def trials(
    view: View, actions: Iterable[Action], stream: Stream, opposing: Deck | None
) -> dict[Action, float]:
    """The score at the end of the next turn, after each action.

    Every action meets the same deal, so that luck cancels out.
    """
    state = state_of(view.sample(int(stream() * 2**48), opposing))
    return {action: _played_on(state.copy(), action) for action in actions}


def _played_on(state: State, action: Action) -> float:
    assert state.question is not None
    seat, last, evaluation = state.question.seat, state.turn + _TURNS, shipped_evaluation()
    answer(state, action, stop_if_forced=True)
    while state.question and state.turn <= last:
        scores = scores_in(state, Lookahead(evaluation, state, state.question.seat))
        answer(state, max(scores, key=scores.__getitem__), stop_if_forced=True)
    return Lookahead(evaluation, state, seat).score(state)
