"""The tactician's plan for a fighter's next two actions: each is scored by its attack and where it ends."""

import math
from typing import Final

from mypy_extensions import i64

from listbuilder.games.ssusr.battle.bots import weights
from listbuilder.games.ssusr.battle.bots.appraisal import Appraiser
from listbuilder.games.ssusr.battle.bots.danger import Danger
from listbuilder.games.ssusr.battle.bots.notes import Notes
from listbuilder.games.ssusr.battle.bots.plan import Plan
from listbuilder.games.ssusr.battle.bots.prospects import BOOSTED, CLOSE, RANGED
from listbuilder.games.ssusr.battle.pieces import Fighter
from listbuilder.games.ssusr.battle.players import Action
from listbuilder.games.ssusr.combat import WOUNDED
from listbuilder.tabletop.geometry import FAR, SLANT, TOLERANCE, clamp
from listbuilder.tabletop.paths import Pathfinder
from listbuilder.tabletop.routes import Route
from listbuilder.tabletop.solid import apart_squared
from listbuilder.tabletop.terrain import Feature

_WORTH_A_STEP: Final = 0.2  # Inches.


class Planner:
    """Leaves the best plan in `first`, `second`, `route` and `target`."""

    def __init__(self, appraiser: Appraiser, paths: Pathfinder) -> None:
        self.appraiser = appraiser
        self.state = appraiser.state
        self.table = appraiser.table
        self.paths = paths
        self.danger = Danger(appraiser)
        self.first = Action.WAIT
        self.second = Action.WAIT
        self.route = Route()
        self.target = appraiser.table.fighters[0]
        self._me = appraiser.notes[0]
        self._stake = 0.0
        self._has_totems = False
        self._trial = Route()
        self._best = 0.0
        self._exposure = 0.0
        self._safest = 0.0  # The least danger that a move is expected to find.
        self._seen: Fighter | None = None  # Whom it can shoot before a move,
        self._shot = 0.0  # for this gain.
        self._seeks_shot = False
        self._all: list[Plan] | None = None

    def plan(self, me: Notes, stake: float) -> None:
        """Plan for the active fighter, when handing over the turn would cost `stake`."""
        fighter = me.fighter
        self._me = me
        self._stake = stake
        self._has_totems = len(fighter.ours.totems) > 0
        self._best = -FAR
        self._trial.start(fighter.x, fighter.y)
        self.danger.watch(me)
        danger = self.danger.at(fighter.x, fighter.y, me.might, fighter.defending)
        self._exposure = self.danger.exposure
        self._safest = min(danger, danger * (1.0 - weights.SAFETY_SHARE))
        promise = self._promise(fighter.x, fighter.y)
        self._consider_staying(promise, danger)
        if fighter.heals:
            self._consider_healing(promise - danger)
        if self.state.attacks > 0:
            self._consider_melee()
        if fighter.move > 0.0:
            armed = fighter.shoots and self.state.attacks > 0 and self.state.actions > 1
            self._seeks_shot = armed and promise - self._safest + self._finest_shot() > self._best
            if me.pull > 0.0:
                self._consider_advance()
            hides = promise - self._safest + max(self._shot, 0.0) > self._best + TOLERANCE
            if self._seeks_shot or hides:
                self._consider_steps()

    def every_plan(self, me: Notes, stake: float) -> list[Plan]:
        """All that `plan` looks at, with nothing ruled out early."""
        plans: list[Plan] = []
        self._all = plans
        self.plan(me, stake)
        self._all = None
        return plans

    def _offer(self, score: float, first: Action, second: Action, target: Fighter) -> None:
        if self._all is not None:
            plan = Plan(self._me.fighter.index, score, self._stake)
            plan.first = first
            plan.second = second
            plan.target = target.index
            plan.route = Route()
            plan.route.copy(self._trial)
            self._all.append(plan)
        elif score > self._best + TOLERANCE:
            self._best = score
            self.first = first
            self.second = second
            self.target = target
            self.route.copy(self._trial)

    def _offer_there(self, gain: float, first: Action, second: Action, target: Fighter) -> None:
        """Offer a plan that ends where the trial route does."""
        fighter = self._me.fighter
        x = self._trial.x
        y = self._trial.y
        score = gain + self._promise(x, y)
        defends = first is Action.DEFEND or second is Action.DEFEND
        if score - self._safest + (self._exposure / 2.0 if defends else 0.0) > self._best:
            danger = self.danger.at(
                x, y, self.appraiser.might_at(fighter, x, y), defends or fighter.defending
            )
            self._offer(score - danger, first, second, target)

    def _promise(self, x: float, y: float) -> float:
        """What a spot is worth for being near the goal, and near a Totem."""
        me = self._me
        aura = 0.0
        if self._has_totems and self.appraiser.might_at(me.fighter, x, y) > me.fighter.might:
            aura = weights.AURA * self.appraiser.nerve
        if me.pull == 0.0:
            return aura
        return aura + me.pull * self.appraiser.nearness(me.fighter, math.sqrt(apart_squared(me.goal, x, y)))

    def _attack(self, target: Notes, might: i64, how: i64) -> float:
        odds = self._me.prospect(might, target, how)
        return self._me.gain(odds, target, self.appraiser.recoil) - odds.hands_over * self._stake

    def _repeats(self) -> float:
        """How many times an attack that takes one action can be made."""
        return 2.0 if self.state.attacks > 1 and self.state.actions > 1 else 1.0

    def _finest_shot(self) -> float:
        """What a move and then a shot can be hoped to gain."""
        finest = 0.0
        for foe in self._me.foes:
            finest = max(finest, self._attack(foe, self._me.might, RANGED | CLOSE))
        return finest * weights.SHOT_SHARE

    def _consider_staying(self, promise: float, danger: float) -> None:
        me = self._me
        fighter = me.fighter
        here = promise - danger
        self._offer(here, Action.WAIT, Action.WAIT, fighter)
        self._seen = None
        self._shot = 0.0
        seen = self.table.closest_visible(fighter) if fighter.shoots and self.state.attacks > 0 else None
        if seen is not None:
            how = self.appraiser.shot_from(fighter, fighter.x, fighter.y, seen)
            target = self.appraiser.of(seen)
            shot = self._attack(target, me.might, how)
            self._offer(here + shot * self._repeats(), Action.SHOOT, Action.WAIT, seen)
            if self.state.actions > 1:
                self._offer(
                    here + self._attack(target, me.might, how | BOOSTED), Action.BOOST, Action.SHOOT, seen
                )
                self._seen = seen
                self._shot = shot
        if fighter.defends and not fighter.defending and self._exposure > 0.0:
            if seen is not None and self._shot > 0.0:
                self._offer_there(self._shot, Action.SHOOT, Action.DEFEND, seen)
            else:
                self._offer_there(0.0, Action.DEFEND, Action.WAIT, fighter)

    def _consider_melee(self) -> None:
        me = self._me
        fighter = me.fighter
        route = self._trial
        two = self.state.actions > 1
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
            if self.state.can_heal(friend):
                self._offer(here + cure, Action.HEAL, Action.WAIT, friend)
                continue
            self.paths.towards(route, fighter, friend.x, friend.y, self.table.base, fighter.move)
            if self.state.actions > 1 and self.table.within(friend, route.x, route.y, self.state.rules.heal):
                self._offer_there(cure, Action.MOVE, Action.HEAL, friend)
            elif route.length > _WORTH_A_STEP:
                self._offer_there(cure * weights.FAR_PATIENT, Action.MOVE, Action.WAIT, friend)

    def _consider_advance(self) -> None:
        """Go round whatever lies between here and the goal: all the way, on guard, or by one move."""
        me = self._me
        fighter = me.fighter
        route = self._trial
        two = self.state.actions > 1
        most = fighter.move * (2.0 if two else 1.0)
        nearest = self.appraiser.nearness(
            fighter, math.sqrt(apart_squared(me.goal, fighter.x, fighter.y)) - most
        )
        hope = me.pull * nearest + max(self._shot, 0.0) - self._safest
        if not (self._seeks_shot or self._has_totems) and hope <= self._best:
            return
        self.paths.towards(route, fighter, me.goal.x, me.goal.y, self.table.base, most)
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
        apart = math.sqrt(apart_squared(enemy, rock.x, rock.y))
        dx = (rock.x - enemy.x) / apart
        dy = (rock.y - enemy.y) / apart
        behind = rock.reach(dx, dy, self.table.radius + _WORTH_A_STEP)
        x = rock.x + dx * behind
        y = rock.y + dy * behind
        if apart_squared(fighter, x, y) <= fighter.move * fighter.move:
            self.paths.towards(self._trial, fighter, x, y, 0.0, fighter.move)
            self._consider_move(True)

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
