import json
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox

from listbuilder.app.files import open_list
from listbuilder.app.registry import new_force
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.sim import advanced
from listbuilder.gui.sim import dialog as sim_dialog
from listbuilder.gui.sim.dialog import SimDialog
from listbuilder.gui.sim.replay import ReplayDialog


@pytest.fixture
def opened(shown, until, monkeypatch):
    def open_dialog(open_list, battles=1, master=False):
        monkeypatch.setattr(advanced, "USUAL_BATTLES", battles)
        monkeypatch.setattr(sim_dialog, "asks_the_master", lambda setup: master)
        dialog = shown(SimDialog(open_list))
        until(lambda: dialog.view.headline.text())
        return dialog

    return open_dialog


@pytest.fixture
def finished(opened, until):
    def finish(open_list):
        dialog = opened(open_list)
        until(lambda: not dialog.task.running)
        return dialog

    return finish


@pytest.mark.parametrize("compiled", [True, False])
def test_only_an_interpreted_engine_is_mentioned_with_what_to_do(opened, lone, monkeypatch, compiled):
    monkeypatch.setattr(sim_dialog, "COMPILED", compiled)
    notice = opened(lone).slow
    assert (notice.isVisible(), "delete the .venv folder" in notice.text()) == (not compiled, True)


def test_opening_is_enough_to_get_an_answer_with_charts_and_assumptions(finished, sky_men):
    dialog = finished(sky_men)
    assert dialog.results.tally.battles == 1
    assert dialog.results.setup.b.name != "Sky-men"
    assert "Sky-men won" in dialog.advanced.figures.text()
    assert "Trooper 3" in dialog.view.records[0].accessibleDescription()
    assert "Dense" in dialog.view.wins.accessibleDescription()
    assert "activation" in dialog.view.lengths.accessibleDescription()
    assert "tactician" in dialog.assumptions.text()
    assert not dialog.advanced.isVisible()
    assert not dialog.view.cautions.isVisible()
    dialog.watch.click()
    assert dialog.findChild(ReplayDialog).isVisible()
    dialog.findChild(ReplayDialog).reject()


def test_advanced_settings_give_the_command_lines_result(finished, sky_men, qtbot, until, command):
    dialog = finished(sky_men)
    dialog.disclose.click()
    for player in dialog.advanced.players:
        player.setCurrentText("Rush")
    dialog.advanced.battles.setValue(6)
    qtbot.keyClicks(dialog.advanced.seed, "4x2")
    qtbot.keyClick(dialog.advanced.seed, Qt.Key.Key_Return)
    until(lambda: not dialog.task.running)
    tally, opponent = dialog.results.tally, dialog.results.setup.b.name
    out = command("sim", "Sky-men", opponent, "--battles", 6, "--seed", 42, "--bots", "rush", "--json")[1]
    assert json.loads(out)["wins"] == [tally.wins, tally.losses]
    assert dialog.status.text() == "6 battles"
    assert "42" in dialog.advanced.figures.text()
    assert dialog.height() <= 680
    assert dialog.width() <= 1280
    inputs = [each for kind in (QComboBox, QAbstractSpinBox) for each in dialog.findChildren(kind)]
    assert all(each.accessibleName() for each in inputs)


def test_stopping_keeps_the_estimate_and_closing_ends_the_run(opened, sky_men, until):
    dialog = opened(sky_men, battles=10**8)
    until(lambda: dialog.results)
    assert dialog.progress.isVisible()
    dialog.run_button.click()
    assert not dialog.task.running
    assert dialog.status.text().startswith("Stopped after")
    dialog.run_button.click()
    assert dialog.task.running
    dialog.reject()
    assert not dialog.task.running


def test_terrain_and_opponent_are_kept_for_the_next_time_and_can_be_pinned(finished, sky_men):
    dialog = finished(sky_men)
    terrain = dialog.options.form.editors["terrain"]
    terrain.setCurrentIndex(terrain.findData("dense"))
    dialog.picker.setCurrentIndex(dialog.picker.findText("Windblade", Qt.MatchFlag.MatchStartsWith))
    dialog.reject()
    again = finished(sky_men)
    assert (again.results.setup.b.name, again.results.setup.options["terrain"]) == (
        "Windblade Elves",
        "dense",
    )
    again.pin.click()
    assert sky_men.pinned.name == "Windblade Elves"
    again.pin.click()
    assert sky_men.pinned is None


def test_an_illegal_list_fights_flagged_and_its_name_stays_text(finished, sky_men):
    name = "<b>Big</b> " + "very " * 100
    sky_men.edit(replace(sky_men.force.roster, name=name, points=10), "Shrink")
    dialog = finished(sky_men)
    assert dialog.view.cautions.isVisible()
    assert "<b>Big</b>" in dialog.view.cautions.text()
    assert "is illegal (Points)" in dialog.view.cautions.text()
    assert dialog.view.cautions.textFormat() == Qt.TextFormat.PlainText
    assert dialog.width() <= 1280
    assert dialog.height() <= 680


def test_an_empty_list_gets_a_message_and_nothing_to_watch(finished):
    dialog = finished(OpenList(new_force()))
    assert "empty: add a fighter" in dialog.view.explanation.text()
    assert not dialog.watch.isEnabled()


def test_cancelling_the_question_of_whose_rules_keeps_the_opponent(finished, sky_men, player, until):
    dialog = finished(sky_men)
    before, old = dialog.picker.opponent(), open_list("Invaders").force
    player.answers = [None, 1]
    dialog.picker.setCurrentIndex(dialog.picker.findText("Invaders", Qt.MatchFlag.MatchStartsWith))
    assert dialog.picker.opponent() == before
    assert old.rules.notice not in dialog.view.cautions.text()
    dialog.picker.setCurrentIndex(dialog.picker.findText("Invaders", Qt.MatchFlag.MatchStartsWith))
    assert old.rules.notice in dialog.view.cautions.text()
    dialog.reject()


def test_the_master_is_asked_after_the_verdict_and_can_be_stopped(opened, sky_men, until):
    dialog = opened(sky_men, master=True)
    until(lambda: dialog.master.running)
    assert dialog.status.text() == "Asking the master for a second opinion…"
    assert dialog.watch.isEnabled()
    dialog.run_button.click()
    assert not dialog.master.running
    assert dialog.results.tally.battles == 1
