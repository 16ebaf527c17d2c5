import threading

import pytest
import shiboken6
from PySide6.QtWidgets import QApplication

from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.theme import apply_theme


@pytest.fixture(scope="session", autouse=True)
def themed(qapp):
    apply_theme("light")


@pytest.fixture(autouse=True)
def settled():
    """No preview may still be inside PDFium when another test enters it, or the interpreter closes it."""
    yield
    for thread in threading.enumerate():
        if thread.name == "task":
            thread.join(60)


@pytest.fixture
def start(qtbot, player):
    """Opens the real window at 1280x720 on some lists. Windows are dropped afterwards without a question."""
    from listbuilder.gui.window.main_window import MainWindow

    windows = []

    def start(*sources):
        window = MainWindow()
        windows.append(window)
        window.files.open_first([str(source) for source in sources])
        window.showNormal()
        window.resize(1280, 720)
        with qtbot.waitActive(window):
            window.activateWindow()
        return window

    yield start
    for window in windows:
        shiboken6.delete(window)


@pytest.fixture
def press(qtbot):
    """Sends text, keys and (key, modifier) pairs to whatever has the focus."""

    def press(*keys):
        for key in keys:
            for each in key if isinstance(key, str) else [key]:
                qtbot.keyClick(QApplication.focusWidget(), *(each if isinstance(each, tuple) else (each,)))
                QApplication.processEvents()

    return press


class Player:
    """Answers the app's prompts from `answers`, in order, and keeps what it was asked and told."""

    def __init__(self):
        self.answers = []
        self.asked = []
        self.told = []

    def answer(self, parent, title, *details, **options):
        self.asked.append(" ".join(map(str, (title, *details))))
        assert self.answers, f"unexpected prompt: {self.asked[-1]}"
        return self.answers.pop(0)


@pytest.fixture
def player(monkeypatch):
    player = Player()
    for name in ("ask", "text", "file_to_open", "files_to_open", "file_to_save", "folder_to_use"):
        monkeypatch.setattr(prompts, name, player.answer)
    monkeypatch.setattr(prompts, "tell", lambda parent, title, text: player.told.append(f"{title}: {text}"))
    return player
