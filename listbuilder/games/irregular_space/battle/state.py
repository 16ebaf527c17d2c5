"""All that the rules know of a battle in progress, and what they allow as it stands."""

from enum import Enum

from mypy_extensions import i64

from listbuilder.games.irregular_space import combat
from listbuilder.games.irregular_space.battle.battlefield import Battlefield
from listbuilder.games.irregular_space.battle.objectives import scenario_of
from listbuilder.games.irregular_space.battle.pieces import NOBODY, Fighter
from listbuilder.games.irregular_space.battle.players import Action
from listbuilder.games.irregular_space.battle.setup import Army, BattleRules
from listbuilder.games.irregular_space.combat import OUT_OF_RANGE
from listbuilder.tabletop.battle import UNDECIDED
from listbuilder.tabletop.terrain import Feature


class Stage(Enum):
    """What the next step is."""

    BEGIN = 0
    DEPLOY = 1
    ROLL_FOR_A = 2
    MOVE = 3
    SHOOT = 4
    ACTIVATE = 5  # By Initiative: a move and then a shot.


class State:
    """The table, the turn, and who goes next."""

    def __init__(self, rules: BattleRules, first: Army, second: Army) -> None:
        self.rules = rules.combat
        self.table = Battlefield(rules.ground.width, rules.ground.depth, first, second)
        self.scenario = scenario_of(rules, self.table)
        self.stage = Stage.BEGIN
        self.turn: i64 = 0
        self.side_a: i64 = 0
        self.side: i64 = 0  # The side that deploys, moves or shoots next.
        self.queue: list[Fighter] = []  # Those yet to go in this stage, by Initiative if that counts.
        self.winner: i64 = UNDECIDED

    def reset(self, terrain: list[Feature]) -> None:
        """Start afresh on this terrain."""
        self.table.lay(terrain)
        self.stage = Stage.BEGIN
        self.turn = self.side_a = self.side = 0
        self.queue = []
        self.winner = UNDECIDED

    def copy_from(self, other: "State") -> None:
        """Become the same as another state of the same matchup."""
        self.table.copy_from(other.table)
        self.stage = other.stage
        self.turn = other.turn
        self.side_a = other.side_a
        self.side = other.side
        self.queue = [self.table.fighters[fighter.index] for fighter in other.queue]
        self.winner = other.winner

    def may_go_next(self, fighter: Fighter) -> bool:
        """Whether one of the queue has something to do now. By Initiative, a side orders its own ties."""
        if self.stage is Stage.ACTIVATE:
            first = self.queue[0]
            tied = fighter.side == first.side and fighter.profile.initiative == first.profile.initiative
            return tied and fighter.alive
        return fighter.alive if self.stage is Stage.MOVE else fighter.is_ready()

    def first_to_go(self) -> Fighter | None:
        """The first of the queue that may go next."""
        for fighter in self.queue:
            if self.may_go_next(fighter):
                return fighter
        return None

    def move_of(self, fighter: Fighter) -> float:
        """How far a fighter can move."""
        if fighter.locked or fighter.shaken:
            return 0.0
        if fighter.carrier != NOBODY:
            return self.table.fighters[fighter.carrier].radius + fighter.radius + self.rules.getting_out
        return combat.move_of(self.rules, fighter.profile, fighter.ticked)

    def lifts(self, fighter: Fighter) -> list[Fighter]:
        """The vehicles that a fighter could board with its move."""
        return [vehicle for vehicle in fighter.ours.transports if self.can_board(fighter, vehicle)]

    def can_board(self, fighter: Fighter, vehicle: Fighter) -> bool:
        """Whether a figure on foot can move straight to this friendly vehicle, and find a seat."""
        profile = fighter.profile
        free = fighter.on_table() and not (
            profile.vehicle or profile.mounted or fighter.locked or fighter.shaken
        )
        near = (
            vehicle.on_table()
            and vehicle.side == fighter.side
            and fighter.gap(vehicle) <= self.move_of(fighter)
        )
        if not (free and near) or len(fighter.ours.aboard(vehicle)) >= vehicle.profile.seats:
            return False
        return self.table.visible(fighter.x, fighter.y, vehicle)

    def in_reach(self, fighter: Fighter, enemy: Fighter) -> bool:
        """Whether two fighters are near enough for melee."""
        return enemy.on_table() and fighter.gap(enemy) <= self.rules.melee_reach

    def foes(self, fighter: Fighter) -> list[Fighter]:
        """The enemies in reach of a fighter."""
        return [enemy for enemy in fighter.theirs.standing if self.in_reach(fighter, enemy)]

    def range_to(self, shooter: Fighter, target: Fighter) -> i64:
        """The range band of a target that can be shot at, or else OUT_OF_RANGE."""
        if target.locked or not target.on_table() or target.side == shooter.side:
            return OUT_OF_RANGE
        band = combat.range_of(shooter.profile.gun, shooter.gap(target))
        if band == OUT_OF_RANGE or not self.table.visible(shooter.x, shooter.y, target):
            return OUT_OF_RANGE
        return band

    def number_needed(self, shooter: Fighter, target: Fighter, band: i64, squad: bool) -> i64:
        """The number to hit, with every modifier."""
        rules = self.rules
        profile = shooter.profile
        aim = shooter.aim_on(target)
        return (
            combat.card_number(rules, profile, band)
            + combat.shooter_modifier(rules, profile, shooter.ticked, aim, shooter.jammed, squad)
            + combat.target_modifier(rules, profile.gun, target.profile, target.speed, target.covered)
        )

    def targets(self, fighter: Fighter, action: Action) -> list[Fighter]:
        """Whom a fighter can aim or shoot at, treat or jam."""
        if action is Action.AIM:
            return [enemy for enemy in fighter.theirs.standing if self.can_aim(fighter, enemy)]
        if action is Action.SHOOT:
            return [enemy for enemy in fighter.theirs.standing if self.can_shoot(fighter, enemy)]
        if action is Action.TREAT:
            return [friend for friend in fighter.ours.standing if self.can_treat(fighter, friend)]
        return [enemy for enemy in fighter.theirs.standing if self.can_jam(fighter, enemy)]

    def can_aim(self, fighter: Fighter, target: Fighter) -> bool:
        """Whether a fighter has a gun, sees this enemy, and could still add to its aim at it."""
        if fighter.profile.gun.shots == 0 or fighter.aim_on(target) >= self.rules.most_aim:
            return False
        return (
            target.on_table()
            and target.side != fighter.side
            and self.table.visible(fighter.x, fighter.y, target)
        )

    def can_shoot(self, shooter: Fighter, target: Fighter) -> bool:
        """Whether a fighter can shoot at this one now."""
        return shooter.can_fire() and self.range_to(shooter, target) != OUT_OF_RANGE

    def can_treat(self, medic: Fighter, patient: Fighter) -> bool:
        """Whether a medic can treat this fighter: another wounded figure of its side, nearby and free."""
        if not medic.profile.medic or patient.ticked == 0 or patient is medic or patient.side != medic.side:
            return False
        treatable = patient.on_table() and not (patient.locked or patient.profile.vehicle)
        return treatable and medic.gap(patient) <= self.rules.medic_reach

    def can_jam(self, jammer: Fighter, target: Fighter) -> bool:
        """Whether an EW specialist can jam this fighter. It need not see it."""
        hostile = target.on_table() and target.side != jammer.side
        return jammer.profile.jammer and hostile and jammer.gap(target) <= self.rules.jam_reach

    def is_led(self, fighter: Fighter) -> bool:
        """Whether another figure, an unshaken Leader, is near enough to help a Bravery test."""
        for friend in fighter.ours.standing:
            leading = friend.profile.leader and friend is not fighter and not friend.shaken
            if leading and fighter.gap(friend) <= self.rules.leader_reach:
                return True
        return False
