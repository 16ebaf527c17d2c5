"""The tactician's notes on a fighter, and the value of an attack by one on another."""

from mypy_extensions import i64

from listbuilder.games.ssusr import combat
from listbuilder.games.ssusr.battle.bots.prospects import DEFENDED, Pairing, Prospect
from listbuilder.games.ssusr.battle.pieces import Fighter
from listbuilder.tabletop.geometry import distance


class Notes:
    """Values are roughly shares of a win. Ranges are between centres, and squared."""

    def __init__(self, fighter: Fighter, pairings: list[Pairing]) -> None:
        self.fighter = fighter
        self.pairings = pairings  # Against each fighter, by its index.
        self.foes: list[Notes] = []  # Those on the table.
        self.punch = 0.0  # Its usual attack, as a share of its side's.

        # As it stands, which the first three record.
        self.steps: i64 = 0
        self.state: i64 = -1  # Not yet known.
        self.defending = False
        self.might: i64 = 0  # Its own, or a higher Totem's nearby.
        self.actions: i64 = 0
        self.melee_range = 0.0
        self.boosted_range = 0.0  # With an action to spare.
        self.on_stun = 0.0  # What its side loses by each result.
        self.on_wound = 0.0
        self.on_kill = 0.0

        # Its next activation, as estimated at its moment `assessed_at`.
        self.assessed_at: i64 = -1
        self.attack = 0.0
        self.victim = fighter
        self.hands_over = 0.0
        self.quiet = 0.0  # The best that it can do without attacking.
        self.goal = fighter  # The enemy most worth closing on,
        self.pull = 0.0  # and what reaching it adds.
        self.errand = 0.0  # What its being within reach of an objective's site adds.
        self.site_x = 0.0
        self.site_y = 0.0
        self.site_reach = 0.0

        # While it may go next: what the run is worth then, and after its activation.
        self.opening = 0.0
        self.rest = 0.0

        # Its shot if the fighter being planned for keeps out of the way.
        self.other_shot = 0.0
        self.other_range = 0.0

    def short_of_site(self, x: float, y: float) -> float:
        """How far a point is outside the reach of its site."""
        return distance(x, y, self.site_x, self.site_y) - self.site_reach

    def prospect(self, might: i64, target: "Notes", how: i64) -> Prospect:
        """The odds of an attack at this Might on a target as it stands."""
        row = combat.compare(might, target.might)
        how = how | DEFENDED if target.defending else how
        return self.pairings[target.fighter.index].prospect(row, target.state, how)

    def gain(self, odds: Prospect, target: "Notes", recoil: float) -> float:
        """The harm to be expected from an attack, less the harm to the attacker as far as it minds that."""
        gain = odds.stun * target.on_stun + odds.wound * target.on_wound + odds.kill * target.on_kill
        if odds.risky:
            back = odds.stun_back * self.on_stun + odds.wound_back * self.on_wound
            gain -= recoil * (back + odds.kill_back * self.on_kill)
        return gain
