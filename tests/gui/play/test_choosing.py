"""What the board and the list show before a player commits, and what they do after."""

import math

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from listbuilder.app import settings
from listbuilder.app.battle_file import open_battle
from listbuilder.app.club.book import my_results
from listbuilder.app.play.first_game import Coach
from listbuilder.app.play.session import Rest
from listbuilder.app.saved_battle import Opponent
from listbuilder.gui.club.result_form import ResultForm
from listbuilder.gui.kit import prompts
from listbuilder.gui.play.dice import faces_in
from listbuilder.gui.play.window import PlayWindow
from listbuilder.tabletop.questions import Place, Roll

CAPTAIN, ARCHER, HOUND, CHIEF, ORC, GOBLIN = range(6)
IN_SIGHT = (2.2, 11)


@pytest.fixture
def village(hand_on, player):
    """The first game's table, with no lessons: the Archer is behind the house, and it is our run."""

    def village(opponent=Opponent.NORMAL):
        session = Coach(3).session.against(opponent)
        window = PlayWindow(session, None)
        window.play(session)
        hand = hand_on(window)
        assert hand.labels == ["Captain", "Archer", "Hound"]
        return hand

    return village


def test_a_fighter_can_be_changed_until_it_acts_and_what_is_not_allowed_says_why(village):
    hand = village()
    note, marks = hand.window.side.note, lambda: hand.window.board.marks
    assert set(marks().rings) == {CAPTAIN, ARCHER, HOUND}
    hand.click(ORC)
    assert note.text() == "Orc is an enemy. First choose one of your own fighters."
    hand.click(CAPTAIN)
    hand.click(ORC)
    assert note.text() == 'Captain cannot shoot. It charges 3", and Orc is 7.0" away.'
    hand.click(ARCHER)
    assert "Captain activates" not in hand.log
    hand.click(GOBLIN)
    assert note.text().startswith("Goblin is out of sight.")
    reach = [math.dist(point, (4.5, 12.5)) for point in marks().reach]
    assert max(reach) == pytest.approx(3)
    assert min(reach) < 1.6  # The house is in the way.
    hand.click(IN_SIGHT)
    hand.click(HOUND)
    assert note.text() == "Archer has begun to act. End its activation first."


def test_sight_dice_odds_and_the_risk_to_the_turn_are_shown_before_the_click(village):
    hand = village()
    board = hand.window.board
    hand.click(ARCHER)
    hand.point((5, 13.5))
    assert board.preview.view.clear == ()
    hand.point(IN_SIGHT)
    assert board.preview.view.clear == (GOBLIN,)
    assert "shoot at Goblin: 3 dice needing 4+, 50% to wound or kill" in hand.window.table.caption.text
    hand.drag(ARCHER, IN_SIGHT)
    assert board.standing_at(ARCHER) == pytest.approx(IN_SIGHT, abs=0.05)
    assert hand.offer
    hand.point(GOBLIN)
    assert [text for text, _ in board.preview.lines] == [
        "Shoot at Goblin",
        "3 dice needing 4+ (Might 6 against 4).",
        "Stunned 38%, wounded 38%, killed 12%",
        "Hands over the turn unless it wounds or kills (50% risk).",
    ]


def test_undo_takes_back_a_choice_with_all_that_followed_but_does_not_roll_afresh(village):
    hand = village()
    hand.click(ARCHER)
    hand.click(IN_SIGHT)
    assert hand.offer
    before = hand.log
    hand.click(GOBLIN)
    after = hand.offer and hand.log
    assert "Archer shoots at Goblin" in after
    hand.press(hand.window.undo_button)
    assert hand.offer and hand.log == before
    hand.click(GOBLIN)
    assert hand.offer and hand.log.startswith(after[: after.index(" hit")])


def test_a_hint_gives_its_reason_changes_nothing_and_can_be_followed(village):
    hand = village()
    window, count = hand.window, hand.window.session.count
    hand.press(window.hint_button)
    assert window.side.note.text().startswith("Choose ")
    assert "That closes on" in window.side.note.text() or "That keeps away" in window.side.note.text()
    assert window.session.count == count
    end = window.board.marks.hint[0][-1]
    hand.press(window.hint_button)
    assert any(event.path and event.path[-1] == end for event in window.session.game.replay.events)


