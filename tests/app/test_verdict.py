from dataclasses import replace

import pytest

from listbuilder.app import verdict
from listbuilder.app.files import open_list
from listbuilder.app.simulation import Results, Setup
from listbuilder.sim.batches import Batch, Tally, fight


@pytest.fixture
def setup():
    return Setup(open_list("Sky-men").force, open_list("windblade-elves").force, 1)


def results_of(setup, wins, dense=500, bold=500, second=None):
    elsewhere = {"Open": Tally(1000, wins), "Dense": Tally(1000, dense)}
    styles = {"bold": Tally(1000, bold), "patient": Tally(1000, wins)}
    return Results(setup, 5000, Tally(1000, wins), elsewhere, styles, True, second or Tally())


@pytest.mark.parametrize(
    ("tally", "words"),
    [
        (Tally(1000, 520), "About 5 games in 10 each"),
        (Tally(1000, 610), "About 6 games in 10 for A"),
        (Tally(1000, 190), "About 8 games in 10 for B"),
        (Tally(1000, 0), "Nearly every game for B"),
        (Tally(1000, 350, 300), "About 4 games in 10 each"),
        (Tally(1000, 300, 600), "Most battles end in a draw"),
        (Tally(4, 4), "Too early to tell"),
    ],
)
def test_the_headline_counts_games_in_ten(tally, words):
    assert verdict.headline(tally, ("A", "B")) == words


def test_a_fight_is_fair_only_if_it_stays_near_even_on_every_table_and_with_every_style(setup):
    assert verdict.judgement(results_of(setup, 520)).startswith("A fair fight.")
    assert verdict.judgement(results_of(setup, 520, dense=700, bold=320)) == (
        "Close here, but not on a dense table or with bold play. "
        "Of 10 games, Sky-men wins 5 to 7 on other tables and 3 to 5 with bold or patient play."
    )
    assert verdict.judgement(results_of(setup, 700)).startswith("Not a fair fight.")
    assert verdict.judgement(results_of(setup, 100)).startswith("One-sided.")
    assert verdict.judgement(Results(setup, 5000, Tally(1000, 500))) == "Close so far."


@pytest.mark.parametrize(
    ("second", "words"),
    [(Tally(200, 140), "disagrees: about 7 games in 10 for Sky-men"), (Tally(200, 110), "much the same")],
)
def test_the_master_disagrees_only_by_more_than_luck(setup, second, words):
    results = results_of(setup, 520, second=second)
    assert words in verdict.second_opinion(results)
    assert ("between stronger players" in verdict.judgement(results)) == ("disagrees" in words)


def test_the_master_does_not_disagree_in_the_verdicts_own_words(setup):
    assert "much the same" in verdict.second_opinion(results_of(setup, 545, second=Tally(400, 182)))


def test_a_few_battles_of_the_masters_are_no_opinion(setup):
    assert verdict.second_opinion(results_of(setup, 520, second=Tally(20, 20))) == ""


@pytest.mark.parametrize(
    ("share", "words"),
    [
        (0.001, "hardly any battle"),
        (0.052, "1 battle in 20"),
        (0.25, "1 battle in 4"),
        (0.7, "7 battles in 10"),
    ],
)
def test_a_chance_is_said_in_small_whole_numbers(share, words):
    assert verdict.chance(share, "battle") == words


def test_the_first_reason_is_that_the_losers_blades_do_not_reach_the_enemy(data):
    blades, guns = (open_list(str(data / f"{name}.yaml")).force for name in ("blades", "guns"))
    setup = Setup(blades, guns, 1, {"terrain": "open"})
    tally = fight(Batch(setup.matchup, 1, 0, 40), setup.matchup.prepare())
    reasons = verdict.reasons(Results(setup, 40, tally))
    assert 1 < len(reasons) <= 3
    assert "your" in reasons[0].lower() and "reaches the enemy in" in reasons[0]


def test_a_side_that_wins_with_many_more_points_is_told_so_first():
    whole, other = (open_list(name).force for name in ("Sky-men", "Windblade Elves"))
    few = other.with_roster(replace(other.roster, units=other.roster.units[:1]))
    setup = Setup(few, whole, 1)
    tally = fight(Batch(setup.matchup, 1, 0, 40), setup.matchup.prepare())
    first = verdict.reasons(Results(setup, 40, tally))[0]
    assert first == f"Sky-men brings 20 points, and Windblade Elves only {few.verdict.points}."
