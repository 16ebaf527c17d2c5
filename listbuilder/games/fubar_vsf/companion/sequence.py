"""The turn of a game on a real table, and what hits do. Damage and victory are the battle's own code."""

from collections.abc import Iterator
from enum import StrEnum

from pydantic import Field

from listbuilder.core.companion import HAS_GONE, SIDES, Companion, Piece, Position, Side, State, Track, other
from listbuilder.core.words import counted, inches, listed
from listbuilder.games.fubar_vsf import combat
from listbuilder.games.fubar_vsf.battle.damage import Damage
from listbuilder.games.fubar_vsf.battle.matchup import FubarMatchup
from listbuilder.games.fubar_vsf.battle.pieces import Troop
from listbuilder.games.fubar_vsf.battle.setup import BROOMHANDLE, DENMARK_CROSSING, TRIPOD_RUN
from listbuilder.games.fubar_vsf.combat import Profile
from listbuilder.games.fubar_vsf.data import FubarData
from listbuilder.tabletop.battle import UNDECIDED
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.questions import RollDice, Unanswered

_MOST_PENALTY = 6


class Mark(StrEnum):
    """A unit's tracks, besides those of its weapons."""

    CASUALTIES = "Casualties"
    SUPPRESSED = "Suppressed"
    STEERING = "Steering"
    IMMOBILISED = "Immobilised"
    WRECKED = "Wrecked"
    PENALTY = "Activation −"
    NO_TURNS = "No turns"
    GUARD = "On guard"
    GONE = HAS_GONE
    DESTROYED = "Destroyed"


class Step(StrEnum):
    """What is asked."""

    INITIATIVE = "initiative"
    ACTIVATE = "activate"
    MISHAP = "mishap"
    ANOTHER_TURN = "another turn"
    TIME = "time"


class Hits(State):
    """Unsaved hits that are yet to be taken, each as an `effect` if it is a machine that takes them."""

    unit: int
    by: int | None
    count: int
    effect: int = combat.DAMAGE
    may_suppress: bool = True
    faces: list[int] = Field(default_factory=list)


class FubarPosition(Position):
    """`active` has passed its roll. `blows` are the attacker's unsaved hits, until the target's."""

    step: Step = Step.INITIATIVE
    active: int | None = None
    blows: int | None = None
    hits: list[Hits] = Field(default_factory=list)


