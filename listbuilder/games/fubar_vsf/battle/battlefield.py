"""The table: what stands where, measuring, cover and sight."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.fubar_vsf.battle.pieces import Side, Spot, Troop
from listbuilder.games.fubar_vsf.battle.setup import Army, BattleRules
from listbuilder.games.fubar_vsf.combat import Gun, can_harm
from listbuilder.tabletop.geometry import TOLERANCE, distance
from listbuilder.tabletop.sight import crossed
from listbuilder.tabletop.solid import Solid
from listbuilder.tabletop.surface import Surface
from listbuilder.tabletop.terrain import Feature, FeatureType

WOODS: Final = 1
RUINS: Final = 2


def cover_of(area: Feature) -> i64:
    """The step of cover that a piece of low terrain gives."""
    return RUINS if area.type is FeatureType.RUBBLE else WOODS


class Sighting:
    """An enemy, from some spot: how far it is, and whether the unit there, or else a spotter, sees it."""

    def __init__(self, troop: Troop) -> None:
        self.troop = troop
        self.gap = 0.0
        self.looked_for = False
        self.seen = False
        self.spotted = False

    def open_to(self, gun: Gun) -> bool:
        """Whether a weapon at that spot may fire at it."""
        weapon = gun.weapon
        if not (self.spotted if weapon.indirect else self.seen) or self.troop.destroyed:
            return False
        return self.gap <= weapon.range and can_harm(weapon, self.troop.profile)


class Battlefield(Surface):
    """The terrain and both sides. Woods and ruins are `areas`, and slow nobody. Only terrain is solid."""

    def __init__(self, rules: BattleRules, first: Army, second: Army) -> None:
        super().__init__(rules.ground.width, rules.ground.depth)
        self.edge = rules.edge
        self.inside = rules.inside
        self.sides = [Side(first, 0, 0), Side(second, 1, len(first.units))]
        self.troops = self.sides[0].troops + self.sides[1].troops
        self.blocking: list[Feature] = []
        self.areas: list[Feature] = []
        self.hedges: list[Feature] = []

    def lay(self, features: list[Feature]) -> None:
        """Clear the table and set out this terrain."""
        self.blocking = [feature for feature in features if feature.blocking]
        self.hedges = [feature for feature in features if feature.type is FeatureType.HEDGE]
        self.areas = [f for f in features if not f.blocking and f.type is not FeatureType.HEDGE]
        solids: list[Solid] = [feature for feature in features if feature.blocking]
        self.solids = solids
        for side in self.sides:
            side.reset()

    def copy_from(self, other: "Battlefield") -> None:
        """Take another table's terrain, and stand everyone as there."""
        self.blocking = other.blocking
        self.hedges = other.hedges
        self.areas = other.areas
        self.solids = other.solids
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
            for hedge in self.hedges:
                if hedge.covers(x, y, troop.radius + TOLERANCE):
                    spot.area_cover = cover_of(hedge)
            for index, area in enumerate(self.areas):
                inside = area.depth_at(x, y)
                if inside > deepest:
                    deepest = inside
                    spot.area = index
                    spot.area_cover = cover_of(area)
        spot.deep = deepest > self.edge

    def taken(self, troop: Troop, x: float, y: float) -> bool:
        """Whether a unit at a point would overlap another, or blocking terrain. Flyers meet flyers only."""
        if self.obstructed(troop, x, y, x, y):
            return True
        for other in self.troops:
            dx = other.at.x - x
            dy = other.at.y - y
            reach = other.radius + troop.radius
            overlaps = dx * dx + dy * dy < reach * reach - TOLERANCE
            if overlaps and other is not troop and other.on_table() and other.flyer == troop.flyer:
                return True
        return False

    def obstructed(self, troop: Troop, ax: float, ay: float, bx: float, by: float) -> bool:
        """Whether blocking terrain stops a unit going straight from a to b."""
        return (
            not troop.flyer and crossed(self.blocking, ax, ay, bx, by, troop.radius - TOLERANCE) is not None
        )

    def gap(self, troop: Troop, other: Troop) -> float:
        """From base edge to base edge."""
        return _gap(troop, troop.at, other)

    def sees(self, troop: Troop, other: Troop) -> bool:
        """Whether two units are in sight of each other."""
        return self.sees_from(troop, troop.at, other)

    def sees_from(self, troop: Troop, spot: Spot, other: Troop) -> bool:
        """Whether a unit at a spot sees another. Areas and blocking terrain hide it, but not for flyers."""
        far = other.at
        if spot.area >= 0 and spot.area == far.area:
            return _gap(troop, spot, other) <= self.inside
        if spot.deep or far.deep:
            return False
        if troop.flyer or other.flyer:
            return True
        if crossed(self.blocking, spot.x, spot.y, far.x, far.y, 0.0) is not None:
            return False
        if spot.area < 0 and far.area < 0:
            return crossed(self.areas, spot.x, spot.y, far.x, far.y, 0.0) is None
        for area in self.areas:
            if (
                area.meets(spot.x, spot.y, far.x, far.y, 0.0)
                and not _holds(area, spot)
                and not _holds(area, far)
            ):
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
            sighting.looked_for = open_to_fire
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
    return area.covers(spot.x, spot.y, 0.0)
