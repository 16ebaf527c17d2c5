from dataclasses import replace
from operator import attrgetter
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QCheckBox

from listbuilder.app.document import Document
from listbuilder.app.registry import new_force
from listbuilder.app.samples import samples_of
from listbuilder.gui.builder import unit_model
from listbuilder.gui.builder.rule_grid import Standing

Key = Qt.Key
LEFT = Qt.MouseButton.LeftButton
CTRL = Qt.KeyboardModifier.ControlModifier
ALT = Qt.KeyboardModifier.AltModifier
NAME, CLASS, MIGHT, LEADER, COUNT, POINTS, RANGE, LOCK = range(8)


@pytest.fixture
def window(start, data):
    return start(data / "hill-tribe.yaml")


@pytest.fixture
def builder(window):
    return window.tabs.builder


def rows(builder):
    units = builder.open_list.force.roster.units
    return [
        (u.name + "*" * u.values.get("leader", False), u.values["class"], u.values["might"], u.count)
        for u in units
    ]


def go(builder, row, column):
    builder.table.setFocus()
    builder.table.setCurrentIndex(builder.table.units.index(row, column))


def click_cell(qtbot, builder, row, column):
    table = builder.table
    qtbot.mouseClick(table.viewport(), LEFT, pos=table.visualRect(table.units.index(row, column)).center())


def click_item(qtbot, view, text):
    item = view.findItems(text, Qt.MatchFlag.MatchStartsWith)[0]
    qtbot.mouseClick(view.viewport(), LEFT, pos=view.visualItemRect(item).center())


def test_a_newcomer_clicks_classes_and_types_names_to_get_a_legal_warband(qtbot, window, press):
    builder = window.tabs.add(Document(new_force()))
    QApplication.processEvents()
    assert set(builder.checklist.grid.standings) == {Standing.TO_DO}
    assert builder.checklist.headline.text() == "Steps to a legal list"
    for kind, name in (("Warrior", "Chief"), ("Monster", "Ogre"), ("Soldier", "Hunter")):
        click_item(qtbot, builder.catalogue, kind)
        press(name, Key.Key_Return)
    assert rows(builder) == [
        ("Chief*", "Warrior", 4, 1),
        ("Ogre", "Monster", 4, 1),
        ("Hunter", "Soldier", 4, 1),
    ]
    assert builder.checklist.headline.text() == "Legal"
    assert builder.header.spent.text() == "12 of 20 points, 8 left"


def test_a_warband_can_be_built_with_the_keyboard_alone(window, press):
    builder = window.tabs.add(Document(new_force()))
    QApplication.processEvents()
    press(Key.Key_Return, (Key.Key_1, CTRL), Key.Key_Down, Key.Key_Return)
    press("Brute", Key.Key_Tab, "Be", Key.Key_Tab, "5", Key.Key_Tab, "2", Key.Key_Return)
    assert rows(builder) == [("Soldier*", "Soldier", 4, 1), ("Brute", "Beast", 5, 2)]


def test_the_verdict_follows_each_keystroke_and_one_undo_takes_them_all_back(builder, press):
    go(builder, 1, MIGHT)
    press("1")
    assert builder.header.spent.text() == "15 of 20 points, 5 left"
    press("2")
    assert builder.checklist.headline.text() == "Illegal: 2 rules broken"
    press(Key.Key_Return)
    assert builder.table.currentIndex().row() == 2
    press((Key.Key_Z, CTRL))
    assert rows(builder)[1] == ("Ogre", "Monster", 6, 1)
    assert not builder.open_list.document.modified
    press((Key.Key_Y, CTRL))
    assert rows(builder)[1] == ("Ogre", "Monster", 12, 1)


def test_keys_typed_ahead_of_a_stalled_window_reach_the_cells_they_were_meant_for(qtbot, window, builder):
    def stalled(text):
        for letter in text:
            key = Key.Key_Return if letter == "\n" else Key(ord(letter.upper()))
            press = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, letter)
            QApplication.postEvent(window.windowHandle(), press)
        qtbot.wait(20)

    go(builder, 0, NAME)
    stalled("Wolf\nBear\n")
    go(builder, 0, MIGHT)
    stalled("7\n4\n")
    assert [(name, might) for name, _, might, _ in rows(builder)[:2]] == [("Wolf*", 7), ("Bear", 4)]


