"""Names of `core` that `rakutan` exports too, since a lazy stub imports only from its package."""

from cardkit.core.game import IllegalActionError, RandomAgent, play_out
from cardkit.core.records import Record

__all__ = ["IllegalActionError", "RandomAgent", "Record", "play_out"]
