from itertools import product

import pytest
from PySide6.QtCore import QRect, Qt

from listbuilder.app.files import open_list
from listbuilder.app.looks import Look
from listbuilder.app.replay_steps import steps_of
from listbuilder.app.samples import standard_samples
from listbuilder.app.saved_battle import fought_again
from listbuilder.app.simulation import Results, Setup
from listbuilder.gui.kit.theme import icon
from listbuilder.gui.sim.bases import Bases
from listbuilder.gui.sim.board import Board
from listbuilder.gui.sim.replay import ReplayDialog
from listbuilder.gui.window.commands import Command
from listbuilder.sim.batches import Batch, fight
from listbuilder.tabletop.replay import Event, EventKind, Piece, Replay, Shape


@pytest.fixture
def watch(shown, until):
    def open_dialog(force, battles=1):
        other = open_list(standard_samples(force.game.id)[-1].path).force
        setup = Setup(force, other, 1, bots=("rush", "rush"))
        tally = fight(Batch(setup.matchup, 1, 0, battles), setup.matchup.prepare())
        dialog = shown(ReplayDialog(Results(setup, battles, tally)))
        until(lambda: dialog.steps)
        return dialog, setup, tally

    return open_dialog


def test_every_games_battle_is_listed_line_by_line_and_each_kind_of_event_draws(watch, any_game):
    dialog, setup, tally = watch(any_game.force)
    lines = [dialog.log.item(index).text() for index in range(dialog.log.count())]
    recorded = [event.text for event in fought_again(setup, 0).replay.events if event.text]
    assert lines[-len(recorded) :] == recorded
    assert [choice.isEnabled() for choice in dialog.choices] == [True, tally.wins > 0, tally.losses > 0]
    pictures = []
    for step in {step.events[0].kind: step for step in dialog.steps}.values():
        dialog.board.show_step(dialog.replay, step, 0.5)
        pictures.append(dialog.board.grab().toImage())
    assert any(picture != pictures[0] for picture in pictures)


def test_play_pause_step_and_scrub_keep_board_log_and_slider_together(watch, sky_men, qtbot, until):
    dialog, _, _ = watch(sky_men.force)
    last = len(dialog.steps) - 1
    assert dialog.playing
    dialog.slider.setValue(5)
    assert (dialog.playing, dialog.log.currentRow()) == (False, 5)
    dialog.forward.click()
    dialog.forward.click()
    dialog.back.click()
    assert dialog.board.accessibleDescription() == dialog.log.item(6).text()
    dialog.log.setCurrentRow(last - 2)
    assert dialog.position.text() == f"{last - 1} / {last + 1}"
    dialog.speed.setCurrentText("8×")
    qtbot.keyClick(dialog.play_button, Qt.Key.Key_Space)
    until(lambda: not dialog.playing)
    assert dialog.slider.value() == last
    dialog.play_button.click()
    assert (dialog.playing, dialog.slider.value()) == (True, 0)
    dialog.play_button.click()
    assert not dialog.playing


def test_a_win_and_a_loss_are_battles_that_ended_that_way(watch, sky_men, until):
    dialog, setup, tally = watch(sky_men.force, battles=10)
    for winner in (0, 1):
        dialog.choices[1 + winner].click()
        until(lambda: not dialog.task.running)
        streams = [stream for (won, _), stream in tally.examples.items() if won == winner]
        assert dialog.replay.lines() in [fought_again(setup, stream).replay.lines() for stream in streams]


def test_a_piece_is_drawn_along_its_path_on_a_table_of_any_shape(shown):
    replay = Replay()
    replay.width, replay.height = 72.0, 12.0
    replay.shapes.append(Shape(60, 2, 8, 8, "#00aa00", label="Wood"))
    replay.pieces.append(Piece(1, "Bob", "", 2.0))
    replay.add(Event(EventKind.PLACE, "Bob arrives.", 0, path=((4.0, 3.0),)))
    replay.add(Event(EventKind.MOVE, "Bob moves.", 0, path=((4.0, 3.0), (4.0, 9.0), (38.0, 9.0))))
    board = shown(Board())
    board.resize(800, 400)
    board.bases = Bases(("#112233", "#aa5500"), [Look(1, "account", b"")])
    board.show_step(replay, steps_of(replay)[1], 0.5)
    halfway = board.place_of((18.8, 9))
    assert board.grab().toImage().pixelColor(halfway.toPoint()).name() == "#aa5500"
    assert [board.about(board.place_of(at)) for at in ((18, 9), (4, 3), (64, 6))] == ["Bob", "", "Wood"]


def test_the_last_die_of_a_log_line_is_drawn_whatever_the_lines_length(watch, lone):
    dialog, _, _ = watch(lone.force)
    dialog.jump(0)
    log = dialog.log
    log.blockSignals(True)

    def picture(text):
        log.clear()
        log.addItems([text, *[""] * 60])  # Enough for a scroll bar, which narrows the lines.
        log.item(0).setIcon(icon("crosshairs"))
        log.doItemsLayout()
        return log.viewport().grab(QRect(0, 0, log.width(), 70)).toImage()

    # Lines within a pixel or two of the list's width are the ones at risk.
    for thin, wide in product(range(8), repeat=2):
        words = f"Effect on M{'i' * thin}{'n' * wide}: rolls 13, weapon +10, Armour -2 = 21: kill"
        assert picture(words + "4") != picture(words + "5"), words


def test_a_watched_battle_is_saved_and_opened_again_even_if_cut_short(watch, any_game, player, tmp_path):
    dialog, _, _ = watch(any_game.force)
    path, lines = tmp_path / "battle.yaml", dialog.replay.lines()
    player.answers = [path, path]
    dialog.save_button.click()
    dialog.open_button.click()
    assert (dialog.replay.lines(), dialog.notice.isVisible(), player.told) == (lines, False, [])
    assert not any(choice.isChecked() for choice in dialog.choices)
    path.write_text("\n".join(path.read_text(encoding="utf-8").splitlines()[:-20]), encoding="utf-8")
    player.answers = [path]
    dialog.open_button.click()
    assert "the answers end before the battle does" in dialog.notice.text() and dialog.notice.isVisible()
    assert 1 < len(dialog.replay.lines()) < len(lines)


def test_a_file_that_is_no_battle_is_explained_and_the_battle_stays(watch, sky_men, player, data):
    dialog, _, _ = watch(sky_men.force)
    battle, player.answers = dialog.battle, [data / "hill-tribe.yaml"]
    dialog.open_button.click()
    assert "not a saved battle" in player.told[0] and dialog.battle is battle


def test_the_play_menu_and_open_both_show_a_saved_battle(start, player, data, monkeypatch):
    seen = []
    monkeypatch.setattr("listbuilder.gui.kit.prompts.run", lambda dialog: seen.append(dialog.battle.length))
    player.answers = [data / "formats" / "battle-1-ssusr.yaml"]
    window = start()
    window.commands[Command.WATCH_SAVED].trigger()
    player.answers = [[data / "formats" / "battle-1-ssusr.yaml"]]
    window.commands[Command.OPEN].trigger()
    assert len(seen) == 2 and seen[0] == seen[1] > 0
