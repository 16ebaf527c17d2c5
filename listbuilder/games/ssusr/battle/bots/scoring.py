"""What a plan is worth to the tactician: its attack, and the promise and danger of where it ends."""

import math

from mypy_extensions import i64

from listbuilder.games.ssusr.battle.bots.appraisal import Appraiser
from listbuilder.games.ssusr.battle.bots.danger import Danger
from listbuilder.games.ssusr.battle.bots.notes import Notes
from listbuilder.games.ssusr.battle.bots.plan import Plan
from listbuilder.games.ssusr.battle.bots.prospects import CLOSE, RANGED
from listbuilder.games.ssusr.battle.pieces import Fighter
from listbuilder.games.ssusr.battle.players import Action
from listbuilder.tabletop.geometry import TOLERANCE
from listbuilder.tabletop.routes import Route
from listbuilder.tabletop.solid import apart_squared
from listbuilder.tabletop.terrain import Feature


class Scorer:
    """Keeps the best of the plans that it is offered in `first`, `second`, `route` and `target`."""

    def __init__(self, appraiser: Appraiser) -> None:
        self.appraiser = appraiser
        self.state = appraiser.state
        self.table = appraiser.table
        self.weights = appraiser.weights
        self.danger = Danger(appraiser)
        self.first = Action.WAIT
        self.second = Action.WAIT
        self.route = Route()
        self.target = appraiser.table.fighters[0]
        self._me = appraiser.notes[0]
        self.gain = 0.0  # What the plan's attack or cure is worth.
        self._actions: i64 = 0
        self._attacks: i64 = 0
        self._defending = False
        self._stake = 0.0
        self._has_totems = False
        self._trial = Route()
        self._best = 0.0
        self._exposure = 0.0
        self._safest = 0.0  # The least danger that a move is expected to find.
        self._to_goal = self._to_site = False  # Whether the trial route leads there.
        self._follow_up = 0.0
        self._cover: list[Feature] = []  # The low terrain within its reach.
        self._led_within = appraiser.state.rules.leader
        self._all: list[Plan] | None = None

    def _offer(self, gain: float, place: float, first: Action, second: Action, target: Fighter) -> None:
        score = gain + place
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
            self.gain = gain
            self.first = first
            self.second = second
            self.target = target
            self.route.copy(self._trial)

    def _offer_there(self, gain: float, first: Action, second: Action, target: Fighter) -> None:
        """Offer a plan that ends where the trial route does."""
        fighter = self._me.fighter
        x = self._trial.x
        y = self._trial.y
        place = self._promise(x, y)
        defends = first is Action.DEFEND or second is Action.DEFEND
        if defends:
            place += self._guard()
        if gain + place - self._safest + (self._exposure / 2.0 if defends else 0.0) > self._best:
            might = self.appraiser.might_at(fighter, x, y)
            place -= self.danger.at(x, y, might, defends or self._defending)
            self._offer(gain, place, first, second, target)

    def _guard(self) -> float:
        return self.weights.guard * self._me.on_kill * self.appraiser.nerve

    def _promise(self, x: float, y: float) -> float:
        """What a spot is worth for its cover, and for being near the goal, a site, a Totem or the leader."""
        me = self._me
        fighter = me.fighter
        appraiser = self.appraiser
        comfort = 0.0
        if self._has_totems and appraiser.might_at(fighter, x, y) > fighter.might:
            comfort = self.weights.aura
        leader = fighter.ours.leader
        if leader is fighter or (leader is not None and self.table.within(leader, x, y, self._led_within)):
            comfort += self.weights.led
        for feature in self._cover:
            if feature.covers(x, y, 0.0):
                comfort += self.weights.cover * me.on_kill
                break
        promise = comfort * appraiser.nerve
        if me.errand > 0.0:
            gap = me.short_of_site(x, y)
            if self._to_site and gap > 0.0:
                gap = max(min(gap, me.short_of_site(fighter.x, fighter.y) - self._headway()), TOLERANCE)
            promise += me.errand * appraiser.errands.closeness(gap)
        if me.pull > 0.0:
            apart = math.sqrt(apart_squared(me.goal, x, y))
            if self._to_goal:
                apart = min(apart, math.sqrt(apart_squared(me.goal, fighter.x, fighter.y)) - self._headway())
            promise += me.pull * appraiser.nearness(fighter, apart)
        return promise

    def _headway(self) -> float:
        """Going round an obstacle is progress, even while it leads no nearer."""
        return self.weights.detour * self._trial.length

    def _attack(self, target: Notes, might: i64, how: i64) -> float:
        odds = self._me.prospect(might, target, how)
        gain = self._me.gain(odds, target, self.appraiser.recoil) - odds.hands_over * self._stake
        return gain + self._follow_up * odds.stun * target.on_stun

    def _repeats(self) -> float:
        """How many times an attack that takes one action can be made."""
        return 2.0 if self._attacks > 1 and self._actions > 1 else 1.0

    def _finest_shot(self) -> float:
        """What a move and then a shot can be hoped to gain."""
        finest = 0.0
        for foe in self._me.foes:
            finest = max(finest, self._attack(foe, self._me.might, RANGED | CLOSE))
        return finest * self.weights.shot_share
