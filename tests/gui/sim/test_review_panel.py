from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QPushButton, QWidget

from listbuilder.app.review import review
from listbuilder.gui.sim.replay import ReplayDialog


def test_a_review_waits_to_be_seen_and_its_chart_and_turning_points_move_the_board(
    short_battle, shown, until, qtbot, monkeypatch
):
    monkeypatch.setattr("listbuilder.gui.sim.review.review", partial(review, play_outs=100))
    dialog = shown(ReplayDialog(short_battle))
    panel = dialog.review
    assert not panel.task.running
    dialog.tabs.setCurrentWidget(panel)
    until(lambda: panel.review)
    assert "dice" in panel.summary.text()
    for point, show in zip(panel.review.turning_points, panel.findChildren(QPushButton), strict=True):
        show.click()
        assert dialog.log.currentItem().text() == point.text
    qtbot.mouseClick(panel.chart, Qt.MouseButton.LeftButton, pos=QPoint(1, 80))
    assert (
        dialog.log.currentItem().text()
        == dialog.replay.events[panel.review.course.activations[0].events].text
    )
    assert panel.chart.accessibleDescription().endswith(f"{panel.review.chances[0]:.0%}")
    assert not panel.chart.grab().isNull()


def test_play_on_from_here_opens_a_game_at_that_activation_in_place_of_the_replay(
    short_battle, shown, until, monkeypatch
):
    games = []
    monkeypatch.setattr("listbuilder.gui.kit.prompts.run", lambda window: games.append(window))
    parent = shown(QWidget())
    dialog = ReplayDialog(short_battle, parent)
    dialog.show()
    headings = [
        n for n, step in enumerate(dialog.steps) if step.events[0].kind == "heading" and step.active >= 0
    ]
    own = next(n for n in headings[2:] if dialog.replay.pieces[dialog.steps[n].active].side == 0)
    dialog.jump(own + 1)
    dialog.play_on_button.click()
    until(lambda: games)
    assert not dialog.isVisible()
    assert games[0].session.saved().replay.lines()[:own] == short_battle.replay.lines()[:own]
    assert len(games[0].session.saved().replay.lines()) <= own + 1
    games[0].reject()
