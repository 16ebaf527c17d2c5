"""Tuning a list against opponents, and putting what was found into words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random

from listbuilder.app.advice.differences import changes_to, differences, unspent
from listbuilder.app.advice.finish import finish
from listbuilder.app.advice.fixes import make_legal
from listbuilder.app.advice.reasons import reason_for
from listbuilder.app.files import sample_forces
from listbuilder.app.pairing import under_rules_of
from listbuilder.app.simulation import Setup
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.roster import Roster, Values
from listbuilder.core.words import counted
from listbuilder.sim.batches import Tally, never
from listbuilder.sim.search import Finalist, Found, Goal, search
from listbuilder.sim.statistics import interval
from listbuilder.sim.stock import Stock
from listbuilder.sim.workers import Pool, shared_pool

USUAL_BATTLES = 40_000
MOST_BATTLES = 100_000_000
_CLOSE_ENOUGH = 0.03
_NEAR_ENOUGH = 0.05  # To an even game, for it not to be worth other miniatures.


@dataclass(frozen=True)
class Tuning:
    """A finished search. `start` is the player's `force`, made legal if it was not."""

    force: Force
    start: Force
    goal: Goal
    found: Found
    cautions: tuple[str, ...]

    @property
    def suggestions(self) -> list[Finalist]:
        """The finalists that proved better on fresh dice."""
        return [finalist for finalist in self.found.finalists if finalist.better]

    @property
    def best(self) -> Roster:
        """The first suggestion, or with none, the list that the search began from."""
        return next((finalist.roster for finalist in self.suggestions), self.start.roster)

    @property
    def baseline(self) -> str:
        """How the list fares without any of the suggestions."""
        state = "As it is" if self.force.verdict.legal else "Made legal"
        return f"{state}, {self.force.name} {rate_text(self.found.present)}"

    @property
    def headline(self) -> str:
        """What the search came to."""
        if count := len(self.suggestions):
            return f"{counted(count, 'closer list' if self.goal.even else 'stronger list')} found"
        if not self.found.tried:
            return f"Nothing can change: unlock a {self.force.words.unit}, or try a free search"
        if self.goal.even and self.goal.miss(self.found.present) <= _CLOSE_ENOUGH:
            return "Nothing better was found: the game is already close"
        return "Nothing better was found"

    @property
    def method(self) -> str:
        """How the figures were come by."""
        found = self.found
        return (
            f"{counted(found.tried, 'list')} tried in {counted(found.battles, 'battle')}, "
            f"seed {self.goal.seed}. Each figure is from "
            f"{counted(found.present.battles, 'fresh battle')} fought after the search, "
            "with its 95% interval. Bots play both sides, and people play differently."
        )

    def changes(self, finalist: Finalist) -> list[str]:
        """How a finalist differs from the player's list."""
        return differences(self.force, finalist.roster)

    def reasons(self, finalist: Finalist) -> list[str]:
        """What the battles show of each of those changes."""
        before, after = (
            (self.start, self.found.present),
            (self.start.with_roster(finalist.roster), finalist.tally),
        )
        return [reason_for(change, before, after) for change in changes_to(self.force, finalist.roster)]

    def unspent(self, finalist: Finalist) -> str:
        """A sentence on the points that a finalist leaves over, if it does."""
        return unspent(self.force.with_roster(finalist.roster))


def rate_text(tally: Tally) -> str:
    """`wins 52.1% (51.1 to 53.1)`, with the draws if they matter."""
    low, high = interval(tally.wins, tally.battles)
    draws = tally.draws / tally.battles
    text = f"wins {tally.wins / tally.battles:.1%} ({100 * low:.1f} to {100 * high:.1f})"
    return f"{text}, draws {draws:.0%}" if draws >= 0.01 else text


def gain_text(finalist: Finalist) -> str:
    """`win rate +8.2 (+6.8 to +9.6)`. It is not called points, which are what a list costs."""
    gain, low, high = (
        f"{100 * x:+.1f}".replace("-", "−") for x in (finalist.gain, finalist.low, finalist.high)
    )
    return f"win rate {gain} ({low} to {high})"


def sample_opponents(force: Force) -> list[Force]:
    """The samples of this list's size, legal under its rules. With none that size, all, refitted to it."""
    limit = force.verdict.limit
    samples = [under_rules_of(sample, force) for sample in sample_forces(force.game.id)]
    samples = [sample for sample in samples if force.advice.is_usual_foe(force.roster, sample.roster)]
    if fitting := [sample for sample in samples if sample.verdict.limit == limit]:
        return [sample.with_roster(make_legal(sample).roster) for sample in fitting]
    resized = (sample.with_roster(replace(sample.roster, points=limit)) for sample in samples)
    return [finish(sample, "elite", Random(0)) for sample in resized]


def tune(
    force: Force,
    opponents: Sequence[Force],
    battles: int,
    seed: int,
    *,
    same_models: bool = False,
    same_leader: bool = False,
    even: bool = False,
    options: Values | None = None,
    stock: Stock | None = None,
    cancelled: Callable[[], bool] = never,
    progress: Callable[[int], object] = int,
) -> Tuning | None:
    """Search for a stronger list, or one that gives an even game. None if it is cancelled.

    For an even game the leader stays, and so do the miniatures if half the battles find a way with them.
    """
    start = force.with_roster(make_legal(force).roster)
    cautions = [f"{other.name} is not a legal list." for other in opponents if not other.verdict.legal]
    if not force.verdict.legal:
        cautions.insert(0, f"{force.name} is not legal, so gains are measured from the nearest legal list.")
    if force.rules.notice:
        cautions.append(force.rules.notice)
    if stock and not stock.covers(start.roster):
        raise ListbuilderError(f"{force.name} is not legal: make it so before keeping it to your shelf")
    refusals = [Setup(start, opponent, seed, options or {}).refusal() for opponent in opponents]
    rosters = [opponent.roster for opponent, why in zip(opponents, refusals, strict=True) if not why]
    if not rosters:
        raise ListbuilderError(refusals[0] if refusals else "there is no sample for this list to meet")
    cautions += [f"{o.name} is left out: {why}." for o, why in zip(opponents, refusals, strict=True) if why]
    goal = Goal(
        rosters, battles, seed, same_models, even, options or {}, same_leader=same_leader or even, stock=stock
    )
    run = _gently if even and not same_models else search
    found = run(start, goal, shared_pool(), cancelled, progress)
    return Tuning(force, start, goal, found, tuple(cautions)) if found else None


def _gently(
    force: Force, goal: Goal, pool: Pool, cancelled: Callable[[], bool], progress: Callable[[int], object]
) -> Found | None:
    """Search with the same miniatures, and only if that finds no even game, with any."""
    first = search(
        force, replace(goal, battles=goal.battles // 2, same_models=True), pool, cancelled, progress
    )
    if first is None:
        return None
    best = next((finalist.tally for finalist in first.finalists if finalist.better), first.present)
    if goal.miss(best) <= _NEAR_ENOUGH:
        return first
    rest = replace(goal, battles=goal.battles - first.battles, seed=goal.seed ^ 1)
    second = search(force, rest, pool, cancelled, lambda fought: progress(first.battles + fought))
    return second and replace(
        second, tried=first.tried + second.tried, battles=first.battles + second.battles
    )
