"""An instrument panel: a title bar, then a viewfinder beside a column of readings."""

from itertools import pairwise

from listbuilder.core.card import Card
from listbuilder.printing.card.art import backdrop, embossed, halo, photo_of
from listbuilder.printing.card.layout import WIDTH, Layout, squeezed
from listbuilder.printing.colours import ink_on, mixed, readable
from listbuilder.printing.drawing import Drawing, Gradient, box, polygon
from listbuilder.printing.text import LEFT

_BAR = 29
_READINGS = 66
_CORNER_DEPTH = 19
_CUT = 6


class Panel(Layout):
    """A leader's title bar is lit."""

    def depths(self, height: float, stats: int) -> tuple[float, float]:
        return self._top() + _CORNER_DEPTH + max(43, 10 * stats), height * 0.48

    def aspect(self, depth: float) -> float:
        return (self.inner - _READINGS - 4) / (depth - self._top() - 1)

    def head(self, card: Card, depth: float) -> Drawing:
        head, top = Drawing(WIDTH, depth), self._top()
        self._bar(head, card)
        width, height = self.inner - _READINGS - 4, depth - top - 1
        head.place(self._viewfinder(card, width, height), self.margin, top)
        head.place(self._readings(card, height), WIDTH - self.margin - _READINGS, top)
        if card.leader:
            head.centre(self.leader_tab(), self.margin + width / 2, top + height - 5)
        return head

    def tile(self, drawing: Drawing, x: float, y: float, width: float, height: float) -> str:
        style, outline = self.style, _chamfered(x, y, width, height, 3.5)
        drawing.marks.append(
            Gradient(outline, (0, y), (0, y + height), (style.panel, readable(style.table_head, style.ink)))
        )
        drawing.shape(outline, "", style.trim, 0.5)
        return style.ink

    def _top(self) -> float:
        return self.margin + _BAR + 4

    def _bar(self, head: Drawing, card: Card) -> None:
        style, margin, bleed = self.style, self.margin, self.bleed
        fill, foot = style.trim if card.leader else readable(style.band, style.ink), margin + _BAR
        edge = ((WIDTH + bleed, foot - 5), (WIDTH - 34, foot - 5), (WIDTH - 39, foot), (-bleed, foot))
        outline = polygon((-bleed, -bleed), (WIDTH + bleed, -bleed), *edge)
        tones = (fill, mixed(fill, 0.82 if card.leader else 0.5, style.paper))
        head.marks.append(Gradient(outline, (0, 0), (WIDTH, foot), tones))
        for start, end in pairwise(edge):
            head.line(start, end, style.trim, 0.9)
        for at in range(5):
            x = WIDTH - 33 + at * 5
            head.shape(polygon((x, foot - 3), (x + 3, foot - 3), (x, foot), (x - 3, foot)), style.trim)
        ink, left = ink_on(fill), margin
        if card.numbers:
            number = self.number(card, 17)
            head.place(number, margin, margin + 3)
            left += number.width + 5
        head.place(self.name(card, ink, WIDTH - margin - left, 21.6), left, margin - 2)
        soft = ink if card.leader else readable(style.trim, fill)
        head.place(self.kind_line(card, soft, WIDTH - 40 - left), left, margin + 18)

    def _viewfinder(self, card: Card, width: float, height: float) -> Drawing:
        style, picture = self.style, photo_of(card, width, height)
        if not picture:
            centre, radius = (width / 2, height / 2), min(width, height) / 2 - 3
            picture = backdrop(width, height, centre, style)
            halo(picture, centre, radius, style)
            if card.emblem:
                picture.centre(embossed(card.emblem, radius * 1.36, style.trim), *centre)
        view, outline = Drawing(width, height), _chamfered(0, 0, width, height, _CUT)
        view.place(picture, 0, 0, clip=outline)
        view.shape(outline, "", style.rule, 0.6)
        for x, y, way in ((width, 0, -1), (0, height, 1)):
            view.line((x, y), (x + way * 14, y), style.trim, 1.4)
            view.line((x, y), (x, y - way * 14), style.trim, 1.4)
        return view

    def _readings(self, card: Card, height: float) -> Drawing:
        style, column = self.style, Drawing(_READINGS, height)
        step = min((height - _CORNER_DEPTH) / max(len(card.stats), 1), 22)
        ink = self.plaque(column, _chamfered(0, 0, _READINGS, _CORNER_DEPTH, 3.5), 0, _CORNER_DEPTH)
        self._reading(column, card.corner, _CORNER_DEPTH / 2, self.roll_size * 0.9, ink, ink)
        for at, stat in enumerate(card.stats):
            y, gap = _CORNER_DEPTH + at * step, 2 if step > 11 else 0.6
            column.shape(box(0, y + gap, _READINGS, step - gap), style.panel)
            column.shape(box(0, y + gap, 1.2, step - gap), style.trim)
            self._reading(column, stat, y + (step + gap) / 2, min(11.5, step), style.ink, style.accent)
        return column

    def _reading(
        self, column: Drawing, pair: tuple[str, str], y: float, size: float, ink: str, soft: str
    ) -> None:
        label = squeezed(pair[0].upper(), self.caption(soft), _READINGS - 27, LEFT)
        column.place(label, 4, y - label.height / 2)
        column.centre(self.value(pair[1], size, ink, 22), _READINGS - 13, y)


def _chamfered(x: float, y: float, width: float, height: float, cut: float) -> str:
    right, bottom = x + width, y + height
    return polygon(
        (x + cut, y), (right, y), (right, bottom - cut), (right - cut, bottom), (x, bottom), (x, y + cut)
    )
