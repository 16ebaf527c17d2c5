"""Each scenario as its briefing words it. The table is 24 inches square, and a base 1 inch."""

import pytest

from listbuilder.tabletop.battle import DRAW, UNDECIDED
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.playthrough import Playthrough
from listbuilder.tabletop.questions import IllegalAnswer, PickPlace, Roll
from listbuilder.tabletop.replay import EventKind, Replay

BAND = "Warrior 5 leader, Soldier 3 x3, Assassin 3"


@pytest.fixture
def set_out(scene):
    def build(name, a, b, rolls=()):
        s = scene(a, b, rolls, options={"scenario": name})
        s.state.scenario.begin(None)
        return s, s.state.scenario

    return build


@pytest.mark.parametrize(("name", "points"), [("shrines", [1, 0]), ("hill", [0, 1])])
def test_heads_hold_a_shrine_and_might_the_hill_and_totems_neither(set_out, name, points):
    weak = [("Soldier 1", 10, 12), ("Soldier 1", 12, 10), ("Totem 9", 10.5, 10.5)]
    _, scenario = set_out(name, weak, [("Warrior 5", 14, 12), ("Totem 1", 12, 14), ("Warrior 5", 20, 20)])
    for side in (0, 1):
        scenario.run_opens(side, None)
    assert scenario.points == points


def test_an_even_site_scores_for_nobody_and_the_fifth_point_takes_the_hill(set_out):
    s, hill = set_out("hill", [("Soldier 3", 10, 12)], [("Soldier 3", 15.5, 12)])
    hill.run_opens(0, None)
    assert hill.points == [0, 0]
    s.table.shift(s.b[0], 15.6, 12.0)
    winners = []
    for _ in range(5):
        hill.run_opens(0, None)
        winners.append(hill.winner(1))
    assert winners == [UNDECIDED] * 4 + [0]


@pytest.mark.parametrize("at", [(18.0, 12.0), (3.0, 5.0), (3.0, 19.0)])
def test_a_shrine_stands_between_the_zones_and_over_six_inches_from_another(set_out, at):
    _, shrines = set_out("shrines", [("Soldier 3", 1, 1)], [("Soldier 3", 23, 23)])
    with pytest.raises(IllegalAnswer, match="between the two zones"):
        shrines.place(0, *at, None)
    shrines.place(0, 18.1, 12.0, None)
    assert len(shrines.sites) == 2


def test_the_relic_is_not_taken_beside_an_enemy(set_out):
    s, relic = set_out("relic", [("Soldier 3", 12, 13)], [("Soldier 3", 12, 11)])
    s.activate(s.a[0])
    assert relic.bearer is None


def test_the_relic_halves_its_bearers_move_and_wins_near_its_own_edge(set_out):
    s, relic = set_out("relic", [("Soldier 3", 12, 13)], [("Soldier 3", 2, 2)])
    whole = s.a[0].move
    actions = s.activate(s.a[0])
    assert (relic.bearer, s.a[0].move) == (s.a[0], whole / 2)
    s.table.shift(s.a[0], 12.0, 20.4)
    assert relic.winner(1) == UNDECIDED
    actions.move(s.route((12, 20.5)))
    assert relic.winner(1) == 0


def test_a_bearer_who_falls_leaves_the_relic_there(set_out):
    s, relic = set_out("relic", [("Soldier 1", 12, 13), ("Soldier 1", 1, 1)], [("Soldier 9", 12, 5)], [6] * 9)
    s.activate(s.a[0]).move(s.route((12, 14)))
    s.activate(s.b[0]).shoot(s.a[0])
    assert (relic.bearer, relic.at.y) == (None, 14)


@pytest.mark.parametrize(("victim", "winner"), [("Soldier 1 leader", 0), ("Soldier 1", UNDECIDED)])
def test_the_hunt_ends_with_the_leader_and_nobody_else(set_out, victim, winner):
    s, hunt = set_out("hunt", [("Soldier 9", 5, 5)], [(victim, 9, 5), ("Warrior 5", 20, 20)], [6] * 9)
    s.activate(s.a[0]).shoot(s.b[0])
    assert hunt.winner(1) == winner


def test_in_corners_everyone_starts_within_eleven_inches_of_opposite_corners(play_of, warband_of):
    band, replay = warband_of("Warrior 5 leader, Soldier 3 x5"), Replay()
    play_of().matchup(band, band, ("tactician", "rush"), {"scenario": "corners"}).prepare().fight(
        Dice(1), replay
    )
    starts = {
        event.piece: complex(*event.path[0]) for event in replay.events if event.kind == EventKind.PLACE
    }
    assert len(starts) == 12
    assert all(abs(at - (24j if piece < 6 else 24)) <= 10.5 + 1e-6 for piece, at in starts.items())


@pytest.mark.parametrize(
    ("name", "feat"),
    [
        ("shrines", "has reached 15"),
        ("hill", "has reached 5"),
        ("relic", "takes the relic"),
        ("hunt", "hunted"),
    ],
)
def test_the_tactician_plays_for_the_objective(play_of, warband_of, name, feat):
    band, told = warband_of(BAND), 0
    battle = play_of().matchup(band, band, ("tactician", "tactician"), {"scenario": name}).prepare()
    for seed in range(8):
        battle.fight(Dice(seed), replay := Replay())
        told += any(feat in line for line in replay.lines())
    assert told >= 2


def test_mixed_draws_every_scenario(play_of, warband_of):
    band, seen = warband_of("Soldier 3"), set()
    battle = play_of().matchup(band, band, ("rush", "rush"), {"scenario": "mixed"}).prepare()
    for seed in range(40):
        battle.fight(Dice(seed), None)
        seen.add(battle.state.scenario.title)
    assert len(seen) == 6


@pytest.mark.parametrize("side", [0, 1])
def test_either_side_takes_the_hill_with_exactly_five_points(set_out, side):
    _, hill = set_out("hill", [("Soldier 3", 1, 1)], [("Soldier 3", 23, 23)])
    hill.points[side] = 4
    assert hill.winner(1) == UNDECIDED
    hill.points[side] = 5
    assert hill.winner(1) == side


def test_two_sides_that_are_beaten_at_once_draw(set_out):
    s, pitched = set_out("pitched", [("Totem 3", 1, 1)], [("Totem 3", 23, 23)])
    for side in s.table.sides:
        side.beaten = True
    assert pitched.winner(0) == DRAW


@pytest.mark.parametrize("edge", ["top", "bottom"])
@pytest.mark.parametrize("winner", [0, 1])
def test_the_roll_offs_winner_places_the_first_shrine_and_the_last_placer_deploys_on_the_edge_it_picks(
    play_of, warband_of, winner, edge
):
    band = warband_of("Soldier 3")
    matchup = play_of().matchup(band, band, ("rush", "rush"), {"scenario": "shrines"})
    game = Playthrough(matchup, Dice(), (False, False), False, [])
    game.answer_all([Roll((6 if side == winner else 1,)) for side in (0, 1)])
    placers = []
    while isinstance(game.question, PickPlace):
        placers.append(game.question.side)
        game.answer(game.question.places[0])
    assert placers == [winner, 1 - winner] * 2
    game.answer(edge)
    assert game.question.side == placers[-1]
    game.answer(game.question.pieces[0])
    assert all((place.path[0][1] > 12) == (edge == "bottom") for place in game.question.places)
