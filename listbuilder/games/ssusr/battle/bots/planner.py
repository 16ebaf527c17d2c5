"""The tactician's plan for a fighter's next two actions."""

import math
from typing import Final

from listbuilder.games.ssusr.battle.bots.appraisal import Appraiser
from listbuilder.games.ssusr.battle.bots.notes import Notes
from listbuilder.games.ssusr.battle.bots.plan import Plan
from listbuilder.games.ssusr.battle.bots.prospects import BOOSTED
from listbuilder.games.ssusr.battle.bots.scoring import Scorer
from listbuilder.games.ssusr.battle.pieces import Fighter
from listbuilder.games.ssusr.battle.players import Action
from listbuilder.games.ssusr.combat import WOUNDED
from listbuilder.tabletop.geometry import FAR, SLANT, TOLERANCE, clamp
from listbuilder.tabletop.paths import Pathfinder
from listbuilder.tabletop.solid import apart_squared
from listbuilder.tabletop.terrain import Feature

_WORTH_A_STEP: Final = 0.2  # Inches.
_INSET: Final = 0.1  # How far past an edge it goes, to be sure of being there.


class Planner(Scorer):
    """Finds the plans that are worth scoring."""

    def __init__(self, appraiser: Appraiser, paths: Pathfinder) -> None:
        super().__init__(appraiser)
        self.paths = paths
        self.betterment = 0.0  # What the plan's place is worth beside the one that the fighter has.
        self._seen: Fighter | None = None  # Whom it can shoot before a move,
        self._shot = 0.0  # for this gain.
        self._seeks_shot = False

    def plan(self, me: Notes, stake: float, active: bool) -> None:
        """Plan for a fighter that is `active` or may go next, when a hand-over would cost `stake`."""
        fighter = me.fighter
        state = self.state
        self._actions = state.actions if active else me.actions
        self._attacks = state.attacks if active else 2 if state.rules.two_attacks else 1
        self._defending = active and fighter.defending
        self._me = me
        self._stake = stake
        self._has_totems = len(fighter.ours.totems) > 0
        self._follow_up = self.weights.follow_up if state.run_left > (0 if active else 1) else 0.0
        self._cover.clear()
        for feature in self.table.low:
            reach = feature.extent + 2.0 * fighter.move
            if apart_squared(feature, fighter.x, fighter.y) < reach * reach:
                self._cover.append(feature)
        self._best = -FAR
        self._trial.start(fighter.x, fighter.y)
        self.danger.watch(me)
        danger = self.danger.at(fighter.x, fighter.y, me.might, self._defending)
        self._exposure = self.danger.exposure
        self._safest = min(danger, danger * (1.0 - self.weights.safety_share))
        promise = self._promise(fighter.x, fighter.y)
        self._consider_staying(promise, danger)
        if fighter.heals:
            self._consider_healing(promise - danger)
        if self._attacks > 0:
            self._consider_melee()
        if fighter.move > 0.0:
            armed = fighter.shoots and self._attacks > 0 and self._actions > 1
            self._seeks_shot = armed and promise - self._safest + self._finest_shot() > self._best
            if me.errand > 0.0:
                self._consider_errand()
            if me.pull > 0.0:
                self._consider_advance()
            hides = promise - self._safest + max(self._shot, 0.0) > self._best + TOLERANCE
            if self._seeks_shot or hides:
                self._consider_steps()
            self._consider_cover()
        if fighter.defending and not active:
            danger = self.danger.at(fighter.x, fighter.y, me.might, True) - self._guard()
        self.betterment = self._best - self.gain - (promise - danger)

    def every_plan(self, me: Notes, stake: float) -> list[Plan]:
        """All that `plan` looks at, with nothing ruled out early."""
        plans: list[Plan] = []
        self._all = plans
        self.plan(me, stake, True)
        self._all = None
        return plans

    def _consider_staying(self, promise: float, danger: float) -> None:
        me = self._me
        fighter = me.fighter
        here = promise - danger
        self._offer(0.0, here, Action.WAIT, Action.WAIT, fighter)
        self._seen = None
        self._shot = 0.0
        seen = self.table.closest_visible(fighter) if fighter.shoots and self._attacks > 0 else None
        if seen is not None:
            how = self.appraiser.shot_from(fighter, fighter.x, fighter.y, seen)
            target = self.appraiser.of(seen)
            shot = self._attack(target, me.might, how)
            self._offer(shot * self._repeats(), here, Action.SHOOT, Action.WAIT, seen)
            if self._actions > 1:
                self._offer(
                    self._attack(target, me.might, how | BOOSTED), here, Action.BOOST, Action.SHOOT, seen
                )
                self._seen = seen
                self._shot = shot
        if fighter.defends and not self._defending and self._exposure > 0.0:
            if seen is not None and self._shot > 0.0:
                self._offer_there(self._shot, Action.SHOOT, Action.DEFEND, seen)
            else:
                self._offer_there(0.0, Action.DEFEND, Action.WAIT, fighter)

    def _consider_melee(self) -> None:
        me = self._me
        fighter = me.fighter
        route = self._trial
        two = self._actions > 1
        reach = self.appraiser.reach(fighter, 2 if two else 1)
        at_once = self.appraiser.reach(fighter, 1)
        strike = Action.CHARGE if fighter.charges else Action.MELEE
        for foe in me.foes:
            enemy = foe.fighter
            if not self.table.within(enemy, fighter.x, fighter.y, reach):
                continue
            boosts = two and self.table.within(enemy, fighter.x, fighter.y, at_once)
            hope = self._attack(foe, me.might, BOOSTED if boosts else 0) * self._repeats()
            if hope <= 0.0 or hope + self._promise(enemy.x, enemy.y) - self._safest <= self._best:
                continue
            if not self.paths.into_contact(route, fighter, enemy, reach):
                continue
            might = self.appraiser.might_at(fighter, route.x, route.y)
            blow = self._attack(foe, might, 0)
            boosted = self._attack(foe, might, BOOSTED) if boosts else -FAR
            if two and fighter.defends and route.length <= at_once + self.state.rules.defend_move:
                self._offer_there(blow, Action.DEFEND, strike, enemy)
            elif route.length > at_once:
                self._offer_there(blow, Action.MOVE, strike, enemy)
            if route.length <= at_once:
                if boosted > blow * self._repeats():
                    self._offer_there(boosted, Action.BOOST, strike, enemy)
                else:
                    self._offer_there(blow * self._repeats(), strike, Action.WAIT, enemy)

    def _consider_healing(self, here: float) -> None:
        fighter = self._me.fighter
        route = self._trial
        for friend in fighter.ours.standing:
            if friend is fighter or not friend.state & WOUNDED:
                continue
            cure = self.appraiser.healing(friend)
            if self.table.within(friend, fighter.x, fighter.y, self.state.rules.heal):
                self._offer(cure, here, Action.HEAL, Action.WAIT, friend)
                continue
            self.paths.towards(route, fighter, friend.x, friend.y, self.table.base, fighter.move)
            if self._actions > 1 and self.table.within(friend, route.x, route.y, self.state.rules.heal):
                self._offer_there(cure, Action.MOVE, Action.HEAL, friend)
            elif route.length > _WORTH_A_STEP:
                self._offer_there(cure * self.weights.far_patient, Action.MOVE, Action.WAIT, friend)

    def _consider_advance(self) -> None:
        """Go round whatever lies between here and the goal."""
        me = self._me
        fighter = me.fighter
        most = self._furthest()
        nearest = self.appraiser.nearness(
            fighter, math.sqrt(apart_squared(me.goal, fighter.x, fighter.y)) - most
        )
        hope = me.pull * nearest + me.errand + self.weights.led + max(self._shot, 0.0) - self._safest
        if not (self._seeks_shot or self._has_totems) and hope <= self._best:
            return
        self.paths.towards(self._trial, fighter, me.goal.x, me.goal.y, self.table.base, most)
        self._to_goal = self.weights.detour > 0.0
        self._consider_way()
        self._to_goal = False

    def _consider_errand(self) -> None:
        me = self._me
        fighter = me.fighter
        if me.short_of_site(fighter.x, fighter.y) > 0.0:
            self.paths.towards(
                self._trial, fighter, me.site_x, me.site_y, me.site_reach - _INSET, self._furthest()
            )
            self._to_site = True
            self._consider_way()
            self._to_site = False

    def _furthest(self) -> float:
        return self._me.fighter.move * (2.0 if self._actions > 1 else 1.0)

    def _consider_way(self) -> None:
        """Follow the trial route: all the way, on guard, or by one move."""
        fighter = self._me.fighter
        route = self._trial
        two = self._actions > 1
        if route.length > fighter.move + TOLERANCE:
            self._offer_there(0.0, Action.MOVE, Action.MOVE, fighter)
        if two and fighter.defends and route.length > _WORTH_A_STEP:
            route.shorten(fighter.move + self.state.rules.defend_move)
            self._offer_there(0.0, Action.MOVE, Action.DEFEND, fighter)
        route.shorten(fighter.move)
        self._consider_move(True)

    def _consider_steps(self) -> None:
        """Try one move each way, for a better shot, for cover, or to get out of reach."""
        fighter = self._me.fighter
        facing = self._me.goal if self._me.victim is fighter else self._me.victim
        if facing is fighter:
            facing = self._me.foes[0].fighter
        share = fighter.move / math.sqrt(apart_squared(facing, fighter.x, fighter.y))
        dx = (facing.x - fighter.x) * share
        dy = (facing.y - fighter.y) * share
        if self._exposure > 0.0:
            for rock in self.table.blocking:
                self._consider_shelter(rock, facing)
        self._consider_step(-dx, -dy)
        self._consider_step(-dy, dx)
        self._consider_step(dy, -dx)
        if self._seeks_shot:
            self._consider_step((dx - dy) * SLANT, (dy + dx) * SLANT)
            self._consider_step((dx + dy) * SLANT, (dy - dx) * SLANT)

    def _consider_step(self, dx: float, dy: float) -> None:
        fighter = self._me.fighter
        low = self.table.radius
        self._trial.start(fighter.x, fighter.y)
        self._trial.add(
            clamp(fighter.x + dx, low, self.table.width - low),
            clamp(fighter.y + dy, low, self.table.depth - low),
        )
        self._consider_move(False)

    def _consider_shelter(self, rock: Feature, enemy: Fighter) -> None:
        fighter = self._me.fighter
        behind = rock.extent + self.table.radius + _WORTH_A_STEP
        if apart_squared(fighter, rock.x, rock.y) > (behind + fighter.move) * (behind + fighter.move):
            return
        x, y = rock.behind(enemy.x, enemy.y, self.table.radius + _WORTH_A_STEP)
        if apart_squared(fighter, x, y) <= fighter.move * fighter.move:
            self.paths.towards(self._trial, fighter, x, y, 0.0, fighter.move)
            self._consider_move(True)

    def _consider_cover(self) -> None:
        """Go straight into low terrain or behind blocking terrain, as far on its way as those allow."""
        me = self._me
        fighter = me.fighter
        marching = me.pull > 0.0 or me.errand > 0.0
        most = (self._furthest() if marching else fighter.move) * min(self.weights.cover_reach, 1.0)
        if most <= 0.0:
            return
        aim_x, aim_y = (me.site_x, me.site_y) if me.errand > 0.0 else (me.goal.x, me.goal.y)
        for feature in self._cover:
            x, y = feature.nearest_inside(aim_x, aim_y, _INSET)
            if not (marching and self._consider_dash(x, y, most)):
                x, y = feature.nearest_inside(fighter.x, fighter.y, _INSET)
                self._consider_dash(x, y, most)
        if marching and me.goal is not fighter:
            for feature in self.table.blocking:
                reach = feature.extent + most
                if apart_squared(feature, fighter.x, fighter.y) < reach * reach:
                    x, y = feature.behind(me.goal.x, me.goal.y, fighter.radius + _INSET)
                    self._consider_dash(x, y, most)

    def _consider_dash(self, x: float, y: float, most: float) -> bool:
        """A straight way to a point, and no shorter one. Says whether the point is in reach."""
        fighter = self._me.fighter
        route = self._trial
        squared = apart_squared(fighter, x, y)
        if squared > most * most:
            return False
        route.start(fighter.x, fighter.y)
        route.add(x, y)
        guarded = fighter.defends and self._actions > 1
        if route.length <= fighter.move:
            self._consider_move(False)
            if not guarded or route.length < _WORTH_A_STEP:
                return True
        guarded = guarded and route.length <= fighter.move + self.state.rules.defend_move
        hope = self._promise(x, y) - self._safest + (self._exposure / 2.0 if guarded else 0.0)
        if hope > self._best and self.table.passable(fighter, fighter.x, fighter.y, x, y):
            self._offer_there(0.0, Action.MOVE, Action.DEFEND if guarded else Action.MOVE, fighter)
        return True

    def _consider_move(self, clear: bool) -> None:
        """One move along the trial route: alone, after a shot, or before one. It may not be `clear` yet."""
        route = self._trial
        fighter = self._me.fighter
        if route.length < _WORTH_A_STEP:
            return
        gain = 0.0
        first = Action.MOVE
        second = Action.WAIT
        target = self._seen
        if target is not None and self._shot > 0.0:
            gain = self._shot
            first = Action.SHOOT
            second = Action.MOVE
        seen = self.table.closest_from(fighter, route.x, route.y) if self._seeks_shot else None
        if seen is not None:
            might = self.appraiser.might_at(fighter, route.x, route.y)
            how = self.appraiser.shot_from(fighter, route.x, route.y, seen)
            shot = self._attack(self.appraiser.of(seen), might, how)
            if shot > gain:
                gain = shot
                first = Action.MOVE
                second = Action.SHOOT
                target = seen
        if gain + self._promise(route.x, route.y) - self._safest <= self._best:
            return
        if clear or self.table.passable(fighter, fighter.x, fighter.y, route.x, route.y):
            self._offer_there(gain, first, second, fighter if target is None else target)
