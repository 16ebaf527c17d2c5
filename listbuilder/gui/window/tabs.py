"""The open lists, a tab each."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget

from listbuilder.app.document import Document
from listbuilder.app.naming import shortened
from listbuilder.core.force import Force
from listbuilder.gui.builder.builder import Builder
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.theme import icon
from listbuilder.gui.kit.widgets import literal, tip
from listbuilder.gui.window.pin_keeper import PinKeeper

_TAB_LETTERS = 32


class ListTabs(QTabWidget):
    """`changed` fires on any edit, save or change of tab; `said` carries a line for the status bar."""

    changed = Signal()
    said = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setTabsClosable(True)
        self.setMovable(True)
        self.setTabBarAutoHide(True)
        self.tabBar().setAccessibleName("Open lists")
        self._in_front: tuple[Document, Force] | None = None
        self.currentChanged.connect(self._pass_on_edits)
        self.currentChanged.connect(self.changed)
        self.changed.connect(self._retitle)

    @property
    def builder(self) -> Builder:
        """The list in front."""
        return self.builders()[self.currentIndex()]

    def builders(self) -> list[Builder]:
        """Every open list, from left to right."""
        return [page for index in range(self.count()) if isinstance(page := self.widget(index), Builder)]

    def documents(self) -> list[Document]:
        """Every open list's document."""
        return [builder.open_list.document for builder in self.builders()]

    def add(self, document: Document) -> Builder:
        """Open a list in front."""
        open_list = OpenList(document, lambda: [d.force for d in self.documents() if d is not document])
        builder = Builder(open_list)
        open_list.setParent(builder)
        PinKeeper(open_list)
        open_list.changed.connect(self.changed)
        open_list.pinned_changed.connect(self.changed)
        open_list.opponent_made.connect(self._open_opponent)
        builder.said.connect(self.said)
        self.setCurrentIndex(self.addTab(builder, icon(document.force.rules.book.emblem, "muted"), ""))
        builder.focus_on("table" if document.force.roster.units else "catalogue")
        return builder

    def remove(self, builder: Builder) -> None:
        """Close a tab, without a question."""
        self.removeTab(self.indexOf(builder))
        builder.deleteLater()
        self.changed.emit()

    def step(self, by: int) -> None:
        """Bring a neighbouring list to the front."""
        self.setCurrentIndex((self.currentIndex() + by) % self.count())

    def keep_pins(self) -> None:
        """Bring every list's pinned opponent up to date on disk."""
        self._pass_on_edits()
        for builder in self.builders():
            for keeper in builder.open_list.findChildren(PinKeeper):
                keeper.keep()

    def _pass_on_edits(self) -> None:
        """A list that was edited in its own tab is still the opponent of those that had chosen it."""
        if self._in_front:
            document, was = self._in_front
            for each in (builder.open_list for builder in self.builders()):
                if each.document is not document and document.force is not was:
                    each.follow(was, document.force)
        front = self.builder.open_list if self.count() else None
        self._in_front = (front.document, front.force) if front else None

    def _open_opponent(self, opponent: Force, old: Force | None) -> None:
        """It is an edit of the list that it replaces, if that is open, and otherwise opens behind."""
        ours = self.builder
        theirs = [
            each.open_list for each in self.builders() if each is not ours and each.open_list.force == old
        ]
        if theirs:
            theirs[0].edit(opponent.roster, "Make It Fair")
        else:
            self.add(Document(opponent, unsaved=True))
            self.setCurrentWidget(ours)

    def _retitle(self) -> None:
        for index, document in enumerate(self.documents()):
            title = literal(shortened(document.force.name, _TAB_LETTERS))
            title += " •" if document.modified else ""
            if self.tabText(index) != title:
                self.setTabText(index, title)
            self.setTabToolTip(index, tip(str(document.path or "Not saved yet")))
