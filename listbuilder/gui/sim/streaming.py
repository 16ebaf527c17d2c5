"""Running a simulation for the window."""

import math
import time

from listbuilder.app.sim_report import telling
from listbuilder.app.simulation import Results, Setup, simulate
from listbuilder.gui.kit.task import Job

_REDRAW_EVERY = 0.1


def stream(
    job: Job, setup: Setup, battles: int, compare_terrain: bool = False, patience: float = math.inf
) -> Results:
    """Report results no more often than the eye can follow, and return the last.

    After `patience` seconds, the run ends as soon as it has anything to tell.
    """
    enough = time.monotonic() + patience
    results, due = Results(setup, battles), 0.0
    for results in simulate(setup, battles, job.cancelled, compare_terrain):
        if time.monotonic() > enough and telling(results.tally):
            break
        if time.monotonic() >= due:
            job.report(results)
            due = time.monotonic() + _REDRAW_EVERY / (1 if telling(results.tally) else 4)
    return results
