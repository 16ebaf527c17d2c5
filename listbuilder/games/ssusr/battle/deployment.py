"""The terrain and the deployment zones. Side 0 has the bottom edge."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.ssusr.battle.fighter import Fighter
from listbuilder.games.ssusr.battle.muster import Ground
from listbuilder.games.ssusr.battle.table import HAIR, Table
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.terrain import scatter

_LANE: Final = 1.5  # Base widths between terrain pieces, and from them to the table's edge.


class Zones:
    """Where fighters may deploy. Bots choose among base-wide squares, counted from their own corner."""

    def __init__(self, ground: Ground) -> None:
        self.ground = ground
        self.size = ground.size
        self.base = ground.base
        self.depth = min(ground.deploy, ground.size / 2.0)
        self.forward_depth = min(max(ground.forward_deploy, ground.deploy), ground.size / 2.0)
        self.columns: i64 = int(ground.size / ground.base)
        self.rows: i64 = int(self.depth / ground.base)
        self.forward_rows: i64 = int(self.forward_depth / ground.base)

    def capacity(self) -> int:
        """The most fighters that a side can deploy."""
        return self.columns * self.rows

    def rows_for(self, fighter: Fighter) -> i64:
        """How many rows deep this fighter may stand."""
        return self.forward_rows if fighter.profile.forward else self.rows

    def inches(self, square: i64, flipped: bool) -> float:
        """The middle of a column or row, measured from one edge or, `flipped`, from the other."""
        inches = (float(square) + 0.5) * self.base
        return self.size - inches if flipped else inches

    def x(self, side: i64, column: i64) -> float:
        """Where a side's column lies."""
        return self.inches(column, side == 1)

    def y(self, side: i64, row: i64) -> float:
        """Where a side's row lies."""
        return self.inches(row, side == 0)

    def holds(self, fighter: Fighter, y: float) -> bool:
        """Whether a base this far down the table is wholly inside the fighter's zone."""
        far_edge = (self.size - y if fighter.side == 0 else y) + self.base / 2.0
        return far_edge <= (self.forward_depth if fighter.profile.forward else self.depth) + HAIR

    def lay_terrain(self, table: Table, dice: Dice) -> None:
        """Draw the terrain, leaving out blocking pieces if a crowd could not deploy round them."""
        ground = self.ground
        smallest = min(ground.smallest_radius, ground.largest_radius)
        lane = _LANE * self.base
        features = scatter(
            dice.terrain,
            self.size,
            self.size,
            ground.blocking,
            ground.low,
            smallest,
            ground.largest_radius,
            lane,
        )
        table.lay(features)
        crowd = max(len(table.sides[0].fighters), len(table.sides[1].fighters))
        # The row along the edge is always free.
        while crowd > self.columns and table.blocking and crowd > self._vacancies(table):
            features = features[2:]
            table.lay(features)

    def _vacancies(self, table: Table) -> int:
        count = 0
        for row in range(self.rows):
            for column in range(self.columns):
                if table.vacant(self.x(0, column), self.y(0, row)):
                    count += 1
        return count
