"""Make It Fair and tonight's opponent, mostly against stand-in battles whose true win rates are known."""

import math
from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from listbuilder.app.advice import fair, fair_words
from listbuilder.app.advice.differences import differences
from listbuilder.app.advice.fair import Way, make_it_fair
from listbuilder.app.advice.opponent import DIFFICULTIES, make_opponent
from listbuilder.app.advice.race import Race
from listbuilder.app.advice.steps import sittings_out
from listbuilder.app.files import open_list, sample_forces
from listbuilder.app.handicap import Handicap
from listbuilder.app.registry import GAME_IDS, new_force
from listbuilder.app.sim_report import cautions, share
from listbuilder.app.simulation import Setup
from listbuilder.games.damned.units import force_of
from listbuilder.sim.batches import Tally, never
from listbuilder.sim.stock import Stock, model_of


@pytest.fixture
def tribe(data):
    return open_list(data / "hill-tribe.yaml").force


@pytest.fixture
def game(tribe):
    return Setup(tribe, tribe.with_roster(replace(tribe.roster, name="Rivals")), 1)


def logistic(log_odds):
    return 1 / (1 + math.exp(-log_odds))


def spent(force):
    return sum(force.lists.cost(unit) * unit.count for unit in force.roster.units) / 20


def by_points(start):
    """Each point of the 20 is worth about 8 games in 100."""
    return lambda a, b, options: logistic(start + 7 * (spent(a) - spent(b)))


def true_rate(chance, offer):
    return chance(offer.setup.a, offer.setup.b, offer.setup.options)


def models(force):
    return Counter((each.title, model_of(force, each.unit)) for each in force.miniatures)


def leaders(force):
    return [each.title for each in force.miniatures if force.advice.leads(each.unit)]


@pytest.mark.parametrize("ahead", [0, 1])
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_all_three_ways_are_fair_and_keep_miniatures_and_leaders(loaded_games, game_id, ahead):
    force = sample_forces(game_id)[0]
    start = -0.6 if ahead else 0.6

    def chance(a, b, options):
        return logistic(start + 8 * (spent(a) - spent(b)) / spent(force))

    loaded_games(force, chance)
    *_, offers = make_it_fair(Setup(force, force, 1))
    assert offers.ways == (Way.NEITHER, Way(ahead), Way(1 - ahead))
    assert offers.found.keys() == set(Way)
    for way, offer in offers.found.items():
        assert true_rate(chance, offer) == pytest.approx(0.5, abs=0.08)
        assert share(offer.tally) == pytest.approx(true_rate(chance, offer), abs=0.035)
        assert fair_words.changes(offer, offers.setup)
        for side, after in enumerate(offer.setup.whole or (offer.setup.a, offer.setup.b)):
            assert after.verdict.legal
            assert (models(after), leaders(after)) == (models(force), leaders(force))
            assert (after.roster != force.roster) == (way.value == side)


def test_one_change_is_offered_where_one_is_enough_and_the_points_are_told(loaded_games, game):
    loaded_games(game.a, by_points(0.7))
    *_, offers = make_it_fair(game)
    mine, theirs = offers.found[Way.MINE], offers.found[Way.THEIRS]
    assert len(differences(game.a, mine.setup.a.roster)) == 1
    assert fair_words.cautions(mine, game) == ["Leaves 2 of 20 points unspent."]
    assert fair_words.cautions(theirs, game)[0].startswith("Raises this list's limit by 2 points, to 22")


def test_the_weaker_list_stays_within_its_points_where_that_can_be_fair(loaded_games, game, monkeypatch):
    def chance(a, b, options):
        ogre = (
            next(unit for unit in b.roster.units if unit.name == "Ogre") if models(b) == models(a) else None
        )
        return 0.5 if ogre and ogre.values["might"] < 6 and spent(b) == 1 else by_points(0.9)(a, b, options)

    loaded_games(game.a, chance)
    monkeypatch.setattr("listbuilder.app.advice.versions.SEARCHING", 4.0)
    *_, offers = make_it_fair(game)
    theirs = offers.found[Way.THEIRS]
    assert (theirs.setup.b.verdict.limit, true_rate(chance, theirs)) == (20, 0.5)


def test_another_table_comes_before_a_handicap(loaded_games, game):
    loaded_games(game.a, lambda a, b, o: 0.5 if o.get("terrain") == "dense" else by_points(0.7)(a, b, o))
    *_, offers = make_it_fair(game)
    offer = offers.found[Way.NEITHER]
    assert (offer.handicap, offer.setup.options) == (None, {"terrain": "dense"})
    assert fair_words.changes(offer, game) == ["Terrain: Dense"]


def test_a_scenario_that_the_lists_cannot_play_is_passed_over(loaded_games):
    wagons = open_list("Denmark Crossing Wagons").force
    loaded_games(wagons, lambda a, b, options: 0.5 if options.get("scenario") == "tripod run" else 0.7)
    states = make_it_fair(Setup(wagons, wagons, 1))
    assert not next(state for state in states if Way.NEITHER not in state.waiting).found


def test_where_nothing_helps_luck_is_not_offered_as_fair(loaded_games, game):
    pool = loaded_games(game.a, lambda a, b, options: 0.66)
    *_, offers = make_it_fair(game)
    assert (offers.found, offers.waiting) == ({}, ())
    dice = [(batch.seed, batch.first + number) for batch in pool.batches for number in range(batch.count)]
    assert len(dice) == len(set(dice))


def test_a_fair_game_gets_no_offers(loaded_games, game):
    loaded_games(game.a, by_points(0))
    (offers,) = make_it_fair(game)
    assert offers.ways == ()


