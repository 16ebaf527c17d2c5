"""An archetype in battles and odds: each effect holds for its own side, and never for the other."""

from dataclasses import replace
from fractions import Fraction

import pytest

from listbuilder.app.battle_file import open_battle, save_battle
from listbuilder.app.pairing import rule_differences, under_rules_of
from listbuilder.app.registry import force_of
from listbuilder.app.saved_battle import fought_again
from listbuilder.app.sim_report import assumptions
from listbuilder.app.simulation import Setup
from listbuilder.core.errors import ListbuilderError
from listbuilder.games.ssusr.combat import DEAD, STUNNED, UNHARMED, WOUNDED
from listbuilder.tabletop.questions import IllegalAnswer

RESERVE = ("Warrior 3", 23, 23)
BAND = "Gunner 5 leader, Soldier 5, Warrior 5 x2"


def test_only_the_named_classes_of_that_side_move_further(scene):
    perk = {"fighters": ["warrior", "Rare"], "move": 2}
    s = scene(
        [("Warrior 3", 5, 5), ("Soldier 3", 9, 5), ("Mech 3", 13, 5)], [("Warrior 3", 5, 20)], perk=perk
    )
    assert [fighter.move for fighter in s.table.fighters] == [5, 3, 5, 3]
    s.activate(s.a[0]).move(s.route((5, 10)))
    with pytest.raises(IllegalAnswer, match='can be 3" at most'):
        s.activate(s.b[0]).move(s.route((5, 15)))


def test_a_hard_target_is_missed_by_the_dice_that_hit_its_twin(scene):
    s = scene([("Soldier 3", 5, 5)], [("Soldier 3", 5, 9)], [5, 5, 1] * 2, perk={"shots_at": -1})
    s.activate(s.b[0]).shoot(s.a[0])
    s.activate(s.a[0]).shoot(s.b[0])
    assert (s.a[0].state, s.b[0].state) == (UNHARMED, WOUNDED)
    assert "(Might 3 against 3, -1 against this target), needs 6" in s.log


def test_a_tireless_fighter_keeps_both_actions_and_its_twin_does_not(scene):
    s = scene([("Soldier 3", 5, 5)], [("Soldier 3", 5, 9)], perk={"gains": ["tireless"]})
    s.a[0].state = s.b[0].state = WOUNDED | STUNNED
    assert [s.state.actions_of(fighter) for fighter in s.table.fighters] == [2, 1]


def test_abilities_are_gained_and_lost(scene):
    perk = {"gains": ["charge"], "loses": ["defend"], "shoots": 2}
    s = scene([("Healer 3", 5, 5), ("Warrior 3", 9, 5), ("Totem 3", 1, 1)], [("Warrior 3", 5, 9)], perk=perk)
    assert [(f.charges, f.defends, f.profile.ranged_dice) for f in s.table.fighters] == [
        (True, False, 2),
        (True, False, 2),
        (False, False, 0),
        (True, True, 0),
    ]


@pytest.mark.parametrize(("bonus", "beaten"), [(0, True), (1, True), (2, False)])
def test_a_morale_bonus_adds_to_the_roll(scene, bonus, beaten):
    dice = [6, 6, 6, 2, 2, 2]
    s = scene([("Soldier 8", 5, 5), RESERVE], [("Soldier 8", 5, 9)], dice, perk={"morale": bonus})
    s.activate(s.b[0]).shoot(s.a[0])
    assert (s.a[0].state, s.table.sides[0].beaten) == (DEAD, beaten)


def test_the_other_side_gets_no_morale_bonus(scene):
    s = scene([("Soldier 8", 5, 5)], [("Soldier 8", 5, 9), RESERVE], [6, 6, 6, 2, 2, 2], perk={"morale": 5})
    s.activate(s.a[0]).shoot(s.b[0])
    assert s.table.sides[1].beaten


def test_a_longer_run_is_one_sides_alone(scene):
    rows = [[("Warrior 2", 2 + 2 * n, y) for n in range(5)] for y in (1, 23)]
    s = scene(*rows, perk={"run": 1})
    s.run()
    assert len(s.activated) == 4 and "A has had 4 activations" in s.log
    assert (s.state.turn, s.state.run_left) == (1, 3)


def test_odds_follow_each_units_own_list(club, warband_of):
    ours, theirs = club(BAND, {"ranged_dice": 1, "melee_at": -1}), warband_of(BAND)
    soldier = theirs.units[1]

    def kill(attackers, targets, attack):
        odds = force_of(theirs).play.between(attackers, targets).odds(soldier, soldier, {"attack": attack})
        return odds.outcomes["target"]["killed"]

    # Three hits on 5+ from four dice and from three; then three 6s.
    assert kill(ours.roster, theirs, "ranged") == Fraction(9, 81)
    assert kill(theirs, ours.roster, "ranged") == kill(ours.roster, theirs, "melee") == Fraction(1, 27)
    assert kill(theirs, ours.roster, "melee") == Fraction(1, 216)


def test_the_odds_command_takes_either_fighters_archetype(command, tmp_path):
    rules = tmp_path / "club.yaml"
    rules.write_text("rules: {archetypes: {Old Guard: {perk: {ranged_dice: 1, shots_at: -1}}}}")
    shot = ("odds", "Soldier M3", "Soldier M3", "--rules", rules)
    assert "Roll 4 dice, hitting on 5+" in command(*shot, "--attacker-archetype", "old-guard")[1]
    assert "Roll 3 dice, hitting on 6." in command(*shot, "--target-archetype", "old-guard")[1]


def test_a_lists_own_archetypes_raise_no_question_and_do_not_leak(warband_of):
    plain = force_of(warband_of(BAND, "Theirs").with_values({"archetype": "Horde"}))
    edited = force_of(
        replace(plain.roster, name="Ours", rules={"archetypes": {"Horde": {"perk": {"run": 5}}}})
    )
    usual = Setup(plain, plain, 1).matchup.warbands[0].run
    assert rule_differences(edited, plain) == []
    assert [band.run for band in Setup(edited, plain, 1).matchup.warbands] == [8, usual]
    assert [band.run for band in Setup(plain, edited, 1).matchup.warbands] == [usual, 8]
    strict = force_of(replace(plain.roster, rules={"lists": {"rare_max": 0}}))
    assert under_rules_of(edited, strict).roster.rules == {**strict.roster.rules, **edited.roster.rules}
    assert under_rules_of(strict, edited).roster.rules == {}


@pytest.mark.parametrize("seat", [0, 1])
def test_a_saved_battle_keeps_each_sides_archetype(club, warband_of, tmp_path, seat):
    forces = [force_of(warband_of(BAND, "Theirs").with_values({"archetype": "Horde"}))]
    forces.insert(seat, club(BAND, {"ranged_dice": 2, "move": 1}, {"morale": -1}))
    setup = Setup(*forces, 4)
    battle = fought_again(setup, 0)
    save_battle(battle, tmp_path / "battle.yaml")
    opened = open_battle(tmp_path / "battle.yaml")
    assert (opened.notices, opened.replay.lines()) == ((), battle.replay.lines())
    assert sum("archetype (house rule)" in line for line in assumptions(setup)) == 2


def test_an_unknown_archetype_does_not_fight_as_if_it_were_none(warband_of):
    force = force_of(warband_of(BAND, "Typo").with_values({"archetype": "Hord"}))
    with pytest.raises(ListbuilderError, match=r"Typo cannot fight.*did you mean Horde"):
        force.play.matchup(force.roster, force.roster, ("rush", "rush"), {})
