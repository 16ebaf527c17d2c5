"""The table: who stands where, who sees whom, and where a move ends."""

import math
from typing import Final

from mypy_extensions import i64

from listbuilder.games.fubar_vsf.battle.setup import Setup
from listbuilder.games.fubar_vsf.battle.troop import Troop
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.geometry import clamp, distance, offset_squared
from listbuilder.tabletop.terrain import Feature, FeatureType

WOODS: Final = 1
RUINS: Final = 2
_FRONTAGE: Final = 7.0
_TINY: Final = 1e-6


class Spot:
    """Where a unit is or would be, and its heading on getting there."""

    def __init__(self) -> None:
        self.x = 0.0
        self.y = 0.0
        self.heading_x = 0.0
        self.heading_y = 0.0
        self.moved = 0.0
        self.area: i64 = -1
        self.area_cover: i64 = 0
        self.deep = False


class Table:
    """The state of a battle, which bots may read. `sides` holds the units still fighting.

    Every feature is area cover, and slows nobody: those scattered as blocking are ruins, the rest woods.
    """

    def __init__(self, setup: Setup, troops: list[Troop], features: list[Feature], dice: Dice) -> None:
        self.setup = setup
        self.tables = setup.tables
        self.troops = troops
        self.features = features
        self.dice = dice
        self.sides = [[troop for troop in troops if troop.side == side] for side in (0, 1)]
        self.turn: i64 = 0
        self._own = Spot()

    def enemies(self, troop: Troop) -> list[Troop]:
        """The other side's units."""
        return self.sides[1 - troop.side]

    def deploy(self, side: i64) -> None:
        """Line a force up in a random order about the middle of its edge, in two ranks if it is large."""
        setup = self.setup
        line = self.sides[side].copy()
        count: i64 = len(line)
        spacing = min(_FRONTAGE, (setup.width - _FRONTAGE) / float(count))
        for place in range(count):
            troop = line.pop(self.dice.bots.below(count - place))
            x = setup.width / 2.0 + (float(place) - float(count - 1) / 2.0) * spacing
            y = troop.radius if spacing < _FRONTAGE and place % 2 == 1 else setup.deploy - troop.radius
            y = max(y, troop.radius)
            if side == 0:
                self.put(troop, setup.width - x, setup.depth - y)
            else:
                self.put(troop, x, y)

    def put(self, troop: Troop, x: float, y: float) -> None:
        """Stand a unit at a point."""
        spot = self._own
        self._locate(troop, x, y, spot)
        troop.x = x
        troop.y = y
        troop.area = spot.area
        troop.area_cover = spot.area_cover
        troop.deep = spot.deep

    def here(self, troop: Troop, spot: Spot) -> Spot:
        """Fill in `spot` with where a unit stands."""
        spot.x = troop.x
        spot.y = troop.y
        spot.moved = 0.0
        spot.area = troop.area
        spot.area_cover = troop.area_cover
        spot.deep = troop.deep
        return spot

    def route(self, troop: Troop, x: float, y: float, most: float, spot: Spot) -> None:
        """Fill in `spot` with where a unit ends if it makes for a point, going `most` inches at most.

        It turns as far as it may and goes straight. It stays on the table, and stops short of other bases.
        """
        length = distance(troop.x, troop.y, x, y)
        hx = troop.heading_x
        hy = troop.heading_y
        if length > _TINY and troop.turns():
            dx = (x - troop.x) / length
            dy = (y - troop.y) / length
            cosine = troop.profile.turn
            if dx * hx + dy * hy < cosine - _TINY:
                sine = math.sqrt(1.0 - cosine * cosine)
                if hx * dy - hy * dx < 0.0:
                    sine = -sine
                dx = hx * cosine - hy * sine
                dy = hx * sine + hy * cosine
            hx = dx
            hy = dy
        spot.heading_x = hx
        spot.heading_y = hy
        setup = self.setup
        radius = troop.radius
        # A Tripod on its run may walk off the far edge.
        top = -setup.depth if troop.runner and troop.side == 0 else radius
        bottom = 2.0 * setup.depth if troop.runner and troop.side == 1 else setup.depth - radius
        length = min(length, most)
        length = min(length, _room(troop.x, hx, radius, setup.width - radius))
        length = min(length, _room(troop.y, hy, top, bottom))
        while length > 0.0 and self._taken(troop, troop.x + hx * length, troop.y + hy * length):
            length -= 1.0
        spot.moved = max(length, 0.0)
        self._locate(troop, troop.x + hx * spot.moved, troop.y + hy * spot.moved, spot)

    def gap(self, a: Troop, b: Troop) -> float:
        """From base edge to base edge."""
        return max(distance(a.x, a.y, b.x, b.y) - a.radius - b.radius, 0.0)

    def sees(self, troop: Troop, other: Troop) -> bool:
        """Whether two units are in sight of each other."""
        return self.sees_from(troop, self.here(troop, self._own), other)

    def sees_from(self, troop: Troop, spot: Spot, other: Troop) -> bool:
        """Whether a unit at a spot would see another. Area cover blocks sight, but not for flyers."""
        if spot.area >= 0 and spot.area == other.area:
            return (
                distance(spot.x, spot.y, other.x, other.y) - troop.radius - other.radius <= self.setup.inside
            )
        if spot.deep or other.deep:
            return False
        if troop.flyer or other.flyer:
            return True
        for index, area in enumerate(self.features):
            between = index != spot.area and index != other.area
            radius = area.radius
            if between and offset_squared(spot.x, spot.y, other.x, other.y, area.x, area.y) < radius * radius:
                return False
        return True

    def sees_enemy(self, troop: Troop) -> bool:
        """Whether any enemy is in a unit's sight."""
        for enemy in self.enemies(troop):  # noqa: SIM110
            if self.sees(troop, enemy):
                return True
        return False

    def survey(self, troop: Troop, spot: Spot) -> None:
        """Note on each enemy how far it is from a spot, and whether a unit there, or its spotter, sees it."""
        indirect = False
        reach = 0.0
        for gun in troop.guns:
            if not gun.lost:
                indirect = indirect or gun.weapon.indirect
                reach = max(reach, gun.weapon.range)
        for enemy in self.enemies(troop):
            enemy.gap = max(distance(spot.x, spot.y, enemy.x, enemy.y) - troop.radius - enemy.radius, 0.0)
            open_to_fire = enemy.gap <= reach and not enemy.engaged
            enemy.seen = open_to_fire and self.sees_from(troop, spot, enemy)
            enemy.spotted = enemy.seen or (indirect and open_to_fire and self._friend_sees(troop, enemy))

    def _friend_sees(self, troop: Troop, enemy: Troop) -> bool:
        spot = Spot()
        for friend in self.sides[troop.side]:
            if friend is not troop and self.sees_from(friend, self.here(friend, spot), enemy):
                return True
        return False

    def _taken(self, troop: Troop, x: float, y: float) -> bool:
        for other in self.troops:
            dx = other.x - x
            dy = other.y - y
            reach = other.radius + troop.radius
            overlaps = dx * dx + dy * dy < reach * reach - _TINY
            if overlaps and other is not troop and not other.destroyed and other.flyer == troop.flyer:
                return True
        return False

    def _locate(self, troop: Troop, x: float, y: float, spot: Spot) -> None:
        spot.x = x
        spot.y = y
        spot.area = -1
        spot.area_cover = 0
        spot.deep = False
        if troop.flyer:
            return
        for index, area in enumerate(self.features):
            squared = (area.x - x) * (area.x - x) + (area.y - y) * (area.y - y)
            if squared < area.radius * area.radius:
                spot.area = index
                spot.area_cover = RUINS if area.type is FeatureType.RUBBLE else WOODS
                spot.deep = area.radius - math.sqrt(squared) > self.setup.edge
                return


def _room(at: float, step: float, low: float, high: float) -> float:
    """How far one can go along a heading before this coordinate leaves low to high."""
    if -_TINY < step < _TINY:
        return 1000.0
    return clamp(((high if step > 0.0 else low) - at) / step, 0.0, 1000.0)
