"""What was understood of a text, as a table: units to edit, doubts to settle, and what is left out."""

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QSpinBox,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from listbuilder.app.importing import with_profile
from listbuilder.app.naming import shortened, wrappable
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.roster import MOST_COUNT, Unit
from listbuilder.gui.exchange.views import doubt_ground
from listbuilder.gui.kit.theme import colours, icon
from listbuilder.gui.kit.widgets import button, tip
from listbuilder.storage.limits import MOST_NAME_CHARACTERS
from listbuilder.storage.typed.phrases import differing_keys, profile, stated
from listbuilder.storage.typed.readings import Passage, Reading, left_out
from listbuilder.storage.typed.result import Typed

LINE, COUNT, NAME, PROFILE, POINTS, ACTION = range(6)
_BY_CHOICE = left_out("your choice")
_MOST_CHOICES = 6


@dataclass(frozen=True)
class _Shown:
    """What a row shows: a passage, and perhaps one unit of one of its readings."""

    passage: Passage | None
    reading: Reading | None = None
    unit_at: int = 0


class _CountEditor(QStyledItemDelegate):
    def createEditor(
        self, parent: QWidget, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QWidget:
        return QSpinBox(parent, minimum=0, maximum=MOST_COUNT)


class UnderstoodTable(QTableWidget):
    """`answered` gives a passage and what the player says it means, or None to take that back."""

    answered = Signal(object, object)
    refused = Signal(str)
    line_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__(0, ACTION + 1)
        self._rows: list[_Shown] = []
        self._force: Force | None = None
        self.setAccessibleName("What was understood")
        self.setHorizontalHeaderLabels(["Line", "Count", "Name", "Profile", "Points", ""])
        for column, width in ((LINE, 44), (COUNT, 60), (NAME, 140), (POINTS, 56), (ACTION, 88)):
            self.setColumnWidth(column, width)
        self.horizontalHeader().setSectionResizeMode(PROFILE, QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setHighlightSections(False)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(30)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setItemDelegateForColumn(COUNT, _CountEditor(self))
        self.itemChanged.connect(self._edit)
        self.currentCellChanged.connect(self._follow)

    def show_typed(self, typed: Typed | None) -> None:
        """Show a result, keeping the place."""
        place, current = self.verticalScrollBar().value(), (self.currentRow(), self.currentColumn())
        with QSignalBlocker(self):
            self.clearSpans()
            self.setRowCount(0)
            self._rows = []
            self._force = typed.force if typed else None
            if typed and not typed.passages:  # A list file or a share code.
                self._add_reading(None, Reading(typed.force.roster.units))
            for passage in typed.passages if typed else ():
                self._add_passage(passage)
            self.resizeRowsToContents()
            self.setCurrentCell(*current)
        self.updateGeometries()
        self.verticalScrollBar().setValue(place)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.resizeRowsToContents()

    def _add_passage(self, passage: Passage) -> None:
        reading = passage.chosen
        if reading is None:
            self._add_doubt(passage)
            return
        first = self.rowCount()
        if reading.units:
            self._add_reading(passage, reading)
        elif reading.is_left_out or passage.is_answered:
            text = (
                f"{reading.label.replace(': ', ' (', 1)}): " if reading.is_left_out else f"{reading.label}: "
            )
            self._add_sentence(passage, text + shortened(passage.text.strip(), 120)).setForeground(
                QColor(colours().muted)
            )
        if passage.is_answered:
            self._add_button(first, "Undo", f"Undo the change to line {passage.number}", passage, None)

    def _add_doubt(self, passage: Passage) -> None:
        first, doubt = self.rowCount(), passage.doubt
        question = self._add_sentence(passage, doubt[:1].upper() + doubt[1:], ACTION)
        question.setIcon(icon("help-circle", "warn"))
        readings = passage.readings[:_MOST_CHOICES]
        has_units = (
            passage.names_units or not readings or (passage.key[1] == 0 and "name" in readings[0].facts)
        )
        if has_units and not any(reading.is_left_out for reading in readings):
            readings = [*readings, _BY_CHOICE]
        for reading in readings:
            row = self.rowCount()
            if reading.units:
                self._add_reading(passage, reading, differing_keys(readings))
            else:
                self._add_sentence(passage, "Leave it out" if reading.is_left_out else reading.label)
            self._cell(row, LINE, "")
            self._add_button(row, "Choose", f"Choose this reading of line {passage.number}", passage, reading)
        for row in range(first, self.rowCount()):
            for column in range(self.columnCount()):
                (self.item(row, column) or self._cell(row, column, "")).setBackground(doubt_ground())

    def _add_reading(self, passage: Passage | None, reading: Reading, also: tuple[str, ...] = ()) -> None:
        force = self._force
        assert force
        for at, unit in enumerate(reading.units):
            row = self._add_row(_Shown(passage, reading, at))
            editable = passage is not None
            self._cell(row, COUNT, unit.count, editable)
            self._cell(row, NAME, force.unit_name(unit), editable).setIcon(icon(force.emblem(unit)))
            self._cell(row, PROFILE, stated(force, unit, also), editable).setToolTip(
                tip(profile(force, unit))
            )
            self._cell(row, POINTS, force.lists.cost(unit) * unit.count)

    def _add_sentence(self, passage: Passage, text: str, last: int = POINTS) -> QTableWidgetItem:
        row = self._add_row(_Shown(passage))
        self.setSpan(row, COUNT, 1, last - COUNT + 1)
        return self._cell(row, COUNT, wrappable(text))

    def _add_row(self, shown: _Shown) -> int:
        row = self.rowCount()
        self.insertRow(row)
        self._rows.append(shown)
        self._cell(row, LINE, shown.passage.number if shown.passage else "").setForeground(
            QColor(colours().muted)
        )
        return row

    def _cell(self, row: int, column: int, value: str | int, editable: bool = False) -> QTableWidgetItem:
        item = QTableWidgetItem()
        item.setData(Qt.ItemDataRole.DisplayRole, value)
        if not editable:
            item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsEditable)
        self.setItem(row, column, item)
        return item

    def _add_button(self, row: int, text: str, name: str, passage: Passage, reading: Reading | None) -> None:
        made = button(text, partial(self.answered.emit, passage, reading))
        made.setAccessibleName(name)
        self.setCellWidget(row, ACTION, made)

    def _follow(self, row: int) -> None:
        if 0 <= row < len(self._rows) and (passage := self._rows[row].passage):
            self.line_chosen.emit(passage.number)

    def _edit(self, item: QTableWidgetItem) -> None:
        shown = self._rows[item.row()]
        if shown.reading is None:
            return
        units = list(shown.reading.units)
        try:
            units[shown.unit_at] = self._edited(units[shown.unit_at], item)
        except ListbuilderError as error:
            self.refused.emit(str(error))
            return
        kept = tuple(unit for unit in units if unit.count)
        self.answered.emit(shown.passage, replace(shown.reading, units=kept) if kept else _BY_CHOICE)

    def _edited(self, unit: Unit, item: QTableWidgetItem) -> Unit:
        assert self._force
        if item.column() == COUNT:
            return replace(unit, count=int(item.text()))
        if item.column() == NAME:
            return replace(unit, name=item.text().strip()[:MOST_NAME_CHARACTERS])
        return with_profile(self._force, unit, item.text())
