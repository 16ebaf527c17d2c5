"""One opponent, from the pasted message to the printed pack and the table."""

from dataclasses import replace
from io import BytesIO

import pytest
from pypdf import PdfReader
from PySide6.QtWidgets import QApplication

from listbuilder.app.files import open_list
from listbuilder.app.handicap import Handicap
from listbuilder.app.looks import colours_of
from listbuilder.app.simulation import Setup
from listbuilder.gui.companion.window import CompanionWindow
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.opponents import OpponentPicker
from listbuilder.gui.printing.choices import Choices
from listbuilder.gui.printing.dialog import PrintDialog
from listbuilder.gui.sim.canvas import colour
from listbuilder.gui.window.commands import Command

MESSAGE = (
    "Grave Robbers\nOld Mag, leader, Sniper M6\n2x Thug, Warrior M4\nHound, Beast M3\nDigger, Soldier M3"
)


def pressing(name):
    def run(dialog):
        dialog.show()
        getattr(dialog, name).click()
        dialog.hide()
        return bool(dialog.result())

    return run


@pytest.fixture
def facing(start, monkeypatch):
    """Sky-men in front, and the pasted list as their opponent."""
    window = start("Sky-men")
    QApplication.clipboard().setText(MESSAGE)
    monkeypatch.setattr(prompts, "run", pressing("opponent_button"))
    window.commands[Command.PASTE].trigger()
    return window


def test_a_pasted_opponent_opens_behind_is_pinned_and_follows_its_edits(facing):
    ours, theirs = (builder.open_list for builder in facing.tabs.builders())
    assert facing.tabs.builder.open_list is ours
    assert ours.pinned.name == "Grave Robbers"
    facing.tabs.step(1)
    theirs.edit(replace(theirs.force.roster, name="Tomb Robbers"), "Rename")
    facing.tabs.step(1)
    assert ours.pinned.name == "Tomb Robbers"
    facing.commands[Command.UNPIN].trigger()
    assert ours.pinned is None
    assert not facing.commands[Command.UNPIN].isEnabled()


def test_another_games_list_cannot_be_pasted_as_the_opponent(start, monkeypatch):
    window = start("Redcoat Column")
    QApplication.clipboard().setText(MESSAGE)
    monkeypatch.setattr(prompts, "run", pressing("opponent_button"))
    window.commands[Command.PASTE].trigger()
    assert (window.tabs.count(), window.tabs.builder.open_list.pinned) == (1, None)


def test_an_opponent_can_be_pasted_wherever_one_is_chosen(start, monkeypatch, qtbot):
    window = start("Sky-men")
    QApplication.clipboard().setText(MESSAGE)
    monkeypatch.setattr(prompts, "run", pressing("ok"))
    picker = OpponentPicker(window.tabs.builder.open_list, window)
    with qtbot.waitSignal(picker.changed):
        picker.setCurrentIndex(picker.findText("Paste a List…"))
    assert picker.opponent().name == "Grave Robbers"
    assert picker.currentText() == "Grave Robbers (20 points)"
    assert [each.force.name for each in window.tabs.documents()] == ["Sky-men", "Grave Robbers"]


def test_a_handicap_reaches_the_rosters_and_the_table(facing, qtbot):
    ours = facing.tabs.builder.open_list
    theirs = ours.pinned
    ours.handicap = Handicap(1, (theirs.roster.units[2],), theirs.roster)
    dialog = PrintDialog(ours, facing)
    qtbot.waitUntil(lambda: dialog.printout is not None, timeout=30_000)
    dialog.reject()
    text = " ".join(page.extract_text() for page in PdfReader(BytesIO(dialog.printout.pdf)).pages)
    assert text.count("Handicap: Grave Robbers plays without Hound.") == text.count("Hound") == 2
    assert "17/20" in text
    table = CompanionWindow(ours, facing)
    table.show()
    table.start.click()
    other_side = table.page.forces[1]
    assert [tile.piece.name for tile in other_side.tiles.values()] == [
        "Old Mag",
        "Thug 1",
        "Thug 2",
        "Digger",
    ]
    on_cards = colour(colours_of(ours.force, theirs)[1])
    assert other_side.name.palette().windowText().color() == on_cards
    table.reject()


def test_a_handicapped_force_prints_as_it_plays_and_is_still_legal():
    ours, theirs = (open_list(name).force for name in ("Colonial Marines", "Void Corsairs"))
    handicap = Handicap(0, ours.roster.units[1:], theirs.roster)
    playing = handicap.applied(Setup(ours, theirs, 0)).a
    printed = handicap.printed(ours, theirs)[0]
    assert not playing.verdict.legal
    assert printed.miniatures == playing.miniatures
    assert (printed.verdict.legal, printed.verdict.points) == (True, playing.verdict.points)


def test_a_handicapped_roster_does_not_offer_points_to_spend():
    ours, theirs = open_list("23rd Regiment").force, open_list("Shambling Tide").force
    assert ours.verdict.warnings == ("5 points left to spend.",)
    printed, _ = Handicap(0, ours.roster.units[-1:], theirs.roster).printed(ours, theirs)
    assert (printed.verdict.points, printed.verdict.warnings) == (195 - 12, ())


def test_the_cards_to_reprint_have_the_numbers_of_the_handicapped_pack(facing):
    ours = facing.tabs.builder.open_list
    first, second = ours.force.miniatures[:2]
    ours.handicap = Handicap(0, (replace(first.unit, count=1),), ours.pinned.roster)
    choices = Choices(ours)
    assert choices.cards.item(0).text() == f"1  {second.title}"
    choices.opponent.setCurrentIndex(0)
    assert choices.cards.item(0).text() == f"1  {first.title}"


@pytest.mark.parametrize("name", ["23rd Regiment", "Railhead Guard", "Shambling Tide"])
def test_a_regiment_starts_against_a_horde_and_a_horde_against_a_regiment(qtbot, name):
    ours = open_list(name).force
    picker = OpponentPicker(OpenList(ours))
    qtbot.addWidget(picker)
    assert ours.advice.is_usual_foe(ours.roster, picker.opponent().roster)
