"""The life of the application: its look, its window, and what happens on an unexpected error."""

import gc
import os
import sys
from collections.abc import Sequence
from types import TracebackType

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from listbuilder.app import settings
from listbuilder.core.shipped import RESOURCES
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.theme import apply_theme
from listbuilder.gui.window.main_window import MainWindow
from listbuilder.gui.window.memory import Sweeper, give_back_large_blocks

_SETTLED_MS = 1500
_NUDGE_MS = 200


def run(application: QApplication, sources: Sequence[str]) -> int:
    """Show the window and run until it closes."""
    window = open_window(application, sources)
    gc.freeze()
    gc.enable()
    sys.excepthook = Mishaps(window).report
    if sys.platform == "darwin":
        application.installEventFilter(FinderFiles(window))
    if sys.platform == "win32":
        keep_input_moving(application)
    _warm_up_soon(window)
    status = application.exec()
    from listbuilder.app.simulation import shut_down

    shut_down()
    for stream in filter(None, (sys.stdout, sys.stderr)):
        stream.flush()
    os._exit(status)  # A preview may still be rendering, and must not meet an interpreter that is closing.


def open_window(application: QApplication, sources: Sequence[str]) -> MainWindow:
    """The window, styled and shown, with its first lists open."""
    sys.setswitchinterval(0.0005)  # Painting asks for the GIL often, and must not wait on background work.
    give_back_large_blocks()
    application.setApplicationName("Listbuilder")
    application.setDesktopFileName("listbuilder")
    application.setWindowIcon(QIcon(str(RESOURCES / "icons" / "listbuilder.png")))
    apply_theme(settings.recall("theme", "system"))
    application.styleHints().colorSchemeChanged.connect(
        lambda: apply_theme(settings.recall("theme", "system"))
    )
    window = MainWindow()
    Sweeper(window)
    window.files.open_first(sources)
    window.show()
    return window


def keep_input_moving(application: QApplication) -> None:
    """On Windows, Qt hands over clicks and keys only once the system's message queue is empty.

    It also keeps a 10 ms timer in that queue. Where fetching a message takes longer than that, as it does
    under Wine on a busy machine, the queue never empties unless Qt is told to stop reading it.
    """
    timer = QTimer(application, interval=_NUDGE_MS)
    timer.timeout.connect(application.eventDispatcher().interrupt)
    timer.start()


def _warm_up_soon(window: MainWindow) -> None:
    """Start the simulator once a list is open and the window has settled."""
    QTimer.singleShot(
        _SETTLED_MS, window, lambda: window.tools.warm_up() if window.tabs.count() else _warm_up_soon(window)
    )


class Mishaps:
    """Logs an unexpected error, keeps the player's work, and says so."""

    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._telling = False

    def report(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        """Serves as `sys.excepthook`."""
        if issubclass(kind, KeyboardInterrupt):
            self._window.close()
            return
        log = settings.log_error(error)
        if not self._telling:  # An error while painting would otherwise open dialogs without end.
            self._telling = True
            self._window.autosave.keep()
            text = f"{kind.__name__}: {error}\n\nYour work is still open. The details are in {log}"
            QTimer.singleShot(0, self._window, lambda: self._tell(text))

    def _tell(self, text: str) -> None:
        prompts.tell(self._window, "Something unexpected went wrong", text)
        self._telling = False


class FinderFiles(QObject):
    """macOS hands over a double-clicked file as an event, not as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.files.open(event.file())
            return True
        return False
