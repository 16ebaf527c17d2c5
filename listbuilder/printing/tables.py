"""Tables: columns as wide as their words need, and a header that repeats when the rows run on."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from listbuilder.core.content import Table
from listbuilder.printing.colours import ink_on
from listbuilder.printing.drawing import Drawing, box, stacked
from listbuilder.printing.flow import Strip, opening, tied
from listbuilder.printing.style import Style
from listbuilder.printing.text import CENTRE, LEFT, Type, lines

_MOST_LINES = 8  # A taller row is split, so that any row fits a card.
_FIGURE = re.compile(r"(?![^\W\d]{4}).{0,16}")  # Short, and not opening with a word: such cells are centred.
_SHORT_TABLE = 7


@dataclass(frozen=True)
class _Column:
    head: str
    cells: Sequence[str]
    kind: Type
    least: float
    unwrapped: float
    full: float
    align: float


def table_strips(table: Table, width: float, style: Style) -> list[Strip]:
    """A table. One with too many columns is cut into several, which all begin with its first."""
    count = max(map(len, (table.header, *table.rows)))
    columns = [_column(table, at, width, style) for at in range(count)]
    parts = [columns[:1]] if columns else []
    for column in columns[1:]:
        if sum(other.least for other in parts[-1]) + column.least > width:
            parts.append(columns[:1])
        parts[-1].append(column)
    strips = opening(lines([(table.title, style.lead)], width))
    for at, part in enumerate(parts):
        rows = _rows(part, width, style)
        if rows:
            rows[0].gap = style.size * (0.5 if at else 0.15)
            rows[0].drawing.strained |= at > 0
        strips += rows
    if note := tied(lines([(table.note, style.small)], width)):
        note[0].gap = style.size * 0.25
        if strips:
            strips[-1].keep = True
    return strips + note


def padding_of(style: Style) -> float:
    """The room on each side of a cell's text."""
    return style.size * 0.36


def head_type(style: Style) -> Type:
    """The type of a table's header."""
    colour = style.accent if style.table_head == style.paper else ink_on(style.table_head)
    return Type(style.bold.font, style.small.size, colour)


def _column(table: Table, at: int, width: float, style: Style) -> _Column:
    head, *cells = (row[at] if at < len(row) else "" for row in (table.header, *table.rows))
    kind, head_kind, padding = style.body if at else style.bold, head_type(style), 2 * padding_of(style)
    texts = set(cells)
    word = max([head_kind.longest_word(head), *map(kind.longest_word, texts)])
    least = min(word + padding, width * 0.45)
    unwrapped = max([least, *(kind.width(text) + padding for text in texts)])
    short = all(_FIGURE.fullmatch(line) for text in texts for line in text.split("\n"))
    full = max(unwrapped, head_kind.width(head) + padding)
    return _Column(head, cells, kind, least, unwrapped, full, CENTRE if at and short else LEFT)


def _widths(columns: Sequence[_Column], width: float) -> list[float]:
    """Room goes first to whole words, then to short cells, then to long ones, then to headers."""
    widths = [column.least for column in columns]
    short = [c.unwrapped if c.unwrapped < width / 5 else c.least for c in columns]
    for wanted in (short, [c.unwrapped for c in columns], [c.full for c in columns]):
        lacking = sum(wanted) - sum(widths)
        share = min((width - sum(widths)) / lacking, 1) if lacking > 0 else 0
        widths = [now + max(goal - now, 0) * share for now, goal in zip(widths, wanted, strict=True)]
    even = (width - widths[0]) / max(len(widths) - 1, 1)
    if len(widths) > 1 and all(c.align == CENTRE and c.full <= even for c in columns[1:]):
        widths[1:] = [max(widths[1:])] * len(widths[1:])
    spare, total = width - sum(widths), sum(widths)
    return [one + spare * (one / total + 1 / len(widths)) / 2 for one in widths]


def _rows(columns: Sequence[_Column], width: float, style: Style) -> list[Strip]:
    widths = _widths(columns, width)
    heads = [(column.head, head_type(style), column.align) for column in columns]
    head = _row(heads, widths, style, style.table_head, style.accent)
    header = head[0] if len(head) == 1 else None
    strips = opening(head)
    count = len(columns[0].cells)
    for at in range(count):
        cells = [(column.cells[at], column.kind, column.align) for column in columns]
        keep = at < count - 1 and (count <= _SHORT_TABLE or at in (0, count - 2))
        parts = _row(cells, widths, style, style.panel if at % 2 else "", style.rule)
        strips += [Strip(part, keep=keep, header=header) for part in parts]
    return strips


def _row(
    cells: Sequence[tuple[str, Type, float]], widths: Sequence[float], style: Style, fill: str, rule: str
) -> list[Drawing]:
    padding = padding_of(style)
    wrapped = [
        lines([(text, kind)], width - 2 * padding, align)
        for (text, kind, align), width in zip(cells, widths, strict=True)
    ]
    parts = []
    for start in range(0, max(map(len, wrapped)), _MOST_LINES):
        texts = [stacked(cell[start : start + _MOST_LINES]) for cell in wrapped]
        part = Drawing(sum(widths), max(text.height for text in texts) + style.size * style.air)
        part.shape(box(0, 0, part.width, part.height), "" if fill == style.paper else fill)
        for at, text in enumerate(texts):
            part.place(text, sum(widths[:at]) + padding, (part.height - text.height) / 2)
        parts.append(part)
    if parts:
        last = parts[-1]
        last.line((0, last.height - 0.2), (last.width, last.height - 0.2), rule, 0.4)
    return parts
