"""Captain Darling's Tripod rules, line by line. A Tripod is Veteran: it activates on 3+ and hits on 4+."""

import pytest

from listbuilder.tabletop.questions import IllegalAnswer

AHEAD, RIGHT = (36, 0), (72, 40)


@pytest.fixture
def facing(scene):
    """A Tripod, and an enemy so many inches ahead of it, base to base."""

    def make(enemy="Infantry Section", gap=9, **more):
        enemy = {"kind": enemy} if isinstance(enemy, str) else enemy
        radius = 2.5 if enemy["kind"] == "Landship" else 1.5
        return scene([("Tripod", 36, 40)], [(enemy, 36, 40 - 2 - radius - gap)], **more)

    return make


@pytest.fixture
def alone(scene):
    """A Tripod with room to move, in sight of a distant enemy."""
    return scene([("Tripod", 36, 40)], [("Infantry Section", 5, 40)])


def lost(troop):
    return [gun.weapon.name for gun in troop.guns if gun.lost]


def test_a_failed_roll_other_than_1_is_no_event(alone):
    assert not alone.act([2])


def test_event_1_splat_carries_on_as_normal(alone):
    assert alone.act([1, 1], "RUN", AHEAD)
    assert alone.place == (36, 28)
    assert "SPLAT!" in alone.log


@pytest.mark.parametrize(("event", "name", "need"), [(2, "SQUISH!", 4), (5, "CRUNCH", 5)])
@pytest.mark.parametrize("short", [0, 1])
def test_events_2_and_5_hinder_the_next_activation_roll_only(alone, event, name, need, short):
    assert not alone.act([1, event])
    assert name in alone.log
    assert alone.act([need - short]) == (not short)
    assert alone.act([3])


def test_event_3_moves_it_straight_forward_2d6(alone):
    assert not alone.act([1, 3, 4, 5], "RUN", RIGHT)
    assert alone.place == (36, 31)


def test_event_3_cannot_move_an_immobilised_tripod(alone):
    alone.damage(4, 4, 4, 4)
    alone.act([1, 3])
    assert alone.place == (36, 40)


def test_event_4_allows_no_turns_in_the_next_activation_only(alone):
    assert not alone.act([1, 4])
    alone.act([3], "WALK", RIGHT)
    assert alone.place == (36, 32)
    alone.act([3], "WALK", (72, 32))
    assert alone.place == (44, 32)


def test_event_6_rolls_on_the_damage_table(alone):
    assert not alone.act([1, 6, 4])
    assert alone.us.immobilised == 1
    alone.act([1, 6, 6, 6])
    assert alone.us.destroyed and alone.table.sides[0].standing == []


def test_it_has_no_crew_to_lose_and_cannot_be_suppressed(alone):
    alone.damage(1, 1, 3, 3, 3)
    assert (alone.us.suppressed, alone.us.destroyed) == (0, False)
    assert alone.act([3])


def test_a_catastrophes_crew_hit_is_ignored_but_it_still_counts_as_immobilised(alone):
    alone.damage(6, 1)
    assert (alone.us.immobilised, alone.us.destroyed) == (1, False)


@pytest.mark.parametrize("reroll", range(1, 7))
def test_a_5_for_damage_is_rerolled_into_a_2_or_a_4(alone, reroll):
    alone.damage(5, reroll)
    assert (alone.us.steering, alone.us.immobilised) == ((1, 0) if reroll <= 3 else (0, 1))
    assert lost(alone.us) == []


@pytest.mark.parametrize(("results", "place"), [(3, (44, 40)), (4, (36, 32))])
def test_the_fourth_steering_result_ends_its_turning(alone, results, place):
    alone.damage(*[2] * results)
    alone.act([3], "WALK", RIGHT)
    assert alone.place == place


@pytest.mark.parametrize(("results", "place"), [(3, (36, 28)), (4, (36, 40))])
def test_the_fourth_immobilised_result_stops_it(alone, results, place):
    alone.damage(*[4] * results)
    alone.act([3], "RUN", AHEAD)
    assert alone.place == place


@pytest.mark.parametrize(("die", "system"), [(1, "Heat Ray"), (2, "Rocket Pods"), (3, "Black Smoke")])
def test_the_first_wrecked_result_puts_a_random_weapon_out_of_action(facing, die, system):
    s = facing()
    s.damage(6, 3, die)
    assert (lost(s.us), s.us.top_speed()) == ([system], 12)
    with pytest.raises(IllegalAnswer, match="cannot fire now"):
        s.act([3], fire=[(system, s.foe, 1)])


def test_the_second_wrecked_result_halves_its_speed(alone):
    alone.damage(6, 3, 1, 6, 4)
    alone.act([3], "RUN", AHEAD)
    assert (alone.place, lost(alone.us), alone.us.destroyed) == ((36, 32), ["Heat Ray"], False)


def test_the_third_wrecked_result_destroys_it(alone):
    alone.damage(6, 3, 1, 6, 4, 6, 5)
    assert alone.us.destroyed


def test_6_then_6_destroys_an_unharmed_tripod(alone):
    alone.damage(6, 6)
    assert alone.us.destroyed
    assert "critical hit" in alone.log


def test_a_destroyed_result_other_than_6_then_6_is_one_wrecked_step(facing):
    s = facing(rules={"catastrophe": {"5": ["destroyed"]}})
    s.damage(6, 5, 1)
    assert (s.us.wrecked, s.us.destroyed) == (1, False)


