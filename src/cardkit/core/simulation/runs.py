"""A run of games: its seeds, and the totals of its jobs."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import closing

from cardkit.core.arguments import as_whole, check_function
from cardkit.core.errors import check_range
from cardkit.core.simulation.batches import Job
from cardkit.core.simulation.results import Tally
from cardkit.core.simulation.scheduling import play_batches

MAX_GAMES = 10_000_000
"""Game number n of seed s has the seed `s * MAX_GAMES + n`."""

Progress = Callable[[int, int], None]
"""A function that is called with the number of games done and the total."""


def game_seeds(seed: int, games: int) -> range:
    """The seeds of a run's games."""
    check_range("games", games, 1, MAX_GAMES)
    seed = as_whole(seed, "seed")
    return range(seed * MAX_GAMES, seed * MAX_GAMES + games)


def play_all(
    jobs: Sequence[Job], seeds: range, executor: Executor | None, progress: Progress | None = None
) -> tuple[list[Tally], bool]:
    """Play every seed of every job. Return a tally for each job, and whether it was cut short."""
    if progress is not None:
        check_function(progress, "progress")
    tallies, done = [Tally() for _ in jobs], 0
    try:
        with closing(play_batches(jobs, seeds, executor)) as batches:
            for batch in batches:
                tallies[batch.job_index].add(batch.tally)
                done += batch.games
                if progress:
                    progress(done, len(jobs) * len(seeds))
    except KeyboardInterrupt:
        return tallies, True
    return tallies, done < len(jobs) * len(seeds)
