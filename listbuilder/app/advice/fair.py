"""Three ways to make an uneven game fair: leave both lists, change the stronger, or change the weaker."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from itertools import product
from random import Random

from listbuilder.app.advice.race import Cancelled, Race, Version
from listbuilder.app.advice.steps import sittings_out
from listbuilder.app.advice.versions import ListVersions
from listbuilder.app.handicap import Handicap
from listbuilder.app.sim_report import is_even, share
from listbuilder.app.simulation import Setup
from listbuilder.core.forms import PickOne, value_of
from listbuilder.sim.batches import Tally, never
from listbuilder.sim.limits import Limits
from listbuilder.sim.statistics import difference
from listbuilder.sim.stock import Stock
from listbuilder.sim.workers import shared_pool

# Seconds of processor time. The first two offers take a race and a measuring each.
RACING, MEASURING, SHARPENING = 2.0, 0.7, 2.5
MOST_BATTLES = 3_000
_GOOD_ENOUGH = 0.07
_MORE_TRIES = 2
_OTHER_GROUND = 0.55  # How far another table or scenario may well move a result, in log odds.
_SITTING_OUT = 1.5  # How many changes it counts as to leave anyone out.


class Way(Enum):
    """Which list changes."""

    MINE = 0
    THEIRS = 1
    NEITHER = None


@dataclass(frozen=True)
class Offer:
    """The game as it would be, and its result on dice that played no part in choosing it."""

    way: Way
    setup: Setup
    tally: Tally
    handicap: Handicap | None = None

    @property
    def fair(self) -> bool:
        """Whether Quick Sim would call it even."""
        return is_even(self.tally) and 2 * self.tally.draws <= self.tally.battles


@dataclass(frozen=True)
class Offers:
    """The work so far. `ways` has the least change first, and those `waiting` have not been tried yet."""

    setup: Setup
    present: Tally
    ways: tuple[Way, ...] = ()
    waiting: tuple[Way, ...] = ()
    found: Mapping[Way, Offer] = field(default_factory=dict)


def make_it_fair(
    setup: Setup,
    present: Tally | None = None,
    *,
    allow_more: bool = False,
    stock: Stock | None = None,
    cancelled: Callable[[], bool] = never,
) -> Iterator[Offers]:
    """Ever more and surer offers. `present` is the game's result, if that is known.

    Miniatures and leaders stay unless `allow_more`, and then the first list keeps to any `stock`.
    """
    race = Race(shared_pool(), setup.seed, cancelled)
    limits = Limits(same_models=not allow_more, same_leader=not allow_more)
    try:
        present = present or race.measure(setup, MEASURING, MOST_BATTLES)
        if is_even(present):
            present += race.measure(setup, SHARPENING, MOST_BATTLES)
        if is_even(present):
            yield Offers(setup, present)
        else:
            yield from _Work(setup, present, race, (replace(limits, stock=stock), limits)).offers()
    except Cancelled:
        return


class _Work:
    def __init__(self, setup: Setup, present: Tally, race: Race, limits: tuple[Limits, Limits]) -> None:
        self._setup, self._present, self._race = setup, present, race
        self._rng = Random(setup.seed)
        self._ahead = 0 if share(present) > 0.5 else 1
        self._lists = [ListVersions(setup, side, limits[side], race, self._rng) for side in (0, 1)]
        self._versions: dict[Way, list[Version]] = {}
        self._handicaps: dict[Version, Handicap] = {}
        self._chosen: dict[Way, Version] = {}

    def offers(self) -> Iterator[Offers]:
        ways = (Way.NEITHER, Way(self._ahead), Way(1 - self._ahead))
        state = Offers(self._setup, self._present, ways, ways)
        yield state
        for way in ways:
            self._versions[way] = self._first_versions(way)
            state = self._with(replace(state, waiting=state.waiting[1:]), way, self._offer(way, RACING))
            yield state
        for way in ways:
            offer = state.found.get(way)
            offer = offer and self._sharpened(offer)
            yield (state := self._with(state, way, offer))
            for attempt in range(_MORE_TRIES):
                if offer and offer.fair and _miss(offer) <= _GOOD_ENOUGH:
                    break
                more = self._more_versions(way, attempt)
                offered = self._chosen.get(way)  # It would only win the race again, for its few changes.
                self._versions[way] = [each for each in self._versions[way] if each is not offered] + more
                if other := self._offer(way, 2 * RACING):
                    other = self._sharpened(other)
                    offer = min(offer or other, other, key=lambda each: (not each.fair, _miss(each)))
                yield (state := self._with(state, way, offer))

    def _with(self, state: Offers, way: Way, offer: Offer | None) -> Offers:
        """Only what is fair, or at least halves the gap for sure, is worth offering."""
        found = {key: each for key, each in state.found.items() if key is not way}
        if offer and (offer.fair or self._much_closer(offer)):
            found[way] = offer
        return replace(state, found=found)

    def _much_closer(self, offer: Offer) -> bool:
        tally, present = offer.tally, self._present
        _, low, high = difference(tally.wins, tally.battles, present.wins, present.battles)
        decided = 2 * tally.draws <= tally.battles
        return decided and 2 * _miss(offer) < abs(share(present) - 0.5) and (low > 0 or high < 0)

    def _offer(self, way: Way, seconds: float) -> Offer | None:
        version = self._race.best(self._versions[way], seconds)
        if version is None:
            return None
        self._chosen[way] = version
        tally = self._race.measure(version.setup, MEASURING, MOST_BATTLES)
        version.tally += tally
        return Offer(way, version.setup, tally, self._handicaps.get(version))

    def _sharpened(self, offer: Offer) -> Offer:
        more = self._race.measure(offer.setup, SHARPENING, MOST_BATTLES - offer.tally.battles)
        self._chosen[offer.way].tally += more
        return replace(offer, tally=offer.tally + more)

    def _first_versions(self, way: Way) -> list[Version]:
        if way is Way.NEITHER:
            return [*self._other_ground(), *self._with_handicaps()]
        lists = self._lists[way.value]
        versions = lists.stepped(Version(self._setup, tally=self._present))
        return versions if way.value == self._ahead else [*lists.searched(), *versions]

    def _more_versions(self, way: Way, attempt: int) -> list[Version]:
        """Steps from the nearest so far. The stronger side's last try is a search, and shorter rows."""
        if way is Way.NEITHER:
            return [] if attempt else self._handicaps_elsewhere()
        lists: ListVersions = self._lists[way.value]
        start = Version(self._setup, tally=self._present)
        versions = lists.stepped(self._chosen.get(way, start))
        if attempt and way.value == self._ahead:
            versions += [*lists.searched(), *lists.stepped(start, shorten=True)]
        return versions

    def _other_ground(self) -> Iterator[Version]:
        """Every other choice of table and scenario. The race drops those that these lists cannot play."""
        setup = self._setup
        fields = [each for each in setup.a.play.battle_form() if isinstance(each, PickOne)]
        now = {each.key: value_of(each, setup.options) for each in fields}
        choices = [dict.fromkeys([now[f.key], *(option.value for option in f.options)]) for f in fields]
        for values in product(*choices):
            changed = {key: value for key, value in zip(now, values, strict=True) if value != now[key]}
            if changed:
                moved = replace(setup, options={**setup.options, **changed})
                yield Version(moved, len(changed), self._present, doubt=_OTHER_GROUND)

    def _with_handicaps(self) -> Iterator[Version]:
        force = self._setup.b if self._ahead else self._setup.a
        for out in sittings_out(force, self._rng):
            handicap = Handicap(self._ahead, out, self._setup.b.roster)
            points = sum(force.lists.cost(unit) * unit.count for unit in out)
            changes = _SITTING_OUT + 0.7 * len(out) + 0.1 * sum(unit.count for unit in out)
            shift = points / max(force.verdict.points, 1) * (1 if self._ahead else -1)
            version = Version(handicap.applied(self._setup), changes, self._present, shift)
            self._handicaps[version] = handicap
            yield version

    def _handicaps_elsewhere(self) -> list[Version]:
        """Where one miniature more or less is too coarse a step, other ground may make up the difference."""
        tried = [each for each in self._versions[Way.NEITHER] if each.tally.battles]
        handicaps = [each for each in tried if each in self._handicaps]
        versions = []
        for near in sorted(handicaps, key=lambda each: abs(share(each.tally) - 0.5))[:2]:
            for ground in self._other_ground():
                moved = replace(near.setup, options=ground.setup.options)
                versions.append(Version(moved, near.changes + ground.changes, near.tally, doubt=ground.doubt))
                self._handicaps[versions[-1]] = self._handicaps[near]
        return versions


def _miss(offer: Offer) -> float:
    return abs(share(offer.tally) - 0.5)
