"""Saving the game after every answer, and knowing it again after a crash."""

from pathlib import Path

from PySide6.QtCore import QLockFile, QObject

from listbuilder.app import settings
from listbuilder.app.play.keeping import Keeper
from listbuilder.app.play.session import Session
from listbuilder.gui.play.later import LaterTask

_KEY = "play.open"


def _lock() -> QLockFile:
    """Held while a game is open. Qt takes over the lock of a process that has died."""
    lock = QLockFile(str(settings.home() / "game.lock"))
    lock.setStaleLockTime(0)
    return lock


def crashed_game() -> Path | None:
    """The game that was open when the app last died. It is given once, lest it bring the app down again."""
    name, lock = settings.recall(_KEY, ""), _lock()
    if not name or not lock.tryLock(0):
        return None
    settings.remember(_KEY, "")
    lock.unlock()
    return Path(name) if Path(name).is_file() else None


class Saver(LaterTask):
    """Writes in the background. `failed` says why a game could not be saved."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.keeper = Keeper()
        self._lock = _lock()
        self._kept: object = None

    def keep(self, session: Session) -> None:
        """Save a game, once a person has made any choice in it."""
        battle = session.saved()
        state = (battle.answers, battle.sitting)
        if state == self._kept or not (session.can_undo or self.keeper.path):
            return
        self._kept, keeper = state, self.keeper
        path = keeper.note(battle)
        if not self._lock.isLocked() and self._lock.tryLock(0):
            settings.remember(_KEY, str(path))
        self.start(lambda job: keeper.write())

    def close(self, following: Path | None = None) -> None:
        """Finish writing this game. The next goes to a new file, or to the one `following`."""
        keeper, self.keeper, self._kept = self.keeper, Keeper(following), None
        if self._lock.isLocked():
            settings.remember(_KEY, "")
            self._lock.unlock()
        if self.running:
            self.cancel()
            keeper.write()
