"""The two plain bots: one that chooses at random, and one that makes for the nearest enemy."""

from mypy_extensions import i64

from listbuilder.games.fubar_vsf.battle.orders import (
    AIM,
    ASSAULT,
    GROUND,
    RUN,
    WALK,
    Bot,
    Order,
    Shot,
    Volley,
    may_assault,
    reaches,
)
from listbuilder.games.fubar_vsf.battle.table import Spot, Table
from listbuilder.games.fubar_vsf.battle.troop import Troop
from listbuilder.games.fubar_vsf.combat import HALF_SPEED


class RandomBot(Bot):
    """Any unit, any action that it may take, any direction and any target."""

    def pick(self, table: Table, waiting: list[Troop]) -> Troop:
        return waiting[table.dice.bots.below(len(waiting))]

    def order(self, table: Table, troop: Troop) -> Order:
        dice = table.dice
        near = [enemy for enemy in table.enemies(troop) if may_assault(table, troop, enemy)]
        action = dice.bots.below((ASSAULT if near else GROUND if troop.on_foot else RUN) + 1)
        if action == ASSAULT:
            return Order(ASSAULT, target=near[dice.bots.below(len(near))].index)
        return Order(
            action, dice.bots.between(0.0, table.setup.width), dice.bots.between(0.0, table.setup.depth)
        )

    def shot(self, table: Table, volley: Volley) -> Shot | None:
        shots = [
            Shot(gun, target, gun.left)
            for gun in volley.troop.guns
            if volley.loaded(gun)
            for target in volley.targets
            if reaches(gun, target)
        ]
        return shots[table.dice.bots.below(len(shots))] if shots else None

    def suppression(self, table: Table, troop: Troop, most: i64) -> i64:
        return table.dice.bots.below(most + 1)


class RushBot(Bot):
    """Assaults if it can, and otherwise closes in, firing at the nearest enemy when that is in range."""

    def __init__(self) -> None:
        self._spot = Spot()

    def order(self, table: Table, troop: Troop) -> Order:
        if troop.runner:
            return run_for_the_edge(table, troop)
        table.survey(troop, table.here(troop, self._spot))
        nearest: Troop | None = None
        for enemy in table.enemies(troop):
            if nearest is None or enemy.gap < nearest.gap:
                nearest = enemy
        if nearest is None:
            return Order(AIM)
        if may_assault(table, troop, nearest):
            return Order(ASSAULT, target=nearest.index)
        action: i64 = RUN
        for gun in troop.guns:
            if not gun.lost and reaches(gun, nearest):
                if troop.shooters(gun, HALF_SPEED) > 0:
                    action = WALK
                elif action == RUN:
                    action = AIM
        stuck = troop.top_speed() == 0.0 or (action == WALK and nearest.gap < 1.0)
        return Order(AIM if stuck else action, nearest.x, nearest.y)

    def shot(self, table: Table, volley: Volley) -> Shot | None:
        for gun in volley.troop.guns:
            if volley.loaded(gun):
                nearest: Troop | None = None
                for target in volley.targets:
                    if reaches(gun, target) and (nearest is None or target.gap < nearest.gap):
                        nearest = target
                if nearest is not None:
                    return Shot(gun, nearest, gun.left)
        return None


def run_for_the_edge(table: Table, troop: Troop) -> Order:
    """Full speed to the far edge, by whichever of three headings gains the most ground."""
    spot = Spot()
    ahead = -100.0 if troop.side == 0 else 100.0
    best = Order(AIM)
    most = -100.0 if troop.top_speed() > 0.0 else 100.0
    for slant in (0.0, 0.5, -0.5):
        order = Order(RUN, troop.x + slant * ahead, troop.y + ahead)
        table.route(troop, order.x, order.y, troop.top_speed(), spot)
        gain = (spot.y - troop.y) * ahead / 100.0
        if gain > most:
            best = order
            most = gain
    return best
