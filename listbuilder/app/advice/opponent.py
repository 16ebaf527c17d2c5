"""Tonight's opponent: a random force, as hard to beat as the player asks."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from listbuilder.app.advice.finish import random_force
from listbuilder.app.advice.race import Cancelled, Race, Version
from listbuilder.app.advice.versions import ListVersions
from listbuilder.app.sim_report import share
from listbuilder.app.simulation import Setup
from listbuilder.core.force import Force
from listbuilder.core.roster import Values
from listbuilder.sim.batches import Tally, never
from listbuilder.sim.limits import Limits
from listbuilder.sim.workers import shared_pool

DIFFICULTIES = {"Easy": 0.7, "Even": 0.5, "Hard": 0.3}
"""The player's share of the decided battles."""

RACING, MEASURING = 2.0, 1.2  # Seconds of processor time.
MOST_BATTLES = 2_000
_NEAR, _NEAR_ENOUGH = 0.05, 0.09
_ROUNDS = 4
_ROLLS = 8
_ROLL_DOUBT = 1.2


@dataclass(frozen=True)
class Opponent:
    """A force, and the player's result against it on fresh dice. With no battles, `unchecked` says why."""

    force: Force
    aim: float
    tally: Tally
    unchecked: str = ""

    @property
    def miss(self) -> float:
        """How far it is from the difficulty that was asked for."""
        return abs(share(self.tally) - self.aim)

    @property
    def as_asked(self) -> bool:
        """Whether it is as near as a player could tell."""
        return self.miss <= _NEAR_ENOUGH


def make_opponent(
    force: Force, theme: str, aim: float, options: Values, seed: int, cancelled: Callable[[], bool] = never
) -> Opponent | None:
    """The best fit of several rolls; if none fits, the nearest made weaker or stronger. None if cancelled."""
    rng = Random(seed)
    first = Setup(force, random_force(force, theme, rng), seed, options)
    try:
        return _fitted(first, theme, Race(shared_pool(), seed, cancelled, aim), rng)
    except Cancelled:
        return None


def _fitted(first: Setup, theme: str, race: Race, rng: Random) -> Opponent:
    versions = [Version(first, doubt=_ROLL_DOUBT)]
    made: list[Opponent] = []
    for number in range(_ROUNDS):
        for _ in range(_ROLLS):
            if race.cancelled():
                raise Cancelled
            rolled = Setup(first.a, random_force(first.a, theme, rng), first.seed, first.options)
            versions.append(Version(rolled, doubt=_ROLL_DOUBT))
        best = race.best(versions, RACING)
        if best is None:
            return Opponent(first.b, race.aim, Tally(), first.refusal())
        made.append(Opponent(best.setup.b, race.aim, race.measure(best.setup, MEASURING, MOST_BATTLES)))
        if made[-1].miss <= _NEAR or number == _ROUNDS - 1:
            break
        best.tally += made[-1].tally
        # The same miniatures keep the theme.
        lists = ListVersions(best.setup, 1, Limits(same_models=True, same_leader=True), race, rng)
        versions += lists.stepped(best, shorten=number > 0)
        if number == 1 and share(best.tally) > race.aim:
            versions += lists.searched()
    return min(made, key=lambda opponent: opponent.miss)
