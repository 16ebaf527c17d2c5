"""A list's rules side by side, each passed, broken or still to do."""

from collections.abc import Sequence
from enum import Enum

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from listbuilder.core.verdict import Check
from listbuilder.gui.builder.catalogue import Index
from listbuilder.gui.kit.theme import colours, draw_emblem
from listbuilder.gui.kit.widgets import tip

_ROW_HEIGHT = 22
_COLUMN_WIDTH = 330


class Standing(Enum):
    """How a list stands to a rule, with the emblem and the colour that show it."""

    PASSED = ("check-circle", "good")
    BROKEN = ("close-octagon", "bad")
    TO_DO = ("circle-outline", "accent")


class RuleGrid(QListWidget):
    """Tall enough to show all its checks."""

    def __init__(self) -> None:
        super().__init__()
        self.checks: list[Check] = []
        self.standings: list[Standing] = []
        self.setAccessibleName("Rules")
        self.setProperty("role", "bare")
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setItemDelegate(_RulePainter(self))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_checks(self, checks: Sequence[tuple[Check, Standing]]) -> None:
        """Show these checks."""
        self.checks, self.standings = [check for check, _ in checks], [standing for _, standing in checks]
        while self.count() > len(checks):
            self.takeItem(self.count() - 1)
        while self.count() < len(checks):
            QListWidgetItem(self)
        for number, (check, standing) in enumerate(checks):
            word = standing.name.lower().replace("_", " ")
            self.item(number).setText(f"{check.title}: {word}. {check.message}")
            self.item(number).setToolTip(tip(f"{check.message}\n({check.origin.meaning.capitalize()})"))
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _arrange(self) -> None:
        columns = max(min(self.width() // _COLUMN_WIDTH, len(self.checks)), 1)
        cell = QSize((self.width() - 4) // columns, _ROW_HEIGHT)
        if cell != self.gridSize():
            self.setGridSize(cell)
        self.setFixedHeight(-(-len(self.checks) // columns) * _ROW_HEIGHT + 2)


class _RulePainter(QStyledItemDelegate):
    """A message shows beside its title only if all of it fits. The chosen rule's is given below."""

    def __init__(self, grid: RuleGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._grid.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        check, standing = self._grid.checks[index.row()], self._grid.standings[index.row()]
        theme, box, broken = colours(), option.rect, standing is Standing.BROKEN
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        focused = option.state & QStyle.StateFlag.State_HasFocus
        chosen = option.state & QStyle.StateFlag.State_Selected
        if focused or chosen:
            ground = QColor(theme.bad_ground if broken else theme.selected)
            painter.setPen(QColor(theme.accent) if focused else ground)
            painter.setBrush(ground)
            painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 5, 5)
        draw_emblem(painter, QRect(box.x() + 4, box.y() + 3, 16, 16), *standing.value)
        font, text = QFont(option.font), box.adjusted(25, 0, -4, 0)
        line = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine
        font.setBold(broken)
        painter.setFont(font)
        painter.setPen(QColor(theme.bad if broken else theme.text))
        metrics = QFontMetrics(font)
        painter.drawText(
            text, line, metrics.elidedText(check.title, Qt.TextElideMode.ElideRight, text.width())
        )
        text.setLeft(text.left() + metrics.horizontalAdvance(check.title) + 8)
        font.setBold(False)
        font.setPixelSize(11)
        message = check.message.rstrip(".")[:200]
        if not chosen and QFontMetrics(font).horizontalAdvance(message) <= text.width():
            painter.setFont(font)
            painter.setPen(QColor(theme.muted))
            painter.drawText(text, line, message)
        painter.restore()
