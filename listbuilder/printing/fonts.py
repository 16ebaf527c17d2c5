"""Choosing a font for each character, and measuring text."""

import io
import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import pymupdf_fonts
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from listbuilder.core.words import listed
from listbuilder.printing.outlines import EM, FONT_LOCK, JOINERS, Outline, borrow
from listbuilder.printing.scripts import SHAPED, stretches

FAMILIES = {
    "Fira Sans": ("figo", "figbo"),
    "Noto Sans": ("notos", "notosbo"),
    "Ubuntu": ("ubuntu", "ubuntubo"),
    "Space Mono": ("spacemo", "spacembo"),
    "Barlow": ("BarlowSemiCondensed-Medium", "BarlowSemiCondensed-Bold"),
    "Barlow Condensed": ("BarlowCondensed-SemiBold", "BarlowCondensed-Bold"),
    "Chakra Petch": ("ChakraPetch-Medium", "ChakraPetch-Bold"),
    "Spectral": ("Spectral-Medium", "Spectral-ExtraBold"),
}
"""Each family's regular and bold font."""

PACKAGES = {
    "BarlowSemiCondensed": "fontpkg_barlow_semi_condensed",
    "BarlowCondensed": "fontpkg_barlow_condensed",
    "ChakraPetch": "fontpkg_chakra_petch",
    "Spectral": "fontpkg_spectral",
}
_STAND_IN = "\N{REPLACEMENT CHARACTER}"
_MOST_NAMED = 12
_STRAY_JOINERS = re.compile(f"(?<!{SHAPED.pattern})[{JOINERS}]")


class Glyph(NamedTuple):
    """A character, the shipped font or the outline that draws it, and its width at a type size of 1."""

    character: str
    source: str | Outline
    width: float


def font_bytes(font: str) -> bytes:
    """The file of a shipped font."""
    if package := PACKAGES.get(font.partition("-")[0]):
        return (files(package) / "files" / f"{font}.ttf").read_bytes()
    return bytes(pymupdf_fonts.myfont(font))


@cache
def load(font: str) -> TTFont:
    """A shipped font, registered with ReportLab under its own name."""
    with FONT_LOCK:
        loaded = TTFont(font, io.BytesIO(font_bytes(font)), asciiReadable=False)
        pdfmetrics.registerFont(loaded)
        return loaded


def printable(text: str) -> str:
    """The text with accents composed, and without characters that have no shape."""
    if text.isascii() and text.isprintable():
        return text
    lines = unicodedata.normalize("NFC", text).splitlines()
    return _STRAY_JOINERS.sub("", "\n".join("".join(map(_visible, line)) for line in lines))


@lru_cache(maxsize=20_000)
def width(text: str, font: str) -> float:
    """The width of a line at a type size of 1."""
    return sum(glyph.width for glyph in glyphs(text, font))


@lru_cache(maxsize=5_000)
def glyphs(line: str, font: str) -> tuple[Glyph, ...]:
    """A line from left to right."""
    found: list[Glyph] = []
    for text, shaped, backwards in stretches(line):
        if shaped and (outlines := borrow(text, _in_weight_of(font, "Fira Sans"), backwards)):
            found += map(_borrowed, outlines)
        else:
            found += (_glyph(character, font) for character in text if character not in JOINERS)
    return tuple(found)


def warnings_for(characters: Iterable[str]) -> list[str]:
    """What will not print as it was typed."""
    unusual = sorted(c for c in characters if not c.isascii() and c not in _STAND_IN + JOINERS)
    missing = [c for c in unusual if _glyph(c, "figo").character == _STAND_IN]
    if not missing:
        return []
    names = [f"“{c}” (U+{ord(c):04X} {unicodedata.name(c, 'unnamed')})" for c in missing[:_MOST_NAMED]]
    rest = ["“" + "".join(missing[_MOST_NAMED:]) + "”"] if missing[_MOST_NAMED:] else []
    return [
        f"No font on this computer can print {listed(names + rest)}, so {_STAND_IN} stands in. "
        "Install a font that can, or change the text."
    ]


@cache
def _glyph(character: str, font: str) -> Glyph:
    choices = (font, _in_weight_of(font, "Fira Sans"), _in_weight_of(font, "Noto Sans"))
    # The other fonts' daggers, and any bold one, read as the letter t.
    for name in FAMILIES["Noto Sans"] if character in "†‡" else choices:
        face = load(name).face
        if face.charToGlyph.get(ord(character)):
            return Glyph(character, name, face.charWidths[ord(character)] / EM)
    if outlines := borrow(character, choices[1]):
        return _borrowed(outlines[0])
    return _glyph(_STAND_IN, font)


def _borrowed(outline: Outline) -> Glyph:
    return Glyph(outline.character, outline, outline.advance / EM)


def _in_weight_of(font: str, family: str) -> str:
    regular, bold = FAMILIES[family]
    return bold if any(font == pair[1] for pair in FAMILIES.values()) else regular


def _visible(character: str) -> str:
    category = unicodedata.category(character)
    if (category == "Cf" and character not in JOINERS) or "\ufe00" <= character <= "\ufe0f":
        return ""
    if category == "Cs":
        return _STAND_IN
    return " " if category in ("Cc", "Zs") and character != "\N{NO-BREAK SPACE}" else character
