"""Scripted dice. A script that runs out fails, so each test also fixes which rolls are made."""

import pytest

from listbuilder.games.irregular_space.combat import (
    FAST,
    LONG,
    MEDIUM,
    MOVING,
    OUT_OF_RANGE,
    RACING,
    SHORT,
    STILL,
)
from listbuilder.tabletop.questions import IllegalAnswer
from listbuilder.tabletop.routes import Route
from listbuilder.tabletop.terrain import Feature, FeatureType

# Bases are 0.75" wide, so these two are 5" apart: a Trooper needs 12, and its effect roll is at -1.
HERE, THERE = {"at": (10, 10)}, {"at": (10, 15.75)}
TOUCHING = {"at": (10, 11)}
PASS, FAIL = 1, 20


def spent(battle):
    return battle.dice.script == []


def move(battle, fighter, *path):
    route = Route()
    route.follow(fighter.x, fighter.y, tuple((float(x), float(y)) for x, y in path))
    battle.actions.move(fighter, route)


def refused(rule):
    return pytest.raises(IllegalAnswer, match=rule)


@pytest.mark.parametrize(
    ("rolls", "ticked"),
    [
        ([13], 0),
        ([12, 1], 0),
        ([12, 2, PASS], 1),
        ([1, 9, PASS], 1),
        ([1, 10, PASS], 2),
        ([1, 16, PASS], 2),
        ([1, 17], 4),
    ],
)
def test_a_low_roll_hits_and_the_effect_roll_wounds_or_kills(scene, rolls, ticked):
    battle, shooter, target = scene([HERE], [THERE], rolls)
    battle.actions.shoot(shooter, target)
    assert (target.ticked, target.alive, shooter.kills) == (ticked, ticked < 4, ticked == 4)
    assert spent(battle)


@pytest.mark.parametrize(
    ("gap", "band"), [(9, SHORT), (9.25, MEDIUM), (18, MEDIUM), (28, LONG), (28.25, OUT_OF_RANGE)]
)
def test_range_is_measured_between_bases(scene, gap, band):
    battle, shooter, target = scene([{"at": (1, 1)}], [{"at": (1, 1.75 + gap)}])
    assert battle.state.range_to(shooter, target) == band


def test_blocking_terrain_stops_sight_and_movement(scene):
    battle, shooter, target = scene([HERE], [THERE], features=[Feature(10.0, 13.0, 1.0, FeatureType.ROCK)])
    with refused("in sight"):
        battle.actions.shoot(shooter, target)
    with refused("round blocking terrain"):
        move(battle, shooter, (10, 14.5))
    move(battle, shooter, (12, 13), (11.5, 14))
    assert battle.state.can_shoot(shooter, target)


def test_a_move_cannot_be_repeated(scene):
    battle, figure, _ = scene([HERE], [THERE])
    move(battle, figure, (11, 10))
    with refused("once a turn"):
        move(battle, figure, (12, 10))
    assert figure.x == 11


def test_cover_and_the_targets_last_move_change_the_number(scene):
    battle, shooter, target = scene([HERE], [THERE], features=[Feature(12.0, 16.0, 1.0, FeatureType.WOODS)])
    move(battle, target, (12.0, 16.0))
    assert battle.state.number_needed(shooter, target, SHORT, False) == 12 - 1 - 4
    battle.actions.stand(target)
    assert battle.state.number_needed(shooter, target, SHORT, False) == 12 - 4


@pytest.mark.parametrize(("inches", "speed"), [(0, STILL), (6, MOVING), (12, FAST), (13, RACING)])
def test_the_length_of_a_move_sets_the_speed(scene, inches, speed):
    battle, rider, _ = scene([{**HERE, "mount": "Hover Bike"}], [THERE])
    move(battle, rider, (10.0 + inches, 10.0))
    assert rider.speed == speed


@pytest.mark.parametrize(("ticked", "reached"), [(0, 16), (1, 16), (2, 13)])
def test_a_move_is_limited_and_halved_by_a_serious_wound(scene, ticked, reached):
    battle, figure, _ = scene([HERE], [THERE])
    figure.ticked = ticked
    with refused("at most"):
        move(battle, figure, (reached + 0.1, 10))
    move(battle, figure, (reached, 10))
    assert figure.x == reached


