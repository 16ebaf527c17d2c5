"""Finding a short way round terrain and bases."""

from typing import Final

from mypy_extensions import i64

from listbuilder.tabletop.geometry import FAR, TOLERANCE, clamp, distance
from listbuilder.tabletop.routes import MOST_LEGS, Route
from listbuilder.tabletop.solid import Solid, apart_squared
from listbuilder.tabletop.surface import Surface

_BERTH: Final = 0.02  # Inches left between a base and what it passes.
_MOST_CORNERS: Final = 62  # Each has a bit of one machine word.
_SKIRTS: Final = 4
_HASTE: Final = 2.0  # The way to a goal beyond the move need not be the very shortest.
_FORESIGHT: Final = 1.3  # Moves. What lies further along the way is left for later.
_HEXAGON: Final = 1.1548  # From the centre to a corner of the hexagon round a circle of radius 1.
_SLOPE: Final = 0.8660254037844386
_HALVINGS: Final = 5


class _Corner:
    """A place where a route may bend. `cost` is the best length from the start, by way of `parent`."""

    def __init__(self, number: i64) -> None:
        self.bit: i64 = 1 << number
        self.x = 0.0
        self.y = 0.0
        self.cost = 0.0
        self.to_go = 0.0
        self.parent: _Corner | None = None
        self.open = False  # It may yet be reached.
        self.earlier: _Corner | None = None  # The one that was reached before it.
        self.blocked_from: i64 = 0  # The bits of the corners that turned out to have no straight way here.


class Pathfinder:
    """Fills in routes by an A* search, which looks at an obstacle's corners only once it is in the way."""

    def __init__(self, table: Surface) -> None:
        self.table = table
        self._corners = [_Corner(number) for number in range(_MOST_CORNERS)]
        self._latest = self._corners[0]  # The last that was reached.
        self._used: i64 = 0
        self._met: list[Solid] = []
        self._most = 0.0
        self._haste = 1.0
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
        if distance(mover.x, mover.y, x, y) - near > most and self._skirt(route, mover, x, y, most):
            return False
        return self._find(route, mover, x, y, near, most, FAR)

    def _skirt(self, route: Route, mover: Solid, x: float, y: float, most: float) -> bool:
        """Towards a far goal, keep to one side of whatever is in the way. That mostly works, and is quick."""
        self._most = most
        route.start(mover.x, mover.y)
        side = 0.0
        while route.length < most:
            to_go = distance(route.x, route.y, x, y)
            if route.legs == _SKIRTS or to_go <= most - route.length:
                return False
            share = min((_FORESIGHT * most + mover.radius - route.length) / to_go, 1.0)
            end_x = route.x + (x - route.x) * share
            end_y = route.y + (y - route.y) * share
            solid = self._obstacle(mover, route.x, route.y, end_x, end_y)
            tries: i64 = 0
            while solid is not None:
                tries += 1
                if tries > _SKIRTS:
                    return False
                if side == 0.0:
                    side = _shorter_side(solid, route, x, y, mover.radius + _BERTH)
                end_x, end_y = solid.edge(route.x, route.y, side, mover.radius + _BERTH)
                solid = self._obstacle(mover, route.x, route.y, end_x, end_y)
            if not self.table.on_board(end_x, end_y, mover.radius):
                return False
            route.add(end_x, end_y)
        route.shorten(most)
        return True

    def _find(
        self, route: Route, mover: Solid, x: float, y: float, near: float, most: float, limit: float
    ) -> bool:
        nearest = self._begin(mover, x, y)
        self._most = most
        self._haste = _HASTE if nearest.to_go - near > most else 1.0
        corner: _Corner | None = nearest
        horizon = _FORESIGHT * most + mover.radius
        while corner is not None:
            if corner.to_go <= near + TOLERANCE:
                return self._trace(route, corner, most)
            if corner.cost >= horizon:
                nearest = corner
                break
            share = min(corner.to_go - near, horizon - corner.cost) / corner.to_go
            end_x = corner.x + (x - corner.x) * share
            end_y = corner.y + (y - corner.y) * share
            solid = self._obstacle(mover, corner.x, corner.y, end_x, end_y)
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

    def _begin(self, mover: Solid, x: float, y: float) -> _Corner:
        self._goal_x = x
        self._goal_y = y
        start = self._corners[0]
        start.x = mover.x
        start.y = mover.y
        start.to_go = distance(mover.x, mover.y, x, y)
        self._latest = start
        if self._used > 1:
            self._met = []
        self._used = 1
        return start

    def _reach_next(self, mover: Solid, limit: float) -> _Corner | None:
        """The most promising corner that there is a way to."""
        corners = self._corners
        while True:
            corner = corners[0]
            least = FAR / 2.0
            for number in range(1, self._used):
                other = corners[number]
                if other.open and other.cost + self._haste * other.to_go < least:
                    corner = other
                    least = other.cost + self._haste * other.to_go
            parent = corner.parent
            if parent is None or corner.cost + corner.to_go > limit:
                return None
            solid = self._obstacle(mover, parent.x, parent.y, corner.x, corner.y)
            if solid is None:
                corner.open = False
                corner.earlier = self._latest
                self._latest = corner
                for number in range(1, self._used):
                    other = corners[number]
                    if other.open:
                        _offer(corner, other)
                return corner
            if solid.covers(corner.x, corner.y, mover.radius - TOLERANCE):
                corner.open = False
            else:
                corner.blocked_from |= parent.bit
                self._link(corner)
            self._meet(solid, mover)

    def _obstacle(self, mover: Solid, ax: float, ay: float, bx: float, by: float) -> Solid | None:
        """What a base sliding from a to b meets first. Round things beyond its move can wait."""
        dx = bx - ax
        dy = by - ay
        length = dx * dx + dy * dy
        margin = mover.radius - TOLERANCE
        first: Solid | None = None
        least = FAR
        for solid in self.table.solids:
            reach = solid.extent + margin
            across = (solid.x - ax) * dy - (solid.y - ay) * dx
            if across * across <= reach * reach * length and solid is not mover:
                along = (solid.x - ax) * dx + (solid.y - ay) * dy
                reach += self._most
                near = not solid.round or apart_squared(solid, mover.x, mover.y) < reach * reach
                if near and along < least and solid.meets(ax, ay, bx, by, margin):
                    first = solid
                    least = along
        return first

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
        corner = self._corners[self._used]
        self._used += 1
        corner.x = clamp(x, mover.radius, self.table.width - mover.radius)
        corner.y = clamp(y, mover.radius, self.table.depth - mover.radius)
        corner.to_go = distance(corner.x, corner.y, self._goal_x, self._goal_y)
        corner.blocked_from = 0
        corner.open = True
        self._link(corner)

    def _link(self, corner: _Corner) -> None:
        corner.cost = FAR
        corner.parent = None
        reached: _Corner | None = self._latest
        while reached is not None:
            if not corner.blocked_from & reached.bit:
                _offer(reached, corner)
            reached = reached.earlier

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


def _shorter_side(solid: Solid, route: Route, x: float, y: float, margin: float) -> float:
    """Which side to pass a solid on, from a route's end to a goal."""
    if solid.round:
        return 1.0 if (solid.x - route.x) * (y - route.y) > (solid.y - route.y) * (x - route.x) else -1.0
    ax, ay = solid.edge(route.x, route.y, 1.0, margin)
    bx, by = solid.edge(route.x, route.y, -1.0, margin)
    one = distance(route.x, route.y, ax, ay) + distance(ax, ay, x, y)
    return 1.0 if one <= distance(route.x, route.y, bx, by) + distance(bx, by, x, y) else -1.0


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
