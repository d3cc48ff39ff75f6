"""What each card is worth to a deck: a ridge regression of trial games' scores on their swaps."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from itertools import product
from math import fsum
from typing import Any

from cardkit.core.simulation.results import Counts
from cardkit.rso.cards.card import DeckCard
from cardkit.rso.decks.deck import Deck

# A feature is a pair, of one of these types and a value. `_NEW` is for the cards of one kind that
# the original deck left out, which tend to be worse.
_CARD, _KIND, _NEW, _SETTING = "card", "kind", "new", "setting"
_SCORE = "score"

# A card's penalty is the variance of a game's score, over that of one copy's effect. It keeps a
# card near the mean of its kind until it has been in many games.
_RIDGE_PENALTIES = {_CARD: 1200, _KIND: 300, _NEW: 300, _SETTING: 1}
_ITERATIONS = 60


def _features(card: DeckCard, original: Deck) -> list[Hashable]:
    """The features whose weights add up to a card's value."""
    features: list[Hashable] = [(_CARD, card.id), (_KIND, card.kind)]
    if card not in original.cards:
        features.append((_NEW, card.kind))
    return features


def game_products(
    change: Mapping[DeckCard, int], original: Deck, setting: Hashable, score: int
) -> Counts:
    """One game's terms of the normal equations: each feature times each other and the score.

    Games with the same `setting` differ only by their changes to the deck.
    """
    amounts: Counter[Hashable] = Counter({(_SETTING, setting): 1})
    for card, copies in change.items():
        amounts.update(dict.fromkeys(_features(card, original), copies))
    pairs = product(amounts.items(), [*amounts.items(), (_SCORE, score)])
    return Counter({(feature, other): x * y for (feature, x), (other, y) in pairs})


class Regression:
    """The values of cards, fitted to the games so far with changes to one deck."""

    def __init__(self, original: Deck) -> None:
        self._original = original
        self._sums: dict[Any, Counter[Hashable]] = defaultdict(Counter)
        self._weights: dict[Hashable, float] = defaultdict(float)

    def add(self, products: Mapping[Any, int]) -> None:
        """Add the summed `game_products` of more games, and fit again by coordinate descent."""
        for (feature, other), total in products.items():
            self._sums[feature][other] += total
        weights = self._weights
        # The order is fixed, so that the result does not depend on which worker finished first.
        for feature in sorted(self._sums, key=str) * _ITERATIONS:
            sums, penalty = self._sums[feature], _RIDGE_PENALTIES[feature[0]]
            explained = fsum(weights[other] * total for other, total in sums.items())
            residual = sums[_SCORE] - explained - penalty * weights[feature]
            weights[feature] += residual / (sums[feature] + penalty)

    def value(self, card: DeckCard) -> float:
        """What one copy adds to the score. Only the differences between cards mean anything."""
        return sum(self._weights[feature] for feature in _features(card, self._original))
