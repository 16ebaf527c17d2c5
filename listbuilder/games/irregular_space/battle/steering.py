"""Finding legal moves, for the bots and for the places that a question suggests."""

import math
from typing import Final

from listbuilder.games.irregular_space.battle.battlefield import Battlefield
from listbuilder.games.irregular_space.battle.pieces import Fighter
from listbuilder.tabletop.geometry import TOLERANCE, clamp, distance
from listbuilder.tabletop.routes import Route

# The room left between a base and terrain that it goes around, or an enemy that it charges.
_CLEARANCE: Final = 0.1
# A move that cannot end where it was meant to is shortened by this much at a time.
_STEP_BACK: Final = 0.25


class Steering:
    """Leaves the point that it heads for in `x` and `y`, since a bot weighs many for each that it takes."""

    def __init__(self, table: Battlefield) -> None:
        self.table = table
        self.x = 0.0
        self.y = 0.0
        self._route = Route()

    def head_for(self, fighter: Fighter, x: float, y: float, inches: float) -> None:
        """Choose the point up to `inches` towards a goal, or past the edge of terrain that is in the way."""
        dx = x - fighter.x
        dy = y - fighter.y
        length = distance(0.0, 0.0, dx, dy)
        self.x = fighter.x
        self.y = fighter.y
        if length == 0.0 or inches <= 0.0:
            return
        inches = min(inches, length)
        dx /= length
        dy /= length
        end_x, end_y = fighter.x + dx * inches, fighter.y + dy * inches
        piece = self.table.obstacle(fighter, fighter.x, fighter.y, end_x, end_y)
        if piece is not None:
            away = distance(fighter.x, fighter.y, piece.x, piece.y)
            to_x = (piece.x - fighter.x) / away
            to_y = (piece.y - fighter.y) / away
            sine = clamp((piece.radius + fighter.radius + _CLEARANCE) / away, 0.0, 1.0)
            cosine = math.sqrt(1.0 - sine * sine)
            if to_x * dy - to_y * dx < 0.0:
                sine = -sine
            dx = to_x * cosine - to_y * sine
            dy = to_x * sine + to_y * cosine
        self.x += dx * inches
        self.y += dy * inches

    def close_with(self, fighter: Fighter, enemy: Fighter, inches: float) -> None:
        """Choose the point up to `inches` towards an enemy, just short of its base."""
        self.head_for(fighter, enemy.x, enemy.y, min(inches, fighter.gap(enemy) - _CLEARANCE))

    def route(self, fighter: Fighter, x: float, y: float, most: float) -> Route:
        """Straight towards a point, as far as `most` inches, the terrain and other bases allow."""
        table = self.table
        route = self._route
        route.start(fighter.x, fighter.y)
        dx = clamp(x, fighter.radius, table.size - fighter.radius) - fighter.x
        dy = clamp(y, fighter.radius, table.size - fighter.radius) - fighter.y
        whole = distance(0.0, 0.0, dx, dy)
        inches = min(whole, most)
        while inches > TOLERANCE:
            x = fighter.x + dx * inches / whole
            y = fighter.y + dy * inches / whole
            if table.obstacle(fighter, fighter.x, fighter.y, x, y) is None and not table.is_taken(
                fighter, x, y
            ):
                route.add(x, y)
                break
            inches -= _STEP_BACK
        return route
