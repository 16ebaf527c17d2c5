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

    def test_if_due(self, unit: Unit, side: Side, log: DamnedLog | None) -> None:
        """Test a unit that has cause to."""
        if unit.profile.fearless or unit.fleeing > 0:
            return
        due = unit.must_test or side.commander_killed
        fear: i64 = 0
        for other in self.table.enemy(unit.side).on_map:
            if other.profile.fear > 0:
                gap = distance(unit.tile, other.tile)
                due = due or gap <= 1
                if gap <= self.morale.fear_reach:
                    fear = max(fear, i64(other.profile.fear))
        if due:
            self._test(unit, side, fear, log)

    def _test(self, unit: Unit, side: Side, fear: i64, log: DamnedLog | None) -> None:
        self._factors = None if log is None else []
        morale = self.morale
        numbers = combat.numbers_modifier(morale, len(side.on_map), len(self.table.enemy(unit.side).on_map))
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
        roll = self.dice.roll_die(side.number, "Roll for morale")
        result = combat.morale_result(morale, roll + modifier, unit.profile.steadfast)
        if result <= combat.RETREAT:
            unit.fleeing = morale.rout_turns if result == combat.ROUT else morale.retreat_turns
            side.ally_fled = True
        unit.stunned = result == combat.STUNNED
        unit.shaken = unit.shaken or result == combat.SHAKEN
        if log is not None:
            log.tested(unit, roll, self._factors or [], result)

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
