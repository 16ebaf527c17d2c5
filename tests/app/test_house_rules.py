import pytest

from listbuilder.app import house_rules
from listbuilder.app.files import open_list, open_rules, read_unit, save_rules
from listbuilder.app.registry import GAME_IDS, new_force
from listbuilder.app.samples import samples_of
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.origin import Origin

RARE = ("lists", "rare_max")


@pytest.mark.parametrize("game", GAME_IDS)
def test_typing_a_value_as_it_is_shown_changes_nothing(game):
    force = new_force(game)
    shapes = {
        (value.path[0], value.path[-1], type(value.value)): value for value in house_rules.rule_values(force)
    }
    for value in list(shapes.values())[::3]:
        assert house_rules.with_typed(force, value.path, value.text).roster.rules == {}, value.path


@pytest.mark.parametrize("game", GAME_IDS)
def test_any_game_takes_a_ban_and_a_kind_of_the_players_own(game, tmp_path):
    force = open_list(samples_of(game)[0].path).force
    unit = force.roster.units[0]
    kind, table = force.kind(unit), next(iter(house_rules.tables(force)))
    assert kind in next(iter(house_rules.bannable(force).values()))
    changed = house_rules.with_ban(house_rules.with_copy(force, (*table, kind), "Thing"), kind, True)
    assert "banned" in [check.rule for check in changed.verdict.problems]
    assert "Thing" in [option.value for option in changed.lists.catalogue(changed.roster)]
    assert [path for path, _ in house_rules.changes(changed)] == [(*table, "Thing"), ("banned",)]
    save_rules(changed, tmp_path / "rules.yaml")
    assert house_rules.with_rules_file(force, open_rules(tmp_path / "rules.yaml")).rules == changed.rules
    assert (
        house_rules.reset(house_rules.with_ban(changed, kind, False), (*table, "Thing")).roster
        == force.roster
    )


def test_a_changed_value_is_a_house_one_until_it_is_standard_again():
    force = house_rules.with_typed(new_force(), RARE, "1")
    value = next(value for value in house_rules.rule_values(force) if value.path == RARE)
    assert (value.value, value.standard, value.origin, value.changed) == (1, 2, Origin.HOUSE, True)
    assert house_rules.with_typed(force, RARE, "2").roster.rules == {}


def test_a_copy_is_changed_apart_from_its_original():
    force = house_rules.with_copy(new_force(), ("classes", "Warrior"), "Witch")
    force = house_rules.with_typed(force, ("classes", "Witch", "move"), "4,5")
    assert [force.rules.data.classes[name].move for name in ("Warrior", "Witch")] == [3, 4.5]
    assert force.kind(read_unit(force, "2 Witches M3")) == "Witch"


@pytest.mark.parametrize("name", ["", "warrior", "origin", "x" * 61])
def test_a_copy_needs_a_name_of_its_own(name):
    with pytest.raises(ListbuilderError, match="name"):
        house_rules.with_copy(new_force(), ("classes", "Warrior"), name)


def test_bounds_come_from_the_data_model():
    force = new_force()
    assert house_rules.bounds(force, RARE) == house_rules.Bounds("integer", 0, 100, ())
    assert house_rules.bounds(force, ("classes", "Mech", "tier")).choices == ("Basic", "Special", "Rare")
    with pytest.raises(ListbuilderError, match="72 or less"):
        house_rules.with_typed(force, ("classes", "Mech", "move"), "100")
