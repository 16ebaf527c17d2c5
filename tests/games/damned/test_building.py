"""Clearing and building during the battle, by the author's supplies, durations and slots."""

import pytest

from listbuilder.games.damned.battle.players import Action
from listbuilder.tabletop.questions import IllegalAnswer

FAR = {"G1": "Zombies"}


def test_a_trench_takes_five_supplies_and_two_turns_and_then_shelters(scene):
    made = scene({"G10": "Engineers"}, {"G7": "Dead Riflemen"})
    made.build("G10", "G10", "Trench")
    assert (made.ours.supplies, made.attack("G7", "G10", 4)) == (125, 2)
    made.build("G10", "G10", "Trench")
    made["G7"].loaded_on = 0
    assert (made.ours.supplies, made.attack("G7", "G10", 4)) == (125, 1)


def test_two_turns_of_clearing_make_a_forest_plains(scene):
    made = scene({"G11": "Engineers"}, FAR, terrain={"Forest": ["G10", "G9"]})
    with pytest.raises(IllegalAnswer):
        made.build("G11", "G10", "Trench")
    for _ in range(2):
        assert not made.sees("G11", "G7")
        made.build("G11", "G10", "Clearing")
    assert made.sees("G11", "G7")
    made.build("G11", "G10", "Trench")


@pytest.mark.parametrize(
    ("builder", "enemy", "tile", "job"),
    [
        ("Infantry", "G1", "G9", "Trench"),
        ({"type": "Engineers", "equipment": []}, "G1", "G9", "Trench"),
        ("Engineers", "G8", "G9", "Trench"),
        ("Engineers", "G1", "G8", "Trench"),
        ("Engineers", "G1", "G11", "Trench"),
        ("Engineers", "G1", "H9", "Trench"),
        ("Engineers", "G1", "G9", "Defensive Emplacement"),
        ("Engineers", "G1", "G9", "Clearing"),
    ],
)
def test_work_needs_a_free_builder_near_ground_a_slot_and_supplies(scene, builder, enemy, tile, job):
    built = {"Defensive Emplacement": ["H9", "A14", "B14", "C14"]}
    made = scene({"G9": builder}, {enemy: "Zombies"}, structures=built)
    with pytest.raises(IllegalAnswer, match="building takes"):
        made.build("G9", tile, job)
    assert made.ours.supplies == 10


def test_two_builders_cannot_halve_a_duration(scene):
    made = scene({"G10": "Engineers", "H10": "Engineers"}, FAR)
    made.build("G10", "G10", "Trench")
    assert made.state.jobs(made["H10"], made.tile("G10")) == []


def test_the_next_battle_begins_on_the_plan_alone(scene):
    made = scene({"G10": "Engineers"}, FAR)
    made.build("G10", "G9", "Barbed Wire")
    assert made.tile("G9").undead_cost > 1
    made.state.reset()
    assert (made.tile("G9").undead_cost, made.ours.supplies) == (1, 130)


@pytest.mark.parametrize(("enemy", "action"), [("G1", Action.BUILD), ("G7", Action.SHOOT)])
def test_the_tactician_digs_in_while_there_is_time(scene, enemy, action):
    made = scene({"G10": "Engineers"}, {enemy: "Zombies"}, ("tactician", "rush"))
    assert made.battle.bots[0].order(made["G10"]).action is action
