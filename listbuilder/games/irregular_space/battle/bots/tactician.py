"""The bot that weighs a few moves and every target by the points that it expects to take and to lose."""

import math
from typing import Final

from mypy_extensions import i64

from listbuilder.games.irregular_space import combat
from listbuilder.games.irregular_space.battle.bots.bot import Bot
from listbuilder.games.irregular_space.battle.bots.transport import has_arrived, is_worth_riding, lift_for
from listbuilder.games.irregular_space.battle.bots.worth import Worth, closes_in
from listbuilder.games.irregular_space.battle.pieces import NOBODY, Fighter
from listbuilder.games.irregular_space.battle.players import Action, Order
from listbuilder.games.irregular_space.battle.state import Stage, State
from listbuilder.games.irregular_space.combat import D20, OUT_OF_RANGE, STILL
from listbuilder.tabletop.geometry import FAR, TOLERANCE, clamp, distance
from listbuilder.tabletop.questions import Point
from listbuilder.tabletop.routes import Route
from listbuilder.tabletop.search import Choice
from listbuilder.tabletop.stream import Stream
from listbuilder.tabletop.terrain import Feature

# Weights, against 1 for a point's worth of harm done now: of harm risked, and of a charge among those;
# of a better attack later; of standing still; of being where it scores; of finishing off the wounded.
_CAUTION: Final = 1.0
_DREAD: Final = 2.0
_PROMISE: Final = 0.7
_PATIENCE: Final = 0.05
_SCORING: Final = 0.5
_FINISH: Final = 0.5
_AHEAD: Final = 0.1  # For each inch that a Leader is ahead of its gun line, as a share of its points.
_INSET: Final = 0.3  # Inches inside a piece of cover.


