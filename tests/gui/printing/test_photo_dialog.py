from dataclasses import replace

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from listbuilder.app.card_preview import photo_aspect
from listbuilder.app.files import open_list
from listbuilder.core.roster import Photo
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.printing.photo import PhotoDialog
from listbuilder.printing.photos import crop_box


@pytest.fixture
def picture(tmp_path):
    Image.new("RGB", (400, 200), "green").save(tmp_path / "mini.png")
    return tmp_path / "mini.png"


@pytest.fixture
def opened():
    return OpenList(open_list("Sky-men").force)


@pytest.fixture
def show(qtbot, opened):
    def show(path=None):
        dialog = PhotoDialog(opened, 1, None, path)
        qtbot.addWidget(dialog)
        dialog.show()
        return dialog

    return show


def test_choosing_and_cropping_is_one_undoable_edit(qtbot, show, opened, picture, player):
    dialog = show()
    player.answers.append(picture)
    dialog.choose()
    dialog.zoom.setValue(200)
    qtbot.keyClick(dialog.crop, Qt.Key.Key_Down)
    qtbot.mousePress(dialog.crop, Qt.MouseButton.LeftButton, pos=QPoint(300, 200))
    qtbot.mouseMove(dialog.crop, QPoint(5, 200))
    qtbot.mouseRelease(dialog.crop, Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: not dialog.card.pixmap().isNull(), timeout=30_000)
    dialog.accept()
    photo = opened.force.roster.unit(1).photo
    assert (photo.y, photo.zoom) == (0.52, 2)
    assert crop_box(photo, 400, 200, photo_aspect(opened.force, 1))[0] == pytest.approx(0, abs=0.1)
    opened.undo()
    assert opened.force.roster.unit(1).photo is None


def test_a_dropped_file_is_taken_and_cancel_changes_nothing(show, opened, picture):
    dialog, dropped = show(), QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(picture)])
    buttons = (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    dialog.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dropped, *buttons))
    assert dialog.crop.photo
    dialog.reject()
    assert opened.force.roster.unit(1).photo is None


def test_a_bad_file_is_explained_and_the_photo_stays_until_removed(show, opened, picture, tmp_path):
    show(picture).accept()
    (tmp_path / "notes.jpg").write_text("not a picture")
    dialog = show(tmp_path / "notes.jpg")
    assert dialog.problem.text() == "notes.jpg: this is not a JPEG, PNG or WebP picture."
    assert dialog.crop.photo == opened.force.roster.unit(1).photo is not None
    dialog.remove_button.click()
    dialog.accept()
    assert opened.force.roster.unit(1).photo is None


def test_a_broken_photo_in_the_list_can_be_removed(show, opened):
    roster = opened.force.roster
    opened.edit(roster.with_unit(replace(roster.unit(1), photo=Photo(b"junk"))), "Break")
    dialog = show()
    assert "cannot be used" in dialog.problem.text()
    dialog.accept()
    assert opened.force.roster.unit(1).photo is None


@pytest.mark.parametrize("design", ["banner", "ink-saver"])
def test_a_photo_zooms_out_until_all_of_it_prints_and_in_until_it_fills(show, opened, picture, design):
    opened.edit(replace(opened.force.roster, template=design), "Design")
    dialog, aspect = show(picture), photo_aspect(opened.force, 1)
    dialog.whole_button.click()
    left, _, across, down = crop_box(dialog.crop.photo, 400, 200, aspect)
    assert left <= 0 and 400 <= left + across < 410 and down > 200
    assert dialog.zoom.value() < 100
    dialog.fill_button.click()
    assert crop_box(dialog.crop.photo, 400, 200, aspect)[3] == pytest.approx(200)
