"""A unit on the table. A squad moves as one body, on one round base."""

from mypy_extensions import i64

from listbuilder.games.fubar_vsf.combat import HEAVY_COVER, Condition, Profile


class Troop(Condition):
    """A unit's place, heading and posture. `index` counts through both forces."""

    def __init__(self, profile: Profile, side: i64, index: i64) -> None:
        super().__init__(profile)
        self.side = side
        self.index = index
        self.radius = profile.radius
        self.flyer = profile.flyer
        self.on_foot = profile.on_foot
        self.x = 0.0
        self.y = 0.0
        self.heading_x = 0.0
        self.heading_y = -1.0 if side == 0 else 1.0
        self.area: i64 = -1  # The area of cover that it stands in.
        self.area_cover: i64 = 0
        self.deep = False  # Too far inside that area to see out or be seen.
        self.runner = False
        self.done = False
        self.on_guard = False
        self.weaving = False
        self.grounded = False
        self.locked = False
        self.penalty: i64 = 0
        self.engaged = False
        self.foe: i64 = -1
        self.kills: i64 = 0
        # As last surveyed by an enemy.
        self.gap = 0.0
        self.seen = False
        self.spotted = False

    def cover(self) -> i64:
        """Its step of cover, from terrain and from what it last did."""
        step = self.area_cover
        if self.weaving and step == 0:
            step = 1
        if self.grounded and step < HEAVY_COVER:
            step += 1
        return step

    def turns(self) -> bool:
        """Whether it may change its heading now."""
        return self.steers() and not self.locked

    def shaken(self) -> bool:
        """Whether it has lost over half its figures, and so withdraws on failing to activate."""
        return self.on_foot and not self.profile.mindless and 2 * self.figures < self.profile.figures

    def points_lost(self, crippled: float) -> float:
        """What it gives away: squads count by the figure, and a machine that cannot move or fire in part."""
        points = float(self.profile.points)
        if self.destroyed:
            return points
        if self.on_foot:
            return points * float(self.profile.figures - self.figures) / float(self.profile.figures)
        disarmed = len(self.guns) > 0 and self.armed() == 0
        return points * crippled if disarmed or self.immobilised >= self.profile.immobilised else 0.0
