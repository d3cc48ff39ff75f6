"""A step of each environment under random play, with its observation and its share of resets."""

import random
import time

from cardkit import rl
from tests.benchmarks.harness import Row, best


def per_step(env, games=20):
    def measure():
        rng, steps, start = random.Random(0), 0, time.process_time()
        for seed in range(games):
            env.reset(seed)
            while not env.over:
                env.step(rng.randrange(env.last()[0]["action_mask"].sum()))
                steps += 1
        return (time.process_time() - start) / steps

    return measure


def rows():
    for name, env in (("RSO", rl.rso_env()), ("Rakutan", rl.rakutan_env())):
        # Later rounds would find the same games in the caches of features.
        yield Row(f"{name} environment, one step", *best(per_step(env), rounds=1))
