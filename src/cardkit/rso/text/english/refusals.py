"""Why an action is refused, in English."""

from cardkit.core.game import IllegalActionError
from cardkit.rso.engine.refusals import Refusal, RuleName

REASONS: dict[RuleName, str] = {
    "game-over": "the game is over",
    "timing": "this is not the phase, the turn or the step for it",
    "not-there": "the player has no such card there",
    "no-such-special": "the card has no such special",
    "requirement": "the player's levels do not meet its requirement",
    "needs": "the leader, designation or card that it needs is missing",
    "cost": "the player cannot pay all of its costs",
    "condition": "its condition does not hold",
    "limit": "it has been used as often as it may be",
    "target": "a target is missing",
    "forbidden": "a card forbids it",
    "not-active": "only an active spell can battle",
    "already-active": "the spell is active already",
    "not-battling": "in the Battle Phase, only a battling spell's specials can be used",
    "must-battle": "an effect makes a spell battle",
    "no-host": "no leader or spell can take the support",
    "one-spell": "no further spell may be placed this turn",
    "preparation-order": "placing comes first, then activating, then supports",
    "mulligan": "this hand may not be redrawn",
    "must-choose": "a choice is open, and must be made first",
    "not-an-option": "that is not among the choices",
}
_BECAUSE_OF_A_CARD: dict[RuleName, str] = {
    "timing": "{} keeps the leader from dodging",
    "cost": "the player cannot pay all of its costs, which {} adds to",
    "condition": "{} switches its card's specials off",
    "target": "{} keeps its target from being targeted",
    "forbidden": "{} forbids it",
    "must-battle": "{} makes a spell battle",
    "no-host": "no leader or spell can take the support, as {} forbids it",
    "not-an-option": "{} keeps that card from being chosen",
}


def refusal_error(refusal: Refusal, action: object) -> IllegalActionError:
    """The error for an action that breaks a rule."""
    rule, cause = refusal.rule, refusal.cause
    reason = _BECAUSE_OF_A_CARD[rule].format(cause.name) if cause else REASONS[rule]
    return IllegalActionError(rule, f"cannot {action}: {reason}", (cause.id,) if cause else ())
