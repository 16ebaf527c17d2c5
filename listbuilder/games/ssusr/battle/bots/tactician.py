"""The strong bot: whom to activate and in what order, whom to pick, Totems and deployment."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.ssusr import combat
from listbuilder.games.ssusr.battle.bots import weights
from listbuilder.games.ssusr.battle.bots.appraisal import Appraiser
from listbuilder.games.ssusr.battle.bots.bot import Bot
from listbuilder.games.ssusr.battle.bots.notes import Notes
from listbuilder.games.ssusr.battle.bots.planner import Planner
from listbuilder.games.ssusr.battle.bots.prospects import BOOSTED, CLOSE, COVERED, DEFENDED, RANGED
from listbuilder.games.ssusr.battle.pieces import Fighter, Side
from listbuilder.games.ssusr.battle.players import Action, Clash, Order, Placement
from listbuilder.games.ssusr.combat import STUNNED
from listbuilder.tabletop.geometry import FAR, TOLERANCE
from listbuilder.tabletop.stream import Stream
from listbuilder.tabletop.surface import apart_squared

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
        self._stake = 0.0
        self._ready: list[Notes] = []
        self._first = self._second = self._third = 0.0

    def new_battle(self) -> None:
        self.appraiser.new_battle()
        self.forget()

    def forget(self) -> None:
        self.appraiser.forget()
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
            if value > best and self.table.vacant(x, y):
                best = value
                chosen = other
        return chosen

    def choose(self, options: list[Fighter]) -> Fighter:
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
            notes = self.appraiser.of(fighter)
            self.appraiser.refresh()
            self.appraiser.assess(notes)
            planner.plan(notes, self._stake if float(self.state.lull) < weights.PATIENCE else 0.0)
            action = planner.first
            # A plan of one move stops short on purpose. After any other single action, it plans again.
            if planner.second is not Action.WAIT or action is Action.MOVE:
                self._planned = planner.second
        target = self._best_of_the_closest(planner.target) if action is Action.SHOOT else planner.target
        return self.order_of(action, planner.route, target)

    def activated(self, fighter: Fighter, idle: bool) -> None:
        notes = self.appraiser.of(fighter)
        notes.idle = notes.idle + 1.0 if idle else 0.0
        notes.assessed_at = -1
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
        how: i64 = (RANGED if clash.ranged else 0) | (BOOSTED if clash.boost else 0)
        how |= (COVERED if clash.hidden else 0) | (CLOSE if clash.close else 0)
        how |= DEFENDED if clash.target.defending else 0
        odds = attacker.pairings[clash.target.index].prospect(row, clash.target.state, how)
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
