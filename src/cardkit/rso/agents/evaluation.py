"""How good a state is for a player, in points of HP."""

from cardkit.rso.agents.card_values import CARD, SP, strength, yields
from cardkit.rso.engine.frames import Frame
from cardkit.rso.engine.phases import HAND_LIMIT
from cardkit.rso.engine.pieces import Piece
from cardkit.rso.engine.selectors import condition
from cardkit.rso.engine.state import State

WIN = 100.0
_LASTS = 2.5  # the turns for which a support is counted on


def support_worth(state: State, support: Piece, seat: int) -> float:
    """What a support brings the player on whose side it is."""
    total = 0.0
    for ability, worth in yields(support.card):
        test = ability.only_if
        holds = test is None or condition(test)(state, Frame(support, seat), None)
        total += worth if holds else 0.15 * worth
    return _LASTS * total


def scene_worth(state: State, scene: Piece, seat: int) -> float:
    """How much more a scene does for a player than for the other."""
    return support_worth(state, scene, seat) - support_worth(state, scene, 1 - seat)


def advantage(state: State, seat: int) -> float:
    """Above 0 if the player is ahead."""
    if state.outcome:
        return WIN if seat in state.outcome.winners else -WIN
    lead = _side_worth(state, seat) - _side_worth(state, 1 - seat)
    for support in state.host:
        lead += support_worth(state, support, support.side) * (1 if support.side == seat else -1)
    return lead + (scene_worth(state, state.scene, seat) if state.scene else 0)


def _side_worth(state: State, seat: int) -> float:
    hp, sp, spells = state.hp[seat], state.sp[seat], state.spells[seat]
    total = hp - 8 / (hp + 1) - 20 / (len(state.deck[seat]) + 0.5)
    total += SP * (sp if sp < 6 else 3 + sp / 2) + CARD * min(len(state.hand[seat]), HAND_LIMIT)
    best = 0.0
    for spell in spells:
        total += 1.2
        if spell in state.active:
            total += 0.25 * spell.card.cost
            best = max(best, strength(spell.card))
    return total + 0.3 * best
