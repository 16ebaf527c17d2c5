"""The turn: initiative, activation rolls, actions, breakdowns and events, and who wins."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.fubar_vsf.battle.fighting import Fighting
from listbuilder.games.fubar_vsf.battle.log import Log
from listbuilder.games.fubar_vsf.battle.orders import (
    AIM,
    ASSAULT,
    GROUND,
    GUARD,
    RUN,
    WALK,
    WEAVE,
    Bot,
    Order,
    allowance,
    may_assault,
)
from listbuilder.games.fubar_vsf.battle.table import Spot, Table
from listbuilder.games.fubar_vsf.battle.troop import Troop
from listbuilder.games.fubar_vsf.combat import (
    CARRY_ON,
    CATASTROPHE,
    DAMAGE,
    FULL_SPEED,
    GUARDING,
    HALF_SPEED,
    LURCH,
    MINUS_ONE,
    MINUS_TWO,
    STEERING_LOCKED,
    STILL,
    can_harm,
    needed,
)
from listbuilder.tabletop.battle import DRAW
from listbuilder.tabletop.geometry import distance
from listbuilder.tabletop.roll_off import roll_off

UNDECIDED: Final = -2
_FOOT_VERBS: Final = ("", "", "walks", "runs", "ducks and weaves", "goes to ground")
_FAR: Final = 1000.0


class Battle:
    """Plays deployed forces to the end. `runner` is the side whose Tripods run, if any."""

    def __init__(self, table: Table, bots: list[Bot], log: Log | None, runner: i64 = -1) -> None:
        self.table = table
        self.bots = bots
        self.log = log
        self.runner = runner
        self.fighting = Fighting(table, bots, log)
        self.escaped = False
        self._spot = Spot()
        for troop in table.troops:
            troop.runner = troop.side == runner and troop.profile.tripod

    def play(self) -> i64:
        """Fight turn after turn, and return the winning side or DRAW."""
        while True:
            self.play_turn()
            winner = self.winner()
            if winner != UNDECIDED:
                if self.log is not None:
                    self._announce(self.log, winner)
                return winner

    def play_turn(self) -> None:
        """Give every unit its one try. Play passes over when a roll fails."""
        table = self.table
        table.turn += 1
        for troop in table.troops:
            troop.done = False
        if self.log is not None:
            self.log.heading(f"Turn {table.turn}")
        side = roll_off(table.dice, None if self.log is None else self.log.shared, "has the initiative")
        while not self._cut_short():
            waiting = self._waiting(side)
            if not waiting:
                side = 1 - side
                waiting = self._waiting(side)
                if not waiting:
                    return
            troop = self.bots[side].pick(table, waiting)
            if troop.done or troop.destroyed or troop.side != side:
                raise ValueError("that unit cannot activate now")
            if not self.activate(troop):
                side = 1 - side

    def activate(self, troop: Troop) -> bool:
        """A unit's try for this turn. Says whether its side keeps the initiative."""
        table = self.table
        log = self.log
        troop.done = True
        if log is not None:
            log.heading(f"{troop.profile.name}, of {log.forces[troop.side]}", troop.index)
        if troop.engaged:
            self.fighting.close_combat(troop, table.troops[troop.foe])
            return True
        active = self._roll_to_activate(troop)
        if troop.destroyed:
            return False
        if active:
            self._act(troop, self.bots[troop.side].order(table, troop))
            troop.locked = False
        else:
            if troop.shaken():
                own_edge = troop.y + (_FAR if troop.side == 0 else -_FAR)
                self._move(troop, troop.x, own_edge, table.setup.withdraw, "withdraws")
            troop.on_guard = True
        if log is not None:
            log.show(troop)
        return active

    def winner(self) -> i64:
        """Who has won at the end of a turn, if anyone."""
        setup = self.table.setup
        time_up = self.table.turn >= setup.turns
        if self.runner >= 0:
            if self.escaped:
                return self.runner
            return 1 - self.runner if time_up or not self._run_goes_on() else UNDECIDED
        first = self.share_lost(0)
        second = self.share_lost(1)
        if not (time_up or first > setup.broken or second > setup.broken or self._cut_short()):
            return UNDECIDED
        return DRAW if abs(first - second) < 1e-9 else 0 if first < second else 1

    def share_lost(self, side: i64) -> float:
        """How much of its points a force has lost, from 0 to 1."""
        lost = 0.0
        total = 0.0
        for troop in self.table.troops:
            if troop.side == side:
                lost += troop.points_lost(self.table.setup.crippled)
                total += float(troop.profile.points)
        return lost / total

    def _waiting(self, side: i64) -> list[Troop]:
        return [troop for troop in self.table.sides[side] if not troop.done]

    def _cut_short(self) -> bool:
        if self.runner >= 0:
            return self.escaped or not self._run_goes_on()
        return not (self.table.sides[0] and self.table.sides[1])

    def _run_goes_on(self) -> bool:
        for troop in self.table.sides[self.runner]:  # noqa: SIM110
            if troop.runner and troop.top_speed() > 0.0:
                return True
        return False

    def _roll_to_activate(self, troop: Troop) -> bool:
        table = self.table
        unseen = not table.sees_enemy(troop)
        modifier: i64 = troop.penalty + troop.suppressed * table.tables.suppressed
        if unseen:
            modifier += table.tables.unseen
        need = needed(troop.profile.activation, modifier)
        face = table.dice.roll()
        if self.log is not None:
            reasons = [
                (troop.suppressed > 0, f"{troop.suppressed} suppressed"),
                (troop.penalty != 0, f"{troop.penalty} from its last mishap"),
                (unseen, "no enemy in sight"),
            ]
            why = ", ".join([reason for applies, reason in reasons if applies])
            result = "Activates" if face >= need else "Fails, and is on guard"
            if face == 1 and not troop.on_foot:
                result = "A mishap"
            self.log.note(f"Activation, needing {need}+{f' ({why})' if why else ''}: {face}. {result}.")
        troop.suppressed = 0
        troop.penalty = 0
        troop.on_guard = False
        troop.weaving = False
        troop.grounded = False
        if face == 1 and not troop.on_foot:
            return self._mishap(troop)
        return face >= need

    def _mishap(self, troop: Troop) -> bool:
        """Roll on the Event or the Breakdown table. Says whether the machine activates all the same."""
        table = self.table
        tables = table.tables
        witness = self.fighting.witness
        face = table.dice.roll()
        line = (tables.events if troop.profile.tripod else tables.breakdown)[face - 1]
        witness.rolled(troop, "Event" if troop.profile.tripod else "Breakdown", face, line.text)
        for effect in line.effects:
            if troop.destroyed or self.escaped:
                return False
            if effect == MINUS_ONE:
                troop.penalty -= 1
            elif effect == MINUS_TWO:
                troop.penalty -= 2
            elif effect == STEERING_LOCKED:
                troop.locked = True
            elif effect == LURCH:
                self._lurch(troop)
            elif effect != CARRY_ON:
                if effect == DAMAGE:
                    troop.roll_damage(tables, table.dice, witness)
                elif effect == CATASTROPHE:
                    troop.roll_catastrophe(tables, table.dice, witness, False)
                else:
                    troop.suffer(effect, tables, table.dice, witness)
                self.fighting.settle(troop)
        return CARRY_ON in line.effects and not self.escaped

    def _lurch(self, troop: Troop) -> None:
        if troop.top_speed() == 0.0:
            return
        faces: list[int] = [self.table.dice.roll() for _ in range(self.table.tables.lurch_dice)]
        if self.log is not None:
            self.log.note(f"Distance: {' '.join([str(face) for face in faces])}.")
        x = troop.x + troop.heading_x * _FAR
        y = troop.y + troop.heading_y * _FAR
        self._move(troop, x, y, float(sum(faces)), "lurches")

    def _act(self, troop: Troop, order: Order) -> None:
        table = self.table
        log = self.log
        action = order.action
        if action < AIM or action > (ASSAULT if troop.on_foot else RUN):
            raise ValueError("that unit cannot take that action")
        if action == GUARD:
            troop.on_guard = True
            if log is not None:
                log.note(f"{log.name(troop)} goes on guard.")
            return
        if action == ASSAULT:
            self._assault(troop, table.troops[order.target])
            return
        moved = 0.0
        if action != AIM:
            troop.weaving = action == WEAVE
            troop.grounded = action == GROUND
            verb = _FOOT_VERBS[action] if troop.on_foot else "flies" if troop.flyer else "moves"
            moved = self._move(troop, order.x, order.y, allowance(table, troop, action), verb)
        if troop.destroyed or self.escaped or (troop.on_foot and action > WALK):
            return
        pace: i64 = (
            STILL if action == AIM else HALF_SPEED if moved <= troop.profile.half_speed else FULL_SPEED
        )
        if not self.fighting.fire(troop, pace, table.enemies(troop)) and action == AIM and log is not None:
            log.note(f"{log.name(troop)} stands, and does not fire.")

    def _assault(self, troop: Troop, target: Troop) -> None:
        table = self.table
        if not may_assault(table, troop, target):
            raise ValueError("that unit cannot be assaulted")
        gap = table.gap(troop, target)
        share = gap / distance(troop.x, troop.y, target.x, target.y) if gap > 0.0 else 0.0
        x = troop.x + (target.x - troop.x) * share
        y = troop.y + (target.y - troop.y) * share
        self._go(troop, x, y, gap, "charges")
        if troop.destroyed:
            return
        for unit in (troop, target):
            unit.engaged = True
            unit.on_guard = False
        troop.foe = target.index
        target.foe = troop.index
        self.fighting.close_combat(troop, target)

    def _move(self, troop: Troop, x: float, y: float, most: float, verb: str) -> float:
        spot = self._spot
        self.table.route(troop, x, y, most, spot)
        troop.heading_x = spot.heading_x
        troop.heading_y = spot.heading_y
        self._go(troop, spot.x, spot.y, spot.moved, verb)
        return spot.moved

    def _go(self, troop: Troop, x: float, y: float, inches: float, verb: str) -> None:
        """Put a unit at the end of its move, where guards who could not fire at it before may do so."""
        table = self.table
        log = self.log
        guards = [
            enemy for enemy in table.enemies(troop) if enemy.on_guard and not self._covers(enemy, troop)
        ]
        from_x = troop.x
        from_y = troop.y
        table.put(troop, x, y)
        if log is not None:
            log.move(troop, verb, from_x, from_y, inches)
        if troop.runner and (y < 0.0 or y > table.setup.depth):
            self.escaped = True
            if log is not None:
                log.remove(troop, "leaves by the far edge")
            return
        for guard in guards:
            if not troop.destroyed and guard.systems(GUARDING) > 0 and self._covers(guard, troop):
                if log is not None:
                    log.note(f"{log.name(guard)} is on guard, and sees it come.")
                guard.on_guard = not self.fighting.fire(guard, GUARDING, [troop])
                if log is not None:
                    log.show(guard)

    def _covers(self, guard: Troop, enemy: Troop) -> bool:
        """Whether an enemy is in a guard's sight, and in range of a weapon that can harm it."""
        gap = self.table.gap(guard, enemy)
        for gun in guard.guns:
            if not gun.lost and gap <= gun.weapon.range and can_harm(gun.weapon, enemy.profile):
                return self.table.sees(guard, enemy)
        return False

    def _announce(self, log: Log, winner: i64) -> None:
        log.shared.result(winner, self.table.turn, "turn")
        if self.runner >= 0:
            log.note(
                "A Tripod has crossed the table." if self.escaped else "No Tripod has crossed the table."
            )
            return
        for side in range(2):
            log.note(f"{log.forces[side]} has lost {100.0 * self.share_lost(side):.0f}% of its points.")
