"""Each kind of block as strips, and the legend for the marks of origin in it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, is_dataclass, replace

from listbuilder.core.content import Block, Boxes, Flowchart, Heading, Map, Odds, Stats, Table, Text
from listbuilder.core.origin import Origin
from listbuilder.printing.drawing import Drawing, box
from listbuilder.printing.flow import Strip, opening, shelves, tied
from listbuilder.printing.flowchart import flowchart_strips
from listbuilder.printing.maps import map_strips
from listbuilder.printing.odds import odds_strips
from listbuilder.printing.style import Style
from listbuilder.printing.tables import table_strips
from listbuilder.printing.text import CENTRE, LEADING, Type, large_figure, lines, paragraph

_BOX_GROUP = 5
_SHORT_VALUE = 6


@dataclass(frozen=True)
class Notice:
    """Paragraphs set off by a bar and an emblem; an `alert` is in the colour of a broken rule."""

    emblem: str
    paragraphs: tuple[Text, ...]
    alert: bool = False


@dataclass(frozen=True)
class Pieces:
    """Finished drawings at their true size, such as tokens. Those `together` share a page if they can."""

    drawings: tuple[Drawing, ...]
    gap: float
    together: bool = False


Item = Block | Notice | Pieces


def strips_of(items: Sequence[Item], width: float, style: Style) -> list[Strip]:
    """The items one after another, with space between."""
    result: list[Strip] = []
    previous: Item | None = None
    for item in items:
        if strips := _strips(_marked(item), width, style):
            close = isinstance(previous, Heading) or (isinstance(previous, Text) and isinstance(item, Text))
            share = 2.6 if isinstance(item, Heading) else 0.9 if close else 1.9
            strips[0].gap = style.size * style.air * share
            result += strips
            previous = item
    return result


def legend(*content: object) -> str:
    """What the marks in this content mean; nothing if all of it is the author's."""
    text = "".join(_texts(content))
    return "  ".join(
        f"{origin.mark}\xa0{origin.meaning}" for origin in Origin if origin.mark and origin.mark in text
    )


def _texts(content: object) -> Iterator[str]:
    if isinstance(content, str):
        yield content.mark if isinstance(content, Origin) else content
    elif isinstance(content, tuple | list):
        for part in content:
            yield from _texts(part)
    elif is_dataclass(content) and not isinstance(content, Pieces):
        yield from _texts(tuple(vars(content).values()))


def _marked(item: Item) -> Item:
    """The block with its origin's mark on whatever names it."""
    mark = getattr(item, "origin", Origin.AUTHOR).mark

    def signed(text: str) -> str:
        return text if text.endswith(mark) else text + mark

    match item:
        case Stats():
            return replace(item, items=tuple((signed(label), value) for label, value in item.items))
        case Boxes():
            return replace(item, tracks=tuple((signed(label), count) for label, count in item.tracks))
        case Odds():
            return replace(item, note=signed(item.note))
        case Text(title=""):
            return replace(item, body=signed(item.body))
        case Table(title="", header=(first, *others)):
            return replace(item, header=(signed(first), *others))
        case Text() | Table() | Flowchart():
            return replace(item, title=signed(item.title))
    return item


def _strips(item: Item, width: float, style: Style) -> list[Strip]:
    match item:
        case Text():
            return tied(_text(item, width, style, style.lead))
        case Table():
            return table_strips(item, width, style)
        case Stats():
            return _stats(item, width, style)
        case Boxes():
            return _boxes(item, width, style)
        case Heading():
            return _heading(item, width, style)
        case Flowchart():
            return flowchart_strips(item, width, style)
        case Map():
            return map_strips(item, width, style)
        case Odds():
            return odds_strips(item, width, style)
        case Notice():
            return _notice(item, width, style)
        case Pieces():
            return shelves(item.drawings, width, item.gap, item.together)


def _text(text: Text, width: float, style: Style, lead: Type) -> list[Drawing]:
    return lines([(text.title, lead), (text.body, style.body)], width)


def _heading(heading: Heading, width: float, style: Style) -> list[Strip]:
    kind = style.display(style.size * 1.25, style.accent)
    rows = lines([(heading.title, kind)], width)
    start = kind.width(heading.title) + style.size * 0.6
    if rows and start < width:
        rows[0].line((start, rows[0].height * 0.56), (width, rows[0].height * 0.56), style.trim, 1)
    return opening(rows)


