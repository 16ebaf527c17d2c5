"""The library: every saved list, with search, game, points and verdict."""

import time
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal
from PySide6.QtWidgets import QComboBox, QDialog, QHeaderView, QLineEdit, QTreeView, QWidget

from listbuilder.app import library, settings
from listbuilder.app.library import Entry
from listbuilder.app.registry import GAME_IDS, rulebook
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.words import counted
from listbuilder.gui.builder.catalogue import Index
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.task import Job, Task
from listbuilder.gui.kit.theme import icon
from listbuilder.gui.kit.trash import move_to_trash
from listbuilder.gui.kit.widgets import STRETCH, button, column, label, row, shortcut_action, tip

Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_FIRST_PAINT_SECONDS = 0.08
_QUIET_SECONDS = 0.003
_SIGNS = {
    "Checking…": ("timer-sand", "muted"),
    "Legal": ("check-circle", "good"),
    "Unfinished": ("circle-outline", "accent"),
    "Illegal": ("close-octagon", "bad"),
    "Unreadable": ("help-circle", "warn"),
}
# Each column's title, its text, and what it sorts by.
_COLUMNS: tuple[tuple[str, Callable[[Entry], str], Callable[[Entry], Any]], ...] = (
    ("Name", lambda e: e.name, lambda e: e.name.casefold()),
    ("Game", lambda e: e.game, lambda e: e.game),
    ("Points", lambda e: f"{e.points} of {e.limit}" if e.limit else "", lambda e: e.points),
    ("Verdict", lambda e: e.standing, lambda e: e.standing),
    ("Changed", lambda e: f"{datetime.fromtimestamp(e.changed):%d %b %Y, %H:%M}", lambda e: e.changed),
)


