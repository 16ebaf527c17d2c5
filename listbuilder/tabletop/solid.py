"""The shape of a base or a piece of terrain, and how near a point or a line comes to it."""

import math

from listbuilder.tabletop.geometry import TOLERANCE, clamp, offset_squared
from listbuilder.tabletop.questions import Point


class Solid:
    """A circle of `radius`, or a rectangle that is turned clockwise about its centre by `turn` degrees.

    Nothing of it is further than `extent` from its centre.
    """

    def __init__(
        self, x: float, y: float, radius: float, width: float = 0.0, depth: float = 0.0, turn: float = 0.0
    ) -> None:
        self.x = x
        self.y = y
        self.radius = radius
        self.half_width = width / 2.0
        self.half_depth = depth / 2.0
        self.turn = turn
        self.round = width == 0.0 and depth == 0.0
        self.extent = radius + math.sqrt(width * width + depth * depth) / 2.0
        self.cos = 1.0 if turn == 0.0 else _steady(math.cos(turn * math.pi / 180.0))
        self.sin = 0.0 if turn == 0.0 else _steady(math.sin(turn * math.pi / 180.0))

    def corner(self, across: float, down: float, margin: float) -> Point:
        """A corner of the rectangle grown by a margin. `across` and `down` are each 1 or -1."""
        u = across * (self.half_width + margin)
        v = down * (self.half_depth + margin)
        return self.x + u * self.cos - v * self.sin, self.y + u * self.sin + v * self.cos

    def across(self) -> float:
        """How far it goes to the left and right of its centre."""
        return self.radius + self.half_width * abs(self.cos) + self.half_depth * abs(self.sin)

    def down(self) -> float:
        """How far it goes above and below its centre."""
        return self.radius + self.half_width * abs(self.sin) + self.half_depth * abs(self.cos)

    def depth_at(self, x: float, y: float) -> float:
        """How far inside its edge a point is. Outside, that is not above 0."""
        px = x - self.x
        py = y - self.y
        squared = px * px + py * py
        if squared >= self.extent * self.extent:
            return 0.0
        if self.round:
            return self.radius - math.sqrt(squared)
        u = self.half_width - abs(px * self.cos + py * self.sin)
        return min(u, self.half_depth - abs(py * self.cos - px * self.sin))

    def reach(self, dx: float, dy: float, margin: float) -> float:
        """How far it goes from its centre in a unit direction, when grown by a margin."""
        if self.round:
            return self.radius + margin
        across = abs(dx * self.cos + dy * self.sin) / (self.half_width + margin)
        down = abs(dy * self.cos - dx * self.sin) / (self.half_depth + margin)
        return 1.0 / max(across, down)

    def nearest_inside(self, x: float, y: float, inset: float) -> Point:
        """The point nearest to this one that is so far inside it, or as far as it can be."""
        px = x - self.x
        py = y - self.y
        if self.round:
            apart = math.sqrt(px * px + py * py)
            share = min(max(self.radius - inset, 0.0) / (apart + TOLERANCE), 1.0)
            return self.x + px * share, self.y + py * share
        wide = max(self.half_width - inset, 0.0)
        deep = max(self.half_depth - inset, 0.0)
        u = clamp(px * self.cos + py * self.sin, -wide, wide)
        v = clamp(py * self.cos - px * self.sin, -deep, deep)
        return self.x + u * self.cos - v * self.sin, self.y + u * self.sin + v * self.cos

    def behind(self, x: float, y: float, margin: float) -> Point:
        """The point a margin beyond its far side, as seen from here."""
        apart = math.sqrt(apart_squared(self, x, y))
        if apart < TOLERANCE:
            return self.x + self.extent + margin, self.y
        dx = (self.x - x) / apart
        dy = (self.y - y) / apart
        inches = self.reach(dx, dy, margin)
        return self.x + dx * inches, self.y + dy * inches

    def edge(self, x: float, y: float, side: float, margin: float) -> Point:
        """Where to make for from here, to pass it by a margin: clockwise of it if `side` is 1, or else -1."""
        if self.round:
            apart = math.sqrt(apart_squared(self, x, y))
            sine = min((self.radius + margin) / apart, 1.0)
            cosine = math.sqrt(1.0 - sine * sine)
            share = cosine + 0.6 * sine  # A little past the point where the line touches.
            dx = (self.x - x) * share
            dy = (self.y - y) * share
            return x + dx * cosine - dy * sine * side, y + dy * cosine + dx * sine * side
        best_x = self.x
        best_y = self.y
        for number in range(4):
            cx, cy = self.corner(1.0 if number < 2 else -1.0, 1.0 if number % 2 else -1.0, margin)
            further = side * ((best_x - x) * (cy - y) - (best_y - y) * (cx - x)) > 0.0
            if further and abs(cx - x) + abs(cy - y) > TOLERANCE:
                best_x = cx
                best_y = cy
        return best_x, best_y

    def covers(self, x: float, y: float, margin: float) -> bool:
        """Whether a point is inside it, or nearer than the margin."""
        px = x - self.x
        py = y - self.y
        reach = self.radius + margin
        if self.round:
            return px * px + py * py < reach * reach
        u = abs(px * self.cos + py * self.sin) - self.half_width
        v = abs(py * self.cos - px * self.sin) - self.half_depth
        if u < 0.0 or v < 0.0:
            return u < reach and v < reach
        return u * u + v * v < reach * reach

    def meets(self, ax: float, ay: float, bx: float, by: float, margin: float) -> bool:
        """Whether the line from a to b goes through it, or nearer than the margin."""
        reach = self.radius + margin
        if self.round:
            return offset_squared(ax, ay, bx, by, self.x, self.y) < reach * reach
        # From here on, u runs along the rectangle's width and v along its depth.
        au = (ax - self.x) * self.cos + (ay - self.y) * self.sin
        bu = (bx - self.x) * self.cos + (by - self.y) * self.sin
        wide = self.half_width + reach
        if (au >= wide and bu >= wide) or (au <= -wide and bu <= -wide):
            return False
        av = (ay - self.y) * self.cos - (ax - self.x) * self.sin
        bv = (by - self.y) * self.cos - (bx - self.x) * self.sin
        deep = self.half_depth + reach
        if (av >= deep and bv >= deep) or (av <= -deep and bv <= -deep):
            return False
        across = abs(au * (bv - av) - av * (bu - au))
        if across > wide * abs(bv - av) + deep * abs(bu - au):
            return False
        return reach == 0.0 or self._comes_within(au, av, bu, bv, reach)

    def nears(self, other: "Solid", gap: float) -> bool:
        """Whether it overlaps another, or is nearer to it than the gap."""
        reach = self.extent + other.extent + gap
        if apart_squared(self, other.x, other.y) >= reach * reach:
            return False
        if self.round:
            return other.covers(self.x, self.y, self.radius + gap)
        ax, ay = self.corner(-1.0, 1.0, 0.0)
        for across, down in ((-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)):
            bx, by = self.corner(across, down, 0.0)
            if other.meets(ax, ay, bx, by, gap):
                return True
            ax, ay = bx, by
        return self.covers(other.x, other.y, 0.0)

    def _comes_within(self, au: float, av: float, bu: float, bv: float, reach: float) -> bool:
        """The line crosses the rectangle grown by `reach`. But a margin is round at the corners."""
        w = self.half_width
        d = self.half_depth
        across = abs(au * (bv - av) - av * (bu - au))
        beside = (au > w and bu > w) or (au < -w and bu < -w) or (av > d and bv > d) or (av < -d and bv < -d)
        if not beside and across <= w * abs(bv - av) + d * abs(bu - au):
            return True
        least = min(_outside_squared(abs(au) - w, abs(av) - d), _outside_squared(abs(bu) - w, abs(bv) - d))
        least = min(least, min(offset_squared(au, av, bu, bv, w, d), offset_squared(au, av, bu, bv, w, -d)))
        least = min(least, min(offset_squared(au, av, bu, bv, -w, d), offset_squared(au, av, bu, bv, -w, -d)))
        return least < reach * reach


def apart_squared(solid: Solid, x: float, y: float) -> float:
    """The squared distance from a centre to a point."""
    dx = solid.x - x
    dy = solid.y - y
    return dx * dx + dy * dy


def _outside_squared(u: float, v: float) -> float:
    return (u * u if u > 0.0 else 0.0) + (v * v if v > 0.0 else 0.0)


def _steady(value: float) -> float:
    """Platforms differ in the last digit of a sine, and one seed must give one battle on all of them."""
    return float(math.floor(value * 1e9 + 0.5)) / 1e9
