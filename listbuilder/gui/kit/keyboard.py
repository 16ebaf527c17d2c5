"""Where Qt's own handling of keys is not what a player expects."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QAbstractSpinBox,
    QLayout,
    QScrollArea,
    QTabWidget,
    QWidget,
)

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_LIST_KEYS = (Qt.Key.Key_Z, Qt.Key.Key_Y, Qt.Key.Key_D, Qt.Key.Key_K)


def leave_list_keys(editor: QWidget) -> None:
    """Let undo, redo, duplicate and lock reach the list. A text field would keep those keys to itself."""
    editor.installEventFilter(_ListKeys(editor))


def finished_by_enter(delegate: QAbstractItemDelegate, editor: QObject, event: QEvent) -> bool:
    """Close a cell's editor on Enter, at once. Qt does it later, so keys typed ahead land in the old cell."""
    if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _ENTER):
        return False
    if isinstance(editor, QAbstractSpinBox):
        editor.interpretText()
    delegate.commitData.emit(editor)
    delegate.closeEditor.emit(editor, QAbstractItemDelegate.EndEditHint.SubmitModelCache)
    return True


def tab_as_laid_out(container: QWidget) -> None:
    """Make Tab follow the layout. Qt puts whatever was made later at the end."""
    for first, second in pairwise(_stops(container)):
        QWidget.setTabOrder(first, second)


class _ListKeys(QObject):
    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        return (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
            and event.key() in _LIST_KEYS
        )


def _stops(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        for inner in _laid_out(part):
            yield from _stops(inner)
    elif part is None or part.isHidden():
        return
    elif isinstance(part, QTabWidget):
        yield part.tabBar()
        yield from _stops(part.currentWidget())
    elif isinstance(part, QScrollArea):
        yield from _stops(part.widget())
    elif part.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield part
    else:
        yield from _stops(part.layout())


def _laid_out(layout: QLayout) -> list[QWidget | QLayout]:
    """A layout's widgets and layouts, in order. What `itemAt` returns would outlive the item it names."""
    owner = layout.parentWidget()
    children = [*layout.children(), *(owner.children() if owner else ())]
    places = {layout.indexOf(child): child for child in children if isinstance(child, QWidget | QLayout)}
    return [places[index] for index in sorted(places) if index >= 0]
