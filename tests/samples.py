"""Seeded random decks, for benchmarks and long runs."""

import random
from collections import Counter

from cardkit import rso

POOL = rso.standard_pool()
LEADERS = [card for card in POOL.characters if card.can_lead]
DECK_CARDS = POOL.deck_cards
SHAPES = [(4,), (3, 1), (3, 1), (3, 1), (2, 2), (2, 2), (1, 3), (2, 1, 1), (1, 1, 1, 1)]


def random_deck(seed, last_set=9):
    """A legal deck of 14 distinct cards, half of them spells."""
    rng = random.Random(seed)
    shape = rng.choice(SHAPES)
    chosen = rng.sample([card for card in LEADERS if card.set <= last_set], len(shape))
    empty = rso.Deck(Counter(dict(zip(chosen, shape, strict=True))).elements(), {})
    playable = [card for card in DECK_CARDS if card.set <= last_set and empty.can_play(card)]
    cards = rng.sample([card for card in playable if card.kind == "spell"], 7)
    cards += rng.sample([card for card in playable if card.kind != "spell"], 7)
    rng.shuffle(cards)
    return rso.Deck(empty.characters, dict(zip(cards, [3] * 13 + [1], strict=True)))
