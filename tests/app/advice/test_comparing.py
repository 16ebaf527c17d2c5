"""Tuning and round robins, with real battles."""

import csv
from dataclasses import replace

import pytest

from listbuilder.app.advice.round_robin import round_robin
from listbuilder.app.advice.tune import sample_opponents, tune
from listbuilder.app.files import open_list
from listbuilder.app.registry import force_of
from listbuilder.app.samples import samples_of
from listbuilder.core.errors import ListbuilderError


@pytest.fixture
def tribe(data):
    return open_list(data / "hill-tribe.yaml").force


def renamed(force, name):
    return force.with_roster(replace(force.roster, name=name))


@pytest.mark.parametrize("changes", [{}, {"edition": "2025-04"}, {"points": 33}, {"points": 100}])
def test_the_samples_are_met_legal_at_the_lists_own_size_and_rules(tribe, changes):
    force = force_of(replace(tribe.roster, **changes))
    opponents = sample_opponents(force)
    assert len(opponents) > 1
    for other in opponents:
        assert other.verdict.legal
        assert (other.rules, other.verdict.limit) == (force.rules, force.verdict.limit)


def test_an_illegal_list_is_tuned_from_the_nearest_legal_one(tribe, loaded_pool):
    loaded_pool(lambda roster: 0.5)
    force = tribe.with_roster(replace(tribe.roster, points=15))
    tuning = tune(force, [tribe], 100, 1, same_models=True)
    assert "not legal" in tuning.cautions[0]
    assert tuning.baseline.startswith("Made legal")
    assert all(force.with_roster(finalist.roster).verdict.legal for finalist in tuning.found.finalists)
    assert force.with_roster(tuning.best).verdict.legal


@pytest.mark.parametrize("game", ["damned", "fubar-vsf", "irregular-space"])
def test_every_game_is_tuned(game):
    force = open_list(samples_of(game)[0].path).force
    tuning = tune(force, sample_opponents(force), 30, 1)
    assert tuning.found.tried
    assert all(force.with_roster(finalist.roster).verdict.legal for finalist in tuning.found.finalists)


def test_a_regiment_is_tuned_against_hordes():
    foes = sample_opponents(open_list("23rd Regiment").force)
    assert sorted(foe.name for foe in foes) == ["Midnight Riders", "Shambling Tide"]


def test_a_round_robin_plays_each_pair_and_exports_names_as_text(tribe):
    forces = [renamed(tribe, name) for name in ("=1+1", 'Ünï, "the" Bold', "007")]
    *_, table = round_robin(forces, tribe, 12, 1)
    rows = list(csv.DictReader(table.csv_bytes().decode("utf-8-sig").splitlines()))
    assert table.done == 1
    assert [row["list"] for row in rows[::2]] == ["'=1+1", 'Ünï, "the" Bold', "'007"]
    by_pair = {(row["list"], row["opponent"]): row for row in rows}
    assert len(by_pair) == 6
    for (one, other), row in by_pair.items():
        assert int(row["wins"]) + int(row["draws"]) + int(row["losses"]) == 12
        assert row["wins"] == by_pair[other, one]["losses"]
        assert float(row["low"]) <= float(row["win_rate"]) <= float(row["high"])


def test_a_round_robin_says_whose_rules_it_uses_and_skips_what_cannot_play(tribe):
    april = force_of(replace(tribe.roster, edition="2025-04"))
    *_, table = round_robin([april, tribe, open_list("Restless Dead").force], april, 4, 1)
    assert table.names == ["Hill Tribe (1)", "Hill Tribe (2)", "Restless Dead"]
    assert list(table.tallies) == [(0, 1)]
    assert "Reaper" in table.refusals[0, 2]
    assert "Played by the rules of Hill Tribe" in table.cautions[0]
    assert table.cautions[1] == "Not legal: Restless Dead."


def test_opponents_that_the_scenario_refuses_are_left_out_of_a_search(loaded_games):
    wagons, martians = (open_list(name).force for name in ("Denmark Crossing Wagons", "Martian Vanguard"))
    loaded_games(wagons, lambda a, b, options: 0.5)
    run = {"scenario": "tripod run"}
    tuning = tune(wagons, [renamed(wagons, "Twin"), martians], 100, 1, options=run)
    assert tuning.goal.opponents == [martians.roster]
    assert any(caution.startswith("Twin is left out: ") for caution in tuning.cautions)
    with pytest.raises(ListbuilderError, match="needs a Tripod"):
        tune(wagons, [wagons], 100, 1, options=run)
