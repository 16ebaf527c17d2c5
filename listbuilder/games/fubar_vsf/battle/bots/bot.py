"""What every bot has."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.fubar_vsf.battle.battlefield import Lookout
from listbuilder.games.fubar_vsf.battle.moves import Move, Moves
from listbuilder.games.fubar_vsf.battle.pieces import Troop
from listbuilder.games.fubar_vsf.battle.players import Action, Order, Placement, Player
from listbuilder.games.fubar_vsf.battle.state import State
from listbuilder.tabletop.geometry import FAR, clamp, distance
from listbuilder.tabletop.stream import Stream

_FRONTAGE: Final = 7.0
_RUN_UP: Final = 100.0  # Further than any move.


class Bot(Player):
    """Takes its units in order, and all the suppression it can. `chance` is the bots' own stream."""

    def __init__(self, state: State, chance: Stream) -> None:
        self.state = state
        self.table = state.table
        self.zones = state.scenario.zones
        self.chance = chance
        self.moves = Moves(state.table, state.scenario)
        self.lookout = Lookout(state.table)

    def deploy(self, waiting: list[Troop]) -> Placement:
        """A line in a random order about the middle of its edge, in two ranks if it is long."""
        troop = self.any_of(waiting)
        count = len(self.table.sides[troop.side].troops)
        place = count - len(waiting)
        spacing = min(_FRONTAGE, (self.table.width - _FRONTAGE) / float(count))
        along = self.table.width / 2.0 + (float(place) - float(count - 1) / 2.0) * spacing
        behind = spacing < _FRONTAGE and place % 2 == 1
        return self.deploy_near(troop, along, troop.radius if behind else self.zones.front(troop))

    def choose(self, waiting: list[Troop]) -> Troop:
        return waiting[0]

    def guard(self, guards: list[Troop], enemy: Troop) -> Troop:
        return guards[0]

    def suppression(self, troop: Troop, most: i64) -> i64:
        return most

    def any_of(self, troops: list[Troop]) -> Troop:
        """One at random."""
        return troops[self.chance.below(len(troops))]

    def deploy_near(self, troop: Troop, along: float, forward: float) -> Placement:
        """So far along its edge and forward of it or, if that place is taken, the nearest free one."""
        x = self.zones.x(troop, clamp(along, troop.radius, self.table.width - troop.radius))
        y = self.zones.y(troop, forward)
        placement = Placement(troop, x, y)
        if self.table.taken(troop, x, y):
            nearest = FAR
            for free_x, free_y in self.zones.vacancies(self.table, troop):
                if distance(x, y, free_x, free_y) < nearest:
                    nearest = distance(x, y, free_x, free_y)
                    placement = Placement(troop, free_x, free_y)
        return placement

    def make_for(self, troop: Troop, action: Action, x: float, y: float) -> Order:
        """An order that goes as far towards a point as its action and the table allow."""
        return order_of(action, troop, self.moves.towards(troop, x, y, self.state.allowance(troop, action)))

    def run_for_the_edge(self, troop: Troop) -> Order:
        """Full speed to the far edge, by whichever of three headings gains the most ground."""
        best = Order(Action.AIM, troop)
        if troop.top_speed() == 0.0:
            return best
        ahead = -_RUN_UP if troop.side == 0 else _RUN_UP
        most = -FAR
        for slant in (0.0, 0.5, -0.5):
            order = self.make_for(troop, Action.RUN, troop.at.x + slant * ahead, troop.at.y + ahead)
            gain = (order.y - troop.at.y) * ahead
            if gain > most:
                best = order
                most = gain
        return best


def order_of(action: Action, troop: Troop, move: Move) -> Order:
    """The order that makes this move."""
    order = Order(action, troop)
    order.x = move.end.x
    order.y = move.end.y
    order.face_x = order.x + move.heading_x * troop.radius
    order.face_y = order.y + move.heading_y * troop.radius
    return order


def assault(troop: Troop, target: Troop) -> Order:
    """The order to assault."""
    order = Order(Action.ASSAULT, troop)
    order.target = target
    return order
