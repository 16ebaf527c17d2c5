"""Our points in the three games that have them, against lists and seeds that the fit never saw."""

import sys
from multiprocessing import Pool
from pathlib import Path
from random import Random

from rivals import (
    GAMES,
    UNSEEN,
    against,
    described,
    random_list,
    samples,
    searched,
    searched_field,
    share,
    sides,
)

from listbuilder.app.files import open_list

PAIRS, PAIR_BATTLES = 150, 150
FIELD, FIELD_SEARCH, LONG_SEARCH, FINAL_BATTLES = 8, 15_000, 100_000, 300
# Prices that answer what earlier seeds found are measured from a later one.
SEEDS = {"damned": 17 * UNSEEN, "fubar-vsf": 9 * UNSEEN, "irregular-space": UNSEEN}
TRICKS = {"damned": ("corner", "tiny", "late", "hulks"), "irregular-space": ("lancers",)}


def pairings(game):
    rng = Random(SEEDS[game])
    pairs = [[random_list(game, values, rng) for values in sides(game)] for _ in range(PAIRS)]
    shares = [share(a, b, PAIR_BATTLES, UNSEEN + number) for number, (a, b) in enumerate(pairs)]
    fair = sum(0.3 <= one <= 0.7 for one in shares) / PAIRS
    measured = f"{fair:.0%} (the first lists win {sum(shares) / PAIRS:.0%})"
    yield f"`{game}`: random pairings at equal points within 30-70%", "80%", measured, fair >= 0.8


def strongest(game):
    """The long search starts from the best of the field; in a game of two sides, from the best of each."""
    seed = SEEDS[game]
    field = searched_field(game, FIELD, FIELD_SEARCH, seed)
    ranked = sorted(field, key=lambda roster: -against(roster, field, 40, seed))
    for side in dict.fromkeys(values.get("force") for values in sides(game)):
        start = next(roster for roster in ranked if roster.values.get("force") == side)
        best = searched(start, field, LONG_SEARCH, 2 * seed)
        print(described(best), file=sys.stderr)
        won, samples_only = (against(best, foes, FINAL_BATTLES, 3 * seed) for foes in (field, samples(game)))
        measured = f"{won:.0%} ({samples_only:.0%} against the samples alone)"
        yield (
            f"`{game}`: the strongest {side or 'list'} against the field",
            "70% at most",
            measured,
            won <= 0.7,
        )


def tricks(game):
    for name in TRICKS.get(game, ()):
        force = open_list(Path(__file__).parent.parent / "data" / "tricks" / f"{name}.yaml").force
        won, legal = against(force.roster, samples(game), FINAL_BATTLES, UNSEEN), force.verdict.legal
        measured = f"{won:.0%}" if legal else f"illegal at {force.verdict.points} points"
        yield f"`{game}`: `{name}` against the samples", "70% at most", measured, won <= 0.7 or not legal


def rows(job):
    part, game = job
    return list(part(game))


def measure():
    with Pool() as pool:
        for found in pool.imap(
            rows, [(part, game) for part in (strongest, pairings, tricks) for game in GAMES]
        ):
            yield from found
