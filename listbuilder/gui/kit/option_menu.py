"""Drawing the entries of a menu with what each does, and what it costs."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from listbuilder.gui.kit.theme import colours

HINT = Qt.ItemDataRole.UserRole + 1
PRICE = Qt.ItemDataRole.UserRole + 2
WIDTH = 400

_Index = QModelIndex | QPersistentModelIndex
_MARGIN = 8
_TITLE = 22


class OptionPainter(QStyledItemDelegate):
    """The title with the price to its right, over the hint."""

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        room = QRect(0, 0, WIDTH - 2 * _MARGIN, 0)
        hint = QFontMetrics(_small(option)).boundingRect(room, Qt.TextFlag.TextWordWrap, index.data(HINT))
        return QSize(WIDTH, _TITLE + (hint.height() + 3 if index.data(HINT) else 0))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        theme, box = colours(), option.rect.adjusted(_MARGIN, 0, -_MARGIN, 0)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(theme.selected))
        line = QRect(box.x(), box.y(), box.width(), _TITLE)
        room = line.width() - option.fontMetrics.horizontalAdvance(index.data(PRICE)) - _MARGIN
        title = option.fontMetrics.elidedText(index.data(), Qt.TextElideMode.ElideRight, room)
        painter.setPen(QColor(theme.text))
        painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, title)
        painter.drawText(line, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, index.data(PRICE))
        painter.setFont(_small(option))
        painter.setPen(QColor(theme.muted))
        painter.drawText(box.adjusted(0, _TITLE - 2, 0, 0), Qt.TextFlag.TextWordWrap, index.data(HINT))
        painter.restore()


def _small(option: QStyleOptionViewItem) -> QFont:
    font = QFont(option.font)
    font.setPixelSize(11)
    return font