class _Entries(QAbstractTableModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.shown: list[Entry] = []
        self._last_asked = 0.0

    def wait_while_painted(self) -> None:
        """For another thread. A paint asks for hundreds of cells, and would wait for the GIL at each."""
        while time.perf_counter() - self._last_asked < _QUIET_SECONDS:
            time.sleep(_QUIET_SECONDS)

    def show_entries(self, entries: list[Entry]) -> None:
        if entries and [e.file for e in entries] == [e.file for e in self.shown]:  # Keeps the selection.
            changed = [at for at, entry in enumerate(entries) if entry is not self.shown[at]]
            self.shown = entries
            if changed:
                self.dataChanged.emit(self.index(changed[0], 0), self.index(changed[-1], len(_COLUMNS) - 1))
        else:
            self.beginResetModel()
            self.shown = entries
            self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.shown)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(_COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        return _COLUMNS[section][0] if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        self._last_asked = time.perf_counter()
        if role == Role.DisplayRole:
            return _COLUMNS[index.column()][1](self.shown[index.row()])
        if role == Role.DecorationRole and index.column() == 3:
            return icon(*_SIGNS[self.shown[index.row()].standing])
        if role == Role.ToolTipRole:
            return tip(self.shown[index.row()].detail or self.shown[index.row()].path.name)
        return None


class LibraryDialog(QDialog):
    """Accepting opens the selected lists. `moved` gives a file's old path, new path or None, and name."""

    moved = Signal(object, object, str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Library")
        self._all: list[Entry] = []
        self.search = QLineEdit(placeholderText="Search names, players and units", clearButtonEnabled=True)
        self.search.setAccessibleName("Search")
        self.game = QComboBox()
        self.game.setAccessibleName("Game")
        self.game.addItems(["All games", *(rulebook(game).title for game in GAME_IDS)])
        self.entries = _Entries(self)
        self.view = self._make_view()
        self.status = label(role="muted", wrap=True)
        self._open = button("Open", self.accept, primary=True)
        self._changers = [
            button("Duplicate", self.duplicate, "content-duplicate"),
            button("Rename…", self.rename, "rename-box"),
            button("Move to Trash", self.delete, "delete-outline"),
        ]
        top = row(self.search, self.game, button("Change Folder…", self.change_folder, "folder-outline"))
        bottom = row(*self._changers, STRETCH, button("Close", self.reject), self._open)
        self.setLayout(column(top, self.view, self.status, bottom))
        self.resize(900, 540)
        shortcut_action(self.search, "To the lists", self.view.setFocus, "Down")
        self.search.textChanged.connect(self._filter)
        self.game.currentIndexChanged.connect(self._filter)
        self.view.selectionModel().selectionChanged.connect(self._enable)
        self.task = Task(self)
        self.task.progress.connect(self._show)
        self.task.done.connect(lambda: self._filter())
        self.task.failed.connect(self.status.setText)
        self.finished.connect(self.task.cancel)
        self.reload()

    def selected(self) -> list[Path]:
        """The selected files."""
        return [entry.path for entry in self._selected()]

    def reload(self) -> None:
        """Read the folder again, off the window's thread."""
        self._all = []
        self.task.start(partial(_read_folder, self.entries.wait_while_painted))
        self._filter()

    def change_folder(self) -> None:
        """Choose where the lists are kept."""
        if folder := prompts.folder_to_use(self, "The folder for your lists"):
            settings.remember("library", str(folder))
            self.reload()

    def duplicate(self) -> None:
        """Copy the selected lists."""
        self._each(lambda entry: library.duplicate(entry.path))

    def rename(self) -> None:
        """Rename the selected lists."""

        def rename_one(entry: Entry) -> None:
            if name := prompts.text(self, "Rename", "New name", entry.name):
                self.moved.emit(entry.path, library.rename(entry.path, name), name)

        self._each(rename_one)

    def delete(self) -> None:
        """Move the selected lists to the trash."""

        def delete_one(entry: Entry) -> None:
            if move_to_trash(self, entry.path):
                self.moved.emit(entry.path, None, "")

        self._each(delete_one)

    def _make_view(self) -> QTreeView:
        view = QTreeView()
        view.setAccessibleName("Saved lists")
        view.setModel(self.entries)
        view.setRootIsDecorated(False)
        view.setUniformRowHeights(True)
        view.setAllColumnsShowFocus(True)
        view.setStyleSheet("QTreeView::item { height: 26px; }")
        view.setSelectionMode(QTreeView.SelectionMode.ExtendedSelection)
        header = view.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for section, width in enumerate((220, 100, 110, 140), 1):
            header.resizeSection(section, width)
        header.setSectionsClickable(True)
        header.setSortIndicatorShown(True)
        header.setSortIndicator(len(_COLUMNS) - 1, Qt.SortOrder.DescendingOrder)
        header.sortIndicatorChanged.connect(self._filter)
        view.doubleClicked.connect(self.accept)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        shortcut_action(view, "Duplicate", self.duplicate, "Ctrl+D")
        shortcut_action(view, "Rename…", self.rename, "F2")
        shortcut_action(view, "Move to Trash", self.delete, "Del")
        return view

    def _selected(self) -> list[Entry]:
        return [self.entries.shown[index.row()] for index in self.view.selectionModel().selectedRows()]

    def _each(self, change: Callable[[Entry], object]) -> None:
        for entry in self._selected():
            try:
                change(entry)
            except ListbuilderError as error:
                prompts.tell(self, "That did not work", error)
        self.reload()

    def _show(self, entries: list[Entry]) -> None:
        self._all = entries
        self._filter()

    def _filter(self) -> None:
        words, header = self.search.text().casefold().split(), self.view.header()
        game = self.game.currentText() if self.game.currentIndex() else ""
        found = [e for e in self._all if game in ("", e.game) and all(word in e.words for word in words)]
        descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        self.entries.show_entries(
            sorted(found, key=_COLUMNS[header.sortIndicatorSection()][2], reverse=descending)
        )
        if found and not self.view.selectionModel().hasSelection():
            self.view.setCurrentIndex(self.entries.index(0, 0))
        count = f"{len(found)} of " * (len(found) != len(self._all)) + counted(len(self._all), "list")
        hint = "" if self._all or self.task.running else " Save a list there, and it shows here."
        self.status.setText(f"{count} in {library.folder()}.{hint}")
        self._enable()

    def _enable(self) -> None:
        for each in (self._open, *self._changers):
            each.setEnabled(self.view.selectionModel().hasSelection())


def _read_folder(give_way: Callable[[], None], job: Job) -> None:
    for batch, entries in enumerate(library.entries(give_way)):
        if job.cancelled():
            break
        job.report(entries)
        if batch == 0:  # The first file may load its game, which cannot give way half done.
            time.sleep(_FIRST_PAINT_SECONDS)
