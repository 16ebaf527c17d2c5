"""Whole pages: sheets of blocks under mastheads, sharing pages where they fit, and a footer to each page."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from listbuilder.core.content import Text
from listbuilder.core.origin import Origin
from listbuilder.printing.blocks import Item, strips_of
from listbuilder.printing.drawing import MM, Drawing, box, stacked
from listbuilder.printing.flow import largest, poured
from listbuilder.printing.ornament import band, portrait, scale_bar
from listbuilder.printing.page import Area
from listbuilder.printing.pdf import Page
from listbuilder.printing.style import Style
from listbuilder.printing.text import LEADING, RIGHT, abridged, paragraph, sizes, word

_MARGIN = 10 * MM
_GAP = 2.5 * MM
_SHEET_GAP = 4 * MM
_COLUMN_GAP = 5 * MM
_SLIM = 8.5 * MM
_MARKED = [origin for origin in Origin if origin.mark]


@dataclass(frozen=True)
class Sheet:
    """A titled run of blocks. `corner` is a figure and its name; a `slim` masthead is a single line."""

    title: str
    subtitle: str
    emblem: str
    items: Sequence[Item]
    style: Style
    footer: str = ""
    bookmarks: tuple[str, ...] = ()
    corner: tuple[str, str] = ("", "")
    columns: int = 1
    slim: bool = False


@dataclass(frozen=True)
class _Panel:
    """As much of a sheet as goes on one page."""

    drawing: Drawing
    sheet: Sheet
    opens: bool


def sheet_pages(
    sheets: Sequence[Sheet], area: Area, type_sizes: tuple[float, float] = (10, 7.5)
) -> list[Page]:
    """The sheets in order, several to a page where they fit, in the largest type that needs no more."""
    if not sheets:
        return []
    room = body_of(sheets, area)

    def attempt(size: float) -> tuple[list[list[_Panel]], int, bool]:
        pages: list[list[_Panel]] = []
        left, strained = 0.0, False
        for sheet in sheets:
            for panel in _panels(sheet, room, size):
                if panel.drawing.height > left or not panel.opens:
                    pages.append([])
                    left = room.height
                pages[-1].append(panel)
                left -= panel.drawing.height + _SHEET_GAP
                strained |= panel.drawing.strained
        return pages, len(pages), strained

    filled, pages = largest(sizes(*type_sizes), attempt), []
    for number, panels in enumerate(filled, 1):
        count = f"Page {number} of {len(filled)}" if len(sheets) == 1 and len(filled) > 1 else ""
        page, margins = area.blank(), area.within(_MARGIN)
        body = stacked([panel.drawing for panel in panels], _SHEET_GAP)
        page.place(body, margins.side, margins.end)
        remarks = [count, legend_of(body), *(panel.sheet.footer for panel in panels)]
        foot = _footer(remarks, room.width, panels[0].sheet.style)
        page.place(foot, margins.side, area.height - margins.end - foot.height)
        opened = [bookmark for panel in panels if panel.opens for bookmark in panel.sheet.bookmarks]
        pages.append(Page(page, tuple(opened)))
    return pages


def body_of(sheets: Sequence[Sheet], area: Area) -> Area:
    """The room that a page has for these sheets, between its margins and above its footer."""
    margins = area.within(_MARGIN)
    remarks = [_legend(_MARKED), *(sheet.footer for sheet in sheets), "Page 00 of 00"]
    foot = _footer(remarks, margins.inner_width, sheets[0].style)
    return Area(margins.inner_width, margins.inner_height - foot.height - _GAP)


def sheet_width(area: Area) -> float:
    """The width between a sheet's margins."""
    return area.within(_MARGIN).inner_width


def add_below(page: Drawing, top: float, sheet: Sheet, area: Area, size: float) -> bool:
    """Draw a whole sheet on a page that is empty from `top` down. False if there is no room for it."""
    margins, room = area.within(_MARGIN), body_of([sheet], area)
    panel, *more = _panels(sheet, room, size)
    whole = stacked(
        [panel.drawing, paragraph(legend_of(panel.drawing), sheet.style.at(8).small, room.width)], 2
    )
    if more or page.width != area.width or top + _GAP + whole.height > area.height - margins.end:
        return False
    page.place(whole, margins.side, top + _GAP)
    return True


