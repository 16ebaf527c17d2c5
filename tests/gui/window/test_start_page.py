import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMenu

from listbuilder.app.registry import GAME_IDS
from listbuilder.app.samples import samples_of
from listbuilder.gui.kit import prompts
from listbuilder.gui.window.commands import Command


def click_first(qtbot, view):
    qtbot.mouseClick(
        view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualItemRect(view.item(0)).center()
    )


@pytest.mark.parametrize("game", GAME_IDS)
def test_one_click_on_the_first_start_begins_a_list_or_opens_a_sample(qtbot, start, game):
    window = start()
    assert window.start_page.isVisible() and not window.sim_button.isEnabled()
    assert window.minimumSizeHint().width() <= 1280 and window.minimumSizeHint().height() <= 720
    window.start_page.new_buttons[game].click()
    force = window.tabs.builder.open_list.force
    assert (force.game.id, force.roster.units) == (game, ())
    assert QApplication.focusWidget() is window.tabs.builder.catalogue
    window.commands[Command.CLOSE].trigger()
    click_first(qtbot, window.start_page.samples[game])
    assert window.tabs.builder.open_list.force.name == samples_of(game)[0].name
    assert window.tabs.isVisible() and window.sim_button.isEnabled()
    assert window.commands[Command.PRINT].isEnabled() and not window.commands[Command.UNDO].isEnabled()


def test_closing_the_last_list_brings_the_start_page_with_that_list_as_recent(qtbot, start, data, tmp_path):
    path = shutil.copyfile(data / "hill-tribe.yaml", tmp_path / "tribe.yaml")
    window = start(path)
    window.commands[Command.CLOSE].trigger()
    assert window.windowTitle() == "Listbuilder"
    click_first(qtbot, window.start_page.recent)
    assert window.tabs.builder.open_list.document.path == path


def test_a_list_is_pasted_from_the_start_page(start, data, monkeypatch):
    monkeypatch.setattr(prompts, "run", lambda dialog: dialog.accept() or True)
    window = start()
    QApplication.clipboard().setText((data / "typed" / "chat.txt").read_text(encoding="utf-8"))
    window.start_page.paste.click()
    assert window.tabs.builder.open_list.force.name == "Hill Tribe"


def test_every_command_and_menu_on_offer_works_with_no_list_open(start, player, monkeypatch):
    opened = []
    monkeypatch.setattr(prompts, "run", lambda dialog: opened.append(dialog.reject()))
    window = start()
    player.answers = [[], None]
    for menu in window.menuBar().findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
        menu.aboutToShow.emit()
    for command, action in window.commands.items():
        if action.isEnabled() and command not in (Command.QUIT, Command.DARK_THEME):
            action.trigger()
    assert len(opened) >= 5
    assert window.close()


def test_a_table_file_opens_with_no_list_open(start, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(prompts, "run", lambda dialog: opened.append(dialog.windowTitle()))
    (tmp_path / "t.yaml").write_text("format: 1\nfile: table\nname: Bare\nsize: [24, 24]\npieces: []\n")
    start().files.open(tmp_path / "t.yaml")
    assert len(opened) == 1
