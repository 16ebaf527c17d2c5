import pytest

from listbuilder.app.registry import force_of
from listbuilder.core.content import Text
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster, Unit


def card(kind, might, leader=False, **fields):
    unit = Unit(kind, {"class": kind, "might": might, "leader": leader})
    force = force_of(Roster("ssusr", **fields).adding(unit))
    return force.card(force.miniatures[0])


def needs(card):
    return {row.label: row.needs for row in card.rolls.rows}


def prose(blocks):
    texts = (f"{block.title} {block.body}" for block in blocks if isinstance(block, Text))
    return " ".join(" ".join(texts).split())


def test_equal_melee_and_shooting_rolls_share_a_row():
    soldier = card("Soldier", 5)
    assert soldier.rolls.columns == ("1–2", "3–4", "5–9", "10+")
    assert needs(soldier) == {"Melee or shoot": ("3+", "4+", "5+", "6+")}


@pytest.mark.parametrize(
    ("might", "ranges"), [(1, ("1", "2+")), (2, ("1", "2–3", "4+")), (3, ("1", "2", "3–5", "6+"))]
)
def test_ranges_that_no_might_falls_in_are_left_out(might, ranges):
    assert card("Warrior", might).rolls.columns == ranges


def test_the_rolls_include_an_assassin_s_bonus_and_a_sniper_s_sure_hit():
    assert needs(card("Assassin", 5)) == {"Melee hits on": ("2+", "3+", "4+", "5+")}
    sniper = card("Sniper", 5)
    assert list(needs(sniper).values()) == [("3+", "4+", "5+", "6+"), ("3+", "4+", "5+", "5+")]
    assert "shots always hit on 5+" in prose(sniper.rules)


def test_a_card_says_against_whom_a_failed_attack_ends_the_turn():
    assert "Your turn ends if you fail to wound Might 1–4." in prose(card("Soldier", 5).rules)
    assert "Your turn ends" not in prose(card("Soldier", 1).rules)


def test_in_april_a_card_gives_both_sides_dice_and_any_failure_to_kill_hands_over():
    berserker = card("Berserker", 4, edition="2025-04")
    assert berserker.rolls.columns == ("1–2", "3", "4", "5–7", "8+")
    assert needs(berserker) == {"Your dice v theirs": ("4v1", "4v2", "3v2", "3v3", "2v3")}
    assert "Your turn ends if an attack fails to kill." in prose(berserker.rules)
    assert "If an attack does not kill, its target goes next." in prose(berserker.back)


def test_a_totem_s_card_has_the_rolls_that_its_friends_borrow():
    assert needs(card("Totem", 6)) == {"Friends hit on": needs(card("Soldier", 6))["Melee or shoot"]}


def test_a_card_has_move_dice_and_class_rules():
    gunslinger = card("Gunslinger", 4)
    assert dict(gunslinger.stats) == {"Move": '3"', "Melee dice": "3", "Shot dice": "3"}
    assert 'Shoots 4 dice within 6"' in prose(gunslinger.rules)
    assert "Charge" in prose(gunslinger.rules)
    assert "Defend" not in prose(gunslinger.rules)


def test_hints_explain_boost_and_harm_and_tell_only_shooters_their_target():
    soldier, warrior = (prose(card(kind, 3).hints) for kind in ("Soldier", "Warrior"))
    assert "closest visible enemy" in soldier
    assert "closest" not in warrior
    for words in ("Use 1 of 2 actions to add 1 die", "A second stun wounds", "A second wound kills"):
        assert words in warrior


def test_only_an_edition_with_leaders_marks_one():
    assert card("Soldier", 3, leader=True).leader
    assert not card("Soldier", 3).leader
    assert not card("Soldier", 3, leader=True, edition="2024-07").leader


@pytest.mark.parametrize(
    ("kind", "rules", "origins"),
    [
        ("Beast", {}, set()),
        ("Reaper", {}, {Origin.RULING}),
        ("Beast", {"classes": {"Beast": {"move": 5}}}, {Origin.HOUSE}),
        ("Beast", {"to_hit": {"half": 5}}, {Origin.HOUSE}),
        ("Beast", {"harm": {"kill": 4}}, {Origin.HOUSE}),
    ],
)
def test_a_card_knows_whether_it_holds_anything_that_is_not_the_author_s(kind, rules, origins):
    assert card(kind, 4, rules=rules).origins == origins


def test_the_back_tests_morale_against_might_lost_only_at_the_size_that_the_author_wrote_for():
    assert "Below your total of Might lost" in prose(card("Beast", 4).back)
    larger = card("Beast", 4, points=40)
    assert "Below the roster's number" in prose(larger.back)
    assert larger.back_origins == {Origin.HOUSE}
