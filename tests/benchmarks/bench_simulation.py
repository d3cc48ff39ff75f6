"""Agents at play, on one core and on two."""

import time

from cardkit import rso
from tests.benchmarks.bench_engine import DECKS, per_decision, play_dgisim
from tests.benchmarks.harness import Row, best, versus


def play(seed):
    """One game as `simulate` plays it, and the decisions in it."""
    agent, decisions = rso.HeuristicAgent(), 0

    def counting(view, actions):
        nonlocal decisions
        decisions += len(actions) > 1
        return agent(view, actions)

    rso.Match(DECKS[20 + seed % 20], DECKS[20 + seed * 7 % 19], [lambda *_: counting] * 2)(seed)
    return None, decisions


def by_the_clock(workers):
    def measure():
        start = time.perf_counter()
        rso.simulate(*DECKS[20:22], games=600, workers=workers)
        return time.perf_counter() - start

    return measure


def rows():
    theirs = per_decision(play_dgisim, 16)
    yield versus("Heuristic play, a decision", per_decision(play, 40), "dgisim", theirs, 3, 3)
    two, one = best(by_the_clock(2), by_the_clock(1), rounds=1)
    yield Row("600 games on two workers, by the clock", two, "one worker", one, 1.8)
