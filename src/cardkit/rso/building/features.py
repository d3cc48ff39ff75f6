"""The printed facts by which the builder judges cards. What each is worth is learned."""

from enum import StrEnum

from cardkit.rso.cards.card import Character, DeckCard, Event, Spell, Support
from cardkit.rso.kinds import SupportType

# A fan-made card's numbers count up to this, since no game has shown what more is worth.
_MOST = 10


class DeckRole(StrEnum):
    """What a card is in the deck for."""

    CHEAP_SPELL = "cheap spell"
    MEDIUM_SPELL = "medium spell"
    COSTLY_SPELL = "costly spell"
    SUPPORT = "support"
    EVENT = "event"


SPELL_ROLES = (DeckRole.CHEAP_SPELL, DeckRole.MEDIUM_SPELL, DeckRole.COSTLY_SPELL)


def role_of(card: DeckCard) -> DeckRole:
    """A spell's role depends on its cost, and any other card's on its kind."""
    if not isinstance(card, Spell):
        return DeckRole.SUPPORT if isinstance(card, Support) else DeckRole.EVENT
    if card.cost <= 2:
        return DeckRole.CHEAP_SPELL
    return DeckRole.MEDIUM_SPELL if card.cost <= 4 else DeckRole.COSTLY_SPELL


def printed_features(card: DeckCard, *, is_leaders: bool) -> dict[str, float]:
    """A card's numbers and types. `is_leaders` says whether it requires the deck's leader."""
    found: dict[str, float] = {
        "cost": card.cost,
        "level": card.level,
        "team": len(card.requires) > 1,
        "neutral": not card.requires,
        "staple": card.staple,
        "of the leader": is_leaders,
    }
    if isinstance(card, Spell):
        numbers = {"cost": card.cost, "av": card.av, "iv": card.iv, "hv": min(card.hv, 6)}
        # Each value is a feature too, since one step of a number can matter more than the next.
        values = (f"{name} {min(number, 7)}" for name, number in numbers.items())
        found |= numbers | dict.fromkeys([*values, card.spell_type.value], 1)
    elif isinstance(card, Support):
        found[card.support_type.value] = 1
    elif isinstance(card, Event):
        found |= {phase.value: 1 for phase in card.phases}
    named = {f"{card.kind.value} {name}": min(amount, _MOST) for name, amount in found.items()}
    return named | {role_of(card).value: 1}


def copy_feature(card: DeckCard, leader: Character | None) -> str:
    """The feature of two copies of a card. It sets apart those that cannot both be in play."""
    stays_alone = isinstance(card, Support) and card.support_type is not SupportType.SPELL
    if stays_alone and not (leader and leader.stacks in card.tags):
        return "two copies that cannot both be in play"
    return f"two copies of one {role_of(card).value}"


def role_features(role: DeckRole, other: DeckRole) -> list[str]:
    """The features of a pair of cards of these roles."""
    found = [f"two {role.value}s"] if role is other else []
    return [*found, "two spells"] if role in SPELL_ROLES and other in SPELL_ROLES else found
