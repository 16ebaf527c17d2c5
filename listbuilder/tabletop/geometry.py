"""Measuring on the table, in inches."""

import math
from typing import Final

# Lengths that differ by less are equal, so that rounding never decides a rule.
TOLERANCE: Final = 1e-6
FAR: Final = 1e9

SLANT: Final = 0.7071067811865476
COMPASS: Final = [
    (0.0, -1.0),
    (SLANT, -SLANT),
    (1.0, 0.0),
    (SLANT, SLANT),
    (0.0, 1.0),
    (-SLANT, SLANT),
    (-1.0, 0.0),
    (-SLANT, -SLANT),
]


def distance(ax: float, ay: float, bx: float, by: float) -> float:
    """From point a to point b."""
    return math.sqrt((ax - bx) * (ax - bx) + (ay - by) * (ay - by))


def clamp(value: float, low: float, high: float) -> float:
    """The value, held between low and high."""
    return low if value < low else high if value > high else value


def offset_squared(ax: float, ay: float, bx: float, by: float, x: float, y: float) -> float:
    """The squared distance from the point (x, y) to the segment from a to b."""
    dx = bx - ax
    dy = by - ay
    px = x - ax
    py = y - ay
    along = px * dx + py * dy
    if along <= 0.0:
        return px * px + py * py
    length = dx * dx + dy * dy
    if along >= length:
        return (x - bx) * (x - bx) + (y - by) * (y - by)
    across = px * dy - py * dx
    return across * across / length
