"""Laying cards on pages, with crop marks, so that each back lands behind its own front."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from listbuilder.printing.cards import Stock
from listbuilder.printing.colours import BLACK
from listbuilder.printing.drawing import MM, Drawing, Point, box
from listbuilder.printing.options import PAPERS, PrintOptions
from listbuilder.printing.ornament import scale_bar
from listbuilder.printing.page import Area, area_of
from listbuilder.printing.text import LEADING, SMALLEST, Type, abridged

_LEAST_MARGIN = 5 * MM
_MARK_GAP, _MARK_LENGTH = 0.4 * MM, 3.4 * MM
_SHORTEST_MARK = 1.3 * MM  # With its gap. Any longer, and a 5 mm margin would cost US Letter its third row.
_CAPTION_HEIGHT = SMALLEST * LEADING
_CAPTION_ROOM = _MARK_GAP + _MARK_LENGTH + 0.6 * MM + _CAPTION_HEIGHT


@dataclass(frozen=True)
class Leaf:
    """One piece of card."""

    front: Drawing
    back: Drawing


@dataclass(frozen=True)
class Grid:
    """Equal pieces, each with its bleed around it, centred in an area. Crop marks stop at `ink`'s margins."""

    ink: Area
    piece: Point
    bleed: float

    def count(self, axis: int) -> int:
        """How many fit across (0) or down (1)."""
        room = self.ink.within(_LEAST_MARGIN, (_SHORTEST_MARK, _SHORTEST_MARK))
        return int(((room.inner_width, room.inner_height)[axis] + 0.01) / (self.piece[axis] + 2 * self.bleed))

    @property
    def slots(self) -> int:
        """How many fit a page."""
        return self.count(0) * self.count(1)

    def start(self, axis: int, at: int) -> float:
        """Where a column or a row is cut."""
        step = self.piece[axis] + 2 * self.bleed
        return (
            ((self.ink.width, self.ink.height)[axis] - step * self.count(axis)) / 2 + self.bleed + step * at
        )

    def corner(self, slot: int) -> Point:
        """The top left of a slot, counted in reading order."""
        row, column = divmod(slot, self.count(0))
        return self.start(0, column), self.start(1, row)

    def bottom(self, pieces: int) -> float:
        """Where this many pieces end, with their bleed."""
        return self.corner(pieces - 1)[1] + self.piece[1] + self.bleed


@dataclass(frozen=True)
class Imposed:
    """Pages of cards. The one numbered `last_front` is empty from `free` downwards, and so is its back."""

    pages: list[Drawing]
    last_front: int = 0
    free: float = 0


def page_size(options: PrintOptions) -> Point:
    """The paper, upright."""
    width, height = PAPERS[options.paper]
    return width * MM, height * MM


def record_size(options: PrintOptions) -> Point:
    """A record sheet: half of what a page can hold."""
    area = area_of(options)
    wide = area.within(9 * MM, (_SHORTEST_MARK, _SHORTEST_MARK))
    tall = area.within(12.6 * MM, (_CAPTION_ROOM, _CAPTION_ROOM))
    return wide.inner_width, tall.inner_height / 2


def card_pages(
    leaves: Sequence[Leaf], stock: Stock, options: PrintOptions, caption: str, kind: Type
) -> Imposed:
    """Cards on the fewest pages. In duplex, each page of fronts is followed by its backs."""
    if not leaves:
        return Imposed([])
    leaves, grid = _arranged(leaves, stock, options)
    advice = {"fold": "fold on the dashes", "single": ""}.get(
        options.sides, f"flip on the {options.sides} edge"
    )
    caption = " · ".join(filter(None, ("Print at actual size", advice, caption)))
    pages: list[Drawing] = []
    for start in range(0, len(leaves), grid.slots):
        batch, last_front = leaves[start : start + grid.slots], len(pages)
        page = _laid({slot: leaf.front for slot, leaf in enumerate(batch)}, grid, options.sides == "fold")
        _caption(page, grid, len(batch), caption, kind.sized(SMALLEST))
        pages.append(page)
        if options.duplex:
            pages.append(_backs([leaf.back for leaf in batch], grid, options))
    return Imposed(pages, last_front, grid.bottom(len(batch)) + _CAPTION_ROOM)


def reverse_side(content: Drawing, options: PrintOptions) -> Drawing:
    """A page as seen from behind after a long-edge flip, made right for the chosen flip and offset."""
    page, (x, y) = Drawing(content.width, content.height), (shift * MM for shift in options.offset)
    if options.sides == "short":
        page.place(content, content.width + x, content.height + y, turn=180)
    else:
        page.place(content, x, y)
    return page


