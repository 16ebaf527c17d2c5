"""The author's figures for attacks, terrain and structures, as a battle plays them."""

from collections import Counter
from fractions import Fraction

import pytest

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.roster import Unit
from listbuilder.games.damned.battle.players import Action
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.questions import IllegalAnswer

TRENCH = {"structures": {"Trench": ["G10"]}}
EMPLACEMENT = {"structures": {"Defensive Emplacement": ["G10"]}}


def by_face(scene, ours, theirs, attacker, target, ranged, **plan):
    made = scene(ours, theirs, **plan)
    lost = []
    for face in range(1, 7):
        made[attacker].loaded_on, made[target].hp = 0, 50
        lost.append(made.attack(attacker, target, face, ranged=ranged))
    return lost


def test_enfields_miss_on_1_to_3_deal_2_on_4_and_5_and_double_on_6(scene):
    assert by_face(scene, {"G10": "Engineers"}, {"G7": "Ghouls"}, "G10", "G7", True) == [0, 0, 0, 2, 2, 4]


def test_enfields_deal_1_in_melee(scene):
    assert by_face(scene, {"G10": "Engineers"}, {"G9": "Ghouls"}, "G10", "G9", False) == [0, 0, 0, 1, 1, 2]


def test_armor_comes_off_after_doubling_and_never_heals(scene):
    plated = {"type": "Ghouls", "traits": ["Scrap Plating"]}
    assert by_face(scene, {"G10": "Engineers"}, {"G7": plated}, "G10", "G7", True) == [0, 0, 0, 1, 1, 3]
    thick = {"traits": {"Scrap Plating": {"armor": 3}}}
    assert by_face(scene, {"G10": "Engineers"}, {"G7": plated}, "G10", "G7", True, rules=thick)[3:] == [
        0,
        0,
        1,
    ]


@pytest.mark.parametrize(
    ("attacker", "target", "ranged", "lost"),
    [
        ("Engineers", "Hulk", True, 0),
        ("Engineers", "Hulk", False, 2),
        ("Cannon", "Hulk", True, 10),
        ("Engineers", "Wraiths", False, 0),
        ("Engineers", "Wraiths", True, 4),
        ("Wraiths", "Wraiths", False, 6),
    ],
)
def test_an_immunity_stops_only_its_kind_of_attack(scene, attacker, target, ranged, lost):
    tile = "G7" if ranged else "G9"
    assert scene({"G10": attacker}, {tile: target}).attack("G10", tile, 6, ranged=ranged) == lost


def test_a_unit_of_6_hp_is_destroyed_by_the_sixth(scene):
    made = scene({"G10": "Engineers"}, {"G9": "Zombies"})
    made.attack("G9", "G10", 6, ranged=False)
    assert made["G10"].on_map
    made.attack("G9", "G10", 4, ranged=False)
    assert not made["G10"].on_map
    assert made["G9"].kills == 1


def test_enfields_reach_5_tiles_diagonals_counting_as_one(scene):
    made = scene({"G10": "Engineers"}, {"B5": "Zombies", "G4": "Zombies"})
    with pytest.raises(IllegalAnswer, match="no such shot"):
        made.attack("G10", "G4", 4)
    assert made.attack("G10", "B5", 4) == 2


def test_enfields_reload_for_one_turn(scene):
    made = scene({"G10": "Engineers"}, {"G7": "Hulk"})
    made.attack("G10", "G7", 1)
    made.state.turn += 1
    assert not made.state.may_fire(made["G10"])
    made.state.turn += 1
    assert made.state.may_fire(made["G10"])


def test_attacks_on_a_unit_in_forest_are_at_minus_1(scene):
    forest = {"terrain": {"Forest": ["G7", "G9"]}}
    assert by_face(scene, {"G10": "Engineers"}, {"G7": "Ghouls"}, "G10", "G7", True, **forest)[3:] == [
        0,
        2,
        4,
    ]
    assert by_face(scene, {"G10": "Engineers"}, {"G9": "Ghouls"}, "G10", "G9", False, **forest)[3:] == [
        0,
        1,
        2,
    ]


def test_a_cleared_forest_is_plains(scene):
    plan = {"terrain": {"Forest": ["G10"]}, "clear": ["G10"]}
    assert by_face(scene, {"G10": "Engineers"}, {"G9": "Zombies"}, "G9", "G10", False, **plan)[3:] == [
        2,
        2,
        4,
    ]


@pytest.mark.parametrize(
    ("plan", "enemy", "tile", "lost"),
    [
        (TRENCH, "Dead Riflemen", "G7", [0, 0, 0, 1, 1, 3]),
        (TRENCH, "Zombies", "G9", [0, 0, 0, 0, 2, 4]),
        (EMPLACEMENT, "Dead Riflemen", "G7", [0, 0, 0, 0, 0, 2]),
        (EMPLACEMENT, "Hulk", "G9", [0, 0, 0, 0, 2, 6]),
    ],
)
def test_structures_give_their_armor_and_penalty(scene, plan, enemy, tile, lost):
    assert by_face(scene, {"G10": "Engineers"}, {tile: enemy}, tile, "G10", tile == "G7", **plan) == lost


