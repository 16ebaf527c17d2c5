"""A round robin's win rates as a coloured table."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
)

from listbuilder.app.advice.round_robin import Table
from listbuilder.app.advice.tune import rate_text
from listbuilder.core.words import percent
from listbuilder.gui.builder.catalogue import Index
from listbuilder.gui.kit.theme import colours
from listbuilder.gui.kit.widgets import tip
from listbuilder.sim.batches import Tally
from listbuilder.sim.search import lead
from listbuilder.sim.statistics import interval

_LEAD = Qt.ItemDataRole.UserRole
_DEEPEST = 0.5  # Text stays readable on this much of a side's colour.
_NAME_WIDTH = 190


class HeatMap(QTableWidget):
    """A row for each list: how often it beats each column's list, and all of them together."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: Table | None = None
        self.setAccessibleName("Win rates")
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setShowGrid(False)
        self.setItemDelegate(_CellPainter(self))
        for header, least in ((self.horizontalHeader(), 58), (self.verticalHeader(), 40)):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
            header.setMinimumSectionSize(least)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)

    def show_table(self, table: Table) -> None:
        """Show the results so far."""
        names = table.names
        if self._shown is None or self._shown.forces is not table.forces:
            self._lay_out(names)
        self._shown = table
        for one, name in enumerate(names):
            for other, opponent in enumerate(names):
                refusal = table.refusals.get((min(one, other), max(one, other)), "")
                self._fill(one, other, table.result(one, other), f"{name} against {opponent}", refusal)
            self._fill(one, len(names), table.overall(one), f"{name} against all", "")

    def _lay_out(self, names: list[str]) -> None:
        self.clear()
        self.setRowCount(len(names))
        self.setColumnCount(len(names) + 1)
        for index, name in enumerate(names):
            short = self.fontMetrics().elidedText(
                " ".join(name.split()), Qt.TextElideMode.ElideRight, _NAME_WIDTH
            )
            side, top = QTableWidgetItem(f"{index + 1}  {short}"), QTableWidgetItem(f"v {index + 1}")
            for item in (side, top):
                item.setToolTip(tip(name))
            self.setVerticalHeaderItem(index, side)
            self.setHorizontalHeaderItem(index, top)
        self.setHorizontalHeaderItem(len(names), QTableWidgetItem("All"))

    def _fill(self, one: int, other: int, tally: Tally, pairing: str, refusal: str) -> None:
        if (item := self.item(one, other)) is None:
            self.setItem(one, other, item := QTableWidgetItem())
        if tally.battles:
            low, high = interval(tally.wins, tally.battles)
            item.setText(f"{percent(tally.wins / tally.battles)}\n{100 * low:.0f}–{100 * high:.0f}")
            item.setData(_LEAD, lead(tally))
            words = f"{pairing}: {rate_text(tally)}"
        elif refusal:
            item.setText("–\ncannot meet")
            words = f"{pairing}: {refusal}"
        else:
            return
        item.setToolTip(tip(words))
        item.setData(Qt.ItemDataRole.AccessibleTextRole, words)


class _CellPainter(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, box = colours(), option.rect.adjusted(2, 2, -2, -2)
        ahead = index.data(_LEAD) or 0.0
        ground = QColor(theme.side_a if ahead > 0 else theme.side_b)
        ground.setAlphaF(2 * abs(ahead) * _DEEPEST)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        focused = option.state & QStyle.StateFlag.State_HasFocus
        painter.setPen(QColor(theme.accent) if focused else QColor(Qt.GlobalColor.transparent))
        for colour in (QColor(theme.raised), ground):
            painter.setBrush(colour)
            painter.drawRoundedRect(box, 5, 5)
        rate, _, spread = (index.data() or "").partition("\n")
        painter.setPen(QColor(theme.text))
        for text, size, top in ((rate, 14, -17), (spread, 11, 0)):
            font = QFont(option.font)
            font.setPixelSize(size)
            font.setBold(text is rate)
            painter.setFont(font)
            painter.drawText(
                QRect(box.x(), box.center().y() + top, box.width(), 18), Qt.AlignmentFlag.AlignCenter, text
            )
        painter.restore()
