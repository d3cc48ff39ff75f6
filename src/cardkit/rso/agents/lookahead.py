"""A player's score after an action, judged when the present phase is over.

A score is 1 for a game that is won and 0 for one that is lost. Between those it is the network's
guess at the result, in which the final lead in HP counts besides the win.
"""

from statistics import fmean

from cardkit.rso.abilities.terms import Zone
from cardkit.rso.agents.choices import shortlist
from cardkit.rso.agents.features import Features, next_attacker
from cardkit.rso.agents.network import Evaluation
from cardkit.rso.engine.actions import Action
from cardkit.rso.engine.loop import run
from cardkit.rso.engine.phases import pass_from_now
from cardkit.rso.engine.prompts import PromptKind
from cardkit.rso.engine.state import State
from cardkit.rso.kinds import Phase

CHECKPOINTS = (None, PromptKind.ATTACK, PromptKind.PREPARATION)
"""The questions that open a turn, a battle and a preparation. The network judges states there."""

FORKS = 2


class Lookahead:
    """Judges the states that follow from the question of one state, for the player who is asked."""

    def __init__(self, evaluation: Evaluation, features: Features, state: State, seat: int) -> None:
        self._evaluation, self._features = evaluation, features
        self._seat, self._phase = seat, state.phase
        self._seen = (state.chance.counter, cards_seen(state, seat))
        self.met_hidden_cards = False
        """Whether a line has shown, searched or randomly picked hidden cards."""

    def score(self, state: State) -> float:
        """The score at a checkpoint, or at the end of the game."""
        if state.outcome:
            return float(self._seat in state.outcome.winners)
        features = self._features(state, self._seat)
        score = fmean([network(features) for network in self._evaluation])
        return score if next_attacker(state) == self._seat else 1 - score

    def if_last(self, state: State, action: Action, forks: int = FORKS) -> float:
        """The score if nothing more is used or played in this phase after an action.

        At the first few choices that remain, each player takes the best of the likely answers.
        """
        state, likely = play_on(state, action, self._phase, stop_at_choice=forks > 0)
        if state.question and likely:
            scores = [self.if_last(state, each, forks - 1) for each in likely]
            return max(scores) if state.question.seat == self._seat else min(scores)
        if (state.chance.counter, cards_seen(state, self._seat)) != self._seen:
            self.met_hidden_cards = True
        return self.score(state)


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
