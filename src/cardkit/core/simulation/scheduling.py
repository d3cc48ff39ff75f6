"""Splitting games into batches, and running the batches on an executor."""

import pickle
from collections.abc import Generator, Iterator, Sequence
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
from cardkit.core.messages import msg
from cardkit.core.simulation.batches import Batch, Job, play_batch
from cardkit.core.simulation.results import Failure, Tally
from cardkit.core.simulation.workers import WorkerPool, cores

# A batch outlasts the cost of sending it, and is short enough to show progress.
_BATCH_SECONDS = 0.3
# This many pending batches keep a large cluster busy, and memory flat.
_MAX_PENDING = 512
# If this many games lose their worker before any game ends, no worker can play at all.
_MAX_LOST_AT_START = 5
_ADVICE = msg("define agents at the top of a module, or use workers=1")
_STOPPED = msg("its worker process was killed or crashed")


class _Task(NamedTuple):
    """The arguments of one `play_batch`."""

    job_index: int
    job: Job
    seeds: range


def play_batches(
    jobs: Sequence[Job], seeds: range, executor: Executor | None
) -> Generator[Batch, None, None]:
    """Play every seed of every job, and yield each batch as it ends.

    If the executor breaks for good, the games under way fail, and the others are left out.
    """
    if executor is None:
        for seed in seeds:
            for index, job in enumerate(jobs):
                yield play_batch(index, job, range(seed, seed + 1))
        return
    if isinstance(executor, ProcessPoolExecutor | WorkerPool):
        _check_picklable(jobs[0])
    yield from _Scheduler(executor).play(jobs, seeds)


@attrs.define
class _Scheduler:
    """Batches on one executor. When a worker stops, its pool drops every pending batch."""

    executor: Executor
    games: int = 0
    """The games that have ended so far."""
    seconds: float = 0.0
    """The time that they took."""
    lost: int = 0
    is_broken: bool = False

    def play(self, jobs: Sequence[Job], seeds: range) -> Iterator[Batch]:
        tasks = self._tasks(jobs, seeds)
        while dropped := (yield from self._play_until_dropped(tasks)):
            again = iter(dropped)
            while dropped_twice := (yield from self._play_until_dropped(again)):
                yield from self._play_singly(dropped_twice)
            if self.is_broken:
                return

    def _tasks(self, jobs: Sequence[Job], seeds: range) -> Iterator[_Task]:
        """The batches to play. Counts are whole numbers, so any split sums alike."""
        while seeds:
            # Batches get smaller towards the end, so that the workers finish together.
            share = len(seeds) * len(jobs) // (2 * cores())
            size = max(1, min(share, int(_BATCH_SECONDS * self.games / max(self.seconds, 1e-6))))
            for index, job in enumerate(jobs):
                yield _Task(index, job, seeds[:size])
            seeds = seeds[size:]

    def _play_until_dropped(self, tasks: Iterator[_Task]) -> Generator[Batch, None, list[_Task]]:
        """Play tasks until they run out or a worker stops. Return those that were dropped."""
        max_pending = 2 * cores()
        pending: dict[Future[Batch], _Task] = {}
        dropped: list[_Task] = []
        try:
            while True:
                for task in islice(tasks, 0 if dropped else max_pending - len(pending)):
                    try:
                        pending[self.executor.submit(play_batch, *task)] = task
                    except BrokenExecutor:
                        self.is_broken = True
                        dropped.append(task)
                if not pending:
                    return dropped
                finished, _ = wait(pending, return_when=FIRST_COMPLETED)
                # An executor does not tell its number of workers, so the limit rises with results.
                max_pending = min(_MAX_PENDING, max_pending + len(finished))
                for future in finished:
                    task = pending.pop(future)
                    if (error := future.exception()) is None:
                        batch = future.result()
                        self.games += batch.games
                        self.seconds += batch.seconds
                        yield batch
                    # Dask has an error of its own for a killed worker.
                    elif self.games or isinstance(error, BrokenExecutor):
                        dropped.append(task)
                    else:
                        wording = msg(
                            "a worker could not play: {error}; {advice}",
                            error=repr(error),
                            advice=_ADVICE,
                        )
                        raise CardkitError(wording) from error
        finally:
            for future in pending:
                future.cancel()

    def _play_singly(self, tasks: Sequence[_Task]) -> Iterator[Batch]:
        """Play one game at a time, so that only a game whose own worker stops is lost."""
        for index, job, seeds in tasks:
            for seed in seeds:
                alone = _Task(index, job, range(seed, seed + 1))
                if (yield from self._play_until_dropped(iter([alone]))):
                    self._count_loss()
                    yield Batch(index, 1, 0.0, Tally(failures=[Failure.because(seed, _STOPPED)]))

    def _count_loss(self) -> None:
        self.lost += 1
        if not self.games and self.lost >= _MAX_LOST_AT_START:
            raise CardkitError(
                msg(
                    "the worker processes stop before any game ends; in a script, start the games "
                    "under if __name__ == '__main__', or use workers=1 to see the cause"
                )
            )


def _check_picklable(job: Job) -> None:
    """Refuse a job that a process pool cannot send, since the pool could hang on it."""
    try:
        pickle.dumps(job)
    except Exception as error:
        wording = msg(
            "cannot send a game to a worker: {error}; {advice}", error=str(error), advice=_ADVICE
        )
        raise CardkitError(wording) from error
