"""Facing, crew and passengers; aiming at one enemy; what counts as a charge."""

import pytest

from listbuilder.tabletop.questions import IllegalAnswer
from listbuilder.tabletop.routes import Route
from listbuilder.tabletop.terrain import Feature, FeatureType

CAR = {"type": "Scout Car", "at": (18, 20)}
ENEMY = {"at": (18, 4)}


def move(battle, fighter, x, y):
    route = Route()
    route.follow(fighter.x, fighter.y, ((float(x), float(y)),))
    fighter.moved = False
    battle.actions.move(fighter, route)


@pytest.mark.parametrize(
    ("at", "boxes"), [((18, 10), 1), ((12, 18), 1), ((12, 13), 1), ((24, 18), 1), ((18, 26), 2)]
)
def test_a_vehicle_is_weakest_behind(scene, at, boxes):
    battle, tank, gunner = scene([{"type": "Tank", "at": (18, 18)}], [{"at": at}], [1, 18, 1])
    battle.actions.shoot(gunner, tank)
    assert tank.ticked == boxes


@pytest.mark.parametrize(("facing", "harmed"), [((18.0, 0.0), False), ((0.0, 18.0), True)])
def test_a_shot_that_bounces_off_the_front_gets_through_a_side(scene, facing, harmed):
    battle, tank, gunner = scene([{"type": "Tank", "at": (18, 18)}], [{"at": (18, 10)}], [1, 15, 1])
    battle.actions.face(tank, facing)
    battle.actions.shoot(gunner, tank)
    assert bool(tank.ticked) == harmed


def test_the_odds_know_the_facing(force):
    made = force({}, {"type": "Tank"})
    safe = [
        made.play.odds(*made.roster.units, {"facing": arc}).outcomes["target"]["unharmed"]
        for arc in ("front", "side", "rear")
    ]
    assert safe[0] > safe[1] > safe[2]


@pytest.mark.parametrize(("ticked", "fires"), [(5, True), (6, False)])
def test_the_last_of_a_crew_drives_or_fires(scene, ticked, fires):
    battle, tank, _ = scene([{"type": "Tank", "at": (18, 18)}], [ENEMY])
    tank.ticked = ticked
    assert tank.can_fire()
    move(battle, tank, 18, 17)
    assert tank.can_fire() == fires


def test_a_tank_does_not_test_when_a_sniper_dies_beside_it(scene):
    battle, sniper, _, _, enemy = scene(
        [{"at": (18, 18)}, {"type": "Tank", "at": (20, 18)}, {"at": (16, 18)}], [ENEMY], [1, 20, 1]
    )
    battle.actions.shoot(enemy, sniper)
    assert (sniper.alive, battle.dice.script) == (False, [])


def test_a_passenger_rides_out_of_harms_way_and_gets_out_beside_the_vehicle(scene):
    battle, car, rider, enemy = scene([CAR, {"at": (15, 20)}], [ENEMY])
    battle.actions.board(rider, car)
    move(battle, car, 18, 10)
    assert not (
        battle.state.can_shoot(enemy, rider) or rider.can_fire() or battle.state.scenario.lost(rider.ours)
    )
    with pytest.raises(IllegalAnswer, match="at most"):
        move(battle, rider, 18, 6)
    move(battle, rider, 21, 10)
    assert battle.state.can_shoot(enemy, rider)
    assert (rider.can_fire(), rider.charging) == (True, False)


def test_only_figures_on_foot_board_within_their_move_while_there_are_seats(scene):
    others = [{"at": (30, 20)}, {"mount": "Hover Bike", "at": (18, 23)}]
    battle, car, far, biker, *four, _ = scene(
        [CAR, *others, *({"at": (15, y)} for y in range(18, 22))], [ENEMY]
    )
    assert not battle.state.lifts(far) + battle.state.lifts(biker)
    for rider in four[:3]:
        battle.actions.board(rider, car)
    with pytest.raises(IllegalAnswer):
        battle.actions.board(four[3], car)


@pytest.mark.parametrize(("rolls", "lives"), [([1], True), ([20], False)])
def test_passengers_take_an_effect_roll_when_their_vehicle_is_destroyed(scene, rolls, lives):
    battle, car, rider, enemy = scene([CAR, {"armour": 0, "at": (15, 20)}], [ENEMY], [1, 20, *rolls])
    battle.actions.board(rider, car)
    car.ticked = 4
    battle.actions.shoot(enemy, car)
    assert (car.alive, rider.on_table(), battle.dice.script) == (False, lives, [])


def test_aim_counts_against_one_enemy_and_is_lost_with_sight_of_it(scene):
    wall = Feature(20.0, 10.0, 0.0, FeatureType.WALL, 2.0, 0.5)
    battle, shooter, one, other = scene([{"at": (18, 18)}], [ENEMY, {"at": (17, 4)}], features=[wall])
    battle.actions.aim(shooter, one)
    aimed, unaimed = (battle.state.number_needed(shooter, enemy, 1, False) for enemy in (one, other))
    assert aimed == unaimed + 4
    move(battle, one, 21, 4)
    assert shooter.aim == 0
    shooter.acted = False
    with pytest.raises(IllegalAnswer, match="in sight"):
        battle.actions.aim(shooter, one)


@pytest.mark.parametrize(("start", "charges"), [(6, False), (8.4, False), (8.5, True)])
def test_a_shuffle_is_no_charge(scene, start, charges):
    battle, raider, _ = scene([{"type": "Raider", "at": (18, start)}], [ENEMY])
    move(battle, raider, 18, 5.5)
    assert raider.charging == charges


def test_a_leader_does_not_walk_ahead_of_its_gun_line(scene):
    line = [{"at": (x, 30)} for x in (14, 16, 20, 22)]
    battle, leader, *_ = scene(
        [{"type": "Leader", "at": (18, 30)}, *line], [ENEMY], bots=("tactician", "rush")
    )
    assert battle.bots[0].move(leader).y >= 29.5
