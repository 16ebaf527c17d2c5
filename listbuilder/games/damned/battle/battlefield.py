"""The map in play: who stands where, and sight and movement over its tiles."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.damned.battle.pieces import Side, Unit
from listbuilder.games.damned.battle.setup import Army, Map
from listbuilder.games.damned.battle.tiles import NO_JOB, Tile, distance
from listbuilder.games.damned.combat import Ground, Profile

_BLOCKED: Final = 255
_FAR: Final = 255
_STEPS: Final = ((0, -1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1), (0, 1))


class Battlefield:
    """Tiles, row by row from the north edge, and both sides' units."""

    def __init__(self, layout: Map, first: Army, second: Army) -> None:
        columns = layout.columns
        self.scenery = layout.scenery
        self.columns: i64 = columns
        self.rows: i64 = len(layout.grounds) // columns
        self.tiles = [Tile(i, i % columns, i // columns, ground) for i, ground in enumerate(layout.grounds)]
        for tile in self.tiles:
            for dx, dy in _STEPS:
                if 0 <= tile.x + dx < self.columns and 0 <= tile.y + dy < self.rows:
                    tile.from_south.append(self.at(tile.x + dx, tile.y + dy))
                if 0 <= tile.x - dx < self.columns and 0 <= tile.y - dy < self.rows:
                    tile.from_north.append(self.at(tile.x - dx, tile.y - dy))
            tile.find_medic()
        self.sites: list[Tile] = []  # The tiles that have been worked on in this battle.
        self._cleared = False
        self.units: list[Unit] = []
        self.sides: list[Side] = []
        for number, army in enumerate([first, second]):
            units = [Unit(len(self.units) + i, r, number, self.tiles[0]) for i, r in enumerate(army.units)]
            self.sides.append(Side(number, army, units, self.rows))
            self.units += units
        # The latest search for moves: its number, whose it is while it holds, and the tiles that it found.
        self._search: i64 = 0
        self._explored: Unit | None = None
        self.reached = list(self.tiles)
        self._count: i64 = 0

    def reset(self) -> None:
        """Take every unit off the map, unhurt, and undo their work."""
        self._vacate_all()
        self._undo_work()
        for unit in self.units:
            unit.reset(self.tiles[0])
        for side in self.sides:
            side.reset()

    def copy_from(self, other: "Battlefield") -> None:
        """Become the same as another battlefield of the same matchup."""
        self._vacate_all()
        self._undo_work()
        for site in other.sites:
            tile = self.tiles[site.index]
            self.begin_job(tile, site.job, site.turns_left)
            tile.worked_on = site.worked_on
            self.change(tile, site.ground)
        for unit in self.units:
            twin = other.units[unit.index]
            unit.copy_from(twin, self.tiles[twin.tile.index])
            if unit.on_map:
                self._occupy(unit, unit.tile)
        for side in self.sides:
            side.copy_from(other.sides[side.number], self.units)

    def enemy(self, side: i64) -> Side:
        """The side that this one fights."""
        return self.sides[1 - side]

    def place(self, unit: Unit, tile: Tile) -> None:
        """Put a unit on the map."""
        unit.waiting = False
        unit.on_map = True
        side = self.sides[unit.side]
        side.on_map.append(unit)
        side.arrived += 1
        self._occupy(unit, tile)

    def shift(self, unit: Unit, tile: Tile) -> None:
        """Stand a unit on another tile."""
        self._vacate(unit)
        self._occupy(unit, tile)

    def remove(self, unit: Unit) -> None:
        """Take a unit off the map for good."""
        side = self.sides[unit.side]
        self._vacate(unit)
        unit.on_map = False
        side.on_map.remove(unit)
        side.left -= 1

    def begin_job(self, tile: Tile, job: i64, turns: i64) -> None:
        """Start work on a tile."""
        if tile not in self.sites:
            self.sites.append(tile)
        tile.job = job
        tile.turns_left = turns

    def change(self, tile: Tile, ground: Ground) -> None:
        """Give a tile that has been worked on its new ground."""
        tile.lay(ground)
        self._cleared = self._cleared or ground.clear_turns != tile.first_ground.clear_turns
        self._explored = None

    def _undo_work(self) -> None:
        if self.sites:
            for tile in self.sites:
                tile.lay(tile.first_ground)
                tile.job = NO_JOB
                tile.turns_left = tile.worked_on = 0
            self.sites = []
            self._cleared = False

    def _occupy(self, unit: Unit, tile: Tile) -> None:
        unit.tile = tile
        tile.units += 1
        tile.side = unit.side
        if unit.profile.artillery:
            tile.guns += 1
        self._explored = None

    def _vacate(self, unit: Unit) -> None:
        tile = unit.tile
        tile.units -= 1
        if tile.units == 0:
            tile.side = 0
        if unit.profile.artillery:
            tile.guns -= 1
        self._explored = None

    def _vacate_all(self) -> None:
        for unit in self.units:
            if unit.on_map:
                self._vacate(unit)

    def at(self, x: i64, y: i64) -> Tile:
        """The tile in this column and row."""
        return self.tiles[y * self.columns + x]

    def sees(self, viewer: Profile, start: Tile, end: Tile) -> bool:
        """Whether a tile is within sight, with no ridge and not too much forest before it."""
        if distance(start, end) > i64(viewer.sight) + i64(start.ground.sight):
            return False
        if self._cleared:
            return self._forests(start, end) < min(viewer.forest_sight, _BLOCKED)
        if len(start.forests) == 0:
            start.forests = bytes([self._forests(start, other) for other in self.tiles])
        return i64(start.forests[end.index]) < min(viewer.forest_sight, _BLOCKED)

    def _forests(self, a: Tile, b: Tile) -> int:
        """The forest tiles between two others, by the clearer side of a line that grazes a boundary."""
        steps = distance(a, b)
        fewest: i64 = _BLOCKED
        for lean in range(2):
            forests: i64 = 0
            for step in range(1, steps):
                x = (2 * (a.x * (steps - step) + b.x * step) + steps - lean) // (2 * steps)
                y = (2 * (a.y * (steps - step) + b.y * step) + steps - lean) // (2 * steps)
                ground = self.at(x, y).ground
                forests += _BLOCKED if ground.ridge else 1 if ground.forest else 0
            fewest = min(fewest, forests)
        return fewest

    def in_line_of_fire(self, unit: Unit, tile: Tile, target: Unit) -> bool:
        """Whether the target is within the unit's range and sight, from this tile."""
        profile = unit.profile
        return distance(tile, target.tile) <= profile.range and self.sees(profile, tile, target.tile)

    def may_stop(self, unit: Unit, tile: Tile) -> bool:
        """Whether a unit can end its move on a tile."""
        if tile is unit.tile:
            return True
        self.explore(unit)
        return tile.search == self._search and tile.has_room(unit.profile, unit.side)

    def stops(self, unit: Unit) -> list[Tile]:
        """Every tile on which a unit can end its move, starting with its own."""
        return [self.reached[i] for i in range(self.explore(unit)) if self.may_stop(unit, self.reached[i])]

    def explore(self, unit: Unit) -> i64:
        """How many tiles a unit's move can enter. They are now the first of `reached`, its own leading."""
        if self._explored is not unit:
            self._count = self._spread(unit.tile, unit.profile, unit.side, self.sides[unit.side].south)
            self._explored = unit
        return self._count

    def _spread(self, start: Tile, mover: Profile, side: i64, south: bool) -> i64:
        self._search += 1
        search = self._search
        move: i64 = mover.move
        undead = mover.undead
        reached = self.reached
        start.search = search
        start.spent = 0
        reached[0] = start
        count: i64 = 1
        spent: i64 = 0
        while spent < move:  # Cheapest first, so the first way found into a tile is its best.
            known = count
            for i in range(known):
                tile = reached[i]
                if tile.spent != spent:
                    continue
                for step in tile.from_south if south else tile.from_north:
                    if step.search == search or (step.units > 0 and step.side != side):
                        continue
                    total = spent + (step.undead_cost if undead else step.living_cost)
                    if total <= move or spent == 0:  # A unit may always move one tile.
                        step.search = search
                        step.spent = total
                        step.previous = tile.index
                        reached[count] = step
                        count += 1
            spent += 1
        return count

    def path(self, unit: Unit, end: Tile) -> list[Tile]:
        """A unit's way to a tile within its move."""
        self.explore(unit)
        tiles = [end]
        while tiles[-1].spent > 0:
            tiles.append(self.tiles[tiles[-1].previous])
        return tiles[::-1]

    def walk(self, goal: Tile, undead: bool) -> bytes:
        """For each tile, the movement from there to a tile next to the goal, units and new work aside."""
        if undead:
            if len(goal.undead_walk) == 0:
                goal.undead_walk = self._walk(goal, True)
            return goal.undead_walk
        if len(goal.living_walk) == 0:
            goal.living_walk = self._walk(goal, False)
        return goal.living_walk

    def _walk(self, goal: Tile, undead: bool) -> bytes:
        costs = [_FAR] * len(self.tiles)
        rings = [[goal, *goal.from_south]]  # The tiles by their cost, to take the cheapest first.
        for tile in rings[0]:
            costs[tile.index] = 0
        cost: i64 = 0
        while cost < len(rings):
            for tile in rings[cost]:
                ground = tile.first_ground
                onward: i64 = cost + 1 + ground.slow + (ground.slow_undead if undead else 0)
                for near in tile.from_south:
                    if onward < costs[near.index]:
                        costs[near.index] = onward
                        while len(rings) <= onward:
                            rings.append([])
                        rings[onward].append(near)
            cost += 1
        return bytes(costs)
