"""The steps of a turn. A step does its part and names the next one, or asks a question."""

import attrs

from cardkit.rso.abilities.effects import Moment, Permission, Place, Quota, TurnChange
from cardkit.rso.abilities.terms import Occasion, Span
from cardkit.rso.engine import (
    battles,
    events,
    mutations,
    plays,
    points,
    refusals,
    uses,
    values,
)
from cardkit.rso.engine.actions import PASS, Action, Verb
from cardkit.rso.engine.compiling import discarding
from cardkit.rso.engine.continuous import allowed, applying
from cardkit.rso.engine.frames import Frame
from cardkit.rso.engine.lifetimes import expire
from cardkit.rso.engine.pieces import DeckPiece, EventPiece, SpellPiece, SupportPiece
from cardkit.rso.engine.prompts import PromptKind
from cardkit.rso.engine.refusals import Refusal
from cardkit.rso.engine.scripts import FORCE, SPECIALS, TRIGGERS
from cardkit.rso.engine.state import Question, State, TurnStep, Waiting
from cardkit.rso.engine.strikes import BaseStrike
from cardkit.rso.engine.triggers import happen
from cardkit.rso.engine.uses import Special
from cardkit.rso.kinds import Phase

HAND_LIMIT = 7
PREPARATION_ORDER = (Verb.PLACE, Verb.ACTIVATE, Verb.PLAY)

_DODGE = Action(Verb.DODGE)
_STARTS = {
    Phase.REPLENISHING: (),
    Phase.BATTLE: (Moment.BATTLE_START,),
    Phase.PREPARATION: (Moment.PREPARATION_START,),
}
_ENDS = {
    Phase.REPLENISHING: (Moment.PHASE_END,),
    Phase.BATTLE: (Moment.PHASE_END, Moment.BATTLE_END),
    Phase.PREPARATION: (Moment.PHASE_END, Moment.PREPARATION_END),
}
_MOVES_KEPT = 50


def start_turn(state: State) -> None:
    """A question with one answer, so that a line of shorthand can stop between two turns."""
    state.question = Question(state.attacker, None, {PASS: None}, _open_turn)


def _open_turn(state: State, *_: object) -> None:
    state.events.append(events.TurnStarted(state.attacker, state.turn))
    _open(state, Phase.REPLENISHING, _replenish)


def _open(state: State, phase: Phase, step: TurnStep) -> None:
    state.enter(phase)
    state.step = step
    _pass_point(state, Occasion.PHASE_START, _STARTS[phase])


def _pass_point(state: State, occasion: Occasion, moments: tuple[Moment, ...]) -> None:
    """Let triggers and delayed effects follow the start or the end of a phase."""
    if TRIGGERS[occasion] in state.in_force:
        happen(state, occasion, None, Frame(state.leader[state.attacker], state.attacker))
    if state.delayed:
        _release(state, moments)


def _release(state: State, moments: tuple[Moment, ...]) -> None:
    """Queue the effects that wait for these moments."""
    state.waiting += [Waiting(frame, True) for moment, frame in state.delayed if moment in moments]
    state.delayed = [(moment, frame) for moment, frame in state.delayed if moment not in moments]


def _replenish(state: State) -> None:
    seat = state.attacker
    if state.turn > 1:
        mutations.send(state, state.deck[seat][-1], Place.HAND, Frame(state.leader[seat], seat))
    in_reserve = len(state.spells[seat]) - len(state.active.intersection(state.spells[seat]))
    points.change_sp(state, seat, 1 + in_reserve)
    open_window(state)


def open_window(state: State) -> None:
    """The players take turns to use an event or a special, until both pass."""
    state.priority, state.passes, state.step = state.attacker, 0, _window


def _window(state: State) -> None:
    seat = state.priority
    hand = state.hand[seat]
    options: dict[Action, DeckPiece | Special | None] = {}
    for piece in hand:
        if isinstance(piece, EventPiece) and not uses.event_refusal(state, piece, seat):
            options[piece.facts.from_hand] = piece
    for special in state.in_force.get(SPECIALS[seat], ()):
        if not uses.special_refusal(state, special):
            options[uses.special_action(state, special)] = special
    takes_supports = places_in_window(state, seat)
    if takes_supports:
        options |= _supports(state, seat)
    options[PASS] = None
    secret = bool(hand) and (takes_supports or state.sp[seat] >= state.least_cost)
    state.question = Question(seat, PromptKind.WINDOW, options, _answer_window, secret)


