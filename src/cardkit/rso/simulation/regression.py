"""What each card is worth to a deck: a ridge regression of trial games' scores on their swaps."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from itertools import product
from math import fsum
from typing import Any

from cardkit.core.simulation.results import Counts
from cardkit.rso.cards.card import DeckCard
from cardkit.rso.decks.deck import Deck

# The variance of a game's score, over that of what one copy adds to it. It draws a card towards
# the mean of its like while little is known.
_DOUBT = 1200
_SWEEPS = 60
_SCORE, _CARD, _OUTSIDER, _KIND, _SETTING = "score", "card", "outsider", "kind", "setting"


def _traits(card: DeckCard, original: Deck) -> list[Hashable]:
    """What a card's worth is the sum of. Cards that a deck left out tend to be the worse ones."""
    outsider = [] if card in original.cards else [(_OUTSIDER, card.kind)]
    return [(_CARD, card.id), (_KIND, card.kind), *outsider]


def observed(
    change: Mapping[DeckCard, int], original: Deck, setting: Hashable, score: int
) -> Counts:
    """One game's share of the sums. Games of one `setting` differ only by their changes."""
    amounts: Counter[Hashable] = Counter({(_SETTING, setting): 1})
    for card, copies in change.items():
        amounts.update(dict.fromkeys(_traits(card, original), copies))
    pairs = product(amounts.items(), [*amounts.items(), (_SCORE, score)])
    return Counter({(trait, other): x * y for (trait, x), (other, y) in pairs})


class Evidence:
    """The games so far, about changes to one deck."""

    def __init__(self, original: Deck) -> None:
        self._original = original
        self._sums: dict[Any, Counter[Hashable]] = defaultdict(Counter)
        self._weights: dict[Hashable, float] = defaultdict(float)

    def add(self, counts: Mapping[Any, int]) -> None:
        """Take the total of what some games `observed`, and fit the weights anew."""
        for (trait, other), total in counts.items():
            self._sums[trait][other] += total
        weights = self._weights
        # In a fixed order, so that the result does not depend on which worker finished first.
        for trait in sorted(self._sums, key=str) * _SWEEPS:
            sums = self._sums[trait]
            doubt = _DOUBT if trait[0] == _CARD else 1 if trait[0] == _SETTING else _DOUBT / 4
            explained = fsum(weights[other] * total for other, total in sums.items())
            slack = sums[_SCORE] - explained - doubt * weights[trait]
            weights[trait] += slack / (sums[trait] + doubt)

    def has_tried(self, card: DeckCard) -> bool:
        """Whether any game has put the card in or taken it out."""
        return (_CARD, card.id) in self._sums

    def worth(self, card: DeckCard) -> float:
        """What one copy adds to the score, give or take what is the same for all cards."""
        return sum(self._weights[trait] for trait in _traits(card, self._original))
