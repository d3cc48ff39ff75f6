"""Decks and rules for two card games: see `cardkit.rso` and `cardkit.rakutan`."""

from cardkit.core.errors import CardkitError, InputError
from cardkit.core.frozen import FrozenMap
from cardkit.core.report import Problem, Report, Severity

__all__ = ["CardkitError", "FrozenMap", "InputError", "Problem", "Report", "Severity"]
