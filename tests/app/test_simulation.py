import multiprocessing
import time
from dataclasses import replace

import pytest

from listbuilder.app import simulation
from listbuilder.app.choices import recall_options, remember_options
from listbuilder.app.files import open_list
from listbuilder.app.registry import new_force
from listbuilder.app.simulation import Setup, simulate
from listbuilder.core.errors import ListbuilderError
from listbuilder.sim.batches import Batch, fight


@pytest.fixture
def setup():
    return Setup(open_list("Sky-men").force, open_list("windblade-elves").force, 3, bots=("rush", "rush"))


def test_trying_other_terrain_on_the_way_leaves_the_result_as_it_was(setup, monkeypatch):
    monkeypatch.setattr(simulation, "OTHER_BATTLES", 4)
    steps = list(simulate(setup, 10, compare=True))
    dense = replace(setup, options={"terrain": "dense"}).matchup
    assert steps[-1].tally == fight(Batch(setup.matchup, 3, 0, 10), setup.matchup.prepare())
    assert steps[-1].elsewhere["Dense"] == fight(Batch(dense, 3, 0, 4), dense.prepare())
    assert [step.fought for step in steps] == sorted(step.fought for step in steps)
    assert steps[0].fought == 1
    assert steps[-1].fought == steps[-1].planned == 18


def test_tacticians_are_compared_with_bold_and_patient_play_and_then_the_master(setup, monkeypatch):
    monkeypatch.setattr(simulation, "MASTER_BATTLES", 1)
    duellist = setup.a.with_roster(replace(setup.a.roster, units=setup.a.roster.units[:1]))
    *_, results = simulate(Setup(duellist, duellist, 3), 2, compare=True)
    assert {style: tally.battles for style, tally in results.styles.items()} == {"bold": 2, "patient": 2}
    *_, asked = simulation.ask_the_master(results)
    assert (asked.second.battles, asked.tally) == (1, results.tally)


def test_an_empty_list_and_other_rules_are_refused_in_plain_words(setup):
    with pytest.raises(ListbuilderError, match="empty: add a fighter"):
        next(simulate(replace(setup, b=new_force()), 1))
    with pytest.raises(ListbuilderError, match="different rules"):
        next(simulate(replace(setup, b=open_list("Invaders").force), 1))


def test_warming_up_starts_workers_for_an_empty_list_and_shutting_down_ends_them():
    simulation.shut_down()
    simulation.warm_up(new_force())
    deadline = time.monotonic() + 30
    while not multiprocessing.active_children() and time.monotonic() < deadline:
        time.sleep(0.01)
    assert multiprocessing.active_children()
    simulation.shut_down()
    assert multiprocessing.active_children() == []


def test_remembered_options_that_the_rules_lack_are_dropped(setup):
    remember_options(setup.a, {"terrain": "dense", "weather": "rain"})
    assert recall_options(setup.a) == {"terrain": "dense"}
    remember_options(setup.a, {"terrain": ["swamp"]})
    assert recall_options(setup.a) == {}
