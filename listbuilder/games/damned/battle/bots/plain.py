"""The two simple bots."""

from mypy_extensions import i64

from listbuilder.games.damned.battle.bots.bot import Bot, advance
from listbuilder.games.damned.battle.pieces import Unit
from listbuilder.games.damned.battle.players import Action, Order
from listbuilder.games.damned.battle.tiles import distance


class RandomBot(Bot):
    """Any legal order: a shot, a move, or a move and a blow, each one as likely as any other."""

    def order(self, unit: Unit) -> Order:
        table = self.table
        order = Order(Action.WAIT, unit.tile)
        seen: i64 = 0
        for enemy in self.enemies.on_map:
            if self.state.can_shoot(unit, enemy):
                seen += 1
                if self.chance.below(seen) == 0:
                    order = Order(Action.SHOOT, unit.tile, enemy)
            if distance(unit.tile, enemy.tile) <= unit.profile.move + 1:
                for tile in self.state.striking_places(unit, enemy):
                    seen += 1
                    if self.chance.below(seen) == 0:
                        order = advance(unit, tile, enemy)
        for tile in table.stops(unit):
            seen += 1
            if self.chance.below(seen) == 0:
                order = advance(unit, tile, None)
        return order


class Rush(Bot):
    """A beginner: shoots the nearest enemy if it can, or else makes for it and strikes."""

    def order(self, unit: Unit) -> Order:
        enemy = self.enemies.nearest(unit.tile)
        if enemy is None:
            return Order(Action.WAIT, unit.tile)
        if self.state.can_shoot(unit, enemy):
            return Order(Action.SHOOT, unit.tile, enemy)
        tile = self.toward(unit, enemy.tile)
        return advance(unit, tile, enemy if distance(tile, enemy.tile) <= 1 else None)
