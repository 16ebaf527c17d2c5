from random import Random

import pytest

from listbuilder.app.pairing import rule_differences
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.forms import PickOne, filled
from listbuilder.core.origin import Origin

LEGAL = [{"type": "Leader"}, {"count": 2}]


def broken(force):
    return [check.rule for check in force.verdict.problems]


def stats(force, unit):
    return filled(force.lists.unit_form(force.roster, unit), unit.values)


def test_a_figure_has_the_authors_stats(force):
    one = force({})
    assert {"melee", "shoot", "bravery", "armour", "initiative"} <= set(stats(one, one.roster.units[0]))


def test_every_type_is_legal_as_it_comes(force):
    for kind in force().rules.data.types:
        rows = [{"count": 2}, {"type": kind}] + ([] if kind == "Leader" else [{"type": "Leader"}])
        assert broken(force(*rows)) == [], kind


@pytest.mark.parametrize(
    ("rule", "rows", "words"),
    [
        ("min-figures", [{"type": "Leader"}], "add 2"),
        ("leaders", [{"count": 3}], "There is none yet: add 1"),
        ("leaders", [*LEGAL, {"type": "Leader"}], "2 Leaders"),
        ("specialists", [*LEGAL, {"type": "Medic", "count": 2}, {"type": "EW Specialist"}], "remove 1"),
        ("vehicles", [*LEGAL, {"type": "Scout Car", "count": 3}], "3 vehicles"),
        ("heavy-guns", [*LEGAL, {"gun": "Machine Gun", "count": 2}], "add 1 figure"),
        ("squads", [*LEGAL, {"squad": "Alpha"}], "add 1"),
        ("squads", [*LEGAL, {"squad": "Alpha", "count": 7}], "take 1 out"),
        ("stats", [*LEGAL, {"gun": "Sniper Rifle", "shoot": 5}], "under the 6 that any Sniper Rifle needs"),
        ("stats", [*LEGAL, {"type": "Raider", "melee": 3}], "under the 4 that any Raider needs"),
        ("stats", [*LEGAL, {"shoot": 11}], "over 10"),
        ("stats", [*LEGAL, {"armour": 6}], "over 5"),
        ("equipment", [*LEGAL, {"gun": "Cannon"}], "Only a vehicle"),
        ("equipment", [*LEGAL, {"gun": "Machine Gun", "mount": "Hover Bike"}], "heavy gun"),
        ("equipment", [*LEGAL, {"type": "Tank", "mount": "Hover Bike"}], "cannot ride"),
        ("equipment", [*LEGAL, {"type": "Tank", "weapon": "Sword"}], "cannot wield"),
        ("equipment", [*LEGAL, {"squad": "Alpha"}, {"type": "Tank", "squad": "Alpha"}], "cannot join"),
        ("unknown-name", [*LEGAL, {"gun": "Lazer Rifle"}], "did you mean Laser Rifle?"),
        ("unknown-name", [*LEGAL, {"type": "Wizard"}], "no type “Wizard”"),
    ],
)
def test_each_breach_breaks_one_rule_and_says_why(force, rule, rows, words):
    illegal = force(*rows, points=2000)
    assert broken(illegal) == [rule]
    assert words in illegal.verdict.problems[0].message


def test_the_limit_may_be_spent_but_not_passed(force):
    points = force(*LEGAL).verdict.points
    assert broken(force(*LEGAL, points=points)) == []
    assert broken(force(*LEGAL, points=points - 1)) == ["points"]


@pytest.mark.parametrize(("troopers", "warned"), [(14, False), (15, True)])
def test_over_15_figures_is_a_warning_and_stays_legal(force, troopers, warned):
    verdict = force({"type": "Leader"}, {"count": troopers}, points=2000).verdict
    assert verdict.legal
    assert any("advised 15" in warning for warning in verdict.warnings) == warned


def test_unsaid_stats_rise_to_a_weapons_minimum_in_any_letter_case(force):
    sniper = force(*LEGAL, {"type": "trooper", "gun": "sniper rifle"})
    assert sniper.verdict.legal
    assert stats(sniper, sniper.roster.units[-1])["shoot"] == 6