def legend_of(drawing: Drawing) -> str:
    """What the marks of origin in a drawing mean; nothing if all of it is the author's."""
    text = "".join(label.text for label in drawing.labels())
    return _legend([origin for origin in _MARKED if origin.mark in text])


def masthead(sheet: Sheet, width: float) -> Drawing:
    """The band that names a sheet."""
    style, height = sheet.style, _SLIM if sheet.slim else 14 * MM
    padding = height * 0.11
    head, side = Drawing(width, height), height - 2 * padding - 1
    field = band(width, height, (padding + side / 2, height / 2), style)
    field.shape(box(0, height - 1.4, width, 1.4), style.trim if style.template.solid else "")
    head.place(field, 0, 0, clip=box(0, 0, width, height, style.radius))
    if not style.template.solid:
        head.line((0, height - 0.4), (width, height - 0.4), style.trim, 0.8)
    head.place(portrait(sheet.emblem, None, side, style), padding, padding)
    left, right, middle = side + padding + 2.5 * MM, width - 3 * MM, height / 2 - 0.8
    kind = style.body.sized(max(style.floor, 8.5)).coloured(style.on_band)
    if any(sheet.corner):
        name, figure = word(sheet.corner[0], kind), word(sheet.corner[1], style.display(17, style.on_band))
        head.centre(name, right - name.width / 2, middle + 2.5)
        head.centre(figure, right - name.width - 3 - figure.width / 2, middle)
        right -= name.width + figure.width + 4 * MM
    size = 13 if sheet.slim else 18
    title = abridged(sheet.title, style.display(size, style.on_band), right - left, size * LEADING)
    if sheet.slim:
        rest = right - left - min(style.display(size, "").width(sheet.title), right - left) - 4 * MM
        if rest > 30 * MM:
            remark = abridged(sheet.subtitle, kind, rest, kind.size * LEADING, RIGHT)
            head.centre(remark, right - rest / 2, middle)
    else:
        title = stacked([title, abridged(sheet.subtitle, kind, right - left, kind.size * LEADING)], -1)
    head.place(title, left, middle - title.height / 2)
    return head


def _panels(sheet: Sheet, room: Area, size: float) -> list[_Panel]:
    width = (room.width - _COLUMN_GAP * (sheet.columns - 1)) / sheet.columns
    first = masthead(sheet, room.width)
    later = masthead(replace(sheet, subtitle="continued", corner=("", ""), slim=True), room.width)
    # The masthead shows only the start of an enormous title, so the text then gives it whole.
    items = [Text(sheet.title, sheet.subtitle), *sheet.items] if first.strained else sheet.items
    strips = strips_of(items, width, sheet.style.at(size))
    heights = (room.height - head.height - _GAP for head in (first, later))
    panels = []
    for at, columns in enumerate(poured(strips, next(heights), next(heights), sheet.columns)):
        body = Drawing(room.width, max(column.height for column in columns))
        for number, column in enumerate(columns):
            body.place(column, number * (width + _COLUMN_GAP), 0)
        drawing = stacked([later if at else first, body], _GAP)
        drawing.strained = body.strained
        panels.append(_Panel(drawing, sheet, opens=not at))
    return panels


def _legend(origins: Sequence[Origin]) -> str:
    return " · ".join(f"{origin.mark}\N{NO-BREAK SPACE}{origin.meaning}" for origin in origins)


def _footer(remarks: Sequence[str], width: float, style: Style) -> Drawing:
    """A rule, with the scale bar and each remark once below it."""
    kind = style.at(8).small
    bar = scale_bar(kind)
    words = paragraph(" · ".join(dict.fromkeys(filter(None, remarks))), kind, width - bar.width - 4 * MM)
    foot = Drawing(width, max(words.height, bar.height) + 3)
    foot.line((0, 0), (width, 0), style.rule)
    foot.place(words, 0, 3)
    foot.place(bar, width - bar.width, 3)
    return foot
