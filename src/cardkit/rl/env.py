"""Either game as a PettingZoo environment."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from cardkit.core.arguments import as_instance, as_whole, unexpected
from cardkit.core.chance import Chance
from cardkit.core.errors import CardkitError, FieldError
from cardkit.core.game import Agent, Game, IllegalActionError
from cardkit.core.messages import msg, one_of
from cardkit.core.text import quoted
from cardkit.rl.encoding import ROW_START, ActionT, Describer, Encoding, Index, Observation, ViewT

GameT = TypeVar("GameT", bound=Game[Any, Any])

SEEDS = 2**48
"""How many seeds are drawn from."""
_MOST_SLOTS = 1000


class Env(AECEnv[str, Observation, Index], Generic[GameT, ViewT, ActionT]):
    """Games for the agents `player_0` and on. Make one with `rso_env` or `rakutan_env`."""

    game: GameT
    """The game in progress, hidden cards and all: for its log and record, not for a policy."""
    encoding: Encoding[ViewT, ActionT]
    named_agents: Mapping[str, Callable[[int], Agent[ViewT, ActionT]]]
    """The makers of the game's own agents, each a function of a seed."""

    def __init__(
        self,
        name: str,
        deal: Callable[[int], GameT],
        describe: Describer[ViewT, ActionT],
        named_agents: Mapping[str, Callable[[int], Agent[ViewT, ActionT]]],
        *,
        slots: int,
        max_steps: int,
        render_mode: str | None,
    ) -> None:
        if render_mode not in ("ansi", None):
            raise unexpected(render_mode, "render_mode", one_of([quoted("ansi"), "None"]))
        self.metadata = {"name": name, "render_modes": ["ansi"], "is_parallelizable": False}
        self.render_mode = render_mode
        self.max_steps: int = as_whole(max_steps, "max_steps", 1)
        self.named_agents, self._deal = named_agents, deal
        self._seeds = Chance.of(None, "episodes")

        # A first game checks the arguments, and gives the sizes.
        game = deal(0)
        table, (row,) = describe(game.view(game.to_act), game.legal_actions()[:1])
        slots = as_whole(slots, "slots", 2, _MOST_SLOTS)
        self.encoding = Encoding(describe, len(table), ROW_START + len(row), slots)
        self.possible_agents = names = [f"player_{seat}" for seat in range(_seat_count(game))]
        self.observation_spaces = {name: self.encoding.observation_space() for name in names}
        self.action_spaces = {name: spaces.Discrete(slots) for name in names}
        self._begin(game)

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        """The same for every agent."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Index]:
        """An index for each slot."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, object] | None = None) -> None:
        """Deal a game. A seed decides it and those that follow.

        With `options={"game": game}`, the episode plays on from a copy of that game.
        """
        if seed is not None:
            self._seeds = Chance.of(seed, "episodes")
        if options and "game" in options:
            self._begin(self._checked(options["game"]).copy())
        else:
            self._begin(self._deal(int(self._seeds.stream()() * SEEDS)))

    def _checked(self, given: object) -> GameT:
        game = as_instance(given, type(self.game), "game")
        if game.over or _seat_count(game) != len(self.possible_agents):
            reason = msg("give a game for {seats} that is not over", seats=self.max_num_agents)
            raise FieldError("game", reason)
        return game

    def _begin(self, game: GameT) -> None:
        self.game, self._steps = game, 0
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._offer(game.legal_actions())

    def _offer(self, actions: Sequence[ActionT]) -> None:
        self._offered = actions
        self.agent_selection = self.possible_agents[self.game.to_act]

    @property
    def over(self) -> bool:
        """Whether the game has ended, or has been truncated."""
        return not self._offered

    def observe(self, agent: str) -> Observation:
        """What this player may know. The mask is zero unless they must act."""
        if agent not in self.possible_agents:
            raise unexpected(agent, "agent", one_of(self.possible_agents))
        actions = self._offered if agent == self.agent_selection else ()
        return self.encoding.observe(self.game.view(self.possible_agents.index(agent)), actions)

    def action_mask(self) -> NDArray[np.int8]:
        """The mask of the player who must act, without the cost of a whole observation."""
        return self.encoding.mask(self._offered)

    def action_of(self, index: Index) -> ActionT | None:
        """The action that an index means now, or `None` if it only shows further actions."""
        return self.encoding.action_of(index, self._offered)

    def index_of(self, action: ActionT) -> int:
        """The index of a legal action. If it has no slot yet, the index that shows further ones."""
        if action not in self._offered:
            reason = msg("{action} is not on offer", action=quoted(str(action)))
            raise IllegalActionError("not-offered", reason)
        return min(self._offered.index(action), self.encoding.slots - 1)

    def step(self, action: Index | None) -> None:
        """Take an index that the mask allows, or raise `IllegalActionError` and change nothing.

        After the end, each agent steps once with `None`.
        """
        if not self.over and action is not None:
            if (chosen := self.action_of(action)) is None:
                self._offer(self.encoding.rest(self._offered))
            else:
                self.apply(chosen)
        elif self.over and self.agents and action is None:
            self._was_dead_step(action)  # type: ignore[arg-type]
        elif self.over:
            raise _ended()
        else:
            raise unexpected(action, "index", msg("a whole number"))

    def apply(self, action: ActionT) -> None:
        """Step with an action of the game, such as one that a cardkit agent has chosen."""
        if self.over:
            raise _ended()
        self.game.apply(action)
        self._steps += 1
        if outcome := self.game.outcome:
            self.terminations = dict.fromkeys(self.agents, True)
            rewards = _rewards(outcome.winners, len(self.agents))
            self.rewards = dict(zip(self.agents, rewards, strict=True))
            self._cumulative_rewards = dict(self.rewards)
            self._offer(())
        elif self._steps >= self.max_steps:
            self.truncations = dict.fromkeys(self.agents, True)
            self._offer(())
        else:
            self._offer(self.game.legal_actions())

    def render(self) -> str:
        """The log so far, as an onlooker reads it."""
        return "\n".join(self.game.log())

    def close(self) -> None:
        """Do nothing, since the environment holds no resource."""


def _ended() -> CardkitError:
    reason = msg("the episode is over; step each agent with None, or reset")
    return IllegalActionError("game-over", reason)


def _seat_count(game: Game[Any, Any]) -> int:
    return len(game.view(None).players)


def _rewards(winners: Sequence[int], seats: int) -> list[float]:
    """Each seat's reward. They add up to 0, and a lone winner has 1."""
    shares = [1 / len(winners) if seat in winners else 0 for seat in range(seats)]
    return [(seats * share - 1) / (seats - 1) for share in shares]
