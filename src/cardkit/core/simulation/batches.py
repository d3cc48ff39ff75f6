"""Splitting games into batches, and running the batches on an executor."""

import os
import pickle
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from itertools import islice
from typing import NamedTuple

import attrs

from cardkit.core.errors import CardkitError
from cardkit.core.simulation.results import Counts, Failure, Tally

Job = Callable[[int], Counts]
"""A picklable function that plays the game of one seed and counts what happened."""

# A batch outlasts the cost of sending it, and is short enough to show progress.
_BATCH_SECONDS = 0.3
# This many pending batches keep a large cluster busy, and memory flat.
_MAX_PENDING = 512
_ADVICE = "define agents at the top of a module, or use workers=1"


class Batch(NamedTuple):
    """The result of some games of one job."""

    job_index: int
    games: int
    seconds: float
    tally: Tally


def cores() -> int:
    """The number of cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_batch(job_index: int, job: Job, seeds: range) -> Batch:
    """Play the game of each seed. A game that raises becomes a failure."""
    tally, started = Tally(), time.perf_counter()
    for seed in seeds:
        try:
            tally.counts.update(job(seed))
        except Exception as error:  # A user's agent may raise anything.
            tally.failures.append(Failure.of(seed, error))
    return Batch(job_index, len(seeds), time.perf_counter() - started, tally)


def play_batches(
    jobs: Sequence[Job], seeds: range, executor: Executor | None
) -> Generator[Batch, None, None]:
    """Play every seed of every job, and yield each batch as it ends."""
    if executor is None:
        for seed in seeds:
            for index, job in enumerate(jobs):
                yield play_batch(index, job, range(seed, seed + 1))
        return
    if isinstance(executor, ProcessPoolExecutor):
        _check_picklable(jobs[0])
    try:
        yield from _play_on(executor, jobs, seeds)
    except BrokenExecutor as error:
        raise _worker_error(error) from error


@attrs.define
class _Pace:
    """The games that have ended so far, and the time that they took."""

    games: int = 0
    seconds: float = 0.0

    def games_in(self, seconds: float) -> int:
        return int(seconds * self.games / max(self.seconds, 1e-6))


def _play_on(executor: Executor, jobs: Sequence[Job], seeds: range) -> Iterator[Batch]:
    pace, max_pending = _Pace(), 2 * cores()
    tasks = _tasks(jobs, seeds, pace)
    pending: set[Future[Batch]] = set()
    try:
        while True:
            for task in islice(tasks, max_pending - len(pending)):
                pending.add(executor.submit(play_batch, *task))
            if not pending:
                return
            finished, pending = wait(pending, return_when=FIRST_COMPLETED)
            # An executor does not tell its number of workers, so the limit rises with each result.
            max_pending = min(_MAX_PENDING, max_pending + len(finished))
            for future in finished:
                if error := future.exception():
                    raise _worker_error(error) from error
                batch = future.result()
                pace.games += batch.games
                pace.seconds += batch.seconds
                yield batch
    finally:
        for future in pending:
            future.cancel()


def _tasks(jobs: Sequence[Job], seeds: range, pace: _Pace) -> Iterator[tuple[int, Job, range]]:
    """The arguments of each `play_batch`. Counts are whole numbers, so any split sums alike."""
    while seeds:
        # Batches get smaller towards the end, so that the workers finish together.
        share = len(seeds) * len(jobs) // (2 * cores())
        size = max(1, min(share, pace.games_in(_BATCH_SECONDS)))
        for index, job in enumerate(jobs):
            yield index, job, seeds[:size]
        seeds = seeds[size:]


def _check_picklable(job: Job) -> None:
    """Refuse a job that a process pool cannot send, since the pool could hang on it."""
    try:
        pickle.dumps(job)
    except Exception as error:
        raise CardkitError(f"cannot send a game to a worker: {error}; {_ADVICE}") from error


def _worker_error(error: BaseException) -> CardkitError:
    return CardkitError(f"a worker could not play: {error!r}; {_ADVICE}")
