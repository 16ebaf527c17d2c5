"""Fit the tactician's weights, starting from those that it has, and print them.

    .venv/bin/python tests/benchmarks/train_ssusr.py [LESSON ROUNDS] [BATTLE ROUNDS]

Each trial shakes every weight up or down at random, and compares that with the opposite shake. First the
master is the judge: it has valued the options in many positions, and the shake that chooses better wins.
The master looks only a few runs ahead and does not deploy, so the shakes then fight whole battles.
Warbands, tables and scenarios are random and seeded. No sample is among them.
"""

import math
import sys
from dataclasses import asdict
from multiprocessing import Pool
from random import Random

from bouts import TRAINING, duel, matchup, prepared, warband
from shaking import shakes, stepped

from listbuilder.games.ssusr.battle.bots.master import USUAL_ROLLOUTS, MasterSearch
from listbuilder.games.ssusr.battle.bots.weights import Weights
from listbuilder.games.ssusr.battle.state import Stage
from listbuilder.tabletop.dice import Dice

# Two bots that gain by outwaiting each other would learn to wait for ever, and plans cost time.
FIXED = ("patience", "stamina", "recoil", "looks", "cover_reach")
FITTED = [name for name in asdict(Weights()) if name not in FIXED]
PUPILS = 8  # Shakes that are compared on each battle's lessons.
LESSONS, LESSON_STEP = 100, 2.0  # Battles in a round, and the step for each share of a win gained.
BOUTS, BATTLES, BATTLE_STEP = 2000, 10, 22.0
ROLLOUTS = 6
SCENARIOS = ("pitched",) * 5 + ("corners", "shrines", "hill", "relic", "hunt")


def meeting(rng):
    edition = "2025-04" if rng.random() < 0.12 else "2025-06"
    a, b = (warband(rng.choice(TRAINING), edition) for _ in "ab")
    terrain = rng.choice(("light", "light", "light", "open", "dense"))
    return matchup(a, rng.choice((a, b)), terrain, rng.choice(SCENARIOS))


def valued(search, rng):
    """The master's options in the position as it stands, and what each is worth."""
    plans = search.candidates = search.activations()
    totals = [0.0] * len(plans)
    for seed in rng.sample(range(10**6), ROLLOUTS):
        for number in range(len(plans)):
            search.trial.dice.reseed(seed)
            totals[number] += search.play_out(number)
    return [(plan, total / ROLLOUTS) for plan, total in zip(plans, totals, strict=True)]


def mark(pupil, real, values):
    """What the master thinks of the pupil's choice: the worth of the most like among its own options."""
    pupil.copy_state(real)
    bot = pupil.bots[real.state.turn]
    bot.choose(pupil.state.may_activate())
    mine = bot.intent

    def unlikeness(entry):
        plan = entry[0]
        apart = (
            math.dist((plan.route.x, plan.route.y), (mine.route.x, mine.route.y))
            if plan.route and mine.route
            else 0
        )
        return plan.fighter != mine.fighter, (plan.first, plan.second) != (mine.first, mine.second), apart

    return min(values, key=unlikeness)[1]


def lesson(job):
    """One battle, with every choice of fighter and plan put to pairs of pupils and marked by the master."""
    weights, seed = job
    rng = Random(seed)
    met = meeting(rng)
    battle = prepared(met, (weights, weights))
    searches = [
        MasterSearch(battle.state, weights, side, USUAL_ROLLOUTS, battle.dice.bots) for side in (0, 1)
    ]
    trials = [shakes(weights, FITTED, rng) for _ in range(PUPILS)]
    pupils = [[prepared(met, (taste, taste)) for taste in tastes] for _, tastes in trials]
    leads = [0.0] * PUPILS
    battle.start(Dice(seed), None)
    while battle.outcome() is None:
        if battle.state.stage is Stage.ACTIVATE:
            values = valued(searches[battle.state.turn], rng)
            for number, (up, down) in enumerate(pupils):
                leads[number] += (mark(up, battle, values) - mark(down, battle, values)) / 2
        battle.step()
    return [(signs, lead) for (signs, _), lead in zip(trials, leads, strict=True)]


def bout(job):
    weights, seed = job
    rng = Random(seed)
    met = meeting(rng)
    signs, tastes = shakes(weights, FITTED, rng)
    return [(signs, duel(met, tuple(tastes), seed, BATTLES) - 0.5)]


def train(lesson_rounds=6, battle_rounds=50):
    weights, seed = Weights(), 0
    rounds = [(lesson, LESSONS, LESSON_STEP)] * lesson_rounds
    rounds += [(bout, BOUTS, BATTLE_STEP * (1 - 0.7 * done / battle_rounds)) for done in range(battle_rounds)]
    with Pool() as pool:
        for trial, count, step in rounds:
            results = pool.map(trial, [(weights, seed + number) for number in range(count)], 10)
            weights = stepped(weights, [each for result in results for each in result], step)
            seed += count


if __name__ == "__main__":
    train(*map(int, sys.argv[1:]))
