"""Decks and rules for two card games: see `cardkit.rso` and `cardkit.rakutan`."""

from typing import TYPE_CHECKING

from cardkit.core.errors import CardkitError, InputError
from cardkit.core.frozen import FrozenMap
from cardkit.core.lazy import lazy_names
from cardkit.core.report import Problem, Report, Severity

__all__ = [
    "Agent",
    "CardkitError",
    "Failure",
    "FrozenMap",
    "Game",
    "IllegalActionError",
    "InputError",
    "Outcome",
    "Problem",
    "RandomAgent",
    "Rate",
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
    from cardkit.core.simulation import Failure, Rate
else:
    # What only play needs loads on first use, so that checking a deck starts as quickly.
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "core.game": "Agent Game IllegalActionError Outcome RandomAgent UnreadableActionError "
            "View play_out",
            "core.records": "Record ReplayError",
            "core.simulation": "Failure Rate",
        },
    )
