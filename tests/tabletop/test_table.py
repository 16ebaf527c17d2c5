from collections import Counter
from itertools import combinations

import pytest

from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.geometry import offset_squared
from listbuilder.tabletop.layouts import furnish, mixture
from listbuilder.tabletop.questions import IllegalAnswer, Unanswered


def test_a_seed_rolls_the_same_in_every_build():
    assert [Dice(1, stream).terrain.below(6) + 1 for stream in range(9)] == [3, 6, 4, 1, 6, 6, 2, 2, 5]


def test_the_first_two_rolls_of_neighbouring_battles_are_fair():
    pairs = Counter(
        (dice.roll_die(0, "Roll"), dice.roll_die(0, "Roll"))
        for dice in (Dice(7, stream) for stream in range(7200))
    )
    assert len(pairs) == 36
    assert sum((seen - 200) ** 2 / 200 for seen in pairs.values()) < 66.6  # Chi-squared, 35 degrees, 0.1%.


def test_scripted_rolls_come_in_order_and_then_run_out():
    dice = Dice(script=[6, 1])
    dice.bots.below(10)
    assert [dice.roll_die(0, "Roll"), dice.roll_die(0, "Roll")] == [6, 1]
    with pytest.raises(Unanswered):
        dice.roll_die(0, "Roll")


@pytest.mark.parametrize(("x", "y", "expected"), [(2, 3, 9), (-3, 4, 25), (7, 4, 25), (1, 0, 0)])
def test_distance_to_a_segment_stops_at_its_ends(x, y, expected):
    assert offset_squared(0.0, 0.0, 4.0, 0.0, float(x), float(y)) == pytest.approx(expected)


@pytest.mark.parametrize("seed", range(20))
def test_terrain_is_mirrored_and_leaves_lanes_round_what_blocks(seed):
    features = furnish(Dice(seed).terrain, 24.0, 24.0, mixture(3, 3), 1.6, 3.0, 1.5)
    assert len(features) >= 8
    for a, b in zip(features[::2], features[1::2], strict=True):
        assert (a.x + b.x, a.y + b.y, a.extent) == pytest.approx((24, 24, b.extent))
        assert a.type == b.type
    blocking = [piece for piece in features if piece.blocking]
    assert all(min(piece.x - piece.across(), piece.y - piece.down()) >= 1.49 for piece in blocking)
    assert not any(a.nears(b, 1.49) for a, b in combinations(blocking, 2))


def test_terrain_and_bots_take_nothing_from_the_rule_dice():
    quiet, busy = Dice(5, 2), Dice(5, 2)
    drawn = [[stream.below(6) + 1 for _ in range(20)] for stream in (busy.terrain, busy.bots)]
    rolls = [quiet.roll_die(0, "Roll") for _ in range(20)]
    assert [busy.roll_die(0, "Roll") for _ in range(20)] == rolls
    assert rolls != drawn[0] != drawn[1] != rolls


@pytest.mark.parametrize(("face", "sides"), [(99, 6), (7, 6), (0, 6), (21, 20)])
def test_a_scripted_face_must_be_on_the_die(face, sides):
    with pytest.raises(IllegalAnswer, match=f"a D{sides} shows 1 to {sides}, not {face}"):
        Dice(script=[1, face]).roll_dice(0, "Roll", 2, sides)
