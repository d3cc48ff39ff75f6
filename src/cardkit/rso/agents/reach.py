"""Quick, generous bounds on what can bring a player a win in this turn."""

from collections.abc import Hashable, Iterable
from functools import lru_cache

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.model import Ability, parts
from cardkit.rso.abilities.terms import Amount, Negative, Ref, Turn
from cardkit.rso.cards.abilities import abilities_of
from cardkit.rso.cards.card import Event, Spell
from cardkit.rso.engine.facts import Facts
from cardkit.rso.engine.pieces import EventPiece, Piece
from cardkit.rso.engine.scripts import EffectStep, RuleClause
from cardkit.rso.engine.state import State
from cardkit.rso.kinds import Phase

_NEARLY_EMPTY = 4
_UNKNOWN_AMOUNT = 4
_PLENTY = 12


def is_in_reach(state: State, seat: int) -> bool:
    """Whether the damage on a player's cards could add up to a win before the Preparation Phase."""
    if state.phase not in (Phase.REPLENISHING, Phase.BATTLE):
        return False
    attacks, is_early = seat == state.attacker, state.phase is Phase.REPLENISHING
    leader, battling = state.leader[seat], state.battling[seat]
    cards = [leader, *state.supports(leader), *([state.scene] if state.scene else [])]
    cards += [piece for piece in state.hand[seat] if isinstance(piece, EventPiece)]
    sp = state.sp[seat] + sum([_sp_in(piece.facts) for piece in cards])
    sp = min(sp + _UNKNOWN_AMOUNT * len(state.delayed), _PLENTY)

    def damage(pieces: Iterable[Piece]) -> int:
        return sum([_reach(piece.facts, attacks, sp, is_early) for piece in pieces])

    ready = [spell for spell in state.spells[seat] if is_early or spell in state.active]
    strikes = [
        damage([spell, *state.supports(spell)]) for spell in ([battling] if battling else ready)
    ]
    reach = damage(cards) + max(strikes, default=0)
    frames = [*state.frames, *(w.frame for w in state.waiting), *(f for _, f in state.delayed)]
    pending = [
        step.effect for frame in frames for step in frame.todo if isinstance(step, EffectStep)
    ]
    pending += [e.clause.node for _, e in state.lasting if isinstance(e.clause, RuleClause)]
    reach += sum(damage_in(effect, attacks) for effect in pending)
    reach *= 2 if state.battles_left > is_early else 1
    return reach >= state.hp[1 - seat] or len(state.deck[1 - seat]) <= _NEARLY_EMPTY


@lru_cache(32768)
def _reach(facts: Facts, attacks: bool, sp: int, is_early: bool) -> int:
    """The most damage that one card adds in a turn, for a player who has this much SP."""
    card, own = facts.card, abilities_of(facts.card)
    if isinstance(card, Event):
        is_usable = card.cost <= sp and (is_early or Phase.BATTLE in card.phases)
        return damage_in(own, attacks) if is_usable else 0
    automatic = [each for each in (*own.passive, *own.trigger) if _is_due(each, attacks, is_early)]
    reach = sum(damage_in(ability, attacks) for ability in automatic)
    for special in [each for each in own.special if _is_due(each, attacks, is_early)]:
        price = special.cost.sp if isinstance(special.cost.sp, int) else 0
        limit = _most(special.per_phase or special.per_turn or _PLENTY)
        reach += damage_in(special, attacks) * min(limit, sp // price if price else _PLENTY // 2)
    return reach + ((card.av if attacks else card.iv) if isinstance(card, Spell) else 0)


def _is_due(ability: Ability, attacks: bool, is_early: bool) -> bool:
    """Whether an ability can still work before the Preparation Phase."""
    phases = {Phase.REPLENISHING, Phase.BATTLE} if is_early else {Phase.BATTLE}
    is_in_phase = not ability.phases or not phases.isdisjoint(ability.phases)
    return is_in_phase and ability.turn in (None, Turn.ATTACK if attacks else Turn.INTERCEPT)


@lru_cache(8192)
def damage_in(ability: Hashable, attacks: bool) -> int:
    """The damage that the effects in an ability add up to, if every condition holds."""
    damage = 0
    for part in [ability, *(inner for _, inner in parts(ability))]:
        match part:
            case do.Boost():
                damage += _most(part.av if attacks else part.iv)
            case do.Damage() if part.to != Ref.YOU:
                damage += _most(part.damage)
            case do.Alter():
                damage += _most(part.plus)
            case do.SetHp() | do.Use() | do.Substitute() | do.ChangeTurn() | do.Lead():
                damage += 2 * _UNKNOWN_AMOUNT
    return damage


@lru_cache(4096)
def _sp_in(facts: Facts) -> int:
    """The SP that a card's abilities give."""
    inside = (part for _, part in parts(abilities_of(facts.card)))
    return sum(_most(part.sp) for part in inside if isinstance(part, do.GainSp))


def _most(amount: Amount) -> int:
    if isinstance(amount, int):
        return max(amount, 0)
    return 0 if isinstance(amount, Negative) else _UNKNOWN_AMOUNT
