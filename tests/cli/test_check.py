import json
import os
import shutil
import subprocess
import sys

import pdfplumber
import pytest

from listbuilder.app.files import open_list

RULES = "game: ssusr\nname: Club night\npoints: 20\nrules:\n  banned: [Mech]\n"
CHEAT = """edition: 2024-07
player: Al
points: 99
rules: {lists: {rare_max: 9}}
saved: {data: 1, points: 20, costs: [], broken: []}
units:
- {class: Mech, might: 9, count: 3, leader: true}
"""


@pytest.fixture
def entries(tmp_path, data):
    folder = tmp_path / "entries"
    folder.mkdir()
    shutil.copy(data / "hill-tribe.yaml", folder / "bo.yaml")
    shutil.copy(data / "typed" / "table.md", folder / "cy.md")
    files = {"rules.yaml": RULES, "z.yaml": CHEAT, "di.yaml": "units: [", "ed.xlsx": "", ".DS_Store": ""}
    for name, text in files.items():
        (folder / name).write_text(text)
    return folder


def test_exit_status_is_the_worst_of_the_lists(command, data, entries):
    legal, illegal, unreadable = data / "hill-tribe.yaml", entries / "z.yaml", entries / "di.yaml"
    runs = ([legal, "Invaders"], [illegal, legal], [unreadable, illegal], ["x" * 300], ["Invadrs"], [""])
    assert [command("check", *lists)[0] for lists in runs] == [0, 1, 2, 2, 2, 2]


def test_json_has_one_object_for_each_file_in_order(command, data, tmp_path):
    _, out, err = command("check", tmp_path / "gone.yaml", data / "hill-tribe.yaml", "--json")
    missing, found = json.loads(out)
    assert missing.keys() == {"file", "error"}
    assert missing["error"] in err
    expected = {
        "name": "Hill Tribe",
        "game": "ssusr",
        "legal": True,
        "points": 20,
        "limit": 20,
        "problems": [],
    }
    assert found.items() >= expected.items()


def test_lines_that_need_asking_fail_by_number(command, data):
    status, _, err = command("check", data / "typed" / "needs-asking.txt")
    assert status == 2
    assert "needs-asking.txt, line 3: Monstr: did you mean Monster?" in err
    assert "line 4: “bring the big hill on Thursday” is not understood" in err


def test_a_folder_is_checked_by_the_rules_file_alone(command, entries):
    status, out, _ = command("check", entries, "--rules", entries / "rules.yaml", "--json", "--replies")
    bo, cy, di, ed, al = json.loads(out)
    assert (status, bo["legal"], cy["legal"], "error" in di, "error" in ed) == (2, True, True, True, True)
    assert bo["warnings"] == ["Duplicate: same list as cy.md."]
    assert (al["points"], al["limit"], al["edition"]) == (27, 20, "2025-06")
    assert {"points", "banned"} <= {problem["rule"] for problem in al["problems"]}
    assert al["reply"].startswith("Hello Al,")
    assert all(problem["message"] in al["reply"] for problem in al["problems"])


def test_the_table_is_by_player_and_prints(command, entries, tmp_path):
    (entries / "again.txt").write_text("Player: AL\nSoldier M3")
    table, rosters = tmp_path / "table.pdf", tmp_path / "rosters.pdf"
    _, out, _ = command(
        "check", entries, "--rules", entries / "rules.yaml", "--table", table, "--rosters", rosters
    )
    assert [line.split()[0] for line in out.splitlines() if line[:1].isalpha()][1:] == [
        "AL",
        "Al",
        "bo",
        "cy",
        "di",
        "ed",
    ]
    assert "Duplicate: same player as z.yaml." in out
    with pdfplumber.open(table) as pdf:
        assert all(word in pdf.pages[0].extract_text() for word in ("Club night", "Unreadable", "Mech"))
    with pdfplumber.open(rosters) as pdf:
        assert len(pdf.pages) >= 4
        assert "Hill Tribe" in pdf.pages[-1].extract_text()


def test_a_typed_entry_with_a_class_of_another_edition_is_illegal_not_unreadable(command, tmp_path):
    (tmp_path / "rules.yaml").write_text("edition: 2025-04\nrules: {}\n")
    (tmp_path / "entry.txt").write_text("Reaper M5, leader\n3 Soldiers M4")
    status, out, _ = command("check", tmp_path / "entry.txt", "--rules", tmp_path / "rules.yaml")
    assert (status, "Reaper" in out) == (1, True)


@pytest.mark.skipif(os.name == "nt", reason="needs links")
def test_an_entry_cannot_link_to_another_file(command, entries, tmp_path):
    (tmp_path / "private.txt").write_text("one\nprivate words")
    (entries / "link.txt").symlink_to(tmp_path / "private.txt")
    _, out, err = command("check", entries)
    assert "outside the folder" in out
    assert "private words" not in out + err


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        (
            "rules:\n  lists: {rare_mx: 1}\n",
            "line 2: there is no rule called “lists.rare_mx” (did you mean rare_max?)",
        ),
        ("game: ssusr\nbanned: [Mech]\n", "line 2: a rules file has no key “banned”"),
        ("game: damned\nrules: {}\n", "this list is for ssusr, but the rules are for damned"),
    ],
)
def test_a_bad_rules_file_stops_the_check(command, tmp_path, rules, message):
    (tmp_path / "rules.yaml").write_text(rules)
    status, _, err = command("check", "Invaders", "--rules", tmp_path / "rules.yaml")
    assert (status, message in err) == (2, True), err


def test_rules_apply_to_other_commands_too(command, entries, tmp_path):
    rules = ("--rules", entries / "rules.yaml")
    assert command("convert", "Invaders", "-o", tmp_path / "out.yaml", *rules)[0] == 0
    roster = open_list(tmp_path / "out.yaml").force.roster
    assert (roster.edition, roster.points, roster.rules) == ("2025-06", 20, {"banned": ["Mech"]})
    assert command("check", "Invaders", *rules, "--game", "damned")[0] == 2


def test_a_name_cannot_drive_the_terminal(command, tmp_path):
    (tmp_path / "list.yaml").write_text('name: "\\e[2Jx"\nunits: []\n')
    assert "\x1b" not in command("check", tmp_path / "list.yaml")[1]


def test_checking_a_list_file_loads_nothing_heavy(data):
    script = "import sys; from listbuilder.cli.main import run; run(sys.argv[1:]); print(*sys.modules)"
    arguments = [sys.executable, "-P", "-c", script, "check", data / "hill-tribe.yaml"]
    modules = set(subprocess.run(arguments, capture_output=True, text=True, check=True).stdout.split())
    assert "yaml" in modules
    assert not modules & {"PySide6", "PIL", "reportlab", "charset_normalizer", "listbuilder.storage.typed"}


def test_a_star_that_the_shell_left_alone_is_expanded(command, data):
    status, output, _ = command("check", data / "hill-*.yaml")
    assert (status, "Hill Tribe" in output) == (0, True)


def test_a_windowed_program_with_no_streams_still_gives_its_status(monkeypatch):
    from listbuilder.cli.main import run

    with monkeypatch.context() as patch:
        patch.setattr("sys.stdout", None)
        patch.setattr("sys.stderr", None)
        assert (run(["check", "Sky-men"]), run(["check", "nothing.yaml"])) == (0, 2)
