"""The faces of a card. Its text shrinks until it fits, and past the smallest size goes on to another card."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from listbuilder.core.card import Card
from listbuilder.core.content import Block, Boxes, Text
from listbuilder.printing.blocks import legend, strips_of
from listbuilder.printing.drawing import MM, Drawing, box, stacked
from listbuilder.printing.flow import largest, poured
from listbuilder.printing.ornament import badge, band, number_disc, portrait, ruled
from listbuilder.printing.style import Style
from listbuilder.printing.text import CENTRE, LEADING, SMALLEST, Type, abridged, fitted, lines, sizes, word

_SMALLEST_PORTRAIT = 13 * MM
_COLUMN_GAP = 5 * MM


@dataclass(frozen=True)
class Stock:
    """A size of card, how much larger than a poker card's its type is, and its bleed."""

    width: float
    height: float
    scale: float = 1
    bleed: float = 0
    columns: int = 1


@dataclass(frozen=True)
class Owner:
    """What every card of a force says about it."""

    name: str
    edition: str
    house_rules: bool
    illegal: bool


@dataclass(frozen=True)
class Faces:
    """A card and its continuations; the faces that hold its back's text; and a back with no rules on it."""

    fronts: list[Drawing]
    backs: list[Drawing]
    cover: Drawing


