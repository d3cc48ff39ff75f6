import pytest
from scipy.stats import binomtest

from cardkit import Rate


@pytest.mark.parametrize(("won", "of"), [(0, 1), (0, 10), (10, 10), (50, 100), (7, 2000)])
def test_the_interval_is_wilsons(won, of):
    expected = binomtest(won, of).proportion_ci(0.95, "wilson")
    assert Rate(won, of).interval == pytest.approx(tuple(expected), abs=1e-7)


def test_a_rate_as_text():
    # 1.96 * sqrt(0.25 / 100 + 0.0098 ** 2) / 1.0384 is 9.6 points.
    assert str(Rate(50, 100)) == "50.0% (40.4%-59.6%)"
    assert (str(Rate(0, 0)), Rate(0, 0).interval) == ("-", (0, 1))
