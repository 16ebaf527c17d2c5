"""The 23rd Regiment beside a real map: HP, the turn, the accuracy and morale charts, and the score."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import partial

from pydantic import Field

from listbuilder.core.companion import (
    SIDES,
    Choice,
    Companion,
    Dial,
    Piece,
    Position,
    Prompt,
    Row,
    Side,
    State,
    Track,
    other,
)
from listbuilder.core.roster import Roster
from listbuilder.core.rules import Rules
from listbuilder.core.words import counted, signed
from listbuilder.games.damned import combat
from listbuilder.games.damned.battle.matchup import DamnedMatchup
from listbuilder.games.damned.battle.setup import EVACUATION, PITCHED, UNLIMITED, BattleRules, Recruit
from listbuilder.games.damned.data import HORDE, DamnedData
from listbuilder.games.damned.figures import ground_of
from listbuilder.games.damned.odds import Attack
from listbuilder.games.damned.plan import Plan
from listbuilder.games.damned.units import force_of
from listbuilder.tabletop.battle import DRAW, UNDECIDED

_RESULTS = ("Rout", "Retreat", "Stunned", "Shaken", "Fine")


class Mark(StrEnum):
    """A unit's tracks."""

    HP = "HP lost"
    TESTS = "Must test"
    SHAKEN = "Shaken"
    STUNNED = "Stunned"
    FLEES = "Flees"
    RELOADS = "Reloads"
    VOLLEYS = "Volleys fired"
    LEFT = "Off the map"


class Switch(StrEnum):
    """What the players say about an attack or a test."""

    MELEE = "Attack"
    FEAR = "Highest fear near it"
    LED = "Commander near"
    ALLY_FLED = "Another flees"


class Factors(State):
    """What has happened to a side between two of its morale phases."""

    lost: int = 0
    kills: int = 0
    commander_killed: bool = False


class DamnedPosition(Position):
    """`ground` is the terrain and the structures that each unit was last said to be in."""

    first: Side | None = None
    scoring: bool = False
    fired: int = 0  # Dice of the open attack that are already rolled.
    gathering: list[Factors] = Field(default_factory=lambda: [Factors(), Factors()])
    factors: Factors = Field(default_factory=Factors)
    terrain: dict[int, str] = Field(default_factory=dict)
    structures: dict[int, list[str]] = Field(default_factory=dict)


