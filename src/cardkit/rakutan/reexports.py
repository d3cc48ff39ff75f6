"""Names of `core` that `rakutan` exports too, since a lazy stub imports only from its package."""

from cardkit.core.game import IllegalActionError, RandomAgent, Record, play_out

__all__ = ["IllegalActionError", "RandomAgent", "Record", "play_out"]
