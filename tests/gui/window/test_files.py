import errno
import os
import shutil
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton

from listbuilder.app import versions
from listbuilder.app.files import open_list
from listbuilder.gui.kit import prompts
from listbuilder.gui.window.application import Mishaps
from listbuilder.gui.window.commands import Command
from listbuilder.gui.window.new_list import NewListDialog
from listbuilder.gui.window.versions import VersionsDialog

SAVE, DISCARD, CANCEL = 0, 1, None


@pytest.fixture
def path(data, tmp_path):
    return shutil.copyfile(data / "hill-tribe.yaml", tmp_path / "tribe.yaml")


def rename(window, name):
    open_list = window.tabs.builder.open_list
    open_list.edit(replace(open_list.force.roster, name=name), "Rename")


def names(window):
    return [document.force.name for document in window.tabs.documents()]


def crash(window):
    """Leaves the drafts as a killed app would: written, and with no living owner."""
    window.autosave.keep()
    window.autosave._lock.unlock()


def test_save_does_not_overwrite_a_sample(start, player, tmp_path):
    window = start("Sky-men")
    assert window.tabs.builder.open_list.force.verdict.legal
    player.answers = [tmp_path / "mine.yaml"]
    window.commands[Command.SAVE].trigger()
    assert open_list(tmp_path / "mine.yaml").force.name == names(window)[0]
    assert window.files.recent() == [tmp_path / "mine.yaml"]


def test_the_next_start_reopens_what_was_open(start, path):
    assert start(path).close()
    assert names(start()) == ["Hill Tribe"]


def test_opening_an_open_file_shows_its_tab(start, path):
    window = start(path, "Sky-men")
    window.files.open(path)
    assert names(window) == ["Hill Tribe", "Sky-men"]
    assert window.tabs.currentIndex() == 0


@pytest.mark.parametrize(
    ("answer", "closes", "saved"),
    [(SAVE, True, "New"), (DISCARD, True, "Hill Tribe"), (CANCEL, False, "Hill Tribe")],
)
def test_closing_with_unsaved_changes_asks(start, player, path, answer, closes, saved):
    window = start(path)
    rename(window, "New")
    assert window.isWindowModified()
    player.answers = [answer]
    assert window.close() is closes
    assert open_list(path).force.name == saved


def test_a_bad_file_is_reported_with_its_line_and_the_window_stays_useful(start, player, path):
    path.write_text(path.read_text().replace("might: 6", "might: lots"))
    window = start(path)
    QApplication.processEvents()
    assert "tribe.yaml, line 8" in player.told[0]
    assert window.start_page.isVisible()


def test_a_second_windows_save_is_noticed_and_kept_as_a_version(start, player, path):
    first, second = start(path), start(path)
    rename(second, "Theirs")
    second.files.save()
    rename(first, "Ours")
    player.answers = [CANCEL]
    assert not first.files.save()
    assert open_list(path).force.name == "Theirs"
    player.answers = [1]
    assert first.files.save()
    assert [open_list(each.path).force.name for each in versions.earlier(path)] == ["Theirs", "Hill Tribe"]


