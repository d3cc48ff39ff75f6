"""What cards add to a deck, in rough points of win rate under the default agent.

A deck's value is the sum of its copies' values, and of a weight for each pair of like cards. The
weights of pairs are mostly below 0, so a deck gains less from more of the same.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from math import fsum

import attrs

from cardkit.core.io import toml
from cardkit.rso.building.features import (
    SPELL_ROLES,
    DeckRole,
    copy_feature,
    printed_features,
    role_features,
    role_of,
)
from cardkit.rso.cards.card import Character, DeckCard
from cardkit.rso.decks.deck import Deck

LEARNED_SIZE = 40
"""The weights are for decks of this size."""


@attrs.frozen(eq=False)
class Weights:
    """What the builder has learned."""

    printed: Mapping[str, float]
    pairs: Mapping[str, float]
    abilities: Mapping[str, float]
    cards: Mapping[str, float]
    """For each printed card, what its abilities add. So only a fan-made card's are ever read."""

    def dumps(self) -> str:
        """The text of a file of weights."""
        return toml.dumps(attrs.asdict(self), version=1)


@cache
def shipped_weights() -> Weights:
    """The weights in `card_db`."""
    (document,) = toml.shipped("rso/builder")
    return Weights(*(document.data[field.name] for field in attrs.fields(Weights)))


def card_value(card: DeckCard, leader: Character | None) -> float:
    """What a copy adds by itself."""
    return _card_value(card, leader is not None and leader.character in card.requires)


@lru_cache(4096)
def _card_value(card: DeckCard, is_leaders: bool) -> float:
    weights = shipped_weights()
    features = printed_features(card, is_leaders=is_leaders)
    value = sum(weights.printed.get(name, 0) * amount for name, amount in features.items())
    if card.abilities is None:
        return value + (weights.cards.get(card.id, 0) if card.set else 0)
    # It is slow to import, but a card that has its own abilities has loaded the vocabulary.
    from cardkit.rso.building.ability_features import ability_features

    return value + sum(weights.abilities.get(name, 0) for name in ability_features(card))


@lru_cache(32)
def _pair_weight(role: DeckRole, other: DeckRole) -> float:
    return sum(shipped_weights().pairs[name] for name in role_features(role, other))


class Crowding:
    """What a further card gains or loses by the cards that a deck already holds."""

    def __init__(self, cards: Mapping[DeckCard, int], leader: Character | None, size: int) -> None:
        self._leader, self._scale = leader, LEARNED_SIZE / size
        self.by_role = dict.fromkeys(DeckRole, 0.0)
        """For a card of each role, the weights of its pairs with cards of that role or kind."""
        for card, copies in cards.items():
            self.add(role_of(card), copies)

    def add(self, role: DeckRole, copies: int) -> None:
        """Count more copies in the deck."""
        for other in SPELL_ROLES if role in SPELL_ROLES else (role,):
            self.by_role[other] += copies * self.between(role, other)

    def between(self, role: DeckRole, other: DeckRole) -> float:
        """The weight of a pair of cards of these roles."""
        return self._scale * _pair_weight(role, other)

    def by_copy(self, card: DeckCard) -> float:
        """The weight of the card's pair with each copy of itself."""
        return shipped_weights().pairs[copy_feature(card, self._leader)] * self._scale


class Appraisal:
    """What one more copy of each card would add to one deck."""

    def __init__(self, deck: Deck, size: int) -> None:
        self._deck, self._crowding = deck, Crowding(deck.cards, deck.leader, size)

    def __call__(self, card: DeckCard, instead_of: DeckCard | None = None) -> float:
        """The card's value in the deck, or in the deck less one copy of `instead_of`."""
        deck, crowding, role = self._deck, self._crowding, role_of(card)
        copies = deck.cards.get(card, 0) - (card == instead_of)
        alike = crowding.by_role[role] + copies * crowding.by_copy(card)
        if instead_of is not None:
            alike -= crowding.between(role, role_of(instead_of))
        return card_value(card, deck.leader) + alike


def value_of_pairs(deck: Deck) -> float:
    """The weights of all the pairs of like cards in a deck."""
    value = Appraisal(deck, deck.size)
    halves = (
        copies * (value(card, instead_of=card) - card_value(card, deck.leader)) / 2
        for card, copies in deck.cards.items()
    )
    return fsum(halves)
