"""Captain Darling's games: the Tripod's run, Denmark Crossing and Broomhandle on Sea."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.fubar_vsf.battle.battlefield import Battlefield
from listbuilder.games.fubar_vsf.battle.log import FubarLog
from listbuilder.games.fubar_vsf.battle.pieces import Side, Troop
from listbuilder.games.fubar_vsf.battle.scenario import NOBODY, Scenario
from listbuilder.games.fubar_vsf.battle.setup import BROOMHANDLE, DENMARK_CROSSING, TRIPOD_RUN, BattleRules
from listbuilder.tabletop.battle import DRAW, UNDECIDED
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.geometry import COMPASS, TOLERANCE, distance
from listbuilder.tabletop.questions import Point
from listbuilder.tabletop.replay import counted
from listbuilder.tabletop.roll_off import roll_off

_PRIZE: Final = 5.0  # How many times its points a unit is worth while it can win the battle.
_GUN: Final = 30.0  # In points.
_CRATE_RADIUS: Final = 0.75


class TripodRun(Scenario):
    """One side, the `runner`, must take a Tripod over the far edge in time."""

    def __init__(self, rules: BattleRules, table: Battlefield) -> None:
        super().__init__(rules, table)
        self.runner: i64 = -1
        self._tripods = [[troop for troop in side.troops if troop.profile.tripod] for side in table.sides]

    def reset(self) -> None:
        self.runner = -1

    def copy_from(self, other: Scenario) -> None:
        assert isinstance(other, TripodRun)
        self.runner = other.runner

    def begin(self, dice: Dice, log: FubarLog | None) -> None:
        if self._tripods[0] and self._tripods[1]:
            self.runner = roll_off(dice, log, "makes the run")
        else:
            self.runner = 0 if self._tripods[0] else 1

    def must_cross(self, troop: Troop) -> bool:
        return troop.side == self.runner and troop.profile.tripod

    def stake(self, troop: Troop) -> float:
        return float(troop.profile.points) * (_PRIZE if self.must_cross(troop) else 1.0)

    def cut_short(self) -> bool:
        for tripod in self._tripods[self.runner]:
            if not tripod.destroyed and tripod.top_speed() > 0.0:
                return self._crossed()
        return True

    def winner(self, turn: i64) -> i64:
        if self._crossed():
            return self.runner
        return 1 - self.runner if turn >= self.rules.turns or self.cut_short() else UNDECIDED

    def explain(self, log: FubarLog) -> None:
        log.note(f"{'A' if self._crossed() else 'No'} Tripod has crossed the table.")

    def _crossed(self) -> bool:
        for tripod in self._tripods[self.runner]:  # noqa: SIM110 - a generator would cost more than the search.
            if tripod.departed:
                return True
        return False


class DenmarkCrossing(Scenario):
    """The side that loses fewer guns wins. Vehicles need no roll at first, and the last turn is unsure."""

    def activates_freely(self, troop: Troop, turn: i64) -> bool:
        return turn == 1 and not troop.on_foot

    def stake(self, troop: Troop) -> float:
        return _GUN * float(_guns(troop))

    def lead(self) -> float:
        lead = _guns_lost(self.table.sides[1]) - _guns_lost(self.table.sides[0])
        return float(lead) / float(len(self.table.troops))

    def end_turn(self, turn: i64, dice: Dice, log: FubarLog | None) -> i64:
        extra = turn - self.rules.turns
        if 0 <= extra < len(self.rules.extra_turns) and not self.cut_short():
            need = self.rules.extra_turns[extra]
            face = dice.roll_die(0, "Roll for another turn")
            if log is not None:
                log.rolled(
                    f"Another turn, needing {need}+", face, "Play on" if face >= need else "Time is up"
                )
            if face >= need:
                return UNDECIDED
        return self.winner(turn)

    def winner(self, turn: i64) -> i64:
        first = self.table.sides[0]
        second = self.table.sides[1]
        if bool(first.standing) != bool(second.standing):
            return 0 if first.standing else 1
        if turn < self.rules.turns and first.standing:
            return UNDECIDED
        lead = _guns_lost(second) - _guns_lost(first)
        return DRAW if lead == 0 else 0 if lead > 0 else 1

    def explain(self, log: FubarLog) -> None:
        for side in self.table.sides:
            log.note(f"{side.name} has lost {counted(_guns_lost(side), 'gun')}.")


class Broomhandle(Scenario):
    """A crate lies at the centre, and wins for the side that brings it into its own zone, or has it last."""

    def __init__(self, rules: BattleRules, table: Battlefield) -> None:
        super().__init__(rules, table)
        self.x = 0.0
        self.y = 0.0

    def reset(self) -> None:
        """The crate lies at the centre or, if that is built on, on the nearest open ground."""
        table = self.table
        self.bearer = NOBODY
        for inches in range(int(table.depth)):
            for dx, dy in (COMPASS[2], COMPASS[6]):
                self.x = table.width / 2.0 + dx * float(inches) / 2.0
                self.y = table.depth / 2.0 + dy * float(inches) / 2.0
                if table.vacant(self.x, self.y, _CRATE_RADIUS):
                    return

    def copy_from(self, other: Scenario) -> None:
        assert isinstance(other, Broomhandle)
        self.bearer = other.bearer
        self.x = other.x
        self.y = other.y

    def begin(self, dice: Dice, log: FubarLog | None) -> None:
        if log is not None:
            log.place(log.marker("Crate", "package-variant-closed", _CRATE_RADIUS), (self.x, self.y))

    def has_moved(self, troop: Troop, log: FubarLog | None) -> None:
        if troop.index == self.bearer:
            self._follow(troop, log)

    def has_acted(self, troop: Troop, log: FubarLog | None) -> None:
        crate = self.rules.crate
        if self.bearer != NOBODY or troop.flyer or not troop.on_table() or self._gap(troop) > crate.reach:
            return
        for enemy in self.table.enemies(troop):
            if not enemy.flyer and self._gap(enemy) <= crate.contest:
                return
        self.bearer = troop.index
        if log is not None:
            log.says(troop, "takes up the crate")
        self._follow(troop, log)

    def has_fallen(self, troop: Troop, log: FubarLog | None) -> None:
        if troop.index == self.bearer:
            self.bearer = NOBODY
            if log is not None:
                log.note("The crate falls there.")

    def errand(self, troop: Troop) -> Point | None:
        if troop.index == self.bearer:
            return troop.at.x, self.zones.y(troop, troop.radius)
        ours = self.bearer != NOBODY and self.table.troops[self.bearer].side == troop.side
        return None if ours or troop.flyer else (self.x, self.y)

    def stake(self, troop: Troop) -> float:
        return float(troop.profile.points) * (_PRIZE if troop.index == self.bearer else 1.0)

    def lead(self) -> float:
        if self.bearer == NOBODY:
            return super().lead()
        return super().lead() + (0.3 if self.table.troops[self.bearer].side == 0 else -0.3)

    def cut_short(self) -> bool:
        return self._is_home() or super().cut_short()

    def winner(self, turn: i64) -> i64:
        if turn < self.rules.turns and not self.cut_short():
            return UNDECIDED
        return super().winner(turn) if self.bearer == NOBODY else self.table.troops[self.bearer].side

    def explain(self, log: FubarLog) -> None:
        if self.bearer == NOBODY:
            log.note("Nobody has the crate.")
            super().explain(log)
        else:
            log.says(
                self.table.troops[self.bearer],
                "has brought the crate home" if self._is_home() else "has the crate",
            )

    def _is_home(self) -> bool:
        if self.bearer == NOBODY:
            return False
        troop = self.table.troops[self.bearer]
        return self.zones.y(troop, troop.at.y) - troop.radius <= self.rules.ground.deploy + TOLERANCE

    def _gap(self, troop: Troop) -> float:
        return distance(troop.at.x, troop.at.y, self.x, self.y) - troop.radius - _CRATE_RADIUS

    def _follow(self, troop: Troop, log: FubarLog | None) -> None:
        if log is not None:
            log.move(len(self.table.troops), [(self.x, self.y), (troop.at.x, troop.at.y)], "")
        self.x = troop.at.x
        self.y = troop.at.y


def _guns(troop: Troop) -> i64:
    """A machine's weapons that can fire more than once. Figures count as one gun."""
    return 1 if troop.on_foot else len([gun for gun in troop.guns if not gun.weapon.one_use])


def _guns_lost(side: Side) -> i64:
    lost: i64 = 0
    for troop in side.troops:
        if troop.destroyed:
            lost += _guns(troop)
        elif not troop.on_foot:
            lost += len([gun for gun in troop.guns if gun.lost and not gun.weapon.one_use])
    return lost


def scenario_of(rules: BattleRules, table: Battlefield) -> Scenario:
    """The scenario that the rules name."""
    if rules.scenario == TRIPOD_RUN:
        return TripodRun(rules, table)
    if rules.scenario == DENMARK_CROSSING:
        return DenmarkCrossing(rules, table)
    return Broomhandle(rules, table) if rules.scenario == BROOMHANDLE else Scenario(rules, table)
