"""The figures and the two sides, as they stand during a battle."""

from mypy_extensions import i64

from listbuilder.games.irregular_space.battle.setup import Army
from listbuilder.games.irregular_space.combat import STILL, Profile
from listbuilder.tabletop.geometry import distance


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
        self.deployed = False
        self.alive = True
        self.ticked: i64 = 0
        self.aim: i64 = 0
        self.speed: i64 = STILL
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
        self.x = self.y = 0.0
        self.alive = True
        self.ticked = self.aim = self.kills = self.strikes = self.shots = 0
        self.speed = STILL
        self.covered = self.locked = self.shaken = self.jammed = False
        self.deployed = self.moved = self.acted = False

    def copy_from(self, other: "Fighter") -> None:
        """Stand as its twin in another battle does."""
        self.x = other.x
        self.y = other.y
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

    def is_ready(self) -> bool:
        """Whether it may still shoot, aim, treat or jam this turn."""
        return self.alive and not (self.acted or self.locked or self.shaken)

    def can_fire(self) -> bool:
        """Whether it is ready, and has a gun that its last move does not rule out."""
        profile = self.profile
        return self.is_ready() and profile.gun.shots > 0 and not (profile.heavy and self.speed != STILL)


class Side:
    """A force in play. `standing` holds those now on the table, and `points` is what it began with."""

    def __init__(self, army: Army, number: i64) -> None:
        self.name = army.name
        self.number = number
        self.points: i64 = sum([profile.points for profile in army.profiles])
        self.fighters: list[Fighter] = []
        self.standing: list[Fighter] = []

    def join(self, fighter: Fighter) -> None:
        """Add a fighter to the force, and to its squad if it has one."""
        squad = fighter.profile.squad
        for other in self.fighters:
            if squad and other.profile.squad == squad:
                other.mates.append(fighter)
                fighter.mates.append(other)
        self.fighters.append(fighter)

    def in_the_box(self) -> list[Fighter]:
        """Those yet to deploy."""
        return [fighter for fighter in self.fighters if fighter.alive and not fighter.deployed]

    def share_left(self) -> float:
        """How much of its points it has on the table. A figure near death counts for about half."""
        left = 0.0
        for fighter in self.standing:
            left += fighter.profile.points * (1.0 - float(fighter.ticked) / fighter.profile.boxes / 2.0)
        return left / float(max(self.points, 1))
