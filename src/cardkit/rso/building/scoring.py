"""The builder's preferences among cards. None of this is a rule of the game.

The weights are rounded from a regression of wins on cards, over games between varied decks of the
heuristic agent. The regression favours more spells still, but players keep to about 20.
"""

from collections.abc import Sequence
from enum import Enum, auto

from cardkit.rso.cards.card import Character, DeckCard, Event, Spell, Support
from cardkit.rso.kinds import Phase, SupportType


class DeckRole(Enum):
    """What a card is in the deck for."""

    CHEAP_SPELL = auto()
    MEDIUM_SPELL = auto()
    COSTLY_SPELL = auto()
    SUPPORT = auto()
    EVENT = auto()


_SHARES = {
    DeckRole.CHEAP_SPELL: 8,
    DeckRole.MEDIUM_SPELL: 10,
    DeckRole.COSTLY_SPELL: 4,
    DeckRole.SUPPORT: 7,
    DeckRole.EVENT: 11,
}
"""The share of each role in 40 cards."""


def role_of(card: DeckCard) -> DeckRole:
    """A spell's role depends on its cost, and any other card's on its kind."""
    if not isinstance(card, Spell):
        return DeckRole.SUPPORT if isinstance(card, Support) else DeckRole.EVENT
    if card.cost <= 2:
        return DeckRole.CHEAP_SPELL
    return DeckRole.MEDIUM_SPELL if card.cost <= 4 else DeckRole.COSTLY_SPELL


def card_score(card: DeckCard, characters: Sequence[Character]) -> float:
    """How good the card is for this lineup. Higher is better."""
    requires = card.requires
    if requires:
        score = 2.0 + 0.4 * card.level
        if len(requires) > 1:
            score += 0.6
        if characters and characters[0].character in requires:
            score += 1.0  # Many abilities reward the leader's own cards.
    else:
        score = 2.8 if card.staple else -1.0
    if isinstance(card, Spell):
        # Higher requirements buy stronger abilities, which the numbers do not show.
        numbers = 0.3 * card.av + 0.2 * card.iv + 0.4 * min(card.hv, 6)
        score += numbers + 0.8 * card.level - 0.6 * card.cost - 1.8
    elif isinstance(card, Event):
        score += 0.6 if Phase.BATTLE in card.phases else -0.6
    return score


def role_targets(size: int) -> dict[DeckRole, float]:
    """The copies to aim for in each role, in a deck of this size."""
    return {role: share * size / sum(_SHARES.values()) for role, share in _SHARES.items()}


def usual_copies(card: DeckCard, leader: Character) -> int:
    """The copies to take: three, or two of a card that is costly or cannot be in play twice."""
    if isinstance(card, Support) and card.support_type is not SupportType.SPELL:
        return 3 if leader.stacks in card.tags else 2
    return 2 if card.cost > 5 else 3
