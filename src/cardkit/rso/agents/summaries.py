"""Parts of the table as small whole numbers. Few change at a time, so each is cached."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate

from cardkit.rso.abilities.terms import Turn
from cardkit.rso.agents.duels import Blow, Duel, Profiles
from cardkit.rso.agents.profiles import Profile, printed_profile
from cardkit.rso.agents.traits import NO_TRAITS, Traits, total
from cardkit.rso.cards.card import Event, Spell, Support
from cardkit.rso.engine.facts import Facts
from cardkit.rso.engine.strikes import Fighter
from cardkit.rso.kinds import Phase


def packed(numbers: Iterable[int]) -> bytes:
    """Numbers as bytes, each kept from 0 to 60."""
    return bytes([0 if number < 0 else 60 if number > 60 else number for number in numbers])


def _up_to(number: int, *limits: int) -> list[int]:
    """A number under several limits, so that its first points can count for more than its last."""
    return [min(number, limit) for limit in limits]


@lru_cache(1024)
def moment(phase: Phase | None, battles_left: int, is_first: bool, turn: int) -> bytes:
    """The place in the turn, and whether the viewer attacks next."""
    phases = [phase is None, phase is Phase.PREPARATION]
    extra_battles = battles_left if phase is Phase.BATTLE else 0
    return packed([*phases, extra_battles, is_first, *_up_to(turn, 6)])


@lru_cache(1024)
def health(hp: int, full: int, deck: int) -> bytes:
    """How far a player is from losing, by HP and by an empty deck."""
    return packed([*_up_to(hp, 2, 4, 7, 11, 16, 40), full, *_up_to(deck, 3, 8, 16)])


@lru_cache(1024)
def means(sp: int, budget: int, in_reserve: int, hand: int) -> bytes:
    """What a player has to spend, now and at their next activation."""
    sps = [*_up_to(sp, 1, 2, 4, 8, 20), *_up_to(budget, 4, 8)]
    return packed([*sps, *_up_to(in_reserve, 2, 4, 6, 12), *_up_to(hand, 1, 3, 8)])


@lru_cache(4096)
def leader(own: Profile, has_scene: bool) -> bytes:
    """A leader's EV and BV, and the traits that she and her supports have."""
    sides = (own.attacking, own.intercepting)
    bv = own.intercepting.bv
    numbers = [*(side.ev for side in sides), 8 if bv is None else min(bv, 8)]
    numbers += [min(own.supports, 6), min(own.supports_cost, 12), has_scene]
    return packed([*numbers, *own.automatic, *own.usable])


@lru_cache(1024)
def _strike(spell: Profile, other: Profile, attacks: bool) -> tuple[int, int]:
    """A spell's margin against a leader with no spell, and its damage in halves."""
    target = other.intercepting if attacks else other.attacking
    blow = Blow.of(spell.attacking if attacks else spell.intercepting, target, target.ev)
    return blow.margin, blow.halves


def _defence(side: Fighter) -> list[int]:
    return [side.protection, side.faith, side.unfocused + side.focused]


def _ranked(spells: Sequence[Profile], other: Profile, attacks: bool) -> list[Profile]:
    """The spells that would deal most to a leader come first, and then the cheapest."""
    return sorted(spells, key=lambda spell: (-_strike(spell, other, attacks)[1], spell.cost))


def _best(spells: Sequence[Profile], other: Profile, attacks: bool) -> list[int]:
    """The numbers of the best spell for one part in a battle, and the damage of the next best."""
    if not spells:
        return [0] * 12
    best, *rest = _ranked(spells, other, attacks)
    side = best.attacking if attacks else best.intercepting
    margin, damage = _strike(best, other, attacks)
    second = _strike(rest[0], other, attacks)[1] if rest else 0
    accuracy = [margin >= 0, margin > 0, min(margin + 2, 6), side.penetration + side.guided]
    return [damage, second, side.power, best.cost, best.level, *accuracy, *_defence(side)]


def _strongest(parts: Iterable[Traits]) -> Iterable[int]:
    """The most of each trait, as only one spell battles at a time."""
    return map(max, zip(NO_TRAITS, *parts, strict=True))


@lru_cache(1024)
def _all_traits(profile: Profile) -> Traits:
    return total([profile.automatic, profile.usable])


@lru_cache(1024)
def active(spells: Profiles, other: Profile, pending: Traits) -> bytes:
    """A player's active spells, against the other's leader."""
    counts = [*_up_to(len(spells), 1, 2, 4), sum(spell.cost for spell in spells)]
    counts.append(sum(spell.supports_cost for spell in spells))
    best = [*_best(spells, other, True), *_best(spells, other, False)]
    traits = map(max, zip(pending, *map(_all_traits, spells), strict=True))
    return packed([*counts, *best, *traits])