class Tactician(Bot):
    """Tries standing, advancing, charging, a fast pass, cover, retreat and the centre, and takes the best."""

    def __init__(
        self, state: State, chance: Stream, worths: list[Worth], caution: float, choice: Choice
    ) -> None:
        super().__init__(state, chance)
        self.caution = _CAUTION * caution
        self.choice = choice
        self.worths = worths
        self.best_x = 0.0
        self.best_y = 0.0
        self.prey: Fighter | None = None
        self.promise = 0.0
        self.target: Fighter | None = None
        self.action = Action.WAIT
        self._line = 0.0  # For a Leader: how near its prey the foremost of its gun line stands.

    def next_to_deploy(self, options: list[Fighter]) -> Fighter:
        """A vehicle that has passengers in mind goes first, and they go beside it."""
        side = options[0].ours
        for vehicle in side.transports:
            riders = [fighter for fighter in side.fighters if is_worth_riding(fighter, vehicle)]
            if riders:
                for fighter in [vehicle, *riders[: vehicle.profile.seats]]:
                    if not fighter.deployed:
                        return fighter
        return super().next_to_deploy(options)

    def choose(self, first: Fighter) -> Fighter:
        """In order, but a vehicle waits for those who would board it."""
        self.choice.consult()
        if first.profile.seats > 0 and self.state.stage is Stage.MOVE:
            for fighter in self.state.queue:
                if (
                    self.state.can_board(fighter, first)
                    and lift_for(self.state, fighter, [first]) is not None
                ):
                    return fighter
        return first

    def board(self, fighter: Fighter, vehicles: list[Fighter]) -> Fighter | None:
        return lift_for(self.state, fighter, vehicles)

    def face(self, vehicle: Fighter) -> Point:
        """Towards the enemy that could do it most harm."""
        threat = vehicle.theirs.standing[0]
        most = -1.0
        for enemy in vehicle.theirs.standing:
            pairing = self.worths[enemy.index].against[vehicle.index]
            harm = max(pairing.per_face * D20 / 2.0, pairing.charge, 0.01) / (vehicle.gap(enemy) + 6.0)
            if harm > most:
                threat = enemy
                most = harm
        return threat.x, threat.y

    def move(self, fighter: Fighter) -> Route:
        self.target = self._best_foe(fighter)
        self.best_x = fighter.x
        self.best_y = fighter.y
        self.choice.open()
        if fighter.locked or (fighter.carrier != NOBODY and not has_arrived(self.state, fighter)):
            return self.steering.route(fighter, fighter.x, fighter.y, 0.0)
        move = self.state.move_of(fighter)
        self._pick_prey(fighter, move)
        prey = self.prey
        if fighter.carrier != NOBODY and prey is not None:
            self.target = prey
            return self.steering.route(fighter, prey.x, prey.y, move)
        self._find_line(fighter)
        self.choice.takes(self._score(fighter, fighter.x, fighter.y) + _PATIENCE * self.promise)
        if prey is not None:
            gap = fighter.gap(prey)
            self.steering.close_with(fighter, prey, move)
            self._weigh(fighter)
            stand_off = gap - fighter.profile.gun.short + 0.1
            if 0.0 < stand_off < min(move, gap - self.rules.melee_reach):
                self.steering.close_with(fighter, prey, stand_off)
                self._weigh(fighter)
            if move > self.rules.fast_over and fighter.profile.gun.shots > 0:
                self._weigh_pass(fighter, prey, move)
        self._weigh_cover(fighter, move)
        self._weigh_retreat(fighter, move)
        self._weigh_errands(fighter, move)
        if self.best_x != fighter.x or self.best_y != fighter.y:
            self.target = prey
        return self.steering.route(fighter, self.best_x, self.best_y, move)

    def pick_foe(self, fighter: Fighter, foes: list[Fighter]) -> Fighter:
        target = self.target
        return target if target is not None and target in foes else self.table.nearest(fighter, foes)

    def order(self, fighter: Fighter) -> Order:
        self._forget_offers()
        if fighter.can_fire():
            self._weigh_shots(fighter)
        if fighter.profile.medic:
            for friend in fighter.ours.standing:
                if self.state.can_treat(fighter, friend):
                    self._offer(Action.TREAT, friend, self._treatment(friend))
        if fighter.profile.jammer:
            for enemy in fighter.theirs.standing:
                if self.state.can_jam(fighter, enemy):
                    self._offer(Action.JAM, enemy, self._jamming(fighter, enemy))
        return self.aim_or_wait(fighter) if self.target is None else Order(self.action, self.target)

    def _forget_offers(self) -> None:
        self.action = Action.AIM
        self.target = None
        self.choice.open()

    def _offer(self, action: Action, target: Fighter, gain: float) -> None:
        if gain > 0.0 and self.choice.takes(gain):
            self.action = action
            self.target = target

    def _weigh_shots(self, fighter: Fighter) -> None:
        """Offer the best shot, unless a turn of aiming would more than double its chance."""
        rules = self.rules
        against = self.worths[fighter.index].against
        best_number: i64 = 0
        for enemy in fighter.theirs.standing:
            band = self.state.range_to(fighter, enemy)
            if band != OUT_OF_RANGE:
                number = self.state.number_needed(fighter, enemy, band, False)
                gain = float(combat.hitting_faces(rules, number)) * against[enemy.index].per_face
                self._offer(
                    Action.SHOOT, enemy, gain * (1.0 + _FINISH * float(enemy.ticked) / enemy.profile.boxes)
                )
                if self.target is enemy:
                    best_number = number
        target = self.target
        if target is None or fighter.speed != STILL or self.state.turn == self.scenario.turns:
            return
        if fighter.aim_on(target) < rules.most_aim:
            aimed = combat.hitting_faces(rules, best_number + rules.aim * fighter.profile.gun.aim)
            if aimed > 2 * combat.hitting_faces(rules, best_number):
                self.action = Action.AIM

    def _treatment(self, patient: Fighter) -> float:
        rules = self.rules
        share = float(min(patient.ticked, rules.medic_boxes)) / patient.profile.boxes
        return patient.profile.points * share * rules.medic_number / D20

    def _jamming(self, jammer: Fighter, target: Fighter) -> float:
        """The harm that jamming would save, taking the jammer as a typical target."""
        rules = self.rules
        saved = 0.0
        for enemy in jammer.theirs.standing:
            if enemy.gap(target) <= rules.jam_spread and enemy.profile.gun.jammable and not enemy.jammed:
                worth = self.worths[enemy.index]
                faces = float(enemy.aim * rules.aim - rules.jam_penalty)
                in_range = jammer.gap(enemy) <= worth.long + worth.move and not enemy.locked
                saved += worth.against[jammer.index].per_face * faces * (1.0 if in_range else 0.2)
        return saved * rules.jam_number / D20

    def _best_foe(self, fighter: Fighter) -> Fighter | None:
        """Of the enemies that lock a fighter, the best to strike at."""
        foe: Fighter | None = None
        if fighter.locked:
            against = self.worths[fighter.index].against
            for enemy in fighter.theirs.standing:
                better = foe is None or against[enemy.index].melee > against[foe.index].melee
                if better and self.state.in_reach(fighter, enemy):
                    foe = enemy
        return foe

    def _pick_prey(self, fighter: Fighter, move: float) -> None:
        """Choose the enemy most worth closing with, and note what closing with it promises."""
        own = self.worths[fighter.index]
        self.prey = None
        best = -1.0
        for enemy in fighter.theirs.standing:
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
        if dx * (self.table.depth / 2.0 - fighter.y) - dy * (self.table.width / 2.0 - fighter.x) < 0.0:
            across = -across
        self._weigh_on_table(fighter, dx * along - dy * across, dy * along + dx * across, move)

    def _weigh_on_table(self, fighter: Fighter, dx: float, dy: float, move: float) -> None:
        """Try a move by these inches, cut short at the table's edge."""
        self.steering.head_for(fighter, fighter.x + dx, fighter.y + dy, move)
        self._weigh(fighter)

    def _weigh_cover(self, fighter: Fighter, move: float) -> None:
        """Try the piece of cover within a move that lies nearest the prey."""
        prey = self.prey
        chosen: Feature | None = None
        least = 0.0
        if prey is None:
            return
        for piece in self.table.cover:
            if distance(fighter.x, fighter.y, piece.x, piece.y) < move + piece.extent and piece.covers(
                fighter.x, fighter.y, move - 0.3
            ):
                onward = distance(piece.x, piece.y, prey.x, prey.y)
                if chosen is None or onward < least:
                    chosen = piece
                    least = onward
        if chosen is not None:
            # Varying the spot leaves room for friends.
            spread = chosen.extent / 2.0
            x = chosen.x + self.chance.between(-spread, spread)
            x, y = chosen.nearest_inside(x, chosen.y + self.chance.between(-spread, spread), _INSET)
            if distance(fighter.x, fighter.y, x, y) > move:
                x, y = chosen.nearest_inside(fighter.x, fighter.y, _INSET)
            self.steering.head_for(fighter, x, y, move)
            self._weigh(fighter)

    def _weigh_retreat(self, fighter: Fighter, move: float) -> None:
        """Try backing away from an enemy that could soon charge."""
        enemy = self.table.nearest(fighter, fighter.theirs.standing)
        if fighter.gap(enemy) < 2.0 * enemy.profile.move:
            scale = move / (distance(fighter.x, fighter.y, enemy.x, enemy.y) + TOLERANCE)
            self._weigh_on_table(fighter, (fighter.x - enemy.x) * scale, (fighter.y - enemy.y) * scale, move)

    def _weigh_errands(self, fighter: Fighter, move: float) -> None:
        """Try the objective when there is little time to spare, and for a medic each wounded friend."""
        if self._lateness(fighter, fighter.x, fighter.y) > -move:
            x, y = self.scenario.goal(fighter)
            self.steering.head_for(fighter, x, y, move)
            self._weigh(fighter)
        if fighter.profile.medic:
            for friend in fighter.ours.standing:
                if friend.ticked > 0 and friend is not fighter:
                    self.steering.head_for(fighter, friend.x, friend.y, min(move, fighter.gap(friend) - 1.0))
                    self._weigh(fighter)

    def _weigh(self, fighter: Fighter) -> None:
        """Keep the point just chosen if it is the best so far."""
        if self.choice.takes(self._score(fighter, self.steering.x, self.steering.y)):
            self.best_x = self.steering.x
            self.best_y = self.steering.y

    def _score(self, fighter: Fighter, x: float, y: float) -> float:
        """What ending the move at a point is worth: the harm done from there, less the harm risked."""
        table, rules, profile = self.table, self.rules, fighter.profile
        own = self.worths[fighter.index]
        speed = combat.speed_of(rules, distance(fighter.x, fighter.y, x, y) - TOLERANCE)
        aim = float(fighter.aim * rules.aim * profile.gun.aim) if speed == STILL else 0.0
        steadiness = float(combat.shooter_modifier(rules, profile, fighter.ticked, 0, fighter.jammed, False))
        charges = distance(fighter.x, fighter.y, x, y) >= rules.charge_from
        exposure = own.size + rules.speeds[speed]
        fires = speed == STILL or combat.fires_on_the_move(profile, fighter.ticked)
        covered = table.in_cover(x, y)
        reach = rules.melee_reach
        shot = danger = melee = 0.0
        engaged = locked = False
        for enemy in fighter.theirs.standing:
            other = self.worths[enemy.index]
            ours, theirs = own.against[enemy.index], other.against[fighter.index]
            gap = distance(x, y, enemy.x, enemy.y) - fighter.radius - enemy.radius
            if gap <= reach:
                gain = (ours.charge if charges else ours.melee) + ours.melee
                if not (profile.vehicle or enemy.profile.vehicle):
                    locked = True
                    gain += 0.0 if enemy.locked else theirs.per_face * other.faces(0.0, own.size) / 2.0
                melee = max(melee, gain) if engaged else gain
                engaged = True
            if enemy.locked:
                continue
            if gap <= other.move + reach and theirs.charge > 0.0:
                danger += _DREAD * theirs.charge
            if (gap <= own.long or gap <= other.long) and table.visible(x, y, enemy):
                danger += theirs.per_face * other.faces(gap, exposure + other.cover if covered else exposure)
                modifier = steadiness + other.size + (own.cover if enemy.covered else 0.0)
                if enemy.index == fighter.aim_at:
                    modifier += aim
                shot = max(shot, ours.per_face * own.faces(gap, modifier) if fires else 0.0)
        score = self._prospects(fighter, x, y) + melee
        if locked:
            return score
        # The enemy's fire is shared among all the fighter's friends.
        return (
            score + max(shot, self._care(fighter, x, y)) - self.caution * danger / len(fighter.ours.standing)
        )

    def _prospects(self, fighter: Fighter, x: float, y: float) -> float:
        """What a point is worth later: for being nearer the prey, and for scoring in time."""
        prey = self.prey
        worth = 0.0
        if prey is not None and self.state.turn < self.scenario.turns:
            own = self.worths[fighter.index]
            pairing = own.against[prey.index]
            wanted = 0.0 if self.promise <= pairing.charge + pairing.melee else own.short
            gap = distance(x, y, prey.x, prey.y) - fighter.radius - prey.radius
            worth -= _PROMISE * self.promise * max(gap - wanted, 0.0) / (2.0 * own.move + 6.0)
            worth -= _AHEAD * float(fighter.profile.points) * max(self._line - gap, 0.0)
        late = self._lateness(fighter, x, y) / (3.0 * fighter.profile.move + 1.0)
        return worth + _SCORING * fighter.profile.points * clamp(1.0 - late, 0.0, 1.0)

    def _lateness(self, fighter: Fighter, x: float, y: float) -> float:
        """The inches by which, from a point, a fighter would fall short of scoring in time."""
        turns = self.scenario.turns_to_score(self.state.turn)
        return self.scenario.beyond(fighter, x, y) - float(turns) * fighter.profile.move

    def _find_line(self, fighter: Fighter) -> None:
        prey = self.prey
        nearest = FAR
        if prey is not None and self.worths[fighter.index].keeps_back:
            for friend in fighter.ours.standing:
                if friend is not fighter and not closes_in(friend.profile):
                    nearest = min(nearest, friend.gap(prey))
        self._line = 0.0 if nearest == FAR else nearest

    def _care(self, fighter: Fighter, x: float, y: float) -> float:
        """The best treatment that a medic could give from a point."""
        best = 0.0
        if fighter.profile.medic:
            for friend in fighter.ours.standing:
                if friend.ticked > 0 and friend is not fighter and not friend.profile.vehicle:
                    gap = distance(x, y, friend.x, friend.y) - fighter.radius - friend.radius
                    best = max(best, self._treatment(friend) if gap <= self.rules.medic_reach else 0.0)
        return best
