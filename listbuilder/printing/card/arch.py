"""A page from a chronicle: the name on a ribbon, over a pointed window with the figures to either side."""

from listbuilder.core.card import Card
from listbuilder.printing.card.art import backdrop, embossed, photo_of, polished, shade
from listbuilder.printing.card.layout import WIDTH, Layout, squeezed
from listbuilder.printing.colours import WHITE, ink_on, mixed, readable
from listbuilder.printing.drawing import Drawing, Gradient, around, box, figure, polygon
from listbuilder.printing.text import CENTRE

_RIBBON = 21
_SIDE = 39  # The width of a column of figures.
_STAT_STEP = 19
_KIND_DEPTH = 12


class Arch(Layout):
    """The corner figure is a wax seal."""

    def depths(self, height: float, stats: int) -> tuple[float, float]:
        return self._top() + (4 if stats > 4 else 3) * _STAT_STEP + 2 + _KIND_DEPTH, height * 0.49

    def aspect(self, depth: float) -> float:
        return (self.inner - 2 * _SIDE) / (depth - self._top() - _KIND_DEPTH)

    def ground(self, width: float, height: float, foot: float) -> Drawing:
        style, frame, face = self.style, self.frame, super().ground(width, height, foot)
        across, down = width - 2 * frame, height - frame - foot
        tones = (style.paper, style.paper, mixed(style.paper, 0.5, style.panel), style.panel, style.rule)
        page, centre = box(frame, frame, across, down, style.radius), (width / 2, frame + down / 2)
        face.marks.append(Gradient(page, centre, (frame - 12, frame - 12), tones, radial=True))
        face.shape(page, "", style.trim, 1.1)
        for x in (frame, width - frame):
            for y in (frame, frame + down):
                polished(face, _diamond(x, y, 3.4), y - 3.4, y + 3.4, style.trim)
        return face

    def head(self, card: Card, depth: float) -> Drawing:
        style, margin, top = self.style, self.margin, self._top()
        head, bottom = Drawing(WIDTH, depth), depth - _KIND_DEPTH
        self._window(head, card, top, bottom)
        self._ribbon(head, card)
        right = WIDTH - margin - _SIDE
        self._seal(head, card, right + _SIDE / 2 + 1, top + 19)
        fits = min(int((bottom - top - 1) / _STAT_STEP), len(card.stats))
        step = min((bottom - top - 1) / max(fits, 1), 28)
        places = [(margin - 1, top + 2 + (at + 0.5) * step - 9) for at in range(fits)]
        places += [(right + 2, top + 38 + at * 18) for at in range(3)]
        if fits == len(card.stats):
            side = min(bottom - top - 40, 28)
            head.emblem(self.crest, right + _SIDE / 2 + 1, (top + 38 + bottom) / 2, side, style.rule)
        for (label, value), (x, y) in zip(card.stats, places, strict=False):
            above = squeezed(label, style.bold.sized(6.5).coloured(style.accent), _SIDE - 1)
            head.centre(above, x + _SIDE / 2 - 0.5, y + 4)
            head.centre(self.value(value, 10.5, style.ink, _SIDE - 1), x + _SIDE / 2 - 0.5, y + 12)
        if card.leader:
            head.centre(self.leader_tab(), WIDTH / 2, bottom - 5)
        self._kind(head, card, depth - 5)
        return head

    def tile(self, drawing: Drawing, x: float, y: float, width: float, height: float) -> str:
        style, cut = self.style, 3.2
        right, bottom, middle = x + width, y + height, y + height / 2
        corners = ((x, middle), (x + cut, y), (right - cut, y), (right, middle), (right - cut, bottom))
        drawing.shape(
            polygon(*corners, (x + cut, bottom)), mixed(style.paper, 0.45, WHITE), style.accent, 0.7
        )
        return style.accent

    def _top(self) -> float:
        return self.margin + _RIBBON + 2

    def _ribbon(self, head: Drawing, card: Card) -> None:
        style, top, end = self.style, self.margin - 1, self.margin + 3
        cloth = style.trim if card.leader else style.band
        for x, way in ((end + 6, -1), (WIDTH - end - 6, 1)):
            tip, upper, lower = x + way * 12, top + 4, top + _RIBBON + 3
            tail = polygon(
                (x, upper), (tip, upper), (tip - way * 3.5, (upper + lower) / 2), (tip, lower), (x, lower)
            )
            head.shape(tail, shade(cloth, 0.7))
        outline = box(end, top, WIDTH - 2 * end, _RIBBON)
        if card.leader:
            polished(head, outline, top, top + _RIBBON, cloth)
        else:
            head.marks.append(
                Gradient(
                    outline,
                    (0, top),
                    (0, top + _RIBBON),
                    (readable(mixed(style.force, 0.6, cloth), ink_on(cloth)), cloth),
                )
            )
            head.shape(outline, "", style.trim, 0.6)
        left = end + 3
        if card.numbers:
            number = self.number(card, 14)
            head.place(number, left, top + (_RIBBON - 14) / 2)
            left += number.width + 2
        head.place(self.name(card, ink_on(cloth), WIDTH - end - 4 - left, _RIBBON + 0.6, CENTRE), left, top)

    def _window(self, head: Drawing, card: Card, top: float, bottom: float) -> None:
        style, left, width, height = self.style, self.margin + _SIDE, self.inner - 2 * _SIDE, bottom - top
        picture = photo_of(card, width, height)
        if not picture:
            centre = (width / 2, height * 0.54)
            picture = backdrop(width, height, centre, style)
            if card.emblem:
                picture.centre(embossed(card.emblem, min(width, height) * 0.72, style.trim), *centre)
        outline = _pointed(width, height)
        head.place(picture, left, top, clip=outline)
        stone = Drawing(width, height)
        for colour, weight in ((shade(style.trim, 0.4), 3), (style.trim, 1.8)):
            stone.shape(outline, "", colour, weight)
        head.place(stone, left, top)

    def _seal(self, head: Drawing, card: Card, x: float, y: float) -> None:
        style = self.style
        wax = readable(mixed(style.force, 0.55, style.band), WHITE)
        rim = polygon(*(around(x, y, 17.6 if at % 2 else 16.4, at * 7.5) for at in range(48)))
        head.marks.append(Gradient(rim, (x - 4, y - 5), (x + 16, y + 12), (wax, shade(wax)), radial=True))
        head.shape(figure("circle", x - 15, y - 15, 30, 30), "", style.trim, 0.5)
        head.centre(squeezed(card.corner[0], style.bold.sized(6).coloured(WHITE), 24), x, y - 6.8)
        head.centre(self.value(card.corner[1], self.roll_size * 0.95, WHITE, 24), x, y + 3.6)

    def _kind(self, head: Drawing, card: Card, y: float) -> None:
        """The subtitle between two rules."""
        style = self.style
        text = self.kind_line(card, style.accent, self.inner, CENTRE)
        head.centre(text, WIDTH / 2, y)
        half = style.bold.sized(7).width(card.subtitle) / 2 + (16 if len(card.numbers) > 1 else 6)
        if half < self.inner / 2 - 8:
            for way in (-1, 1):
                start, end = WIDTH / 2 + way * half, WIDTH / 2 + way * self.inner / 2
                head.shape(polygon((start, y - 0.5), (end, y), (start, y + 0.5)), style.accent)
                head.shape(_diamond(start, y, 1.7), style.accent)


def _diamond(x: float, y: float, radius: float) -> str:
    return polygon((x, y - radius), (x + radius, y), (x, y + radius), (x - radius, y))


def _pointed(width: float, height: float) -> str:
    """A low pointed arch, which takes little off a photo's corners."""
    spring, middle = min(height * 0.32, 24), width / 2
    return (
        f"0 {height:.2f} m 0 {spring:.2f} l 0 {spring * 0.3:.2f} {middle * 0.55:.2f} {spring * 0.26:.2f} "
        f"{middle:.2f} 0 c {width - middle * 0.55:.2f} {spring * 0.26:.2f} {width:.2f} {spring * 0.3:.2f} "
        f"{width:.2f} {spring:.2f} c {width:.2f} {height:.2f} l h"
    )
