"""Judging the actions of the Preparation Phase, where one opens or closes the way to others."""

from collections.abc import Mapping, Sequence

from cardkit.rso.agents.battles import next_battle_score
from cardkit.rso.agents.choices import contenders, revised
from cardkit.rso.agents.lookahead import Lookahead, after
from cardkit.rso.engine.actions import PASS, Action, Verb
from cardkit.rso.engine.prompts import PromptKind
from cardkit.rso.engine.state import State

_CLOSE = 0.015


def preparation_scores(
    lookahead: Lookahead, state: State, actions: Sequence[Action]
) -> dict[Action, float]:
    """The score after each action, and one more that it leads to. A spell to place comes first."""
    scores = {PASS: lookahead.if_last(state, PASS)} if PASS in actions else {}
    is_worth_placing = False
    for action in actions:
        if action.verb is Verb.PLACE:
            placed = after(state, action)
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
        scores[first] = max(scores[first], _then(lookahead, after(state, first), best))
    return scores


def looked_further(
    lookahead: Lookahead, state: State, scores: Mapping[Action, float]
) -> dict[Action, float]:
    """The same scores, with those of the closest rivals half decided by the opponent's battle.

    The network sees a spell's abilities only roughly, and the battle shows what they do.
    """
    close = contenders(scores, _CLOSE)
    if len(close) == 1:
        return dict(scores)
    means = {a: (scores[a] + next_battle_score(lookahead, state, a)) / 2 for a in close}
    return revised(scores, means)


def _then(lookahead: Lookahead, state: State, action: Action) -> float:
    """The score after a last action of the preparation, or 0 if it cannot be taken just now."""
    question = state.question
    if question and question.kind is PromptKind.PREPARATION and action in question.options:
        return lookahead.if_last(state, action)
    return 0
