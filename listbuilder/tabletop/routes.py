"""Paths that bend."""

from typing import Final

from mypy_extensions import i64

from listbuilder.tabletop.geometry import distance
from listbuilder.tabletop.questions import IllegalAnswer, Point

MOST_LEGS: Final = 12


class Bend:
    """The end of a leg, `along` inches from the start of its route."""

    def __init__(self) -> None:
        self.x = 0.0
        self.y = 0.0
        self.along = 0.0


class Route:
    """Straight legs that end at (x, y). Each move along it takes up from the `walked` inches before."""

    def __init__(self) -> None:
        self.points = [Bend() for _ in range(MOST_LEGS + 1)]
        self.legs: i64 = 0
        self.x = 0.0
        self.y = 0.0
        self.length = 0.0
        self.walked = 0.0

    def start(self, x: float, y: float) -> None:
        """Begin again from this point."""
        self.legs = 0
        self.walked = 0.0
        self._end_at(x, y, 0.0)

    def add(self, x: float, y: float) -> None:
        """Go on to this point."""
        self.legs += 1
        self._end_at(x, y, self.length + distance(self.x, self.y, x, y))

    def shorten(self, length: float) -> None:
        """Stop after so many inches."""
        if length >= self.length:
            return
        while self.legs > 1 and self.points[self.legs - 1].along >= length:
            self.legs -= 1
        a = self.points[self.legs - 1]
        b = self.points[self.legs]
        share = (length - a.along) / (b.along - a.along) if length > a.along else 0.0
        self._end_at(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share, length)

    def copy(self, other: "Route") -> None:
        """Become the same as another route."""
        self.walked = other.walked
        for leg in range(other.legs + 1):
            point = other.points[leg]
            self.legs = leg
            self._end_at(point.x, point.y, point.along)

    def cut_next(self, most: float, stretch: "Route", x: float, y: float) -> None:
        """Walk up to `most` more inches from (x, y), and leave that part of the way in `stretch`."""
        end = min(self.walked + most, self.length)
        stretch.start(x, y)
        for leg in range(1, self.legs + 1):
            a = self.points[leg - 1]
            b = self.points[leg]
            if end <= self.walked or a.along >= end:
                break
            if b.along > end:
                share = (end - a.along) / (b.along - a.along)
                stretch.add(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share)
            elif b.along > self.walked:
                stretch.add(b.x, b.y)
        self.walked = end

    def follow(self, x: float, y: float, path: tuple[Point, ...]) -> None:
        """Become the way from (x, y) through these points."""
        if len(path) > MOST_LEGS:
            raise IllegalAnswer(f"a move is made in at most {MOST_LEGS} straight stretches")
        self.start(x, y)
        for to_x, to_y in path:
            self.add(to_x, to_y)

    def path(self) -> list[Point]:
        """Where each leg ends."""
        return [(self.points[leg].x, self.points[leg].y) for leg in range(1, self.legs + 1)]

    def _end_at(self, x: float, y: float, along: float) -> None:
        point = self.points[self.legs]
        point.x = self.x = x
        point.y = self.y = y
        point.along = self.length = along
