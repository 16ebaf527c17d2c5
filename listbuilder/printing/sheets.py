"""Whole pages: a masthead, columns of blocks, and a footer with the legend and the scale bar."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from listbuilder.core.content import Heading, Text
from listbuilder.printing.blocks import Item, legend, strips_of
from listbuilder.printing.drawing import MM, Drawing, Point, box, stacked
from listbuilder.printing.flow import largest, poured
from listbuilder.printing.ornament import badge, band, portrait, ruled, scale_bar
from listbuilder.printing.style import Style
from listbuilder.printing.text import LEADING, abridged, paragraph, sizes

MARGIN = 10 * MM
_GAP = 3 * MM
_COLUMN_GAP = 5 * MM


@dataclass(frozen=True)
class Sheet:
    """A titled run of blocks. Its text takes the largest of `sizes` that needs no extra page.

    With a `pencil` heading, room left on its last page is ruled for writing.
    """

    title: str
    subtitle: str
    emblem: str
    items: Sequence[Item]
    footer: str = ""
    corner: tuple[str, str] = ("", "")
    columns: int = 1
    sizes: tuple[float, float] = (10, 7.5)
    masthead: float = 20 * MM
    pencil: str = ""


def sheet_pages(sheet: Sheet, page: Point, style: Style) -> list[Drawing]:
    """The sheet, on as many pages as it needs."""
    inner = page[0] - 2 * MARGIN
    width = (inner - _COLUMN_GAP * (sheet.columns - 1)) / sheet.columns
    first = masthead(sheet, inner, style)
    # The masthead shows only the start of an enormous title, so the text then gives it whole.
    items = [Text(sheet.title, sheet.subtitle), *sheet.items] if first.strained else sheet.items
    later = masthead(replace(sheet, subtitle="", corner=("", ""), masthead=10 * MM), inner, style)
    remark = " · ".join(filter(None, (legend(items), sheet.footer)))
    bottom = page[1] - MARGIN - footer(f"{remark} · page 00 of 00", inner, style).height

    def attempt(size: float) -> tuple[list[list[Drawing]], int, bool]:
        strips = strips_of(items, width, style.at(size))
        rooms = (bottom - MARGIN - head.height - _GAP for head in (first, later))
        pages = poured(strips, next(rooms), next(rooms), sheet.columns)
        return pages, len(pages), any(strip.drawing.strained for strip in strips)

    filled, pages = largest(sizes(*sheet.sizes), attempt), []
    for number, columns in enumerate(filled, 1):
        drawing, head = Drawing(*page), later if number > 1 else first
        drawing.place(head, MARGIN, MARGIN)
        for at, column in enumerate(columns):
            drawing.place(column, MARGIN + at * (width + _COLUMN_GAP), MARGIN + head.height + _GAP)
        top = MARGIN + head.height + 2 * _GAP + columns[0].height
        if sheet.pencil and number == len(filled) and bottom - top > 30 * MM:
            title = strips_of([Heading(sheet.pencil)], inner, style.at(sheet.sizes[0]))[0].drawing
            drawing.place(stacked([title, ruled(inner, bottom - top - title.height, style)]), MARGIN, top)
        count = f"page {number} of {len(filled)}" if len(filled) > 1 else ""
        drawing.place(footer(" · ".join(filter(None, (remark, count))), inner, style), MARGIN, bottom + _GAP)
        pages.append(drawing)
    return pages


def masthead(sheet: Sheet, width: float, style: Style) -> Drawing:
    """The band that names a sheet."""
    height, padding = sheet.masthead, sheet.masthead * 0.12
    head, side = Drawing(width, height), height - 2 * padding
    outline = box(0, 0, width, height, style.radius)
    field = band(width, height, (padding + side / 2, height / 2), style)
    field.shape(box(0, height - 1.6, width, 1.6), style.trim if style.template.solid else "")
    head.place(field, 0, 0, clip=outline)
    if not style.template.solid:
        head.line((0, height), (width, height), style.trim, 0.8)
    head.place(portrait(sheet.emblem, None, side, style), padding, padding - 0.5)
    left, right = side + padding * 2.6, width - padding * 1.5
    if any(sheet.corner):
        corner = badge(*sheet.corner, height * 0.36, width / 5, style)
        head.centre(corner, right - corner.width / 2, height / 2)
        right -= corner.width + padding
    kind = style.body.sized(max(style.floor, 9)).coloured(style.on_band)
    subtitle = abridged(sheet.subtitle, kind, right - left, kind.size * LEADING)
    size = min(22, (height - subtitle.height) * 0.56)
    title = abridged(sheet.title, style.display(size, style.on_band), right - left, size * LEADING)
    words = stacked([title, subtitle])
    head.place(words, left, (height - words.height) / 2 - 0.8)
    return head


def footer(text: str, width: float, style: Style) -> Drawing:
    """A rule, with small print and the scale bar below it."""
    kind = style.at(8).small
    bar = scale_bar(kind)
    words = paragraph(text, kind, width - bar.width - 4 * MM)
    foot = Drawing(width, max(words.height, bar.height) + 3)
    foot.line((0, 0), (width, 0), style.rule)
    foot.place(words, 0, 3)
    foot.place(bar, width - bar.width, 3)
    return foot
