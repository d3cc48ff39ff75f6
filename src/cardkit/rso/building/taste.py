"""What makes a deck sensible. None of this is a rule."""

from collections.abc import Sequence
from enum import Enum, auto

from cardkit.rso.cards import Character, DeckCard, Spell, Support, SupportType


class Role(Enum):
    """What a card is in the deck for."""

    OPENER = auto()
    MAINSTAY = auto()
    FINISHER = auto()
    SUPPORT = auto()
    EVENT = auto()

    __hash__ = object.__hash__  # Enum's own is written in Python


PLAN = {Role.OPENER: 7, Role.MAINSTAY: 9, Role.FINISHER: 4, Role.SUPPORT: 8, Role.EVENT: 12}
"""The share of each role in 40 cards."""

_BY_COST = (*[Role.OPENER] * 3, *[Role.MAINSTAY] * 2)
_OTHERS = {"support": Role.SUPPORT, "event": Role.EVENT}


def role_of(card: DeckCard) -> Role:
    """Spells go by cost: up to 2, up to 4, and more."""
    if isinstance(card, Spell):
        return _BY_COST[card.cost] if card.cost < len(_BY_COST) else Role.FINISHER
    return _OTHERS[card.kind]


def merit(card: DeckCard, characters: Sequence[Character]) -> float:
    """How gladly a player of this lineup would take the card."""
    requires = card.requires
    if not requires:
        return 2.0 if card.staple else -1.0
    # Higher requirements buy stronger cards, and many cards reward the leader's own.
    score = 2.0 + 0.4 * card.level + 0.8 * (len(requires) > 1)
    if characters and characters[0].character in requires:
        score += 0.8
    if isinstance(card, Spell):
        # Most leaders have EV 3, so accuracy counts most up to 4.
        worth = card.av + card.iv / 2 + min(card.hv, 4) + card.hv / 3
        score += 0.5 * (worth - card.cost - 5)
    return score


def usual_copies(card: DeckCard, leader: Character) -> int:
    """Three, or two of what is costly or cannot be in play twice."""
    if isinstance(card, Support) and card.support_type is not SupportType.SPELL:
        return 3 if leader.stacks in card.tags else 2
    return 2 if card.cost > 5 else 3
