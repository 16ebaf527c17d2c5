"""How the tactician brings a horde on."""

import pytest

from listbuilder.games.damned.battle.players import Action
from listbuilder.games.damned.battle.state import Stage
from listbuilder.games.damned.battle.tiles import distance
from listbuilder.tabletop.dice import Dice

CLEVER = ("tactician", "tactician")
RIDERS, SHAMBLERS = {"type": "Zombie Horsemen", "count": 2}, {"type": "Zombies", "count": 6}


def meeting(regiment, horde):
    return regiment.play.matchup(regiment.roster, horde.roster, CLEVER, {}).prepare()


def set_up(regiment, horde):
    """The horde's units, once both sides stand on the map."""
    battle = meeting(regiment, horde)
    battle.start(Dice(1), None)
    while battle.state.stage is not Stage.ROLL_OFF:
        battle.step()
    return battle.table.sides[1].on_map


def test_the_slow_set_up_in_front_of_the_swift(force):
    units = set_up(force("Infantry"), force(RIDERS, SHAMBLERS))
    assert {(unit.profile.move, unit.tile.y) for unit in units} == {(2, 1), (4, 0)}


def test_a_horde_sets_up_opposite_its_enemy(force):
    units = set_up(force({"type": "Infantry", "at": ["A10"]}), force(SHAMBLERS))
    assert sorted(unit.tile.x for unit in units) == [0, 1, 2, 3, 4, 5]


def test_the_order_of_a_hordes_list_does_not_change_its_battles(force):
    regiment = force({"type": "Infantry", "count": 7})
    results = []
    for horde in (force(RIDERS, SHAMBLERS), force(SHAMBLERS, RIDERS)):
        battle = meeting(regiment, horde)
        outcomes = [battle.fight(Dice(1, number), None) for number in range(4)]
        results.append([(outcome.winner, outcome.length, outcome.survived[:7]) for outcome in outcomes])
    assert results[0] == results[1]


@pytest.mark.parametrize("gun", ["Infantry", "Gatling Gun"])
def test_the_swift_wait_just_out_of_range_for_the_slow(scene, gun):
    made = scene({"G12": gun}, {"G4": "Zombie Horsemen", "A1": "Zombies"}, CLEVER)
    order = made.battle.bots[1].order(made["G4"])
    assert distance(order.tile, made["G12"].tile) == made["G12"].profile.range + 1


def test_the_swift_charge_once_the_slow_are_about_to_strike(scene):
    made = scene({"G12": "Infantry"}, {"G4": "Zombie Horsemen", "H9": "Zombies"}, CLEVER)
    order = made.battle.bots[1].order(made["G4"])
    assert (order.action, distance(order.tile, made["G12"].tile)) == (Action.MOVE, 4)
