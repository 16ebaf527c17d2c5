"""Make Legal on the longest lists that a file may hold, in processor time."""

import time
from dataclasses import replace
from random import Random

ROWS = (125, 500)
MOST_SECONDS = 5
MOST_GROWTH = 8  # In proportion, four times the rows take 4 times as long; as the square, 16.


def long_lists(sample, rows):
    """A sample's rows over and over: at its own points, with points for all, misspelt, and all different."""
    from listbuilder.app.advice.form_edits import option_edits
    from listbuilder.core.roster import MOST_POINTS

    rng, key = Random(1), sample.game.kind_key
    repeated = enumerate((sample.roster.units * rows)[:rows], 1)
    units = [replace(unit, id=number, name=f"Unit {number}", count=1) for number, unit in repeated]
    misspelt = [unit.with_values({key: sample.kind(unit) + "x"}) for unit in units]
    varied = []
    for unit in units:
        for _ in range(2):
            alone = sample.with_roster(replace(sample.roster, units=(unit,)))
            unit = rng.choice(list(option_edits(alone, [unit]))).roster.units[0]
        varied.append(unit)
    for listed, points in (
        (units, sample.roster.points),
        (units, MOST_POINTS),
        (misspelt, MOST_POINTS),
        (varied, sample.roster.points),
        (varied, MOST_POINTS),
    ):
        yield sample.with_roster(replace(sample.roster, units=tuple(listed), points=points))


def measure():
    from listbuilder.app.advice.fixes import make_legal
    from listbuilder.app.files import list_bytes, open_list
    from listbuilder.app.registry import GAME_IDS, rulebook
    from listbuilder.app.samples import samples_of

    for game in GAME_IDS:
        sample, seconds = open_list(samples_of(game)[0].path).force, {rows: [] for rows in ROWS}
        for rows in ROWS:
            for force in long_lists(sample, rows):
                started = time.process_time()
                mended = force.with_roster(make_legal(force).roster)
                seconds[rows].append(time.process_time() - started)
                assert mended.verdict.legal and list_bytes(mended)
        few, many = (seconds[rows] for rows in ROWS)
        growth = sum(many) / sum(few)
        yield (
            f"Make Legal, the slowest of five lists of 500 rows, {rulebook(game).title}",
            f"{MOST_SECONDS} s, and under {MOST_GROWTH} times that of 125 rows",
            f"{max(many):.2f} s; all five take {growth:.1f} times as long",
            max(many) <= MOST_SECONDS and growth < MOST_GROWTH,
        )
