"""Train the RSO builder's weights from a seed, and write them to card_db.

python -m tests.rso.train_builder GAMES [SEED]
"""

import sys
from pathlib import Path

import card_db
from cardkit.core.io.files import write_atomically
from cardkit.core.simulation.workers import executor_for
from cardkit.rso.simulation.builder_training import train

PATH = Path(card_db.__file__).parent / "rso/builder/weights.toml"


def main(games, seed=0):
    with executor_for(None, None) as executor:
        write_atomically(PATH, train(games, seed, executor).dumps().encode())


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
