"""Train the RSO agents' networks from a seed, and write them to card_db.

python -m tests.rso.train GAMES [SEED]
"""

import sys
from pathlib import Path

import card_db
from cardkit.core.io.files import write_atomically
from cardkit.core.simulation.workers import executor_for
from cardkit.rso.agents.training.rounds import Training

FOLDER = Path(card_db.__file__).parent / "rso/agent"


def train(games, seed=0):
    training = Training(seed)
    with executor_for(None, None) as executor:
        while training.games < games:
            training.play_round(executor)
            print(f"{training.games:,} games", flush=True)
    for number, network in enumerate(training.finish(), 1):
        write_atomically(FOLDER / f"evaluation-{number}.toml", network.dumps().encode())


if __name__ == "__main__":
    train(*map(int, sys.argv[1:]))
