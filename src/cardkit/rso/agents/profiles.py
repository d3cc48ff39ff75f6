"""Cards as the features see them: their numbers in a battle, and the traits of their abilities."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.model import Passive, Resolving
from cardkit.rso.abilities.terms import KEYWORDS, Condition, Ref, Turn
from cardkit.rso.agents.traits import Traits, ability_traits, cost_traits, total
from cardkit.rso.agents.tricks import Trick, tricks_of
from cardkit.rso.cards.abilities import abilities_of
from cardkit.rso.cards.card import Card, DeckCard, Spell
from cardkit.rso.engine import values
from cardkit.rso.engine.continuous import forbidden_by
from cardkit.rso.engine.facts import Facts
from cardkit.rso.engine.frames import Frame
from cardkit.rso.engine.pieces import CharacterPiece, Piece, SpellPiece
from cardkit.rso.engine.selectors import condition
from cardkit.rso.engine.state import State
from cardkit.rso.engine.strikes import Fighter
from cardkit.rso.kinds import Phase

_UNABLE = Fighter(ev=0, bv=0)

_Numbers = tuple[tuple[str, Any], ...]
_Part = tuple[Facts, tuple[bool, ...]]
"""A card, and which of its conditions hold."""


@attrs.frozen(eq=False)
class Profile:
    """A card with the supports on it. It compares by identity, which keeps the caches quick."""

    attacking: Fighter
    intercepting: Fighter
    cost: int
    level: int
    automatic: Traits
    """Of its passives, triggers and extra costs."""
    usable: Traits
    """Of its specials, or of an event's effect."""
    tricks: tuple[Trick, ...]
    supports: int
    """How many it carries. A leader carries the scene too."""
    supports_cost: int


@lru_cache(8192)
def _conditions(facts: Facts) -> tuple[Condition, ...]:
    return tuple(ability.only_if for ability in _abilities(facts.card) if ability.only_if)


def _abilities(card: Card) -> list[Passive | Resolving]:
    own = abilities_of(card)
    return [*own.passive, *own.trigger, *own.special, *([own.event] if own.event else [])]


@lru_cache(16384)
def _traits(facts: Facts, holding: tuple[bool, ...] | None = None) -> tuple[Traits, Traits]:
    """A card's automatic and usable traits. `holding` says which of its conditions hold."""
    own, held = abilities_of(facts.card), dict(zip(_conditions(facts), holding or (), strict=False))

    def of(ability: Passive | Resolving) -> Traits:
        holds = held.get(ability.only_if) if ability.only_if else True
        return ability_traits(ability, 0.5 if holds is None else 1 if holds else 0.125)

    automatic = [*map(of, own.passive), *map(of, own.trigger)]
    automatic += map(cost_traits, own.extra_costs.values())
    return total(automatic), total(map(of, [*own.special, *([own.event] if own.event else [])]))


def _printed_fighter(spell: Spell, turn: Turn) -> Fighter:
    """A spell's numbers, with what its own passives always add to them."""
    own = abilities_of(spell)
    passives = [p for p in own.passive if not p.only_if and p.turn in (None, turn)]
    boosts = [r for p in passives for r in p.do if isinstance(r, do.Boost) and r.boost == Ref.THIS]

    def added(name: str) -> int:
        amounts = [getattr(source, name, 0) for source in (own.keywords, *boosts)]
        return sum(amount if isinstance(amount, int) else 1 for amount in amounts)

    protection, penetration, faith, unfocused, focused, guided = map(added, KEYWORDS)
    return Fighter(
        ev=0,
        bv=0,
        power=spell.av + added("av") if turn is Turn.ATTACK else spell.iv + added("iv"),
        hv=spell.hv + added("hv"),
        spell_type=spell.spell_type,
        protection=protection,
        penetration=penetration > 0,
        faith=faith,
        unfocused=unfocused,
        focused=focused,
        guided=guided > 0,
    )


@lru_cache(8192)
def printed_profile(facts: Facts) -> Profile:
    """The profile of a card as it is printed, whatever else is in play."""
    card, fighters = facts.card, [_UNABLE, _UNABLE]
    if isinstance(card, Spell):
        fighters = [_printed_fighter(card, turn) for turn in Turn]
    cost, level = (card.cost, card.level) if isinstance(card, DeckCard) else (0, 0)
    return Profile(fighters[0], fighters[1], cost, level, *_traits(facts), tricks_of(card), 0, 0)


@lru_cache(1024)
def _present(one: _Numbers, other: _Numbers, *parts: _Part) -> Profile:
    fighters = [Fighter(**{"ev": 0, "bv": 0, **dict(numbers)}) for numbers in (one, other)]
    host, *supports = cards = [printed_profile(facts) for facts, _ in parts]
    traits = [_traits(*part) for part in parts]
    return Profile(
        fighters[0],
        fighters[1],
        host.cost,
        host.level,
        total(automatic for automatic, _ in traits),
        total(usable for _, usable in traits),
        tuple(trick for card in cards for trick in card.tricks),
        len(supports),
        sum(support.cost for support in supports),
    )


def present_profile(state: State, piece: Piece, supports: Sequence[Piece]) -> Profile:
    """The profile of a leader or a spell, with every rule that would be in force in a battle."""
    seat, phase, attacker, battling = piece.side, state.phase, state.attacker, state.battling
    state.enter(Phase.BATTLE)
    state.battling, numbers = [None, None], []
    for state.attacker in (seat, 1 - seat):
        numbers.append(_numbers(state, piece))
    parts = [(each.facts, _holding(state, each, seat)) for each in (piece, *supports)]
    state.enter(phase)
    state.attacker, state.battling = attacker, battling
    return _present(numbers[0], numbers[1], *parts)


def _numbers(state: State, piece: Piece) -> _Numbers:
    """The fields of a `Fighter` that come from one card."""
    if isinstance(piece, CharacterPiece):
        ev, bv = values.leader_stats(state, piece)
        return ("ev", ev), ("bv", bv)
    assert isinstance(piece, SpellPiece)
    state.battling[piece.side] = piece
    if forbidden_by(state, do.Act.BATTLE, piece):
        return ()
    av, iv, hv = values.spell_stats(state, piece)
    power = av if piece.side == state.attacker else iv
    keywords = values.working_keywords(state, piece).items()
    return ("power", power), ("hv", hv), ("spell_type", piece.card.spell_type), *keywords


def _holding(state: State, piece: Piece, seat: int) -> tuple[bool, ...]:
    if tests := _conditions(piece.facts):
        return tuple([bool(condition(test)(state, Frame(piece, seat), None)) for test in tests])
    return ()
