"""The table: what stands where, measuring, and line of sight."""

from listbuilder.games.ssusr.battle.pieces import Fighter, Side
from listbuilder.games.ssusr.battle.setup import Ground, Warband
from listbuilder.tabletop.geometry import FAR, TOLERANCE
from listbuilder.tabletop.questions import Point
from listbuilder.tabletop.sight import crossed, screened
from listbuilder.tabletop.solid import Solid, apart_squared
from listbuilder.tabletop.surface import Surface
from listbuilder.tabletop.terrain import Feature


class Battlefield(Surface):
    """The terrain and both sides."""

    def __init__(self, ground: Ground, first: Warband, second: Warband) -> None:
        super().__init__(ground.width, ground.depth)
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
        self.standing: list[Fighter] = []

    def lay(self, features: list[Feature]) -> None:
        """Clear the table and set out this terrain."""
        self.blocking = [feature for feature in features if feature.blocking]
        self.low = [feature for feature in features if not feature.blocking]
        solids: list[Solid] = [feature for feature in features if feature.blocking]
        self.solids = solids
        self.standing = []
        for side in self.sides:
            side.reset()

    def copy_from(self, other: "Battlefield") -> None:
        """Take another table's terrain, and stand everyone as there."""
        fighters = self.fighters
        for fighter in fighters:
            fighter.copy_from(other.fighters[fighter.index])
        for side in self.sides:
            side.copy_from(other.sides[side.number], fighters)
        self.blocking = other.blocking
        self.low = other.low
        self.standing = [fighters[fighter.index] for fighter in other.standing]
        self.solids = other.solids[: len(other.blocking)]
        for fighter in self.standing:
            self.solids.append(fighter)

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

    def slow(self, fighter: Fighter, pace: float) -> None:
        """Give a fighter this share of its move."""
        fighter.move = fighter.full_move * pace
        self.shift(fighter, fighter.x, fighter.y)

    def middle(self) -> Point:
        """The centre or, if terrain blocks that, the nearest free point on the line between the halves."""
        y = self.depth / 2.0
        for step in range(int(2.0 * self.width)):
            x = self.width / 2.0 + float((step + 1) // 2) * (0.5 if step % 2 else -0.5)
            if self.vacant(x, y, self.radius):
                return x, y
        return self.width / 2.0, y

    def remove(self, fighter: Fighter) -> None:
        """Take a casualty off the table."""
        self.solids.remove(fighter)
        self.standing.remove(fighter)
        fighter.ours.lose(fighter)

    def within(self, fighter: Fighter, x: float, y: float, inches: float) -> bool:
        """Whether a base on this point is within so many inches of a fighter, edge to edge."""
        reach = inches + self.base + TOLERANCE
        return apart_squared(fighter, x, y) <= reach * reach

    def touching(self, one: Fighter, other: Fighter) -> bool:
        """Whether two fighters are in base contact."""
        return self.within(one, other.x, other.y, 0.0)

    def visible(self, x: float, y: float, target: Fighter) -> bool:
        """Whether any of a target can be seen from this point. A line that grazes a corner is blocked."""
        return crossed(self.blocking, x, y, target.x, target.y, TOLERANCE) is None

    def partly_hidden(self, viewer: Fighter, x: float, y: float, target: Fighter) -> bool:
        """Whether anything hides part of a target from the viewer on this point."""
        screen = screened(self.low, x, y, target.x, target.y, self.radius + TOLERANCE)
        return screen or self._obscured(viewer, x, y, target)

    def partly_hides(self, fighter: Fighter, x: float, y: float, viewer: Fighter) -> bool:
        """Whether anything would hide part of a fighter on this point from the viewer."""
        screen = screened(self.low, viewer.x, viewer.y, x, y, self.radius + TOLERANCE)
        return screen or self._obscured(fighter, x, y, viewer)

    def _obscured(self, viewer: Fighter, x: float, y: float, target: Fighter) -> bool:
        """By blocking terrain or another fighter, which work the same both ways."""
        tx = target.x
        ty = target.y
        if crossed(self.blocking, x, y, tx, ty, self.radius - TOLERANCE) is not None:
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
