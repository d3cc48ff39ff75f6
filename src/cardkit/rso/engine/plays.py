"""What a player may do with a card, why not, and doing it. A refusal is the name of a rule."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

import attrs

from cardkit.rso.abilities.effects import Act, Cost, Move, Place
from cardkit.rso.abilities.model import FREE, Usable
from cardkit.rso.abilities.terms import Occasion, Ref, Source, Turn, Zone
from cardkit.rso.engine import continuous as now, costs, mutations
from cardkit.rso.engine.actions import Action, Verb, action
from cardkit.rso.engine.compiling import script_of
from cardkit.rso.engine.continuous import Clause, Standing
from cardkit.rso.engine.costs import Bill, bill_for, can_pay
from cardkit.rso.engine.selectors import needs_met, number
from cardkit.rso.engine.state import SEATS, Frame, Piece, State
from cardkit.rso.engine.targets import announce_nested, ask, has_targets
from cardkit.rso.kinds import Kind

_MOST_X = 99
# Before Python 3.12, naming an enum's member costs as much as a call.
_ACTIVATE, _PLACE, _USE, _BATTLE = Act.ACTIVATE, Act.PLACE, Act.USE, Act.BATTLE
_SPECIAL, _EVENT = Source.SPECIAL, Source.EVENT
_SPELL, _ATTACK = Kind.SPELL, Turn.ATTACK
_USE_TAX = now.TAX[Act.USE]
_PLAY_THIS = (Move(Ref.THIS, Place.PLAY),)


def _frame(piece: Piece, seat: int, clause: Clause, free: bool = False) -> Frame:
    is_special = clause.number > 0
    frame = Frame(piece, seat, _SPECIAL if is_special else _EVENT, aims=True)
    frame.used, frame.free = True, free
    frame.price = clause.price if is_special else piece.card.cost
    return frame


def _bill(state: State, ability: Usable, frame: Frame) -> Bill:
    piece = frame.source
    printed = piece.card.cost if frame.through is _EVENT else 0
    return (
        Bill()
        if frame.free
        else bill_for(
            state,
            Act.USE,
            piece,
            frame,
            printed,
            ability.cost if ability.cost is not FREE else None,
        )
    )


@lru_cache(8192)
def _has_further_costs(ability: Usable, through: Source) -> bool:
    printed = ability.cost.sp if through is Source.SPECIAL and type(ability.cost.sp) is int else 0
    return ability.cost != Cost(sp=printed)


def _obstacle(state: State, ability: Usable, frame: Frame) -> str | None:
    """What stands in the way, for the frame's value of x."""
    frame.owed = 0 if frame.free else frame.price
    payments: Iterable[Sequence[Piece]] = ((),)
    # The printed SP has been seen to, and is mostly all that there is to pay.
    if _has_further_costs(ability, frame.through) or _USE_TAX in state.rules:
        bill = _bill(state, ability, frame)
        if not can_pay(state, bill, frame):
            return "cost"
        frame.owed = bill.sp
        payments = costs.payments(state, bill, frame)
    found = False
    for spent in payments:
        frame.spent = spent
        if found := has_targets(state, frame, ability):
            break
    frame.owed, frame.spent = 0, ()
    return None if found else "target"


def _values(state: State, ability: Usable, frame: Frame) -> Iterator[tuple[int, str | None]]:
    """Each value of x, with its obstacle."""
    bounds = ability.x
    assert bounds is not None
    least, most = bounds.at_least or 0, _MOST_X if bounds.at_most is None else bounds.at_most
    if bounds.exactly is not None:
        least = most = bounds.exactly
    span = range(max(0, number(least)(state, frame, None)), number(most)(state, frame, None) + 1)
    for x in span[: _MOST_X + 1]:
        frame.x = x
        yield x, (obstacle := _obstacle(state, ability, frame))
        if obstacle == "cost":  # a higher x costs no less
            break


def _refusal(state: State, clause: Clause, frame: Frame) -> str | None:
    if not mutations.has_uses_left(state, clause, frame):
        return "limit"
    if now.forbidden(state, _USE, frame.source, frame):
        return "forbidden"
    assert isinstance(clause.ability, Usable)
    if clause.ability.x is None:
        return _obstacle(state, clause.ability, frame)
    first = None
    for _, obstacle in _values(state, clause.ability, frame):
        if obstacle is None:
            return None
        first = first or obstacle
    return first or "condition"


def event_refusal(state: State, piece: Piece, seat: int, *, free: bool = False) -> str | None:
    """Why a player cannot use an event now. A `free` use skips costs and requirements."""
    card = piece.card
    if state.phase not in card.phases:
        return "timing"
    if not free:
        if card.cost > state.sp[seat]:
            return "cost"
        if not now.playable(state, piece, seat):
            return "requirement"
    clause = script_of(card).event
    assert clause is not None
    turn = clause.ability.turn
    if turn and (turn is _ATTACK) != (seat == state.attacker):
        return "timing"
    if card.needs and not needs_met(state, piece, seat, None):
        return "needs"
    frame = _frame(piece, seat, clause, free)
    if clause.holds and not clause.holds(state, frame, None):
        return "condition"
    return _refusal(state, clause, frame)


def special_refusal(state: State, special: Standing) -> str | None:
    """Why a player cannot use a special now."""
    if not special.in_time(state):
        idle = state.phase in special.clause.phases and special.frame.source.kind is _SPELL
        return "not-battling" if idle and not special.clause.ability.turn else "timing"
    clause, seat = special.clause, special.frame.you
    if clause.price > state.sp[seat]:
        return "cost"
    if not special.works(state):
        return "condition"
    return _refusal(state, clause, _frame(special.frame.source, seat, clause))


