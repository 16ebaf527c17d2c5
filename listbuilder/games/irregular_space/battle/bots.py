"""What a bot decides, and the two simple bots. Bots only choose: the referee enforces the rules."""

import math
from typing import Final

from listbuilder.games.irregular_space.battle.table import Fighter, Table
from listbuilder.games.irregular_space.combat import OUT_OF_RANGE
from listbuilder.tabletop.geometry import distance

AIM: Final = 0
SHOOT: Final = 1
TREAT: Final = 2
JAM: Final = 3

# The room left between a base and terrain that it goes around, or an enemy that it charges.
_CLEARANCE: Final = 0.1


class Bot:
    """Leaves its choice in its own attributes: a point to move to, or a deed, and a target for either."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.x = 0.0
        self.y = 0.0
        self.deed = AIM
        self.target: Fighter | None = None

    def choose_move(self, fighter: Fighter) -> None:
        """Set `x` and `y`, and as `target` the enemy to fight if it ends in reach."""
        raise NotImplementedError

    def choose_deed(self, fighter: Fighter) -> None:
        """Set `deed` and its `target`."""
        raise NotImplementedError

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
        piece = self.table.obstacle(fighter.x, fighter.y, end_x, end_y, fighter.radius)
        if piece is not None:
            away = distance(fighter.x, fighter.y, piece.x, piece.y)
            to_x = (piece.x - fighter.x) / away
            to_y = (piece.y - fighter.y) / away
            sine = min((piece.radius + fighter.radius + _CLEARANCE) / away, 1.0)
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


class Rush(Bot):
    """Runs at the nearest enemy, and shoots or jams the nearest that it can."""

    def choose_move(self, fighter: Fighter) -> None:
        enemy = self.target = self.table.nearest_enemy(fighter)
        if enemy is not None:
            self.close_with(fighter, enemy, fighter.profile.move)

    def choose_deed(self, fighter: Fighter) -> None:
        nearest: Fighter | None = None
        for enemy in self.table.enemies(fighter):
            nearer = nearest is None or fighter.gap(enemy) < fighter.gap(nearest)
            if nearer and self.table.range_to(fighter, enemy) != OUT_OF_RANGE:
                nearest = enemy
        self.deed = SHOOT
        self.target = nearest
        if nearest is None and fighter.profile.jammer:
            self.deed = JAM
            self.target = self.table.nearest_enemy(fighter)


class Random(Bot):
    """Stands or heads for any point of the table, then does any one thing that the rules allow."""

    def choose_move(self, fighter: Fighter) -> None:
        dice, size = self.table.dice, self.table.laws.table
        inches = 0.0 if dice.bots.below(3) == 0 else dice.bots.between(0.0, fighter.profile.move)
        self.head_for(fighter, dice.bots.between(0.0, size), dice.bots.between(0.0, size), inches)
        self.target = None

    def choose_deed(self, fighter: Fighter) -> None:
        table = self.table
        deeds = [AIM]
        targets = [fighter]
        for other in table.fighters:
            if fighter.can_fire() and table.range_to(fighter, other) != OUT_OF_RANGE:
                deeds.append(SHOOT)
                targets.append(other)
            if table.can_treat(fighter, other) or table.can_jam(fighter, other):
                deeds.append(TREAT if other.side == fighter.side else JAM)
                targets.append(other)
        choice = table.dice.bots.below(len(deeds))
        self.deed = deeds[choice]
        self.target = targets[choice]
