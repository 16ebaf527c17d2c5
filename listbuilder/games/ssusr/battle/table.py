"""The table: what stands where, measuring, and line of sight."""

from typing import Final

from listbuilder.games.ssusr.battle.fighter import Fighter, Side, Solid
from listbuilder.games.ssusr.battle.muster import Ground, Warband
from listbuilder.tabletop.geometry import offset_squared
from listbuilder.tabletop.terrain import Feature

# Lengths that differ by less are equal, so that rounding never decides a rule.
HAIR: Final = 1e-6
FAR: Final = 1e9


def apart_squared(solid: Solid, x: float, y: float) -> float:
    """The squared distance from a centre to a point."""
    dx = solid.x - x
    dy = solid.y - y
    return dx * dx + dy * dy


class Table:
    """The terrain and both sides."""

    def __init__(self, ground: Ground, first: Warband, second: Warband) -> None:
        self.size = ground.size
        self.base = ground.base
        self.radius = ground.base / 2.0
        self.sides = [Side(first, 0), Side(second, 1)]
        self.fighters: list[Fighter] = []
        for side, warband in zip(self.sides, [first, second], strict=True):
            for recruit in warband.recruits:
                fighter = Fighter(recruit, side, self.sides[1 - side.number], len(self.fighters), ground.base)
                side.fighters.append(fighter)
                self.fighters.append(fighter)
        self.blocking: list[Feature] = []
        self.low: list[Feature] = []
        self.solids: list[Solid] = []
        self.standing: list[Fighter] = []

    def lay(self, features: list[Feature]) -> None:
        """Clear the table and set out this terrain."""
        self.blocking = [feature for feature in features if feature.blocking]
        self.low = [feature for feature in features if not feature.blocking]
        self.solids = [Solid(rock.x, rock.y, rock.radius + self.radius) for rock in self.blocking]
        self.standing = []
        for side in self.sides:
            side.reset()

    def place(self, fighter: Fighter, x: float, y: float) -> None:
        """Put a fighter on the table."""
        self.solids.append(fighter)
        self.standing.append(fighter)
        fighter.ours.enlist(fighter)
        self.shift(fighter, x, y)

    def shift(self, fighter: Fighter, x: float, y: float) -> None:
        """Stand a fighter somewhere else."""
        fighter.x = x
        fighter.y = y
        fighter.steps += 1
        fighter.ours.steps += 1

    def remove(self, fighter: Fighter) -> None:
        """Take a casualty off the table."""
        self.solids.remove(fighter)
        self.standing.remove(fighter)
        fighter.ours.lose(fighter)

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

    # The three tests of a line below are where a battle spends its time. Each first rules out whatever
    # is far from the line drawn on for ever, which is nearly everything, and measures only the rest.

    def passable(self, mover: Fighter, ax: float, ay: float, bx: float, by: float) -> bool:
        """Whether a fighter can slide straight from a to b."""
        dx = bx - ax
        dy = by - ay
        length = dx * dx + dy * dy
        for solid in self.solids:
            keep = solid.keep - HAIR
            across = (solid.x - ax) * dy - (solid.y - ay) * dx
            if across * across > keep * keep * length or solid is mover:
                continue
            if offset_squared(ax, ay, bx, by, solid.x, solid.y) < keep * keep:
                return False
        return self.on_board(bx, by)

    def visible(self, x: float, y: float, target: Fighter) -> bool:
        """Whether any of a target can be seen from this point."""
        return not _crosses(self.blocking, x, y, target.x, target.y, 0.0)

    def partly_hidden(self, viewer: Fighter, x: float, y: float, target: Fighter) -> bool:
        """Whether anything hides part of a target from the viewer on this point, or the other way round."""
        tx = target.x
        ty = target.y
        if _crosses(self.low, x, y, tx, ty, 0.0) or _crosses(self.blocking, x, y, tx, ty, self.radius - HAIR):
            return True
        dx = tx - x
        dy = ty - y
        length = dx * dx + dy * dy
        lane = self.radius * self.radius * length
        for other in self.standing:
            px = other.x - x
            py = other.y - y
            across = px * dy - py * dx
            if across * across < lane and other is not viewer and other is not target:
                along = px * dx + py * dy
                if 0.0 < along < length:
                    return True
        return False

    def closest_from(self, viewer: Fighter, x: float, y: float, but: Fighter | None = None) -> Fighter | None:
        """The closest enemy that the viewer would see from this point, leaving one out of account."""
        enemies = viewer.theirs.standing
        nearest = viewer
        least = FAR
        for enemy in enemies:
            apart = apart_squared(enemy, x, y)
            if apart < least and enemy is not but:
                nearest = enemy
                least = apart
        if nearest is viewer:
            return None
        if self.visible(x, y, nearest):
            return nearest
        closest: Fighter | None = None
        least = FAR
        for enemy in enemies:
            apart = apart_squared(enemy, x, y)
            if apart < least and enemy is not but and enemy is not nearest and self.visible(x, y, enemy):
                closest = enemy
                least = apart
        return closest

    def closest_visible(self, viewer: Fighter) -> Fighter | None:
        """The closest enemy that a fighter sees; the first of them, if several are as close."""
        now = viewer.moment()
        if viewer.sighted_at != now:
            viewer.sighted = self.closest_from(viewer, viewer.x, viewer.y)
            viewer.sighted_at = now
        return viewer.sighted


def _crosses(features: list[Feature], ax: float, ay: float, bx: float, by: float, margin: float) -> bool:
    """Whether any of this terrain comes within the margin of the line from a to b."""
    dx = bx - ax
    dy = by - ay
    length = dx * dx + dy * dy
    for feature in features:
        reach = (feature.radius + margin) * (feature.radius + margin)
        across = (feature.x - ax) * dy - (feature.y - ay) * dx
        if across * across < reach * length and offset_squared(ax, ay, bx, by, feature.x, feature.y) < reach:
            return True
    return False
