import json
import re

import pytest

from listbuilder.app.registry import GAME_IDS, new_force
from listbuilder.app.samples import standard_samples
from listbuilder.tabletop.matchup import COMPILED

PAIR = ("Sky-men", "windblade-elves")
QUICK = ("--battles", 6, "--bots", "rush")


@pytest.fixture
def sim(command):
    def call(*arguments):
        status, out, err = command("sim", *arguments, "--json")
        assert status == 0, err
        return json.loads(out)

    return call


@pytest.fixture
def warband(tmp_path):
    def write(units):
        path = tmp_path / "warband.yaml"
        path.write_text(f'format: 1\ngame: ssusr\nname: "Odd\\e[2J"\nunits: {units}\n')
        return path

    return write


def test_json_has_the_fixed_keys_and_its_counts_add_up(sim):
    answer = sim(*PAIR, *QUICK, "--seed", 0)
    assert list(answer) == ["battles", "wins", "draws", "interval", "seed", "legal", "compiled", "attacks"]
    assert answer["battles"] == sum(answer["wins"]) + answer["draws"] == 6
    assert answer["interval"][0] <= answer["wins"][0] / 6 <= answer["interval"][1]
    assert (answer["seed"], answer["legal"], answer["compiled"]) == (0, [True, True], COMPILED)


def test_a_drawn_seed_repeats_the_result_with_any_number_of_jobs(sim):
    first = sim(*PAIR, *QUICK, "--log", "--jobs", 1)
    assert sim(*PAIR, *QUICK, "--log", "--jobs", 2, "--seed", first["seed"]) == first


def test_a_games_option_changes_the_battle_wherever_it_stands(sim):
    usual = sim(*PAIR, "--log", "--seed", 1)
    dense = sim("--terrain", "DENSE", *PAIR, "--log", "--seed", 1)
    assert dense == sim(*PAIR, "--log", "--seed", 1, "--terrain=dense")
    assert dense["log"] != usual["log"]


def test_the_report_gives_verdict_fighters_and_assumptions(command):
    status, out, _ = command("sim", *PAIR, *QUICK, "--seed", 4)
    assert status == 0
    assert out.startswith("Sky-men against Windblade Elves: 6 battles, seed 4")
    assert re.search(r"Trooper 3 +\d\.\d\d +\d+%", out)
    assert "95% interval" in out
    assert "played by the rush bot" in out


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_game_prints_one_battle_and_offers_its_own_options(command, game):
    first, last = standard_samples(game)[0], standard_samples(game)[-1]
    status, out, err = command("sim", first.name, last.name, "--log", "--seed", 2, "--bots", "rush")
    assert status == 0, err
    assert "1 battle, seed 2" in out
    assert out.count("\n") > 10
    assert "Assumptions" not in out
    usage = command("sim", first.name, "--help")[1]
    assert new_force(game).rules.book.title in usage


def test_an_illegal_list_fights_flagged_and_cannot_steer_the_terminal(command, sim, warband):
    path = warband("[{class: Soldier, might: 30}]")
    assert sim(path, "Sky-men", *QUICK)["legal"] == [False, True]
    out = command("sim", path, "Sky-men", "--log")[1]
    assert "is illegal" in out
    assert "\x1b" not in out


@pytest.mark.parametrize(("units", "cause"), [("[]", "empty"), ("[{class: Wizard, might: 3}]", "Wizard")])
def test_a_list_that_cannot_fight_is_named_with_the_cause(command, warband, units, cause):
    status, out, err = command("sim", warband(units), "Sky-men", "--json")
    assert (status, out) == (2, "")
    assert "warband.yaml" in err
    assert cause in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((*PAIR, "--battles", 0), "from 1 to"),
        ((*PAIR, "--jobs", "many"), "not a whole number"),
        ((*PAIR, "--seed", 2**64), "from 0 to"),
        ((*PAIR, "--bots", "rush,clever"), "tactician, master, bold, patient, rush and random"),
        ((*PAIR, "--terrain", "swamp"), "light"),
        (("Sky-men", "Invaders"), "--edition or --rules"),
        (("Sky-men", "missing.yaml"), "missing.yaml"),
    ],
)
def test_bad_arguments_say_what_would_do(command, arguments, cause):
    status, out, err = command("sim", *arguments)
    assert (status, out) == (2, "")
    assert cause in err
