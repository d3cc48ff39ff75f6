"""Which rules in force bear on a card just now. Nothing is stored.

Their order follows from which function calls which: a stat asks for locks, a passive asks whether
its card is switched off and its target shielded, and those ask what cards count as.
"""

from collections.abc import Sequence
from typing import TypeVar

from cardkit.rso.abilities import effects
from cardkit.rso.abilities.effects import Act, Permission
from cardkit.rso.abilities.terms import Source, Whose, Zone
from cardkit.rso.cards.card import Card
from cardkit.rso.engine.frames import Frame
from cardkit.rso.engine.index import InForce, Key
from cardkit.rso.engine.pieces import Piece
from cardkit.rso.engine.scripts import ALLOW, FORBID, SHIELD, SWITCH_OFF, Clause, RuleClause
from cardkit.rso.engine.state import State

NodeT = TypeVar("NodeT", bound=effects.Lasting)
AgainstT = TypeVar("AgainstT", bound=effects.Against)

# Rules that depend on each other in a ring are evaluated in every order, each inside the last.
_MOST_EVALUATIONS = 50_000
_DEEPEST = 20


def in_time(state: State, entry: InForce[object]) -> bool:
    """Whether it is the turn for an ability of this phase, and its spell battles if it must."""
    return (entry.attacker is None or entry.attacker == state.attacker) and (
        entry.battler is None or entry.battler in state.battling
    )


def switched_off_by(state: State, entry: InForce[Clause]) -> Card | None:
    """The card that switches off an ability of a card in play, if any."""
    if entry.until or entry.clause.innate:
        return None
    source = entry.frame.source
    shields = [s for s in state.in_force.get(SHIELD, ()) if s.frame is entry.frame]
    if entry not in shields:
        switches = applying(state, SWITCH_OFF, source)
    else:
        # If a shield and what would switch it off depend on each other, the shield holds.
        state.evaluating += shields
        switches = applying(state, SWITCH_OFF, source)
        switches = [rule for rule in switches if not _keep_off(state, shields, rule)]
        del state.evaluating[-len(shields) :]
    return switches[0].frame.source.card if switches else None


def _keep_off(
    state: State,
    shields: list[InForce[RuleClause[effects.Forbid]]],
    switch: InForce[RuleClause[effects.Negate]],
) -> bool:
    """Whether a card's own shields keep from it a passive that would switch them off."""
    frame = switch.frame
    if switch.until or not (switch.clause.aims and frame.aims):
        return False
    return any(
        in_time(state, shield)
        and shield.clause.covers(state, own := shield.frame, own.source)
        and (shield.clause.holds is None or shield.clause.holds(state, own, own.source))
        and _is_about(state, shield, frame.you, frame.through, frame.source)
        and _stops(shield, frame, None, passive=True)
        for shield in shields
    )


def works(state: State, entry: InForce[Clause], each: Piece | None = None) -> bool:
    """Whether an ability's condition holds and its card is not switched off."""
    holds = entry.clause.holds
    if holds and not holds(state, entry.frame, each):
        return False
    return SWITCH_OFF not in state.in_force or not switched_off_by(state, entry)


def applying(
    state: State, key: Key[RuleClause[NodeT]], piece: Piece
) -> list[InForce[RuleClause[NodeT]]]:
    """The rules under one key that bear on a card, oldest first."""
    found = []
    for rule in state.in_force.get(key, ()):
        if (rule.subject is piece or rule.subject is None) and _bears_on(state, rule, piece):
            found.append(rule)
    return found


def _bears_on(state: State, rule: InForce[RuleClause[effects.Lasting]], piece: Piece) -> bool:
    clause, frame = rule.clause, rule.frame
    if rule.subject and (rule.until or clause.is_printed):
        return True
    if not (in_time(state, rule)):
        return False
    evaluating = state.evaluating
    if not evaluating:
        state.evaluations = 0
    elif rule in evaluating:
        return False
    elif state.evaluations > _MOST_EVALUATIONS or len(evaluating) > _DEEPEST:
        state.halt(other.frame.source.card for other in evaluating)
    state.evaluations += 1
    evaluating.append(rule)
    bears = (
        (rule.subject is piece or clause.covers(state, frame, piece))
        and works(state, rule, piece)
        and not (clause.aims and frame.aims and shielded_by(state, piece, frame, passive=True))
    )
    evaluating.pop()
    return bears


def against(
    state: State,
    key: Key[RuleClause[AgainstT]],
    piece: Piece,
    by: int | None = None,
    through: Source | None = None,
    using: Piece | None = None,
) -> Sequence[InForce[RuleClause[AgainstT]]]:
    """The rules that bear on a card, and on who does what to it."""
    if key not in state.in_force:
        return ()
    found = []
    for rule in applying(state, key, piece):
        if _is_about(state, rule, by, through, using):
            found.append(rule)
    return found


def _is_about(
    state: State,
    rule: InForce[RuleClause[effects.Against]],
    by: int | None,
    through: Source | None,
    using: Piece | None,
) -> bool:
    """Whether a rule is about this player's doing, by this means and with this card."""
    node, test = rule.clause.node, rule.clause.using
    if node.by and node.by is (Whose.OPPONENT if by == rule.frame.you else Whose.YOU):
        return False
    if node.through and through not in node.through:
        return False
    return test is None or (using is not None and test(state, rule.frame, using))


def shielded_by(
    state: State, piece: Piece, frame: Frame, zone: Zone | None = None, passive: bool = False
) -> Card | None:
    """The card that keeps an ability from targeting a card, or a zone of that leader's player."""
    if SHIELD not in state.in_force:
        return None
    for rule in against(state, SHIELD, piece, frame.you, frame.through, frame.source):
        if _stops(rule, frame, zone, passive):
            return rule.frame.source.card
    return None


def _stops(
    shield: InForce[RuleClause[effects.Forbid]], frame: Frame, zone: Zone | None, passive: bool
) -> bool:
    node = shield.clause.node
    covers = zone in node.zones if node.zones else zone is None
    # A card that shields what it changes does not cancel itself.
    is_own = shield.frame.source is frame.source and (passive or shield.until is not None)
    return covers and frame.price >= node.from_cost and not is_own


def forbidden_by(state: State, act: Act, piece: Piece, frame: Frame | None = None) -> Card | None:
    """The card that bars an act, as an ability or else the card's own player would do it."""
    if (key := FORBID[act]) not in state.in_force:
        return None
    if frame is None:
        rules = against(state, key, piece, piece.side)
    else:
        rules = against(state, key, piece, frame.you, frame.through, frame.source)
    return rules[0].frame.source.card if rules else None


def allowed(state: State, what: Permission, piece: Piece, using: Piece | None = None) -> bool:
    """Whether a rule makes an exception for a card."""
    return (key := ALLOW[what]) in state.in_force and bool(against(state, key, piece, using=using))
