"""Making the agents of a simulation, and getting their actions."""

from collections.abc import Mapping
from typing import Any, TypeVar

from cardkit.core.errors import CardkitError, FieldError
from cardkit.core.game import Agent, Game, forced_action
from cardkit.core.loop_guard import LoopGuard
from cardkit.core.messages import joined, msg, one_of
from cardkit.core.text import quoted

MakerT = TypeVar("MakerT")


def maker_of(agent: str | MakerT, known: Mapping[str, MakerT]) -> MakerT:
    """The function that makes an agent: the one with this name, or the function that is given."""
    if isinstance(agent, str) and agent.lower() not in known:
        raise CardkitError(
            msg("no agent is called {name}; use {names}", name=quoted(agent), names=one_of(known))
        )
    return known[agent.lower()] if isinstance(agent, str) else agent


def check_maker(maker: Any, **arguments: object) -> None:
    """Refuse an agent that is given in place of its maker, since every game would fail."""
    wanted = msg(
        "an agent is a name, or a function of ({arguments}) that returns an agent",
        arguments=", ".join(arguments),
    )
    try:
        made = maker(*arguments.values())
    except (TypeError, AttributeError, FieldError) as error:
        raise CardkitError(joined([wanted, str(error)], ": ")) from error
    except Exception:  # Each game reports this error, with its seed.
        return
    if not callable(made):
        raise CardkitError(wanted)


def action_of(game: Game[Any, Any], agent: Agent[Any, Any], guard: LoopGuard | None = None) -> Any:
    """The action that an agent takes. The agent is not called if only one is legal."""
    if guard and (forced := forced_action(game, guard)):
        return forced
    actions = game.legal_actions()
    return actions[0] if len(actions) == 1 else agent(game.view(game.to_act), actions)
