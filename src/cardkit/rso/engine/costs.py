"""Adding costs up, and paying them."""

from collections.abc import Callable, Collection, Sequence
from itertools import combinations, islice

import attrs

from cardkit.rso.abilities.effects import Act, Move, Place
from cardkit.rso.abilities.terms import Ref, Zone
from cardkit.rso.cards.card import Card
from cardkit.rso.engine import events, mutations, points
from cardkit.rso.engine.compiling import discarding
from cardkit.rso.engine.continuous import against
from cardkit.rso.engine.frames import Frame
from cardkit.rso.engine.pieces import Piece
from cardkit.rso.engine.prompts import PromptKind
from cardkit.rso.engine.refusals import Refusal
from cardkit.rso.engine.scripts import TAX, AimedStep, ExtraCost
from cardkit.rso.engine.state import State

Payment = Sequence[Piece]
"""The cards that one way to pay gives up."""

_MOST_PAYMENTS = 300


@attrs.define
class Bill:
    """All that one act costs."""

    sp: int = 0
    hp: int = 0
    hand: int = 0
    deck: int = 0
    cards: tuple[AimedStep, ...] = ()
    taxed_by: tuple[Card, ...] = ()

    def add(self, cost: ExtraCost, state: State, frame: Frame, each: Piece) -> None:
        """Add a cost, with its amounts as they stand for a card."""
        for field, amount in cost.amounts:
            setattr(self, field, getattr(self, field) + max(0, amount(state, frame, each)))
        if cost.cards:
            self.cards += (cost.cards,)

    def add_taxes(self, state: State, act: Act, piece: Piece, frame: Frame) -> None:
        """Add every tax on an act."""
        for rule in against(state, TAX[act], piece, frame.you, frame.through, frame.source):
            assert rule.clause.cost is not None
            self.add(rule.clause.cost, state, rule.frame, piece)
            self.taxed_by += (rule.frame.source.card,)


def bill_for(
    state: State, act: Act, piece: Piece, frame: Frame, sp: int = 0, own: ExtraCost | None = None
) -> Bill:
    """The printed SP, the card's own extra cost, and every tax on the act."""
    bill = Bill(sp)
    if own:
        bill.add(own, state, frame, piece)
    bill.add_taxes(state, act, piece, frame)
    return bill


def cost_refusal(
    state: State, bill: Bill, frame: Frame, kept: Collection[Piece] = ()
) -> Refusal | None:
    """Why a player cannot pay it all, if the `kept` cards may not be given up.

    A card cannot pay for itself. The last HP or the last card of the deck can pay.
    """
    seat = frame.you
    spare = len(state.hand[seat]) - (frame.source.zone is Zone.HAND)
    can_pay = (
        bill.sp <= state.sp[seat]
        and bill.hand <= spare
        and bill.hp <= state.hp[seat]
        and bill.deck <= len(state.deck[seat])
        and (not bill.cards or _has_cards(state, bill.cards, frame, kept))
    )
    return None if can_pay else Refusal("cost", bill.taxed_by[0] if bill.taxed_by else None)


def _wanted(state: State, step: AimedStep, frame: Frame) -> tuple[Sequence[Piece], int]:
    """The cards that could pay, and how many must."""
    choice = step.subject.choice
    least = choice.least(state, frame, None) if choice and choice.cards.choose else 1
    return step.subject.find(state, frame, None), max(0, least)


def _has_cards(
    state: State, steps: Sequence[AimedStep], frame: Frame, kept: Collection[Piece]
) -> bool:
    taken: list[Piece] = []
    for step in steps:
        able, least = _wanted(state, step, frame)
        barred = [*taken, *kept] if _gives_up(step) else taken
        left = [piece for piece in able if piece not in barred]
        if len(left) < least:
            return False
        taken += left[:least]
    return True


def _gives_up(step: AimedStep) -> bool:
    """Whether the cards that pay leave play, and do not only go to reserve."""
    return isinstance(step.effect, Move) and step.effect.to is not Place.RESERVE


def payments(state: State, bill: Bill, frame: Frame) -> list[Payment]:
    """The ways to pay the first cost that gives cards up. With no such cost, one way with none."""
    for step in bill.cards:
        if _gives_up(step):
            return list(islice(combinations(*_wanted(state, step, frame)), _MOST_PAYMENTS))
    return [()]


def is_given_up(state: State, piece: Piece, payment: Payment) -> bool:
    """Whether a card leaves play with a payment, itself or with its host."""
    return piece in payment or state.host_of(piece) in payment


def pay(
    state: State, bill: Bill, frame: Frame, is_allowed: Callable[[Payment], bool] | None = None
) -> None:
    """Pay now what needs no choice. The rest comes before anything else that is pending.

    `is_allowed` tells the payments that leave the act what it needs.
    """
    seat = frame.you
    for cause in bill.taxed_by:
        state.events.append(events.CostAdded(seat, cause))
    if bill.sp:
        state.sp[seat] -= bill.sp
        state.events.append(events.SpPaid(seat, bill.sp, state.sp[seat]))
    if bill.hp:
        hp = points.set_hp(state, seat, state.hp[seat] - bill.hp)
        state.events.append(events.HpPaid(seat, bill.hp, hp))
    if bill.deck or bill.hand or bill.cards:
        _pay_cards(state, bill, frame, is_allowed)


def _pay_cards(
    state: State, bill: Bill, frame: Frame, is_allowed: Callable[[Payment], bool] | None
) -> None:
    paying = Frame(frame.source, frame.you, x=frame.x)
    top = state.deck[frame.you][: -bill.deck - 1 : -1]
    frame.name(Ref.PAID, [mutations.send(state, piece, Place.DISCARD, paying) for piece in top])
    discard = [discarding(bill.hand, PromptKind.PAYMENT)] if bill.hand else []
    frames = [paying.then((step,)) for step in (*discard, *bill.cards)]
    ways = payments(state, bill, frame)
    if is_allowed and 1 < len(ways) < _MOST_PAYMENTS:
        good = list(filter(is_allowed, ways))
        first = len(discard) + [_gives_up(step) for step in bill.cards].index(True)
        frames[first].choices = good if len(good) < len(ways) else ()
    state.frames += reversed(frames)