@pytest.mark.parametrize(("action", "y"), [("RUN", 28), ("WALK", 32)])
def test_full_speed_is_12_and_half_speed_8(alone, action, y):
    alone.act([3], action, AHEAD)
    assert alone.place == (36, y)


def test_it_has_no_turning_circle(alone):
    alone.act([3], "WALK", (36, 45))
    assert alone.place == (36, 45)


@pytest.mark.parametrize(
    ("system", "reach", "dice", "near", "far"),
    [("Heat Ray", 50, 8, 3, 3), ("Rocket Pods", 60, 6, 3, 4), ("Black Smoke", 18, 6, 3, 3)],
)
def test_each_systems_range_dice_and_long_range_penalty(scene, system, reach, dice, near, far):
    def shoot(gap):
        s = scene([("Tripod", 2, 20)], [("Infantry Section", 5.5 + gap, 20)])
        s.act([3] + [1] * dice, fire=[(system, s.foe)])
        return s.log

    assert f"needing {near}+: {' '.join('1' * dice)}." in shoot(reach / 2)
    assert f"needing {far}+: {' '.join('1' * dice)}." in shoot(reach)
    with pytest.raises(IllegalAnswer, match="at that unit"):
        shoot(reach + 0.1)


def test_the_heat_ray_fires_every_second_turn(facing):
    s = facing()
    s.act([3] + [1] * 8, fire=[("Heat Ray", s.foe)])
    s.state.turn = 2
    with pytest.raises(IllegalAnswer, match="cannot fire now"):
        s.act([3], fire=[("Heat Ray", s.foe, 1)])
    s.state.turn = 3
    assert s.act([3] + [1] * 8, fire=[("Heat Ray", s.foe)])


def test_rockets_and_smoke_fire_every_turn(facing):
    s = facing()
    for turn in (1, 2):
        s.state.turn = turn
        assert s.act([3] + [1] * 12, fire=[("Rocket Pods", s.foe), ("Black Smoke", s.foe)])


def test_the_pods_of_one_system_may_have_their_own_targets(scene):
    s = scene([("Tripod", 36, 40)], [("Automata", 30, 10), ("Infantry Section", 42, 10)])
    s.act([3] + [1] * 6, "RUN", AHEAD, [("Rocket Pods", s.troops[1], 1), ("Rocket Pods", s.troops[2], 1)])
    assert s.log.count("fires 1 × Rocket Pods") == 2


def test_only_the_rockets_can_fire_at_a_flyer(facing):
    s = facing("Blimp")
    assert s.act([3] + [1] * 6, fire=[("Rocket Pods", s.foe)])
    for system in ("Heat Ray", "Black Smoke"):
        with pytest.raises(IllegalAnswer, match="at that unit"):
            s.act([3], fire=[(system, s.foe)])


def test_black_smoke_affects_only_foot_targets(facing):
    s = facing("Steam Wagon")
    with pytest.raises(IllegalAnswer, match="at that unit"):
        s.act([3], fire=[("Black Smoke", s.foe)])


def test_black_smoke_ignores_cover_and_the_heat_ray_does_not(facing):
    s = facing(ruins=[(36, 25, 4)])
    s.act([3] + [1] * 14, fire=[("Black Smoke", s.foe), ("Heat Ray", s.foe)])
    assert "away, needing 3+" in s.log and "in medium cover, needing 5+" in s.log


@pytest.mark.parametrize("armour", ["Unarmoured", "Light Armour", "Heavy Armour"])
def test_the_save_against_black_smoke_is_always_5(facing, armour):
    s = facing({"kind": "Infantry Section", "armour": armour})
    s.act([3, 6, 6, 1, 1, 1, 1, 4, 5], fire=[("Black Smoke", s.foe)])
    assert s.foe.suppressed == 1


def test_standing_still_it_fires_all_three_systems_at_plus_1(facing):
    s = facing()
    s.act([3] + [1] * 20, fire=[(system, s.foe) for system in ("Heat Ray", "Rocket Pods", "Black Smoke")])
    assert s.log.count("away, needing 3+") == 3


@pytest.mark.parametrize(("action", "systems"), [("WALK", 2), ("RUN", 1)])
def test_it_fires_two_systems_at_half_speed_and_one_at_full(facing, action, systems):
    def shoot(count):
        s = facing(gap=20)
        shots = [(system, s.foe) for system in ("Rocket Pods", "Black Smoke", "Heat Ray")]
        s.act([3] + [1] * 6 * count, action, AHEAD, shots[:count])
        return s.log

    assert shoot(systems).count("away, needing 4+") == systems
    with pytest.raises(IllegalAnswer, match="cannot fire now"):
        shoot(systems + 1)


def test_the_run_is_won_by_leaving_over_the_far_edge(scene):
    s = scene([("Tripod", 24, 13)], [("Walker", 5, 40)], scenario="tripod run")
    s.act([3], "RUN", (24, -50))
    assert s.winner() not in (0, 1)
    s.act([3], "RUN", (24, -50))
    assert s.winner() == 0


@pytest.mark.parametrize(("rolls", "turn"), [((6, 6), 1), ((4, 4, 4, 4), 1), ((), 12)])
def test_the_run_is_lost_when_the_tripod_is_stopped_or_out_of_time(scene, rolls, turn):
    s = scene([("Tripod", 24, 13), ("Martian Thralls", 9, 9)], [("Walker", 5, 40)], scenario="tripod run")
    s.damage(*rolls)
    s.state.turn = turn
    assert s.winner() == 1
