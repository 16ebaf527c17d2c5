"""Opening the window, or saying what the system lacks for it. Qt is imported only once that is settled."""

import contextlib
import ctypes
import gc
import os
import sys
from collections.abc import Sequence

# What Qt loads on Linux beyond a base system, with the Debian package that holds it.
_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}
_NO_DISPLAY = (
    "there is no display to open the window on. Start it from a desktop, or install a virtual one "
    "(the package xvfb). The commands work without: see listbuilder --help"
)
_TITLE = "Listbuilder cannot start"
_INSTALL_AGAIN = "Installing Listbuilder again may mend this, and leaves your lists as they are."
_ERROR_ICON = 0x10


def start(sources: Sequence[str]) -> int:
    """Open the window on these lists and run until it closes."""
    if sys.platform == "linux" and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    ):
        return _give_up(_NO_DISPLAY)
    gc.disable()  # Starting makes many objects and no garbage. `run` turns the collector on again.
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        return _give_up(what_to_install() or f"Qt cannot be loaded: {error}\n\n{_INSTALL_AGAIN}")

    def instead_of_aborting(kind: QtMsgType, context: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            os._exit(_give_up(why_qt_failed(message)))

    qInstallMessageHandler(instead_of_aborting)
    application = QApplication(sys.argv[:1])
    qInstallMessageHandler(None)
    try:
        from listbuilder.gui.window.application import run

        return run(application, sources)
    except Exception as error:  # Once the window is open, it reports its own errors.
        from listbuilder.app.settings import log_error

        details = f"The details are in {log_error(error)}"
        return _give_up(f"{type(error).__name__}: {error}\n\n{_INSTALL_AGAIN} {details}")


def why_qt_failed(message: str) -> str:
    """Qt's last words, or what they mean on Linux."""
    if sys.platform == "linux":
        return what_to_install() or _NO_DISPLAY
    return f"the window cannot be opened. {message.strip()}\n\n{_INSTALL_AGAIN}"


def what_to_install() -> str:
    """Which of the libraries that Qt needs are missing, and how to get them; empty if none is."""
    missing = {
        name: package for name, package in _LIBRARIES.items() if sys.platform == "linux" and _lacks(name)
    }
    if not missing:
        return ""
    return (
        f"the window needs {', '.join(missing)}. On Debian or Ubuntu, install them with:\n"
        f"  sudo apt install {' '.join(missing.values())}"
    )


def _lacks(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return True
    return False


def _give_up(reason: str) -> int:
    """Say why. A program that was opened by a double click has nowhere to print, so it shows a box."""
    print(f"listbuilder: {reason}", file=sys.stderr, flush=True)
    text = reason[0].upper() + reason[1:]
    if sys.platform == "win32" and sys.stderr is None:
        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, _ERROR_ICON)
    elif sys.platform == "darwin" and os.getppid() == 1:  # Finder has launchd start it.
        import subprocess

        script = f'on run argv\ndisplay alert "{_TITLE}" message (item 1 of argv) as critical\nend run'
        with contextlib.suppress(OSError):
            subprocess.call(["/usr/bin/osascript", "-e", script, text])
    return 2