def places_in_window(state: State, seat: int) -> bool:
    """Whether a card lets a player play supports whenever they could use an event."""
    return allowed(state, Permission.PLACE_IN_WINDOW, state.leader[seat])


def _supports(state: State, seat: int) -> dict[Action, DeckPiece]:
    options: dict[Action, DeckPiece] = {}
    for piece in state.hand[seat]:
        if isinstance(piece, SupportPiece) and not plays.support_refusal(state, piece):
            options[piece.facts.from_hand] = piece
    return options


def _answer_window(state: State, _: Action, meaning: DeckPiece | Special | None) -> None:
    seat = state.priority
    state.priority = 1 - seat
    if meaning is None:
        state.passes += 1
        if state.passes == 2:
            pass_from_now(state)
        return
    state.passes = 0
    if isinstance(meaning, EventPiece):
        uses.use_event(state, meaning, seat)
    elif isinstance(meaning, SupportPiece):
        plays.play_support(state, meaning)
    elif not isinstance(meaning, DeckPiece):
        uses.use_special(state, meaning)


def pass_from_now(state: State) -> None:
    """Close an open window or the Preparation Phase, once the pending effects are done."""
    if state.step in (_window, _prepare):
        state.step = _attack_strikes if state.phase is Phase.BATTLE else _end_phase


def _end_phase(state: State) -> None:
    assert state.phase is not None
    _pass_point(state, Occasion.PHASE_END, _ENDS[state.phase])
    state.step = _next_phase


def _close_phase(state: State) -> None:
    if state.lasting:
        expire(state, Span.PHASE)
    if state.uses:
        state.uses = {key: used for key, used in state.uses.items() if key[0] is Span.TURN}
    state.battling = [None, None]
    state.phase_number += 1


def _next_phase(state: State) -> None:
    if state.delayed and any(moment is Moment.PHASE_END for moment, _ in state.delayed):
        _release(state, (Moment.PHASE_END,))  # the end of the phase has set these up itself
        return
    _close_phase(state)
    if state.is_last_phase or state.phase is Phase.PREPARATION:
        if state.delayed:
            _release(state, (Moment.TURN_END,))
        state.step = _hand_limit
    elif state.battles_left > 0:
        start_battle(state)
    else:
        start_preparation(state)


def start_battle(state: State) -> None:
    """Open a Battle Phase."""
    state.battles_left -= 1
    state.was_hit = ()
    _open(state, Phase.BATTLE, _attack)


def battlers(state: State, seat: int, verb: Verb) -> dict[Action, SpellPiece | None]:
    """The spells that a player may send to battle, and passing unless one of them must."""
    able: dict[Action, SpellPiece | None] = {}
    forced: dict[Action, SpellPiece | None] = {}
    for spell in state.spells[seat]:
        if not plays.battle_refusal(state, spell):
            (forced if applying(state, FORCE, spell) else able)[spell.action(verb)] = spell
    able[PASS] = None
    return forced or able


def _attack(state: State) -> None:
    options = battlers(state, state.attacker, Verb.ATTACK)
    state.question = Question(state.attacker, PromptKind.ATTACK, options, _answer_attack)


def _answer_attack(state: State, _: Action, spell: SpellPiece | None) -> None:
    state.step = _intercept if spell else _end_phase
    if spell:
        plays.send_to_battle(state, spell)


def _intercept(state: State) -> None:
    seat, attacking = 1 - state.attacker, state.battling[state.attacker]
    options, card = battlers(state, seat, Verb.INTERCEPT), attacking.card if attacking else None
    state.question = Question(seat, PromptKind.INTERCEPT, options, _answer_intercept, card=card)


def _answer_intercept(state: State, _: Action, spell: SpellPiece | None) -> None:
    open_window(state)
    if spell:
        plays.send_to_battle(state, spell)


def _attack_strikes(state: State) -> None:
    _strike(state, state.attacker)


def _intercept_strikes(state: State) -> None:
    _strike(state, 1 - state.attacker)


def _strike(state: State, seat: int) -> None:
    """A player's battling spell strikes, if it is still there. On a tie, the other may dodge."""
    spell = state.battling[seat]
    if spell is None:
        _after_strike(state, seat)
        return
    noted: list[values.Influence] = []
    strike = battles.strike_with(state, spell, noted)
    if noted:
        battles.explain(state, spell, strike, noted)
    price = strike.bv_offer
    if price is None:
        battles.land(state, spell, strike)
        _after_strike(state, seat)
        return
    answers = (_DODGE, PASS) if price <= state.sp[1 - seat] else (PASS,)
    options = dict.fromkeys(answers, (spell, strike))
    state.question = Question(1 - seat, PromptKind.DODGE, options, _answer_dodge, card=spell.card)


