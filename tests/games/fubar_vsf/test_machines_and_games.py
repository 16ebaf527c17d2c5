"""Small arms against machines, and Captain Darling's Denmark Crossing and Broomhandle games."""

import pytest

from listbuilder.tabletop.battle import DRAW, UNDECIDED

RIFLES, CANNON = "Infantry Section", {"kind": "Gun Team", "weapon": "Heavy Cannon"}


@pytest.mark.parametrize("machine", ["Walker", "Steam Wagon", "Landship", "Tripod"])
@pytest.mark.parametrize("level", ["Seasoned", "Veteran", "Elite"])
def test_a_heavy_cannon_harms_an_armoured_machine_twice_as_often_as_rifles(force, machine, level):
    made = force({"kind": RIFLES, "level": level}, {**CANNON, "level": level}, machine)
    *firers, target = made.roster.units
    outcomes = [made.play.odds(firer, target, {"range": 12}).outcomes["target"] for firer in firers]
    rifles, cannon = (chances["damaged"] + chances["destroyed"] for chances in outcomes)
    assert cannon >= 2 * rifles > 0


def test_small_arms_hit_an_unarmoured_machine_as_usual(force):
    made = force(RIFLES, "Blimp")
    assert "hitting on 4+" in made.play.odds(*made.roster.units, {"range": 12}).working


@pytest.mark.parametrize(
    ("machine", "dice", "held"), [("Tripod", 4, False), ("Landship", 4, False), ("Walker", 2, True)]
)
def test_infantry_cannot_hold_a_tripod_or_a_landship(scene, machine, dice, held):
    made = scene([(RIFLES, 30, 30)], [(machine, 30, 24)])
    made.act([6, *[5] * 8, *[1] * dice], "ASSAULT", target=made.foe)
    assert (made.foe.engaged, made.foe.done, made.us.engaged) == (held, held, held)


def test_a_guard_that_does_not_fire_is_not_in_the_log(scene):
    made = scene([(RIFLES, 30, 40)], [(RIFLES, 30, 10)])
    made.foe.on_guard = True
    made.act([6], "RUN", (30, 0))
    assert made.foe.on_guard
    assert "guard" not in made.log


def test_at_denmark_crossing_only_machines_activate_freely_and_only_in_turn_one(scene):
    made = scene([("Walker", 10, 44), (RIFLES, 30, 44)], [("Walker", 10, 4)], scenario="denmark crossing")
    assert made.act([])
    assert not made.act([2], troop=made.troops[1])
    made.state.turn = 2
    assert not made.act([2])


@pytest.mark.parametrize(
    ("turn", "rolls", "over"),
    [(7, [], False), (8, [3], False), (8, [2], True), (9, [4], False), (9, [3], True), (10, [], True)],
)
def test_denmark_crossing_has_a_ninth_turn_on_three_and_a_tenth_on_four(scene, turn, rolls, over):
    made = scene([("Walker", 10, 44)], [("Walker", 10, 4)], scenario="denmark crossing")
    made.dice.script = rolls
    assert made.state.scenario.end_turn(turn, made.dice, None) == (DRAW if over else UNDECIDED)
    assert not made.dice.script


def test_denmark_crossing_goes_by_guns_lost_and_not_by_points(scene):
    ours = [("Landship", 10, 44)]
    made = scene(ours, [("Walker", 10, 4), ("Walker", 20, 4), ("Walker", 30, 4)], scenario="denmark crossing")
    made.state.turn = 10
    made.us.guns[0].lost = True
    assert made.winner() == 1
    for walker in made.troops[1:3]:
        walker.destroyed = True
    assert made.winner() == 0


@pytest.fixture
def crate(scene):
    """Our section has walked up to the crate, with the enemy so far from it."""

    def make(enemy_y=4, kind=RIFLES):
        made = scene([(kind, 36, 30)], [(RIFLES, 36, enemy_y)], scenario="broomhandle")
        made.act([6], "WALK", (36, 25))
        return made

    return make


def test_the_crate_is_carried_slowly_and_wins_at_home(crate):
    made = crate()
    made.act([6], "RUN", (36, 48))
    assert (made.place, made.winner()) == ((36, 29), UNDECIDED)
    for _ in range(3):
        made.act([6], "RUN", (36, 48))
    assert made.winner() == 0


@pytest.mark.parametrize("options", [{"enemy_y": 18}, {"kind": "Blimp"}])
def test_the_crate_is_not_taken_under_the_enemys_nose_nor_by_a_flyer(crate, options):
    assert crate(**options).state.scenario.bearer < 0


def test_after_twelve_turns_the_crates_bearer_wins_whatever_it_has_lost(crate):
    made = crate()
    made.us.figures, made.state.turn = 1, 11
    assert made.winner() == UNDECIDED
    made.state.turn = 12
    assert made.winner() == 0


def test_a_fallen_bearer_drops_the_crate(crate):
    made = crate(kind="Walker")
    made.damage(6, 6)
    assert made.state.scenario.bearer < 0
