"""Finding, among many versions of one game, the least changed whose result is near an aim.

Results are weighed as log odds. A version that has not fought is guessed from the points that it shifts, at a
rate learnt from those that have, so battles go to the few that may be right.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from listbuilder.app.simulation import Setup
from listbuilder.sim.batches import Batch, Tally
from listbuilder.sim.workers import Pool

# Work is given in seconds of processor time, but a battle counts for no less and no more than these.
_QUICKEST, _SLOWEST = 1 / 3000, 1 / 300
_BATCH_SECONDS = 0.035
_FEWEST_IN_BATCH = 25
_AT_ONCE = 4
_EXPLORING = 0.6
_NEAR = 0.12  # Log odds: three games in 100 from an even game.
_USUAL_RATE, _RATE_DOUBT = 7.0, 5.0  # Log odds for all of a list's points.
_CHANGE_COST = 0.1


class Cancelled(Exception):
    """The player no longer wants the result."""


@dataclass(eq=False)
class Version:
    """A game whose result was `start`, after a `shift` of this share of a list's points to the first side.

    `doubt` is how far the result may have moved besides, in log odds. `changes` count against it.
    """

    setup: Setup
    changes: float = 0.0
    start: Tally = field(default_factory=Tally)
    shift: float = 0.0
    doubt: float = 0.1
    tally: Tally = field(default_factory=Tally)


class Race:
    """Fights versions of a game. No two of its battles share their dice."""

    def __init__(self, pool: Pool, seed: int, cancelled: Callable[[], bool], aim: float = 0.5) -> None:
        self.pool, self.seed, self.cancelled, self.aim = pool, seed, cancelled, aim
        self._streams = 0
        self._spent = 0.0

    def battles_in(self, seconds: float) -> int:
        """How many battles that much processor time buys, by the speed so far."""
        return max(round(seconds * self._streams / self._spent if self._spent else seconds / _SLOWEST), 1)

    def measure(self, setup: Setup, seconds: float, most: int) -> Tally:
        """Up to `most` battles on fresh dice."""
        version, end = Version(setup), self._spent + seconds
        while self._spent < end and (left := most - version.tally.battles):
            count = min(self._batch(), -(-left // _AT_ONCE))
            self._fight([version] * min(_AT_ONCE, left // count), count)
        return version.tally

    def best(self, versions: Sequence[Version], seconds: float) -> Version | None:
        """The version to offer, if any can be played. Its tally is partly luck, since it was chosen by it."""
        running, begun = list(versions), self._spent
        while running and (done := (self._spent - begun) / seconds) < 1:
            guesses = self._guesses(running)
            exploring = done < _EXPLORING
            running.sort(key=lambda each: _faults(each, *guesses[each], hopeful=exploring))
            miss, doubt = guesses[running[0]]
            if abs(miss) < _NEAR and doubt < _NEAR:
                return running[0]
            front = running[:_AT_ONCE] if exploring else running[:2]
            if refused := [each for each in front if each.setup.refusal()]:
                running = [each for each in running if each not in refused]
            else:
                self._fight((front * _AT_ONCE)[:_AT_ONCE], self._batch())
        guesses = self._guesses(running)
        fought = (each for each in running if each.tally.battles)
        return min(fought, key=lambda each: _faults(each, *guesses[each], hopeful=False), default=None)

    def _batch(self) -> int:
        return max(self.battles_in(_BATCH_SECONDS), _FEWEST_IN_BATCH)

    def _fight(self, versions: Sequence[Version], count: int) -> None:
        first = self._streams
        batches = [
            Batch(each.setup.matchup, self.seed, first + number * count, count)
            for number, each in enumerate(versions)
        ]
        for index, tally in self.pool.tallies(batches, self.cancelled):
            versions[index].tally += Tally(tally.battles, tally.wins, tally.draws)
            self._streams += tally.battles
            self._spent += min(max(tally.seconds, _QUICKEST * tally.battles), _SLOWEST * tally.battles)
        if self.cancelled() or self._streams < first + count * len(versions):
            raise Cancelled

    def _guesses(self, versions: Sequence[Version]) -> dict[Version, tuple[float, float]]:
        """How far each version is from the aim, and the standard error of that."""
        weight = _RATE_DOUBT**-2
        total = _USUAL_RATE * weight
        for each in versions:
            if each.tally.battles and each.shift:
                seen, variance = _log_odds(each.tally)
                variance += _spread(each, _USUAL_RATE)
                total += each.shift * (seen - _log_odds(each.start)[0]) / variance
                weight += each.shift**2 / variance
        rate, aim = max(total / weight, 1), math.log(self.aim / (1 - self.aim))
        guesses = {}
        for each in versions:
            mean, variance = _log_odds(each.start)[0] + rate * each.shift, _spread(each, rate)
            if each.tally.battles:
                seen, noise = _log_odds(each.tally)
                mean = (mean * noise + seen * variance) / (noise + variance)
                variance = noise * variance / (noise + variance)
            guesses[each] = mean - aim, math.sqrt(variance)
        return guesses


def _log_odds(tally: Tally) -> tuple[float, float]:
    """With its variance."""
    wins, losses = tally.wins + 0.5, tally.losses + 0.5
    return math.log(wins / losses), 1 / wins + 1 / losses


def _spread(version: Version, rate: float) -> float:
    """The variance of a guess. Points are only roughly worth what they cost."""
    start = _log_odds(version.start)[1] if version.start.battles else 0
    return start + version.doubt**2 + (0.45 * rate * version.shift) ** 2


def _faults(version: Version, miss: float, doubt: float, hopeful: bool) -> float:
    """Its changes, and how far it is from the aim: at best if `hopeful`, or else as is to be expected."""
    off = abs(miss) - doubt if hopeful else math.hypot(miss, doubt)
    return 2 * max(off - _NEAR, 0) + 0.3 * abs(miss) + _CHANGE_COST * version.changes
