"""The scenario: where units come on to the map, and who has won."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.damned.battle.battlefield import Battlefield
from listbuilder.games.damned.battle.pieces import Side
from listbuilder.games.damned.battle.setup import BattleRules
from listbuilder.games.damned.battle.tiles import Tile
from listbuilder.tabletop.battle import DRAW, UNDECIDED

_PERCENT: Final = 100


class Scenario:
    """A fight until one side is beaten or the turns run out. Zones run from a side's own corner."""

    def __init__(self, rules: BattleRules, table: Battlefield) -> None:
        self.turns: i64 = rules.turns
        self._break_percent: i64 = rules.break_percent
        # A regiment's plan has set it up already.
        self._set_up = [_rows(table, side, rules.horde_ground if side.horde else 0) for side in table.sides]
        self._edges = [_rows(table, side, 1) for side in table.sides]

    def zone(self, side: i64, setting_up: bool) -> list[Tile]:
        """Where a side's units may set up or, later, arrive."""
        return self._set_up[side] if setting_up else self._edges[side]

    def beaten(self, side: Side) -> bool:
        """A horde fights to the last; a regiment breaks when too few of its units are left."""
        if side.horde:
            return side.left == 0
        return side.left * _PERCENT <= len(side.units) * self._break_percent

    def winner(self, table: Battlefield) -> i64:
        """After an activation: the side that has won, DRAW or UNDECIDED."""
        first = self.beaten(table.sides[0])
        second = self.beaten(table.sides[1])
        if first != second:
            return 1 if first else 0
        return DRAW if first else UNDECIDED

    def winner_on_points(self, table: Battlefield) -> i64:
        """When the turns have run out: the side with the greater share of its points left, or DRAW."""
        lead = table.sides[0].lead_over(table.sides[1])
        return DRAW if lead == 0 else 0 if lead > 0 else 1


def _rows(table: Battlefield, side: Side, depth: int) -> list[Tile]:
    tiles = table.tiles[::-1] if side.south else table.tiles
    return tiles[: depth * int(table.columns)]
