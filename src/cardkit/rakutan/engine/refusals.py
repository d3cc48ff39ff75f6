"""Finding the rule that an illegal action or concession breaks."""

from enum import StrEnum

import attrs

from cardkit.rakutan.engine.actions import VERBS_WITH_CARD, Action, Verb
from cardkit.rakutan.engine.position import Position, Step
from cardkit.rakutan.engine.prompts import Prompt, prompt_of
from cardkit.rakutan.engine.state import State


class Rule(StrEnum):
    """The values of `IllegalActionError.rule`."""

    GAME_OVER = "game-over"
    NOT_AN_ACTION = "not-an-action"
    NO_SUCH_SEAT = "no-such-seat"
    ALREADY_CONCEDED = "already-conceded"
    # The verb is not one of the step's.
    DRAW_OR_ATTEMPT = "draw-or-attempt"
    DRAW_TWICE = "draw-twice"
    EVENT_FIRST = "event-first"
    ATTEMPT_IS_BINDING = "attempt-is-binding"
    OFFER_OR_DECLINE = "offer-or-decline"
    ANSWER_EACH_OFFER = "answer-each-offer"
    PUT_CARDS_DOWN = "put-cards-down"
    RETAKE_AT_ONCE = "retake-at-once"
    # The verb fits the step.
    DECK_EMPTY = "deck-empty"
    NOT_IN_MARKET = "not-in-market"
    NOT_IN_HAND = "not-in-hand"
    NOT_FAILED = "not-failed"
    NEEDS_A_CARD = "needs-a-card"
    ALREADY_PASSED = "already-passed"
    AT_LEAST_ONE_CARD = "at-least-one-card"


@attrs.frozen
class Refusal:
    """Why a player may not do something."""

    rule: Rule
    seat: int | None = None
    action: Action | None = None
    prompt: Prompt | None = None
    """What must be decided instead, with the card that demands it, if the verb is wrong."""


_DRAWS = (Verb.DRAW, Verb.TAKE)
_STEP_RULES: dict[Step, tuple[tuple[Verb, ...], Rule]] = {
    Step.TURN: ((*_DRAWS, Verb.ATTEMPT), Rule.DRAW_OR_ATTEMPT),
    Step.SECOND_DRAW: (_DRAWS, Rule.DRAW_TWICE),
    Step.EXTRA_DRAW: (_DRAWS, Rule.EVENT_FIRST),
    Step.DISCARD: ((Verb.DISCARD,), Rule.EVENT_FIRST),
    Step.GIVE: ((Verb.GIVE,), Rule.EVENT_FIRST),
    Step.ASK: ((Verb.ASK, Verb.ALONE), Rule.ATTEMPT_IS_BINDING),
    Step.OFFER: ((Verb.OFFER, Verb.DECLINE), Rule.OFFER_OR_DECLINE),
    Step.ANSWER: ((Verb.ACCEPT, Verb.REFUSE), Rule.ANSWER_EACH_OFFER),
    Step.PLAY: ((Verb.PLAY, Verb.DONE), Rule.PUT_CARDS_DOWN),
    Step.RETAKE: ((Verb.RETAKE,), Rule.RETAKE_AT_ONCE),
}
"""The verbs of each step, and the rule that any other verb breaks."""


def action_refusal(state: State, action: object) -> Refusal:
    """Why something is not among the legal actions."""
    if state.end:
        return Refusal(Rule.GAME_OVER)
    if not isinstance(action, Action):
        return Refusal(Rule.NOT_AN_ACTION)
    step, seat = state.position.pending[-1]
    verbs, rule = _STEP_RULES[step]
    if action.verb not in verbs or (action.verb not in VERBS_WITH_CARD and action.card != ""):
        return Refusal(rule, seat, action, prompt_of(state.position, state.cards))
    return Refusal(_broken_rule(state.position, seat, action), seat, action)


def concession_refusal(state: State, seat: int) -> Refusal | None:
    """Why a seat may not concede, or `None` if it may."""
    if type(seat) is not int or not 0 <= seat < len(state.position.players):
        return Refusal(Rule.NO_SUCH_SEAT, seat)
    if state.end:
        return Refusal(Rule.GAME_OVER)
    if seat in state.position.conceded:
        return Refusal(Rule.ALREADY_CONCEDED, seat)
    return None


def _broken_rule(position: Position, seat: int, action: Action) -> Rule:
    player = position.players[seat]
    match action.verb:
        case Verb.DRAW:
            return Rule.DECK_EMPTY
        case Verb.TAKE:
            return Rule.NOT_IN_MARKET
        case Verb.DONE:
            return Rule.AT_LEAST_ONE_CARD
        case Verb.ATTEMPT if action.card not in position.course_market:
            return Rule.NOT_IN_MARKET
        case Verb.RETAKE if action.card not in player.failed:
            return Rule.NOT_FAILED
        case Verb.ATTEMPT if not player.hand:
            return Rule.NEEDS_A_CARD
        case Verb.ATTEMPT | Verb.RETAKE:
            return Rule.ALREADY_PASSED
    return Rule.NOT_IN_HAND
