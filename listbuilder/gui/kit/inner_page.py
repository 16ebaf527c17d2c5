"""Showing a dialog as a page of the dialog that opened it, so that windows never pile up."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QDialog, QPushButton, QVBoxLayout, QWidget

_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly
_SMALLEST_FULL_PAGE = 600  # A narrower form stands in the middle, at its own size.


def make_inner_page(dialog: QDialog) -> None:
    """If one of our dialogs was opened from another, have it take that one's place until it finishes.

    Qt's own questions and choosers, and whatever the main window opens, stay windows.
    """
    opener = dialog.parentWidget()
    host = opener.window() if opener else None
    if isinstance(host, QDialog) and host.isVisible() and type(dialog).__module__.startswith("listbuilder."):
        _InnerPage(host, dialog)


class _InnerPage(QObject):
    """Puts away what the host shows, with its keys, and brings it back when the page finishes."""

    def __init__(self, host: QDialog, page: QDialog) -> None:
        super().__init__(page)
        self._host, self._page = host, page
        self._title, self._focus = host.windowTitle(), host.focusWidget()
        self._pages = host.findChild(_Pages, options=_DIRECT) or _Pages(host)
        self._keys = [key for key in host.findChildren(QShortcut, options=_DIRECT) if key.isEnabled()]
        for key in self._keys:
            key.setEnabled(False)
        for each in page.findChildren(QPushButton):
            if each.text() == "Close":
                each.setText("Back")
        focus = page.focusWidget()
        self._pages.cover_with(page)
        (focus or _first_stop(page)).setFocus()
        self._retitle()
        page.windowTitleChanged.connect(self._retitle)
        page.finished.connect(self._leave, Qt.ConnectionType.SingleShotConnection)
        host.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Closing the window closes the page first, which may ask about unsaved work and stay."""
        if event.type() != QEvent.Type.Close:
            return False
        event.ignore()
        self._page.reject()
        if self._page.isHidden():
            QTimer.singleShot(0, self._host, self._host.close)
        return True

    def _retitle(self) -> None:
        self._host.setWindowTitle(f"{self._title} › {self._page.windowTitle()}")

    def _leave(self) -> None:
        self._host.removeEventFilter(self)
        self._pages.uncover()
        self._host.setWindowTitle(self._title)
        for key in self._keys:
            key.setEnabled(True)
        if self._focus:
            self._focus.setFocus()


class _Pages(QVBoxLayout):
    """Takes over a dialog's layout, which becomes the first page. Only the last page shows."""

    def __init__(self, host: QDialog) -> None:
        super().__init__()
        first, layout = QWidget(host), host.layout()
        assert layout is not None
        layout.setContentsMargins(layout.contentsMargins())  # Or it would take a child's narrower ones.
        first.setLayout(layout)
        self.setContentsMargins(0, 0, 0, 0)
        self.addWidget(first)
        host.setLayout(self)
        self._stack = [first]

    def cover_with(self, page: QDialog) -> None:
        """Show a page in place of the last."""
        self._stack[-1].hide()
        self._stack.append(page)
        small = not page.testAttribute(Qt.WidgetAttribute.WA_Resized) or page.width() < _SMALLEST_FULL_PAGE
        page.setParent(self.parentWidget(), Qt.WindowType.Widget)
        page.move(0, 0)  # Or Qt would centre it as it does a window.
        self.addWidget(page, 1, Qt.AlignmentFlag.AlignCenter if small else Qt.AlignmentFlag(0))

    def uncover(self) -> None:
        """Go back to the page before."""
        self.removeWidget(self._stack.pop())
        self._stack[-1].show()


def _first_stop(page: QWidget) -> QWidget:
    stop = page.nextInFocusChain()
    while stop and page.isAncestorOf(stop):
        if stop.focusPolicy() & Qt.FocusPolicy.TabFocus and stop.isEnabled() and stop.isVisibleTo(page):
            return stop
        stop = stop.nextInFocusChain()
    return page
