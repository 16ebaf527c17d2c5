"""The units and the two sides, as they stand during a battle. A squad moves as one body, on one base."""

from mypy_extensions import i64

from listbuilder.games.fubar_vsf.battle.setup import Army
from listbuilder.games.fubar_vsf.combat import HEAVY_COVER, Condition, Profile


class Spot:
    """A place for a unit, and the cover that it has there."""

    def __init__(self) -> None:
        self.x = 0.0
        self.y = 0.0
        self.area: i64 = -1  # The area of cover that it lies in.
        self.area_cover: i64 = 0
        self.deep = False  # Too far inside that area to see out or be seen.

    def copy_from(self, other: "Spot") -> None:
        """Be where another spot is."""
        self.x = other.x
        self.y = other.y
        self.area = other.area
        self.area_cover = other.area_cover
        self.deep = other.deep


class Troop(Condition):
    """A unit's place, heading and posture. `index` counts through both forces."""

    def __init__(self, profile: Profile, side: i64, index: i64) -> None:
        super().__init__(profile)
        self.side = side
        self.index = index
        self.radius = profile.radius
        self.flyer = profile.flyer
        self.on_foot = profile.on_foot
        self.at = Spot()
        self.heading_x = 0.0
        self.heading_y = -1.0 if side == 0 else 1.0
        self.deployed = False
        self.departed = False  # It has left by a table edge.
        self.done = False  # It has had its try in this turn.
        self.on_guard = False
        self.weaving = False
        self.grounded = False
        self.locked = False
        self.penalty: i64 = 0
        self.engaged = False
        self.foe: i64 = -1
        self.kills: i64 = 0
        self.strikes: i64 = 0
        self.shots: i64 = 0

    def copy_from(self, other: "Troop") -> None:
        """Stand as its twin in another battle does."""
        self.copy_condition(other)
        self.at.copy_from(other.at)
        self.heading_x = other.heading_x
        self.heading_y = other.heading_y
        self.deployed = other.deployed
        self.departed = other.departed
        self.done = other.done
        self.on_guard = other.on_guard
        self.weaving = other.weaving
        self.grounded = other.grounded
        self.locked = other.locked
        self.penalty = other.penalty
        self.engaged = other.engaged
        self.foe = other.foe
        self.kills = other.kills
        self.strikes = other.strikes
        self.shots = other.shots

    def on_table(self) -> bool:
        """Whether it has deployed, and has neither been destroyed nor left."""
        return self.deployed and not (self.destroyed or self.departed)

    def cover(self) -> i64:
        """Its step of cover, from terrain and from what it last did."""
        step = self.at.area_cover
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


class Side:
    """A force in play. `standing` holds the units on the table, and is replaced, never changed."""

    def __init__(self, army: Army, number: i64, first_index: i64) -> None:
        self.name = army.name
        self.troops = [Troop(unit, number, first_index + i) for i, unit in enumerate(army.units)]
        self.standing: list[Troop] = []
        self._fresh = [Troop(troop.profile, number, troop.index) for troop in self.troops]

    def reset(self) -> None:
        """Get ready for another battle."""
        self._copy_troops(self._fresh)

    def copy_from(self, other: "Side") -> None:
        """Stand as its twin in another battle does."""
        self._copy_troops(other.troops)

    def recount(self) -> None:
        """A unit has come on to the table, or gone from it."""
        self.standing = [troop for troop in self.troops if troop.on_table()]

    def in_the_box(self) -> list[Troop]:
        """Those yet to deploy."""
        return [troop for troop in self.troops if not troop.deployed]

    def waiting(self) -> list[Troop]:
        """Those yet to have their try in this turn."""
        return [troop for troop in self.standing if not troop.done]

    def share_lost(self, crippled: float) -> float:
        """How much of its points it has lost, from 0 to 1."""
        lost = 0.0
        total = 0.0
        for troop in self.troops:
            lost += troop.points_lost(crippled)
            total += float(troop.profile.points)
        return lost / total

    def _copy_troops(self, others: list[Troop]) -> None:
        for i, troop in enumerate(self.troops):
            troop.copy_from(others[i])
        self.recount()
