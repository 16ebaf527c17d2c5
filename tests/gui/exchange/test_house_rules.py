import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton

from listbuilder.app.files import open_list
from listbuilder.app.registry import GAME_IDS, new_force
from listbuilder.gui.exchange.house_rules import HouseRulesDialog
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.open_list import OpenList


@pytest.fixture
def opened(data):
    return OpenList(open_list(data / "hill-tribe.yaml").force)


@pytest.fixture
def dialog(qtbot, opened):
    made = HouseRulesDialog(opened, None)
    qtbot.addWidget(made)
    with qtbot.waitActive(made):
        made.show()
    return made


def press(dialog, text):
    next(each for each in dialog.findChildren(QPushButton) if each.text().startswith(text)).click()


def type_value(qtbot, dialog, path, text):
    dialog.rules.reveal(path)
    dialog.rules.view.setFocus()
    qtbot.keyClick(dialog.rules.view, Qt.Key.Key_Return)
    if text:
        editor = QApplication.focusWidget()
        qtbot.keyClicks(editor, text)
        qtbot.keyClick(editor, Qt.Key.Key_Return)
        QApplication.processEvents()
    assert dialog.isVisible()


def test_changes_by_keyboard_apply_as_one_edit(qtbot, dialog, opened):
    type_value(qtbot, dialog, ("lists", "rare_max"), "0")
    type_value(qtbot, dialog, ("sequence", "two_attacks"), "")
    type_value(qtbot, dialog, ("classes", "Mech", "tier"), "B")
    dialog.bans.findItems("Soldier", Qt.MatchFlag.MatchRecursive)[0].setCheckState(0, Qt.CheckState.Checked)
    dialog.points.setValue(25)
    assert ("Illegal" in dialog.verdict.text(), opened.force.roster.rules) == (True, {})
    press(dialog, "Apply")
    assert opened.force.roster.points == 25
    assert opened.force.roster.rules == {
        "lists": {"rare_max": 0},
        "sequence": {"two_attacks": True},
        "classes": {"Mech": {"tier": "Basic"}},
        "banned": ["Soldier"],
    }
    opened.undo()
    assert (opened.force.roster.rules, opened.force.roster.points) == ({}, 20)


def test_a_bad_value_is_refused_and_a_good_one_can_be_reset(qtbot, dialog):
    path = ("classes", "Mech", "move")
    type_value(qtbot, dialog, path, "far")
    assert ("must be a number" in dialog.message.text(), dialog.draft.roster.rules) == (True, {})
    type_value(qtbot, dialog, path, "5")
    assert [dialog.rules.items[path].text(at) for at in (1, 2, 3)] == ["5", "3", "your house rule"]
    dialog.reset_value.click()
    assert (dialog.rules.items[path].text(3), dialog.draft.roster.rules) == ("the author's rule", {})


def test_search_narrows_the_values(dialog):
    dialog.search.setText("most rare")
    assert [path for path, item in dialog.rules.items.items() if not item.isHidden()] == [
        ("lists", "rare_max")
    ]


def test_an_added_class_is_saved_taken_back_and_loaded(dialog, player, monkeypatch, tmp_path):
    def answer(asking):
        asking.original.setCurrentText("Healer")
        asking.name.setText("Witch")
        asking.accept()
        return True

    monkeypatch.setattr(prompts, "run", answer)
    press(dialog, "Add a Class")
    assert dialog.rules.current.path[:2] == ("classes", "Witch")
    player.answers = [tmp_path / "club.yaml"] * 2
    press(dialog, "Save as")
    dialog.changes.setCurrentRow(0)
    dialog.take_back.click()
    assert dialog.draft.roster.rules == {}
    assert not dialog.bans.findItems("Witch", Qt.MatchFlag.MatchRecursive)
    press(dialog, "Load")
    assert dialog.draft.rules.data.classes["Witch"].heal


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_game_opens_on_its_common_values(qtbot, game):
    dialog = HouseRulesDialog(OpenList(new_force(game)), None)
    qtbot.addWidget(dialog)
    common = dialog.rules.view.topLevelItem(0)
    assert (common.text(0), common.isExpanded()) == ("Common limits and switches", True)
    assert dialog.minimumSizeHint().height() < 720


def test_an_archetype_is_read_back_as_sentences_while_it_is_changed(qtbot, dialog):
    path = ("archetypes", "Coven", "drawback", "run")
    type_value(qtbot, dialog, path, "-1")
    assert dialog.rules.items[path].text(0) == "Warband: extra activations in a run"
    assert "has runs of up to 2 activations" in dialog.entry.text()
    type_value(qtbot, dialog, (*path[:-1], "gains"), "flight")
    assert "Not changed" in dialog.message.text() and "tireless" in dialog.message.text()
    dialog.rules.reveal(("lists", "rare_max"))
    assert not dialog.entry.isVisible()
