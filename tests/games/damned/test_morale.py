"""The author's morale chart and its eleven modifiers, as a battle plays them."""

import pytest

BACK = [f"{column}14" for column in "ABCDEFGHIJKLMN"]
FAR = [f"{column}1" for column in "ABCDEFGHIJKLMN"]


def hurt(scene, unit="Engineers", friends=None, enemies=1, **plan):
    """One damaged unit on G9, with the enemy far off."""
    made = scene({"G9": unit, **(friends or {})}, dict.fromkeys(FAR[:enemies], "Zombies"), **plan)
    made["G9"].must_test = True
    return made


@pytest.mark.parametrize(
    ("roll", "fleeing", "stunned", "shaken"),
    [(1, 3, 0, 0), (2, 1, 0, 0), (3, 0, 1, 0), (4, 0, 0, 1), (5, 0, 0, 0), (6, 0, 0, 0)],
)
def test_each_roll_gives_its_result(scene, roll, fleeing, stunned, shaken):
    made = hurt(scene)
    made.morale(roll)
    assert (made["G9"].fleeing, made["G9"].stunned, made["G9"].shaken) == (fleeing, stunned, shaken)


@pytest.mark.parametrize(("roll", "turns", "row"), [(1, 3, 14), (2, 1, 11), (3, 1, 9), (4, 0, 9)])
def test_a_rout_takes_three_turns_and_a_retreat_or_stun_one(scene, roll, turns, row):
    made = hurt(scene)
    made.morale(roll)
    lost = 0
    while made["G9"].fleeing or made["G9"].stunned:
        made.play_turn()
        made.morale()
        lost += 1
    assert lost == turns
    assert made["G9"].tile.y + 1 == row


def test_a_unit_that_must_flee_from_its_own_edge_is_lost(scene):
    made = scene({"G14": "Engineers"}, {"A1": "Zombies"})
    made["G14"].fleeing = 1
    made.morale()
    made.play_turn()
    assert made.state.scenario.beaten(made.ours)
    assert made.battle.outcome().winner == 1


def test_shaken_spoils_only_the_next_roll(scene):
    made = scene({"G9": "Gatling Gun"}, {"G6": "Hulk"})
    made["G9"].must_test = True
    made.morale(4)
    assert made.attack("G9", "G6", 4, 4, 1) == 2


@pytest.mark.parametrize(("lost", "result"), [(1, "6. "), (2, "6 - 1 = 5"), (4, "6 - 1"), (5, "6 - 2 = 4")])
def test_allies_destroyed(scene, lost, result):
    friends = dict.fromkeys(BACK[0 : 2 * lost : 2], "Infantry")
    made = scene({"G9": "Engineers", **friends}, {"F12": "Cannon"})
    for tile in friends:
        made["F12"].loaded_on = 0
        made.attack("F12", tile, 6)
    made["G9"].must_test = True
    assert f"rolls {result}" in made.morale(6)


@pytest.mark.parametrize(
    ("kills", "result"), [(1, "3. Stunned"), (2, "3 + 1 = 4"), (4, "3 + 1"), (5, "3 + 2 = 5")]
)
def test_enemies_destroyed(scene, kills, result):
    made = scene({"D5": "Cannon"}, dict.fromkeys(FAR[: kills + 1], "Zombies"))
    for tile in FAR[:kills]:
        made["D5"].loaded_on = 0
        made.attack("D5", tile, 6)
    made["D5"].must_test = True
    assert f"rolls {result}" in made.morale(3)


@pytest.mark.parametrize(
    ("ours", "theirs", "result"),
    [(2, 1, "4 + 1"), (2, 2, "4. "), (2, 3, "4. "), (2, 4, "4 - 1"), (2, 5, "4 - 1"), (2, 6, "4 - 2")],
)
def test_numbers(scene, ours, theirs, result):
    made = hurt(scene, friends=dict.fromkeys(BACK[: ours - 1], "Infantry"), enemies=theirs)
    assert f"rolls {result}" in made.morale(4)


