"""Deployment and victory, as a player meets them."""

import pytest

from listbuilder.tabletop.battle import DRAW, UNDECIDED
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.playthrough import Playthrough
from listbuilder.tabletop.questions import IllegalAnswer, Place, Roll

SECTION = "Infantry Section"


def at(x, y):
    return Place(((float(x), float(y)),))


def game_of(a, b, *faces, scenario="plain"):
    matchup = a.play.matchup(a.roster, b.roster, ("rush", "rush"), {"scenario": scenario})
    game = Playthrough(matchup, Dice(), (False, False), False, [])
    game.answer_all([Roll((face,)) for face in faces])
    return game


@pytest.mark.parametrize(("faces", "sides"), [((5, 2), [0, 0, 1]), ((3, 3, 2, 5), [1, 0, 0])])
def test_the_higher_roll_deploys_whole_and_then_the_other_side(force, faces, sides):
    game, asked = game_of(force(SECTION, "Walker"), force(SECTION), *faces), []
    while game.question.why != "Roll off":
        asked.append(game.question.side)
        game.answer(game.question.pieces[-1])
        game.answer(game.question.places[0])
    assert asked == sides


@pytest.mark.parametrize(("faces", "edge", "inwards"), [((6, 1), 48, -1), ((1, 6), 0, 1)])
def test_a_unit_deploys_wholly_within_8_of_its_own_edge_and_clear_of_others(force, faces, edge, inwards):
    game = game_of(force(SECTION, SECTION), force(SECTION, SECTION), *faces)
    radius = game.replay.pieces[0].radius
    front, back = edge + inwards * (8 - radius), edge + inwards * radius
    game.answer_all([game.question.pieces[0], at(36, front), game.question.pieces[1]])
    assert all(min(front, back) <= place.path[0][1] <= max(front, back) for place in game.question.places)
    outside = [(9, 24), (9, front + inwards * 0.1), (9, back - inwards * 0.1)]
    for x, y in [*outside, (radius - 0.1, front), (72.1 - radius, front), (37, front)]:
        with pytest.raises(IllegalAnswer, match="deploys"):
            game.answer(at(x, y))
    game.answer(at(72 - radius, back))


@pytest.mark.parametrize("bot", ["tactician", "random"])
def test_the_bots_deploy_along_their_own_edges(force, bot):
    a = force(SECTION, "Walker", "Landship")
    battle = a.play.matchup(a.roster, a.roster, (bot, bot), {}).prepare()
    battle.start(Dice(1), None)
    while battle.length() == 0:
        battle.step()
    assert all(troop.at.y > 40 if troop.side == 0 else troop.at.y < 8 for troop in battle.table.troops)


@pytest.mark.parametrize(
    ("lost", "turn", "winner"),
    [((1, 0), 11, UNDECIDED), ((1, 0), 12, 1), ((0, 1), 12, 0), ((1, 2), 12, DRAW), ((1, 3), 1, 0)],
)
def test_the_side_that_loses_the_smaller_share_wins(scene, lost, turn, winner):
    s = scene([(SECTION, 10 * x, 40) for x in (1, 2)], [(SECTION, 10 * x, 5) for x in (1, 2, 3, 4)])
    for side, count in zip(s.table.sides, lost, strict=True):
        for troop in side.troops[:count]:
            troop.destroyed = True
        side.recount()
    assert s.state.scenario.winner(turn) == winner


@pytest.mark.parametrize(("faces", "runner"), [((6, 1), 0), ((1, 6), 1)])
def test_with_tripods_on_both_sides_the_higher_roll_makes_the_run(force, faces, runner):
    game = game_of(force("Tripod"), force("Tripod"), *faces, scenario="tripod run")
    assert [game.battle.state.scenario.must_cross(troop) for troop in game.battle.table.troops] == [
        runner == 0,
        runner == 1,
    ]


def test_the_second_list_makes_the_run_if_only_it_has_a_tripod(force):
    scenario = game_of(force(SECTION), force("Tripod"), scenario="tripod run").battle.state.scenario
    assert (scenario.runner, scenario.winner(11), scenario.winner(12)) == (1, UNDECIDED, 0)
