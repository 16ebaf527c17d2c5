from collections import Counter
from random import Random

import pytest

from listbuilder.app.files import open_list, read_unit
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.game import THEMES
from listbuilder.core.origin import Origin

BROKEN = [
    ([], "min-units"),
    ([{"kind": "Ornithopter", "count": 4}], "kind-limit"),
    ([{"kind": "Walker", "count": 17}], "max-units"),
    (["Landship", "Landship"], "points"),
    (["Tripod", "Walker", "Blimp"], "one-faction"),
    ([{"kind": "Infantry Section", "figures": 13}], "unit-size"),
    ([{"kind": "Gun Team", "weapon": "Heavy Cannon", "figures": 2}], "unit-size"),
    ([{"kind": "Walker", "speed": 20, "crew": 5}], "unit-size"),
    ([{"kind": "Walker", "mounts": ["Heavy Cannon"]}], "mounts"),
    ([{"kind": "Steam Wagon", "mounts": ["Heat Ray", "Light Cannon"]}], "mounts"),
    ([{"kind": "Infantry Section", "specialists": ["Grenades"] * 3}], "mounts"),
    ([{"kind": "Walker", "level": "Vetran"}], "unknown-name"),
    (["Wlaker"], "unknown-name"),
]


@pytest.mark.parametrize(("units", "rule"), BROKEN)
def test_each_breach_breaks_its_own_house_rule(force, units, rule):
    assert [(check.rule, check.origin) for check in force(*units).verdict.problems] == [(rule, Origin.HOUSE)]


@pytest.mark.parametrize("units", [u for u, rule in BROKEN if rule in ("one-faction", "unit-size", "mounts")])
def test_the_first_repair_makes_the_list_legal(force, units):
    broken = force(*units)
    fix = next(iter(broken.advice.repairs(broken.roster, broken.verdict.problems[0])))
    assert broken.with_roster(fix.roster).verdict.legal


def test_limits_grow_with_the_agreed_points(force):
    assert force({"kind": "Ornithopter", "count": 6}, points=1000).verdict.legal


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("Denmark Crossing Walkers", {"Landship": 1, "Steam Wagon": 1, "Walker": 4, "Blimp": 1}),
        ("Denmark Crossing Wagons", {"Landship": 1, "Steam Wagon": 3, "Blimp": 1}),
    ],
)
def test_the_denmark_crossing_forces_are_the_authors(name, kinds):
    sample = open_list(name).force
    assert Counter(sample.kind(one.unit) for one in sample.miniatures) == kinds
    assert sample.verdict.legal


def test_a_walker_costs_what_the_manuals_example_works_out(force):
    fire, grit = 4 * (32 / 24) ** 1.39 + 2 * 0.18, (1.88 + 2 * 0.54) * 1.72
    assert (
        force("Walker").verdict.points == round(6.13 + 0.714 * 1.039 * 1.09 * fire**0.88 * grit**0.75) == 20
    )


@pytest.mark.parametrize(
    "better",
    [
        {"level": "Veteran"},
        {"armour": "Heavy Armour"},
        {"crew": 4},
        {"speed": 14},
        {"mounts": ["Light Cannon"] * 3},
    ],
)
def test_every_improvement_to_a_design_costs_points(force, better):
    assert force({"kind": "Steam Wagon", **better}).verdict.points > force("Steam Wagon").verdict.points


def test_a_typed_line_arms_a_vehicle(force):
    empty = force()
    unit = read_unit(empty, "Walker with Heavy Machine Gun")
    assert empty.lists.summary(empty.roster, unit) == '10"; Heavy Machine Gun'


def test_a_file_may_name_mounts_plainly_and_in_any_case(tmp_path):
    path = tmp_path / "list.yaml"
    path.write_text("format: 1\ngame: fubar-vsf\nunits: [{kind: steam wagon, mounts: [heavy cannon]}]\n")
    opened = open_list(path).force
    assert opened.verdict.legal
    assert opened.lists.summary(opened.roster, opened.roster.units[0]) == '10"; Heavy Cannon'


def test_a_field_of_another_kind_is_flagged(force):
    assert "no use for “mounts”" in force({"kind": "Tripod", "mounts": ["Bomb"]}).verdict.warnings[0]


@pytest.mark.parametrize("theme", THEMES)
def test_recruits_are_legal_designs_of_the_lists_faction(force, theme):
    rng = Random(1)
    for start in (force("Walker", points=2000), force("Tripod", points=2000)):
        for _ in range(25):
            unit = start.advice.recruit(start.roster, theme, rng)
            assert start.with_roster(start.roster.adding(unit)).verdict.problems == ()


@pytest.mark.parametrize(
    "rules",
    [{"damage": {"1": ["explode"]}}, {"damage": {"6": None}}, {"catastrophe": {"6": ["catastrophe"]}}],
)
def test_a_table_that_cannot_be_rolled_is_refused(force, rules):
    with pytest.raises(ListbuilderError, match="house rules"):
        force(rules=rules)


def test_a_tripods_level_is_marked_as_ours_on_the_roster(force):
    martians = force("Tripod")
    assert martians.paper.roster(martians.roster)[0].rows[0][2] == "Veteran‡ Tripod"


def test_the_reference_has_the_modifier_for_straying_figures(force):
    assert '−1 for each over 3" from its unit' in repr(force().paper.reference())


def test_the_catalogue_gives_each_kinds_usual_price_under_the_lists_rules(force):
    def walker(**rules):
        made = force(rules=rules)
        return next(option.hint for option in made.lists.catalogue(made.roster) if option.value == "Walker")

    assert walker().startswith("20 points‡") and walker(prices={"base": 16.13}).startswith("30 points‡")


def test_replaced_tables_are_printed(force):
    owner = force("Walker", rules={"damage": {"1": "crew hit, immobilised"}})
    assert "('1', 'Crew hit, immobilised')" in repr(owner.paper.reference())
