"""The scenario: its terrain, its deployment zones, its score and its end. Side 0 has the bottom edge."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.irregular_space.battle.battlefield import Battlefield
from listbuilder.games.irregular_space.battle.pieces import Fighter, Side
from listbuilder.games.irregular_space.battle.setup import BattleRules, Ground
from listbuilder.tabletop.battle import DRAW, UNDECIDED
from listbuilder.tabletop.geometry import TOLERANCE
from listbuilder.tabletop.layouts import furnish, mixture
from listbuilder.tabletop.questions import Point
from listbuilder.tabletop.stream import Stream
from listbuilder.tabletop.terrain import Feature

# In inches: the radii of terrain pieces, and the room between them.
_SMALLEST_PIECE: Final = 2.2
_LARGEST_PIECE: Final = 4.0
_LANE: Final = 2.5


class Zones:
    """Where fighters may deploy."""

    def __init__(self, ground: Ground) -> None:
        self.width = ground.width
        self.depth = min(ground.deploy, ground.depth / 2.0)
        self._across = ground.depth

    def x(self, fighter: Fighter, along: float) -> float:
        """Where a fighter is that stands so far along its edge. The two sides count from opposite corners."""
        return self.width - along if fighter.side == 0 else along

    def y(self, fighter: Fighter, out: float) -> float:
        """Turns inches from the fighter's own edge into a y, or back again."""
        return self._across - out if fighter.side == 0 else out

    def holds(self, fighter: Fighter, y: float) -> bool:
        """Whether the fighter's base this far down the table is wholly inside its zone."""
        return self.y(fighter, y) + fighter.radius <= self.depth + TOLERANCE

    def vacancies(self, table: Battlefield, fighter: Fighter, most: i64 = -1) -> list[Point]:
        """The middle of each free base-wide square of the zone, front row first, or the first `most`."""
        base = 2.0 * fighter.radius
        free: list[Point] = []
        for row in range(int(self.depth / base)):
            y = self.y(fighter, self.depth - fighter.radius - row * base)
            for column in range(int(self.width / base)):
                x = self.x(fighter, fighter.radius + column * base)
                if table.is_free(fighter, x, y):
                    free.append((x, y))
                    if len(free) == most:
                        return free
        return free


class Scenario:
    """A pitched battle: the sides deploy along opposite edges, and fight until one breaks or time is up."""

    def __init__(self, rules: BattleRules) -> None:
        self.ground = rules.ground
        self.zones = Zones(rules.ground)
        self.turns: i64 = rules.victory.turns
        self.break_percent: i64 = rules.victory.break_percent
        self.centre = rules.victory.centre

    def draw_terrain(self, stream: Stream) -> list[Feature]:
        """The player's own table, or else a new one."""
        ground = self.ground
        if ground.layout is not None:
            return ground.layout.features()
        types = mixture(ground.blocking, ground.cover)
        return furnish(
            stream,
            ground.width,
            ground.depth,
            types,
            _SMALLEST_PIECE,
            _LARGEST_PIECE,
            _LANE,
            self.zones.depth,
        )

    def lost(self, side: Side) -> i64:
        """The points of a side that are no longer on the table."""
        lost = side.points
        for fighter in side.standing:
            lost -= fighter.profile.points
        return lost

    def is_broken(self, side: Side) -> bool:
        """Whether a side has lost too much to fight on."""
        return 100 * self.lost(side) >= self.break_percent * side.points

    def score(self, table: Battlefield, side: Side) -> i64:
        """A side's points on the table, with those near the centre doubled."""
        points: i64 = 0
        for fighter in side.standing:
            central = table.from_centre(fighter.x, fighter.y) - fighter.radius <= self.centre
            points += 2 * fighter.profile.points if central else fighter.profile.points
        return points

    def winner(self, table: Battlefield, turn: i64) -> i64:
        """At the end of a turn: the side that has won, DRAW or UNDECIDED."""
        first = table.sides[0]
        second = table.sides[1]
        if self.is_broken(first) or self.is_broken(second):
            # The larger share lost loses. Multiplying across keeps the shares exact.
            return _higher(self.lost(second) * first.points, self.lost(first) * second.points)
        if turn < self.turns:
            return UNDECIDED
        return _higher(self.score(table, first), self.score(table, second))


def _higher(first: i64, second: i64) -> i64:
    return 0 if first > second else 1 if second > first else DRAW
