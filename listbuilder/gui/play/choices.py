"""The choices of the open question as a list: each with its dice, a bar of its odds, and any warning."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRect, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QIcon, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from listbuilder.core.guide import Choice
from listbuilder.gui.kit.theme import colours
from listbuilder.gui.sim.log import Index

_INDENT = 36
_PAD = 5
_SCROLL_BAR = 20  # Always left free, so that its coming never changes how a row wraps.
_BAR = 9
_WRAPPED = Qt.TextFlag.TextWordWrap
_HARMS = ("#e6b422", "#e0701a", "#b3170f")  # The worst outcome is the last.

_Line = tuple[str, str, QFont, int]  # A text with its colour, font and height.


class ChoiceList(QListWidget):
    """One click or Enter chooses. `pointed` gives the choice under the pointer or the keys, or None."""

    chosen = Signal(object, bool)
    """The choice, and whether it was made with the keyboard."""
    pointed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Choices")
        self.choices: Sequence[Choice] = ()
        self._rows = _Row(self)
        self.setItemDelegate(self._rows)
        self.setMouseTracking(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda index: self.chosen.emit(self.choices[index.row()], False))
        self.entered.connect(lambda index: self.pointed.emit(self.choices[index.row()]))

    def offer(self, choices: Sequence[Choice], icons: Sequence[QIcon]) -> None:
        """Show these in place of the last."""
        with QSignalBlocker(self):
            self.clear()
            self.choices = choices
            self._rows.measured.clear()
            for choice, picture in zip(choices, icons, strict=True):
                words = " ".join(filter(None, (choice.detail, choice.odds_text, choice.warning)))
                item = QListWidgetItem(picture, choice.label)
                item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, words)
                self.addItem(item)
            self.setCurrentRow(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self.currentRow()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            if row >= 0 and not event.isAutoRepeat():
                self.chosen.emit(self.choices[row], True)
            return
        super().keyPressEvent(event)
        if self.currentRow() != row and self.currentRow() >= 0:
            self.pointed.emit(self.choices[self.currentRow()])

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)


class _Row(QStyledItemDelegate):
    def __init__(self, view: ChoiceList) -> None:
        super().__init__(view)
        self._view = view
        self.measured: dict[object, list[_Line]] = {}

    def _lines(self, choice: Choice) -> list[_Line]:
        key = (id(choice), self._view.width(), colours().text)
        if key not in self.measured:
            self.measured[key] = self._measure(choice)
        return self.measured[key]

    def _measure(self, choice: Choice) -> list[_Line]:
        bold, small = QFont(self._view.font()), QFont(self._view.font())
        bold.setBold(True)
        small.setPixelSize(12)
        now, room = colours(), QRect(0, 0, self._view.width() - _INDENT - _SCROLL_BAR, 100_000)
        texts = (
            (choice.label, now.text, bold),
            (choice.detail, now.muted, small),
            (choice.warning, now.warn, small),
            (choice.odds_text.capitalize(), now.text, small),
        )
        return [
            (text, ink, font, QFontMetrics(font).boundingRect(room, _WRAPPED, text).height())
            for text, ink, font in texts
            if text
        ]

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        choice = self._view.choices[index.row()]
        height = sum(height for *_, height in self._lines(choice)) + (_BAR if choice.odds else 0)
        return QSize(0, max(height, 22) + 2 * _PAD)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        choice, box = self._view.choices[index.row()], option.rect.adjusted(_INDENT, _PAD + 1, 0, 0)
        box.setWidth(self._view.width() - _INDENT - _SCROLL_BAR)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        lit = option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver)
        focused = option.state & QStyle.StateFlag.State_HasFocus
        painter.setPen(QColor(colours().accent if focused else colours().line))
        painter.setBrush(QColor(colours().selected if lit else colours().raised))
        painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 1.5, -0.5, -1.5), 6, 6)
        self._view.item(index.row()).icon().paint(
            painter, option.rect.x() + 7, option.rect.y() + _PAD, 22, 22
        )
        for text, ink, font, height in self._lines(choice):
            painter.setFont(font)
            painter.setPen(QColor(ink))
            painter.drawText(box, _WRAPPED, text)
            box.setTop(box.top() + height)
        if choice.odds:
            left = float(box.x())
            painter.fillRect(QRectF(left, box.y() + 1, box.width(), 5), QColor(colours().line))
            for (_, chance), ink in zip(choice.odds, _HARMS[-len(choice.odds) :], strict=False):
                painter.fillRect(QRectF(left, box.y() + 1, box.width() * chance, 5), QColor(ink))
                left += box.width() * chance
        painter.restore()
