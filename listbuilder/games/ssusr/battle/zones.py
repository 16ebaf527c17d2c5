"""Where fighters may deploy: along opposite edges, or in opposite corners."""

import math

from mypy_extensions import i64

from listbuilder.games.ssusr.battle.pieces import Fighter
from listbuilder.games.ssusr.battle.setup import Ground
from listbuilder.tabletop.geometry import SLANT, TOLERANCE
from listbuilder.tabletop.questions import Point
from listbuilder.tabletop.replay import Shape
from listbuilder.tabletop.surface import Surface


class Zones:
    """Side 0 has the bottom edge or its left corner, unless `swapped`.

    A zone is divided into base-wide squares, in rows that count from its own edge or corner.
    """

    def __init__(self, ground: Ground, reach: float, corners: bool) -> None:
        self.width = ground.width
        self.depth = ground.depth
        self.base = ground.base
        self.corners = corners
        self.swapped = False
        across = math.sqrt(self.width * self.width + self.depth * self.depth) if corners else self.depth
        self.reach = min(reach, across / 2.0)
        self.forward_reach = min(reach + max(ground.forward_deploy - ground.deploy, 0.0), across / 2.0)
        self.columns: i64 = int(ground.width / ground.base)
        self.rows: i64 = int(self.reach / ground.base)
        self.forward_rows: i64 = int(self.forward_reach / ground.base)

    def at_bottom(self, side: i64) -> bool:
        """Whether a side has the bottom of the table."""
        return (side == 0) != self.swapped

    def rows_for(self, fighter: Fighter) -> i64:
        """How many rows deep this fighter may stand."""
        return self.forward_rows if fighter.profile.forward else self.rows

    def square(self, side: i64, column: i64, row: i64) -> Point:
        """The middle of one of a side's squares. In a corner, some lie off the table or outside the zone."""
        along = (float(column) + 0.5) * self.base
        out = (float(row) + 0.5) * self.base
        if self.corners:
            aside = along - float(self.columns) * self.base / 2.0
            along, out = (out + aside) * SLANT, (out - aside) * SLANT
        return (along, self.depth - out) if self.at_bottom(side) else (self.width - along, out)

    def from_home(self, side: i64, x: float, y: float) -> float:
        """How far a point is from a side's edge or corner."""
        along, out = (x, self.depth - y) if self.at_bottom(side) else (self.width - x, y)
        return math.sqrt(along * along + out * out) if self.corners else out

    def holds(self, fighter: Fighter, x: float, y: float) -> bool:
        """Whether a base on this point is wholly inside the fighter's zone."""
        reach = self.forward_reach if fighter.profile.forward else self.reach
        return self.from_home(fighter.side, x, y) + fighter.radius <= reach + TOLERANCE

    def vacancies(self, table: Surface, side: i64, forward: bool) -> list[Point]:
        """The middle of each free square of a side's zone, from the front row back."""
        reach = (self.forward_reach if forward else self.reach) - self.base / 2.0 + TOLERANCE
        free = []
        for row in range((self.forward_rows if forward else self.rows) - 1, -1, -1):
            for column in range(self.columns):
                x, y = self.square(side, column, row)
                if self.from_home(side, x, y) <= reach and table.vacant(x, y, self.base / 2.0):
                    free.append((x, y))
        return free

    def shape(self, side: int) -> Shape:
        """How a side's zone is drawn."""
        reach = self.reach
        bottom = self.at_bottom(side)
        if self.corners:
            x, y = (0.0, self.depth) if bottom else (self.width, 0.0)
            return Shape(x - reach, y - reach, 2.0 * reach, 2.0 * reach, "", True, side=side)
        return Shape(0.0, self.depth - reach if bottom else 0.0, self.width, reach, "", side=side)
