"""The turn of a game on a real table, and what wounds and tests do, by the rules of combat.py."""

from collections.abc import Sequence
from enum import StrEnum
from functools import partial

from pydantic import Field

from listbuilder.core.companion import (
    SIDES,
    Companion,
    Dial,
    Piece,
    Position,
    Side,
    State,
    Track,
    other,
)
from listbuilder.core.words import counted, inches
from listbuilder.games.irregular_space import combat
from listbuilder.games.irregular_space.battle.matchup import SpaceMatchup
from listbuilder.games.irregular_space.battle.setup import HUNT, RELAYS
from listbuilder.games.irregular_space.combat import RESULTS, Combat, Profile
from listbuilder.tabletop.battle import DRAW

PHASES = ("A moves", "B shoots", "A shoots", "B moves")


class Mark(StrEnum):
    """A figure's tracks."""

    WOUNDS = "Wounds"
    SHAKEN = "Shaken"
    JAMMED = "Jammed"
    AIM = "Aim"
    SCORES = "Scores"
    FLED = "Fled"


class Switch(StrEnum):
    """What the players say about a roll."""

    MELEE = "Attack"
    RANGE = "Range"
    SPEED = "Target is"
    FACING = "Hit on the"
    COVER = "In cover"
    SQUAD = "Squad fire"
    CHARGING = "Charging"
    LED = "Leader near"


class Test(StrEnum):
    """A D20 that is due for a figure."""

    EFFECT = "effect"
    BRAVERY = "bravery"
    RALLY = "rally"
    TREAT = "treat"
    JAM = "jam"


class Due(State):
    """A roll to make. An effect is `by` a figure, and has a `modifier`."""

    test: Test
    figure: int
    by: int = 0
    modifier: int = 0


class SpacePosition(Position):
    """`side` is side A. `scoring` is the side whose score is asked for at the end of a turn."""

    begun: bool = False
    phase: int = Field(0, ge=0, lt=len(PHASES))
    scoring: Side | None = None
    due: list[Due] = Field(default_factory=list)


