"""Tricks: the events and specials that change the numbers of a battle."""

from functools import lru_cache
from typing import NamedTuple

from cardkit.rso.abilities.model import Usable
from cardkit.rso.abilities.terms import Turn
from cardkit.rso.agents.traits import Asset, ability_traits, amount_of
from cardkit.rso.cards.abilities import abilities_of
from cardkit.rso.cards.card import Card, Event
from cardkit.rso.kinds import Phase

_UNKNOWN_PRICE = 2


class Trick(NamedTuple):
    """What one event or special does for its player, in one part of a battle."""

    turn: Turn
    price: int
    accuracy: int
    power: int
    evasion: int
    cover: int
    """What it takes off the opposing damage."""
    dodges: bool
    """Whether it makes a dodge cheaper."""


@lru_cache(4096)
def tricks_of(card: Card) -> tuple[Trick, ...]:
    """The tricks that an event or a card's specials offer."""
    own = abilities_of(card)
    if isinstance(card, Event):
        uses = [own.event] if own.event and Phase.BATTLE in card.phases else []
    else:
        uses = [use for use in own.special if Phase.BATTLE in use.phases or not use.phases]
    price = card.cost if isinstance(card, Event) else 0
    tricks = [_trick(use, turn, price) for use in uses for turn in Turn if use.turn in (None, turn)]
    return tuple(trick for trick in tricks if any(trick[2:]))


def _trick(use: Usable, turn: Turn, price: int) -> Trick:
    traits = ability_traits(use, 1)

    def amount(verb: str, *assets: Asset) -> int:
        return (sum(amount_of(traits, verb, asset) for asset in assets) + 2) // 4

    mine, theirs = (Asset.AV, Asset.IV) if turn is Turn.ATTACK else (Asset.IV, Asset.AV)
    return Trick(
        turn,
        price + (use.cost.sp if isinstance(use.cost.sp, int) else _UNKNOWN_PRICE),
        accuracy=amount("gains", Asset.HV) + amount("takes", Asset.EV),
        power=amount("gains", mine) + amount("takes", Asset.HP),
        evasion=amount("gains", Asset.EV, Asset.MOVEMENT) + amount("takes", Asset.HV),
        cover=amount("gains", Asset.PROTECTION, Asset.FAITH) + amount("takes", theirs),
        dodges=amount("gains", Asset.DODGE) > 0,
    )
