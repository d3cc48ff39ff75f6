"""How well the agents, the builder and the tuner do.

python -m tests.rso.strength heuristic|search|builder GAMES_FOR_EACH_LINEUP
python -m tests.rso.strength tune SECONDS_FOR_EACH_LINEUP
"""

import random
import statistics
import sys
from collections import Counter

from cardkit import rso
from cardkit.core.simulation.rates import pooled
from cardkit.core.simulation.workers import executor_for
from tests.samples import DECK_CARDS, TOURNAMENT_LINEUPS

# The agents and the builder were tuned on the first twenty.
DECKS = [rso.build_deck(lineup, seed=500 + n) for n, lineup in enumerate(TOURNAMENT_LINEUPS[20:])]


def random_legal(deck, seed):
    """Forty of the copies that the lineup may play, with no thought."""
    rng = random.Random(seed)
    copies = [card for card in DECK_CARDS if deck.can_play(card)] * 3
    while True:
        other = rso.Deck(deck.characters, Counter(rng.sample(copies, 40)))
        if rso.validate(other).legal:
            return other


def duel(games, agents, rival=lambda deck, _: deck):
    with executor_for(None, None) as runner:
        rates = [
            rso.simulate(
                deck, rival(deck, n), games=games, seed=900 + n, agents=agents, executor=runner
            ).win_rate(0)
            for n, deck in enumerate(DECKS)
        ]
    return pooled(rates)


def tuned(seconds):
    """The first ten decks, each against the other ten. No proposal is a gain of 0."""
    gains = []
    for n, deck in enumerate(DECKS[:10]):
        result = rso.tune(deck, DECKS[10:], seconds=seconds, seed=900 + n)
        gains.append(100 * result.gain if result.changes else 0)
        verdict = str(result).splitlines()[-1]
        print(f"{deck.lineup}, {result.games:,} games: {verdict}", flush=True)
    margin = 2.26 * statistics.stdev(gains) / len(gains) ** 0.5
    return f"{statistics.mean(gains):.1f} ± {margin:.1f} points"


if __name__ == "__main__":
    jobs = {
        "heuristic": lambda games: duel(games, ("heuristic", "random")),
        "search": lambda games: duel(games, ("search", "heuristic")),
        "builder": lambda games: duel(games, ("heuristic", "heuristic"), random_legal),
        "tune": tuned,
    }
    print(sys.argv[1], jobs[sys.argv[1]](int(sys.argv[2])))
