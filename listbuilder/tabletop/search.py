"""The master's way of choosing: play each candidate out many times, and drop the worse half each round."""

import math
from typing import Final

from mypy_extensions import i64

from listbuilder.tabletop.battle import Battle
from listbuilder.tabletop.stream import Stream

# How many standard errors a candidate must lead the tactician's own choice by.
_CLEAR_LEAD: Final = 0.5


def rollouts_of(bot: str, usual: i64) -> i64:
    """A master's rollouts for each decision. `master*200` has 200 times the usual number."""
    return usual * int(bot.partition("*")[2] or "1")


class Search:
    """Tries candidates in a `battle` of its own, with tacticians on both sides. A game says how.

    Its dice are seeded from the bots' stream, so it never sees those to come.
    """

    def __init__(self, battle: Battle, side: i64, rollouts: i64, chance: Stream) -> None:
        self.battle = battle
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
                return rivals[0].number if rivals[0].clearly_ahead() else 0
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


class _Rival:
    """A candidate, and how it has done against the tactician's own choice on the same dice."""

    def __init__(self, number: i64) -> None:
        self.number = number
        self.lead = 0.0
        self._squares = 0.0

    def add(self, lead: float) -> None:
        self.lead += lead
        self._squares += lead * lead

    def clearly_ahead(self) -> bool:
        return self.lead > _CLEAR_LEAD * math.sqrt(self._squares)


def _deficit(rival: _Rival) -> float:
    return -rival.lead
