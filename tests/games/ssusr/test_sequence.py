"""Who goes next. Rush always boosts and shoots here, so an attack is four dice."""

import pytest

from listbuilder.games.ssusr.combat import STUNNED
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.playthrough import Playthrough
from listbuilder.tabletop.questions import IllegalAnswer, Place, Roll

MISS, STUN, WOUND, KILL = [1, 1, 1, 1], [6, 1, 1, 1], [6, 6, 1, 1], [6, 6, 6, 1, 6, 6, 6]
RUSH = ("rush", "rush")
SQUAD = [("Soldier 3", x, 20) for x in (8, 10, 12, 14)]


def enemies(might):
    return [(f"Beast {might}", 11, 10), (f"Beast {might}", 11, 1)]


@pytest.mark.parametrize(
    ("edition", "might", "rolls", "hands_over"),
    [
        ("2025-06", 2, MISS, True),
        ("2025-06", 2, STUN, True),
        ("2025-06", 2, WOUND, False),
        ("2025-06", 2, KILL, False),
        ("2025-06", 3, MISS, False),
        ("2025-06", 4, STUN, False),
        ("2025-04", 3, MISS, True),
        ("2025-04", 4, WOUND, True),
        ("2025-04", 2, KILL, False),
        ("2024-07", 2, STUN, True),
        ("2024-07", 3, STUN, False),
    ],
)
def test_which_attacks_hand_over_the_turn(scene, edition, might, rolls, hands_over):
    s = scene(SQUAD, enemies(might), rolls + MISS * 2, edition=edition, bots=RUSH)
    due = s.run()
    assert (len(s.activated) == 1) == hands_over
    assert due is s.b[0] or not hands_over


def test_a_wound_from_a_second_stun_keeps_the_turn(scene):
    s = scene(SQUAD, enemies(2), STUN + MISS, bots=RUSH)
    s.b[0].state = STUNNED
    s.run()
    assert len(s.activated) == 2


def test_a_run_is_three_different_fighters_of_which_the_one_due_is_first(scene):
    s = scene(SQUAD, enemies(3))
    due = s.run(s.a[2])
    assert s.activated == [s.a[2], s.a[0], s.a[1]]
    assert due is s.b[0]
    assert "A has had 3 activations, so the turn passes. It picks Beast 1" in s.log


def test_a_run_ends_when_no_one_is_left_and_a_totem_may_be_picked(scene):
    s = scene(SQUAD[:2], [("Totem 3", 5, 5), *enemies(3)])
    assert s.run() is s.b[0]
    assert s.activated == s.a
    assert "has no one left to activate" in s.log


def test_fighters_may_activate_again_in_the_next_run(scene):
    s = scene(SQUAD[:2], enemies(3))
    s.run()
    s.run()
    assert s.activated == s.a * 2


def test_a_third_attack_that_hands_over_activates_its_target_and_nobody_is_picked(scene):
    s = scene(SQUAD, [*enemies(2), ("Beast 2", 1, 1)], WOUND + KILL + MISS, bots=RUSH)
    assert s.run() is s.b[1]
    assert len(s.activated) == 3
    assert "picks" not in s.log


def stand_ins(s, due):
    s.open_run(due)
    return s.state.may_activate()


BAND = [("Warrior 3 leader", 10, 20), ("Beast 3", 17, 20), ("Beast 3", 3, 20), ("Beast 3", 10, 12.9)]


def test_a_leader_within_six_inches_offers_itself_and_everyone_in_its_reach(scene):
    s = scene(BAND, enemies(3))
    assert stand_ins(s, s.a[1]) == [s.a[1], s.a[0], s.a[2]]
    assert stand_ins(s, s.a[0]) == s.a[:3]
    assert stand_ins(s, s.a[3]) == [s.a[3]]


def test_a_dead_leader_has_no_successor(scene):
    s = scene(BAND, enemies(3))
    s.table.remove(s.a[0])
    assert stand_ins(s, s.a[1]) == [s.a[1]]


def test_the_2024_edition_has_no_leaders_in_play(scene):
    s = scene(BAND, enemies(3), edition="2024-07")
    assert stand_ins(s, s.a[1]) == [s.a[1]]


def test_an_override_spares_a_picked_totem_and_is_logged(scene):
    s = scene([("Totem 3", 8, 20), ("Soldier 3 leader", 10, 20)], enemies(3), MISS, bots=RUSH)
    s.run(s.a[0])
    assert s.activated[0] is s.a[1]
    assert "The leader, Soldier, is near and goes instead." in s.log


@pytest.mark.parametrize(("rolls", "first"), [([3, 3, 5, 2], 0), ([1, 6], 1)])
def test_the_higher_roll_deploys_first_and_the_other_side_begins(scene, rolls, first):
    rules = {"simulation": {"draw_after": 10}}
    s = scene([("Healer 1", 5, 5)], [("Healer 1", 9, 9)], rules=rules, bots=RUSH)
    s.replay.events.clear()
    s.battle.fight(Dice(script=rolls + [1] * 40), s.replay)
    assert ("a tie" in s.log) == (rolls[0] == rolls[1])
    assert s.log.index(f"{'AB'[first]} deploys at") < s.log.index(f"{'BA'[first]} deploys at")
    assert s.activated[0].side != first
    assert s.log.endswith("A draw after 10 activations")


def test_a_side_deploys_all_its_fighters_once_each_before_the_other_starts(scene):
    game = Playthrough(scene(SQUAD, enemies(3)).matchup, Dice(), (False, False), False, [])
    game.answer_all([Roll((2,)), Roll((1,)), 2, Place(((5.0, 22.0),))])
    assert (game.question.side, game.question.pieces) == (0, (0, 1, 3))
    game.answer(0)
    for point, rule in (
        ((5.5, 22.0), "free ground"),
        ((5.0, 2.0), "within its zone"),
        ((24.0, 22.0), "free"),
    ):
        with pytest.raises(IllegalAnswer, match=rule):
            game.answer(Place((point,)))
