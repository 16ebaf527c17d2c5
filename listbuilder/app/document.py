"""A list being edited: its history, and how it stands to its file."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from listbuilder.app.files import is_file
from listbuilder.app.registry import force_of
from listbuilder.core.force import Force
from listbuilder.core.identity import identified
from listbuilder.core.roster import Roster


@dataclass(frozen=True)
class _State:
    """A step of the history. It holds no Force, whose caches would be kept for every edit ever made."""

    roster: Roster
    label: str = ""


class Document:
    """Every edit goes through `edit`, and undo restores a snapshot."""

    def __init__(self, force: Force, path: Path | None = None, unsaved: bool = False) -> None:
        """`unsaved` is for a list that exists nowhere else, such as a pasted one."""
        if (roster := identified(force.roster)) is not force.roster:
            force = force.with_roster(roster)
        self._states = [_State(force.roster)]
        self._force = force
        self._at = 0
        self._merging: object = None
        self._saved = None if unsaved else force.roster
        self.path = path
        self.fingerprint = _fingerprint(path)

    @property
    def force(self) -> Force:
        """The list as it is now."""
        return self._force

    @property
    def modified(self) -> bool:
        """Whether closing now would lose something."""
        return self.force.roster != self._saved

    @property
    def undo_label(self) -> str:
        """The edit that undo takes back, if any."""
        return self._states[self._at].label

    @property
    def redo_label(self) -> str:
        """The edit that redo makes again, if any."""
        return self._states[self._at + 1].label if self._at + 1 < len(self._states) else ""

    def edit(self, roster: Roster, label: str, merge: object = None) -> bool:
        """Make an edit, and say whether it changed anything. Edits in a row with one `merge` undo as one."""
        if _same(roster, self.force.roster):
            return False
        roster = identified(roster, at_random=True)
        force = force_of(roster)
        if merge is not None and merge == self._merging:
            self._at -= 1
        del self._states[self._at + 1 :]
        self._merging = None
        if not _same(roster, self._states[self._at].roster):
            self._states.append(_State(roster, label))
            self._at += 1
            self._merging = merge
        self._force = force
        return True

    def undo(self) -> None:
        """Take back the last edit."""
        self._step(-1 if self.undo_label else 0)

    def redo(self) -> None:
        """Make an undone edit again."""
        self._step(1 if self.redo_label else 0)

    def mark_saved(self, path: Path, held: Roster | None = None) -> None:
        """Note that this file is the list's, and holds it as it is now unless `held` says otherwise."""
        self.path = path
        self._saved = held or self.force.roster
        self._merging = None
        self.fingerprint = _fingerprint(path)

    def forget_file(self) -> None:
        """Note that the list's file is gone, so that only the window holds it."""
        self.path = self._saved = self.fingerprint = None

    def changed_outside(self) -> bool:
        """Whether something else has written the file since we last read or saved it."""
        return _fingerprint(self.path) not in (self.fingerprint, None)

    def file_is_gone(self) -> bool:
        """Whether the file has been deleted or moved, or its drive unplugged."""
        return self.path is not None and not is_file(self.path)

    def _step(self, by: int) -> None:
        if by:
            self._at += by
            self._force = force_of(self._states[self._at].roster)
        self._merging = None


def _same(a: Roster, b: Roster) -> bool:
    return a == b and [unit.id for unit in a.units] == [unit.id for unit in b.units]


def _fingerprint(path: Path | None) -> str | None:
    if path is None:
        return None
    try:
        with path.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()
    except OSError:
        return None
