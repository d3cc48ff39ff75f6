"""Finding the rule that an illegal action breaks. It reads no card that the player cannot see."""

from cardkit.rso.engine import battles, events, hosts, moves, phases, plays, refusals, targets, uses
from cardkit.rso.engine.actions import LEADER, Action, Verb, meant
from cardkit.rso.engine.continuous import applying
from cardkit.rso.engine.pieces import (
    BLANK_CARD,
    HIDDEN,
    DeckPiece,
    EventPiece,
    Piece,
    SpellPiece,
    SupportPiece,
)
from cardkit.rso.engine.prompts import CHOICES, PromptKind
from cardkit.rso.engine.refusals import Refusal
from cardkit.rso.engine.scripts import FORCE, SPECIALS, AimedStep
from cardkit.rso.engine.state import State

PROMPTS = {
    Verb.MULLIGAN: PromptKind.MULLIGAN,
    Verb.USE: PromptKind.WINDOW,
    Verb.SPECIAL: PromptKind.WINDOW,
    Verb.ATTACK: PromptKind.ATTACK,
    Verb.INTERCEPT: PromptKind.INTERCEPT,
    Verb.DODGE: PromptKind.DODGE,
    **dict.fromkeys(phases.PREPARATION_ORDER, PromptKind.PREPARATION),
}
"""The prompt that each kind of action answers. The other kinds answer an effect's choice."""

_NOT_AN_OPTION = Refusal("not-an-option")


def broken_rule(state: State, action: Action) -> Refusal:
    """Why an action is not among the options."""
    question = state.question
    if question is None:
        return Refusal("game-over")
    verb, seat = action.verb, question.seat
    if question.kind in CHOICES:
        is_choice = verb not in PROMPTS and verb is not Verb.PASS
        return choice_refusal(state, action) if is_choice else Refusal("must-choose")
    if verb is Verb.PASS:
        return _must_battle(state, seat)
    if not answers(state, verb):
        return timing_refusal(state, verb)
    if verb in (Verb.MULLIGAN, Verb.DODGE):
        return Refusal("mulligan") if verb is Verb.MULLIGAN else refusals.COST
    is_preparing = question.kind is PromptKind.PREPARATION
    if is_preparing and (late := phases.preparation_refusal(state, verb)):
        return late
    return _special(state, action, seat) if verb is Verb.SPECIAL else _card(state, action, seat)


def refused_actions(state: State) -> dict[Action, Refusal]:
    """The actions that the asked player's cards are for, and that are no options."""
    question = state.question
    if question is None:
        return {}
    seat = question.seat
    battle = Verb.ATTACK if seat == state.attacker else Verb.INTERCEPT
    actions = [piece.facts.from_hand for piece in state.hand[seat] if piece.card != BLANK_CARD]
    actions += [
        s.action(battle if s in state.active else Verb.ACTIVATE) for s in state.spells[seat]
    ]
    actions += _specials(state, seat)
    actions += [
        state.naming(Verb.CHOOSE, piece, seat)
        for _, piece, refusal in _passed_over(state)
        if refusal.cause and piece.zone not in HIDDEN
    ]
    return {a: broken_rule(state, a) for a in actions if a not in question.options}


def answers(state: State, verb: Verb) -> bool:
    """Whether this kind of action is what the open question is about."""
    question = state.question
    if question is None or question.kind is None:
        return False
    if verb is Verb.PLAY and question.kind is PromptKind.WINDOW:
        return phases.places_in_window(state, question.seat)
    return PROMPTS.get(verb) is question.kind


def timing_refusal(state: State, verb: Verb, seat: int | None = None) -> Refusal:
    """No question is about this kind of action. A dodge names what stopped it in this turn."""
    for event in reversed(state.events) if verb is Verb.DODGE else ():
        match event:
            case events.TurnStarted():
                break
            case events.RuleApplied(rule=rule) if battles.stops_dodge(rule):
                if seat in (None, event.seat):
                    return Refusal("timing", event.cause)
    return refusals.TIMING


