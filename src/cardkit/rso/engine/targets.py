"""What an ability can target, and letting triggers and taxes follow its targeting."""

from collections.abc import Sequence

import attrs

from cardkit.rso.abilities.effects import Act
from cardkit.rso.abilities.terms import Occasion, Zone
from cardkit.rso.engine import costs, refusals
from cardkit.rso.engine.continuous import shielded_by
from cardkit.rso.engine.costs import Bill, Payment
from cardkit.rso.engine.frames import Frame
from cardkit.rso.engine.pieces import Piece
from cardkit.rso.engine.refusals import Refusal
from cardkit.rso.engine.scripts import SHIELD, TARGET_TAX, Block, ModesStep, Selection
from cardkit.rso.engine.state import State
from cardkit.rso.engine.triggers import happen


@attrs.define
class Owed:
    """What a use has yet to pay when its targets are checked."""

    sp: int = 0
    cards: Payment = ()


NOTHING = Owed()


def target_refusal(
    state: State, frame: Frame, piece: Piece, beside: Sequence[Piece] = (), owed: Owed = NOTHING
) -> Refusal | None:
    """Why a card cannot be a target, `beside` some others."""
    if piece.zone is not Zone.PLAY:
        return zone_refusal(state, frame, piece.side, piece.zone)
    if owed.cards and costs.is_given_up(state, piece, owed.cards):
        return refusals.TARGET
    if shield := shielded_by(state, piece, frame):
        return Refusal("target", shield)
    if TARGET_TAX not in state.in_force or frame.free or not frame.used:
        return None
    bill, targets = Bill(owed.sp), (*beside, piece)
    for target in targets:
        if (target, None) not in frame.targeted:
            bill.add_taxes(state, Act.TARGET, target, frame)
    kept = (*targets, *owed.cards)
    return costs.cost_refusal(state, bill, frame, kept) if bill.taxed_by else None


def zone_refusal(state: State, frame: Frame, seat: int, zone: Zone) -> Refusal | None:
    """Why a player's hand, deck or other zone cannot be a target."""
    shield = shielded_by(state, state.leader[seat], frame, zone)
    return Refusal("target", shield) if shield else None


def block_refusal(state: State, frame: Frame, block: Block, owed: Owed = NOTHING) -> Refusal | None:
    """Why some target that a block names is missing or cannot be targeted."""
    for target in block.targets:
        if isinstance(target, ModesStep):
            each = [block_refusal(state, frame, option, owed) for option in target.options]
            refusal = _too_few(each, target.effect.choose)
        elif piles := target.piles[frame.you]:
            refusal = _too_few([zone_refusal(state, frame, *pile) for pile in piles], 1)
        else:
            refusal = _cards_refusal(state, frame, target, owed)
        if refusal:
            return refusal
    return None


def _cards_refusal(state: State, frame: Frame, target: Selection, owed: Owed) -> Refusal | None:
    wanted = target.choice.least(state, frame, None) if target.choice else 1
    if wanted <= 0:
        return None
    taken: list[Piece] = []
    each: list[Refusal | None] = []
    for piece in target.find(state, frame, None):
        each.append(refusal := target_refusal(state, frame, piece, taken, owed))
        if refusal is None:
            taken.append(piece)
            if len(taken) == wanted:
                return None
    return _too_few(each, wanted)


def _too_few(each: Sequence[Refusal | None], wanted: int) -> Refusal | None:
    """The refusal, if fewer than so many are open. It is a cost only if paying would be enough."""
    lacking = wanted - each.count(None)
    if lacking <= 0:
        return None
    too_dear = [refusal for refusal in each if refusal and refusal.rule == "cost"]
    if len(too_dear) >= lacking:
        return too_dear[0]
    shields = (refusal for refusal in each if refusal and refusal.rule == "target")
    return next((refusal for refusal in shields if refusal.cause), refusals.TARGET)


def candidates(
    state: State,
    frame: Frame,
    selection: Selection,
    aims: bool,
    passed_over: list[tuple[Piece, Refusal]] | None = None,
) -> list[Piece]:
    """The cards that are still there and, for targets, neither shielded nor too dear to target."""
    found = [piece for piece in selection.find(state, frame, None) if piece not in state.became]
    if not (
        aims and selection.is_new and (SHIELD in state.in_force or TARGET_TAX in state.in_force)
    ):
        return found
    open_to: list[Piece] = []
    for piece in found:
        refusal = target_refusal(state, frame, piece, () if selection.choice else open_to)
        if refusal is None:
            open_to.append(piece)
        elif passed_over is not None:
            passed_over.append((piece, refusal))
    return open_to


def announce(state: State, frame: Frame, selection: Selection, found: Sequence[Piece]) -> None:
    """Let triggers know of a use's targets, once each, and pay what targeting them costs."""
    targets: list[tuple[Piece, Zone | None]] = [
        *((state.leader[side], zone) for side, zone in selection.piles[frame.you]),
        *((piece, None) for piece in found if piece.zone is Zone.PLAY),
    ]
    for target in targets:
        if target in frame.targeted:
            continue
        piece, zone = target
        frame.targeted += (target,)
        happen(state, Occasion.TARGETED, piece, frame, zone)
        if zone is None and TARGET_TAX in state.in_force and not frame.free:
            bill = costs.bill_for(state, Act.TARGET, piece, frame)
            costs.pay(state, bill, frame, set(found).isdisjoint)


def announce_early(state: State, frame: Frame, block: Block) -> None:
    """A use targets at once, also what it will act on only later or on a condition."""
    for selection in block.early_targets if frame.used else ():
        announce(state, frame, selection, candidates(state, frame, selection, frame.aims))
