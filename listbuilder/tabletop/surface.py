"""Where a base can stand and slide, among things that no base may cross."""

from listbuilder.tabletop.geometry import TOLERANCE
from listbuilder.tabletop.solid import Solid


class Surface:
    """A table, in inches from its top left corner. `solids` are blocking terrain and bases that block."""

    def __init__(self, width: float, depth: float) -> None:
        self.width = width
        self.depth = depth
        self.solids: list[Solid] = []

    def on_board(self, x: float, y: float, radius: float) -> bool:
        """Whether a base on this point is wholly on the table."""
        low = radius - TOLERANCE
        return low <= x <= self.width - low and low <= y <= self.depth - low

    def vacant(self, x: float, y: float, radius: float) -> bool:
        """Whether another base can stand on this point."""
        for solid in self.solids:
            if solid.covers(x, y, radius - TOLERANCE):
                return False
        return self.on_board(x, y, radius)

    def passable(self, mover: Solid, ax: float, ay: float, bx: float, by: float) -> bool:
        """Whether a base can slide straight from a to b."""
        dx = bx - ax
        dy = by - ay
        length = dx * dx + dy * dy
        margin = mover.radius - TOLERANCE
        for solid in self.solids:
            reach = solid.extent + margin
            across = (solid.x - ax) * dy - (solid.y - ay) * dx
            near = across * across <= reach * reach * length
            if near and solid is not mover and solid.meets(ax, ay, bx, by, margin):
                return False
        return self.on_board(bx, by, mover.radius)