def choice_refusal(state: State, action: Action) -> Refusal:
    """A choice is not on offer. If a card keeps a face-up card from being chosen, it is named."""
    for seat, piece, refusal in _passed_over(state):
        naming = state.naming(Verb.CHOOSE, piece, seat)
        if refusal.cause and piece.zone not in HIDDEN and meant(action, [naming]):
            return Refusal("not-an-option", refusal.cause)
    return _NOT_AN_OPTION


def _passed_over(state: State) -> list[tuple[int, Piece, Refusal]]:
    """The cards that the open choice leaves out, each with the chooser and the reason."""
    question = state.question
    if question is None or question.kind not in (PromptKind.CARDS, PromptKind.HOST):
        return []
    frame = state.frames[-1]
    step = frame.todo[0]
    found: list[tuple[Piece, Refusal]] = []
    if isinstance(step, AimedStep):
        aims = frame.aims and not step.effect.untargeted
        targets.candidates(state, frame, step.subject, aims, found)
    elif isinstance(step, moves.Moving) and isinstance(support := frame.moving[0], SupportPiece):
        for host in filter(None, hosts.places(state, support)):
            if refusal := hosts.host_refusal(state, support, frame.you, host):
                found.append((host, refusal))
        if onto := step.step.other:
            targets.candidates(state, frame, onto, frame.aims and not step.move.untargeted, found)
    return [(question.seat, piece, refusal) for piece, refusal in found]


def _must_battle(state: State, seat: int) -> Refusal:
    able = (spell for spell in state.spells[seat] if not plays.battle_refusal(state, spell))
    rules = (rule for spell in able for rule in applying(state, FORCE, spell))
    return Refusal("must-battle", next((rule.frame.source.card for rule in rules), None))


def _card(state: State, action: Action, seat: int) -> Refusal:
    """Of several copies that an action may mean, one that is in the right state has the say."""
    verb = action.verb
    pieces = state.hand[seat] if verb in (Verb.USE, Verb.PLAY, Verb.PLACE) else state.spells[seat]
    named = (piece for piece in pieces if meant(action, [piece.action(verb)]))
    found = [refusal for piece in named if (refusal := _piece(state, verb, piece))]
    wrong_state = (refusals.ALREADY_ACTIVE, refusals.NOT_ACTIVE)
    return min(found, key=wrong_state.__contains__, default=Refusal("not-there"))


def _piece(state: State, verb: Verb, piece: DeckPiece) -> Refusal | None:
    """`None` if the verb is not for this kind of card."""
    match verb, piece:
        case Verb.USE, EventPiece() as event:
            return uses.event_refusal(state, event, event.side) or _NOT_AN_OPTION
        case Verb.PLAY, SupportPiece() as support:
            return plays.support_refusal(state, support) or _NOT_AN_OPTION
        case Verb.PLACE, SpellPiece() as spell:
            return plays.place_refusal(state, spell) or _NOT_AN_OPTION
        case Verb.ACTIVATE, SpellPiece() as spell:
            return plays.activation_refusal(state, spell) or _NOT_AN_OPTION
        case Verb.ATTACK | Verb.INTERCEPT, SpellPiece() as spell:
            return plays.battle_refusal(state, spell) or _must_battle(state, spell.side)
    return None


def _specials(state: State, seat: int) -> dict[Action, uses.Special]:
    """A player's specials, of every phase."""
    specials = [s for index in state.indexes.values() for s in index.get(SPECIALS[seat], ())]
    return {uses.special_action(state, special): special for special in specials}


def _special(state: State, action: Action, seat: int) -> Refusal:
    named = _specials(state, seat)
    found = meant(action, named)
    if found is None:
        held = {LEADER, *(piece.card.id for piece in state.in_play() if piece.side == seat)}
        return Refusal("no-such-special" if action.card in held else "not-there")
    if state.phase not in named[found].clause.timing.phases:
        return refusals.TIMING
    return uses.special_refusal(state, named[found]) or _NOT_AN_OPTION
