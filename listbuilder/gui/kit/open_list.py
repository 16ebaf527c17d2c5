"""A list that is open in the window."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from listbuilder.app.document import Document
from listbuilder.core.force import Force
from listbuilder.core.roster import Roster
from listbuilder.storage.limits import TOO_MANY, too_many

if TYPE_CHECKING:
    from listbuilder.app.handicap import Handicap
    from listbuilder.app.simulation import Setup


class OpenList(QObject):
    """A document that tells widgets when it changes, and remembers whom it is to fight."""

    changed = Signal()
    pinned_changed = Signal()
    refused = Signal(str)
    opponent_made = Signal(object, object)
    """A new opponent to open, and the list that it takes the place of, if any."""

    def __init__(self, source: Document | Force, others: Callable[[], Sequence[Force]] = tuple) -> None:
        """`others` gives the other lists that are open."""
        super().__init__()
        self.document = source if isinstance(source, Document) else Document(source)
        self.others = others
        self.pinned: Force | None = None
        self.last_opponent: Force | None = None
        self.handicap: Handicap | None = None
        self.agreements: dict[object, int] = {}

    @property
    def force(self) -> Force:
        """The list as it is now."""
        return self.document.force

    def edit(self, roster: Roster, label: str, merge: object = None) -> None:
        """Make one undoable edit. Edits in a row with the same `merge` undo as one."""
        if too_many(roster.units):  # Such a list could be neither saved nor recovered.
            self.refused.emit(f"That would put the list {TOO_MANY}.")
        elif self.document.edit(roster, label, merge):
            self.changed.emit()

    def undo(self) -> None:
        """Take back the last edit."""
        self.document.undo()
        self.changed.emit()

    def redo(self) -> None:
        """Make an undone edit again."""
        self.document.redo()
        self.changed.emit()

    def pin(self, opponent: Force | None) -> None:
        """Choose the opponent against which the builder shows a live win rate."""
        self.pinned = opponent
        self.pinned_changed.emit()

    def face(self, opponent: Force) -> None:
        """Open a new list behind this one, and pin it."""
        self.opponent_made.emit(opponent, None)
        self.pin(opponent)

    def follow(self, was: Force, now: Force) -> None:
        """Another list has been edited. If it is the opponent, it stays so."""
        if self.last_opponent == was:
            self.last_opponent = now
        if self.pinned == was:
            self.pin(now)

    def handicapped(self, setup: "Setup") -> "Setup":
        """A game without the miniatures that sit out against this opponent, if any do."""
        return self.handicap.applied(setup) if self.handicap else setup

    def drop_handicap(self) -> None:
        """Have both lists fight whole again."""
        self.handicap = None
        self.pinned_changed.emit()
