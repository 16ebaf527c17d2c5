"""Advice: the wait for Make Legal, and a default search's time and gain."""

import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

HILL_TRIBE = Path(__file__).parent.parent / "data" / "hill-tribe.yaml"


def measure() -> Iterator[tuple[str, str, str, bool]]:
    from listbuilder.app.simulation import shut_down

    yield making_legal()
    try:
        yield from default_search()
    finally:
        shut_down()


def warband(rows, **fields):
    from listbuilder.app.registry import force_of
    from listbuilder.core.roster import Roster, Unit

    units = (
        Unit(f"Fighter {number}", {"class": kind, "might": might, "leader": leader}, count, id=number)
        for number, (kind, might, leader, count) in enumerate(rows, 1)
    )
    return force_of(Roster("ssusr", units=tuple(units), **fields))


def making_legal():
    """Random lists of up to 30 rows, with Might up to 999, in every edition and under house rules."""
    from listbuilder.app.advice.fixes import make_legal

    rng = Random(1)
    classes = [*warband([]).rules.data.classes, "Wizard"]
    make_legal(warband([]))
    slowest = 0.0
    for _ in range(1000):
        most = rng.choice((6, 30, 999))
        rows = [
            (rng.choice(classes), rng.randint(1, most), rng.random() < 0.2, rng.choice((1, 1, 2, 5)))
            for _ in range(rng.randint(0, 30))
        ]
        force = warband(
            rows,
            edition=rng.choice(("2025-06", "2025-04", "2024-07")),
            points=rng.choice((20, 100, 5000)),
            rules=rng.choice(({}, {"banned": ["Soldier", "Mech"], "lists": {"max_fighters": 100}})),
        )
        started = time.process_time()
        make_legal(force)
        slowest = max(slowest, time.process_time() - started)
    what = "Make Legal, the slowest of 1,000 random warbands"
    return what, "100 ms or less", f"{slowest * 1000:.0f} ms", slowest <= 0.1


def default_search():
    from listbuilder.app.advice.tune import USUAL_BATTLES, gain_text, tune
    from listbuilder.app.files import open_list
    from listbuilder.sim.workers import shared_pool

    warriors = warband([("Warrior", 2, True, 1), ("Warrior", 2, False, 9)])
    shared_pool(2)
    started = time.perf_counter()
    tuning = tune(warriors, [open_list(HILL_TRIBE).force], USUAL_BATTLES, seed=1)
    seconds = time.perf_counter() - started
    best = tuning.found.finalists[0]
    yield "A default search on two workers", "about 20 s (25 s or less)", f"{seconds:.1f} s", seconds <= 25
    what = "Its gain for ten Might-2 Warriors against the Hill Tribe"
    yield what, "15 points or more", gain_text(best), best.gain >= 0.15
