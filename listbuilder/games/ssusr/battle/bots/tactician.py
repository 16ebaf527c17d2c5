"""The strong bot: whom to activate and in what order, whom to pick, and whose Might to use."""

from mypy_extensions import i64

from listbuilder.games.ssusr import combat
from listbuilder.games.ssusr.battle.bots.appraisal import Appraiser
from listbuilder.games.ssusr.battle.bots.bot import Bot
from listbuilder.games.ssusr.battle.bots.deployment import Deployment
from listbuilder.games.ssusr.battle.bots.notes import Notes
from listbuilder.games.ssusr.battle.bots.plan import Plan, demerit
from listbuilder.games.ssusr.battle.bots.planner import Planner
from listbuilder.games.ssusr.battle.bots.prospects import RANGED, circumstances
from listbuilder.games.ssusr.battle.pieces import Clash, Fighter, Side
from listbuilder.games.ssusr.battle.players import Action, Order, Placement
from listbuilder.games.ssusr.combat import STUNNED
from listbuilder.tabletop.geometry import FAR, TOLERANCE
from listbuilder.tabletop.routes import Route
from listbuilder.tabletop.solid import apart_squared
from listbuilder.tabletop.stream import Stream


class Tactician(Bot):
    """Weighs the exact odds of each attack against the risk to the run and to the fighter."""

    def __init__(self, appraiser: Appraiser, number: i64, chance: Stream) -> None:
        super().__init__(appraiser.state, number, chance)
        self.appraiser = appraiser
        self.planner = Planner(appraiser, self.paths)
        self.weights = appraiser.weights
        self._deployment = Deployment(self, appraiser)
        self._planned: Action | None = None  # The active fighter's next action, if it needs no new plan.
        self.intent: Plan | None = None  # What it or a search has settled for the next step.
        self._kept = Plan(0, 0.0, 0.0)
        self._kept_route = Route()
        self._stake = 0.0
        self._ready: list[Notes] = []
        self._first = self._second = self._third = 0.0

    def forget(self) -> None:
        self.appraiser.forget()
        self.intent = None
        self._deployment.forget()
        self._planned = None

    def deploy(self) -> Placement:
        placement = self._deployment.next()
        if len(self.side.standing) + 1 == len(self.side.fighters):
            self.forget()
        return placement

    def openings(self, options: list[Fighter]) -> list[Plan]:
        """The fighters that may activate, best first."""
        self._assess(self.side, False)
        openings = []
        for fighter in options:
            notes = self.appraiser.of(fighter)
            rest = self._rest_of_run(notes, self.state.run_left - 1)
            openings.append(Plan(fighter.index, self._opening(notes, rest), rest + self.weights.pick))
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
        for fighter in options:
            notes = self.appraiser.of(fighter)
            notes.rest = self._rest_of_run(notes, later)
            notes.opening = self._opening(notes, notes.rest)
        # The likeliest is planned for. If that disappoints, so is the next likeliest.
        best = -FAR
        for _ in range(self.weights.looks):
            likeliest = self.appraiser.of(options[0])
            for fighter in options:
                notes = self.appraiser.of(fighter)
                if notes.opening > likeliest.opening:
                    likeliest = notes
            if likeliest.opening <= best:
                break
            score = self._planned_opening(likeliest)
            likeliest.opening = -FAR
            if score > best:
                best = score
                self._keep(likeliest)
        self.intent = self._kept
        self._stake = self._kept.stake
        return self.table.fighters[self._kept.fighter]

    def _planned_opening(self, notes: Notes) -> float:
        """What is left of the run is worth this if this fighter goes next, by its plan and by guess."""
        if notes.fighter.totem:
            return notes.opening
        weights = self.weights
        self.planner.plan(notes, self._at_stake(notes.rest + weights.pick), False)
        betterment = weights.betterment if notes.fighter.shoots else weights.melee_betterment
        planned = (
            notes.rest + self._recovery(notes) + self.planner.gain + betterment * self.planner.betterment
        )
        planned += self.appraiser.errands.windfall(notes.fighter)
        return (planned + weights.hunch * notes.opening) / (1.0 + weights.hunch)

    def _keep(self, notes: Notes) -> None:
        """Hold on to the planner's plan, unless the fighter's move is about to change."""
        kept = self._kept
        kept.fighter = notes.fighter.index
        kept.stake = notes.rest + self.weights.pick
        kept.first = self.planner.first
        kept.second = self.planner.second
        kept.target = self.planner.target.index
        self._kept_route.copy(self.planner.route)
        kept.route = None if self.appraiser.errands.windfall(notes.fighter) > 0.0 else self._kept_route

    def pick(self, enemies: list[Fighter]) -> Fighter:
        """The enemy who opens the worst run, allowing for the leader's override."""
        intent = self.intent
        if intent is not None:
            self.intent = None
            return self.table.fighters[intent.fighter]
        self._assess(self.table.sides[1 - self.side.number], True)
        later: i64 = enemies[0].ours.run - 1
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
        target = planner.target
        if action is Action.SHOOT:
            target = self._best_of_the_closest(target)
            if not self.state.can_shoot(target):  # A move can end a rounding error from where it was planned.
                action = Action.WAIT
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
            planner.plan(notes, self._at_stake(self._stake), True)

    def _at_stake(self, stake: float) -> float:
        """After a long lull, it attacks whatever that does to the turn."""
        return stake if float(self.state.lull) < self.weights.patience else 0.0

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
        return odds.hands_over * (self.weights.pick + gain * float(self.state.run_left) / 2.0) - gain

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
        risk = notes.hands_over * (rest + self.weights.pick)
        return rest + self._recovery(notes) + max(notes.attack - risk, notes.quiet)

    def _recovery(self, notes: Notes) -> float:
        return self.weights.recover * notes.on_stun if notes.fighter.state & STUNNED else 0.0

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