def _arranged(leaves: Sequence[Leaf], stock: Stock, options: PrintOptions) -> tuple[Sequence[Leaf], Grid]:
    """The pieces and their grid: upright, unless laying them on their sides saves a page."""
    area, size = area_of(options), (stock.width, stock.height)
    if options.duplex:  # The backs must keep the margins too, wherever the offset moves them.
        area = area.within(0, (abs(options.offset[0]) * MM, abs(options.offset[1]) * MM))
    if options.sides == "fold":
        leaves, size = [Leaf(_folded(leaf, stock), leaf.back) for leaf in leaves], (size[0] * 2, size[1])
    upright = Grid(area, size, stock.bleed)
    if options.sides == "fold":
        return leaves, max(upright, Grid(area.turned(), size, stock.bleed), key=lambda grid: grid.slots)
    sideways = Grid(area, size[::-1], stock.bleed)
    if sideways.slots and ceil(len(leaves) / sideways.slots) < ceil(len(leaves) / upright.slots):
        return [Leaf(_turned(leaf.front, 90), _turned(leaf.back, -90)) for leaf in leaves], sideways
    return leaves, upright


def _turned(face: Drawing, degrees: int) -> Drawing:
    turned = Drawing(face.height, face.width)
    x, y = (face.height, 0.0) if degrees > 0 else (0.0, face.width)
    turned.place(face, x, y, turn=degrees)
    return turned


def _backs(backs: Sequence[Drawing], grid: Grid, options: PrintOptions) -> Drawing:
    across = grid.count(0)
    mirrored = {slot - slot % across + across - 1 - slot % across: back for slot, back in enumerate(backs)}
    return reverse_side(_laid(mirrored, grid, False), options)


def _folded(leaf: Leaf, stock: Stock) -> Drawing:
    """Front and back side by side, with no bleed along the fold."""
    both, bleed = Drawing(stock.width * 2, stock.height), stock.bleed
    for at, face in enumerate((leaf.front, leaf.back)):
        window = box(0 if at else -bleed, -bleed, stock.width + bleed, stock.height + 2 * bleed)
        both.place(face, stock.width * at, 0, clip=window)
    return both


def _laid(pieces: dict[int, Drawing], grid: Grid, fold: bool) -> Drawing:
    page, (width, height), ink = grid.ink.blank(), grid.piece, grid.ink
    corners = [grid.corner(slot) for slot in pieces]
    for piece, corner in zip(pieces.values(), corners, strict=True):
        page.place(piece, *corner)
    xs, ys = sorted({x for x, _ in corners}), sorted({y for _, y in corners})
    cuts = {round(x + part, 2): False for x in xs for part in (0, width)}
    for x, dashed in (cuts | {x + width / 2: True for x in xs if fold}).items():
        for start, end in _marks(ys[0] - grid.bleed, ys[-1] + height + grid.bleed, ink.end, ink.height):
            page.line((x, start), (x, end), BLACK, 0.3, dashed)
    for y in sorted({round(y + part, 2) for y in ys for part in (0, height)}):
        for start, end in _marks(xs[0] - grid.bleed, xs[-1] + width + grid.bleed, ink.side, ink.width):
            page.line((start, y), (end, y), BLACK, 0.3)
    return page


def _marks(first: float, last: float, margin: float, length: float) -> tuple[Point, Point]:
    """Where the crop marks before and after the pieces start and end, along one axis of the page."""
    before, after, margin = first - _MARK_GAP, last + _MARK_GAP, margin + 0.3
    return (before, max(before - _MARK_LENGTH, margin)), (after, min(after + _MARK_LENGTH, length - margin))


def _caption(page: Drawing, grid: Grid, pieces: int, text: str, kind: Type) -> None:
    """Advice and the scale bar, below the cards or beside them. In a tight margin, the bar alone."""
    room, bar = grid.ink.within(_LEAST_MARGIN), scale_bar(kind)
    left, top, bottom = grid.start(0, 0) - grid.bleed, grid.start(1, 0), grid.bottom(pieces)

    def line(length: float) -> Drawing:
        whole = abridged(text, kind, length - bar.width - 4 * MM, _CAPTION_HEIGHT)
        whole.place(bar, length - bar.width, 0)
        return whole

    if room.height - room.end - bottom >= _CAPTION_ROOM:
        page.place(line(room.width - 2 * left), left, bottom + _CAPTION_ROOM - _CAPTION_HEIGHT)
    elif left - room.side >= _CAPTION_ROOM:
        page.place(line(bottom - top), left - _CAPTION_ROOM, bottom, turn=-90)
    elif left - room.side >= bar.height + _MARK_GAP:
        page.place(bar, left - bar.height - _MARK_GAP, top + bar.width + 4 * MM, turn=-90)
    elif room.height - room.end - bottom >= bar.height + _MARK_GAP:
        page.place(bar, left + grid.bleed + 4 * MM, bottom + _MARK_GAP)
