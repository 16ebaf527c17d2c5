"""The picture fills the upper half from edge to edge, and the name and figures stand on it."""

from listbuilder.core.card import Card
from listbuilder.printing.card.art import embossed, halo, photo_of, polished, shade, skyline
from listbuilder.printing.card.layout import WIDTH, Layout
from listbuilder.printing.colours import WHITE, mixed, readable
from listbuilder.printing.drawing import Drawing, Gradient, box, polygon
from listbuilder.printing.photos import FOOT

_NAME_DEPTH = 33
_STAT_WIDTH, _STAT_HEIGHT, _STAT_STEP = 32, 18.5, 20
_BADGE = (31, 34)


class Hero(Layout):
    """Stats run down the left edge, and on under the corner badge."""

    def depths(self, height: float, stats: int) -> tuple[float, float]:
        return _NAME_DEPTH + self.margin + (4 if stats > 4 else 3) * _STAT_STEP - 3, height / 2

    def aspect(self, depth: float) -> float:
        return WIDTH / (depth * (1 - FOOT))

    def head(self, card: Card, depth: float) -> Drawing:
        style, margin, bleed = self.style, self.margin, self.bleed
        head, top = Drawing(WIDTH, depth), depth - _NAME_DEPTH
        head.place(self._picture(card, depth), -bleed, -bleed)
        weight = 2.4 if card.leader else 1.4
        polished(
            head, box(-bleed, depth - weight, WIDTH + 2 * bleed, weight), depth - weight, depth, style.trim
        )
        gold, left = readable(style.trim, style.band), margin
        if card.numbers:
            number = self.number(card, 17)
            head.place(number, margin, top + 7)
            left += number.width + 5
        width = WIDTH - margin - left
        head.place(self.name(card, gold if card.leader else style.on_band, width, 23), left, top - 1)
        if card.leader:
            tab = self.leader_tab()
            head.place(tab, WIDTH - margin - tab.width, depth - tab.height + 0.6)
            width -= tab.width + 2
        head.place(self.kind_line(card, gold, width), left, top + 20.5)
        self._figures(head, card, top)
        return head

    def tile(self, drawing: Drawing, x: float, y: float, width: float, height: float) -> str:
        fill, slant = readable(self.style.table_head, WHITE), 1.8
        corners = (
            (x + slant, y),
            (x + width + slant, y),
            (x + width - slant, y + height),
            (x - slant, y + height),
        )
        drawing.marks.append(Gradient(polygon(*corners), (0, y), (0, y + height), (fill, shade(fill, 0.72))))
        return WHITE

    def _picture(self, card: Card, depth: float) -> Drawing:
        style, bleed = self.style, self.bleed
        width, height, ground = WIDTH + 2 * bleed, depth + bleed, depth - _NAME_DEPTH
        if photo := photo_of(card, WIDTH, depth, style.band, bleed):
            return photo
        picture, centre = Drawing(width, height), (width / 2, bleed + ground / 2 + 5)
        radius = min(ground / 2 - 0.5, 48)
        picture.place(self.field(WIDTH, depth, WIDTH / 2, centre[1] - bleed), bleed, bleed)
        halo(picture, centre, radius, style)
        skyline(picture, bleed + ground - 3, card.title, style)
        if card.emblem:
            picture.centre(embossed(card.emblem, radius * 1.5, style.trim), *centre)
        return picture

    def _figures(self, head: Drawing, card: Card, bottom: float) -> None:
        style, top, edge = self.style, self.margin - 1.5, self.margin - 2
        head.place(self.badge(card, *_BADGE), WIDTH - edge - (_STAT_WIDTH + _BADGE[0]) / 2, top)
        fits = min(int((bottom - top + 2) / _STAT_STEP), 4)
        places = [(edge, top + at * _STAT_STEP) for at in range(fits)]
        places += [(WIDTH - edge - _STAT_WIDTH, top + _BADGE[1] + 2 + at * _STAT_STEP) for at in range(3)]
        gold = readable(style.trim, style.band)
        for (label, value), (x, y) in zip(card.stats, places, strict=False):
            if value == "–":  # Its place stays empty, and shows more of the picture.
                continue
            outline = box(x, y, _STAT_WIDTH, _STAT_HEIGHT, style.radius)
            head.shape(outline, shade(style.band, 0.7), mixed(style.trim, 0.6, style.band), 0.5)
            text = self.labelled(label, value, 11, _STAT_WIDTH - 4, style.on_band, gold)
            head.centre(text, x + _STAT_WIDTH / 2, y + _STAT_HEIGHT / 2 + 0.4)
