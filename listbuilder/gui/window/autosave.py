"""Keeping unsaved work on disk while the window is open, and finding what a crash left behind."""

import os
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer

from listbuilder.app import recovery, settings
from listbuilder.app.document import Document
from listbuilder.core.errors import ListbuilderError
from listbuilder.gui.window.tabs import ListTabs

_DELAY_MS = 2000


class Autosave(QObject):
    """Each running app locks a folder of drafts. A folder that nobody has locked is from a crash."""

    def __init__(self, tabs: ListTabs) -> None:
        super().__init__(tabs)
        self._tabs = tabs
        self._drafts = recovery.Drafts(settings.home("recovery", os.urandom(6).hex()))
        self._lock = _lock(self._drafts.folder)
        self._lock.tryLock(0)
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self.keep)
        tabs.changed.connect(self._keep_soon)

    def keep(self) -> bool:
        """Write the drafts now, and say whether that worked."""
        try:
            self._drafts.keep(self._tabs.documents())
        except ListbuilderError as error:
            self._tabs.said.emit(f"Autosave failed, so save your work. {error}")
            return False
        return True

    def recover(self) -> tuple[list[Document], list[str]]:
        """Open what crashed apps left. Their drafts go only once they are safe among ours."""
        recovered, messages = [], []
        for folder in settings.home("recovery").glob("*/"):
            lock = _lock(folder)
            if folder.is_dir() and folder != self._drafts.folder and lock.tryLock(0):
                documents, failures = recovery.recover(folder)
                for document in documents:
                    self._tabs.add(document)
                if self.keep() and not failures:
                    recovery.discard(folder)
                lock.unlock()
                recovered += documents
                messages += failures
        return recovered, messages

    def finish(self) -> None:
        """The player has saved or given up everything."""
        self._timer.stop()
        recovery.discard(self._drafts.folder)
        self._lock.unlock()

    def _keep_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()


def _lock(folder: Path) -> QLockFile:
    lock = QLockFile(f"{folder}.lock")
    lock.setStaleLockTime(0)  # Stale only when its process is gone, however old.
    return lock
