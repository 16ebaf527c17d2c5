"""Fit the weights of FUBAR's tactician, starting from those that it has, and print them.

    .venv/bin/python tests/benchmarks/train_fubar_vsf.py [ROUNDS]

Opposite shakes of the weights fight whole battles, each playing both sides. The forces and tables are random
and seeded, and no sample is among them. More rounds teach the bots to outwait each other, for little gain.
"""

import sys
from dataclasses import asdict
from functools import cache
from multiprocessing import Pool
from random import Random

from bouts import share
from rivals import random_list
from shaking import shakes, stepped

from listbuilder.app.registry import force_of
from listbuilder.games.fubar_vsf.battle.bots.tactician import Tactician
from listbuilder.games.fubar_vsf.battle.bots.weights import Weights
from listbuilder.games.fubar_vsf.battle.state import State
from listbuilder.games.fubar_vsf.battle.turns import FubarBattle
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.search import Choice

FITTED = list(asdict(Weights()))
FORCES = 300
BOUTS, BATTLES, STEP = 1000, 8, 22.0


@cache
def force(number):
    return force_of(random_list("fubar-vsf", {}, Random(number)))


def duel(a, b, tastes, seed, battles, terrain="light"):
    """The first taste's share, playing each side of the same battles in turn."""
    met = a.play.matchup(a.roster, b.roster, ("tactician",) * 2, {"terrain": terrain})
    shares = []
    for seated in (tastes, tastes[::-1]):
        state, dice = State(met.rules, *met.armies), Dice()
        bots = [Tactician(state, dice.bots, weights, Choice()) for weights in seated]
        shares.append(share(FubarBattle(state, dice, bots), seed, battles))
    return (shares[0] + 1 - shares[1]) / 2


def bout(job):
    weights, seed = job
    rng = Random(seed)
    a, b = (force(rng.randrange(FORCES)) for _ in "ab")
    signs, tastes = shakes(weights, FITTED, rng)
    terrain = rng.choice(("light", "light", "light", "open", "dense"))
    return signs, duel(a, b, tastes, seed, BATTLES, terrain) - 0.5


def train(rounds=5):
    weights = Weights()
    with Pool() as pool:
        for done in range(rounds):
            trials = pool.map(bout, [(weights, done * BOUTS + number) for number in range(BOUTS)], 10)
            weights = stepped(weights, trials, STEP)


if __name__ == "__main__":
    train(*map(int, sys.argv[1:]))
