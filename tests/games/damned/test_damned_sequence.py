"""Setting up, the order of play, and who wins, as a player meets them."""

import pytest

from listbuilder.tabletop.battle import DRAW, UNDECIDED
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.playthrough import Playthrough
from listbuilder.tabletop.questions import IllegalAnswer, Place, Roll

FOUR = {f"{column}14": "Infantry" for column in "ABCD"}
EIGHT = {f"{column}1": "Zombies" for column in "ABCDEFGH"}


def tile(column, row):
    return Place(((float(column), float(row)),))


def rolls(*faces):
    return [Roll((face,)) for face in faces]


def game_of(a, b):
    return Playthrough(
        a.play.matchup(a.roster, b.roster, ("rush", "rush"), {"scenario": "pitched"}),
        Dice(),
        (False, False),
        False,
    )


@pytest.fixture
def set_up(force):
    """Two Infantry at their posts and two Zombies far away, just before the roll-off."""

    def make(**rules):
        regiment = force({"type": "Infantry", "count": 2, "at": ["A14", "C14"]}, rules=rules)
        game = game_of(regiment, force({"type": "Zombies", "count": 2}, rules=rules))
        game.answer_all([3, tile(13, 1), 2, tile(12, 0)])
        return game

    return make


@pytest.mark.parametrize(("faces", "first"), [((6, 1), 0), ((2, 3), 1), ((4, 4, 5, 1), 0)])
def test_the_higher_roll_has_the_first_half_of_every_turn(set_up, faces, first):
    game, sides = set_up(victory={"turns": 2}), []
    game.answer_all(rolls(*faces))
    while game.question:
        sides.append(game.question.side)
        game.answer_all([game.question.pieces[-1], "wait"])
    assert sides == [first, first, 1 - first, 1 - first] * 2


def test_a_side_acts_in_any_order_and_each_unit_once(set_up):
    game = set_up()
    game.answer_all([*rolls(6, 1), 1, "wait"])
    assert game.question.pieces == (0,)
    with pytest.raises(IllegalAnswer):
        game.answer(1)


def test_a_horde_sets_up_in_its_first_two_rows_on_free_tiles(force):
    game = game_of(force({"type": "Infantry", "at": ["A14"]}), force({"type": "Zombies", "count": 2}))
    game.answer_all([1, tile(5, 1), 2])
    assert {place.path[0][1] for place in game.question.places} == {0, 1}
    assert len(game.question.places) == 2 * 14 - 1
    for place, words in [(tile(5, 2), "its own rows"), (tile(5, 1), "no room"), (tile(14, 0), "no tile")]:
        with pytest.raises(IllegalAnswer, match=words):
            game.answer(place)


@pytest.mark.parametrize(("faces", "first"), [((5, 2), 0), ((2, 5), 1)])
def test_of_two_hordes_the_higher_roll_sets_up_first(force, faces, first):
    game, rows = game_of(force("Zombies"), force("Zombies")), {}
    game.answer_all(rolls(*faces))
    for side in (first, 1 - first):
        assert game.question.side == side
        game.answer(side)
        rows[side] = {place.path[0][1] for place in game.question.places}
        game.answer(game.question.places[0])
    assert (rows, game.question.why) == ({0: {12, 13}, 1: {0, 1}}, "Roll off")


@pytest.mark.parametrize(
    ("fallen", "winner"), [((), DRAW), ((0,), 1), ((4,), 0), ((0, 4), 1), ((0, 4, 5), DRAW)]
)
def test_when_the_turns_run_out_the_greater_share_of_points_left_wins(scene, fallen, winner):
    made = scene(FOUR, EIGHT)
    for index in fallen:
        made.table.remove(made.table.units[index])
    assert made.state.scenario.winner_on_time(None) == winner


@pytest.mark.parametrize(
    ("fallen", "winner"), [((0, 1), UNDECIDED), ((0, 1, 2), 1), (range(4, 12), 0), (range(1, 12), DRAW)]
)
def test_a_beaten_side_loses_at_once(scene, fallen, winner):
    made = scene(FOUR, EIGHT)
    for index in fallen:
        made.table.remove(made.table.units[index])
    assert made.state.scenario.winner() == winner


def test_a_whole_battle_goes_to_the_side_ahead_on_points(force):
    rules = {"victory": {"turns": 1}, "board": {"columns": 5, "rows": 7, "ground": 3}}
    rules["units"] = {"Zombies": {"hp": 1}}
    regiment = force({"type": "Infantry", "at": ["A5"]}, rules=rules)
    game = game_of(regiment, force({"type": "Zombies", "count": 2}, rules=rules))
    game.answer_all([1, tile(0, 1), 2, tile(4, 0), *rolls(6, 1), 0, "shoot", 1, *rolls(6), 2, "wait"])
    assert (game.battle.outcome().winner, game.battle.outcome().length) == (0, 1)


def test_a_stunned_unit_takes_no_order_and_loses_only_that_turn(scene):
    made = scene({"G12": "Infantry"}, {"G1": "Zombies"})
    made["G12"].stunned = True
    with pytest.raises(IllegalAnswer, match="stunned"):
        made.move("G12", "G11")
    made.morale()
    made.play_turn()
    assert (made["G12"].tile, made["G12"].stunned) == (made.tile("G12"), False)


def test_a_fleeing_units_player_picks_among_the_tiles_nearest_its_edge(force):
    rules = {"board": {"columns": 5, "rows": 7, "ground": 3, "horde_ground": 3}}
    regiment = force({"type": "Infantry", "at": ["C5"]}, rules=rules)
    game = game_of(regiment, force("Zombies", rules=rules))
    game.answer_all([1, tile(2, 2), *rolls(1, 6), 1, "strike", 0, tile(2, 3), *rolls(4, 1), 0])
    assert game.question.why == "Where does it flee to?"
    assert {place.path[0][1] for place in game.question.places} == {6}
    with pytest.raises(IllegalAnswer, match="near to its own edge"):
        game.answer(tile(2, 5))
    game.answer(tile(1, 6))
    assert game.battle.table.units[0].tile is game.battle.table.at(1, 6)
