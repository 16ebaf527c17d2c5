"""The set-up page: the table to scale, how to deploy and win, and where each piece stands."""

import math
from collections.abc import Sequence
from dataclasses import replace

from listbuilder.core.content import MapPlan, Patch, Table, TablePlan, Text
from listbuilder.core.words import inches
from listbuilder.printing.blocks import Item, Pieces, strips_of
from listbuilder.printing.colours import WHITE, force_colours, mixed
from listbuilder.printing.deck import Side
from listbuilder.printing.drawing import MM, Drawing, box, figure, polygon, stacked
from listbuilder.printing.options import PARTS
from listbuilder.printing.sheets import Sheet
from listbuilder.printing.style import Style
from listbuilder.printing.text import word

_RULER = 6 * MM
_MOST_HEIGHT = 78 * MM
_SHARE_OF_WIDTH = 0.56
_GAP = 4 * MM
_TEXT_SIZE = 8.5
_SQUARE = 6
_COLUMNS = 3


def setup_sheet(plan: TablePlan | MapPlan, sides: Sequence[Side], width: float) -> Sheet:
    """The plan beside its briefing, over a list of its pieces."""
    style = replace(sides[0].sheet_style, air=0.24)
    if isinstance(plan, MapPlan):
        tiles = _stack([replace(plan.map, title="", note="")], width * _SHARE_OF_WIDTH, style.at(7))
        items: list[Item] = [_beside(tiles, plan.briefing, width, style)]
        return Sheet(
            PARTS["setup"],
            plan.briefing[0].title,
            "map",
            items,
            style,
            bookmarks=(PARTS["setup"],),
            slim=True,
        )
    second = sides[1].colour if len(sides) > 1 else force_colours([sides[0].colour, ""])[1]
    scale = min((width * _SHARE_OF_WIDTH - _RULER) / plan.width, _MOST_HEIGHT / plan.depth)
    drawn = _with_rulers(plan, scale, (sides[0].colour, second), style.at(7))
    terrain = [patch for patch in plan.patches if patch.is_terrain]
    effects = " ".join(f"{label}." for label in dict.fromkeys(patch.label for patch in terrain))
    texts = [*plan.briefing, *([Text("Terrain", effects)] if effects else [])]
    items = [_beside(drawn, texts, width, style), *([_measurements(terrain, plan.depth)] if terrain else [])]
    size = f"{inches(plan.width)} by {inches(plan.depth)}"
    subtitle = f"{plan.name}, {size}" if plan.name else f"{size}. This terrain is one example"
    return Sheet(PARTS["setup"], subtitle, "map", items, style, bookmarks=(PARTS["setup"],), slim=True)


def _beside(drawn: Drawing, texts: Sequence[Text], width: float, style: Style) -> Pieces:
    words = _stack(texts, width - drawn.width - _GAP, style.at(_TEXT_SIZE))
    both = Drawing(width, max(drawn.height, words.height))
    both.place(drawn, 0, 0)
    both.place(words, drawn.width + _GAP, 0)
    return Pieces((both,), 0)


def _stack(items: Sequence[Item], width: float, style: Style) -> Drawing:
    strips = strips_of(items, width, style)
    return stacked([part for strip in strips for part in (Drawing(0, strip.gap), strip.drawing)])


def _with_rulers(plan: TablePlan, scale: float, colours: tuple[str, str], style: Style) -> Drawing:
    table = _table(plan, scale, colours, style)
    whole, top = Drawing(table.width + _RULER + 2 * MM, table.height + _RULER), 1.5 * MM
    edge = box(0, 0, table.width, table.height)
    whole.place(table, _RULER, top, clip=edge)
    whole.shape(box(_RULER, top, table.width, table.height), "", style.ink, 0.8)
    for at in range(0, int(plan.width) + 1, _SQUARE):
        whole.centre(word(inches(at), style.small), _RULER + at * scale, top + table.height + 2.2 * MM)
    for at in range(_SQUARE, int(plan.depth) + 1, _SQUARE):
        whole.centre(word(inches(at), style.small), _RULER / 2, top + table.height - at * scale)
    return whole


