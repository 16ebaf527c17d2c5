"""Keeps the window's memory level through a long sitting."""

import ctypes
import gc
import sys
from functools import cache

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_LARGE_BLOCK = 256 * 1024
_SWEEP_MS = 5000


def give_back_large_blocks() -> None:
    """Left to itself, glibc gives each thread a heap, serves page images from them, and keeps the holes."""
    if glibc := _glibc():
        glibc.mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)
        glibc.mallopt(_M_ARENA_MAX, 1)


class Sweeper(QTimer):
    """Frees closed lists and dialogs soon. Python counts their few objects, and not their large pictures."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window, interval=_SWEEP_MS)
        self.timeout.connect(self.sweep)
        self.start()

    def sweep(self) -> None:
        """Collect, unless little has happened since the last time or the pause would be felt."""
        busy = QApplication.activeModalWidget() or QApplication.mouseButtons() != Qt.MouseButton.NoButton
        if gc.get_count()[2] and not busy:
            gc.collect()
            if glibc := _glibc():
                glibc.malloc_trim(0)


@cache
def _glibc() -> ctypes.CDLL | None:
    library = ctypes.CDLL(None) if sys.platform == "linux" else None
    return library if hasattr(library, "malloc_trim") else None
