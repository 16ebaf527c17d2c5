"""A map as a playable board of one-inch tiles, over as many pages as it needs."""

from dataclasses import replace
from math import ceil

from listbuilder.core.content import Map, tile_name
from listbuilder.printing.blocks import Pieces
from listbuilder.printing.colours import BLACK, WHITE, ink_on
from listbuilder.printing.drawing import INCH, MM, Drawing
from listbuilder.printing.maps import column_name, tile
from listbuilder.printing.page import Area
from listbuilder.printing.sheets import Sheet, body_of
from listbuilder.printing.style import Style
from listbuilder.printing.text import SMALLEST, word

_MASTHEAD = 12 * MM
_RULER = 5 * MM
_ADVICE = "Print at actual size. Cut round the tiles, and tape the parts together by their coordinates."


def board_sheets(plan: Map, owner: str, area: Area, style: Style) -> list[Sheet]:
    """The board in about equal parts, in reading order."""
    sheet = Sheet("", owner, "map", (), style, _ADVICE, slim=True)
    room = body_of([sheet], area)
    columns = _shares(max(map(len, plan.rows), default=0), room.width - 2 * _RULER)
    rows = _shares(len(plan.rows), room.height - _MASTHEAD - 2 * _RULER)
    parts = [(across, down) for down in rows for across in columns]
    sheets = []
    for number, (across, down) in enumerate(parts, 1):
        tiles = _tiles(plan, across, down, style)
        part = Drawing(room.width, tiles.height + 2 * _RULER)
        part.centre(tiles, room.width / 2, part.height / 2)
        span = f"{tile_name(across[0], down[0])} to {tile_name(across[-1], down[-1])}"
        title = f"Board {number} of {len(parts)}: {span}"
        sheets.append(replace(sheet, title=title, bookmarks=(title,), items=[Pieces((part,), 0)]))
    return sheets


def _shares(count: int, room: float) -> list[range]:
    each = ceil(count / ceil(count / int(room / INCH))) if count else 1
    return [range(start, min(start + each, count)) for start in range(0, count, each)]


def _tiles(plan: Map, across: range, down: range, style: Style) -> Drawing:
    part, ruler = Drawing(len(across) * INCH, len(down) * INCH), style.display(10, BLACK)
    for x, column in enumerate(across):
        for y in (-_RULER / 2, part.height + _RULER / 2):
            part.centre(word(column_name(column), ruler), (x + 0.5) * INCH, y)
    for y, row in enumerate(down):
        for edge in (-_RULER / 2, part.width + _RULER / 2):
            part.centre(word(str(row + 1), ruler), edge, (y + 0.5) * INCH)
        for x, square in enumerate(plan.rows[row][across.start : across.stop]):
            built = tuple(mark for mark in square.marks if mark.unit is None)
            part.place(tile(replace(square, marks=built), INCH, style, inset=0.15), x * INCH, y * INCH)
            ground = square.colour if style.template.solid else WHITE
            kind = style.bold.sized(SMALLEST + 0.5).coloured(ink_on(ground))
            part.place(word(tile_name(across[x], row), kind), x * INCH + 2.5, y * INCH + 1.5)
            if starting := ", ".join(mark.label for mark in square.marks if mark.unit is not None):
                start = word(f"Start: {starting}", kind)
                part.centre(start, (x + 0.5) * INCH, (y + 1) * INCH - start.height / 2 - 1)
    return part
