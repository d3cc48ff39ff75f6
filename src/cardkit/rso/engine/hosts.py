"""Where a support can go."""

from collections.abc import Sequence

from cardkit.rso.abilities.effects import Act, Permission
from cardkit.rso.cards.abilities import abilities_of
from cardkit.rso.engine import refusals, values
from cardkit.rso.engine.continuous import against, allowed, forbidden_by
from cardkit.rso.engine.pieces import Host, SpellPiece, SupportPiece
from cardkit.rso.engine.prerequisites import needs_met
from cardkit.rso.engine.refusals import Refusal
from cardkit.rso.engine.scripts import FORBID
from cardkit.rso.engine.state import State
from cardkit.rso.kinds import SupportType

_NO_SUPPORTS = FORBID[Act.CARRY]


def places(state: State, support: SupportPiece) -> Sequence[Host | None]:
    """The leaders or the spells, by the support's type. `None` stands for the scene."""
    support_type = support.card.support_type
    if support_type is SupportType.LEADER:
        return state.leader
    return state.spells[0] + state.spells[1] if support_type is SupportType.SPELL else (None,)


def hosts(state: State, support: SupportPiece, seat: int) -> list[Host | None]:
    """Where a player may put a support just now."""
    if state.phase not in support.facts.placed_in or forbidden_by(state, Act.PLACE, support):
        return []
    return [h for h in places(state, support) if not host_refusal(state, support, seat, h)]


def host_refusal(
    state: State, support: SupportPiece, seat: int, host: Host | None
) -> Refusal | None:
    """Why one place cannot take a support."""
    if host:
        if rules := against(state, _NO_SUPPORTS, host, seat, None, support):
            return Refusal("no-host", rules[0].frame.source.card)
        carried = state.supports(host)
        if carried and not _has_room(state, host, carried, support):
            return refusals.NO_HOST
    needs = support.card.needs
    if needs and not needs.to_battle and not needs_met(state, needs, seat, host):
        return refusals.NO_HOST if host else refusals.NEEDS
    return None


def _has_room(state: State, host: Host, carried: list[SupportPiece], support: SupportPiece) -> bool:
    """Whether a host that carries supports can take another."""
    if support in carried:
        return False
    if isinstance(host, SpellPiece):
        has_room = abilities_of(support.card).shares_host
    else:
        is_second = any(support.card.id in values.names(state, other) for other in carried)
        has_room = not is_second or host.card.stacks in values.tags(state, support)
    return has_room or allowed(state, Permission.CARRY_ANY_NUMBER, host, support)
