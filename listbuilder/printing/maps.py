"""A tile map: small, with its key, on a sheet; and the tiles that the playable board shares."""

from dataclasses import replace

from listbuilder.core.content import Map, Mark, Square, tile_name
from listbuilder.printing.colours import BLACK, WHITE, ink_on, mixed
from listbuilder.printing.drawing import Drawing, box, figure
from listbuilder.printing.flow import Strip, opening, shelves, tied
from listbuilder.printing.style import Style
from listbuilder.printing.text import CENTRE, LEADING, SMALLEST, fitted, lines, paragraph, word

_TALLEST = 30  # In sizes of type, so that a map shrinks with the rest of its sheet.


def map_strips(plan: Map, width: float, style: Style) -> list[Strip]:
    """The map with its coordinates, a row to a strip."""
    margin, columns = style.size * 1.7, max(map(len, plan.rows), default=0)
    side = min((width - 2 * margin) / max(columns, 1), style.size * max(_TALLEST / max(len(plan.rows), 1), 2))
    side = min(side, style.size * 3.6)
    left = (width - side * columns) / 2
    letters = Drawing(width, style.small.size * 1.4)
    for column in range(columns):
        letters.centre(
            word(column_name(column), style.small), left + side * (column + 0.5), letters.height / 2
        )
    strips = opening([*lines([(plan.title, style.lead)], width), letters])
    for number, row in enumerate(plan.rows, 1):
        line = Drawing(width, side)
        line.centre(word(str(number), style.small), left - margin / 2, side / 2)
        for column, square in enumerate(row):
            line.place(tile(square, side, style), left + side * column, 0)
        strips.append(Strip(line, keep=True, header=letters))
    strips += shelves(key(plan, width, style), width, style.size * 0.5)
    note = tied(lines([(plan.note, style.small)], width))
    if note:
        note[0].gap = style.size * 0.4
    return strips + note


def column_name(column: int) -> str:
    """A column's letter."""
    return tile_name(column, 0)[:-1]


def tile(square: Square, side: float, style: Style, inset: float = 0.04) -> Drawing:
    """One tile with what stands on it, which keeps `inset` of the side clear all round."""
    colour = next((mark.colour for mark in square.marks if mark.colour), square.colour)
    ground, drawing = colour if style.template.solid else mixed(colour, 0.2, WHITE), Drawing(side, side)
    drawing.shape(box(0, 0, side, side), ground, mixed(BLACK, 0.35, ground), 0.4)
    if square.border:
        drawing.shape(
            box(side * 0.03, side * 0.03, side * 0.94, side * 0.94), "", square.border, max(side / 60, 0.6)
        )
    if square.emblem:
        drawing.emblem(square.emblem, side / 2, side / 2, side * 0.62, mixed(ink_on(ground), 0.42, ground))
    across = next(count for count in range(1, len(square.marks) + 2) if count * count >= len(square.marks))
    cell, down = side * (1 - 2 * inset) / across, -(-len(square.marks) // across)
    largest = side * (0.8 - 2 * inset)
    for at, mark in enumerate(square.marks):
        row, column = divmod(at, across)
        x, y = side * inset + cell * (column + 0.5), side / 2 + cell * (row + 0.5 - down / 2)
        drawing.centre(_mark(mark, min(cell * 0.96, largest), style), x, y)
    return drawing


def key(plan: Map, width: float, style: Style) -> list[Drawing]:
    """What each kind of ground and structure looks like."""
    squares = [square for row in plan.rows for square in row]
    side = style.size * 1.5
    grounds = {square.terrain: replace(square, marks=()) for square in sorted(squares, key=_is_plain)}
    signs = {name: tile(square, side, style) for name, square in grounds.items()}
    signs |= {m.name: _mark(m, side, style) for s in squares for m in s.marks if m.unit is None}
    entries = []
    for name, sign in signs.items():
        words = paragraph(name, style.small, min(style.small.width(name), width - side * 2))
        entry = Drawing(side * 1.7 + words.width, max(side, words.height))
        entry.centre(sign, side / 2, entry.height / 2)
        entry.place(words, side * 1.25, (entry.height - words.height) / 2)
        entries.append(entry)
    return entries


def _is_plain(square: Square) -> bool:
    return not square.border


def _mark(mark: Mark, side: float, style: Style) -> Drawing:
    drawing = Drawing(side, side)
    if mark.unit is None:
        drawing.shape(figure("rounded", 0, 0, side, side), WHITE, BLACK, 0.4)
        drawing.emblem(mark.emblem, side / 2, side / 2, side * 0.8, BLACK)
        return drawing
    drawing.shape(figure("circle", 0, 0, side, side), style.force, WHITE, 0.5)
    kind = style.display(max(side * 0.55, SMALLEST), ink_on(style.force))
    label = fitted(mark.label, kind, side * 0.95, kind.size * LEADING, CENTRE) if mark.label else None
    if label:
        drawing.centre(label, side / 2, side / 2)
    else:
        drawing.emblem(mark.emblem, side / 2, side / 2, side * 0.7, kind.colour)
    return drawing
