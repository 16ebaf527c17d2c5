"""Every action, and all that follows from an attack. Each is checked whole before anything changes."""

from mypy_extensions import i64

from listbuilder.games.damned import combat
from listbuilder.games.damned.battle.log import DamnedLog
from listbuilder.games.damned.battle.pieces import Unit
from listbuilder.games.damned.battle.players import Action, Order
from listbuilder.games.damned.battle.state import Stage, State
from listbuilder.games.damned.battle.tiles import CLEARING, NO_JOB, Tile, distance
from listbuilder.games.damned.combat import Ground
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.questions import IllegalAnswer


class Actions:
    """Changes the state as the rules allow."""

    def __init__(self, state: State, dice: Dice) -> None:
        self.state = state
        self.table = state.table
        self.rules = state.rules
        self.dice = dice
        self.log: DamnedLog | None = None

    def deploy(self, unit: Unit, tile: Tile) -> None:
        """Set up a unit of a horde, or bring on a reinforcement."""
        state = self.state
        late = state.stage is Stage.REINFORCE
        if not ((late or state.stage is Stage.DEPLOY) and state.is_due(unit)):
            raise IllegalAnswer("that unit cannot come on now")
        if not state.in_zone(tile):
            raise IllegalAnswer(
                "a reinforcement comes on at its own edge" if late else "a horde sets up in its own rows"
            )
        if not tile.has_room(unit.profile, unit.side):
            raise IllegalAnswer("that tile has no room for the unit")
        self.table.place(unit, tile)
        self.table.sides[unit.side].reinforced = late
        if self.log is not None:
            self.log.placed(unit, late)

    def heal(self, unit: Unit) -> None:
        """A medic tends a living unit that is near the tent and not in melee."""
        hurt = unit.tile.heal > 0 and unit.hp < unit.profile.hp and not unit.profile.undead
        if hurt and not unit.tile.next_to_enemy(unit.side):
            unit.hp = min(unit.hp + unit.tile.heal, i64(unit.profile.hp))
            if self.log is not None:
                self.log.healed(unit)
                self.log.mark(unit, self.state.turn)

    def recover(self, unit: Unit) -> None:
        """A stunned unit has lost its turn."""
        if not unit.ready:
            raise IllegalAnswer("a unit acts once, in its own side's turn")
        unit.stunned = False
        self._finish(unit)

    def flee(self, unit: Unit, tile: Tile) -> None:
        """Run toward the unit's own edge. One that is there already is lost."""
        if not unit.ready or unit.fleeing == 0:
            raise IllegalAnswer("that unit does not flee now")
        if not self.state.is_refuge(unit, tile):
            raise IllegalAnswer("a fleeing unit goes as near to its own edge as it can")
        if unit.tile.y == self.table.sides[unit.side].edge:
            self._remove(unit)
        else:
            self._move(unit, tile)
        unit.fleeing -= 1
        self._finish(unit)

    def obey(self, unit: Unit, order: Order) -> None:
        """Carry out an order."""
        if unit.stunned:
            raise IllegalAnswer("a stunned unit cannot act this turn")
        if unit.fleeing > 0:
            raise IllegalAnswer("a fleeing unit takes no orders")
        if not unit.ready:
            raise IllegalAnswer("a unit acts once, in its own side's turn")
        action = order.action
        if action is Action.MOVE:
            self._check_move(unit, order.tile)
            self._move(unit, order.tile)
        elif action is Action.STRIKE:
            self._strike(unit, order.tile, _enemy_of(unit, order.target))
        elif action is Action.BUILD:
            self._build(unit, order.tile, order.job)
        elif order.tile is not unit.tile:
            raise IllegalAnswer("a unit that shoots or waits stays where it is")
        elif action is Action.SHOOT:
            self._shoot(unit, _enemy_of(unit, order.target))
        self._finish(unit)

    def _finish(self, unit: Unit) -> None:
        unit.ready = False
        if self.log is not None:
            self.log.mark(unit, self.state.turn)

    def _check_move(self, unit: Unit, tile: Tile) -> None:
        if not self.table.may_stop(unit, tile):
            why = "out of its reach" if tile.has_room(unit.profile, unit.side) else "taken"
            raise IllegalAnswer(f"the unit cannot move there: that tile is {why}")

    def _move(self, unit: Unit, tile: Tile) -> None:
        if tile is not unit.tile:
            if self.log is not None:
                self.log.moves(unit, self.table.path(unit, tile))
            self.table.shift(unit, tile)

    def _build(self, unit: Unit, tile: Tile, job: int) -> None:
        if job not in self.state.jobs(unit, tile):
            raise IllegalAnswer(
                "building takes a builder that is out of melee, a tile on or next to it that is on its own "
                "ground, a free slot there and the supplies"
            )
        if tile.job == NO_JOB and job == CLEARING:
            self.table.begin_job(tile, job, tile.ground.clear_turns)
        elif tile.job == NO_JOB:
            self.table.begin_job(tile, job, self.rules.works[job].turns)
            self.table.sides[unit.side].supplies -= self.rules.works[job].supplies
        tile.worked_on = self.state.turn
        tile.turns_left -= 1
        if self.log is not None:
            self.log.works(
                unit,
                tile,
                self.state.job_name(job),
                "axe" if job == CLEARING else self.rules.works[job].emblem,
            )
        if tile.turns_left == 0:
            tile.job = NO_JOB
            self.table.change(tile, self._finished(tile.ground, job))

    def _finished(self, ground: Ground, job: int) -> Ground:
        if job != CLEARING:
            return combat.built_on(ground, self.rules.works[job])
        cleared = self.rules.cleared
        for work in ground.built:
            cleared = combat.built_on(cleared, work)
        return cleared

    def _strike(self, unit: Unit, tile: Tile, target: Unit) -> None:
        self._check_move(unit, tile)
        if distance(tile, target.tile) > 1:
            raise IllegalAnswer("the target is out of reach from that tile")
        self._move(unit, tile)
        unit.strikes += 1
        self._attack(unit, target, False)

    def _shoot(self, unit: Unit, target: Unit) -> None:
        if not self.state.can_shoot(unit, target):
            raise IllegalAnswer("the unit has no such shot")
        unit.shots += 1
        unit.loaded_on = self.state.turn + 1 + unit.profile.reload
        for _ in range(unit.profile.shots):
            if target.on_map:
                self._attack(unit, target, True)

    def _attack(self, unit: Unit, target: Unit, ranged: bool) -> None:
        chart = self.rules.accuracy
        ground = target.tile.ground
        modifier = combat.attack_modifier(unit.profile, unit.tile.ground, ground, ranged)
        if unit.shaken:
            modifier += chart.shaken
            unit.shaken = False
        roll = self.dice.roll_die(unit.side, "Roll for accuracy")
        times = combat.multiplier(chart, roll, modifier)
        if self.log is not None:
            self.log.attacked(unit, target, ranged, roll, modifier, times)
        dealt = combat.damage(unit.profile, target.profile, ground, ranged, times)
        if dealt > 0:
            self.state.last_blood = self.state.turn
            target.hp -= dealt
            target.must_test = True
            if target.hp <= 0:
                self._destroy(target, unit)
            elif self.log is not None:
                self.log.mark(target, self.state.turn)

    def _destroy(self, unit: Unit, killer: Unit) -> None:
        side = self.table.sides[unit.side]
        killer.kills += 1
        self.table.sides[killer.side].kills += 1
        side.lost += 1
        side.commander_killed = side.commander_killed or unit.profile.commander
        self._remove(unit)
        for friend in side.on_map:
            if distance(friend.tile, unit.tile) <= self.rules.morale.loss_reach:
                friend.must_test = True

    def _remove(self, unit: Unit) -> None:
        self.table.remove(unit)
        if self.log is not None:
            self.log.removed(unit)


def _enemy_of(unit: Unit, target: Unit | None) -> Unit:
    if target is None or not target.on_map or target.side == unit.side:
        raise IllegalAnswer("the target is no enemy on the map")
    return target
