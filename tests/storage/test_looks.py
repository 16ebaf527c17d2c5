"""A list's design and emblems, and a photo's zoom, through files and share codes."""

import io
from dataclasses import replace

import pytest
from PIL import Image

from listbuilder.app.files import open_list, plain_text
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.roster import Photo
from listbuilder.storage.saving import list_text
from listbuilder.storage.share_code import share_code


@pytest.fixture
def dressed():
    force = open_list("Sky-men").force
    roster = force.roster.with_unit(replace(force.roster.units[1], emblem="ra-fox"))
    return force.with_roster(replace(roster, template="dossier", emblem="fa-dragon"))


@pytest.mark.parametrize(
    ("suffix", "write"), [("yaml", list_text), ("txt", plain_text), ("code", lambda f: share_code(f.roster))]
)
def test_design_and_emblems_survive(tmp_path, dressed, suffix, write):
    path = tmp_path / f"list.{suffix}"
    path.write_text(write(dressed), encoding="utf-8")
    read = open_list(path)
    assert (read.force.roster, read.notices, read.force.verdict.warnings) == (dressed.roster, (), ())


def test_a_photo_that_is_zoomed_out_is_saved_so(tmp_path, dressed):
    stream = io.BytesIO()
    Image.new("RGB", (8, 4)).save(stream, "JPEG")
    roster = dressed.roster.with_unit(
        replace(dressed.roster.units[0], photo=Photo(stream.getvalue(), zoom=0.5))
    )
    (tmp_path / "list.yaml").write_text(list_text(dressed.with_roster(roster)), encoding="utf-8")
    assert open_list(tmp_path / "list.yaml").force.roster == roster


def test_an_unknown_emblem_is_kept_and_pointed_out(tmp_path):
    (tmp_path / "list.yaml").write_text("format: 1\nunits: [{class: Beast, might: 1, emblem: wolff}]\n")
    read = open_list(tmp_path / "list.yaml")
    assert read.force.roster.units[0].emblem == "wolff"
    assert any("no emblem “wolff”" in notice for notice in read.notices)


def test_an_emblem_that_is_no_name_is_refused_with_its_line(tmp_path):
    (tmp_path / "list.yaml").write_text("format: 1\nunits:\n  - {class: Beast, might: 1, emblem: [a]}\n")
    with pytest.raises(ListbuilderError, match=r"line 3.*emblem"):
        open_list(tmp_path / "list.yaml")
