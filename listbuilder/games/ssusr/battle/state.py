"""All that the rules know of a battle in progress, and what they allow as it stands."""

from enum import Enum

from mypy_extensions import i64

from listbuilder.games.ssusr.battle.battlefield import Battlefield
from listbuilder.games.ssusr.battle.objectives import scenario_of
from listbuilder.games.ssusr.battle.pieces import Fighter
from listbuilder.games.ssusr.battle.setup import BattleRules, Warband
from listbuilder.games.ssusr.combat import DEAD, UNHARMED, WOUNDED
from listbuilder.tabletop.battle import UNDECIDED
from listbuilder.tabletop.geometry import TOLERANCE, distance
from listbuilder.tabletop.terrain import Feature


class Stage(Enum):
    """What the next step is."""

    BEGIN = 0
    SHRINES = 1
    DEPLOY = 2
    ACTIVATE = 3
    PICK = 4


class State:
    """The table, whose turn it is, and the activation under way."""

    def __init__(self, rules: BattleRules, first: Warband, second: Warband) -> None:
        self.rules = rules
        self.warbands = [first, second]
        self.table = Battlefield(rules.ground, first, second)
        self.scenarios = [scenario_of(name, rules, self.table) for name in rules.scenarios]
        self.scenario = self.scenarios[0]
        self.rolled: i64 = 0  # Which of the scenarios it is.
        self.full_actions: i64 = rules.actions
        self.hurt_actions: i64 = rules.hurt_actions
        self.stage = Stage.BEGIN
        self.turn: i64 = 0  # The side that deploys, activates or picks.
        self.winner: i64 = UNDECIDED
        self.activations: i64 = 0
        self.lull: i64 = 0  # Activations since anyone attacked.
        self.run_left: i64 = 0  # Activations that the run has after those already begun.
        self.due: Fighter | None = None  # The attacked or picked fighter, who opens the next run.
        self.active = self.table.fighters[0]
        self.actions: i64 = 0
        self.attacks: i64 = 0
        self.boosted = False

    def reset(self, terrain: list[Feature]) -> None:
        """Start afresh on this terrain."""
        self.table.lay(terrain)
        self.choose_scenario(0)
        self.scenario.begin(None)
        self.stage = Stage.BEGIN
        self.winner = UNDECIDED
        self.turn = self.activations = self.lull = self.run_left = self.actions = self.attacks = 0
        self.due = None
        self.active = self.table.fighters[0]
        self.boosted = False

    def copy_from(self, other: "State") -> None:
        """Become the same as another state of the same matchup."""
        fighters = self.table.fighters
        self.table.copy_from(other.table)
        self.choose_scenario(other.rolled)
        self.scenario.copy_from(other.scenario)
        self.stage = other.stage
        self.turn = other.turn
        self.winner = other.winner
        self.activations = other.activations
        self.lull = other.lull
        self.run_left = other.run_left
        self.due = None if other.due is None else fighters[other.due.index]
        self.active = fighters[other.active.index]
        self.actions = other.actions
        self.attacks = other.attacks
        self.boosted = other.boosted

    def choose_scenario(self, rolled: i64) -> None:
        """Play this one of the scenarios."""
        self.rolled = rolled
        self.scenario = self.scenarios[rolled]

    def may_activate(self) -> list[Fighter]:
        """Who may go next in the run. A fighter that is due comes first, then those its leader could send."""
        due = self.due
        if due is None:
            return [fighter for fighter in self.table.sides[self.turn].standing if not fighter.activated]
        options = [due]
        if self.is_led(due):
            for friend in due.ours.standing:
                if friend is not due and self.is_led(friend):
                    options.append(friend)
        return options

    def is_led(self, fighter: Fighter) -> bool:
        """Whether a fighter is its side's living leader, or within that leader's reach."""
        leader = fighter.ours.leader
        return leader is not None and self.table.within(leader, fighter.x, fighter.y, self.rules.leader)

    def actions_of(self, fighter: Fighter) -> i64:
        """The actions that a fighter would get if it activated now."""
        return self.full_actions if fighter.state == UNHARMED or fighter.tireless else self.hurt_actions

    def can_act(self) -> bool:
        """Whether the active fighter has an action left."""
        return self.actions > 0 and self.active.state != DEAD

    def can_attack(self, target: Fighter) -> bool:
        """Whether the active fighter has an attack left, and this is a living enemy."""
        return self.attacks > 0 and target.side != self.active.side and target.state != DEAD

    def can_shoot(self, target: Fighter) -> bool:
        """Whether the target is the closest enemy that the active fighter sees, or as close."""
        me = self.active
        if not (me.shoots and self.can_attack(target)):
            return False
        closest = self.table.closest_visible(me)
        if closest is None or closest is target:
            return closest is target
        further = distance(me.x, me.y, target.x, target.y) - distance(me.x, me.y, closest.x, closest.y)
        return further <= TOLERANCE and self.table.visible(me.x, me.y, target)

    def can_melee(self, target: Fighter) -> bool:
        """Whether the active fighter can attack the target from where it stands."""
        return self.can_attack(target) and self.table.touching(self.active, target)

    def may_charge(self, target: Fighter) -> bool:
        """Whether the active fighter could charge the target if nothing were in the way."""
        me = self.active
        return me.charges and self.can_attack(target) and self.table.within(target, me.x, me.y, me.move)

    def can_heal(self, friend: Fighter) -> bool:
        """Whether the active fighter can heal this one."""
        me = self.active
        patient = friend.side == me.side and friend is not me and friend.state & WOUNDED != 0
        return me.heals and patient and self.table.within(friend, me.x, me.y, self.rules.heal)
