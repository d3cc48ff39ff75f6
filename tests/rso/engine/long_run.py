"""Random games with every invariant checked after every action.

    python -m tests.rso.engine.long_run FIRST_SEED GAMES [LINEUPS_FILE]

The file has a lineup to a line. Each seed's first deck takes the next lineup, and its second is
made round the next card of the pool, so that a long run holds every card.
"""

import random
import sys
from collections import Counter
from pathlib import Path

from cardkit import rso
from tests.rso import POOL
from tests.rso.engine.invariants import check, play_randomly, varied_deck
from tests.samples import LEADERS, TOURNAMENT_LINEUPS

CARDS = list(POOL)


def deck_with(card, rng):
    if isinstance(card, rso.Character):
        return varied_deck([card if card.can_lead else rng.choice(LEADERS), *[card] * 3], rng)
    needed = [
        rng.choice([leader for leader in LEADERS if leader.character == character])
        for character, level in card.requires.items()
        for _ in range(level)
    ]
    while True:
        lineup = needed + rng.choices(LEADERS, k=1) * (4 - len(needed))
        deck = varied_deck(rng.sample(lineup, 4), rng, [card])
        if card in deck.cards:
            return deck


def run(seeds, lineups):
    """How the games ended, and the cards that were in some deck."""
    ends, held = Counter(), set()
    for seed in seeds:
        rng = random.Random(seed)
        decks = (
            varied_deck(lineups[seed % len(lineups)], rng),
            deck_with(CARDS[seed % len(CARDS)], rng),
        )
        try:
            game = play_randomly(decks, seed, check)
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
        ends[game.outcome.reason if game.over else "unfinished"] += 1
        held.update(*(deck.cards for deck in decks), *(deck.characters for deck in decks))
    return ends, held


if __name__ == "__main__":
    first, games = map(int, sys.argv[1:3])
    given = sys.argv[3:] and Path(sys.argv[3]).read_text(encoding="utf-8").splitlines()
    ends, held = run(range(first, first + games), given or TOURNAMENT_LINEUPS)
    print(f"{dict(ends)}; {len(held)} of {len(CARDS)} cards were in a deck")
