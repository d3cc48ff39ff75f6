from random import Random

import pytest

from cardkit import Rate
from cardkit.core.simulation.rates import gain_margin, grouped_rate, one_in_group, opposite, pooled

RUNS = 1000


def rates_of(random, pairs, matchups):
    """A shuffle is good or bad in every game that it is dealt for. The true rate is 0.6."""
    chances = [random.choice((0.3, 0.9)) for _ in range(pairs)]
    ones = [one_in_group(pair) for pair in range(pairs)]
    games = [*zip(ones, chances, strict=True)] * 2
    return [
        grouped_rate(sum(one for one, chance in games if random.random() < chance), 2 * sum(ones))
        for _ in range(matchups)
    ]


def coverage(rates):
    return sum(rate.interval[0] <= 0.6 <= rate.interval[1] for rate in rates) / len(rates)


@pytest.mark.parametrize(("pairs", "matchups"), [(10, 1), (150, 1), (30, 5)])
def test_intervals_cover_the_truth_when_games_share_a_shuffle(pairs, matchups):
    random = Random(pairs)
    rates = [pooled(rates_of(random, pairs, matchups)) for _ in range(RUNS)]
    assert 0.935 <= coverage(rates) <= 0.98
    assert coverage([Rate(rate.successes, rate.trials) for rate in rates]) < 0.93


def test_the_margin_of_a_gain_covers_the_truth():
    random = Random(1)
    runs = [(*rates_of(random, 40, 1), *rates_of(random, 40, 1)) for _ in range(RUNS)]
    covered = sum(abs(new.value - old.value) <= gain_margin(old, new) for old, new in runs)
    assert 0.935 <= covered / RUNS <= 0.97


def test_the_opposite_rate_mirrors_the_interval():
    (rate,) = rates_of(Random(1), 20, 1)
    low, high = rate.interval
    assert opposite(rate).interval == pytest.approx((1 - high, 1 - low))
