"""Laying cards on pages, with crop marks, so that each back lands behind its own front."""

from collections.abc import Sequence
from dataclasses import dataclass

from listbuilder.printing.cards import Stock
from listbuilder.printing.colours import BLACK
from listbuilder.printing.drawing import MM, Drawing, Point, box
from listbuilder.printing.options import PAPERS, PrintOptions
from listbuilder.printing.ornament import scale_bar
from listbuilder.printing.text import SMALLEST, Type, abridged

PAGE_MARGIN = 5 * MM
_MARK_GAP, _MARK_LENGTH = 0.6 * MM, 3.2 * MM
_CAPTION_ROOM = 12.5 * MM


@dataclass(frozen=True)
class Leaf:
    """One piece of card."""

    front: Drawing
    back: Drawing


@dataclass(frozen=True)
class Grid:
    """Equal pieces, centred on a page. Each has its bleed around it."""

    page: Point
    piece: Point
    bleed: float

    def count(self, axis: int) -> int:
        """How many fit across (0) or down (1)."""
        return max(int((self.page[axis] - 2 * PAGE_MARGIN + 0.01) / (self.piece[axis] + 2 * self.bleed)), 1)

    @property
    def slots(self) -> int:
        """How many fit a page."""
        return self.count(0) * self.count(1)

    def starts(self, axis: int) -> list[float]:
        """Where each column or row is cut."""
        step = self.piece[axis] + 2 * self.bleed
        first = (self.page[axis] - step * self.count(axis)) / 2 + self.bleed
        return [first + step * at for at in range(self.count(axis))]

    def corner(self, slot: int) -> Point:
        """The top left of a slot, counted in reading order."""
        row, column = divmod(slot, self.count(0))
        return self.starts(0)[column], self.starts(1)[row]


def page_size(options: PrintOptions) -> Point:
    """The paper, upright."""
    width, height = PAPERS[options.paper]
    return width * MM, height * MM


def card_pages(
    leaves: Sequence[Leaf], stock: Stock, options: PrintOptions, caption: str, kind: Type
) -> list[Drawing]:
    """Pages of cards. In duplex, each page of fronts is followed by its backs."""
    page, fold = page_size(options), options.sides == "fold"
    grid = Grid(page, (stock.width * (2 if fold else 1), stock.height), stock.bleed)
    if fold:
        grid = max(grid, Grid(page[::-1], grid.piece, grid.bleed), key=lambda choice: choice.slots)
    pages = []
    for start in range(0, len(leaves), grid.slots):
        batch = leaves[start : start + grid.slots]
        fronts = [_folded(leaf, stock) if fold else leaf.front for leaf in batch]
        side = _laid(dict(enumerate(fronts)), grid, fold)
        advice = {"fold": "fold on the dashes", "single": ""}.get(
            options.sides, f"flip on the {options.sides} edge"
        )
        _caption(side, grid, " · ".join(filter(None, ("Print at actual size", advice, caption))), kind)
        pages.append(side)
        if options.duplex:
            pages.append(_backs([leaf.back for leaf in batch], grid, options))
    return pages


def reverse_side(content: Drawing, options: PrintOptions) -> Drawing:
    """A page as seen from behind after a long-edge flip, made right for the chosen flip and offset."""
    page, (x, y) = Drawing(content.width, content.height), (shift * MM for shift in options.offset)
    if options.sides == "short":
        page.place(content, content.width + x, content.height + y, turn=180)
    else:
        page.place(content, x, y)
    return page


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
    page, (width, height) = Drawing(*grid.page), grid.piece
    corners = [grid.corner(slot) for slot in pieces]
    for piece, corner in zip(pieces.values(), corners, strict=True):
        page.place(piece, *corner)
    xs, ys = sorted({x for x, _ in corners}), sorted({y for _, y in corners})
    clear = grid.bleed + _MARK_GAP
    cuts = {round(x + part, 2): False for x in xs for part in (0, width)}
    for x, dashed in (cuts | {x + width / 2: True for x in xs if fold}).items():
        for start, way in ((ys[0] - clear, -1), (ys[-1] + height + clear, 1)):
            page.line((x, start), (x, start + way * _MARK_LENGTH), BLACK, 0.3, dashed)
    for y in sorted({round(y + part, 2) for y in ys for part in (0, height)}):
        for start, way in ((xs[0] - clear, -1), (xs[-1] + width + clear, 1)):
            page.line((start, y), (start + way * _MARK_LENGTH, y), BLACK, 0.3)
    return page


def _caption(page: Drawing, grid: Grid, text: str, kind: Type) -> None:
    """The scale bar and a line of advice, below the cards if there is room and otherwise beside them."""
    below = grid.starts(1)[0] - grid.bleed >= _CAPTION_ROOM
    length = (page.width if below else page.height) - 2 * _CAPTION_ROOM
    bar, line = scale_bar(kind.sized(SMALLEST)), Drawing(length, SMALLEST * 1.2)
    line.place(abridged(text, kind.sized(SMALLEST), length - bar.width - 4 * MM, line.height), 0, 0)
    line.place(bar, length - bar.width, 0)
    if below:
        page.place(line, _CAPTION_ROOM, page.height - PAGE_MARGIN - line.height)
    else:
        page.place(line, PAGE_MARGIN, page.height - _CAPTION_ROOM, turn=-90)
