import json
import re
from copy import deepcopy
from random import Random

import pytest

from listbuilder.app import registry
from listbuilder.app.battle_file import open_battle
from listbuilder.app.samples import standard_samples
from listbuilder.core.errors import ListbuilderError


@pytest.fixture
def saved(data):
    return (data / "formats" / "battle-1-ssusr.yaml").read_text(encoding="utf-8")


@pytest.fixture
def review(command, tmp_path):
    def run(text):
        (tmp_path / "battle.yaml").write_text(text, encoding="utf-8")
        status, output, errors = command("review", tmp_path / "battle.yaml", "--json")
        return status, output and json.loads(output), errors

    return run


def line_of(text, part):
    return text[: text.index(part)].count("\n") + 1


@pytest.mark.parametrize("game", registry.GAME_IDS)
def test_the_saved_battle_is_the_one_that_the_log_prints(game, command, tmp_path):
    lists = [standard_samples(game)[index].name for index in (0, -1)]
    same = ("--seed", 4, "--battles", 2, "--jobs", 1)
    log = json.loads(command("sim", *lists, *same, "--log", "--json")[1])["log"]
    assert command("sim", *lists, *same, "--json", "--save-battle", tmp_path / "battle.yaml")[0] == 0
    status, output, errors = command("review", tmp_path / "battle.yaml", "--json")
    result = json.loads(output)
    assert (status, errors, list(result), result["log"]) == (0, "", ["winner", "length", "log"], log)
    assert any(line.startswith(f"{lists[result['winner']]} wins after {result['length']} ") for line in log)
    assert command("review", tmp_path / "battle.yaml")[1].splitlines()[2:] == log


def test_a_battle_of_format_1_opens_whole(saved, review):
    status, result, errors = review(saved)
    assert (status, errors, result["winner"], result["length"]) == (0, "", 1, 24)
    assert result["log"][-2].endswith(
        "has lost 11 Might and needs 11 for morale, rolls 1 5 3 = 9: it breaks."
    )


def test_a_battle_keeps_its_rules_when_the_game_data_changes(saved, review, monkeypatch):
    before, book = review(saved), registry.rulebook("ssusr")
    rules = deepcopy(book.rules)
    rules["to_hit"]["equal"] = 2
    rules["classes"]["Soldier"] |= {"move": 1, "totem": True}
    rules["classes"]["Wizard"] = rules["classes"]["Gunner"]
    monkeypatch.setattr(registry, "rulebook", lambda game: book.model_copy(update={"rules": rules}))
    monkeypatch.setattr(registry, "_rules", registry._rules.__wrapped__)
    assert registry.rules_of("ssusr").data.classes["Soldier"].totem
    assert review(saved) == before


def test_a_battle_keeps_its_house_rules_and_what_they_removed(command, tmp_path):
    rules = "game: ssusr\nrules: {sequence: {run: 2}, classes: {Mech: null}, simulation: {draw_after: 10}}"
    (tmp_path / "club.yaml").write_text(rules)
    options = ("--rules", tmp_path / "club.yaml", "--seed", 1, "--save-battle", tmp_path / "battle.yaml")
    assert "is saved in" in command("sim", "Sky-men", "Sky-men", *options)[1]
    result = json.loads(command("review", tmp_path / "battle.yaml", "--json")[1])
    assert (result["winner"], result["length"], result["log"][-1]) == (
        None,
        10,
        "A draw after 10 activations",
    )
    assert any(", 2 of 2: Trooper" in line and " of Sky-men" in line for line in result["log"])
    assert "Mech" not in open_battle(tmp_path / "battle.yaml").setup.a.rules.data.classes


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("- dice 3\n", "- dice 99\n", "a D6 shows 1 to 6, not 99"),
        ("- dice 3\n", "- dice five\n", "“dice five” is no piece, option, place or dice"),
        ("- piece 6\n", "- piece 8 \n", "cannot be picked"),
        ("- place 10.5,5.5\n", "- place 10.5,12\n", "wholly within its zone"),
        ("- place 10.5,5.5\n", "- {place: here}\n", "is no piece"),
        ("- option shoot\n", "- option fly\n", "takes one of: wait, move"),
    ],
)
def test_an_edited_answer_opens_the_battle_up_to_its_line(saved, review, old, new, cause):
    status, result, errors = review(saved.replace(old, new, 1))
    assert (status, result["winner"]) == (0, None)
    assert f"Line {line_of(saved, old)}: " in errors and cause in errors
    assert result["log"] == review(saved)[1]["log"][: len(result["log"])]


def test_answers_after_the_end_are_left_out(saved, review):
    status, result, errors = review(saved + "- dice 3\n")
    assert (status, result["winner"]) == (0, 1)
    assert f"Line {saved.count(chr(10)) + 1}: the battle is already over" in errors


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format: 1", "format: 2", "newer Listbuilder"),
        ("game: ssusr", "game: chess", "no game “chess”"),
        ("edition: 2025-06", "edition: 1999", "no edition “1999”"),
        ("terrain: light}", "terrain: swamp}", "no terrain “swamp”"),
        ("class: Reaper, might: 5", "class: Reaper, might: lots", "might must be a whole number"),
        ("type: building", "type: lava", "type"),
        ("morale: {dice: 3,", "morale: {dice: -3,", "morale.dice must be"),
    ],
)
def test_an_edited_set_up_gets_its_line_and_cause(saved, review, old, new, cause):
    status, _, errors = review(saved.replace(old, new, 1))
    assert status == 2 and f"battle.yaml, line {line_of(saved, old)}: " in errors and cause in errors


def test_a_file_cut_anywhere_gets_its_line_or_opens_with_a_notice(saved, review):
    for end in Random(1).sample(range(30, len(saved) - 3), 25):
        status, result, errors = review(saved[:end])
        assert re.search(r"[lL]ine \d+: \S", errors)
        assert status == 2 or result["winner"] is None


def test_no_edit_of_a_file_ends_in_a_traceback(saved, tmp_path):
    rng, lines, fates = Random(2), saved.splitlines(), set()
    for _ in range(60):
        edited, at = list(lines), rng.randrange(160)
        junk = rng.choice(["0", "-1", "[]", "{}", "x", "1e9", "null", "999999999999"])
        edited[at] = rng.choice(["", lines[at - 1], re.sub(r"[\w.]+(?=\W*$)", junk, lines[at])])
        (tmp_path / "battle.yaml").write_text("\n".join(edited), encoding="utf-8")
        try:
            fates.add("part" if open_battle(tmp_path / "battle.yaml").notices else "whole")
        except ListbuilderError as error:
            fates.add("refused")
            assert error.line
    assert fates == {"whole", "part", "refused"}


def test_a_battle_never_replaces_a_list(command, data, tmp_path):
    mine = tmp_path / "mine.yaml"
    mine.write_bytes((data / "hill-tribe.yaml").read_bytes())
    assert command("sim", "Sky-men", "Sky-men", "--save-battle", mine)[0] == 2
    assert mine.read_bytes() == (data / "hill-tribe.yaml").read_bytes()
    assert "not a saved battle" in command("review", mine)[2]
