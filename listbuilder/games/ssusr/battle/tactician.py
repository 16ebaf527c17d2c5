"""The strong bot: whom to activate and in what order, whom to pick, Totems and deployment."""

from mypy_extensions import i64

from listbuilder.games.ssusr import combat
from listbuilder.games.ssusr.battle.actions import Battle
from listbuilder.games.ssusr.battle.appraisal import Appraiser, Dossier
from listbuilder.games.ssusr.battle.bots import NOTHING, SHOOT, Bot
from listbuilder.games.ssusr.battle.fighter import Fighter, Side
from listbuilder.games.ssusr.battle.planner import Planner
from listbuilder.games.ssusr.battle.player import Clash
from listbuilder.games.ssusr.battle.prospects import BOOSTED, CLOSE, COVERED, DEFENDED, RANGED
from listbuilder.games.ssusr.battle.sequence import led
from listbuilder.games.ssusr.battle.table import FAR
from listbuilder.games.ssusr.battle.weights import Weights
from listbuilder.games.ssusr.combat import STUNNED


class Tactician(Bot):
    """Weighs the exact odds of each attack against the risk to the run and to the fighter."""

    def __init__(self, battle: Battle, number: i64, weights: Weights) -> None:
        super().__init__(battle, number)
        self.weights = weights
        self.appraiser = Appraiser(battle, weights)
        self.planner = Planner(self.appraiser, self.paths)
        self._ready: list[Dossier] = []
        self._stake = 0.0

    def deploy(self) -> None:
        """Keep together round the leader, with those who fight hand to hand or matter least in front."""
        zones = self.battle.zones
        weights = self.weights
        for notes in self.appraiser.dossiers:
            notes.idle = 0.0
        enemies = self.table.sides[1 - self.side.number].standing
        middle = zones.columns // 2 - 2 + self.battle.dice.below(4) + int(weights.flank)
        order = [f for f in self.side.fighters if f.totem or f.leader]
        order += [f for f in self.side.fighters if not (f.totem or f.leader)]
        count = len(order)
        place: i64 = 0
        for fighter in order:
            row = zones.rows - 1
            column = middle + int(weights.spacing * float((place + 1) // 2)) * (1 if place % 2 else -1)
            if fighter.totem:
                row += int(weights.totem_row)
            elif fighter.profile.forward:
                row += int(weights.forward_second if enemies else weights.forward_first)
            elif fighter.heals or (fighter.shoots and self.appraiser.of(fighter).punch * count > 1.0):
                row -= int(weights.rear)
            self.deploy_near(fighter, column, row)
            place += 1

    def choose(self, options: list[Fighter]) -> Fighter:
        self._assess(self.side, False)
        later = self.battle.run_left - 1
        chosen = options[0]
        best = -FAR
        for fighter in options:
            notes = self.appraiser.of(fighter)
            rest = self._rest_of_run(notes, later)
            score = self._opening(notes, rest)
            if score > best:
                best = score
                chosen = fighter
                self._stake = rest + self.weights.pick
        return chosen

    def pick(self, enemies: list[Fighter]) -> Fighter:
        """The enemy who opens the worst run, allowing for the leader's override."""
        self._assess(self.table.sides[1 - self.side.number], True)
        later: i64 = self.battle.rules.run - 1
        picked = best_led = enemies[0]
        least = FAR
        override = -FAR
        for enemy in enemies:
            notes = self.appraiser.of(enemy)
            score = self._opening(notes, self._rest_of_run(notes, later))
            if led(self.battle, enemy):
                if score > override:
                    override = score
                    best_led = enemy
            elif score < least:
                least = score
                picked = enemy
        return best_led if -FAR < override < least else picked

    def act(self, fighter: Fighter) -> None:
        battle = self.battle
        planner = self.planner
        notes = self.appraiser.of(fighter)
        changes = self.table.changes
        while battle.can_act() and not fighter.totem:
            self.appraiser.refresh()
            self.appraiser.assess(notes, battle.actions)
            planner.plan(notes, self._stake * self.appraiser.nerve)
            if planner.first == NOTHING:
                break
            self._carry_out(planner.first)
            if battle.can_act():
                self._carry_out(planner.second)
        notes.idle = notes.idle + 1.0 if battle.lull > 0 and changes == self.table.changes else 0.0

    def borrow(self, clash: Clash, fighter: Fighter, totems: list[Fighter]) -> Fighter | None:
        """The Might that serves best, which for the sake of the turn is not always the highest."""
        self.appraiser.refresh()
        lender: Fighter | None = None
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
        gain = self.appraiser.gain(odds, attacker, target)
        if attacking:
            return gain - odds.hands_over * self._stake
        # The enemy's other activations are taken to be as good as this one.
        return odds.hands_over * (self.weights.pick + gain * float(self.battle.run_left) / 2.0) - gain

    def _carry_out(self, action: i64) -> None:
        target = self.planner.target
        if action == SHOOT:
            target = self._best_of_the_closest(target)
        self.take(action, self.planner.route, target)

    def _best_of_the_closest(self, planned: Fighter) -> Fighter:
        appraiser = self.appraiser
        me = self.battle.active
        notes = appraiser.of(me)
        best = -FAR
        for enemy in self.table.enemies(me):
            if self.battle.can_shoot(enemy):
                value = appraiser.value(notes, notes.might, appraiser.of(enemy), RANGED)
                if value > best:
                    best = value
                    planned = enemy
        return planned

    def _assess(self, side: Side, new_run: bool) -> None:
        appraiser = self.appraiser
        appraiser.refresh()
        self._ready = [appraiser.of(f) for f in side.standing if new_run or not f.activated]
        for notes in self._ready:
            appraiser.assess(notes, self.battle.actions_of(notes.fighter))

    def _opening(self, notes: Dossier, rest: float) -> float:
        """What is left of the run is worth this if this fighter goes next."""
        risk = notes.hands_over * (rest + self.weights.pick)
        recovery = self.weights.recover * notes.on_stun if notes.fighter.state & STUNNED else 0.0
        return rest + recovery + max(notes.attack - risk, notes.quiet)

    def _rest_of_run(self, first: Dossier, later: i64) -> float:
        """The best that up to two later activations offer, in their best order."""
        if later == 0:
            return 0.0
        best = first
        most = runner_up = 0.0
        for notes in self._ready:
            value = max(notes.attack, notes.quiet)
            if notes is first:
                continue
            if value > most:
                runner_up = most
                most = value
                best = notes
            elif value > runner_up:
                runner_up = value
        total = most
        if later > 1:
            for notes in self._ready:
                if notes is not first:
                    last = runner_up if notes is best else most
                    total = max(total, last + max(notes.attack - notes.hands_over * last, notes.quiet))
        return total * self.weights.rest
