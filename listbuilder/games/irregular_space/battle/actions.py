"""Every action, and all that follows from an attack. Each is checked whole before anything changes."""

from mypy_extensions import i64

from listbuilder.games.irregular_space import combat
from listbuilder.games.irregular_space.battle.log import SpaceLog
from listbuilder.games.irregular_space.battle.pieces import NOBODY, Fighter
from listbuilder.games.irregular_space.battle.players import Action, Order
from listbuilder.games.irregular_space.battle.state import State
from listbuilder.games.irregular_space.combat import D20, FRONT, STILL
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.geometry import TOLERANCE, distance
from listbuilder.tabletop.questions import IllegalAnswer, Point
from listbuilder.tabletop.routes import Route


class Actions:
    """Changes the state as the rules allow."""

    def __init__(self, state: State, dice: Dice) -> None:
        self.state = state
        self.table = state.table
        self.rules = state.rules
        self.dice = dice
        self.log: SpaceLog | None = None

    def deploy(self, fighter: Fighter, x: float, y: float) -> None:
        """Put a fighter in its zone."""
        _require(not fighter.deployed, "a figure deploys once")
        _require(self.state.scenario.zones.holds(fighter, y), "a figure deploys wholly within its zone")
        _require(self.table.is_free(fighter, x, y), "a figure deploys on free ground")
        self.table.place(fighter, x, y)
        if self.log is not None:
            self.log.place(fighter.index, (x, y))

    def shift(self, fighter: Fighter, x: float, y: float) -> None:
        """Correct a fighter's place. That may join or leave a melee, but nobody fights."""
        _require(self.table.is_free(fighter, x, y), "a figure stands on free ground")
        for each in [fighter, *fighter.ours.aboard(fighter)]:
            self.table.shift(each, x, y)
        for each in [fighter, *fighter.theirs.standing]:
            self.lock(each)
        self._lose_sight(fighter)
        if self.log is not None:
            self.log.shifted(fighter.index, (x, y))
            self.log.show_states()

    def rally(self, fighter: Fighter) -> None:
        """A shaken fighter's test at the start of its move. Failing it costs only that move."""
        passed = self._is_brave(fighter, "Roll to rally", "rallies", "stays shaken")
        fighter.shaken = not passed
        if self.log is not None:
            self.log.show_states()

    def stand(self, fighter: Fighter) -> None:
        """Spend the turn's move on standing still."""
        fighter.moved = True
        fighter.speed = STILL
        fighter.charging = False

    def board(self, fighter: Fighter, vehicle: Fighter) -> None:
        """Spend the turn's move on getting into a vehicle."""
        _require(not fighter.moved, "a figure moves once a turn")
        _require(
            self.state.can_board(fighter, vehicle),
            "a figure on foot boards a friend's vehicle within its Move",
        )
        self.stand(fighter)
        fighter.carrier = vehicle.index
        fighter.aim = 0
        fighter.ours.recount()
        self.table.shift(fighter, vehicle.x, vehicle.y)
        self._lose_sight(fighter)
        if self.log is not None:
            self.log.boards(fighter, vehicle)

    def face(self, vehicle: Fighter, point: Point) -> None:
        """Turn a vehicle towards a point. Its own centre leaves it as it is."""
        x, y = point
        beyond = -vehicle.radius - TOLERANCE
        _require(self.table.on_board(x, y, beyond), "that place is not on the table")
        length = distance(vehicle.x, vehicle.y, x, y)
        if length > TOLERANCE:
            vehicle.facing_x = (x - vehicle.x) / length
            vehicle.facing_y = (y - vehicle.y) / length

    def move(self, fighter: Fighter, route: Route) -> None:
        """Follow a route, through other figures and round blocking terrain."""
        _require(fighter.alive and not fighter.moved, "a figure moves once a turn")
        if route.length <= TOLERANCE:
            self.stand(fighter)
            return
        self._check_route(fighter, route)
        start = (fighter.x, fighter.y)
        carrier = fighter.carrier
        came = distance(fighter.x, fighter.y, route.x, route.y)
        fighter.charging = carrier == NOBODY and came + TOLERANCE >= self.rules.charge_from
        fighter.moved = True
        fighter.speed = combat.speed_of(self.rules, route.length - TOLERANCE)
        fighter.aim = 0
        if carrier == NOBODY:
            self.table.shift(fighter, route.x, route.y)
        else:
            self.table.place(fighter, route.x, route.y)
        if fighter.profile.seats > 0:
            for passenger in fighter.ours.aboard(fighter):
                self.table.shift(passenger, route.x, route.y)
        self.lock(fighter)
        self._lose_sight(fighter)
        if self.log is not None and carrier == NOBODY:
            self.log.moved(fighter, start, route)
        elif self.log is not None:
            self.log.gets_out(fighter, self.table.fighters[carrier])

    def _lose_sight(self, target: Fighter) -> None:
        """Those who aim at a fighter lose their aim if they can no longer see it."""
        for enemy in target.theirs.standing:
            if enemy.aim_on(target) > 0 and not (
                target.on_table() and self.table.visible(enemy.x, enemy.y, target)
            ):
                enemy.aim = 0

    def lock(self, fighter: Fighter) -> None:
        """Lock a fighter in melee with the enemies in its reach, or free it if there are none."""
        fighter.locked = False
        if not fighter.profile.vehicle:
            for enemy in fighter.theirs.standing:
                if self.state.in_reach(fighter, enemy) and not enemy.profile.vehicle:
                    fighter.locked = enemy.locked = True

    def fight(self, attacker: Fighter, defender: Fighter) -> None:
        """One round of melee, which follows a move."""
        rules = self.rules
        _require(not attacker.shaken, "a shaken figure only defends itself")
        hostile = defender.side != attacker.side
        _require(hostile and self.state.in_reach(attacker, defender), "a figure fights an enemy in its reach")
        charging = attacker.charging
        attacker.strikes += 1
        attack_roll = self.dice.roll_die(attacker.side, "Roll to fight", D20)
        defence_roll = self.dice.roll_die(defender.side, "Roll to fight back", D20)
        attack = attack_roll + combat.melee_bonus(rules, attacker.profile, attacker.ticked, charging)
        defence = defence_roll + combat.melee_bonus(rules, defender.profile, defender.ticked, False)
        attacker.aim = defender.aim = 0
        if self.log is not None:
            self.log.melee(attacker, defender, charging, [attack_roll, defence_roll], [attack, defence])
        if attack != defence:
            winner, loser = (attacker, defender) if attack > defence else (defender, attacker)
            before = loser.ticked
            self._roll_effect(winner, loser, winner.profile.melee_effect)
            self._after_attack(winner, loser, before)

    def obey(self, fighter: Fighter, order: Order) -> None:
        """Carry out an order."""
        action = order.action
        if action is Action.SHOOT:
            self.shoot(fighter, order.target)
        elif action is Action.AIM:
            self.aim(fighter, order.target)
        elif action is Action.TREAT:
            self.treat(fighter, order.target)
        elif action is Action.JAM:
            self.jam(fighter, order.target)

    def shoot(self, shooter: Fighter, target: Fighter) -> None:
        """Fire at a target, together with every squad mate that must join in."""
        state = self.state
        _require_ready(shooter)
        _require(
            shooter.can_fire(),
            "a shot takes a gun, and a heavy gun on foot or a lone crewman cannot move and fire",
        )
        _require(state.can_shoot(shooter, target), "a target is an enemy in range, in sight and not in melee")
        firers = [shooter]
        for mate in shooter.mates:
            if shooter.gap(mate) <= self.rules.squad_reach and state.can_shoot(mate, target):
                firers.append(mate)
        hits: list[Fighter] = []
        for firer in firers:
            self._roll_to_hit(firer, target, len(firers) > 1, hits)
        before = target.ticked
        for firer in hits:
            if target.ticked < target.profile.boxes:
                self._roll_effect(firer, target, firer.profile.gun.effect)
        self._after_attack(shooter, target, before)

    def aim(self, fighter: Fighter, target: Fighter) -> None:
        """Spend the turn's shot on aiming. To pick another target is to begin again."""
        _require_ready(fighter)
        _require(
            self.state.can_aim(fighter, target), "aiming takes a gun and an enemy in sight, and has its limit"
        )
        fighter.acted = True
        fighter.aim = fighter.aim_on(target) + 1
        fighter.aim_at = target.index
        if self.log is not None:
            self.log.aims(fighter, target)

    def treat(self, medic: Fighter, patient: Fighter) -> None:
        """Try to clear some of a friend's wound boxes."""
        _require_ready(medic)
        _require(
            self.state.can_treat(medic, patient),
            "a medic treats another wounded friend nearby, but not a vehicle or one in melee",
        )
        roll = self.dice.roll_die(medic.side, "Roll to treat", D20)
        medic.acted = True
        works = roll <= self.rules.medic_number
        if works:
            patient.ticked = max(patient.ticked - self.rules.medic_boxes, 0)
        if self.log is not None:
            self.log.treats(medic, patient, roll, works)

    def jam(self, jammer: Fighter, target: Fighter) -> None:
        """Try to jam an enemy and those around it."""
        _require_ready(jammer)
        _require(self.state.can_jam(jammer, target), "an EW specialist jams an enemy within its range")
        roll = self.dice.roll_die(jammer.side, "Roll to jam", D20)
        jammer.acted = True
        caught = 0
        if roll <= self.rules.jam_number:
            for enemy in target.ours.standing:
                if enemy.profile.gun.jammable and enemy.gap(target) <= self.rules.jam_spread:
                    enemy.jammed = True
                    enemy.aim = 0
                    caught += 1
        if self.log is not None:
            self.log.jams(jammer, target, roll, caught)

    def end_shooting(self, fighter: Fighter) -> None:
        """A fighter's chance to shoot has passed, used or not, and with it any jamming."""
        fighter.acted = True
        fighter.jammed = False
        if self.log is not None:
            self.log.show_states()

    def _check_route(self, fighter: Fighter, route: Route) -> None:
        table = self.table
        _require(not fighter.locked, "a figure that is locked in melee cannot move")
        _require(not fighter.shaken, "a shaken figure cannot move")
        start = route.points[0]
        _require(start.x == fighter.x and start.y == fighter.y, "a move starts where the figure stands")
        most = self.state.move_of(fighter)
        if route.length > most + TOLERANCE:
            raise IllegalAnswer(f'that is {route.length:.1f}", and this move can be {most:g}" at most')
        for leg in range(1, route.legs + 1):
            end = route.points[leg]
            _require(table.on_board(end.x, end.y, fighter.radius), "a move stays on the table")
            clear = table.obstacle(fighter, start.x, start.y, end.x, end.y) is None
            _require(clear, "a move goes round blocking terrain")
            start = end
        _require(not table.is_taken(fighter, route.x, route.y), "a move cannot end on another figure")

    def _roll_to_hit(self, firer: Fighter, target: Fighter, squad: bool, hits: list[Fighter]) -> None:
        """Roll one figure's shots, and add the figure to `hits` once for each that hits."""
        band = self.state.range_to(firer, target)
        needed = combat.hitting_faces(self.rules, self.state.number_needed(firer, target, band, squad))
        earlier = len(hits)
        rolls = self.dice.roll_dice(firer.side, "Roll to hit", firer.profile.gun.shots, D20)
        for roll in rolls:
            if roll <= needed:
                hits.append(firer)
        if self.log is not None:
            self.log.shot(firer, target, band, squad, needed, rolls, len(hits) - earlier)
        firer.shots += 1
        firer.acted = True
        firer.jammed = False
        firer.aim = 0

    def _roll_effect(self, attacker: Fighter, target: Fighter, weapon: i64) -> None:
        roll = self.dice.roll_die(attacker.side, "Roll for effect", D20)
        facing = target.facing_to(attacker.x, attacker.y) if target.profile.vehicle else FRONT
        armour = combat.armour_modifier(self.rules, target.profile, facing)
        result = combat.effect_of(self.rules, roll + weapon + armour)
        target.ticked = combat.ticked_after(self.rules, target.profile, target.ticked, result)
        if target.ticked == target.profile.boxes:
            attacker.kills += 1
        if self.log is not None:
            self.log.effect(target, roll, weapon, armour, facing, result)

    def _after_attack(self, attacker: Fighter, target: Fighter, ticked_before: i64) -> None:
        """Remove the target if it was killed, and take the Bravery tests that the attack causes."""
        if target.ticked == target.profile.boxes:
            witnesses = [friend for friend in target.ours.standing if not friend.profile.vehicle]
            passengers = target.ours.aboard(target) if target.profile.seats > 0 else []
            self._remove(target, "is destroyed" if target.profile.vehicle else "is killed")
            for passenger in passengers:
                if passenger.alive:
                    before = passenger.ticked
                    self._roll_effect(attacker, passenger, self.rules.wreck)
                    self._after_attack(attacker, passenger, before)
            for friend in witnesses:
                if friend.alive and friend.gap(target) <= self.rules.casualty_reach:
                    self._test(friend)
        elif target.ticked > ticked_before:
            target.aim = 0
            self._test(target)

    def _test(self, fighter: Fighter) -> None:
        flees = fighter.shaken
        if self._is_brave(fighter, "Roll for Bravery", "holds", "fails again" if flees else "shaken"):
            return
        fighter.shaken = True
        fighter.aim = 0
        if self.log is not None:
            self.log.show_states()
        if flees:
            self._remove(fighter, "is abandoned" if fighter.profile.vehicle else "flees")

    def _is_brave(self, fighter: Fighter, why: str, success: str, failure: str) -> bool:
        """Roll a Bravery test. The log calls its result a `success` or a `failure`."""
        led = self.state.is_led(fighter)
        number = combat.bravery_number(self.rules, fighter.profile, fighter.ticked, led)
        roll = self.dice.roll_die(fighter.side, why, D20)
        if self.log is not None:
            self.log.tests(fighter, number, roll, success if roll <= number else failure)
        return roll <= number

    def _remove(self, fighter: Fighter, how: str) -> None:
        self.table.remove(fighter)
        if fighter.locked:
            for enemy in fighter.theirs.standing:
                if enemy.locked:
                    self.lock(enemy)
        if self.log is not None:
            self.log.removed(fighter, how)
        self._lose_sight(fighter)
        if fighter.profile.seats > 0:
            for passenger in fighter.ours.aboard(fighter):
                x, y = self.table.room_near(passenger, fighter.x, fighter.y)
                self.table.place(passenger, x, y)
                self.lock(passenger)
                if self.log is not None:
                    self.log.gets_out(passenger, fighter)


def _require(allowed: bool, rule: str) -> None:
    if not allowed:
        raise IllegalAnswer(rule)


def _require_ready(fighter: Fighter) -> None:
    _require(
        fighter.is_ready(), "a figure shoots, aims, treats or jams once a turn, unless shaken or in melee"
    )
