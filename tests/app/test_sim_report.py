from dataclasses import replace

import pytest

from listbuilder.app import sim_report
from listbuilder.app.files import open_list
from listbuilder.app.registry import force_of
from listbuilder.app.simulation import Setup
from listbuilder.sim.batches import Tally
from listbuilder.tabletop.battle import DRAW


@pytest.fixture
def setup():
    return Setup(open_list("Sky-men").force, open_list("windblade-elves").force, 1)


@pytest.mark.parametrize(
    ("wins", "trend", "words"),
    [(560, 1, "+6.0%, a real gain"), (440, -1, "−6.0%, a real loss"), (520, 0, "+2.0%, within the noise")],
)
def test_a_change_is_real_only_beyond_the_noise(wins, trend, words):
    found, said = sim_report.change(Tally(1000, wins), Tally(1000, 500))
    assert found == trend
    assert words in said


def test_examples_are_of_median_length_for_their_result():
    endings = {(0, 5): 2, (0, 9): 3, (0, 40): 2, (1, 30): 4}
    tally = Tally(11, 7, 0, endings=endings, examples={(0, 5): 1, (0, 9): 2, (0, 40): 3, (1, 30): 4})
    assert [sim_report.example(tally, winner) for winner in (0, 1, DRAW)] == [2, 4, None]
    assert (sim_report.usual_winner(tally), sim_report.usual_length(tally)) == (0, 30)


def test_illegal_lists_unequal_limits_and_an_editions_notice_are_cautions(setup):
    assert sim_report.cautions(setup) == []
    poor = force_of(replace(setup.a.roster, points=10))
    illegal, unequal = sim_report.cautions(replace(setup, a=poor))
    assert illegal.startswith("Sky-men is illegal (Points)")
    assert "10 and 20 points" in unequal
    old = open_list("Invaders").force
    assert old.rules.notice in sim_report.cautions(Setup(old, old, 1))