def test_real_dice_are_typed_or_clicked_and_wrong_ones_are_refused(village, press):
    hand = village()
    window, entry = hand.window, hand.window.side.dice
    window.options.own_dice.click()
    hand.click(ARCHER)
    hand.click(IN_SIGHT)
    assert hand.offer
    hand.click(GOBLIN)
    assert hand.offer is None
    assert window.side.title.text() == "Roll 3 D6 for Village Watch"
    press("66", Qt.Key.Key_Return)
    assert window.side.note.text() == "“Roll to attack” takes 3 D6s."
    press("6 7 1", Qt.Key.Key_Return)
    assert window.side.note.text() == "A D6 shows 1 to 6, not 7."
    press("6, 5, 4", Qt.Key.Key_Return)
    assert hand.offer is None
    assert window.side.words.text() == "Morale: a total of 4 or more holds."
    for _ in range(3):
        hand.press(entry.faces.itemAt(0).widget())
    assert hand.offer.prompt.title == "You win!"
    assert [throw.faces for throw in window.table.tray.throws] == [(1, 1, 1)]


@pytest.mark.parametrize(
    ("text", "sides", "faces"), [("452", 6, (4, 5, 2)), (" 4,5; 2 ", 6, (4, 5, 2)), ("12 20", 20, (12, 20))]
)
def test_dice_are_read_as_people_type_them(text, sides, faces):
    assert faces_in(text, sides) == faces


def test_deployment_is_a_proposal_to_drag_about_which_stops_at_the_zones_edge(game):
    hand = game(terrain="open")
    piece = next(iter(hand.offer.draft))
    hand.drag(piece, (1, 12))
    assert hand.window.side.note.text() == "A fighter deploys wholly within its zone."
    assert hand.offer.draft[piece] == pytest.approx((1, 18.5), abs=0.2)
    hand.drag(piece, (23, 23))
    placed = dict(hand.offer.draft)
    assert placed[piece] == pytest.approx((23, 23), abs=0.05)
    hand.choose("Deploy like this")
    events = hand.window.session.game.replay.events
    assert {e.piece: e.path[0] for e in events if len(e.path) == 1 and e.piece in placed} == placed


def test_on_a_real_table_the_bot_waits_gives_inches_and_takes_a_correction(village):
    hand = village(Opponent.EASY)
    window = hand.window
    window.options.real_table.click()
    for piece in (CAPTAIN, ARCHER):
        assert hand.offer
        hand.click(piece)
        hand.choose("End")
    hand.choose("End")
    assert hand.offer.prompt.title == "Which enemy must go next?"
    hand.click(GOBLIN)
    assert hand.offer.prompt.title == "Copy this to your table"
    x, _ = window.board.standing_at(GOBLIN)
    said = hand.offer.prompt.help.replace("½", ".5")
    assert f'Put Goblin {round(2 * x) / 2:g}" from the left and ' in said
    hand.press(window.correct_button)
    hand.drag(GOBLIN, (5.5, 9.5))
    assert window.side.note.text() == "A fighter stands on free ground."
    hand.drag(GOBLIN, (1, 1))
    assert hand.offer.prompt.title == "Correct places"
    hand.choose("Done")
    assert hand.offer.prompt.title == "Copy this to your table"
    assert "Goblin" not in hand.offer.prompt.help.splitlines()[0]
    window.reject()
    (path,) = settings.home("games").iterdir()
    assert open_battle(path).replay.drawn_at[GOBLIN] == pytest.approx((1, 1), abs=0.05)


def test_a_friend_plays_the_other_side_at_the_same_screen(village):
    hand = village(Opponent.FRIEND)
    hand.window.session.answer([CAPTAIN, "wait", ARCHER, "wait", HOUND])
    hand.window.options.changed.emit()
    hand.choose("End")
    assert hand.offer
    hand.click(GOBLIN)
    assert hand.offer.prompt.title == "Goblin: 2 actions left"
    assert hand.window.side.whose.text() == "RAIDERS · ACTIVATION 1 OF 3"


def test_moves_are_animated_the_dice_keep_their_secret_and_a_click_skips_ahead(village, qtbot):
    hand = village()
    window = hand.window
    hand.click(ARCHER)
    hand.click(IN_SIGHT)
    window.options.speeds.setCurrentText("Slow")
    assert hand.offer
    hand.click(GOBLIN)
    qtbot.waitUntil(lambda: window.narrator.busy)
    assert window.table.caption.text == "Archer shoots at Goblin (Might 6 against 4), needs 4+…"
    assert "shoots" not in hand.log
    hand.click((9, 17))
    assert "Archer shoots at Goblin (Might 6 against 4), needs 4+, rolls" in hand.log


