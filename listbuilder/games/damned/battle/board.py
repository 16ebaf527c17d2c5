"""The map in play: distance, sight and movement over tiles."""

from heapq import heappop, heappush
from typing import Final

from mypy_extensions import i64

from listbuilder.games.damned.combat import Ground, Profile

_BLOCKED: Final = 255
_FAR: Final = 255
_STEPS: Final = ((0, -1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1), (0, 1))


class Tile:
    """One tile, who is on it, and its part in the latest search for moves."""

    def __init__(self, index: i64, x: i64, y: i64, ground: Ground) -> None:
        self.index = index
        self.x = x
        self.y = y
        self.ground = ground
        self.living_cost: i64 = 1 + ground.slow
        self.undead_cost: i64 = 1 + ground.slow + ground.slow_undead
        # Each edge's side sees its neighbours in its own order, so that ties favour neither.
        self.from_south: list[Tile] = []
        self.from_north: list[Tile] = []
        self.heal: i64 = 0
        self.units: i64 = 0
        self.guns: i64 = 0
        self.side: i64 = 0
        self.search: i64 = 0
        self.spent: i64 = 0
        self.previous: i64 = 0
        # Worked out when first needed, as terrain and structures never change in a battle.
        self.forests = b""
        self.living_walk = b""
        self.undead_walk = b""

    def has_room(self, profile: Profile, side: i64) -> bool:
        """Whether one more unit like this may stop here."""
        if self.units > 0 and (self.side != side or self.units >= self.ground.capacity):
            return False
        return not profile.artillery or self.guns < self.ground.artillery


def distance(a: Tile, b: Tile) -> i64:
    """In tiles, a diagonal step counting as one (a ruling)."""
    across = a.x - b.x if a.x > b.x else b.x - a.x
    along = a.y - b.y if a.y > b.y else b.y - a.y
    return across if across > along else along


class Board:
    """Tiles, row by row from the north edge."""

    def __init__(self, columns: int, grounds: tuple[Ground, ...]) -> None:
        self.columns: i64 = columns
        self.rows: i64 = len(grounds) // columns
        self.tiles = [Tile(i, i % columns, i // columns, ground) for i, ground in enumerate(grounds)]
        for tile in self.tiles:
            for dx, dy in _STEPS:
                if 0 <= tile.x + dx < self.columns and 0 <= tile.y + dy < self.rows:
                    tile.from_south.append(self.at(tile.x + dx, tile.y + dy))
                if 0 <= tile.x - dx < self.columns and 0 <= tile.y - dy < self.rows:
                    tile.from_north.append(self.at(tile.x - dx, tile.y - dy))
            tile.heal = max([near.ground.heal for near in [tile, *tile.from_south]])
        self.search: i64 = 0
        self.reached = list(self.tiles)
        self.count: i64 = 0

    def at(self, x: i64, y: i64) -> Tile:
        """The tile in this column and row."""
        return self.tiles[y * self.columns + x]

    def sees(self, viewer: Profile, start: Tile, end: Tile) -> bool:
        """Whether a tile is within sight, with no ridge and not too much forest before it."""
        if distance(start, end) > i64(viewer.sight) + i64(start.ground.sight):
            return False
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

    def explore(self, start: Tile, mover: Profile, side: i64, south: bool) -> None:
        """Find the tiles that a move can enter: the first `count` of `reached`, starting with its own."""
        self.search += 1
        search = self.search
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
        self.count = count

    def path(self, end: Tile) -> list[Tile]:
        """The way to a tile of the latest search."""
        tiles = [end]
        while tiles[-1].spent > 0:
            tiles.append(self.tiles[tiles[-1].previous])
        return tiles[::-1]

    def walk(self, goal: Tile, undead: bool) -> bytes:
        """For each tile, the movement from there to a tile next to the goal, other units aside."""
        if undead:
            if len(goal.undead_walk) == 0:
                goal.undead_walk = self._walk(goal, True)
            return goal.undead_walk
        if len(goal.living_walk) == 0:
            goal.living_walk = self._walk(goal, False)
        return goal.living_walk

    def _walk(self, goal: Tile, undead: bool) -> bytes:
        costs = [_FAR] * len(self.tiles)
        queue: list[tuple[int, int]] = []
        for tile in [goal, *goal.from_south]:
            costs[tile.index] = 0
            heappush(queue, (0, tile.index))
        while queue:
            cost, index = heappop(queue)
            tile = self.tiles[index]
            onward: int = cost + (tile.undead_cost if undead else tile.living_cost)
            for near in tile.from_south:
                if onward < costs[near.index]:
                    costs[near.index] = onward
                    heappush(queue, (onward, near.index))
        return bytes(costs)
