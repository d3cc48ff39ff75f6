"""The table as small whole numbers, made only of what one seat may see. No card id is among them.

The side of whoever attacks next comes first, so that both players learn from every game.
"""

from collections.abc import Mapping
from operator import attrgetter
from typing import NamedTuple

from cardkit.rso.abilities.terms import Turn
from cardkit.rso.agents import summaries
from cardkit.rso.agents.duels import Profiles, likely_duel
from cardkit.rso.agents.profiles import Profile, present_profile, printed_profile
from cardkit.rso.agents.traits import NO_TRAITS, TRAIT_COUNT, Traits, effect_traits, total
from cardkit.rso.engine.pieces import EventPiece, Piece
from cardkit.rso.engine.scripts import EffectStep, TriggerClause
from cardkit.rso.engine.state import State
from cardkit.rso.kinds import Phase

_HAND_COUNT = 18 + 2 * TRAIT_COUNT
FEATURE_COUNT = 5 + 2 * (80 + 4 * TRAIT_COUNT + _HAND_COUNT + 46)

_NO_HAND = bytes(_HAND_COUNT)
_FACTS = attrgetter("facts")


def next_attacker(state: State) -> int:
    """The seat whose Battle Phase is the present one, or the next."""
    return 1 - state.attacker if state.phase is Phase.PREPARATION else state.attacker


class Side(NamedTuple):
    """What one player has, as far as the viewer may see."""

    leader: Profile
    active: Profiles
    reserve: Profiles
    spells: Profiles
    """Both of those, each kind once."""
    events: Profiles
    """In the hand."""
    sp: int
    budget: int
    """The SP that the player will have when they can next attack or activate a spell."""


def profile_of(piece: Piece, profiles: Mapping[Piece, Profile]) -> Profile:
    """A card that `profiles` lacks counts as it is printed."""
    return profiles.get(piece) or printed_profile(piece.facts)


def side_of(state: State, seat: int, viewer: int, profiles: Mapping[Piece, Profile]) -> Side:
    """A player's side."""
    active, reserve, spells = list[Profile](), list[Profile](), dict[Profile, None]()
    for spell in state.spells[seat]:
        profile = profile_of(spell, profiles)
        (active if spell in state.active else reserve).append(profile)
        spells[profile] = None
    hand = state.hand[seat] if seat == viewer else ()
    events = [printed_profile(piece.facts) for piece in hand if isinstance(piece, EventPiece)]
    leader, sp = state.leader[seat], state.sp[seat]
    is_replenished = seat == state.attacker and state.phase is not None
    return Side(
        profile_of(leader, profiles),
        tuple(active),
        tuple(reserve),
        tuple(spells),
        tuple(events),
        sp,
        sp if is_replenished else sp + 1 + len(reserve),
    )


class Features:
    """Describes states that follow from one decision, each as `FEATURE_COUNT` bytes.

    A card's present numbers are slow to work out, so they are kept for as long as its supports,
    the leaders' supports, the scene and the lasting effects stay the same.
    """

    def __init__(self) -> None:
        self._profiles: dict[object, dict[object, Profile]] = {}

    def in_play(self, state: State) -> dict[Piece, Profile]:
        """The profiles of the leaders, and of the spells that are active or carry supports."""
        scene = (state.scene,) if state.scene else ()
        carried: dict[Piece, tuple[Piece, ...]] = dict.fromkeys(state.leader, scene)
        for support, host in state.host.items():
            carried[host] = (*carried.get(host, ()), support)
        one, two = state.leader
        rules = (one, two, *map(_FACTS, carried[one]), None, *map(_FACTS, carried[two]))
        kept = self._profiles.setdefault((*rules, *state.lasting), {})
        profiles = {}
        for piece in state.active.union(carried):
            key = (piece, *supports) if (supports := carried.get(piece, ())) else piece
            if key not in kept:
                kept[key] = present_profile(state, piece, supports)
            profiles[piece] = kept[key]
        return profiles

    def __call__(self, state: State, viewer: int) -> bytes:
        profiles, first = self.in_play(state), next_attacker(state)
        sides = [side_of(state, seat, viewer, profiles) for seat in (0, 1)]
        parts = [summaries.moment(state.phase, state.battles_left, first == viewer, state.turn)]
        for seat in (first, 1 - first):
            own, other, hand = sides[seat], sides[1 - seat], state.hand[seat]
            has_scene = state.scene is not None and state.scene.side == seat
            likely = likely_duel(own.active, own.leader, other.active, other.leader)
            parts += (
                summaries.health(state.hp[seat], state.leader[seat].card.hp, len(state.deck[seat])),
                summaries.means(own.sp, own.budget, len(own.reserve), len(hand)),
                summaries.leader(own.leader, has_scene),
                summaries.active(own.active, other.leader, _pending(state, seat)),
                summaries.reserve(own.reserve, other.leader, own.budget),
                summaries.hand(tuple(map(_FACTS, hand)), other.leader)
                if seat == viewer
                else _NO_HAND,
                summaries.battle(likely),
                summaries.danger(likely.dealt, state.hp[1 - seat]),
                summaries.tricks(likely, Turn.ATTACK, own.leader, own.events, own.budget),
                summaries.tricks(likely, Turn.INTERCEPT, other.leader, other.events, other.sp),
                summaries.battle(likely_duel(own.spells, own.leader, other.spells, other.leader)),
            )
        return b"".join(parts)


def _pending(state: State, seat: int) -> Traits:
    """The traits of a player's effects that last or wait until later in the turn."""
    if not (state.lasting or state.delayed):
        return NO_TRAITS
    steps = [step for _, frame in state.delayed if frame.you == seat for step in frame.todo]
    clauses = [entry.clause for _, entry in state.lasting if entry.frame.you == seat]
    steps += [step for each in clauses if isinstance(each, TriggerClause) for step in each.steps]
    effects = [step.effect for step in steps if isinstance(step, EffectStep)]
    return total(map(effect_traits, effects))
