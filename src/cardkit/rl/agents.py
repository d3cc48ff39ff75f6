"""A trained policy as a cardkit agent."""

from collections.abc import Callable, Sequence
from typing import Generic, Self

import attrs

from cardkit.core.arguments import check_fields, check_function
from cardkit.rl.encoding import ActionT, Encoding, Index, Observation, ViewT

Policy = Callable[[Observation], Index]
"""A function from an observation to an index that its mask allows."""


@attrs.frozen
class PolicyAgent(Generic[ViewT, ActionT]):
    """An agent that asks a policy, with the `encoding` of the environment that it learned in."""

    encoding: Encoding[ViewT, ActionT]
    policy: Policy

    def __attrs_post_init__(self) -> None:
        check_function(self.policy, "policy")
        check_fields(self)

    def __call__(self, view: ViewT, actions: Sequence[ActionT], /) -> ActionT:
        while True:
            index = self.policy(self.encoding.observe(view, actions))
            if (action := self.encoding.action_of(index, actions)) is not None:
                return action
            actions = self.encoding.rest(actions)

    def maker(self, *_: object) -> Self:
        """The agent itself. Give this method to either game's `simulate`, among its `agents`."""
        return self
