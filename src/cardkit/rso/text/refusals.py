"""Why an action is refused."""

from cardkit.core.game import IllegalActionError
from cardkit.core.messages import deferred, msg
from cardkit.core.text import Lang, Text, printable, translate
from cardkit.rso.cards.card import Card
from cardkit.rso.cards.pool import Pool
from cardkit.rso.engine.actions import Action
from cardkit.rso.engine.refusals import Refusal, RuleName
from cardkit.rso.text.labels import card_of, plain_label
from cardkit.rso.text.mentions import named

REASONS: dict[RuleName, Text] = {
    "game-over": msg("the game is over"),
    "timing": msg("this is not the phase, the turn or the step for it"),
    "not-there": msg("the player has no such card there"),
    "no-such-special": msg("the card has no such special"),
    "requirement": msg("the player's levels do not meet its requirement"),
    "needs": msg("the leader, designation or card that it needs is missing"),
    "cost": msg("the player cannot pay all of its costs"),
    "condition": msg("its condition does not hold"),
    "limit": msg("it has been used as often as it may be"),
    "target": msg("a target is missing"),
    "forbidden": msg("a card forbids it"),
    "not-active": msg("only an active spell can battle"),
    "already-active": msg("the spell is active already"),
    "not-battling": msg("in the Battle Phase, only a battling spell's specials can be used"),
    "must-battle": msg("an effect makes a spell battle"),
    "no-host": msg("no leader or spell can take the support"),
    "one-spell": msg("no further spell may be placed this turn"),
    "preparation-order": msg("placing comes first, then activating, then supports"),
    "mulligan": msg("this hand may not be redrawn"),
    "must-choose": msg("a choice is open, and must be made first"),
    "not-an-option": msg("that is not among the choices"),
}


def _because_of(card: Text) -> dict[RuleName, Text]:
    return {
        "timing": msg("{card} keeps the leader from dodging", card=card),
        "cost": msg("the player cannot pay all of its costs, which {card} adds to", card=card),
        "condition": msg("{card} switches its card's specials off", card=card),
        "target": msg("{card} keeps its target from being targeted", card=card),
        "forbidden": msg("{card} forbids it", card=card),
        "must-battle": msg("{card} makes a spell battle", card=card),
        "no-host": msg("no leader or spell can take the support, as {card} forbids it", card=card),
        "not-an-option": msg("{card} keeps that card from being chosen", card=card),
    }


def as_typed(action: Action, pool: Pool) -> Text:
    """An action as a player could type it: its own text in English, and otherwise its label."""
    return deferred(_as_typed, action, card_of(action, pool))


def _as_typed(action: Action, card: Card | None, lang: Lang) -> str:
    return printable(str(action)) if lang == "en" else translate(plain_label(action, card), lang)


def cannot(move: Text, reason: Text) -> Text:
    """A move, and why it is refused."""
    return msg("cannot {move}: {reason}", move=move, reason=reason)


def reason_of(refusal: Refusal) -> Text:
    """A broken rule in words."""
    rule, cause = refusal.rule, refusal.cause
    return _because_of(named(cause))[rule] if cause else REASONS[rule]


def refusal_error(refusal: Refusal, move: Text) -> IllegalActionError:
    """The error for a move that breaks a rule."""
    rule, cause = refusal.rule, refusal.cause
    return IllegalActionError(rule, cannot(move, reason_of(refusal)), (cause.id,) if cause else ())
