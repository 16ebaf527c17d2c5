import pickle
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import d6

from listbuilder.app.files import open_list
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.game import THEMES
from listbuilder.games.fubar_vsf.battle.bots.tactician import Tactician
from listbuilder.games.fubar_vsf.battle.bots.weights import Weights
from listbuilder.games.fubar_vsf.battle.fighting import Fighting
from listbuilder.games.fubar_vsf.combat import STILL
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.replay import Replay
from listbuilder.tabletop.search import Choice

BOTS = ("tactician", "rush", "random")


def odds(force, attacker, target, **options):
    both = force(attacker, target)
    return both.play.odds(*both.roster.units, options).outcomes


def test_rifle_odds_agree_with_icepool(force):
    target = {"kind": "Infantry Section", "figures": 4, "armour": "Light Armour"}
    unsaved = 8 @ ((d6 >= 5) & (d6 < 5))
    assert odds(force, "Infantry Section", target, cover="light")["target"] == {
        "unharmed": unsaved.probability(0),
        "suppressed": unsaved.probability(1) + unsaved.probability(2),
        "damaged": unsaved.probability(">", 2) - unsaved.probability(">=", 6),
        "destroyed": unsaved.probability(">=", 6),
    }


def test_one_die_destroys_a_tripod_only_by_6_then_6(force):
    rifleman = {"kind": "Infantry Section", "figures": 1}
    through = Fraction(1, 6) * Fraction(1, 6)
    chances = odds(force, rifleman, "Tripod")["target"]
    assert (chances["destroyed"], chances["suppressed"]) == (through / 36, 0)
    assert chances["unharmed"] == 1 - through * Fraction(4, 6)


def test_odds_leave_out_a_heat_ray_that_is_recharging(force):
    miss = Fraction(1, 3)
    chances = [odds(force, "Tripod", "Infantry Section", range=20, recharging=flag) for flag in (False, True)]
    assert [each["target"]["unharmed"] for each in chances] == [miss**14, miss**6]


def test_odds_too_large_to_work_out_are_refused(force):
    both = force("Infantry Section", "Landship", rules={"weapons": {"Rifle": {"fp": 12, "pods": 6}}})
    with pytest.raises(ListbuilderError, match="up to 150 dice"):
        both.play.odds(*both.roster.units, {})


def test_close_combat_odds_cover_both_sides(force):
    one, two = ({"kind": "Infantry Section", "figures": n} for n in (1, 2))
    chances = odds(force, two, one, action="assault")
    assert (chances["target"]["destroyed"], chances["attacker"]["damaged"]) == (
        Fraction(5, 9),
        Fraction(1, 3),
    )


@pytest.mark.parametrize(
    "options", [{"range": 25}, {"action": "fast"}, {"action": "dance"}, {"cover": "fog"}]
)
def test_an_attack_that_cannot_be_made_is_refused(force, options):
    with pytest.raises(ListbuilderError):
        odds(force, "Infantry Section", "Walker", **options)


@pytest.mark.parametrize(
    ("attacker", "target"),
    [("Tripod", "Infantry Section"), ("Tripod", "Steam Wagon"), ("Landship", "Tripod")],
)
def test_the_battles_dice_converge_on_the_odds(force, scene, attacker, target):
    s, trials = scene([(attacker, 36, 40)], [(target, 36, 30)]), 1500
    exact = odds(force, attacker, target, range=6)["target"]
    destroyed, dice = 0, Dice(7)
    fighting = Fighting(s.state, dice, [Tactician(s.state, dice.bots, Weights(), Choice())] * 2)
    for _ in range(trials):
        s.state.reset([])
        s.table.place(s.us, 36.0, 40.0)
        s.table.place(s.foe, 36.0, 30.0)
        fighting.fire(s.us, STILL, [s.foe])
        destroyed += s.foe.destroyed
    assert destroyed / trials == pytest.approx(float(exact["destroyed"]), abs=0.035)


@settings(max_examples=30)
@given(st.integers(0, 10**6), st.sampled_from(BOTS), st.sampled_from(BOTS), st.booleans())
def test_any_forces_fight_to_the_same_end_recorded_or_not(force, seed, first, second, run):
    rng, rosters = Random(seed), []
    for start in (force("Tripod"), force()):
        roster = start.roster
        for _ in range(3):
            roster = roster.adding(start.advice.recruit(roster, rng.choice(THEMES), rng))
        rosters.append(roster)
    options = {"scenario": "tripod run" if run else "plain", "terrain": rng.choice(["open", "dense"])}
    matchup = pickle.loads(pickle.dumps(force().play.matchup(*rosters, (first, second), options)))
    field, replay = matchup.prepare(), Replay()
    outcome = field.fight(Dice(seed), replay)
    assert outcome == field.fight(Dice(seed), None)
    assert 1 <= outcome.length <= 12
    gone = {event.piece for event in replay.events if event.text.endswith("is destroyed.")}
    assert gone == {index for index, alive in enumerate(outcome.survived) if not alive}
    assert all(0 <= x <= replay.width for event in replay.events for x, _ in event.path)


def test_the_tactician_beats_random(force):
    sample = open_list("Redcoat Column").force
    field = sample.play.matchup(sample.roster, sample.roster, ("random", "tactician"), {}).prepare()
    assert sum(field.fight(Dice(1, i), None).winner == 1 for i in range(20)) >= 16


@pytest.mark.parametrize(
    "rules",
    [
        {"moves": {"walk": 0, "run": 0, "assault": 0}, "tripod": {"full_speed": 0, "weapons": []}},
        {"weapons": {"Rifle": {"range": 0, "pods": 6, "crew": 12}}, "prices": {"scale": 0, "base": 0}},
        {"tripod": {"ignores": [], "lurch_dice": 0}, "damage": {"2": ["weapon destroyed"] * 4}},
        {
            "breakdown": {
                str(face): {"effects": "lurch, catastrophe, damage, carry on"} for face in range(1, 7)
            }
        },
        {
            "scenarios": {"plain": {"width": 24, "depth": 24, "deploy": 12}},
            "terrain": {"light": {"woods": 12}},
        },
    ],
)
def test_odd_house_rules_still_play_and_print(force, rules):
    a = force("Tripod", "Martian Thralls", rules=rules)
    b = force("Landship", "Blimp", "Infantry Section", rules=rules)
    for bot in BOTS:
        field = a.play.matchup(a.roster, b.roster, (bot, bot), {}).prepare()
        assert all(field.fight(Dice(3, i), Replay()).length <= 12 for i in range(3))
    assert a.paper.reference() and a.paper.matchup(a.roster, b.roster) and a.card(a.miniatures[0])


@pytest.mark.parametrize(
    ("units", "options", "words"),
    [
        ([], {}, "0 units"),
        (["Dragon"], {}, "no kind “Dragon”"),
        ([{"kind": "Walker", "mounts": ["Laser"]}], {}, "no weapon “Laser”"),
        (["Walker"], {"scenario": "tripod run"}, "needs a Tripod"),
        (["Walker"], {"terrain": "moon"}, "no terrain “moon”"),
    ],
)
def test_what_cannot_be_played_says_why(force, units, options, words):
    a = force(*units)
    with pytest.raises(ListbuilderError, match=words):
        a.play.matchup(a.roster, force("Walker").roster, ("rush", "rush"), options)
