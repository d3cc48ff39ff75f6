"""Passing over the actions that are unlikely to be best, without trying them.

A second network guesses how near to the best the lookahead would find each action.
"""

from collections.abc import Sequence

from cardkit.rso.agents.action_features import SCREENED, action_features
from cardkit.rso.agents.features import Features
from cardkit.rso.agents.network import Network
from cardkit.rso.engine.actions import PASS, Action, Verb
from cardkit.rso.engine.prompts import PromptKind
from cardkit.rso.engine.state import State

_NEAR_ENOUGH = 0.9
_MARGIN = 0.3
_MOST_KEPT = 3
_NEARLY_LOST = 3
_SENDING = (PromptKind.ATTACK, PromptKind.INTERCEPT)


def promising(
    state: State, actions: Sequence[Action], network: Network, features: Features
) -> list[Action]:
    """The few actions that may be the best, in their order."""
    question = state.question
    assert question is not None
    is_in_danger = min(state.hp[question.seat], len(state.deck[question.seat])) <= _NEARLY_LOST
    if question.kind not in SCREENED or (is_in_danger and question.kind in _SENDING):
        return list(actions)
    nearness = network.each(*action_features(state, actions, features))
    ranked = sorted(zip(nearness, actions, strict=True), key=lambda pair: -pair[0])
    most, best = ranked[0]
    kept = {best}
    if most < _NEAR_ENOUGH:
        kept.update(action for near, action in ranked[:_MOST_KEPT] if near > most - _MARGIN)
    if best is PASS:  # The screen cannot see what a support does for other cards.
        kept.update([action for _, action in ranked if action.verb is Verb.PLAY][:_MOST_KEPT])
    if question.kind is PromptKind.WINDOW:  # An effect is not taken on trust.
        kept.add(PASS)
    return [action for action in actions if action in kept]
