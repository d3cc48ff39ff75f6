"""What simulated games add up to: counts, rates and failures."""

from collections import Counter
from collections.abc import Callable, Hashable
from math import sqrt
from typing import Any

import attrs

from cardkit.core import plain

Counts = Counter[Hashable]

_Z_95 = 1.959964
"""Half the width of a 95% interval, in standard deviations."""


@plain.keys(rate="value", interval="interval", of="trials")
@attrs.frozen
class Rate:
    """A share of trials, with its 95% Wilson interval."""

    successes: float
    trials: int

    @property
    def value(self) -> float:
        """The share, or 0 if there were no trials."""
        return self.successes / self.trials if self.trials else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """The low and the high end."""
        if not self.trials:
            return 0.0, 1.0
        n, p, z = self.trials, self.value, _Z_95
        middle = p + z**2 / (2 * n)
        half = z * sqrt(p * (1 - p) / n + (z / (2 * n)) ** 2)
        scale = 1 + z**2 / n
        return max(0, (middle - half) / scale), min(1, (middle + half) / scale)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.value:.1%} ({low:.1%}-{high:.1%})" if self.trials else "-"

    def to_dict(self) -> dict[str, Any]:
        """The rate as plain data, ready for JSON."""
        return plain.to_dict(self)


@attrs.frozen
class Failure:
    """A game that raised. It counts as neither a win nor a loss."""

    seed: int
    error: str

    @classmethod
    def of(cls, seed: int, error: Exception) -> "Failure":
        """Keep the error as text, since not every exception can be pickled."""
        return cls(seed, f"{type(error).__name__}: {error}")

    def __str__(self) -> str:
        return f"the game of seed {self.seed} failed: {self.error}"


@attrs.define
class Tally:
    """What the games of one job added up to."""

    counts: Counts = attrs.Factory(Counter)
    failures: list[Failure] = attrs.Factory(list)

    def add(self, other: "Tally") -> None:
        """Add more games. The counts are summed in a copy, so Ctrl-C never leaves a partial sum."""
        counts = self.counts.copy()
        counts.update(other.counts)
        self.counts = counts
        self.failures += other.failures


def failure_in(play: Callable[[], object], seed: int) -> Failure | None:
    """Play one seed's game, and return what it raises."""
    try:
        play()
    except Exception as error:
        return Failure.of(seed, error)
    return None
