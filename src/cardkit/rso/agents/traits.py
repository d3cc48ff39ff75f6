"""What abilities do, counted by kind. How much each kind is worth is learned, and not set here."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import assert_never

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.model import Keywords, Passive, Resolving, Trigger, Usable
from cardkit.rso.abilities.terms import (
    Amount,
    Cards,
    Negative,
    Occasion,
    Ref,
    Selector,
    Whose,
    Zone,
)
from cardkit.rso.cards.abilities import abilities_of
from cardkit.rso.cards.card import Card


class Asset(Enum):
    """Something that a player would rather have more of."""

    AV = auto()
    IV = auto()
    HV = auto()
    EV = auto()
    HP = auto()
    SP = auto()
    HAND = auto()
    DECK = auto()
    FIELD = auto()
    """Cards in play."""
    READINESS = auto()
    """Spells that are active, and free to battle."""
    RIGHTS = auto()
    """What the rules let a player do, and what they keep the opponent from doing."""
    PROTECTION = auto()
    MOVEMENT = auto()
    PIERCING = auto()
    """The basic abilities that get past Protection and Movement."""
    FAITH = auto()
    DODGE = auto()
    """Dodging for less SP."""
    SHIELD = auto()
    """Being hard to target."""


_TAKEN = tuple(Asset)[:11]
_GIVEN_UP = (Asset.SP, Asset.HP, Asset.HAND, Asset.RIGHTS)
_TRAITS = (
    *(("gains", asset) for asset in Asset),
    *(("takes", asset) for asset in _TAKEN),
    *(("gives up", asset) for asset in _GIVEN_UP),
)
TRAIT_COUNT = len(_TRAITS)
_DEFENSIVE = {
    *(("gains", Asset[name]) for name in ("IV", "EV", "HP", "PROTECTION", "MOVEMENT", "DODGE")),
    *(("takes", asset) for asset in (Asset.AV, Asset.IV, Asset.HV)),
}

Traits = tuple[int, ...]
"""For each trait, how much of it there is, in quarters."""

NO_TRAITS: Traits = (0,) * TRAIT_COUNT

_Change = tuple[Asset, float]

_BOOSTED = {
    "av": Asset.AV,
    "iv": Asset.IV,
    "hv": Asset.HV,
    "ev": Asset.EV,
    "level": Asset.RIGHTS,
    "protection": Asset.PROTECTION,
    "faith": Asset.FAITH,
    "unfocused": Asset.MOVEMENT,
    "focused": Asset.MOVEMENT,
    "penetration": Asset.PIERCING,
    "guided": Asset.PIERCING,
}
_FORBIDDEN = {
    do.Act.TARGET: (Asset.SHIELD, 1),
    do.Act.LOSE_SP: (Asset.RIGHTS, 1),
    do.Act.RESERVE: (Asset.READINESS, 1),
    do.Act.BATTLE: (Asset.READINESS, -1),
    do.Act.ACTIVATE: (Asset.READINESS, -1),
    do.Act.GAIN_SP: (Asset.SP, -2),
}
_PLAIN: dict[type, _Change] = {
    do.Activate: (Asset.READINESS, 1),
    do.Reserve: (Asset.READINESS, -1),
    do.Allow: (Asset.RIGHTS, 1),
    do.Raise: (Asset.RIGHTS, 1),
    do.Substitute: (Asset.RIGHTS, 1),
    do.Use: (Asset.HAND, 1),
    do.Negate: (Asset.RIGHTS, -1),
    do.Force: (Asset.RIGHTS, -1),
}
_MOST = 4  # so that one card's huge number does not drown the others
_PHASE_POINTS = (Occasion.PHASE_START, Occasion.PHASE_END)


def _guess(amount: Amount) -> float:
    if isinstance(amount, Negative):
        return -_guess(amount.minus)
    return max(-_MOST, min(amount, _MOST)) if isinstance(amount, int) else 1.5


def _paid(cost: do.Cost) -> list[_Change]:
    cards = _guess(cost.hand) + bool(cost.cards) + _guess(cost.deck) / 4
    return [(Asset.SP, -_guess(cost.sp)), (Asset.HP, -_guess(cost.hp)), (Asset.HAND, -cards)]


def _boosts(values: do.Boost | Keywords) -> list[_Change]:
    changes = [(asset, _guess(getattr(values, name, 0))) for name, asset in _BOOSTED.items()]
    return [*changes, (Asset.DODGE, -_guess(getattr(values, "bv", 0)) / 2)]


def _changes(effect: do.Aimed) -> list[_Change]:
    """What an effect does for the player whose card it acts on."""
    match effect:
        case do.Boost():
            return _boosts(effect)
        case do.Forbid():
            return [_FORBIDDEN.get(effect.to, (Asset.RIGHTS, -1))]
        case do.Tax():
            return [(Asset.SHIELD, 1)] if effect.to is do.Act.TARGET else _paid(effect.cost)
        case do.Allow(to=do.Permission.DODGE_FREE):
            return [(Asset.DODGE, 1)]
        case do.Alter():
            stops = effect.prevent is not None or effect.halve
            return [(Asset.PROTECTION, 3 if stops else -_guess(effect.plus))]
        case do.Damage():
            return [(Asset.HP, -_guess(effect.damage))]
        case do.Heal():
            return [(Asset.HP, _guess(effect.heal))]
        case do.Draw():
            return [(Asset.HAND, _guess(effect.draw))]
        case do.Move():
            return [_moved(effect)]
    return [_PLAIN[type(effect)]] if type(effect) in _PLAIN else []


def _moved(move: do.Move) -> _Change:
    cards = move.move if isinstance(move.move, Cards) else Cards()
    count = max(1, _guess(cards.up_to or cards.choose or cards.top or 1))
    in_play = not (cards.zone or cards.among == Ref.SEEN)
    if move.to in (do.Place.RESERVE, do.Place.ACTIVE, do.Place.PLAY):
        if in_play:
            return Asset.READINESS, -1 if move.to is do.Place.RESERVE else 0.5
        return Asset.FIELD, -count if move.side is Whose.OPPONENT else count
    if in_play:
        return Asset.FIELD, -count / 2 if move.to is do.Place.HAND else -count
    if move.to is do.Place.HAND:
        return Asset.HAND, count
    if Zone.HAND in cards.zone:
        return Asset.HAND, -count
    return Asset.DECK, -count if move.to is do.Place.DISCARD else 0.5


@lru_cache(8192)
def polarity(effect: do.Aimed) -> int:
    """1 if an effect helps the player whose card it acts on, -1 if it harms them, or else 0."""
    net = sum(amount for _, amount in _changes(effect))
    return (net > 0) - (net < 0)


def _whose(subject: Selector) -> Whose | None:
    """Whose cards a selector finds, or `None` for whichever its player pleases."""
    word = subject if isinstance(subject, str) else subject.among
    if word in (Ref.OPPONENT, Ref.THEIR_SPELL):
        return Whose.OPPONENT
    if word:
        return Whose.YOU if word in (Ref.THIS, Ref.HOST, Ref.YOU, Ref.YOUR_SPELL) else None
    assert isinstance(subject, Cards)
    if subject.whose in (Whose.YOU, Whose.OPPONENT):
        return subject.whose
    if subject.zone and Zone.ANYWHERE not in subject.zone and subject.whose is None:
        return Whose.YOU
    return None if subject.choose is not None else Whose.EITHER


def _for_players(
    changes: Iterable[_Change], whose: Whose | None, weight: float
) -> Iterator[tuple[tuple[str, Asset], float]]:
    """The traits that changes to one player's assets, or to both players', amount to."""
    for asset, amount in changes:
        size = abs(amount) * weight
        is_mine = whose in (Whose.YOU, Whose.EITHER) or (whose is None and amount > 0)
        is_theirs = whose in (Whose.OPPONENT, Whose.EITHER) or (whose is None and amount < 0)
        if is_mine and amount > 0:
            yield ("gains", asset), size
        if is_theirs and amount < 0:
            yield ("takes", asset if asset in _TAKEN else Asset.RIGHTS), size
        if (is_mine and amount < 0) or (is_theirs and amount > 0):
            yield ("gives up", asset if asset in _GIVEN_UP else Asset.RIGHTS), size


def _counted(
    effects: Iterable[do.Effect], weight: float
) -> Iterator[tuple[tuple[str, Asset], float]]:
    for effect in effects:
        match effect:
            case do.Aimed():
                whose = _whose(effect.subject)
                if whose is Whose.EITHER and isinstance(effect, do.Against) and effect.by:
                    whose = effect.by
                yield from _for_players(_changes(effect), whose, weight)
            case do.GainSp():
                yield from _for_players([(Asset.SP, _guess(effect.sp))], effect.player, weight)
            case do.If():
                yield from _counted((*effect.then, *effect.otherwise), weight / 2)
            case do.Modes():
                for option in effect.options:
                    yield from _counted(option.do, weight * effect.choose / len(effect.options))
            case do.Later() | do.Whenever():
                yield from _counted(effect.do, weight)
            case do.ChangeTurn():
                yield ("gains", Asset.READINESS), weight
            case _:
                assert_never(effect)


def _traits(counted: Iterable[tuple[tuple[str, Asset], float]]) -> Traits:
    sums = dict.fromkeys(_TRAITS, 0.0)
    for trait, size in counted:
        sums[trait] += size
    return tuple(round(4 * size) for size in sums.values())


@lru_cache(4096)
def effect_traits(effect: do.Effect) -> Traits:
    """The traits of one effect, for the player who causes it."""
    return _traits(_counted([effect], 1))


def is_defensive(effect: do.Effect) -> bool:
    """Whether an effect is known to do nothing for its attacking player's own strike."""
    if isinstance(effect, do.If):
        return all(map(is_defensive, (*effect.then, *effect.otherwise)))
    traits = {trait for trait, size in _counted([effect], 1) if size}
    return traits <= _DEFENSIVE if traits else isinstance(effect, do.Pick | do.Look | do.Shuffle)


