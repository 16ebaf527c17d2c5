"""What every bot has."""

from mypy_extensions import i64

from listbuilder.games.damned.battle.pieces import Unit
from listbuilder.games.damned.battle.players import Action, Order, Player
from listbuilder.games.damned.battle.state import State
from listbuilder.games.damned.battle.tiles import Tile
from listbuilder.tabletop.questions import IllegalAnswer
from listbuilder.tabletop.stream import Stream


class Bot(Player):
    """Takes its units in the order of its list. `chance` is the bots' own stream."""

    def __init__(self, state: State, number: i64, chance: Stream) -> None:
        self.state = state
        self.table = state.table
        self.side = state.table.sides[number]
        self.enemies = state.table.enemy(number)
        self.chance = chance

    def next_to_deploy(self) -> Unit:
        unit = self.state.first_to_deploy()
        assert unit is not None
        return unit

    def choose(self) -> Unit:
        unit = self.side.first_ready()
        assert unit is not None
        return unit

    def refuge(self, unit: Unit, tiles: list[Tile]) -> Tile:
        return tiles[0]

    def deploy(self, unit: Unit) -> Tile:
        zone = self.state.zone()
        first = self.chance.below(len(zone))
        for step in range(len(zone)):
            tile = zone[(first + step) % len(zone)]
            if tile.has_room(unit.profile, unit.side):
                return tile
        raise IllegalAnswer("there is no room to deploy")

    def toward(self, unit: Unit, goal: Tile) -> Tile:
        """The tile within the unit's move that leaves it the least way to go."""
        table = self.table
        walk = table.walk(goal, unit.profile.undead)
        best = unit.tile
        least: i64 = walk[best.index]
        if least > 0:
            for i in range(table.explore(unit)):
                tile = table.reached[i]
                left: i64 = walk[tile.index]
                if left < least and tile.has_room(unit.profile, unit.side):
                    best = tile
                    least = left
        return best


def advance(unit: Unit, tile: Tile, target: Unit | None) -> Order:
    """The order to end on this tile, and strike the target if there is one."""
    if target is not None:
        return Order(Action.STRIKE, tile, target)
    return Order(Action.WAIT if tile is unit.tile else Action.MOVE, tile)
