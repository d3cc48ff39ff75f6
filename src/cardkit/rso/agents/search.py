"""A player who tries each action against the cards that might be hidden."""

from collections.abc import Sequence
from math import tanh

from cardkit.core.chance import Chance
from cardkit.rso.agents.evaluation import advantage
from cardkit.rso.agents.heuristic import decide
from cardkit.rso.decks.deck import Deck
from cardkit.rso.engine.actions import Action
from cardkit.rso.engine.loop import answer
from cardkit.rso.engine.state import State, Topic
from cardkit.rso.play.game import View

_TURNS = 3
_SCALE = 12.0  # the advantage that makes a game about seven eighths won
_DOUBT = 0.01  # what an action must gain over the heuristic's to be believed


class SearchAgent:
    """Deals the hidden cards afresh, and lets the heuristic play each action on for a few turns.

    `opposing` is the other deck, as with open decklists. `budget` is the number of such trials
    for each decision.
    """

    def __init__(
        self, seed: int | None = None, opposing: Deck | None = None, *, budget: int = 24
    ) -> None:
        self._stream = Chance.of(seed, "search agent").stream()
        self._opposing = opposing
        self._budget = budget

    def __call__(self, view: View, actions: Sequence[Action], /) -> Action:
        if len(actions) == 1:
            return actions[0]
        table = view.table()
        usual = decide(table)
        if table.question and table.question.topic in (Topic.ORDER, Topic.MULLIGAN):
            return usual
        totals = dict.fromkeys([usual, *actions], 0.0)
        spent = deals = 0
        while len(totals) > 1 and spent + len(totals) <= self._budget:
            # Every action meets the same deal, so that luck cancels out.
            state = view.sample(int(self._stream() * 2**48), self._opposing).table()
            for action in totals:
                totals[action] += _trial(state.copy(), action, view.seat)
            spent, deals = spent + len(totals), deals + 1
            if deals > 1 and len(totals) > 2:
                del totals[min(list(totals)[1:], key=totals.__getitem__)]
        totals[usual] += _DOUBT * deals
        return max(totals, key=totals.__getitem__)


def _trial(state: State, action: Action, seat: int) -> float:
    last = state.turn + _TURNS
    answer(state, action)
    while state.question and state.turn <= last:
        answer(state, decide(state))
    return tanh(advantage(state, seat) / _SCALE)
