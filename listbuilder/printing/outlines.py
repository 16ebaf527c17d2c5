"""Outlines of characters borrowed from fonts that ReportLab may not be able to embed."""

import io
import logging
import os
import threading
from array import array
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import pymupdf_fonts
from fontTools.pens.recordingPen import DecomposingRecordingPen, RecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

FONT_LOCK = threading.RLock()
"""Fonts are shared, and read lazily, so only one thread at a time may use them."""

EM = 1000
_SHIPPED_SYMBOLS = ("math", "symbol2", "symbol1")
# Fonts of wide coverage, tried first so that a system's hundreds of others seldom need opening.
_WIDE_FONTS = (
    *("msyh", "yugoth", "malgun", "seguisym", "arial unicode", "hiragino", "pingfang"),
    *("wqy", "droidsansfallback", "notosanscjk-r", "dejavusans."),
)
_NO_EMBEDDING = 2

logging.getLogger("fontTools").setLevel(logging.CRITICAL)  # It remarks on every oddity of a system's fonts.


@dataclass(frozen=True)
class Outline:
    """A glyph as pen strokes, and its advance, in thousandths of the type size."""

    strokes: RecordingPen
    advance: int


@cache
def borrow(character: str) -> Outline | None:
    """The character from a shipped symbol font, or from any font of the system."""
    with FONT_LOCK:
        sources: tuple[str | Path, ...] = (*_SHIPPED_SYMBOLS, *system_fonts())
        for source in sources:
            codes = _coverage(source)
            at = bisect_left(codes, ord(character))
            if at < len(codes) and codes[at] == ord(character) and (found := _outline(source, character)):
                return found
    return None


def borrowed_font(name: str, characters: Iterable[str]) -> bytes:
    """One small TrueType font of borrowed characters, so that they are embedded as real text."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    outlines = {ord(character): found for character in characters if (found := borrow(character))}
    glyphs, advances = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": EM}
    for code, outline in outlines.items():
        pen = TTGlyphPen(None)
        outline.strokes.replay(Cu2QuPen(pen, 1))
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
    return tuple(sorted(files, key=lambda path: (_rank(path.name.lower()), len(path.name), path)))


def _rank(name: str) -> int:
    return next((rank for rank, wide in enumerate(_WIDE_FONTS) if wide in name), len(_WIDE_FONTS))


@lru_cache(maxsize=6)
def _opened(source: str | Path) -> Any:
    file = io.BytesIO(pymupdf_fonts.myfont(source)) if isinstance(source, str) else source
    return TTFont(file, fontNumber=0, lazy=True)


@cache
def _coverage(source: str | Path) -> "array[int]":
    try:
        font = _opened(source)
        barred = "OS/2" in font and font["OS/2"].fsType == _NO_EMBEDDING
        return array("L", () if barred else sorted(font.getBestCmap()))
    except Exception:  # A system's font can be damaged in any way; the next may serve.
        return array("L")


def _outline(source: str | Path, character: str) -> Outline | None:
    try:
        font = _opened(source)
        glyph, scale = font.getBestCmap()[ord(character)], EM / font["head"].unitsPerEm
        strokes = _strokes(font, glyph, (scale, 0, 0, scale, 0, 0))
        return Outline(strokes, round(font["hmtx"][glyph][0] * scale)) if strokes.value else None
    except Exception:  # As above; and colour emoji fonts hold pictures, not outlines.
        return None


def _strokes(font: Any, glyph: str, transform: tuple[float, ...]) -> RecordingPen:
    glyphs = font.getGlyphSet()
    whole, placed = DecomposingRecordingPen(glyphs), RecordingPen()
    glyphs[glyph].draw(whole)
    whole.replay(TransformPen(placed, transform))
    return placed
