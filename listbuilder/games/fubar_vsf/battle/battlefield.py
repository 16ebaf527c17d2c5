"""The table: what stands where, measuring, cover and sight."""

import math
from typing import Final

from mypy_extensions import i64

from listbuilder.games.fubar_vsf.battle.pieces import Side, Spot, Troop
from listbuilder.games.fubar_vsf.battle.setup import Army, BattleRules
from listbuilder.games.fubar_vsf.combat import Gun, can_harm
from listbuilder.tabletop.geometry import TOLERANCE, distance, offset_squared
from listbuilder.tabletop.sight import crossed
from listbuilder.tabletop.terrain import Feature, FeatureType

WOODS: Final = 1
RUINS: Final = 2


def cover_of(area: Feature) -> i64:
    """An area's step of cover. Nothing is impassable in this game, so a rock counts as ruins."""
    return WOODS if area.type is FeatureType.WOODS else RUINS


class Sighting:
    """An enemy, from some spot: how far it is, and whether the unit there, or else a spotter, sees it."""

    def __init__(self, troop: Troop) -> None:
        self.troop = troop
        self.gap = 0.0
        self.seen = False
        self.spotted = False

    def open_to(self, gun: Gun) -> bool:
        """Whether a weapon at that spot may fire at it."""
        weapon = gun.weapon
        if not (self.spotted if weapon.indirect else self.seen) or self.troop.destroyed:
            return False
        return self.gap <= weapon.range and can_harm(weapon, self.troop.profile)


class Battlefield:
    """The terrain and both sides. Every feature is area cover, and slows nobody."""

    def __init__(self, rules: BattleRules, first: Army, second: Army) -> None:
        self.width = rules.ground.width
        self.depth = rules.ground.depth
        self.edge = rules.edge
        self.inside = rules.inside
        self.sides = [Side(first, 0, 0), Side(second, 1, len(first.units))]
        self.troops = self.sides[0].troops + self.sides[1].troops
        self.features: list[Feature] = []

    def lay(self, features: list[Feature]) -> None:
        """Clear the table and set out this terrain."""
        self.features = [feature for feature in features if feature.radius > 0.0]
        for side in self.sides:
            side.reset()

    def copy_from(self, other: "Battlefield") -> None:
        """Take another table's terrain, and stand everyone as there."""
        self.features = other.features
        for number, side in enumerate(self.sides):
            side.copy_from(other.sides[number])

    def enemies(self, troop: Troop) -> list[Troop]:
        """The other side's units on the table."""
        return self.sides[1 - troop.side].standing

    def place(self, troop: Troop, x: float, y: float) -> None:
        """Put a unit on the table."""
        troop.deployed = True
        self.sides[troop.side].recount()
        self.locate(troop, x, y, troop.at)

    def locate(self, troop: Troop, x: float, y: float, spot: Spot) -> None:
        """Fill in `spot` for a unit at a point. Where areas overlap, the one that it is deepest in counts."""
        spot.x = x
        spot.y = y
        spot.area = -1
        spot.area_cover = 0
        deepest = 0.0
        if not troop.flyer:
            for index, area in enumerate(self.features):
                squared = (area.x - x) * (area.x - x) + (area.y - y) * (area.y - y)
                if squared < area.radius * area.radius and area.radius - math.sqrt(squared) > deepest:
                    deepest = area.radius - math.sqrt(squared)
                    spot.area = index
                    spot.area_cover = cover_of(area)
        spot.deep = deepest > self.edge

    def taken(self, troop: Troop, x: float, y: float) -> bool:
        """Whether a unit at a point would overlap another. Flyers are in the way of flyers only."""
        for other in self.troops:
            dx = other.at.x - x
            dy = other.at.y - y
            reach = other.radius + troop.radius
            overlaps = dx * dx + dy * dy < reach * reach - TOLERANCE
            if overlaps and other is not troop and other.on_table() and other.flyer == troop.flyer:
                return True
        return False

    def gap(self, troop: Troop, other: Troop) -> float:
        """From base edge to base edge."""
        return _gap(troop, troop.at, other)

    def sees(self, troop: Troop, other: Troop) -> bool:
        """Whether two units are in sight of each other."""
        return self.sees_from(troop, troop.at, other)

    def sees_from(self, troop: Troop, spot: Spot, other: Troop) -> bool:
        """Whether a unit at a spot would see another. Area cover blocks sight, but not for flyers."""
        far = other.at
        if spot.area >= 0 and spot.area == far.area:
            return _gap(troop, spot, other) <= self.inside
        if spot.deep or far.deep:
            return False
        if troop.flyer or other.flyer:
            return True
        if spot.area < 0 and far.area < 0:
            return crossed(self.features, spot.x, spot.y, far.x, far.y, 0.0) is None
        for area in self.features:
            on_the_line = (
                offset_squared(spot.x, spot.y, far.x, far.y, area.x, area.y) < area.radius * area.radius
            )
            if on_the_line and not _holds(area, spot) and not _holds(area, far):
                return False
        return True

    def sees_enemy(self, troop: Troop) -> bool:
        """Whether any enemy is in a unit's sight."""
        for enemy in self.enemies(troop):  # noqa: SIM110 - a generator would cost more than the search.
            if self.sees(troop, enemy):
                return True
        return False

    def survey(self, troop: Troop, spot: Spot, sightings: list[Sighting]) -> None:
        """Fill in these sightings for a unit at a spot. What it could not fire at counts as unseen."""
        indirect = False
        reach = 0.0
        for gun in troop.guns:
            if not gun.lost:
                indirect = indirect or gun.weapon.indirect
                reach = max(reach, gun.weapon.range)
        for sighting in sightings:
            enemy = sighting.troop
            sighting.gap = _gap(troop, spot, enemy)
            open_to_fire = sighting.gap <= reach and not enemy.engaged
            sighting.seen = open_to_fire and self.sees_from(troop, spot, enemy)
            sighting.spotted = sighting.seen or (
                indirect and open_to_fire and self._friend_sees(troop, enemy)
            )

    def _friend_sees(self, troop: Troop, enemy: Troop) -> bool:
        for friend in self.sides[troop.side].standing:
            if friend is not troop and self.sees(friend, enemy):
                return True
        return False


class Lookout:
    """A sighting of each unit, to be filled in again and again."""

    def __init__(self, table: Battlefield) -> None:
        self._sightings = [Sighting(troop) for troop in table.troops]

    def at(self, troop: Troop) -> Sighting:
        """The sighting of one unit."""
        return self._sightings[troop.index]

    def of(self, troops: list[Troop]) -> list[Sighting]:
        """The sightings of these units."""
        return [self._sightings[troop.index] for troop in troops]


def _gap(troop: Troop, spot: Spot, other: Troop) -> float:
    return max(distance(spot.x, spot.y, other.at.x, other.at.y) - troop.radius - other.radius, 0.0)


def _holds(area: Feature, spot: Spot) -> bool:
    return distance(area.x, area.y, spot.x, spot.y) < area.radius
