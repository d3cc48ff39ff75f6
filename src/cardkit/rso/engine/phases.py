"""The course of a turn. A step does its part and names the next, or asks a question."""

from typing import Any

from cardkit.core.frozen import FrozenMap
from cardkit.rso.abilities.effects import Moment, Permission, Place, Quota, TurnChange
from cardkit.rso.abilities.terms import Occasion, Source, Span
from cardkit.rso.engine import continuous as now, mutations, plays
from cardkit.rso.engine.actions import PASS, Action, Verb
from cardkit.rso.engine.compiling import expire
from cardkit.rso.engine.costs import discarding
from cardkit.rso.engine.state import (
    SEATS,
    Frame,
    Happening,
    Piece,
    Question,
    State,
    Step,
    Topic,
)
from cardkit.rso.engine.strikes import Strike
from cardkit.rso.kinds import Kind, Phase

HAND_LIMIT = 7
PREPARATION_ORDER = (Verb.PLACE, Verb.ACTIVATE, Verb.PLAY)

# Before Python 3.12, naming an enum's member costs as much as a call.
_USE, _PLACE, _ACTIVATE, _PLAY = Verb.USE, *PREPARATION_ORDER
_SPELL, _SUPPORT, _EVENT = Kind.SPELL, Kind.SUPPORT, Kind.EVENT
_PHASE_START, _PHASE_END = Occasion.PHASE_START, Occasion.PHASE_END
_WINDOW, _PREPARING, _IN_WINDOW = Topic.WINDOW, Topic.PREPARATION, Permission.PLACE_IN_WINDOW
_BATTLE, _PREPARATION, _PHASE = Phase.BATTLE, Phase.PREPARATION, Span.PHASE
_ATTACKING, _INTERCEPTING = (Verb.ATTACK, Topic.ATTACK), (Verb.INTERCEPT, Topic.INTERCEPT)
_DODGE = Action(Verb.DODGE)
_PASSING = FrozenMap[Action, Any]({PASS: None})  # merging this hashes nothing
_STARTS = {Phase.BATTLE: Moment.BATTLE_START, Phase.PREPARATION: Moment.PREPARATION_START}
_ENDS = {
    Phase.REPLENISHING: (Moment.PHASE_END,),
    Phase.BATTLE: (Moment.PHASE_END, Moment.BATTLE_END),
    Phase.PREPARATION: (Moment.PHASE_END, Moment.PREPARATION_END),
}


def start_turn(state: State) -> None:
    """A question with one answer, so that a record can stop between two turns."""
    state.question = Question(state.attacker, Topic.TURN, _PASSING, _open_turn)


def _open_turn(state: State, *_: object) -> None:
    state.say("Turn {}: {} attacks.", state.turn, SEATS[state.attacker])
    _open(state, Phase.REPLENISHING, _replenish)


def _open(state: State, phase: Phase, step: Step) -> None:
    state.phase, state.step = phase, step
    state.mover, state.count, state.progress = state.attacker, 0, 0
    if state.delayed or _PHASE_START in state.rules:
        _reach(state, _PHASE_START, _STARTS.get(phase))


def _reach(state: State, event: Occasion | None, *moments: Moment | None) -> None:
    """Let triggers and delayed effects follow a point of the turn."""
    if event in state.rules:
        mutations.happen(state, Happening(event, None, state.attacker))
    if state.delayed:
        state.waiting += [frame for moment, frame in state.delayed if moment in moments]
        state.delayed = [entry for entry in state.delayed if entry[0] not in moments]


def _replenish(state: State) -> None:
    seat = state.attacker
    if state.turn > 1:
        top = state.deck[seat][-1]
        mutations.send(state, top, Place.HAND, Frame(state.leader[seat], seat))
    in_reserve = len(state.spells[seat]) - len(state.active.intersection(state.spells[seat]))
    mutations.change_sp(state, seat, 1 + in_reserve)
    state.step = window