class CardArtist:
    """Draws one card. `photo` is a square JPEG."""

    def __init__(self, card: Card, photo: bytes | None, owner: Owner, stock: Stock, style: Style) -> None:
        self.card, self.photo, self.owner, self.stock, self.style = card, photo, owner, stock, style
        self.layout = style.template.card
        self.frame = self.layout.frame * MM
        self.margin = max(self.layout.margin * MM, self.frame + 1.5 * MM) * stock.scale
        self.inner = stock.width - 2 * self.margin
        self.gap = 4 * stock.scale
        self.footer = self._footer()
        self.bottom = stock.height - self.margin - self.footer.height - self.gap

    def faces(self) -> Faces:
        """Every face of the card."""
        card = self.card
        # The header shows only the start of an enormous name, so the text then gives it whole.
        cut_short = self._header(self._portrait_side(1)).strained
        spilled = (Text(card.title, card.subtitle),) if cut_short else ()
        blocks, back = (card.blocks + card.back, ()) if card.record else (card.blocks, card.back)
        fronts = self._side(blocks + spilled)
        if len(fronts) > 1 and card.miniature and blocks and isinstance(blocks[-1], Text):
            # Long notes read better on a card of their own, where that takes no more cards.
            apart = self._side(blocks[:-1]) + self._side(blocks[-1:] + spilled, "continued")
            fronts = min(apart, fronts, key=len)
        return Faces(fronts, self._side(back, "back") if back else [], self._cover())

    def _side(self, blocks: Sequence[Block], remark: str = "") -> list[Drawing]:
        """Faces for some blocks. With a `remark`, even the first has only a slim header."""
        columns, biggest = self.stock.columns, self.layout.text_size * self.stock.scale
        width = (self.inner - _COLUMN_GAP * (columns - 1)) / columns
        slim = self._slim_header("continued")
        pictured = not remark and bool(self.card.miniature or self.card.subtitle or any(self.card.corner))
        opening = self._slim_header(remark)
        blocks, tracks = self._with_tracks_apart(blocks)

        def laid(header: Drawing, style: Style) -> tuple[list[list[Drawing]], bool]:
            strips = strips_of(blocks, width, style)
            faces = poured(strips, self._room(header) - tracks.height, self._room(slim), columns)
            return faces, any(strip.drawing.strained for strip in strips)

        def attempt(size: float) -> tuple[tuple[float, float, list[list[Drawing]]], int, bool]:
            side = self._portrait_side((size - SMALLEST) / max(biggest - SMALLEST, 1))
            faces, strained = laid(self._header(side) if pictured else opening, self.style.at(size))
            return (size, side, faces), len(faces), strained

        size, side, faces = largest(sizes(biggest, SMALLEST), attempt)
        if pictured:
            used = max(column.height for column in faces[0]) + tracks.height
            roomier = map(self._header, sizes(self._portrait_side(2), side, 4))
            fitting = (header for header in roomier if self._room(header) >= used and not header.strained)
            opening = next(fitting, self._header(side))
        airy, _ = laid(opening, replace(self.style, size=size, air=self.style.air * 1.6))
        first, *others = airy if len(airy) == 1 else faces
        nothing = Drawing(0, 0)
        return [
            self._face(opening, first, width, tracks),
            *(self._face(slim, f, width, nothing) for f in others),
        ]

    def _portrait_side(self, ease: float) -> float:
        """The portrait's size: 0 beside the smallest text, 1 beside the largest, 2 with room to spare."""
        most = self.layout.portrait_size * MM * self.stock.scale
        least = min(_SMALLEST_PORTRAIT * (1.25 if self.photo else 1), most)
        return least + (most - least) * ease / 2

    def _with_tracks_apart(self, blocks: Sequence[Block]) -> tuple[Sequence[Block], Drawing]:
        """A few tick boxes go at the foot of the card, where they are on every card of the deck."""
        boxes = [block for block in blocks if isinstance(block, Boxes)]
        strips = strips_of(boxes, self.inner, self.style.at(7.5 * self.stock.scale))
        rows = stacked([strip.drawing for strip in strips], self.gap / 2)
        if not strips or self.card.record or rows.height > self.stock.height / 6:
            return blocks, Drawing(0, 0)
        tracks = Drawing(self.inner, rows.height + self.gap)
        tracks.place(rows, 0, self.gap)
        return [block for block in blocks if not isinstance(block, Boxes)], tracks

    def _room(self, header: Drawing) -> float:
        return self.bottom - header.height - self.gap

    def _face(self, header: Drawing, columns: Sequence[Drawing], width: float, tracks: Drawing) -> Drawing:
        face, top = self._ground(), header.height + self.gap
        face.place(header, 0, 0)
        for at, column in enumerate(columns):
            face.place(column, self.margin + at * (width + _COLUMN_GAP), top)
        top += max(column.height for column in columns)
        face.place(ruled(self.inner, self.bottom - tracks.height - top, self.style), self.margin, top)
        face.place(tracks, self.margin, self.bottom - tracks.height)
        face.place(self.footer, self.margin, self.stock.height - self.margin - self.footer.height)
        return face

    def _ground(self) -> Drawing:
        stock, style, frame = self.stock, self.style, self.frame
        face = Drawing(stock.width, stock.height)
        whole = box(-stock.bleed, -stock.bleed, stock.width + 2 * stock.bleed, stock.height + 2 * stock.bleed)
        face.shape(whole, style.band if frame else style.paper)
        if frame:
            panel = box(frame, frame, stock.width - 2 * frame, stock.height - 2 * frame, style.radius)
            face.shape(panel, style.paper, style.trim, 0.8)
        return face

    def _band(self, height: float, focus: float) -> Drawing:
        width, bleed, style = self.stock.width, self.stock.bleed, self.style
        header = Drawing(width, height)
        header.place(
            band(width + 2 * bleed, height + bleed, (focus + bleed, height / 2 + bleed), style),
            -bleed,
            -bleed,
        )
        if style.template.solid:
            start = self.frame or -bleed
            header.shape(box(start, height - 1.4, width - 2 * start, 1.4), style.trim)
        else:
            header.line((self.margin, height - 0.4), (width - self.margin, height - 0.4), style.trim, 0.8)
        return header

    def _header(self, side: float) -> Drawing:
        card, style, scale = self.card, self.style, self.stock.scale
        room = self.inner - side - self.gap * 1.5
        corner = badge(*card.corner, 14 * scale, room * 0.5, style) if any(card.corner) else Drawing(0, 0)
        name_type = style.display(self.layout.name_size * scale * (1.5 if card.record else 1), style.on_band)
        kind = style.body.sized(7.5 * scale * (1.3 if card.record else 1)).coloured(style.on_band)
        beside = room - corner.width - self.gap
        # A short name stands beside the badge; a longer one takes the whole width above it.
        title = re.sub(r" (?=\d+$)", "\N{NO-BREAK SPACE}", card.title)
        name = _in_lines(title, name_type, beside, 1, 0.85) or _in_lines(title, name_type, beside, 2, 0.85)
        level = name is not None
        name = (
            name or _in_lines(title, name_type, room, 1, 0.7) or abridged(title, name_type, room, 36 * scale)
        )
        subtitle = fitted(card.subtitle, kind, beside, 22 * scale) or abridged(
            card.subtitle, kind, beside, 38
        )
        words = stacked([name, subtitle], 1)
        needed = max(words.height, corner.height if level else name.height + corner.height + 1)
        depth = max(side, needed)
        left = self.layout.portrait_side == "left"
        picture_x = self.margin if left else self.margin + self.inner - side
        words_x = self.margin + (self.inner - room if left else 0)
        header = self._band(self.margin + depth + self.gap * 1.4, picture_x + side / 2)
        top = self.margin + (depth - side) / 2
        header.place(portrait(card.emblem, self.photo, side, style), picture_x, top)
        if card.miniature:
            disc = number_disc(card.miniature.number, 12 * scale, style)
            header.place(disc, picture_x if left else picture_x + side - disc.width, top + side - disc.height)
        y = self.margin + (depth - needed) / 2
        header.place(words, words_x, y + (needed - words.height) / 2 * level)
        header.place(
            corner, words_x + room - corner.width, y + (needed - corner.height) / (2 if level else 1)
        )
        if not card.title:
            header.shape(box(words_x, y, beside, needed, style.radius), "#ffffff", style.rule)
        return header

    def _slim_header(self, remark: str) -> Drawing:
        card, style, side = self.card, self.style, 13 * self.stock.scale
        aside = word(remark, style.body.sized(SMALLEST).coloured(style.on_band))
        indent = side + self.gap
        kind = style.display(10 * self.stock.scale, style.on_band)
        name = abridged(
            card.title, kind, self.inner - indent - aside.width - self.gap, SMALLEST * LEADING * 3
        )
        depth = max(side, name.height)
        header, middle = (
            self._band(self.margin + depth + self.gap * 1.2, self.margin),
            self.margin + depth / 2,
        )
        if card.miniature:
            header.centre(number_disc(card.miniature.number, side, style), self.margin + side / 2, middle)
        else:
            header.emblem(card.emblem, self.margin + side / 2, middle, side, style.on_band)
        header.place(name, self.margin + indent, middle - name.height / 2)
        header.centre(aside, self.margin + self.inner - aside.width / 2, middle)
        return header

    def _footer(self) -> Drawing:
        card, owner, kind = self.card, self.owner, self.style.at(SMALLEST).small
        flag = [("Illegal list", self.style.bold.sized(SMALLEST).coloured(self.style.alert))] * owner.illegal
        marks = legend(card.subtitle, card.corner, card.blocks, card.back)
        # The roster has the force's whole name; here it must not crowd out the rules.
        name = owner.name if len(owner.name) <= 60 else f"{owner.name[:59]}…"
        name = " ".join(name.split())
        choices = [" · ".join(filter(None, parts)) for parts in ((name, owner.edition, marks), (name, marks))]
        texts = [lines([*flag, (text, kind)], self.inner, CENTRE) for text in choices]
        return stacked(texts[0] if owner.house_rules else min(texts, key=len))

    def _cover(self) -> Drawing:
        card, stock, style = self.card, self.stock, self.style
        middle, bleed, edge = stock.width / 2, stock.bleed, 4.5 * MM
        side, level = min(stock.width * 0.64, stock.height * 0.46), stock.height * 0.4
        face = Drawing(stock.width, stock.height)
        field = band(
            stock.width + 2 * bleed, stock.height + 2 * bleed, (middle + bleed, level + bleed), style
        )
        face.place(field, -bleed, -bleed)
        border = box(edge, edge, stock.width - 2 * edge, stock.height - 2 * edge, style.radius * 1.5)
        face.shape(border, "", style.trim, 0.9)
        face.centre(portrait(card.emblem, self.photo, side, style), middle, level)
        if card.miniature:
            face.centre(number_disc(card.miniature.number, 20 * stock.scale, style), middle, level + side / 2)
        width, top = stock.width - 2 * edge - 4 * MM, level + side / 2 + 14 * stock.scale
        room = stock.height - edge - 2 * MM - top
        name = abridged(
            card.title, style.display(17 * stock.scale, style.on_band), width, room * 0.62, CENTRE
        )
        kind = replace(style, ink=style.on_band, size=8 * stock.scale).body
        words = stacked([name, abridged(self.owner.name, kind, width, room * 0.3, CENTRE)], 2)
        face.centre(words, middle, top + room * 0.45)
        return face


def _in_lines(text: str, kind: Type, width: float, most: int, least_share: float) -> Drawing | None:
    """The text in this many lines of whole words, if that takes no less than a share of its size."""
    for size in sizes(kind.size, max(kind.size * least_share, SMALLEST)):
        rows = lines([(text, kind.sized(size))], width)
        if len(rows) <= most and not any(row.strained for row in rows):
            return stacked(rows)
    return None
