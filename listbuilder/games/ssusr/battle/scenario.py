"""The scenario: its terrain, its deployment zones and when it ends. Side 0 has the bottom edge."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.ssusr.battle.battlefield import Battlefield
from listbuilder.games.ssusr.battle.pieces import Fighter
from listbuilder.games.ssusr.battle.setup import BattleRules, Ground
from listbuilder.tabletop.battle import DRAW, UNDECIDED
from listbuilder.tabletop.geometry import TOLERANCE
from listbuilder.tabletop.layouts import furnish
from listbuilder.tabletop.stream import Stream
from listbuilder.tabletop.terrain import Feature

_LANE: Final = 1.5  # Base widths between terrain pieces, and from them to the table's edge.


class Zones:
    """Where fighters may deploy. Bots choose among base-wide squares, counted from their own corner."""

    def __init__(self, ground: Ground) -> None:
        self.width = ground.width
        self.size = ground.depth
        self.base = ground.base
        self.depth = min(ground.deploy, ground.depth / 2.0)
        self.forward_depth = min(max(ground.forward_deploy, ground.deploy), ground.depth / 2.0)
        self.columns: i64 = int(ground.width / ground.base)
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
        inches = (float(column) + 0.5) * self.base
        return self.width - inches if side == 1 else inches

    def y(self, side: i64, row: i64) -> float:
        """Where a side's row lies."""
        return self.inches(row, side == 0)

    def holds(self, fighter: Fighter, y: float) -> bool:
        """Whether a base this far down the table is wholly inside the fighter's zone."""
        far_edge = (self.size - y if fighter.side == 0 else y) + self.base / 2.0
        return far_edge <= (self.forward_depth if fighter.profile.forward else self.depth) + TOLERANCE

    def vacancies(self, table: Battlefield, fighter: Fighter) -> list[tuple[float, float]]:
        """The middle of each free square of a fighter's zone, from the front row back."""
        free = []
        for row in range(self.rows_for(fighter) - 1, -1, -1):
            for column in range(self.columns):
                x = self.x(fighter.side, column)
                y = self.y(fighter.side, row)
                if table.vacant(x, y, table.radius):
                    free.append((x, y))
        return free


class Scenario:
    """A pitched battle: the sides deploy along opposite edges, and fight until one is beaten."""

    def __init__(self, rules: BattleRules) -> None:
        self.ground = rules.ground
        self.zones = Zones(rules.ground)
        self._draw_after: i64 = rules.draw_after

    def draw_terrain(self, table: Battlefield, stream: Stream) -> list[Feature]:
        """Scattered terrain, less any blocking pieces that a crowd could not deploy round."""
        ground = self.ground
        if ground.layout is not None:
            return ground.layout.features()
        smallest = min(ground.smallest_radius, ground.largest_radius)
        lane = _LANE * ground.base
        features = furnish(
            stream,
            ground.width,
            ground.depth,
            ground.blocking,
            ground.low,
            smallest,
            ground.largest_radius,
            lane,
        )
        crowd = max(len(table.sides[0].fighters), len(table.sides[1].fighters))
        # The row along the edge is always free.
        while crowd > self.zones.columns and features and features[0].blocking:
            table.lay(features)
            if self._room(table) >= crowd:
                break
            features = features[2:]
        return features

    def winner(self, table: Battlefield, activations: i64) -> i64:
        """After deployment or an activation: the side that has won, DRAW or UNDECIDED."""
        first = table.sides[0]
        second = table.sides[1]
        if first.beaten != second.beaten:
            return 1 if first.beaten else 0
        return DRAW if first.beaten or activations >= self._draw_after else UNDECIDED

    def _room(self, table: Battlefield) -> int:
        zones = self.zones
        count = 0
        for row in range(zones.rows):
            for column in range(zones.columns):
                if table.vacant(zones.x(0, column), zones.y(0, row), table.radius):
                    count += 1
        return count
