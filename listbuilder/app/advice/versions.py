"""Versions of a game in which one side has another list."""

import math
from dataclasses import replace
from random import Random

from listbuilder.app.advice.differences import differences
from listbuilder.app.advice.race import Cancelled, Race, Version
from listbuilder.app.advice.steps import steps
from listbuilder.app.sim_report import share
from listbuilder.app.simulation import Setup
from listbuilder.core.roster import Roster
from listbuilder.sim.batches import Tally
from listbuilder.sim.limits import Limits
from listbuilder.sim.search import FEWEST_BATTLES, Goal, search

SEARCHING = 6.0  # Seconds of processor time.
# How many changes it counts as to pass the agreed points at all, and to double them.
_OVER_THE_LIMIT, _DOUBLING = 5.0, 15.0
_REACH = (
    1.5  # Points, as a share of the list's, that are nearly always enough for a gap in the share of wins.
)
_FURTHEST = 0.7
_UNKNOWN = 2.0


class ListVersions:
    """Changes one side's list, within the limits, towards the race's aim."""

    def __init__(self, setup: Setup, side: int, limits: Limits, race: Race, rng: Random) -> None:
        self._setup, self._side, self._limits, self._race, self._rng = setup, side, limits, race, rng
        self._force, self._other = (setup.b, setup.a) if side else (setup.a, setup.b)

    def stepped(self, start: Version, shorten: bool = False) -> list[Version]:
        """Cheaper lists if the side does too well in this version, or else dearer ones."""
        force, stock = start.setup.b if self._side else start.setup.a, self._limits.stock
        dearer = (share(start.tally) > self._race.aim) == bool(self._side)
        part = min(_REACH * abs(share(start.tally) - self._race.aim) + 0.05, _FURTHEST)
        reach = math.ceil(part * force.verdict.limit)
        found = steps(force, self._limits, reach if dearer else -reach, self._rng, shorten)
        if not (found or dearer or shorten):  # As in a horde, there may be nothing else to give up.
            return self.stepped(start, shorten=True)
        versions, limit = [], self._force.verdict.limit
        for step in found:
            points = force.verdict.points + step.points
            roster = stock.dressed(step.roster) if stock else step.roster
            changes = start.changes + step.changes
            if points > max(limit, self._force.verdict.points):
                roster = replace(roster, points=points)
                changes += _OVER_THE_LIMIT if force.verdict.limit == limit else 0
                changes += _DOUBLING * (points - force.verdict.limit) / limit
            else:
                roster = replace(roster, points=self._force.roster.points)
            shift = step.points / max(force.verdict.points, 1) * (-1 if self._side else 1)
            if roster != self._force.roster:  # A step back may undo the only change.
                versions.append(Version(self._with(roster), changes, start.tally, shift))
        return versions

    def searched(self) -> list[Version]:
        """The lists that a search finds within the agreed points."""
        race, limits = self._race, self._limits
        goal = Goal(
            [self._other.roster],
            max(race.battles_in(SEARCHING), FEWEST_BATTLES),
            self._rng.getrandbits(63),
            same_models=limits.same_models,
            even=True,
            options=self._setup.options,
            same_leader=limits.same_leader,
            stock=limits.stock,
            second=bool(self._side),
            aim=1 - race.aim if self._side else race.aim,
        )
        found = search(self._force, goal, race.pool, race.cancelled)
        if found is None:
            raise Cancelled
        versions = []
        for finalist in found.finalists:
            own = finalist.tally
            tally = Tally(own.battles, own.losses if self._side else own.wins, own.draws)
            changes = len(differences(self._force, finalist.roster))
            versions.append(Version(self._with(finalist.roster), changes, doubt=_UNKNOWN, tally=tally))
        return versions

    def _with(self, roster: Roster) -> Setup:
        force = self._force.with_roster(roster)
        return replace(self._setup, b=force) if self._side else replace(self._setup, a=force)
