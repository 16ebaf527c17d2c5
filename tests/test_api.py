import json

import pdfplumber
import pytest

from listbuilder import api


def test_check_gives_the_verdict_under_the_lists_own_rules_or_a_rules_file(data, tmp_path):
    assert api.check(data / "hill-tribe.yaml") == api.Checked("Hill Tribe", "ssusr", True, 20, 20, {}, ())
    (tmp_path / "small.yaml").write_text("format: 1\ngame: ssusr\npoints: 15\n")
    assert list(api.check(data / "hill-tribe.yaml", rules=tmp_path / "small.yaml").problems) == ["points"]


def test_samples_can_be_read_by_name_or_path():
    sample = api.samples()[-1]
    assert api.check(sample.name) == api.check(sample.path)
    assert api.check(sample.name).game == sample.game


def test_simulate_agrees_with_the_command(command):
    result = api.simulate("Sky-men", "Restless Dead", battles=20, seed=3)
    answer = json.loads(command("sim", "Sky-men", "Restless Dead", "--battles", 20, "--seed", 3, "--json")[1])
    assert (list(result.wins), result.draws, list(result.interval)) == (
        answer["wins"],
        answer["draws"],
        answer["interval"],
    )


def test_write_pdf_writes_the_chosen_parts(tmp_path):
    assert api.write_pdf("Sky-men", tmp_path / "out.pdf", parts=["roster"], paper="letter") == ()
    with pdfplumber.open(tmp_path / "out.pdf") as pdf:
        assert [page.width for page in pdf.pages] == [612]
        assert "Laser Team" in pdf.pages[0].extract_text()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda out: api.check("nowhere.yaml"), "nowhere.yaml"),
        (lambda out: api.simulate("Sky-men", "Invaders"), "different rules"),
        (lambda out: api.simulate("Sky-men", "Sky-men", battles=0), "1 or more"),
        (lambda out: api.write_pdf("Sky-men", out, against="Invaders"), "different rules"),
        (lambda out: api.write_pdf("Sky-men", out, paper="a0"), "paper"),
    ],
)
def test_every_failure_is_a_listbuilder_error_with_its_cause(call, cause, tmp_path):
    with pytest.raises(api.ListbuilderError, match=cause):
        call(tmp_path / "out.pdf")
