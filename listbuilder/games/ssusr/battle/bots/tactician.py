"""The strong bot: whom to activate and in what order, whom to pick, Totems and deployment."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.ssusr import combat
from listbuilder.games.ssusr.battle.bots import weights
from listbuilder.games.ssusr.battle.bots.appraisal import Appraiser
from listbuilder.games.ssusr.battle.bots.bot import Bot
from listbuilder.games.ssusr.battle.bots.notes import Notes
from listbuilder.games.ssusr.battle.bots.plan import Plan, demerit
from listbuilder.games.ssusr.battle.bots.planner import Planner
from listbuilder.games.ssusr.battle.bots.prospects import BOOSTED, RANGED, circumstances
from listbuilder.games.ssusr.battle.pieces import Fighter, Side
from listbuilder.games.ssusr.battle.players import Action, Clash, Order, Placement
from listbuilder.games.ssusr.combat import STUNNED
from listbuilder.tabletop.geometry import FAR, TOLERANCE
from listbuilder.tabletop.solid import apart_squared
from listbuilder.tabletop.stream import Stream

_OUTPOSTS: Final = 7  # Squares that a shooter tries.


class Tactician(Bot):
    """Weighs the exact odds of each attack against the risk to the run and to the fighter."""

    def __init__(self, appraiser: Appraiser, number: i64, chance: Stream) -> None:
        super().__init__(appraiser.state, number, chance)
        self.appraiser = appraiser
        self.planner = Planner(appraiser, self.paths)
        self._lineup = sorted(self.side.fighters, key=_precedence)
        self._middle: i64 = -1  # The column that it is deploying round, if it is deploying.
        self._planned: Action | None = None  # The active fighter's next action, if it needs no new plan.
        self.intent: Plan | None = None  # What a search has settled for the next step.
        self._stake = 0.0
        self._ready: list[Notes] = []
        self._first = self._second = self._third = 0.0

    def forget(self) -> None:
        self.appraiser.forget()
        self.intent = None
        self._middle = -1
        self._planned = None

    def deploy(self) -> Placement:
        """Keep together round the leader, with those who fight hand to hand or matter least in front."""
        zones = self.zones
        second = len(self.table.sides[1 - self.side.number].standing) > 0
        if self._middle < 0:
            self._middle = zones.columns // 2 - 2 + self.chance.below(4)
            if second:
                self.appraiser.refresh()
        in_front: i64 = 0
        behind: i64 = 0
        setback: i64 = 0
        fighter = self._lineup[0]
        for fighter in self._lineup:
            setback = self._setback(fighter, second)
            if setback > 0:
                behind += 1
            else:
                in_front += 1
            if not fighter.deployed:
                break
        place = behind if setback > 0 else in_front
        column = self._middle + (place // 2 if place % 2 else -(place // 2))
        row = max(zones.rows - 1 - setback, 0)
        if second and fighter.shoots:
            column = self._best_outlook(fighter, column, row)
        if len(self.side.standing) + 1 == len(self._lineup):
            self.forget()
        return self.deploy_near(fighter, column, row)

    def _setback(self, fighter: Fighter, second: bool) -> i64:
        """The rows between a fighter and the front. Starting forward pays only with the first move."""
        if fighter.totem:
            return weights.TOTEM_REAR
        if fighter.profile.forward and second:
            return -weights.FORWARD
        punch = self.appraiser.of(fighter).punch * float(len(self._lineup))
        return weights.REAR if fighter.heals or (fighter.shoots and punch > weights.SCREEN) else 0

    def _best_outlook(self, fighter: Fighter, column: i64, row: i64) -> i64:
        """The side that deploys second acts first, so look to either side for a better opening shot."""
        zones = self.zones
        appraiser = self.appraiser
        notes = appraiser.of(fighter)
        y = zones.y(fighter.side, row)
        best = -FAR
        chosen = column
        for trial in range(_OUTPOSTS):
            away = (trial + 1) // 2
            other = column + 2 * (away if trial % 2 else -away)
            x = zones.x(fighter.side, other)
            seen = self.table.closest_from(fighter, x, y)
            value = -weights.STRAY * float(away)
            if seen is not None:
                notes.might = appraiser.might_at(fighter, x, y)
                how = appraiser.shot_from(fighter, x, y, seen)
                value += appraiser.value(notes, appraiser.of(seen), how | BOOSTED)
            if value > best and self.table.vacant(x, y, fighter.radius):
                best = value
                chosen = other
        return chosen

    def openings(self, options: list[Fighter]) -> list[Plan]:
        """The fighters that may activate, best first."""
        self._assess(self.side, False)
        openings = []
        for fighter in options:
            notes = self.appraiser.of(fighter)
            rest = self._rest_of_run(notes, self.state.run_left - 1)
            openings.append(Plan(fighter.index, self._opening(notes, rest), rest + weights.PICK))
        return sorted(openings, key=demerit)

    def plans(self, opening: Plan) -> list[Plan]:
        """What the active fighter could do, best first. The best scores as its opening does."""
        notes = self.appraiser.of(self.state.active)
        self.appraiser.refresh()
        self.appraiser.assess(notes)
        if notes.fighter.totem:
            return [opening]
        plans = sorted(self.planner.every_plan(notes, self._at_stake(opening.stake)), key=demerit)
        shift = opening.score - plans[0].score
        for plan in plans:
            plan.score += shift
        return plans

    def picks(self, enemies: list[Fighter]) -> list[Plan]:
        """The enemies that may be picked, its own choice first. All whom the leader reaches count as one."""
        own = self.pick(enemies)
        others = [enemy for enemy in enemies if enemy is not own and not self.state.is_led(enemy)]
        led = [enemy for enemy in enemies if self.state.is_led(enemy)]
        return [Plan(enemy.index, 0.0, 0.0) for enemy in [own, *others, *([] if own in led else led[:1])]]

    def choose(self, options: list[Fighter]) -> Fighter:
        if self.intent is not None:
            self._stake = self.intent.stake
            return self.table.fighters[self.intent.fighter]
        self._assess(self.side, False)
        later = self.state.run_left - 1
        chosen = options[0]
        best = -FAR
        for fighter in options:
            notes = self.appraiser.of(fighter)
            rest = self._rest_of_run(notes, later)
            score = self._opening(notes, rest)
            if score > best:
                best = score
                chosen = fighter
                self._stake = rest + weights.PICK
        return chosen

    def pick(self, enemies: list[Fighter]) -> Fighter:
        """The enemy who opens the worst run, allowing for the leader's override."""
        intent = self.intent
        if intent is not None:
            self.intent = None
            return self.table.fighters[intent.fighter]
        self._assess(self.table.sides[1 - self.side.number], True)
        later: i64 = self.state.rules.run - 1
        picked = best_led = enemies[0]
        least = FAR
        override = -FAR
        for enemy in enemies:
            notes = self.appraiser.of(enemy)
            score = self._opening(notes, self._rest_of_run(notes, later))
            if self.state.is_led(enemy):
                if score > override:
                    override = score
                    best_led = enemy
            elif score < least:
                least = score
                picked = enemy
        return best_led if -FAR < override < least else picked

    def order(self, fighter: Fighter) -> Order:
        planner = self.planner
        action = Action.WAIT if fighter.totem else self._planned
        self._planned = None
        if action is None:
            self._plan(fighter)
            action = planner.first
            # A plan of one move stops short on purpose. After any other single action, it plans again.
            if planner.second is not Action.WAIT or action is Action.MOVE:
                self._planned = planner.second
        target = self._best_of_the_closest(planner.target) if action is Action.SHOOT else planner.target
        return self.order_of(action, planner.route, target)

    def _plan(self, fighter: Fighter) -> None:
        planner = self.planner
        intent = self.intent
        self.intent = None
        self.appraiser.refresh()
        if intent is not None and intent.route is not None:
            planner.first = intent.first
            planner.second = intent.second
            planner.target = self.table.fighters[intent.target]
            planner.route.copy(intent.route)
        else:
            notes = self.appraiser.of(fighter)
            self.appraiser.assess(notes)
            planner.plan(notes, self._at_stake(self._stake))

    def _at_stake(self, stake: float) -> float:
        """After a long lull, it attacks whatever that does to the turn."""
        return stake if float(self.state.lull) < weights.PATIENCE else 0.0

    def activated(self, fighter: Fighter) -> None:
        self.appraiser.of(fighter).assessed_at = -1
        self.intent = None
        self._planned = None

    def borrow(self, clash: Clash, fighter: Fighter, totems: list[Fighter]) -> Fighter:
        """The Might that serves best, which for the sake of the turn is not always the highest."""
        self.appraiser.refresh()
        lender = fighter
        best = self._worth(clash, fighter, fighter.might)
        for totem in totems:
            worth = self._worth(clash, fighter, totem.might)
            if worth > best:
                best = worth
                lender = totem
        return lender

    def _worth(self, clash: Clash, fighter: Fighter, might: i64) -> float:
        """What an attack is worth to this side if its fighter uses this Might."""
        attacker = self.appraiser.of(clash.attacker)
        target = self.appraiser.of(clash.target)
        attacking = fighter is clash.attacker
        row = combat.compare(might, target.might) if attacking else combat.compare(clash.might, might)
        odds = attacker.pairings[clash.target.index].prospect(row, clash.target.state, circumstances(clash))
        gain = attacker.gain(odds, target, 1.0)
        if attacking:
            return gain - odds.hands_over * self._stake
        # The enemy's other activations are taken to be as good as this one.
        return odds.hands_over * (weights.PICK + gain * float(self.state.run_left) / 2.0) - gain

    def _best_of_the_closest(self, planned: Fighter) -> Fighter:
        appraiser = self.appraiser
        me = self.state.active
        notes = appraiser.of(me)
        tie = apart_squared(planned, me.x, me.y) + TOLERANCE
        best = -FAR
        for enemy in me.theirs.standing:
            if apart_squared(enemy, me.x, me.y) <= tie and self.state.can_shoot(enemy):
                value = appraiser.value(notes, appraiser.of(enemy), RANGED)
                if value > best:
                    best = value
                    planned = enemy
        return planned

    def _assess(self, side: Side, new_run: bool) -> None:
        """Estimate the activations left to a side's run, and note the three best."""
        appraiser = self.appraiser
        appraiser.refresh()
        self._ready.clear()
        first = second = third = 0.0
        for fighter in side.standing:
            if new_run or not fighter.activated:
                notes = appraiser.of(fighter)
                appraiser.assess(notes)
                self._ready.append(notes)
                value = max(notes.attack, notes.quiet)
                third = max(third, min(second, value))
                second = max(second, min(first, value))
                first = max(first, value)
        self._first = first
        self._second = second
        self._third = third

    def _opening(self, notes: Notes, rest: float) -> float:
        """What is left of the run is worth this if this fighter goes next."""
        risk = notes.hands_over * (rest + weights.PICK)
        recovery = weights.RECOVER * notes.on_stun if notes.fighter.state & STUNNED else 0.0
        return rest + recovery + max(notes.attack - risk, notes.quiet)

    def _rest_of_run(self, opener: Notes, later: i64) -> float:
        """The best that up to two later activations offer, in their best order."""
        if later == 0:
            return 0.0
        own = max(opener.attack, opener.quiet)
        most = self._second if own >= self._first else self._first
        runner_up = self._third if own >= self._second else self._second
        total = most
        if later > 1:
            for notes in self._ready:
                if notes is not opener:
                    last = runner_up if max(notes.attack, notes.quiet) >= most else most
                    total = max(total, last + max(notes.attack - notes.hands_over * last, notes.quiet))
        return total


def _precedence(fighter: Fighter) -> int:
    """Totems and the leader deploy first, in the middle, where they reach the most friends."""
    return 0 if fighter.totem else 1 if fighter.leader else 2
