"""Keeping unsaved work on disk while the window is open, and finding what a crash left behind."""

import os
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer

from listbuilder.app import recovery, settings
from listbuilder.app.document import Document
from listbuilder.app.files import is_file, is_folder
from listbuilder.core.errors import ListbuilderError
from listbuilder.gui.window.tabs import ListTabs

_DELAY_MS = 2000
_RETRY_MS = 10_000


class Autosave(QObject):
    """Each running app locks a folder of drafts. A folder that nobody has locked is from a crash."""

    def __init__(self, tabs: ListTabs) -> None:
        super().__init__(tabs)
        self._tabs = tabs
        self._drafts = recovery.Drafts(settings.home("recovery") / os.urandom(6).hex())
        self._lock = _lock(self._drafts.folder)
        self._adopted: list[tuple[Path, list[Path], QLockFile]] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.keep)
        tabs.changed.connect(self._keep_soon)
        self.keep()

    def keep(self) -> None:
        """Write the drafts now. If that fails, say so and try again later."""
        documents = self._tabs.documents()
        try:
            if self._locked():  # Drafts in an unlocked folder would be taken by the next app to start.
                self._drafts.keep(documents)
            elif any(document.modified for document in documents):
                raise ListbuilderError("cannot be written: the disk may be full", self._drafts.folder.parent)
        except ListbuilderError as error:
            self._tabs.said.emit(f"Autosave failed, so save your work. {error}")
            self._timer.start(_RETRY_MS)
        else:
            self._discard_adopted()

    def recover(self) -> tuple[list[Document], list[str]]:
        """Open what crashed apps left. Their drafts go only once they are safe among ours, or settled."""
        recovered, failures = list[Document](), list[str]()
        adopted = []
        for folder in sorted(settings.home("recovery").glob("*/")):
            lock = _lock(folder)
            if is_folder(folder) and folder != self._drafts.folder and _take_over(lock):
                found = recovery.recover(folder)
                adopted.append((folder, found.drafts, lock))
                failures += found.failures
                # A crash in the middle of an earlier recovery leaves the same work in two folders.
                known = [(document.path, document.force.roster) for document in recovered]
                recovered += [d for d in found.documents if (d.path, d.force.roster) not in known]
        for document in recovered:
            self._tabs.add(document)
        self._adopted += adopted
        self.keep()
        return recovered, failures

    def finish(self) -> None:
        """The player has saved or given up everything."""
        self._timer.stop()
        self._discard_adopted()
        self._drafts.discard()
        self._lock.unlock()

    def _locked(self) -> bool:
        """Take our lock if need be: the disk may have been full before, or the lock cleaned away."""
        if self._lock.isLocked() and is_file(self._lock.fileName()):
            return True
        self._lock.unlock()
        settings.home("recovery")
        return self._lock.tryLock(0)

    def _discard_adopted(self) -> None:
        while self._adopted:
            folder, drafts, lock = self._adopted.pop()
            recovery.discard(folder, drafts)
            lock.unlock()

    def _keep_soon(self) -> None:
        if not self._timer.isActive() or self._timer.interval() == _RETRY_MS:
            self._timer.start(_DELAY_MS)


def _lock(folder: Path) -> QLockFile:
    lock = QLockFile(f"{folder}.lock")
    lock.setStaleLockTime(0)  # A lock never lapses by age.
    return lock


def _take_over(lock: QLockFile) -> bool:
    """Whether no running app holds this lock. We then hold it, unless the disk is too full for that."""
    # A power cut can empty the file, so its text proves nothing. Qt removes it only if no process holds it.
    lock.removeStaleLockFile()
    return lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError
