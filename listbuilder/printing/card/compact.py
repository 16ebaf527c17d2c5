"""A small portrait beside the name, over a row of figures: the most room for text, and the least ink."""

from listbuilder.core.card import Card
from listbuilder.printing.card.art import photo_of
from listbuilder.printing.card.layout import WIDTH, Layout
from listbuilder.printing.colours import ink_on
from listbuilder.printing.drawing import MM, Drawing, box, figure

_STATS_DEPTH = 25
_LEAST_PORTRAIT = 17 * MM
_BADGE = (32, 27)


class Compact(Layout):
    """The only layout that reads a template's `portrait` keys."""

    def depths(self, height: float, stats: int) -> tuple[float, float]:
        rest = self.margin + 4 + _STATS_DEPTH
        return rest + _LEAST_PORTRAIT, rest + max(self.sizes.portrait_size * MM, _LEAST_PORTRAIT)

    def aspect(self, depth: float) -> float:
        return 1

    def head(self, card: Card, depth: float) -> Drawing:
        style, margin, foot = self.style, self.margin, depth - _STATS_DEPTH
        side, on_left = foot - 4 - margin, self.sizes.portrait_side == "left"
        x = margin if on_left else WIDTH - margin - side
        head = Drawing(WIDTH, depth)
        head.place(self.field(WIDTH, foot, x + side / 2, foot / 2), 0, 0)
        start = self.frame or (margin if style.band == style.paper else -self.bleed)
        head.shape(box(start, foot - 1.2, WIDTH - 2 * start, 1.2), style.trim)
        head.place(self._portrait(card, side), x, margin)
        left, width = margin + (side + 5 if on_left else 0), self.inner - side - 5
        room = max(side - _BADGE[1] - 1, 21.6)
        head.place(self.name(card, style.on_band, width, room), left, margin - 1)
        head.place(self.badge(card, *_BADGE), left + width - _BADGE[0], margin + side - _BADGE[1])
        self._particulars(head, card, left, margin + side, width - _BADGE[0] - 2)
        step = self.inner / max(len(card.stats), 1)
        for at, (label, value) in enumerate(card.stats):
            if at:
                head.line((margin + at * step, foot + 4), (margin + at * step, depth - 3), style.rule)
            text = self.labelled(label, value, 11.5, step - 1, style.ink, style.small.colour)
            head.centre(text, margin + (at + 0.5) * step, foot + _STATS_DEPTH / 2 + 0.5)
        return head

    def tile(self, drawing: Drawing, x: float, y: float, width: float, height: float) -> str:
        style = self.style
        outlined = style.table_head == style.paper
        drawing.shape(
            box(x, y, width, height, style.radius), style.table_head, style.ink if outlined else "", 0.8
        )
        return style.ink if outlined else ink_on(style.table_head)

    def _particulars(self, head: Drawing, card: Card, left: float, bottom: float, width: float) -> None:
        """The subtitle, over the number and the leader's mark."""
        head.place(self.kind_line(card, self.style.on_band, width, rows=2), left, bottom - _BADGE[1] - 1)
        if card.numbers:
            number = self.number(card, 12)
            head.place(number, left, bottom - 12)
            left, width = left + number.width + 3, width - number.width - 3
        if card.leader:
            tab = self.leader_tab()
            if tab.width <= width:
                head.place(tab, left, bottom - 12)
            else:
                head.emblem("fa-crown", left + 7, bottom - 6, 14, self.style.on_band)

    def _portrait(self, card: Card, side: float) -> Drawing:
        style, portrait = self.style, Drawing(side, side)
        outline = figure(self.sizes.portrait, 0, 0, side, side)
        if photo := photo_of(card, side, side):
            portrait.place(photo, 0, 0, clip=outline)
        else:
            portrait.shape(outline, style.panel)
            if card.emblem:
                portrait.emblem(card.emblem, side / 2, side / 2, side * 0.7, style.accent)
        portrait.shape(outline, "", style.trim, 1.6 if style.template.solid else 0.8)
        return portrait
