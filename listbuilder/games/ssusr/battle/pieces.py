"""The fighters and the two sides, as they stand during a battle."""

from mypy_extensions import i64

from listbuilder.games.ssusr.battle.setup import Recruit, Warband
from listbuilder.games.ssusr.combat import UNHARMED
from listbuilder.tabletop.solid import Solid


class Fighter(Solid):
    """One miniature. `index` counts through both sides. Its class is copied here, to be quick to read."""

    def __init__(self, recruit: Recruit, ours: "Side", theirs: "Side", index: i64, base: float) -> None:
        super().__init__(0.0, 0.0, base / 2.0)
        profile = recruit.profile
        self.name = recruit.name
        self.profile = profile
        self.ours = ours
        self.theirs = theirs
        self.side = ours.number
        self.index = index
        self.might: i64 = recruit.might
        self.leader = recruit.leader
        self.totem = profile.totem
        self.full_move = 0.0 if profile.totem else profile.move
        self.move = self.full_move
        self.charges = profile.charge and not profile.totem
        self.defends = profile.defend and not profile.totem
        self.shoots = profile.ranged_dice > 0 and not profile.totem
        self.heals = profile.heal
        self.tireless = profile.tireless
        self.deployed = False
        self.state: i64 = UNHARMED
        self.defending = False
        self.activated = False
        self.kills: i64 = 0
        self.strikes: i64 = 0
        self.shots: i64 = 0
        self.idle: i64 = 0  # Its activations in a row with no attack and no move.
        # No part of the state: a count of its changes of place, and the closest enemy seen at some moment.
        self.steps: i64 = 0
        self.sighted: Fighter | None = None
        self.sighted_at: i64 = -1

    def moment(self) -> i64:
        """A number that goes up whenever this fighter moves, or an enemy moves or falls."""
        return self.steps + self.theirs.steps

    def reset(self) -> None:
        """Get ready for another battle."""
        self.x = self.y = 0.0
        self.deployed = False
        self.state = UNHARMED
        self.defending = False
        self.activated = False
        self.move = self.full_move
        self.kills = self.strikes = self.shots = 0
        self.idle = 0

    def copy_from(self, other: "Fighter") -> None:
        """Stand as its twin in another battle does."""
        self.x = other.x
        self.y = other.y
        self.deployed = other.deployed
        self.state = other.state
        self.defending = other.defending
        self.activated = other.activated
        self.move = other.move
        self.kills = other.kills
        self.strikes = other.strikes
        self.shots = other.shots
        self.idle = other.idle
        self.steps += 1


class Side:
    """A warband in play. `standing` and `totems` hold those now on the table."""

    def __init__(self, warband: Warband, number: i64) -> None:
        self.name = warband.name
        self.number = number
        self.limit: i64 = warband.limit
        self.run: i64 = warband.run
        self.morale_bonus: i64 = warband.morale_bonus
        self.fighters: list[Fighter] = []
        self.standing: list[Fighter] = []
        self.totems: list[Fighter] = []
        self.leader: Fighter | None = None
        self.lost: i64 = 0
        self.beaten = False
        self.steps: i64 = 0  # Times that any of it has been placed, shifted or removed, in any battle.

    def reset(self) -> None:
        """Get ready for another battle."""
        self.standing = []
        self.totems = []
        self.leader = None
        self.lost = 0
        self.beaten = False
        for fighter in self.fighters:
            fighter.reset()

    def copy_from(self, other: "Side", fighters: list[Fighter]) -> None:
        """Stand as its twin in another battle does. `fighters` are all those of this one."""
        self.standing = [fighters[fighter.index] for fighter in other.standing]
        self.totems = [fighters[fighter.index] for fighter in other.totems]
        self.leader = None if other.leader is None else fighters[other.leader.index]
        self.lost = other.lost
        self.beaten = other.beaten

    def in_the_box(self) -> list[Fighter]:
        """Those yet to deploy."""
        return [fighter for fighter in self.fighters if not fighter.deployed]

    def all_activated(self) -> bool:
        """Whether everyone on the table has had a go in this run."""
        for fighter in self.standing:  # noqa: SIM110 - a generator would cost more than the search.
            if not fighter.activated:
                return False
        return True

    def enlist(self, fighter: Fighter) -> None:
        """Count a fighter as on the table."""
        fighter.deployed = True
        self.standing.append(fighter)
        if fighter.totem:
            self.totems.append(fighter)
        if fighter.leader:
            self.leader = fighter

    def lose(self, fighter: Fighter) -> None:
        """Count a fighter as a casualty, at its own Might. A leader has no successor."""
        self.standing.remove(fighter)
        self.lost += fighter.might
        self.steps += 1
        if fighter.totem:
            self.totems.remove(fighter)
        if fighter is self.leader:
            self.leader = None

    def wiped_out(self) -> bool:
        """Whether no one is left, or only Totems."""
        return len(self.standing) == len(self.totems)


class Clash:
    """The attack being made. The Mights are those in use, so far as they have been chosen."""

    def __init__(self, anyone: Fighter) -> None:
        self.attacker = anyone
        self.target = anyone
        self.might: i64 = 0
        self.target_might: i64 = 0
        self.ranged = False
        self.boost = False
        self.hidden = False
        self.close = False
