"""The shelf's numbers, and the tools that keep to them."""

import shutil
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from listbuilder.app import settings, shelf
from listbuilder.app.advice.finish import finish_from
from listbuilder.app.advice.tune import tune
from listbuilder.app.files import open_list, sample_forces
from listbuilder.app.registry import GAME_IDS, new_force
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.game import THEMES
from listbuilder.core.roster import Photo, Unit
from listbuilder.sim.stock import Stock, model_of


@pytest.fixture
def tribe(data):
    return open_list(data / "hill-tribe.yaml").force


def owned():
    return {each.unit.name: each.unit.count for each in shelf.shelved()[0]}


def miniatures(force):
    return Counter((each.title, model_of(force, each.unit)) for each in force.miniatures)


def stock_of(force):
    return Stock(force, shelf.owned_for(force))


def test_a_shelf_of_the_first_release_opens_whole_as_one_of_each(data):
    shutil.copytree(data / "formats" / "shelf-1", settings.home("shelf"), dirs_exist_ok=True)
    found, failures = shelf.shelved()
    assert not failures
    assert [(each.unit.name, each.unit.count) for each in found] == [
        ("Hunter", 1),
        ("Hunter", 1),
        ("Ogre", 1),
    ]
    ogre = found[-1].unit
    assert (ogre.values["might"], ogre.notes, bool(ogre.photo)) == (6, "Chipped club", True)
    shelf.set_owned(found[-1], 4)
    assert shelf.shelved()[0][-1].unit == replace(ogre, count=4)
    assert sum(unit.count for unit in stock_of(new_force()).spare(new_force().roster)) == 6


def test_a_row_is_shelved_with_its_count_once_and_comes_back_singly(tribe):
    row = max(tribe.roster.units, key=lambda unit: unit.count)
    shelf.shelve(tribe, replace(row, notes="Red hats"))
    assert owned() == {row.name: row.count} != {row.name: 1}
    shelf.set_owned(shelf.shelved()[0][0], 9)
    shelf.shelve(tribe, row.with_values({"might": 1}))
    (kept,), _ = shelf.shelved()
    assert (kept.unit.count, kept.unit.notes, kept.unit.values["might"]) == (9, "Red hats", 1)
    assert [unit.count for unit in shelf.add_to(new_force(), kept).units] == [1]


def test_two_miniatures_of_one_name_with_other_photos_are_both_kept(tribe, data):
    ogre = open_list(data / "formats" / "shelf-1" / "Ogre.yaml").force.roster.units[0]
    for photo in (ogre.photo, Photo(ogre.photo.jpeg + b"\0")):
        shelf.shelve(tribe, replace(ogre, photo=photo))
    assert len(shelf.shelved()[0]) == 2


@pytest.mark.parametrize("game", GAME_IDS)
def test_finish_uses_no_more_of_a_miniature_than_are_owned(game):
    sample = sample_forces(game)[0]
    for unit in sample.roster.units:
        shelf.shelve(sample, unit)
    empty = new_force(game)
    for seed, theme in enumerate(THEMES):
        made = finish_from(stock_of(empty), empty, theme, Random(seed))
        assert made.verdict.legal
        assert miniatures(made) <= miniatures(sample)
        assert made.verdict.points >= 0.85 * made.verdict.limit


def test_what_is_in_the_list_counts_against_the_shelf(tribe):
    hunters = Unit("Hunter", {"class": "Soldier", "might": 2}, 4)
    started = new_force().with_roster(new_force().roster.adding(replace(hunters, name="Bob", count=3)))
    made = finish_from(Stock(started, [hunters]), started, "horde", Random(1))
    assert Counter(each.title for each in made.miniatures) == {"Bob": 3, "Hunter": 1}


def test_miniatures_from_a_larger_game_are_cut_to_fit():
    giants, empty = Unit("Giant", {"class": "Warrior", "might": 30}, 3), new_force()
    made = finish_from(Stock(empty, [giants]), empty, "elite", Random(1))
    assert (made.verdict.legal, [each.title for each in made.miniatures]) == (True, ["Giant"] * 3)


def test_a_shelf_that_is_too_small_says_so():
    ogre, empty = Unit("Ogre", {"class": "Monster", "might": 6}), new_force()
    with pytest.raises(ListbuilderError, match="on your shelf make no legal warband"):
        finish_from(Stock(empty, [ogre]), empty, "elite", Random(1))


def test_a_search_brings_in_the_owned_miniatures_by_name_and_no_more(tribe, loaded_pool):
    def beasts(roster):
        return [unit for unit in roster.units if unit.values["class"] == "Beast" for _ in range(unit.count)]

    loaded_pool(lambda roster: min(0.2 + 0.15 * len(beasts(roster)), 1))
    wolves = Unit("Wolf", {"class": "Beast", "might": 2}, 2, notes="Grey")
    tuning = tune(tribe, [tribe], 10_000, 1, stock=Stock(tribe, [wolves]))
    assert [(unit.name, unit.notes) for unit in beasts(tuning.best)] == [("Wolf", "Grey")] * 2


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_search_keeps_to_the_shelf_in_every_game(loaded_games, game):
    ours, other = sample_forces(game)[0], sample_forces(game)[-2]
    spare = [replace(unit, name=f"Spare {unit.name}") for unit in other.roster.units]
    seen = []
    loaded_games(ours, lambda a, b, options: seen.append(a) or 0.5)
    tune(ours, [ours], 400, 1, stock=Stock(ours, [*ours.roster.units, *spare]))
    have = miniatures(ours) + miniatures(ours.with_roster(replace(ours.roster, units=tuple(spare))))
    assert all(force.verdict.legal and miniatures(force) <= have for force in seen)
    assert any(miniatures(force) != miniatures(ours) for force in seen)
