"""A list's units as Qt's model of a table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal

from listbuilder.app import edits
from listbuilder.core.forms import Field, Number, PickOne
from listbuilder.core.roster import Unit
from listbuilder.gui.builder.catalogue import Index
from listbuilder.gui.builder.unit_rows import Cell, columns_of, row_of, summary_of
from listbuilder.gui.kit.form_editor import explanation
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.widgets import tip

Role = Qt.ItemDataRole
CENTRED = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_ROOT = QModelIndex()
_BLANK = Cell()
SCREENFUL = 40
_SHOWN = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_TYPED_IN = _SHOWN | Qt.ItemFlag.ItemIsEditable


class UnitModel(QAbstractTableModel):
    """Turns what is typed into edits of the open list. After an edit only the cells that differ repaint."""

    interrupted = Signal()  # Something else, such as undo, changed the list while a cell was open.

    def __init__(self, open_list: OpenList, parent: QObject) -> None:
        super().__init__(parent)
        self._open_list = open_list
        self.force = open_list.force
        self.marked: tuple[int, ...] = ()
        self.typing: object = None
        self._writing = False
        self._rows = [row_of(self.force, unit) for unit in self.force.roster.units]
        self._summaries: dict[int, Cell] = {}  # By row, and only those that were asked for.
        self.columns = columns_of(self.force, self._rows)
        open_list.changed.connect(self._refresh)

    def unit(self, index: Index) -> Unit:
        """The unit in a cell's row."""
        return self.force.roster.units[index.row()]

    def cell(self, index: Index) -> Cell:
        """What a cell holds."""
        row, key = index.row(), self.columns[index.column()].key
        if key != "summary":
            return self._rows[row].get(key, _BLANK)
        if row not in self._summaries:
            self._summaries[row] = summary_of(self.force, self.unit(index))
        return self._summaries[row]

    def field(self, index: Index) -> Field | None:
        """The field that a cell edits, with the options and limits that hold now."""
        return row_of(self.force, self.unit(index)).get(self.columns[index.column()].key, _BLANK).edits

    def mark(self, unit_ids: Sequence[int]) -> None:
        """Mark the units that a chosen rule is about."""
        changed, self.marked = set(unit_ids) ^ set(self.marked), tuple(unit_ids)
        for row, unit in enumerate(self.force.roster.units):
            if unit.id in changed:
                self.dataChanged.emit(self.index(row, 0), self.index(row, len(self.columns) - 1))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole:
            return self.columns[section].title
        if orientation == Qt.Orientation.Horizontal and role == Role.TextAlignmentRole:
            return CENTRED if self.columns[section].narrow else LEFT
        if orientation == Qt.Orientation.Horizontal and role == Role.ToolTipRole:
            return explanation("", self.columns[section].origin)
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        typed = index.isValid() and (
            index.column() == 0 or isinstance(self.cell(index).edits, (Number, PickOne))
        )
        return _TYPED_IN if typed else _SHOWN

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        cell = self.cell(index)
        if role == Role.AccessibleTextRole:
            note = ", part of the chosen broken rule" if self.unit(index).id in self.marked else ""
            return f"{self.columns[index.column()].title}: {cell.text}{note}"
        if role == Role.ToolTipRole:
            return tip(cell.edits.hint if cell.edits and cell.edits.hint else cell.text)
        return cell.text if role == Role.DisplayRole else None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        unit, column = self.unit(index), self.columns[index.column()]
        if value == self.cell(index).value:
            return True
        if column.own:
            roster = edits.set_field(self.force, unit.id, column.key, value)
        else:
            roster = self.force.roster.with_unit(replace(unit, **{column.key: value}))
        self._writing = True
        try:
            self._open_list.edit(roster, f"Change {column.title}", self.typing)
        finally:
            self._writing = False
        return True

    def _refresh(self) -> None:
        if self.typing and not self._writing:
            self.interrupted.emit()
        old, force = self.force, self._open_list.force
        same_setting = old.rules is force.rules and old.roster.values is force.roster.values
        known = dict(zip(map(id, old.roster.units), self._rows, strict=True)) if same_setting else {}
        rows = [known.get(id(unit)) or row_of(force, unit) for unit in force.roster.units]
        columns = columns_of(force, rows)
        if columns != self.columns or [u.id for u in old.roster.units] != [u.id for u in force.roster.units]:
            self.typing = None
            self.beginResetModel()
            self.force, self._rows, self.columns, self._summaries = force, rows, columns, {}
            self.endResetModel()
            return
        before, self.force, self._rows = self._rows, force, rows
        for row, (was, now) in enumerate(zip(before, rows, strict=True)):
            for number, column in enumerate(columns if was is not now else ()):
                if was.get(column.key) != now.get(column.key):
                    self.dataChanged.emit(self.index(row, number), self.index(row, number))
        self._refresh_summaries()

    def _refresh_summaries(self) -> None:
        shown, self._summaries = self._summaries, {}
        number = [column.key for column in self.columns].index("summary")
        if len(self._rows) > SCREENFUL:  # Repainting what is in view costs less than comparing them all.
            self.dataChanged.emit(self.index(0, number), self.index(len(self._rows) - 1, number))
            return
        for row, was in shown.items():
            if self.cell(cell := self.index(row, number)) != was:
                self.dataChanged.emit(cell, cell)
