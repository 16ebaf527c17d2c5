import csv
from collections import Counter
from fractions import Fraction

import pytest
from icepool import d6

from listbuilder.core.errors import ListbuilderError
from listbuilder.games.ssusr import combat
from listbuilder.games.ssusr.attacks import combat_of
from listbuilder.tabletop.dice import Dice


@pytest.fixture
def odds(play_of, warband_of):
    def work_out(attacker, target, edition="2025-06", **options):
        return play_of(edition).odds(*warband_of(f"{attacker},{target}").units, options)

    return work_out


def test_every_worked_case_comes_out_exactly(data, odds):
    rows = list(csv.DictReader((data / "ssusr-odds.csv").read_text().splitlines()))
    assert len(rows) == 273
    for row in rows:
        fighters = [f"{row[who]} {row[who + '_might']}" for who in ("attacker", "target")]
        flags = dict.fromkeys(row["flags"].split(), True)
        expected = {
            who: {outcome: Fraction(row[f"{who}_{outcome}"]) for outcome in combat.OUTCOMES}
            for who in ("target", "attacker")
        }
        assert odds(*fighters, row["edition"], attack=row["attack"], **flags).outcomes == expected, row


def chances_of(die):
    harm = die.map(lambda score: min(max(score, 0), 3))
    return [harm.probability(score) for score in range(4)]


@pytest.mark.parametrize(
    ("attacker", "target", "options", "dice", "needs"),
    [
        ("Gunner 6", "Beast 3", {"attack": "ranged", "boost": True}, 5, 3),
        ("Soldier 6", "Mech 3", {"attack": "ranged", "cover": True, "defending": True}, 3, 5),
        ("Soldier 1", "Mech 3", {"attack": "ranged", "cover": True}, 3, 6),
        ("Sniper 1", "Mech 9", {"attack": "ranged", "cover": True}, 3, 5),
        ("Reaper 8", "Beast 4", {"attack": "melee"}, 4, 2),
        ("Sniper 1", "Mech 9", {"attack": "melee", "defending": True}, 3, 6),
    ],
)
def test_icepool_agrees_on_hits(odds, attacker, target, options, dice, needs):
    hits = dice @ d6.map(lambda face: int(face >= needs))
    assert list(odds(attacker, target, **options).outcomes["target"].values()) == chances_of(hits)


def test_icepool_agrees_on_an_opposed_melee(odds):
    margin = d6.highest(5, 1) - 1 - (d6.highest(2, 1) + 1)
    found = odds("Berserker 5", "Assassin 4", "2025-04", attack="melee", boost=True, defending=True).outcomes
    assert list(found["target"].values()) == chances_of(margin)
    assert list(found["attacker"].values()) == chances_of(-margin)


@pytest.mark.parametrize(
    ("state", "in_27"),
    [
        ("unharmed", [8, 12, 6, 1]),
        ("stunned", [8, 0, 18, 1]),
        ("wounded", [8, 12, 0, 7]),
        ("stunned-wounded", [8, 0, 0, 19]),
    ],
)
def test_present_harm_makes_an_attack_worse(odds, state, in_27):
    found = odds("Soldier 3", "Soldier 3", target_state=state).outcomes["target"]
    assert [chance * 27 for chance in found.values()] == in_27


def test_an_attacker_keeps_its_wound_but_loses_its_stun(odds):
    def risk(state):
        return odds("Warrior 3", "Warrior 3", "2025-04", attacker_state=state).outcomes["attacker"]

    assert risk("stunned") == risk("unharmed")
    assert risk("wounded")["killed"] == risk("unharmed")["killed"] + risk("unharmed")["wounded"]


def test_the_working_gives_dice_roll_and_hand_over(odds):
    assert odds("Berserker 5", "Soldier 3").working == (
        "Might 5 against 3 is higher. Roll 4 dice, hitting on 4+. The chance of handing over the turn is 31%."
    )


@pytest.mark.parametrize(
    ("attacker", "options", "message"),
    [
        ("Warrior 3", {"attack": "ranged"}, "cannot shoot"),
        ("Totem 3", {}, "cannot attack"),
        ("Warior 3", {}, "did you mean Warrior"),
        ("Warrior 3", {"target_state": "asleep"}, "no state “asleep”"),
    ],
)
def test_an_impossible_attack_is_explained(odds, attacker, options, message):
    with pytest.raises(ListbuilderError, match=message):
        odds(attacker, "Soldier 3", **options)


@pytest.mark.parametrize(
    ("lost", "limit", "in_216"),
    [
        (3, 20, 0),
        (4, 20, 1),
        (7, 20, 20),
        (11, 20, 108),
        (15, 20, 196),
        (18, 20, 215),
        (19, 20, 216),
        (55, 100, 108),
        (50, 100, 81),
        (51, 100, 108),
    ],
)
def test_the_chance_of_breaking(play_of, lost, limit, in_216):
    assert combat.break_chance(combat_of(play_of().data), lost, limit) * 216 == in_216


@pytest.mark.parametrize(
    ("edition", "attack"), [("2025-06", "ranged"), ("2025-06", "melee"), ("2025-04", "melee")]
)
def test_the_dice_of_a_battle_converge_on_the_odds(scene, odds, edition, attack):
    s = scene([("Monster 5", 5, 5)], [("Assassin 4", 6, 5)], edition=edition)
    battle, fighters, trials = s.actions, (s.b[0], s.a[0]), 4000
    seen = [Counter(), Counter()]
    s.battle.start(Dice(7), None)
    for _ in range(trials):
        s.state.reset([])
        for x, fighter in zip((6.0, 5.0), fighters, strict=True):
            s.table.place(fighter, x, 5.0)
        battle.activate(s.a[0])
        battle.boost()
        (battle.shoot if attack == "ranged" else battle.melee)(s.b[0])
        for count, fighter in zip(seen, fighters, strict=True):
            count[combat.OUTCOMES[min(fighter.state, combat.KILL)]] += 1
    exact = odds("Monster 5", "Assassin 4", edition, attack=attack, boost=True, close=True).outcomes
    for count, who in zip(seen, ("target", "attacker"), strict=True):
        for outcome, chance in exact[who].items():
            assert abs(count[outcome] / trials - chance) <= 4 * (chance * (1 - chance) / trials) ** 0.5
