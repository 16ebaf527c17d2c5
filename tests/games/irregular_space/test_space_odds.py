from collections import Counter
from fractions import Fraction

import icepool
import pytest

from listbuilder.core.errors import ListbuilderError
from listbuilder.games.irregular_space import combat
from listbuilder.tabletop.dice import Dice


@pytest.fixture
def odds(force):
    def work_out(attacker, target, rules=None, **options):
        pair = force(attacker, target, **(rules or {}))
        return pair.play.odds(*pair.roster.units, options).outcomes

    return work_out


@pytest.fixture
def number(odds):
    """The number that one shot needs, read from its chance to harm a target without Armour."""

    def needed(attacker=None, target=None, **options):
        outcomes = odds({"shoot": 6, **(attacker or {})}, {"armour": 0, **(target or {})}, **options)
        return 20 * (1 - outcomes["target"]["unharmed"])

    return needed


def test_each_point_of_shoot_is_worth_one_on_the_d20(number):
    assert [number({"shoot": shoot}) for shoot in (4, 5, 6)] == [8, 9, 10]


def test_range_bands_make_a_shot_harder(number):
    assert [number(range=band) for band in ("short", "medium", "long")] == [13, 10, 7]


def test_a_faster_target_is_harder_to_hit(number):
    assert [number(target_speed=speed) for speed in combat.SPEEDS] == [10, 9, 6, 3]


def test_a_mounted_target_is_plus_4_and_a_mounted_shooter_minus_2(number):
    assert number(target={"mount": "Hover Bike"}) == number() + 4
    assert number({"mount": "Hover Bike"}) == number() - 2


def test_the_shooters_wounds_make_a_shot_harder(number):
    assert [number(attacker_wounds=boxes) for boxes in range(4)] == [10, 8, 6, 6]


def test_each_turn_of_aiming_helps(number):
    assert [number(aim=turns) for turns in range(3)] == [10, 14, 18]
    assert number({"gun": "Sniper Rifle"}, aim=1) == 18


def test_cover_protects_except_from_a_flamer(number, odds):
    assert number(cover=True) == 6
    assert odds({"gun": "Flamer"}, {}, cover=True) == odds({"gun": "Flamer"}, {})


def test_a_bow_shoots_with_bravery_and_cannot_be_jammed(number):
    archer = {"gun": "Bow", "bravery": 9}
    assert number({**archer, "shoot": 2}) == number({**archer, "shoot": 10}, jammed=True) == 13
    assert number({"bravery": 9}, jammed=True) == 4


def test_a_1_always_hits_and_a_20_never(number):
    assert number(range="long", cover=True, target_speed="racing") == 1
    assert number(range="short", aim=2) == 19


def test_several_shots_and_a_squad_each_roll_their_own_d20s(odds):
    rifle, target = {"gun": "Assault Rifle", "shoot": 6}, {"armour": 0}
    assert odds(rifle, target)["target"]["unharmed"] == Fraction(10, 20) ** 2
    assert odds(rifle, target, squad=3)["target"]["unharmed"] == Fraction(8, 20) ** 6


def test_weapon_and_armour_modify_the_effect_roll(odds):
    def faces(gun, armour):
        outcomes = odds({"gun": gun, "shoot": 6}, {"armour": armour})["target"]
        return [chance * 40 for chance in outcomes.values()][1:]

    assert faces("Pistol", 0) == [8, 7, 5]
    assert faces("Pistol", 2) == [8, 7, 1]
    assert faces("Plasma Gun", 2) == [2, 7, 11]


def test_a_kill_only_damages_a_vehicle(odds):
    missile, tank = {"gun": "Missile Launcher"}, {"type": "Tank"}
    assert odds(missile, tank)["target"]["killed"] == 0
    assert odds(missile, tank, target_wounds=4)["target"]["killed"] == Fraction(12, 20) * Fraction(5, 20)


def test_a_power_fist_is_deadlier_and_clumsier(odds):
    knife, fist = (
        odds({"melee": 5, "weapon": weapon}, {"armour": 0}, attack="melee")["target"]
        for weapon in ("Knife", "Power Fist")
    )
    assert fist["unharmed"] > knife["unharmed"]
    assert fist["killed"] > knife["killed"]


def test_opposed_rolls_agree_with_icepool():
    for lead in range(-25, 26):
        wins = (icepool.d20 + lead > icepool.d20).probability(True)
        assert Fraction(combat.winning_pairs(lead), 400) == wins


def test_a_volley_agrees_with_icepool(odds):
    boxes = (icepool.d20 - 1 - 2).map(
        lambda total: 4 if total >= 16 else 2 if total >= 9 else int(total >= 1)
    )
    volley = 4 @ (icepool.d20 <= 9).if_else(boxes, 0)
    outcomes = odds({"gun": "Machine Gun", "shoot": 5}, {"armour": 1})["target"]
    assert outcomes["killed"] == volley.probability(">=", 4)
    assert outcomes["lightly wounded"] == volley.probability(1)
    assert sum(outcomes.values()) == 1


@pytest.mark.parametrize("attack", ["ranged", "melee"])
def test_the_battles_dice_converge_on_the_odds(scene, odds, attack):
    attacker, target = {"gun": "Assault Rifle", "weapon": "Sword"}, {"type": "Raider", "armour": 2}
    battle, one, other = scene([{**attacker, "at": (5, 5)}], [{**target, "at": (5, 15)}])
    seen, tries = Counter(), 4000
    for number in range(tries):
        battle.start(Dice(7, number), None, terrain=[])
        for fighter, y in ((one, 5.0), (other, 6.0 if attack == "melee" else 15.0)):
            battle.table.place(fighter, 5.0, y)
        (battle.actions.fight if attack == "melee" else battle.actions.shoot)(one, other)
        for who, fighter in (("attacker", one), ("target", other)):
            seen[who, combat.CONDITIONS[combat.condition_of(fighter.profile, fighter.ticked)]] += 1
    for who, outcomes in odds(attacker, target, attack=attack).items():
        for outcome, chance in outcomes.items():
            assert seen[who, outcome] / tries == pytest.approx(float(chance), abs=0.025)


@pytest.mark.parametrize(
    ("attacker", "options", "words"),
    [
        ({"gun": "No Gun"}, {"attack": "ranged"}, "has no gun"),
        ({"gun": "Ray"}, {}, "unknown gun"),
        ({}, {"aim": 3}, "0 to 2"),
        ({}, {"range": "far"}, "short, medium or long"),
    ],
)
def test_an_attack_that_cannot_be_made_is_explained(odds, attacker, options, words):
    with pytest.raises(ListbuilderError, match=words):
        odds(attacker, {}, **options)


def test_the_calculator_gives_its_bands_in_inches_and_says_what_does_not_count(force):
    one = force({"gun": "Pistol"})
    [unit] = one.roster.units
    fields = {field.key: field for field in one.play.attack_form(unit, unit)}
    assert fields["range"].options[1].title == 'Medium, to 8"'
    assert fields["target_speed"].options[3].title == 'Racing, over 12"'
    assert fields["jammed"].origin.mark == "‡"
    assert "do not count" in one.play.odds(unit, unit, {"attack": "melee", "cover": True}).working
    assert "do not count" not in one.play.odds(unit, unit, {"attack": "melee"}).working
