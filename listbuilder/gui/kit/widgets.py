"""Small widgets in the app's style. Whatever text they are given stays text, never markup."""

import html
import sys
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from listbuilder.gui.kit.theme import icon

STRETCH = None
Item = QWidget | QLayout | None
_Box = TypeVar("_Box", bound=QBoxLayout)


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """A plain-text label. Roles: title, heading, caption, footnote, muted, good, bad, warn."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setProperty("role", role)
    return made


def set_role(widget: QWidget, role: str) -> None:
    """Restyle a widget that is already shown."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().polish(widget)


def tip(text: str) -> str:
    """Text for a tooltip, which Qt would otherwise read as markup."""
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def literal(text: str) -> str:
    """Text for a button, tab or menu, in which Qt would otherwise take & for a shortcut."""
    return " ".join(text.replace("&", "&&").split())


class _Button(QPushButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()  # Otherwise Enter on Cancel would press the dialog's default button.
        else:
            super().keyPressEvent(event)


def button(text: str, action: Callable[[], object], emblem: str = "", primary: bool = False) -> QPushButton:
    """A push button. The primary one of a dialog is also its default."""
    made = _Button(text)
    if emblem:
        made.setIcon(icon(emblem, "on_accent" if primary else "text"))
    made.setProperty("role", "primary" if primary else "")
    made.setAutoDefault(False)
    made.setDefault(primary)
    made.clicked.connect(lambda: action())
    return made


def icon_button(emblem: str, name: str, action: Callable[[], object]) -> QToolButton:
    """A button that shows only an icon, with a name for its tooltip and for screen readers."""
    made = QToolButton()
    made.setIcon(icon(emblem))
    made.setIconSize(QSize(18, 18))
    made.setToolTip(tip(name))
    made.setAccessibleName(name)
    made.clicked.connect(lambda: action())
    return made


def shortcut_action(
    widget: QWidget, text: str, action: Callable[[], object], keys: str = "", emblem: str = ""
) -> QAction:
    """An action of one widget, whose keys work while that widget has the focus."""
    made = QAction(text, widget)
    # The key that a Mac calls Delete is everyone else's Backspace.
    names = ["Backspace", keys] if keys == "Del" and sys.platform == "darwin" else [keys]
    made.setShortcuts([QKeySequence(name) for name in names if name])
    made.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
    made.setToolTip(
        f"{text} ({made.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})" if keys else text
    )
    if emblem:
        made.setIcon(icon(emblem))
    made.triggered.connect(lambda: action())
    widget.addAction(made)
    return made


def row(*items: Item, grow: Item = None, spacing: int = 8) -> QHBoxLayout:
    """Items side by side. STRETCH is empty space, and `grow` names the item that takes what is spare."""
    return _filled(QHBoxLayout(), items, grow, spacing)


def column(*items: Item, grow: Item = None, spacing: int = 8) -> QVBoxLayout:
    """Items one above another, as for `row`."""
    return _filled(QVBoxLayout(), items, grow, spacing)


def panel(layout: QLayout, margin: int = 10) -> QFrame:
    """A rounded surface around a layout."""
    made = QFrame()
    made.setProperty("role", "panel")
    layout.setContentsMargins(margin, margin, margin, margin)
    made.setLayout(layout)
    return made


def scrolling(content: QWidget | QLayout, area: QScrollArea | None = None) -> QScrollArea:
    """Content that scrolls up and down when it does not fit, on whatever background is behind it."""
    if isinstance(content, QLayout):
        layout, content = content, QWidget()
        layout.setContentsMargins(0, 0, 0, 0)
        content.setLayout(layout)
    content.setProperty("role", "clear")
    area = area or QScrollArea()
    area.viewport().setObjectName("viewport")
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidgetResizable(True)
    area.setWidget(content)
    return area


def clear(layout: QLayout) -> None:
    """Remove and delete everything in a layout."""
    while layout.count() and (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            widget.hide()
            widget.deleteLater()
        elif (inner := item.layout()) is not None:
            clear(inner)


def _filled(layout: _Box, items: tuple[Item, ...], grow: Item, spacing: int) -> _Box:
    layout.setSpacing(spacing)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QWidget):
            layout.addWidget(item, int(item is grow))
        else:
            layout.addLayout(item, int(item is grow))
    return layout
