import csv
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from listbuilder.app.files import open_list
from listbuilder.app.registry import force_of, new_force, rules_of
from listbuilder.app.samples import samples_of
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster, Unit

with (Path(__file__).parents[2] / "data" / "ssusr-lists.csv").open(encoding="utf-8") as stream:
    CASES = list(csv.reader(stream))[1:]


def warband(text, edition="2025-06"):
    roster = Roster("ssusr", edition)
    for fighter in filter(None, text.split("; ")):
        kind, might = fighter.rstrip("*").split()
        roster = roster.adding(Unit("", {"class": kind, "might": int(might), "leader": "*" in fighter}))
    return force_of(roster)


def broken(force):
    return {check.rule: check for check in force.verdict.problems}


@pytest.mark.parametrize(("edition", "fighters", "rules"), CASES)
def test_each_case_breaks_exactly_its_rules(edition, fighters, rules):
    assert sorted(broken(warband(fighters, edition))) == rules.split()


def test_doubling_gives_the_arithmetic_and_both_ways_out():
    force = warband("Monster 10*; Warrior 5; Warrior 5")
    named = force.roster.with_unit(replace(force.roster.units[0], name="Dragon"))
    check = broken(force.with_roster(named))["might-doubling"]
    assert check.message == (
        "Dragon's Might 10 is double the next highest, 5: lower it to 9 or raise another fighter to 6."
    )
    assert check.units == (1, 2)


def test_a_count_is_that_many_fighters():
    roster = Roster("ssusr").adding(Unit("Pack", {"class": "Monster", "might": 2, "leader": True}, count=11))
    assert set(broken(force_of(roster))) == {"points", "max-fighters", "leader", "basic-half", "rare-max"}


def test_spending_less_is_legal_and_gets_a_hint():
    verdict = warband("Warrior 4*; Soldier 4; Soldier 4").verdict
    assert verdict.legal
    assert verdict.warnings == ("8 points left to spend.",)


def test_a_mistyped_class_gets_a_suggestion():
    assert "did you mean Monster?" in broken(warband("Monstr 4*"))["unknown-class"].message


@pytest.mark.parametrize(
    ("ability", "classes"),
    [
        ("charge", "Beast Warrior Assassin Berserker Gunslinger Monster"),
        ("ranged_dice", "Soldier Drone Gunner Sniper Gunslinger Monster Mech"),
        ("defend", "Warrior Assassin Berserker Monster Mech"),
        ("melee_dice", "Berserker Monster"),
        ("forward", "Assassin Totem"),
        ("heal", "Healer"),
    ],
)
def test_april_classes_have_the_abilities_that_the_author_lists(ability, classes):
    data = rules_of("ssusr", "2025-04").data
    assert {name for name, kind in data.classes.items() if getattr(kind, ability)} == set(classes.split())


def test_origins_follow_the_edition():
    june, old = rules_of("ssusr"), rules_of("ssusr", "2024-07")
    assert june.origin("classes", "Reaper", "tier") is Origin.RULING
    assert june.origin("classes", "Reaper", "melee_dice") is Origin.AUTHOR
    assert june.origin("melee", "opposed") is Origin.AUTHOR
    assert old.origin("melee", "opposed") is Origin.HOUSE
    assert old.origin("lists", "min_fighters") is Origin.RULING


def test_samples_are_six_of_ours_and_the_authors_two():
    forces = [open_list(sample.path).force for sample in samples_of("ssusr")]
    ours = [f for f in forces if f.verdict.points == 20 and "archetype" not in f.roster.values]
    assert len(ours) == 6
    assert all(force.roster.notes.startswith("Our sample") for force in ours)
    assert len({frozenset(map(force.kind, force.roster.units)) for force in ours}) == 6
    his = {
        f.name: len(f.miniatures) for f in forces if f.verdict.points == 100 and "Deathzap" in f.roster.notes
    }
    assert his == {"Dragon Temple": 9, "Invaders": 10}


def test_five_clicks_make_a_legal_warband_of_twenty_points():
    force = new_force()
    for kind in ("Monster", "Warrior", "Soldier", "Sniper", "Beast"):
        force = force.with_roster(force.roster.adding(force.lists.new_unit(force.roster, kind)))
    assert force.verdict.legal
    assert force.verdict.points == 20


@given(st.lists(st.integers(1, 9), max_size=4), st.integers(1, 3))
def test_the_legal_range_is_exactly_the_might_that_holds(mights, count):
    force = warband("; ".join(f"Warrior {might}" for might in mights))

    def holds(might):
        added = force.roster.adding(Unit("", {"class": "Warrior", "might": might}, count))
        return not {"points", "might-doubling"} & set(broken(force.with_roster(added)))

    assert list(force.lists.legal_might(force.roster, count)) == [m for m in range(1, 22) if holds(m)]
