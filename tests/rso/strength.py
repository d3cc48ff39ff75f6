"""How well the agents, the builder and the tuner do.

python -m tests.rso.strength heuristic|search|builder GAMES_FOR_EACH_LINEUP
python -m tests.rso.strength tune SECONDS_FOR_EACH_LINEUP
"""

import statistics
import sys
from pathlib import Path

from cardkit import rso
from cardkit.core.simulation.rates import pooled
from cardkit.core.simulation.workers import executor_for
from tests.samples import TOURNAMENT_LINEUPS

# The agents were tuned on the first twenty.
DECKS = [rso.build_deck(lineup, seed=500 + n) for n, lineup in enumerate(TOURNAMENT_LINEUPS[20:])]
# Release 0.2.2 built these from the same lineups and seeds.
OLD_CODES = Path(__file__).with_name("decks_of_0_2_2.txt").read_text("utf-8").split()
OLD_DECKS = [rso.parse_deck(code) for code in OLD_CODES]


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
    """Each old deck, against the ten of the other half. No proposal is a gain of 0."""
    gains = []
    for n, deck in enumerate(OLD_DECKS):
        field = OLD_DECKS[10:] if n < 10 else OLD_DECKS[:10]
        result = rso.tune(deck, field, seconds=seconds, seed=2900 + n)
        gains.append(100 * result.gain if result.changes else 0)
        verdict = str(result).splitlines()[-1]
        print(f"{deck.lineup}, {result.games:,} games: {verdict}", flush=True)
    margin = 2.09 * statistics.stdev(gains) / len(gains) ** 0.5
    return f"{statistics.mean(gains):.1f} ± {margin:.1f} points"


if __name__ == "__main__":
    jobs = {
        "heuristic": lambda games: duel(games, ("heuristic", "random")),
        "search": lambda games: duel(games, ("search", "heuristic")),
        "builder": lambda games: duel(games, ("heuristic", "heuristic"), lambda _, n: OLD_DECKS[n]),
        "tune": tuned,
    }
    print(sys.argv[1], jobs[sys.argv[1]](int(sys.argv[2])))
