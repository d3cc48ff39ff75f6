"""Changing HP and SP, and losing the game."""

from cardkit.core.game import Outcome
from cardkit.rso.abilities.effects import Act, Quota
from cardkit.rso.abilities.terms import Occasion
from cardkit.rso.engine import events
from cardkit.rso.engine.continuous import applying
from cardkit.rso.engine.frames import Frame
from cardkit.rso.engine.mutations import is_prevented
from cardkit.rso.engine.scripts import RAISE
from cardkit.rso.engine.selectors import bounded
from cardkit.rso.engine.state import State
from cardkit.rso.engine.triggers import happen
from cardkit.rso.words import ENDINGS


def set_hp(state: State, seat: int, hp: int) -> int:
    """Set HP, between 0 and the printed value, and return it."""
    state.hp[seat] = max(0, min(hp, state.leader[seat].card.hp))
    return state.hp[seat]


def deal_damage(state: State, seat: int, damage: int, cause: Frame) -> None:
    """Deal damage that has been worked out in full."""
    if damage > 0:
        hp = set_hp(state, seat, state.hp[seat] - damage)
        state.events.append(events.Damaged(seat, damage, hp))
        happen(state, Occasion.DAMAGED, state.leader[seat], cause)


def heal(state: State, seat: int, amount: int, frame: Frame) -> None:
    """Recover HP, unless a rule forbids it."""
    leader = state.leader[seat]
    if amount <= 0 or is_prevented(state, Act.HEAL, leader, frame):
        return
    for rule in applying(state, RAISE[Quota.HEALING], leader):
        node, cause = rule.clause.node, rule.frame.source.card
        amount += node.plus
        state.events.append(events.RuleApplied(seat, leader.card, leader.copy, node, cause))
    before = state.hp[seat]
    hp = set_hp(state, seat, before + amount)
    state.events.append(events.Healed(seat, hp - before, hp))


def change_sp(state: State, seat: int, amount: int, frame: Frame | None = None) -> None:
    """Gain SP, or lose it down to 0, unless a rule forbids it."""
    act = Act.GAIN_SP if amount > 0 else Act.LOSE_SP
    if amount and not is_prevented(state, act, state.leader[seat], frame):
        before = state.sp[seat]
        sp = state.sp[seat] = max(0, bounded(before + amount))
        state.events.append(events.SpChanged(seat, sp - before, sp))


def lose(state: State, seat: int, reason: events.Ending) -> None:
    """End the game."""
    state.question, state.outcome = None, Outcome((1 - seat,), reason, wording=ENDINGS[reason])
    state.events.append(events.GameLost(seat, reason))


def check_defeat(state: State) -> None:
    """End the game if a player has lost. If both have, the attacker lost first."""
    for seat in (state.attacker, 1 - state.attacker):
        if state.hp[seat] <= 0 or not state.deck[seat]:
            lose(state, seat, "hp" if state.hp[seat] <= 0 else "deck-out")
            return
