import csv
import json
from fractions import Fraction

import pytest

from listbuilder.app.odds import chance_text
from listbuilder.app.registry import GAME_IDS, new_force

OUTCOMES = ["unharmed", "stunned", "wounded", "killed"]


def test_json_matches_the_worked_cases(command, data):
    with (data / "ssusr-odds.csv").open(encoding="utf-8") as file:
        cases = list(csv.DictReader(file))[::13]
    for case in cases:
        units = [f"{case[who]} M{case[who + '_might']}" for who in ("attacker", "target")]
        flags = [f"--{flag}" for flag in (case["attack"], *case["flags"].replace("+", " ").split())]
        status, out, err = command("odds", *units, *flags, "--edition", case["edition"], "--json")
        assert status == 0, err
        assert json.loads(out) == {
            who: {name: float(Fraction(case[f"{who}_{name}"])) for name in OUTCOMES}
            for who in ("target", "attacker")
        }


def test_text_shows_the_working_and_exact_fractions(command):
    status, out, _ = command("odds", "Gunslinger M4", "Warrior M2", "--ranged", "--close")
    assert status == 0
    assert "Roll 4 dice" in out
    assert "59.3%  16/27" in out


def test_a_present_wound_turns_a_wound_into_a_kill(command):
    out = command(
        "odds", "Gunslinger M4", "Warrior M2", "--ranged", "--close", "--target-state", "Wounded", "--json"
    )
    assert json.loads(out[1])["target"]["killed"] == pytest.approx(8 / 27 + 16 / 27)


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_game_declares_its_options_and_its_chances_add_up_to_one(command, game):
    force = new_force(game)
    kind = force.lists.catalogue(force.roster)[0].value + {"ssusr": " M3"}.get(game, "")
    assert force.rules.book.title in command("odds", "--game", game, "--help")[1]
    status, out, err = command("odds", kind, kind, "--game", game, "--json")
    assert status == 0, err
    assert [sum(chances.values()) for chances in json.loads(out).values()] == pytest.approx([1, 1])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("Warrior M3", "Soldier M3", "--ranged"), "cannot shoot"),
        (("Warrior M3", "Soldier M3", "--ranged", "--melee"), "not allowed with"),
        (("Warrior M3", "Soldier M3", "--target-state", "asleep"), "stunned"),
        (("Xylophone M3", "Soldier M3"), "Xylophone"),
    ],
)
def test_an_impossible_attack_gives_the_cause(command, arguments, cause):
    status, out, err = command("odds", *arguments)
    assert (status, out) == (2, "")
    assert cause in err


def test_a_chance_is_never_rounded_to_certain_or_impossible():
    chances = [Fraction(n, 7776) for n in (0, 1, 3888, 7775, 7776)]
    assert [chance_text(chance) for chance in chances] == ["0%", "<0.1%", "50.0%", ">99.9%", "100%"]


@pytest.mark.parametrize(
    ("arguments", "game"),
    [
        (("Trooper", "Tank"), "irregular-space"),
        (("Trooper", "Tank", "--aim=1"), "irregular-space"),
        (("Trooper", "Tank", "--game", "irregular-space", "--boost"), "ssusr"),
    ],
)
def test_another_games_units_or_options_point_to_that_game(command, arguments, game):
    status, out, err = command("odds", *arguments)
    assert (status, out) == (2, "")
    assert f"give --game {game}" in err
