"""Searching for better lists by simulation. The budget is in battles, so one seed gives one result.

Each round varies the best lists so far and races them, giving more battles to those that stay ahead. The
winners of many trials are partly lucky, so the finalists are chosen first and then measured on unused dice.
"""

import json
import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.roster import Roster, Values
from listbuilder.sim.batches import Batch, Tally, never
from listbuilder.sim.limits import Limits
from listbuilder.sim.statistics import difference
from listbuilder.sim.stock import Stock
from listbuilder.sim.variation import partly_undone, varied
from listbuilder.sim.workers import Pool
from listbuilder.tabletop.matchup import TACTICIAN, Matchup

FEWEST_BATTLES = 100
FINALISTS = 3
_MEASURING_SHARE = 0.2
_PLAYOFF_SHARE = 0.1
_PLAYOFF = 8
_BROOD = 20
_HEATS = ((6, 2), (2, 5))  # How many of the best fight on, and how many times a newcomer's battles each.
_PARENTS = (8, 4, 2, 1, 1)  # The odds that the best list is the one varied, the second best, and so on.
_MOST_BATCH = 250
_BOTS = (TACTICIAN, TACTICIAN)
# What a changed miniature must earn. An even game can be had in many ways, so there the nearest is wanted.
_CHANGE_COST = {False: 0.001, True: 0.005}
_UNDOING = 0.2  # How often a change is taken back, to shed those that only rode along with a good one.

_Models = frozenset[tuple[str, int]]


@dataclass(frozen=True)
class Goal:
    """What to search for: the most wins against these opponents, or with `even`, the share `aim` of them.

    `options` are those of the battles: the table and the scenario. With `second`, the list takes the second
    list's edge and part in them. `same_models`, `same_leader` and `stock` are its `Limits`.
    """

    opponents: Sequence[Roster]
    battles: int
    seed: int
    same_models: bool = False
    even: bool = False
    options: Values = field(default_factory=dict)
    same_leader: bool = False
    stock: Stock | None = None
    second: bool = False
    aim: float = 0.5

    def miss(self, tally: Tally) -> float:
        """How far a result is from the aim, with a draw as half a win."""
        return abs(0.5 + lead(tally) - self.aim)


@dataclass(frozen=True)
class Finalist:
    """A list's fresh battles, and its gain in win rate over the present list, with the 95% interval.

    The rows of a search's tallies hold the list's own miniatures, and not the opponents'.
    """

    roster: Roster
    tally: Tally
    gain: float
    low: float
    high: float
    better: bool


@dataclass(frozen=True)
class Found:
    """The present list's fresh battles, the finalists', and how many lists were tried in how many battles."""

    present: Tally
    finalists: tuple[Finalist, ...]
    tried: int
    battles: int


@dataclass(eq=False)
class _Entry:
    roster: Roster
    changes: int
    tally: Tally = field(default_factory=Tally)


class _Cancelled(Exception):
    pass


def search(
    force: Force,
    goal: Goal,
    pool: Pool,
    cancelled: Callable[[], bool] = never,
    progress: Callable[[int], object] = int,
) -> Found | None:
    """Search from a legal list, reporting the battles fought so far. None if it is cancelled."""
    try:
        return _Search(force, goal, pool, cancelled, progress).run()
    except _Cancelled:
        return None


def lead(tally: Tally) -> float:
    """How far from an even game: 0 for as many wins as losses, and up to 0.5 either way."""
    return (tally.wins - tally.losses) / (2 * tally.battles)


