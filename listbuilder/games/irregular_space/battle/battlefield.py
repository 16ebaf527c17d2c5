"""The table: what stands where, measuring, and line of sight."""

from listbuilder.games.irregular_space.battle.pieces import NOBODY, Fighter, Side
from listbuilder.games.irregular_space.battle.setup import Army
from listbuilder.tabletop.geometry import COMPASS, FAR, TOLERANCE, distance
from listbuilder.tabletop.questions import Point
from listbuilder.tabletop.sight import crossed
from listbuilder.tabletop.solid import Solid
from listbuilder.tabletop.surface import Surface
from listbuilder.tabletop.terrain import Feature


class Battlefield(Surface):
    """The terrain and both sides. Only terrain is solid."""

    def __init__(self, width: float, depth: float, first: Army, second: Army) -> None:
        super().__init__(width, depth)
        self.sides = [Side(first, 0), Side(second, 1)]
        self.fighters: list[Fighter] = []
        for side, army in zip(self.sides, [first, second], strict=True):
            for profile in army.profiles:
                fighter = Fighter(profile, side, self.sides[1 - side.number], len(self.fighters))
                side.join(fighter)
                self.fighters.append(fighter)
        self.blocking: list[Feature] = []
        self.cover: list[Feature] = []

    def lay(self, features: list[Feature]) -> None:
        """Clear the table and set out this terrain."""
        self.blocking = [feature for feature in features if feature.blocking]
        self.cover = [feature for feature in features if not feature.blocking]
        solids: list[Solid] = [feature for feature in features if feature.blocking]
        self.solids = solids
        for side in self.sides:
            side.standing = []
            side.score = 0
        for fighter in self.fighters:
            fighter.reset()

    def copy_from(self, other: "Battlefield") -> None:
        """Take another table's terrain, and stand everyone as there."""
        fighters = self.fighters
        for fighter in fighters:
            fighter.copy_from(other.fighters[fighter.index])
        for side in self.sides:
            side.standing = [fighters[fighter.index] for fighter in other.sides[side.number].standing]
            side.score = other.sides[side.number].score
        self.blocking = other.blocking
        self.cover = other.cover
        self.solids = other.solids

    def place(self, fighter: Fighter, x: float, y: float) -> None:
        """Put a fighter on the table."""
        fighter.deployed = True
        fighter.carrier = NOBODY
        fighter.ours.recount()
        self.shift(fighter, x, y)

    def shift(self, fighter: Fighter, x: float, y: float) -> None:
        """Stand a fighter somewhere else."""
        fighter.x = x
        fighter.y = y
        fighter.covered = self.in_cover(x, y)

    def remove(self, fighter: Fighter) -> None:
        """Take a fighter off the table."""
        fighter.alive = False
        fighter.ours.standing.remove(fighter)

    def in_cover(self, x: float, y: float) -> bool:
        """Whether a point lies in a piece of cover."""
        for piece in self.cover:  # noqa: SIM110 - a generator would cost more than the search.
            if piece.covers(x, y, TOLERANCE):
                return True
        return False

    def visible(self, x: float, y: float, target: Fighter) -> bool:
        """Whether a target can be seen from this point. Only blocking terrain hides it."""
        return crossed(self.blocking, x, y, target.x, target.y, 0.0) is None

    def obstacle(self, fighter: Fighter, ax: float, ay: float, bx: float, by: float) -> Feature | None:
        """Blocking terrain that the fighter's base would cross in sliding from a to b."""
        return crossed(self.blocking, ax, ay, bx, by, fighter.radius - TOLERANCE)

    def is_taken(self, fighter: Fighter, x: float, y: float) -> bool:
        """Whether the fighter's base would overlap another at this point."""
        for side in self.sides:
            for other in side.standing:
                reach = other.radius + fighter.radius
                near = (other.x - x) * (other.x - x) + (other.y - y) * (other.y - y) < reach * reach
                if near and other is not fighter:
                    return True
        return False

    def is_free(self, fighter: Fighter, x: float, y: float) -> bool:
        """Whether the fighter can stand on this point."""
        return self.vacant(x, y, fighter.radius) and not self.is_taken(fighter, x, y)

    def room_near(self, fighter: Fighter, x: float, y: float) -> Point:
        """The nearest free point to this one, in steps of a base. On a full table, the point itself."""
        for ring in range(int(self.width / fighter.radius)):
            inches = 2.0 * fighter.radius * float(ring)
            for dx, dy in COMPASS:
                if self.is_free(fighter, x + dx * inches, y + dy * inches):
                    return x + dx * inches, y + dy * inches
        return x, y

    def nearest(self, fighter: Fighter, others: list[Fighter]) -> Fighter:
        """Whichever of these has its base closest to the fighter's. There must be one."""
        nearest = others[0]
        least = FAR
        for other in others:
            gap = fighter.gap(other)
            if gap < least:
                nearest = other
                least = gap
        return nearest

    def from_centre(self, x: float, y: float) -> float:
        """The inches from a point to the middle of the table."""
        return distance(x, y, self.width / 2.0, self.depth / 2.0)