@lru_cache(4096)
def cost_traits(cost: do.Cost) -> Traits:
    """The traits of having to pay a cost."""
    return _traits(_for_players(_paid(cost), Whose.YOU, 1))


@lru_cache(8192)
def ability_traits(ability: Passive | Resolving, weight: float) -> Traits:
    """The traits of an ability, times a weight. A trigger that may not be set off counts half."""
    if isinstance(ability, Trigger) and ability.when.event not in _PHASE_POINTS:
        weight /= 2
    paid = _paid(ability.cost) if isinstance(ability, Usable) else []
    return _traits([*_counted(ability.do, weight), *_for_players(paid, Whose.YOU, weight)])


@lru_cache(4096)
def support_polarity(support: Card) -> int:
    """1 if a support only helps the side that it is on, -1 if it only harms it, or else 0."""
    own = abilities_of(support)
    standing: list[Passive | Resolving] = [*own.passive, *own.trigger]
    effects = [effect for ability in standing for effect in ability.do]
    verbs = {verb for (verb, _), size in _counted(effects, 1) if size}
    if "gives up" not in verbs:
        return 1 if verbs or own.special else 0
    return -1 if len(verbs) == 1 else 0


def total(parts: Iterable[Traits]) -> Traits:
    """The traits of several things together."""
    return tuple(map(sum, zip(NO_TRAITS, *parts, strict=True)))


def amount_of(traits: Traits, verb: str, asset: Asset) -> int:
    """How much there is of one trait."""
    return traits[_TRAITS.index((verb, asset))]
