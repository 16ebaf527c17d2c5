"""Whole games through the real window, as a player would click and type them."""

import math

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from listbuilder.app import settings
from listbuilder.app.battle_file import open_battle
from listbuilder.app.files import open_list
from listbuilder.app.play.first_game import Coach
from listbuilder.app.play.session import Session
from listbuilder.app.saved_battle import Opponent
from listbuilder.gui.kit import prompts
from listbuilder.gui.play.window import PlayWindow
from listbuilder.gui.sim.replay import ReplayDialog
from listbuilder.tabletop.replay import EventKind

Key = Qt.Key


@pytest.fixture
def dialogs(monkeypatch, hand_on):
    """Plays each game's window with the next of `dialogs.players`, and lists every dialog that was run."""

    class Dialogs(list):
        def __init__(self):
            self.players = []

    def run(dialog):
        seen.append(type(dialog))
        if isinstance(dialog, PlayWindow):
            seen.players.pop(0)(hand_on(dialog))
        accepted = bool(dialog.result())
        dialog.reject()
        return accepted

    seen = Dialogs()
    monkeypatch.setattr(prompts, "run", run)
    return seen


def nearest_enemy(hand, piece):
    replay = hand.window.session.game.replay
    enemies = [at for other, at in replay.drawn_at.items() if replay.pieces[other].side == 1]
    return min(enemies or [(0, 0)], key=lambda at: math.dist(at, replay.drawn_at.get(piece, (0, 0))))


def click_on(hand):
    """Attack if possible, or else walk at the nearest enemy, or else take the list's last choice."""
    window, offer = hand.window, hand.offer
    before = window.session.count
    targets = [choice for choice in offer.prompt.choices if choice.piece >= 0 and not choice.walk]
    walk = window.asker.walking and window.asker.walking.walk
    if hand.labels[0] == "Deploy like this":
        hand.choose("Deploy")
    elif targets and window.board.standing_at(targets[0].piece):
        hand.click(targets[0].piece)
        if window.asker.menu.isVisible():
            menu = window.asker.menu
            at = menu.actionGeometry(menu.actions()[0]).center()
            hand.qtbot.mouseClick(menu, Qt.MouseButton.LeftButton, pos=at)
    elif walk and walk.spots:
        hand.click(min(walk.spots, key=lambda spot: math.dist(spot, nearest_enemy(hand, walk.piece))))
    elif walk and walk.reach:
        (x, y), (to_x, to_y) = walk.start, nearest_enemy(hand, walk.piece)
        hand.click((x + (to_x - x) * 0.7, y + (to_y - y) * 0.7))
    if window.session.count == before:
        plain = [choice.label for choice in offer.prompt.choices if not choice.walk]
        hand.choose(plain[-1]) if plain else hand.click(nearest_enemy(hand, -1))
    assert window.session.count > before, window.side.note.text()


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("Borderland Horde", "Sky-men"),
        ("Midnight Riders", "23rd Regiment"),
        ("Martian Vanguard", "Redcoat Column"),
        ("Iron Column", "Void Corsairs"),
    ],
)
def test_one_click_starts_a_game_that_the_mouse_alone_plays_to_its_end(
    start, dialogs, qtbot, monkeypatch, ours, theirs
):
    monkeypatch.setattr("listbuilder.gui.play.new_game.new_seed", lambda: 5)
    ended = []

    def play(hand):
        hand.window.game_over.connect(lambda battle, outcome: ended.append(battle))
        assert hand.window.windowTitle() == f"{ours} against {theirs}"
        while hand.offer and hand.window.session.question:
            click_on(hand)
        assert ended[0].replay.lines()[-1].strip() in hand.log
        hand.choose("Review")

    dialogs.players.append(play)
    main = start(ours)
    main.tabs.builder.open_list.pinned = open_list(theirs).force
    qtbot.mouseClick(main.play_button, Qt.MouseButton.LeftButton)

    (battle,) = ended
    blows = [e for e in battle.replay.events if e.kind in (EventKind.SHOT, EventKind.MELEE)]
    assert {battle.replay.pieces[blow.piece].side for blow in blows} == {0, 1}
    (path,) = settings.home("games").iterdir()
    kept = open_battle(path)
    assert (kept.winner, kept.replay.lines(), kept.notices) == (battle.winner, battle.replay.lines(), ())
    assert dialogs == [PlayWindow, ReplayDialog]


