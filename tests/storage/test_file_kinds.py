import itertools
import os

import pytest

from listbuilder import api
from listbuilder.app import versions
from listbuilder.app.files import open_list, save_rules
from listbuilder.cli.main import run
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.shipped import TEMPLATES
from listbuilder.storage.safe_write import write_whole

LIST = b"game: ssusr\nunits:\n- {class: Soldier, might: 3}\n"
RULES = b"game: ssusr\npoints: 150\n"
PDF = b"%PDF-1.4 today"
YAML_KINDS = {
    "list": LIST,
    "rules": RULES,
    "template": (TEMPLATES / "banner.yaml").read_bytes(),
    "battle": b"format: 1\nfile: battle\nrules: {}\nlists:\n- game: ssusr\n  units: []\n",
    "table": b"format: 1\nfile: table\npieces: []\n",
    "campaign": b'{"format": 1, "file": "campaign", "game": "ssusr"}',
}


def replaces(path, old, new):
    path.write_bytes(old)
    try:
        write_whole(path, new)
    except ListbuilderError as error:
        assert "is not replaced" in str(error) and path.read_bytes() == old
        return False
    return path.read_bytes() == new


@pytest.mark.parametrize(("old", "new"), list(itertools.product(YAML_KINDS, repeat=2)))
def test_a_yaml_file_is_replaced_only_by_its_own_kind(tmp_path, old, new):
    assert replaces(tmp_path / "a.yaml", YAML_KINDS[old], YAML_KINDS[new] + b"\n") == (old == new)


@pytest.mark.parametrize(
    "rules",
    [
        RULES.decode().encode("utf-16"),
        b"\xef\xbb\xbfPoints: 150\r\n",
        b"  game: ssusr\n  rules:\n    units: {}\n",
        b"rules: [\n",
    ],
)
def test_a_rules_file_is_known_however_it_was_saved(tmp_path, rules):
    assert not replaces(tmp_path / "club.yaml", rules, LIST)


@pytest.mark.parametrize(
    ("name", "old"),
    [
        ("a.yaml", LIST),
        ("a.YML", b""),
        ("a.yaml", b"{{{"),
        ("a.txt", b"Soldier 3"),
        ("a", b"Soldier 3"),
        ("a.csv", b"Class,Might"),
        ("a.xlsx", b"PK\x03\x04"),
        ("a.jpg", b"\xff\xd8\xff\xe0"),
        ("a.webp", b"RIFF"),
        ("settings.json", b"{}"),
        ("misnamed.pdf", LIST),
    ],
)
def test_a_pdf_replaces_no_other_kind(tmp_path, name, old):
    assert not replaces(tmp_path / name, old, PDF)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("a.pdf", b"%PDF-1.4 yesterday", PDF),
        ("a", b"%PDF-1.4 yesterday", PDF),
        ("a.pdf", b"damaged", PDF),
        ("tmp1234", b"", PDF),
        ("a.yaml", b"", LIST),
        ("a.yaml", b"game: [\nunits:\n", LIST),
        ("a.txt", b"Game: ssusr\nUnits:\n", b"Soldier 3"),
        ("a.csv", b"Class,Might", b"Name,Class,Might"),
    ],
)
def test_yesterdays_file_and_a_damaged_one_are_replaced(tmp_path, name, old, new):
    assert replaces(tmp_path / name, old, new)


def test_a_rules_file_named_as_text_is_not_replaced_by_a_typed_list(tmp_path):
    assert not replaces(tmp_path / "club.yaml.txt", RULES + b"rules:\r\n  banned: [Mech]\r\n", b"Soldier 3")
    assert replaces(tmp_path / "typed.txt", RULES + b"Soldier 3\n", b"Soldier 4")


def test_a_round_robin_and_a_list_are_different_kinds_of_table(tmp_path):
    from listbuilder.app.advice.round_robin import Table

    results = Table((), 10, 1).csv_bytes()
    assert not replaces(tmp_path / "a.csv", b"Class,Might", results)
    assert not replaces(tmp_path / "a.csv", results, b"Class,Might")
    assert replaces(tmp_path / "a.csv", results, results + b"\n")


@pytest.mark.skipif(os.name == "nt", reason="needs links")
@pytest.mark.parametrize(
    ("link", "real", "old", "new"),
    [("o.pdf", "a.txt", b"Soldier", PDF), ("o.txt", "a.yaml", LIST, b"x"), ("o.yaml", "a.txt", b"x", LIST)],
)
def test_a_link_is_no_way_round(tmp_path, link, real, old, new):
    (tmp_path / link).symlink_to(tmp_path / real)
    assert not replaces(tmp_path / link, old, new)


@pytest.mark.parametrize(
    "command",
    [
        "check --table a.yaml b.yaml",
        "check --rosters a.txt b.yaml",
        "check b.yaml --rules club.yaml --table club.yaml",
        "check b.yaml --table out.pdf --rosters out.pdf",
        "convert b.yaml -o club.yaml",
        "print b.yaml --parts roster -o photo.jpg",
    ],
)
def test_no_command_replaces_a_file_of_another_kind(tmp_path, monkeypatch, command):
    files = {"a.yaml": LIST, "b.yaml": LIST, "a.txt": b"Soldier 3", "club.yaml": RULES, "photo.jpg": b"\xff"}
    folder = tmp_path / "entries"
    folder.mkdir()
    monkeypatch.chdir(folder)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    assert run(command.split()) == 2
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == files


def test_the_python_interface_and_saving_are_guarded_too(tmp_path):
    entry, club = tmp_path / "a.yaml", tmp_path / "club.yaml"
    entry.write_bytes(LIST)
    club.write_bytes(RULES)
    force = open_list(entry).force
    with pytest.raises(ListbuilderError, match="this is a list, so it is not replaced with a PDF"):
        api.write_pdf(entry, entry, parts=["roster"])
    with pytest.raises(ListbuilderError, match="this is a rules file"):
        versions.save(force, club)
    with pytest.raises(ListbuilderError, match="this is a list"):
        save_rules(force, entry)
    assert (entry.read_bytes(), club.read_bytes(), versions.earlier(club)) == (LIST, RULES, [])
