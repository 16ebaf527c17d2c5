"""Deploying, the activation roll with its mishaps, and every action. Each order is checked whole first."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.fubar_vsf.battle.fighting import Fighting
from listbuilder.games.fubar_vsf.battle.log import FubarLog
from listbuilder.games.fubar_vsf.battle.moves import Move, Moves
from listbuilder.games.fubar_vsf.battle.pieces import Troop
from listbuilder.games.fubar_vsf.battle.players import Action, Order, Placement, Player
from listbuilder.games.fubar_vsf.battle.state import State
from listbuilder.games.fubar_vsf.combat import (
    CARRY_ON,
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
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.geometry import FAR, TOLERANCE, distance
from listbuilder.tabletop.questions import IllegalAnswer
from listbuilder.tabletop.routes import Route

_FOOT_VERBS: Final = {
    Action.WALK: "walks",
    Action.RUN: "runs",
    Action.WEAVE: "ducks and weaves",
    Action.GROUND: "goes to ground",
}


class Actions:
    """Changes the state as the rules allow."""

    def __init__(self, state: State, dice: Dice, players: list[Player]) -> None:
        self.state = state
        self.table = state.table
        self.dice = dice
        self.players = players
        self.log: FubarLog | None = None
        self.fighting = Fighting(state, dice, players)
        self._moves = Moves(state.table, state.scenario)

    def seat(self, players: list[Player], log: FubarLog | None) -> None:
        """Ask these players from now on, and write to this log."""
        self.players = self.fighting.players = players
        self.log = self.fighting.log = self.fighting.damage.log = log

    def deploy(self, side: i64, placement: Placement) -> None:
        """Put one of a side's units in its zone."""
        troop = placement.troop
        zones = self.state.scenario.zones
        if troop.deployed or troop.side != side:
            raise IllegalAnswer("a side deploys each of its own units once")
        if not zones.holds(troop, placement.x, placement.y):
            raise IllegalAnswer(
                f'a unit deploys on the table, wholly within {zones.ground.deploy:g}" of its own edge'
            )
        if self.table.taken(troop, placement.x, placement.y) and zones.vacancies(self.table, troop):
            raise IllegalAnswer("a unit deploys clear of other units")
        self.table.place(troop, placement.x, placement.y)
        if self.log is not None:
            self.log.deploys(troop)

    def roll_to_activate(self, troop: Troop) -> bool:
        """Says whether a unit activates. One that does not may withdraw, and is on guard."""
        if self.state.scenario.activates_freely(troop, self.state.turn):
            troop.suppressed = 0
            if self.log is not None:
                self.log.says(troop, "activates without a roll")
            return True
        tables = self.state.tables
        unseen = not self.table.sees_enemy(troop)
        modifier: i64 = troop.penalty + troop.suppressed * tables.suppressed
        if unseen:
            modifier += tables.unseen
        need = needed(troop.profile.activation, modifier)
        face = self.dice.roll_die(troop.side, "Roll to activate")
        mishap = face == 1 and not troop.on_foot
        if self.log is not None:
            self.log.activation(troop, unseen, need, face, mishap)
        troop.suppressed = 0
        troop.penalty = 0
        troop.on_guard = False
        troop.weaving = False
        troop.grounded = False
        active = self._mishap(troop) if mishap else face >= need
        if not active and troop.on_table():
            if troop.shaken():
                own_edge = FAR if troop.side == 0 else -FAR
                self._move(
                    troop,
                    self._moves.straight(
                        troop, troop.at.x, own_edge, self.state.laden(troop, self.state.rules.withdraw)
                    ),
                    "withdraws",
                )
            troop.on_guard = True
        if self.log is not None and not active:
            self.log.markers(troop)
        return active

    def obey(self, troop: Troop, order: Order) -> None:
        """Carry out an activated unit's order, with the fire that follows it."""
        log = self.log
        if order.action is Action.ASSAULT:
            self._assault(troop, order.target)
        elif order.action is Action.GUARD:
            troop.on_guard = True
            if log is not None:
                log.says(troop, "goes on guard")
        elif order.action is not Action.AIM:
            self._advance(troop, order)
        elif not self.fighting.fire(troop, STILL, self.table.enemies(troop)) and log is not None:
            log.says(troop, "stands, and does not fire")
        troop.locked = False
        self.state.scenario.has_acted(troop, log)
        if log is not None:
            log.markers(troop)

    def _mishap(self, troop: Troop) -> bool:
        """Roll on the Event or the Breakdown table. Says whether the machine activates all the same."""
        tripod = troop.profile.tripod
        face = self.dice.roll_die(troop.side, "Roll for an Event" if tripod else "Roll for Breakdown")
        line = (self.state.tables.events if tripod else self.state.tables.breakdown)[face - 1]
        if self.log is not None:
            self.log.rolled("Event" if tripod else "Breakdown", face, line.text)
        for effect in line.effects:
            if effect == MINUS_ONE:
                troop.penalty -= 1
            elif effect == MINUS_TWO:
                troop.penalty -= 2
            elif effect == STEERING_LOCKED:
                troop.locked = True
            elif effect == LURCH:
                self._lurch(troop)
            elif effect != CARRY_ON:
                self.fighting.damage.suffer(troop, effect)
                self.fighting.settle(troop)
            if not troop.on_table():
                return False
        return CARRY_ON in line.effects

    def _lurch(self, troop: Troop) -> None:
        if troop.top_speed() == 0.0:
            return
        faces = self.dice.roll_dice(troop.side, "Roll for distance", self.state.tables.lurch_dice)
        if self.log is not None:
            self.log.distance(faces)
        x = troop.at.x + troop.heading_x * FAR
        y = troop.at.y + troop.heading_y * FAR
        self._move(
            troop, self._moves.straight(troop, x, y, self.state.laden(troop, float(sum(faces)))), "lurches"
        )

    def _advance(self, troop: Troop, order: Order) -> None:
        action = order.action
        if not troop.on_foot and action is not Action.WALK and action is not Action.RUN:
            raise IllegalAnswer(f"only figures can {action.value}")
        if order.turns_on_the_spot(troop):
            move = self._moves.checked_turn(troop, order.face_x, order.face_y)
        else:
            move = self._moves.checked(troop, order.x, order.y, self.state.allowance(troop, action))
        troop.weaving = action is Action.WEAVE
        troop.grounded = action is Action.GROUND
        self._move(troop, move, _FOOT_VERBS[action] if troop.on_foot else "flies" if troop.flyer else "moves")
        if troop.on_table() and (action is Action.WALK or not troop.on_foot):
            slow = move.length <= troop.profile.half_speed + TOLERANCE
            self.fighting.fire(troop, HALF_SPEED if slow else FULL_SPEED, self.table.enemies(troop))

    def _assault(self, troop: Troop, target: Troop) -> None:
        if not self.state.may_assault(troop, target):
            raise IllegalAnswer("that unit cannot be assaulted")
        at = troop.at
        gap = self.table.gap(troop, target)
        share = gap / distance(at.x, at.y, target.at.x, target.at.y) if gap > 0.0 else 0.0
        self._go(
            troop,
            at.x + (target.at.x - at.x) * share,
            at.y + (target.at.y - at.y) * share,
            gap,
            "charges",
            None,
        )
        if troop.destroyed:
            return
        if not target.profile.unstoppable:
            for unit in (troop, target):
                unit.engaged = True
                unit.on_guard = False
            troop.foe = target.index
            target.foe = troop.index
        self.fighting.close_combat(troop, target)

    def _move(self, troop: Troop, move: Move, verb: str) -> None:
        troop.heading_x = move.heading_x
        troop.heading_y = move.heading_y
        self._go(troop, move.end.x, move.end.y, move.length, verb, move.route)

    def _go(self, troop: Troop, x: float, y: float, inches: float, verb: str, route: Route | None) -> None:
        """Put a unit at the end of its move, where guards who could not fire at it before may do so."""
        table = self.table
        guards = [
            enemy for enemy in table.enemies(troop) if enemy.on_guard and not self._covers(enemy, troop)
        ]
        table.locate(troop, x, y, troop.at)
        if self.log is not None:
            self.log.moves(troop, verb, inches, [] if route is None else route.path()[:-1])
        self.state.scenario.has_moved(troop, self.log)
        if y < 0.0 or y > table.depth:
            troop.departed = True
            table.sides[troop.side].recount()
            if self.log is not None:
                self.log.goes(troop, "leaves by the far edge")
        elif guards:
            self._guards_fire(
                [g for g in guards if g.systems(GUARDING) > 0 and self._covers(g, troop)], troop
            )

    def _guards_fire(self, guards: list[Troop], enemy: Troop) -> None:
        log = self.log
        while guards and not enemy.destroyed:
            guard = guards[0] if len(guards) == 1 else self.players[1 - enemy.side].guard(guards, enemy)
            if guard not in guards:
                raise IllegalAnswer("that unit is not a guard who has seen this enemy come")
            guards.remove(guard)
            guard.on_guard = not self.fighting.fire(guard, GUARDING, [enemy])
            if log is not None:
                log.markers(guard)

    def _covers(self, guard: Troop, enemy: Troop) -> bool:
        """Whether an enemy is in a guard's sight, and in range of a weapon that can harm it."""
        gap = self.table.gap(guard, enemy)
        for gun in guard.guns:
            if not gun.lost and gap <= gun.weapon.range and can_harm(gun.weapon, enemy.profile):
                return self.table.sees(guard, enemy)
        return False
