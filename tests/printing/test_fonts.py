import io

import pdfplumber
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen

from listbuilder.app.printing import make_pack
from listbuilder.printing import fonts, outlines
from listbuilder.printing.emblem_paths import emblem_path
from listbuilder.printing.options import PrintOptions

NAMES = ("Żołnierz", "Иванов", "Ωμέγα", "Bob & <Sons>", "<b>≥★</b>")
CARDS = PrintOptions(parts=("cards",))


@pytest.fixture
def system(monkeypatch, tmp_path):
    """A system with a damaged font, and one with PostScript outlines that has only 龍 and 寺."""
    pen = T2CharStringPen(1000, None)
    pen.moveTo((100, 0))
    pen.curveTo((100, 800), (900, 800), (900, 0))
    pen.closePath()
    glyphs = dict.fromkeys((".notdef", "dragon", "temple"), pen.getCharString())
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord("龍"): "dragon", ord("寺"): "temple"})
    builder.setupCFF("Han", {}, glyphs, {})
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 100)))
    builder.setupHorizontalHeader()
    builder.save(tmp_path / "han.otf")
    (tmp_path / "damaged.ttf").write_bytes(b"\0\1\0\0 not a font")
    monkeypatch.setattr(outlines, "system_fonts", lambda: (tmp_path / "damaged.ttf", tmp_path / "han.otf"))
    caches = (outlines.borrow, fonts._glyph, fonts.width, fonts.runs)
    for cache in caches:
        cache.cache_clear()
    yield
    for cache in caches:
        cache.cache_clear()


@pytest.mark.parametrize("template", ["banner", "chronicle", "dossier", "ink-saver"])
def test_names_in_any_alphabet_print_as_typed_in_every_style(read, warband, template):
    force = warband(*NAMES, name=" ".join(NAMES), notes=" ".join(NAMES))
    printout = make_pack([force], PrintOptions(parts=("cards", "roster"), template=template))
    assert not printout.warnings
    for page in read(printout.pdf):
        assert all(page.text.replace(" ", "").count(name.replace(" ", "")) >= 3 for name in NAMES)


def test_chinese_is_embedded_from_a_font_on_the_system(system, warband):
    printout = make_pack([warband("龍寺")], CARDS)
    assert not printout.warnings
    with pdfplumber.open(io.BytesIO(printout.pdf)) as document:
        han = [char for char in document.pages[0].chars if "Borrowed" in char["fontname"]]
    assert [char["text"] for char in han] == ["龍", "寺"]
    assert han[1]["x0"] - han[0]["x0"] == pytest.approx(han[0]["size"], abs=0.01)


def test_a_character_that_no_font_has_is_named_and_leaves_a_sign(system, read, warband):
    printout = make_pack([warband("Ra \U00013000")], CARDS)
    (warning,) = printout.warnings
    assert "U+13000 EGYPTIAN HIEROGLYPH A001" in warning
    assert "\N{REPLACEMENT CHARACTER}" in read(printout.pdf)[0].text


@pytest.mark.parametrize(("name", "script"), [("محمد", "Arabic"), ("דוד", "Hebrew"), ("अर्जुन", "Devanagari")])
def test_a_script_that_needs_shaping_is_named(system, warband, name, script):
    (warning,) = make_pack([warband(name)], CARDS).warnings
    assert warning.startswith(f"{script} script")


def test_loose_accents_are_composed_and_control_characters_vanish():
    assert fonts.printable("Zoe\u0308\tthe\u200d\x00Bold\ufe0f\r\nII") == "Zoë the Bold\nII"


def test_an_unknown_emblem_gets_the_fallback():
    assert emblem_path("no-such-icon") == emblem_path("shield") != emblem_path("sword")
