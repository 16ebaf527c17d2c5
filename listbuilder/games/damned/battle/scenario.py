"""The scenarios: where units come on to the map, what is defended, and who has won."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.damned.battle.battlefield import Battlefield
from listbuilder.games.damned.battle.log import DamnedLog
from listbuilder.games.damned.battle.pieces import Side, Unit
from listbuilder.games.damned.battle.setup import EVACUATION, NO_POST, PITCHED, BattleRules
from listbuilder.games.damned.battle.tiles import Tile
from listbuilder.tabletop.battle import DRAW, UNDECIDED

_PERCENT: Final = 100


class Scenario:
    """A fight until one side is beaten or the turns run out. Zones run from a side's own corner."""

    def __init__(self, rules: BattleRules, table: Battlefield) -> None:
        mission = rules.mission
        self.table = table
        self.turns: i64 = mission.turns
        self.goal: i64 = mission.goal
        self.score: i64 = 0  # The horde's.
        self.defended = [
            table.at(mission.left + column, mission.top + row)
            for row in range(mission.rows)
            for column in range(mission.columns)
        ]
        for tile in self.defended:
            tile.defended = True
        self._break_percent: i64 = rules.break_percent
        # A regiment's plan has set it up already.
        self._set_up = [_rows(table, side, rules.horde_ground if side.horde else 0) for side in table.sides]
        self._edges = [_rows(table, side, 1) for side in table.sides]

    def zone(self, side: i64, setting_up: bool) -> list[Tile]:
        """Where a side's units may set up or, later, arrive."""
        return self._set_up[side] if setting_up else self._edges[side]

    def beaten(self, side: Side) -> bool:
        """A horde fights to the last; a regiment breaks when too few of those that came are left."""
        if side.horde or side.arrived == 0:
            return side.left == 0
        return len(side.on_map) * _PERCENT <= side.arrived * self._break_percent

    def winner(self) -> i64:
        """After an activation: the side that has won, DRAW or UNDECIDED."""
        first = self.beaten(self.table.sides[0])
        second = self.beaten(self.table.sides[1])
        if first != second:
            return 1 if first else 0
        return DRAW if first else UNDECIDED

    def end_turn(self, side: Side, log: DamnedLog | None) -> bool:
        """Score the end of a side's half of a turn. Says whether it has now won."""
        return False

    def winner_on_time(self, log: DamnedLog | None) -> i64:
        """When the turns have run out: the side with the greater share of its points left, or DRAW."""
        if log is not None:
            log.out_of_turns()
        lead = self.table.sides[0].lead_over(self.table.sides[1])
        return DRAW if lead == 0 else 0 if lead > 0 else 1

    def calls(self, unit: Unit) -> bool:
        """Whether the scenario wants this unit on the defended tiles more than it wants it to fight."""
        return False

    def lead(self) -> float:
        """How near to its goal side 0 is, or less than 0 for side 1."""
        return 0.0


class Defence(Scenario):
    """A horde must reach a score on some tiles. The regiment wins by lasting."""

    def __init__(self, rules: BattleRules, table: Battlefield) -> None:
        super().__init__(rules, table)
        self.horde = table.sides[0 if table.sides[0].horde else 1]
        self.regiment = table.enemy(self.horde.number)

    def winner_on_time(self, log: DamnedLog | None) -> i64:
        if log is not None:
            log.note(f"{self.regiment.name} has held out to the last turn.")
        return self.regiment.number

    def lead(self) -> float:
        share = float(self.score) / float(self.goal)
        return share if self.horde.number == 0 else -share

    def stands_there(self, side: Side) -> bool:
        """Whether a side has a unit on the defended tiles."""
        for unit in side.on_map:  # noqa: SIM110 - a generator would cost more than the search.
            if unit.tile.defended:
                return True
        return False


class Railroad(Defence):
    """The horde scores for each of its turns that ends with the yard in its hands alone."""

    def end_turn(self, side: Side, log: DamnedLog | None) -> bool:
        if side is not self.horde or not self.stands_there(side) or self.stands_there(self.regiment):
            return False
        self.score += 1
        if log is not None:
            log.note(f"{side.name} has the yard, and tears up track: {self.score} of {self.goal}.")
        return self.score >= self.goal

    def calls(self, unit: Unit) -> bool:
        return not self.stands_there(self.regiment)


class Evacuation(Defence):
    """The horde scores the points of its units that get into the town."""

    def __init__(self, rules: BattleRules, table: Battlefield) -> None:
        super().__init__(rules, table)
        self.goal = max((self.horde.points * self.goal + _PERCENT - 1) // _PERCENT, 1)

    def end_turn(self, side: Side, log: DamnedLog | None) -> bool:
        if side is not self.horde:
            return False
        for unit in side.on_map.copy():
            if unit.tile.defended and not unit.tile.next_to_enemy(unit.side):
                self.table.remove(unit)
                self.score += unit.profile.points
                if log is not None:
                    log.enters_town(unit, self.score, self.goal)
        return self.score >= self.goal

    def calls(self, unit: Unit) -> bool:
        return unit.side == self.horde.number or unit.recruit.post == NO_POST


def scenario_of(rules: BattleRules, table: Battlefield) -> Scenario:
    """The scenario that the rules name. Low ammunition is the railroad, with fewer shots and turns."""
    if rules.mission.name == PITCHED:
        return Scenario(rules, table)
    return Evacuation(rules, table) if rules.mission.name == EVACUATION else Railroad(rules, table)


def _rows(table: Battlefield, side: Side, depth: int) -> list[Tile]:
    tiles = table.tiles[::-1] if side.south else table.tiles
    return tiles[: depth * int(table.columns)]
