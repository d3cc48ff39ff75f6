"""Many games on many cores: batches out, counts back, and the same sums however they are split."""

import _thread
import os
import pickle
import signal
import threading
import time
from collections import Counter
from collections.abc import Callable, Generator, Hashable, Iterator, Mapping
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from contextlib import closing, contextmanager
from itertools import islice
from math import sqrt
from multiprocessing import RawValue
from traceback import walk_stack
from types import FrameType
from typing import Any, NamedTuple, TypeVar

import attrs

from cardkit.core.errors import CardkitError, check_range
from cardkit.core.game import Agent, Game
from cardkit.core.io.files import reason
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
_BATCH_SECONDS = 0.3  # long enough to pay for the post, and short enough for Ctrl-C
_MOST_BATCHES = 512  # under way at once, which keeps memory flat and a large cluster busy
_ADVICE = "define agents at the top of a module, or use workers=1"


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

    @classmethod
    def of(cls, seed: int, error: Exception) -> "Failure":
        """The error as text, since an exception may not survive the trip from a worker."""
        return cls(seed, f"{type(error).__name__}: {error}")

    def __str__(self) -> str:
        return f"the game of seed {self.seed} failed: {self.error}"


@attrs.define
class Tally:
    """What the games of one job added up to."""

    counts: Counts = attrs.Factory(Counter)
    failures: list[Failure] = attrs.Factory(list)


def game_seeds(seed: int, games: int) -> range:
    """The seeds of a run's games."""
    check_range("games", games, 1, MOST_GAMES)
    return range(seed * MOST_GAMES, seed * MOST_GAMES + games)


def maker_of(agent: str | MakerT, known: Mapping[str, MakerT]) -> MakerT:
    """What an agent's name means. Anything but a name makes agents itself."""
    if isinstance(agent, str) and agent not in known:
        raise CardkitError(f"no agent is called {quoted(agent)}; use {listed(known, 'or')}")
    return known[agent] if isinstance(agent, str) else agent


def check_maker(maker: Any, **arguments: object) -> None:
    """Refuse an agent given in place of what makes one, which would fail every game."""
    wanted = f"an agent is a name, or a function of ({', '.join(arguments)}) that returns an agent"
    try:
        made = maker(*arguments.values())
    except (TypeError, AttributeError) as error:
        raise CardkitError(f"{wanted}: {error}") from error
    except Exception:  # a fault of its own, which each game reports with its seed
        return
    if not callable(made):
        raise CardkitError(wanted)


def ask(game: Game[Any, Any], agent: Agent[Any, Any]) -> Any:
    """An agent's action. With only one to take, no view is built."""
    actions = game.legal_actions()
    return actions[0] if len(actions) == 1 else agent(game.view(game.to_act), actions)


@contextmanager
def workforce(workers: int | None, executor: Executor | None) -> Iterator[Executor | None]:
    """The caller's executor, or a pool of processes, or `None` for this process alone."""
    if workers is not None:
        check_range("workers", workers, 1, 1024)
    if executor is not None or (workers or cores()) == 1:
        yield executor
        return
    try:
        dismissed = RawValue("b", False)
        pool = ProcessPoolExecutor(workers or cores(), None, _start_worker, (dismissed,))
    except OSError as error:
        raise CardkitError(f"cannot start the workers: {reason(error)}; use workers=1") from error
    try:
        yield pool
    finally:
        dismissed.value = True
        pool.shutdown(cancel_futures=True)


def _start_worker(dismissed: Any) -> None:
    """Leave Ctrl-C to the parent, and drop the games in hand once it wants no more.

    A slow agent would otherwise hold up the report, and killing a worker can hang its pool.
    """

    def leave_game(_: int, frame: FrameType | None) -> None:
        if dismissed.value and any(f.f_code is _play.__code__ for f, _ in walk_stack(frame)):
            raise KeyboardInterrupt

    def watch() -> None:
        while True:
            time.sleep(0.1)
            if dismissed.value:
                _thread.interrupt_main()

    signal.signal(signal.SIGINT, leave_game)
    threading.Thread(target=watch, daemon=True).start()


def cores() -> int:
    """The cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_all(
    jobs: list[Job], seeds: range, executor: Executor | None, progress: Progress | None = None
) -> tuple[list[Tally], bool]:
    """Play every seed of every job. On Ctrl-C, return the games so far, and `True`."""
    tallies, done = [Tally() for _ in jobs], 0
    try:
        with closing(_batches(jobs, seeds, executor)) as batches:
            for batch in batches:
                # Added up aside, so that Ctrl-C never leaves a batch half counted.
                tally = tallies[batch.job]
                counts = tally.counts.copy()
                counts.update(batch.tally.counts)
                tally.counts = counts
                tally.failures += batch.tally.failures
                done += batch.games
                if progress:
                    progress(done, len(jobs) * len(seeds))
    except KeyboardInterrupt:
        return tallies, True
    return tallies, False


class _Batch(NamedTuple):
    job: int
    games: int
    seconds: float
    tally: Tally


def _play(index: int, job: Job, seeds: range) -> _Batch:
    tally, started = Tally(), time.perf_counter()
    for seed in seeds:
        try:
            tally.counts.update(job(seed))
        except Exception as error:  # an agent of the user's may raise anything
            tally.failures.append(Failure.of(seed, error))
    return _Batch(index, len(seeds), time.perf_counter() - started, tally)


def _batches(
    jobs: list[Job], seeds: range, executor: Executor | None
) -> Generator[_Batch, None, None]:
    if executor is None:
        for at in range(len(seeds)):
            yield from (_play(index, job, seeds[at : at + 1]) for index, job in enumerate(jobs))
        return
    if isinstance(executor, ProcessPoolExecutor):
        # A pool can hang on work that it fails to send. Other executors have their own ways.
        try:
            pickle.dumps(jobs[0])
        except Exception as error:
            raise CardkitError(f"cannot send a game to a worker: {error}; {_ADVICE}") from error
    games, seconds, width = 0, 0.0, 2 * cores()

    def tasks() -> Iterator[tuple[int, Job, range]]:
        # Sized by the pace so far, and smaller towards the end so that the workers end together.
        # Counts are whole numbers, so the split has no bearing on the sums.
        at = 0
        while at < len(seeds):
            share = (len(seeds) - at) * len(jobs) // (2 * cores())
            size = max(1, min(share, int(_BATCH_SECONDS * games / max(seconds, 1e-6))))
            yield from ((index, job, seeds[at : at + size]) for index, job in enumerate(jobs))
            at += size

    waiting = tasks()
    running: set[Future[_Batch]] = set()
    try:
        while True:
            for task in islice(waiting, width - len(running)):
                running.add(executor.submit(_play, *task))
            if not running:
                return
            finished, running = wait(running, return_when=FIRST_COMPLETED)
            # An executor does not tell its size, so the window opens as results come in.
            width = min(_MOST_BATCHES, width + len(finished))
            for future in finished:
                if fault := future.exception():
                    raise CardkitError(f"a worker could not play: {fault!r}; {_ADVICE}") from fault
                batch = future.result()
                games, seconds = games + batch.games, seconds + batch.seconds
                yield batch
    except BrokenExecutor as error:
        raise CardkitError(f"a worker could not play: {error!r}; {_ADVICE}") from error
    finally:
        for future in running:
            future.cancel()


def failure_in(play: Callable[[], object], seed: int) -> Failure | None:
    """Play one seed's game, and return what it raises."""
    try:
        play()
    except Exception as error:
        return Failure.of(seed, error)
    return None
