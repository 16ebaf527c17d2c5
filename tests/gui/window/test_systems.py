"""What Windows and macOS do differently at the start, acted out on any system."""

import os
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QFileOpenEvent, QFont
from PySide6.QtWidgets import QApplication, QListView, QMenu

from listbuilder.app.samples import samples_of
from listbuilder.gui import start as starting
from listbuilder.gui.kit.theme import apply_theme
from listbuilder.gui.window.application import FinderFiles


@pytest.fixture
def boxes(monkeypatch):
    """The message boxes of a windowed program on Windows, which has nowhere to print."""
    shown = []
    user32 = SimpleNamespace(MessageBoxW=lambda parent, text, title, icon: shown.append(text))
    monkeypatch.setattr(starting, "sys", SimpleNamespace(platform="win32", stderr=None, argv=[]))
    monkeypatch.setattr(starting, "ctypes", SimpleNamespace(windll=SimpleNamespace(user32=user32)))
    monkeypatch.setattr("gc.disable", lambda: None)
    return shown


def test_on_windows_a_missing_qt_is_shown_in_a_box(boxes, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "PySide6.QtCore", None)
        assert starting.start([]) == 2
    assert boxes[0].startswith("Qt cannot be loaded")


def test_on_windows_an_error_before_the_window_opens_is_shown_and_logged(boxes, home, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("PySide6.QtWidgets.QApplication", lambda arguments: None)
        patch.setattr("PySide6.QtCore.qInstallMessageHandler", lambda handler: None)
        patch.setattr("listbuilder.gui.window.application.run", lambda *arguments: 1 / 0)
        assert starting.start([]) == 2
    assert str(home / "errors.log") in boxes[0]
    assert "ZeroDivisionError" in (home / "errors.log").read_text(encoding="utf-8")


def test_on_windows_qts_own_reason_is_given_and_no_linux_package(boxes):
    reason = starting.why_qt_failed("No platform plugin.\n")
    assert "No platform plugin." in reason
    assert "xvfb" not in reason


@pytest.mark.parametrize(("parent", "alerts"), [(1, 1), (4321, 0)])
def test_on_a_mac_a_failed_start_is_an_alert_only_when_finder_began_it(monkeypatch, parent, alerts):
    commands = []
    monkeypatch.setattr(starting, "sys", SimpleNamespace(platform="darwin", stderr=sys.stderr))
    monkeypatch.setattr(os, "getppid", lambda: parent)
    monkeypatch.setattr("subprocess.call", commands.append)
    starting._give_up('a "quoted" cause')
    assert [command[-1] for command in commands] == ['A "quoted" cause'] * alerts


def test_a_list_that_finder_hands_over_is_opened(start, qapp):
    window, sample = start(), samples_of("ssusr")[0]
    finder = FinderFiles(window)
    qapp.installEventFilter(finder)
    QApplication.sendEvent(qapp, QFileOpenEvent(str(sample.path)))
    qapp.removeEventFilter(finder)
    assert window.tabs.builder.open_list.force.name == sample.name


def test_the_systems_fonts_for_menus_and_lists_give_way_to_the_apps(qapp, monkeypatch):
    def set_style_sheet(sheet):
        """Windows brings its own fonts back with a new style."""
        for name in ("QMenu", "QAbstractItemView"):
            qapp.setFont(QFont("Noto Sans", 30), name)

    monkeypatch.setattr(qapp, "setStyleSheet", set_style_sheet)
    apply_theme("light")
    assert [qapp.font(widget).pixelSize() for widget in (QMenu(), QListView())] == [13, 13]
