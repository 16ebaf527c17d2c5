"""What the tactician thinks each fighter, attack and activation is worth, on either side of the table."""

import math

from mypy_extensions import i64

from listbuilder.games.ssusr import combat
from listbuilder.games.ssusr.battle.actions import Battle
from listbuilder.games.ssusr.battle.fighter import Fighter, Side
from listbuilder.games.ssusr.battle.prospects import (
    BOOSTED,
    CLOSE,
    COVERED,
    DEFENDED,
    RANGED,
    Pairing,
    Prospect,
    pairing,
)
from listbuilder.games.ssusr.battle.table import FAR, HAIR, PARTLY_HIDDEN, apart_squared
from listbuilder.games.ssusr.battle.weights import Weights
from listbuilder.games.ssusr.combat import STUNNED, UNHARMED, WOUNDED


class Dossier:
    """The tactician's notes on one fighter."""

    def __init__(self, fighter: Fighter, pairings: list[Pairing]) -> None:
        self.fighter = fighter
        self.pairings = pairings
        self.punch = 0.0  # Its usual attack, as a share of its side's.
        self.might: i64 = 0  # Its own, or a higher Totem's nearby.
        # What its side loses by each result.
        self.on_stun = 0.0
        self.on_wound = 0.0
        self.on_kill = 0.0
        # Its next activation: the best attack, that attack's risk to the run, and the best without one.
        self.attack = 0.0
        self.hands_over = 0.0
        self.quiet = 0.0
        self.goal = fighter  # The enemy most worth closing on,
        self.pull = 0.0  # and what reaching it adds.
        self.idle = 0.0  # Activations in a row that came to no attack and no step.
        # Its shot if the fighter being planned for stays out of the way, and that shot's squared range.
        self.other_shot = 0.0
        self.other_range = 0.0


