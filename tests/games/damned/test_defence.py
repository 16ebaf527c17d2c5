"""What a regiment has to defend, and the lists that once won by hiding."""

import pytest

from listbuilder.app.files import open_list
from listbuilder.games.damned.battle.players import Action
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.questions import IllegalAnswer

REGIMENT, HORDE = 0, 1


def test_three_turns_alone_in_the_yard_cut_the_railroad(scene):
    made = scene({"A14": "Infantry"}, {"J12": "Zombies"}, scenario="railroad")
    assert [made.end_turn(HORDE) for _ in range(3)] == [None, None, HORDE]


@pytest.mark.parametrize(("ours", "theirs"), [("E10", "J12"), ("A14", "K12"), ("A14", "J13")])
def test_the_track_is_safe_while_the_yard_is_held_or_empty(scene, ours, theirs):
    made = scene({ours: "Infantry"}, {theirs: "Zombies"}, scenario="railroad")
    assert [made.end_turn(HORDE) for _ in range(4)] == [None] * 4


@pytest.mark.parametrize(("scenario", "turns"), [("railroad", 20), ("evacuation", 12), ("ammunition", 10)])
def test_a_regiment_wins_by_lasting(scene, scenario, turns):
    made = scene({"G10": "Infantry"}, {"A1": "Hulk"}, scenario=scenario)
    made.state.turn = turns - 1
    assert [made.end_turn(HORDE) for _ in range(2)] == [None, REGIMENT]


@pytest.mark.parametrize(("guard", "winner"), [("A14", HORDE), ("G13", None)])
def test_the_horde_overruns_the_town_unless_a_guard_is_next_to_it(scene, guard, winner):
    made = scene({guard: "Infantry"}, {"G14": "Hulk", "A1": "Zombies"}, scenario="evacuation")
    assert made.end_turn(HORDE) == winner


def test_when_ammunition_is_low_a_unit_has_only_so_many_volleys(scene):
    made = scene({"G10": "Gatling Gun"}, {"G6": "Hulk"}, scenario="ammunition")
    for turn in range(1, made.state.rules.mission.volleys + 1):
        made.state.turn = turn
        made.attack("G10", "G6", 1, 1, 1)
    made.state.turn += 1
    with pytest.raises(IllegalAnswer):
        made.attack("G10", "G6")


def test_units_that_never_arrived_are_no_survivors(scene):
    late = {f"{column}13": {"type": "Infantry", "arrives": 20} for column in "BCDE"}
    made = scene({"A14": "Infantry", **late}, {"A13": "Hulk"})
    made.attack("A13", "A14", 6, ranged=False)
    assert made.end_turn(HORDE) == HORDE
    assert made.battle.outcome().survived == [False] * 5 + [True]


@pytest.mark.parametrize("trick", ["corner", "tiny", "late"])
def test_hiding_loses(data, force, trick):
    ours, horde = open_list(data / "tricks" / f"{trick}.yaml").force, force({"type": "Zombies", "count": 50})
    battle = ours.play.matchup(ours.roster, horde.roster, ("tactician",) * 2, {}).prepare()
    assert [battle.fight(Dice(5, number), None).winner for number in range(3)] == [HORDE] * 3


def test_a_rifleman_does_not_leave_the_line_to_punch_a_hulk(scene):
    made = scene({"G10": "Infantry"}, {"G8": "Hulk"}, ("tactician", "rush"), "railroad")
    made.state.last_blood = 1
    assert made.battle.bots[0].order(made["G10"]).action is not Action.STRIKE


def test_the_dead_do_not_queue_at_what_they_cannot_hurt(scene):
    rules = {"units": {"Cannon": {"armor": 9}}}
    made = scene({"G9": "Cannon", "N14": "Infantry"}, {"G8": "Zombies"}, ("rush", "tactician"), rules=rules)
    order = made.battle.bots[1].order(made["G8"])
    assert order.action is Action.MOVE
    assert order.tile.x == made.tile("I9").x
