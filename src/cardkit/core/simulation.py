"""Many games on many cores: batches out, counts back, and the same sums however they are split."""

import os
import signal
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice
from math import sqrt
from typing import Any, TypeVar

import attrs

from cardkit.core.errors import CardkitError, FieldError
from cardkit.core.game import Agent, Game
from cardkit.core.text import listed, quoted

MakerT = TypeVar("MakerT")

MOST_GAMES = 10_000_000
"""Game number n of seed s has the seed `s * MOST_GAMES + n`."""

Counts = Counter[Hashable]
Job = Callable[[int], Counts]
"""Plays the game of one seed and counts what happened. It must be picklable."""
Progress = Callable[[int, int], None]
"""Is told the games done and the games in all."""

_Z = 1.959964
_BATCH = 20


@attrs.frozen
class Rate:
    """A share of trials, with its 95% Wilson interval."""

    successes: float
    trials: int

    @property
    def value(self) -> float:
        """The share, or 0 of no trials."""
        return self.successes / self.trials if self.trials else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """The low and the high end."""
        if not self.trials:
            return 0.0, 1.0
        n, p = self.trials, self.value
        middle, half = p + _Z**2 / (2 * n), _Z * sqrt(p * (1 - p) / n + (_Z / (2 * n)) ** 2)
        return max(0, (middle - half) / (1 + _Z**2 / n)), min(1, (middle + half) / (1 + _Z**2 / n))

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.value:.1%} ({low:.1%}-{high:.1%})" if self.trials else "-"

    def to_dict(self) -> dict[str, Any]:
        """The rate as plain data, ready for JSON."""
        return {"rate": self.value, "interval": list(self.interval), "of": self.trials}


@attrs.frozen
class Failure:
    """A game that raised. It counts as neither a win nor a loss."""

    seed: int
    error: str


@attrs.define
class Tally:
    """What the games of one job added up to."""

    counts: Counts = attrs.Factory(Counter)
    failures: list[Failure] = attrs.Factory(list)


def game_seeds(seed: int, games: int) -> range:
    """The seeds of a run's games."""
    if not 1 <= games <= MOST_GAMES:
        raise FieldError("games", f"use a number from 1 to {MOST_GAMES:,}")
    return range(seed * MOST_GAMES, seed * MOST_GAMES + games)


def maker_of(agent: str | MakerT, known: Mapping[str, MakerT]) -> MakerT:
    """What an agent's name means. Anything but a name makes agents itself."""
    if isinstance(agent, str) and agent not in known:
        raise CardkitError(f"no agent is called {quoted(agent)}; use {listed(known, 'or')}")
    return known[agent] if isinstance(agent, str) else agent


def ask(game: Game[Any, Any], agent: Agent[Any, Any]) -> Any:
    """An agent's action. With only one to take, no view is built."""
    actions = game.legal_actions()
    return actions[0] if len(actions) == 1 else agent(game.view(game.to_act), actions)


@contextmanager
def workforce(workers: int | None, executor: Executor | None) -> Iterator[Executor | None]:
    """The caller's executor, or a pool of processes, or `None` for this process alone."""
    if workers is not None and not 1 <= workers <= 1024:
        raise FieldError("workers", "use a number from 1 to 1,024")
    if executor or (workers or cores()) == 1:
        yield executor
        return
    # Ctrl-C reaches every process of the terminal, and is for this one to handle.
    deaf = (signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(workers or cores(), initializer=signal.signal, initargs=deaf)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def cores() -> int:
    """The cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_all(
    jobs: list[Job],
    seeds: range,
    executor: Executor | None,
    progress: Progress | None = None,
    *,
    batch: int = _BATCH,
    width: int | None = None,
) -> tuple[list[Tally], bool]:
    """Play every seed of every job. On Ctrl-C, return the games so far, and `True`.

    `width` is how many batches may be under way, which keeps memory flat.
    """
    tallies, done = [Tally() for _ in jobs], 0
    starts = range(0, len(seeds), batch)
    tasks = (
        (index, job, seeds[at : at + batch]) for at in starts for index, job in enumerate(jobs)
    )
    try:
        for index, played, tally in _results(tasks, executor, width or 4 * cores() + 60):
            tallies[index].counts.update(tally.counts)
            tallies[index].failures += tally.failures
            done += played
            if progress:
                progress(done, len(jobs) * len(seeds))
    except KeyboardInterrupt:
        return tallies, True
    return tallies, False


_Result = tuple[int, int, Tally]


def _play(index: int, job: Job, seeds: range) -> _Result:
    tally = Tally()
    for seed in seeds:
        try:
            tally.counts.update(job(seed))
        except Exception as error:  # an agent of the user's may raise anything
            tally.failures.append(Failure(seed, f"{type(error).__name__}: {error}"))
    return index, len(seeds), tally


def _results(
    tasks: Iterator[tuple[int, Job, range]], executor: Executor | None, width: int
) -> Iterable[_Result]:
    if executor is None:
        yield from (_play(*task) for task in tasks)
        return
    running: set[Future[_Result]] = set()
    try:
        while True:
            running.update(
                executor.submit(_play, *task) for task in islice(tasks, width - len(running))
            )
            if not running:
                return
            finished, running = wait(running, return_when=FIRST_COMPLETED)
            for future in finished:
                if error := future.exception():
                    advice = "define agents at the top of a module, or use workers=1"
                    raise CardkitError(f"a worker could not play: {error!r}; {advice}")
                yield future.result()
    finally:
        for future in running:
            future.cancel()
