"""One battle's rules: setting up, morale, moving, attacking and winning. It refuses any illegal order."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.damned import combat
from listbuilder.games.damned.battle.board import Board, Tile, distance
from listbuilder.games.damned.battle.log import DamnedLog
from listbuilder.games.damned.battle.state import NO_POST, Army, BattleRules, Side, Unit, engaged
from listbuilder.tabletop.dice import Dice

_PERCENT: Final = 100


class Order:
    """What a bot wants of a unit: to shoot a target, or to go to a tile and perhaps strike one."""

    def __init__(self, tile: Tile, target: Unit | None, ranged: bool) -> None:
        self.tile = tile
        self.target = target
        self.ranged = ranged


class Battle:
    """The state of a battle, and every change that the rules allow to it."""

    def __init__(
        self, rules: BattleRules, board: Board, armies: tuple[Army, Army], dice: Dice, log: DamnedLog | None
    ) -> None:
        self.rules = rules
        self.board = board
        self.dice = dice
        self.log = log
        self.sides = [Side(0, armies[0], 0, board), Side(1, armies[1], len(armies[0].units), board)]
        self.turn: i64 = 1
        self.last_blood: i64 = 0
        self._explored: Unit | None = None
        self._factors: list[tuple[str, int]] = []
        for tile in board.tiles:
            tile.units = 0
            tile.guns = 0

    def enemy(self, side: i64) -> Side:
        """The side that this one fights."""
        return self.sides[1 - side]

    def set_up(self) -> None:
        """Regiments take their posts, and hordes spread over their rows."""
        for side in self.sides:
            for unit in side.units:
                if unit.listed.post != NO_POST:
                    self._enter(unit, self.board.tiles[unit.listed.post], False)
        for side in self.sides:
            if side.army.horde:
                self._bring_on(side, self.rules.horde_ground, False)

    def _bring_on(self, side: Side, depth: i64, late: bool) -> None:
        """Place each unit that is due on a free tile near its edge. Without one, it waits a turn."""
        board = self.board
        spots = depth * board.columns
        for unit in side.units:
            if not unit.waiting or unit.listed.arrives > self.turn:
                continue
            first = self.dice.bots.below(spots)
            for step in range(spots):
                spot = (first + step) % spots
                tile = board.tiles[len(board.tiles) - 1 - spot if side.south else spot]
                if tile.has_room(unit.profile, side.index):
                    self._enter(unit, tile, late)
                    break

    def _enter(self, unit: Unit, tile: Tile, late: bool) -> None:
        side = self.sides[unit.side]
        unit.waiting = False
        unit.on_map = True
        side.on_map.append(unit)
        side.reinforced = late
        self._occupy(unit, tile)
        if self.log is not None:
            self.log.placed(unit, late)

    def _occupy(self, unit: Unit, tile: Tile) -> None:
        unit.tile = tile
        tile.units += 1
        tile.side = unit.side
        if unit.profile.artillery:
            tile.guns += 1
        self._explored = None

    def _vacate(self, unit: Unit) -> None:
        unit.tile.units -= 1
        if unit.profile.artillery:
            unit.tile.guns -= 1
        self._explored = None

    def _remove(self, unit: Unit) -> None:
        side = self.sides[unit.side]
        self._vacate(unit)
        unit.on_map = False
        side.on_map.remove(unit)
        side.left -= 1
        side.points_left -= unit.profile.points
        if self.log is not None:
            self.log.removed(unit)

    def begin(self, side: Side) -> None:
        """What a side does before its units act: reinforcements, the medics' work, then morale."""
        if side.left > len(side.on_map):
            self._bring_on(side, 1, True)
        for unit in side.on_map:
            if unit.tile.heal > 0 and not unit.profile.undead:
                self._heal(unit)
            if not unit.profile.fearless and unit.fleeing == 0:
                self._test_if_due(unit, side)
            unit.must_test = False
        side.lost = 0
        side.kills = 0
        side.commander_killed = False
        side.ally_fled = False
        side.reinforced = False

    def _heal(self, unit: Unit) -> None:
        if unit.hp < unit.profile.hp and not engaged(unit.tile, unit.side):
            unit.hp = min(unit.hp + unit.tile.heal, i64(unit.profile.hp))
            if self.log is not None:
                self.log.healed(unit)
                self.log.mark(unit, self.turn)

    def _test_if_due(self, unit: Unit, side: Side) -> None:
        due = unit.must_test or side.commander_killed
        fear: i64 = 0
        for other in self.enemy(unit.side).on_map:
            if other.profile.fear > 0:
                gap = distance(unit.tile, other.tile)
                due = due or gap <= 1
                if gap <= self.rules.morale.fear_reach:
                    fear = max(fear, i64(other.profile.fear))
        if due:
            self._test(unit, side, fear)

    def _test(self, unit: Unit, side: Side, fear: i64) -> None:
        morale = self.rules.morale
        numbers = combat.numbers_modifier(morale, len(side.on_map), len(self.enemy(unit.side).on_map))
        modifier = (
            self._factor("experience", unit.profile.experience)
            + self._factor("fear", -fear)
            + self._factor("allies destroyed", combat.losses_modifier(morale, side.lost))
            + self._factor("an ally fled", morale.ally_fled if side.ally_fled else 0)
            + self._factor("commander killed", morale.commander_killed if side.commander_killed else 0)
            + self._factor("numbers", numbers)
            + self._factor("commander near", morale.commander_near if self._led(unit, side) else 0)
            + self._factor("reinforcements", morale.reinforced if side.reinforced else 0)
            + self._factor("enemies destroyed", combat.kills_modifier(morale, side.kills))
        )
        roll = self.dice.roll()
        result = combat.morale_result(morale, roll + modifier, unit.profile.steadfast)
        if result <= combat.RETREAT:
            unit.fleeing = morale.rout_turns if result == combat.ROUT else morale.retreat_turns
            side.ally_fled = True
        unit.stunned = result == combat.STUNNED
        unit.shaken = unit.shaken or result == combat.SHAKEN
        if self.log is not None:
            self.log.tested(unit, roll, self._factors, result)
            self.log.mark(unit, self.turn)
            self._factors = []

    def _factor(self, reason: str, value: i64) -> i64:
        if self.log is not None and value != 0:
            self._factors.append((reason, value))
        return value

    def _led(self, unit: Unit, side: Side) -> bool:
        reach: i64 = self.rules.morale.commander_reach
        for other in side.on_map:
            if other.profile.commander and other is not unit and distance(unit.tile, other.tile) <= reach:
                return True
        return False

    def compelled(self, unit: Unit) -> bool:
        """Spend the turn of a unit that is stunned or fleeing. False if it is free to take an order."""
        if unit.fleeing > 0:
            self._flee(unit)
            unit.fleeing -= 1
        elif unit.stunned:
            unit.stunned = False
        else:
            return False
        if self.log is not None:
            self.log.mark(unit, self.turn)
        return True

    def _flee(self, unit: Unit) -> None:
        side = self.sides[unit.side]
        if unit.tile.y == side.edge:
            self._remove(unit)
            return
        self.explore(unit)
        best = unit.tile
        for i in range(self.board.count):
            tile = self.board.reached[i]
            if (tile.y > best.y if side.south else tile.y < best.y) and self.may_stop(unit, tile):
                best = tile
        self._move(unit, best)

    def explore(self, unit: Unit) -> None:
        """Have the board find where this unit can go."""
        if self._explored is not unit:
            self.board.explore(unit.tile, unit.profile, unit.side, self.sides[unit.side].south)
            self._explored = unit

    def may_stop(self, unit: Unit, tile: Tile) -> bool:
        """Whether the unit just explored can end its move on a tile."""
        return tile is unit.tile or (
            tile.search == self.board.search and tile.has_room(unit.profile, unit.side)
        )

    def may_fire(self, unit: Unit) -> bool:
        """Whether a unit has a loaded gun, and no enemy next to it."""
        return unit.profile.range > 0 and unit.loaded_on <= self.turn and not engaged(unit.tile, unit.side)

    def in_line_of_fire(self, unit: Unit, tile: Tile, target: Unit) -> bool:
        """Whether the target is within the unit's range and sight, from this tile."""
        return distance(tile, target.tile) <= unit.profile.range and self.board.sees(
            unit.profile, tile, target.tile
        )

    def obey(self, unit: Unit, order: Order) -> None:
        """Carry out an order, if it is legal."""
        target = order.target
        if target is not None and (not target.on_map or target.side == unit.side):
            raise ValueError("the target is no enemy on the map")
        if order.ranged:
            if target is None or order.tile is not unit.tile:
                raise ValueError("a unit that shoots needs a target, and stays where it is")
            if not self.may_fire(unit) or not self.in_line_of_fire(unit, unit.tile, target):
                raise ValueError("the unit has no such shot")
            unit.loaded_on = self.turn + 1 + unit.profile.reload
            for _ in range(unit.profile.shots):
                if target.on_map:
                    self._attack(unit, target, True)
        else:
            if order.tile is not unit.tile:
                self.explore(unit)
                if not self.may_stop(unit, order.tile):
                    raise ValueError("the unit cannot move there")
            if target is not None and distance(order.tile, target.tile) > 1:
                raise ValueError("the target is out of reach")
            self._move(unit, order.tile)
            if target is not None:
                self._attack(unit, target, False)
        if self.log is not None:
            self.log.mark(unit, self.turn)

    def _move(self, unit: Unit, tile: Tile) -> None:
        if tile is not unit.tile:
            self._vacate(unit)
            self._occupy(unit, tile)
            if self.log is not None:
                self.log.moved(unit, self.board.path(tile))

    def _attack(self, unit: Unit, target: Unit, ranged: bool) -> None:
        chart = self.rules.accuracy
        ground = target.tile.ground
        modifier = combat.attack_modifier(unit.profile, unit.tile.ground, ground, ranged)
        if unit.shaken:
            modifier += chart.shaken
            unit.shaken = False
        roll = self.dice.roll()
        times = combat.multiplier(chart, roll + modifier)
        if self.log is not None:
            self.log.attacked(unit, target, ranged, roll, modifier, times)
        dealt = combat.damage(unit.profile, target.profile, ground, ranged, times)
        if dealt > 0:
            self.last_blood = self.turn
            target.hp -= dealt
            target.must_test = True
            if target.hp <= 0:
                self._destroy(target, unit)
            elif self.log is not None:
                self.log.mark(target, self.turn)

    def _destroy(self, unit: Unit, killer: Unit) -> None:
        side = self.sides[unit.side]
        killer.kills += 1
        self.sides[killer.side].kills += 1
        side.lost += 1
        side.commander_killed = side.commander_killed or unit.profile.commander
        self._remove(unit)
        for friend in side.on_map:
            if distance(friend.tile, unit.tile) <= self.rules.morale.loss_reach:
                friend.must_test = True

    def beaten(self, side: Side) -> bool:
        """A horde fights to the last; a regiment breaks when too few of its units are left."""
        if side.army.horde:
            return side.left == 0
        return side.left * _PERCENT <= len(side.units) * self.rules.break_percent
