"""Pouring strips of content into columns, so that what does not fit one goes on in the next."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from listbuilder.printing.drawing import Drawing

T = TypeVar("T")
_BALANCING_STEPS = 7
_MOST_KEPT = 0.85  # Tied strips taller than this share of a column may part.


@dataclass(slots=True)
class Strip:
    """The least that is never split. `header` precedes it atop a column.

    `keep` ties it to the next strip where that wastes little room; one that `opens` a block is always tied.
    """

    drawing: Drawing
    gap: float = 0
    keep: bool = False
    header: Drawing | None = None
    opens: bool = False


def poured(strips: Sequence[Strip], first: float, rest: float, columns: int = 1) -> list[list[Drawing]]:
    """Faces or pages, each a list of columns: of one height on the first, and of another on the rest."""
    filled = _fill(strips, [first] * columns, rest)
    start = (len(filled) - 1) // columns * columns
    earlier = [first if at < columns else rest for at in range(start)]
    low, high = 0.0, rest if start else first
    for _ in range(_BALANCING_STEPS if columns > 1 else 0):
        level = (low + high) / 2
        trial = _fill(strips, earlier + [level] * columns, rest)
        if len(trial) <= start + columns and all(column.height <= level for column in trial[start:]):
            filled, high = trial, level
        else:
            low = level
    return [filled[at : at + columns] for at in range(0, len(filled), columns)]


def largest(sizes: Sequence[float], attempt: Callable[[float], tuple[T, int, bool]]) -> T:
    """Of attempts that give a layout, its length and its strain, the largest no worse than the smallest."""
    best, *cost = attempt(sizes[0])
    if cost == [1, False] or len(sizes) == 1:
        return best
    smallest, *least = attempt(sizes[-1])
    for size in sizes[1:-1]:
        if cost <= least:
            return best
        best, *cost = attempt(size)
    return best if cost <= least else smallest


def _fill(strips: Sequence[Strip], heights: Sequence[float], rest: float) -> list[Drawing]:
    def room(at: int) -> float:
        return heights[at] if at < len(heights) else rest

    columns = [Drawing(0, 0)]
    for group in _groups(strips):
        for at, strip in enumerate(group):
            column, here = columns[-1], room(len(columns) - 1)
            wanted = _kept(group, at, rest * _MOST_KEPT) - strip.gap * (not column.marks)
            if column.height + wanted > here and (column.marks or here < room(len(columns))):
                column = Drawing(0, 0)
                columns.append(column)
                if strip.header and strip.header.height + strip.drawing.height <= room(len(columns) - 1):
                    column.place(strip.header, 0, 0)
                    column.height = strip.header.height
            top = column.height + (strip.gap if column.marks else 0)
            column.place(strip.drawing, 0, top)
            column.height = top + strip.drawing.height
    return columns


def _groups(strips: Sequence[Strip]) -> Iterator[Sequence[Strip]]:
    start = 0
    for end, strip in enumerate(strips, 1):
        if not (strip.keep or strip.opens) or end == len(strips):
            yield strips[start:end]
            start = end


def _kept(group: Sequence[Strip], at: int, most: float) -> float:
    """The height that must follow in one column, from this strip of a group on."""
    body = next((end for end in range(at, len(group)) if not group[end].opens), at)
    for end in (len(group), body + 1) if at == 0 else (body + 1,):
        if (height := sum(strip.gap + strip.drawing.height for strip in group[at:end])) <= most:
            return height
    return group[at].gap + group[at].drawing.height


def tied(drawings: Sequence[Drawing]) -> list[Strip]:
    """Lines as strips, leaving none alone at either end."""
    last = len(drawings) - 1
    return [Strip(line, keep=at < last and at in (0, last - 1)) for at, line in enumerate(drawings)]


def opening(drawings: Sequence[Drawing]) -> list[Strip]:
    """Titles and headers, which never end a column."""
    return [Strip(line, opens=True) for line in drawings]


def shelves(pieces: Sequence[Drawing], width: float, gap: float, together: bool = False) -> list[Strip]:
    """Pieces set side by side, in as many rows as they need."""
    rows: list[Drawing] = []
    x = 0.0
    for piece in pieces:
        if not rows or x + piece.width > width + 0.01:
            rows.append(Drawing(width, 0))
            x = 0
        rows[-1].place(piece, x, 0)
        rows[-1].height = max(rows[-1].height, piece.height)
        x += piece.width + gap
    return [Strip(row, gap, keep=together and row is not rows[-1]) for row in rows]
