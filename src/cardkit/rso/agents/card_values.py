"""What cards are worth at a glance, in points of HP."""

from collections.abc import Iterable
from functools import lru_cache

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.model import Ability, Keywords, Passive, Resolving, Trigger, Usable
from cardkit.rso.abilities.terms import Amount, Cards, Negative, Ref, Selector, Whose, Zone
from cardkit.rso.cards.abilities import abilities_of
from cardkit.rso.cards.card import Card, Spell

SP = 0.35
CARD = 0.7

_BOOSTS = {"av": 0.6, "iv": 0.35, "hv": 0.5, "ev": 0.9, "bv": -0.2, "protection": 0.7, "faith": 0.4}
_BOOSTS |= {"penetration": 0.35, "guided": 0.3, "unfocused": 0.25, "focused": 0.3}
_FORBIDDEN = {do.Act.TARGET: 0.3, do.Act.RESERVE: 1.0, do.Act.BATTLE: -1.5, do.Act.ACTIVATE: -1.0}
_PLAIN: dict[type, float] = {
    do.Negate: -0.5,
    do.Treat: 0.2,
    do.Allow: 0.4,
    do.Raise: 0.3,
    do.Force: -0.3,
    do.Activate: 1.2,
    do.Reserve: -1.2,
    do.Substitute: 0.3,
}


def _guess(amount: Amount) -> float:
    if isinstance(amount, Negative):
        return -_guess(amount.minus)
    return amount if isinstance(amount, int) else 1.5


def _cost(cost: do.Cost) -> float:
    cards = CARD * _guess(cost.hand) + 0.1 * _guess(cost.deck) + 1.2 * bool(cost.cards)
    return SP * _guess(cost.sp) + _guess(cost.hp) + cards


def _boosts(values: do.Boost | Keywords) -> float:
    return sum(each * _guess(getattr(values, name, 0)) for name, each in _BOOSTS.items())


@lru_cache(8192)
def benefit(effect: do.Aimed) -> float:
    """How much good an effect does to the player whose card it acts on."""
    match effect:
        case do.Boost():
            return _boosts(effect)
        case do.Forbid():
            return _FORBIDDEN.get(effect.to, -0.4)
        case do.Tax():
            return 0.2 if effect.to is do.Act.TARGET else -0.7 * _cost(effect.cost)
        case do.Alter():
            return 1.5 if effect.prevent or effect.halve else -0.8 * effect.plus
        case do.Damage():
            return -_guess(effect.damage)
        case do.Heal():
            return 0.8 * _guess(effect.heal)
        case do.Draw():
            return CARD * _guess(effect.draw)
        case do.Move():
            return _move(effect)
    return _PLAIN.get(type(effect), 0.0)


def _move(move: do.Move) -> float:
    cards = move.move
    in_play = not isinstance(cards, Cards) or not (cards.zone or cards.among == Ref.SEEN)
    if move.to in (do.Place.RESERVE, do.Place.ACTIVE, do.Place.PLAY):
        return (0.1 if in_play else 1.5) * (-1 if move.side is Whose.OPPONENT else 1)
    if in_play:
        return -1.0 if move.to is do.Place.HAND else -1.5
    if move.to is do.Place.DISCARD:
        return -CARD if isinstance(cards, Cards) and Zone.HAND in cards.zone else -0.1
    return {do.Place.HAND: 1.0, do.Place.TOP: 0.2}.get(move.to, -0.05)


def _side(subject: Selector) -> float | None:
    """1 for your cards, -1 for theirs, and `None` for whichever you please."""
    word = subject if isinstance(subject, str) else subject.among
    if word:
        return -1 if word in (Ref.OPPONENT, Ref.THEIR_SPELL) else None if word == Ref.IT else 1
    assert isinstance(subject, Cards)
    if subject.whose in (Whose.YOU, Whose.OPPONENT):
        return 1 if subject.whose is Whose.YOU else -1
    if subject.zone and Zone.ANYWHERE not in subject.zone and subject.whose is None:
        return 1
    return None if subject.choose is not None else 0


def _effect(effect: do.Effect) -> float:
    match effect:
        case do.Against(by=Whose.YOU | Whose.OPPONENT as by) if _side(effect.subject) == 0:
            return benefit(effect) * (1 if by is Whose.YOU else -1)
        case do.Aimed():
            side = _side(effect.subject)
            return abs(benefit(effect)) if side is None else side * benefit(effect)
        case do.GainSp():
            return SP * _guess(effect.sp) * {Whose.YOU: 1, Whose.OPPONENT: -1}.get(effect.player, 0)
        case do.If():
            return 0.6 * effects_worth(effect.then) + 0.4 * effects_worth(effect.otherwise)
        case do.Modes():
            return effect.choose * max(effects_worth(option.do) for option in effect.options)
        case do.Later() | do.Whenever():
            return effects_worth(effect.do)
    return 0.5


def effects_worth(effects: Iterable[do.Effect]) -> float:
    """To the player whose effects they are."""
    return sum(map(_effect, effects))


@lru_cache(4096)
def yields(card: Card) -> tuple[tuple[Ability, float], ...]:
    """What each ability of a card in play brings its player in a turn, if its condition holds."""
    abilities = abilities_of(card)
    found: list[tuple[Ability, float]] = []
    standing: list[Passive | Resolving] = [*abilities.passive, *abilities.trigger]
    for ability in (*standing, *abilities.special):
        worth = effects_worth(ability.do)
        if isinstance(ability, Usable):
            worth = 0.5 * max(0, worth - 0.7 * _cost(ability.cost))
        elif isinstance(ability, Trigger):
            worth *= 0.8 if ability.when.event.startswith("phase") else 0.4
        found.append((ability, worth * (0.6 if ability.turn else 1)))
    return tuple(found)


@lru_cache(4096)
def strength(card: Card) -> float:
    """How good a card is to have, whatever it costs."""
    abilities = abilities_of(card)
    if abilities.event:
        return effects_worth(abilities.event.do) - _cost(abilities.event.cost)
    extra = sum(worth * (0.5 if ability.only_if else 1) for ability, worth in yields(card))
    if not isinstance(card, Spell):
        return 2 * abs(extra)
    # Most leaders have EV 2 or 3.
    hits = (0.1, 0.1, 0.3, 0.6, 0.88, 0.96)[card.hv] if card.hv < 6 else 1.0
    toll = _cost(abilities.to_battle) if abilities.to_battle else 0
    return hits * (card.av + 0.6 * card.iv) + _boosts(abilities.keywords) + extra - toll
