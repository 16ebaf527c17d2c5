"""The table: what stands where, measuring, and line of sight."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.ssusr.battle.fighter import Fighter, Side, Solid
from listbuilder.games.ssusr.battle.muster import Ground, Warband
from listbuilder.tabletop.geometry import offset_squared
from listbuilder.tabletop.terrain import Feature

# Lengths that differ by less are equal, so that rounding never decides a rule.
HAIR: Final = 1e-6
FAR: Final = 1e9

# How much of a target can be seen.
HIDDEN: Final = 0
PARTLY_HIDDEN: Final = 1
IN_FULL_VIEW: Final = 2


def apart_squared(solid: Solid, x: float, y: float) -> float:
    """The squared distance from a centre to a point."""
    dx = solid.x - x
    dy = solid.y - y
    return dx * dx + dy * dy


class Table:
    """The terrain and both sides. `changes` goes up whenever anything is placed, moved or removed."""

    def __init__(self, ground: Ground, first: Warband, second: Warband) -> None:
        self.size = ground.size
        self.base = ground.base
        self.radius = ground.base / 2.0
        self.sides = [Side(first, 0, 0, ground.base), Side(second, 1, len(first.recruits), ground.base)]
        self.fighters = self.sides[0].fighters + self.sides[1].fighters
        self.blocking: list[Feature] = []
        self.low: list[Feature] = []
        self.solids: list[Solid] = []
        self.standing: list[Fighter] = []
        self.changes: i64 = 0

    def lay(self, features: list[Feature]) -> None:
        """Clear the table and set out this terrain."""
        self.blocking = [feature for feature in features if feature.blocking]
        self.low = [feature for feature in features if not feature.blocking]
        self.solids = [Solid(rock.x, rock.y, rock.radius + self.radius) for rock in self.blocking]
        self.standing = []
        self.changes += 1
        for side in self.sides:
            side.reset()

    def place(self, fighter: Fighter, x: float, y: float) -> None:
        """Put a fighter on the table."""
        self.solids.append(fighter)
        self.standing.append(fighter)
        self.sides[fighter.side].enlist(fighter)
        self.shift(fighter, x, y)

    def shift(self, fighter: Fighter, x: float, y: float) -> None:
        """Stand a fighter somewhere else."""
        fighter.x = x
        fighter.y = y
        self.changes += 1

    def remove(self, fighter: Fighter) -> None:
        """Take a casualty off the table."""
        self.solids.remove(fighter)
        self.standing.remove(fighter)
        self.sides[fighter.side].lose(fighter)
        self.changes += 1

    def enemies(self, fighter: Fighter) -> list[Fighter]:
        """The other side's fighters on the table."""
        return self.sides[1 - fighter.side].standing

    def within(self, fighter: Fighter, x: float, y: float, inches: float) -> bool:
        """Whether a base on this point is within so many inches of a fighter, edge to edge."""
        reach = inches + self.base + HAIR
        return apart_squared(fighter, x, y) <= reach * reach

    def touching(self, one: Fighter, other: Fighter) -> bool:
        """Whether two fighters are in base contact."""
        return self.within(one, other.x, other.y, 0.0)

    def on_board(self, x: float, y: float) -> bool:
        """Whether a base on this point is wholly on the table."""
        low = self.radius - HAIR
        high = self.size - low
        return low <= x <= high and low <= y <= high

    def vacant(self, x: float, y: float) -> bool:
        """Whether another base can stand on this point."""
        for solid in self.solids:
            keep = solid.keep - HAIR
            if apart_squared(solid, x, y) < keep * keep:
                return False
        return self.on_board(x, y)

    def passable(self, mover: Fighter, ax: float, ay: float, bx: float, by: float) -> bool:
        """Whether a fighter can slide straight from a to b."""
        for solid in self.solids:
            keep = solid.keep - HAIR
            if offset_squared(ax, ay, bx, by, solid.x, solid.y) < keep * keep and solid is not mover:
                return False
        return self.on_board(bx, by)

    def visible(self, x: float, y: float, target: Fighter) -> bool:
        """Whether any of a target can be seen from this point."""
        return not _crosses(self.blocking, x, y, target.x, target.y, 0.0)

    def sight(self, viewer: Fighter, x: float, y: float, target: Fighter) -> i64:
        """How much of a target the viewer would see from this point. It is the same the other way."""
        tx = target.x
        ty = target.y
        if _crosses(self.blocking, x, y, tx, ty, self.radius - HAIR):
            return PARTLY_HIDDEN if self.visible(x, y, target) else HIDDEN
        if _crosses(self.low, x, y, tx, ty, 0.0):
            return PARTLY_HIDDEN
        width = self.radius * self.radius
        for other in self.standing:
            across = offset_squared(x, y, tx, ty, other.x, other.y) < width
            if across and other is not viewer and other is not target:
                return PARTLY_HIDDEN
        return IN_FULL_VIEW

    def closest_from(self, viewer: Fighter, x: float, y: float, but: Fighter | None = None) -> Fighter | None:
        """The closest enemy that the viewer would see from this point, leaving one out of account."""
        closest: Fighter | None = None
        least = FAR
        for enemy in self.enemies(viewer):
            apart = apart_squared(enemy, x, y)
            if apart < least and enemy is not but and self.visible(x, y, enemy):
                closest = enemy
                least = apart
        return closest

    def closest_visible(self, viewer: Fighter) -> Fighter | None:
        """The closest enemy that a fighter sees; the first of them, if several are as close."""
        if viewer.sighted_at != self.changes:
            viewer.sighted = self.closest_from(viewer, viewer.x, viewer.y)
            viewer.sighted_at = self.changes
        return viewer.sighted


def _crosses(features: list[Feature], ax: float, ay: float, bx: float, by: float, margin: float) -> bool:
    """Whether any of this terrain comes within the margin of the line from a to b."""
    for feature in features:
        reach = feature.radius + margin
        if offset_squared(ax, ay, bx, by, feature.x, feature.y) < reach * reach:
            return True
    return False
