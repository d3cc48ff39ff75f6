"""Rounds of playing and fitting, from nothing but a seed."""

from collections.abc import Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import chain

import numpy as np

from cardkit.rso.agents.features import FEATURE_COUNT
from cardkit.rso.agents.network import Network
from cardkit.rso.agents.training.fitting import Floats, Learner, Rows
from cardkit.rso.agents.training.games import Episode, episodes_of

_FIRST_GAMES = 750
_GAMES = 250
_GAMES_IN_A_TASK = 25
_EPISODES_IN_A_FIT = 500
_PLAYING_UNITS = (64, 32)
_EVALUATION_UNITS = (192, 48)
_PACES = (2, 2, 2, 1.5, 1.5, 1, 1, 1, 0.5, 0.5, 0.5)
"""The last network goes once through its examples at each of these."""
_LAST_PENALTY = 1e-5
_LAMBDA = 0.4


class Training:
    """The network as it is being learned. The executor makes no difference to it."""

    def __init__(self, seed: int = 0) -> None:
        self.games = 0
        self._seed, self._random = seed, np.random.default_rng(seed)
        self._episodes: list[Episode] = []
        self._player: Learner | None = None

    def play_round(self, executor: Executor | None = None) -> None:
        """Play more games, and meanwhile fit the player to the later games before them."""
        evaluation = self._player.network() if self._player else None
        count = _GAMES if self.games else _FIRST_GAMES
        start, size = self._seed * 10**9 + self.games, _GAMES_IN_A_TASK
        tasks = [range(first, first + size) for first in range(start, start + count, size)]
        played = (executor.map if executor else map)(partial(episodes_of, evaluation), tasks)
        if self._episodes:
            self._fit_player()
        self._episodes += chain.from_iterable(played)
        self.games += count
        del self._episodes[: -(2000 + self.games * 3 // 2)]

    def finish(self) -> Network:
        """Fit a wider network to all the games that are kept."""
        teacher = self._fit_player()
        learner = Learner(self._random, _rows(self._episodes[-2000:]), _EVALUATION_UNITS)
        for pace in _PACES:
            for _ in range(max(1, len(self._episodes) // _EPISODES_IN_A_FIT)):
                self._fit(learner, teacher, _LAST_PENALTY, pace)
            teacher = learner
        return learner.network()

    def _fit_player(self) -> Learner:
        times = 10 if self._player else 40
        player = self._player or Learner(self._random, _rows(self._episodes), _PLAYING_UNITS)
        # With more games there is less to overfit, and less left to learn.
        penalty = 0.0005 * (2500 / self.games) ** 0.7
        for _ in range(times):
            self._fit(player, player, penalty, pace=min(2, (32_000 / self.games) ** 0.5))
        self._player = player
        return player

    def _fit(self, learner: Learner, teacher: Learner, penalty: float, pace: float) -> None:
        """Fit a learner to some episodes. The teacher judges their later checkpoints."""
        places = self._random.integers(len(self._episodes), size=_EPISODES_IN_A_FIT)
        episodes = [self._episodes[place] for place in places]
        rows = _rows(episodes)
        learner.fit(rows, _targets(episodes, teacher.outputs(rows).tolist()), penalty, pace)


def _rows(episodes: Sequence[Episode]) -> Rows:
    joined = b"".join(episode.features for episode in episodes)
    return np.frombuffer(joined, np.uint8).reshape(-1, FEATURE_COUNT)


def _score(episode: Episode) -> float:
    """A game's result, from 0 to 1. The lead in HP counts too, as it tells more than the win."""
    lead = max(-15, min(episode.lead, 15))
    return 0.5 + (0.12 if episode.won else -0.12) + 0.025 * lead


def _targets(episodes: Sequence[Episode], scores: list[float]) -> Floats:
    """For each checkpoint, a blend of the later scores and the result: TD(λ)."""
    targets = []
    for episode in reversed(episodes):
        target = _score(episode)
        for attacks_next in reversed(episode.attacks_next):
            targets.append(target if attacks_next else 1 - target)
            score = scores.pop() if attacks_next else 1 - scores.pop()
            target = _LAMBDA * target + (1 - _LAMBDA) * score
    return np.array(targets[::-1], np.float32)