def test_a_full_disk_leaves_the_file_whole_and_the_window_open(start, player, path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    window, before = start(path), path.read_bytes()
    rename(window, "New")
    monkeypatch.setattr(os, "fsync", full)
    player.answers = [SAVE]
    assert not window.close()
    assert "space" in player.told[0]
    assert path.read_bytes() == before


def test_an_earlier_version_is_restored_as_an_edit(start, path):
    window = start(path)
    rename(window, "New")
    window.files.save()
    dialog = VersionsDialog(window.tabs.builder.open_list, window)
    assert "Hill Tribe" in dialog.preview.toPlainText()
    dialog.accept()
    assert names(window) == ["Hill Tribe"]
    assert open_list(path).force.name == "New"


def test_unsaved_work_comes_back_after_a_crash_and_still_knows_its_file(start, path):
    window = start(path)
    rename(window, "Unsaved")
    crash(window)
    again = start(path)
    assert names(again) == ["Unsaved"]
    assert "Unsaved work is back" in again.tabs.builder.notice.text()
    assert again.files.save()
    assert open_list(path).force.name == "Unsaved"


def test_a_running_windows_drafts_are_left_alone(start, path):
    window = start(path)
    rename(window, "Busy")
    window.autosave.keep()
    assert "Busy" not in names(start())


def test_discarded_changes_do_not_come_back(start, player, path):
    window = start(path)
    rename(window, "Discarded")
    window.autosave.keep()
    player.answers = [DISCARD]
    window.close()
    assert names(start()) == ["Hill Tribe"]


def test_an_unexpected_error_is_logged_told_and_the_work_kept(qtbot, start, player, path, home):
    window = start(path)
    rename(window, "Precious")
    Mishaps(window).report(ValueError, ValueError("no such thing"), None)
    qtbot.waitUntil(lambda: bool(player.told))
    assert "errors.log" in player.told[0]
    assert "no such thing" in (home / "errors.log").read_text()
    assert [open_list(draft).force.name for draft in home.glob("recovery/*/*.yaml")] == ["Precious"]


def test_new_asks_for_the_game_and_says_whose_rules_they_are(start, monkeypatch):
    def choose_the_last_game(dialog: NewListDialog):
        dialog.games.setCurrentRow(3)
        assert "house values" in dialog.provenance.text()
        return True

    monkeypatch.setattr(prompts, "run", choose_the_last_game)
    window = start()
    window.commands[Command.NEW].trigger()
    assert window.tabs.builder.open_list.force.game.id == "irregular-space"


def test_a_pasted_list_opens_unsaved(start, data, monkeypatch):
    monkeypatch.setattr(prompts, "run", lambda dialog: dialog.accept() or True)
    window = start()
    QApplication.clipboard().setText((data / "typed" / "chat.txt").read_text(encoding="utf-8"))
    window.commands[Command.PASTE].trigger()
    assert names(window)[-1] == "Hill Tribe"
    assert window.isWindowModified()


def test_enter_on_cancel_cancels(qtbot, start):
    dialog = NewListDialog("ssusr", start())
    dialog.show()
    cancel = next(each for each in dialog.findChildren(QPushButton) if each.text() == "Cancel")
    with qtbot.waitSignal(dialog.rejected, timeout=1000):
        qtbot.keyClick(cancel, Qt.Key.Key_Return)


def test_saved_lists_reopen_after_a_crash_too(start, path):
    crash(start(path))
    assert names(start()) == ["Hill Tribe"]


def test_a_list_that_cannot_be_kept_does_not_stop_the_others_nor_does_a_lost_folder(start, path, home):
    window = start("Sky-men", path)
    shutil.rmtree(window.autosave._drafts.folder)
    rename(window, "Kept")
    window.tabs.setCurrentIndex(0)
    rename(window, "x" * 2000)
    crash(window)
    assert "Autosave failed" in window.statusBar().currentMessage()
    assert names(start()) == ["Kept"]


def test_opening_a_file_again_shows_what_another_window_saved(start, path):
    first, second = start(path), start(path)
    rename(second, "Newer")
    second.files.save()
    first.files.open(path)
    assert names(first) == ["Newer"]


def test_a_list_whose_folder_has_gone_is_not_closed_without_a_question(start, player, path):
    window = start(path)
    shutil.rmtree(path.parent)
    player.answers = [SAVE]
    assert not window.close()
    assert "is gone" in player.asked[0]
    assert "no such folder" in player.told[0]


def test_a_nameless_list_takes_the_name_that_it_is_saved_under(start, player, path):
    window = start(path)
    rename(window, "")
    player.answers = [path.with_name("Orcs.yaml")]
    window.files.save_as()
    assert open_list(path.with_name("Orcs.yaml")).force.name == "Orcs"


def test_a_rules_file_opened_as_a_list_is_not_saved_over(start, player, path):
    path.write_text("game: ssusr\npoints: 30\n")
    window = start(path)
    player.answers = [path]
    assert not window.files.save()
    assert "this is a rules file" in player.told[0]
    assert path.read_text() == "game: ssusr\npoints: 30\n"


def test_a_dot_in_a_typed_file_name_is_not_taken_for_its_ending(monkeypatch, tmp_path):
    monkeypatch.setattr(prompts, "run", lambda dialog: dialog.selectFile("Orcs v1.2") is None)
    chosen = prompts.file_to_save(None, "Save", "Orcs", ".pdf", "PDF (*.pdf)", tmp_path)
    assert chosen == tmp_path / "Orcs v1.2.pdf"


def test_unknown_fields_are_flagged_on_opening_even_in_an_illegal_list(start, path):
    path.write_text('name: "One\\nTwo"\nunits: [{class: Mech, might: 3, hat: tall}]')
    window = start(path)
    assert "unknown field, “hat”" in window.tabs.builder.notice.text()
    assert window.windowTitle().startswith("One Two")
