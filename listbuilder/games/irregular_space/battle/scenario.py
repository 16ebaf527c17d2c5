"""The pitched battle, which others build on: terrain, zones, score and end. Side 0 has the bottom edge."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.irregular_space.battle.battlefield import Battlefield
from listbuilder.games.irregular_space.battle.log import SpaceLog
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

    def __init__(self, rules: BattleRules, table: Battlefield) -> None:
        self.table = table
        self.ground = rules.ground
        self.zones = Zones(rules.ground)
        self.turns: i64 = rules.victory.turns
        self.break_percent: i64 = rules.victory.break_percent
        self.centre = rules.victory.centre
        self.times: i64 = 2  # What points count for where the scenario wants them.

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

    def mark_out(self, log: SpaceLog) -> None:
        """Draw where points are scored."""
        log.circle(self.table.width / 2.0, self.table.depth / 2.0, self.centre, "Centre")

    def goal(self, fighter: Fighter) -> Point:
        """The middle of where the scenario wants a fighter."""
        return self.table.width / 2.0, self.table.depth / 2.0

    def beyond(self, fighter: Fighter, x: float, y: float) -> float:
        """How far a fighter on this point would be from where it scores: 0 or less when it is there."""
        return self.table.from_centre(x, y) - fighter.radius - self.centre

    def turns_to_score(self, turn: i64) -> i64:
        """The turns that come after this one before places are counted."""
        return self.turns - turn

    def stake(self, fighter: Fighter) -> float:
        """What a fighter's loss counts for, in points."""
        return float(fighter.profile.points)

    def lead(self) -> float:
        """How far side 0 is ahead, from about -1 to 1."""
        return self.table.sides[0].share_left() - self.table.sides[1].share_left()

    def lost(self, side: Side) -> i64:
        """The points of a side that have been killed or have fled."""
        lost: i64 = 0
        for fighter in side.fighters:
            if not fighter.alive:
                lost += fighter.profile.points
        return lost

    def is_broken(self, side: Side) -> bool:
        """Whether a side has lost too much to fight on."""
        return 100 * self.lost(side) >= self.break_percent * side.points

    def score(self, side: Side) -> i64:
        """A side's points left, with those that are where the scenario wants them counted for more."""
        points: i64 = 0
        for fighter in side.fighters:
            if fighter.alive:
                there = self.beyond(fighter, fighter.x, fighter.y) <= 0.0
                points += self.times * fighter.profile.points if there else fighter.profile.points
        return points

    def end_turn(self, turn: i64, log: SpaceLog | None) -> None:
        """Score whatever is scored at the end of each turn."""

    def winner(self, turn: i64) -> i64:
        """At the end of a turn: the side that has won, DRAW or UNDECIDED."""
        first = self.table.sides[0]
        second = self.table.sides[1]
        if self.is_broken(first) or self.is_broken(second):
            # The larger share lost loses. Multiplying across keeps the shares exact.
            return _higher(self.lost(second) * first.points, self.lost(first) * second.points)
        if turn < self.turns:
            return UNDECIDED
        return _higher(self.score(first), self.score(second))

    def explain(self, log: SpaceLog) -> None:
        """Say what decided the battle."""
        broken = [side for side in self.table.sides if self.is_broken(side)]
        for side in broken:
            log.note(f"{side.name} broken: {self.lost(side)} of {side.points} points lost.")
        if not broken:
            scores = [f"{side.name} {self.score(side)}" for side in self.table.sides]
            log.note(f"{self.what_scores()}: {', '.join(scores)}.")

    def what_scores(self) -> str:
        """The score, in a few words."""
        return "Points left, doubled near the centre"


def _higher(first: i64, second: i64) -> i64:
    return 0 if first > second else 1 if second > first else DRAW
