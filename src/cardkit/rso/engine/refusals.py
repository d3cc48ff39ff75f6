"""The rule that forbids an action."""

from cardkit.core.game import IllegalActionError
from cardkit.rso.abilities.effects import Permission
from cardkit.rso.engine import continuous as now, phases, plays
from cardkit.rso.engine.actions import LEADER, Action, Verb, meant
from cardkit.rso.engine.state import Piece, State, Topic
from cardkit.rso.kinds import Kind

REASONS = {
    "game-over": "the game is over",
    "timing": "this is not the phase, the turn or the step for it",
    "not-there": "the player has no such card there",
    "no-such-special": "the card has no such special",
    "requirement": "the player's levels do not meet its requirement",
    "needs": "the leader, designation or card that it needs is missing",
    "cost": "the player cannot pay all of its costs",
    "condition": "its condition does not hold, or its card's specials are switched off",
    "limit": "it has been used as often as it may be",
    "target": "a target is missing or cannot be targeted",
    "forbidden": "a card in play or a lasting effect forbids it",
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
TOPICS = {
    Verb.MULLIGAN: Topic.MULLIGAN,
    Verb.USE: Topic.WINDOW,
    Verb.SPECIAL: Topic.WINDOW,
    Verb.ATTACK: Topic.ATTACK,
    Verb.INTERCEPT: Topic.INTERCEPT,
    Verb.DODGE: Topic.DODGE,
    **dict.fromkeys(phases.PREPARATION_ORDER, Topic.PREPARATION),
}
"""The question that each kind of action answers. The others answer a choice."""


def refusal(rule: str, action: object) -> IllegalActionError:
    """The error for an action that breaks a rule."""
    return IllegalActionError(rule, f"cannot {action}: {REASONS[rule]}")


def broken_rule(state: State, action: Action) -> str:
    """Why an action is not among the options. It looks at no card that the player cannot see."""
    question = state.question
    if question is None:
        return "game-over"
    topic, verb, seat = question.topic, action.verb, question.seat
    if topic in (Topic.CHOICE, Topic.ORDER):
        return "must-choose" if verb in TOPICS or verb is Verb.PASS else "not-an-option"
    if verb is Verb.PASS:
        return "must-battle"
    if not answers(state, verb):
        return "timing"
    if verb in (Verb.MULLIGAN, Verb.DODGE):
        return "mulligan" if verb is Verb.MULLIGAN else "cost"
    if topic is Topic.PREPARATION and (late := phases.preparation_refusal(state, verb)):
        return late
    if verb is Verb.SPECIAL:
        return _special(state, action, seat)
    kind = {Verb.USE: Kind.EVENT, Verb.PLAY: Kind.SUPPORT}.get(verb, Kind.SPELL)
    from_hand = verb in (Verb.USE, Verb.PLAY, Verb.PLACE)
    pieces = state.hand[seat] if from_hand else state.spells[seat]
    named = {piece.action(verb): piece for piece in pieces if piece.kind is kind}
    found = meant(action, named)
    return _card(state, verb, named[found]) if found else "not-there"


def answers(state: State, verb: Verb) -> bool:
    """Whether this kind of action is what the open question is about."""
    question = state.question
    if question is None:
        return False
    if verb is Verb.PLAY and question.topic is Topic.WINDOW:
        return now.allowed(state, Permission.PLACE_IN_WINDOW, state.leader[question.seat])
    return TOPICS.get(verb) is question.topic


def _card(state: State, verb: Verb, piece: Piece) -> str:
    if verb is Verb.USE:
        return plays.event_refusal(state, piece, piece.side) or "not-an-option"
    if verb in (Verb.ATTACK, Verb.INTERCEPT):
        return plays.battle_refusal(state, piece) or "must-battle"
    checks = {
        Verb.PLACE: plays.place_refusal,
        Verb.ACTIVATE: plays.activation_refusal,
        Verb.PLAY: plays.support_refusal,
    }
    return checks[verb](state, piece) or "not-an-option"


def _special(state: State, action: Action, seat: int) -> str:
    named = {
        plays.special_action(state, special): special
        for special in state.rules.get(now.SPECIALS[seat], ())
    }
    found = meant(action, named)
    if found is None:
        held = {LEADER, *(piece.card.id for piece in state.in_play() if piece.side == seat)}
        return "no-such-special" if action.card in held else "not-there"
    return plays.special_refusal(state, named[found]) or "not-an-option"
