"""The list itself, edited in the row like a spreadsheet."""

from dataclasses import replace

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QComboBox, QHeaderView, QTableView, QWidget

from listbuilder.app import edits
from listbuilder.core.forms import Flag, Number, PickOne
from listbuilder.core.roster import Roster, Unit
from listbuilder.gui.builder.unit_cells import UnitCells
from listbuilder.gui.builder.unit_model import SCREENFUL, UnitModel
from listbuilder.gui.kit.form_editor import PickOneEditor
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.widgets import shortcut_action

Key = Qt.Key
_STEPS = {Key.Key_Plus: 1, Key.Key_Equal: 1, Key.Key_Minus: -1}
_ROW, _PHOTO_ROW = 29, 44
_OPENERS = (Key.Key_Return, Key.Key_Enter, Key.Key_Space)


class UnitTable(QTableView):
    """Typing replaces a cell, Enter opens it, + and - step a number, and Space ticks."""

    unit_chosen = Signal()

    def __init__(self, open_list: OpenList) -> None:
        super().__init__()
        self._open_list = open_list
        self.units = UnitModel(open_list, self)
        self.setModel(self.units)
        self.setItemDelegate(UnitCells(open_list, self.units, self))
        self.setAccessibleName("The list")
        self.setProperty("role", "bare")
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setEditTriggers(QTableView.EditTrigger.AnyKeyPressed | QTableView.EditTrigger.EditKeyPressed)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(_ROW)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setSectionsClickable(False)
        self.horizontalHeader().setHighlightSections(False)
        self.row_actions = [
            shortcut_action(self, "Duplicate", self._duplicate, "Ctrl+D", "content-duplicate"),
            shortcut_action(self, "Move Up", lambda: self._move(-1), "Alt+Up", "arrow-up"),
            shortcut_action(self, "Move Down", lambda: self._move(1), "Alt+Down", "arrow-down"),
            shortcut_action(self, "Lock or Unlock", self._lock, "Ctrl+K", "lock-outline"),
            shortcut_action(self, "Remove", self._delete, "Del", "delete-outline"),
        ]
        for action in self.row_actions[:-1]:  # In an open cell, Del belongs to the text.
            action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self.units.interrupted.connect(self._close_cell)
        self._before: tuple[set[int], int, int, int] = (set(), 0, 0, 0)
        self.units.modelAboutToBeReset.connect(self._note_place)
        self.units.modelReset.connect(self._keep_place)
        self.selectionModel().currentRowChanged.connect(self.unit_chosen)
        self.setCurrentIndex(self.units.index(0, 0))

    def unit(self) -> Unit | None:
        """The selected unit."""
        return self.units.unit(self.currentIndex()) if self.currentIndex().isValid() else None

    def select(self, unit_id: int) -> None:
        """Go to a unit's row, if it is still in the list."""
        ids = [unit.id for unit in self._roster().units]
        if unit_id in ids:
            self.setCurrentIndex(self.units.index(ids.index(unit_id), 0))
            self.setFocus()

    def fit_rows(self, room: int) -> int:
        """Make rows taller for photos, as far as the room allows. Gives the height at which all rows show."""
        units, header = self._roster().units, self.horizontalHeader().sizeHint().height() + 2
        each = _ROW
        if any(unit.photo for unit in units):
            each = min(max((room - header) // len(units), _ROW), _PHOTO_ROW)
        if each != self.verticalHeader().defaultSectionSize():
            self.verticalHeader().setDefaultSectionSize(each)
        return header + each * len(units) + 10  # A scroll bar may lie under them.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if not index.isValid() or self.state() == QTableView.State.EditingState:
            super().keyPressEvent(event)
        elif isinstance(field := self.units.field(index), Number) and event.key() in _STEPS:
            stepped = self.units.cell(index).value + _STEPS[Key(event.key())]
            self.units.setData(index, min(max(stepped, field.low), field.high))
        elif event.key() in _OPENERS:
            self._open(index)
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """A letter typed on a cell that cannot be edited goes nowhere."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        index = self.indexAt(event.position().toPoint())
        if (
            event.button() == Qt.MouseButton.LeftButton
            and index.column() > 0
            and index == self.currentIndex()
        ):
            self._open(index)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if index.column() == 0:
            self._open(index)

    def moveCursor(self, action: QTableView.CursorAction, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        """Tab goes from one cell that is typed in to the next."""
        step = {self.CursorAction.MoveNext: 1, self.CursorAction.MovePrevious: -1}.get(action)
        if step is None or not self.currentIndex().isValid():
            return super().moveCursor(action, modifiers)
        width, size = self.units.columnCount(), self.units.columnCount() * self.units.rowCount()
        here = self.currentIndex().row() * width + self.currentIndex().column()
        cells = (self.units.index(*divmod((here + step * far) % size, width)) for far in range(1, size + 1))
        return next(cell for cell in cells if cell.flags() & Qt.ItemFlag.ItemIsEditable)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache and not isinstance(editor, QComboBox):
            super().closeEditor(editor, hint)
            self.setCurrentIndex(self.moveCursor(self.CursorAction.MoveDown, Qt.KeyboardModifier.NoModifier))
        else:
            super().closeEditor(editor, hint)
        self._fit_columns()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit_columns()
        row = self.visualRect(self.currentIndex())
        if row.top() < event.oldSize().height() and row.bottom() >= event.size().height():
            self.scrollTo(self.currentIndex())  # The verdict has grown over the selected row.

    def _open(self, index: QModelIndex) -> None:
        field = self.units.field(index)
        if isinstance(field, Flag):
            self.units.setData(index, not self.units.cell(index).value)
        elif self.units.flags(index) & Qt.ItemFlag.ItemIsEditable:
            self.edit(index)
            if isinstance(field, PickOne) and isinstance(editor := self.indexWidget(index), PickOneEditor):
                editor.activated.connect(lambda: self.itemDelegate().closeEditor.emit(editor))
                editor.showPopup()

    def _close_cell(self) -> None:
        if editor := self.indexWidget(self.currentIndex()):
            self.itemDelegate().closeEditor.emit(editor)

    def _fit_columns(self) -> None:
        """Numbers and picks take what they need. The name, and after it the summary, share the rest."""
        columns = self.units.columns
        widths = [self._needed(number) for number in range(len(columns))]
        summary = [column.key for column in columns].index("summary")
        rest = self.viewport().width() - sum(widths) + widths[0] + widths[summary]
        wanted = max(min(widths[0], 0.7 * rest), rest - widths[summary], 0.5 * rest)
        widths[0] = max(int(min(wanted, max(widths[0], 0.6 * rest))), 110)
        widths[summary] = max(rest - widths[0], 56)
        for number, width in enumerate(widths):
            self.setColumnWidth(number, width)

    def _needed(self, number: int) -> int:
        column, measure = self.units.columns[number], self.fontMetrics().horizontalAdvance
        title = int(measure(column.title) * 1.08) + 13
        if column.narrow:
            return max(title, 44)
        rows = range(min(self.units.rowCount(), SCREENFUL))
        texts = (self.units.cell(self.units.index(row, number)).text for row in rows)
        return max(
            title,
            min(max(map(measure, texts), default=0), 260)
            + (22 if number else self.verticalHeader().defaultSectionSize() + 14),
            84,
        )

    def _note_place(self) -> None:
        unit, index = self.unit(), self.currentIndex()
        known = {each.id for each in self.units.force.roster.units}
        self._before = (known, unit.id if unit else 0, max(index.row(), 0), max(index.column(), 0))

    def _keep_place(self) -> None:
        """Select the unit that was just added, else the same one as before, else its neighbour."""
        known, unit_id, old_row, column = self._before
        ids = [unit.id for unit in self.units.force.roster.units]
        added = [row for row, each in enumerate(ids) if each not in known]
        row = added[0] if added else ids.index(unit_id) if unit_id in ids else min(old_row, len(ids) - 1)
        self._fit_columns()
        self.setCurrentIndex(self.units.index(row, 0 if added else min(column, self.units.columnCount() - 1)))
        self.unit_chosen.emit()

    def _roster(self) -> Roster:
        return self._open_list.force.roster

    def _duplicate(self) -> None:
        if unit := self.unit():
            copied = edits.add_copy(self._open_list.force, unit, self.currentIndex().row() + 1)
            self._open_list.edit(copied, "Duplicate")

    def _move(self, by: int) -> None:
        if unit := self.unit():
            self._open_list.edit(self._roster().moving(unit.id, self.currentIndex().row() + by), "Move")

    def _lock(self) -> None:
        if unit := self.unit():
            self._open_list.edit(self._roster().with_unit(replace(unit, locked=not unit.locked)), "Lock")

    def _delete(self) -> None:
        if unit := self.unit():
            self._open_list.edit(self._roster().without(unit.id), "Remove")