def test_aim_builds_to_two_turns_and_is_spent_by_a_shot(scene):
    battle, shooter, target = scene([{**HERE, "shoot": 2}], [THERE], [17, 17])
    for _ in range(2):
        battle.actions.aim(shooter, target)
        shooter.acted = False
    with refused("has its limit"):
        battle.actions.aim(shooter, target)
    assert shooter.aim == 2
    battle.actions.shoot(shooter, target)
    assert (target.alive, shooter.aim) == (False, 0)


def test_moving_loses_aim_and_silences_a_heavy_gun_except_on_a_vehicle(scene):
    first = [{**HERE, "gun": "Machine Gun"}, {"at": (20, 10), "type": "Scout Car"}]
    battle, gunner, car, _ = scene(first, [THERE])
    gunner.aim = 2
    assert gunner.can_fire()
    move(battle, gunner, (9.0, 10.0))
    move(battle, car, (21.0, 10.0))
    assert (gunner.aim, gunner.can_fire(), car.can_fire()) == (0, False, True)


def test_a_squad_fires_together_at_one_target_and_may_waste_hits(scene):
    squad = [{"at": (x, 10), "squad": "Alpha"} for x in (10, 12, 20)]
    battle, first, near, far, loner, target = scene([*squad, {"at": (8, 10)}], [THERE], [14, 14, 17])
    battle.actions.shoot(first, target)
    assert [figure.acted for figure in (first, near, far, loner)] == [True, True, False, False]
    assert not target.alive
    assert spent(battle)


def test_several_shots_add_their_wounds_and_cause_one_test(scene):
    battle, shooter, target = scene([{**HERE, "gun": "Assault Rifle"}], [THERE], [1, 1, 3, 11, PASS])
    battle.actions.shoot(shooter, target)
    assert target.ticked == 3
    assert spent(battle)


@pytest.mark.parametrize(
    ("rolls", "alive"), [([6, 10, 20], [False, True]), ([7, 10], [True, True]), ([8, 10, 20], [True, False])]
)
def test_the_higher_d20_plus_melee_wins_and_a_tie_harms_no_one(scene, rolls, alive):
    battle, one, other = scene(
        [{**HERE, "melee": 7, "armour": 0}], [{**TOUCHING, "melee": 4, "armour": 0}], rolls
    )
    battle.actions.fight(one, other)
    assert [one.alive, other.alive] == alive
    assert spent(battle)


def test_a_charge_adds_its_bonus_and_locks_both_figures(scene):
    battle, one, friend, other = scene([HERE, {"at": (5, 10)}], [THERE], [8, 10])
    move(battle, one, (10.0, 14.9))
    battle.actions.fight(one, other)
    assert spent(battle)
    with refused("not in melee"):
        battle.actions.shoot(friend, other)
    with refused("locked"):
        move(battle, other, (10, 18))
    assert (friend.acted, other.y, other.can_fire()) == (False, 15.75, False)


def test_a_vehicle_is_never_locked(scene):
    battle, walker, enemy = scene([{**HERE, "type": "Walker"}], [{"at": (10, 11.5)}])
    assert battle.state.in_reach(walker, enemy)
    assert walker.can_fire()
    assert enemy.can_fire()


@pytest.mark.parametrize(
    ("led", "roll", "shaken"), [(False, 12, False), (False, 13, True), (True, 15, False), (True, 16, True)]
)
def test_a_wound_tests_bravery_which_a_leader_helps(scene, led, roll, shaken):
    leader = {"type": "Leader", "at": (10, 22 if led else 30)}
    battle, shooter, target, _ = scene([HERE], [THERE, leader], [1, 2, roll])
    battle.actions.shoot(shooter, target)
    assert (target.shaken, target.can_fire()) == (shaken, not shaken)


def test_a_death_tests_friends_nearby_and_a_shaken_one_flees(scene):
    others = [{"at": (12, 16)}, {"at": (8, 16)}, {"at": (20, 16)}]
    battle, shooter, target, steady, shaken, far = scene([HERE], [THERE, *others], [1, 20, FAIL, FAIL])
    shaken.shaken = True
    battle.actions.shoot(shooter, target)
    assert (steady.alive, steady.shaken, shaken.alive, far.shaken) == (True, True, False, False)


