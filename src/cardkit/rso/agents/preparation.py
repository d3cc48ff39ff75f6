"""Judging the actions of the Preparation Phase, where one opens or closes the way to others."""

from collections.abc import Sequence

from cardkit.rso.agents.lookahead import Lookahead
from cardkit.rso.engine.actions import PASS, Action, Verb
from cardkit.rso.engine.loop import answer
from cardkit.rso.engine.prompts import PromptKind
from cardkit.rso.engine.state import State


def preparation_scores(
    lookahead: Lookahead, state: State, actions: Sequence[Action]
) -> dict[Action, float]:
    """The score after each action, and one more that it leads to. A spell to place comes first."""
    scores = {PASS: lookahead.if_last(state, PASS)} if PASS in actions else {}
    is_worth_placing = False
    for action in actions:
        if action.verb is Verb.PLACE:
            placed = _after(state, action)
            alone = _then(lookahead, placed, PASS) or lookahead.if_last(state, action)
            is_worth_placing |= alone > scores.get(PASS, 0)
            newest = placed.spells[state.attacker][-1:]
            activated = (_then(lookahead, placed, s.action(Verb.ACTIVATE)) for s in newest)
            scores[action] = max([alone, *activated])
    if is_worth_placing:
        return scores
    scores |= {
        action: lookahead.if_last(state, action) for action in actions if action not in scores
    }
    best = max(scores, key=scores.__getitem__)
    activations = [action for action in actions if action.verb is Verb.ACTIVATE]
    if best.verb is Verb.PLAY and activations:
        # No spell can be activated once a support has been played.
        first = max(activations, key=scores.__getitem__)
        scores[first] = max(scores[first], _then(lookahead, _after(state, first), best))
    return scores


def _after(state: State, action: Action) -> State:
    state = state.copy()
    answer(state, action, stop_if_forced=True)
    return state


def _then(lookahead: Lookahead, state: State, action: Action) -> float:
    """The score after a last action of the preparation, or 0 if it cannot be taken just now."""
    question = state.question
    if question and question.kind is PromptKind.PREPARATION and action in question.options:
        return lookahead.if_last(state, action)
    return 0
