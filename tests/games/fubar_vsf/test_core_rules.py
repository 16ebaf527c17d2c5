"""FUBAR's core rules and the house vehicle rules. Figures are Seasoned: they activate on 4+ and hit on 5+."""

import pytest

from listbuilder.games.fubar_vsf.combat import HALF_SPEED
from listbuilder.tabletop.questions import IllegalAnswer

SECTION = {"kind": "Infantry Section", "figures": 4}
AHEAD, RIGHT = (36, 0), (72, 40)


@pytest.fixture
def pair(scene):
    """Two units, with so many inches between bases of the usual size."""
    return lambda ours=SECTION, theirs=SECTION, gap=10, **more: scene(
        [(ours, 36, 40)], [(theirs, 36, 37 - gap)], **more
    )


@pytest.mark.parametrize(
    ("level", "activation", "expertise", "most"),
    [("Green", 5, 6, 1), ("Seasoned", 4, 5, 2), ("Veteran", 3, 4, 3), ("Elite", 2, 4, 4)],
)
def test_each_levels_activation_expertise_and_suppression(pair, level, activation, expertise, most):
    unit = {"kind": "Infantry Section", "level": level, "figures": 6}
    s = pair(unit, unit)
    assert not s.act([activation - 1])
    assert s.act([activation] + [expertise] * 5 + [expertise - 1], "WALK", (36, 39), [("Rifle", s.foe)])
    assert (s.foe.suppressed, s.foe.figures) == (most, 6 - (5 - most))


@pytest.mark.parametrize(
    ("name", "reach", "fp"),
    [("Pistol", 8, 1), ("Rifle", 24, 1), ("Sniper Rifle", 32, 2), ("Light Machine Gun", 32, 3),
     ("Heavy Machine Gun", 32, 4), ("Flamethrower", 8, 4), ("Light Mortar", 40, 3), ("Light Cannon", 32, 4),
     ("Heavy Cannon", 48, 6), ("Grenades", 8, 3), ("Shotgun", 8, 3)],
)  # fmt: skip
def test_each_weapons_range_and_fire_points(scene, name, reach, fp):
    def shoot(gap):
        s = scene([({"kind": "Gun Team", "weapon": name}, 2, 20)], [(SECTION, 4.5 + gap, 20)])
        return s.act([4] + [1] * fp, fire=[(name, s.foe)])

    assert shoot(reach)
    with pytest.raises(IllegalAnswer, match="at that unit"):
        shoot(reach + 0.1)


def test_initiative_is_rerolled_on_a_tie_and_passes_on_each_failure(scene):
    s = scene([(SECTION, x, 40) for x in (10, 20, 30)], [("Automata", x, 10) for x in (10, 20, 30)])
    s.play_turn([3, 3, 2, 5, 4, 3, 2, 6, 5, 4])
    assert [e.piece for e in s.replay.events if e.kind == "heading"][2:] == [3, 4, 0, 5, 1, 2]
    assert s.dice.script == []


def test_suppressed_figures_hinder_one_roll_and_then_recover(pair):
    s = pair()
    s.us.take_hits(2, 2)
    assert not s.act([5])
    assert s.us.suppressed == 0 and s.act([4])


def test_a_natural_6_always_activates_and_a_natural_1_never(pair):
    s = pair()
    s.us.penalty = -4
    assert s.act([6])
    assert not pair({**SECTION, "level": "Elite"}, woods=[(36, 33, 3)]).act([1])


def test_no_enemy_in_sight_and_a_leader_each_help_by_one(pair):
    assert not pair().act([3])
    assert pair(woods=[(36, 33, 3)]).act([3])
    assert pair({**SECTION, "leader": True}).act([3])


@pytest.mark.parametrize(
    ("kind", "lost", "y"), [("Infantry Section", 2, 40), ("Infantry Section", 3, 46), ("Automata", 3, 40)]
)
def test_failing_with_over_half_lost_withdraws_6(pair, kind, lost, y):
    s = pair({"kind": kind, "figures": 4})
    s.us.take_hits(lost, 0)
    s.act([2])
    assert s.place == (36, y)


@pytest.mark.parametrize(
    ("action", "inches", "cover", "fires"),
    [("WALK", 6, 0, True), ("RUN", 12, 0, False), ("WEAVE", 8, 1, False), ("GROUND", 3, 1, False),
     ("GUARD", 0, 0, False), ("AIM", 0, 0, True)],
)  # fmt: skip
def test_each_actions_move_cover_and_fire(pair, action, inches, cover, fires):
    s = pair()
    s.act([4] + [1] * 4 * fires, action, RIGHT, [("Rifle", s.foe)])
    assert (s.place, s.us.cover(), "fires" in s.log) == ((36 + inches, 40), cover, fires)