def test_locked_rows_stay_and_an_illegal_list_gets_no_worse(loaded_games, game):
    first, ogre, *others = game.a.roster.units
    ogre = replace(ogre.with_values({"might": 7}), locked=True)
    over = game.a.with_roster(replace(game.a.roster, units=(first, ogre, *others)))
    loaded_games(over, by_points(0.7))
    *_, offers = make_it_fair(replace(game, a=over))
    for offer in offers.found.values():
        assert ogre in offer.setup.a.roster.units
    assert offers.found[Way.MINE].setup.a.verdict.legal


@pytest.mark.parametrize(("owned", "found"), [(None, True), ("Beast", True), ("Drone", False)])
def test_other_classes_come_only_if_allowed_and_owned(loaded_games, game, monkeypatch, owned, found):
    def chance(a, b, options):
        return 0.5 if any(a.kind(unit) == "Beast" for unit in a.roster.units) else 0.25

    loaded_games(game.a, chance)
    monkeypatch.setattr("listbuilder.app.advice.versions.SEARCHING", 12.0)
    monkeypatch.setattr(fair, "_MORE_TRIES", 0)
    stock = owned and Stock(game.a, [replace(game.a.lists.new_unit(game.a.roster, owned), name="Rex")])
    *_, offers = make_it_fair(game, allow_more=True, stock=stock)
    assert (Way.MINE in offers.found) == found
    if owned == "Beast":
        assert "Rex" in [unit.name for unit in offers.found[Way.MINE].setup.a.roster.units]


def test_the_first_two_offers_keep_to_their_processor_time(loaded_games, game):
    pool = loaded_games(game.a, by_points(0.9))
    tallies = pool.tallies
    pool.tallies = lambda *args: ((i, replace(t, seconds=t.battles / 1000)) for i, t in tallies(*args))
    *_, offers = islice(make_it_fair(game, Tally(1000, 710)), 3)
    assert len(offers.found) == 2
    assert sum(batch.count for batch in pool.batches) <= 6_000


def test_cancelling_ends_the_offers(loaded_games, game):
    pool = loaded_games(game.a, by_points(0.9))
    states = list(make_it_fair(game, Tally(1000, 710), cancelled=lambda: len(pool.batches) >= 6))
    assert (len(states), len(pool.batches)) == (1, 6)


def test_a_handicap_holds_only_against_its_opponent_and_while_its_miniatures_are_listed(game):
    out = tuple(replace(unit, count=1) for unit in game.a.roster.units[1:3])
    handicap = Handicap(0, out, game.b.roster)
    short = handicap.applied(game)
    assert len(short.a.miniatures) == len(short.matchup.names[0]) == len(game.a.miniatures) - 2
    assert cautions(short) == [f"As a handicap, Hill Tribe plays without {handicap.names(game.a)}."]
    assert handicap.names(game.a).startswith("Ogre and ")
    assert not handicap.applied(replace(game, b=open_list("Sky-men").force)).handicap
    assert not handicap.applied(
        replace(game, a=game.a.with_roster(game.a.roster.without(out[0].id)))
    ).handicap


def test_everyone_may_sit_out_but_the_leader_and_the_builders_of_a_plan():
    regiment = open_list("23rd Regiment").force
    out = {unit.name for units in sittings_out(regiment, Random(1)) for unit in units}
    assert {unit.name for unit in regiment.roster.units} - out == {"Colonel", "Sappers"}


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_real_battles_are_measured_in_every_game(game_id):
    from listbuilder.sim.workers import shared_pool

    force = sample_forces(game_id)[0]
    lone = force.with_roster(replace(force.roster, units=(replace(force.roster.units[-1], count=1),)))
    tally = Race(shared_pool(), 1, never).measure(Setup(lone, force, 1), 60, 10)
    assert (tally.battles, share(tally) < 0.3) == (10, True)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("bias", [-1.2, 0.4])
def test_an_opponent_is_as_hard_as_was_asked(loaded_games, tribe, difficulty, bias):
    def chance(a, b, options):
        return by_points(bias + 0.1 * (len(b.miniatures) - 6))(a, b, options)

    loaded_games(tribe, chance)
    made = make_opponent(tribe, "melee", DIFFICULTIES[difficulty], {}, 1)
    assert made.force.verdict.legal
    assert made.as_asked
    assert chance(tribe, made.force, {}) == pytest.approx(DIFFICULTIES[difficulty], abs=0.09)


def test_an_opponent_that_misses_its_difficulty_says_so(loaded_games, tribe):
    loaded_games(tribe, lambda a, b, options: 0.9)
    made = make_opponent(tribe, "elite", 0.5, {}, 1)
    assert not made.as_asked
    assert share(made.tally) == pytest.approx(0.9, abs=0.03)


def test_an_empty_list_gets_an_opponent_that_is_not_checked():
    made = make_opponent(new_force(), "horde", 0.5, {}, 1)
    assert made.force.verdict.legal
    assert "is empty" in made.unchecked


@pytest.mark.parametrize("name", ["23rd Regiment", "Shambling Tide"])
@pytest.mark.parametrize("theme", ["horde", "elite"])
def test_regiments_and_hordes_get_each_other(loaded_games, name, theme):
    force = open_list(name).force
    loaded_games(force, lambda a, b, options: 0.5)
    made = make_opponent(force, theme, 0.5, {}, 1).force
    assert {force_of(each.rules.data, each.roster) for each in (force, made)} == {"regiment", "horde"}