class Turns(Companion[FubarPosition]):
    """What each answer does."""

    def __init__(self, matchup: FubarMatchup, data: FubarData) -> None:
        self.data, self.rules, self.tables = data, matchup.rules, matchup.rules.tables
        self.units = [unit for army in matchup.armies for unit in army.units]
        self.battle = matchup.prepare().state
        pieces = [_piece(side, unit) for side in SIDES for unit in matchup.armies[side].units]
        super().__init__(FubarPosition, [army.name for army in matchup.armies], pieces)

    def aim(self, target: int | None) -> None:
        super().aim(target)
        self.now.blows = None

    def corrected(self) -> None:
        super().corrected()
        now = self.now
        now.hits = [hits for hits in now.hits if not self.is_out(hits.unit)]
        if now.step is Step.MISHAP:
            now.step = Step.ACTIVATE

    def in_focus(self) -> set[int | None]:
        return {self.now.hits[0].unit} if self.now.hits else {*super().in_focus(), self.now.active}

    def troop(self, unit: int) -> Troop:
        """A unit as the battle's rules take it."""
        profile = self.units[unit]
        troop = Troop(profile, self.pieces[unit].side, unit)
        troop.figures = profile.figures - self.ticked(unit, Mark.CASUALTIES)
        troop.suppressed = self.ticked(unit, Mark.SUPPRESSED)
        troop.steering = self.ticked(unit, Mark.STEERING)
        troop.immobilised = self.ticked(unit, Mark.IMMOBILISED)
        troop.wrecked = self.ticked(unit, Mark.WRECKED)
        troop.destroyed, troop.deployed = self.is_out(unit), True
        for gun, name in zip(troop.guns, gun_names(profile), strict=True):
            gun.lost = bool(self.ticked(unit, lost(name)))
        return troop

    def load_battle(self) -> None:
        """Have the battle's sides stand as these do, so that it can count their losses."""
        for unit, troop in enumerate(self.battle.table.troops):
            troop.copy_from(self.troop(unit))
        for side in self.battle.table.sides:
            side.recount()

    def waiting(self, side: int) -> list[int]:
        """A side's units that have yet to try in this turn."""
        return [unit for unit in self.in_play(side) if not self.ticked(unit, Mark.GONE)]

    def open_turn(self, side: Side) -> None:
        """A side has won the initiative."""
        self.now.step = Step.ACTIVATE
        self._hand_to(side)

    def activation_rolled(self, unit: int, face: int, need: int) -> None:
        """The unit has its try."""
        for mark in (Mark.SUPPRESSED, Mark.PENALTY, Mark.GUARD):
            self.mark(unit, mark, 0)
        self.mark(unit, Mark.GONE)
        if face == 1 and not self.units[unit].on_foot:
            self.now.step = Step.MISHAP
        else:
            self._tried(unit, face >= need)

    def mishap(self, unit: int, line: combat.Line) -> None:
        """Apply a line of the Breakdown or the Event table."""
        self.now.step = Step.ACTIVATE
        self.say(f"{self.name(unit)}: {line.text}.")
        for effect in line.effects:
            if effect in (combat.MINUS_ONE, combat.MINUS_TWO):
                worse = 1 if effect == combat.MINUS_ONE else 2
                self.mark(unit, Mark.PENALTY, self.ticked(unit, Mark.PENALTY) + worse)
            elif effect == combat.STEERING_LOCKED:
                self.mark(unit, Mark.NO_TURNS)
            elif effect not in (combat.CARRY_ON, combat.LURCH):
                self.now.hits.append(Hits(unit=unit, by=None, count=1, effect=effect))
        self._settle()
        self._tried(unit, combat.CARRY_ON in line.effects)

    def finish(self, guard: bool = False) -> None:
        """The active unit has done all that it will."""
        now = self.now
        if now.active is not None:
            self.mark(now.active, Mark.GUARD, int(guard))
            self.mark(now.active, Mark.NO_TURNS, 0)
        now.active = None
        self._hand_to(now.side)

    def fired(self, me: int, target: int, guns: list[int], unsaved: int) -> None:
        """A unit has fired these of its guns."""
        profile = self.units[me]
        for number in guns:
            weapon, name = profile.weapons[number], gun_names(profile)[number]
            if weapon.one_use:
                self.mark(me, lost(name))
            elif weapon.reload > 1:
                self.mark(me, resting(name), weapon.reload)
        self.mark(me, Mark.GUARD, 0)
        self.say(f"{self.name(target)} takes {counted(unsaved, 'unsaved hit')}.")
        self.now.hits.append(Hits(unit=target, by=me, count=unsaved))
        self.choose(None)
        self._settle()

    def fought(self, me: int, target: int, dealt: int, taken: int) -> None:
        """A round of close combat, which is both units' activation."""
        self.say(f"{self.name(target)} takes {counted(dealt, 'hit')}, and {self.name(me)} {taken}.")
        for unit, by, count in ((target, me, dealt), (me, target, taken)):
            self.now.hits.append(Hits(unit=unit, by=by, count=count, may_suppress=False))
            self.mark(unit, Mark.GUARD, 0)
            if not self.units[me].unstoppable and not self.units[target].unstoppable:
                self.mark(unit, Mark.GONE)
        self._settle()
        self.finish()

    def suppress(self, suppression: int) -> None:
        """Figures take so many of their hits as suppression."""
        self._take(self.now.hits.pop(0), suppression)
        self._settle()

    def add_face(self, face: int) -> None:
        """Give the damage that is being rolled its next die."""
        self.now.hits[0].faces.append(face)
        self._settle()

    def wanted_die(self, hits: Hits, troop: Troop) -> RollDice | None:
        """Damage the troop with the dice so far, and say which is still needed."""
        try:
            Damage(self.tables, Dice(script=hits.faces)).suffer(troop, hits.effect)
        except Unanswered as unanswered:
            assert isinstance(unanswered.question, RollDice)
            return unanswered.question
        return None

    def end_turn(self) -> None:
        """Every unit has had its try."""
        now, rules = self.now, self.rules
        self.load_battle()
        extra = now.turn - rules.turns
        both_stand = bool(self.in_play(0) and self.in_play(1))
        if rules.scenario == DENMARK_CROSSING and both_stand and 0 <= extra < len(rules.extra_turns):
            now.step = Step.ANOTHER_TURN
        elif rules.scenario in (TRIPOD_RUN, BROOMHANDLE):
            if extra >= 0 or not both_stand:
                now.step = Step.TIME
            else:
                self.next_turn()
        else:
            self.judge()

    def judge(self) -> None:
        """End the game if the scenario says so, or else go on to the next turn."""
        self.load_battle()
        winner = self.battle.scenario.winner(self.now.turn)
        if winner == UNDECIDED:
            self.next_turn()
        else:
            self.end(winner, f"The game ends with turn {self.now.turn}.")

    def next_turn(self) -> None:
        """Get ready for the roll for initiative."""
        self.now.turn += 1
        self.now.step = Step.INITIATIVE
        for unit, profile in enumerate(self.units):
            self.mark(unit, Mark.GONE, 0)
            for name in gun_names(profile):
                self.mark(unit, resting(name), self.ticked(unit, resting(name)) - 1)

    def _tried(self, unit: int, active: bool) -> None:
        if active:
            self.now.active = unit
            self.choose(None)
            return
        withdraws = f", and withdraws {inches(self.rules.withdraw)}" if self.troop(unit).shaken() else ""
        self.say(f"{self.name(unit)} fails to activate{withdraws}.")
        self.mark(unit, Mark.GUARD)
        self._hand_to(other(self.now.side))

    def _hand_to(self, side: Side) -> None:
        self.choose(None)
        self.now.side = side if self.waiting(side) or not self.waiting(other(side)) else other(side)

    def _settle(self) -> None:
        """Take the waiting hits, as far as no die or choice is needed."""
        queue = self.now.hits
        while queue:
            hits = queue[0]
            troop = self.troop(hits.unit)
            if hits.count == 0 or troop.destroyed:
                del queue[0]
            elif troop.on_foot:
                if hits.may_suppress and troop.suppression_left() > 0:
                    return
                self._take(queue.pop(0), 0)
            elif self.wanted_die(hits, troop):
                return
            else:
                hits.count -= 1
                hits.faces = []
                self._store(troop, hits.by)

    def _take(self, hits: Hits, suppression: int) -> None:
        troop = self.troop(hits.unit)
        troop.take_hits(hits.count, suppression)
        self._store(troop, hits.by)

    def _store(self, troop: Troop, by: int | None) -> None:
        unit, profile = troop.index, troop.profile
        boxes: dict[str, int] = {
            Mark.CASUALTIES: profile.figures - troop.figures,
            Mark.SUPPRESSED: troop.suppressed,
            Mark.STEERING: min(troop.steering, profile.steering),
            Mark.IMMOBILISED: min(troop.immobilised, profile.immobilised),
            Mark.WRECKED: troop.wrecked,
        }
        boxes |= {lost(name): int(gun.lost) for gun, name in zip(troop.guns, gun_names(profile), strict=True)}
        changes = [
            f"{track.lower()} +{more}"
            for track, count in boxes.items()
            if (more := count - self.ticked(unit, track)) > 0
        ]
        for track, count in boxes.items():
            self.mark(unit, track, count)
        if troop.destroyed:
            self.mark(unit, Mark.DESTROYED, int(not self.is_out(unit)))
            self.say(f"{self.name(unit)} is destroyed.")
            if by is not None:
                self.now.kills[by] += 1
        else:
            self.say(f"{self.name(unit)}: {listed(changes) or 'no effect'}.")