def test_going_to_ground_betters_cover_until_the_next_roll(pair):
    s = pair(ruins=[(36, 42, 3)])
    s.act([4], "GROUND", (36, 40))
    assert s.us.cover() == 3
    s.act([2])
    assert s.us.cover() == 2


@pytest.mark.parametrize(
    ("gap", "terrain", "need"),
    [(12, {}, 4), (12.5, {}, 5), (10, {"woods": [(36, 25, 3)]}, 5), (10, {"ruins": [(36, 25, 3)]}, 6),
     (20, {"ruins": [(36, 15, 3)]}, 6)],
)  # fmt: skip
def test_aimed_fire_with_range_and_cover_never_needs_more_than_6(pair, gap, terrain, need):
    s = pair(gap=gap, **terrain)
    s.act([4, need, need - 1, 1, 1], fire=[("Rifle", s.foe)])
    assert s.foe.suppressed == 1


@pytest.mark.parametrize(
    ("name", "fp", "need"),
    [("Light Cannon", 4, 4), ("Heavy Cannon", 6, 4), ("Flamethrower", 4, 4), ("Heavy Machine Gun", 4, 6),
     ("Light Mortar", 3, 6), ("Grenades", 3, 6)],
)  # fmt: skip
def test_only_cannon_and_flamethrowers_ignore_cover(pair, name, fp, need):
    s = pair({"kind": "Gun Team", "weapon": name}, gap=3, ruins=[(36, 32, 3)])
    s.act([4, need, need - 1] + [1] * (fp - 2), fire=[(name, s.foe)])
    assert s.foe.suppressed == 1


@pytest.mark.parametrize(
    ("name", "walks"),
    [("Pistol", True), ("Rifle", True), ("Shotgun", True), ("Sniper Rifle", True),
     ("Light Machine Gun", True), ("Heavy Machine Gun", False), ("Flamethrower", False),
     ("Light Mortar", False), ("Light Cannon", False), ("Heavy Cannon", False), ("Grenades", False)],
)  # fmt: skip
def test_only_small_arms_fire_on_the_walk(pair, name, walks):
    gunners = pair({"kind": "Gun Team", "weapon": name}).us
    assert bool(gunners.shooters(gunners.guns[0], HALF_SPEED)) == walks


def test_the_log_tells_aiming_long_range_and_going_to_ground(pair):
    s = pair(gap=13)
    s.act([4, 1, 1, 1, 1], fire=[("Rifle", s.foe)])
    s.act([4], "GROUND", (36, 40))
    assert 'aims and fires 4 × Rifle at Infantry Section of Theirs at long range, 13.0" away' in s.log
    assert s.log.endswith("goes to ground, and stays put.")


@pytest.mark.parametrize(("armour", "save"), [("Light Armour", 5), ("Heavy Armour", 4)])
def test_armour_saves_and_the_target_may_choose_casualties(pair, armour, save):
    s = pair(theirs={**SECTION, "armour": armour})
    s.bots[1].suppresses = 0
    s.act([4, 6, 6, 1, 1, save, save - 1], fire=[("Rifle", s.foe)])
    assert (s.foe.figures, s.foe.suppressed) == (3, 0)


def test_a_unit_may_split_its_fire_but_no_figure_fires_twice(scene):
    s = scene([(SECTION, 36, 40)], [(SECTION, 30, 30), (SECTION, 42, 30)])
    _, left, right = s.troops
    s.act([4, 6, 6, 6, 1], fire=[("Rifle", left, 1), ("Rifle", right, 3)])
    assert (left.suppressed, right.suppressed) == (1, 2)
    with pytest.raises(IllegalAnswer, match="cannot fire now"):
        s.act([4, 1, 1], fire=[("Rifle", left, 2), ("Rifle", right, 3)])


def test_a_support_weapon_cannot_walk_and_fire_and_needs_its_crew(pair):
    s = pair("Gun Team")
    with pytest.raises(IllegalAnswer, match="cannot fire now"):
        s.act([4], "WALK", RIGHT, [("Heavy Machine Gun", s.foe, 1)])
    s.us.take_hits(3, 0)
    with pytest.raises(IllegalAnswer, match="cannot fire now"):
        s.act([4], fire=[("Heavy Machine Gun", s.foe, 1)])


@pytest.mark.parametrize(
    ("wood", "gap", "seen"),
    [((36, 33, 3), 10, False), ((36, 24, 5), 10, True), ((36, 25, 5), 10, False), ((36, 35, 6), 6, True),
     ((36, 35, 6), 7, False)],
)  # fmt: skip
def test_area_cover_blocks_sight_but_for_2_at_its_edge_and_6_inside(pair, wood, gap, seen):
    s = pair(gap=gap, woods=[wood])
    assert s.table.sees(s.us, s.foe) == s.table.sees(s.foe, s.us) == seen