def test_rolled_stats_follow_the_seed_and_keep_the_minimums_of_type_and_weapons(force):
    one = force({"type": "Raider", "gun": "Sniper Rifle", "weapon": "Power Fist", "armour": 3})

    def roll(seed):
        [fix] = one.lists.shortcuts(one.roster, one.roster.units[0], Random(seed))
        return fix.roster.units[0].values

    assert roll(1) == roll(1) != roll(2)
    rolls = [roll(seed) for seed in range(150)]
    for stat, least in {"melee": 5, "shoot": 6, "bravery": 4, "initiative": 1}.items():
        assert {values[stat] for values in rolls} == set(range(least, 11))
    assert {values["armour"] for values in rolls} == {3}


def test_points_follow_the_formula(force):
    prices = {"shoot_offset": 5, "melee_offset": 2, "move_offset": 8, "lesser": 50}
    prices |= {"armour": 10, "armour_squared": 1, "bravery": 4, "initiative": 2}
    rules = {
        "prices": prices,
        "types": {"Trooper": {"points": 5, "percent": 200}},
        "guns": {"Pistol": {"points": 10}},
        "weapons": {"Sword": {"points": 4}},
        "mounts": {"Riding Beast": {"points": 3, "percent": 50}},
    }
    row = {"gun": "Pistol", "weapon": "Sword", "mount": "Riding Beast"}
    row |= {"shoot": 7, "melee": 3, "armour": 2, "bravery": 6, "initiative": 10}
    # (5 + 3 + 10 shooting + half of 4 fighting) × 148%, or 158% with Initiative, × 200% × 50%.
    assert force(row, **rules).verdict.points == 30
    assert force(row, turn_order="initiative", **rules).verdict.points == 32


def test_a_better_stat_never_costs_less(force):
    for stat in ("melee", "shoot", "bravery", "armour", "initiative"):
        rows = force(*({"weapon": "Sword", stat: value} for value in range(11)), turn_order="initiative")
        costs = [rows.lists.cost(unit) for unit in rows.roster.units]
        assert costs == sorted(costs)
        assert costs[0] < costs[-1]


def test_the_list_chooses_either_of_the_authors_turn_orders(force):
    classic, by_initiative = force(), force(turn_order="initiative")
    fields = [one.lists.list_form(one.roster)[0] for one in (classic, by_initiative)]
    assert [(f.key, f.default) for f in fields] == [
        ("rules.turn_order", o) for o in ("classic", "initiative")
    ]
    assert by_initiative.rules.origin("turn_order") is Origin.AUTHOR
    assert by_initiative.rules.house_rules == []
    assert rule_differences(classic, by_initiative)[0].startswith("Turn order")


def test_values_carry_their_true_origins(force):
    rules = force().rules
    assert rules.origin("shooting", "per_point") is Origin.AUTHOR
    assert rules.origin("shooting", "mounted_target") is Origin.RULING
    assert rules.origin("guns", "Bow", "uses_bravery") is Origin.RULING
    assert rules.origin("guns", "Bow", "points") is rules.origin("shooting", "cover") is Origin.HOUSE
    assert "house values" in rules.notice
    assert "house values" in rules.book.provenance


def test_a_players_own_gun_is_offered_and_priced(force):
    guns = {"Rail Gun": {"points": 90, "ranges": [10, 20, 30], "effect": 12}}
    own = force(*LEGAL, {"gun": "Rail Gun"}, guns=guns, points=2000)
    form = own.lists.unit_form(own.roster, own.roster.units[-1])
    options = {o.value: o for field in form if isinstance(field, PickOne) for o in field.options}
    assert options["Rail Gun"].origin is Origin.HOUSE
    assert own.verdict.legal
    assert own.lists.cost(own.roster.units[-1]) > 90


@pytest.mark.parametrize(
    "rules",
    [{"turn_order": "random"}, {"guns": {"Pistol": {"ranges": [9, 5, 12]}}}, {"effect": {"kill": 2}}],
)
def test_house_rules_that_make_no_sense_are_refused(force, rules):
    with pytest.raises(ListbuilderError):
        force(**rules)


def test_samples_are_legal_and_nearly_full_under_both_turn_orders(force, samples):
    assert len(samples) >= 3
    for sample in samples:
        for order in ("classic", "initiative"):
            verdict = force(turn_order=order).with_roster(sample.roster).verdict
            assert verdict.legal
            assert verdict.points >= 0.97 * verdict.limit