class DamnedCompanion(Companion[DamnedPosition]):
    """The players judge range and sight, and keep to one action for each unit."""

    def __init__(self, matchup: DamnedMatchup, rules: Rules[DamnedData], rosters: Sequence[Roster]) -> None:
        self.data, self.rules, self.armies = rules.data, matchup.rules, matchup.armies
        self.mission = self.rules.mission
        self.units = [unit for army in self.armies for unit in army.units]
        pieces = [_piece(self.rules, side, unit) for side in SIDES for unit in self.armies[side].units]
        super().__init__(DamnedPosition, [army.name for army in self.armies], pieces)
        self.horde: Side = 0 if self.armies[0].horde else 1
        for side, roster in zip(SIDES, rosters, strict=True):
            if force_of(self.data, roster) != HORDE:
                plan, own = Plan(rules, roster), self.of_side(side)
                for post in plan.posts:
                    if post.tile:
                        unit = own[post.miniature.number - 1]
                        self.now.terrain[unit] = plan.terrain(post.tile)
                        self.now.structures[unit] = list(plan.built.get(post.tile, ()))

    def heading(self) -> str:
        return f"Turn {self.now.turn} of {self.mission.turns}"

    def standing(self, side: Side) -> str:
        left = f"{len(self.in_play(side))} of {counted(len(self.of_side(side)), 'unit')} left"
        if self.mission.name == PITCHED or side != self.horde:
            return left
        what = "Points in town" if self.mission.name == EVACUATION else "Track torn up"
        return f"{left} · {what}: {self.now.scores[side]} of {self._goal()}"

    def game_dials(self) -> list[Dial]:
        score = [] if self.mission.name == PITCHED else [self.score_dial(self.horde, "The horde's score")]
        return [*super().game_dials(), *score]

    def marks(self, piece: int) -> list[str]:
        arrives = self.units[piece].arrives
        return [f"Due turn {arrives}"] if arrives > self.now.turn else super().marks(piece)

    def aim(self, target: int | None) -> None:
        super().aim(target)
        self.now.fired = 0

    def ask(self) -> Prompt:
        now = self.now
        if now.first is None:
            answers = [Choice(self.names[side], partial(self._begin, side)) for side in SIDES]
            text = "Set up, then roll a D6 each. The higher goes first in every turn."
            return Prompt(None, "Who goes first?", text, answers=answers)
        if now.scoring:
            text = "Has the horde a unit in the yard, while the regiment has none?"
            answers = [
                Choice("No", partial(self._score_yard, 0)),
                Choice("Yes", partial(self._score_yard, 1)),
            ]
            return Prompt(now.side, "The yard", text, answers=answers)
        if now.chosen is None:
            due = [unit for unit in self._on_map(now.side) if self.ticked(unit, Mark.TESTS)]
            text = "Tap a unit to attack with it, or to test its morale."
            if due:
                text = f"First test the morale of {counted(len(due), 'marked unit')}. {text}"
            end = Choice("End the Turn", self._end_half, f"of {self.names[now.side]}")
            pieces = self.taps(self._on_map(now.side), self.choose)
            return Prompt(now.side, f"{self.names[now.side]} to play", text, answers=[end], pieces=pieces)
        if now.target is not None:
            return self._ask_attack(now.chosen, now.target)
        return (
            self._ask_morale(now.chosen)
            if self.ticked(now.chosen, Mark.TESTS)
            else self._ask_unit(now.chosen)
        )

    def _ask_unit(self, me: int) -> Prompt:
        side, profile = self.now.side, self.units[me].profile
        pieces, answers = self.taps(self._on_map(side), self.choose), []
        if self.ticked(me, Mark.FLEES):
            text = "It flees toward its own edge, and does nothing else."
            answers.append(Choice("Flees off the Map", partial(self._leave, me, 0)))
        elif self.ticked(me, Mark.STUNNED):
            text = "It is stunned, and loses this turn."
        else:
            text = "To attack, tap the target."
            pieces |= self.taps(self._on_map(other(side)), self.aim)
        if not profile.fearless and not self.ticked(me, Mark.FLEES):
            answers.append(Choice("Test Morale", partial(self.mark, me, Mark.TESTS)))
        if self.mission.name == EVACUATION and side == self.horde:
            answers.append(Choice("Enters the Town", partial(self._leave, me, profile.points)))
        return Prompt(side, self.name(me), text, answers=answers, others=[self.back()], pieces=pieces)

    def _ask_attack(self, me: int, target: int) -> Prompt:
        now, attack = self.now, self._attack(me, target)
        damages = attack.damages(now.fired)
        answers = self.die(6, lambda n: f"{damages[n - 1]} HP" if damages[n - 1] else "No harm", self._hit)
        modifier = attack.modifier(now.fired)
        roll = f"Die {now.fired + 1} of {attack.rolls}" if attack.rolls > 1 else "Roll a D6"
        text = f"A modifier of {signed(modifier)} is counted." if modifier else ""
        if combat.immune(attack.attacker, attack.target, attack.ranged):
            text = f"{self.name(target)} is immune to this attack."
        headline = f"{self.name(me)} attacks {self.name(target)}"
        if now.fired:
            return Prompt(now.side, headline, text, roll=roll, answers=answers)
        pieces = self.taps(self._on_map(other(now.side)), self.aim)
        rows = list(self._situation(me, target))
        return Prompt(now.side, headline, text, rows, roll, answers, [self.back()], pieces)

    def _situation(self, me: int, target: int) -> Iterator[Row]:
        now, data = self.now, self.data
        if self._can_shoot(me):
            yield self.one_of(Switch.MELEE, ("Shot", "Melee"))
        terrain = now.terrain.get(target, data.board.terrain)
        kinds = [
            Choice(k, partial(now.terrain.__setitem__, target, k), on=k == terrain) for k in data.terrain
        ]
        yield Row("Target's terrain", kinds)
        own, theirs = ["tangle"], ["melee_armor", "assault"]
        if self._shoots(me):
            own, theirs = ["gun_accuracy"] if self.units[me].profile.artillery else [], ["fire_armor"]
        for title, unit, effects in (("Target is in", target, theirs), ("Attacker is in", me, own)):
            built = now.structures.get(unit, [])
            choices = [
                Choice(name, partial(self._toggle_structure, unit, name), on=name in built)
                for name, structure in data.structures.items()
                if any(getattr(structure, effect) for effect in effects)
            ]
            if choices:
                yield Row(title, choices)

    def _ask_morale(self, me: int) -> Prompt:
        fear = max(
            (self.units[enemy].profile.fear for enemy in self._on_map(other(self.now.side))), default=0
        )
        rows = [Row("Modifiers", [self.switch(Switch.LED), self.switch(Switch.ALLY_FLED)])]
        if fear:
            rows.append(self.one_of(Switch.FEAR, [str(level) for level in range(fear + 1)]))
        factors = self._factors(me)
        modifier = sum(factors.values())
        text = ", ".join(f"{why} {signed(value)}" for why, value in factors.items() if value)

        def result(face: int) -> int:
            return combat.morale_result(self.rules.morale, face + modifier, self.units[me].profile.steadfast)

        answers = self.die(
            6, lambda face: _RESULTS[result(face)], lambda face: self._tested(me, result(face))
        )
        skip = Choice("No Test", partial(self.mark, me, Mark.TESTS, 0))
        text = f"Counted: {text}." if text else ""
        headline = f"{self.name(me)} tests morale"
        return Prompt(self.now.side, headline, text, rows, "Roll a D6", answers, [skip, self.back()])

    def _factors(self, me: int) -> dict[str, int]:
        morale, now = self.rules.morale, self.now
        ours, theirs = self._on_map(now.side), self._on_map(other(now.side))
        arrived = now.turn > 1 and any(self.units[unit].arrives == now.turn for unit in ours)
        return {
            "experience": self.units[me].profile.experience,
            "fear": -self.switched(Switch.FEAR),
            "allies destroyed": combat.losses_modifier(morale, now.factors.lost),
            "commander killed": morale.commander_killed if now.factors.commander_killed else 0,
            "numbers": combat.numbers_modifier(morale, len(ours), len(theirs)),
            "commander near": morale.commander_near if self.switched(Switch.LED) else 0,
            "reinforcements": morale.reinforced if arrived else 0,
            "enemies destroyed": combat.kills_modifier(morale, now.factors.kills),
            "an ally fled": morale.ally_fled if self.switched(Switch.ALLY_FLED) else 0,
        }

    def _on_map(self, side: int) -> list[int]:
        return [unit for unit in self.in_play(side) if self.units[unit].arrives <= self.now.turn]

    def _points(self, units: Sequence[int]) -> int:
        return sum(self.units[unit].profile.points for unit in units)

    def _goal(self) -> int:
        if self.mission.name != EVACUATION:
            return self.mission.goal
        return max(-(-self._points(self.of_side(self.horde)) * self.mission.goal // 100), 1)

    def _can_shoot(self, me: int) -> bool:
        loaded = not self.ticked(me, Mark.RELOADS) and self.ticked(me, Mark.VOLLEYS) < self.mission.volleys
        return self.units[me].profile.range > 0 and loaded

    def _shoots(self, me: int) -> bool:
        return self._can_shoot(me) and not self.switched(Switch.MELEE)

    def _attack(self, me: int, target: int) -> Attack:
        now, data = self.now, self.data
        own, theirs = (
            ground_of(data, now.terrain.get(unit, data.board.terrain), now.structures.get(unit, []))
            for unit in (me, target)
        )
        mine, its, shaken = self.units[me].profile, self.units[target].profile, self.ticked(me, Mark.SHAKEN)
        return Attack(self.rules.accuracy, mine, own, its, theirs, self._shoots(me), bool(shaken))

    def _toggle_structure(self, unit: int, name: str) -> None:
        built = self.now.structures.get(unit, [])
        self.now.structures[unit] = (
            [each for each in built if each != name] if name in built else [*built, name]
        )

    def _hit(self, face: int) -> None:
        now = self.now
        me, target = now.chosen, now.target
        assert me is not None and target is not None
        attack = self._attack(me, target)
        before = self.ticked(target, Mark.HP)
        dealt = min(attack.damages(now.fired)[face - 1], attack.target.hp - before)
        self.mark(target, Mark.HP, before + dealt)
        now.fired += 1
        if self.is_out(target):
            self._destroy(me, target)
        else:
            self.say(f"{self.name(target)} {f'loses {dealt} HP' if dealt else 'is unharmed'}.")
            if dealt:
                self._must_test(target)
        if now.fired >= attack.rolls or self.is_out(target):
            self.mark(me, Mark.SHAKEN, 0)
            if attack.ranged:
                # Its own turn's end takes the first box off.
                self.mark(me, Mark.RELOADS, attack.attacker.reload + 1 if attack.attacker.reload else 0)
                if self.mission.volleys != UNLIMITED and not attack.attacker.undead:
                    self.mark(me, Mark.VOLLEYS, self.ticked(me, Mark.VOLLEYS) + 1)
            self.choose(None)
            self._judge()

    def _must_test(self, unit: int) -> None:
        if not self.units[unit].profile.fearless and not self.ticked(unit, Mark.FLEES):
            self.mark(unit, Mark.TESTS)

    def _destroy(self, me: int, target: int) -> None:
        now, side = self.now, self.pieces[target].side
        now.kills[me] += 1
        now.gathering[now.side].kills += 1
        now.gathering[side].lost += 1
        line = f"{self.name(target)} is destroyed."
        if self.units[target].profile.commander:
            now.gathering[side].commander_killed = True
            for friend in self._on_map(side):
                self._must_test(friend)
        elif not all(self.units[friend].profile.fearless for friend in self._on_map(side)):
            line += f" Friends within {counted(self.rules.morale.loss_reach, 'tile')} test next turn."
        self.say(line)

    def _tested(self, me: int, result: int) -> None:
        morale = self.rules.morale
        self.mark(me, Mark.TESTS, 0)
        if result <= combat.RETREAT:
            self.mark(me, Mark.FLEES, morale.rout_turns if result == combat.ROUT else morale.retreat_turns)
        elif result != combat.FINE:
            self.mark(me, Mark.STUNNED if result == combat.STUNNED else Mark.SHAKEN)
        self.say(f"{self.name(me)}: {_RESULTS[result].lower()}.")
        self.choose(None)

    def _leave(self, me: int, points: int) -> None:
        self.mark(me, Mark.LEFT)
        self.now.scores[self.now.side] += points
        self.choose(None)
        self._judge()

    def _begin(self, side: Side) -> None:
        self.now.first = self.now.side = side

    def _end_half(self) -> None:
        if self.now.side == self.horde and self.mission.name not in (PITCHED, EVACUATION):
            self.now.scoring = True
        else:
            self._pass_turn()

    def _score_yard(self, points: int) -> None:
        self.now.scoring = False
        self.now.scores[self.horde] += points
        self._pass_turn()

    def _pass_turn(self) -> None:
        now = self.now
        for unit in self.of_side(now.side):
            for mark in (Mark.STUNNED, Mark.FLEES, Mark.RELOADS):
                self.mark(unit, mark, self.ticked(unit, mark) - 1)
        self._judge()
        if now.winner != UNDECIDED:
            return
        if now.side != now.first:
            if now.turn >= self.mission.turns:
                self.end(self._winner_on_time(), "The last turn is over.")
                return
            now.turn += 1
        now.side = other(now.side)
        now.factors, now.gathering[now.side] = now.gathering[now.side], Factors()

    def _winner_on_time(self) -> int:
        if self.mission.name != PITCHED:
            return other(self.horde)
        first, second = (self._points(self.in_play(s)) * self._points(self.of_side(other(s))) for s in SIDES)
        return DRAW if first == second else 0 if first > second else 1

    def _judge(self) -> None:
        if self.mission.name != PITCHED and self.now.scores[self.horde] >= self._goal():
            self.end(self.horde, "The horde has what it came for.")
            return
        for side in SIDES:
            arrived = sum(self.units[unit].arrives <= self.now.turn for unit in self.of_side(side))
            breaks = arrived > 0 and 100 * len(self._on_map(side)) <= arrived * self.rules.break_percent
            if not self.in_play(side) or (breaks and not self.armies[side].horde):
                self.end(other(side), f"{self.names[side]} cannot fight on.")
                return


def _piece(rules: BattleRules, side: Side, unit: Recruit) -> Piece:
    profile, morale = unit.profile, rules.morale
    tracks = [Track(Mark.HP, profile.hp, fatal=True)]
    if not profile.fearless:
        flees = Track(Mark.FLEES, max(morale.rout_turns, morale.retreat_turns))
        tracks += [Track(Mark.TESTS), Track(Mark.SHAKEN), Track(Mark.STUNNED), flees]
    if profile.reload:
        tracks.append(Track(Mark.RELOADS, profile.reload + 1))
    if profile.range and rules.mission.volleys != UNLIMITED and not profile.undead:
        tracks.append(Track(Mark.VOLLEYS, rules.mission.volleys))
    line = f"Move {profile.move}" + (f", range {profile.range}" if profile.range else "")
    return Piece(side, unit.name, line, (*tracks, Track(Mark.LEFT, fatal=True)))
