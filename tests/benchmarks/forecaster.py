"""A small neural network that learns who wins from what two lists hold, so that a fit need not fight."""

import numpy
from scipy.optimize import minimize
from scipy.special import expit

HIDDEN, STEPS, DECAY = 24, 400, 5e-4


class Forecaster:
    """Gives the logarithm of the first list's odds. It has one hidden layer, and a straight path past it."""

    def __init__(self, counts, won):
        self.middle, self.spread = counts.mean(0), 1.5 * numpy.maximum(counts.std(0), 0.7)
        inputs = self._inputs(counts)
        size = (inputs.shape[1] + 1) * HIDDEN + inputs.shape[1]
        start = 0.05 * numpy.random.default_rng(0).normal(size=size)
        found = minimize(_loss, start, (inputs, won), "L-BFGS-B", True, options={"maxiter": STEPS})
        self.weights = found.x

    def _inputs(self, counts):
        return numpy.hstack([(counts - self.middle) / self.spread, numpy.ones((len(counts), 1))])

    def __call__(self, counts):
        return _forward(self.weights, self._inputs(counts))[0]


def _layers(weights, width):
    inner, outer, straight = numpy.split(weights, [width * HIDDEN, (width + 1) * HIDDEN])
    return inner.reshape(width, HIDDEN), outer, straight


def _forward(weights, inputs):
    inner, outer, straight = _layers(weights, inputs.shape[1])
    hidden = numpy.tanh(inputs @ inner)
    return hidden @ outer + inputs @ straight, hidden


def _loss(weights, inputs, won):
    """How surprising the results are, with a price on large weights; and its slope."""
    inner, outer, _ = _layers(weights, inputs.shape[1])
    odds, hidden = _forward(weights, inputs)
    miss = (expit(odds) - won) / len(won)
    loss = numpy.mean(numpy.logaddexp(0, odds) - won * odds) + DECAY * ((inner**2).sum() + outer @ outer) / 2
    back = inputs.T @ (numpy.outer(miss, outer) * (1 - hidden**2)) + DECAY * inner
    return loss, numpy.concatenate([back.ravel(), hidden.T @ miss + DECAY * outer, inputs.T @ miss])
