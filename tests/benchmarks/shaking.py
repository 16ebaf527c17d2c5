"""Fitting a bot's weights: shake them all up or down at random, and compare that with the opposite shake."""

import json
import math
from dataclasses import replace
from statistics import mean

SHAKE = 0.35
MOST_STEP = 0.25


def shakes(weights, fitted, rng):
    """The way that each fitted weight goes, and the weights shaken that way and the opposite."""
    signs = {name: rng.choice((-1, 1)) for name in fitted}
    return signs, [
        _scaled(weights, {name: size * signs[name] for name in fitted}) for size in (SHAKE, -SHAKE)
    ]


def stepped(weights, trials, step):
    """Each weight moves the way that did better, by as much as it did. The new weights are printed."""
    moves = {name: step * mean(signs[name] * lead for signs, lead in trials) for name in trials[0][0]}
    weights = _scaled(weights, {name: max(min(move, MOST_STEP), -MOST_STEP) for name, move in moves.items()})
    print(json.dumps({name: float(f"{getattr(weights, name):.3g}") for name in moves}), flush=True)
    return weights


def _scaled(weights, logarithms):
    return replace(
        weights, **{name: getattr(weights, name) * math.exp(by) for name, by in logarithms.items()}
    )
