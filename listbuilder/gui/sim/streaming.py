"""Running a simulation for the window."""

import time

from listbuilder.app.simulation import Results, Setup, simulate
from listbuilder.gui.kit.task import Job

_REDRAW_EVERY = 0.1


def stream(job: Job, setup: Setup, battles: int, compare_terrain: bool) -> Results:
    """Report results no more often than the eye can follow, and return the last."""
    results, due = Results(setup, battles), 0.0
    for results in simulate(setup, battles, job.cancelled, compare_terrain):
        if time.monotonic() >= due:
            job.report(results)
            due = time.monotonic() + (_REDRAW_EVERY if due else _REDRAW_EVERY / 3)
    return results