def test_failing_to_rally_costs_only_the_move(scene):
    battle, figure, _ = scene([HERE], [THERE], [FAIL, PASS])
    figure.shaken = True
    battle.actions.rally(figure)
    with refused("shaken"):
        move(battle, figure, (9, 9))
    assert (figure.alive, figure.shaken, figure.x) == (True, True, 10)
    battle.actions.rally(figure)
    assert not figure.shaken


@pytest.mark.parametrize(("roll", "ticked"), [(16, 0), (17, 3)])
def test_a_medic_treats_a_friend_in_place_of_shooting(scene, roll, ticked):
    first = [{**HERE, "type": "Medic"}, {"at": (12, 10)}, {"at": (7, 10), "type": "Tank"}, {"at": (30, 10)}]
    battle, medic, patient, tank, far, _ = scene(first, [THERE], [roll])
    patient.ticked = tank.ticked = far.ticked = 3
    for friend in (tank, far):
        with refused("a medic treats"):
            battle.actions.treat(medic, friend)
    battle.actions.treat(medic, patient)
    assert (patient.ticked, tank.ticked, far.ticked, medic.can_fire()) == (ticked, 3, 3, False)


def test_jamming_spoils_the_next_shot_of_a_group_but_not_of_a_bow(scene):
    second = [THERE, {"at": (12, 16)}, {"at": (8, 16), "gun": "Bow"}, {"at": (25, 16)}]
    battle, jammer, target, *others = scene([{**HERE, "type": "EW Specialist"}], second, [15, 7])
    target.aim = 2
    battle.actions.jam(jammer, target)
    assert [figure.jammed for figure in (target, *others)] == [True, True, False, False]
    battle.actions.shoot(target, jammer)
    assert (jammer.ticked, target.jammed) == (0, False)


@pytest.mark.parametrize(("ticked", "needed"), [(1, 10), (2, 8)])
def test_a_wounded_shooter_needs_a_lower_roll(scene, ticked, needed):
    battle, shooter, target = scene([HERE], [THERE], [needed + 1, needed, 20])
    shooter.ticked = ticked
    for alive in (True, False):
        shooter.acted = False
        battle.actions.shoot(shooter, target)
        assert target.alive == alive


def test_a_wound_spoils_the_targets_aim_but_a_harmless_hit_does_not(scene):
    battle, shooter, target = scene([HERE], [THERE], [1, 1, 1, 2, PASS])
    target.aim = 2
    for aim in (2, 0):
        shooter.acted = False
        battle.actions.shoot(shooter, target)
        assert target.aim == aim


@pytest.mark.parametrize(("ticked", "rolls"), [((1, 0), [12, 10]), ((0, 2), [6, 10])])
def test_wounds_count_against_either_side_in_melee_and_both_lose_their_aim(scene, ticked, rolls):
    battle, one, other = scene([HERE], [TOUCHING], rolls)
    one.ticked, other.ticked = ticked
    one.aim = other.aim = 2
    battle.actions.fight(one, other)
    assert (one.ticked, other.ticked, one.aim, other.aim) == (*ticked, 0, 0)
    assert spent(battle)


def test_the_winner_of_a_melee_is_free_once_its_enemy_is_gone(scene):
    battle, one, other = scene([{**HERE, "weapon": "Sword"}], [TOUCHING], [20, 1, 20])
    assert one.locked
    battle.actions.fight(one, other)
    assert one.can_fire()


def test_a_shaken_leader_helps_no_one(scene):
    battle, figure, leader, _ = scene([HERE, {"type": "Leader", "at": (12, 10)}], [THERE])
    assert battle.state.is_led(figure)
    leader.shaken = True
    assert not battle.state.is_led(figure)


def test_jamming_wears_off_with_a_chance_to_shoot_that_is_not_taken(scene):
    battle, figure, _ = scene([HERE], [THERE])
    figure.jammed = True
    battle.actions.end_shooting(figure)
    assert not figure.jammed
