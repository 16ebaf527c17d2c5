"""Background work that lets a click be painted first."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from listbuilder.gui.kit.task import Job, Task

_AFTER_THE_PAINT_MS = 30


class LaterTask(Task):
    """Begins a moment after it is started, so that it does not compete with the window for a core."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._work: Callable[[Job], object] | None = None
        self._timer = QTimer(self, singleShot=True, interval=_AFTER_THE_PAINT_MS)
        self._timer.timeout.connect(self._begin)

    @property
    def running(self) -> bool:
        return self._work is not None or super().running

    def start(self, work: Callable[[Job], object]) -> None:
        super().cancel()
        self._work = work
        if not self._timer.isActive():
            self._timer.start()

    def cancel(self) -> None:
        self._work = None
        super().cancel()

    def _begin(self) -> None:
        if work := self._work:
            super().start(work)
