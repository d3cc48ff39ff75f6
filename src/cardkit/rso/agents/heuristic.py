"""A quick player: it tries actions to the end of the phase, and a network judges the results."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from statistics import fmean

from cardkit.core.arguments import as_instance, unexpected
from cardkit.core.errors import FieldError
from cardkit.core.messages import msg
from cardkit.rso.agents.battles import battle_score
from cardkit.rso.agents.certainty import safest
from cardkit.rso.agents.choices import distinct
from cardkit.rso.agents.lookahead import Lookahead
from cardkit.rso.agents.network import Network, shipped_evaluation
from cardkit.rso.agents.preparation import looked_further, preparation_scores
from cardkit.rso.cards.card import Spell
from cardkit.rso.cards.pool import standard_pool
from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.lineup import unplayable
from cardkit.rso.engine.actions import PASS, Action, Verb
from cardkit.rso.engine.facts import Levels
from cardkit.rso.engine.prompts import ORDERS, PromptKind
from cardkit.rso.engine.state import State
from cardkit.rso.play.game import View, masked_of
from cardkit.rso.play.masking import Masked, unmask

_DEALS = 4
_DEALS_IN_DANGER = 32
_LOW_HP = 5
_BUSY_TURN = 200  # happenings, after which a free ability is not used yet again


class HeuristicAgent:
    """Plays RSO by a learned evaluation. It always answers a view alike, so it needs no seed."""

    def __call__(self, view: View, actions: Sequence[Action], /) -> Action:
        check_question(view, actions)
        if len(actions) == 1:
            return actions[0]
        masked = masked_of(view)
        return safest(masked.state, quick_scores(masked, shipped_evaluation()))


def check_question(view: View, actions: Sequence[Action]) -> None:
    """Refuse a view whose player has nothing to decide, or anything but its actions."""
    if as_instance(view, View, "view").prompt is None:
        raise FieldError("view", msg("this player has nothing to decide"))
    if not (isinstance(actions, Sequence) and actions and isinstance(actions[0], Action)):
        raise unexpected(actions, "actions", msg("the legal actions"))


def quick_scores(masked: Masked, evaluation: Network) -> dict[Action, float]:
    """The score after each action that is worth a thought.

    If there is only one such action, it is not judged, and gets an even score.
    """
    state = masked.state
    question = state.question
    assert question is not None
    if question.kind is PromptKind.MULLIGAN:
        can_improve = any(isinstance(card, Spell) for card in masked.own_unseen)
        return {Action(Verb.MULLIGAN) if can_improve else PASS: 0.5}
    lookahead = Lookahead(evaluation, state, question.seat)
    scores = scores_in(state, lookahead, partial(_deal, masked))
    is_preparing = question.kind is PromptKind.PREPARATION
    return looked_further(lookahead, state, scores) if is_preparing else scores


def _deal(masked: Masked, seed: int) -> State:
    other = 1 - masked.viewer
    return unmask(masked, seed, {other: _every_card(masked.state.levels[other])}, exact=False)


@lru_cache(64)
def _every_card(levels: Levels) -> Deck:
    """A quick stand-in for the opposing deck: two of each card that needs these levels or less."""
    own = [card for card in standard_pool().deck_cards if card.requires]
    barred = set(unplayable(dict(levels), own))
    return Deck((), {card: 2 for card in own if card not in barred})


def scores_in(
    state: State, lookahead: Lookahead, deal: Callable[[int], State] | None = None
) -> dict[Action, float]:
    """The scores at the end of the phase, passing first. `deal` fills in hidden cards by seed."""
    question = state.question
    assert question is not None
    actions = sorted(distinct(state, question), key=lambda action: action is not PASS)
    if question.kind in ORDERS or len(actions) == 1 or len(state.history) > _BUSY_TURN:
        return {actions[0]: 0.5}
    if question.kind in (PromptKind.ATTACK, PromptKind.INTERCEPT):
        return {action: battle_score(lookahead, state, action) for action in actions}
    if question.kind is PromptKind.PREPARATION:
        return preparation_scores(lookahead, state, actions)
    scores, gambles = {}, []
    for action in actions:
        lookahead.met_hidden_cards = False
        scores[action] = lookahead.if_last(state, action)
        gambles += [action] if lookahead.met_hidden_cards else []
    if deal and question.kind is PromptKind.WINDOW and gambles and PASS not in gambles:
        first = deal(0)
        most = _DEALS_IN_DANGER if state.hp[question.seat] <= _LOW_HP else _DEALS
        for action in gambles:
            scores[action] = lookahead.if_last(first, action)
            if scores[action] > scores[PASS]:
                others = [lookahead.if_last(deal(seed), action) for seed in range(1, most)]
                scores[action] = fmean([scores[action], *others])
    return scores
