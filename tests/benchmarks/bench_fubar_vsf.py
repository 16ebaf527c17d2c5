"""FUBAR VSF's speed, bots and balance: the samples, forces drawn at random, and Tripod against landship."""

import time
from collections.abc import Iterator
from itertools import combinations
from random import Random
from statistics import mean, median

from rivals import UNSEEN, random_list, share

CLEVER = ("tactician", "tactician")
SEED = 1
RANDOM_PAIRS = 200
THEME_PAIRS = 60


def fight(a, b, battles, bots=CLEVER, seed=SEED, **options):
    """The first list's wins, the second's, and battles a second."""
    from listbuilder.tabletop.dice import Dice

    start = time.process_time()
    field = a.play.matchup(a.roster, b.roster, bots, options).prepare()
    winners = [field.fight(Dice(seed, i), None).winner for i in range(battles)]
    return winners.count(0), winners.count(1), battles / (time.process_time() - start)


def force_with(*kinds):
    from listbuilder.app.registry import new_force

    force = new_force("fubar-vsf")
    for kind in kinds:
        force = force.with_roster(force.roster.adding(force.lists.new_unit(force.roster, kind)))
    return force


def random_force(theme, rng):
    """A legal force within 3% of the standard points."""
    while True:
        force = force_with()
        for _ in range(30):
            grown = force.with_roster(force.roster.adding(force.advice.recruit(force.roster, theme, rng)))
            force = grown if grown.verdict.legal else force
            if force.verdict.points >= 0.97 * force.verdict.limit:
                return force


def score(themes, rng, battles):
    """The share of battles that one random force wins against another, a draw counting half."""
    a, b = (random_force(theme, rng) for theme in themes)
    wins, losses, _ = fight(a, b, battles, seed=rng.getrandbits(32))
    return 0.5 + (wins - losses) / (2 * battles)


def measure() -> Iterator[tuple[str, str, str, bool]]:
    from listbuilder.app.files import open_list
    from listbuilder.app.samples import samples_of
    from listbuilder.core.game import THEMES

    samples = [open_list(sample.path).force for sample in samples_of("fubar-vsf")]
    speeds = []
    for a, b in combinations(samples, 2):
        wins, _, speed = fight(a, b, 4000)
        speeds.append(speed)
        yield f"FUBAR: {a.name} beats {b.name}", "35-65%", f"{wins / 4000:.1%}", 0.35 <= wins / 4000 <= 0.65
    for force in samples:
        first, second, speed = fight(force, force, 4000)
        speeds.append(speed)
        seat = first / (first + second)
        yield f"FUBAR: first seat, {force.name} mirror", "48-52%", f"{seat:.1%}", 0.48 <= seat <= 0.52
    measured = f"{min(speeds):,.0f} to {max(speeds):,.0f}"
    yield "FUBAR: battles/s a core, the samples", "1,000 or more", measured, min(speeds) >= 1000

    worst = min(fight(a, b, 500, ("tactician", "random"))[0] for a in samples for b in samples) / 500
    yield "FUBAR: tactician beats random, worst pair of samples", "80% or more", f"{worst:.1%}", worst >= 0.8

    wins, losses, _ = fight(force_with("Tripod"), force_with("Landship"), 10_000)
    measured = f"{wins / 10_000:.1%}, losing {losses / 10_000:.1%}"
    yield "FUBAR: one Tripod beats one Landship", "50-65%", measured, 5000 < wins <= 6500

    wins = fight(force_with("Tripod"), force_with("Landship"), 4000, scenario="tripod run")[0]
    yield (
        "FUBAR: one Tripod runs past one Landship",
        "either may win",
        f"{wins / 4000:.1%}",
        400 < wins < 3600,
    )

    rng, tripod = Random(UNSEEN), force_with("Tripod")
    defenders = (random_list("fubar-vsf", {}, rng, tripod.rules.data.run_defenders) for _ in range(100))
    across = mean(share(tripod.roster, foe, 50, UNSEEN, scenario="tripod run") for foe in defenders)
    what = "FUBAR: one Tripod runs past 100 random forces of the stated points"
    yield what, "35-65%", f"{across:.1%}", 0.35 <= across <= 0.65

    rng = Random(SEED)
    scores = [score(("balanced", "balanced"), rng, 200) for _ in range(RANDOM_PAIRS)]
    fair = sum(0.35 <= one <= 0.65 for one in scores) / RANDOM_PAIRS
    measured = f"{fair:.0%}; the median is {median(abs(one - 0.5) for one in scores):.0%} from even"
    yield "FUBAR: pairs of random forces within 35-65%", "most", measured, fair > 0.5
    for theme in THEMES[1:]:
        won = mean(score((theme, "balanced"), rng, 50) for _ in range(THEME_PAIRS))
        yield f"FUBAR: random {theme} forces beat balanced ones", "35-65%", f"{won:.1%}", 0.35 <= won <= 0.65
