import time

import pytest
import shiboken6
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from listbuilder.app import settings
from listbuilder.app.files import open_list
from listbuilder.app.play.session import Session
from listbuilder.app.saved_battle import Opponent
from listbuilder.app.simulation import Setup
from listbuilder.gui.play.window import PlayWindow


@pytest.fixture(autouse=True)
def no_waiting(home):
    settings.remember("play.speed", "INSTANT")
    settings.remember("play.chance", False)


class Hand:
    """A player's mouse, on one game's window."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window

    @property
    def offer(self):
        """What is on offer, once the window has stopped for the player."""
        window, deadline = self.window, time.monotonic() + 30
        while window.asker.offer is None and window.side.pages.currentWidget() is window.side.choices:
            assert time.monotonic() < deadline, "the game has stalled"
            QApplication.processEvents()
        return window.asker.offer

    @property
    def labels(self):
        return [choice.label for choice in self.offer.prompt.choices]

    @property
    def log(self):
        return self.window.narrator.log.toPlainText()

    def pixel(self, where):
        board = self.window.board
        return board.place_of(board.standing_at(where) if isinstance(where, int) else where).toPoint()

    def point(self, where):
        self.qtbot.mouseMove(self.window.board, self.pixel(where))

    def click(self, where):
        """Click a piece or a point of the table."""
        self.qtbot.mouseClick(self.window.board, Qt.MouseButton.LeftButton, pos=self.pixel(where))

    def drag(self, piece, to):
        board = self.window.board
        self.qtbot.mousePress(board, Qt.MouseButton.LeftButton, pos=self.pixel(piece))
        self.qtbot.mouseMove(board, self.pixel(to))
        self.qtbot.mouseRelease(board, Qt.MouseButton.LeftButton, pos=self.pixel(to))

    def choose(self, start):
        """Click the first row of the list whose label starts so."""
        row = next(row for row, label in enumerate(self.labels) if label.startswith(start))
        choices = self.window.side.choices
        choices.scrollToItem(choices.item(row))
        middle = choices.visualItemRect(choices.item(row)).intersected(choices.viewport().rect()).center()
        self.qtbot.mouseClick(choices.viewport(), Qt.MouseButton.LeftButton, pos=middle)

    def press(self, button):
        assert button.isEnabled()
        self.qtbot.mouseClick(button, Qt.MouseButton.LeftButton)


@pytest.fixture
def hand_on(qtbot):
    """Shows a game's window at 1250x670, and returns the player's hand."""
    windows = []

    def hand_on(window):
        windows.append(window)
        window.resize(1250, 670)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return Hand(qtbot, window)

    yield hand_on
    for window in filter(shiboken6.isValid, windows):
        window.reject()
        shiboken6.delete(window)


@pytest.fixture
def game(hand_on, player):
    """Starts a game between two samples."""

    def game(a="Borderland Horde", b="Sky-men", opponent=Opponent.NORMAL, seed=1, **options):
        session = Session(Setup(open_list(a).force, open_list(b).force, seed, options), opponent)
        window = PlayWindow(session, None)
        window.play(session)
        return hand_on(window)

    return game
