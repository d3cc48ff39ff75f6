"""Train the RSO agents' network from a seed, and write it to card_db.

python -m tests.rso.train GAMES [SEED]
"""

import sys
from pathlib import Path

import card_db
from cardkit.core.io.files import write_atomically
from cardkit.core.simulation.workers import executor_for
from cardkit.rso.agents.training.rounds import Training

PATH = Path(card_db.__file__).parent / "rso/agent/evaluation.toml"


def train(games, seed=0):
    training = Training(seed)
    with executor_for(None, None) as executor:
        while training.games < games:
            training.play_round(executor)
            print(f"{training.games:,} games", flush=True)
    write_atomically(PATH, training.finish().dumps().encode())


if __name__ == "__main__":
    train(*map(int, sys.argv[1:]))
