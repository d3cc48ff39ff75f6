"""The table as small whole numbers, made only of what one seat may see. No card id is among them.

The side of whoever attacks next comes first, so that both players learn from every game.
"""

from operator import attrgetter

from cardkit.rso.agents import summaries
from cardkit.rso.agents.profiles import Profile, present_profile, printed_profile
from cardkit.rso.agents.traits import NO_TRAITS, TRAIT_COUNT, Traits, effect_traits, total
from cardkit.rso.engine.pieces import Piece
from cardkit.rso.engine.scripts import EffectStep, TriggerClause
from cardkit.rso.engine.state import State
from cardkit.rso.kinds import Phase

_HAND_COUNT = 18 + 2 * TRAIT_COUNT
FEATURE_COUNT = 5 + 2 * (75 + 4 * TRAIT_COUNT + _HAND_COUNT + 7)

_NO_HAND = bytes(_HAND_COUNT)
_FACTS = attrgetter("facts")


def next_attacker(state: State) -> int:
    """The seat whose Battle Phase is the present one, or the next."""
    return 1 - state.attacker if state.phase is Phase.PREPARATION else state.attacker


class Features:
    """Describes states that follow from one decision, each as `FEATURE_COUNT` bytes.

    A card's present numbers are slow to work out, so they are kept for as long as its supports,
    the leaders' supports, the scene and the lasting effects stay the same.
    """

    def __init__(self) -> None:
        self._profiles: dict[object, dict[object, Profile]] = {}

    def _in_play(self, state: State) -> dict[Piece, Profile]:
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
        profiles, first = self._in_play(state), next_attacker(state)
        leaders = [profiles[leader] for leader in state.leader]
        active: list[summaries.Spells] = []
        parts = [summaries.moment(state.phase, state.battles_left, first == viewer, state.turn)]
        for seat in (first, 1 - first):
            ready, reserve = [], []
            for spell in state.spells[seat]:
                if spell in state.active:
                    ready.append(profiles[spell])
                else:
                    reserve.append(profiles.get(spell) or printed_profile(spell.facts))
            active.append(tuple(ready))
            sp, hand, other = state.sp[seat], state.hand[seat], leaders[1 - seat]
            # The SP that the player will have when they can next activate a spell.
            is_replenished = seat == state.attacker and state.phase is not None
            budget = sp if is_replenished else sp + 1 + len(reserve)
            parts += (
                summaries.health(state.hp[seat], state.leader[seat].card.hp, len(state.deck[seat])),
                summaries.means(sp, budget, len(reserve), len(hand)),
                summaries.leader(leaders[seat]),
                summaries.active(active[-1], other, _pending(state, seat)),
                summaries.reserve(tuple(reserve), other, min(budget, 12)),
                summaries.hand(tuple(map(_FACTS, hand)), other) if seat == viewer else _NO_HAND,
            )
        one, two = leaders[first], leaders[1 - first]
        parts += (
            summaries.battle(active[0], one, active[1], two, min(state.hp[1 - first], 10)),
            summaries.battle(active[1], two, active[0], one, min(state.hp[first], 10)),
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
