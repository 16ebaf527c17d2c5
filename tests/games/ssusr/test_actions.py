"""Each action, the table and morale, with scripted dice."""

import pytest

from listbuilder.games.ssusr.battle.players import Placement
from listbuilder.games.ssusr.combat import DEAD, STUNNED, UNHARMED, WOUNDED
from listbuilder.tabletop.paths import Pathfinder
from listbuilder.tabletop.questions import IllegalAnswer
from listbuilder.tabletop.terrain import Feature, FeatureType

HOLDS = [6, 6, 6]
RESERVE = ("Warrior 3", 23, 23)


def rock(x, y, radius=1.0):
    return Feature(float(x), float(y), radius, FeatureType.ROCK)


@pytest.mark.parametrize(("kind", "inches"), [("Soldier", 3), ("Beast", 4), ("Drone", 4)])
def test_a_move_goes_as_far_as_the_class_allows_round_its_bends(scene, kind, inches):
    s = scene([(f"{kind} 3", 5, 5)], [RESERVE])
    with pytest.raises(IllegalAnswer, match=f'can be {inches}" at most'):
        s.activate(s.a[0]).move(s.route((7, 5), (7, 3.1 + inches)))
    s.actions.move(s.route((7, 5), (7, 3 + inches)))
    assert (s.a[0].x, s.a[0].y) == pytest.approx((7, 3 + inches))


@pytest.mark.parametrize("end", [(5, 2), (2.2, 4.5), (0.2, 2.2)], ids=["friend", "rock", "edge"])
def test_no_move_goes_through_a_fighter_or_a_rock_or_off_the_table(scene, end):
    s = scene([("Beast 3", 2, 2), ("Beast 3", 3.5, 2.9)], [RESERVE], terrain=[rock(2, 5)])
    with pytest.raises(IllegalAnswer):
        s.activate(s.a[0]).move(s.route(end))


def test_a_route_goes_round_a_rock_into_contact(scene):
    s = scene([("Beast 3", 5, 5)], [("Soldier 3", 11, 5)], [1, 1, 1], [rock(8, 5, 1.5)])
    battle, route = s.activate(s.a[0]), s.route()
    assert Pathfinder(s.table).into_contact(route, s.a[0], s.b[0], 8.0)
    stretch = s.route()
    route.cut_next(4.0, stretch, s.a[0].x, s.a[0].y)
    battle.move(stretch)
    route.cut_next(4.0, stretch, s.a[0].x, s.a[0].y)
    battle.charge(stretch, s.b[0])
    assert 6 < route.length < 7


def test_only_some_classes_charge_and_a_charge_must_arrive(scene):
    s = scene([("Soldier 3", 5, 5), ("Warrior 3", 9, 9.5)], [("Soldier 3", 9, 5)], [1, 1, 1])
    with pytest.raises(IllegalAnswer, match="cannot charge"):
        s.activate(s.a[0]).charge(s.route((8, 5)), s.b[0])
    with pytest.raises(IllegalAnswer, match="base contact"):
        s.activate(s.a[1]).charge(s.route((9, 6.6)), s.b[0])
    assert (s.a[1].y, s.state.actions) == (9.5, 2)
    s.activate(s.a[0]).move(s.route((8, 5)))
    s.actions.melee(s.b[0])
    assert not s.state.can_act()


def test_boost_then_charge_rolls_one_more_die(scene):
    s = scene([("Warrior 3", 5, 5)], [("Soldier 3", 9, 5)], [1, 1, 1, 5])
    s.activate(s.a[0]).boost()
    s.actions.charge(s.route((8, 5)), s.b[0])
    assert s.b[0].state == STUNNED
    assert "needs 5+, rolls 1 1 1 5: 1 hit" in s.log


def test_a_boost_lapses_with_its_activation(scene):
    s = scene([("Soldier 3", 5, 5)], [("Soldier 3", 9, 5)], [1, 1, 1, 6])
    s.activate(s.a[0]).boost()
    s.activate(s.a[0]).shoot(s.b[0])
    assert s.actions.dice.script == [6]


@pytest.mark.parametrize(
    ("before", "hits", "after"),
    [
        (UNHARMED, 0, UNHARMED),
        (UNHARMED, 1, STUNNED),
        (UNHARMED, 2, WOUNDED),
        (UNHARMED, 3, DEAD),
        (UNHARMED, 4, DEAD),
        (STUNNED, 1, WOUNDED),
        (STUNNED, 2, STUNNED | WOUNDED),
        (WOUNDED, 1, STUNNED | WOUNDED),
        (WOUNDED, 2, DEAD),
        (STUNNED | WOUNDED, 1, DEAD),
    ],
)
def test_harm_adds_up(scene, before, hits, after):
    s = scene([("Gunner 3", 5, 5)], [("Soldier 3", 9, 5), RESERVE], [5] * hits + [4] * (4 - hits) + HOLDS)
    s.b[0].state = before
    s.activate(s.a[0]).shoot(s.b[0])
    assert s.b[0].state == after


