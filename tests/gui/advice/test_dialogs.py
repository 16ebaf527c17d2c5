from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from listbuilder.app import shelf
from listbuilder.app.files import open_list as read_list
from listbuilder.app.registry import GAME_IDS, new_force
from listbuilder.app.samples import samples_of
from listbuilder.gui.advice.finish import FinishDialog
from listbuilder.gui.advice.round_robin import RoundRobinDialog
from listbuilder.gui.advice.tune import TuneDialog
from listbuilder.gui.builder.catalogue import DETAIL
from listbuilder.gui.builder.shelf import ShelfPanel
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.open_list import OpenList

PATIENCE = 60_000


@pytest.fixture
def tribe(data):
    return read_list(data / "hill-tribe.yaml").force


@pytest.fixture
def show(qtbot):
    def show(dialog):
        qtbot.addWidget(dialog)
        dialog.show()
        assert dialog.width() <= 1280
        assert dialog.height() <= 690
        return dialog

    return show


@pytest.mark.parametrize("game", GAME_IDS)
def test_finishing_is_one_undoable_edit_of_what_was_previewed(qtbot, show, game):
    ours = OpenList(new_force(game))
    dialog = show(FinishDialog(ours, None))
    qtbot.waitUntil(dialog.use.isEnabled, timeout=PATIENCE)
    rows = dialog.preview.topLevelItemCount()
    assert not ours.force.roster.units
    qtbot.keyClick(dialog, Qt.Key.Key_Return)
    assert ours.force.verdict.legal
    assert len(ours.force.roster.units) == rows
    ours.undo()
    assert not ours.force.roster.units


def test_finish_can_keep_to_the_shelf_once_its_numbers_are_set(qtbot, show, tribe, monkeypatch):
    assert not show(FinishDialog(OpenList(new_force()), None)).shelf.isEnabled()
    shelf.shelve(tribe, replace(tribe.roster.units[-1], name="Wolf", count=1))
    panel = show(ShelfPanel())

    def own_four(dialog):
        dialog.counts[0].setValue(4)
        dialog.accept()

    monkeypatch.setattr(prompts, "run", own_four)
    panel.count_button.click()
    assert panel.list.item(0).data(DETAIL).startswith("You own 4.")
    ours = OpenList(new_force())
    dialog = show(FinishDialog(ours, None))
    dialog.shelf.click()
    qtbot.waitUntil(dialog.use.isEnabled, timeout=PATIENCE)
    dialog.use.click()
    assert [each.title for each in ours.force.miniatures] == ["Wolf"] * 4
    assert show(TuneDialog(ours, None)).shelf.stock()


def test_a_list_that_cannot_be_finished_says_why(qtbot, show, tribe):
    dialog = show(FinishDialog(OpenList(tribe.with_roster(replace(tribe.roster, points=2))), None))
    qtbot.waitUntil(lambda: "raise the points limit" in dialog.note.text(), timeout=PATIENCE)
    assert not dialog.use.isEnabled()


def test_a_stronger_list_is_applied_as_one_undoable_edit(qtbot, show, tribe, monkeypatch, loaded_pool):
    monkeypatch.setattr("listbuilder.gui.advice.tune.warm_up", lambda force: None)
    loaded_pool(lambda roster: sum(unit.values["might"] * unit.count for unit in roster.units) / 25)
    units = tuple(unit.with_values({"might": 1}) for unit in tribe.roster.units)
    weak = tribe.with_roster(replace(tribe.roster, units=units))
    ours = OpenList(weak)
    ours.pin(weak)
    dialog = show(TuneDialog(ours, None))
    assert dialog.opponent.opponent() == weak
    dialog.same_models.click()
    dialog.effort.setItemData(dialog.effort.currentIndex(), 5_000)
    dialog.start.click()
    qtbot.waitUntil(lambda: not dialog.progress.isVisible(), timeout=PATIENCE)
    assert "stronger list" in dialog.headline.text()
    assert "fresh battles" in dialog.method.text()
    dialog.use_buttons[0].click()
    assert ours.force.verdict.points > 5
    assert [unit.name for unit in ours.force.roster.units if unit.values.get("leader")] == ["Chief"]
    assert sorted(m.name for m in ours.force.miniatures) == sorted(m.name for m in weak.miniatures)
    ours.undo()
    assert ours.force.roster == weak.roster


def test_a_search_shows_progress_and_can_be_stopped(qtbot, show, tribe):
    ours = OpenList(tribe)
    dialog = show(TuneDialog(ours, None))
    dialog.effort.setCurrentIndex(0)
    dialog.start.click()
    qtbot.waitUntil(lambda: dialog.progress.value() > 0, timeout=PATIENCE)
    dialog.start.click()
    assert dialog.headline.text() == "Search stopped"
    assert dialog.opponent.isEnabled()
    assert ours.force.roster == tribe.roster


def test_a_round_robin_fills_its_map_and_exports(qtbot, show, player, tribe, tmp_path):
    others = [read_list(name).force for name in ("Sky-men", "Freed Machines")]
    dialog = show(RoundRobinDialog(OpenList(tribe, lambda: others), None))
    assert not dialog.export.isEnabled()
    dialog.battles.setValue(10)
    dialog.start.click()
    qtbot.waitUntil(dialog.export.isEnabled, timeout=PATIENCE)
    cells = dialog.heat_map
    assert (cells.rowCount(), cells.columnCount()) == (3, 4)
    assert [["%" in cells.item(row, column).text() for column in range(4)] for row in range(3)] == [
        [row != column for column in range(4)] for row in range(3)
    ]
    assert "Sky-men against Hill Tribe: wins" in cells.item(1, 0).toolTip()
    player.answers = [tmp_path / "table.csv", tmp_path / "no" / "table.csv"]
    dialog.export.click()
    dialog.export.click()
    assert len((tmp_path / "table.csv").read_text(encoding="utf-8").splitlines()) == 7
    assert player.told[0].startswith("Not exported")


def test_files_that_cannot_join_a_round_robin_are_named_and_the_rest_join(show, player, data, tmp_path):
    dialog = show(RoundRobinDialog(OpenList(new_force()), None))
    before = dialog.lists.count()
    player.answers = [[tmp_path / "gone.yaml", samples_of("damned")[0].path, data / "hill-tribe.yaml"]]
    dialog.add.click()
    assert dialog.lists.count() == before + 1
    assert dialog.lists.item(before).checkState() == Qt.CheckState.Checked
    assert "gone.yaml" in player.told[0]
    assert "one game" in player.told[0]
