"""How a horde comes on so that all of it strikes together: the slow in front, and the swift held back."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.damned.battle.pieces import Side, Unit
from listbuilder.games.damned.battle.state import State
from listbuilder.games.damned.battle.tiles import Tile, distance

_FAR: Final = 9999


class March:
    """One side's order of march. `pace` is the turns that the first of its slow units needs to strike."""

    def __init__(self, state: State, side: Side) -> None:
        self.state = state
        self.side = side
        self.enemies = state.table.enemy(side.number)
        self.order = sorted(side.units, key=_place_in_march) if side.horde else side.units
        self.slowest: i64 = min([unit.profile.move for unit in side.units if _charges(unit)] + [_FAR])
        self.pace: i64 = 0

    def take_stock(self) -> None:
        """Work out the pace from where the units stand now."""
        least: i64 = _FAR
        for unit in self.side.on_map:
            if unit.profile.move == self.slowest and _charges(unit):
                least = min(least, self._turns_away(unit))
        self.pace = 0 if least == _FAR else least

    def starting_tile(self, unit: Unit, column: i64) -> Tile:
        """The free tile nearest this column: as far forward as can be, or as far back for a swift unit."""
        free = self.state.vacancies(unit)
        swift = unit.profile.move > self.slowest
        best = free[0]
        least: i64 = _FAR
        for tile in free:
            depth = abs(tile.y - self.side.edge)
            fault = abs(tile.x - column) + self.state.table.columns * (depth if swift else -depth)
            if fault < least:
                best = tile
                least = fault
        return best

    def is_early(self, unit: Unit, head_start: i64) -> bool:
        """Whether a swift unit would strike too long before the rest, and is safe enough to wait."""
        if unit.profile.move <= self.slowest or self._turns_away(unit) + head_start >= self.pace:
            return False
        return not self._is_under_fire(unit.tile)

    def waiting_tile(self, unit: Unit, quarry: Unit) -> Tile:
        """The tile within its move that is nearest its quarry and still out of range."""
        table = self.state.table
        walk = table.walk(quarry.tile, unit.profile.undead)
        best = unit.tile
        for i in range(table.explore(unit)):
            tile = table.reached[i]
            nearer = walk[tile.index] < walk[best.index] and tile.has_room(unit.profile, unit.side)
            if nearer and not self._is_under_fire(tile):
                best = tile
        return best

    def _is_under_fire(self, tile: Tile) -> bool:
        """A gun that shoots as far as its crew can see is not worth keeping clear of."""
        for enemy in self.enemies.on_map:
            reach: i64 = enemy.profile.range
            if reach < enemy.profile.sight and distance(enemy.tile, tile) <= reach:
                return True
        return False

    def _turns_away(self, unit: Unit) -> i64:
        """The turns that it takes a unit to reach the nearest enemy, as the crow flies."""
        nearest = self.enemies.nearest(unit.tile)
        gap: i64 = 0 if nearest is None else distance(unit.tile, nearest.tile) - 1
        move: i64 = unit.profile.move
        return (gap + move - 1) // move


def _charges(unit: Unit) -> bool:
    return unit.profile.range == 0 and unit.profile.move > 0


def _place_in_march(unit: Unit) -> tuple[int, int, int, int]:
    """The slow go first, and of those the dearest: a horde may be too large to set up all at once."""
    profile = unit.profile
    return profile.move, -profile.points, -profile.range, -profile.hp
