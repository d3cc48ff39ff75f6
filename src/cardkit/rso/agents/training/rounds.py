"""Rounds of playing and fitting, from nothing but a seed."""

from collections.abc import Sequence
from concurrent.futures import Executor
from functools import partial

import numpy as np

from cardkit.rso.agents.features import FEATURE_COUNT
from cardkit.rso.agents.network import Networks
from cardkit.rso.agents.training.fitting import Floats, Learner, Rows
from cardkit.rso.agents.training.games import Episode, Trial, play_games

_FIRST_GAMES = 1000
_GAMES = 250
_GAMES_IN_A_TASK = 25
_EPISODES_IN_A_FIT = 800
_LAMBDA = 0.7
_TRIALS_KEPT = 1_000_000
_LAST_PACE = 0.25


class Training:
    """The networks as they are being learned. The executor makes no difference to them."""

    def __init__(self, seed: int = 0) -> None:
        self.games = 0
        self._seed, self._random = seed, np.random.default_rng(seed)
        self._episodes: list[Episode] = []
        self._trials: list[Trial] = []
        self._learner: Learner | None = None

    def play_round(self, executor: Executor | None = None) -> None:
        """Play more games with the evaluation, and fit it to the later games so far."""
        network = self._learner.network() if self._learner else None
        count = _GAMES if network else _FIRST_GAMES
        start, size = self._seed * 10**9 + self.games, _GAMES_IN_A_TASK
        tasks = [range(first, first + size) for first in range(start, start + count, size)]
        run = executor.map if executor else map
        for episodes, trials in run(partial(play_games, network), tasks):
            self._episodes += episodes
            self._trials += trials
        self.games += count
        del self._episodes[: -(2000 + self.games * 3 // 2)]
        del self._trials[:-_TRIALS_KEPT]
        self._learner = self._learner or Learner(self._random, _rows(self._episodes))
        self._fit(self._learner, 12 if network else 40)

    def _fit(self, learner: Learner, times: int, pace: float = 1) -> None:
        # With more games there is less to overfit, so the weights need less holding down.
        penalty = 0.001 * (2500 / self.games) ** 0.8
        for _ in range(times):
            places = self._random.integers(len(self._episodes), size=_EPISODES_IN_A_FIT)
            chosen = [self._episodes[place] for place in places]
            rows = _rows(chosen)
            learner.fit(rows, _targets(chosen, learner.chances(rows).tolist()), penalty, pace)

    def finish(self) -> Networks:
        """Let the evaluation settle, and fit the screen to the latest games."""
        assert self._learner is not None
        self._fit(self._learner, 40, _LAST_PACE)
        features, targets = zip(*self._trials, strict=True)
        rows = np.frombuffer(b"".join(features), np.uint8).reshape(len(features), -1)
        screen = Learner(self._random, rows[-50_000:])
        for pace in [1] * 6 + [_LAST_PACE] * 2:
            screen.fit(rows, np.array(targets, np.float32), 1e-5, pace)
        return Networks(self._learner.network(), screen.network())


def _rows(episodes: Sequence[Episode]) -> Rows:
    joined = b"".join(episode.features for episode in episodes)
    return np.frombuffer(joined, np.uint8).reshape(-1, FEATURE_COUNT)


def _targets(episodes: Sequence[Episode], chances: list[float]) -> Floats:
    """For each checkpoint, a blend of the later chances and the result: TD(λ)."""
    targets = []
    for episode in reversed(episodes):
        target = float(episode.won)
        for attacks_next in reversed(episode.attacks_next):
            targets.append(target if attacks_next else 1 - target)
            chance = chances.pop() if attacks_next else 1 - chances.pop()
            target = _LAMBDA * target + (1 - _LAMBDA) * chance
    return np.array(targets[::-1], np.float32)
