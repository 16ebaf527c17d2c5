import ctypes
import io

import pypdf
import pypdfium2
import pytest
from pypdfium2 import raw

from listbuilder.app.files import open_list
from listbuilder.app.printing import make_phone_pack
from listbuilder.core.errors import ListbuilderError
from listbuilder.printing.options import PrintOptions

GAMES = [
    ("Restless Dead", "Sky-men", "banner"),
    ("23rd Regiment", "Shambling Tide", "chronicle"),
    ("Denmark Crossing Wagons", "Martian Vanguard", "dossier"),
    ("Iron Column", "Void Corsairs", "ink-saver"),
]


def phone(*forces, **options):
    forces = [open_list(force).force if isinstance(force, str) else force for force in forces]
    return make_phone_pack(forces, PrintOptions(**options)).pdf


@pytest.fixture(scope="module")
def game():
    return phone("Restless Dead", "Sky-men")


def annotations(page, kind):
    found = (each.get_object() for each in page.get("/Annots", []))
    return [each for each in found if each["/Subtype"] == kind]


def follow(pdf, pages, start, label):
    """The page that a tap on these words of a page leads to."""
    words = next(run for run in reversed(pages[start].runs) if run.text.strip() == label)
    middle = (words.left + words.right) / 2, (words.bottom + words.top) / 2
    reader = pypdf.PdfReader(io.BytesIO(pdf))
    for link in annotations(reader.pages[start], "/Link"):
        left, bottom, right, top = link["/Rect"]
        if left <= middle[0] <= right and bottom <= middle[1] <= top:
            return reader.get_page_number(link["/Dest"][0].get_object())
    return None


def test_taps_lead_between_roster_cards_matchup_rules_and_the_other_side(game, read):
    pages = read(game)
    wraith = follow(game, pages, 0, "Wraith")
    assert "Rare Reaper" in pages[wraith].text
    assert follow(game, pages, wraith, "Roster") == 0
    matchup = follow(game, pages, wraith, "Matchup")
    assert "attacking Sky-men" in pages[matchup].text
    rules = follow(game, pages, matchup, "Rules")
    assert "Use a board" in pages[rules].text
    other = follow(game, pages, rules, "Switch")
    assert pages[other].text.startswith("Sky-men")
    assert "attacking Restless Dead" in pages[follow(game, pages, other, "Matchup")].text
    assert "Special Gunslinger" in pages[follow(game, pages, other, "Cards")].text
    assert follow(game, pages, other, "Switch") == 0


def test_a_heading_of_the_rules_is_one_tap_away(game, read):
    pages = read(game)
    rules = follow(game, pages, 0, "Rules")
    classes = follow(game, pages, rules, "Classes")
    assert classes > rules
    assert "Classes" in pages[classes].text


def test_each_miniature_and_each_point_of_might_has_a_box_of_its_own(game):
    fields = pypdf.PdfReader(io.BytesIO(game)).get_fields().values()
    hints = [field["/TU"] for field in fields]
    assert {(field["/FT"], field["/V"]) for field in fields} == {("/Btn", "/Off")}
    assert len(set(hints)) == len(hints) == 2 * (10 + 6) + 20 + 20
    assert {"Zombie 10: Wounded", "Wraith: Stunned", "Sky-men: Might lost so far 20"} < set(hints)


def test_a_box_tapped_in_pdfium_shows_a_cross_and_pypdf_reads_that_one_as_ticked(game):
    box = annotations(pypdf.PdfReader(io.BytesIO(game)).pages[0], "/Widget")[2]
    left, bottom, right, top = map(float, box["/Rect"])
    saved = io.BytesIO()
    with pypdfium2.PdfDocument(game) as document:
        document.init_forms()
        page, x, y = document[0], ctypes.c_double(left + 9), ctypes.c_double(bottom + 9)
        for event in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
            event(document.formenv, page, 0, x, y)
        raw.FORM_ForceToKillFocus(document.formenv)
        document.save(saved)
    fields = pypdf.PdfReader(saved).get_fields().values()
    assert [field["/TU"] for field in fields if field["/V"] == "/Yes"] == [box["/TU"]]

    def darkest(pdf):
        with pypdfium2.PdfDocument(pdf) as document:
            document.init_forms()
            width, height = document.get_page_size(0)
            inside = (left + 4, bottom + 4, width - right + 4, height - top + 4)
            return document[0].render(scale=2, crop=inside).to_pil().convert("L").getextrema()[0]

    assert darkest(saved.getvalue()) < 120 < 200 < darkest(game)


@pytest.mark.parametrize(("one", "other", "design"), GAMES)
def test_pages_are_phone_shaped_with_nothing_lost_crossed_or_too_small_to_tap(read, one, other, design):
    pdf = phone(one, other, template=design)
    pages = read(pdf)
    for page, fields in zip(pages, pypdf.PdfReader(io.BytesIO(pdf)).pages, strict=True):
        assert page.box.top == 2 * page.box.right
        assert all(page.box.holds(run) for run in page.runs)
        assert not page.collisions()
        for target in (*annotations(fields, "/Widget"), *annotations(fields, "/Link")):
            left, bottom, right, top = target["/Rect"]
            assert min(right - left, top - bottom) >= 22
            assert 0 <= left < right <= page.box.right + 0.01
    text = " ".join(page.text for page in pages)
    assert all(unit.name in text for name in (one, other) for unit in open_list(name).force.roster.units)


def test_an_illegal_list_says_so_and_its_names_stay_text(read, warband):
    force = warband("<b>Łukasz</b> (龍", "N" * 200, notes="word " * 400, points=1)
    pages = read(phone(force))
    assert "<b>Łukasz</b>" in pages[0].text
    assert force.verdict.problems[0].message in pages[0].text
    assert sum(page.text.count("word") for page in pages) >= 400
    assert "Illegal list" in next(page.text for page in pages if "Enemy Might" in page.text)


def test_only_the_chosen_parts_have_pages_and_buttons(read):
    (page, *_) = read(phone("Sky-men", parts=("roster", "tokens")))
    assert "Gunslinger" in page.text
    assert not {"Cards", "Matchup", "Switch"} & {run.text for run in page.runs}
    with pytest.raises(ListbuilderError, match="choose at least one"):
        phone("Sky-men", parts=("tokens",))


def test_the_command_writes_it_and_says_which_options_it_has_no_use_for(command, tmp_path):
    status, _, errors = command("print", "Sky-men", "--format", "phone", "--fold", "-o", tmp_path / "a.pdf")
    assert (status, (tmp_path / "a.pdf").read_bytes()) == (0, phone("Sky-men"))
    assert "options for paper" in errors
    assert (
        "end the name in .pdf"
        in command("print", "Sky-men", "--format", "phone", "-o", tmp_path / "a.yaml")[2]
    )
