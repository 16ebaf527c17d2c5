from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from listbuilder.sim.statistics import difference, interval


@pytest.mark.parametrize(
    ("wins", "battles", "expected"),
    [(50, 100, (0.4038, 0.5962)), (81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (0, 0, (0, 1))],
)
def test_the_interval_is_wilsons(wins, battles, expected):
    assert interval(wins, battles) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("chance", [0.05, 0.3, 0.5, 0.9])
def test_the_interval_holds_the_true_chance_95_times_in_100(chance):
    held = sum(
        comb(400, wins) * chance**wins * (1 - chance) ** (400 - wins)
        for wins in range(401)
        if interval(wins, 400)[0] <= chance <= interval(wins, 400)[1]
    )
    assert held == pytest.approx(0.95, abs=0.012)


@given(st.integers(1, 10**9), st.floats(0, 1))
def test_the_interval_holds_the_estimate_and_stays_between_0_and_1(battles, share):
    wins = round(battles * share)
    low, high = interval(wins, battles)
    assert 0 <= low <= wins / battles <= high <= 1


def test_a_difference_is_the_first_rate_less_the_second():
    assert difference(56, 70, 48, 80) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)
    assert difference(48, 80, 56, 70) == pytest.approx((-0.2, -0.3339, -0.0524), abs=1e-4)