class _Search:
    def __init__(
        self,
        force: Force,
        goal: Goal,
        pool: Pool,
        cancelled: Callable[[], bool],
        progress: Callable[[int], object],
    ) -> None:
        self._force = force
        self._goal = goal
        self._pool = pool
        self._cancelled = cancelled
        self._progress = progress
        self._rng = Random(goal.seed)
        self._limits = Limits(goal.same_models, goal.same_leader, goal.stock)
        self._fought = 0
        self._streams = 0
        self._origin = _models(force.roster)
        self._entries = {self._origin: _Entry(force.roster, 0)}

    def run(self) -> Found:
        budget = self._goal.battles
        measuring = int(budget * _MEASURING_SHARE) // (FINALISTS + 1)
        playoff = int(budget * _PLAYOFF_SHARE) // _PLAYOFF
        self._explore(budget - measuring * (FINALISTS + 1) - playoff * _PLAYOFF)
        present = self._entries.pop(self._origin)
        self._fight(self._best(_PLAYOFF), playoff)
        chosen = self._best(FINALISTS)
        for entry in (present, *chosen):
            entry.tally = Tally()
        self._fight([present, *chosen], measuring)
        finalists = [self._finalist(entry, present.tally) for entry in chosen]
        finalists.sort(key=lambda finalist: not finalist.better)
        return Found(present.tally, tuple(finalists), len(self._entries), self._fought)

    def _explore(self, budget: int) -> None:
        """A larger budget buys both more rounds and a surer look at each list."""
        first = max(round(math.sqrt(self._goal.battles) / 5), 1)
        cost = first * (_BROOD + sum(count * times for count, times in _HEATS))
        self._fight(list(self._entries.values()), first)
        while self._fought + first <= budget:
            brood = self._brood(min(_BROOD, (budget - self._fought) // first))
            if not brood:
                return
            last = self._fought + cost > budget
            self._fight(brood, first)
            for count, times in () if last else _HEATS:
                self._fight(self._best(count, hopeful=True), first * times)

    def _brood(self, size: int) -> list[_Entry]:
        """Untried legal lists near the best. There may be few or none, as when nearly all is locked."""
        parents = self._best(len(_PARENTS))
        brood: list[_Entry] = []
        for tries in range(size * 10):
            if brood and tries >= size * 3:
                break
            (parent,) = self._rng.choices(parents, _PARENTS[: len(parents)])
            roster = self._child(parent.roster)
            if roster and (models := _models(roster)) not in self._entries and self._playable(roster):
                changes = (Counter(dict(models)) - Counter(dict(self._origin))).total()
                self._entries[models] = _Entry(roster, changes)
                brood.append(self._entries[models])
                if len(brood) == size:
                    break
        return brood

    def _child(self, parent: Roster) -> Roster | None:
        force, goal = self._force, self._goal
        undone = partly_undone(force.roster, parent, self._rng) if self._rng.random() < _UNDOING else None
        if undone and self._limits.allow(force, undone):
            return undone
        child = varied(
            force.with_roster(parent),
            goal.same_models,
            self._rng,
            same_leader=goal.same_leader,
            stock=goal.stock,
        )
        return goal.stock.dressed(child) if child and goal.stock and not goal.same_models else child

    def _playable(self, roster: Roster) -> bool:
        """A legal list may still be too large for the table, or lack what the scenario needs."""
        try:
            for opponent in self._goal.opponents:
                self._matchup(roster, opponent)
        except ListbuilderError:
            return False
        return True

    def _matchup(self, roster: Roster, opponent: Roster) -> Matchup:
        first, second = (opponent, roster) if self._goal.second else (roster, opponent)
        return self._force.play.matchup(first, second, _BOTS, self._goal.options)

    def _own(self, tally: Tally, roster: Roster) -> Tally:
        """The tally as this list sees it."""
        size = sum(unit.count for unit in roster.units)
        rows = slice(-size, None) if self._goal.second else slice(size)
        wins = tally.losses if self._goal.second else tally.wins
        return Tally(
            tally.battles, wins, tally.draws, tally.kills[rows], tally.survived[rows], seconds=tally.seconds
        )

    def _best(self, count: int, hopeful: bool = False) -> list[_Entry]:
        """The best lists, less a standard error for luck; or if `hopeful`, as they stand."""

        def merit(entry: _Entry) -> float:
            tally = entry.tally
            worth = -self._goal.miss(tally) if self._goal.even else tally.wins / tally.battles
            doubt = 0 if hopeful else 0.5 / math.sqrt(tally.battles)
            return worth - doubt - entry.changes * _CHANGE_COST[self._goal.even]

        return sorted(self._entries.values(), key=merit, reverse=True)[:count]

    def _fight(self, entries: Sequence[_Entry], battles: int) -> None:
        owners: list[_Entry] = []

        def batches() -> Iterator[Batch]:
            for entry in entries:
                for batch in self._batches(entry, battles, already[entry]):
                    owners.append(entry)
                    yield batch

        already = {entry: entry.tally.battles for entry in entries}
        for index, tally in self._pool.tallies(batches(), self._cancelled):
            owners[index].tally += self._own(tally, owners[index].roster)
            self._fought += tally.battles
            self._progress(self._fought)
        if any(entry.tally.battles < already[entry] + battles for entry in entries) or self._cancelled():
            raise _Cancelled

    def _batches(self, entry: _Entry, battles: int, already: int) -> Iterator[Batch]:
        """A list meets the opponents in turn, and no two battles of a search share their dice."""
        opponents = self._goal.opponents
        for number, opponent in enumerate(opponents):
            left = len(range((number - already) % len(opponents), battles, len(opponents)))
            matchup: Matchup | None = None
            while count := min(left, _MOST_BATCH):
                matchup = matchup or self._matchup(entry.roster, opponent)
                yield Batch(matchup, self._goal.seed, self._streams, count)
                self._streams += count
                left -= count

    def _finalist(self, entry: _Entry, present: Tally) -> Finalist:
        tally = entry.tally
        gain, low, high = difference(tally.wins, tally.battles, present.wins, present.battles)
        closer = self._goal.miss(present) - self._goal.miss(tally)
        return Finalist(
            entry.roster, tally, gain, low, high, closer > (high - low) / 2 if self._goal.even else low > 0
        )


def _models(roster: Roster) -> _Models:
    """What a list is in battle, whatever its names and the order of its rows."""
    counts = Counter([json.dumps(roster.values, sort_keys=True)])
    for unit in roster.units:
        counts[json.dumps(unit.values, sort_keys=True)] += unit.count
    return frozenset(counts.items())