class Turns(Companion[SpacePosition]):
    """What each answer does."""

    def __init__(self, matchup: SpaceMatchup) -> None:
        self.rules, self.victory, self.goals = (
            matchup.rules.combat,
            matchup.rules.victory,
            matchup.rules.objectives,
        )
        self.figures = [figure for army in matchup.armies for figure in army.profiles]
        pieces = [_piece(self.rules, side, one) for side in SIDES for one in matchup.armies[side].profiles]
        super().__init__(SpacePosition, [army.name for army in matchup.armies], pieces)

    def game_dials(self) -> list[Dial]:
        now = self.now
        dials = [
            super().game_dials()[0],
            Dial("Side A", now.side, 0, 1, partial(setattr, now, "side"), self.names),
        ]
        if not self.rules.by_initiative:
            dials.append(Dial("Phase", now.phase, 0, len(PHASES) - 1, partial(setattr, now, "phase"), PHASES))
        if self.goals.name == RELAYS:
            dials += [self.score_dial(side, f"Score of {self.names[side]}") for side in SIDES]
        return dials

    def corrected(self) -> None:
        super().corrected()
        self._drop_the_fallen()

    def in_focus(self) -> set[int | None]:
        return {self.now.due[0].figure} if self.now.due else super().in_focus()

    def _acting(self) -> Side:
        return other(self.now.side) if self.now.phase % 2 else self.now.side

    def _is_moving(self) -> bool:
        return not self.rules.by_initiative and "moves" in PHASES[self.now.phase]

    def _points(self, figures: Sequence[int]) -> int:
        return sum(self.figures[figure].points for figure in figures)

    def _lost(self, side: int) -> int:
        return self._points(self.of_side(side)) - self._points(self.in_play(side))

    def _begin(self, side: Side) -> None:
        self.now.begun, self.now.side = True, side

    def _toggle_place(self, figure: int) -> None:
        self.mark(figure, Mark.SCORES, 1 - self.ticked(figure, Mark.SCORES))

    def _take_aim(self, me: int) -> None:
        self.mark(me, Mark.AIM, self.ticked(me, Mark.AIM) + 1)
        self.choose(None)

    def _call(self, *due: Due) -> None:
        self.now.due += due
        self.choose(None)

    def _effect(self, by: int, figure: int, weapon: int, facing: int) -> Due:
        armour = combat.armour_modifier(self.rules, self.figures[figure], facing)
        return Due(test=Test.EFFECT, figure=figure, by=by, modifier=weapon + armour)

    def _shot(self, me: int, target: int, hits: int) -> None:
        self.mark(me, Mark.AIM, 0)
        self.say(f"{self.name(me)} scores {counted(hits, 'hit')} on {self.name(target)}.")
        self._call(
            *[self._effect(me, target, self.figures[me].gun.effect, self.switched(Switch.FACING))] * hits
        )

    def _fought(self, me: int, target: int, lead: int) -> None:
        for figure in (me, target):
            self.mark(figure, Mark.AIM, 0)
        if lead == 0:
            self.say("A tie harms no one.")
            self.choose(None)
            return
        winner, loser, facing = (me, target, self.switched(Switch.FACING)) if lead > 0 else (target, me, 0)
        self.say(f"{self.name(winner)} wins the melee.")
        self._call(self._effect(winner, loser, self.figures[winner].melee_effect, facing))

    def _wound(self, result: int) -> None:
        now = self.now
        due = now.due.pop(0)
        figure, name = due.figure, self.name(due.figure)
        wounds = combat.ticked_after(
            self.rules, self.figures[figure], self.ticked(figure, Mark.WOUNDS), result
        )
        self.mark(figure, Mark.WOUNDS, wounds)
        if self.is_out(figure):
            now.kills[due.by] += 1
            self.say(f"{name} is killed. Friends within {inches(self.rules.casualty_reach)} test Bravery.")
            self._drop_the_fallen()
            return
        self.say(f"{name}: {RESULTS[result]}.")
        if result != combat.UNHARMED:
            self.mark(figure, Mark.AIM, 0)
            if (test := Due(test=Test.BRAVERY, figure=figure)) not in now.due:
                now.due.append(test)

    def _tested(self, passed: bool, results: tuple[str, str]) -> None:
        due = self.now.due.pop(0)
        figure = due.figure
        self.say(f"{self.name(figure)}: {results[not passed].lower()}.")
        if due.test is Test.BRAVERY and not passed:
            self.mark(figure, Mark.FLED if self.ticked(figure, Mark.SHAKEN) else Mark.SHAKEN)
            self.mark(figure, Mark.AIM, 0)
        elif due.test is Test.RALLY and passed:
            self.mark(figure, Mark.SHAKEN, 0)
        elif due.test is Test.TREAT and passed:
            self.mark(figure, Mark.WOUNDS, self.ticked(figure, Mark.WOUNDS) - self.rules.medic_boxes)
        elif due.test is Test.JAM and passed:
            self.mark(figure, Mark.JAMMED)
            self.mark(figure, Mark.AIM, 0)
            self.say(f"So are its friends within {inches(self.rules.jam_spread)}: mark them with Correct.")
        self.choose(None)

    def _drop_the_fallen(self) -> None:
        self.now.due = [due for due in self.now.due if not self.is_out(due.figure)]

    def _next(self) -> None:
        now = self.now
        if not self._is_moving():
            for side in SIDES if self.rules.by_initiative else (self._acting(),):
                for figure in self.of_side(side):
                    self.mark(figure, Mark.JAMMED, 0)
        if not self.rules.by_initiative and now.phase < len(PHASES) - 1:
            now.phase += 1
        elif self.goals.name == RELAYS and now.turn >= self.goals.from_turn:
            now.scoring = 0
        else:
            self._end_turn()

    def _score_relays(self, side: Side, held: int) -> None:
        self.now.scores[side] += held
        self.now.scoring = 1 if side == 0 else None
        if side == 1:
            self._end_turn()

    def _end_turn(self) -> None:
        now = self.now
        totals = [self._points(self.of_side(side)) for side in SIDES]
        led = [int(any(self.figures[figure].leader for figure in self.in_play(side))) for side in SIDES]
        if self.goals.name == HUNT and led[0] != led[1]:
            self._decide(led, "A force has lost its Leader.")
        elif any(100 * self._lost(side) >= self.victory.break_percent * totals[side] for side in SIDES):
            self._decide([self._lost(1) * totals[0], self._lost(0) * totals[1]], "A force is broken.")
        elif now.turn < self.victory.turns:
            now.turn, now.phase = now.turn + 1, 0
        elif self.goals.name == RELAYS:
            self._decide(now.scores, "The last turn is over.")
        else:
            now.scoring = 0

    def _decide(self, scores: Sequence[int], why: str) -> None:
        self.end(DRAW if scores[0] == scores[1] else 0 if scores[0] > scores[1] else 1, why)


def _piece(rules: Combat, side: Side, figure: Profile) -> Piece:
    tracks = (
        Track(Mark.WOUNDS, figure.boxes, fatal=True),
        Track(Mark.SHAKEN),
        Track(Mark.JAMMED),
        Track(Mark.AIM, rules.most_aim),
        Track(Mark.SCORES),
        Track(Mark.FLED, fatal=True),
    )
    weapon = figure.gun.name if figure.gun.shots else figure.weapon
    return Piece(
        side, figure.name, f"Initiative {figure.initiative}" if rules.by_initiative else weapon, tracks
    )
