"""Decks and rules for two card games: see `cardkit.rso` and `cardkit.rakutan`."""

from importlib import import_module
from typing import TYPE_CHECKING

from cardkit.core.errors import CardkitError, InputError
from cardkit.core.frozen import FrozenMap
from cardkit.core.report import Problem, Report, Severity

__all__ = [
    "Agent",
    "CardkitError",
    "FrozenMap",
    "Game",
    "IllegalActionError",
    "InputError",
    "Outcome",
    "Problem",
    "RandomAgent",
    "Record",
    "ReplayError",
    "Report",
    "Severity",
    "UnreadableActionError",
    "View",
    "play_out",
]

if TYPE_CHECKING:
    from cardkit.core.game import (
        Agent,
        Game,
        IllegalActionError,
        Outcome,
        RandomAgent,
        UnreadableActionError,
        View,
        play_out,
    )
    from cardkit.core.records import Record, ReplayError
else:

    def __getattr__(name):
        # What only play needs loads on first use, so that checking a deck starts as quickly.
        if name not in __all__:
            raise AttributeError(f"module 'cardkit' has no attribute {name!r}")
        home = "records" if name in ("Record", "ReplayError") else "game"
        return getattr(import_module(f"cardkit.core.{home}"), name)
