"""Work done off the window's thread."""

import threading
from collections import deque
from collections.abc import Callable
from functools import cache

import shiboken6
from PySide6.QtCore import QObject, Qt, Signal

from listbuilder.core.errors import ListbuilderError


class Job:
    """What running work is handed: a way to learn that it is no longer wanted, and to report progress."""

    def __init__(self, task: "Task") -> None:
        self._task = task
        self._stop = threading.Event()
        self._unseen: deque[object] = deque(maxlen=1)

    def cancel(self) -> None:
        """Ask the work to stop."""
        self._stop.set()

    def cancelled(self) -> bool:
        """Whether to stop."""
        return self._stop.is_set() or not shiboken6.isValid(self._task)

    def report(self, progress: object) -> None:
        """Emit the task's `progress` on the window's thread.

        A window that has fallen behind gets only the latest, or its clicks would wait for all the others.
        """
        self._unseen.append(progress)
        self.deliver(self._emit_latest)

    def deliver(self, action: Callable[[], None]) -> None:
        """Run an action on the window's thread, unless the work has been cancelled by then."""
        if not self.cancelled():
            _relay().posted.emit(lambda: None if self.cancelled() else action())

    def _emit_latest(self) -> None:
        if self._unseen:
            self._task.progress.emit(self._unseen.pop())


class Task(QObject):
    """Runs one piece of work at a time. Starting again cancels the last, which is then never heard from.

    A ListbuilderError arrives as `failed`; any other exception is raised again on the window's thread.
    """

    progress = Signal(object)
    done = Signal(object)
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: Job | None = None
        _relay()

    @property
    def running(self) -> bool:
        """Whether a result is still to come."""
        return self._job is not None

    def start(self, work: Callable[[Job], object]) -> None:
        """Run work on a thread of its own. It must not touch widgets."""
        self.cancel()
        self._job = Job(self)
        threading.Thread(target=self._run, args=(work, self._job), name="task", daemon=True).start()

    def cancel(self) -> None:
        """Drop the running work."""
        if self._job:
            self._job.cancel()
        self._job = None

    def _run(self, work: Callable[[Job], object], job: Job) -> None:
        try:
            result = work(job)
        except Exception as error:
            failure = error
            job.deliver(lambda: self._fail(failure))
        else:
            job.deliver(lambda: self._finish(result))

    def _finish(self, result: object) -> None:
        self._job = None
        self.done.emit(result)

    def _fail(self, error: Exception) -> None:
        self._job = None
        expected = isinstance(error, ListbuilderError)
        self.failed.emit(str(error) if expected else "Something unexpected went wrong.")
        if not expected:
            raise error


class _Relay(QObject):
    """Outlives every task, so that a thread never signals through an object that is being deleted."""

    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def _call(self, action: Callable[[], None]) -> None:
        action()


@cache
def _relay() -> _Relay:
    return _Relay()
