"""Drawing and editing the cells of the unit table."""

from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, QRect, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QComboBox, QLineEdit, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from listbuilder.core.forms import Flag, PickOne
from listbuilder.gui.builder.catalogue import Index
from listbuilder.gui.builder.thumbnails import thumbnail
from listbuilder.gui.builder.unit_model import CENTRED, LEFT, UnitModel
from listbuilder.gui.builder.unit_rows import Cell
from listbuilder.gui.kit.form_editor import editor_for
from listbuilder.gui.kit.keyboard import finished_by_enter, leave_list_keys
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.theme import colours, draw_emblem
from listbuilder.storage.limits import MOST_NAME_CHARACTERS

_SELECTED = QStyle.StateFlag.State_Selected.value
_FOCUSED = QStyle.StateFlag.State_HasFocus.value
_GROUP = Qt.ItemDataRole.AccessibleDescriptionRole
_ELIDE = Qt.TextElideMode.ElideRight


class UnitCells(QStyledItemDelegate):
    """Each keystroke is an edit at once. Together they undo as one, and Escape takes them back."""

    def __init__(self, open_list: OpenList, model: UnitModel, parent: QObject) -> None:
        super().__init__(parent)
        self._open_list = open_list
        self._model = model
        self._before = open_list.force.roster
        self.closeEditor.connect(self._stop_typing)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, theme, box, state = self._model, colours(), option.rect, option.state.value
        cell, marked, column = model.cell(index), model.unit(index).id in model.marked, index.column()
        x, y, width, height = box.x(), box.y(), box.width(), box.height()
        if marked or state & _SELECTED:
            painter.fillRect(box, theme.bad_ground if marked else theme.selected)
        painter.fillRect(x, y + height - 1, width, 1, theme.line)
        left, right = 6, 4
        if column == 0:
            if state & _SELECTED:
                painter.fillRect(x, y, 3, height, theme.accent)
            side = height - 5
            _draw_picture(painter, QRect(x + 6, y + 2, side, side), cell, marked)
            left = side + 12
        elif isinstance(cell.edits, PickOne) and state & _SELECTED:
            draw_emblem(painter, QRect(x + width - 17, y, 16, height), "menu-down", "muted")
            right = 14
        if isinstance(cell.edits, Flag):
            draw_emblem(painter, QRect(x, y + (height - 18) // 2, width, 18), cell.emblem, cell.ink)
        else:
            room = QRect(x + left, y, width - left - right, height)
            shown = option.fontMetrics.elidedText(" ".join(cell.text.split()), _ELIDE, room.width())
            painter.setPen(getattr(theme, cell.ink))
            painter.drawText(room, CENTRED if model.columns[column].narrow else LEFT, shown)
        if state & _FOCUSED:
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.accent), 2))
            painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 4, 4)
            painter.restore()

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        cell = self._model.index(index.row(), index.column())
        typed = partial(self._model.setData, cell)
        self._model.typing, self._before = object(), self._open_list.force.roster
        field, value = self._model.field(cell), self._model.cell(cell).value
        if field is None:
            name = QLineEdit(value, parent)
            name.setMaxLength(max(MOST_NAME_CHARACTERS, len(value)))
            name.setAccessibleName("Name")
            name.textEdited.connect(typed)
            leave_list_keys(name)
            return name
        editor = editor_for(field, typed)  # type: ignore[arg-type]
        editor.setParent(parent)
        editor.show_value(field, value)
        if isinstance(editor, QComboBox) and isinstance(field, PickOne):
            _show_groups(editor, field)
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """The editor was filled when it was made, and is ahead of the list while the player types."""

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        """Every keystroke has reached the list already."""

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        arrows = 0 if isinstance(editor, QLineEdit) else 34 if isinstance(editor, QComboBox) else 14
        editor.setGeometry(option.rect.adjusted(0, 0, arrows, 0))

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() == Qt.Key.Key_Escape
        ):
            typing, self._model.typing = self._model.typing, None
            self._open_list.edit(self._before, "Cancel", typing)
        return finished_by_enter(self, editor, event) or super().eventFilter(editor, event)

    def _stop_typing(self, *_: Any) -> None:
        self._model.typing = None


def _draw_picture(painter: QPainter, box: QRect, cell: Cell, marked: bool) -> None:
    """A row's photo or else its emblem, or a warning if the row is marked."""
    pixels = round(box.width() * painter.device().devicePixelRatioF())
    if cell.photo and not marked and (picture := thumbnail(cell.photo, pixels)):
        painter.drawPixmap(box, picture)
    else:
        emblem = ("alert", "bad") if marked else (cell.emblem, "accent")
        draw_emblem(painter, box.adjusted(2, 2, -2, -2), *emblem)


def _show_groups(editor: QComboBox, field: PickOne) -> None:
    """Put each option's group, such as a class's tier, beside it in the menu."""
    if any(option.group for option in field.options):
        for number, option in enumerate(field.options):
            editor.setItemData(number, option.group, _GROUP)
        editor.setItemDelegate(_GroupPainter(editor))


class _GroupPainter(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        group = option.fontMetrics.horizontalAdvance(index.data(_GROUP) or "")
        return super().sizeHint(option, index) + QSize(group + 24, 4)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        box, group = option.rect, index.data(_GROUP) or ""
        if index.row() and index.model().index(index.row() - 1, 0).data(_GROUP) != group:
            painter.fillRect(box.x(), box.y(), box.width(), 1, colours().edge)
        painter.setPen(colours().muted)
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(box.adjusted(0, 0, -8, 0), right, group)
