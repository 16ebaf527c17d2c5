"""What the tactician thinks each fighter and its next activation are worth, on either side of the table."""

import math

from mypy_extensions import i64

from listbuilder.games.ssusr import combat
from listbuilder.games.ssusr.battle.bots.errands import Errands
from listbuilder.games.ssusr.battle.bots.notes import Notes
from listbuilder.games.ssusr.battle.bots.prospects import BOOSTED, CLOSE, COVERED, RANGED, pairing
from listbuilder.games.ssusr.battle.bots.weights import Weights
from listbuilder.games.ssusr.battle.pieces import Fighter, Side
from listbuilder.games.ssusr.battle.state import State
from listbuilder.games.ssusr.combat import DEAD, STUNNED, UNHARMED, WOUNDED
from listbuilder.tabletop.geometry import FAR, TOLERANCE
from listbuilder.tabletop.solid import apart_squared


class Appraiser:
    """Keeps the notes up to date, working out again only what has changed."""

    def __init__(self, state: State, weights: Weights) -> None:
        rules = state.rules.combat
        table = state.table
        self.state = state
        self.table = table
        self.weights = weights
        self.errands = Errands(state, weights)
        self.nerve = 1.0
        self.recoil = 1.0
        self.close_range = (state.rules.close + table.base + TOLERANCE) * (
            state.rules.close + table.base + TOLERANCE
        )
        self.notes = [
            Notes(fighter, [pairing(rules, fighter.profile, other.profile) for other in table.fighters])
            for fighter in table.fighters
        ]
        # By the morale roll needed, up to one that cannot be made.
        self._break_chances = [
            float(combat.break_chance(rules, needs, rules.morale_scale))
            for needs in range(6 * rules.morale_dice + 2)
        ]
        self._objectives = False
        self._packs = [0.0, 0.0]  # Of each side's Might on the table, the share that cannot shoot.
        for side in table.sides:
            self._rate_punches(side)

    def of(self, fighter: Fighter) -> Notes:
        """The notes on a fighter."""
        return self.notes[fighter.index]

    def forget(self) -> None:
        """Have the next refresh start from nothing."""
        for notes in self.notes:
            notes.state = -1

    def refresh(self) -> None:
        """Catch up with the table."""
        # Caution wears off while nobody attacks, or two careful sides would wait for ever.
        worn = float(self.state.lull) / self.weights.patience
        late = float(self.state.activations) / self.weights.stamina
        self.nerve = max(1.0 - worn - late * late, 0.0)
        self.recoil = self.nerve * self.weights.recoil
        for notes in self.notes:
            fighter = notes.fighter
            moved = notes.steps != fighter.steps
            if moved:
                notes.steps = fighter.steps
                notes.might = self.might_at(fighter, fighter.x, fighter.y)
            if (
                notes.state != fighter.state
                or notes.defending != fighter.defending
                or (moved and self._objectives)
            ):
                if fighter.state == DEAD or notes.state < 0:
                    self._value_all()
                    break
                self._value(notes)
                for foe in notes.foes:
                    if foe.victim is fighter or foe.goal is fighter:
                        foe.assessed_at = -1

    def might_at(self, fighter: Fighter, x: float, y: float) -> i64:
        """The highest Might that a fighter could use on this point."""
        might = fighter.might
        for totem in fighter.ours.totems:
            if totem.might > might and self.table.within(totem, x, y, self.state.rules.totem):
                might = totem.might
        return might

    def value(self, attacker: Notes, target: Notes, how: i64) -> float:
        """The gain of an attack between two fighters as they stand."""
        return attacker.gain(attacker.prospect(attacker.might, target, how), target, self.recoil)

    def shot_from(self, shooter: Fighter, x: float, y: float, target: Fighter) -> i64:
        """The circumstances of a shot from this point at a visible target."""
        how: i64 = RANGED | COVERED if self.table.partly_hidden(shooter, x, y, target) else RANGED
        return how | CLOSE if apart_squared(target, x, y) <= self.close_range else how

    def reach(self, fighter: Fighter, actions: i64) -> float:
        """How far a fighter can go and still attack in melee, with so many actions."""
        return float(actions if fighter.charges else actions - 1) * fighter.move

    def nearness(self, fighter: Fighter, apart: float) -> float:
        """How much of its pull a goal has when their centres are so many inches apart."""
        stride = self.weights.stride + self.weights.pace * fighter.move + TOLERANCE
        return stride / (stride + self.weights.distance * max(apart - self.table.base, 0.0))

    def plain_worth(self, fighter: Fighter) -> float:
        """What a fighter is worth, whatever the state of the battle."""
        share = float(fighter.might) / float(fighter.ours.limit)
        return self.weights.might * share + self.weights.punch * self.of(fighter).punch

    def healing(self, friend: Fighter) -> float:
        """What curing this friend's wound is worth."""
        return self.weights.heal * self.of(friend).on_kill

    def assess(self, notes: Notes) -> None:
        """Estimate a fighter's next activation, without looking for routes."""
        fighter = notes.fighter
        now = fighter.moment() + (fighter.ours.steps if self._objectives else 0)
        if notes.assessed_at == now and not fighter.heals:
            return
        notes.assessed_at = now
        notes.attack = notes.hands_over = notes.quiet = notes.pull = notes.errand = 0.0
        notes.victim = notes.goal = fighter
        if fighter.totem:
            return
        seen = self.table.closest_visible(fighter) if fighter.shoots else None
        if seen is not None:
            how = self.shot_from(fighter, fighter.x, fighter.y, seen)
            self._note_attack(notes, self.of(seen), how | BOOSTED if notes.actions > 1 else how, 1.0)
        if seen is None or fighter.charges:
            self._assess_approach(notes, seen is not None)
        if fighter.heals:
            self._assess_healing(notes)
        if self._objectives:
            self._assess_errand(notes)
        doubt = 1.0 + self.weights.idle_doubt * float(fighter.idle) / (1.0 + float(fighter.idle))
        notes.quiet = (notes.quiet + self.weights.shuffle * notes.on_kill) / doubt
        notes.attack /= doubt

    def _assess_approach(self, notes: Notes, has_shot: bool) -> None:
        fighter = notes.fighter
        weights = self.weights
        keenness = weights.advance
        if not fighter.shoots:
            keenness = weights.melee_advance * (1.0 + weights.pack * self._packs[fighter.side])
        best = -FAR
        goal_apart = 0.0
        for foe in notes.foes:
            squared = apart_squared(foe.fighter, fighter.x, fighter.y)
            if squared <= notes.melee_range:
                self._note_attack(notes, foe, BOOSTED if squared <= notes.boosted_range else 0, 1.0)
            pull = self.value(notes, foe, BOOSTED) if fighter.charges or not fighter.shoots else 0.0
            if fighter.shoots:
                pull = max(pull, self.value(notes, foe, BOOSTED | RANGED | CLOSE))
                if has_shot:
                    pull -= self.weights.content * self.value(notes, foe, BOOSTED | RANGED)
            apart = math.sqrt(squared)
            draw = pull * self.nearness(fighter, apart)
            if draw > best:
                best = draw
                goal_apart = apart
                notes.goal = foe.fighter
                notes.pull = max(pull, 0.0) * keenness
        if fighter.shoots and not has_shot and notes.actions > 1:
            self._note_attack(notes, self.of(notes.goal), RANGED, self.weights.blind)
        after = self.nearness(fighter, goal_apart - float(notes.actions) * fighter.move)
        march = weights.march if fighter.shoots else weights.melee_march
        notes.quiet = march * notes.pull * (after - self.nearness(fighter, goal_apart))

    def _assess_errand(self, notes: Notes) -> None:
        fighter = notes.fighter
        errands = self.errands
        errands.assign(notes)
        gap = notes.short_of_site(fighter.x, fighter.y)
        nearer = errands.closeness(gap - float(notes.actions) * fighter.move) - errands.closeness(gap)
        if gap <= 0.0:
            notes.quiet = 0.0  # It would rather stay.
        notes.quiet += self.weights.errand_march * notes.errand * nearer + errands.windfall(fighter)

    def _assess_healing(self, notes: Notes) -> None:
        fighter = notes.fighter
        reach = self.state.rules.heal + float(notes.actions - 1) * fighter.move
        for friend in fighter.ours.standing:
            if friend.state & WOUNDED and friend is not fighter:
                near = self.table.within(friend, fighter.x, fighter.y, reach)
                cure = self.healing(friend) * (1.0 if near else self.weights.far_patient)
                notes.quiet = max(notes.quiet, cure)

    def _note_attack(self, notes: Notes, target: Notes, how: i64, likelihood: float) -> None:
        odds = notes.prospect(notes.might, target, how)
        gain = likelihood * notes.gain(odds, target, self.recoil)
        if gain > notes.attack:
            notes.attack = gain
            notes.victim = target.fighter
            notes.hands_over = likelihood * odds.hands_over

    def _value_all(self) -> None:
        """Start again, as a death changes what every other one would cost."""
        self._objectives = self.errands.any()
        for notes in self.notes:
            fighter = notes.fighter
            notes.steps = fighter.steps
            notes.state = fighter.state
            notes.defending = fighter.defending
            notes.might = self.might_at(fighter, fighter.x, fighter.y)
        for side in self.table.sides:
            foes = [self.of(enemy) for enemy in self.table.sides[1 - side.number].standing]
            melee = total = TOLERANCE
            for fighter in side.standing:
                notes = self.of(fighter)
                notes.foes = foes
                self._value(notes)
                total += float(fighter.might)
                melee += 0.0 if fighter.shoots or fighter.totem else float(fighter.might)
            self._packs[side.number] = melee / total

    def _value(self, notes: Notes) -> None:
        fighter = notes.fighter
        side = fighter.ours
        notes.state = fighter.state
        notes.defending = fighter.defending
        notes.assessed_at = -1
        notes.actions = self.state.actions_of(fighter)
        notes.melee_range = self._range(fighter, notes.actions)
        notes.boosted_range = self._range(fighter, notes.actions - 1)

        surest: i64 = len(self._break_chances) - 1
        needs = combat.roll_to_hold(
            self.state.rules.combat, side.lost + fighter.might, side.limit, side.morale_bonus
        )
        last = len(side.standing) - len(side.totems) == 1 and not fighter.totem
        worth = self.weights.morale * self._break_chances[surest if last else min(needs, surest)]
        worth += self.plain_worth(fighter) + self.errands.duty(fighter)
        if fighter.leader:
            worth += self.weights.leader
        wounded = fighter.state & WOUNDED != 0
        stun = self.weights.stun_wounded if wounded else self.weights.stun
        spent = (self.weights.wound if wounded else 0.0) + (stun if fighter.state & STUNNED else 0.0)
        notes.on_stun = worth * stun + (0.0 if wounded else self.weights.disarm * notes.punch)
        notes.on_kill = worth * (1.0 - spent)
        notes.on_wound = notes.on_kill if wounded else worth * (self.weights.wound - spent)

    def _range(self, fighter: Fighter, actions: i64) -> float:
        """The squared range at which a fighter can attack in melee with so many actions, if at all."""
        reach = self.reach(fighter, actions) + self.table.base + TOLERANCE
        return reach * reach if actions > 0 and not fighter.totem else 0.0

    def _rate_punches(self, side: Side) -> None:
        """Share out a side's striking power. What a Totem adds to its friends counts as the Totem's."""
        total = TOLERANCE
        strongest: Fighter | None = None
        for fighter in side.fighters:
            if fighter.totem and (strongest is None or fighter.might > strongest.might):
                strongest = fighter
        for fighter in side.fighters:
            if not fighter.totem:
                own = self._punch(fighter, fighter.might)
                self.of(fighter).punch = own
                total += own
                if strongest is not None and strongest.might > fighter.might:
                    lent = self._punch(fighter, strongest.might) - own
                    self.of(strongest).punch += lent
                    total += abs(lent)
        for fighter in side.fighters:
            self.of(fighter).punch /= total

    def _punch(self, fighter: Fighter, might: i64) -> float:
        total = 0.0
        for enemy in fighter.theirs.fighters:
            row = combat.compare(might, enemy.might)
            how: i64 = BOOSTED | RANGED if fighter.shoots else BOOSTED
            odds = self.of(fighter).pairings[enemy.index].prospect(row, UNHARMED, how)
            harm = odds.stun * self.weights.stun + odds.wound * self.weights.wound + odds.kill
            total += harm * float(enemy.might)
        return total if fighter.shoots else total * self.weights.melee_punch
