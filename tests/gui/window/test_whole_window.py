"""What must hold of the window and of every dialog, for every game."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QWidget,
)

from listbuilder.app.registry import GAME_IDS
from listbuilder.app.samples import samples_of
from listbuilder.gui import start as starting
from listbuilder.gui.kit import prompts, theme
from listbuilder.gui.window.commands import Command

DIALOGS = (
    Command.NEW,
    Command.LIBRARY,
    Command.PRINT,
    Command.PASTE,
    Command.DETAILS,
    Command.HOUSE_RULES,
    Command.FINISH,
    Command.TUNE,
    Command.MAKE_FAIR,
    Command.OPPONENT,
    Command.QUICK_SIM,
    Command.ODDS,
    Command.ROUND_ROBIN,
    Command.EVENT,
    Command.RULES,
    Command.ABOUT,
)


def faults(window):
    """Where a window does not fit a small screen, has a control with no name, or reads text as markup."""
    found = []
    size = window.size().expandedTo(window.minimumSizeHint())
    if size.width() > 1280 or size.height() > 720:
        found.append(f"is {size.width()}x{size.height()}")
    named = {label.buddy() for label in window.findChildren(QLabel)}
    for widget in window.findChildren(QWidget):
        inner = isinstance(widget.parent(), QAbstractSpinBox | QComboBox) or widget.focusProxy()
        if widget.isVisible() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not inner:
            text = widget.text() if isinstance(widget, QAbstractButton) else ""
            if not (widget.accessibleName() or text or widget in named):
                found.append(f"has a nameless {type(widget).__name__} in {type(widget.parent()).__name__}")
        if (
            isinstance(widget, QLabel)
            and "<i>" in widget.text()
            and widget.textFormat() != Qt.TextFormat.PlainText
        ):
            found.append(f"reads {widget.text()} as markup")
    return [f"{window.windowTitle()} {fault}" for fault in found]


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_window_and_every_dialog_fit_and_name_their_controls(start, monkeypatch, game):
    found, opened = [], []

    def look(dialog):
        dialog.show()
        QApplication.processEvents()
        opened.append(dialog.windowTitle())
        found.extend(faults(dialog))
        dialog.reject()
        return False

    monkeypatch.setattr(prompts, "run", look)
    window = start(samples_of(game)[0].path)
    window.tabs.builder.header.name.textEdited.emit("<i>Bob</i> & Sons " * 12)
    QApplication.processEvents()
    found += faults(window)
    enabled = [name for name in DIALOGS if window.commands[name].isEnabled()]
    for name in enabled:
        window.commands[name].trigger()
    assert len(opened) == len(enabled) >= 13
    assert found == []


def luminance(colour):
    parts = [
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in QColor(colour).getRgbF()
    ]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK])
def test_all_text_has_a_contrast_of_four_and_a_half(colours):
    grounds = ("window", "panel", "raised", "selected", "bad_ground")
    pairs = [
        (ink, ground) for ink in ("text", "muted", "accent", "good", "bad", "warn") for ground in grounds
    ]
    for pair in [*pairs, ("on_accent", "accent")]:
        dark, light = sorted(luminance(getattr(colours, role)) for role in pair)
        assert (light + 0.05) / (dark + 0.05) >= 4.5, pair


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
@pytest.mark.parametrize("platform", [{}, {"QT_QPA_PLATFORM": "xcb"}])
def test_without_a_display_the_app_says_what_to_install(platform):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {key: value for key, value in os.environ.items() if key not in hidden} | platform
    command = [sys.executable, "-P", "-m", "listbuilder"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert result.returncode == 2
    assert "install" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="the libraries are Linux's")
def test_a_missing_library_is_named_with_its_package(monkeypatch):
    monkeypatch.setattr(starting, "_lacks", lambda library: "cursor" in library)
    assert starting.what_to_install().endswith("sudo apt install libxcb-cursor0")