def _notice(notice: Notice, width: float, style: Style) -> list[Strip]:
    colour, indent = style.alert if notice.alert else style.accent, style.size * 2.7
    lead = style.bold.coloured(colour)
    rows = [
        row for text in notice.paragraphs for row in _text(text, width - indent - style.size, style, lead)
    ]
    padding, parts = style.size * 0.45, []
    for at, row in enumerate(rows):
        top = padding * (at == 0)
        part = Drawing(width, top + row.height + padding * (at == len(rows) - 1))
        # Each part reaches under the next, so that no seam shows between them.
        depth = part.height + 0.4 * (at < len(rows) - 1)
        part.shape(box(0, 0, width, depth), style.panel)
        part.shape(box(0, 0, 2.5, depth), colour)
        part.place(row, indent, top)
        if at == 0:
            part.emblem(notice.emblem, indent / 2 + 1.2, top + row.height / 2, style.size * 1.3, colour)
        parts.append(part)
    return tied(parts)


def _stats(stats: Stats, width: float, style: Style) -> list[Strip]:
    """Figures in as few rows as hold them, the rows about equally full."""
    caption = style.small.sized(max(style.floor, style.size * 0.72))
    cells = []
    for label, value in stats.items:
        kind = style.display(style.size * (1.5 if len(value) <= _SHORT_VALUE else 1.1), style.ink)
        needed = max(caption.width(label.upper()), kind.width(value)) + style.size * 0.7
        cells.append((label.upper(), value, kind, min(needed, width)))
    rows = []
    for count in range(1, len(cells) + 1):
        each = -(-len(cells) // count)
        rows = [cells[at : at + each] for at in range(0, len(cells), each)]
        if all(sum(cell[3] for cell in row) <= width for row in rows):
            break
    return [Strip(_stat_row(row, caption, width, style), style.size * 0.25) for row in rows]


def _stat_row(
    cells: Sequence[tuple[str, str, Type, float]], caption: Type, width: float, style: Style
) -> Drawing:
    even = max(cell[3] for cell in cells) * len(cells) <= width
    spare = (width - sum(cell[3] for cell in cells)) / len(cells)
    widths = [width / len(cells) if even else cell[3] + spare for cell in cells]
    inner = [one - style.size * 0.6 for one in widths]
    labels = [paragraph(cell[0], caption, room, CENTRE) for cell, room in zip(cells, inner, strict=True)]
    values = [large_figure(cell[1], cell[2], room) for cell, room in zip(cells, inner, strict=True)]
    padding, label_height = style.size * style.air * 0.8, max(label.height for label in labels)
    value_height = max(style.size * 1.4 * LEADING, *(value.height for value in values))
    row = Drawing(width, label_height + value_height + 2 * padding)
    outline = style.rule if style.panel == style.paper else ""
    row.shape(box(0, 0, width, row.height, style.radius), style.panel, outline)
    for at, (label, value) in enumerate(zip(labels, values, strict=True)):
        left = sum(widths[:at])
        if at:
            row.line((left, padding * 1.5), (left, row.height - padding * 1.5), style.rule)
        row.centre(label, left + widths[at] / 2, padding * 1.3 + label_height / 2)
        row.centre(value, left + widths[at] / 2, padding + label_height + value_height / 2)
    return row


def _boxes(boxes: Boxes, width: float, style: Style) -> list[Strip]:
    """Tracks side by side if they fit one line, and otherwise one below another with their boxes in line."""
    side, space = style.size * 1.25, style.size * 0.45
    step = side + style.size * 0.22
    labels = [min(style.bold.width(label), width * 0.5) + space for label, _ in boxes.tracks]
    lengths = [_track_length(count, step, space) for _, count in boxes.tracks]
    if sum(labels) + sum(lengths) + space * 2 * len(labels) > width:
        labels = [max(labels)] * len(labels)
    pieces = []
    for (label, count), indent in zip(boxes.tracks, labels, strict=True):
        fits = max(n for n in range(1, 100) if n == 1 or _track_length(n, step, space) <= width - indent)
        each = fits if count <= fits or fits < _BOX_GROUP else fits - fits % _BOX_GROUP
        for start in range(0, max(count, 1), each):
            words = paragraph("" if start else label, style.bold, indent - space)
            here = min(each, count - start)
            length = indent + _track_length(here, step, space) + space * 2
            piece = Drawing(width if count > each else min(length, width), max(side, words.height))
            piece.place(words, 0, (piece.height - words.height) / 2)
            for at in range(here):
                x, y = indent + at * step + at // _BOX_GROUP * space, (piece.height - side) / 2
                piece.shape(box(x, y, side, side, min(style.radius, side / 5)), "#ffffff", style.accent, 0.7)
            pieces.append(piece)
    if len(set(labels)) == 1 and len(pieces) > 2:
        for piece in pieces:
            piece.width = max(other.width for other in pieces)
    rows = shelves(pieces, width, style.size * 0.3)
    for row in rows[:-1]:
        row.keep = True
    return rows


def _track_length(count: int, step: float, space: float) -> float:
    return count * step + max(count - 1, 0) // _BOX_GROUP * space
