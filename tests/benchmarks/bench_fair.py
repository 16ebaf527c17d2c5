"""Make It Fair and tonight's opponent: the wait, and how their results hold on other dice."""

import statistics
import time
from collections.abc import Iterator
from random import Random

GAMES_EACH = 4
CHECKING_BATTLES = 2_000


def measure() -> Iterator[tuple[str, str, str, bool]]:
    from listbuilder.app.registry import GAME_IDS
    from listbuilder.app.simulation import shut_down
    from listbuilder.sim.workers import shared_pool

    clock = Clock(shared_pool(2))
    try:
        yield from offer_rows([fair_run(game, clock) for name in GAME_IDS for game in uneven_games(name)])
        yield from opponent_rows([run for name in GAME_IDS for run in opponent_runs(name, clock)])
    finally:
        shut_down()


class Clock:
    """Seconds on the wall, and of processor time in this process and in the workers' battles."""

    def __init__(self, pool):
        self._battles = 0.0
        self._tallies, pool.tallies = pool.tallies, self._counted

    def _counted(self, *arguments):
        for index, tally in self._tallies(*arguments):
            self._battles += tally.seconds
            yield index, tally

    def since(self, start=(0.0, 0.0)):
        return time.perf_counter() - start[0], time.process_time() + self._battles - start[1]


def fought(setup, battles):
    """Battles on dice that no tool has seen."""
    from dataclasses import replace

    *_, tally = replace(setup, seed=setup.seed + 10**9).totals(range(battles))
    return tally


def usual_samples(game):
    from listbuilder.app.files import sample_forces

    return [force for force in sample_forces(game) if force.verdict.limit == force.rules.data.points]


def uneven_games(game):
    """A sample against a random force, either way round, where one wins 65% to 90%."""
    from listbuilder.app.advice.finish import random_force
    from listbuilder.app.pairing import under_rules_of
    from listbuilder.app.sim_report import share
    from listbuilder.app.simulation import Setup
    from listbuilder.core.game import THEMES

    rng, found = Random(f"uneven {game}"), 0
    while found < GAMES_EACH:
        sample = rng.choice(usual_samples(game))
        pair = [sample, under_rules_of(random_force(sample, rng.choice(THEMES), rng), sample)]
        setup = Setup(*rng.sample(pair, 2), rng.randrange(10**6))
        if 0.15 <= abs(share(fought(setup, 300)) - 0.5) <= 0.4:
            found += 1
            yield setup


def fair_run(setup, clock):
    """The times at which each way had been tried, and each last offer with its true share of the wins."""
    from listbuilder.app.advice.fair import make_it_fair
    from listbuilder.app.sim_report import share

    known, times, early = fought(setup, 1_000), [], 0
    start = clock.since()
    for offers in make_it_fair(setup, known):
        if len(offers.ways) - len(offers.waiting) > len(times):
            times.append(clock.since(start))
            early = sum(offer.fair for offer in offers.found.values()) if len(times) == 2 else early
    found = (offers.found.get(way) for way in offers.ways)
    results = [offer and (offer, share(fought(offer.setup, CHECKING_BATTLES))) for offer in found]
    return setup, times, early, results


def offer_rows(runs):
    from listbuilder.app.sim_report import share

    for number, what in enumerate(("the first way", "the first two ways", "all three ways")):
        walls, processor = zip(*(times[number] for _, times, _, _ in runs), strict=True)
        measured = f"{spread(walls)}; processor time {spread(processor)}"
        target, met = ("5 s or less", max(walls) <= 5) if number < 2 else ("", True)
        yield f"Make It Fair has tried {what}, in {len(runs)} uneven games", target, measured, met
    early = sum(early > 0 for _, _, early, _ in runs)
    yield (
        "Games with a fair offer among the first two",
        "9 in 10",
        f"{early} of {len(runs)}",
        early >= 0.9 * len(runs),
    )
    for number, what in enumerate(("leaving both", "changing the stronger list", "changing the weaker list")):
        made = [(setup, *results[number]) for setup, _, _, results in runs if results[number]]
        fair = [(setup, offer) for setup, offer, true in made if 0.4 <= true <= 0.6]
        raised = sum(limits(offer.setup) != limits(setup) for setup, offer in fair)
        measured = f"{len(fair)} of {len(runs)}" + (f", {raised} by more points" if raised else "")
        yield f"Games made fair on other dice by {what}", "3 in 4", measured, len(fair) >= 0.75 * len(runs)
    results = [result for *_, results in runs for result in results if result]
    gap = 100 * statistics.mean(abs(share(offer.tally) - true) for offer, true in results)
    yield "An offer's figure against other dice, mean gap", "2 points or less", f"{gap:.1f}", gap <= 2


def limits(setup):
    return setup.a.verdict.limit, setup.b.verdict.limit


def opponent_runs(game, clock):
    from listbuilder.app.advice.opponent import DIFFICULTIES, make_opponent
    from listbuilder.app.sim_report import share
    from listbuilder.app.simulation import Setup
    from listbuilder.core.game import THEMES

    rng = Random(f"opponents {game}")
    for aim in [*DIFFICULTIES.values()] * 2:
        ours, start = rng.choice(usual_samples(game)), clock.since()
        made = make_opponent(ours, rng.choice(THEMES), aim, {}, rng.randrange(10**6))
        took = clock.since(start)
        true = share(fought(Setup(ours, made.force, 1), CHECKING_BATTLES))
        yield took, abs(true - aim), made.force.verdict.limit > ours.verdict.limit


def opponent_rows(runs):
    times, misses, raised = zip(*runs, strict=True)
    walls, processor = zip(*times, strict=True)
    yield (
        f"Making an opponent, {len(runs)} times",
        "",
        f"{spread(walls)}; processor time {spread(processor)}",
        True,
    )
    near = sum(miss <= 0.1 for miss in misses)
    measured = (
        f"{near} of {len(runs)}, {sum(raised)} by more points; mean miss {100 * statistics.mean(misses):.1f}"
    )
    yield (
        "Those within a game in 10 of their difficulty, on other dice",
        "9 in 10",
        measured,
        near >= 0.9 * len(runs),
    )


def spread(seconds):
    return f"median {statistics.median(seconds):.1f} s, at most {max(seconds):.1f} s"
