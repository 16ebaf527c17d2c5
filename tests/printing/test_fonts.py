import io

import pdfplumber
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from hypothesis import given
from hypothesis import strategies as st

from listbuilder.app.printing import make_pack
from listbuilder.printing import fonts, outlines
from listbuilder.printing.emblem_paths import emblem_path
from listbuilder.printing.options import PrintOptions
from listbuilder.printing.raster import opened
from listbuilder.printing.text import Type, lines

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
    caches = (outlines.borrow, fonts._glyph, fonts.width, fonts.glyphs)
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


def drawn(text):
    """The shapes of a line, from left to right."""
    return [glyph.source for glyph in fonts.glyphs(fonts.printable(text), "figo")]


def from_the_left(text):
    return "".join(glyph.character for glyph in fonts.glyphs(text, "figo"))


def test_arabic_letters_take_the_forms_that_unicode_gives_for_their_places():
    final, medial, initial = (outline.strokes for outline in drawn("ببب"))
    assert [final, medial, initial] == [drawn(form)[0].strokes for form in "\ufe90\ufe92\ufe91"]
    assert len({final, medial, initial, drawn("ب")[0].strokes}) == 4


def test_a_non_joiner_parts_persian_letters():
    assert drawn("ب\u200cب")[0].strokes == drawn("ب")[0].strokes != drawn("بب")[0].strokes


def test_a_devanagari_conjunct_is_one_narrower_shape_and_a_thai_tone_mark_takes_no_room():
    assert fonts.width("क्ष", "figo") < 0.75 * fonts.width("कष", "figo")
    assert fonts.width("น้", "figo") == fonts.width("น", "figo")


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("אבג דה", "הד גבא"),
        ("אבג 12", "12 גבא"),
        ("אב (גד)", "(דג) בא"),
        ("אבג attacking Sky-men", "גבא attacking Sky-men"),
        ("אבג xy דהו", "והד xy גבא"),
    ],
)
def test_right_to_left_words_are_ordered_among_numbers_brackets_and_english(typed, seen):
    assert from_the_left(typed) == seen


@pytest.mark.parametrize("name", ["محمد بن عبد الله", "דוד המלך", "นักรบผู้กล้า", "अर्जुन क्षत्रिय"])
def test_shaped_names_need_no_font_of_the_system_and_can_be_searched_for(system, warband, name):
    printout = make_pack([warband(name)], PrintOptions(parts=("roster",)))
    assert not printout.warnings
    with opened(printout.pdf) as document:
        assert set(name.split()) <= set(document[0].get_textpage().get_text_range().split())


def test_a_word_too_long_for_its_line_breaks_between_syllables():
    rows = lines([("क्षिน้ำ" * 9, Type("figo", 10, "#000000"))], 25)
    assert len(rows) > 3
    assert all(label.text[0] in "कนำ" for row in rows for label in row.labels())


@given(st.text(st.sampled_from("aب ل\u064e\u200c\u200d\u202e\u2067(1٣דก้क्ि\u0bff\U0001e900"), max_size=12))
def test_any_mix_of_scripts_keeps_its_letters(text):
    clean = fonts.printable(text)
    known = "aبلדกक"
    assert sorted(c for c in from_the_left(clean) if c in known) == sorted(c for c in clean if c in known)


def test_loose_accents_are_composed_and_control_characters_vanish():
    assert fonts.printable("Zoe\u0308\tthe\u200d\x00Bold\ufe0f\r\nII") == "Zoë the Bold\nII"


def test_an_unknown_emblem_gets_the_fallback():
    assert emblem_path("no-such-icon") == emblem_path("shield") != emblem_path("sword")
