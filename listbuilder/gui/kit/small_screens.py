"""Keeping every window within a small screen, or one that is scaled up."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QLayout, QScrollArea, QWidget

from listbuilder.gui.kit.widgets import column, scrolling

_FRAME = QSize(16, 40)
_SCROLL_BAR = QSize(16, 0)
_ROOM_FOR_ALL = 600  # No dialog needs more height than this.


def room_for(window: QWidget) -> QSize:
    """The largest that a window can be, with its frame on the screen and clear of the taskbar."""
    return window.screen().availableSize() - _FRAME


def fit_to_screen(dialog: QDialog) -> None:
    """Shrink a dialog that is too large. On a very low screen, it scrolls if it cannot shrink enough."""
    room, layout = room_for(dialog), dialog.layout()
    wanted = dialog.size() if dialog.testAttribute(Qt.WidgetAttribute.WA_Resized) else dialog.sizeHint()
    if wanted.boundedTo(room) == wanted or not layout:
        return
    if room.height() < _ROOM_FOR_ALL:
        wanted += _SCROLL_BAR
        focus, margins = dialog.focusWidget(), layout.contentsMargins()
        whole = column(squeezed(layout))
        whole.setContentsMargins(0, 0, 0, 0)
        layout.setContentsMargins(margins)
        dialog.setLayout(whole)
        if focus:
            focus.setFocus()
    dialog.resize(wanted.boundedTo(room))


def squeezed(layout: QLayout, wrapping: bool = True) -> QScrollArea:
    """Content that scrolls only once it can shrink no further.

    With `wrapping`, a part that holds wrapped text keeps its best height, so that no line is lost.
    """
    content = _Squeezed(wrapping)
    layout.setContentsMargins(0, 0, 0, 0)
    content.setLayout(layout)
    return scrolling(content, _Area())


class _Squeezed(QWidget):
    def __init__(self, wrapping: bool) -> None:
        super().__init__()
        self._wrapping = wrapping

    def heightForWidth(self, width: int) -> int:
        """A scroll area takes this for the least height, though Qt would answer with the best."""
        layout = self.layout()
        return layout.minimumHeightForWidth(width) if layout and self._wrapping else -1


class _Area(QScrollArea):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # The arrow keys stay the dialog's.
