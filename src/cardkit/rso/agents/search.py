"""A player who tries the likeliest actions against the cards that might be hidden."""

import time
from collections.abc import Sequence
from itertools import count
from math import sqrt

from cardkit.core.arguments import as_seconds, as_whole
from cardkit.core.chance import Chance
from cardkit.rso.agents.blunders import is_blunder
from cardkit.rso.agents.certainty import safest
from cardkit.rso.agents.choices import contenders, revised
from cardkit.rso.agents.heuristic import check_question, quick_scores
from cardkit.rso.agents.network import shipped_evaluation
from cardkit.rso.agents.trials import trials
from cardkit.rso.decks.deck import Deck, as_deck
from cardkit.rso.engine.actions import Action
from cardkit.rso.play.game import View, masked_of

_CLOSE = 0.018  # the lead in score at which trials would hardly change the choice
_PRIOR = 4  # the trials that the heuristic's own estimate counts for


class SearchAgent:
    """Deals the hidden cards afresh, and lets the heuristic play on after each likely action.

    `opposing` is the other deck, if decklists are open. Without it, a deck is guessed from the
    lineup. A decision takes at most `budget` such trials, or else about `seconds` at most.
    """

    def __init__(
        self,
        seed: int | None = None,
        opposing: Deck | None = None,
        *,
        budget: int = 24,
        seconds: float | None = None,
    ) -> None:
        self._stream = Chance.of(seed, "search agent").stream()
        self._opposing = None if opposing is None else as_deck(opposing, "opposing")
        self._budget = as_whole(budget, "budget", 0)
        self._seconds = None if seconds is None else as_seconds(seconds)

    def __call__(self, view: View, actions: Sequence[Action], /) -> Action:
        check_question(view, actions)
        if len(actions) == 1:
            return actions[0]
        masked = masked_of(view)
        return safest(masked.state, self._refined(view, quick_scores(masked, shipped_evaluation())))

    def _refined(self, view: View, quick: dict[Action, float]) -> dict[Action, float]:
        """The heuristic's scores, with those of the actions near the best put to the trial."""
        started, scores = time.monotonic(), dict(quick)
        state, close = masked_of(view).state, contenders(quick, _CLOSE)
        totals = {
            action: _PRIOR * quick[action] for action in close if not is_blunder(state, action)
        }
        spent = 0
        for deals in count(1):
            spent += len(totals)
            if self._seconds is None:
                is_spent = spent > self._budget
            else:
                is_spent = time.monotonic() - started > self._seconds
            if is_spent or len(totals) < 2:
                break
            for action, score in trials(view, totals, self._stream, self._opposing).items():
                totals[action] += score
            means = {action: total / (_PRIOR + deals) for action, total in totals.items()}
            scores = revised(scores, means)
            totals = {action: totals[action] for action in contenders(means, _CLOSE / sqrt(deals))}
        return scores
