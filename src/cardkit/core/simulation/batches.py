"""Playing some games of one job."""

import time
from collections.abc import Callable
from typing import NamedTuple

from cardkit.core.simulation.results import Counts, Failure, Tally

Job = Callable[[int], Counts]
"""A picklable function that plays the game of one seed and counts what happened."""


class Batch(NamedTuple):
    """The result of some games of one job."""

    job_index: int
    games: int
    seconds: float
    tally: Tally


def play_batch(job_index: int, job: Job, seeds: range) -> Batch:
    """Play the game of each seed. A game that raises becomes a failure."""
    tally, started = Tally(), time.perf_counter()
    for seed in seeds:
        try:
            tally.counts.update(job(seed))
        except Exception as error:  # A user's agent may raise anything.
            tally.failures.append(Failure.of(seed, error))
    return Batch(job_index, len(seeds), time.perf_counter() - started, tally)
