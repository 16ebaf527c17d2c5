"""Finding legal moves, for the bots and for the places that a question suggests."""

from typing import Final

from listbuilder.games.irregular_space.battle.battlefield import Battlefield
from listbuilder.games.irregular_space.battle.pieces import Fighter
from listbuilder.tabletop.geometry import TOLERANCE, clamp
from listbuilder.tabletop.paths import Pathfinder
from listbuilder.tabletop.routes import Route
from listbuilder.tabletop.solid import Solid

# The room left between a base and an enemy that it charges.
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
        self._paths = Pathfinder(table)
        self._base = Solid(0.0, 0.0, 0.0)

    def head_for(self, fighter: Fighter, x: float, y: float, inches: float) -> None:
        """Choose the point up to `inches` along the way to a goal."""
        way = self._way(fighter, x, y, inches)
        self.x = way.x
        self.y = way.y

    def close_with(self, fighter: Fighter, enemy: Fighter, inches: float) -> None:
        """Choose the point up to `inches` towards an enemy, just short of its base."""
        self.head_for(fighter, enemy.x, enemy.y, min(inches, fighter.gap(enemy) - _CLEARANCE))

    def route(self, fighter: Fighter, x: float, y: float, most: float) -> Route:
        """Towards a point, as far as `most` inches, the terrain and other bases allow."""
        route = self._way(fighter, x, y, most)
        while route.length > TOLERANCE and self.table.is_taken(fighter, route.x, route.y):
            route.shorten(max(route.length - _STEP_BACK, 0.0))
        if route.length <= TOLERANCE:
            route.start(fighter.x, fighter.y)
        return route

    def _way(self, fighter: Fighter, x: float, y: float, most: float) -> Route:
        base = self._base
        base.x = fighter.x
        base.y = fighter.y
        base.radius = fighter.radius
        x = clamp(x, fighter.radius, self.table.width - fighter.radius)
        y = clamp(y, fighter.radius, self.table.depth - fighter.radius)
        self._route.start(fighter.x, fighter.y)
        if most > 0.0:
            self._paths.towards(self._route, base, x, y, 0.0, most)
        return self._route
