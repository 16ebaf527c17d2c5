"""The two plain bots: random and rush."""

from listbuilder.games.irregular_space.battle.bots.bot import Bot
from listbuilder.games.irregular_space.battle.pieces import Fighter
from listbuilder.games.irregular_space.battle.players import Action, Order
from listbuilder.games.irregular_space.combat import OUT_OF_RANGE
from listbuilder.tabletop.routes import Route


class RandomBot(Bot):
    """Stands or heads for any point of the table, then does any one thing that the rules allow."""

    def board(self, fighter: Fighter, vehicles: list[Fighter]) -> Fighter | None:
        return self.any_of(vehicles) if self.chance.below(4) == 0 else None

    def move(self, fighter: Fighter) -> Route:
        chance, steering, table = self.chance, self.steering, self.table
        inches = 0.0 if chance.below(3) == 0 else chance.between(0.0, fighter.profile.move)
        steering.head_for(fighter, chance.between(0.0, table.width), chance.between(0.0, table.depth), inches)
        return steering.route(fighter, steering.x, steering.y, self.state.move_of(fighter))

    def order(self, fighter: Fighter) -> Order:
        state = self.state
        orders = [self.aim_or_wait(fighter)]
        for other in self.table.fighters:
            if state.can_shoot(fighter, other):
                orders.append(Order(Action.SHOOT, other))
            if state.can_treat(fighter, other):
                orders.append(Order(Action.TREAT, other))
            if state.can_jam(fighter, other):
                orders.append(Order(Action.JAM, other))
        return orders[self.chance.below(len(orders))]


class Rush(Bot):
    """Runs at the nearest enemy, and shoots or jams the nearest that it can."""

    def move(self, fighter: Fighter) -> Route:
        steering = self.steering
        steering.close_with(
            fighter, self.table.nearest(fighter, fighter.theirs.standing), fighter.profile.move
        )
        return steering.route(fighter, steering.x, steering.y, self.state.move_of(fighter))

    def order(self, fighter: Fighter) -> Order:
        seen = [e for e in fighter.theirs.standing if self.state.range_to(fighter, e) != OUT_OF_RANGE]
        action = Action.SHOOT if seen else Action.JAM
        targets = self.state.targets(fighter, action)
        return Order(action, self.table.nearest(fighter, targets)) if targets else Order(Action.WAIT, fighter)
