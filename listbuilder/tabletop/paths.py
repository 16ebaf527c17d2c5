"""Finding a short way round terrain and bases."""

from typing import Final

from mypy_extensions import i64

from listbuilder.tabletop.geometry import FAR, TOLERANCE, clamp, distance
from listbuilder.tabletop.routes import MOST_LEGS, Route
from listbuilder.tabletop.solid import Solid, apart_squared
from listbuilder.tabletop.surface import Surface, obstacle

_BERTH: Final = 0.02  # Inches left between a base and what it passes.
_MOST_CORNERS: Final = 160
_HEXAGON: Final = 1.1548  # From the centre to a corner of the hexagon round a circle of radius 1.
_SLOPE: Final = 0.8660254037844386
_HALVINGS: Final = 5


class _Corner:
    """A place where a route may bend. `cost` is the best length from the start, by way of `parent`."""

    def __init__(self, number: i64) -> None:
        self.bit = 1 << int(number)
        self.x = 0.0
        self.y = 0.0
        self.cost = 0.0
        self.to_go = 0.0
        self.parent: _Corner | None = None
        self.blocked_from = 0  # The bits of the corners that turned out to have no straight way here.


class Pathfinder:
    """Fills in routes by an A* search, which looks at an obstacle's corners only once it is in the way."""

    def __init__(self, table: Surface) -> None:
        self.table = table
        self._corners: list[_Corner] = [_Corner(0)]
        self._used: i64 = 0
        self._reached: list[_Corner] = []
        self._open: list[_Corner] = []
        self._met: list[Solid] = []
        self._solids: list[Solid] = []
        self._goal_x = 0.0
        self._goal_y = 0.0

    def straight(self, route: Route, mover: Solid, dx: float, dy: float, most: float) -> None:
        """Up to `most` inches along a unit direction, stopping short of any obstacle or the table's edge."""
        route.start(mover.x, mover.y)
        free = 0.0
        step = most
        for _ in range(_HALVINGS):
            inches = free + step
            if inches <= most and self.table.passable(
                mover, mover.x, mover.y, mover.x + dx * inches, mover.y + dy * inches
            ):
                free = inches
            step /= 2.0
        if free > TOLERANCE:
            route.add(mover.x + dx * free, mover.y + dy * free)

    def into_contact(self, route: Route, mover: Solid, target: Solid, most: float) -> bool:
        """A way into base contact, if there is one of `most` inches or less."""
        touch = mover.radius + target.radius
        return self._find(route, mover, target.x, target.y, touch, most, most + touch + TOLERANCE)

    def towards(self, route: Route, mover: Solid, x: float, y: float, near: float, most: float) -> bool:
        """Up to `most` inches of the way to within `near` of a point. Says whether the route gets there."""
        return self._find(route, mover, x, y, near, most, FAR)

    def _find(
        self, route: Route, mover: Solid, x: float, y: float, near: float, most: float, limit: float
    ) -> bool:
        self._begin(mover, x, y, most)
        corner: _Corner | None = self._reached[0]
        nearest = self._reached[0]
        while corner is not None:
            if corner.to_go <= near + TOLERANCE:
                return self._trace(route, corner, most)
            share = 1.0 - near / corner.to_go
            end_x = corner.x + (x - corner.x) * share
            end_y = corner.y + (y - corner.y) * share
            solid = obstacle(self._solids, mover, corner.x, corner.y, end_x, end_y)
            if solid is not None:
                self._meet(solid, mover)
            elif self.table.on_board(end_x, end_y, mover.radius):
                if not self._trace(route, corner, most):
                    return False
                route.add(end_x, end_y)
                return _within(route, most)
            if corner.to_go < nearest.to_go:
                nearest = corner
            corner = self._reach_next(mover, limit)
        self._trace(route, nearest, most)
        return False

    def _begin(self, mover: Solid, x: float, y: float, most: float) -> None:
        """Round things beyond the move are left out. They may be bases, and are easy to go round later."""
        self._goal_x = x
        self._goal_y = y
        self._solids.clear()
        for solid in self.table.solids:
            reach = most + mover.radius + solid.radius
            if not solid.round or apart_squared(solid, mover.x, mover.y) < reach * reach:
                self._solids.append(solid)
        start = self._corners[0]
        start.x = mover.x
        start.y = mover.y
        start.to_go = distance(mover.x, mover.y, x, y)
        self._used = 1
        self._reached.clear()
        self._reached.append(start)
        self._open.clear()
        self._met.clear()

    def _reach_next(self, mover: Solid, limit: float) -> _Corner | None:
        """The most promising corner that there is a way to."""
        while self._open:
            corner = self._open[0]
            for other in self._open:
                if other.cost + other.to_go < corner.cost + corner.to_go:
                    corner = other
            parent = corner.parent
            if parent is None or corner.cost + corner.to_go > limit:
                return None
            solid = obstacle(self._solids, mover, parent.x, parent.y, corner.x, corner.y)
            if solid is None:
                self._open.remove(corner)
                self._reached.append(corner)
                for other in self._open:
                    _offer(corner, other)
                return corner
            if solid.covers(corner.x, corner.y, mover.radius - TOLERANCE):
                self._open.remove(corner)
            else:
                corner.blocked_from |= parent.bit
                self._link(corner)
            self._meet(solid, mover)
        return None

    def _meet(self, solid: Solid, mover: Solid) -> None:
        for known in self._met:
            if known is solid:
                return
        self._met.append(solid)
        margin = mover.radius + _BERTH
        for side in (1.0, -1.0):
            if solid.round:
                out = side * (solid.radius + margin) * _HEXAGON
                self._add(solid.x + out, solid.y, mover)
                self._add(solid.x + out / 2.0, solid.y + out * _SLOPE, mover)
                self._add(solid.x - out / 2.0, solid.y + out * _SLOPE, mover)
            else:
                for down in (side, -side):
                    x, y = solid.corner(side, down, margin)
                    self._add(x, y, mover)

    def _add(self, x: float, y: float, mover: Solid) -> None:
        if self._used == _MOST_CORNERS:
            return
        if self._used == len(self._corners):
            self._corners.append(_Corner(self._used))
        corner = self._corners[self._used]
        self._used += 1
        corner.x = clamp(x, mover.radius, self.table.width - mover.radius)
        corner.y = clamp(y, mover.radius, self.table.depth - mover.radius)
        corner.to_go = distance(corner.x, corner.y, self._goal_x, self._goal_y)
        corner.blocked_from = 0
        self._link(corner)
        self._open.append(corner)

    def _link(self, corner: _Corner) -> None:
        corner.cost = FAR
        corner.parent = None
        for reached in self._reached:
            if not corner.blocked_from & reached.bit:
                _offer(reached, corner)

    def _trace(self, route: Route, corner: _Corner, most: float) -> bool:
        """Fill in the way to a corner. Says whether it all fits, with a leg to spare."""
        parent = corner.parent
        if parent is None:
            route.start(corner.x, corner.y)
            return True
        if not self._trace(route, parent, most):
            return False
        route.add(corner.x, corner.y)
        return _within(route, most) and route.legs < MOST_LEGS


def _offer(parent: _Corner, corner: _Corner) -> None:
    cost = parent.cost + distance(parent.x, parent.y, corner.x, corner.y)
    if cost < corner.cost:
        corner.cost = cost
        corner.parent = parent


def _within(route: Route, most: float) -> bool:
    """Cut a route to length, and say whether it was short enough already."""
    if route.length <= most + TOLERANCE / 2.0:
        return True
    route.shorten(most)
    return False
