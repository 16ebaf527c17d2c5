"""A battle reviewed: the win chance over time, its turning points, and how much of it was the dice."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from listbuilder.app.chances import played_out
from listbuilder.app.course import Course, course_of
from listbuilder.app.saved_battle import SavedBattle
from listbuilder.core.words import percent
from listbuilder.sim.batches import never
from listbuilder.sim.statistics import smoothed
from listbuilder.tabletop.matchup import COMPILED
from listbuilder.tabletop.replay import Event, EventKind

PLAY_OUTS = 8_000 if COMPILED else 1_000
_FEWEST_EACH = 10
_MOST_EACH = 500
_TURNING_POINTS = 3
_CLEAR_LUCK = 0.15
_TELLING = (EventKind.REMOVE, EventKind.MELEE, EventKind.SHOT, EventKind.MOVE, EventKind.HEADING)
# How far a chance usually moves: in an activation with a loss, with an attack, or with neither; by a player's
# own choice; and as the battle ends.
_BY_LOSS, _BY_ATTACK, _BY_NEITHER, _BY_CHOICE, _BY_THE_END = 0.15, 0.04, 0.015, 0.03, 10.0


@dataclass(frozen=True)
class TurningPoint:
    """An activation that moved the first list's chance, and the `event` of the log that tells of it best."""

    activation: int
    before: float
    after: float
    by_dice: bool
    event: int
    text: str

    def change(self, sides: tuple[str, str]) -> str:
        """Who gained, from what to what, and why."""
        side, before, after = sides[0], self.before, self.after
        if after < before:
            side, before, after = sides[1], 1 - before, 1 - after
        cause = "the dice" if self.by_dice else "a choice"
        return f"{side} went from {percent(before)} to {percent(after)}, by {cause}."


@dataclass(frozen=True)
class Review:
    """`chances` are the first list's before each activation, and `last` is its chance where the battle stops.

    `dice_share` is the dice's part in all the swings, to the nearest tenth, and `luck` is the chance that
    they gave the first list in all.
    """

    course: Course
    chances: tuple[float, ...] = ()
    last: float = 0.0
    turning_points: tuple[TurningPoint, ...] = ()
    dice_share: float = 1.0
    luck: float = 0.0

    def summary(self, sides: tuple[str, str]) -> str:
        """How much was the dice, and whose side they were on."""
        if not self.chances:
            return "Nobody has activated yet, so there is nothing to review."
        if self.dice_share == 1:
            shares = "The dice made nearly all of this battle's swings."
        else:
            shares = (
                f"About {percent(self.dice_share)} of this battle's swings came from the dice, "
                f"and {percent(1 - self.dice_share)} from the players' choices."
            )
        if abs(self.luck) < _CLEAR_LUCK:
            return f"{shares} Luck was about even."
        return f"{shares} Luck was with {sides[0 if self.luck > 0 else 1]}."


@dataclass(frozen=True)
class _Swing:
    """The change between two judged positions, within an activation."""

    activation: int
    chosen: bool
    size: float


def review(
    battle: SavedBattle,
    cancelled: Callable[[], bool] = never,
    progress: Callable[[float], None] | None = None,
    play_outs: int = PLAY_OUTS,
) -> Review | None:
    """Judge the battle before each activation and round each choice of a player's own. None if cancelled."""
    course = course_of(battle)
    if not course.activations:
        return Review(course)
    moments = [moment.answers for moment in (*course.activations, course.end)]
    judged = sorted({*moments, *(end for run in course.own_choices for end in (run.start, run.stop))})
    each = min(max(play_outs // len(judged), _FEWEST_EACH), _MOST_EACH)
    shares: dict[int, float] = {}
    for index, tally in played_out(battle, [(answers, range(each)) for answers in judged], cancelled):
        shares[index] = tally.wins / each
        if progress:
            progress(len(shares) / len(judged))
    if cancelled() or len(shares) < len(judged):
        return None
    parts = [
        (bisect_right(moments, start) - 1, any(start in run for run in course.own_choices))
        for start in judged[:-1]
    ]
    usual = [_BY_CHOICE if chosen else _usual_swing(battle, course, number) for number, chosen in parts]
    if usual and battle.winner is not None:
        usual[-1] = _BY_THE_END
    values = smoothed([shares[index] for index in range(len(judged))], 0.5 / each**0.5, usual)
    swings = [
        _Swing(*part, after - before) for part, (before, after) in zip(parts, pairwise(values), strict=True)
    ]
    chances = [round(values[judged.index(answers)], 3) for answers in moments]
    by_choice = sum(swing.size**2 for swing in swings if swing.chosen)
    by_dice = sum(swing.size**2 for swing in swings if not swing.chosen)
    return Review(
        course,
        tuple(chances[:-1]),
        chances[-1],
        _turning_points(battle.replay.events, course, chances, swings),
        round(by_dice / (by_dice + by_choice), 1) if by_choice else 1.0,
        sum(swing.size for swing in swings if not swing.chosen),
    )


def _usual_swing(battle: SavedBattle, course: Course, activation: int) -> float:
    kinds = {battle.replay.events[number].kind for number in course.events_of(activation)}
    if EventKind.REMOVE in kinds:
        return _BY_LOSS
    return _BY_ATTACK if kinds & {EventKind.SHOT, EventKind.MELEE} else _BY_NEITHER


def _turning_points(
    events: Sequence[Event], course: Course, chances: Sequence[float], swings: Sequence[_Swing]
) -> tuple[TurningPoint, ...]:
    """The activations with the largest changes, in the order of play."""
    changes = {n: after - before for n, (before, after) in enumerate(pairwise(chances)) if after != before}
    points = []
    for number in sorted(sorted(changes, key=lambda n: -abs(changes[n]))[:_TURNING_POINTS]):
        chosen = sum(swing.size for swing in swings if swing.chosen and swing.activation == number)
        told = _most_telling(events, course.events_of(number))
        by_dice = chosen / changes[number] <= 0.5
        points.append(
            TurningPoint(number, chances[number], chances[number + 1], by_dice, told, events[told].text)
        )
    return tuple(points)


def _most_telling(events: Sequence[Event], among: range) -> int:
    """The line of the first loss or, failing that, of the next weightiest thing."""
    for kind in _TELLING:
        for number in among:
            if events[number].kind is kind:
                return max((n for n in range(among.start, number + 1) if events[n].text), default=number)
    return among.start
