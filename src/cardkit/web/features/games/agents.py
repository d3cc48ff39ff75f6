"""What agents work out in a worker process. They get a view, and never the game."""

from collections.abc import Sequence
from typing import Any

from cardkit import Agent, rakutan, rso


def choose(name: str, seed: int, view: rso.View | rakutan.View, actions: Sequence[Any]) -> str:
    """The text of the action that the agent of this name takes."""
    agent: Agent[Any, Any] = (
        rso.AGENTS[name](seed, None) if isinstance(view, rso.View) else rakutan.AGENTS[name](seed)
    )
    return str(agent(view, actions))


def advise(view: rso.View | rakutan.View, actions: Sequence[Any]) -> list[tuple[Any, float | None]]:
    """Good actions, the best first, each with its chance of winning if that is known."""
    if isinstance(view, rso.View):
        return [(hint.action, hint.chance) for hint in rso.hints(view)]
    return [(rakutan.HeuristicAgent(0)(view, actions), None)]
