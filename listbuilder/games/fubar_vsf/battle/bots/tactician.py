"""The bot that weighs a few moves by the points that it expects to destroy, now and next turn."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.fubar_vsf.battle.battlefield import Sighting
from listbuilder.games.fubar_vsf.battle.bots.appraisal import Appraiser
from listbuilder.games.fubar_vsf.battle.bots.bot import Bot, assault, order_of
from listbuilder.games.fubar_vsf.battle.bots.weights import Weights
from listbuilder.games.fubar_vsf.battle.pieces import Troop
from listbuilder.games.fubar_vsf.battle.players import Action, Order, Shot, Volley
from listbuilder.games.fubar_vsf.battle.state import State
from listbuilder.games.fubar_vsf.combat import (
    FULL_SPEED,
    HALF_SPEED,
    STILL,
    Gun,
    can_harm,
    needed,
    to_hit,
    to_save,
)
from listbuilder.tabletop.geometry import distance
from listbuilder.tabletop.questions import Point
from listbuilder.tabletop.search import Choice
from listbuilder.tabletop.stream import Stream

_ERRAND: Final = 0.02  # For each inch nearer to an objective, as a share of its points.


class Tactician(Bot):
    """Aims when it has a good shot, closes when it has not, uses cover and finishes off the weakened."""

    def __init__(self, state: State, chance: Stream, weights: Weights, choice: Choice) -> None:
        super().__init__(state, chance)
        self.weights = weights
        self.odds = Appraiser(state, weights)
        self.choice = choice
        # Working values of the order being chosen.
        self._enemies: list[Sighting] = []
        self._best = Order(Action.AIM, state.active)
        self._peak = 0.0
        self._gap = 0.0
        self._line = 0.0
        self._now = 0.0
        self._errand: Point | None = None

    def choose(self, waiting: list[Troop]) -> Troop:
        """The likeliest to activate goes first, and of those the dearest."""
        best = waiting[0]
        most: i64 = -1
        for troop in waiting:
            need = needed(troop.profile.activation, troop.penalty - troop.suppressed)
            rank: i64 = (7 - need) * 10000 + troop.profile.points
            if rank > most:
                best = troop
                most = rank
        return best

    def order(self, troop: Troop) -> Order:
        if self.state.scenario.must_cross(troop):
            return self.run_for_the_edge(troop)
        goal = self._goal(troop)
        errand = self._errand = self.state.scenario.errand(troop)
        if errand is not None and (goal is None or troop.index == self.state.scenario.bearer):
            return self.make_for(troop, Action.WALK, errand[0], errand[1])
        if goal is None:
            return _lie_low(troop)
        self._enemies = self.lookout.of(self.table.enemies(troop))
        self._line = self._friends_gap(troop, goal)
        self.choice.consult()
        self.choice.open()
        self._weigh(troop, goal, Action.AIM, troop.at.x, troop.at.y)
        standing = self._now
        blind = standing == 0.0
        if troop.top_speed() > 0.0:
            self._weigh(troop, goal, Action.WALK, goal.at.x, goal.at.y)
            if standing < self.weights.hurry * self._peak:
                self._weigh(troop, goal, Action.RUN, goal.at.x, goal.at.y)
                if troop.on_foot and not blind:
                    self._weigh(troop, goal, Action.WEAVE, goal.at.x, goal.at.y)
            if not blind:
                self._weigh(troop, goal, Action.WALK, goal.at.x, goal.at.y, 0.5)
                self._weigh(
                    troop, goal, Action.WALK, 2.0 * troop.at.x - goal.at.x, 2.0 * troop.at.y - goal.at.y
                )
            else:
                across = goal.at.y - troop.at.y
                along = troop.at.x - goal.at.x
                self._weigh(troop, goal, Action.WALK, troop.at.x + across, troop.at.y + along)
                self._weigh(troop, goal, Action.WALK, troop.at.x - across, troop.at.y - along)
            if errand is not None:
                self._weigh(troop, goal, Action.WALK, errand[0], errand[1])
                self._weigh(troop, goal, Action.RUN, errand[0], errand[1])
            if troop.at.area_cover == 0 and not troop.flyer:
                self._weigh_cover(troop, goal)
        if troop.on_foot:
            self._weigh_assaults(troop)
        if blind and self._best.action is Action.AIM:
            # Nothing gains ground at once, so wait for a near enemy, or start turning towards a far one.
            waits = self._gap < self.weights.guard_within and troop.on_foot
            if waits or troop.top_speed() == 0.0 or not troop.steers():
                return Order(Action.GUARD, troop)
            return self.make_for(troop, Action.RUN, goal.at.x, goal.at.y)
        return self._best

    def shot(self, volley: Volley) -> Shot | None:
        """The most telling weapon first, with no more figures or pods than its target needs."""
        troop = volley.troop
        best_gun: Gun | None = None
        best_target = self.lookout.at(troop)
        most = 0.0
        for gun in troop.guns:
            if volley.loaded(gun):
                for target in volley.targets:
                    if target.open_to(gun):
                        value = self.odds.value(troop, gun, gun.left, volley.pace, target)
                        if value > most:
                            best_gun = gun
                            best_target = target
                            most = value
        if best_gun is None:
            return None
        enemy = best_target.troop
        shooters = best_gun.left
        if enemy.on_foot and shooters > 1:
            each = self.odds.unsaved(troop, best_gun, volley.pace, best_target)
            enough: i64 = int(float(enemy.figures + enemy.suppression_left()) / each) + 1
            shooters = min(shooters, enough)
        return Shot(best_gun, enemy, shooters)

    def _goal(self, troop: Troop) -> Troop | None:
        """The enemy to close on: the one that it could harm most, for the distance."""
        goal: Troop | None = None
        most = 0.0
        for enemy in self.table.enemies(troop):
            peak = 0.0
            for gun in troop.guns:
                weapon = gun.weapon
                if can_harm(weapon, enemy.profile):
                    need = to_hit(self.state.tables, troop.profile, weapon, enemy.profile, STILL, 0.0, 0)
                    dice = troop.shooters(gun, STILL) * weapon.fp
                    peak += float(dice * (7 - need) * (to_save(weapon, enemy.profile) - 1))
            peak *= self.odds.worth(enemy) / 36.0
            gap = self.table.gap(troop, enemy)
            appeal = peak / ((gap + 6.0) * (gap + 6.0))
            if appeal > most:
                goal = enemy
                most = appeal
                self._peak = peak
                self._gap = gap
        return goal

    def _friends_gap(self, troop: Troop, goal: Troop) -> float:
        """How far its friends are from the goal, on average."""
        friends = self.table.sides[troop.side].standing
        total = 0.0
        for friend in friends:
            if friend is not troop:
                total += self.table.gap(friend, goal)
        return total / float(max(len(friends) - 1, 1))

    def _weigh(
        self, troop: Troop, goal: Troop, action: Action, x: float, y: float, share: float = 1.0
    ) -> None:
        state = self.state
        enemies = self._enemies
        move = (
            None
            if action is Action.AIM
            else self.moves.towards(troop, x, y, share * state.allowance(troop, action))
        )
        spot = troop.at if move is None else move.end
        self.table.survey(troop, spot, enemies)
        later = self.odds.volley(troop, enemies, STILL, state.turn + 1)
        if move is None or action is Action.WALK:
            self._now = self.odds.volley(troop, enemies, STILL if move is None else HALF_SPEED, state.turn)
        else:
            self._now = 0.0 if troop.on_foot else self.odds.volley(troop, enemies, FULL_SPEED, state.turn)
        cover = spot.area_cover if spot.area_cover > 0 or action is not Action.WEAVE else 1
        score = self._now + self.weights.next_turn * later * (1.0 + self.weights.cover * float(cover))
        gap = self.lookout.at(goal).gap
        caution = self.weights.caution if troop.on_foot else self.weights.crew_caution
        caution *= 1.0 + self.weights.ahead * max(self._line - gap, 0.0)
        score -= caution * self.odds.threat(troop, enemies, spot, cover)
        if later < self._peak:
            score += self.weights.approach * min(self._gap - gap, self.weights.pace) * (self._peak - later)
        errand = self._errand
        if errand is not None:
            way = distance(spot.x, spot.y, errand[0], errand[1])
            score += (
                _ERRAND
                * float(troop.profile.points)
                * (distance(troop.at.x, troop.at.y, errand[0], errand[1]) - way)
            )
        if self.choice.takes(score):
            self._best = Order(action, troop) if move is None else order_of(action, troop, move)

    def _weigh_cover(self, troop: Troop, goal: Troop) -> None:
        """Try each hedge within reach, and the rim of each area on the side that faces the goal."""
        for area in self.table.areas:
            self._weigh_place(troop, goal, area.nearest_inside(goal.at.x, goal.at.y, self.table.edge / 2.0))
        for hedge in self.table.hedges:
            self._weigh_place(troop, goal, hedge.nearest_inside(troop.at.x, troop.at.y, 0.0))

    def _weigh_place(self, troop: Troop, goal: Troop, place: Point) -> None:
        x, y = place
        way = distance(troop.at.x, troop.at.y, x, y)
        if way <= troop.profile.full_speed:
            self._weigh(troop, goal, Action.WALK if way <= troop.profile.half_speed else Action.RUN, x, y)

    def _weigh_assaults(self, troop: Troop) -> None:
        for enemy in self.table.enemies(troop):
            if self.state.may_assault(troop, enemy):
                dealt = self.odds.blows(troop, enemy)
                taken = self.odds.blows(enemy, troop)
                score = self.weights.blows_dealt * dealt - self.weights.blows_taken * taken
                if enemy.profile.unstoppable:
                    score = dealt - taken
                if self.choice.takes(score):
                    self._best = assault(troop, enemy)


def _lie_low(troop: Troop) -> Order:
    """For a unit that can harm nobody."""
    return Order(Action.GROUND if troop.on_foot else Action.GUARD, troop)