@pytest.mark.parametrize(
    ("first", "result"), [(1, "5 - 1 = 4 (-1 an ally fled)"), (2, "5 - 1"), (3, "5. Fine")]
)
def test_an_ally_routing_or_retreating(scene, first, result):
    made = hurt(scene, friends={"A9": "Infantry"}, enemies=2)
    made["A9"].must_test = True
    assert f"Infantry tests morale: rolls {result}" in made.morale(first, 5)


def test_a_commanders_death_makes_all_test_at_minus_3_for_one_turn(scene):
    made = scene({"A14": "Engineers", "G9": "Commander"}, {"G8": "Hulk"})
    made.attack("G8", "G9", 6, ranged=False)
    assert "rolls 6 - 3 = 3 (-3 commander killed)" in made.morale(6)
    assert made.morale() == ""


@pytest.mark.parametrize(("tile", "result"), [("G12", "4 + 1 = 5 (+1 commander near)"), ("G13", "4. ")])
def test_a_commander_nearby(scene, tile, result):
    assert f"rolls {result}" in hurt(scene, friends={tile: "Commander"}, enemies=2).morale(4)


def test_reinforcements_arrive_on_their_turn_at_their_edge_and_give_plus_1(scene):
    made = hurt(scene, friends={"A14": {"type": "Infantry", "arrives": 2}}, enemies=2)
    assert "reinforcements" not in made.morale(6)
    assert not made["A14"].on_map
    made.state.turn, made["G9"].must_test = 2, True
    assert "rolls 4 + 1 = 5 (+1 reinforcements)" in made.morale(4)
    assert made["A14"].tile.y == 13


@pytest.mark.parametrize(
    ("level", "result"),
    [("Green", "3 - 2"), ("Bloodied", "3. "), ("Veteran", "3 + 1"), ("Legendary", "3 + 2")],
)
def test_experience(scene, level, result):
    assert f"rolls {result}" in hurt(scene, {"type": "Infantry", "experience": level}).morale(3)


def test_the_legendary_never_flee(scene):
    made = hurt(scene, {"type": "Infantry", "experience": "Legendary"}, enemies=3)
    made.ours.commander_killed = True
    assert "counts as 1" in made.morale(1)
    assert (made["G9"].fleeing, made["G9"].stunned) == (0, True)


def test_the_highest_fear_nearby_counts_and_forces_a_test_when_adjacent(scene):
    made = scene({"G9": "Infantry", "A14": "Infantry"}, {"G8": "Zombie Horsemen", "G7": "Wraiths"})
    assert "rolls 6 - 2 = 4 (-2 fear)" in made.morale(6)


def test_damage_and_a_neighbours_death_force_a_test_but_the_undead_never_test(scene):
    ours = {"G9": "Infantry", "H9": "Infantry", "A9": "Infantry", "N14": "Infantry"}
    made = scene(ours, {"G8": "Ghouls", "A8": "Ghouls"})
    made.attack("G8", "G9", 6, ranged=False)
    made.attack("A8", "A9", 4, ranged=False)
    made.attack("A9", "A8", 4, ranged=False)
    assert [line.split(" tests")[0].strip() for line in made.morale(6, 6).split("\n")] == [
        "Infantry 2",
        "Infantry 3",
    ]
    made.morale(side=1)
    assert not made["A8"].must_test


@pytest.mark.parametrize("rolls", [(1, 3), (3, 1)])
def test_tests_are_made_together_whatever_the_order_of_the_list(scene, rolls):
    made = hurt(scene, friends={"A9": "Infantry"}, enemies=2)
    made["A9"].must_test = True
    made.morale(*rolls)
    assert [unit.fleeing for unit in made.ours.units] == [3 if roll == 1 else 1 for roll in rolls]
