"""Fit a game's prices to battles, and print them. It needs the `fit` extra and the compiled engine.

    python tests/benchmarks/fit_points.py GAME BATTLES_FILE ROUND

Each round adds battles to the file, under the prices in the rules: between random lists of unequal size, and
between those and lists that Tune has found. The prices are then fitted to all rounds so far, so that the
odds of winning follow the ratio of two lists' points. Put them in the rules, and run the next round, whose
searches attack them. Round 0 only fits.
"""

import pickle
import sys
from itertools import combinations
from pathlib import Path
from random import Random

import numpy
from rivals import foes, random_list, samples, searched_field, share, sides
from scipy.optimize import least_squares

from listbuilder.app.registry import new_force
from listbuilder.core.rules import leaves
from listbuilder.games.damned.units import outfit
from listbuilder.games.fubar_vsf.design import design_of
from listbuilder.games.fubar_vsf.points import exact_price
from listbuilder.games.irregular_space.figure import Figure

RANDOM_PAIRS, BATTLES = 700, 24
SEARCHES, SEARCH_BATTLES, FOES_OF_SEARCHED = 6, 8_000, 30
LEASH = 0.25  # What it costs to move a price by its own size, against one pairing that is wholly wrong.


def exact_cost(game, data, unit):
    if game == "damned":
        found = outfit(data, unit)
        return found.total("points") + found.weapon.points + found.level.points
    return (
        exact_price(data, design_of(data, unit)) if game == "fubar-vsf" else Figure(data, unit).exact_cost()
    )


def is_price(game, path, value):
    if game == "damned":  # Infantry is the yardstick, and a weapon that only one type has is in its price.
        own = path[0] == "weapons" and path[1] not in ("Spencer Repeaters", "Shotguns", "Carbines and Sabers")
        return path[-1] == "points" and len(path) == 3 and path[1] not in ("Infantry", "Bloodied") and not own
    if game == "fubar-vsf":
        return path[0] == "prices" and path[-1] not in ("scale", "Seasoned")
    return (path[0] == "prices" and path[-1] != "initiative") or (
        len(path) == 3 and path[-1] in ("points", "percent")
    )


def with_value(model, path, value):
    """Past validation, since a price that is a whole number in the rules is fitted as a fraction."""
    old = model[path[0]] if isinstance(model, dict) else getattr(model, path[0])
    new = {path[0]: with_value(old, path[1:], value) if path[1:] else value}
    return model | new if isinstance(model, dict) else model.model_copy(update=new)


def fought(game, seed):
    """One round's pairings: two lists, and the first's share."""
    rng, points = Random(seed), new_force(game).rules.data.points

    def any_list(values):
        return random_list(game, values, rng, round(points * rng.uniform(0.85, 1.15)))

    pairs = [tuple(map(any_list, sides(game))) for _ in range(RANDOM_PAIRS)]
    field = searched_field(game, SEARCHES, SEARCH_BATTLES, seed)
    ordinary = [roster for pair in pairs for roster in pair]
    for roster in field:
        pairs += [(roster, other) for other in rng.sample(foes(roster, ordinary), FOES_OF_SEARCHED)]
    pairs += [(a, b) for a, b in combinations(field, 2) if foes(a, [b])] * 3
    return [(a, b, share(a, b, BATTLES, seed + number)) for number, (a, b) in enumerate(pairs)]


def fitted(game, results):
    """The prices by path, and the points of each sample under them."""
    rules = new_force(game).rules
    prices = {path: value for path, value in leaves(rules.tree) if is_price(game, path, value)}
    rosters = [*(a for a, _, _ in results), *(b for _, b, _ in results), *samples(game)]
    designs = {repr(sorted(unit.values.items())): unit for roster in rosters for unit in roster.units}
    column = {key: number for number, key in enumerate(designs)}
    rows = [
        (row, column[repr(sorted(u.values.items()))], u.count)
        for row, r in enumerate(rosters)
        for u in r.units
    ]
    row, unit, count = numpy.array(rows).T
    won, first = numpy.array([result for _, _, result in results]), numpy.array(list(prices.values()), float)
    size = numpy.maximum(abs(first), 2.0 if game == "damned" else 0.02)

    def totals(values):
        data = rules.data
        for path, value in zip(prices, values, strict=True):
            data = with_value(data, path, float(value))
        costs = numpy.array([max(exact_cost(game, data, one), 0.5) for one in designs.values()])
        return numpy.bincount(row, costs[unit] * count)

    def misses(guess):
        points = numpy.log(totals(first + guess[1:] * size))
        lead = points[: len(won)] - points[len(won) : 2 * len(won)]
        return numpy.concatenate([1 / (1 + numpy.exp(-guess[0] * lead)) - won, LEASH * guess[1:]])

    least = [0, *(-numpy.inf if game == "damned" else -0.9 for _ in first)]
    fit = least_squares(misses, [6.0, *0 * first], bounds=(least, numpy.inf), max_nfev=7)
    values = first + fit.x[1:] * size
    print(f"Slope {fit.x[0]:.1f}; a pairing is out by {numpy.std(fit.fun[: len(won)]):.3f}")
    return dict(zip(prices, values, strict=True)), totals(values)[2 * len(won) :]


def main(game, file, number):
    results = pickle.loads(file.read_bytes()) if file.exists() else []
    if number:
        results += fought(game, 10_000 * number)
        file.write_bytes(pickle.dumps(results))
    prices, sample_points = fitted(game, results)
    for path, value in prices.items():
        print(f"{'.'.join(path)}: {value:.3f}")
    print("The samples would cost", ", ".join(f"{points:.0f}" for points in sample_points))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]))
