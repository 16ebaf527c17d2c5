"""The units and the two sides, as they stand during a battle."""

from mypy_extensions import i64

from listbuilder.games.damned.battle.setup import Army, Recruit
from listbuilder.games.damned.battle.tiles import Tile, distance


class Unit:
    """One miniature. `index` counts through both sides. Its tile means something only while on the map."""

    def __init__(self, index: i64, recruit: Recruit, side: i64, tile: Tile) -> None:
        self.index = index
        self.recruit = recruit
        self.profile = recruit.profile
        self.side = side
        self.tile = tile
        self.hp: i64 = recruit.profile.hp
        self.on_map = False
        self.waiting = True  # Yet to come on.
        self.ready = False  # Yet to act in the side's turn that is under way.
        self.loaded_on: i64 = 0  # The first turn in which it can shoot.
        self.fleeing: i64 = 0  # For this many more turns.
        self.stunned = False
        self.shaken = False
        self.must_test = False
        self.kills: i64 = 0
        self.strikes: i64 = 0
        self.shots: i64 = 0

    def reset(self, tile: Tile) -> None:
        """Get ready for another battle."""
        self.tile = tile
        self.hp = self.profile.hp
        self.waiting = True
        self.on_map = self.ready = self.stunned = self.shaken = self.must_test = False
        self.loaded_on = self.fleeing = self.kills = self.strikes = self.shots = 0

    def copy_from(self, other: "Unit", tile: Tile) -> None:
        """Stand as its twin in another battle does, on this battle's own tile."""
        self.tile = tile
        self.hp = other.hp
        self.on_map = other.on_map
        self.waiting = other.waiting
        self.ready = other.ready
        self.loaded_on = other.loaded_on
        self.fleeing = other.fleeing
        self.stunned = other.stunned
        self.shaken = other.shaken
        self.must_test = other.must_test
        self.kills = other.kills
        self.strikes = other.strikes
        self.shots = other.shots


class Side:
    """An army in play. `left` counts the units on the map and those yet to come."""

    def __init__(self, number: i64, army: Army, units: list[Unit], rows: i64) -> None:
        self.number = number
        self.name = army.name
        self.horde = army.horde
        self.south = army.south
        self.edge: i64 = rows - 1 if army.south else 0
        self.units = units
        self.on_map: list[Unit] = []
        self.left: i64 = len(units)
        self.points: i64 = sum([unit.profile.points for unit in units])
        self.arrived: i64 = 0
        self.supplies: i64 = army.supplies
        self._first_supplies: i64 = army.supplies
        # What has befallen it since it last tested morale.
        self.lost: i64 = 0
        self.kills: i64 = 0
        self.commander_killed = False
        self.reinforced = False

    def reset(self) -> None:
        """Get ready for another battle."""
        self.on_map = []
        self.left = len(self.units)
        self.arrived = 0
        self.supplies = self._first_supplies
        self.clear_morale_factors()

    def clear_morale_factors(self) -> None:
        """Start counting afresh for the next tests."""
        self.lost = self.kills = 0
        self.commander_killed = self.reinforced = False

    def copy_from(self, other: "Side", units: list[Unit]) -> None:
        """Stand as its twin in another battle does. `units` are all those of this one."""
        self.on_map = [units[unit.index] for unit in other.on_map]
        self.left = other.left
        self.arrived = other.arrived
        self.supplies = other.supplies
        self.lost = other.lost
        self.kills = other.kills
        self.commander_killed = other.commander_killed
        self.reinforced = other.reinforced

    def first_ready(self) -> Unit | None:
        """The first unit of the list that has yet to act."""
        for unit in self.units:
            if unit.ready:
                return unit
        return None

    def points_left(self) -> i64:
        """The points of its units on the map. Those that never came are no survivors."""
        points: i64 = 0
        for unit in self.on_map:
            points += unit.profile.points
        return points

    def lead_over(self, other: "Side") -> i64:
        """Above 0 if this side has the greater share of its points left, and below 0 if the other has."""
        return self.points_left() * other.points - other.points_left() * self.points

    def share_left(self) -> float:
        """How much of its points it has left. A unit on its last hit point counts for about half."""
        left = 0.0
        for unit in self.units:
            if unit.on_map or unit.waiting:
                left += unit.profile.points * (1.0 + float(unit.hp) / unit.profile.hp) / 2.0
        return left / float(max(self.points, 1))

    def nearest(self, tile: Tile) -> Unit | None:
        """This side's unit nearest to a tile."""
        best: Unit | None = None
        least: i64 = 999
        for unit in self.on_map:
            gap = distance(tile, unit.tile)
            if gap < least:
                best = unit
                least = gap
        return best
