"""A game that is set up in the afternoon is still set up in the evening."""

import json
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication

from listbuilder.app import pins, settings
from listbuilder.app.files import open_list, save_list
from listbuilder.app.handicap import Handicap
from listbuilder.app.registry import GAME_IDS
from listbuilder.app.samples import samples_of
from listbuilder.app.simulation import Setup
from listbuilder.gui.sim.pinned import PinnedBar
from listbuilder.gui.window.commands import Command


@pytest.fixture(autouse=True)
def no_battles(monkeypatch):
    monkeypatch.setattr(PinnedBar, "_start", lambda bar: None)


@pytest.fixture
def front(start):
    """Starts the app, and returns its window with the list in front."""

    def front(*sources):
        window = start(*sources)
        QApplication.processEvents()
        return window, window.tabs.builder.open_list

    return front


def set_up(ours, theirs, side=1):
    out = replace((ours.force, theirs)[side].roster.units[-1], count=1)
    ours.handicap = Handicap(side, (out,), theirs.roster)
    ours.pin(theirs)


def tonight(ours):
    setup = ours.handicapped(Setup(ours.force, ours.pinned, 0))
    return setup.a.roster, setup.b.roster, setup.handicap


@pytest.mark.parametrize(("game", "side"), list(zip(GAME_IDS, (0, 1, 0, 1), strict=True)))
def test_the_opponent_and_the_handicap_come_back_even_after_a_crash(front, game, side):
    first, second = (sample.path for sample in samples_of(game)[:2])
    _, ours = front(first)
    set_up(ours, open_list(second).force, side)
    assert tonight(ours)[2]
    assert tonight(front(first)[1]) == tonight(ours)


def test_my_list_is_in_front_again_and_the_pasted_opponent_needs_no_saving(front, player, tmp_path):
    window, ours = front("Sky-men")
    ours.face(open_list("Invaders").force)
    ours.edit(replace(ours.force.roster, name="Mine"), "Rename")
    player.answers = [0, tmp_path / "mine.yaml", 1]
    assert window.close()
    _, again = front()
    assert (again.force.name, again.pinned.name) == ("Mine", "Invaders")
    assert front("Sky-men")[1].pinned is None


def test_an_opponent_that_was_saved_opens_behind_and_is_still_followed(front, tmp_path):
    paths = [tmp_path / "mine.yaml", tmp_path / "theirs.yaml"]
    for name, path in zip(("Sky-men", "Invaders"), paths, strict=True):
        save_list(open_list(name).force, path)
    window, theirs = front(*paths)
    window.tabs.step(1)
    window.tabs.builder.open_list.pin(theirs.force)
    assert window.close()
    window, ours = front()
    assert ours.force.name == "Sky-men"
    window.tabs.step(1)
    theirs = window.tabs.builder.open_list
    theirs.edit(replace(theirs.force.roster, name="Raiders"), "Rename")
    window.tabs.step(1)
    assert ours.pinned.name == "Raiders"


def test_what_is_dropped_or_unpinned_stays_so(front):
    window, ours = front("Sky-men")
    set_up(ours, open_list("Invaders").force)
    ours.drop_handicap()
    window, ours = front("Sky-men")
    assert (ours.pinned.name, ours.handicap) == ("Invaders", None)
    window.commands[Command.UNPIN].trigger()
    assert front("Sky-men")[1].pinned is None


def test_another_list_of_the_same_name_or_a_damaged_note_gets_no_pin(front):
    _, ours = front("Sky-men")
    set_up(ours, open_list("Invaders").force)
    namesake = ours.force.with_roster(replace(open_list("Restless Dead").force.roster, name="Sky-men"))
    assert pins.recall(namesake) is None
    copy, note = (next(settings.home("opponents").glob(kind)) for kind in ("*.yaml", "*.json"))
    stored = json.loads(note.read_text())
    for handicap in (7, {"side": 2, "out": stored["handicap"]["out"]}, {"side": 0, "out": [["A", [], 1]]}):
        note.write_text(json.dumps({**stored, "handicap": handicap}))
        assert pins.recall(ours.force) == pins.Pin(ours.pinned)
    copy.write_text("units: [")
    assert pins.recall(ours.force) is None
