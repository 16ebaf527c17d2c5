"""Outlines for text that ReportLab cannot set: shaped scripts, and characters from the system's fonts."""

import io
import logging
import os
import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any

import pymupdf_fonts
import uharfbuzz
from fontTools.pens.recordingPen import RecordingPen, replayRecording
from fontTools.pens.transformPen import TransformPen

FONT_LOCK = threading.RLock()
"""Fonts are shared, and read lazily, so only one thread at a time may use them."""

EM = 1000
JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
_SHIPPED_SYMBOLS = ("math", "symbol2", "symbol1")
# Fonts of wide coverage, tried first so that a system's hundreds of others seldom need opening.
_WIDE_FONTS = (
    *("msyh", "yugoth", "malgun", "seguisym", "nirmala", "arial unicode", "hiragino", "pingfang"),
    *("wqy", "droidsansfallback", "notosanscjk-r", "dejavusans.", "notosans"),
)
_SPECK = 4
_NO_EMBEDDING = b"\0\2"  # The fsType of a font's OS/2 table.

logging.getLogger("fontTools").setLevel(logging.CRITICAL)  # It remarks on every oddity of a font.


@dataclass(frozen=True)
class Outline:
    """One form of a character: its pen strokes and its advance, in thousandths of the type size."""

    character: str
    strokes: tuple[Any, ...]
    advance: int


@lru_cache(maxsize=5_000)
def borrow(text: str, shipped: str, backwards: bool = False) -> tuple[Outline, ...]:
    """A word of one script, shaped and from left to right, in the first font that has it all; or nothing.

    The `shipped` font is tried first, then the shipped symbols, then the system's.
    """
    with FONT_LOCK:
        for source in _sources(shipped):
            font = _opened(source)
            if font and all(font.get_nominal_glyph(ord(c)) for c in text if c not in JOINERS):
                outlines = _shaped(text, font, backwards)
                if any(outline.strokes for outline in outlines):  # Colour emoji are pictures, with none.
                    return outlines
    return ()


def borrowed_font(name: str, forms: Iterable[Outline]) -> bytes:
    """One small TrueType font of different characters, so that they are embedded as real text."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    outlines = {ord(outline.character): outline for outline in forms}
    glyphs, advances = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": EM}
    for code, outline in outlines.items():
        pen = TTGlyphPen(None)
        replayRecording(outline.strokes, Cu2QuPen(pen, 1))
        glyphs[f"u{code:X}"], advances[f"u{code:X}"] = pen.glyph(), outline.advance
    builder = FontBuilder(EM)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({code: f"u{code:X}" for code in outlines})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({key: (advances[key], getattr(glyphs[key], "xMin", 0)) for key in glyphs})
    builder.setupHorizontalHeader(ascent=880, descent=-220)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupOS2(fsType=0, sTypoAscender=880, sTypoDescender=-220)
    builder.setupPost()
    builder.updateHead(created=0, modified=0)
    stream = io.BytesIO()
    builder.save(stream)
    return stream.getvalue()


@cache
def system_fonts() -> tuple[Path, ...]:
    """The font files of Linux, macOS or Windows, the likeliest first."""
    folders = [Path(name) for name in ("/usr/share/fonts", "/usr/local/share/fonts", "/Library/Fonts")]
    folders += [Path("/System/Library/Fonts"), Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")]
    own = (".fonts", ".local/share/fonts", "Library/Fonts", "AppData/Local/Microsoft/Windows/Fonts")
    folders += [Path.home() / name for name in own]
    files = [
        Path(parent, name)
        for folder in folders
        for parent, _, names in os.walk(folder)
        for name in names
        # LastResort claims every character, and draws a placeholder for each.
        if name.lower().endswith((".ttf", ".otf", ".ttc")) and "lastresort" not in name.lower()
    ]
    return tuple(sorted(files, key=lambda path: (_rank(path.name.lower()), path)))


def _rank(name: str) -> tuple[int, bool, int]:
    wide = next((rank for rank, wide in enumerate(_WIDE_FONTS) if wide in name), len(_WIDE_FONTS))
    return wide, "bold" in name, len(name)


def _sources(shipped: str) -> Iterator[str | Path]:
    yield from (shipped, *_SHIPPED_SYMBOLS)
    yield from system_fonts()


@cache
def _opened(source: str | Path) -> Any:
    """A font for HarfBuzz, or None if it may not be embedded. A damaged one has no characters."""
    try:
        shipped = isinstance(source, str)
        blob = (
            uharfbuzz.Blob(pymupdf_fonts.myfont(source)) if shipped else uharfbuzz.Blob.from_file_path(source)
        )
    except uharfbuzz.HarfBuzzError:
        return None
    face = uharfbuzz.Face(blob)
    if face.reference_table("OS/2").data[8:10] == _NO_EMBEDDING:
        return None
    font = uharfbuzz.Font(face)
    font.scale = (EM, EM)
    return font


def _shaped(text: str, font: Any, backwards: bool) -> tuple[Outline, ...]:
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints([ord(character) for character in text])
    buffer.direction = "rtl" if backwards else "ltr"
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer)
    glyphs = list(zip(buffer.glyph_infos, buffer.glyph_positions, strict=True))
    ends = dict(pairwise([*sorted({glyph.cluster for glyph, _ in glyphs}), len(text)]))
    outlines: list[Outline] = []
    for start, cluster in groupby(glyphs, lambda pair: pair[0].cluster):
        pen, x = RecordingPen(), 0
        for glyph, place in cluster:
            moved = TransformPen(pen, (1, 0, 0, 1, x + place.x_offset, place.y_offset))
            font.draw_glyph_with_pen(glyph.codepoint, moved)
            x += place.x_advance
        letters = text[start : ends[start]]
        outlines += _shared(letters[::-1] if backwards else letters, tuple(pen.value), max(x, 0))
    return tuple(outlines)


def _shared(letters: str, strokes: tuple[Any, ...], advance: int) -> Iterator[Outline]:
    """Letters that make one shape. The first draws it, and the others stay in the text to be searched for."""
    share, rest = divmod(advance, len(letters))
    yield Outline(letters[0], strokes, share + rest)
    for at, letter in enumerate(letters[1:], 1):
        speck = RecordingPen()
        if (
            strokes
        ):  # Some readers skip a letter with no ink, so each has a speck, hidden on the shape's edge.
            x, y = strokes[0][1][0]
            x -= rest + share * at
            speck.moveTo((x, y))
            speck.lineTo((x + _SPECK, y))
            speck.lineTo((x, y + 1))
            speck.closePath()
        yield Outline(letter, tuple(speck.value), share)
