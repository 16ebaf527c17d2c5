from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from listbuilder.app.files import open_list
from listbuilder.core.roster import Unit
from listbuilder.gui.exchange.export import copy_as, export_file
from listbuilder.gui.exchange.paste import PasteDialog
from listbuilder.gui.exchange.understood import ACTION, COUNT, NAME, PROFILE


def paste(qtbot, *arguments, **options):
    dialog = PasteDialog(None, *arguments, **options)
    qtbot.addWidget(dialog)
    return dialog


def remarks(dialog):
    return [dialog.remarks.item(row).text() for row in range(dialog.remarks.count())]


def cells(dialog, column):
    items = (dialog.table.item(row, column) for row in range(dialog.table.rowCount()))
    return [item.text() if item else "" for item in items]


def press(qtbot, dialog, row):
    with qtbot.waitSignal(dialog.table.model().rowsInserted):
        dialog.table.cellWidget(row, ACTION).click()


def edit(qtbot, dialog, row, column, text):
    dialog.table.editItem(dialog.table.item(row, column))
    editor = dialog.table.indexWidget(dialog.table.model().index(row, column))
    editor.selectAll()
    qtbot.keyClicks(editor, text)
    with qtbot.waitSignal(dialog.table.model().rowsInserted):
        qtbot.keyClick(editor, Qt.Key.Key_Return)


def test_a_doubt_has_its_choices_on_the_rows_and_what_is_left_out_is_in_no_notes(qtbot, data):
    dialog = paste(qtbot, path=data / "typed" / "needs-asking.txt")
    assert cells(dialog, COUNT)[1:4] == ["Monstr: did you mean Monster?", "1", "Leave it out"]
    assert dialog.ok.text() == "Import without 2 Lines"
    wide = dialog.ok.sizeHint().width()
    press(qtbot, dialog, 2)
    assert dialog.ok.sizeHint().width() < wide == dialog.ok.minimumWidth()
    assert (cells(dialog, PROFILE)[1], dialog.ok.text()) == ("Monster, Might 6", "Import without 1 Line")
    dialog.ok.click()
    assert (dialog.force.verdict.points, dialog.force.roster.notes) == (20, "")


def test_an_answer_outlasts_changes_to_the_text_and_can_be_undone(qtbot, data):
    dialog = paste(qtbot, path=data / "pasted" / "figures-as-count.txt")
    press(qtbot, dialog, 2)
    dialog.editor.setPlainText(f"Hi all,\n{dialog.editor.toPlainText()}")
    dialog.read()
    assert cells(dialog, COUNT) == ["Left out (talk): Hi all,", "12", "1"]
    press(qtbot, dialog, 1)
    assert dialog.ok.text() == "Import without 1 Line"


def test_the_table_is_edited_in_place(qtbot):
    dialog = paste(qtbot, "Warrior M5 {notes: painted}\nMonster M6\n2 x Soldier - 6\nTotal: 17")
    dialog.show()
    edit(qtbot, dialog, 0, PROFILE, "Mech M4 leader")
    edit(qtbot, dialog, 0, NAME, "Korga")
    edit(qtbot, dialog, 2, COUNT, "4")
    edit(qtbot, dialog, 1, COUNT, "0")
    assert dialog.force is None
    dialog.ok.click()
    assert dialog.force.roster.units == (
        Unit("Korga", {"class": "Mech", "might": 4, "leader": True}, notes="painted"),
        Unit("Soldier", {"class": "Soldier", "might": 3}, 4),
    )


def test_an_edit_that_is_not_understood_changes_nothing(qtbot):
    dialog = paste(qtbot, "Warrior M5")
    dialog.show()
    edit(qtbot, dialog, 0, PROFILE, "Monstr M5")
    assert cells(dialog, PROFILE) == ["Warrior, Might 5"]
    assert "did you mean Monster?" in dialog.footnote.text()


def test_a_workbook_with_two_lists_asks_which(qtbot, data, player):
    player.answers = [1]
    assert cells(paste(qtbot, path=data / "sheets" / "two-lists.xlsx"), PROFILE) == ["Mech, Might 9"]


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
    assert (dialog.force, dialog.ok.text()) == (None, "Import without 1 Line")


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
