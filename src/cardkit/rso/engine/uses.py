"""Using an event or a special: why a player may not, and doing it."""

from collections.abc import Iterator

import attrs

from cardkit.rso.abilities.effects import Act, Place
from cardkit.rso.abilities.terms import Occasion, Zone
from cardkit.rso.engine import costs, events, mutations, refusals, values
from cardkit.rso.engine.actions import Action, Verb, action
from cardkit.rso.engine.choosing import ask
from cardkit.rso.engine.compiling import MOST_X, script_of
from cardkit.rso.engine.continuous import forbidden_by, in_time, switched_off_by
from cardkit.rso.engine.costs import Bill
from cardkit.rso.engine.frames import Frame, Step
from cardkit.rso.engine.index import InForce
from cardkit.rso.engine.pieces import DeckPiece, EventPiece, Piece
from cardkit.rso.engine.prerequisites import needs_met
from cardkit.rso.engine.prompts import PromptKind
from cardkit.rso.engine.refusals import Refusal
from cardkit.rso.engine.scripts import SWITCH_OFF, TAX, UseClause
from cardkit.rso.engine.state import State
from cardkit.rso.engine.targets import Owed, announce_early, block_refusal
from cardkit.rso.engine.triggers import count_use, happen, has_uses_left

Special = InForce[UseClause]

_USE_TAX = TAX[Act.USE]


@attrs.frozen
class Begin(Step):
    """The first step of an event or a special: choose x, and pay."""

    clause: UseClause


@attrs.frozen
class Finish(Step):
    """The last step of a card from the hand: discard it, unless it has gone elsewhere."""


FINISH = Finish()


def _frame(piece: Piece, seat: int, clause: UseClause, free: bool = False) -> Frame:
    return Frame(piece, seat, clause.through, aims=True, used=True, free=free, price=clause.price)


def _bill(state: State, clause: UseClause, frame: Frame) -> Bill:
    if frame.free:
        return Bill()
    return costs.bill_for(state, Act.USE, frame.source, frame, clause.price, clause.extra)


def _payment_refusal(state: State, clause: UseClause, frame: Frame) -> Refusal | None:
    """Why, with the frame's value of x, no way to pay leaves the targets."""
    if not (clause.extra or _USE_TAX in state.in_force):
        return block_refusal(state, frame, clause.block, Owed(clause.price))
    bill = _bill(state, clause, frame)
    refusal = costs.cost_refusal(state, bill, frame)
    for payment in () if refusal else costs.payments(state, bill, frame):
        if not (refusal := block_refusal(state, frame, clause.block, Owed(bill.sp, payment))):
            break
    return refusal


def _each_x(state: State, clause: UseClause, frame: Frame) -> Iterator[tuple[int, Refusal | None]]:
    """Each value of x, with its refusal."""
    assert clause.x is not None
    least, most = (bound(state, frame, None) for bound in clause.x)
    for x in range(max(0, least), most + 1)[: MOST_X + 1]:
        frame.x = x
        yield x, (refusal := _payment_refusal(state, clause, frame))
        # A higher x costs no less.
        if refusal and costs.cost_refusal(state, _bill(state, clause, frame), frame):
            break


def _refusal(state: State, clause: UseClause, frame: Frame) -> Refusal | None:
    if not has_uses_left(state, clause, frame):
        return refusals.LIMIT
    if cause := forbidden_by(state, Act.USE, frame.source, frame):
        return Refusal("forbidden", cause)
    if clause.x is None:
        return _payment_refusal(state, clause, frame)
    first = None
    for _, refusal in _each_x(state, clause, frame):
        if refusal is None:
            return None
        first = first or refusal
    return first or refusals.CONDITION


def event_refusal(state: State, piece: EventPiece, seat: int, free: bool = False) -> Refusal | None:
    """Why a player cannot use an event now. A `free` use skips costs and requirements."""
    card = piece.card
    if state.phase not in card.phases:
        return refusals.TIMING
    if not free:
        if card.cost > state.sp[seat]:
            return refusals.COST
        if not values.playable(state, piece, seat):
            return refusals.REQUIREMENT
    clause = script_of(card).event
    if clause.timing.attacking not in (None, seat == state.attacker):
        return refusals.TIMING
    if card.needs and not needs_met(state, card.needs, seat, None):
        return refusals.NEEDS
    frame = _frame(piece, seat, clause, free)
    if clause.holds and not clause.holds(state, frame, None):
        return refusals.CONDITION
    return _refusal(state, clause, frame)


def special_refusal(state: State, special: Special) -> Refusal | None:
    """Why a player cannot use a special of the present phase."""
    clause, own = special.clause, special.frame
    if not in_time(state, special):
        return refusals.NOT_BATTLING if clause.timing.attacking is None else refusals.TIMING
    if clause.price > state.sp[own.you]:
        return refusals.COST
    if clause.holds and not clause.holds(state, own, None):
        return refusals.CONDITION
    if SWITCH_OFF in state.in_force and (cause := switched_off_by(state, special)):
        return Refusal("condition", cause)
    return _refusal(state, clause, _frame(own.source, own.you, clause))


def _start(state: State, clause: UseClause, frame: Frame, *last: Step) -> None:
    count_use(state, clause, frame)
    frame.todo = (Begin(clause), *clause.block.steps, *last)
    state.frames.append(frame)


def use_event(state: State, piece: EventPiece, seat: int, free: bool = False) -> None:
    """Use an event from the hand, or a `free` one from where it lies."""
    clause = script_of(piece.card).event
    state.events.append(events.EventUsed(seat, piece.card))
    piece = piece if free else mutations.take_from_hand(state, piece)
    _start(state, clause, _frame(piece, seat, clause, free), FINISH)


def special_action(state: State, special: Special) -> Action:
    """The action that uses a special. A card's first special needs no number."""
    nth, frame = special.clause.number, special.frame
    return state.naming(Verb.SPECIAL, frame.source, frame.you, nth if nth > 1 else None)


def use_special(state: State, special: Special) -> None:
    """Use a special."""
    source, seat, clause = special.frame.source, special.frame.you, special.clause
    state.events.append(events.SpecialUsed(seat, source.card, source.copy, clause.number))
    _start(state, clause, _frame(source, seat, clause))


def begin(state: State, frame: Frame, clause: UseClause) -> None:
    """Ask for x, then pay."""
    match frame.answers:
        case (int(x),):
            frame.x, frame.answers = x, ()
            state.events.append(events.XChosen(frame.you, x))
        case _ if clause.x:
            each = _each_x(state, clause, frame)
            if options := {action(Verb.X, number=x): x for x, refusal in each if not refusal}:
                ask(state, frame.you, PromptKind.X, options)
            else:  # the table has changed since the use was allowed
                frame.todo = tuple(step for step in frame.todo if isinstance(step, Finish))
            return

    def leaves_targets(payment: costs.Payment) -> bool:
        return not block_refusal(state, frame, clause.block, Owed(0, payment))

    costs.pay(state, _bill(state, clause, frame), frame, leaves_targets)
    happen(state, Occasion.USED, frame.source, frame)
    announce_early(state, frame, clause.block)


def finish(state: State, frame: Frame) -> None:
    """Discard a card from the hand that has not gone elsewhere."""
    piece = frame.source
    if isinstance(piece, DeckPiece) and piece.zone is Zone.PLAYED and piece not in state.became:
        mutations.send(state, piece, Place.DISCARD, Frame(piece, frame.you))
