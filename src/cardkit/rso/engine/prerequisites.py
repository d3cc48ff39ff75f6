"""Whether the table has what a card needs besides levels."""

from cardkit.rso.cards.card import Needs
from cardkit.rso.decks.prerequisites import is_host, is_leader
from cardkit.rso.engine import values
from cardkit.rso.engine.pieces import CharacterPiece, Host, SpellPiece
from cardkit.rso.engine.state import State


def needs_met(state: State, needs: Needs, seat: int, host: Host | None) -> bool:
    """Whether it is all there. A leader support asks it of the leader that it is on."""
    leader = host if isinstance(host, CharacterPiece) else state.leader[seat]
    if not is_leader(needs, leader.card):
        return False
    if needs.designations or needs.no_designation:
        held = values.designations(state, leader)
        if needs.no_designation in held or (
            needs.designations and held.isdisjoint(needs.designations)
        ):
            return False
    spells = state.spells[seat]
    return (
        (needs.leader_level is None or needs.leader_level == values.level(state, leader))
        and (
            not isinstance(host, SpellPiece) or is_host(needs, host.card, values.level(state, host))
        )
        and (not (needs.partners or needs.tag) or _has_supports(state, needs, leader))
        and (not needs.spell_of or any(needs.spell_of in spell.card.requires for spell in spells))
        and (not needs.scene or (state.scene is not None and state.scene.side == seat))
    )


def _has_supports(state: State, needs: Needs, leader: CharacterPiece) -> bool:
    carried = state.supports(leader)
    if not all(any(id in values.names(state, s) for s in carried) for id in needs.partners):
        return False
    counted = [s for s in state.host if s.side != leader.side] if needs.opposing else carried
    return not needs.tag or sum(needs.tag in values.tags(state, s) for s in counted) >= needs.tagged
