import pytest
import shiboken6
from PySide6.QtCore import Qt

from listbuilder.app.choices import recall_options
from listbuilder.app.table_file import open_table
from listbuilder.gui.sim.dialog import SimDialog
from listbuilder.gui.table.canvas import Grip
from listbuilder.gui.table.editor import TableEditor

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def editor(sky_men, player):
    """An empty table with one building in the middle."""
    editor = TableEditor([sky_men.force])
    editor.show()
    editor.start_menu.actions()[0].trigger()
    editor.add_buttons["building"].click()
    yield editor
    shiboken6.delete(editor)


@pytest.fixture
def drag(editor, qtbot):
    def drag_to(start, x, y):
        end = editor.canvas.ground().place_of(x, y).toPoint()
        qtbot.mousePress(editor.canvas, LEFT, pos=start.toPoint())
        qtbot.mouseMove(editor.canvas, end)
        qtbot.mouseRelease(editor.canvas, LEFT, pos=end)

    return drag_to


def test_a_piece_is_dragged_sized_and_turned_and_each_drag_is_one_undo(editor, drag):
    first = editor.draft.piece
    drag(editor.canvas.ground().place_of(12, 12), 8, 10)
    drag(editor.canvas.handles()[Grip.SIZE], 12, 11)
    drag(editor.canvas.handles()[Grip.TURN], 14, 10)
    piece = editor.draft.piece
    assert (piece.x, piece.y, piece.width, piece.depth, piece.turn) == (8, 10, 8, 2, 90)
    for _ in range(3):
        editor.draft.step(False)
    assert editor.draft.piece == first


def test_a_wall_from_side_to_side_is_named_and_the_table_cannot_be_used(editor, drag):
    drag(editor.canvas.handles()[Grip.SIZE], 24, 13)
    assert "no way across: the building at 12, 12" in editor.message.text()
    assert not editor.use.isEnabled()


def test_a_saved_table_is_quick_sims_from_then_on(editor, player, sky_men, shown, until, tmp_path):
    player.answers = [tmp_path / "mine.yaml"]
    editor.use.click()
    layout = open_table(tmp_path / "mine.yaml").layout
    assert [piece.type for piece in layout.pieces] == ["building"]
    assert recall_options(sky_men.force)["terrain"] == layout
    dialog = shown(SimDialog(sky_men))
    until(lambda: dialog.results)
    assert dialog.results.setup.options["terrain"] == layout
    dialog.reject()


def test_cancel_on_unsaved_changes_keeps_the_editor_open(editor, player):
    player.answers = [None]
    editor.reject()
    assert editor.isVisible()
