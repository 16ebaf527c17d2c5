"""List rules, the defence plan and its editing."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from listbuilder.app.advice.finish import finish
from listbuilder.app.edits import add_copy
from listbuilder.app.files import open_list, save_list
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.origin import Origin
from listbuilder.games.damned.figures import profile_of
from listbuilder.games.damned.plan import Plan, tile_names
from listbuilder.games.damned.units import outfit

G10 = (6, 9)
ROW = [f"{column}10" for column in "ABCDEFGHIJKLMN"]
EMPLACEMENT = "Defensive Emplacement"


def broken(made):
    return {check.rule: check for check in made.verdict.problems}


def tiles(made):
    return [post.tile and tile_names([post.tile])[0] for post in Plan(made.rules, made.roster).posts]


def test_the_published_unit_has_the_authors_figures(force):
    made = force("Engineers")
    unit = outfit(made.rules.data, made.roster.units[0])
    p = profile_of(unit)
    assert (p.hp, p.armor, p.damage, p.melee, p.reload, p.range, p.sight) == (6, 0, 2, 1, 1, 5, 8)
    assert (unit.experience, unit.weapon_name) == ("Bloodied", "1853 Enfields")
    assert (unit.equipment, unit.traits) == (("Entrenching Gear",), ("Combat Engineers",))


def test_no_price_is_passed_off_as_the_authors(force):
    rules = force().rules
    for table in ("units", "weapons", "equipment", "traits", "experience"):
        assert {rules.origin(table, name, "points") for name in getattr(rules.data, table)} == {Origin.HOUSE}
    official = [name for name in rules.data.structures if rules.origin("structures", name) is Origin.AUTHOR]
    assert official == ["Trench", EMPLACEMENT]


def test_secondary_structures_cost_more_than_a_trench(force):
    assert min(s.supplies for s in force().rules.data.structures.values() if not s.primary) > 5


def test_a_price_is_the_sum_of_its_parts(force):
    made = force(
        {"type": "infantry", "experience": "veteran", "equipment": ["Horses"], "traits": ["Sharpshooters"]}
    )
    assert made.verdict.points == 5 + 3 + 1 + 1 + 2
    assert made.verdict.legal


@pytest.mark.parametrize(
    ("plan", "supplies", "turns"),
    [
        ({"structures": {"Trench": ["G10"]}}, 5, 2),
        ({"structures": {EMPLACEMENT: ["G10"]}}, 30, 3),
        ({"terrain": {"Forest": ["G10"]}, "clear": ["G10"]}, 0, 2),
    ],
)
def test_work_takes_the_authors_supplies_and_turns(force, plan, supplies, turns):
    def problems(supplies, turns):
        return set(broken(force("Engineers", rules={"plan": {"supplies": supplies, "turns": turns}}, **plan)))

    assert problems(supplies, turns) == set()
    assert problems(supplies, turns - 1) == {"builders"}
    assert not supplies or problems(supplies - 1, turns) == {"supplies"}


def test_budgets_show_their_arithmetic_and_mark_the_tiles_left_over(force):
    found = broken(force("Engineers", structures={EMPLACEMENT: ROW[:5]}))
    assert "5 × 30 (Defensive Emplacement) = 150 supplies is 20 over 130" in found["supplies"].message
    assert "15 turns, and there are 1 builder × 12 turns = 12" in found["builders"].message
    assert found["supplies"].tiles == found["builders"].tiles == ((4, 9),)
    assert "supplies" not in broken(force("Engineers", points=400, structures={EMPLACEMENT: ROW[:5]}))


@pytest.mark.parametrize(
    ("changes", "builds"),
    [({}, True), ({"traits": []}, False), ({"equipment": []}, False), ({"arrives": 2}, False)],
)
def test_building_takes_the_gear_the_trait_and_being_there(force, changes, builds):
    made = force("Infantry", {"type": "Engineers", **changes}, structures={"Trench": ["G10"]})
    assert made.verdict.legal == builds


@pytest.mark.parametrize(
    ("terrain", "clear", "built", "legal"),
    [
        ("Plains", [], ["Trench", "Barbed Wire", "Lookout Tower"], True),
        ("Plains", [], ["Trench", EMPLACEMENT], False),
        ("Plains", [], ["Medic's Tent", "Barbed Wire", "Lookout Tower"], False),
        ("Forest", [], ["Barbed Wire"], True),
        ("Forest", [], ["Barbed Wire", "Lookout Tower"], False),
        ("Forest", [], ["Trench"], False),
        ("Forest", ["G10"], ["Trench", "Barbed Wire", "Lookout Tower"], True),
    ],
)
def test_a_tile_holds_what_its_terrain_allows(force, terrain, clear, built, legal):
    made = force(
        "Engineers", terrain={terrain: ["G10"]}, clear=clear, structures={name: ["G10"] for name in built}
    )
    assert [(c.rule, c.tiles, "G10" in c.message) for c in made.verdict.problems] == (
        [] if legal else [("slots", (G10,), True)]
    )


@pytest.mark.parametrize(
    ("structure", "types", "legal"),
    [
        ("Trench", ["Cannon"], True),
        ("Trench", ["Infantry", "Infantry"], False),
        (EMPLACEMENT, ["Infantry", "Infantry"], True),
        (EMPLACEMENT, ["Infantry", "Gatling Gun"], True),
        (EMPLACEMENT, ["Cannon", "Gatling Gun"], False),
        (EMPLACEMENT, ["Infantry", "Infantry", "Cannon"], False),
    ],
)
def test_a_structure_holds_its_capacity(force, structure, types, legal):
    made = force(
        "Engineers", *({"type": kind, "at": ["G10"]} for kind in types), structures={structure: ["G10"]}
    )
    assert [(c.rule, c.tiles) for c in made.verdict.problems] == ([] if legal else [("capacity", (G10,))])


@pytest.mark.parametrize(
    ("unit", "plan", "rule", "words"),
    [
        ({"type": "Infantri"}, {}, "options", "Did you mean Infantry?"),
        ({"type": "Cannon", "equipment": ["Horses"]}, {}, "options", "Horses is not for Cannon"),
        ({"type": "Infantry", "weapon": "Gatling"}, {}, "options", "Gatling is not for Infantry"),
        ({"type": "Infantry", "traits": ["Bodiless"]}, {}, "options", "Bodiless is not for Infantry"),
        ({"type": "Zombies"}, {}, "force", "Zombies belongs in a horde"),
        ({"type": "Infantry", "at": ["G8"]}, {}, "map", "Infantry on G8 is outside rows 9 to 14"),
        ({"type": "Infantry", "at": ["Z40"]}, {}, "map", "“Z40” is not on the map"),
        ({"type": "Infantry"}, {"structures": {"Trench": ["A1"]}}, "map", "A1 is outside"),
        ({"type": "Infantry"}, {"structures": {"Trenhc": ["A9"]}}, "map", "Did you mean Trench?"),
        ({"type": "Infantry"}, {"clear": ["A9"]}, "map", "nothing to clear on A9"),
        ({"type": "Infantry", "count": 25}, {}, "points", "9 over"),
        (
            {"type": "Infantry"},
            {"structures": {"Trench": ["A9"]}, "rules": {"banned": ["trench"]}},
            "banned-structures",
            "A9",
        ),
    ],
)
def test_a_breach_names_its_unit_or_tile(force, unit, plan, rule, words):
    found = broken(force("Engineers", unit, **plan))
    assert list(found) == [rule]
    assert words in found[rule].message


@given(st.integers(1, 4), st.integers(1, 9), st.lists(st.sets(st.integers(0, 2)), max_size=14))
def test_the_order_of_building_is_complete_exactly_when_the_check_passes(force, builders, turns, work):
    names = ("Trench", "Barbed Wire", "Lookout Tower")
    structures = {
        n: [t for t, jobs in zip(ROW, work, strict=False) if i in jobs] for i, n in enumerate(names)
    }
    plan = {"structures": structures, "terrain": {"Forest": ROW[:2]}, "clear": ROW[:2]}
    made = force({"type": "Engineers", "count": builders}, rules={"plan": {"turns": turns}}, **plan)
    plan = Plan(made.rules, made.roster)
    days = [(shift, turn) for shift in plan.shifts() for turn in range(shift.first, shift.last + 1)]
    assert (
        len({(s.builder, turn) for s, turn in days}) == len({(s.tile, turn) for s, turn in days}) == len(days)
    )
    assert all(1 <= turn <= turns for _, turn in days)
    assert all(s.work == "Clear Forest" or s.tile[0] > 1 or turn > 2 for s, turn in days)
    needed = Counter({(tile, job): length for tile, jobs in plan.work.items() for job, length in jobs})
    assert (Counter((s.tile, s.work) for s, _ in days) == needed) == ("builders" not in broken(made))


def test_units_without_a_tile_take_the_shelter_with_the_gun_in_the_emplacement(force):
    made = force(
        "Engineers", "Infantry", "Cannon", "Infantry", structures={"Trench": ["A12"], EMPLACEMENT: ["N9"]}
    )
    assert tiles(made) == ["N9", "A12", "N9", "G10"]
    assert made.verdict.legal


def test_a_breach_marks_a_limit_that_is_ours(force):
    crowd = {"type": "Engineers", "count": 2, "at": ["G10", "G10"]}
    plans = ({}, {"structures": {"Trench": ["G10"]}})
    bare, trench = (force(crowd, **plan).verdict.problems[0].message for plan in plans)
    assert "holds 1 unit (house value)," in bare and "holds 1 unit," in trench
    (ridge,) = force("Engineers", terrain={"Ridge": ["G10"]}, **plans[1]).verdict.problems
    assert "Ridge allows 0 (house value)" in ridge.message


def test_each_edit_and_each_set_of_rules_is_judged_afresh(force):
    made, dearer = force("Engineers"), force("Engineers", rules={"units": {"Engineers": {"points": 9}}})
    assert [each.verdict.points for each in (made, dearer, force("Engineers"))] == [9, 13, 9]
    painted = made.lists.paint(made.roster, (6, 9), "Trench")
    assert [made.lists.tile_map(roster).status[:10] for roster in (painted, made.roster)] == [
        "Supplies 5",
        "Supplies 0",
    ]


def test_a_duplicate_and_a_raised_count_find_free_tiles(force):
    made = force({"type": "Infantry", "at": ["G10"], "count": 2})
    made = made.with_roster(add_copy(made, made.roster.units[0]))
    assert len(set(tiles(made))) == 4
    assert made.verdict.legal


def test_placing_moves_one_miniature_and_no_other(force):
    made = force({"type": "Infantry", "count": 3}, "Cannon")
    before = tiles(made)
    source = Plan(made.rules, made.roster).posts[1].tile
    moved = made.with_roster(made.lists.place(made.roster, 1, (0, 13), source))
    assert tiles(moved) == [before[0], "A14", *before[2:]]


def test_brushes_write_a_readable_plan_and_the_eraser_takes_it_back(force):
    made = force("Engineers")
    roster = made.roster
    for brush in ("Forest", "Clear forest", "Trench", "Barbed Wire", "Barbed Wire", EMPLACEMENT):
        roster = made.lists.paint(roster, G10, brush)
    assert roster.values == {
        "terrain": {"Forest": ["G10"]},
        "clear": ["G10"],
        "structures": {"Barbed Wire": ["G10"], EMPLACEMENT: ["G10"]},
    }
    roster = made.lists.paint(roster, G10, "Erase")
    assert roster.values == {"terrain": {"Forest": ["G10"]}}
    assert made.lists.paint(roster, G10, "Erase") == made.roster


def test_the_first_unit_decides_an_unmarked_lists_catalogue_and_map(force):
    def offered(made):
        return {option.value for option in made.lists.catalogue(made.roster)} & {"Infantry", "Zombies"}

    horde = force("Ghouls")
    assert offered(force()) == {"Infantry", "Zombies"}
    assert (offered(force(force="regiment")), offered(horde)) == ({"Infantry"}, {"Zombies"})
    assert horde.lists.tile_map(horde.roster) is None


def test_a_hand_written_list_with_house_values_opens_and_saves(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(
        "format: 1\ngame: damned\nforce: Regiment\nrules: {structures: {Stakes: {supplies: 7, turns: 1}}}\n"
        "structures:\n  trench: g10, h10\n  Stakes: [G9]\nunits:\n  - {type: engineers, at: g10}\n"
    )
    made = open_list(path).force
    assert made.verdict.legal
    assert (Plan(made.rules, made.roster).supplies, tiles(made)) == (17, ["G10"])
    save_list(made, path)
    assert open_list(path).force.roster == made.roster


@pytest.mark.parametrize(
    "rules", [{"weapons": {"Gatling": None}}, {"board": {"ground": 8}}, {"terrain": {"Plains": None}}]
)
def test_house_rules_that_cannot_work_are_refused(force, rules):
    with pytest.raises(ListbuilderError, match=r"Gatling|half|Plains"):
        force(rules=rules)


@pytest.mark.parametrize("trait", ["Bloated", "Scrap Plating"])
def test_a_hulk_is_barred_from_what_other_undead_may_take(force, trait):
    assert force({"type": "Ghouls", "traits": [trait]}, force="horde").verdict.legal
    (problem,) = force({"type": "Hulk", "traits": [trait]}, force="horde").verdict.problems
    assert f"{trait} is not for Hulk" in problem.message


@pytest.mark.parametrize(("kind", "price"), [("Zombies", 3), ("Wraiths", 6), ("Dead Riflemen", 1)])
def test_a_traits_price_depends_on_the_type_and_its_menu_says_so(force, kind, price):
    plain, bloated = (force({"type": kind, "traits": traits}, force="horde") for traits in ([], ["Bloated"]))
    assert bloated.verdict.points - plain.verdict.points == price
    (menu,) = (f for f in plain.lists.unit_form(plain.roster, plain.roster.units[0]) if f.key == "traits")
    assert f"+{price} point" in next(option.hint for option in menu.options if option.value == "Bloated")


def test_a_house_price_for_a_trait_reaches_a_type_with_a_surcharge(force):
    rules = {"traits": {"Bloated": {"points": 10}}}
    assert force({"type": "Wraiths", "traits": ["Bloated"]}, rules=rules).verdict.points == 13 + 10 + 3


@pytest.mark.parametrize("traits", [["Bloated", "Scrap Plating"], ["Scrap Plating", "Bloated"]])
def test_two_traits_that_are_worth_more_together_cost_more_and_the_menu_says_so(force, traits):
    made = force({"type": "Zombies", "traits": traits})
    assert made.verdict.points == 4 + 3 + 3 + 2
    (menu,) = (f for f in made.lists.unit_form(made.roster, made.roster.units[0]) if f.key == "traits")
    assert "+2 more with Bloated" in next(o.hint for o in menu.options if o.value == "Scrap Plating")


@pytest.mark.parametrize(
    ("weapon", "points"), [("1853 Enfields", 5 + 3 + 2), ("Spencer Repeaters", 5 + 6 + 3)]
)
def test_marksmanship_costs_more_with_a_gun_that_fires_every_turn(force, weapon, points):
    assert force({"type": "Infantry", "weapon": weapon, "traits": ["Sharpshooters"]}).verdict.points == points


def test_the_mounted_are_placed_last_and_so_stand_behind_the_line(force):
    made = force("Cavalry", {"type": "Infantry", "count": 8})
    cavalry, *infantry = (post.tile for post in Plan(made.rules, made.roster).posts)
    assert {row for _, row in infantry} == {9}
    assert cavalry[1] == 10


def test_finish_gives_a_regiment_without_guns_its_emplacements(force):
    made = finish(force(rules={"banned": ["Cannon", "Gatling Gun"]}), "balanced", Random(1))
    assert made.verdict.legal
    assert len(made.roster.values["structures"]["Defensive Emplacement"]) == 2


@pytest.mark.parametrize("seed", range(3))
def test_finish_strings_wire_before_the_middle_of_the_line(force, seed):
    made = finish(force(force="regiment"), "balanced", Random(seed))
    assert {"F9", "G9", "H9", "I9"} <= set(made.roster.values["structures"]["Barbed Wire"])


@pytest.mark.parametrize("seed", range(12))
def test_finish_does_not_spend_the_last_point_on_a_trait_that_cannot_be_used(force, seed):
    made = finish(force("Commander", points=15, structures={"Trench": []}), "balanced", Random(seed))
    assert (made.verdict.points, made.verdict.warnings) == (15, ())