def test_escape_takes_back_what_was_typed_and_leaves_nothing_to_undo(builder, press):
    go(builder, 0, NAME)
    press("Oops", Key.Key_Escape)
    assert rows(builder)[0][0] == "Chief*"
    assert builder.open_list.document.undo_label == ""


def test_plus_and_minus_step_a_number_but_not_below_one(builder, press):
    go(builder, 2, MIGHT)
    press("+")
    assert rows(builder)[2][2] == 4
    press("-----")
    assert rows(builder)[2][2] == 1


def test_clicking_the_crown_moves_the_lead(qtbot, builder):
    click_cell(qtbot, builder, 1, LEADER)
    assert [name for name, *_ in rows(builder)] == ["Chief", "Ogre*", "Hunter"]


def test_keys_duplicate_move_lock_and_delete_and_a_copy_does_not_lead(builder, press):
    go(builder, 0, NAME)
    press((Key.Key_D, CTRL), (Key.Key_Down, ALT), (Key.Key_K, CTRL))
    assert [name for name, *_ in rows(builder)] == ["Chief*", "Ogre", "Chief", "Hunter"]
    assert builder.table.unit().locked
    press(Key.Key_Delete)
    assert [name for name, *_ in rows(builder)] == ["Chief*", "Ogre", "Hunter"]
    assert builder.table.unit().name == "Hunter"


def test_a_row_shows_its_legal_range(builder):
    assert builder.table.units.index(1, RANGE).data() == "Might 1 to 6"


def test_choosing_a_broken_rule_marks_its_fighters_and_a_fix_is_one_undo(qtbot, builder, press):
    builder.header.points.setValue(24)
    go(builder, 1, MIGHT)
    press("10", Key.Key_Return)
    builder.header.points.setValue(23)
    click_item(qtbot, builder.checklist.grid, "No doubled Might")
    roster = builder.open_list.force.roster
    assert {roster.unit(each).name for each in builder.table.units.marked} == {"Ogre", "Chief"}
    assert "lower it to 9" in builder.checklist.detail.text()
    qtbot.waitUntil(lambda: bool(builder.checklist.fixes.buttons), timeout=30_000)
    builder.checklist.fixes.buttons[0].click()
    assert "might-doubling" not in {check.rule for check in builder.open_list.force.verdict.problems}
    builder.open_list.undo()
    assert builder.open_list.force.roster == roster


def test_changing_the_edition_changes_the_classes_the_rules_and_the_standard_points(builder):
    builder.checklist.all_rules.click()
    builder.header.edition.setCurrentText("July 2024")
    assert builder.header.points.value() == 100
    assert not builder.catalogue.findItems("Totem", Qt.MatchFlag.MatchStartsWith)
    assert "leader" not in {check.rule for check in builder.checklist.grid.checks}


def test_the_card_follows_the_selection(qtbot, builder):
    card = builder.inspector.card
    qtbot.waitUntil(lambda: bool(card.faces), timeout=60_000)
    chief = card.faces[0].toImage()
    go(builder, 1, NAME)
    qtbot.waitUntil(lambda: card.faces[0].toImage() != chief, timeout=60_000)


def test_notes_reach_the_unit_and_undo_as_one(builder, press):
    builder.inspector.notes.setFocus()
    press("<b>Old</b>")
    assert builder.table.unit().notes == "<b>Old</b>"
    builder.open_list.undo()
    assert builder.inspector.notes.toPlainText() == ""


@pytest.mark.parametrize(("game", "kind"), [("ssusr", "Monster"), ("damned", None)])
def test_a_shelved_miniature_drops_into_any_list(qtbot, window, builder, game, kind):
    go(builder, 1, NAME)
    builder.inspector.shelve()
    other = window.tabs.add(Document(new_force(game)))
    other.sources.setCurrentWidget(other.shelf)
    QApplication.processEvents()
    click_item(qtbot, other.shelf.list, "Ogre")
    force = other.open_list.force
    assert [(unit.name, force.kind(unit)) for unit in force.roster.units] == [
        ("Ogre", kind or force.lists.catalogue(force.roster)[0].value)
    ]


def test_an_option_beside_the_card_is_priced_at_once(window):
    builder = window.tabs.add(Document(new_force("damned")))
    builder.catalogue.picked.emit(
        builder.open_list.force.lists.catalogue(builder.open_list.force.roster)[1].value
    )
    before = builder.open_list.force.verdict.points
    next(box for box in builder.inspector.form.findChildren(QCheckBox) if not box.isChecked()).click()
    assert builder.open_list.force.verdict.points > before


