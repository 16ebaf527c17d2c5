"""Recruiting, digging in and mending plans."""

from random import Random

import pytest

from listbuilder.core.game import THEMES

ROW = [f"{column}10" for column in "ABCDEFGHIJKLMN"]


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("side", ["regiment", "horde"])
def test_recruits_suit_their_list(force, theme, side):
    made, rng = force(force=side, points=9999), Random(1)
    for _ in range(25):
        made = made.with_roster(made.roster.adding(made.advice.recruit(made.roster, theme, rng)))
    assert made.verdict.legal
    assert all(unit.name for unit in made.roster.units)


@pytest.mark.parametrize("theme", THEMES)
def test_a_finished_regiment_is_legal_dug_in_and_free_of_what_is_banned(force, theme):
    made = force(force="regiment", rules={"banned": ["Commander", "Barbed Wire"]})
    done = made.with_roster(made.advice.finish(made.roster, theme, Random(2)))
    assert done.verdict.legal
    assert done.verdict.points > 190
    assert len(done.roster.values["structures"]["Trench"]) >= 3


@pytest.mark.parametrize(
    ("unit", "plan", "labels"),
    [
        ({}, {"structures": {"Trench": ROW[:7]}}, ["Add 1 × Engineers", "Erase Trench on G10"]),
        (
            {"count": 2},
            {"structures": {"Defensive Emplacement": ROW[:5]}},
            ["Erase Defensive Emplacement on E10"],
        ),
        (
            {},
            {"terrain": {"Forest": ["A10"]}, "structures": {"Trench": ["A10"]}},
            ["Clear A10", "Remove what does not fit on A10"],
        ),
        ({"count": 2, "at": ["A10", "A10"]}, {}, ["Find a free tile for Engineers"]),
        (
            {"at": ["A1"]},
            {"structures": {"Trenhc": ["A10"], "Trench": ["A1", "?"]}, "clear": ["B10"]},
            ["Put right what is misplaced"],
        ),
        (
            {},
            {"structures": {"Trench": ["A10"]}, "rules": {"banned": ["Trench"]}},
            ["Erase the banned structures"],
        ),
    ],
)
def test_each_repair_makes_the_plan_legal(force, unit, plan, labels):
    made = force({"type": "Engineers", **unit}, **plan)
    (check,) = made.verdict.problems
    fixes = list(made.advice.repairs(made.roster, check))
    assert [fix.label for fix in fixes] == labels
    assert all(made.with_roster(fix.roster).verdict.legal for fix in fixes)


@pytest.mark.parametrize(
    ("structures", "label"),
    [
        ({"Lookout Tower": ["A9", "B9"]}, "Erase Lookout Tower on B9"),
        ({"Lookout Tower": ["A10", "D10"]}, "Erase Lookout Tower on D10"),
        ({"Lookout Tower": ["A9"], "Trench": ["B9"]}, "Erase Trench on B9"),
        ({"Lookout Tower": ["A9", "B9"], "Trench": ["C9"]}, "Erase Lookout Tower on B9 and Trench on C9"),
    ],
)
def test_a_plan_over_its_supplies_loses_the_least_and_keeps_its_emplacements(force, structures, label):
    made = force(
        {"type": "Engineers", "count": 2},
        structures={"Defensive Emplacement": ROW[:4], **structures},
        rules={"plan": {"supplies": 130}},
    )
    (check,) = made.verdict.problems
    (fix,) = made.advice.repairs(made.roster, check)
    assert fix.label == label
    assert fix.roster.values["structures"]["Defensive Emplacement"] == ROW[:4]
    assert made.with_roster(fix.roster).verdict.legal


def test_a_locked_unit_keeps_its_tile(force):
    made = force({"type": "Infantry", "at": ["A10"]}, {"type": "Cannon", "at": ["A10"], "locked": True})
    (fix,) = made.advice.repairs(made.roster, made.verdict.problems[0])
    assert [unit.values.get("at") for unit in fix.roster.units] == [None, ["A10"]]
