"""Making a warband legal, finishing it and varying it, held against brute force and the list rules."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, combinations_with_replacement, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from listbuilder.app.advice.fixes import fixes, make_legal
from listbuilder.app.files import open_list
from listbuilder.app.registry import force_of, new_force
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.game import THEMES
from listbuilder.core.roster import Roster, Unit

TIERS = {"Warrior": "Basic", "Gunner": "Special", "Mech": "Rare"}
ALL = list(new_force().rules.data.classes)


def warband(*rows, points=20, edition="", **rules):
    """Rows are (class, Might), then any of "leader", "locked" and a count."""
    units = []
    for number, (kind, might, *extra) in enumerate(rows, 1):
        values = {"class": kind, "might": might} | ({"leader": True} if "leader" in extra else {})
        count = next((each for each in extra if isinstance(each, int)), 1)
        units.append(Unit(f"F{number}", values, count, locked="locked" in extra, id=number))
    return force_of(Roster("ssusr", edition, points=points, units=tuple(units), rules=rules))


def fighters(roster):
    return [unit for unit in roster.units for _ in range(unit.count)]


def brief(roster):
    return sorted((unit.values["class"], unit.values["might"]) for unit in fighters(roster))


def small_case(rng):
    """Up to five fighters, three classes, and house rules of every kind."""
    rows = [
        (
            rng.choice([*TIERS, *TIERS, "Wizard"]),
            rng.randint(1, 6),
            *(flag for flag, chance in (("leader", 0.3), ("locked", 0.2)) if rng.random() < chance),
        )
        for _ in range(rng.randint(0, 5))
    ]
    lists = {rule: rng.random() < 0.8 for rule in ("leader", "might_doubling", "basic_half")}
    lists |= {
        "min_fighters": rng.randint(1, 3),
        "max_fighters": rng.randint(2, 4),
        "rare_max": rng.randint(0, 2),
    }
    banned = [name for name in TIERS if rng.random() < 0.2]
    classes = {name: None for name in ALL if name not in TIERS}
    return warband(*rows, points=rng.randint(2, 11), lists=lists, banned=banned, classes=classes)


def first_leader(force):
    """The marked fighter who is to stay leader: the strongest, unless a locked one leads."""
    marked = [unit for unit in force.roster.units if unit.values.get("leader")]
    if not force.rules.data.lists.leader or any(unit.locked for unit in marked):
        return None
    return max(marked, key=lambda unit: unit.values["might"], default=None)


def brute_force(force):
    """The least distance to any legal list: every choice of who stays, of classes and of Might is tried."""
    data, units, limit = force.rules.data, force.roster.units, force.verdict.limit
    rules, allowed = data.lists, [name for name in TIERS if name not in data.banned]
    locked, free = ([unit for unit in units if unit.locked == state] for state in (True, False))
    leaders = sum(bool(unit.values.get("leader")) for unit in locked)
    distances = []
    for size in range(max(rules.min_fighters, len(locked)), rules.max_fighters + 1):
        places = size - len(locked)
        if rules.leader and (leaders > 1 or leaders + places == 0):
            continue
        classings = []
        for classes in product(allowed, repeat=places):
            everyone = [*classes, *(unit.values["class"] for unit in locked)]
            tiers = Counter(TIERS.get(name) for name in everyone)
            half = 2 * tiers["Basic"] >= size or not rules.basic_half
            if set(everyone) <= set(allowed) and half and tiers["Rare"] <= rules.rare_max:
                classings.append(classes)
        mightings = []
        for mights in product(range(1, limit - size + 2), repeat=places):
            order = sorted([*mights, *(unit.values["might"] for unit in locked)])
            if sum(order) <= limit and not (rules.might_doubling and size > 1 and order[-1] >= 2 * order[-2]):
                mightings.append(mights)
        for kept in combinations(free, min(places, len(free))) if classings and mightings else ():
            reclassed = min(
                sum(u.values["class"] != c for u, c in zip(kept, cs, strict=False)) for cs in classings
            )
            moved = min(
                sum(abs(u.values["might"] - m) for u, m in zip(kept, ms, strict=False)) for ms in mightings
            )
            gone = [unit for unit in free if unit not in kept]
            lost = sum(unit.values["might"] for unit in gone)
            distances.append((abs(size - len(units)), reclassed, first_leader(force) in gone, moved + lost))
    return min(distances, default=None)


def distance(force, roster):
    after = {unit.name: unit.values for unit in roster.units}
    kept = [unit for unit in force.roster.units if unit.name in after]
    gone = [unit for unit in force.roster.units if unit.name not in after]
    return (
        len(gone) + len(fighters(roster)) - len(kept),
        sum(unit.values["class"] != after[unit.name]["class"] for unit in kept),
        first_leader(force) in gone,
        sum(abs(unit.values["might"] - after[unit.name]["might"]) for unit in kept)
        + sum(unit.values["might"] for unit in gone),
    )


def check_small_case(seed):
    force = small_case(Random(seed))
    nearest, least = force.advice.nearest_legal(force.roster), brute_force(force)
    assert (nearest is None) == (least is None), force.roster
    if nearest:
        assert force.with_roster(nearest).verdict.legal, force.roster
        assert distance(force, nearest) == least, force.roster
    return nearest is not None


def test_the_nearest_legal_list_is_found_just_when_brute_force_finds_one_and_is_as_near():
    solvable = Counter(map(check_small_case, range(400)))
    assert min(solvable[True], solvable[False]) > 100


rows = st.tuples(
    st.sampled_from([*ALL, "wizard", "mech"]),
    st.integers(1, 12) | st.integers(1, 999),
    st.sampled_from(["", "", "leader"]),
    st.sampled_from([1] * 12 + [2, 2, 3, 3, 99]),
)
unlocked = st.builds(
    lambda rows, points, edition, banned: warband(*rows, points=points, edition=edition, banned=banned),
    st.lists(rows, max_size=12),
    st.sampled_from([3, 7, 20, 20, 100, 100_000]),
    st.sampled_from(["2025-06", "2025-04", "2024-07"]),
    st.lists(st.sampled_from(ALL), max_size=3),
)


@given(unlocked)
def test_any_unlocked_list_is_made_legal_and_then_left_alone(force):
    legal = force.with_roster(make_legal(force).roster)
    assert legal.verdict.legal
    assert legal.advice.nearest_legal(legal.roster) == legal.roster
    assert len({unit.id for unit in legal.roster.units}) == len(legal.roster.units)


@settings(max_examples=20)
@given(unlocked)
def test_each_fix_mends_its_rule_and_breaks_no_other(force):
    broken = {check.rule for check in force.verdict.problems}
    for check in force.verdict.problems:
        offered = fixes(force, check)
        assert len(offered) <= 3
        for fix in offered:
            assert {c.rule for c in force.with_roster(fix.roster).verdict.problems} <= broken - {check.rule}
            assert all(
                1 <= unit.values["might"] <= 999 and 1 <= unit.count <= 99 for unit in fix.roster.units
            )


@pytest.mark.parametrize(
    ("rows", "labels"),
    [
        (
            [("Warrior", 8, "leader"), ("Warrior", 4), ("Soldier", 4)],
            ["Lower F1 to Might 7", "Raise F2 to Might 5", "Raise F3 to Might 5"],
        ),
        (
            [("Warrior", 8, "leader", "locked"), ("Warrior", 7), ("Soldier", 3, 2)],
            ["Lower F2 to Might 6", "Lower one F3 to Might 2"],
        ),
        (
            [("Warrior", 5, "leader"), ("Warrior", 5, "leader"), ("Beast", 2)],
            ["Only F1 leads", "Only F2 leads"],
        ),
        ([("Warrior", 5, "leader"), ("Wariorr", 5), ("Beast", 2)], ["Change F2 to Warrior"]),
        (
            [("Warrior", 4, "leader"), ("Gunner", 4), ("Berserker", 3)],
            ["Change F3 to Warrior", "Change F2 to Soldier"],
        ),
        ([("Warrior", 2, "leader"), ("Beast", 2, 2), ("Mech", 2, 3)], ["Change one F3 to Gunner"]),
        ([("Warrior", 10, "leader"), ("Beast", 10)], ["Add 1 Soldier, sharing out the Might"]),
    ],
)
def test_the_smallest_fixes_come_first(rows, labels):
    force = warband(*rows)
    (check,) = force.verdict.problems
    assert [fix.label for fix in fixes(force, check)][: len(labels)] == labels


def test_a_large_warband_keeps_its_shape_at_a_small_limit():
    force = warband(("Monster", 40, "leader"), ("Warrior", 30), ("Soldier", 15, 2))
    assert brief(make_legal(force).roster) == [("Monster", 8), ("Soldier", 3), ("Soldier", 3), ("Warrior", 6)]


def test_a_split_row_keeps_its_name_notes_and_unknown_fields():
    force = warband(("Warrior", 3, "leader", 3))
    unit = replace(force.roster.units[0].with_values({"paint": "red"}), notes="Old metal")
    units = make_legal(force.with_roster(force.roster.with_unit(unit))).roster.units
    assert [(u.name, u.count, u.notes, u.values["paint"], "leader" in u.values) for u in units] == [
        ("F1", 1, "Old metal", "red", True),
        ("F1", 2, "Old metal", "red", False),
    ]


def test_locks_that_leave_no_legal_list_are_named_as_the_cause():
    with pytest.raises(ListbuilderError, match="unlock a fighter"):
        make_legal(warband(("Warrior", 19, "leader", "locked")))


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(("edition", "points"), [("2025-06", 20), ("2025-04", 37), ("2024-07", 100)])
def test_finishing_spends_every_point_and_keeps_the_fighters(theme, edition, points):
    force = warband(("Gunner", 4, "locked"), ("Beast", 3), points=points, edition=edition, banned=["Soldier"])
    for seed in range(8):
        done = force.with_roster(force.advice.finish(force.roster, theme, Random(seed)))
        assert done.verdict.legal
        assert done.verdict.points == points
        assert done.roster.units[0] == force.roster.units[0]
        assert (done.roster.units[1].name, done.kind(done.roster.units[1])) == ("F2", "Beast")
        assert len({unit.name for unit in done.roster.units}) == len(done.roster.units)


def test_finishing_succeeds_just_where_a_legal_list_exists():
    for seed in range(200):
        force = small_case(Random(seed))
        done = force.advice.finish(force.roster, THEMES[seed % len(THEMES)], Random(seed))
        assert (done is None) == (force.advice.nearest_legal(force.roster) is None)
        assert done is None or force.with_roster(done).verdict.legal


def test_each_theme_is_what_it_says():
    empty, classes = warband(), new_force().rules.data.classes
    for seed in range(20):
        made = {theme: brief(empty.advice.finish(empty.roster, theme, Random(seed))) for theme in THEMES}
        assert len(made["horde"]) >= 9
        assert len(made["elite"]) <= 4
        assert all(classes[kind].ranged_dice for kind, _ in made["gun line"])
        assert all(classes[kind].charge for kind, _ in made["melee"])


@pytest.mark.parametrize("same_models", [True, False])
def test_a_long_walk_of_variations_stays_legal_and_keeps_locks(same_models):
    force = open_list("Restless Dead").force
    kept = replace(force.roster.units[1], locked=True)
    force = force_of(replace(force.roster.with_unit(kept), rules={"banned": ["Sniper"]}))
    roster, rng, seen = force.roster, Random(1), set()
    for _ in range(200):
        roster = force.advice.variation(roster, same_models, rng)
        assert force.with_roster(roster).verdict.legal
        assert kept in roster.units
        seen.add(tuple(sorted((unit.name, unit.values["class"]) for unit in fighters(roster))))
    assert len(seen) == 1 if same_models else len(seen) > 50


def test_variations_reach_every_legal_sharing_of_might():
    force = warband(("Warrior", 3, "leader"), ("Warrior", 3, 2), points=9)
    legal = {m for m in combinations_with_replacement(range(1, 8), 3) if sum(m) <= 9 and m[2] < 2 * m[1]}
    roster, rng, seen = force.roster, Random(1), set()
    for _ in range(1000):
        roster = force.advice.variation(roster, True, rng)
        seen.add(tuple(might for _, might in brief(roster)))
    assert seen == legal
