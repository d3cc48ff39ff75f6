"""What makes a deck sensible. None of this is a rule.

The weights are rounded from a regression of wins on cards, over games between varied decks of the
heuristic agent. It would take still more spells, but players keep to about 20.
"""

from collections.abc import Sequence
from enum import Enum, auto

from cardkit.rso.cards.card import Character, DeckCard, Event, Spell, Support
from cardkit.rso.kinds import Phase, SupportType


class Role(Enum):
    """What a card is in the deck for."""

    OPENER = auto()
    MAINSTAY = auto()
    FINISHER = auto()
    SUPPORT = auto()
    EVENT = auto()

    __hash__ = object.__hash__  # Enum's own is written in Python


_PLAN = {Role.OPENER: 8, Role.MAINSTAY: 10, Role.FINISHER: 4, Role.SUPPORT: 7, Role.EVENT: 11}
"""The share of each role in 40 cards."""

_BY_COST = (*[Role.OPENER] * 3, *[Role.MAINSTAY] * 2)
_BATTLE = Phase.BATTLE
_OTHERS = {"support": Role.SUPPORT, "event": Role.EVENT}


def role_of(card: DeckCard) -> Role:
    """Spells go by cost: up to 2, up to 4, and more."""
    if isinstance(card, Spell):
        return _BY_COST[card.cost] if card.cost < len(_BY_COST) else Role.FINISHER
    return _OTHERS[card.kind]


def merit(card: DeckCard, characters: Sequence[Character]) -> float:
    """How gladly a player of this lineup would take the card."""
    requires = card.requires
    if requires:
        # Many cards reward the leader's own.
        leads = bool(characters) and characters[0].character in requires
        score = 2.0 + 0.4 * card.level + 0.6 * (len(requires) > 1) + leads
    else:
        score = 2.8 if card.staple else -1.0
    if isinstance(card, Spell):
        # Higher requirements buy stronger abilities, which the numbers do not show.
        numbers = 0.3 * card.av + 0.2 * card.iv + 0.4 * min(card.hv, 6)
        score += numbers + 0.8 * card.level - 0.6 * card.cost - 1.8
    elif isinstance(card, Event):
        score += 0.6 if _BATTLE in card.phases else -0.6
    return score


def plan_for(size: int) -> dict[Role, float]:
    """The copies of each role in a deck of this size."""
    return {role: share * size / sum(_PLAN.values()) for role, share in _PLAN.items()}


def usual_copies(card: DeckCard, leader: Character) -> int:
    """Three, or two of what is costly or cannot be in play twice."""
    if isinstance(card, Support) and card.support_type is not SupportType.SPELL:
        return 3 if leader.stacks in card.tags else 2
    return 2 if card.cost > 5 else 3
