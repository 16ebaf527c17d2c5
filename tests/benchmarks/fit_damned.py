"""Fit the Damned's prices, and print how each should change. It needs the `fit` extra and a compiled engine.

    python tests/benchmarks/fit_damned.py BATTLES_FILE ROUND

Its units counter each other too sharply for `fit_points.py`, whose prices leave holes. So a forecaster learns
from the battles of all rounds so far, and gives each list's strength against ordinary foes. The prices make
ordinary lists equally strong for their points, and make those dearer that are far stronger. A round also
fights the lists that the last round's forecaster thinks best. Move the prices half way, and run another.
"""

import pickle
import sys
from collections import Counter
from itertools import islice
from pathlib import Path
from random import Random

import numpy
from fit_points import massed_lists
from forecaster import Forecaster
from rivals import random_list, share, sides
from scipy.optimize import least_squares
from scipy.special import expit, logit

from listbuilder.app.registry import force_of, new_force
from listbuilder.core.roster import Unit
from listbuilder.games.damned.units import outfit
from listbuilder.sim.variation import varied

GAME = "damned"
LISTS, PAIRS, BATTLES, FOES = 250, 6000, 8, 40
CLIMBS, CLIMB_STEPS = 8, 150
POWER = 7  # The odds of winning go about as this power of the points.
LEEWAY = 1.1  # How far the logarithm of a list's odds may be above an ordinary list's.
HOLE, LEASH = 0.4, 0.12  # What passing that costs, and what it costs to move a price by its own size.
DATA = new_force(GAME).rules.data


def parts(roster):
    """How many it has of each type and option. An undead type's traits have prices of their own."""
    held = Counter()
    for unit in roster.units:
        found = outfit(DATA, unit)
        kind = found.kind
        usual = (kind.experience, kind.weapons[0], *kind.equipment, *kind.traits)
        held[found.type] += unit.count
        for name in (found.experience, found.weapon_name, *found.equipment, *found.traits):
            if name not in usual:
                held[f"{found.type}: {name}" if kind.arm == "undead" else name] += unit.count
    return held


class Judge:
    """Lists as rows of counts, and their strength by the forecaster."""

    def __init__(self, results):
        held = [parts(regiment) + parts(horde) for regiment, horde, _ in results]
        self.names = sorted(set().union(*held))
        counts = numpy.array([[one[name] for name in self.names] for one in held], float)
        self.forecast = Forecaster(counts, numpy.array([won for _, _, won in results]))

    def counts(self, rosters):
        return numpy.array([[one[name] for name in self.names] for one in map(parts, rosters)], float)

    def strengths(self, counts, foes, side):
        odds = self.forecast((counts[:, None] + foes[None]).reshape(-1, len(self.names)))
        return logit(expit(-odds if side else odds).reshape(len(counts), -1).mean(1))

    def climbed(self, roster, foes, side, rng):
        """A list near this one that the forecaster thinks stronger."""
        for _ in range(CLIMB_STEPS):
            pair = [roster, varied(force_of(roster), False, rng) or roster]
            roster = pair[self.strengths(self.counts(pair), foes, side).argmax()]
        return roster


def drawn(values, rng):
    """One side's ordinary lists, and lists of few designs."""

    def any_list(values):
        return random_list(GAME, values, rng, round(DATA.points * rng.uniform(0.92, 1.08)))

    return [any_list(values) for _ in range(LISTS)], list(islice(massed_lists(any_list, values, rng), LISTS))


def price_changes(judge, ordinary, others, foes, side):
    rosters = ordinary + others
    counts, points = judge.counts(rosters), numpy.array([force_of(one).verdict.points for one in rosters])
    strengths = judge.strengths(counts, foes, side)
    fitted = [at for at, name in enumerate(judge.names) if counts[:, at].any() and name != "Infantry"]
    sizes = [force_of(rosters[0]).lists.cost(Unit(values={"type": judge.names[at]})) or 3 for at in fitted]

    def misses(changes):
        worth = strengths + POWER * numpy.log(DATA.points / (points + counts[:, fitted] @ changes))
        level = worth[: len(ordinary)].mean()
        uneven = (worth[: len(ordinary)] - level) / len(ordinary) ** 0.5
        holes = HOLE * numpy.maximum(worth - level - LEEWAY, 0)
        return numpy.concatenate([uneven, holes, [2 * level * side], LEASH * changes / sizes])

    changes = least_squares(misses, numpy.zeros(len(fitted))).x
    return {judge.names[at]: change for at, change in zip(fitted, changes, strict=True)}


def main(file, number):
    rng = Random(10_000 * number)
    results = pickle.loads(file.read_bytes()) if file.exists() else []
    ordinary, others = zip(*(drawn(values, rng) for values in sides(GAME)), strict=True)
    if results:
        judge = Judge(results)
        for side in (0, 1):
            foes = judge.counts(ordinary[1 - side][:FOES])
            best = [judge.climbed(start, foes, side, rng) for start in rng.sample(others[side], CLIMBS)]
            others[side].extend(best * 5)
    for seed in range(10_000 * number, 10_000 * number + PAIRS):
        pair = [rng.choice(ordinary[side] + others[side]) for side in (0, 1)]
        results.append((*pair, share(*pair, BATTLES, seed)))
    file.write_bytes(pickle.dumps(results))
    judge = Judge(results)
    for side in (0, 1):
        foes = judge.counts(ordinary[1 - side][:FOES])
        for name, change in price_changes(judge, ordinary[side], others[side], foes, side).items():
            print(f"{name}: {change:+.1f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
