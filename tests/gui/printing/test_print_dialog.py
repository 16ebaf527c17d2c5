import pytest
from PySide6.QtCore import Qt

from listbuilder.app import printing
from listbuilder.app.files import open_list
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.printing.dialog import PrintDialog
from listbuilder.printing.options import PrintOptions
from listbuilder.printing.raster import opened, page_sizes


@pytest.fixture
def dialog(qtbot, player):
    printing.remember_options(PrintOptions(parts=("cards", "matchup"), paper="a4"))
    dialog = PrintDialog(OpenList(open_list("Sky-men").force))
    qtbot.addWidget(dialog)
    dialog.show()
    settle(qtbot, dialog)
    return dialog


def settle(qtbot, dialog):
    qtbot.waitUntil(lambda: dialog.status.text() != "Preparing…", timeout=30_000)


def text_of(pdf):
    with opened(pdf) as document:
        return " ".join(page.get_textpage().get_text_range() for page in document)


def test_the_preview_follows_the_options_and_zooms(qtbot, dialog):
    assert dialog.status.text() == "1 page"
    assert dialog.minimumSizeHint().width() <= dialog.width() <= 1280
    assert dialog.height() <= 680
    dialog.choices.parts["roster"].click()
    assert not dialog.save_button.isEnabled()
    settle(qtbot, dialog)
    assert dialog.status.text() == "2 pages"
    qtbot.waitUntil(lambda: 0 in dialog.view.images, timeout=30_000)
    before = dialog.view.images[0].width()
    dialog.view.zoom_by(1)
    dialog.view.zoom_by(1)
    qtbot.waitUntil(lambda: dialog.view.images[0].width() > before * 1.2, timeout=30_000)


def test_saving_writes_the_pdf_that_is_shown_and_a_failure_says_why(dialog, player, tmp_path):
    player.answers += [tmp_path / "pack.pdf", tmp_path / "gone" / "pack.pdf"]
    dialog.save_button.click()
    assert (tmp_path / "pack.pdf").read_bytes() == dialog.printout.pdf
    dialog.save_button.click()
    assert "cannot be saved" in player.told[0]
    assert dialog.status.text() == "The PDF was not saved."


def test_the_phone_pack_is_saved_with_the_ticked_parts_and_a_failure_says_why(
    qtbot, dialog, player, tmp_path
):
    player.answers += [tmp_path / "phone.pdf", tmp_path / "gone" / "phone.pdf"]
    dialog.phone_button.click()
    qtbot.waitUntil(lambda: "Saved phone.pdf" in dialog.status.text(), timeout=30_000)
    pdf = (tmp_path / "phone.pdf").read_bytes()
    assert {height / width for width, height in page_sizes(pdf)} == {2}
    assert "Commander" in text_of(pdf)
    assert "Might lost so far" not in text_of(pdf)
    dialog.phone_button.click()
    qtbot.waitUntil(lambda: bool(player.told), timeout=30_000)
    assert "cannot be saved" in player.told[0]


def test_options_are_remembered(qtbot, dialog):
    dialog.choices.sides.setCurrentIndex(dialog.choices.sides.findData("short"))
    dialog.choices.design.box.setCurrentText("Ink saver")
    dialog.choices.offset[1].setValue(-2.5)
    dialog.choices.margin.setValue(12.7)
    dialog.reject()
    again = PrintDialog(OpenList(open_list("Invaders").force))
    qtbot.addWidget(again)
    options = again.choices.options()
    assert (options.sides, options.template, options.offset) == ("short", "ink-saver", (0, -2.5))
    assert options.margin == 12.7


def test_an_opponent_adds_its_cards_and_the_matchup(qtbot, dialog):
    picker = dialog.choices.opponent
    picker.setCurrentIndex(picker.findText("Restless Dead", Qt.MatchFlag.MatchStartsWith))
    settle(qtbot, dialog)
    assert "Restless Dead attacking Sky-men" in text_of(dialog.printout.pdf)


def test_ticked_cards_are_reprinted_alone_and_saved_as_pictures(qtbot, dialog, player, tmp_path):
    dialog.choices.reprint.click()
    settle(qtbot, dialog)
    assert (dialog.notes.text(), dialog.print_button.isEnabled()) == ("Tick the cards to reprint.", False)
    dialog.choices.cards.item(5).setCheckState(Qt.CheckState.Checked)
    settle(qtbot, dialog)
    assert "Probe" in text_of(dialog.printout.pdf)
    assert "Trooper" not in text_of(dialog.printout.pdf)
    player.answers.append(tmp_path)
    dialog.pictures_button.menu().actions()[0].trigger()
    qtbot.waitUntil(lambda: dialog.status.text().startswith("Saved 2 pictures"), timeout=30_000)
    assert (tmp_path / "01-probe-front.png").exists()


def test_a_copied_design_is_watched_and_its_mistakes_are_shown(qtbot, dialog, player):
    player.answers.append(None)
    dialog.choices.design.copy()
    settle(qtbot, dialog)
    copy = dialog.choices.design.file()
    assert copy.name == "my-banner-1.yaml"
    copy.write_text(copy.read_text().replace("accent: force", "accent: purple"))
    qtbot.waitUntil(lambda: "#rrggbb" in dialog.notes.text(), timeout=30_000)
    assert not dialog.save_button.isEnabled()


def test_print_starts_with_the_pinned_opponent(qtbot, player):
    open_ = OpenList(open_list("Sky-men").force)
    open_.pinned = open_list("Restless Dead").force
    dialog = PrintDialog(open_)
    qtbot.addWidget(dialog)
    settle(qtbot, dialog)
    assert "Restless Dead attacking Sky-men" in text_of(dialog.printout.pdf)
