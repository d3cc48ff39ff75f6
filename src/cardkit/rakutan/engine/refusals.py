"""Naming the rule that an illegal action breaks."""

from cardkit.core.game import IllegalActionError
from cardkit.core.text import quoted
from cardkit.rakutan.engine.actions import Action, Verb
from cardkit.rakutan.engine.position import Position, Step

_DRAWS = (Verb.DRAW, Verb.TAKE)
_EXPECTED = {  # the verbs of each step, its rule, and what the player must do
    Step.TURN: ((*_DRAWS, Verb.ATTEMPT), "draw-or-attempt", "draw or attempt a course"),
    Step.SECOND_DRAW: (_DRAWS, "draw-twice", "draw a second time"),
    Step.EXTRA_DRAW: (_DRAWS, "event-first", "draw for the event"),
    Step.DISCARD: ((Verb.DISCARD,), "event-first", "discard for the event"),
    Step.GIVE: ((Verb.GIVE,), "event-first", "give a card for the event"),
    Step.ASK: ((), "attempt-is-binding", "ask for help or go on alone"),
    Step.OFFER: ((), "offer-or-decline", "offer help or decline"),
    Step.ANSWER: ((), "answer-each-offer", "accept or refuse the offer"),
    Step.PLAY: ((Verb.PLAY, Verb.DONE), "put-cards-down", "put down effort cards"),
    Step.RETAKE: ((Verb.RETAKE,), "retake-at-once", "choose a course for Retake"),
}


def refusal(position: Position, action: object) -> IllegalActionError:
    """The error for something that is not among the legal actions."""
    return IllegalActionError(*_broken_rule(position, action))


def _broken_rule(position: Position, action: object) -> tuple[str, str]:
    if not position.pending:
        return "game-over", "the game is over"
    if not isinstance(action, Action):
        return "not-an-action", "give one of legal_actions(), or read text with parse_action()"
    step, seat = position.pending[-1]
    verbs, rule, duty = _EXPECTED[step]
    player, card = position.players[seat], quoted(str(action.card))
    if action.verb not in verbs or (action.verb in (Verb.DRAW, Verb.DONE) and action.card):
        return rule, f"seat {seat} must {duty}"
    match action.verb:
        case Verb.DRAW:
            return "deck-empty", "the effort deck is empty"
        case Verb.TAKE:
            return "not-in-market", f"{card} is not in the effort market"
        case Verb.DONE:
            return "at-least-one-card", f"seat {seat} must put down at least one card"
        case Verb.ATTEMPT if action.card not in position.course_market:
            return "not-in-market", f"{card} is not in the course market"
        case Verb.RETAKE if action.card not in player.failed:
            return "not-failed", f"seat {seat} has no face-down {card}"
        case Verb.ATTEMPT if not player.hand:
            return "needs-a-card", f"seat {seat} needs a card in hand to attempt a course"
        case Verb.ATTEMPT | Verb.RETAKE:
            return "already-passed", f"seat {seat} has already passed {card}"
    return "not-in-hand", f"seat {seat} does not hold {card}"