def test_the_master_thinks_elsewhere_and_the_win_chance_can_be_hidden(village, qtbot, monkeypatch):
    monkeypatch.setattr("listbuilder.gui.play.flow._THINKING", 0.001)
    hand = village(Opponent.MASTER)
    window, standings = hand.window, hand.window.table.standings
    window.session.answer([CAPTAIN, "wait", ARCHER, "wait", HOUND, "wait", GOBLIN])
    window.options.chance.click()
    qtbot.waitUntil(lambda: window.side.title.text() == "The master is thinking…")
    assert "Raiders, 1 of 3" not in hand.log
    assert hand.offer and "Raiders, 1 of 3" in hand.log
    qtbot.waitUntil(lambda: standings.chance is not None, timeout=30_000)
    assert "Chance to win" in standings.accessibleDescription()
    window.options.chance.click()
    assert "Chance to win" not in standings.accessibleDescription()


@pytest.mark.parametrize("rest", list(Rest))
def test_one_button_finishes_a_whole_sides_turn(game, rest):
    hand = game("Colonial Marines", "Void Corsairs", Opponent.EASY)
    hand.choose("Deploy")
    while hand.offer and "moving" not in hand.window.session.guide.phase():
        hand.press(hand.window.side.rest_buttons[Rest.WAIT])
    ours = range(len(hand.window.session.setup.a.miniatures))
    before, phase = list(map(hand.window.board.standing_at, ours)), hand.window.session.guide.phase()
    hand.press(hand.window.side.rest_buttons[rest])
    assert hand.offer and hand.window.session.guide.phase() != phase
    assert (list(map(hand.window.board.standing_at, ours)) == before) == (rest is Rest.WAIT)
    hand.press(hand.window.undo_button)
    assert hand.offer and hand.window.session.guide.phase() == phase


def test_a_game_that_cannot_be_saved_says_so_and_goes_on(village, qtbot, home):
    (home / "games").write_text("in the way")
    hand = village()
    hand.click(ARCHER)
    qtbot.waitUntil(lambda: hand.window.side.note.text().startswith("The game is not being saved"))
    hand.click(IN_SIGHT)
    assert "Shoot at Goblin" in hand.labels


def test_a_finished_game_is_recorded_in_the_same_window_or_played_again(village, monkeypatch):
    hand = village()
    window = hand.window
    window.session.answer(
        [ARCHER, "move", Place((IN_SIGHT,)), "shoot", GOBLIN, Roll((6, 6, 6)), Roll((1, 1, 1))]
    )
    window.options.changed.emit()
    hand.choose("Record")
    form = window.findChild(ResultForm)
    assert form.isVisible() and not window.board.isVisible()
    hand.qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Escape)
    assert window.board.isVisible()
    monkeypatch.setattr("listbuilder.app.club.records.forecasts", lambda setup, cancelled: [0.5])
    monkeypatch.setattr(prompts, "run", lambda review: False)
    hand.choose("Review")
    hand.choose("Record")
    hand.qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    hand.qtbot.waitUntil(window.board.isVisible)
    assert len(my_results("ssusr").league.results) == 1
    assert window.side.note.text().startswith("Saved in My results")
    assert hand.labels == ["Review the Game", "Play Again", "Close"]
    hand.choose("Play Again")
    assert hand.labels[0] == "Deploy like this"
    assert "Goblin is killed" not in hand.log


def test_zoomed_in_the_view_follows_the_active_piece_and_clicks_land_where_they_point(village):
    hand = village()
    board, table = hand.window.board, hand.window.table
    apart = (hand.pixel(HOUND) - hand.pixel(ARCHER)).x()
    for _ in range(6):
        hand.press(table.closer)
    assert (hand.pixel(HOUND) - hand.pixel(ARCHER)).x() > 3.9 * apart
    assert not board.rect().contains(hand.pixel(ARCHER))
    hand.choose("Archer")
    assert board.rect().contains(hand.pixel(ARCHER))
    hand.click(IN_SIGHT)
    assert board.standing_at(ARCHER) == pytest.approx(IN_SIGHT, abs=0.02)
    for _ in range(6):
        hand.press(table.further)
    assert board.zoom.times == 1
