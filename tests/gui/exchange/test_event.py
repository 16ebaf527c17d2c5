import shutil

import pdfplumber
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPushButton

from listbuilder.gui.exchange.event import EventDialog


def choose(dialog, text):
    next(each for each in dialog.findChildren(QPushButton) if each.text().startswith(text)).click()


def test_an_organiser_checks_sorts_replies_and_prints(qtbot, player, data, tmp_path):
    shutil.copy(data / "formats" / "rules-1.yaml", tmp_path / "rules.yaml")
    shutil.copy(data / "typed" / "chat.txt", tmp_path / "Bo.txt")
    shutil.copy(data / "typed" / "needs-asking.txt", tmp_path / "cy.txt")
    (tmp_path / "al.txt").write_text("List: <b>Bots</b>\nMech M9")
    dialog = EventDialog(None)
    qtbot.addWidget(dialog)
    player.answers = [tmp_path / "rules.yaml", tmp_path, tmp_path / "table.pdf", tmp_path / "rosters.pdf"]
    choose(dialog, "Choose a File")
    with qtbot.waitSignal(dialog.checking.done):
        choose(dialog, "Choose a Folder")
    assert [(e.player, e.standing) for e in dialog.entries] == [
        ("al", "Illegal"),
        ("Bo", "Legal"),
        ("cy", "Unreadable"),
    ]
    dialog.copy.click()
    assert "ban Mech" in QGuiApplication.clipboard().text()
    dialog.table.sortByColumn(2, Qt.SortOrder.DescendingOrder)
    assert [entry.player for entry in dialog.entries] == ["Bo", "al", "cy"]
    for saving in (dialog.save_table, dialog.save_rosters):
        with qtbot.waitSignal(dialog.saving.done, timeout=60_000):
            saving.click()
    with pdfplumber.open(tmp_path / "rosters.pdf") as pdf:
        assert "Hill Tribe" in pdf.pages[0].extract_text()
        assert "<b>Bots</b>" in pdf.pages[-1].extract_text()
    with qtbot.waitSignal(dialog.checking.done):
        dialog.again.click()
    assert len(dialog.entries) == 3


def test_a_bad_rules_file_is_told_in_place(qtbot, player, tmp_path):
    (tmp_path / "rules.yaml").write_text("rules: {lists: {rare_max: many}}")
    dialog = EventDialog(None)
    qtbot.addWidget(dialog)
    player.answers = [tmp_path / "rules.yaml"]
    choose(dialog, "Choose a File")
    assert "line 1: lists.rare_max must be a whole number" in dialog.status.text()
    assert not dialog.save_table.isEnabled()


def test_the_next_visit_shows_the_same_event_less_our_own_pdfs_and_with_names_cut(qtbot, player, tmp_path):
    (tmp_path / "rules.yaml").write_text("points: 20")
    (tmp_path / "al.txt").write_text(f"Player: {'W' * 300}\n{'X' * 300}: Mech M9\nMech M2")
    first = EventDialog(None)
    qtbot.addWidget(first)
    player.answers = [tmp_path / "rules.yaml", tmp_path, tmp_path / "table.pdf"]
    choose(first, "Choose a File")
    with qtbot.waitSignal(first.checking.done):
        choose(first, "Choose a Folder")
    with qtbot.waitSignal(first.saving.done, timeout=60_000):
        first.save_table.click()
    second = EventDialog(None)
    qtbot.addWidget(second)
    qtbot.waitUntil(lambda: not second.checking.running)
    (entry,) = second.entries
    assert entry.standing == "Illegal"
    assert max(len(word) for cell in entry.row for word in cell.split()) <= 40