def test_only_cannon_and_gatling_shoot_at_plus_1_from_an_emplacement(scene):
    def shots(kind, plan):
        return by_face(scene, {"G10": kind}, {"G7": "Ghouls"}, "G10", "G7", True, **plan)

    assert shots("Cannon", EMPLACEMENT) == [0, 0, 5, 5, 10, 10]
    assert shots("Cannon", TRENCH) == [0, 0, 0, 5, 5, 10]
    assert shots("Engineers", EMPLACEMENT) == [0, 0, 0, 2, 2, 4]
    assert scene({"G10": "Gatling Gun"}, {"G7": "Hulk"}, **EMPLACEMENT).attack("G10", "G7", 2, 3, 5) == 6


def test_sight_is_8_tiles_unless_a_trait_or_tower_adds_to_it(scene):
    ours = {"G14": "Cannon", "A14": {"type": "Cannon", "traits": ["Scouts"]}, "N14": "Cannon"}
    made = scene(ours, {"G5": "Zombies"}, structures={"Lookout Tower": ["N14"]})
    assert [made.sees("G14", tile) for tile in ("G6", "G5")] == [True, False]
    assert [made.sees("A14", tile) for tile in ("A4", "A3")] == [True, False]
    assert [made.sees("N14", tile) for tile in ("N2", "N1")] == [True, False]
    with pytest.raises(IllegalAnswer, match="no such shot"):
        made.attack("G14", "G5", 4)


def test_sight_goes_2_tiles_into_a_forest_from_outside_or_in_and_further_for_scouts(scene):
    forest = [f"{column}{row}" for column in "AGN" for row in range(3, 9)]
    ours = {"G10": "Engineers", "A8": "Engineers", "N10": {"type": "Infantry", "traits": ["Scouts"]}}
    made = scene(ours, {"D1": "Zombies"}, terrain={"Forest": forest})
    assert [made.sees("G10", tile) for tile in ("G8", "G7", "G6", "G2")] == [True, True, False, False]
    assert [made.sees("A8", tile) for tile in ("A6", "A5")] == [True, False]
    assert [made.sees("N10", tile) for tile in ("N5", "N4")] == [True, False]


def test_a_ridge_hides_what_is_behind_it_but_not_what_is_on_it(scene):
    made = scene({"G10": "Engineers"}, {"D1": "Zombies"}, terrain={"Ridge": ["G8"]})
    assert [made.sees("G10", tile) for tile in ("G8", "G7", "I7")] == [True, False, True]


def test_sight_is_the_same_both_ways(samples):
    a, b = samples[0], samples[2]
    battle = a.play.matchup(a.roster, b.roster, ("rush", "rush"), {}).prepare()
    board, eyes = battle.table, battle.table.units[0].profile
    tiles = board.tiles[::7] + board.tiles[3::11]
    assert {board.sees(eyes, p, q) == board.sees(eyes, q, p) for p in tiles for q in tiles} == {True}


def test_trenches_slow_the_undead_but_not_the_living(scene):
    line = {"Trench": [f"{column}10" for column in "ABCDEFGHIJKLMN"]}
    made = scene({"A11": "Engineers"}, {"G9": "Zombies"}, structures=line)
    made.move("A11", "A9")
    with pytest.raises(IllegalAnswer, match="cannot move"):
        made.move("G9", "G11")
    made.move("G9", "G10")


def test_horses_are_equipment_that_doubles_a_move(scene):
    made = scene({"A14": "Infantry", "N14": {"type": "Infantry", "equipment": ["Horses"]}}, {"G1": "Zombies"})
    made.move("N14", "N10")
    with pytest.raises(IllegalAnswer, match="cannot move"):
        made.move("A14", "A11")


def test_a_move_respects_capacity(scene):
    ours = {"G10": "Cannon", "G11": "Gatling Gun", "F11": "Infantry", "H11": "Infantry"}
    made = scene(ours, {"G1": "Zombies"}, **EMPLACEMENT)
    with pytest.raises(IllegalAnswer, match="cannot move"):
        made.move("G11", "G10")
    made.move("F11", "G10")
    with pytest.raises(IllegalAnswer, match="cannot move"):
        made.move("H11", "G10")


