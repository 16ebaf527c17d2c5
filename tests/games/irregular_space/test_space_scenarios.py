"""Who wins each scenario."""

import pytest

from listbuilder.tabletop.battle import DRAW, UNDECIDED

LAST = 8


def test_each_relay_scores_for_the_greater_unshaken_points_from_the_second_turn(scene):
    ours = [{"at": (6, 18)}, {"at": (18, 20)}, {"at": (30, 30)}]
    battle, *_, shaken = scene(
        ours, [{"at": (18, 16)}, {"at": (16, 16)}, {"at": (30, 18)}], scenario="relays"
    )
    scenario, scores = battle.state.scenario, []
    for turn in (1, 2, 3):
        shaken.shaken = turn == 3
        scenario.end_turn(turn, None)
        scores.append([side.score for side in battle.table.sides])
    assert scores == [[0, 0], [1, 2], [2, 3]]
    assert (scenario.winner(LAST - 1), scenario.winner(LAST)) == (UNDECIDED, 1)


@pytest.mark.parametrize(("ours", "theirs", "winner"), [(12, 20, 0), (18, 24, 1), (14, 18, DRAW)])
def test_a_breakthrough_counts_near_the_enemys_edge(scene, ours, theirs, winner):
    battle, *_ = scene([{"at": (18, ours)}], [{"at": (6, theirs)}], scenario="breakthrough")
    assert battle.state.scenario.winner(LAST) == winner


@pytest.mark.parametrize(("fallen", "winner"), [((), UNDECIDED), ((0,), 1), ((2,), 0), ((0, 2), UNDECIDED)])
def test_the_hunt_is_lost_with_the_leader(scene, fallen, winner):
    sides = [[{"type": "Leader", "at": (9, y)}, {"type": "Tank", "at": (18, y)}] for y in (30, 6)]
    battle, *fighters = scene(*sides, scenario="hunt")
    for index in fallen:
        battle.table.remove(fighters[index])
    assert battle.state.scenario.winner(1) == winner


def test_a_figure_near_the_centre_counts_double_when_the_turns_run_out(scene):
    battle, *_ = scene([{"at": (18, 18)}], [{"at": (3, 3)}, {"at": (6, 3)}])
    assert battle.state.scenario.winner(LAST) == DRAW
