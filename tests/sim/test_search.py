"""The search, against stand-in battles whose true win rates are known."""

from dataclasses import replace

import pytest

from listbuilder.app.files import open_list
from listbuilder.sim.search import Goal, search


@pytest.fixture
def force(data):
    return open_list(data / "hill-tribe.yaml").force


def by_beasts(roster):
    """20%, and 3 points more for each point of Might spent on Beasts."""
    return 0.2 + 0.03 * sum(u.values["might"] * u.count for u in roster.units if u.values["class"] == "Beast")


def test_the_search_climbs_and_reports_true_gains(force, loaded_pool):
    found = search(force, Goal([force.roster], 50_000, 1), loaded_pool(by_beasts))
    assert len(found.finalists) == 3
    for finalist in found.finalists:
        assert finalist.better
        assert by_beasts(finalist.roster) >= 0.7
        assert finalist.gain == pytest.approx(by_beasts(finalist.roster) - 0.2, abs=0.04)


def test_where_all_lists_are_alike_luck_is_not_reported_as_gain(force, loaded_pool):
    pool = loaded_pool(lambda roster: 0.5)
    finalists = [
        f for seed in range(20) for f in search(force, Goal([force.roster], 1_500, seed), pool).finalists
    ]
    assert sum(finalist.better for finalist in finalists) <= 4
    assert abs(sum(finalist.gain for finalist in finalists) / len(finalists)) < 0.035


def test_evening_out_stops_at_half(force, loaded_pool):
    found = search(force, Goal([force.roster], 50_000, 1, even=True), loaded_pool(by_beasts))
    assert found.finalists[0].better
    assert by_beasts(found.finalists[0].roster) == pytest.approx(0.5, abs=0.031)


@pytest.mark.parametrize("budget", [100, 777, 12_345])
def test_the_budget_is_kept_and_no_dice_are_used_twice(force, loaded_pool, budget):
    pool, reports = loaded_pool(by_beasts), []
    opponents = [replace(force.roster, name=name) for name in "abc"]
    found = search(force, Goal(opponents, budget, 1), pool, progress=reports.append)
    streams = [stream for batch in pool.batches for stream in range(batch.first, batch.first + batch.count)]
    assert 0.9 * budget <= len(streams) == len(set(streams)) == found.battles == reports[-1] <= budget
    assert found.present.battles == budget // 20
    last = [batch for batch in pool.batches if batch.first >= found.battles - found.present.battles]
    shares = [sum(batch.count for batch in last if batch.matchup[1] is other) for other in opponents]
    assert max(shares) - min(shares) <= 1


def test_the_order_in_which_workers_finish_changes_nothing(force, loaded_pool):
    goal = Goal([force.roster], 3_000, 5)
    assert search(force, goal, loaded_pool(by_beasts)) == search(force, goal, loaded_pool(by_beasts, True))


def test_a_cancelled_search_stops_with_no_result(force, loaded_pool):
    pool = loaded_pool(by_beasts)
    assert search(force, Goal([force.roster], 100_000, 1), pool, lambda: len(pool.batches) >= 30) is None
    assert len(pool.batches) == 30


def test_with_every_model_locked_there_is_nothing_to_try(force, loaded_pool):
    locked = replace(force.roster, units=tuple(replace(unit, locked=True) for unit in force.roster.units))
    found = search(
        replace(force, roster=locked), Goal([force.roster], 1_000, 1, True), loaded_pool(lambda ours: 0.5)
    )
    assert (found.tried, found.finalists) == (0, ())
