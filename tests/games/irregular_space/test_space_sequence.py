"""Deployment, the order of play and victory, as a player meets them."""

import pytest

from listbuilder.tabletop.battle import DRAW, UNDECIDED
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.playthrough import Playthrough
from listbuilder.tabletop.questions import IllegalAnswer, Place, Roll

STAND = Place(())


def at(x, y):
    return Place(((float(x), float(y)),))


def rolls(*faces):
    return [Roll((face,)) for face in faces]


def game_of(a, b, *faces):
    matchup = a.play.matchup(a.roster, b.roster, ("rush", "rush"), {})
    game = Playthrough(matchup, Dice(), (False, False), False, [])
    game.answer_all(rolls(*faces))
    return game


def deployed(game):
    """Returns the sides that were asked."""
    sides = []
    while game.question.why != "Roll off":
        sides.append(game.question.side)
        game.answer(game.question.pieces[-1])
        game.answer(game.question.places[0])
    return sides


@pytest.mark.parametrize(("faces", "sides"), [((15, 2), [0, 0, 1]), ((3, 3, 2, 20), [1, 0, 0])])
def test_the_higher_roll_deploys_whole_and_then_the_other_side(force, faces, sides):
    assert deployed(game_of(force({"count": 2}), force({}), *faces)) == sides


@pytest.mark.parametrize(("faces", "edge", "inwards"), [((6, 1), 36, -1), ((1, 6), 0, 1)])
def test_a_figure_deploys_wholly_within_5_of_its_own_edge_on_free_ground(force, faces, edge, inwards):
    game = game_of(force({"count": 2}), force({"count": 2}), *faces)
    radius = game.replay.pieces[0].radius
    front, back = edge + inwards * (5 - radius), edge + inwards * radius
    game.answer_all([game.question.pieces[0], at(18, front), game.question.pieces[1]])
    assert all(min(front, back) <= place.path[0][1] <= max(front, back) for place in game.question.places)
    for x, y in [(9, 18), (9, front + inwards * 0.1), (9, back - inwards * 0.1), (0.1, front), (18.2, front)]:
        with pytest.raises(IllegalAnswer, match="deploys"):
            game.answer(at(x, y))
    game.answer(at(9, back))


@pytest.mark.parametrize(("faces", "side_a"), [((20, 19), 0), ((1, 2), 1)])
def test_the_higher_roll_is_side_a_and_moves_its_figures_in_any_order(force, faces, side_a):
    game = game_of(force({"count": 3}), force({"count": 3}), 2, 1)
    deployed(game)
    game.answer_all(rolls(*faces))
    first, second, third = (3 * side_a + n for n in range(3))
    assert (game.question.side, game.question.pieces) == (side_a, (first, second, third))
    game.answer_all([third, STAND])
    assert set(game.question.pieces) == {first, second}
    game.answer_all([first, STAND, second, STAND])
    assert (game.question.side, game.question.why) == (1 - side_a, "Who shoots next?")


def test_by_initiative_a_side_orders_only_its_own_ties(force):
    a, b = (force(*({"initiative": i} for i in side), turn_order="initiative") for side in ((5, 5, 2), (5,)))
    game, offers = game_of(a, b, 2, 1), []
    deployed(game)
    game.answer_all(rolls(2, 1))
    for piece in (1, 3, 0, 2):
        offers.append(set(game.question.pieces))
        game.answer_all([piece, STAND, "wait"])
    assert offers == [{0, 1}, {3}, {0}, {2}]


@pytest.mark.parametrize(
    ("lost", "winner"),
    [((2, 4), UNDECIDED), ((3, 0), 1), ((0, 6), 0), ((3, 6), DRAW), ((3, 7), 0), ((4, 7), 1)],
)
def test_the_side_that_has_lost_the_larger_share_is_beaten(scene, lost, winner):
    small, large = ([{"at": (1 + x, y)} for x in range(count)] for count, y in ((4, 1), (8, 30)))
    battle, *_ = scene(small, large, victory={"break_percent": 75})
    for side, count in zip(battle.table.sides, lost, strict=True):
        for fighter in side.fighters[:count]:
            battle.table.remove(fighter)
    assert battle.state.scenario.winner(1) == winner
