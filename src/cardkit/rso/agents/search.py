"""A player who tries each action against the cards that might be hidden."""

from collections.abc import Sequence
from math import tanh

from cardkit.core.arguments import as_whole
from cardkit.core.chance import Chance
from cardkit.rso.agents.evaluation import advantage
from cardkit.rso.agents.heuristic import check_question, decide
from cardkit.rso.decks.deck import Deck, as_deck
from cardkit.rso.engine.actions import Action
from cardkit.rso.engine.loop import answer
from cardkit.rso.engine.prompts import ORDERS, PromptKind
from cardkit.rso.engine.state import State
from cardkit.rso.play.game import View, masked_state, state_of

_TURNS = 3
_SCALE = 12.0  # the advantage that makes a game about seven eighths won
_MARGIN = 0.01  # what an action must gain over the heuristic's to replace it


class SearchAgent:
    """Deals the hidden cards afresh, and lets the heuristic play each action on for a few turns.

    `opposing` is the other deck, as with open decklists. `budget` is the number of such trials
    for each decision.
    """

    def __init__(
        self, seed: int | None = None, opposing: Deck | None = None, *, budget: int = 24
    ) -> None:
        self._stream = Chance.of(seed, "search agent").stream()
        self._opposing = None if opposing is None else as_deck(opposing, "opposing")
        self._budget = as_whole(budget, "budget", 0)

    def __call__(self, view: View, actions: Sequence[Action], /) -> Action:
        check_question(view, actions)
        if len(actions) == 1:
            return actions[0]
        known = masked_state(view)
        usual = decide(known)
        assert known.question is not None
        if known.question.kind in (*ORDERS, PromptKind.MULLIGAN):
            return usual
        totals = dict.fromkeys([usual, *actions], 0.0)
        spent = deals = 0
        while len(totals) > 1 and spent + len(totals) <= self._budget:
            # Every action meets the same deal, so that luck cancels out.
            state = state_of(view.sample(int(self._stream() * 2**48), self._opposing))
            for action in totals:
                totals[action] += _trial(state.copy(), action, known.question.seat)
            spent, deals = spent + len(totals), deals + 1
            if deals > 1 and len(totals) > 2:
                del totals[min(list(totals)[1:], key=totals.__getitem__)]
        totals[usual] += _MARGIN * deals
        return max(totals, key=totals.__getitem__)


def _trial(state: State, action: Action, seat: int) -> float:
    last = state.turn + _TURNS
    answer(state, action, stop_if_forced=True)
    while state.question and state.turn <= last:
        answer(state, decide(state), stop_if_forced=True)
    return tanh(advantage(state, seat) / _SCALE)
