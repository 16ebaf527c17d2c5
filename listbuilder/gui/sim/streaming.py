"""Running a simulation for the window."""

import math
import time

from listbuilder.app.sim_report import telling
from listbuilder.app.simulation import Results, Setup, simulate
from listbuilder.gui.kit.task import Job

_REDRAW_EVERY = 0.1
_FIRST_REDRAW = 0.3  # Drawing results too few to tell anything would only delay the first that do.


def stream(
    job: Job, setup: Setup, battles: int, compare: bool = False, patience: float = math.inf
) -> Results:
    """Report results no more often than the eye can follow, and return the last.

    After `patience` seconds, the run ends as soon as it has anything to tell.
    """
    started = time.monotonic()
    results, due, told = Results(setup, battles), started + _FIRST_REDRAW, False
    for results in simulate(setup, battles, job.cancelled, compare):
        now, tells = time.monotonic(), telling(results.tally)
        if tells and now > started + patience:
            break
        if now >= due or (tells and not told):
            job.report(results)
            due, told = now + _REDRAW_EVERY, told or tells
    return results
