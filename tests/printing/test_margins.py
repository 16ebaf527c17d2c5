import re

import pytest
from PIL import ImageChops

from listbuilder.app import printing
from listbuilder.app.files import open_list
from listbuilder.printing.options import PARTS, PrintOptions
from listbuilder.printing.raster import page_image, page_sizes

MM = 72 / 25.4
POKER = (63.5, 88.9)
DESKJET = (6.35, 12.7)


def clearances(pdf):
    """For each page, the millimetres from its sides and from its ends to the nearest ink."""
    for number, (width, height) in enumerate(page_sizes(pdf)):
        picture = page_image(pdf, number, round(width * 1.5))
        left, top, right, bottom = (edge / 1.5 for edge in ImageChops.invert(picture).getbbox())
        yield min(left, width - right) / MM, min(top, height - bottom) / MM


@pytest.mark.parametrize(
    ("samples", "options"),
    [
        (("Sky-men", "Restless Dead"), {"margin": 12.7, "sides": "long", "offset": (3, -4), "qr": True}),
        (("Sky-men", "Restless Dead"), {"margin": 5, "paper": "letter"}),
        (("23rd Regiment",), {"margin": 20, "sides": "short", "paper": "letter"}),
        (("Redcoat Column",), {"margin": 30, "sides": "fold", "bleed": True, "card": "index"}),
        (("Iron Column",), {"unprintable": DESKJET, "sides": "fold"}),
    ],
)
def test_no_ink_of_any_part_comes_within_the_margin(samples, options):
    job = PrintOptions(**{"parts": tuple(PARTS), "paper": "a4", **options})
    pdf = printing.make_pack([open_list(sample).force for sample in samples], job).pdf
    for (width, height), found in zip(page_sizes(pdf), clearances(pdf), strict=True):
        side, end = found if width < height else found[::-1]
        # The picture's pixels are 0.24 mm wide.
        assert side >= max(job.margin, job.unprintable[0]) - 0.25
        assert end >= max(job.margin, job.unprintable[1]) - 0.25


def test_event_pages_keep_the_remembered_margin_and_follow_the_locale(monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    force = open_list("Sky-men").force
    assert (
        page_sizes(printing.rosters_pdf([force])) == page_sizes(printing.sheet_pdf("A", [])) == [(612, 792)]
    )
    printing.remember_options(PrintOptions(margin=18))
    assert min(min(pair) for pair in clearances(printing.rosters_pdf([force]))) > 17.75


@pytest.mark.parametrize(
    ("options", "each"),
    [
        ({"paper": "a4", "unprintable": DESKJET}, 9),
        ({"paper": "letter", "unprintable": DESKJET}, 6),
        ({"paper": "letter", "margin": 5}, 9),
        ({"paper": "a4", "margin": 12.7}, 8),
        ({"paper": "a4", "margin": 20}, 4),
    ],
)
def test_fewer_cards_go_on_a_page_only_where_they_must_and_none_shrinks(printed, warband, options, each):
    pages = printed(warband(*map(str, range(16))), parts=("cards",), **options)
    cards = [page.sized(*POKER) + page.sized(*POKER[::-1]) for page in pages]
    assert (len(cards[0]), sum(map(len, cards))) == (each, 16)
    assert "1 inch" in pages[-1].text


@pytest.mark.parametrize("flip", ["long", "short"])
def test_cards_laid_on_their_sides_have_their_backs_behind_them_the_same_way_up(printed, warband, flip):
    names = [f"Name{number}" for number in range(7)]
    fronts, backs = printed(warband(*names), parts=("cards",), margin=12.7, sides=flip)

    def cards(page):
        return {re.search(r"Name\d", page.text_in(box))[0]: box for box in page.sized(*POKER[::-1])}

    def heading(page):
        """Whether the names' tops point to the right."""
        return {text.get_matrix().c > 0 for text in page.page.get_objects([1]) if text.get_font_size() > 6.5}

    for name in names:
        front, back = cards(fronts)[name], cards(backs)[name]
        behind = (
            (fronts.box.right - front.right, front.bottom)
            if flip == "long"
            else (front.left, fronts.box.top - front.top)
        )
        assert (back.left, back.bottom) == pytest.approx(behind, abs=0.1)
    assert (heading(fronts), heading(backs)) == ({True}, {flip == "short"})


def test_a_margin_past_the_limit_is_refused(command, tmp_path):
    for margin in ("31", "-1", "nan"):
        status, _, errors = command("print", "Sky-men", f"--margin={margin}", "-o", tmp_path / "a.pdf")
        assert (status, "margin" in errors) == (2, True)


def test_settings_stored_by_the_first_release_still_load(home):
    (home / "settings.json").write_text(
        '{"printing": {"parts": ["cards", "tokens"], "paper": "letter", "card": "index", "sides": "short",'
        ' "template": "dossier", "bleed": true, "offset": [1.5, -2.0], "blanks": 3, "qr": true}}'
    )
    options = printing.remembered_options()
    assert (options.parts, options.template, options.offset) == (("cards", "tokens"), "dossier", (1.5, -2))
    assert (options.paper, options.sides, options.margin) == ("letter", "short", 0)
