"""The tactician's plan for a fighter's next two actions: each is scored by its attack and where it ends."""

import math
from typing import Final

from mypy_extensions import i64

from listbuilder.games.ssusr import combat
from listbuilder.games.ssusr.battle.appraisal import Appraiser, Dossier
from listbuilder.games.ssusr.battle.bots import BOOST, CHARGE, DEFEND, HEAL, MELEE, MOVE, NOTHING, SHOOT
from listbuilder.games.ssusr.battle.fighter import Fighter
from listbuilder.games.ssusr.battle.prospects import BOOSTED, CLOSE, COVERED, DEFENDED, RANGED
from listbuilder.games.ssusr.battle.routes import Pathfinder, Route
from listbuilder.games.ssusr.battle.table import FAR, HAIR, HIDDEN, PARTLY_HIDDEN, apart_squared
from listbuilder.games.ssusr.combat import WOUNDED
from listbuilder.tabletop.terrain import Feature

_NO_ATTACK: Final = -1000.0
_SLANT: Final = 0.7071067811865476
_WORTH_A_STEP: Final = 0.2  # Inches.


class Planner:
    """Leaves the best plan in `first`, `second`, `route` and `target`."""

    def __init__(self, appraiser: Appraiser, paths: Pathfinder) -> None:
        self.appraiser = appraiser
        self.battle = appraiser.battle
        self.table = appraiser.table
        self.weights = appraiser.weights
        self.paths = paths
        self.first: i64 = NOTHING
        self.second: i64 = NOTHING
        self.route = Route()
        self.target = appraiser.table.fighters[0]
        self._me = appraiser.dossiers[0]
        self._best = 0.0
        self._stake = 0.0
        self._trial = Route()
        # What the spot last surveyed offers.
        self._might: i64 = 0
        self._seen: Fighter | None = None
        self._how: i64 = 0
        self._promise = 0.0

    def plan(self, me: Dossier, stake: float) -> None:
        """Plan for the active fighter, when handing over the turn would cost `stake`."""
        fighter = me.fighter
        battle = self.battle
        self._me = me
        self._stake = stake
        self._note_other_shots()
        two = battle.actions > 1
        self._trial.start(fighter.x, fighter.y)
        here = self._survey(fighter.x, fighter.y, fighter.defending)
        self._best = -FAR
        self._offer(here, NOTHING, NOTHING, fighter)
        seen = self._seen
        shot = self._shot(0)
        if seen is not None:
            self._offer(here + shot * self._repeats(), SHOOT, NOTHING, seen)
            if two:
                self._offer(here + self._shot(BOOSTED), BOOST, SHOOT, seen)
        if fighter.defends and not fighter.defending:
            guarded = self._promise - self._danger(fighter.x, fighter.y, True)
            self._offer(guarded, DEFEND, NOTHING, fighter)
            if two and seen is not None:
                self._offer(guarded + shot, SHOOT, DEFEND, seen)
        if fighter.heals:
            self._consider_healing(here)
        if battle.attacks > 0:
            self._consider_melee()
        if fighter.move > 0.0:
            self._consider_advance(seen, shot)
            if fighter.shoots or self._best <= here + self.weights.shuffle * me.on_kill:
                self._consider_steps(seen, shot)

    def standing(self, me: Dossier, x: float, y: float) -> float:
        """How good a place this is for a fighter to deploy."""
        self._me = me
        self._note_other_shots()
        return self._survey(x, y, False)

    def _offer(self, score: float, first: i64, second: i64, target: Fighter) -> None:
        if score > self._best + HAIR:
            self._best = score
            self.first = first
            self.second = second
            self.target = target
            self.route.copy(self._trial)

    def _repeats(self) -> float:
        """How many times an attack that takes one action can be made."""
        return 2.0 if self.battle.attacks > 1 and self.battle.actions > 1 else 1.0

    def _attack(self, target: Fighter, might: i64, how: i64) -> float:
        victim = self.appraiser.of(target)
        odds = self.appraiser.prospect(self._me, might, victim, how)
        return self.appraiser.gain(odds, self._me, victim) - odds.hands_over * self._stake

    def _shot(self, boost: i64) -> float:
        """A shot from the spot last surveyed."""
        seen = self._seen
        if seen is None or self.battle.attacks == 0:
            return _NO_ATTACK
        return self._attack(seen, self._might, self._how | boost)

    def _consider_melee(self) -> None:
        fighter = self._me.fighter
        appraiser = self.appraiser
        route = self._trial
        actions = min(self.battle.actions, 2)
        reach = appraiser.reach(fighter, actions)
        strike: i64 = CHARGE if fighter.charges else MELEE
        at_once = appraiser.reach(fighter, 1)
        for enemy in self.table.enemies(fighter):
            if not self.table.within(enemy, fighter.x, fighter.y, reach):
                continue
            if not self.paths.to_fighter(route, fighter, enemy, reach - HAIR):
                continue
            there = self._survey(route.x, route.y, fighter.defending)
            blow = self._attack(enemy, self._might, 0)
            if route.length > at_once - HAIR:
                self._offer(there + blow, MOVE, strike, enemy)
            else:
                self._offer(there + blow * self._repeats(), strike, NOTHING, enemy)
                if actions > 1:
                    self._offer(there + self._attack(enemy, self._might, BOOSTED), BOOST, strike, enemy)
            if (
                actions > 1
                and fighter.defends
                and route.length <= at_once - HAIR + self.battle.rules.defend_move
            ):
                self._offer(
                    self._promise - self._danger(route.x, route.y, True) + blow, DEFEND, strike, enemy
                )

    def _consider_healing(self, here: float) -> None:
        fighter = self._me.fighter
        route = self._trial
        reach = self.battle.rules.heal
        for friend in self.table.sides[fighter.side].standing:
            if friend is fighter or not friend.state & WOUNDED:
                continue
            cure = self.appraiser.healing(friend)
            if self.battle.can_heal(friend):
                self._offer(here + cure, HEAL, NOTHING, friend)
                continue
            self.paths.to_fighter(route, fighter, friend, fighter.move)
            there = self._survey(route.x, route.y, fighter.defending)
            if self.battle.actions > 1 and self.table.within(friend, route.x, route.y, reach - HAIR):
                self._offer(there + cure, MOVE, HEAL, friend)
            elif route.length > _WORTH_A_STEP:
                self._offer(there + cure * self.weights.far_patient, MOVE, NOTHING, friend)

    def _consider_advance(self, seen: Fighter | None, shot: float) -> None:
        """Go round whatever lies between here and the goal: all the way, on guard, or by one move."""
        me = self._me
        fighter = me.fighter
        route = self._trial
        if me.pull <= 0.0:
            return
        two = self.battle.actions > 1
        self.paths.to_fighter(route, fighter, me.goal, fighter.move * (2.0 if two else 1.0))
        if route.length > fighter.move + HAIR:
            self._offer(self._survey(route.x, route.y, fighter.defending), MOVE, MOVE, fighter)
        if two and fighter.defends:
            route.shorten(fighter.move + self.battle.rules.defend_move)
            self._offer(self._survey(route.x, route.y, True), MOVE, DEFEND, fighter)
        route.shorten(fighter.move)
        self._consider_move(seen, shot)

    def _consider_steps(self, seen: Fighter | None, shot: float) -> None:
        """Try one move each way, for a better shot, for cover, or to get out of reach."""
        fighter = self._me.fighter
        facing = self._me.goal if seen is None else seen
        away = math.sqrt(apart_squared(facing, fighter.x, fighter.y))
        dx = (facing.x - fighter.x) / away
        dy = (facing.y - fighter.y) / away
        self._consider_step(-dy, dx, seen, shot)
        self._consider_step(dy, -dx, seen, shot)
        self._consider_step(-dx, -dy, seen, shot)
        self._consider_step((dx - dy) * _SLANT, (dy + dx) * _SLANT, seen, shot)
        self._consider_step((dx + dy) * _SLANT, (dy - dx) * _SLANT, seen, shot)
        for rock in self.table.blocking:
            self._consider_shelter(rock, facing, seen, shot)

    def _consider_step(self, dx: float, dy: float, seen: Fighter | None, shot: float) -> None:
        fighter = self._me.fighter
        self.paths.straight(self._trial, fighter, dx, dy, fighter.move)
        self._consider_move(seen, shot)

    def _consider_shelter(self, rock: Feature, enemy: Fighter, seen: Fighter | None, shot: float) -> None:
        fighter = self._me.fighter
        behind = rock.radius + self.table.radius + _WORTH_A_STEP
        if apart_squared(fighter, rock.x, rock.y) > (behind + fighter.move) * (behind + fighter.move):
            return
        share = behind / math.sqrt(apart_squared(enemy, rock.x, rock.y))
        x = rock.x + (rock.x - enemy.x) * share
        y = rock.y + (rock.y - enemy.y) * share
        if self.table.within(fighter, x, y, fighter.move):
            self.paths.to_point(self._trial, fighter, x, y, fighter.move)
            self._consider_move(seen, shot)

    def _consider_move(self, seen: Fighter | None, shot: float) -> None:
        """One move along the trial route: alone, after the shot from here, or before a shot from there."""
        route = self._trial
        fighter = self._me.fighter
        if route.length < _WORTH_A_STEP:
            return
        there = self._survey(route.x, route.y, fighter.defending)
        self._offer(there, MOVE, NOTHING, fighter)
        if self.battle.actions > 1:
            if seen is not None:
                self._offer(there + shot, SHOOT, MOVE, seen)
            seen_there = self._seen
            if seen_there is not None:
                self._offer(there + self._shot(0), MOVE, SHOOT, seen_there)

    def _survey(self, x: float, y: float, defending: bool) -> float:
        """What standing on this spot promises, less what it risks."""
        me = self._me
        fighter = me.fighter
        appraiser = self.appraiser
        self._might = appraiser.might_at(fighter, x, y)
        seen = self.table.closest_from(fighter, x, y) if fighter.shoots else None
        self._seen = seen
        promise = me.pull * appraiser.nearness(fighter, appraiser.gap(me.goal, x, y))
        if seen is not None:
            self._how = appraiser.shot_from(fighter, x, y, seen)
            promise += self.weights.aim * appraiser.value(
                me, self._might, appraiser.of(seen), self._how | BOOSTED
            )
        leader = self.table.sides[fighter.side].leader
        if leader is not None and (
            leader is fighter or self.table.within(leader, x, y, self.battle.rules.leader)
        ):
            promise += self.weights.command * appraiser.nerve
        self._promise = promise
        return promise - self._danger(x, y, defending)

    def _note_other_shots(self) -> None:
        fighter = self._me.fighter
        appraiser = self.appraiser
        for enemy in self.table.enemies(fighter):
            notes = appraiser.of(enemy)
            notes.other_shot = 0.0
            notes.other_range = FAR
            seen = self.table.closest_visible(enemy) if enemy.shoots else None
            if seen is fighter:
                seen = self.table.closest_from(enemy, enemy.x, enemy.y, fighter)
            if seen is not None:
                how = appraiser.shot_from(enemy, enemy.x, enemy.y, seen)
                if self.battle.actions_of(enemy) > 1:
                    how |= BOOSTED
                notes.other_shot = appraiser.value(notes, notes.might, appraiser.of(seen), how)
                notes.other_range = apart_squared(seen, enemy.x, enemy.y)

    def _danger(self, x: float, y: float, defending: bool) -> float:
        """What the enemy's attacks gain by this fighter's standing here. Drawing fire can make it negative."""
        fighter = self._me.fighter
        appraiser = self.appraiser
        guard: i64 = DEFENDED if defending else 0
        total = 0.0
        for enemy in self.table.enemies(fighter):
            if enemy.totem:
                continue
            notes = appraiser.of(enemy)
            actions = self.battle.actions_of(enemy)
            apart = apart_squared(enemy, x, y)
            worst = notes.other_shot
            if enemy.shoots and apart < notes.other_range:
                sight = self.table.sight(fighter, x, y, enemy)
                how = guard | RANGED
                if self.table.within(enemy, x, y, self.battle.rules.close):
                    how |= CLOSE
                if sight != HIDDEN:
                    how |= COVERED if sight == PARTLY_HIDDEN else 0
                    worst = self._threat(notes, how | BOOSTED if actions > 1 else how)
                elif actions > 1:
                    worst = max(worst, self.weights.sidestep * self._threat(notes, how))
            if self.table.within(enemy, x, y, appraiser.reach(enemy, actions)):
                spare = self.table.within(enemy, x, y, appraiser.reach(enemy, actions - 1))
                worst = max(
                    worst,
                    self.weights.melee_threat * self._threat(notes, guard | BOOSTED if spare else guard),
                )
            total += worst - notes.other_shot
        return total * self.weights.caution * appraiser.nerve

    def _threat(self, enemy: Dossier, how: i64) -> float:
        """An enemy's attack on this fighter, at the spot last surveyed."""
        me = self._me
        row = combat.compare(enemy.might, self._might)
        odds = enemy.pairings[me.fighter.index].prospect(row, me.fighter.state, how)
        return self.appraiser.gain(odds, enemy, me)
