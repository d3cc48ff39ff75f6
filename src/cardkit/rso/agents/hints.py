"""Advice for a player: every legal action, with its chance of winning."""

from statistics import fmean

import attrs

from cardkit.core.arguments import as_instance, as_whole
from cardkit.core.chance import Chance
from cardkit.rso.agents.certainty import safest
from cardkit.rso.agents.trials import trials
from cardkit.rso.decks.deck import Deck, as_deck
from cardkit.rso.engine.actions import PASS, Action
from cardkit.rso.play.game import View, masked_of


@attrs.frozen
class Hint:
    """An action, and how likely its player is to win after it."""

    action: Action
    chance: float
    """From 0 to 1, if agents played on for both sides."""


def hints(
    view: View, opposing: Deck | None = None, *, seed: int = 0, budget: int = 200
) -> tuple[Hint, ...]:
    """The viewer's legal actions, the best first. There are none if the viewer is not to act.

    The actions share about `budget` trials. Without `opposing`, a deck is guessed from the lineup.
    """
    state = masked_of(as_instance(view, View, "view")).state
    opposing = None if opposing is None else as_deck(opposing, "opposing")
    stream = Chance(as_whole(seed, "seed"), topic="hints").stream()
    budget = as_whole(budget, "budget", 1)
    if state.question is None:
        return ()
    actions = sorted(state.question.options, key=lambda action: action is not PASS)
    deals = [trials(view, actions, stream, opposing) for _ in range(max(1, budget // len(actions)))]
    chances = {action: fmean(_chance(deal[action]) for deal in deals) for action in actions}
    # The trials can overlook a win of several steps, which is at least as good as any other action.
    best = safest(state, chances)
    chances[best] = max(chances.values())
    ranked = sorted(actions, key=lambda action: (action != best, -chances[action]))
    return tuple(Hint(action, chances[action]) for action in ranked)


def _chance(score: float) -> float:
    """The share of games that are won from a score. Its odds are about the score's, squared."""
    won, lost = score * score, (1 - score) * (1 - score)
    return won / (won + lost)
