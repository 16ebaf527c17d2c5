"""The kinds of unit on offer, by group. One click adds one."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QIcon, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from listbuilder.core.forms import Option
from listbuilder.core.origin import unmarked
from listbuilder.core.schema import ban_key
from listbuilder.gui.kit.form_editor import explanation
from listbuilder.gui.kit.theme import colours, icon

Index = QModelIndex | QPersistentModelIndex
VALUE = Qt.ItemDataRole.UserRole
DETAIL = Qt.ItemDataRole.AccessibleDescriptionRole


class PickList(QListWidget):
    """Entries of a picture and a line or two. A click, Enter or Space emits `picked` with the value."""

    picked = Signal(object)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setProperty("role", "bare")
        self.setItemDelegate(_EntryPainter(self))
        self.setMouseTracking(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.itemClicked.connect(self._pick)

    def add_entry(self, picture: QIcon, title: str, detail: str, value: object) -> QListWidgetItem:
        """Add something to pick."""
        item = QListWidgetItem(picture, title, self)
        item.setData(DETAIL, detail)
        item.setData(VALUE, value)
        return item

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and self.currentItem():
            self._pick(self.currentItem())
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()  # The second lines wrap differently.

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)  # Two quick clicks pick twice.

    def _pick(self, item: QListWidgetItem) -> None:
        if item.data(VALUE) is not None:
            self.picked.emit(item.data(VALUE))


class Catalogue(PickList):
    """A game's kinds of unit."""

    def __init__(self) -> None:
        super().__init__("Add to the list")
        self._options: Sequence[Option] = ()

    def show_options(self, options: Sequence[Option], banned: Sequence[str]) -> None:
        """Offer these kinds, less the banned ones."""
        refused = set(map(ban_key, banned))
        options = [option for option in options if ban_key(option.value) not in refused]
        if options == self._options:
            return
        self._options = options
        self.clear()
        for group in dict.fromkeys(option.group for option in options):
            if group:
                QListWidgetItem(group, self).setFlags(Qt.ItemFlag.NoItemFlags)
            for option in (option for option in options if option.group == group):
                picture, detail = icon(option.emblem, "accent"), unmarked(option.hint)
                item = self.add_entry(picture, option.title, detail, option.value)
                item.setToolTip(explanation(option.hint, option.origin))


class _EntryPainter(QStyledItemDelegate):
    _INDENT = 38

    def __init__(self, view: PickList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        if index.data(VALUE) is None:
            return QSize(0, 21)
        if not index.data(DETAIL):
            return QSize(0, 28)
        room = QRect(0, 0, self._text_width(), 0)
        detail = QFontMetrics(_small(option)).boundingRect(room, Qt.TextFlag.TextWordWrap, index.data(DETAIL))
        return QSize(0, 20 + max(detail.height(), 15))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        box, theme = option.rect, colours()
        small = _small(option)
        if index.data(VALUE) is None:
            small.setBold(True)
            painter.setFont(small)
            painter.setPen(QColor(theme.muted))
            painter.drawText(box.adjusted(6, 0, 0, -1), Qt.AlignmentFlag.AlignBottom, index.data().upper())
        else:
            focused = option.state & QStyle.StateFlag.State_HasFocus
            if focused or option.state & QStyle.StateFlag.State_MouseOver:
                painter.setPen(QColor(theme.accent if focused else theme.selected))
                painter.setBrush(QColor(theme.selected))
                painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 6, 6)
            picture = index.data(Qt.ItemDataRole.DecorationRole)
            side = min(box.height() - 8, 27)
            picture.paint(painter, QRect(box.x() + 5, box.y() + 4, 27, side))
            line = 19 if index.data(DETAIL) else box.height()
            text = QRect(box.x() + self._INDENT, box.y(), self._text_width(), line)
            painter.setPen(QColor(theme.text))
            title = option.fontMetrics.elidedText(index.data(), Qt.TextElideMode.ElideRight, text.width())
            painter.drawText(text, Qt.AlignmentFlag.AlignVCenter, title)
            painter.setFont(small)
            painter.setPen(QColor(theme.muted))
            text = QRect(text.x(), box.y() + 17, text.width(), box.height() - 19)
            painter.drawText(text, Qt.TextFlag.TextWordWrap, index.data(DETAIL))
        painter.restore()

    def _text_width(self) -> int:
        return self._view.viewport().width() - self._INDENT - 4


def _small(option: QStyleOptionViewItem) -> QFont:
    font = QFont(option.font)
    font.setPixelSize(11)
    return font
