"""Whole battles, and the bots."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from listbuilder.core.errors import ListbuilderError
from listbuilder.games.damned.battle.state import Stage
from listbuilder.games.damned.battle.tiles import distance
from listbuilder.tabletop.battle import DRAW
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.replay import Replay

BOTS = ("tactician", "rush", "random")
CLEVER = ("tactician", "tactician")
LIVING = ("Infantry", "Engineers", "Cavalry", "Commander", "Cannon", "Gatling Gun")
UNDEAD = ("Zombies", "Ghouls", "Zombie Horsemen", "Dead Riflemen", "Hulk", "Wraiths")


def field(a, b, bots=CLEVER, **options):
    return pickle.loads(pickle.dumps(a.play.matchup(a.roster, b.roster, bots, options))).prepare()


def played_to(battle, stage):
    """Steps on to the next time that the battle is at this stage, or to its end."""
    battle.step()
    while battle.state.stage is not stage and battle.outcome() is None:
        battle.step()
    return battle


def started(battle, dice, replay=None):
    """With both sides set up."""
    battle.start(dice, replay)
    return played_to(battle, Stage.ROLL_OFF)


def wins(ready, battles):
    return sum(ready.fight(Dice(1, i), None).winner == 0 for i in range(battles))


def test_a_battle_depends_on_its_dice_alone(samples):
    used, replay = field(samples[1], samples[3]), Replay()
    used.fight(Dice(9), None)
    assert used.fight(Dice(3), None) == field(samples[1], samples[3]).fight(Dice(3), replay)
    assert "wins" in replay.lines()[-1]
    assert replay.tiled


def test_a_regiment_does_better_dug_in(samples):
    named = {force.name: force for force in samples}
    pair = named["Railhead Guard"], named["Shambling Tide"]
    assert wins(field(*pair), 16) > wins(field(*pair, terrain="open"), 16) + 3


def test_the_tactician_beats_random_on_either_side(samples):
    assert wins(field(samples[1], samples[3], ("tactician", "random")), 5) >= 4
    assert wins(field(samples[3], samples[1], ("tactician", "random")), 5) >= 4


def test_the_second_regiment_has_its_own_ground_turned_round(force):
    a = force({"type": "Engineers", "at": ["A14"]}, terrain={"Ridge": ["N1"]})
    b = force({"type": "Engineers", "at": ["B10"]}, structures={"Trench": ["B10"]})
    battle = started(field(a, b), Dice())
    tile = battle.table.sides[1].units[0].tile
    assert (tile.x, tile.y, tile.ground.fire_armor) == (12, 4, 1)
    assert not battle.table.at(13, 0).ground.ridge


@pytest.mark.parametrize("bot", BOTS[:2])
def test_a_mirror_plays_the_same_from_either_edge(samples, bot):
    ready, ends = field(samples[0], samples[0], (bot, bot)), []
    for first in (0, 1):
        battle = started(ready, Dice(script=[2 - first, 1 + first]))
        battle.step()
        battle.dice.copy_from(Dice(4))
        for _ in range(6):
            played_to(battle, Stage.END)
        last = len(battle.table.tiles) - 1
        units = battle.table.sides[first].on_map + battle.table.sides[1 - first].on_map
        ends.append([(unit.hp, abs(first * last - unit.tile.index)) for unit in units])
    assert ends[0] == ends[1]


def test_a_regiment_breaks_at_a_quarter_and_a_horde_fights_to_the_last(scene):
    made = scene(
        *(
            {f"{column}{row}": kind for column in "ABCDEFGH"}
            for row, kind in ((14, "Infantry"), (1, "Zombies"))
        )
    )
    for side, holds in zip(made.table.sides, (3, 1), strict=True):
        for unit in side.units[holds:]:
            made.table.remove(unit)
        assert not made.state.scenario.beaten(side)
        made.table.remove(side.units[0])
        assert made.state.scenario.beaten(side)


def test_a_bloodless_battle_is_drawn_when_the_turns_run_out(force):
    harmless = force("Wraiths", rules={"weapons": {"Cold Touch": {"spectral": False}}})
    outcome = field(harmless, harmless).fight(Dice(), None)
    assert (outcome.winner, outcome.length) == (DRAW, 20)


def test_a_horde_with_wraiths_can_beat_its_mirror(samples):
    ready = field(samples[3], samples[3])
    assert DRAW not in [ready.fight(Dice(1, i), None).winner for i in range(3)]


def test_the_tactician_wastes_no_shot_on_the_immune_and_keeps_its_trench(scene):
    made = scene({"G10": "Infantry"}, {"G8": "Hulk", "G6": "Zombies"}, CLEVER, structures={"Trench": ["G10"]})
    bot = made.battle.bots[0]
    assert bot.order(made["G10"]).target is made["G6"]
    made.attack("G10", "G6", 1)
    assert bot.order(made["G10"]).tile is made.tile("G10")


@pytest.mark.parametrize(("shooter", "target"), [("Infantry", "G6"), ("Gatling Gun", "H6")])
def test_a_burst_is_kept_for_a_target_that_needs_it(scene, shooter, target):
    rules = {"units": {"Hulk": {"points": 8, "innate": ["Mindless"]}}}
    made = scene({"G10": shooter}, {"G6": "Zombies", "H6": "Hulk"}, CLEVER, rules=rules)
    assert made.battle.bots[0].order(made["G10"]).target is made[target]


@pytest.mark.parametrize(("units", "message"), [((), "0 units"), (("Zombeis",), "did you mean Zombies")])
def test_a_list_that_cannot_fight_says_why(force, units, message):
    with pytest.raises(ListbuilderError, match=message):
        field(force("Infantry"), force(*units))


def lists(types):
    unit = {
        "type": st.sampled_from(types),
        "count": st.integers(1, 4),
        "arrives": st.sampled_from([1, 1, 1, 3]),
    }
    return st.lists(st.fixed_dictionaries(unit), min_size=1, max_size=3)


spots = st.lists(
    st.sampled_from([f"{column}{row}" for column in "ABCDE" for row in range(1, 8)]), unique=True
)
either = lists(LIVING) | lists(UNDEAD)


@settings(max_examples=40)
@given(either, either, spots, st.tuples(*[st.sampled_from(BOTS)] * 2), st.integers(0, 4), st.integers(0, 99))
def test_every_turn_keeps_the_rules_on_a_cramped_map(force, ours, theirs, tiles, bots, move, seed):
    rules = {
        "board": {"columns": 5, "rows": 7, "ground": 2, "horde_ground": 1},
        "units": {"Zombies": {"move": move}, "Infantry": {"move": move}},
    }
    plan = {
        "terrain": {"Forest": tiles[0::5], "Ridge": tiles[1::5]},
        "structures": {
            "Trench": tiles[2::5],
            "Defensive Emplacement": tiles[3::5],
            "Barbed Wire": tiles[4::5],
        },
    }
    ready = field(force(*ours, rules=rules, **plan), force(*theirs, rules=rules, **plan), bots)
    battle = started(ready, Dice(seed), Replay())
    while battle.state.turn < 8 and battle.outcome() is None:
        before = {unit: unit.tile for unit in battle.table.units if unit.on_map}
        played_to(battle, Stage.END)
        assert all(distance(tile, unit.tile) <= unit.profile.move for unit, tile in before.items())
        for tile in battle.table.tiles:
            here = [unit for each in battle.table.sides for unit in each.on_map if unit.tile is tile]
            assert len(here) == tile.units <= tile.ground.capacity
            assert len({unit.side for unit in here}) <= 1
            assert sum(unit.profile.artillery for unit in here) <= tile.ground.artillery
            assert all(0 < unit.hp <= unit.profile.hp for unit in here)
    assert ready.fight(Dice(seed), None).length <= 20
