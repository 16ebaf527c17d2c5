"""Moving: a machine turns as far as it may and goes straight, and figures can go round corners."""

import math
from typing import Final

from listbuilder.games.fubar_vsf.battle.battlefield import Battlefield
from listbuilder.games.fubar_vsf.battle.pieces import Spot, Troop
from listbuilder.games.fubar_vsf.battle.scenario import Scenario
from listbuilder.tabletop.geometry import FAR, TOLERANCE, distance
from listbuilder.tabletop.paths import Pathfinder
from listbuilder.tabletop.questions import IllegalAnswer
from listbuilder.tabletop.routes import Route
from listbuilder.tabletop.solid import Solid

_SPARE: Final = 0.05  # Inches that a move round corners leaves unused, as it is measured again from its end.


class Move:
    """Where a move ends, how long it is, and the unit's heading after it. Its `route` has any bends."""

    def __init__(self) -> None:
        self.end = Spot()
        self.route = Route()
        self.length = 0.0
        self.heading_x = 0.0
        self.heading_y = 0.0


class Moves:
    """Finds legal moves, and checks a player's. Each answer is the same Move, filled in afresh."""

    def __init__(self, table: Battlefield, scenario: Scenario) -> None:
        self.table = table
        self.scenario = scenario
        self._move = Move()
        self._paths = Pathfinder(table)
        self._base = Solid(0.0, 0.0, 0.0)

    def towards(self, troop: Troop, x: float, y: float, most: float) -> Move:
        """The nearest that a unit can come to making for a point, going `most` inches at most."""
        at = troop.at
        route = self._move.route
        if most <= _SPARE or not self.table.obstructed(troop, at.x, at.y, x, y):
            return self.straight(troop, x, y, most)
        self._find_way(troop, x, y, most - _SPARE)
        if route.legs == 0:
            return self.straight(troop, x, y, most)
        first_x = route.points[1].x
        first_y = route.points[1].y
        if troop.on_foot and route.legs > 1 and self._finds_way_round(troop, route.x, route.y, most):
            return self._move
        if not troop.on_foot:  # It cannot bend at the corner, so it carries on past it.
            share = most / max(distance(at.x, at.y, first_x, first_y), TOLERANCE)
            return self.straight(
                troop, at.x + (first_x - at.x) * share, at.y + (first_y - at.y) * share, most
            )
        return self.straight(troop, first_x, first_y, most)

    def straight(self, troop: Troop, x: float, y: float, most: float) -> Move:
        """The same without going round anything."""
        at = troop.at
        move = self._move
        move.route.start(at.x, at.y)
        length = distance(at.x, at.y, x, y)
        hx = troop.heading_x
        hy = troop.heading_y
        if length > TOLERANCE and troop.turns():
            dx = (x - at.x) / length
            dy = (y - at.y) / length
            cosine = troop.profile.turn
            if dx * hx + dy * hy < cosine - TOLERANCE:
                sine = math.sqrt(1.0 - cosine * cosine)
                if hx * dy - hy * dx < 0.0:
                    sine = -sine
                dx = hx * cosine - hy * sine
                dy = hx * sine + hy * cosine
            hx = dx
            hy = dy
        move.heading_x = hx
        move.heading_y = hy
        length = min(min(length, most), self._room(troop, hx, hy))
        while length > 0.0 and not self._free(troop, at.x + hx * length, at.y + hy * length):
            length -= 1.0
        move.length = max(length, 0.0)
        self.table.locate(troop, at.x + hx * move.length, at.y + hy * move.length, move.end)
        return move

    def checked(self, troop: Troop, x: float, y: float, most: float) -> Move:
        """The move to exactly this point, if the rules allow it."""
        move = self._move
        move.route.start(troop.at.x, troop.at.y)
        move.length = distance(troop.at.x, troop.at.y, x, y)
        move.heading_x = troop.heading_x
        move.heading_y = troop.heading_y
        if not move.length <= most + TOLERANCE:
            raise IllegalAnswer(f'that is {move.length:.1f}", and this move can be {most:g}" at most')
        if move.length > TOLERANCE:
            self._turn(troop, x, y)
            if move.length > self._room(troop, move.heading_x, move.heading_y) + TOLERANCE:
                raise IllegalAnswer("a move ends with the whole base on the table")
            if self.table.taken(troop, x, y):
                raise IllegalAnswer("a move ends clear of other units and of blocking terrain")
            if self.table.obstructed(troop, troop.at.x, troop.at.y, x, y):
                if not troop.on_foot:
                    raise IllegalAnswer("a machine goes straight, and blocking terrain is in the way")
                if not self._finds_way_round(troop, x, y, most):
                    raise IllegalAnswer(f'the way round the blocking terrain is over {most:g}"')
        self.table.locate(troop, x, y, move.end)
        return move

    def checked_turn(self, troop: Troop, x: float, y: float) -> Move:
        """A turn on the spot to face this point, if the rules allow it."""
        table = self.table
        beyond = troop.radius + TOLERANCE
        if not (-beyond <= x <= table.width + beyond and -beyond <= y <= table.depth + beyond):
            raise IllegalAnswer("that place is not on the table")
        move = self.checked(troop, troop.at.x, troop.at.y, 0.0)
        if distance(troop.at.x, troop.at.y, x, y) > TOLERANCE:
            self._turn(troop, x, y)
        return move

    def _free(self, troop: Troop, x: float, y: float) -> bool:
        return not (
            self.table.taken(troop, x, y) or self.table.obstructed(troop, troop.at.x, troop.at.y, x, y)
        )

    def _find_way(self, troop: Troop, x: float, y: float, most: float) -> bool:
        base = self._base
        base.x = troop.at.x
        base.y = troop.at.y
        base.radius = troop.radius
        return self._paths.towards(self._move.route, base, x, y, 0.0, most)

    def _finds_way_round(self, troop: Troop, x: float, y: float, most: float) -> bool:
        """Whether figures can end on this point by way of corners. If so, that is now the move."""
        move = self._move
        if self.table.taken(troop, x, y) or not self._find_way(troop, x, y, most):
            return False
        move.length = move.route.length
        move.heading_x = troop.heading_x
        move.heading_y = troop.heading_y
        self.table.locate(troop, x, y, move.end)
        return True

    def _turn(self, troop: Troop, x: float, y: float) -> None:
        length = distance(troop.at.x, troop.at.y, x, y)
        dx = (x - troop.at.x) / length
        dy = (y - troop.at.y) / length
        # Twice the tolerance of `towards`, so that rounding never fails a move which that has found.
        cosine = dx * troop.heading_x + dy * troop.heading_y + 2.0 * TOLERANCE
        if not troop.turns():
            if cosine < 1.0:
                raise IllegalAnswer("this machine cannot turn now, so it goes straight ahead")
            return
        if cosine < troop.profile.turn:
            raise IllegalAnswer(
                f"this machine can turn {math.degrees(math.acos(troop.profile.turn)):.0f}° at most"
            )
        self._move.heading_x = dx
        self._move.heading_y = dy

    def _room(self, troop: Troop, hx: float, hy: float) -> float:
        """How far a unit can go along a heading before a table edge stops it."""
        table = self.table
        across = _room(troop.at.x, hx, troop.radius, table.width - troop.radius)
        if (hy < 0.0) == (troop.side == 0) and self.scenario.must_cross(troop):
            return across
        return min(across, _room(troop.at.y, hy, troop.radius, table.depth - troop.radius))


def _room(at: float, step: float, low: float, high: float) -> float:
    """How far one can go along a heading before this coordinate leaves low to high."""
    if -TOLERANCE < step < TOLERANCE:
        return FAR
    return max(((high if step > 0.0 else low) - at) / step, 0.0)
