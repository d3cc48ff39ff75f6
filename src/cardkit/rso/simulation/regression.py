"""How cards do in one deck against one field, beyond what the builder expects.

This is a ridge regression of what the builder's values leave unexplained, on the cards drawn.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from itertools import product
from typing import Any

import numpy as np

from cardkit.core.simulation.results import Counts
from cardkit.rso.building.features import role_of
from cardkit.rso.building.values import LEARNED_SIZE, card_value, value_of_pairs
from cardkit.rso.cards.card import DeckCard
from cardkit.rso.decks.deck import Deck
from cardkit.rso.simulation.scores import Scored

# A feature is a pair, of one of these types and a value.
_CARD, _ROLE, _SETTING = "card", "role", "setting"
_SCORE = "score"

# A card's penalty is the variance of a game's score, over that of the error in a copy's value. It
# keeps a card near the builder's value until it has been in many games.
_RIDGE_PENALTIES = {_CARD: 4000, _ROLE: 10_000, _SETTING: 0.01}
_UNIT = 10  # Amounts are in whole tenths, so that sums are alike in any order.


def _features(card: DeckCard) -> list[Hashable]:
    """The features whose weights add up to a card's correction."""
    return [(_CARD, card.id), (_ROLE, role_of(card).value)]


def game_products(deck: Deck, setting: Hashable, game: Scored) -> Counts:
    """One game's terms of the normal equations: each feature times each other and the score.

    Games with the same `setting` differ only by their decks. As in the builder's training, the
    cards drawn stand for the deck.
    """
    drawn = Counter(game.drawn[0])
    amounts: Counter[Hashable] = Counter({(_SETTING, setting): _UNIT})
    expected = value_of_pairs(deck)
    for card in deck.in_order():
        if copies := drawn[card.id] * LEARNED_SIZE / drawn.total():
            expected += copies * card_value(card, deck.leader)
            amounts.update(dict.fromkeys(_features(card), round(_UNIT * copies)))
    surprise = round(_UNIT * (game.score - expected))
    pairs = product(amounts.items(), [*amounts.items(), (_SCORE, surprise)])
    return Counter({(feature, other): x * y for (feature, x), (other, y) in pairs})


class Regression:
    """The corrections to cards' values, fitted to the games so far."""

    def __init__(self) -> None:
        self._sums: dict[Any, Counter[Hashable]] = defaultdict(Counter)
        self._weights: dict[Hashable, float] = {}

    def add(self, products: Mapping[Any, int]) -> None:
        """Add the summed `game_products` of more games, and fit again."""
        for (feature, other), total in products.items():
            self._sums[feature][other] += total
        # The order is fixed, so that the result does not depend on which worker finished first.
        features = sorted(self._sums, key=str)
        matrix = np.diag([_RIDGE_PENALTIES[feature[0]] * _UNIT**2.0 for feature in features])
        matrix += [[self._sums[feature][other] for other in features] for feature in features]
        weights = np.linalg.solve(matrix, [self._sums[feature][_SCORE] for feature in features])
        # Rounding hides the last bits, which may differ from one machine to another.
        self._weights = dict(zip(features, weights.round(6).tolist(), strict=True))

    def correction(self, card: DeckCard) -> float:
        """How much more one copy adds to the score than the builder expects."""
        return sum(self._weights.get(feature, 0) for feature in _features(card))
