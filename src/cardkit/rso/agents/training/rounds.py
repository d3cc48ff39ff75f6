"""Rounds of playing and fitting, from nothing but a seed."""

from collections.abc import Sequence
from concurrent.futures import Executor
from functools import partial

import numpy as np

from cardkit.rso.agents.features import FEATURE_COUNT
from cardkit.rso.agents.network import Network
from cardkit.rso.agents.training.fitting import Floats, Learner, Rows
from cardkit.rso.agents.training.games import Episode, Trial, play_games

_FIRST_GAMES = 1000
_GAMES = 250
_GAMES_IN_A_TASK = 25
_EPISODES_IN_A_FIT = 800
_LAMBDA = 0.7
_TRIALS_KEPT = 1_000_000
_SCREENING_PASSES = 8


class Training:
    """The networks as they are being learned. The executor makes no difference to them."""

    def __init__(self, seed: int = 0) -> None:
        self.games = 0
        self._seed, self._random = seed, np.random.default_rng(seed)
        self._episodes: list[Episode] = []
        self._trials: list[Trial] = []
        self._learner: Learner | None = None

    def play_round(self, executor: Executor | None = None) -> Network:
        """Play more games with the evaluation, fit it to the later games so far, and return it."""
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
        learner = self._learner = self._learner or Learner(self._random, _rows(self._episodes))
        # With more games there is less to overfit, so the weights need less holding down.
        penalty = 0.001 * (2500 / self.games) ** 0.8
        for _ in range(12 if network else 40):
            places = self._random.integers(len(self._episodes), size=_EPISODES_IN_A_FIT)
            chosen = [self._episodes[place] for place in places]
            rows = _rows(chosen)
            learner.fit(rows, _targets(chosen, learner.chances(rows).tolist()), penalty)
        return learner.network()

    def screen(self) -> Network:
        """A network that guesses what the lookahead found in the latest games."""
        features, targets = zip(*self._trials, strict=True)
        rows = np.frombuffer(b"".join(features), np.uint8).reshape(len(features), -1)
        learner = Learner(np.random.default_rng(self._seed), rows[-50_000:])
        for _ in range(_SCREENING_PASSES):
            learner.fit(rows, np.array(targets, np.float32), penalty=1e-5)
        return learner.network()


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
