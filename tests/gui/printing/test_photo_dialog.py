from dataclasses import replace

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from listbuilder.app.files import open_list
from listbuilder.core.roster import Photo
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.printing.photo import PhotoDialog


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
    assert (photo.x, photo.y, photo.zoom) == (0.125, 0.52, 2)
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
