"""Paths that bend, and the finding of one round terrain and bases."""

import math
from typing import Final

from mypy_extensions import i64

from listbuilder.tabletop.geometry import FAR, TOLERANCE, distance
from listbuilder.tabletop.questions import IllegalAnswer, Point
from listbuilder.tabletop.surface import Solid, Surface

MOST_LEGS: Final = 8
_SIDESTEPS: Final = 4
_BERTH: Final = 0.02  # Inches left between a base and what it passes.
_OVERSHOOT: Final = 0.35  # How far a leg runs on past an obstacle, as a share of its radius.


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


class Pathfinder:
    """Fills in routes. It steers by tangents, so a route is short, if not the shortest."""

    def __init__(self, table: Surface) -> None:
        self.table = table
        self._other_way = Route()
        self._free = 0.0  # How far the last look ahead got.
        self._turn = 0.0  # The side on which the last route passed obstacles: 1, -1, or 0 for none.
        self._stuck = False

    def straight(self, route: Route, mover: Solid, dx: float, dy: float, most: float) -> None:
        """Up to `most` inches along a unit direction, stopping at the first obstacle or the table's edge."""
        route.start(mover.x, mover.y)
        self._look(mover, mover.x, mover.y, dx, dy, min(most, self._room(mover.x, mover.y, dx, dy)))
        if self._free > TOLERANCE:
            route.add(mover.x + dx * self._free, mover.y + dy * self._free)

    def to_contact(self, route: Route, mover: Solid, target: Solid, most: float) -> bool:
        """Up to `most` inches towards base contact. Says whether the route gets there."""
        return self._find(route, mover, target.x, target.y, target, most)

    def to_point(self, route: Route, mover: Solid, x: float, y: float, most: float) -> bool:
        """Up to `most` inches towards a point. Says whether the route gets there."""
        return self._find(route, mover, x, y, None, most)

    def _find(
        self, route: Route, mover: Solid, x: float, y: float, target: Solid | None, most: float
    ) -> bool:
        self._turn = 0.0
        if self._steer(route, mover, x, y, target, most):
            return True
        stuck = self._stuck
        in_reach = distance(mover.x, mover.y, x, y) <= most + self.table.base
        if self._turn == 0.0 or not (stuck or in_reach):
            return False
        other = self._other_way
        self._turn = -self._turn
        arrives = self._steer(other, mover, x, y, target, most)
        if arrives or (stuck and not self._stuck):
            route.copy(other)
        return arrives

    def _steer(
        self, route: Route, mover: Solid, x: float, y: float, target: Solid | None, most: float
    ) -> bool:
        """Head for the goal, passing every obstacle on the same side so as never to dither."""
        route.start(mover.x, mover.y)
        self._stuck = False
        while route.legs < MOST_LEGS:
            away = distance(route.x, route.y, x, y)
            if away <= TOLERANCE + (0.0 if target is None else target.keep):
                return True
            left = most - route.length
            if left <= TOLERANCE:
                return False
            dx = (x - route.x) / away
            dy = (y - route.y) / away
            obstacle = self._look(mover, route.x, route.y, dx, dy, away)
            if obstacle is None or obstacle is target:
                step = min(self._free, left, self._room(route.x, route.y, dx, dy))
                route.add(route.x + dx * step, route.y + dy * step)
                return step >= self._free - TOLERANCE / 2.0
            if self._turn == 0.0:
                self._turn = 1.0 if (obstacle.x - route.x) * dy > (obstacle.y - route.y) * dx else -1.0
            if not self._sidestep(route, mover, obstacle, target, left):
                break
        self._stuck = True
        return False

    def _sidestep(
        self, route: Route, mover: Solid, obstacle: Solid, target: Solid | None, left: float
    ) -> bool:
        """Add a leg that grazes past the obstacle, or past whatever stands in the way of that."""
        x = route.x
        y = route.y
        for _ in range(_SIDESTEPS):
            away = distance(x, y, obstacle.x, obstacle.y)
            sine = min((obstacle.keep + _BERTH) / away, 1.0)
            cosine = math.sqrt(1.0 - sine * sine)
            ux = (obstacle.x - x) / away
            uy = (obstacle.y - y) / away
            dx = ux * cosine - uy * sine * self._turn
            dy = uy * cosine + ux * sine * self._turn
            abreast = away * cosine + _BERTH
            step = min(abreast + _OVERSHOOT * obstacle.keep, left)
            room = self._room(x, y, dx, dy)
            if room < min(abreast, step):
                return False
            other = self._look(mover, x, y, dx, dy, min(step, room))
            if other is None or other is target or self._free > abreast:
                route.add(x + dx * self._free, y + dy * self._free)
                return True
            obstacle = other
        return False

    def _look(self, mover: Solid, x: float, y: float, dx: float, dy: float, most: float) -> Solid | None:
        """The first thing that the mover would bump into within `most` inches."""
        first: Solid | None = None
        for solid in self.table.solids:
            px = solid.x - x
            py = solid.y - y
            across = px * dy - py * dx
            bite = solid.keep * solid.keep - across * across
            if bite > TOLERANCE / 10.0:
                along = px * dx + py * dy
                if along > 0.0 and solid is not mover:
                    free = max(along - math.sqrt(bite), 0.0)
                    if free < most:
                        most = free
                        first = solid
        self._free = most
        return first

    def _room(self, x: float, y: float, dx: float, dy: float) -> float:
        """How far a base can go in this direction and stay on the table."""
        low = self.table.radius
        high = self.table.size - low
        across = (high - x) / dx if dx > 0.0 else (low - x) / dx if dx < 0.0 else FAR
        down = (high - y) / dy if dy > 0.0 else (low - y) / dy if dy < 0.0 else FAR
        return max(min(across, down), 0.0)
