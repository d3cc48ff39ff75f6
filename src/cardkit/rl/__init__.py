"""PettingZoo environments for both games. They need the `rl` extra."""

from cardkit.core.messages import msg

try:
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as error:
    _ADVICE = msg(
        "cardkit.rl needs the extra rl; in a clone of cardkit, run: {command}",
        command='pip install ".[rl]"',
    )
    raise ModuleNotFoundError(str(_ADVICE), name=error.name) from error

from cardkit.rl.agents import Policy, PolicyAgent
from cardkit.rl.encoding import Encoding, Observation
from cardkit.rl.env import Env
from cardkit.rl.games import rakutan_env, rso_env
from cardkit.rl.solo import SoloEnv

__all__ = [
    "Encoding",
    "Env",
    "Observation",
    "Policy",
    "PolicyAgent",
    "SoloEnv",
    "rakutan_env",
    "rso_env",
]
