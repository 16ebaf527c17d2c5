"""Drawing and editing the cells of the unit table."""

from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, QRect, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QLineEdit, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from listbuilder.core.forms import Flag, PickOne
from listbuilder.gui.builder.catalogue import Index
from listbuilder.gui.builder.unit_model import UnitModel
from listbuilder.gui.kit.form_editor import NumberEditor, editor_for
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.theme import colours, icon
from listbuilder.storage.limits import MOST_NAME_CHARACTERS


class UnitCells(QStyledItemDelegate):
    """Each keystroke is an edit at once. Together they undo as one, and Escape takes them back."""

    def __init__(self, open_list: OpenList, model: UnitModel, parent: QObject) -> None:
        super().__init__(parent)
        self._open_list = open_list
        self._model = model
        self._before = open_list.force.roster
        self.closeEditor.connect(self._stop_typing)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, theme, box = self._model, colours(), option.rect
        field = model.field(index)
        selected = option.state & QStyle.StateFlag.State_Selected
        painter.save()
        if model.unit(index).id in model.marked:
            painter.fillRect(box, QColor(theme.bad_ground))
        elif selected:
            painter.fillRect(box, QColor(theme.selected))
        if selected and index.column() == 0:
            painter.fillRect(QRect(box.x(), box.y(), 3, box.height()), QColor(theme.accent))
        painter.setPen(QColor(theme.line))
        painter.drawLine(box.bottomLeft(), box.bottomRight())
        picture, colour = model.look(index)
        text = box.adjusted(6, 0, -4, 0)
        if isinstance(field, Flag):
            picture.paint(painter, QRect(box.center().x() - 8, box.center().y() - 8, 18, 18))
        else:
            if picture:
                picture.paint(painter, QRect(box.x() + 7, box.center().y() - 9, 20, 20))
                text.setLeft(box.x() + 33)
            if isinstance(field, PickOne) and selected:
                icon("menu-down", "muted").paint(
                    painter, QRect(box.right() - 16, box.center().y() - 7, 16, 16)
                )
                text.setRight(box.right() - 13)
            side = (
                Qt.AlignmentFlag.AlignHCenter
                if model.columns[index.column()].narrow
                else Qt.AlignmentFlag.AlignLeft
            )
            shown = option.fontMetrics.elidedText(
                model.text(index), Qt.TextElideMode.ElideRight, text.width()
            )
            painter.setPen(colour)
            painter.drawText(text, side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, shown)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.accent), 2))
            painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 4, 4)
        painter.restore()

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        cell = self._model.index(index.row(), index.column())
        typed = partial(self._model.setData, cell)
        self._model.typing, self._before = object(), self._open_list.force.roster
        field, value = self._model.field(cell), self._model.value(cell)
        if field is None:
            name = QLineEdit(value, parent)
            name.setMaxLength(max(MOST_NAME_CHARACTERS, len(value)))
            name.setAccessibleName("Name")
            name.textEdited.connect(typed)
            return name
        editor = editor_for(field, typed)  # type: ignore[arg-type]
        editor.setParent(parent)
        editor.show_value(field, value)
        if isinstance(editor, NumberEditor):
            editor.setMinimumWidth(0)
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """The editor was filled when it was made, and is ahead of the list while the player types."""

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        """Every keystroke has reached the list already."""

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        editor.setGeometry(option.rect)

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() == Qt.Key.Key_Escape
        ):
            self._open_list.edit(self._before, "Cancel", self._model.typing)
        return super().eventFilter(editor, event)

    def _stop_typing(self, *_: Any) -> None:
        self._model.typing = None
