"""Choosing a font for each character, and measuring text."""

import io
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby

import pymupdf_fonts
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from listbuilder.core.words import listed
from listbuilder.printing.outlines import EM, FONT_LOCK, borrow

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

BORROWED = "borrowed"
_PACKAGES = {
    "BarlowSemiCondensed": "fontpkg_barlow_semi_condensed",
    "BarlowCondensed": "fontpkg_barlow_condensed",
    "ChakraPetch": "fontpkg_chakra_petch",
    "Spectral": "fontpkg_spectral",
}
_STAND_IN = "\N{REPLACEMENT CHARACTER}"
_MOST_NAMED = 12
# Scripts whose letters join, reorder or stack, besides all that run from right to left.
_SHAPED = (range(0x0900, 0x10A0), range(0x1780, 0x18B0), range(0x1900, 0x1C50), range(0xA800, 0xAB00))


def font_bytes(font: str) -> bytes:
    """The file of a shipped font."""
    if package := _PACKAGES.get(font.partition("-")[0]):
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
    return "\n".join("".join(map(_visible, line)) for line in lines)


@lru_cache(maxsize=20_000)
def width(text: str, font: str) -> float:
    """The width of a line at a type size of 1."""
    return sum(_glyph(character, font)[2] for character in text)


@lru_cache(maxsize=5_000)
def runs(text: str, font: str) -> tuple[tuple[str, str], ...]:
    """A line as stretches of one font each: the font, and the characters to show."""
    glyphs = (_glyph(character, font) for character in text)
    return tuple((name, "".join(g[1] for g in run)) for name, run in groupby(glyphs, lambda g: g[0]))


def warnings_for(characters: Iterable[str]) -> list[str]:
    """What will not print as it was typed."""
    unusual = sorted(character for character in characters if not character.isascii())
    missing = [c for c in unusual if c != _STAND_IN and _glyph(c, "figo")[1] == _STAND_IN]
    warnings = []
    if missing:
        names = [f"“{c}” (U+{ord(c):04X} {unicodedata.name(c, 'unnamed')})" for c in missing[:_MOST_NAMED]]
        rest = ["“" + "".join(missing[_MOST_NAMED:]) + "”"] if missing[_MOST_NAMED:] else []
        warnings.append(
            f"No font on this computer can print {listed(names + rest)}, so {_STAND_IN} stands in. "
            "Install a font that can, or change the text."
        )
    for script, letters in groupby(filter(_needs_shaping, unusual), _script):
        warnings.append(
            f"{script} script (“{''.join(letters)}”) cannot be shaped: its letters print one by one, "
            "from left to right."
        )
    return warnings


@cache
def _glyph(character: str, font: str) -> tuple[str, str, float]:
    bold = any(font == pair[1] for pair in FAMILIES.values())
    choices = (font, FAMILIES["Fira Sans"][bold], FAMILIES["Noto Sans"][bold])
    # The other fonts' daggers, and any bold one, read as the letter t.
    for name in FAMILIES["Noto Sans"] if character in "†‡" else choices:
        face = load(name).face
        if face.charToGlyph.get(ord(character)):
            return name, character, face.charWidths[ord(character)] / EM
    if outline := borrow(character):
        return BORROWED, character, outline.advance / EM
    return _glyph(_STAND_IN, font)


def _visible(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cf" or "\ufe00" <= character <= "\ufe0f":
        return ""
    if category == "Cs":
        return _STAND_IN
    return " " if category in ("Cc", "Zs") and character != "\N{NO-BREAK SPACE}" else character


def _needs_shaping(character: str) -> bool:
    right_to_left = unicodedata.bidirectional(character) in ("R", "AL")
    return right_to_left or any(ord(character) in block for block in _SHAPED)


def _script(character: str) -> str:
    return unicodedata.name(character, "unknown").split()[0].title()
