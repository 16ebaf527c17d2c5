"""What every bot has."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.ssusr.battle.objectives import Shrines
from listbuilder.games.ssusr.battle.pieces import Fighter
from listbuilder.games.ssusr.battle.players import Action, Order, Placement, Player
from listbuilder.games.ssusr.battle.state import State
from listbuilder.tabletop.paths import Pathfinder
from listbuilder.tabletop.questions import IllegalAnswer, Point
from listbuilder.tabletop.routes import Route
from listbuilder.tabletop.stream import Stream

_SHRINE_TRIES: Final = 40


class Bot(Player):
    """A player of one side of a battle. `chance` is the bots' own stream."""

    def __init__(self, state: State, number: i64, chance: Stream) -> None:
        self.state = state
        self.table = state.table
        self.side = state.table.sides[number]
        self.chance = chance
        self.paths = Pathfinder(state.table)
        self.route = Route()
        self._order = Order(state.active)

    def place_shrine(self, shrines: Shrines) -> Point:
        """Anywhere that is allowed."""
        for _ in range(_SHRINE_TRIES):
            x = float(self.chance.below(int(self.table.width)))
            y = float(self.chance.below(int(self.table.depth)))
            if shrines.allows(x, y):
                return x, y
        return shrines.places(1)[0]

    def takes_bottom(self, shrines: Shrines) -> bool:
        """The edge that is nearer the shrines."""
        lean = sum([site.y - self.table.depth / 2.0 for site in shrines.sites])
        return self.side.number == 0 if lean == 0.0 else lean > 0.0

    def order_of(self, action: Action, route: Route, target: Fighter) -> Order:
        """An order that goes as much further along the route as its action allows."""
        me = self.state.active
        order = self._order
        order.action = action
        order.target = target
        if action is Action.MOVE or action is Action.CHARGE:
            route.cut_next(me.move, order.route, me.x, me.y)
        elif action is Action.DEFEND:
            route.cut_next(self.state.rules.defend_move, order.route, me.x, me.y)
        return order

    def any_of(self, fighters: list[Fighter]) -> Fighter:
        """One at random."""
        return fighters[self.chance.below(len(fighters))]

    def deploy_near(self, fighter: Fighter, column: i64, row: i64) -> Placement:
        """This square, or the first free one in growing rings round it."""
        zones = self.state.scenario.zones
        rows = zones.rows_for(fighter)
        column = max(min(column, zones.columns - 1), 0)
        row = max(min(row, rows - 1), 0)
        for ring in range(max(zones.columns, rows)):
            for r in range(min(row + ring, rows - 1), max(row - ring, 0) - 1, -1):
                for c in range(max(column - ring, 0), min(column + ring + 1, zones.columns)):
                    if r - row != ring and row - r != ring and c - column != ring and column - c != ring:
                        continue
                    x, y = zones.square(fighter.side, c, r)
                    if zones.holds(fighter, x, y) and self.table.vacant(x, y, fighter.radius):
                        return Placement(fighter, x, y)
        raise IllegalAnswer("there is no room to deploy")
