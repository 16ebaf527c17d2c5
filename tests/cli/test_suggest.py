import json

import pytest

from listbuilder.app.files import open_list

WEAK = """format: 1
game: ssusr
units:
  - {class: Warrior, might: 1, leader: true}
  - {class: Warrior, might: 1, count: 2}
"""


def by_might(roster):
    return sum(unit.values["might"] * unit.count for unit in roster.units) / 25


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.yaml"


def test_an_illegal_list_is_written_legal_with_the_changes_told(command, data, tmp_path, out):
    over = tmp_path / "over.yaml"
    over.write_text((data / "hill-tribe.yaml").read_text().replace("might: 6", "might: 7"))
    assert command("suggest", over, "-o", out) == (0, "Ogre: Might 7 → 6\n", "")
    assert open_list(out).force.roster == open_list(data / "hill-tribe.yaml").force.roster


def test_a_legal_list_is_written_unchanged(command, out):
    assert command("suggest", "Sky-men", "-o", out) == (0, "Sky-men is already legal.\n", "")
    assert open_list(out).force.roster == open_list("Sky-men").force.roster


@pytest.mark.parametrize(("aim", "points"), [([], {20}), (["--even"], {12, 13})])
def test_a_search_writes_the_best_list_found(command, loaded_pool, tmp_path, out, aim, points):
    loaded_pool(by_might)
    weak = tmp_path / "weak.yaml"
    weak.write_text(WEAK)
    arguments = ("suggest", weak, "-o", out, "--against-samples", "--battles", 20_000, "--seed", 1, *aim)
    answer = json.loads(command(*arguments, "--json")[1])
    assert answer["battles"] <= 20_000
    assert answer["suggestions"][0]["gain_interval"][0] > 0
    assert answer["changes"] == answer["suggestions"][0]["changes"]
    assert open_list(out).force.verdict.legal
    assert open_list(out).force.verdict.points in points
    assert "1 (written): win rate +" in command(*arguments)[1]


def test_the_number_of_workers_does_not_change_a_search(command, out):
    arguments = ("suggest", "Freed Machines", "-o", out, "--against", "Freed Machines", "--battles", 100)
    first, second = (command(*arguments, "--seed", 1, "--json", "--jobs", jobs) for jobs in (1, 2))
    assert first == second
    assert json.loads(first[1])["tried"] > 10


def test_with_nothing_better_the_list_stays_and_it_says_so(command, tmp_path, out):
    weak = tmp_path / "weak.yaml"
    weak.write_text(WEAK + "points: 3\n")
    status, text, _ = command(
        "suggest", weak, "-o", out, "--against", weak, "--same-models", "--battles", 100
    )
    assert (status, text.split(":")[0]) == (0, "Nothing can change")
    assert "seed" in text
    assert open_list(out).force.roster == open_list(weak).force.roster


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--even"], "need an opponent"),
        (["--against", "Sky-men", "--battles", "3"], "100"),
        (["--against", "Invaders"], "different rules"),
        (["--against", "Sky-men", "-o", "list.pdf"], "must end in"),
        (["--against", "Sky-men", "-o", "no/such/list.yaml"], "no such folder"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(command, out, arguments, cause):
    status, text, errors = command("suggest", "Sky-men", "-o", out, *arguments)
    assert (status, text, out.exists()) == (2, "", False)
    assert cause in errors
