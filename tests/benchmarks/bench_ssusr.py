"""S.S.U.S.R.'s speed, bots and fairness, over the 20-point samples on light terrain."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path
from statistics import harmonic_mean

EDITIONS = ("2025-06", "2025-04")
SEED = 1
DECIDED = 20_000


def samples(edition):
    """The 20-point samples. April has no Reaper, so a Berserker stands in for it."""
    from listbuilder.app.files import open_list
    from listbuilder.app.registry import force_of
    from listbuilder.app.samples import standard_samples

    forces = []
    for sample in standard_samples("ssusr"):
        roster = open_list(sample.name).force.roster
        if roster.points == 20:
            force = force_of(replace(roster, edition=edition))
            units = [
                unit
                if force.kind(unit) in force.rules.data.classes
                else unit.with_values({"class": "Berserker"})
                for unit in roster.units
            ]
            forces.append(force.with_roster(replace(force.roster, units=tuple(units))))
    return forces


def fight(a, b, battles, bots=("tactician", "tactician"), seed=SEED):
    """The first list's wins, and the second's."""
    from listbuilder.tabletop.dice import Dice

    field = a.play.matchup(a.roster, b.roster, bots, {"terrain": "light"}).prepare()
    winners = [field.fight(Dice(seed, stream), None).winner for stream in range(battles)]
    return winners.count(0), winners.count(1)


def speeds(battles):
    """Battles a second of processor time, for each pair of samples."""
    rates = []
    for a, b in product(samples(EDITIONS[0]), repeat=2):
        start = time.process_time()
        fight(a, b, battles)
        rates.append(battles / (time.process_time() - start))
    return rates


def interpreted_speed():
    """The same for the checkout's own source, which is never compiled."""
    here = Path(__file__).resolve().parent
    path = os.pathsep.join([str(here), str(here.parent.parent)])
    command = [
        sys.executable,
        "-c",
        "import bench_ssusr; print(bench_ssusr.harmonic_mean(bench_ssusr.speeds(20)))",
    ]
    return float(subprocess.check_output(command, env={**os.environ, "PYTHONPATH": path}))


def measure() -> Iterator[tuple[str, str, str, bool]]:
    rates = speeds(1000)
    rate = harmonic_mean(rates)
    measured = f"{rate:,.0f} (single pairs from {min(rates):,.0f} to {max(rates):,.0f})"
    yield "S.S.U.S.R.: battles/s a core, every pair of samples", "5,000 or more", measured, rate >= 5000
    yield "S.S.U.S.R.: the same, interpreted", "none", f"{interpreted_speed():,.0f}", True

    for edition in EDITIONS:
        forces = samples(edition)
        for bot, target in (("random", 0.9), ("rush", 0.65)):
            shares = [fight(force, force, 2000, ("tactician", bot))[0] / 2000 for force in forces]
            measured = f"{sum(shares) / len(shares):.1%} (worst sample {min(shares):.1%})"
            what = f"S.S.U.S.R. {edition}: tactician beats {bot} in mirrors"
            yield what, f"{target:.0%} or more", measured, min(shares) >= target

        each = DECIDED // len(forces) + 100
        for bot in ("tactician", "rush"):
            results = [fight(force, force, each, (bot, bot), seed) for seed, force in enumerate(forces)]
            first, second = map(sum, zip(*results, strict=True))
            share, draws = first / (first + second), 1 - min(map(sum, results)) / each
            what = f"S.S.U.S.R. {edition}, {bot} mirrors:"
            measured = f"{share:.1%} of {first + second:,}"
            yield f"{what} first seat's share", "48-52%", measured, 0.48 <= share <= 0.52
            yield f"{what} draws, worst sample", "under 1%", f"{draws:.2%}", draws < 0.01
