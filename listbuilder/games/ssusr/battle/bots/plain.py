"""The two plain bots: random and rush."""

import math
from typing import Final

from mypy_extensions import i64

from listbuilder.games.ssusr.battle.bots.bot import Bot
from listbuilder.games.ssusr.battle.pieces import Clash, Fighter
from listbuilder.games.ssusr.battle.players import Action, Order, Placement
from listbuilder.tabletop.geometry import FAR
from listbuilder.tabletop.solid import apart_squared

_ACTIONS: Final = [action for action in Action if action is not Action.WAIT]


class RandomBot(Bot):
    """Makes every choice at random among the legal ones."""

    def deploy(self) -> Placement:
        fighter = self.side.in_the_box()[0]
        zones = self.state.scenario.zones
        column = self.chance.below(zones.columns)
        return self.deploy_near(fighter, column, self.chance.below(zones.rows_for(fighter)))

    def choose(self, options: list[Fighter]) -> Fighter:
        return self.any_of(options)

    def pick(self, enemies: list[Fighter]) -> Fighter:
        return self.any_of(enemies)

    def borrow(self, clash: Clash, fighter: Fighter, totems: list[Fighter]) -> Fighter:
        return self.any_of(totems) if self.chance.below(len(totems) + 1) else fighter

    def order(self, fighter: Fighter) -> Order:
        while not fighter.totem:
            # Drawing until an action is legal gives each legal one the same chance.
            action = _ACTIONS[self.chance.below(len(_ACTIONS))]
            if action is Action.MOVE or (action is Action.DEFEND and fighter.defends):
                self._wander(fighter)
                return self.order_of(action, self.route, fighter)
            if action is Action.BOOST and not self.state.boosted:
                return self.order_of(action, self.route, fighter)
            targets = [other for other in self.table.standing if self._allows(action, fighter, other)]
            if targets:
                target = self.any_of(targets)
                self._allows(action, fighter, target)  # Finds a charge's route again.
                return self.order_of(action, self.route, target)
        return self.order_of(Action.WAIT, self.route, fighter)

    def _allows(self, action: Action, fighter: Fighter, other: Fighter) -> bool:
        state = self.state
        if action is Action.CHARGE:
            return state.may_charge(other) and self.paths.into_contact(
                self.route, fighter, other, fighter.move
            )
        if action is Action.MELEE:
            return state.can_melee(other)
        if action is Action.SHOOT:
            return state.can_shoot(other)
        return action is Action.HEAL and state.can_heal(other)

    def _wander(self, fighter: Fighter) -> None:
        while True:
            dx = self.chance.between(-1.0, 1.0)
            dy = self.chance.between(-1.0, 1.0)
            length = math.sqrt(dx * dx + dy * dy)
            if 0.0 < length <= 1.0:
                self.paths.straight(self.route, fighter, dx / length, dy / length, length * fighter.move)
                return


class Rush(Bot):
    """A beginner: closes on the nearest enemy, attacks whenever it can, and boosts with a spare action."""

    def deploy(self) -> Placement:
        """A spaced line in the order of the list, starting from anyone."""
        zones = self.state.scenario.zones
        fighters = self.side.fighters
        count: i64 = len(fighters)
        place: i64 = len(self.side.standing)
        turn: i64 = fighters.index(self.side.standing[-1]) if place > 0 else self.chance.below(count)
        while fighters[turn].deployed:
            turn = (turn + 1) % count
        fighter = fighters[turn]
        row = zones.rows if fighter.totem else zones.rows_for(fighter)
        return self.deploy_near(fighter, zones.columns // 2 - count + 2 * place, row)

    def choose(self, options: list[Fighter]) -> Fighter:
        ready = [fighter for fighter in options if self._can_attack(fighter)]
        return self.any_of(ready or [fighter for fighter in options if not fighter.totem] or options)

    def pick(self, enemies: list[Fighter]) -> Fighter:
        return self.any_of(enemies)

    def borrow(self, clash: Clash, fighter: Fighter, totems: list[Fighter]) -> Fighter:
        best = fighter
        for totem in totems:
            if totem.might > best.might:
                best = totem
        return best

    def order(self, fighter: Fighter) -> Order:
        state = self.state
        route = self.route
        if state.attacks == 0:
            return self.order_of(Action.WAIT, route, fighter)
        target = self._nearest(fighter)
        seen = self.table.closest_visible(fighter) if fighter.shoots else None
        arrives = self.paths.towards(route, fighter, target.x, target.y, self.table.base, fighter.move)
        if arrives and fighter.charges and (seen is None or fighter.profile.melee_dice > 0):
            action = Action.CHARGE
        elif seen is not None:
            action = Action.SHOOT
            target = seen
        elif state.can_melee(target):
            action = Action.MELEE
        else:
            return self.order_of(Action.MOVE if route.legs > 0 else Action.WAIT, route, target)
        if state.actions > state.attacks and not state.boosted:
            action = Action.BOOST
        return self.order_of(action, route, target)

    def _can_attack(self, fighter: Fighter) -> bool:
        if fighter.totem:
            return False
        if fighter.shoots and self.table.closest_visible(fighter) is not None:
            return True
        moves = self.state.actions_of(fighter) - (0 if fighter.charges else 1)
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
