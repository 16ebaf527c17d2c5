"""The log of a battle, as a list whose lines wrap and are never cut short."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

_INDENT = 26  # Past the icon.
_MARGIN = 4
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignVCenter
_TALL = 100_000

Index = QModelIndex | QPersistentModelIndex


class LogList(QListWidget):
    """One line for each step of a battle."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Log of the battle")
        self.setItemDelegate(_Line(self))
        self.setIconSize(QSize(16, 16))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A scroll bar that came and went would change the width at which the lines were measured.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)


class _Line(QStyledItemDelegate):
    """Measures and paints at one width. Qt's own wrapping uses two, and so cuts lines that nearly fit."""

    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        line = QStyleOptionViewItem(option)
        self.initStyleOption(line, index)
        width = self._view.viewport().width()
        room = _text_box(QRect(0, 0, width, _TALL))
        return QSize(
            width, QFontMetrics(line.font).boundingRect(room, _WRAPPED, line.text).height() + _MARGIN
        )

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line = QStyleOptionViewItem(option)
        self.initStyleOption(line, index)
        text, line.text = line.text, ""
        self._view.style().drawControl(QStyle.ControlElement.CE_ItemViewItem, line, painter, self._view)
        painter.save()
        painter.setFont(line.font)
        painter.setPen(line.palette.text().color())
        painter.drawText(_text_box(line.rect), _WRAPPED, text)
        painter.restore()


def _text_box(row: QRect) -> QRect:
    return row.adjusted(_INDENT, 0, -_MARGIN, 0)
