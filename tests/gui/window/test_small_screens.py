"""The smallest screen is 1920×1080 at 200%, with a taskbar."""

import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QScrollArea

from listbuilder.app.registry import GAME_IDS
from listbuilder.app.samples import standard_samples
from listbuilder.gui.kit import small_screens
from listbuilder.gui.window.commands import Command

ROOM = QSize(944, 452)
DIALOGS = (
    "PRINT",
    "QUICK_SIM",
    "PASTE",
    "HOUSE_RULES",
    "TUNE",
    "MY_TABLE",
    "ODDS",
    "COMPANION",
    "RESULTS",
    "EVENT",
)


def in_sight(widget):
    return widget.isVisible() and widget.visibleRegion().boundingRect() == widget.rect()


def out_of_reach(window):
    """The buttons that are crushed, or that no scrolling brings into sight."""
    missing = []
    for each in window.findChildren(QAbstractButton):
        if each.isVisible() and each.text():
            parent = each
            while parent := parent.parentWidget():
                if isinstance(parent, QScrollArea):
                    place = QRect(each.mapTo(parent.widget(), QPoint()), each.size())
                    parent.ensureVisible(*place.center().toTuple(), place.width() // 2 + 2, place.height())
            if not in_sight(each) or each.height() < each.minimumSizeHint().height():
                missing.append(each.text())
    return missing


def settle():
    for _ in range(5):  # Each layout tells the one around it on the next round.
        QApplication.processEvents()


@pytest.mark.parametrize("game", [None, *GAME_IDS])
def test_the_main_window_fits_even_with_a_notice_and_every_check(start, game):
    window = start(standard_samples(game)[0].path) if game else start()
    window.resize(ROOM)
    if game:
        window.tabs.builder.notify("Something to know")
        window.tabs.builder.checklist.all_rules.click()
    settle()
    assert window.size() == ROOM
    assert in_sight(window.print_button) and in_sight(window.sim_button)
    assert out_of_reach(window) == []


def test_the_toolbar_has_its_words_again_in_a_wide_window(start):
    window = start()
    wide = window.play_button.x()
    window.resize(ROOM)
    settle()
    assert window.play_button.x() < wide
    window.resize(1280, 720)
    settle()
    assert window.play_button.x() == wide


def test_dialogs_fit_with_the_way_out_in_sight_and_nothing_out_of_reach(start, monkeypatch):
    seen = {}

    def look(dialog):
        """Stands in for `exec`."""
        dialog.show()
        settle()
        buttons = dialog.findChildren(QAbstractButton)
        way_out = any(in_sight(each) for each in buttons if each.text() in ("Close", "Cancel"))
        seen[dialog.windowTitle()] = (dialog.size().expandedTo(ROOM), way_out, out_of_reach(dialog))
        dialog.reject()
        return 0

    monkeypatch.setattr(small_screens, "room_for", lambda window: ROOM)
    monkeypatch.setattr(QDialog, "exec", look)
    window = start("Sky-men")
    for name in DIALOGS:
        window.commands[Command[name]].trigger()
    assert len(seen) == len(DIALOGS)
    assert seen == dict.fromkeys(seen, (ROOM, True, []))