def _answer_dodge(state: State, chosen: Action, meaning: tuple[SpellPiece, BaseStrike]) -> None:
    spell, strike = meaning
    if chosen.verb is Verb.DODGE:
        state.sp[1 - spell.side] -= strike.bv_offer or 0
        strike = attrs.evolve(strike, dodged=True)
    battles.land(state, spell, strike)
    _after_strike(state, spell.side)


def _after_strike(state: State, seat: int) -> None:
    state.step = _intercept_strikes if seat == state.attacker else _return_spells


def _return_spells(state: State) -> None:
    for seat, spell in enumerate(state.battling):
        if spell and seat in state.was_hit:
            mutations.reserve(state, spell)
    state.step = _end_phase


def start_preparation(state: State) -> None:
    """Open the Preparation Phase."""
    state.spells_placed, state.last_prepared = 0, Verb.PLACE
    _open(state, Phase.PREPARATION, _prepare)


def preparation_refusal(state: State, verb: Verb) -> Refusal | None:
    """Why it is too late in the phase for a kind of action."""
    is_late = PREPARATION_ORDER.index(verb) < PREPARATION_ORDER.index(state.last_prepared)
    if is_late and not state.options.free_preparation:
        return refusals.PREPARATION_ORDER
    if state.spells_placed and verb is Verb.PLACE:
        more = values.quota_bonus(state, Quota.SPELLS_PLACED, state.attacker)
        return refusals.ONE_SPELL if state.spells_placed > more else None
    return None


def _prepare(state: State) -> None:
    seat = state.attacker
    hand = state.hand[seat]
    options: dict[Action, DeckPiece | None] = {}
    if may_place := not preparation_refusal(state, Verb.PLACE):
        for piece in hand:
            if isinstance(piece, SpellPiece) and not plays.place_refusal(state, piece):
                options[piece.facts.from_hand] = piece
    if not preparation_refusal(state, Verb.ACTIVATE):
        for spell in state.spells[seat]:
            if not plays.activation_refusal(state, spell):
                options[spell.action(Verb.ACTIVATE)] = spell
    options |= _supports(state, seat)
    options[PASS] = None
    secret = bool(hand) and (may_place or state.sp[seat] >= state.least_cost)
    state.question = Question(seat, PromptKind.PREPARATION, options, _answer_prepare, secret)


def _answer_prepare(state: State, chosen: Action, piece: DeckPiece | None) -> None:
    if piece is None:
        state.step = _end_phase
        return
    state.last_prepared = chosen.verb
    if isinstance(piece, SupportPiece):
        plays.play_support(state, piece)
    elif isinstance(piece, SpellPiece) and chosen.verb is Verb.ACTIVATE:
        plays.activate(state, piece)
    elif isinstance(piece, SpellPiece):
        state.spells_placed += 1
        mutations.place_spell(state, piece, piece.side, Frame(piece, piece.side))


def change_turn(state: State, change: TurnChange) -> None:
    """Change what comes next, once the present effect is done."""
    if change is TurnChange.EXTRA_BATTLE:
        state.battles_left = 2 if state.battles_left == 1 else state.battles_left
    elif change is TurnChange.SKIP_BATTLE:
        state.battles_left = 0
    else:
        state.is_last_phase |= change is TurnChange.END_TURN
        if state.step not in (_next_phase, _hand_limit, _pass_turn):
            state.step = _end_phase


def _hand_limit(state: State) -> None:
    seat = state.attacker
    excess = len(state.hand[seat]) - HAND_LIMIT - values.quota_bonus(state, Quota.HAND, seat)
    if excess > 0:
        step = discarding(excess, PromptKind.HAND_LIMIT)
        state.frames.append(Frame(state.leader[seat], seat, todo=(step,)))
    state.step = _pass_turn


def _pass_turn(state: State) -> None:
    for span in Span if state.lasting else ():
        expire(state, span)
    for moment, frame in state.delayed:
        state.events.append(events.DelayLapsed(frame.you, frame.source.card, moment))
    for known in filter(None, state.known):
        known.difference_update(state.became)
    state.delayed, state.history, state.became, state.uses = [], [], {}, {}
    del state.unasked_moves[:-_MOVES_KEPT]
    state.enter(None)
    state.battles_left, state.is_last_phase = 1, False
    state.turn += 1
    state.attacker = 1 - state.attacker
    state.step = start_turn
