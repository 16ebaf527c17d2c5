"""Seeded dice that roll the same compiled or interpreted, on every platform."""

from collections.abc import Sequence
from typing import Final

from mypy_extensions import i64

_MASK: Final = 0xFFFFFFFF


class Dice:
    """A 32-bit small fast counting generator. `stream` numbers the battles of one seed.

    With a `script`, `roll` returns those faces in order and fails when they run out.
    """

    def __init__(self, seed: int = 0, stream: int = 0, script: Sequence[int] | None = None) -> None:
        self._a: i64 = stream & _MASK
        self._b: i64 = seed & _MASK
        self._c: i64 = (seed >> 32) & _MASK
        self._counter: i64 = 1
        self._scripted = script is not None
        self.script: list[int] = [] if script is None else list(script)
        for _ in range(15):  # Mixes the state, so that neighbouring seeds share nothing.
            self._next()

    def _next(self) -> i64:
        b = self._b
        c = self._c
        result = (self._a + b + self._counter) & _MASK
        self._counter = (self._counter + 1) & _MASK
        self._a = b ^ (b >> 9)
        self._b = (c + (c << 3)) & _MASK
        self._c = (((c << 21) | (c >> 11)) + result) & _MASK
        return result

    def roll(self, sides: i64 = 6) -> i64:
        """One die that the rules ask for."""
        if self._scripted:
            if not self.script:
                raise IndexError("the scripted rolls have run out")
            return self.script.pop(0)
        return self.below(sides) + 1

    def below(self, bound: i64) -> i64:
        """A number from 0 to bound - 1, for choices and scenery. Never scripted."""
        return (self._next() * bound) >> 32

    def between(self, low: float, high: float) -> float:
        """A number from low up to high, for choices and scenery. Never scripted."""
        return low + (high - low) * (float(self._next()) / 4294967296.0)
