"""Quick Sim: scaling on two workers, the wait for a first estimate, and memory over a long run."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from statistics import median

import psutil

PAIR = ("Sky-men", "Windblade Elves")
MEGABYTE = 2**20


def measure() -> Iterator[tuple[str, str, str, bool]]:
    from listbuilder.app.simulation import shut_down

    try:
        yield scaling()
        yield from first_estimate()
    finally:
        shut_down()
    yield memory()


def scaling():
    """Wall-clock rates through the warm pool, taken in turns so that a noisy machine disturbs both alike."""
    from listbuilder.app.files import open_list
    from listbuilder.app.simulation import Setup, simulate
    from listbuilder.sim.workers import shared_pool

    setup = Setup(*(open_list(name).force for name in PAIR), seed=1)

    def rate(jobs, battles):
        shared_pool(jobs)
        list(simulate(setup, 50))
        started = time.perf_counter()
        list(simulate(setup, battles))
        return battles / (time.perf_counter() - started)

    battles = int(3 * rate(1, 300))
    rounds = [(rate(1, battles), rate(2, 2 * battles)) for _ in range(3)]
    one, two = map(median, zip(*rounds, strict=True))
    measured = f"{two / one:.2f} times ({one:,.0f} and {two:,.0f} battles/s)"
    return "Quick Sim on two workers against one", "1.7 times or more", measured, two / one >= 1.7


def first_estimate():
    """From making the dialog until it has painted a verdict, which takes up to thirty battles."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtWidgets import QApplication

    from listbuilder.app.files import open_list
    from listbuilder.app.sim_report import telling
    from listbuilder.app.simulation import shut_down, warm_up
    from listbuilder.gui.kit.open_list import OpenList
    from listbuilder.gui.kit.theme import apply_theme, icon
    from listbuilder.gui.sim.dialog import SimDialog

    application = QApplication.instance() or QApplication([])
    apply_theme("light")
    # By the click, the window has drawn emblems and loaded the dialog's code and the workers.
    icon("play").pixmap(16)
    opened = OpenList(open_list(PAIR[0]).force)

    def click():
        started = time.perf_counter()
        dialog = SimDialog(opened)
        dialog.show()
        while not (dialog.results and telling(dialog.results.tally)):
            application.processEvents()
            time.sleep(0.001)
            assert time.perf_counter() - started < 60, dialog.view.explanation.text()
        dialog.repaint()
        seconds = time.perf_counter() - started
        dialog.reject()
        time.sleep(0.3)
        return seconds

    shut_down()
    warm_up(opened.force)
    time.sleep(2)
    first, later = click(), median(click() for _ in range(5))
    measured = f"{first:.2f} s the first time, then {later:.2f} s"
    yield "Click on Quick Sim to an estimate on screen", "0.3 s", measured, max(first, later) <= 0.3


def memory():
    few, many = peak_megabytes(10_000), peak_megabytes(1_000_000)
    what = "Memory of 1,000,000 battles against 10,000, with both workers"
    return what, "no more, to within 2%", f"{many:.1f} MB against {few:.1f} MB", many <= few * 1.02


def peak_megabytes(battles):
    """The most that the command and its workers hold at once."""
    options = ["--battles", str(battles), "--seed", "1", "--jobs", "2", "--json"]
    run = psutil.Popen(
        [sys.executable, "-P", "-m", "listbuilder", "sim", *PAIR, *options], stdout=subprocess.DEVNULL
    )
    peak = 0
    while run.poll() is None:
        try:
            peak = max(peak, sum(each.memory_info().rss for each in (run, *run.children(recursive=True))))
        except psutil.NoSuchProcess:
            continue
        time.sleep(0.1)
    assert run.returncode == 0
    return peak / MEGABYTE
