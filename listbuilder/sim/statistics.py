"""How far a count of wins can be trusted."""

import math
from collections.abc import Sequence

_Z = 1.959963984540054  # 95% of a normal distribution lies within this many standard deviations.


def interval(wins: int, battles: int) -> tuple[float, float]:
    """The 95% Wilson interval for the chance of winning, which stays honest near 0 and 1."""
    if not battles:
        return 0.0, 1.0
    centre = (wins + _Z * _Z / 2) / (battles + _Z * _Z)
    reach = _Z * math.sqrt(wins * (battles - wins) / battles + _Z * _Z / 4) / (battles + _Z * _Z)
    return (centre - reach if wins else 0.0), (centre + reach if wins < battles else 1.0)


def difference(wins_a: int, n_a: int, wins_b: int, n_b: int) -> tuple[float, float, float]:
    """A's win rate minus B's, with the low and high ends of its 95% interval, by Newcombe's method."""
    a, b = wins_a / max(n_a, 1), wins_b / max(n_b, 1)
    (a_low, a_high), (b_low, b_high) = interval(wins_a, n_a), interval(wins_b, n_b)
    gain = a - b
    return gain, gain - math.hypot(a - a_low, b_high - b), gain + math.hypot(a_high - a, b - b_low)


def smoothed(readings: Sequence[float], error: float, strides: Sequence[float]) -> list[float]:
    """The likeliest course of a value that takes `strides` of these usual sizes between noisy readings.

    This is a Kalman smoother: each reading borrows from its neighbours, but not across a long stride.
    """
    means, variances = [readings[0]], [error**2]
    for reading, stride in zip(readings[1:], strides, strict=True):
        doubt = variances[-1] + stride**2
        trust = doubt / (doubt + error**2)
        means.append(means[-1] + trust * (reading - means[-1]))
        variances.append((1 - trust) * doubt)
    for index in reversed(range(len(strides))):
        pull = variances[index] / (variances[index] + strides[index] ** 2)
        means[index] += pull * (means[index + 1] - means[index])
    return means