@pytest.mark.parametrize(("column", "typed"), [(NAME, "Rex"), (MIGHT, "9"), (CLASS, "Be")])
def test_undo_in_an_open_cell_closes_it_and_goes_on_through_the_history(builder, press, column, typed):
    before = rows(builder)
    go(builder, 2, COUNT)
    press("+")
    go(builder, 1, column)
    press(typed, (Key.Key_Z, CTRL))
    assert QApplication.focusWidget() is builder.table
    press((Key.Key_Z, CTRL))
    assert rows(builder) == before


@pytest.mark.parametrize("part", ["header.name", "header.points", "inspector.notes"])
def test_undo_and_redo_reach_the_list_from_any_field(builder, press, part):
    go(builder, 2, COUNT)
    press("+")
    attrgetter(part)(builder).setFocus()
    press((Key.Key_Z, CTRL))
    assert rows(builder)[2][3] == 3
    press((Key.Key_Y, CTRL))
    assert rows(builder)[2][3] == 4


def test_a_row_is_duplicated_in_the_middle_of_typing_and_later_steps_undo_apart(builder, press):
    go(builder, 1, NAME)
    press("Rex", (Key.Key_D, CTRL))
    assert [row[0] for row in rows(builder)] == ["Chief*", "Rex", "Rex", "Hunter"]
    go(builder, 2, MIGHT)
    press("++", (Key.Key_Z, CTRL))
    assert rows(builder)[2][2] == 7


def test_tab_reaches_a_units_options_before_the_cards_buttons(start, press):
    builder = start(samples_of("damned")[0].path).tabs.builder
    builder.focus_on("checklist")
    press(Key.Key_Tab)
    assert QApplication.focusWidget() is next(iter(builder.inspector.form.editors.values()))


def test_an_edit_past_the_limits_is_refused_so_the_list_can_still_be_saved(builder, press):
    roster = builder.open_list.force.roster
    full = tuple(replace(roster.units[1], count=99, id=number) for number in range(1, 21))
    builder.open_list.edit(replace(roster, units=full), "Fill")
    go(builder, 0, NAME)
    press((Key.Key_D, CTRL))
    assert len(rows(builder)) == 20
    assert "2,000 miniatures" in builder.notice.text()


def test_on_a_mac_backspace_deletes_the_row(start, data, press, monkeypatch):
    monkeypatch.setattr("listbuilder.gui.kit.widgets.sys", SimpleNamespace(platform="darwin"))
    builder = start(data / "hill-tribe.yaml").tabs.builder
    go(builder, 1, NAME)
    press("Ab", Key.Key_Backspace, Key.Key_Return, Key.Key_Backspace)
    assert [row[0] for row in rows(builder)] == ["Chief*", "A"]


def test_the_wheel_over_a_units_options_changes_nothing(start):
    builder = start(samples_of("fubar-vsf")[0].path).tabs.builder
    at, notch = QPointF(5, 5), QPoint(0, -120)
    plain = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False)
    for editor in list(builder.inspector.form.editors.values()):
        QApplication.sendEvent(editor, QWheelEvent(at, at, QPoint(), notch, *plain))
    assert builder.inspector.form.editors
    assert not builder.open_list.document.modified


def test_a_card_on_its_side_takes_the_whole_panel_of_a_wide_window(qtbot, start):
    window = start("Denmark Crossing Wagons")
    window.resize(1920, 1080)
    card = window.tabs.builder.inspector.card
    qtbot.waitUntil(lambda: bool(card.faces) and card.width() > 500, timeout=60_000)
    assert card.width() > card.height()


@pytest.mark.parametrize("size", [3, 500])
def test_an_edit_renews_the_legal_ranges_in_view_and_works_out_no_others(builder, monkeypatch, size):
    roster, table, asked = builder.open_list.force.roster, builder.table, []
    units = tuple(replace(roster.units[1], id=number + 1) for number in range(size))
    builder.open_list.edit(replace(roster, units=units, points=6 * size), "Fill")
    QApplication.processEvents()
    real = unit_model.summary_of
    monkeypatch.setattr(unit_model, "summary_of", lambda f, unit: asked.append(unit.id) or real(f, unit))
    before = table.units.cell(table.units.index(1, RANGE)).text
    table.units.setData(table.units.index(0, MIGHT), 4)
    QApplication.processEvents()
    assert 2 in asked
    assert len(asked) < 20
    assert table.units.cell(table.units.index(1, RANGE)).text != before
