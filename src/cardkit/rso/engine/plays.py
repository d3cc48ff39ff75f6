"""Placing, activating and battling with spells, and playing supports: why not, and doing it."""

from cardkit.rso.abilities.effects import Act, Move, Place
from cardkit.rso.abilities.terms import Occasion, Ref
from cardkit.rso.engine import costs, events, hosts, mutations, refusals, values
from cardkit.rso.engine.compiling import script_of, step_of
from cardkit.rso.engine.continuous import forbidden_by
from cardkit.rso.engine.costs import Bill, Payment
from cardkit.rso.engine.frames import Frame
from cardkit.rso.engine.pieces import DeckPiece, SpellPiece, SupportPiece
from cardkit.rso.engine.refusals import Refusal
from cardkit.rso.engine.scripts import TAX
from cardkit.rso.engine.state import State
from cardkit.rso.engine.triggers import happen
from cardkit.rso.engine.uses import FINISH

_PLAY_THIS = (step_of(Move(Ref.THIS, Place.PLAY)), FINISH)


def _has_extras(state: State, act: Act, piece: DeckPiece) -> bool:
    """Whether a tax or the card itself may add to the SP that an act costs."""
    return TAX[act] in state.in_force or act in piece.facts.extra_costs


def _bill(state: State, act: Act, frame: Frame, sp: int) -> Bill:
    piece = frame.source
    own = script_of(piece.card).extras[act] if act in piece.facts.extra_costs else None
    return costs.bill_for(state, act, piece, frame, sp, own)


def _act_refusal(state: State, act: Act, piece: DeckPiece, sp: int) -> Refusal | None:
    """Why an act is forbidden, or its extra costs cannot be paid."""
    if cause := forbidden_by(state, act, piece):
        return Refusal("forbidden", cause)
    if not _has_extras(state, act, piece):
        return None
    frame = Frame(piece, piece.side)
    return costs.cost_refusal(state, _bill(state, act, frame, sp), frame)


def _paid_refusal(state: State, act: Act, piece: DeckPiece) -> Refusal | None:
    """The same, for an act that takes the card's printed SP and its levels."""
    if piece.card.cost > state.sp[piece.side]:
        return refusals.COST
    if not values.playable(state, piece, piece.side):
        return refusals.REQUIREMENT
    return _act_refusal(state, act, piece, piece.card.cost)


def battle_refusal(state: State, spell: SpellPiece) -> Refusal | None:
    """Why a spell cannot attack or intercept."""
    if spell not in state.active:
        return refusals.NOT_ACTIVE
    return _act_refusal(state, Act.BATTLE, spell, 0)


def send_to_battle(state: State, spell: SpellPiece) -> None:
    """Attack or intercept."""
    declared = events.Attacked if spell.side == state.attacker else events.Intercepted
    state.events.append(declared(spell.side, spell.card, spell.copy))
    frame = Frame(spell, spell.side)
    costs.pay(state, _bill(state, Act.BATTLE, frame, 0), frame)
    state.battling[spell.side] = spell
    happen(state, Occasion.BATTLED, spell, frame)


def place_refusal(state: State, spell: SpellPiece) -> Refusal | None:
    """Why a spell cannot go from the hand into reserve."""
    if not (state.options.place_any_spell or values.playable(state, spell, spell.side)):
        return refusals.REQUIREMENT
    cause = forbidden_by(state, Act.PLACE, spell)
    return Refusal("forbidden", cause) if cause else None


def activation_refusal(state: State, spell: SpellPiece) -> Refusal | None:
    """Why a spell cannot be activated."""
    if spell in state.active:
        return refusals.ALREADY_ACTIVE
    return _paid_refusal(state, Act.ACTIVATE, spell)


def activate(state: State, spell: SpellPiece) -> None:
    """Pay for a spell, and make it active."""
    frame = Frame(spell, spell.side)
    costs.pay(state, _bill(state, Act.ACTIVATE, frame, spell.card.cost), frame)
    mutations.activate(state, spell, frame)


def _hosts_refusal(state: State, support: SupportPiece, payment: Payment) -> Refusal | None:
    """Why nothing that is left after a payment can take a support."""
    found = refusals.NO_HOST
    for host in hosts.places(state, support):
        if host not in payment:
            refusal = hosts.host_refusal(state, support, support.side, host)
            if refusal is None:
                return None
            found = found if found.cause else refusal
    return found


def support_refusal(state: State, support: SupportPiece) -> Refusal | None:
    """Why a support cannot be played from the hand."""
    if state.phase not in support.facts.placed_in:
        return refusals.TIMING
    if refusal := _paid_refusal(state, Act.PLACE, support):
        return refusal
    if not _has_extras(state, Act.PLACE, support):
        return _hosts_refusal(state, support, ())
    frame = Frame(support, support.side)
    for payment in costs.payments(state, _bill(state, Act.PLACE, frame, support.card.cost), frame):
        if not (refusal := _hosts_refusal(state, support, payment)):
            break
    return refusal


def play_support(state: State, support: SupportPiece) -> None:
    """Pay for a support, and go on to choose its host."""
    state.events.append(events.SupportPlayed(support.side, support.card))
    bill = _bill(state, Act.PLACE, Frame(support, support.side), support.card.cost)
    shown = mutations.take_from_hand(state, support)
    state.frames.append(frame := Frame(shown, shown.side, todo=_PLAY_THIS))
    costs.pay(state, bill, frame, lambda payment: not _hosts_refusal(state, shown, payment))
