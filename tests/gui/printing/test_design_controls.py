import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication

from listbuilder.app import printing
from listbuilder.gui.kit import prompts
from listbuilder.gui.printing.design import DesignPicker
from listbuilder.printing.options import PrintOptions


@pytest.fixture
def window(qtbot, start):
    window = start("Sky-men")
    qtbot.waitUntil(lambda: bool(window.tabs.builder.inspector.card.faces), timeout=30_000)
    return window


@pytest.fixture
def in_dialog(monkeypatch):
    """Does something in the next dialog to open."""

    def in_dialog(action):
        def run(dialog):
            dialog.show()
            action(dialog)
            dialog.hide()
            return bool(dialog.result())

        monkeypatch.setattr(prompts, "run", run)

    return in_dialog


def preview_changes(qtbot, window, action):
    card = window.tabs.builder.inspector.card
    before = card.faces[0].toImage()
    action()
    qtbot.waitUntil(lambda: card.faces[0].toImage() != before, timeout=30_000)


def test_an_emblem_is_found_by_typing_shows_on_the_card_and_can_be_undone(qtbot, window, in_dialog):
    inspector, opened = window.tabs.builder.inspector, window.tabs.builder.open_list
    in_dialog(
        lambda dialog: (
            qtbot.keyClicks(dialog.search, "hound"),
            qtbot.keyClick(dialog.search, Qt.Key.Key_Return),
        )
    )
    preview_changes(qtbot, window, inspector.emblem.click)
    assert opened.force.roster.units[0].emblem == "ra-wolf-head"
    in_dialog(lambda dialog: dialog.reject())
    inspector.emblem.click()
    assert opened.force.roster.units[0].emblem == "ra-wolf-head"
    in_dialog(lambda dialog: dialog.automatic.click())
    inspector.emblem.click()
    assert opened.force.roster.units[0].emblem == ""
    opened.undo()
    assert opened.force.roster.units[0].emblem == "ra-wolf-head"


def test_a_search_that_finds_nothing_says_so_and_picks_nothing(qtbot, window, in_dialog):
    def search(dialog):
        qtbot.keyClicks(dialog.search, "qqq")
        qtbot.keyClick(dialog.search, Qt.Key.Key_Return)
        assert dialog.isVisible()
        assert dialog.found.text().startswith("None found")

    in_dialog(search)
    window.tabs.builder.inspector.emblem.click()
    assert window.tabs.builder.open_list.force.roster.units[0].emblem == ""


def test_the_gallery_shows_every_design_and_a_choice_goes_into_the_list(qtbot, window, in_dialog):
    def choose(dialog):
        items = [dialog.gallery.item(at) for at in range(dialog.gallery.count())]
        qtbot.waitUntil(lambda: not any(item.icon().isNull() for item in items), timeout=30_000)
        assert [item.text() for item in items] == ["Banner", "Chronicle", "Dossier", "Ink saver"]
        preview_changes(qtbot, window, lambda: dialog.gallery.setCurrentRow(2))
        preview_changes(qtbot, window, dialog.livery.colours.actions()[4].trigger)
        in_dialog(lambda picker: (picker.search.setText("dragon"), picker.ok.click()))
        dialog.livery.emblem.click()

    in_dialog(choose)
    window.tabs.builder.inspector.choose_design()
    opened = window.tabs.builder.open_list
    roster = opened.force.roster
    assert (roster.template, roster.colour, roster.emblem) == ("dossier", "#2f6b3c", "ra-dragon")
    for _ in range(3):
        opened.undo()
    assert opened.force.roster.template == ""


def test_the_preview_follows_a_design_chosen_for_printing(qtbot, window):
    opened = window.tabs.builder.open_list
    picker = DesignPicker(opened, "banner")
    qtbot.addWidget(picker)
    preview_changes(qtbot, window, lambda: picker.box.setCurrentText("Chronicle"))
    again = DesignPicker(opened, "ink-saver")
    qtbot.addWidget(again)
    assert again.choice() == "chronicle"


def test_the_preview_follows_the_card_size_once_the_window_is_back_in_front(qtbot, window):
    printing.remember_options(PrintOptions(card="index"))
    preview_changes(qtbot, window, lambda: QApplication.sendEvent(window, QEvent(QEvent.Type.WindowActivate)))
