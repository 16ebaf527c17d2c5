"""What the layouts share. All draw a card WIDTH points wide; a larger one is that card scaled."""

from abc import ABC, abstractmethod

from listbuilder.core.card import Card
from listbuilder.printing.card.art import backdrop, polished
from listbuilder.printing.colours import WHITE, ink_on, mixed, readable
from listbuilder.printing.drawing import MM, Drawing, box, figure
from listbuilder.printing.style import Style
from listbuilder.printing.text import CENTRE, LEADING, LEFT, SMALLEST, Type, abridged, paragraph, word

WIDTH = 63.5 * MM
_LONGEST_NUMBERS = 7


def squeezed(text: str, kind: Type, width: float, align: float = CENTRE) -> Drawing:
    """A short text on one line, made smaller if it must be. Only at the smallest size does it wrap."""
    size = kind.size * min(1, width / max(kind.width(text), 1))
    return paragraph(text, kind.sized(max(size, SMALLEST)), width, align)


def subtitle_of(card: Card) -> str:
    """The kind of unit, and how many share the card."""
    return card.subtitle + (f" × {len(card.numbers)}" if len(card.numbers) > 1 else "")


class Layout(ABC):
    """Where a design puts a card's picture, name and figures, and how it dresses the rest."""

    def __init__(self, style: Style, bleed: float, crest: str) -> None:
        """`crest` is the force's emblem."""
        self.style, self.bleed, self.crest = style, bleed, crest
        self.sizes = style.template.card
        self.frame = self.sizes.frame * MM
        self.margin = max(self.sizes.margin * MM, self.frame + 1.5 * MM)
        self.inner = WIDTH - 2 * self.margin
        self.slim_depth = self.margin + 23
        self.roll_size = self.sizes.name_size * 0.92
        self.soft = readable(mixed(style.on_band, 0.8, style.band), style.band)

    @abstractmethod
    def depths(self, height: float, stats: int) -> tuple[float, float]:
        """The least and the usual height of the head, on a card of this height with so many stats."""

    @abstractmethod
    def aspect(self, depth: float) -> float:
        """How many times as wide as tall a photo is, in a head of this height."""

    @abstractmethod
    def head(self, card: Card, depth: float) -> Drawing:
        """Picture, name, number, corner and stats. It is strained if the name had to be cut short."""

    @abstractmethod
    def tile(self, drawing: Drawing, x: float, y: float, width: float, height: float) -> str:
        """Draw the ground of one roll, and give the colour for its figures."""

    def ground(self, width: float, height: float, foot: float) -> Drawing:
        """The empty card, with a bar of height `foot` for the footer."""
        style, frame, bleed = self.style, self.frame, self.bleed
        face = Drawing(width, height)
        whole = box(-bleed, -bleed, width + 2 * bleed, height + 2 * bleed)
        face.shape(whole, style.band if frame else style.paper)
        if frame:
            panel = box(frame, frame, width - 2 * frame, height - frame - foot, style.radius)
            face.shape(panel, style.paper, style.trim, 0.8)
        elif style.band != style.paper:
            face.shape(box(-bleed, height - foot, width + 2 * bleed, foot + bleed), style.band)
            face.shape(box(-bleed, height - foot, width + 2 * bleed, 0.7), style.trim)
        return face

    def watermark(self, face: Drawing, foot: float) -> None:
        """The force's emblem, faint, in the corner of a card that has no frame."""
        style = self.style
        if not self.frame and style.band != style.paper:
            faint = mixed(style.accent, 0.07, style.paper)
            face.emblem(self.crest, face.width - self.margin - 27, face.height - foot - 31, 58, faint)

    def field(self, width: float, height: float, x: float, y: float) -> Drawing:
        """The backdrop from the card's top left corner, lit from a point."""
        bleed, drawing = self.bleed, Drawing(width, height)
        if self.style.band != self.style.paper:
            lit = backdrop(width + 2 * bleed, height + bleed, (x + bleed, y + bleed), self.style)
            drawing.place(lit, -bleed, -bleed)
        return drawing

    def slim_head(self, card: Card, emblem: str, remark: str, width: float) -> Drawing:
        """A bar with the name, for a back, a continuation or a card of text."""
        style, margin = self.style, self.margin
        depth = self.slim_depth
        head, middle = Drawing(width, depth), margin + 9
        if style.band != style.paper:
            head.shape(box(-self.bleed, -self.bleed, width + 2 * self.bleed, depth + self.bleed), style.band)
        start = self.frame or (margin if style.band == style.paper else -self.bleed)
        head.shape(box(start, depth - 1, width - 2 * start, 1), style.trim)
        left, right = margin, width - margin - 22
        if card.numbers:
            number = self.number(card, 14)
            head.place(number, left, middle - 7)
            left += number.width + 4
        if emblem:
            head.emblem(emblem, width - margin - 9, middle, 19, readable(style.trim, style.band))
        if remark:
            aside = word(remark, style.body.sized(SMALLEST).coloured(self.soft))
            right -= aside.width + 2
            head.place(aside, right + 2, middle - aside.height / 2)
        kind = style.display(self.sizes.name_size * 0.72, style.on_band)
        name = abridged(card.title, kind, right - left, 3 * SMALLEST * LEADING)
        head.place(name, left, middle - name.height / 2 + 1.8 * (name.height > 18))
        return head

    def caption(self, colour: str) -> Type:
        """The small capitals that name a figure."""
        return self.style.display(SMALLEST, colour)

    def name(self, card: Card, colour: str, width: float, height: float, align: float = LEFT) -> Drawing:
        """The name in the middle of a box's height. A blank card has a field to write it in."""
        whole = Drawing(width, height)
        if not card.title:
            whole.shape(box(0, 1, width, height - 2, self.style.radius), WHITE, self.style.rule)
        text = abridged(card.title, self.style.display(self.sizes.name_size, colour), width, height, align)
        whole.place(text, 0, (height - text.height) / 2)
        return whole

    def kind_line(self, card: Card, colour: str, width: float, align: float = LEFT, rows: int = 1) -> Drawing:
        """The subtitle, on one line or two."""
        kind = self.style.bold.sized(7).coloured(colour)
        return abridged(subtitle_of(card), kind, width, max(7, rows * SMALLEST) * LEADING, align)

    def value(self, text: str, size: float, colour: str, width: float) -> Drawing:
        """A figure, centred. A blank card has a field to write it in."""
        if text:
            return squeezed(text, self.style.display(size, colour), width)
        field, side = Drawing(width, size * LEADING), min(width, size * 1.9)
        field.shape(box((width - side) / 2, size * 0.12, side, size * 0.96, 1), WHITE, self.style.rule)
        return field

    def labelled(self, label: str, value: str, size: float, width: float, ink: str, soft: str) -> Drawing:
        """A figure under its name."""
        above, below = squeezed(label.upper(), self.caption(soft), width), self.value(value, size, ink, width)
        whole = Drawing(width, above.height + size * 0.98)
        whole.place(above, 0, 0)
        whole.centre(below, width / 2, above.height + size * 0.46)
        return whole

    def number(self, card: Card, side: float) -> Drawing:
        """The number that the miniature's base tag carries too."""
        style, text = self.style, card.number_text
        text = text if len(text) <= _LONGEST_NUMBERS else f"{card.numbers[0]}…"
        fill = style.force if style.template.solid else WHITE
        ink = ink_on(fill) if style.template.solid else readable(style.force, WHITE)
        digits = word(text, style.display(side * (0.66 if len(text) < 3 else 0.54), ink))
        disc = Drawing(max(side, digits.width + side * 0.5), side)
        outline = box(0, 0, disc.width, side, side / 2 if style.radius else 0)
        disc.shape(outline, fill, style.trim if style.template.solid else ink, 0.8)
        disc.centre(digits, disc.width / 2, side / 2)
        return disc

    def plaque(self, drawing: Drawing, path: str, top: float, bottom: float) -> str:
        """Fill a path in the trim's metal, or outline it to save ink. Gives the colour for text on it."""
        if not self.style.template.solid:
            drawing.shape(path, self.style.paper, self.style.trim, 1)
            return self.style.ink
        polished(drawing, path, top, bottom, self.style.trim)
        return ink_on(self.style.trim)

    def badge(self, card: Card, width: float, height: float) -> Drawing:
        """The card's corner figure, such as its Might."""
        badge, kind = Drawing(width, height), self.sizes.badge
        ink = self.plaque(badge, figure(kind, 0, 0, width, height), 0, height)
        text = self.labelled(*card.corner, self.roll_size * 0.9, width - 6, ink, ink)
        badge.centre(text, width / 2, height * (0.47 if kind == "shield" else 0.52))
        return badge

    def leader_tab(self) -> Drawing:
        """A crown and a word."""
        ink = ink_on(self.style.trim)
        text = word("LEADER", self.style.display(7.5, ink))
        tab = Drawing(text.width + 23, 12)
        outline = box(0, 0, tab.width, tab.height, min(self.style.radius, 2))
        if self.style.template.solid:
            polished(tab, outline, 0, tab.height, self.style.trim)
        else:
            tab.shape(outline, self.style.trim)
        tab.emblem("fa-crown", 9, 6, 10, ink)
        tab.place(text, 17, (tab.height - text.height) / 2)
        return tab
