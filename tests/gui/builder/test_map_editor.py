from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt

from listbuilder.app.registry import force_of
from listbuilder.core.roster import Roster, Unit
from listbuilder.gui.builder.map_editor import MapEditor
from listbuilder.gui.kit.open_list import OpenList

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
KEY = Qt.Key


@pytest.fixture
def editor(qtbot):
    roster = Roster("damned").adding(Unit("<b>Sappers", {"type": "Engineers", "at": ["G10", "H10"]}, 2))
    made = MapEditor(OpenList(force_of(roster)))
    qtbot.addWidget(made)
    made.resize(700, 400)
    made.show()
    qtbot.waitExposed(made)
    return made


def point(editor, name):
    return editor.canvas.box((ord(name[0]) - ord("A"), int(name[1:]) - 1)).center().toPoint()


def choose(editor, brush):
    editor.brushes.setCurrentItem(editor.brushes.findItems(brush, Qt.MatchFlag.MatchStartsWith)[0])


def drag(qtbot, editor, *names, button=LEFT):
    qtbot.mousePress(editor.canvas, button, pos=point(editor, names[0]))
    for name in names[1:]:
        qtbot.mouseMove(editor.canvas, point(editor, name))
    qtbot.mouseRelease(editor.canvas, button, pos=point(editor, names[-1]))


def plan(editor):
    return editor.open_list.force.roster.values


def posts(editor):
    return editor.open_list.force.roster.units[0].values["at"]


def test_a_drag_paints_every_tile_on_its_way_and_undoes_as_one(qtbot, editor):
    choose(editor, "Trench")
    drag(qtbot, editor, "A9")
    drag(qtbot, editor, "B11", "E11")
    assert plan(editor) == {"structures": {"Trench": ["A9", "B11", "C11", "D11", "E11"]}}
    assert "Supplies 25 of 130" in editor.status.text()
    editor.open_list.undo()
    assert plan(editor) == {"structures": {"Trench": ["A9"]}}


def test_a_right_drag_erases_one_layer_however_often_it_crosses_a_tile(qtbot, editor):
    for brush in ("Forest", "Barbed Wire"):
        choose(editor, brush)
        drag(qtbot, editor, "A9")
    drag(qtbot, editor, "A9", "B9", "A9", button=RIGHT)
    assert plan(editor) == {"terrain": {"Forest": ["A9"]}}


def test_the_keys_paint_a_tile_or_a_line_and_erase(qtbot, editor):
    choose(editor, "Forest")
    qtbot.keyClick(editor.canvas, KEY.Key_Up)
    qtbot.keyClick(editor.canvas, KEY.Key_Space)
    qtbot.keyClick(editor.canvas, KEY.Key_Up)
    qtbot.keyPress(editor.canvas, KEY.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    qtbot.keyPress(editor.canvas, KEY.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    qtbot.keyRelease(editor.canvas, KEY.Key_Shift)
    qtbot.keyClick(editor.canvas, KEY.Key_Delete)
    assert plan(editor) == {"terrain": {"Forest": ["G8", "H8", "G9"]}}
    editor.open_list.undo()
    editor.open_list.undo()
    assert plan(editor) == {"terrain": {"Forest": ["G9"]}}


def test_a_unit_moves_by_drag_by_two_clicks_from_the_list_and_by_keys(qtbot, editor):
    drag(qtbot, editor, "H10", "H11", "J12")
    assert posts(editor) == ["G10", "J12"]
    drag(qtbot, editor, "G10")
    drag(qtbot, editor, "A14")
    assert posts(editor) == ["A14", "J12"]
    editor.units.setCurrentRow(1)
    drag(qtbot, editor, "B13")
    for key in (KEY.Key_Space, KEY.Key_Up, KEY.Key_Up, KEY.Key_Return):
        qtbot.keyClick(editor.canvas, key)
    assert posts(editor) == ["A14", "B11"]
    assert editor.units.item(1).text().endswith("Sappers 2, B11")


def test_escape_or_a_drop_off_the_map_leaves_a_unit_where_it_was(qtbot, editor):
    for key in (KEY.Key_Space, KEY.Key_Down, KEY.Key_Escape, KEY.Key_Space):
        qtbot.keyClick(editor.canvas, key)
    qtbot.mousePress(editor.canvas, LEFT, pos=point(editor, "G10"))
    qtbot.mouseMove(editor.canvas, point(editor, "A10"))
    qtbot.mouseRelease(editor.canvas, LEFT, pos=QPoint(1, 1))
    assert not editor.open_list.document.undo_label


def test_a_breach_is_drawn_on_its_tile_and_explained_as_plain_text(qtbot, editor):
    drag(qtbot, editor, "H10", "G10")
    assert editor.canvas.breaches == {(6, 9)}
    assert "but has <b>Sappers 1" in editor.breach.text()
    assert "&lt;b&gt;" in editor.canvas.toolTip()
    before = editor.canvas.grab().toImage()
    editor.mark([(6, 9)])
    assert editor.canvas.grab().toImage() != before
    editor.open_list.undo()
    assert not editor.canvas.breaches
    assert not editor.breach.text()


def test_brushes_show_their_origin(editor):
    choose(editor, "Barbed Wire")
    assert editor.hint.text().startswith("Barbed Wire (house value): Secondary, 6 supplies")


def test_large_tiles_scroll_with_the_cursor(qtbot, editor):
    editor.zoom.setChecked(True)
    assert editor.canvas.box((0, 0)).width() >= 40
    for _ in range(9):
        qtbot.keyClick(editor.canvas, KEY.Key_Up)
    assert editor.canvas.visibleRegion().contains(point(editor, "G1"))


def test_the_editor_follows_a_smaller_map_and_a_list_that_loses_its_map(editor):
    roster = editor.open_list.force.roster
    editor.open_list.edit(replace(roster, rules={"board": {"columns": 4, "rows": 4, "ground": 2}}), "Rules")
    assert editor.about.text().startswith("D4")
    editor.open_list.edit(roster.with_values({"force": "horde"}), "Force")
    assert not editor.isEnabled()
