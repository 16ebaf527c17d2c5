from PySide6.QtGui import QGuiApplication

from listbuilder.app.files import open_list
from listbuilder.gui.exchange.export import copy_as, export_file
from listbuilder.gui.exchange.paste import PasteDialog


def paste(qtbot, *arguments, **options):
    dialog = PasteDialog(None, *arguments, **options)
    qtbot.addWidget(dialog)
    return dialog


def remarks(dialog):
    return [dialog.remarks.item(row).text() for row in range(dialog.remarks.count())]


def test_odd_lines_are_shown_mended_or_kept_in_the_notes(qtbot, data):
    dialog = paste(qtbot, path=data / "typed" / "needs-asking.txt")
    assert remarks(dialog)[0] == "Line 3: Monstr: did you mean Monster?"
    assert (dialog.units.topLevelItemCount(), dialog.ok.text()) == (2, "Import without 2 lines")
    dialog.fix.click()
    assert (dialog.units.topLevelItem(1).text(2), dialog.fix.isEnabled()) == ("Monster, Might 6", False)
    dialog.ok.click()
    assert dialog.force.verdict.points == 20
    assert dialog.force.roster.notes == "Not imported: bring the big hill on Thursday"


def test_typing_is_read_and_finds_its_game(qtbot):
    dialog = paste(qtbot)
    assert not dialog.ok.isEnabled()
    qtbot.keyClicks(dialog.editor, "4 x Walker with Light Cannon")
    qtbot.waitUntil(dialog.ok.isEnabled)
    assert dialog.game.currentData() == "fubar-vsf"


def test_a_line_typed_at_the_last_moment_is_not_dropped_unseen(qtbot):
    dialog = paste(qtbot, "Warrior M5")
    dialog.editor.appendPlainText("Monstr M6")
    dialog.accept()
    assert (dialog.force, dialog.ok.text()) == (None, "Import without 1 line")


def test_what_cannot_be_read_says_why(qtbot, tmp_path):
    assert "cut short" in remarks(paste(qtbot, "LB1-eNpN"))[0]
    dialog = paste(qtbot, path=tmp_path / "gone.txt")
    assert ("cannot be read" in remarks(dialog)[0], dialog.ok.isEnabled()) == (True, False)


def test_a_copied_list_pastes_back(qtbot, data):
    force = open_list(data / "formats" / "list-1.yaml").force
    assert copy_as(force, "code", None).startswith("Copied Hill Tribe as a share code. 1 photo is left out")
    dialog = paste(qtbot, QGuiApplication.clipboard().text(), "damned")
    dialog.accept()
    assert (dialog.force.rules, dialog.force.verdict) == (force.rules, force.verdict)


def test_export_writes_the_chosen_file_or_says_why_not(player, tmp_path):
    force = open_list("Invaders").force
    player.answers = [2, tmp_path / "out.csv", None, 0, tmp_path / "gone" / "out.txt"]
    assert [export_file(force, None) for _ in range(3)] == ["Exported out.csv.", "", ""]
    assert open_list(tmp_path / "out.csv").force.roster == force.roster
    assert "cannot be saved" in player.told[0]
