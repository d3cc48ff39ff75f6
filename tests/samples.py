"""Seeded random decks, for benchmarks and long runs."""

import random
from collections import Counter

from cardkit import rso

POOL = rso.standard_pool()
LEADERS = [card for card in POOL.characters if card.can_lead]
DECK_CARDS = POOL.deck_cards
SHAPES = [(4,), (3, 1), (3, 1), (3, 1), (2, 2), (2, 2), (1, 3), (2, 1, 1), (1, 1, 1, 1)]
TOURNAMENT_LINEUPS = [
    "Mokou 4",
    "Flandre 4",
    "Kaguya 3, Yukari 1",
    "Yuyuko 4",
    "Komachi 3, Youmu 1",
    "Aya 3, Sanae 1",
    "Reisen 3, Yukari 1",
    "Keine 4",
    "Alice 3, Lunasa 1",
    "Nitori 4",
    "Patchouli 3, Reimu 1",
    "Suwako 3, Kanako 1",
    "Keine 3, Remilia 1",
    "Remilia 4",
    "Yukari 4",
    "Suika 3, Kanako 1",
    "Reimu 3, Yukari 1",
    "Marisa 4",
    "Youmu 2, Yuyuko 2",
    "Sakuya 4",
    "Kanako 4",
    "Chen 3, Ran 1",
    "Suika 4",
    "Yukari 1, Meiling 3",
    "Youmu 3, Lunasa 1",
    "Meiling 4",
    "Youmu 1, Remilia 3",
    "Tenshi 1, Remilia 1, Suika 1, Utsuho 1",
    "Eirin 4",
    "Yukari 1, Yuyuko 3",
    "Koishi 3, Yukari 1",
    "Flandre 3, Reimu 1",
    "Patchouli 1, Kanako 3",
    "Reisen 3, Flandre 1",
    "Sanae 3, Kanako 1",
    "Kaguya 2, Marisa 2",
    "Lunasa 3, Alice 1",
    "Youmu 4",
    "Ran 3, Yukari 1",
    "Sanae 1, Suwako 1, Kanako 1, Aya 1",
]
"""The 40 commonest in the tournaments that Fantasy Festa Online recorded."""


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
