"""The fighters and the two sides, as they stand during a battle."""

from mypy_extensions import i64

from listbuilder.games.ssusr.battle.muster import Recruit, Warband
from listbuilder.games.ssusr.combat import UNHARMED


class Solid:
    """Something round that no base may cross. A base's centre stays `keep` or more from its centre."""

    def __init__(self, x: float, y: float, keep: float) -> None:
        self.x = x
        self.y = y
        self.keep = keep


class Fighter(Solid):
    """One miniature. `index` counts through both sides. Its class is copied here, to be quick to read."""

    def __init__(self, recruit: Recruit, ours: "Side", theirs: "Side", index: i64, base: float) -> None:
        super().__init__(0.0, 0.0, base)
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
        self.move = 0.0 if profile.totem else profile.move
        self.charges = profile.charge and not profile.totem
        self.defends = profile.defend and not profile.totem
        self.shoots = profile.ranged_dice > 0 and not profile.totem
        self.heals = profile.heal
        self.state: i64 = UNHARMED
        self.defending = False
        self.activated = False
        self.kills: i64 = 0
        self.steps: i64 = 0  # Times that it has been placed or shifted, in any battle.
        # The table's note of the closest visible enemy, and the moment that it holds for.
        self.sighted: Fighter | None = None
        self.sighted_at: i64 = -1

    def moment(self) -> i64:
        """A number that goes up whenever this fighter moves, or an enemy moves or falls."""
        return self.steps + self.theirs.steps

    def reset(self) -> None:
        """Get ready for another battle."""
        self.state = UNHARMED
        self.defending = False
        self.activated = False
        self.kills = 0


class Side:
    """A warband in play. `standing` and `totems` hold those now on the table."""

    def __init__(self, warband: Warband, number: i64) -> None:
        self.name = warband.name
        self.number = number
        self.limit: i64 = warband.limit
        self.fighters: list[Fighter] = []
        self.standing: list[Fighter] = []
        self.totems: list[Fighter] = []
        self.leader: Fighter | None = None
        self.lost: i64 = 0
        self.steps: i64 = 0  # Times that any of it has been placed, shifted or removed, in any battle.

    def reset(self) -> None:
        """Get ready for another battle."""
        self.standing = []
        self.totems = []
        self.leader = None
        self.lost = 0
        for fighter in self.fighters:
            fighter.reset()

    def enlist(self, fighter: Fighter) -> None:
        """Count a fighter as on the table."""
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
