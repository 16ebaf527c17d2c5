"""Morale tests: who must take one, the modifiers that count, and the result."""

from mypy_extensions import i64

from listbuilder.games.damned import combat
from listbuilder.games.damned.battle.log import DamnedLog
from listbuilder.games.damned.battle.pieces import Side, Unit
from listbuilder.games.damned.battle.state import State
from listbuilder.games.damned.battle.tiles import distance
from listbuilder.tabletop.dice import Dice


class MoraleTests:
    """Rolls the tests that open a side's turn."""

    def __init__(self, state: State, dice: Dice) -> None:
        self.table = state.table
        self.morale = state.rules.morale
        self.dice = dice
        self._factors: list[tuple[str, int]] | None = None  # Those of the latest test, if there is a log.

    def test(self, side: Side, turn: i64, log: DamnedLog | None) -> None:
        """Test all who have cause to, together: each is shaken by any other that flees on its own roll."""
        tests: list[_Test] = []
        fleeing: i64 = 0
        for unit in side.on_map:
            if not unit.profile.fearless and unit.fleeing == 0 and self._is_due(unit, side):
                self._factors = None if log is None else []
                modifier = self._modifier(unit, side)
                roll = self.dice.roll_die(side.number, "Roll for morale")
                tests.append(_Test(unit, roll, roll + modifier, self._factors))
                fleeing += 1 if self._flees(tests[-1]) else 0
        for test in tests:
            self._factors = test.factors
            if fleeing > (1 if self._flees(test) else 0):
                test.total += self._factor("an ally fled", self.morale.ally_fled)
            result = self._apply(test)
            if log is not None:
                log.tested(test.unit, test.roll, test.factors or [], result)
                log.mark(test.unit, turn)

    def _is_due(self, unit: Unit, side: Side) -> bool:
        if unit.must_test or side.commander_killed:
            return True
        return unit.tile.next_to_enemy(unit.side) and self._fear(unit, 1) > 0

    def _fear(self, unit: Unit, reach: i64) -> i64:
        fear: i64 = 0
        for other in self.table.enemy(unit.side).on_map:
            if other.profile.fear > fear and distance(unit.tile, other.tile) <= reach:
                fear = other.profile.fear
        return fear

    def _modifier(self, unit: Unit, side: Side) -> i64:
        morale = self.morale
        numbers = combat.numbers_modifier(morale, len(side.on_map), len(self.table.enemy(unit.side).on_map))
        return (
            self._factor("experience", unit.profile.experience)
            + self._factor("fear", -self._fear(unit, morale.fear_reach))
            + self._factor("allies destroyed", combat.losses_modifier(morale, side.lost))
            + self._factor("commander killed", morale.commander_killed if side.commander_killed else 0)
            + self._factor("numbers", numbers)
            + self._factor("commander near", morale.commander_near if self._led(unit, side) else 0)
            + self._factor("reinforcements", morale.reinforced if side.reinforced else 0)
            + self._factor("enemies destroyed", combat.kills_modifier(morale, side.kills))
        )

    def _flees(self, test: "_Test") -> bool:
        return combat.morale_result(self.morale, test.total, test.unit.profile.steadfast) <= combat.RETREAT

    def _apply(self, test: "_Test") -> i64:
        unit = test.unit
        result = combat.morale_result(self.morale, test.total, unit.profile.steadfast)
        if result <= combat.RETREAT:
            unit.fleeing = self.morale.rout_turns if result == combat.ROUT else self.morale.retreat_turns
        unit.stunned = result == combat.STUNNED
        unit.shaken = unit.shaken or result == combat.SHAKEN
        return result

    def _factor(self, reason: str, value: i64) -> i64:
        if self._factors is not None and value != 0:
            self._factors.append((reason, value))
        return value

    def _led(self, unit: Unit, side: Side) -> bool:
        reach: i64 = self.morale.commander_reach
        for other in side.on_map:
            if other.profile.commander and other is not unit and distance(unit.tile, other.tile) <= reach:
                return True
        return False


class _Test:
    """One unit's roll, before its result is read."""

    def __init__(self, unit: Unit, roll: i64, total: i64, factors: list[tuple[str, int]] | None) -> None:
        self.unit = unit
        self.roll = roll
        self.total = total
        self.factors = factors
