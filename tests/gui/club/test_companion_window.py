"""Whole games beside the table, through the real window."""

from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication

from listbuilder.app.club.book import my_results
from listbuilder.app.companion import last_game
from listbuilder.app.files import open_list, save_list
from listbuilder.gui.window.commands import Command


def tiles(page):
    return {index: tile for force in page.forces for index, tile in force.tiles.items()}


@pytest.fixture
def begin(start, opened, click, tmp_path):
    """Starts a game of two samples, each cut down to a few miniatures so that it is soon over."""

    def begin(a, b):
        for name in (a, b):
            force = open_list(name).force
            units = tuple(replace(unit, count=1) for unit in force.roster.units[:3])
            save_list(force.with_roster(replace(force.roster, units=units)), tmp_path / f"{name}.yaml")
        window = start(tmp_path / f"{b}.yaml", tmp_path / f"{a}.yaml")
        window.tabs.builder.open_list.pin(window.tabs.documents()[0].force)
        companion = opened(window, Command.COMPANION)
        click(companion.start)
        return window, companion

    return begin


def next_tap(page, rng, attacks):
    """Attack a few times in each phase, with the app's dice, and otherwise move the game on."""
    companion, buttons = page.game.companion, page.question.buttons
    prompt, now = companion.prompt(), companion.now
    if "Roll for Me" in buttons:
        return buttons["Roll for Me"]
    enemies = [p for p in prompt.pieces if companion.pieces[p].side != prompt.side]
    friends = [p for p in prompt.pieces if p not in enemies]
    acting = now.chosen is not None or getattr(now, "active", None) is not None
    if acting and enemies and rng.random() < attacks:
        return tiles(page)[enemies[0]]
    if prompt.pieces and not acting and (not prompt.answers or (friends and rng.random() < attacks)):
        return tiles(page)[rng.choice(friends or enemies)]
    return buttons[rng.choice(prompt.answers or prompt.others).label]


@pytest.mark.parametrize(
    ("a", "b", "attacks"),
    [
        ("Windblade Elves", "Restless Dead", 0.9),
        ("23rd Regiment", "Shambling Tide", 0.8),
        ("Redcoat Column", "Denmark Crossing Walkers", 0.8),
        ("Iron Column", "Void Corsairs", 0.8),
    ],
)
def test_a_whole_game_is_played_and_fills_in_its_result(qtbot, begin, click, a, b, attacks):
    _, window = begin(a, b)
    page, rng = window.page, Random(3)
    companion = page.game.companion
    companion.dice.seed(3)
    while companion.outcome() is None:
        click(next_tap(page, rng, attacks))
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()
    outcome = companion.outcome()
    assert sum(outcome.kills) > 0
    click(page.question.buttons["Record the Result"])
    click(window.form.save)
    qtbot.waitUntil(lambda: window.form is None)
    (result,) = my_results(page.game.setup.a.game.id).league.results
    fighters = [fighter for side in result.sides for fighter in side.fighters]
    assert (result.winner, result.forecast, [s.list_name for s in result.sides]) == (
        outcome.winner,
        0.64,
        [a, b],
    )
    assert [(not f.fell, f.kills) for f in fighters] == list(
        zip(outcome.survived, outcome.kills, strict=True)
    )
    assert "Saved in My results" in window.said.text()
    assert last_game() is None


def test_an_attack_takes_three_taps_and_can_be_undone_corrected_and_carried_on(begin, opened, click, qtbot):
    main, window = begin("Windblade Elves", "Restless Dead")
    page = window.page
    target = tiles(page)[min(page.forces[1].tiles)]
    click(page.question.buttons["Windblade Elves"])
    click(tiles(page)[0])
    click(target)
    QApplication.processEvents()
    click(page.question.buttons["2 hits"])
    assert target.look.marks == "Wounded"
    click(page.undo)
    assert (target.look.marks, page.question.roll.text()[:4]) == ("", "Roll")
    qtbot.keyClick(window, Qt.Key.Key_Escape)
    assert (window.isVisible(), page.question.roll.text()) == (True, "")
    click(page.correct)
    click(target)
    QApplication.processEvents()
    click(page.question.buttons["Killed +"])
    lost = page.forces[1].standing.text()
    assert lost != "Might lost: 0"
    window.close()
    again = opened(main, Command.COMPANION)
    click(again.resume)
    assert again.page.forces[1].standing.text() == lost
    click(again.page.undo)
    assert again.page.forces[1].standing.text() == "Might lost: 0"