def window(state: State) -> None:
    """The players take turns to use an event or a special, until both pass."""
    seat = state.mover
    hand, phase = state.hand[seat], state.phase
    options: dict[Action, Any] = {}
    secret = bool(hand) and state.sp[seat] >= state.cheapest
    for piece in hand if secret else ():
        if (
            piece.kind is _EVENT
            and phase in piece.card.phases
            and not plays.event_refusal(state, piece, seat)
        ):
            options[piece.action(_USE)] = piece
    for special in state.rules.get(now.SPECIALS[seat], ()):
        if phase in special.phases and not plays.special_refusal(state, special):
            options[plays.special_action(state, special)] = special
    if _IN_WINDOW in state.rules and now.allowed(state, _IN_WINDOW, state.leader[seat]):
        secret = bool(hand)
        _add_supports(state, seat, options)
    options |= _PASSING
    state.question = Question(seat, _WINDOW, options, _answer_window, secret)


def _add_supports(state: State, seat: int, options: dict[Action, Any]) -> None:
    for piece in state.hand[seat] if state.sp[seat] >= state.cheapest else ():
        if piece.kind is _SUPPORT and not plays.support_refusal(state, piece):
            options[piece.action(_PLAY)] = piece


def _answer_window(state: State, chosen: Action, meaning: Any) -> None:
    seat = state.mover
    state.mover = 1 - seat
    if meaning is None:
        state.count += 1
        if state.count == 2:
            state.mover, state.count, state.progress = 1 - state.attacker, 0, 0
            state.step = _strike if state.phase is _BATTLE else _end_phase
        return
    state.count = 0
    if chosen.verb is _USE:
        plays.use_event(state, meaning, seat)
    elif chosen.verb is _PLAY:
        plays.play_support(state, meaning)
    else:
        plays.use_special(state, meaning)


def _end_phase(state: State) -> None:
    assert state.phase is not None
    if state.delayed or _PHASE_END in state.rules:
        _reach(state, _PHASE_END, *_ENDS[state.phase])
    state.step = _next_phase


def _close(state: State, *spans: Span) -> None:
    if state.expiring:
        expire(state, *spans)
    if state.uses:
        state.uses = {key: used for key, used in state.uses.items() if key[0] not in spans}
    state.battling = [None, None]
    state.stage += 1


def _next_phase(state: State) -> None:
    if state.delayed and any(moment is Moment.PHASE_END for moment, _ in state.delayed):
        _reach(state, None, Moment.PHASE_END)  # set up by the phase's end itself
        return
    _close(state, _PHASE)
    if state.phase is _PREPARATION:
        state.step = _end_turn
    elif state.battles > 0:
        start_battle(state)
    else:
        start_preparation(state)


def start_battle(state: State) -> None:
    """Open a Battle Phase."""
    state.battles -= 1
    _open(state, _BATTLE, _declare)


def _declare(state: State) -> None:
    seat = state.mover
    verb, topic = _ATTACKING if seat == state.attacker else _INTERCEPTING
    able = [
        s for s in state.spells[seat] if s in state.active and not plays.battle_refusal(state, s)
    ]
    forced = now.FORCE in state.rules and [s for s in able if now.applying(state, now.FORCE, s)]
    options: dict[Action, Any] = {spell.action(verb): spell for spell in forced or able}
    if not forced:
        options |= _PASSING
    state.question = Question(seat, topic, options, _answer_declare)


def _answer_declare(state: State, chosen: Action, spell: Piece | None) -> None:
    attacking = state.mover == state.attacker
    state.mover = 1 - state.mover
    if spell:
        plays.send_to_battle(state, spell, chosen.verb)
    if not attacking:
        state.step = window
    elif not spell:
        state.step = _end_phase


def strike_at(state: State, seat: int, dodged: bool = False) -> Strike:
    """The opposing battling spell against a player's leader."""
    other = 1 - seat
    altered = now.alteration(state, seat, Source.SPELL, state.battling[other], other)
    return Strike(now.fighter(state, other), now.fighter(state, seat), altered, dodged)


def _strike(state: State) -> None:
    """The mover is struck: the interceptor first. `progress` notes, by seat, who was hit."""
    if state.battling[1 - state.mover] is None:
        _land(state, PASS, None)
        return
    strike = strike_at(state, state.mover)
    if strike.bv_offer is None:
        _land(state, PASS, strike)
        return
    options = {_DODGE: strike} if strike.bv_offer <= state.sp[state.mover] else {}
    state.question = Question(state.mover, Topic.DODGE, options | {PASS: strike}, _land)


