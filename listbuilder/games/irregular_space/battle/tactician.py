"""The bot that weighs a few moves and every target by the points that it expects to take and to lose."""

import math
from typing import Final

from listbuilder.games.irregular_space import combat
from listbuilder.games.irregular_space.battle.bots import AIM, JAM, SHOOT, TREAT, Bot
from listbuilder.games.irregular_space.battle.table import HAIR, Fighter, Table
from listbuilder.games.irregular_space.battle.worth import Worth
from listbuilder.games.irregular_space.combat import D20, OUT_OF_RANGE, STILL
from listbuilder.tabletop.geometry import clamp, distance
from listbuilder.tabletop.terrain import Feature

# Weights, against 1 for a point's worth of harm done now: of harm risked, and of a charge among those;
# of a better attack later; of standing still; of holding the centre; of finishing off the wounded.
_CAUTION: Final = 1.0
_DREAD: Final = 2.0
_PROMISE: Final = 0.7
_PATIENCE: Final = 0.05
_CENTRE: Final = 0.5
_FINISH: Final = 0.5


class Tactician(Bot):
    """Tries standing, advancing, charging, a fast pass, cover, retreat and the centre, and takes the best."""

    def __init__(self, table: Table, worths: list[Worth]) -> None:
        super().__init__(table)
        self.worths = worths
        self.best = 0.0
        self.best_x = 0.0
        self.best_y = 0.0
        self.prey: Fighter | None = None
        self.promise = 0.0

    def choose_move(self, fighter: Fighter) -> None:
        self.target = self._best_foe(fighter)
        self.x = self.best_x = fighter.x
        self.y = self.best_y = fighter.y
        if fighter.locked:
            return
        table = self.table
        move = combat.move_of(table.laws, fighter.profile, fighter.ticked)
        self._pick_prey(fighter, move)
        self.best = self._score(fighter, fighter.x, fighter.y) + _PATIENCE * self.promise
        prey = self.prey
        if prey is not None:
            gap = fighter.gap(prey)
            self.close_with(fighter, prey, move)
            self._weigh(fighter)
            stand_off = gap - fighter.profile.gun.short + 0.1
            if 0.0 < stand_off < min(move, gap - table.laws.melee_reach):
                self.close_with(fighter, prey, stand_off)
                self._weigh(fighter)
            if move > table.laws.fast_over and fighter.profile.gun.shots > 0:
                self._weigh_pass(fighter, prey, move)
        self._weigh_cover(fighter, move)
        self._weigh_retreat(fighter, move)
        self._weigh_errands(fighter, move)
        self.x = self.best_x
        self.y = self.best_y
        if self.x != fighter.x or self.y != fighter.y:
            self.target = prey

    def choose_deed(self, fighter: Fighter) -> None:
        self.deed = AIM
        self.target = None
        self.best = 0.0
        if fighter.can_fire():
            self._weigh_shots(fighter)
        if fighter.profile.medic:
            for friend in self.table.friends(fighter):
                if self.table.can_treat(fighter, friend):
                    self._offer(TREAT, friend, self._treatment(friend))
        if fighter.profile.jammer:
            for enemy in self.table.enemies(fighter):
                if self.table.can_jam(fighter, enemy):
                    self._offer(JAM, enemy, self._jamming(fighter, enemy))

    def _offer(self, deed: int, target: Fighter, gain: float) -> None:
        if gain > self.best:
            self.best = gain
            self.deed = deed
            self.target = target

    def _weigh_shots(self, fighter: Fighter) -> None:
        """Offer the best shot, unless a turn of aiming would more than double its chance."""
        table, laws = self.table, self.table.laws
        against = self.worths[fighter.index].against
        best_number = 0
        for enemy in table.enemies(fighter):
            band = table.range_to(fighter, enemy)
            if band != OUT_OF_RANGE:
                number = table.number_needed(fighter, enemy, band, False)
                gain = combat.hitting_faces(laws, number) * against[enemy.index].per_face
                self._offer(SHOOT, enemy, gain * (1.0 + _FINISH * enemy.ticked / enemy.profile.boxes))
                if self.target is enemy:
                    best_number = number
        if fighter.speed == STILL and fighter.aim < laws.most_aim and table.turn < laws.turns:
            aimed = combat.hitting_faces(laws, best_number + laws.aim * fighter.profile.gun.aim)
            if aimed > 2 * combat.hitting_faces(laws, best_number):
                self.deed = AIM

    def _treatment(self, patient: Fighter) -> float:
        laws = self.table.laws
        share = min(patient.ticked, laws.medic_boxes) / patient.profile.boxes
        return patient.profile.points * share * laws.medic_number / D20

    def _jamming(self, jammer: Fighter, target: Fighter) -> float:
        """The harm that jamming would save, taking the jammer as a typical target."""
        laws = self.table.laws
        saved = 0.0
        for enemy in self.table.enemies(jammer):
            if enemy.gap(target) <= laws.jam_spread and enemy.profile.gun.jammable and not enemy.jammed:
                worth = self.worths[enemy.index]
                faces = enemy.aim * laws.aim - laws.jam_penalty
                in_range = jammer.gap(enemy) <= worth.long + worth.move and not enemy.locked
                saved += worth.against[jammer.index].per_face * faces * (1.0 if in_range else 0.2)
        return saved * laws.jam_number / D20

    def _best_foe(self, fighter: Fighter) -> Fighter | None:
        """Of the enemies that lock a fighter, the best to strike at."""
        foe: Fighter | None = None
        if fighter.locked:
            against = self.worths[fighter.index].against
            for enemy in self.table.enemies(fighter):
                better = foe is None or against[enemy.index].melee > against[foe.index].melee
                if better and self.table.in_reach(fighter, enemy):
                    foe = enemy
        return foe

    def _pick_prey(self, fighter: Fighter, move: float) -> None:
        """Choose the enemy most worth closing with, and note what closing with it promises."""
        own = self.worths[fighter.index]
        self.prey = None
        best = -1.0
        for enemy in self.table.enemies(fighter):
            pairing = own.against[enemy.index]
            shot = 0.0 if enemy.locked else pairing.per_face * own.faces(0.0, self.worths[enemy.index].size)
            promise = max(shot, pairing.charge + pairing.melee, 0.01)
            nearness = promise / (1.0 + fighter.gap(enemy) / (move + 1.0))
            if nearness > best:
                best = nearness
                self.prey = enemy
                self.promise = promise

    def _weigh_pass(self, fighter: Fighter, prey: Fighter, move: float) -> None:
        """Try a full move that ends at short range of the prey, to shoot while staying hard to hit."""
        away = distance(fighter.x, fighter.y, prey.x, prey.y)
        short = fighter.profile.gun.short
        if away == 0.0 or away >= move + short:
            return
        # Where a circle of one move meets a circle of short range, on the side nearer the table's centre.
        along = clamp((away * away + move * move - short * short) / (2.0 * away), -move, move)
        across = math.sqrt(move * move - along * along)
        dx = (prey.x - fighter.x) / away
        dy = (prey.y - fighter.y) / away
        middle = self.table.laws.table / 2.0
        if dx * (middle - fighter.y) - dy * (middle - fighter.x) < 0.0:
            across = -across
        self._weigh_on_table(fighter, dx * along - dy * across, dy * along + dx * across, move)

    def _weigh_on_table(self, fighter: Fighter, dx: float, dy: float, move: float) -> None:
        """Try a move by these inches, cut short at the table's edge."""
        edge = self.table.laws.table - fighter.radius
        x = clamp(fighter.x + dx, fighter.radius, edge)
        self.head_for(fighter, x, clamp(fighter.y + dy, fighter.radius, edge), move)
        self._weigh(fighter)

    def _weigh_cover(self, fighter: Fighter, move: float) -> None:
        """Try the piece of cover within a move that lies nearest the prey."""
        prey = self.prey
        chosen: Feature | None = None
        least = 0.0
        if prey is None:
            return
        for piece in self.table.cover:
            if distance(fighter.x, fighter.y, piece.x, piece.y) < move + piece.radius - 0.3:
                onward = distance(piece.x, piece.y, prey.x, prey.y)
                if chosen is None or onward < least:
                    chosen = piece
                    least = onward
        if chosen is not None:
            # Any spot near the middle will do, and varying it leaves room for friends.
            spread = chosen.radius / 2.0
            x = chosen.x + self.table.dice.bots.between(-spread, spread)
            self.head_for(fighter, x, chosen.y + self.table.dice.bots.between(-spread, spread), move)
            self._weigh(fighter)

    def _weigh_retreat(self, fighter: Fighter, move: float) -> None:
        """Try backing away from an enemy that could soon charge."""
        enemy = self.table.nearest_enemy(fighter)
        if enemy is not None and fighter.gap(enemy) < 2.0 * enemy.profile.move:
            scale = move / (distance(fighter.x, fighter.y, enemy.x, enemy.y) + HAIR)
            self._weigh_on_table(fighter, (fighter.x - enemy.x) * scale, (fighter.y - enemy.y) * scale, move)

    def _weigh_errands(self, fighter: Fighter, move: float) -> None:
        """Try the centre when the battle is nearly over, and for a medic each wounded friend."""
        table = self.table
        if table.turn > table.laws.turns - 3:
            self.head_for(fighter, table.laws.table / 2.0, table.laws.table / 2.0, move)
            self._weigh(fighter)
        if fighter.profile.medic:
            for friend in table.friends(fighter):
                if friend.ticked > 0 and friend is not fighter:
                    self.head_for(fighter, friend.x, friend.y, min(move, fighter.gap(friend) - 1.0))
                    self._weigh(fighter)

    def _weigh(self, fighter: Fighter) -> None:
        """Keep the point just chosen if it is the best so far."""
        score = self._score(fighter, self.x, self.y)
        if score > self.best:
            self.best = score
            self.best_x = self.x
            self.best_y = self.y

    def _score(self, fighter: Fighter, x: float, y: float) -> float:
        """What ending the move at a point is worth: the harm done from there, less the harm risked."""
        table, laws, profile = self.table, self.table.laws, fighter.profile
        own = self.worths[fighter.index]
        speed = combat.speed_of(laws, distance(fighter.x, fighter.y, x, y) - HAIR)
        aim = fighter.aim if speed == STILL else 0
        steadiness = float(combat.shooter_modifier(laws, profile, fighter.ticked, aim, fighter.jammed, False))
        exposure = own.size + laws.speeds[speed]
        fires = speed == STILL or not profile.heavy
        covered = table.in_cover(x, y)
        reach = laws.melee_reach
        shot = danger = melee = 0.0
        engaged = locked = False
        for enemy in table.enemies(fighter):
            other = self.worths[enemy.index]
            ours, theirs = own.against[enemy.index], other.against[fighter.index]
            gap = distance(x, y, enemy.x, enemy.y) - fighter.radius - enemy.radius
            if gap <= reach:
                gain = (ours.melee if speed == STILL else ours.charge) + ours.melee
                if not (profile.vehicle or enemy.profile.vehicle):
                    locked = True
                    gain += 0.0 if enemy.locked else theirs.per_face * other.faces(0.0, own.size) / 2.0
                melee = max(melee, gain) if engaged else gain
                engaged = True
            if enemy.locked:
                continue
            if gap <= other.move + reach and theirs.charge > 0.0:
                danger += _DREAD * theirs.charge
            if (gap <= own.long or gap <= other.long) and table.obstacle(x, y, enemy.x, enemy.y, 0.0) is None:
                danger += theirs.per_face * other.faces(gap, exposure + other.cover if covered else exposure)
                modifier = steadiness + other.size + (own.cover if enemy.covered else 0.0)
                shot = max(shot, ours.per_face * own.faces(gap, modifier) if fires else 0.0)
        score = self._prospects(fighter, x, y) + melee
        if locked:
            return score
        # The enemy's fire is shared among all the fighter's friends.
        return score + max(shot, self._care(fighter, x, y)) - _CAUTION * danger / len(table.friends(fighter))

    def _prospects(self, fighter: Fighter, x: float, y: float) -> float:
        """What a point is worth later: for being nearer the prey, and the centre at the end."""
        table, laws, prey = self.table, self.table.laws, self.prey
        worth = 0.0
        if prey is not None and table.turn < laws.turns:
            own = self.worths[fighter.index]
            pairing = own.against[prey.index]
            wanted = 0.0 if self.promise <= pairing.charge + pairing.melee else own.short
            gap = distance(x, y, prey.x, prey.y) - fighter.radius - prey.radius
            worth -= _PROMISE * self.promise * max(gap - wanted, 0.0) / (2.0 * own.move + 6.0)
        left = laws.turns - table.turn
        if left < 3:
            beyond = table.from_centre(x, y) - laws.centre - left * fighter.profile.move
            if beyond <= 0.0:
                worth += _CENTRE * fighter.profile.points
        return worth

    def _care(self, fighter: Fighter, x: float, y: float) -> float:
        """The best treatment that a medic could give from a point."""
        best = 0.0
        if fighter.profile.medic:
            for friend in self.table.friends(fighter):
                if friend.ticked > 0 and friend is not fighter and not friend.profile.vehicle:
                    gap = distance(x, y, friend.x, friend.y) - fighter.radius - friend.radius
                    best = max(best, self._treatment(friend) if gap <= self.table.laws.medic_reach else 0.0)
        return best
