"""One seat of a game as a Gymnasium environment, for libraries that train one agent."""

from collections.abc import Callable
from typing import Any, Generic

import gymnasium
import numpy as np
from numpy.typing import NDArray

from cardkit.core.arguments import as_instance
from cardkit.core.game import Agent
from cardkit.core.simulation.agents import action_of, check_maker, maker_of
from cardkit.rl.encoding import ActionT, Index, Observation, ViewT
from cardkit.rl.env import SEEDS, Env, GameT


class SoloEnv(gymnasium.Env[Observation, Index], Generic[GameT, ViewT, ActionT]):
    """The learner has a random seat in each game, and cardkit agents have the others.

    `opponent` is an agent's name, or a function that makes an agent from a seed. As in `simulate`,
    nobody is asked who has only one legal action.
    """

    seat: int
    """The learner's, in this game."""

    def __init__(
        self,
        env: Env[GameT, ViewT, ActionT],
        opponent: str | Callable[[int], Agent[ViewT, ActionT]] = "random",
    ) -> None:
        as_instance(env, Env, "env")
        self.env = env
        self._maker = maker_of(opponent, env.named_agents)
        check_maker(self._maker, seed=0)
        self.metadata, self.render_mode = {"render_modes": ["ansi"]}, env.render_mode
        self.observation_space = env.observation_space(env.possible_agents[0])
        self.action_space = env.action_space(env.possible_agents[0])
        self._seat_players()

    def _new_seed(self) -> int:
        return int(self.np_random.integers(SEEDS))

    def _seat_players(self) -> None:
        self.seat = self._new_seed() % self.env.max_num_agents
        self._agents = [self._maker(self._new_seed()) for _ in self.env.possible_agents]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal a game, and play on to the learner's first choice."""
        super().reset(seed=seed)
        self.env.reset(self._new_seed(), options)
        self._seat_players()
        self._play_on()
        return self.env.observe(self._name), {}

    def step(self, action: Index) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Take an index, and play on to the learner's next choice."""
        env, name = self.env, self._name
        # A game can end before the learner's first choice, and only a step can report that.
        if not env.over:
            env.step(action)
            self._play_on()
        ending = env.terminations[name], env.truncations[name]
        return env.observe(name), env.rewards[name], *ending, {}

    @property
    def _name(self) -> str:
        return self.env.possible_agents[self.seat]

    def _play_on(self) -> None:
        env, game = self.env, self.env.game
        while not env.over and (game.to_act != self.seat or len(game.legal_actions()) == 1):
            env.apply(action_of(game, self._agents[game.to_act]))

    def action_masks(self) -> NDArray[np.bool_]:
        """The learner's mask, under the name by which sb3-contrib asks for it."""
        return self.env.action_mask().astype(np.bool_)

    def render(self) -> Any:
        """The log so far, as an onlooker reads it."""
        return self.env.render()
