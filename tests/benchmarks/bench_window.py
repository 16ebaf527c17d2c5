"""The window: start-up, an edit, memory, and a library of 1,000 lists."""

import subprocess
import sys
import threading
import time
from dataclasses import replace
from statistics import median

import psutil

UNTIL_PAINTED = """
from PySide6.QtWidgets import QApplication, QMainWindow

def until_painted(application):
    window = next(each for each in application.topLevelWidgets() if isinstance(each, QMainWindow))
    while not window.windowHandle().isExposed():
        application.processEvents()
    window.repaint()
    print(flush=True)
    return 0
"""
EMPTY_WINDOW = """
import pydantic, pypdfium2, qtawesome, reportlab.pdfgen.canvas, yaml
from pydantic import BaseModel
application = QApplication([])
window = QMainWindow()
window.resize(1280, 720)
window.show()
until_painted(application)
"""
OUR_WINDOW = """
QApplication.exec = until_painted
from listbuilder.__main__ import main
main()
"""


def measure():
    from PySide6.QtWidgets import QApplication

    from listbuilder.gui.window.application import open_window

    yield from start_up()
    yield memory()
    application = QApplication([])
    window = open_window(application, [])
    yield from edits(application, window)
    yield from library(application, window)
    for (
        thread
    ) in threading.enumerate():  # The app skips Python's shutdown, which closes PDFium. This does not.
        if thread.name == "task":
            thread.join()


def start_up():
    def seconds(script, *arguments):
        started = time.perf_counter()
        with subprocess.Popen(
            [sys.executable, "-P", "-c", UNTIL_PAINTED + script, *arguments], stdout=subprocess.PIPE
        ) as child:
            child.stdout.readline()
            taken = time.perf_counter() - started
            child.kill()
        return taken

    runs = [(seconds(EMPTY_WINDOW), seconds(OUR_WINDOW), seconds(OUR_WINDOW, sample())) for _ in range(15)]
    empty, *times = (median(times) for times in zip(*runs, strict=True))
    for shown, ours in zip(("start page", "window with a sample"), times, strict=True):
        what = f"Start to a painted {shown}, against an empty window with our libraries (median of 15)"
        yield (
            what,
            "1.3 times",
            f"{ours / empty:.2f} times ({ours:.2f} s, {empty:.2f} s)",
            ours <= 1.3 * empty,
        )


def sample():
    from listbuilder.app.samples import all_samples

    return str(all_samples()[0].path)


def memory():
    with psutil.Popen([sys.executable, "-P", "-m", "listbuilder", sample()]) as app:
        time.sleep(8)
        sizes = [process.memory_info().rss / 1e6 for process in (app, *app.children(recursive=True))]
        app.kill()
    measured = f"{sum(sizes):.0f} MB, of which the window {sizes[0]:.0f} MB"
    return (
        "Resident memory with the window open, a card drawn and the workers warm",
        "250 MB",
        measured,
        sum(sizes) < 250,
    )


def settle(application, seconds):
    until = time.perf_counter() + seconds
    while time.perf_counter() < until:
        application.processEvents()
        time.sleep(0.002)


def edits(application, window):
    """Each edit changes the verdict of the game's largest sample. The time includes the repaint."""
    from listbuilder.app.files import open_list
    from listbuilder.app.registry import GAME_IDS, rulebook
    from listbuilder.app.samples import standard_samples

    for game in GAME_IDS:
        window.files.open(
            max(standard_samples(game), key=lambda s: len(open_list(s.path).force.roster.units)).path
        )
        settle(application, 2)
        units = window.tabs.builder.table.units
        cell = units.index(0, [column.key for column in units.columns].index("count"))
        count, times = units.cell(cell).value, []
        for number in range(60):
            started = time.perf_counter()
            units.setData(cell, count + 1 + number % 2)
            application.processEvents()
            application.processEvents()
            times.append(1000 * (time.perf_counter() - started))
            settle(application, 0.05)
        measured = f"{median(times):.1f} ms (slowest {max(times):.0f} ms)"
        yield (
            f"An edit to a repainted verdict, {rulebook(game).title} (median of 60)",
            "16 ms",
            measured,
            median(times) <= 16,
        )


def library(application, window):
    from listbuilder.app import library
    from listbuilder.app.files import list_bytes, open_list
    from listbuilder.app.samples import all_samples
    from listbuilder.gui.window.library import LibraryDialog

    library.folder().mkdir()
    forces = [open_list(sample.path).force for sample in all_samples()]
    for number in range(1000):
        force = forces[number % len(forces)]
        named = force.with_roster(replace(force.roster, name=f"{force.name} {number}"))
        (library.folder() / f"{number}.yaml").write_bytes(list_bytes(named))
    settle(application, 1)
    for visit in ("never seen before", "seen before"):
        started = time.perf_counter()
        dialog = LibraryDialog(window)
        dialog.show()
        pauses, shown = [], None
        while dialog.task.running or shown is None:
            before = time.perf_counter()
            settle(application, 0.001)
            pauses.append(time.perf_counter() - before)
            if shown is None and dialog.entries.rowCount() == 1000:
                shown = time.perf_counter() - started
        judged = time.perf_counter() - started
        dialog.reject()
        measured = f"all listed in {shown:.2f} s, all with verdicts in {judged:.2f} s"
        yield f"1,000 lists of all four games in the library, {visit}", "1 s", measured, judged <= 1
        yield (
            "The window's longest pause meanwhile",
            "never blocks (0.1 s)",
            f"{max(pauses):.3f} s",
            max(pauses) <= 0.1,
        )