@pytest.mark.parametrize(
    ("state", "actions", "after"),
    [(UNHARMED, 2, UNHARMED), (STUNNED, 1, UNHARMED), (WOUNDED, 1, WOUNDED), (STUNNED | WOUNDED, 1, WOUNDED)],
)
def test_actions_are_counted_and_a_stun_cleared_as_the_activation_starts(scene, state, actions, after):
    s = scene([("Soldier 3", 5, 5)], [RESERVE])
    s.a[0].state = state
    assert (s.activate(s.a[0]).state.actions, s.a[0].state) == (actions, after)


def test_a_fighter_attacks_once(scene):
    s = scene([("Soldier 3", 5, 5)], [("Soldier 3", 6, 5)], [1] * 6)
    s.activate(s.a[0]).shoot(s.b[0])
    with pytest.raises(IllegalAnswer):
        s.actions.melee(s.b[0])


def test_with_two_attacks_the_last_decides_who_goes_next(scene):
    rules = {"sequence": {"two_attacks": True}}
    s = scene([("Soldier 4", 5, 5)], [("Soldier 3", 9, 5)], [1, 1, 1, 4, 4, 1], rules=rules)
    s.activate(s.a[0]).shoot(s.b[0])
    assert s.state.due is s.b[0]
    s.actions.shoot(s.b[0])
    assert s.state.due is None


def test_a_shot_is_at_the_closest_visible_enemy_or_one_as_close(scene):
    enemies = [("Beast 1", 12, 8), ("Beast 1", 20, 12), ("Beast 1", 4, 12), ("Beast 1", 12, 21)]
    s = scene([("Soldier 3", 12, 12)], enemies, terrain=[rock(12, 10)])
    assert [s.activate(s.a[0]).state.can_shoot(enemy) for enemy in s.b] == [False, True, True, False]
    with pytest.raises(IllegalAnswer):
        s.actions.shoot(s.b[3])


def test_a_fighter_may_shoot_from_base_contact_and_walk_away(scene):
    s = scene([("Soldier 3", 5, 5)], [("Warrior 3", 6, 5)], [5, 1, 1])
    s.activate(s.a[0]).shoot(s.b[0])
    s.actions.move(s.route((2, 5)))
    assert (s.a[0].x, s.b[0].state) == (2, STUNNED)


@pytest.mark.parametrize(
    ("terrain", "bystander", "needs"),
    [
        ([], (12, 9), 3),
        ([rock(12, 6.6)], (12, 9), 3),
        ([rock(12, 6.4)], (12, 9), 4),
        ([Feature(12.0, 5.9, 1.0, FeatureType.WOODS)], (12, 9), 4),
        ([Feature(12.0, 6.1, 1.0, FeatureType.WOODS)], (12, 9), 3),
        ([], (12, 5.4), 4),
        ([], (12, 5.6), 3),
        ([], (1, 5), 3),
        ([rock(12, 6.4), Feature(16.0, 5.0, 1.0, FeatureType.WOODS)], (8, 5), 4),
    ],
)
def test_what_hides_part_of_a_target(scene, terrain, bystander, needs):
    s = scene([("Soldier 6", 3, 5), ("Beast 1", *bystander)], [("Beast 3", 23, 5)], [1, 1, 1], terrain)
    s.activate(s.a[0]).shoot(s.b[0])
    assert f"needs {needs}+" in s.log


@pytest.mark.parametrize(("x", "dice"), [(12, 4), (12.1, 3)])
def test_a_gunslinger_is_close_at_six_inches_edge_to_edge(scene, x, dice):
    s = scene([("Gunslinger 3", 5, 5)], [("Soldier 3", x, 5)], [1] * dice)
    s.activate(s.a[0]).shoot(s.b[0])
    assert not s.actions.dice.script


def test_defending_moves_a_little_adds_to_cover_counts_once_and_lasts_until_activated(scene):
    s = scene(
        [("Warrior 3", 5, 5)], [("Soldier 6", 20, 5)], [4, 4, 4], [Feature(12.0, 5.0, 1.0, FeatureType.WOODS)]
    )
    s.activate(s.a[0]).defend(s.route((6.5, 5)))
    s.actions.defend(s.route())
    s.activate(s.b[0]).shoot(s.a[0])
    assert (s.a[0].x, s.a[0].state) == (6.5, UNHARMED)
    assert "partly hidden, defending), needs 5+" in s.log
    with pytest.raises(IllegalAnswer, match="cannot defend"):
        s.actions.defend(s.route())
    s.activate(s.a[0])
    assert not s.a[0].defending


def test_a_healer_heals_the_wound_of_another_friend_within_three_inches(scene):
    s = scene([("Healer 1", 5, 5), ("Beast 3", 9, 5), ("Beast 3", 5, 9.1)], [("Beast 3", 4, 5)])
    for fighter in s.table.fighters:
        fighter.state = STUNNED | WOUNDED
    assert [s.activate(s.a[0]).state.can_heal(fighter) for fighter in s.table.fighters] == [
        False,
        True,
        False,
        False,
    ]
    s.actions.heal(s.a[1])
    assert s.a[1].state == STUNNED


