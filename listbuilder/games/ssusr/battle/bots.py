"""What every bot has, and the two plain ones: random and rush."""

import math
from typing import Final

from mypy_extensions import i64

from listbuilder.games.ssusr.battle.actions import Battle
from listbuilder.games.ssusr.battle.fighter import Fighter
from listbuilder.games.ssusr.battle.player import Clash, IllegalChoice, Player
from listbuilder.games.ssusr.battle.routes import Pathfinder, Route
from listbuilder.games.ssusr.battle.table import FAR, apart_squared

# The actions, by name.
NOTHING: Final = 0
MOVE: Final = 1
CHARGE: Final = 2
MELEE: Final = 3
SHOOT: Final = 4
DEFEND: Final = 5
BOOST: Final = 6
HEAL: Final = 7


class Bot(Player):
    """A player of one side of a battle."""

    def __init__(self, battle: Battle, number: i64) -> None:
        self.battle = battle
        self.table = battle.table
        self.side = battle.table.sides[number]
        self.paths = Pathfinder(battle.table)
        self.route = Route()

    def take(self, action: i64, route: Route, target: Fighter) -> None:
        """Take an action by name, with as much of the route and the target as it needs."""
        battle = self.battle
        if action == MOVE:
            battle.move(route)
        elif action == CHARGE:
            battle.charge(route, target)
        elif action == MELEE:
            battle.melee(target)
        elif action == SHOOT:
            battle.shoot(target)
        elif action == DEFEND:
            battle.defend(route)
        elif action == BOOST:
            battle.boost()
        elif action == HEAL:
            battle.heal(target)

    def any_of(self, fighters: list[Fighter]) -> Fighter:
        """One at random."""
        return fighters[self.battle.dice.bots.below(len(fighters))]

    def deploy_near(self, fighter: Fighter, column: i64, row: i64) -> None:
        """Deploy on this square, or on the first free one in growing rings round it."""
        zones = self.battle.zones
        rows = zones.rows_for(fighter)
        column = max(min(column, zones.columns - 1), 0)
        row = max(min(row, rows - 1), 0)
        for ring in range(zones.columns):
            for r in range(min(row + ring, rows - 1), max(row - ring, 0) - 1, -1):
                for c in range(max(column - ring, 0), min(column + ring + 1, zones.columns)):
                    if r - row != ring and row - r != ring and c - column != ring and column - c != ring:
                        continue
                    x = zones.x(fighter.side, c)
                    y = zones.y(fighter.side, r)
                    if self.table.vacant(x, y):
                        self.battle.deploy(fighter, x, y)
                        return
        raise IllegalChoice("there is no room to deploy")


class RandomBot(Bot):
    """Makes every choice at random among the legal ones."""

    def deploy(self) -> None:
        zones = self.battle.zones
        dice = self.battle.dice
        for fighter in self.side.fighters:
            self.deploy_near(
                fighter, dice.bots.below(zones.columns), dice.bots.below(zones.rows_for(fighter))
            )

    def choose(self, options: list[Fighter]) -> Fighter:
        return self.any_of(options)

    def pick(self, enemies: list[Fighter]) -> Fighter:
        return self.any_of(enemies)

    def borrow(self, clash: Clash, fighter: Fighter, totems: list[Fighter]) -> Fighter | None:
        return self.any_of(totems) if self.battle.dice.bots.below(len(totems) + 1) else None

    def act(self, fighter: Fighter) -> None:
        battle = self.battle
        while battle.can_act() and not fighter.totem:
            # Drawing until an action is legal gives each legal one the same chance.
            action = MOVE + battle.dice.bots.below(HEAL)
            if action == MOVE or (action == DEFEND and fighter.defends):
                self._wander(fighter)
                self.take(action, self.route, fighter)
            elif action == BOOST and not battle.boosted:
                battle.boost()
            else:
                targets = [other for other in self.table.standing if self._allows(action, fighter, other)]
                if targets:
                    target = self.any_of(targets)
                    self._allows(action, fighter, target)  # Finds a charge's route again.
                    self.take(action, self.route, target)

    def _allows(self, action: i64, fighter: Fighter, other: Fighter) -> bool:
        battle = self.battle
        if action == CHARGE:
            able = fighter.charges and battle.attacks > 0 and other.side != fighter.side
            near = able and self.table.within(other, fighter.x, fighter.y, fighter.move)
            return near and self.paths.to_fighter(self.route, fighter, other, fighter.move)
        if action == MELEE:
            return battle.can_melee(other)
        if action == SHOOT:
            return battle.can_shoot(other)
        return action == HEAL and battle.can_heal(other)

    def _wander(self, fighter: Fighter) -> None:
        dice = self.battle.dice
        while True:
            dx = dice.bots.between(-1.0, 1.0)
            dy = dice.bots.between(-1.0, 1.0)
            length = math.sqrt(dx * dx + dy * dy)
            if 0.0 < length <= 1.0:
                self.paths.straight(self.route, fighter, dx / length, dy / length, length * fighter.move)
                return


class Rush(Bot):
    """A beginner: closes on the nearest enemy, attacks whenever it can, and boosts with a spare action."""

    def deploy(self) -> None:
        zones = self.battle.zones
        count: i64 = len(self.side.fighters)
        first = self.battle.dice.bots.below(count)
        for place in range(count):
            fighter = self.side.fighters[(first + place) % count]
            row = zones.rows if fighter.totem else zones.rows_for(fighter)
            self.deploy_near(fighter, zones.columns // 2 - count + 2 * place, row)

    def choose(self, options: list[Fighter]) -> Fighter:
        ready = [fighter for fighter in options if self._can_attack(fighter)]
        return self.any_of(ready or [fighter for fighter in options if not fighter.totem] or options)

    def pick(self, enemies: list[Fighter]) -> Fighter:
        return self.any_of(enemies)

    def borrow(self, clash: Clash, fighter: Fighter, totems: list[Fighter]) -> Fighter | None:
        best = fighter
        for totem in totems:
            if totem.might > best.might:
                best = totem
        return None if best is fighter else best

    def act(self, fighter: Fighter) -> None:
        battle = self.battle
        route = self.route
        while battle.can_act() and battle.attacks > 0:
            target = self._nearest(fighter)
            seen = self.table.closest_visible(fighter) if fighter.shoots else None
            arrives = self.paths.to_fighter(route, fighter, target, fighter.move)
            if arrives and fighter.charges and (seen is None or fighter.profile.melee_dice > 0):
                action = CHARGE
            elif seen is not None:
                action = SHOOT
                target = seen
            elif battle.can_melee(target):
                action = MELEE
            elif route.legs > 0:
                action = MOVE
            else:
                return
            if action != MOVE and battle.actions > battle.attacks:
                battle.boost()
            self.take(action, route, target)

    def _can_attack(self, fighter: Fighter) -> bool:
        if fighter.totem:
            return False
        if fighter.shoots and self.table.closest_visible(fighter) is not None:
            return True
        moves = self.battle.actions_of(fighter) - (0 if fighter.charges else 1)
        return self.table.within(self._nearest(fighter), fighter.x, fighter.y, float(moves) * fighter.move)

    def _nearest(self, fighter: Fighter) -> Fighter:
        nearest = fighter
        least = FAR
        for enemy in fighter.theirs.standing:
            apart = apart_squared(enemy, fighter.x, fighter.y)
            if apart < least:
                nearest = enemy
                least = apart
        return nearest