def _stock(spells: Sequence[Profile], other: Profile) -> list[int]:
    """The most damage that spells have for each price, and how many of them can hit."""
    most, best_iv, hitting = [0] * 5, 0, 0
    for spell in spells:
        damage = _strike(spell, other, True)[1]
        band = min(max(spell.cost - 1, 0), 4)
        most[band] = max(most[band], damage)
        best_iv = max(best_iv, _strike(spell, other, False)[1])
        hitting += damage > 0
    return [*accumulate(most, max), best_iv, *_up_to(hitting, 1, 3)]


@lru_cache(1024)
def reserve(spells: Profiles, other: Profile, budget: int) -> bytes:
    """A player's spells in reserve, and the best that they can afford."""
    kinds, budget = tuple(dict.fromkeys(spells)), min(budget, 12)
    return _reserve_kinds(kinds, other) + _affordable(
        tuple([spell for spell in kinds if spell.cost <= budget]), other
    )


@lru_cache(1024)
def _reserve_kinds(spells: Profiles, other: Profile) -> bytes:
    carried = sum(spell.supports_cost for spell in spells)
    return packed([carried, *_stock(spells, other), *_strongest(map(_all_traits, spells))])


@lru_cache(1024)
def _affordable(spells: Profiles, other: Profile) -> bytes:
    return packed(_best(spells, other, True))


@lru_cache(1024)
def hand(cards: tuple[Facts, ...], other: Profile) -> bytes:
    """A card that is yet to be drawn counts as half a spell, a quarter of a support, and so on."""
    kinds: dict[type, list[Profile]] = {Spell: [], Support: [], Event: []}
    unseen = 0
    for facts in cards:
        if (kind := type(facts.card)) in kinds:
            kinds[kind].append(printed_profile(facts))
        else:
            unseen += 1
    spells, supports, events = map(tuple, kinds.values())
    return _held_spells(spells, other, unseen) + _held(supports, unseen) + _held(events, unseen)


@lru_cache(1024)
def _held_spells(spells: Profiles, other: Profile, unseen: int) -> bytes:
    return packed([*_up_to(4 * len(spells) + 2 * unseen, 4, 8, 12, 32), *_stock(spells, other)])


@lru_cache(1024)
def _held(cards: Sequence[Profile], unseen: int) -> bytes:
    counts = [4 * len(cards) + unseen, 4 * len(set(cards)) + unseen]
    return packed([*counts, sum(each.cost for each in cards), *total(map(_all_traits, cards))])


@lru_cache(1024)
def blow(blow: Blow) -> bytes:
    """A strike's damage, and how near it is to hitting or to missing."""
    margins = [blow.margin >= least for least in range(-1, 3)]
    return packed([blow.halves, blow.damage * (blow.margin > 0), *margins])


@lru_cache(1024)
def battle(duel: Duel) -> bytes:
    """A battle's strikes, and what it would cost to activate again the spells that are hit."""
    dealt, taken = duel.dealt, duel.taken
    lost = [duel.attack.cost * (taken.margin >= 0), duel.intercept.cost * (dealt.margin >= 0)]
    return blow(dealt) + blow(taken) + packed([duel.gain, -duel.gain, *lost])


@lru_cache(1024)
def danger(blow: Blow, hp: int) -> bytes:
    """How near a strike comes to winning."""
    excess = blow.halves - 2 * min(hp, 12)
    return packed([excess >= 0, blow.halves and min(excess + 6, 6)])


@lru_cache(1024)
def tricks(duel: Duel, turn: Turn, leader: Profile, events: Profiles, sp: int) -> bytes:
    """The most that one player could change a battle by a dodge, and by one trick."""
    sp, (mine, theirs) = min(sp, 6), duel.blows(turn)
    if turn is Turn.ATTACK:
        spell, bv = duel.attack, leader.attacking.bv
    else:
        spell, bv = duel.intercept, leader.intercepting.bv
    offered = [trick for card in {leader, spell, *events} for trick in card.tricks]
    usable = [trick for trick in offered if trick.turn is turn and trick.price <= sp]
    can_dodge = bv is not None and bv <= sp
    added = max(map(mine.added_by, usable), default=0) if spell is not leader else 0
    saved = max(map(theirs.saved_by, usable), default=0)
    dodged = theirs.damage * (can_dodge and theirs.margin == 0)
    return packed([can_dodge, dodged, min(len(usable), 3), added, saved, max(saved, dodged)])


@lru_cache(1024)
def card(profile: Profile, other: Profile) -> bytes:
    """One card, against the other player's leader."""
    numbers = [*_best([profile], other, True), *_best([profile], other, False)]
    return packed([*numbers, *profile.automatic, *profile.usable])