def test_a_totem_neither_moves_nor_attacks(scene):
    s = scene([("Totem 3", 5, 5), RESERVE], [("Beast 3", 6, 5)])
    assert not s.activate(s.a[0]).state.can_melee(s.b[0])
    with pytest.raises(IllegalAnswer):
        s.actions.move(s.route((4, 5)))


@pytest.mark.parametrize(
    ("y", "mights", "hands_over"), [(12, "6 against 4", True), (12.1, "1 against 4", False)]
)
def test_both_sides_may_borrow_might_which_also_decides_the_turn(scene, y, mights, hands_over):
    ours, theirs = [("Soldier 1", 5, 5), ("Totem 6", 5, y)], [("Beast 2", 15, 5), ("Totem 4", 20, 5)]
    s = scene(ours, theirs, [1, 1, 1], bots=("rush", "rush"))
    s.activate(s.a[0]).shoot(s.b[0])
    assert f"Might {mights}" in s.log
    assert (s.state.due is s.b[0]) == hands_over


def test_a_casualty_counts_its_own_might_and_a_dead_totem_lends_none(scene):
    theirs = [("Beast 2", 9, 5), ("Totem 5", 11, 5), ("Beast 1", 13, 5)]
    s = scene([("Soldier 3", 5, 5)], theirs, [6] * 12 + [1] * 3, bots=("rush", "rush"))
    for target, lost in zip(s.b, (2, 7, 7), strict=True):
        s.activate(s.a[0]).shoot(target)
        assert s.table.sides[1].lost == lost
    assert "Might 3 against 1" in s.log


@pytest.mark.parametrize(
    ("target", "rolls", "states"),
    [
        ("Warrior 3", [6, 1, 6, 6], (UNHARMED, UNHARMED)),
        ("Warrior 3", [4, 1, 3, 3], (UNHARMED, STUNNED)),
        ("Warrior 3", [2, 1, 4, 3], (WOUNDED, UNHARMED)),
        ("Assassin 3", [6, 1, 6, 1], (STUNNED, UNHARMED)),
        ("Berserker 3", [4, 1, 1, 1, 6], (WOUNDED, UNHARMED)),
        ("Totem 3", [1, 1, 6, 6], (UNHARMED, UNHARMED)),
        ("Warrior 6", [5, 1, 2, 3], (UNHARMED, WOUNDED)),
    ],
)
def test_opposed_melee_harms_the_loser(scene, target, rolls, states):
    s = scene([("Warrior 3", 5, 5)], [(target, 6, 5), RESERVE], rolls, edition="2025-04")
    s.activate(s.a[0]).melee(s.b[0])
    assert (s.a[0].state, s.b[0].state) == states
    assert not s.actions.dice.script


def test_an_attacker_that_dies_tests_morale_and_the_defender_activates(scene):
    rules = {"melee": {"opposed": True}}
    s = scene([("Warrior 3", 5, 5), RESERVE], [("Warrior 3", 6, 5)], [1, 1, 6, 6, *HOLDS], rules=rules)
    s.activate(s.a[0]).melee(s.b[0])
    assert "A has lost 3 Might" in s.log
    assert (s.state.due, s.state.can_act(), s.b[0].kills) == (s.b[0], False, 1)


@pytest.mark.parametrize(
    ("might", "points", "roll", "breaks"),
    [
        (7, 20, [1, 2, 3], True),
        (7, 20, [1, 2, 4], False),
        (35, 100, [1, 2, 4], False),
        (36, 100, [1, 2, 4], True),
    ],
)
def test_a_side_breaks_on_a_roll_below_its_lost_might(scene, might, points, roll, breaks):
    s = scene([("Soldier 3", 5, 5)], [(f"Beast {might}", 9, 5), RESERVE], [6, 6, 6, *roll], points=points)
    s.activate(s.a[0]).shoot(s.b[0])
    assert [side.beaten for side in s.table.sides] == [False, breaks]


@pytest.mark.parametrize("others", [[], [("Totem 9", 20, 20)]])
def test_a_side_with_no_one_or_only_totems_left_loses_without_a_test(scene, others):
    s = scene([("Soldier 3", 5, 5)], [("Beast 1", 9, 5), *others], [6, 6, 6])
    s.activate(s.a[0]).shoot(s.b[0])
    assert s.state.scenario.winner(1) == 0


@pytest.mark.parametrize(
    ("kind", "deepest"), [("Soldier", 5.5), ("Assassin", 11.5), ("Totem", 11.5), ("Reaper", 5.5)]
)
def test_a_base_deploys_wholly_within_its_zone(scene, kind, deepest):
    s = scene([(f"{kind} 3", 5, 5)], [(f"{kind} 3", 9, 5)])
    s.table.lay([])
    for fighter, x, y, step in ((s.a[0], 3.0, 24 - deepest, -0.1), (s.b[0], 9.0, deepest, 0.1)):
        with pytest.raises(IllegalAnswer):
            s.actions.deploy(fighter.side, Placement(fighter, x, y + step))
        s.actions.deploy(fighter.side, Placement(fighter, x, y))
    assert len(s.table.standing) == 2