def test_the_engine_refuses_illegal_orders(scene):
    made = scene({"G10": "Engineers", "A10": "Engineers"}, {"G9": "Zombies", "A7": "Zombies"})
    for unit, action, tile, target in (
        ("G10", Action.SHOOT, "G10", "G9"),
        ("A10", Action.SHOOT, "A9", "A7"),
        ("A10", Action.STRIKE, "A10", "A7"),
        ("A10", Action.SHOOT, "A10", "G10"),
        ("G10", Action.MOVE, "G9", None),
    ):
        with pytest.raises(IllegalAnswer, match=r"shot|stays|reach|no enemy|cannot move"):
            made.obey(unit, action, made.tile(tile), target)


def test_a_medics_tent_heals_those_next_to_it_who_are_not_in_melee(scene):
    ours = {"G10": "Infantry", "G12": "Infantry", "A12": "Infantry"}
    made = scene(ours, {"G9": "Zombies"}, structures={"Medic's Tent": ["G11"]})
    for unit in made.ours.units:
        unit.hp = 3
    made.morale()
    assert [unit.hp for unit in made.ours.units] == [3, 4, 3]


def test_the_log_names_each_modifier_of_an_attack(scene):
    plan = {"terrain": {"Forest": ["G7"]}, "structures": {"Barbed Wire": ["F9"], **EMPLACEMENT["structures"]}}
    made = scene({"G10": "Cannon"}, {"G7": "Hulk"}, **plan)
    made["G10"].shaken = True
    made.attack("G10", "G7", 4)
    assert "rolls 4 - 1 = 3 (-1 cover, +1 emplaced, -1 shaken), a miss" in made.replay.lines()[-1]
    made = scene({"G10": "Cannon"}, {"F9": "Hulk"}, **plan)
    made.attack("F9", "G10", 5, ranged=False)
    assert "rolls 5 - 2 = 3 (-1 dug in, -1 entangled), a miss" in made.replay.lines()[-1]


def test_the_working_says_what_each_roll_deals(force):
    def working(*kinds, **options):
        return force().play.odds(*(Unit(values={"type": kind}) for kind in kinds), options).working

    assert working("Engineers", "Infantry").endswith(
        "A roll of 4–5 deals 2 and 6 deals 4. The target may lose 2 HP (33%) or 4 HP (17%)."
    )
    assert "A roll of 6 deals 2." in working("Zombies", "Infantry", structure="Defensive Emplacement")
    assert "No roll can hurt" in working(
        "Cannon", "Infantry", attack="melee", structure="Defensive Emplacement"
    )


def odds(force, attacker, target, **options):
    pair = (Unit(values={"type": kind}) for kind in (attacker, target))
    return force().play.odds(*pair, options).outcomes["target"]


def test_odds_are_those_worked_out_by_hand(force):
    assert list(odds(force, "Engineers", "Ghouls").values()) == [
        Fraction(1, 2),
        Fraction(1, 3),
        Fraction(1, 6),
    ]
    assert odds(force, "Engineers", "Ghouls", damage=1)["destroyed"] == Fraction(1, 2)
    assert odds(force, "Engineers", "Zombies", terrain="Forest", shaken=True)["destroyed"] == Fraction(1, 6)
    assert odds(force, "Gatling Gun", "Zombies", shaken=True)["unharmed"] == Fraction(2, 3) / 4
    assert odds(force, "Zombies", "Engineers", structure="Defensive Emplacement")["unharmed"] == Fraction(
        5, 6
    )


@pytest.mark.parametrize(
    ("attacker", "options", "message"),
    [
        ("Zombies", {"attack": "ranged"}, "nothing to shoot with"),
        ("Zombeis", {}, "did you mean Zombies"),
        ("Cannon", {"terrain": "Swamp"}, "Plains, Forest or Ridge"),
        ("Cannon", {"damage": 6}, "0 to 5"),
    ],
)
def test_an_impossible_attack_is_explained(force, attacker, options, message):
    with pytest.raises(ListbuilderError, match=message):
        odds(force, attacker, "Infantry", **options)


def test_the_battles_dice_converge_on_the_odds(scene, force):
    plan = {"terrain": {"Forest": ["G7"]}, **EMPLACEMENT}
    made = scene({"G10": "Gatling Gun"}, {"G7": "Zombie Horsemen"}, **plan)
    made.dice.copy_from(Dice(5))
    made.battle.actions.log = None
    gun, target, seen, trials = made["G10"], made["G7"], Counter(), 4000
    for _ in range(trials):
        gun.loaded_on, gun.shaken, target.hp = 0, True, 50
        made.obey("G10", Action.SHOOT, gun.tile, "G7")
        seen["unharmed" if target.hp == 50 else "damaged" if target.hp > 45 else "destroyed"] += 1
    options = {"terrain": "Forest", "attacker-structure": "Defensive Emplacement", "shaken": True}
    for outcome, chance in odds(force, "Gatling Gun", "Zombie Horsemen", **options).items():
        assert seen[outcome] / trials == pytest.approx(float(chance), abs=0.025)