def _table(plan: TablePlan, scale: float, colours: tuple[str, str], style: Style) -> Drawing:
    table = Drawing(plan.width * scale, plan.depth * scale)
    zones = [(patch, colours[patch.side]) for patch in plan.patches if patch.side is not None]
    for patch, colour in zones:
        table.shape(_outline(patch, scale), mixed(colour, 0.13, WHITE), colour, 0.7)
    pitch = 1 if scale > 6 else _SQUARE
    for at in range(pitch, math.ceil(max(plan.width, plan.depth)), pitch):
        colour, weight = ("#a9a9a9", 0.4) if at % _SQUARE == 0 else ("#d9d9d9", 0.25)
        table.line((at * scale, 0), (at * scale, table.height), colour, weight)
        table.line((0, table.height - at * scale), (table.width, table.height - at * scale), colour, weight)
    terrain = [patch for patch in plan.patches if patch.is_terrain]
    for patch in terrain:
        table.shape(_outline(patch, scale), mixed(patch.colour, 0.55, WHITE), patch.colour, 0.7)
    for patch in plan.patches:
        if patch.side is None and not patch.is_terrain:
            x, y = (value * scale for value in patch.centre)
            table.shape(_outline(patch, scale), "", style.ink, 1)
            table.emblem(patch.emblem or "crosshairs", x, y, 4.5 * MM, style.ink)
            reach = patch.size[0] / 2 if patch.round else patch.size[1]
            _tag(
                table, f"{patch.label} {inches(reach)}" if reach >= 1 else patch.label, x, y + 3.6 * MM, style
            )
    for number, patch in enumerate(terrain, 1):
        _tag(table, str(number), patch.centre[0] * scale, patch.centre[1] * scale, style)
    for patch, _ in zones:
        reach = patch.size[1] / 2 if patch.round else patch.size[1]
        x = min(max(patch.centre[0] * scale, 10 * MM), table.width - 10 * MM)
        y = 2.2 * MM if patch.centre[1] < plan.depth / 2 else table.height - 2.2 * MM
        _tag(table, f"Deploy {inches(reach)}", x, y, style)
    return table


def _tag(table: Drawing, text: str, x: float, y: float, style: Style) -> None:
    words = word(text, style.bold)
    width = max(words.width + 3, words.height)
    table.shape(box(x - width / 2, y - words.height / 2, width, words.height, words.height / 2), WHITE)
    table.centre(words, x, y)


def _outline(patch: Patch, scale: float) -> str:
    (x, y), (width, depth) = ([value * scale for value in pair] for pair in (patch.centre, patch.size))
    if patch.round:
        return figure("circle", x - width / 2, y - depth / 2, width, depth)
    cos, sin = math.cos(math.radians(patch.turn)), math.sin(math.radians(patch.turn))
    corners = [(u * width / 2, v * depth / 2) for u, v in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    return polygon(*((x + u * cos - v * sin, y + u * sin + v * cos) for u, v in corners))


def _measurements(terrain: Sequence[Patch], depth: float) -> Table:
    cells = []
    for number, patch in enumerate(terrain, 1):
        width, length = (round(value, 1) for value in patch.size)
        size = f"{width:g} across" if patch.round else f"{width:g} × {length:g}"
        at = f"{round(patch.centre[0], 1):g}, {round(depth - patch.centre[1], 1):g}"
        cells.append((f"{number} {patch.label.partition(':')[0]}", size, at))
    height = math.ceil(len(cells) / _COLUMNS)
    columns = math.ceil(len(cells) / height)
    cells += [("", "", "")] * (columns * height - len(cells))
    rows = tuple(tuple(cell for piece in cells[row::height] for cell in piece) for row in range(height))
    note = "In inches. A piece's centre is measured from the left edge, then from the bottom edge."
    return Table("", ("Piece", "Size", "Centre") * columns, rows, note)