class Appraiser:
    """Values are roughly shares of a win."""

    def __init__(self, battle: Battle, weights: Weights) -> None:
        rules = battle.rules.combat
        table = battle.table
        self.battle = battle
        self.table = table
        self.weights = weights
        self.nerve = 1.0
        self.dossiers = [
            Dossier(fighter, [pairing(rules, fighter.profile, other.profile) for other in table.fighters])
            for fighter in table.fighters
        ]
        # By the morale roll needed, up to one that cannot be made.
        self._break_chances = [
            float(combat.break_chance(rules, needs, rules.morale_scale))
            for needs in range(6 * rules.morale_dice + 2)
        ]
        for side in table.sides:
            self._rate_punches(side)

    def of(self, fighter: Fighter) -> Dossier:
        """The notes on a fighter."""
        return self.dossiers[fighter.index]

    def refresh(self) -> None:
        """Value every fighter as things now stand."""
        weights = self.weights
        battle = self.battle
        # Caution wears off while nobody attacks, or two careful sides would wait for ever.
        self.nerve = max(1.0 - float(battle.lull) / weights.patience, 0.0)
        surest: i64 = len(self._break_chances) - 1
        for side in self.table.sides:
            last = len(side.standing) - len(side.totems) == 1
            for fighter in side.standing:
                notes = self.of(fighter)
                notes.might = self.might_at(fighter, fighter.x, fighter.y)
                needs = combat.roll_to_hold(battle.rules.combat, side.lost + fighter.might, side.limit)
                breaks = self._break_chances[surest if last and not fighter.totem else min(needs, surest)]
                share = weights.might * float(fighter.might) / float(side.limit) + weights.punch * notes.punch
                worth = share + weights.morale * breaks
                wounded = fighter.state & WOUNDED != 0
                spent = weights.wound if wounded else 0.0
                stun = weights.stun_wounded if wounded else weights.stun
                if fighter.state & STUNNED:
                    spent += stun
                notes.on_stun = worth * stun
                notes.on_kill = worth * (1.0 - spent)
                notes.on_wound = notes.on_kill if wounded else worth * (weights.wound - spent)

    def might_at(self, fighter: Fighter, x: float, y: float) -> i64:
        """The highest Might that a fighter could use on this point."""
        might = fighter.might
        for totem in self.table.sides[fighter.side].totems:
            if totem.might > might and self.table.within(totem, x, y, self.battle.rules.totem):
                might = totem.might
        return might

    def prospect(self, attacker: Dossier, might: i64, target: Dossier, how: i64) -> Prospect:
        """The odds of an attack at this Might on a target as it stands."""
        victim = target.fighter
        row = combat.compare(might, target.might)
        return attacker.pairings[victim.index].prospect(
            row, victim.state, how | DEFENDED if victim.defending else how
        )

    def gain(self, odds: Prospect, attacker: Dossier, target: Dossier) -> float:
        """The harm to be expected from an attack, less the harm to the attacker."""
        gain = odds.stun * target.on_stun + odds.wound * target.on_wound + odds.kill * target.on_kill
        if odds.risky:
            back = odds.stun_back * attacker.on_stun + odds.wound_back * attacker.on_wound
            gain -= self.nerve * (back + odds.kill_back * attacker.on_kill)
        return gain

    def value(self, attacker: Dossier, might: i64, target: Dossier, how: i64) -> float:
        """The gain of an attack at this Might on a target as it stands."""
        return self.gain(self.prospect(attacker, might, target, how), attacker, target)

    def shot_from(self, shooter: Fighter, x: float, y: float, target: Fighter) -> i64:
        """The circumstances of a shot from this point at a visible target."""
        how: i64 = RANGED
        if self.table.sight(shooter, x, y, target) == PARTLY_HIDDEN:
            how |= COVERED
        if self.table.within(target, x, y, self.battle.rules.close):
            how |= CLOSE
        return how

    def gap(self, fighter: Fighter, x: float, y: float) -> float:
        """The inches from a base on this point to a fighter's."""
        return math.sqrt(apart_squared(fighter, x, y)) - self.table.base

    def reach(self, fighter: Fighter, actions: i64) -> float:
        """How far off an enemy can be for a fighter to attack it in melee with so many actions."""
        moves = actions if fighter.charges else actions - 1
        return float(moves) * fighter.move + HAIR if actions > 0 else -FAR

    def nearness(self, fighter: Fighter, gap: float) -> float:
        """How much of its pull a goal has from this far off."""
        return 1.0 / (1.0 + self.weights.distance * max(gap, 0.0) / (fighter.move + HAIR))

    def assess(self, notes: Dossier, actions: i64) -> None:
        """Estimate a fighter's activation, without looking for routes."""
        fighter = notes.fighter
        weights = self.weights
        notes.attack = notes.hands_over = notes.quiet = notes.pull = 0.0
        if fighter.totem:
            return
        seen = self.table.closest_visible(fighter) if fighter.shoots else None
        if seen is not None:
            how = self.shot_from(fighter, fighter.x, fighter.y, seen)
            self._note_attack(notes, self.of(seen), how | BOOSTED if actions > 1 else how, 1.0)
        if seen is None or fighter.charges:
            self._assess_approach(notes, actions, seen is not None)
        if fighter.heals:
            for friend in self.table.sides[fighter.side].standing:
                reach = self.battle.rules.heal + float(actions - 1) * fighter.move
                if friend.state & WOUNDED and friend is not fighter:
                    near = self.table.within(friend, fighter.x, fighter.y, reach)
                    notes.quiet = max(
                        notes.quiet, self.healing(friend) * (1.0 if near else weights.far_patient)
                    )
        notes.quiet = (notes.quiet + weights.shuffle * notes.on_kill) / (1.0 + notes.idle)
        notes.attack /= 1.0 + notes.idle

    def healing(self, friend: Fighter) -> float:
        """What curing this friend's wound is worth."""
        return self.weights.heal * self.of(friend).on_kill

    def _assess_approach(self, notes: Dossier, actions: i64, has_shot: bool) -> None:
        fighter = notes.fighter
        weights = self.weights
        reach = self.reach(fighter, actions)
        boosted_reach = self.reach(fighter, actions - 1)
        best = -FAR
        goal_gap = 0.0
        for enemy in self.table.enemies(fighter):
            target = self.of(enemy)
            gap = self.gap(enemy, fighter.x, fighter.y)
            if gap <= reach:
                self._note_attack(notes, target, BOOSTED if gap <= boosted_reach else 0, 1.0)
            pull = self.value(notes, notes.might, target, BOOSTED)
            if fighter.shoots:
                shot = self.value(notes, notes.might, target, BOOSTED | RANGED)
                pull = max(pull, self.value(notes, notes.might, target, BOOSTED | RANGED | CLOSE))
                pull -= shot * weights.content if has_shot else 0.0
            draw = pull * self.nearness(fighter, gap)
            if draw > best:
                best = draw
                goal_gap = gap
                notes.goal = enemy
                notes.pull = max(pull, 0.0) * weights.advance
        if fighter.shoots and not has_shot and actions > 1:
            self._note_attack(notes, self.of(notes.goal), RANGED, weights.blind)
        after = self.nearness(fighter, goal_gap - float(actions) * fighter.move)
        notes.quiet = weights.march * notes.pull * (after - self.nearness(fighter, goal_gap))

    def _note_attack(self, notes: Dossier, target: Dossier, how: i64, likelihood: float) -> None:
        odds = self.prospect(notes, notes.might, target, how)
        gain = likelihood * self.gain(odds, notes, target)
        if gain > notes.attack:
            notes.attack = gain
            notes.hands_over = likelihood * odds.hands_over

    def _rate_punches(self, side: Side) -> None:
        """Share out a side's striking power. What a Totem adds to its friends counts as the Totem's."""
        total = HAIR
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
        for enemy in self.table.sides[1 - fighter.side].fighters:
            row = combat.compare(might, enemy.might)
            how: i64 = BOOSTED | RANGED if fighter.shoots else BOOSTED
            odds = self.of(fighter).pairings[enemy.index].prospect(row, UNHARMED, how)
            harm = odds.stun * self.weights.stun + odds.wound * self.weights.wound + odds.kill
            total += harm * float(enemy.might)
        return total if fighter.shoots else total * self.weights.melee_punch