def test_a_mortar_fires_on_what_a_friend_sees(scene):
    mortar, wood = ({"kind": "Gun Team", "weapon": "Light Mortar"}, 36, 40), [(36, 30, 3)]
    s = scene([mortar, (SECTION, 10, 20)], [(SECTION, 36, 20)], wood)
    assert s.act([4, 1, 1, 1], fire=[("Light Mortar", s.foe)])
    s = scene([mortar], [(SECTION, 36, 20)], wood)
    with pytest.raises(IllegalAnswer, match="at that unit"):
        s.act([4], fire=[("Light Mortar", s.foe)])


def test_a_failed_unit_guards_with_one_shot_by_its_unsuppressed_figures(pair):
    s = pair(gap=26)
    s.act([2], troop=s.foe)
    s.foe.take_hits(1, 1)
    s.bots[1].shots = [("Rifle", s.us)]
    s.act([4, 6, 5, 1], "RUN", AHEAD)
    assert (s.us.suppressed, s.foe.on_guard) == (1, False)


def test_a_guard_does_not_fire_at_an_enemy_already_in_sight(pair):
    s = pair(gap=20)
    s.act([4], "GUARD", troop=s.foe)
    s.bots[1].shots = [("Rifle", s.us)]
    s.act([4], "RUN", AHEAD)
    assert s.foe.on_guard


def test_close_combat_is_at_once_without_cover_or_suppression_and_goes_on(pair):
    s = pair(gap=8, ruins=[(36, 27, 3)])
    s.act([4, 5, 5, 5, 4, 5, 1, 1, 1], "ASSAULT", target=s.foe)
    assert (s.us.figures, s.foe.figures, s.foe.suppressed, s.foe.done) == (3, 1, 0, True)
    s.us.done = False
    s.act([5, 6, 1, 1], troop=s.foe)
    assert (s.us.figures, s.us.done, s.us.engaged, s.foe.destroyed, s.us.kills) == (2, True, False, True, 1)


@pytest.mark.parametrize(("theirs", "gap"), [(SECTION, 8.1), ("Blimp", 2)])
def test_an_assault_reaches_8_and_never_a_flyer(pair, theirs, gap):
    s = pair(theirs=theirs, gap=gap)
    with pytest.raises(IllegalAnswer, match="cannot be assaulted"):
        s.act([4], "ASSAULT", target=s.foe)


@pytest.mark.parametrize(
    ("rolls", "expected"),
    [((1,), {"suppressed": 1}), ((2,), {"steering": 1}), ((3,), {"figures": 2}), ((4,), {"immobilised": 1}),
     ((3, 3, 3), {"destroyed": True}), ((6, 2), {"figures": 2, "immobilised": 1, "destroyed": False}),
     ((6, 3), {"destroyed": True}), ((6, 6), {"destroyed": True})],
)  # fmt: skip
def test_the_damage_and_catastrophe_tables(pair, rolls, expected):
    s = pair("Steam Wagon")
    s.damage(*rolls)
    assert {key: getattr(s.us, key) for key in expected} == expected


def test_each_unsaved_hit_on_a_vehicle_rolls_for_damage(pair):
    s = pair(theirs="Steam Wagon")
    s.act([4, 6, 6, 6, 5, 3, 2, 2, 5, 2, 4], fire=[("Rifle", s.foe)])
    assert ([gun.lost for gun in s.foe.guns], s.foe.top_speed()) == ([False, True], 0)


def test_a_vehicle_rolls_for_breakdown_on_a_1(pair):
    s = pair("Steam Wagon")
    assert not s.act([1, 1])
    s.act([1, 3, 2, 2])
    assert s.place == (36, 36)


def test_a_players_tables_replace_the_house_ones(pair):
    rules = {"damage": {"1": "Wrecked"}, "breakdown": {"1": {"name": "Boom", "effects": ["damage"]}}}
    s = pair("Steam Wagon", rules=rules)
    s.act([1, 1, 1])
    assert s.us.destroyed and "Boom" in s.log


def test_a_wagon_turns_a_quarter_at_most_and_cannot_fire_at_full_speed(pair):
    s = pair("Steam Wagon")
    s.act([4], "RUN", (37, 400), [("Light Cannon", s.foe)])
    assert s.place == (46, 40) and "fires" not in s.log


def test_a_bomb_is_six_dice_and_one_use(pair):
    s = pair("Blimp", gap=1, woods=[(10, 10, 3)])
    s.act([4] + [1] * 6, fire=[("Bomb", s.foe)])
    with pytest.raises(IllegalAnswer, match="cannot fire now"):
        s.act([4], fire=[("Bomb", s.foe, 1)])


def test_a_plain_battle_ends_when_over_half_is_lost_or_time_is_up(pair):
    s = pair()
    s.foe.take_hits(2, 0)
    assert s.winner() not in (0, 1)
    s.state.turn = 12
    assert s.winner() == 0
    s.state.turn = 1
    s.us.take_hits(3, 0)
    assert s.winner() == 1
