"""Emblems as paths."""

import io
from functools import cache
from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.pens.boundsPen import ControlBoundsPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from listbuilder.core import emblems
from listbuilder.printing.outlines import EM, FONT_LOCK

Point = tuple[float, float]


@cache
def emblem_path(name: str) -> str:
    """An emblem as PDF path operators, in a square of EM with y downwards."""
    fonts, character = emblems.glyph(name)
    with FONT_LOCK:
        font = _opened(fonts)
        glyphs = font.getGlyphSet()
        outline = glyphs[font.getBestCmap()[ord(character)]]
        if fonts is emblems.MATERIAL:  # These are drawn to one grid, with a margin.
            side = font["head"].unitsPerEm
            scale, x, y = EM / side, side / 2, font["hhea"].ascent - side / 2
        else:
            outline.draw(bounds := ControlBoundsPen(glyphs))
            left, bottom, right, top = bounds.bounds or (0, 0, EM, EM)
            scale = EM * emblems.INKED / max(right - left, top - bottom)
            x, y = (left + right) / 2, (bottom + top) / 2
        pen = _PathPen(glyphs)
        outline.draw(TransformPen(pen, (scale, 0, 0, -scale, EM / 2 - x * scale, EM / 2 + y * scale)))
    return " ".join(pen.operators)


@cache
def _opened(fonts: emblems.EmblemSet) -> Any:
    return TTFont(io.BytesIO(fonts.font_file.read_bytes()), lazy=True)


class _PathPen(BasePen):  # type: ignore[misc]
    def __init__(self, glyphs: Any) -> None:
        super().__init__(glyphs)
        self.operators: list[str] = []

    def _moveTo(self, point: Point) -> None:
        self._add("m", point)

    def _lineTo(self, point: Point) -> None:
        self._add("l", point)

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self._add("c", first, second, end)

    def _closePath(self) -> None:
        self.operators.append("h")

    def _add(self, verb: str, *points: Point) -> None:
        self.operators += [*(f"{x:.0f} {y:.0f}" for x, y in points), verb]
