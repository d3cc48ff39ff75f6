"""A player's score after an action, judged when the present phase is over.

A score is 1 for a game that is won and 0 for one that is lost. Between those it is the network's
guess at the result, in which the final lead in HP counts besides the win.
"""

from functools import lru_cache

from cardkit.rso.abilities.terms import Zone
from cardkit.rso.agents.choices import shortlist
from cardkit.rso.agents.features import Features, next_attacker
from cardkit.rso.agents.network import Network
from cardkit.rso.engine.actions import Action
from cardkit.rso.engine.loop import answer, run
from cardkit.rso.engine.phases import pass_from_now
from cardkit.rso.engine.prompts import PromptKind
from cardkit.rso.engine.state import State
from cardkit.rso.kinds import Phase

CHECKPOINTS = (None, PromptKind.ATTACK, PromptKind.PREPARATION)
"""The questions that open a turn, a battle and a preparation. The network judges states there."""

FORKS = 2


class Lookahead:
    """Judges the states that follow from the question of one state, for the player who is asked."""

    def __init__(self, evaluation: Network, state: State, seat: int) -> None:
        self._evaluation, self.features, self.seat = evaluation, Features(), seat
        self._seen = (state.chance.counter, cards_seen(state, seat))
        self.met_hidden_cards = False
        """Whether a line has shown, searched or randomly picked hidden cards."""

    def score(self, state: State) -> float:
        """The score at a checkpoint, or at the end of the game."""
        if state.outcome:
            return float(self.seat in state.outcome.winners)
        score = _guess(self._evaluation, self.features(state, self.seat))
        return score if next_attacker(state) == self.seat else 1 - score

    def if_last(self, state: State, action: Action) -> float:
        """The score if nothing more is used or played in this phase after an action.

        At the first few choices that remain, each player takes the best of the likely answers.
        """
        return self._at_the_end(state, action, state.phase, FORKS)

    def _at_the_end(self, state: State, action: Action, phase: Phase | None, forks: int) -> float:
        state, likely = play_on(state, action, phase, stop_at_choice=forks > 0)
        if state.question and likely:
            scores = [self._at_the_end(state, each, phase, forks - 1) for each in likely]
            return max(scores) if state.question.seat == self.seat else min(scores)
        if (state.chance.counter, cards_seen(state, self.seat)) != self._seen:
            self.met_hidden_cards = True
        return self.score(state)


@lru_cache(512)
def _guess(evaluation: Network, features: bytes) -> float:
    """It is cached since one decision tries much of what the last one did."""
    return evaluation(features)


def after(state: State, action: Action) -> State:
    """A copy at the question that follows an action."""
    state = state.copy()
    answer(state, action, stop_if_forced=True)
    return state


def cards_seen(state: State, seat: int) -> int:
    """How many hidden cards a player has seen, besides those of their own hand."""
    return sum([piece.zone is Zone.DECK or piece.side != seat for piece in state.known[seat]])


def play_on(
    state: State, action: Action, phase: Phase | None, *, stop_at_choice: bool
) -> tuple[State, list[Action]]:
    """A copy after an action, with nothing more used or played in a phase.

    It stops at a checkpoint, or else at a choice among several likely answers, which it returns.
    """
    state = state.copy()
    while question := state.question:
        state.question = None
        question.answer(state, action, question.options[action])
        if state.phase is phase:
            pass_from_now(state)
        run(state, stop_if_forced=True)
        if not state.question or state.question.kind in CHECKPOINTS:
            break
        action, *others = shortlist(state, state.question)
        if others and stop_at_choice:
            return state, [action, *others]
    return state, []
