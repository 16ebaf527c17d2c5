"""The two plain bots: one that chooses at random, and one that makes for the nearest enemy."""

from mypy_extensions import i64

from listbuilder.games.fubar_vsf.battle.battlefield import Sighting
from listbuilder.games.fubar_vsf.battle.bots.bot import Bot, assault
from listbuilder.games.fubar_vsf.battle.pieces import Troop
from listbuilder.games.fubar_vsf.battle.players import Action, Order, Shot, Volley
from listbuilder.games.fubar_vsf.combat import HALF_SPEED


class RandomBot(Bot):
    """Any unit, any action that it may take, any direction and any target."""

    def choose(self, waiting: list[Troop]) -> Troop:
        return self.any_of(waiting)

    def order(self, troop: Troop) -> Order:
        chance = self.chance
        actions = self.state.actions_of(troop)
        action = actions[chance.below(len(actions))]
        if action is Action.ASSAULT:
            return assault(troop, self.any_of(self.state.open_to_assault(troop)))
        return self.make_for(
            troop, action, chance.between(0.0, self.table.width), chance.between(0.0, self.table.depth)
        )

    def shot(self, volley: Volley) -> Shot | None:
        shots = [
            Shot(gun, target, gun.left) for gun in volley.troop.guns for target in volley.targets_of(gun)
        ]
        return shots[self.chance.below(len(shots))] if shots else None

    def suppression(self, troop: Troop, most: i64) -> i64:
        return self.chance.below(most + 1)


class Rush(Bot):
    """Assaults if it can, and otherwise closes in, firing at the nearest enemy when that is in range."""

    def order(self, troop: Troop) -> Order:
        if self.state.scenario.must_cross(troop):
            return self.run_for_the_edge(troop)
        enemies = self.lookout.of(self.table.enemies(troop))
        self.table.survey(troop, troop.at, enemies)
        nearest = _nearest(enemies)
        if nearest is None:
            return Order(Action.AIM, troop)
        if self.state.may_assault(troop, nearest.troop):
            return assault(troop, nearest.troop)
        action = Action.RUN
        for gun in troop.guns:
            if not gun.lost and nearest.open_to(gun):
                if troop.shooters(gun, HALF_SPEED) > 0:
                    action = Action.WALK
                elif action is Action.RUN:
                    action = Action.AIM
        stuck = troop.top_speed() == 0.0 or (action is Action.WALK and nearest.gap < 1.0)
        return self.make_for(troop, Action.AIM if stuck else action, nearest.troop.at.x, nearest.troop.at.y)

    def shot(self, volley: Volley) -> Shot | None:
        for gun in volley.troop.guns:
            if volley.loaded(gun):
                nearest = _nearest([target for target in volley.targets if target.open_to(gun)])
                if nearest is not None:
                    return Shot(gun, nearest.troop, gun.left)
        return None


def _nearest(enemies: list[Sighting]) -> Sighting | None:
    nearest: Sighting | None = None
    for enemy in enemies:
        if nearest is None or enemy.gap < nearest.gap:
            nearest = enemy
    return nearest
