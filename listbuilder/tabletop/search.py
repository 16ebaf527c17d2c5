"""The master's way of choosing: play each candidate out many times, and drop the worse half each round."""

import math
from collections.abc import Callable
from typing import Final, TypeVar

from mypy_extensions import i64

from listbuilder.tabletop.battle import DRAW, Battle
from listbuilder.tabletop.geometry import FAR
from listbuilder.tabletop.matchup import MASTER, TACTICIAN
from listbuilder.tabletop.stream import Stream

B = TypeVar("B", bound=Battle)

_OWN: Final = -1
_OPTIONS: Final = 5
_WIN: Final = 0.3  # Beside a lead of 1 for all the enemy's points.
_SURE_LEAD: Final = 1.0


def rollouts_of(bot: str, usual: i64) -> i64:
    """A master's rollouts for each decision. `master*200` has 200 times the usual number."""
    return usual * int(bot.partition("*")[2] or "1")


class Search:
    """Tries candidates in a `battle` of its own, with tacticians on both sides. A game says how.

    Its dice are seeded from the bots' stream, so it never sees those to come. A candidate must lead the
    tactician's own choice by `clear_lead` standard errors.
    """

    def __init__(self, battle: Battle, side: i64, rollouts: i64, chance: Stream, clear_lead: float) -> None:
        self.battle = battle
        self.clear_lead = clear_lead
        self.side = side
        self.rollouts = rollouts
        self.chance = chance

    def play_out(self, candidate: i64) -> float:
        """Take a candidate in a copy of the real state, and play on a little. Higher is better for it."""
        raise NotImplementedError

    def best_of(self, count: i64) -> i64:
        """The best of so many candidates. The tactician's own is 0, and stays unless clearly beaten."""
        rivals = [_Rival(number) for number in range(1, count)]
        rounds: i64 = 1
        while 1 << rounds <= len(rivals):
            rounds += 1
        while rivals:
            self._compare(rivals, max(self.rollouts // (rounds * (len(rivals) + 1)), 1))
            if len(rivals) == 1:
                return rivals[0].number if rivals[0].ahead_by(self.clear_lead) else 0
            rivals.sort(key=_deficit)
            del rivals[len(rivals) // 2 :]
        return 0

    def _compare(self, rivals: list["_Rival"], times: i64) -> None:
        """All meet the same dice, so that luck cancels as far as it can."""
        for _ in range(times):
            seed = self.chance.below(1 << 30)
            own = self._value(0, seed)
            for rival in rivals:
                rival.add(self._value(rival.number, seed) - own)

    def _value(self, candidate: i64, seed: i64) -> float:
        self.battle.dice.reseed(seed)
        return self.play_out(candidate)


class Choice:
    """The best of the options that a tactician weighs in turn. With an `adviser`, it is a master."""

    def __init__(self) -> None:
        self.adviser: Lookahead | None = None
        self.wanted: i64 = _OWN  # Which of the next decision's options to take, whatever their scores.
        self.scores: list[float] | None = None  # Where to list them.
        self._listed: list[float] | None = None
        self._taking: i64 = _OWN
        self._count: i64 = 0
        self._best = 0.0

    def consult(self) -> None:
        """Ask the adviser about the next decision. The step must not have changed the state yet."""
        if self.adviser is not None:
            self.wanted = self.adviser.advice()

    def open(self) -> None:
        """Begin a decision."""
        self._taking = self.wanted
        self._listed = self.scores
        self.wanted = _OWN
        self.scores = None
        self._count = 0
        self._best = -FAR

    def takes(self, score: float) -> bool:
        """Whether the next option displaces those before it."""
        if self._listed is not None:
            self._listed.append(score)
        self._count += 1
        if self._taking != _OWN and self._count > self._taking:
            return self._count == self._taking + 1
        if score <= self._best:
            return False
        self._best = score
        return True


class Lookahead(Search):
    """Tries the best options of a `choice` in a trial battle, for so many `turns`, and scores the lead."""

    def __init__(
        self, real: Battle, trial: Battle, choice: Choice, side: i64, rollouts: i64, turns: i64
    ) -> None:
        super().__init__(trial, side, rollouts, real.dice.bots, _SURE_LEAD)
        self.real = real
        self.choice = choice
        self.turns = turns
        self._options: list[int] = []

    def advice(self) -> i64:
        """The number of the option to take."""
        scores: list[float] = []
        self.battle.dice.reseed(self.chance.below(1 << 30))
        self.choice.scores = scores
        self._step(_OWN)
        ranked = sorted([(-score, number) for number, score in enumerate(scores)])
        self._options = [_OWN, *[number for _, number in ranked[1:_OPTIONS]]]
        return self._options[self.best_of(len(self._options))]

    def play_out(self, candidate: i64) -> float:
        battle = self.battle
        until = self.real.length() + self.turns
        self._step(self._options[candidate])
        outcome = battle.outcome()
        while outcome is None and battle.length() < until:
            battle.step()
            outcome = battle.outcome()
        lead = battle.lead()
        if outcome is not None and outcome.winner != DRAW:
            lead += _WIN if outcome.winner == 0 else -_WIN
        return lead if self.side == 0 else -lead

    def _step(self, option: i64) -> None:
        self.battle.copy_state(self.real)
        self.choice.wanted = option
        self.battle.step()
        self.choice.wanted = _OWN
        self.choice.scores = None


def with_masters(
    between: Callable[[tuple[str, str], list[Choice]], B], bots: tuple[str, str], rollouts: i64, turns: i64
) -> B:
    """The battle that `between` makes for these bots and their choices, with an adviser for each master."""
    choices = [Choice(), Choice()]
    battle = between(bots, choices)
    for side in range(2):
        if bots[side].startswith(MASTER):
            twins = [Choice(), Choice()]
            trial = between((TACTICIAN, TACTICIAN), twins)
            budget = rollouts_of(bots[side], rollouts)
            choices[side].adviser = Lookahead(battle, trial, twins[side], side, budget, turns)
    return battle


class _Rival:
    """A candidate, and how it has done against the tactician's own choice on the same dice."""

    def __init__(self, number: i64) -> None:
        self.number = number
        self.lead = 0.0
        self._squares = 0.0

    def add(self, lead: float) -> None:
        self.lead += lead
        self._squares += lead * lead

    def ahead_by(self, errors: float) -> bool:
        return self.lead > errors * math.sqrt(self._squares)


def _deficit(rival: _Rival) -> float:
    return -rival.lead