@attrs.frozen
class Begin:
    """The first step of an event or a special: choose x, and pay."""

    ability: Usable


@attrs.frozen
class Finish:
    """The last step of an event."""


def _start(state: State, clause: Clause, frame: Frame, last: tuple[Any, ...]) -> None:
    assert isinstance(clause.ability, Usable)
    mutations.count_use(state, clause, frame)
    frame.todo = [*last, *reversed(clause.ability.do), Begin(clause.ability)]
    state.frames.append(frame)


def use_event(state: State, piece: Piece, seat: int, *, free: bool = False) -> None:
    """Use an event from the hand, or a `free` one from where it lies."""
    clause = script_of(piece.card).event
    assert clause is not None
    state.say("{} uses {}.", SEATS[seat], piece)
    piece = piece if free else mutations.take_up(state, piece, Frame(piece, seat))
    _start(state, clause, _frame(piece, seat, clause, free), (Finish(),))


def special_action(state: State, special: Standing) -> Action:
    """The action that uses a special. A card's first special needs no number."""
    nth, frame = special.clause.number, special.frame
    return state.named(Verb.SPECIAL, frame.source, frame.you, nth if nth > 1 else None)


def use_special(state: State, special: Standing) -> None:
    """Use a special."""
    source, seat = special.frame.source, special.frame.you
    state.say("{} uses a special of {}.", SEATS[seat], source)
    _start(state, special.clause, _frame(source, seat, special.clause), ())


def begin(state: State, frame: Frame, step: Begin) -> None:
    """Ask for x, then pay."""
    if step.ability.x and not frame.answers:
        values = _values(state, step.ability, frame)
        if options := {action(Verb.X, number=x): x for x, bar in values if not bar}:
            ask(state, frame.you, options)
        else:  # the table has changed since the use was allowed
            frame.todo = [last for last in frame.todo if isinstance(last, Finish)]
        return
    if frame.answers:
        frame.x = frame.answers.pop()
        state.say("X is {}.", frame.x)
    costs.pay(state, _bill(state, step.ability, frame), frame)
    mutations.caused(state, Occasion.USED, frame.source, frame)
    announce_nested(state, frame, step.ability)


def finish(state: State, frame: Frame, _: Finish) -> None:
    """Discard an event that has not gone elsewhere."""
    if frame.source.zone is Zone.PLAYED and frame.source not in state.became:
        mutations.send(state, frame.source, Place.DISCARD, Frame(frame.source, frame.you))


def _price(state: State, deed: Act, piece: Piece) -> tuple[Bill, Frame]:
    """What it costs to battle with a spell, to activate it, or to place a support."""
    frame, sp = Frame(piece, piece.side), 0 if deed is _BATTLE else piece.card.cost
    return bill_for(state, deed, piece, frame, sp, script_of(piece.card).extras.get(deed)), frame


def _extras_are_payable(state: State, deed: Act, piece: Piece) -> bool:
    taxed = (key := now.TAX[deed]) in state.rules and now.applying(state, key, piece)
    return not (taxed or deed in script_of(piece.card).extras) or can_pay(
        state, *_price(state, deed, piece)
    )


def battle_refusal(state: State, spell: Piece) -> str | None:
    """Why a spell cannot attack or intercept."""
    if spell not in state.active:
        return "not-active"
    if now.forbidden(state, _BATTLE, spell):
        return "forbidden"
    return None if _extras_are_payable(state, _BATTLE, spell) else "cost"


def send_to_battle(state: State, spell: Piece, verb: Verb) -> None:
    """Attack or intercept."""
    state.say("{} {}s with {}.", SEATS[spell.side], verb, spell)
    costs.pay(state, *_price(state, _BATTLE, spell))
    state.battling[spell.side] = spell
    mutations.caused(state, Occasion.BATTLED, spell, Frame(spell, spell.side))


def place_refusal(state: State, spell: Piece) -> str | None:
    """Why a spell cannot go from the hand into reserve."""
    if not (state.options.place_any_spell or now.playable(state, spell, spell.side)):
        return "requirement"
    return "forbidden" if now.forbidden(state, _PLACE, spell) else None


def _paid_refusal(state: State, deed: Act, piece: Piece) -> str | None:
    if piece.card.cost > state.sp[piece.side]:
        return "cost"
    if not now.playable(state, piece, piece.side):
        return "requirement"
    if now.forbidden(state, deed, piece):
        return "forbidden"
    return None if _extras_are_payable(state, deed, piece) else "cost"


def activation_refusal(state: State, spell: Piece) -> str | None:
    """Why a spell cannot be activated."""
    return "already-active" if spell in state.active else _paid_refusal(state, _ACTIVATE, spell)


def activate(state: State, spell: Piece) -> None:
    """Pay for a spell, and make it active."""
    bill, frame = _price(state, _ACTIVATE, spell)
    costs.pay(state, bill, frame)
    mutations.activate(state, spell, frame)


def support_refusal(state: State, support: Piece) -> str | None:
    """Why a support cannot be played from the hand."""
    if not mutations.is_time_to_place(state, support):
        return "timing"
    refusal = _paid_refusal(state, _PLACE, support)
    return refusal or (
        None
        if next(mutations.hosts(state, support, support.side), False) is not False
        else "no-host"
    )


def play_support(state: State, support: Piece) -> None:
    """Pay for a support, and go on to choose its host."""
    state.say("{} plays {}.", SEATS[support.side], support)
    bill, frame = _price(state, _PLACE, support)
    frame = Frame(mutations.take_up(state, support, frame), support.side)
    # If paying takes its last host away, it is discarded as an event would be.
    state.frames.append(frame.then((*_PLAY_THIS, Finish())))
    costs.pay(state, bill, frame)