def _land(state: State, chosen: Action, strike: Strike | None) -> None:
    seat = state.mover
    spell = state.battling[1 - seat]
    if strike and spell:
        if chosen.verb is Verb.DODGE:
            state.sp[seat] -= strike.bv_offer or 0
            strike = Strike(strike.striker, strike.target, strike.alteration, dodged=True)
        state.say("{}'s {} strikes. {}", SEATS[spell.side], spell, strike)
        hit = strike.hit
        state.progress |= hit << seat
        mutations.happen(
            state, Happening(Occasion.HIT if hit else Occasion.MISSED, spell, spell.side)
        )
        mutations.wound(state, seat, strike.damage, Source.SPELL, spell, spell.side)
        if strike.prevented:
            cause = Frame(spell, spell.side, Source.SPELL)
            mutations.caused(state, Occasion.SPARED, state.leader[seat], cause)
    state.mover = 1 - seat
    if seat == state.attacker:
        state.step = _after_strikes


def _after_strikes(state: State) -> None:
    for seat, spell in enumerate(state.battling):
        if spell and state.progress >> seat & 1:
            mutations.reserve(state, spell)
    state.step = _end_phase


def start_preparation(state: State) -> None:
    """Open the Preparation Phase."""
    _open(state, _PREPARATION, _prepare)


def preparation_refusal(state: State, verb: Verb) -> str | None:
    """Why it is too late in the phase for a kind of action."""
    if not state.options.free_preparation and PREPARATION_ORDER.index(verb) < state.progress:
        return "preparation-order"
    if (
        verb is _PLACE
        and state.count
        and state.count > now.bonus(state, Quota.SPELLS_PLACED, state.attacker)
    ):
        return "one-spell"
    return None


def _prepare(state: State) -> None:
    seat = state.attacker
    options: dict[Action, Any] = {}
    if may_place := not preparation_refusal(state, _PLACE):
        for piece in state.hand[seat]:
            if piece.kind is _SPELL and not plays.place_refusal(state, piece):
                options[piece.action(_PLACE)] = piece
    if not preparation_refusal(state, _ACTIVATE):
        for spell in state.spells[seat]:
            if spell not in state.active and not plays.activation_refusal(state, spell):
                options[spell.action(_ACTIVATE)] = spell
    _add_supports(state, seat, options)
    options |= _PASSING
    secret = bool(state.hand[seat]) and (may_place or state.sp[seat] >= state.cheapest)
    state.question = Question(seat, _PREPARING, options, _answer_prepare, secret)


def _answer_prepare(state: State, chosen: Action, piece: Piece | None) -> None:
    if piece is None:
        state.step = _end_phase
        return
    state.progress = PREPARATION_ORDER.index(chosen.verb)
    if chosen.verb is _PLACE:
        state.count += 1
        mutations.put_in_play(state, piece, piece.side, Frame(piece, piece.side))
    elif chosen.verb is _ACTIVATE:
        plays.activate(state, piece)
    else:
        plays.play_support(state, piece)


def steer(state: State, course: TurnChange) -> None:
    """Change what comes next, once the effect at hand is done."""
    if course is TurnChange.EXTRA_BATTLE:
        state.battles = 2 if state.battles == 1 else state.battles
    elif course is TurnChange.SKIP_BATTLE:
        state.battles = 0
    elif state.step not in (_next_phase, _end_turn, _hand_limit, _pass_turn):
        state.step = _end_turn if course is TurnChange.END_TURN else _end_phase


def _end_turn(state: State) -> None:
    _close(state, _PHASE)
    if state.delayed:
        _reach(state, None, Moment.TURN_END)
    state.step = _hand_limit


def _hand_limit(state: State) -> None:
    seat = state.attacker
    excess = len(state.hand[seat]) - HAND_LIMIT - now.bonus(state, Quota.HAND, seat)
    if excess > 0:
        state.frames.append(Frame(state.leader[seat], seat).then((discarding(excess),)))
    state.step = _pass_turn


def _pass_turn(state: State) -> None:
    _close(state, _PHASE, Span.TURN)
    for known in filter(None, state.known):
        known.difference_update(state.became)
    state.delayed, state.history, state.became, state.assumed = [], [], {}, state.assumed[-50:]
    state.phase, state.battles = None, 1
    state.turn += 1
    state.attacker = 1 - state.attacker
    state.step = start_turn
