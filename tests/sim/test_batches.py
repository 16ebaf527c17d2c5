import runpy
from itertools import count, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from listbuilder.sim.batches import Batch, Tally, fight
from listbuilder.tabletop.battle import DRAW
from listbuilder.tabletop.dice import Dice


@pytest.fixture
def duel(data):
    return runpy.run_path(str(data / "toy_battles.py"))["Duel"]()


def test_a_tally_counts_what_the_dice_rolled(duel):
    rolls = [Dice(5, stream).roll_die(0, "Roll") for stream in range(100, 700)]
    wins, draws = sum(roll <= 3 for roll in rolls), rolls.count(6)
    losses = 600 - wins - draws
    tally = fight(Batch(duel, 5, 100, 600), duel)
    assert (tally.battles, tally.wins, tally.draws, tally.losses) == (600, wins, draws, losses)
    assert tally.kills == (wins, losses)
    assert tally.survived == (wins + draws, losses + draws)
    assert tally.endings[1, 4] == rolls.count(4)
    assert tally.examples[DRAW, 6] == 100 + rolls.index(6)
    assert len(tally.endings) == len(tally.examples) == 6


@given(st.lists(st.integers(0, 40), max_size=5), st.randoms())
def test_batches_add_up_the_same_however_they_are_cut_and_ordered(duel, cuts, rng):
    parts = [fight(Batch(duel, 1, a, b - a), duel) for a, b in pairwise([0, *sorted(cuts), 40])]
    rng.shuffle(parts)
    assert sum(parts, Tally()) == fight(Batch(duel, 1, 0, 40), duel)


def test_a_stopped_batch_holds_the_battles_fought_so_far(duel):
    asked = count()
    assert fight(Batch(duel, 1, 0, 10**9), duel, lambda: next(asked) == 7) == fight(
        Batch(duel, 1, 0, 7), duel
    )
