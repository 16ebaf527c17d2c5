"""Seeded random numbers that are the same compiled or interpreted, on every platform."""

from typing import Final

from mypy_extensions import i64

_MASK: Final = 0xFFFFFFFF
_SPACING: Final = 0x40000000


class Stream:
    """A 32-bit small fast counting generator. Each `battle` of a seed has one for each `purpose`, 0 to 3."""

    def __init__(self, seed: int = 0, battle: int = 0, purpose: i64 = 0) -> None:
        self._a: i64 = 0
        self._b: i64 = 0
        self._c: i64 = 0
        self._counter: i64 = 0
        self.reseed(seed, battle, purpose)

    def reseed(self, seed: int, battle: int, purpose: i64) -> None:
        """Start again, as a new stream would."""
        self._a = battle & _MASK
        self._b = seed & _MASK
        self._c = (seed >> 32) & _MASK
        self._counter = 1 + purpose * _SPACING
        for _ in range(15):  # Mixes the state, so that neighbouring seeds share nothing.
            self._next()

    def copy_from(self, other: "Stream") -> None:
        """Give the same numbers as another stream from now on."""
        self._a = other._a
        self._b = other._b
        self._c = other._c
        self._counter = other._counter

    def _next(self) -> i64:
        b = self._b
        c = self._c
        result = (self._a + b + self._counter) & _MASK
        self._counter = (self._counter + 1) & _MASK
        self._a = b ^ (b >> 9)
        self._b = (c + (c << 3)) & _MASK
        self._c = (((c << 21) | (c >> 11)) + result) & _MASK
        return result

    def below(self, bound: i64) -> i64:
        """A number from 0 to bound - 1."""
        return (self._next() * bound) >> 32

    def between(self, low: float, high: float) -> float:
        """A number from low up to high."""
        return low + (high - low) * (float(self._next()) / 4294967296.0)
