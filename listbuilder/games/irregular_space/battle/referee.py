"""Carries out what a figure does, by the rules. An order that they forbid does nothing."""

from typing import Final

from listbuilder.games.irregular_space import combat
from listbuilder.games.irregular_space.battle.log import SpaceLog
from listbuilder.games.irregular_space.battle.table import HAIR, Fighter, Table
from listbuilder.games.irregular_space.combat import D20, OUT_OF_RANGE, STILL
from listbuilder.tabletop.geometry import clamp, distance
from listbuilder.tabletop.replay import EventKind

# A move that cannot end where it was sent is shortened by this much at a time.
_STEP_BACK: Final = 0.25


class Referee:
    """The only thing that changes the table once a battle has begun."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.laws = table.laws
        self.log: SpaceLog | None = None

    def rally(self, fighter: Fighter) -> None:
        """A shaken fighter's test at the start of its move. Failing it costs only that move."""
        fighter.speed = STILL
        self._test(fighter, True)

    def move(self, fighter: Fighter, x: float, y: float) -> None:
        """Go straight towards a point, as far as the fighter's move, the terrain and other bases allow."""
        table = self.table
        fighter.speed = STILL
        if fighter.locked or fighter.shaken:
            return
        start_x, start_y, radius = fighter.x, fighter.y, fighter.radius
        dx = clamp(x, radius, self.laws.table - radius) - start_x
        dy = clamp(y, radius, self.laws.table - radius) - start_y
        whole = distance(0.0, 0.0, dx, dy)
        inches = min(whole, combat.move_of(self.laws, fighter.profile, fighter.ticked))
        while inches > HAIR:
            x = start_x + dx * inches / whole
            y = start_y + dy * inches / whole
            if table.obstacle(start_x, start_y, x, y, radius) is None and not table.is_taken(fighter, x, y):
                table.put(fighter, x, y)
                fighter.speed = combat.speed_of(self.laws, inches - HAIR)
                fighter.aim = 0
                if self.log is not None:
                    self.log.moved(fighter, start_x, start_y, inches)
                self._lock(fighter)
                return
            inches -= _STEP_BACK

    def fight(self, attacker: Fighter, chosen: Fighter | None) -> None:
        """After a move, one round of melee: with the chosen enemy if it is in reach, or else the nearest."""
        table, laws = self.table, self.laws
        defender = chosen
        if defender is None or defender.side == attacker.side or not table.in_reach(attacker, defender):
            defender = table.nearest_enemy(attacker)
        if defender is None or attacker.shaken or not table.in_reach(attacker, defender):
            return
        charging = attacker.speed != STILL
        attack_roll: int = table.dice.roll(D20)
        defence_roll: int = table.dice.roll(D20)
        attack = attack_roll + combat.melee_bonus(laws, attacker.profile, attacker.ticked, charging)
        defence = defence_roll + combat.melee_bonus(laws, defender.profile, defender.ticked, False)
        attacker.aim = defender.aim = 0
        if self.log is not None:
            self.log.melee(attacker, defender, charging, [attack_roll, defence_roll], [attack, defence])
        if attack != defence:
            winner, loser = (attacker, defender) if attack > defence else (defender, attacker)
            before = loser.ticked
            self._roll_effect(winner, loser, winner.profile.melee_effect)
            self._after_attack(loser, before)

    def shoot(self, shooter: Fighter, target: Fighter) -> None:
        """Fire at a target, together with every squad mate that must join in."""
        table = self.table
        if not shooter.can_fire() or table.range_to(shooter, target) == OUT_OF_RANGE:
            return
        firers = [shooter]
        for mate in shooter.mates:
            near = mate.can_fire() and shooter.gap(mate) <= self.laws.squad_reach
            if near and table.range_to(mate, target) != OUT_OF_RANGE:
                firers.append(mate)
        hits: list[Fighter] = []
        for firer in firers:
            self._roll_to_hit(firer, target, len(firers) > 1, hits)
        before = target.ticked
        for firer in hits:
            if target.ticked < target.profile.boxes:
                self._roll_effect(firer, target, firer.profile.gun.effect)
        self._after_attack(target, before)

    def aim(self, fighter: Fighter) -> None:
        """Spend the turn's shot on aiming."""
        if fighter.is_ready() and fighter.profile.gun.shots > 0 and fighter.aim < self.laws.most_aim:
            fighter.acted = True
            fighter.aim += 1
            if self.log is not None:
                self.log.says(fighter, "aims." if fighter.aim == 1 else f"aims again ({fighter.aim} turns).")

    def treat(self, medic: Fighter, patient: Fighter) -> None:
        """Try to clear some of a friend's wound boxes."""
        if not medic.is_ready() or not self.table.can_treat(medic, patient):
            return
        medic.acted = True
        roll: int = self.table.dice.roll(D20)
        works = roll <= self.laws.medic_number
        if works:
            patient.ticked = max(patient.ticked - self.laws.medic_boxes, 0)
        if self.log is not None:
            result = f"now {patient.ticked} of {patient.profile.boxes} boxes" if works else "no help"
            self.log.attempt(EventKind.AID, medic, "treats", patient, self.laws.medic_number, roll, result)

    def jam(self, jammer: Fighter, target: Fighter) -> None:
        """Try to jam an enemy and those around it."""
        if not jammer.is_ready() or not self.table.can_jam(jammer, target):
            return
        jammer.acted = True
        roll: int = self.table.dice.roll(D20)
        caught = 0
        if roll <= self.laws.jam_number:
            for enemy in self.table.friends(target):
                if enemy.profile.gun.jammable and enemy.gap(target) <= self.laws.jam_spread:
                    enemy.jammed = True
                    enemy.aim = 0
                    caught += 1
        if self.log is not None:
            result = f"{caught} jammed" if caught > 0 else "no effect"
            self.log.attempt(EventKind.SHOT, jammer, "jams", target, self.laws.jam_number, roll, result)

    def end_shooting(self, fighter: Fighter) -> None:
        """A fighter's chance to shoot has passed, used or not, and with it any jamming."""
        fighter.acted = True
        fighter.jammed = False
        if self.log is not None:
            self.log.show_states()

    def _lock(self, mover: Fighter) -> None:
        if not mover.profile.vehicle:
            for enemy in self.table.enemies(mover):
                if self.table.in_reach(mover, enemy) and not enemy.profile.vehicle:
                    mover.locked = enemy.locked = True

    def _roll_to_hit(self, firer: Fighter, target: Fighter, squad: bool, hits: list[Fighter]) -> None:
        """Roll one figure's shots, and add the figure to `hits` once for each that hits."""
        table, log = self.table, self.log
        band = table.range_to(firer, target)
        needed = combat.hitting_faces(self.laws, table.number_needed(firer, target, band, squad))
        earlier = len(hits)
        rolls: list[int] = []
        for _ in range(firer.profile.gun.shots):
            roll: int = table.dice.roll(D20)
            rolls.append(roll)
            if roll <= needed:
                hits.append(firer)
        if log is not None:
            log.shot(firer, target, band, squad, rolls, len(hits) - earlier)
        firer.acted = True
        firer.jammed = False
        firer.aim = 0

    def _roll_effect(self, attacker: Fighter, target: Fighter, weapon: int) -> None:
        roll: int = self.table.dice.roll(D20)
        armour = combat.armour_modifier(self.laws, target.profile)
        result = combat.effect_of(self.laws, roll + weapon + armour)
        target.ticked = combat.ticked_after(self.laws, target.profile, target.ticked, result)
        if target.ticked == target.profile.boxes:
            attacker.kills += 1
        if self.log is not None:
            self.log.effect(target, roll, weapon, armour, result)

    def _after_attack(self, target: Fighter, ticked_before: int) -> None:
        """Remove the target if it was killed, and take the Bravery tests that the attack causes."""
        if target.ticked == target.profile.boxes:
            self._remove(target, "is destroyed" if target.profile.vehicle else "is killed")
            for friend in self.table.friends(target).copy():
                if friend.gap(target) <= self.laws.casualty_reach:
                    self._test(friend, False)
        elif target.ticked > ticked_before:
            target.aim = 0
            self._test(target, False)

    def _test(self, fighter: Fighter, rallying: bool) -> None:
        number = combat.bravery_number(self.laws, fighter.profile, fighter.ticked, self.table.is_led(fighter))
        roll: int = self.table.dice.roll(D20)
        passed = roll <= number
        flees = fighter.shaken and not passed and not rallying
        if not passed:
            fighter.shaken = True
            fighter.aim = 0
        elif rallying:
            fighter.shaken = False
        if self.log is not None:
            result = (
                ("rallies" if passed else "stays shaken") if rallying else "holds" if passed else "shaken"
            )
            result = "fails again" if flees else result
            self.log.says(fighter, f"tests Bravery: needs {number} or less, rolls {roll}: {result}.")
        if flees:
            self._remove(fighter, "flees")

    def _remove(self, fighter: Fighter, how: str) -> None:
        fighter.alive = False
        self.table.friends(fighter).remove(fighter)
        if fighter.locked:
            self.table.update_locks()
        if self.log is not None:
            self.log.removed(fighter, how)
