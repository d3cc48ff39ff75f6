"""The abilities of a card that a caller names."""

from cardkit.rso.abilities.model import Abilities
from cardkit.rso.cards import abilities
from cardkit.rso.cards.card import CardLike
from cardkit.rso.cards.pool import Pool, or_standard


def abilities_of(card: CardLike, *, pool: Pool | None = None) -> Abilities:
    """What a card does, as data."""
    return abilities.abilities_of(or_standard(pool).resolve(card))
