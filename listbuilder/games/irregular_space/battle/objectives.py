"""The scenarios with objectives: holding relays, breaking through, and hunting the Leader."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.irregular_space.battle.battlefield import Battlefield
from listbuilder.games.irregular_space.battle.log import SpaceLog
from listbuilder.games.irregular_space.battle.pieces import Fighter, Side
from listbuilder.games.irregular_space.battle.scenario import Scenario
from listbuilder.games.irregular_space.battle.setup import BREAKTHROUGH, HUNT, RELAYS, BattleRules
from listbuilder.tabletop.geometry import distance
from listbuilder.tabletop.questions import Point

_QUARRY: Final = 0.4  # The share of its force's points that a hunted Leader counts for, besides its own.


class Relays(Scenario):
    """Masts stand across the middle. Each turn, each scores for the side with more points near it."""

    def __init__(self, rules: BattleRules, table: Battlefield) -> None:
        super().__init__(rules, table)
        self.count: i64 = rules.objectives.relays
        self.reach = rules.objectives.reach
        self.from_turn: i64 = rules.objectives.from_turn
        self._spacing = table.width / float(self.count)
        self._y = table.depth / 2.0

    def mark_out(self, log: SpaceLog) -> None:
        for number in range(self.count):
            log.circle(self._x(number), self._y, self.reach, "Relay")

    def goal(self, fighter: Fighter) -> Point:
        return self._x(self._nearest(fighter.x)), self._y

    def beyond(self, fighter: Fighter, x: float, y: float) -> float:
        return distance(x, y, self._x(self._nearest(x)), self._y) - fighter.radius - self.reach

    def turns_to_score(self, turn: i64) -> i64:
        return max(self.from_turn - turn, 0)

    def lead(self) -> float:
        lead = self.table.sides[0].score - self.table.sides[1].score
        return super().lead() + float(lead) / float(self.count * self.turns)

    def score(self, side: Side) -> i64:
        return side.score

    def end_turn(self, turn: i64, log: SpaceLog | None) -> None:
        if turn < self.from_turn:
            return
        first = self.table.sides[0]
        second = self.table.sides[1]
        for number in range(self.count):
            lead = self._points_at(first, number) - self._points_at(second, number)
            if lead != 0:
                (first if lead > 0 else second).score += 1
        if log is not None:
            log.note(f"Relays scored so far: {first.name} {first.score}, {second.name} {second.score}.")

    def what_scores(self) -> str:
        return "Relays scored"

    def _x(self, number: i64) -> float:
        return (float(number) + 0.5) * self._spacing

    def _nearest(self, x: float) -> i64:
        return min(i64(int(x / self._spacing)), self.count - 1)

    def _points_at(self, side: Side, number: i64) -> i64:
        points: i64 = 0
        for fighter in side.standing:
            near = self._nearest(fighter.x) == number and self.beyond(fighter, fighter.x, fighter.y) <= 0.0
            if near and not fighter.shaken:
                points += fighter.profile.points
        return points


class Breakthrough(Scenario):
    """Points count for more near the enemy's edge, and not near the centre."""

    def __init__(self, rules: BattleRules, table: Battlefield) -> None:
        super().__init__(rules, table)
        self.depth = min(rules.objectives.depth, table.depth / 2.0)
        self.times = rules.objectives.times

    def mark_out(self, log: SpaceLog) -> None:
        log.strip(0.0, self.depth, "Break through")
        log.strip(self.table.depth - self.depth, self.depth, "Break through")

    def goal(self, fighter: Fighter) -> Point:
        return fighter.x, self.zones.y(fighter, self.table.depth - self.depth / 2.0)

    def beyond(self, fighter: Fighter, x: float, y: float) -> float:
        return self.table.depth - self.zones.y(fighter, y) - fighter.radius - self.depth

    def what_scores(self) -> str:
        return f"Points left, times {self.times} near the enemy's edge"


class Hunt(Scenario):
    """A pitched battle that a side also loses by ending a turn without its Leader, if the other has one."""

    def stake(self, fighter: Fighter) -> float:
        extra = _QUARRY * float(fighter.ours.points) if fighter.profile.leader else 0.0
        return float(fighter.profile.points) + extra

    def winner(self, turn: i64) -> i64:
        first = _is_leaderless(self.table.sides[0])
        if first != _is_leaderless(self.table.sides[1]):
            return 1 if first else 0
        return super().winner(turn)

    def explain(self, log: SpaceLog) -> None:
        leaderless = [side for side in self.table.sides if _is_leaderless(side)]
        if len(leaderless) == 1:
            log.note(f"{leaderless[0].name} has no Leader left.")
        else:
            super().explain(log)


def _is_leaderless(side: Side) -> bool:
    return not [fighter for fighter in side.fighters if fighter.alive and fighter.profile.leader]


def scenario_of(rules: BattleRules, table: Battlefield) -> Scenario:
    """The scenario that the rules name."""
    name = rules.objectives.name
    if name == RELAYS:
        return Relays(rules, table)
    if name == BREAKTHROUGH:
        return Breakthrough(rules, table)
    return Hunt(rules, table) if name == HUNT else Scenario(rules, table)
