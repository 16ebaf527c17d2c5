"""The figures and the two sides, as they stand during a battle."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.irregular_space.battle.setup import Army
from listbuilder.games.irregular_space.combat import FRONT, REAR, SIDE, STILL, Profile, fires_on_the_move
from listbuilder.tabletop.geometry import SLANT, distance

NOBODY: Final = -1


class Fighter:
    """A figure or vehicle. `index` counts through both sides, and `mates` are the rest of its squad."""

    def __init__(self, profile: Profile, ours: "Side", theirs: "Side", index: i64) -> None:
        self.profile = profile
        self.ours = ours
        self.theirs = theirs
        self.side = ours.number
        self.index = index
        self.radius = profile.radius
        self.mates: list[Fighter] = []
        self.x = 0.0
        self.y = 0.0
        self.facing_x = 0.0
        self.facing_y = -1.0 if self.side == 0 else 1.0
        self.carrier: i64 = NOBODY  # The vehicle that it rides in.
        self.deployed = False
        self.alive = True
        self.ticked: i64 = 0
        self.aim: i64 = 0
        self.aim_at: i64 = NOBODY
        self.speed: i64 = STILL
        self.charging = False
        self.covered = False
        self.locked = False
        self.shaken = False
        self.jammed = False
        self.moved = False  # It has had this turn's move, even if it stood still.
        self.acted = False  # It has had this turn's chance to shoot.
        self.kills: i64 = 0
        self.strikes: i64 = 0
        self.shots: i64 = 0

    def reset(self) -> None:
        """Get ready for another battle."""
        self.x = self.y = self.facing_x = 0.0
        self.facing_y = -1.0 if self.side == 0 else 1.0
        self.carrier = self.aim_at = NOBODY
        self.charging = False
        self.alive = True
        self.ticked = self.aim = self.kills = self.strikes = self.shots = 0
        self.speed = STILL
        self.covered = self.locked = self.shaken = self.jammed = False
        self.deployed = self.moved = self.acted = False

    def copy_from(self, other: "Fighter") -> None:
        """Stand as its twin in another battle does."""
        self.x = other.x
        self.y = other.y
        self.facing_x = other.facing_x
        self.facing_y = other.facing_y
        self.carrier = other.carrier
        self.aim_at = other.aim_at
        self.charging = other.charging
        self.deployed = other.deployed
        self.alive = other.alive
        self.ticked = other.ticked
        self.aim = other.aim
        self.speed = other.speed
        self.covered = other.covered
        self.locked = other.locked
        self.shaken = other.shaken
        self.jammed = other.jammed
        self.moved = other.moved
        self.acted = other.acted
        self.kills = other.kills
        self.strikes = other.strikes
        self.shots = other.shots

    def gap(self, other: "Fighter") -> float:
        """The inches between two bases."""
        return distance(self.x, self.y, other.x, other.y) - self.radius - other.radius

    def facing_to(self, x: float, y: float) -> i64:
        """Which of its quarters is turned to a point."""
        ahead = (x - self.x) * self.facing_x + (y - self.y) * self.facing_y
        limit = SLANT * distance(self.x, self.y, x, y)
        return FRONT if ahead >= limit else REAR if ahead < -limit else SIDE

    def aim_on(self, target: "Fighter") -> i64:
        """The turns that it has spent aiming at this target."""
        return self.aim if self.aim_at == target.index else 0

    def on_table(self) -> bool:
        """Whether it has deployed, and is neither gone nor in a vehicle."""
        return self.deployed and self.alive and self.carrier == NOBODY

    def is_ready(self) -> bool:
        """Whether it may still shoot, aim, treat or jam this turn."""
        return self.alive and self.carrier == NOBODY and not (self.acted or self.locked or self.shaken)

    def can_fire(self) -> bool:
        """Whether it is ready, and has a gun that its last move does not rule out."""
        profile = self.profile
        steady = self.speed == STILL or fires_on_the_move(profile, self.ticked)
        return self.is_ready() and profile.gun.shots > 0 and steady


class Side:
    """A force in play. `standing` holds those now on the table, and `points` is what it began with."""

    def __init__(self, army: Army, number: i64) -> None:
        self.name = army.name
        self.number = number
        self.points: i64 = sum([profile.points for profile in army.profiles])
        self.fighters: list[Fighter] = []
        self.standing: list[Fighter] = []
        self.transports: list[Fighter] = []
        self.score: i64 = 0

    def join(self, fighter: Fighter) -> None:
        """Add a fighter to the force, and to its squad if it has one."""
        squad = fighter.profile.squad
        for other in self.fighters:
            if squad and other.profile.squad == squad:
                other.mates.append(fighter)
                fighter.mates.append(other)
        self.fighters.append(fighter)
        if fighter.profile.seats > 0:
            self.transports.append(fighter)

    def recount(self) -> None:
        """A fighter has come on to the table."""
        self.standing = [fighter for fighter in self.fighters if fighter.on_table()]

    def aboard(self, vehicle: Fighter) -> list[Fighter]:
        """A vehicle's passengers."""
        return [fighter for fighter in self.fighters if fighter.carrier == vehicle.index]

    def in_the_box(self) -> list[Fighter]:
        """Those yet to deploy."""
        return [fighter for fighter in self.fighters if fighter.alive and not fighter.deployed]

    def share_left(self) -> float:
        """How much of its points it has left. A figure near death counts for about half."""
        left = 0.0
        for fighter in self.fighters:
            if fighter.alive:
                left += fighter.profile.points * (1.0 - float(fighter.ticked) / fighter.profile.boxes / 2.0)
        return left / float(max(self.points, 1))
