"""Fit FUBAR's or Irregular Space's prices, and print them. It needs the `fit` extra and a compiled engine.

    python tests/benchmarks/fit_points.py GAME BATTLES_FILE ROUND

Each round adds battles to the file, under the prices in the rules: between random lists of unequal size, and
between those and lists that Tune has found. The prices are then fitted to all rounds so far, so that the
odds of winning follow the ratio of two lists' points. Put them in the rules, and run the next round, whose
searches attack them. Round 0 only fits.
"""

import pickle
import sys
from itertools import combinations, islice, repeat
from pathlib import Path
from random import Random

import numpy
from rivals import against, described, foes, random_list, samples, searched_field, share, sides
from scipy.optimize import least_squares
from scipy.sparse import csr_array
from scipy.special import expit

from listbuilder.app.registry import force_of, new_force
from listbuilder.core.rules import leaves
from listbuilder.games.fubar_vsf.design import design_of
from listbuilder.games.fubar_vsf.points import exact_price
from listbuilder.games.irregular_space.figure import Figure
from listbuilder.sim.variation import varied

FIRST_PAIRS, LATER_PAIRS, BATTLES = 700, 400, 24
SEARCHES, SEARCH_BATTLES, FOES_OF_SEARCHED = 6, 12_000, 30
NUDGE = 0.001
LEASH = 1.2  # What it costs to move a price by its own size, against one pairing that is wholly wrong.


def exact_cost(game, data, unit):
    return (
        exact_price(data, design_of(data, unit)) if game == "fubar-vsf" else Figure(data, unit).exact_cost()
    )


def is_price(game, path, value):
    if game == "fubar-vsf":  # What only a Tripod has is in its own factor.
        return path[0] == "prices" and path[-1] not in (
            "scale",
            "Seasoned",
            "steady",
            "reload",
            "foot_only",
            "per_inch",
        )
    return (path[0] == "prices" and path[-1] != "initiative") or (
        len(path) == 3 and path[-1] in ("points", "percent")
    )


def with_value(model, path, value):
    """Past validation, since a price that is a whole number in the rules is fitted as a fraction."""
    old = model[path[0]] if isinstance(model, dict) else getattr(model, path[0])
    new = {path[0]: with_value(old, path[1:], value) if path[1:] else value}
    return model | new if isinstance(model, dict) else model.model_copy(update=new)


def massed_lists(any_list, values, rng):
    """Lists of few designs, by a random walk. They show a wrong price far more plainly than mixed ones do."""
    while True:
        force = force_of(any_list(values))
        for step in range(1, 61):
            roster = varied(force, False, rng)
            if roster and len(roster.units) <= max(len(force.roster.units), 3):
                force = force.with_roster(roster)
            if step % 6 == 0 and force.verdict.points > 0.8 * force.verdict.limit:
                yield force.roster


def fought(game, massed, seed):
    """One round's pairings: two lists, and the first's share."""
    rng, points = Random(seed), new_force(game).rules.data.points

    count = LATER_PAIRS if massed else FIRST_PAIRS

    def any_list(values):
        return random_list(game, values, rng, round(points * rng.uniform(0.85, 1.15)))

    streams = [
        massed_lists(any_list, values, rng) if massed else map(any_list, repeat(values))
        for values in sides(game)
    ]
    pairs = list(zip(*(list(islice(stream, count)) for stream in streams), strict=True))
    field = searched_field(game, SEARCHES, SEARCH_BATTLES, seed)
    ordinary = [roster for pair in pairs for roster in pair]
    for roster in field:
        print(f"{against(roster, field, BATTLES, seed):.0%} {described(roster)}", flush=True)
        pairs += [(roster, other) for other in rng.sample(foes(roster, ordinary), FOES_OF_SEARCHED)]
    pairs += [(a, b) for a, b in combinations(field, 2) if foes(a, [b])] * 3
    return [(a, b, share(a, b, BATTLES, seed + number)) for number, (a, b) in enumerate(pairs)]


class Fit:
    """The odds of winning as a power of the points' ratio. A guess is the power, then changes of price."""

    def __init__(self, game, results):
        self.game, self.rules = game, new_force(game).rules
        prices = {path: value for path, value in leaves(self.rules.tree) if is_price(game, path, value)}
        self.paths, self.first = list(prices), numpy.array(list(prices.values()), float)
        self.size = numpy.maximum(abs(self.first), 0.02)
        self.won = numpy.array([result for _, _, result in results])
        rosters = [*(a for a, _, _ in results), *(b for _, b, _ in results), *samples(game)]
        designs = {design(unit): unit for roster in rosters for unit in roster.units}
        self.units, column = list(designs.values()), {key: number for number, key in enumerate(designs)}
        cells = [
            (row, column[design(u)], u.count) for row, roster in enumerate(rosters) for u in roster.units
        ]
        row, unit, count = numpy.array(cells).T
        self.counts = csr_array((count, (row, unit)))
        self.touched = [range(len(self.units))] * len(self.paths)  # The designs that each price bears on.

    def prices(self, guess):
        return dict(zip(self.paths, self.first + guess[1:] * self.size, strict=True))

    def costs(self, guess, which=None):
        data = self.rules.data
        for path, value in self.prices(guess).items():
            data = with_value(data, path, float(value))
        units = self.units if which is None else [self.units[number] for number in which]
        return numpy.array([max(exact_cost(self.game, data, unit), 0.5) for unit in units])

    def misses(self, guess, costs=None):
        points = numpy.log(self.counts @ (self.costs(guess) if costs is None else costs))
        lead = points[: len(self.won)] - points[len(self.won) : 2 * len(self.won)]
        return numpy.concatenate([expit(guess[0] * lead) - self.won, LEASH * guess[1:]])

    def slopes(self, guess):
        costs = self.costs(guess)
        columns = []
        for number, nudged in enumerate(guess + NUDGE * numpy.eye(len(guess))):
            changed = costs.copy()
            if number:
                which = self.touched[number - 1]
                changed[which] = self.costs(nudged, which)
                self.touched[number - 1] = numpy.flatnonzero(changed != costs)
            columns.append((self.misses(nudged, changed) - self.misses(guess, costs)) / NUDGE)
        return numpy.array(columns).T

    def best(self):
        least = [0, *[-0.9] * len(self.paths)]
        start = [6.0, *0 * self.first]
        return least_squares(self.misses, start, self.slopes, (least, numpy.inf), max_nfev=6).x


def design(unit):
    return repr(sorted((key, value) for key, value in unit.values.items() if key not in ("at", "squad")))


def main(game, file, number):
    results = pickle.loads(file.read_bytes()) if file.exists() else []
    if number:
        results += fought(game, bool(results), 10_000 * number)
        file.write_bytes(pickle.dumps(results))
    fit = Fit(game, results)
    best = fit.best()
    for path, value in fit.prices(best).items():
        print(f"{'.'.join(path)}: {value:.3f}")
    print(
        f"The power is {best[0]:.1f}, and a pairing is out by "
        f"{numpy.std(fit.misses(best)[: len(results)]):.3f}"
    )
    print("The samples would cost", (fit.counts @ fit.costs(best))[2 * len(results) :].round())


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]))