def test_the_keyboard_alone_deploys_moves_and_plays_to_the_end(hand_on, press):
    session = Session(Coach(2).session.setup, Opponent.NORMAL)
    window = PlayWindow(session, None)
    window.play(session)
    hand = hand_on(window)
    piece = hand.offer.prompt.choices[1].piece
    x, y = hand.offer.draft[piece]
    press(Key.Key_Down, Key.Key_Return, Key.Key_Down, Key.Key_Down, Key.Key_Return)
    assert hand.offer.draft[piece] == (x, min(y + 2, 17.5))
    press(Key.Key_Home, Key.Key_Return)
    moves = 0
    while hand.offer and window.session.question:
        before = window.session.count
        attack = next((row for row, choice in enumerate(hand.offer.prompt.choices) if choice.odds), 0)
        press(*[Key.Key_Down] * attack, Key.Key_Return)
        if QApplication.focusWidget() is window.board:
            press(Key.Key_Up, Key.Key_Up, Key.Key_Return)
            moves += window.session.count > before
        if window.session.count == before:
            press(Key.Key_Escape, Key.Key_End, Key.Key_Return)
        assert window.session.count > before
    assert moves > 0
    assert hand.labels[0] == "Review the Game"


def test_the_first_game_is_offered_on_the_start_page_and_teaches_by_doing(start, dialogs, qtbot, monkeypatch):
    def learn(hand):
        side = hand.window.side
        hand.choose("Go on")
        hand.click(0)
        assert side.note.text() == "For this lesson, click the ringed fighter."
        hand.click(1)
        hand.click((7, 14))
        assert side.note.text() == "For this lesson, move to the flag."
        hand.click(hand.offer.goal)
        assert "Hands over the turn" in hand.offer.prompt.choices[0].warning
        hand.click(5)
        assert "so the turn passes to its target, Goblin" in hand.log
        assert hand.offer.prompt.title.startswith("The hand-over")
        hand.choose("Go on")
        assert hand.labels == ["Captain"]
        hand.click(0)
        hand.click(4)
        assert hand.offer.prompt.title.startswith("Morale")
        assert "Captain charges" in hand.log
        assert "Orc is killed.\nRaiders has lost 7 Might and needs 7 for morale" in hand.log
        hand.choose("Go on")
        hand.choose("Go on")
        assert hand.offer.prompt.title == "Who activates?"
        assert all(
            force.verdict.legal for force in (hand.window.session.setup.a, hand.window.session.setup.b)
        )
        while hand.offer and hand.window.session.question:
            click_on(hand)

    monkeypatch.setattr("listbuilder.gui.play.opening.new_seed", lambda: 5)
    dialogs.players.append(learn)
    qtbot.mouseClick(start().start_page.learn, Qt.MouseButton.LeftButton)
    assert dialogs == [PlayWindow]


def test_without_a_pinned_opponent_the_game_waits_for_its_choices(start, dialogs):
    def choose(hand):
        new_game = hand.window.new_game
        assert hand.window.side.title.text() == "New Game"
        new_game.picker.setCurrentIndex(new_game.picker.findText("Sky-men", Qt.MatchFlag.MatchStartsWith))
        hand.press(new_game.start_button)
        assert hand.labels[0] == "Deploy like this"
        assert hand.window.session.setup.sides == ("Borderland Horde", "Sky-men")

    dialogs.players.append(choose)
    start("Borderland Horde").tools.play()
    assert dialogs == [PlayWindow]
    assert not list(settings.home("games").iterdir())


def test_a_game_comes_back_after_a_crash_and_is_then_in_the_menu(game, start, dialogs, qtbot):
    hand = game()
    for _ in range(6):
        click_on(hand)
    log, labels = hand.log, hand.labels
    qtbot.waitUntil(lambda: not hand.window.saver.running)
    main = start()
    QApplication.processEvents()
    assert dialogs == []  # The game is still open, in a process that lives.
    hand.window.saver._lock.unlock()  # As the end of its process would.

    def check(again):
        assert (again.log, again.labels) == (log, labels)
        assert again.window.undo_button.isEnabled()

    dialogs.players += [check, check]
    main.files.open_first([])
    qtbot.waitUntil(lambda: dialogs == [PlayWindow])
    main.games_menu.aboutToShow.emit()
    assert main.games_menu.actions()[0].text() == "Borderland Horde against Sky-men"
    main.games_menu.actions()[0].trigger()
    assert dialogs == [PlayWindow, PlayWindow]
    assert len(list(settings.home("games").iterdir())) == 1


def test_play_leaves_room_for_print_and_quick_sim_on_a_small_screen(start):
    main = start("Borderland Horde")
    main.resize(1240, 660)
    QApplication.processEvents()
    assert all(each.isVisible() for each in (main.play_button, main.print_button, main.sim_button))
