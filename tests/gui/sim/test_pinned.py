from dataclasses import replace

import pytest
from PySide6.QtWidgets import QWidget

from listbuilder.app.files import open_list
from listbuilder.gui.kit.widgets import column
from listbuilder.gui.sim import pinned
from listbuilder.gui.sim.pinned import PinnedBar


@pytest.fixture
def bar(shown, lone, monkeypatch):
    monkeypatch.setattr(pinned, "BATTLES", 30)
    monkeypatch.setattr(pinned, "new_seed", lambda: 1)
    builder = QWidget()
    made = PinnedBar(lone, builder)
    builder.setLayout(column(made))
    shown(builder)
    yield made
    made.task.cancel()


@pytest.fixture
def settled(bar, until):
    return lambda: until(lambda: not bar.readout.note.startswith("Fighting"))


def test_the_bar_shows_only_while_an_opponent_is_pinned(bar, lone):
    assert not bar.isVisible()
    lone.pin(lone.force)
    assert bar.isVisible()
    assert bar.task.running
    assert bar.minimumSizeHint().width() <= 480
    bar.unpin.click()
    assert (lone.pinned, bar.isVisible(), bar.task.running) == (None, False, False)


def test_a_ruinous_edit_is_a_real_loss_and_a_new_name_is_no_change(bar, lone, settled):
    lone.pin(lone.force)
    settled()
    assert "against Sky-men (mirror)" in bar.readout.accessibleDescription()
    roster = lone.force.roster
    lone.edit(replace(roster, units=(roster.units[-1].with_values({"might": 1}),)), "Ruin")
    assert (bar.readout.stale, bar.task.running) == (True, False)
    settled()
    assert (bar.readout.trend, bar.readout.stale) == (-1, False)
    assert "with an illegal list" in bar.readout.title
    lone.edit(replace(lone.force.roster, name="Last Probe"), "Rename")
    assert "a real loss" in bar.readout.note


def test_an_edit_that_is_undone_at_once_is_within_the_noise(bar, lone, settled):
    lone.pin(lone.force)
    settled()
    lone.edit(replace(lone.force.roster, units=()), "Clear")
    lone.undo()
    settled()
    assert "0.0%, within the noise" in bar.readout.note


def test_a_list_that_cannot_fight_says_why_even_under_other_rules(bar, lone, settled):
    lone.edit(replace(lone.force.roster, units=()), "Clear")
    lone.pin(open_list("Invaders").force)
    settled()
    assert "empty: add a fighter" in bar.readout.note
    assert bar.readout.tally.battles == 0
