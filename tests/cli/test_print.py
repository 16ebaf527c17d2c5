import os
import subprocess
import sys

import pypdfium2
import pytest
from PIL import Image

from listbuilder.app.printing import remembered_options


def contents(path):
    with pypdfium2.PdfDocument(path) as document:
        return [entry.get_title() for entry in document.get_toc()]


def test_the_default_pack_needs_no_qt(tmp_path):
    script = "import sys, listbuilder.cli.main as m; exit(m.run(sys.argv[1:]) or 'PySide6' in sys.modules)"
    subprocess.run([sys.executable, "-c", script, "print", "Sky-men", "-o", tmp_path / "a.pdf"], check=True)
    assert sorted(contents(tmp_path / "a.pdf")) == [
        "Cards",
        "Roster: Sky-men",
        "Rules sheet",
        "Set-up",
        "Tokens and gauges",
    ]


def test_an_opponent_adds_its_roster_and_the_matchup(command, tmp_path):
    assert command("print", "Sky-men", "--against", "Restless Dead", "-o", tmp_path / "a.pdf")[0] == 0
    assert {"Roster: Restless Dead", "Restless Dead attacking Sky-men"} < set(contents(tmp_path / "a.pdf"))


def test_an_illegal_list_prints_with_a_warning(command, tmp_path):
    (tmp_path / "one.yaml").write_text("format: 1\ngame: ssusr\nunits: [{class: Wizard, might: 30}]")
    status, _, errors = command("print", tmp_path / "one.yaml", "--parts", "cards", "-o", tmp_path / "a.pdf")
    assert (status, contents(tmp_path / "a.pdf")) == (0, ["Cards"])
    assert "illegal" in errors


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--parts", "crads"], "no part “crads”"),
        (["--parts", "matchup"], "--against"),
        (["--template", "gothic"], "no template"),
        (["--only", "99"], "no card 99"),
        (["--only", "one"], "card numbers"),
        (["--blanks", "-1"], "blanks"),
        (["--offset", "50", "nan"], "offset"),
        (["--against", "Redcoat Column"], "one game"),
        (["--format", "png", "--only", "1"], "folder"),
    ],
)
def test_a_failure_says_why_and_leaves_the_earlier_file_whole(command, tmp_path, arguments, cause):
    (tmp_path / "a.pdf").write_bytes(b"earlier")
    status, output, errors = command("print", "Sky-men", "-o", tmp_path / "a.pdf", *arguments)
    assert (status, output) == (2, "")
    assert cause in errors
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"earlier"]


def test_a_full_disk_leaves_the_earlier_file_whole(command, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    (tmp_path / "a.pdf").write_bytes(b"earlier")
    monkeypatch.setattr(os, "fsync", full)
    status, _, errors = command("print", "Sky-men", "--parts", "roster", "-o", tmp_path / "a.pdf")
    assert (status, (tmp_path / "a.pdf").read_bytes()) == (2, b"earlier")
    assert "No space left" in errors


def test_the_list_itself_is_never_overwritten(command, tmp_path, data):
    copy = tmp_path / "list.yaml"
    copy.write_bytes((data / "hill-tribe.yaml").read_bytes())
    assert command("print", copy, "-o", copy)[0] == 2
    assert copy.read_bytes() == (data / "hill-tribe.yaml").read_bytes()


def test_the_offset_is_remembered(command, tmp_path):
    job = ("print", "Sky-men", "--only", "1", "--duplex", "long", "-o")
    command(*job, tmp_path / "given.pdf", "--offset", "-1.5", "2")
    command(*job, tmp_path / "remembered.pdf")
    assert remembered_options().offset == (-1.5, 2)
    assert (tmp_path / "given.pdf").read_bytes() == (tmp_path / "remembered.pdf").read_bytes()


def test_png_cards_are_300_dpi_with_safe_names(command, tmp_path):
    (tmp_path / "one.yaml").write_text(
        "format: 1\ngame: ssusr\nunits: [{name: ../a/B, class: Beast, might: 3}]"
    )
    assert command("print", tmp_path / "one.yaml", "--format", "png", "-o", tmp_path / "cards")[0] == 0
    files = sorted((tmp_path / "cards").iterdir())
    assert [file.name for file in files] == ["01-a-b-back.png", "01-a-b-front.png"]
    assert Image.open(files[0]).size == (750, 1050)


def test_tabletop_sheets_hold_the_cards_in_order_and_the_hidden_face_last(command, tmp_path):
    assert command("print", "Sky-men", "--only", "1,2", "--format", "tts", "-o", tmp_path)[0] == 0
    backs, faces = sorted(tmp_path.iterdir())
    assert (backs.name, faces.name) == ("deck-1-backs-3x2-2-cards.png", "deck-1-faces-3x2-2-cards.png")
    sheet = Image.open(faces)
    assert (sheet.mode, sheet.width) == ("RGB", 4095)
    corners = [sheet.getpixel((x * 1365 + 20, y * sheet.height // 2 + 20)) for y in (0, 1) for x in range(3)]
    assert [pixel != (255, 255, 255) for pixel in corners] == [True, True, False, False, False, True]


@pytest.mark.parametrize("name", ["other.yaml", "other.TXT"])
def test_a_pdf_never_replaces_another_list(command, tmp_path, name):
    (tmp_path / name).write_text("mine")
    status, _, err = command("print", "Sky-men", "-o", tmp_path / name)
    assert (status, (tmp_path / name).read_text()) == (2, "mine")
    assert name in err


def test_pictures_do_not_go_in_a_folder_named_like_a_pdf(command, tmp_path):
    assert command("print", "Sky-men", "-o", tmp_path / "cards.pdf", "--format", "png")[0] == 2
    assert not (tmp_path / "cards.pdf").exists()
