"""Rates and their 95% intervals, for trials that are not all independent.

Games that share a shuffle tend to end alike, and so do the attempts of one game. Such trials are
counted in one group, and an interval rests on how much the groups differ. The number of groups is
fixed, so that memory does not grow with the games.
"""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from math import fsum, sqrt
from typing import Any

import attrs

from cardkit.core import plain

_GROUPS = 100
_GROUP_BITS = 40
_Z_95 = 1.959964
"""Half the width of a 95% interval, in standard deviations."""


def one_in_group(shuffle: int) -> int:
    """A count of 1 in this shuffle's group. Each group has its own bits, so counts add as ints."""
    return 1 << _GROUP_BITS * (shuffle % _GROUPS)


def by_group(count: int) -> tuple[int, ...]:
    """How much each group has in a sum of `one_in_group`, up to the last that has any."""
    shifts = range(0, count.bit_length(), _GROUP_BITS)
    return tuple((count >> shift) % (1 << _GROUP_BITS) for shift in shifts)


def _margin(amounts: Sequence[int], trials: Sequence[int]) -> float | None:
    """Half the 95% interval of the amount for each trial, or `None` with under two groups."""
    groups = [(amount, n) for amount, n in zip_longest(amounts, trials, fillvalue=0) if n]
    if (freedom := len(groups) - 1) < 1:
        return None
    mean = sum(amounts) / sum(trials)
    squares = fsum((amount - mean * n) ** 2 for amount, n in groups)
    return _t_95(freedom) * sqrt(squares * len(groups) / freedom) / sum(trials)


def _t_95(freedom: int) -> float:
    """Student's t for a 95% interval, by the first terms of its series."""
    z = _Z_95
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)


@plain.keys(rate="value", interval="interval", of="trials")
@attrs.frozen
class Rate:
    """A share of trials, with its 95% interval. `Rate(7, 10)` has independent trials."""

    successes: float
    trials: int
    _group_successes: tuple[int, ...] = attrs.field(default=(), eq=False, repr=False)
    _group_trials: tuple[int, ...] = attrs.field(default=(), eq=False, repr=False)

    @property
    def value(self) -> float:
        """The share, or 0 if there were no trials."""
        return self.successes / self.trials if self.trials else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """The low and the high end of Wilson's interval, on the effective number of trials."""
        if not self.trials:
            return 0.0, 1.0
        n, p, z = self._effective_trials(), self.value, _Z_95
        middle = p + z**2 / (2 * n)
        half = z * sqrt(p * (1 - p) / n + (z / (2 * n)) ** 2)
        scale = 1 + z**2 / n
        return max(0, (middle - half) / scale), min(1, (middle + half) / scale)

    def _effective_trials(self) -> float:
        """How many independent trials would tell as much. It is never more than there were."""
        if not self._group_trials:
            return self.trials
        margin = _margin(self._group_successes, self._group_trials)
        if margin is None:
            return 1
        if self.value in (0, 1):  # Nothing varies, so each pair of trials counts as one.
            return self.trials / 2
        worth = self.value * (1 - self.value) * (_Z_95 / margin) ** 2 if margin else self.trials
        return min(self.trials, max(worth, sum(map(bool, self._group_trials))))

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.value:.1%} ({low:.1%}-{high:.1%})" if self.trials else "-"

    def to_dict(self) -> dict[str, Any]:
        """The rate as plain data, ready for JSON."""
        return plain.to_dict(self)


def grouped_rate(successes: int, trials: int) -> Rate:
    """The rate of two sums of `one_in_group`."""
    return _rate_of(by_group(successes), by_group(trials))


def pooled(rates: Sequence[Rate]) -> Rate:
    """The rate of all the trials of some grouped rates. They may share their shuffles."""
    successes = _added(rate._group_successes for rate in rates)
    return _rate_of(successes, _added(rate._group_trials for rate in rates))


def opposite(rate: Rate) -> Rate:
    """The share of a grouped rate's trials that were no success."""
    groups = zip_longest(rate._group_trials, rate._group_successes, fillvalue=0)
    return _rate_of(tuple(trials - successes for trials, successes in groups), rate._group_trials)


def gain_margin(before: Rate, after: Rate) -> float:
    """Half the 95% interval of the difference between two grouped rates on the same seeds."""
    groups = zip_longest(after._group_successes, before._group_successes, fillvalue=0)
    margin = _margin([new - old for new, old in groups], after._group_trials)
    # Games that all end alike still leave room for one that would differ.
    return 1.0 if margin is None else max(margin, _Z_95 / after.trials)


def _rate_of(successes: tuple[int, ...], trials: tuple[int, ...]) -> Rate:
    return Rate(sum(successes), sum(trials), successes, trials)


def _added(counts: Iterable[tuple[int, ...]]) -> tuple[int, ...]:
    return tuple(map(sum, zip_longest(*counts, fillvalue=0)))
