"""The wording of a refusal."""

from cardkit.core.arguments import shown
from cardkit.core.game import IllegalActionError
from cardkit.core.messages import msg
from cardkit.core.text import Text, quoted
from cardkit.rakutan.cards.card import quoted_name
from cardkit.rakutan.cards.card_set import CardSet
from cardkit.rakutan.engine.actions import Verb
from cardkit.rakutan.engine.refusals import Refusal, Rule
from cardkit.rakutan.text.labels import request


def error_for(refusal: Refusal, cards: CardSet) -> IllegalActionError:
    """The error that reports a refusal."""
    card = refusal.prompt.card if refusal.prompt else None
    return IllegalActionError(
        refusal.rule.value, _reason(refusal, cards), (card.name,) if card else ()
    )


def _reason(refusal: Refusal, cards: CardSet) -> Text:
    prompt, action, seat = refusal.prompt, refusal.action, shown(refusal.seat)
    name = action.card if action else ""
    card = quoted_name(cards[name]) if name in cards else quoted(name)
    match refusal.rule:
        case Rule.GAME_OVER:
            return msg("the game is over")
        case Rule.NO_SUCH_SEAT:
            return msg("there is no seat {seat}", seat=seat)
        case Rule.ALREADY_CONCEDED:
            return msg("seat {seat} has already conceded", seat=seat)
        case Rule.DRAW_TWICE:
            return msg("seat {seat} must draw a second time", seat=seat)
        case Rule.DECK_EMPTY:
            return msg("the effort deck is empty")
        case Rule.NOT_IN_MARKET if action and action.verb is Verb.ATTEMPT:
            return msg("{card} is not in the course market", card=card)
        case Rule.NOT_IN_MARKET:
            return msg("{card} is not in the effort market", card=card)
        case Rule.NOT_IN_HAND:
            return msg("seat {seat} does not hold {card}", seat=seat, card=card)
        case Rule.NOT_FAILED:
            return msg("seat {seat} has no face-down {card}", seat=seat, card=card)
        case Rule.NEEDS_A_CARD:
            return msg("seat {seat} needs a card in hand to attempt a course", seat=seat)
        case Rule.ALREADY_PASSED:
            return msg("seat {seat} has already passed {card}", seat=seat, card=card)
        case Rule.AT_LEAST_ONE_CARD:
            return msg("seat {seat} must put down at least one card", seat=seat)
    if prompt is None:
        return msg("give one of legal_actions(), or read text with parse_action()")
    if prompt.card is None:
        return msg("seat {seat} must {request}", seat=seat, request=request(prompt))
    return msg(
        "seat {seat} must {request}, because of {card}",
        seat=seat,
        request=request(prompt),
        card=quoted_name(prompt.card),
    )
