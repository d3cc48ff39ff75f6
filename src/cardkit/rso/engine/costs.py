"""Adding costs up, and paying them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations, islice

import attrs

from cardkit.rso.abilities.effects import Act, Cost, Move, Place
from cardkit.rso.abilities.terms import Cards, Ref, Zone
from cardkit.rso.engine import continuous as now, mutations
from cardkit.rso.engine.selectors import finder, number
from cardkit.rso.engine.state import SEATS, Frame, Piece, State

_MOST_WAYS = 300


@attrs.define
class Bill:
    """All that one deed costs."""

    sp: int = 0
    hp: int = 0
    hand: int = 0
    deck: int = 0
    cards: tuple[Move, ...] = ()

    def add(self, cost: Cost, state: State, frame: Frame, each: Piece) -> None:
        """Add a cost, with its amounts as they stand for a card."""
        for field in ("sp", "hp", "hand", "deck"):
            if amount := getattr(cost, field):
                extra = amount if type(amount) is int else number(amount)(state, frame, each)
                setattr(self, field, getattr(self, field) + max(0, extra))
        if cost.cards:
            self.cards += (cost.cards,)

    def add_taxes(self, state: State, deed: Act, piece: Piece, frame: Frame) -> None:
        """Add every tax on a deed."""
        if (key := now.TAX[deed]) not in state.rules:
            return
        for rule in now.against(state, key, piece, frame.you, frame.through, frame.source):
            self.add(rule.clause.node.cost, state, rule.frame, piece)


def bill_for(
    state: State, deed: Act, piece: Piece, frame: Frame, sp: int = 0, own: Cost | None = None
) -> Bill:
    """The printed SP, the card's own extra cost, and every tax on the deed."""
    bill = Bill(sp)
    if own:
        bill.add(own, state, frame, piece)
    bill.add_taxes(state, deed, piece, frame)
    return bill


def can_pay(state: State, bill: Bill, frame: Frame) -> bool:
    """Whether a player has it all. A card cannot pay for itself; the last HP or card can pay."""
    seat = frame.you
    spare = len(state.hand[seat]) - (frame.source.zone is Zone.HAND)
    if bill.sp > state.sp[seat] or bill.hand > spare:
        return False
    if bill.hp > state.hp[seat] or bill.deck > len(state.deck[seat]):
        return False
    return not bill.cards or _has_cards(state, bill.cards, frame)


def payments(state: State, bill: Bill, frame: Frame) -> Iterable[Sequence[Piece]]:
    """Ways to pay in cards that leave play. Targets must be left over after one of them."""
    for move in bill.cards:
        if move.to is not Place.RESERVE:
            return islice(combinations(*_wanted(state, move, frame)), _MOST_WAYS)
    return ((),)


def _wanted(state: State, move: Move, frame: Frame) -> tuple[list[Piece], int]:
    """The cards that could pay, and how many must."""
    cards = move.move
    least = 1 if isinstance(cards, str) else number(cards.choose or 1)(state, frame, None)
    return finder(cards)(state, frame, None), max(0, least)


def _has_cards(state: State, moves: Sequence[Move], frame: Frame) -> bool:
    taken: list[Piece] = []
    for move in moves:
        able, least = _wanted(state, move, frame)
        left = [piece for piece in able if piece not in taken]
        if len(left) < least:
            return False
        taken += left[:least]
    return True


def pay(state: State, bill: Bill, frame: Frame) -> None:
    """Pay now what needs no choice. The rest comes before anything else that is pending."""
    seat = frame.you
    if bill.sp:
        state.sp[seat] -= bill.sp
        state.say("{} pays {} SP and has {}.", SEATS[seat], bill.sp, state.sp[seat])
    if bill.hp:
        mutations.set_hp(state, seat, state.hp[seat] - bill.hp, f"pays {bill.hp}")
    if not (bill.deck or bill.hand or bill.cards):
        return
    paying = Frame(frame.source, seat)
    paying.x = frame.x
    top = state.deck[seat][: -bill.deck - 1 : -1]
    frame.names[Ref.PAID] = [mutations.send(state, piece, Place.DISCARD, paying) for piece in top]
    state.frames.append(paying.then((discarding(bill.hand),) * bool(bill.hand) + bill.cards))


@lru_cache(64)
def discarding(cards: int) -> Move:
    """The effect of discarding from the hand, by choice."""
    return Move(Cards(zone=(Zone.HAND,), choose=cards), Place.DISCARD)
