"""The wording of a refusal."""

from cardkit.core.game import IllegalActionError
from cardkit.core.text import quoted
from cardkit.rakutan.engine.actions import Verb
from cardkit.rakutan.engine.refusals import Refusal, Rule
from cardkit.rakutan.text.labels import request

_REASONS = {
    Rule.GAME_OVER: "the game is over",
    Rule.NOT_AN_ACTION: "give one of legal_actions(), or read text with parse_action()",
    Rule.NO_SUCH_SEAT: "there is no seat {seat}",
    Rule.ALREADY_CONCEDED: "seat {seat} has already conceded",
    Rule.DRAW_TWICE: "seat {seat} must draw a second time",
    Rule.DECK_EMPTY: "the effort deck is empty",
    Rule.NOT_IN_MARKET: "{card} is not in the {market} market",
    Rule.NOT_IN_HAND: "seat {seat} does not hold {card}",
    Rule.NOT_FAILED: "seat {seat} has no face-down {card}",
    Rule.NEEDS_A_CARD: "seat {seat} needs a card in hand to attempt a course",
    Rule.ALREADY_PASSED: "seat {seat} has already passed {card}",
    Rule.AT_LEAST_ONE_CARD: "seat {seat} must put down at least one card",
}


def error_for(refusal: Refusal) -> IllegalActionError:
    """The error that reports a refusal."""
    card = refusal.prompt.card if refusal.prompt else None
    return IllegalActionError(refusal.rule.value, _reason(refusal), (card.name,) if card else ())


def _reason(refusal: Refusal) -> str:
    prompt, action = refusal.prompt, refusal.action
    if prompt and refusal.rule not in _REASONS:
        because = f", because of {quoted(prompt.card.name)}" if prompt.card else ""
        return f"seat {refusal.seat} must {request(prompt)}{because}"
    card = quoted(str(action.card)) if action else ""
    market = "course" if action and action.verb == Verb.ATTEMPT else "effort"
    return _REASONS[refusal.rule].format(seat=refusal.seat, card=card, market=market)
