"""Where a base can stand and slide, among things that no base may cross."""

from listbuilder.tabletop.geometry import TOLERANCE, offset_squared


class Solid:
    """Something round that no base may cross. A base's centre stays `keep` or more from its centre."""

    def __init__(self, x: float, y: float, keep: float) -> None:
        self.x = x
        self.y = y
        self.keep = keep


def apart_squared(solid: Solid, x: float, y: float) -> float:
    """The squared distance from a centre to a point."""
    dx = solid.x - x
    dy = solid.y - y
    return dx * dx + dy * dy


class Surface:
    """A square table, `size` inches a side, for round bases that are `base` inches across."""

    def __init__(self, size: float, base: float) -> None:
        self.size = size
        self.base = base
        self.radius = base / 2.0
        self.solids: list[Solid] = []

    def on_board(self, x: float, y: float) -> bool:
        """Whether a base on this point is wholly on the table."""
        low = self.radius - TOLERANCE
        high = self.size - low
        return low <= x <= high and low <= y <= high

    def vacant(self, x: float, y: float) -> bool:
        """Whether another base can stand on this point."""
        for solid in self.solids:
            keep = solid.keep - TOLERANCE
            if apart_squared(solid, x, y) < keep * keep:
                return False
        return self.on_board(x, y)

    def passable(self, mover: Solid, ax: float, ay: float, bx: float, by: float) -> bool:
        """Whether a base can slide straight from a to b."""
        dx = bx - ax
        dy = by - ay
        length = dx * dx + dy * dy
        for solid in self.solids:
            keep = solid.keep - TOLERANCE
            across = (solid.x - ax) * dy - (solid.y - ay) * dx
            if across * across > keep * keep * length or solid is mover:
                continue
            if offset_squared(ax, ay, bx, by, solid.x, solid.y) < keep * keep:
                return False
        return self.on_board(bx, by)