def gun_names(profile: Profile) -> list[str]:
    """The names of a unit's weapons, numbered where two are alike."""
    names = [weapon.name for weapon in profile.weapons]
    return [f"{n} {names[: at + 1].count(n)}" if names.count(n) > 1 else n for at, n in enumerate(names)]


def lost(gun: str) -> str:
    """The track of a weapon that is destroyed or used up."""
    return f"No {gun}"


def resting(gun: str) -> str:
    """The track of the turns' ends that a weapon must wait for."""
    return f"{gun} rests"


def _piece(side: Side, unit: Profile) -> Piece:
    line = f"Activates on {unit.activation}+"
    return Piece(side, unit.name, line, tuple(_tracks(unit)), boxed=not unit.tripod)


def _tracks(unit: Profile) -> Iterator[Track]:
    if not unit.tripod:
        yield Track(Mark.CASUALTIES, unit.figures, fatal=True)
        yield Track(Mark.SUPPRESSED, unit.suppression)
    if not unit.on_foot:
        yield from (Track(Mark.STEERING, unit.steering), Track(Mark.IMMOBILISED, unit.immobilised))
        yield Track(Mark.WRECKED, unit.wrecked, fatal=True)
        yield from (Track(Mark.PENALTY, _MOST_PENALTY), Track(Mark.NO_TURNS))
    for weapon, name in zip(unit.weapons, gun_names(unit), strict=True):
        if weapon.one_use or not unit.on_foot:
            yield Track(lost(name))
        if weapon.reload > 1:
            yield Track(resting(name), weapon.reload)
    yield from (Track(Mark.GUARD), Track(Mark.GONE), Track(Mark.DESTROYED, fatal=True))
