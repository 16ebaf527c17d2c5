from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QPushButton

from listbuilder.app.review import review
from listbuilder.app.saved_battle import fought_again
from listbuilder.app.simulation import Setup
from listbuilder.gui.sim.replay import ReplayDialog


def test_a_review_waits_to_be_seen_and_its_chart_and_turning_points_move_the_board(
    sky_men, shown, until, qtbot, monkeypatch
):
    monkeypatch.setattr("listbuilder.gui.sim.review.review", partial(review, play_outs=300))
    roster = sky_men.force.roster
    few = sky_men.force.with_roster(
        replace(roster, units=tuple(replace(u, count=1) for u in roster.units[:3]))
    )
    dialog = shown(ReplayDialog(fought_again(Setup(few, few, 2), 0)))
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
