"""Playing on screen: a click, a drag, the win chance, and the window while the master thinks."""

import gc
import math
import time
from statistics import median, quantiles

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from listbuilder.app.files import open_list
from listbuilder.app.play.hint import hint, opens
from listbuilder.app.play.session import Session
from listbuilder.app.saved_battle import Opponent
from listbuilder.app.simulation import Setup
from listbuilder.gui.play.window import PlayWindow
from listbuilder.gui.window.application import open_window
from listbuilder.tabletop.questions import Place

GAMES = {
    "S.S.U.S.R.": ("Redcap Rabble", "Borderland Horde", {"terrain": "dense"}),
    "The Damned": ("23rd Regiment", "Shambling Tide", {}),
    "FUBAR VSF": ("Redcoat Column", "Martian Vanguard", {}),
    "Irregular Space": ("Colonial Marines", "Void Corsairs", {}),
}
LEFT = Qt.MouseButton.LeftButton


def measure():
    application = QApplication([])
    main = open_window(application, [])
    gc.freeze()  # As the app does once its window is open.
    for name, lists in GAMES.items():
        clicks, chances, sharp = whole_game(game(main, *lists))
        yield f"{name}: a click, until painted", "50 ms", spread(clicks), max(clicks) <= 0.05
        measured = f"{spread(chances)}; from all its battles, at most {max(sharp) * 1000:.0f} ms"
        yield f"{name}: the win chance, until first shown", "500 ms", measured, max(chances) <= 0.5
    for size in ((1250, 670), (1900, 1020)):
        frames = drag(game(main, *GAMES["S.S.U.S.R."], size=size))
        slow = quantiles(frames, n=100)[98]
        measured = f"{1 / median(frames):.0f} a second; the slowest hundredth {1 / slow:.0f}"
        yield (
            f"Dragging on a dense table, {size[0]}×{size[1]}",
            "60 frames a second",
            measured,
            slow <= 1 / 60,
        )
    stalls, thoughts = master(game(main, *GAMES["S.S.U.S.R."], opponent=Opponent.MASTER))
    yield (
        "The window's longest pause while the master thinks",
        "50 ms",
        f"{max(stalls) * 1000:.0f} ms",
        max(stalls) <= 0.05,
    )
    yield "The master's time for a decision", "about 1 s", spread(thoughts), median(thoughts) <= 1


def spread(seconds):
    return f"median {median(seconds) * 1000:.0f} ms, slowest of {len(seconds)}: {max(seconds) * 1000:.0f} ms"


def game(parent, ours, theirs, options, opponent=Opponent.NORMAL, size=(1250, 670)):
    session = Session(Setup(open_list(ours).force, open_list(theirs).force, 7, options), opponent)
    window = PlayWindow(session, parent)
    window.resize(*size)
    window.show()
    QTest.qWaitForWindowExposed(window)
    window.play(session)
    settle(window)
    return window


def settle(window):
    """Skip the animations until the player is asked."""
    deadline = time.monotonic() + 20
    while window.asker.offer is None:
        assert time.monotonic() < deadline, "the game has stalled"
        window.narrator.skip()
        QApplication.processEvents()
    QApplication.processEvents()


def next_click(window):
    """Where the tactician would click next: a widget and a pixel of it."""
    offer, board, choices = window.asker.offer, window.board, window.side.choices
    row = 0
    if not offer.draft:
        advice = hint(window.session)
        answers = advice.answers[window.session.count - advice.start :]
        rows = [n for n, choice in enumerate(offer.prompt.choices) if opens(choice, answers)]
        row = max(rows, key=lambda n: offer.prompt.choices[n].walk is None, default=choices.count() - 1)
        choice = offer.prompt.choices[row]
        if choice.walk and choice is window.asker.walking:
            place = next(answer for answer in answers if isinstance(answer, Place))
            point = window.session.guide.drawn(place.path[-1])
            if board.piece_at(point) in (-1, choice.walk.piece) or choice.walk.spots:
                return board, board.place_of(point).toPoint()
    choices.scrollToItem(choices.item(row))
    return choices.viewport(), choices.visualItemRect(choices.item(row)).center()


def click_on(window):
    """Make the next click, and return the seconds until all is painted. If it does nothing, follow a hint."""
    widget, pixel = next_click(window)
    before = window.session.count, window.asker.walking
    started = time.perf_counter()
    QTest.mouseClick(widget, LEFT, pos=pixel)
    window.repaint()
    seconds = time.perf_counter() - started
    if before == (window.session.count, window.asker.walking):
        window.hint()
        window.hint()
    return seconds


def whole_game(window):
    """At the usual speed, with the win chance shown and the game being saved."""
    clicks, chances, sharp, standings = [], [], [], window.table.standings
    shown = []
    for signal in (standings.task.progress, standings.task.done):
        signal.connect(lambda _: shown.append(time.perf_counter()))
    wait_while(lambda: standings.task.running)  # The workers start. In the app, they have by now.
    while window.session.question:
        if standings.task.running:
            started = time.perf_counter()
            wait_while(lambda: standings.task.running)
            chances.append(min(at for at in shown if at > started) - started)
            sharp.append(shown[-1] - started)
        clicks.append(click_on(window))
        settle(window)
    window.reject()
    return clicks, chances, sharp


def wait_while(condition):
    while condition():
        time.sleep(0.002)
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)


def drag(window):
    """A fighter is dragged in a spiral over the whole table, with its way, sight and shot for each frame."""
    board = window.board
    while not (window.asker.walking and window.asker.walking.walk.reach):
        click_on(window)
        settle(window)
    x, y = board.standing_at(window.asker.offer.active)
    QTest.mousePress(board, LEFT, pos=board.place_of((x, y)).toPoint())
    frames = []
    for frame in range(600):
        out = 1 + frame / 40
        point = (x + out * math.cos(frame / 12), y + out * math.sin(frame / 12))
        pixel = board.place_of(tuple(min(max(each, 0.5), 23.5) for each in point)).toPoint()
        started = time.perf_counter()
        QTest.mouseMove(board, pixel)
        board.repaint()
        QApplication.processEvents()
        frames.append(time.perf_counter() - started)
    assert board.preview.view.shadows
    board.let_go()
    QTest.mouseRelease(board, LEFT, pos=pixel)
    window.reject()
    return frames


def master(window):
    stalls, thoughts = [], []
    while window.session.question and len(thoughts) < 15:
        if window.asker.offer:
            click_on(window)
        window.narrator.skip()
        QApplication.processEvents()
        count, started = window.session.count, time.perf_counter()
        while window.session.needs_master() and window.session.count == count and not window.narrator.busy:
            last = time.perf_counter()
            time.sleep(0.002)
            QApplication.processEvents()
            stalls.append(time.perf_counter() - last)
        if window.session.count > count:
            thoughts.append(time.perf_counter() - started)
    window.reject()
    return stalls, thoughts
