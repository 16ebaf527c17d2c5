"""How far the tactician's win rates are from the master's, between warbands that it was not fitted to."""

from itertools import product
from multiprocessing import Pool
from statistics import mean

from bouts import UNSEEN, matchup, prepared, share, warband

from listbuilder.games.ssusr.battle.bots.weights import Weights

PAIRS = 6
BATCHES, BATTLES = 10, 15


def shares(job):
    """The first warband's share with tacticians on both sides, and with masters."""
    pair, batch = job
    met = matchup(warband(UNSEEN + 2 * pair), warband(UNSEEN + 2 * pair + 1))
    tastes, seed = (Weights(), Weights()), UNSEEN + batch
    return share(prepared(met, tastes), seed, 20 * BATTLES), share(
        prepared(met, tastes, (1, 1)), seed, BATTLES
    )


def measure():
    with Pool() as pool:
        results = pool.map(shares, product(range(PAIRS), range(BATCHES)), 1)
    by_pair = [results[start : start + BATCHES] for start in range(0, len(results), BATCHES)]
    gaps = [abs(mean(tactician - master for tactician, master in batches)) * 100 for batches in by_pair]
    what = f"Points between the tactician's and the master's win rates, {PAIRS} pairs"
    yield f"{what}: mean", "5", f"{mean(gaps):.1f}", mean(gaps) <= 5
    yield "The same: the most", "12", f"{max(gaps):.1f}", max(gaps) <= 12
