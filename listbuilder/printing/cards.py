"""The faces of a force's cards. Text shrinks until it fits, and past the smallest size takes another card."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from listbuilder.core.card import Card
from listbuilder.core.content import Block, Text
from listbuilder.core.origin import Origin
from listbuilder.printing.blocks import legend
from listbuilder.printing.card.arch import Arch
from listbuilder.printing.card.art import embossed, halo
from listbuilder.printing.card.body import GAP, Grid, Typesetter, columns_of
from listbuilder.printing.card.compact import Compact
from listbuilder.printing.card.hero import Hero
from listbuilder.printing.card.layout import WIDTH, Layout
from listbuilder.printing.card.panel import Panel
from listbuilder.printing.card.tracks import track_list
from listbuilder.printing.colours import readable
from listbuilder.printing.drawing import MM, Drawing, box, stacked
from listbuilder.printing.style import Style
from listbuilder.printing.text import CENTRE, SMALLEST, abridged, lines

_LAYOUTS: dict[str, type[Layout]] = {"hero": Hero, "arch": Arch, "panel": Panel, "compact": Compact}
_SAFE = 3.05 * MM  # From the cut to the nearest text.
_LONGEST_OWNER = 60
_ORIGIN_WORDS = {
    frozenset({Origin.HOUSE}): "Has house values",
    frozenset({Origin.RULING}): "Has our rulings",
    frozenset({Origin.HOUSE, Origin.RULING}): "Has house values and rulings",
}


@dataclass(frozen=True)
class Stock:
    """A size of card, how much larger than a poker card's all that is on it is, and its bleed."""

    width: float
    height: float
    scale: float = 1
    bleed: float = 0


@dataclass(frozen=True)
class Owner:
    """What every card of a force says about it."""

    name: str
    emblem: str
    edition: str
    house_rules: bool
    illegal: bool


@dataclass(frozen=True)
class Faces:
    """A card and its continuations, and the back of each."""

    fronts: list[Drawing]
    back: Drawing


class CardArtist:
    """Draws cards of one size. Those of `deck` settle the grid that all of them keep to."""

    def __init__(self, deck: Sequence[Card], owner: Owner, stock: Stock, style: Style) -> None:
        self.owner, self.stock, self.style = owner, stock, style
        self.width, self.height = stock.width / stock.scale, stock.height / stock.scale
        self.layout = _LAYOUTS[style.template.card.layout](style, stock.bleed / stock.scale, owner.emblem)
        self._deck = [card for card in deck if any(card.corner)]
        self._setter = Typesetter(self.layout)
        self._footer = cache(self._footer_with)
        self._ground = cache(lambda foot: self.layout.ground(self.width, self.height, foot))
        self._deck_foot = max((self._foot(self._remark(card)) for card in self._deck), default=0)

    @cached_property
    def grid(self) -> Grid:
        """The height of every head, and the size of the text."""
        return self._setter.grid(self._deck, self.height, self.height - self._deck_foot - GAP)

    def faces(self, card: Card) -> Faces:
        """Every face of a card."""
        if card.record:
            fronts = self._record(card)
        elif any(card.corner):
            fronts = self._pictured(card)
        else:
            fronts = self._plain(card, card.emblem, card.rules, self._remark(card))
        backs = (
            self._plain(card, self.owner.emblem, card.back, origin_words(card.back_origins))
            if card.back
            else []
        )
        back = self._scaled(backs[0]) if len(backs) == 1 else self.cover()
        return Faces([self._scaled(face) for face in fronts], back)

    def photo_aspect(self, card: Card) -> float:
        """How many times as wide as tall the card's photo is."""
        return self.layout.aspect(self._record_depth if card.record else self.grid.depth)

    def top(self, card: Card) -> Drawing:
        """A card's head and rolls alone, for a page that sets the rest in its own way."""
        layout = self.layout
        if not any(card.corner):
            return layout.slim_head(card, card.emblem, "", WIDTH)
        top = layout.head(card, max(layout.depths(self.height, len(card.stats))))
        if card.rolls:
            rolls = self._setter.rolls(card.rolls)
            top.place(rolls, layout.margin, top.height + GAP)
            top.height += GAP + rolls.height
        return top

    def cover(self) -> Drawing:
        """A back with only the force's emblem and name."""
        layout, style, width, height = self.layout, self.style, self.width, self.height
        face, centre = self._ground(0), (width / 2, height * 0.42)
        face = replace(face, marks=face.marks[:1])
        face.place(layout.field(width, height + layout.bleed, *centre), 0, 0)
        edge, radius = layout.margin + 2, min(width, height) * 0.33
        face.shape(box(edge, edge, width - 2 * edge, height - 2 * edge, style.radius), "", style.trim, 0.9)
        halo(face, centre, radius, style)
        if style.template.solid:
            face.centre(embossed(self.owner.emblem, radius * 1.35, style.trim), *centre)
        else:
            face.emblem(self.owner.emblem, *centre, radius * 1.2, style.accent)
        kind, top = style.display(layout.sizes.name_size, style.on_band), centre[1] + radius + 6
        name = abridged(self.owner.name, kind, width - 2 * edge - 12, height - edge - top - 8, CENTRE)
        face.centre(name, width / 2, (top + height - edge - 6) / 2)
        return self._scaled(face)

    def _pictured(self, card: Card) -> list[Drawing]:
        grid, margin, remark = self.grid, self.layout.margin, self._remark(card)
        head, foot = self.layout.head(card, grid.depth), max(self._deck_foot, self._foot(remark))
        bottom = self.height - foot - GAP
        further = bottom - self._slim_depth
        body = self._setter.body(card, self._blocks(card, head), grid.size, bottom - grid.depth, further)
        face = self._face(head, remark, foot)
        self.layout.watermark(face, foot)
        face.place(body.top, margin, grid.depth)
        face.place(body.foot, margin, bottom - body.foot.height)
        return [face, *(self._continued(card, text, remark, foot) for text in body.rest)]

    def _record(self, card: Card) -> list[Drawing]:
        """A card's head, rolls and boxes at the left, and its rules beside them."""
        layout, setter, margin, remark = self.layout, self._setter, self.layout.margin, self._remark(card)
        foot = self._foot(remark)
        bottom = self.height - foot - GAP
        rolls = setter.rolls(card.rolls) if card.rolls else Drawing(0, 0)
        head = layout.head(card, self._record_depth)
        face = self._face(head, remark, foot)
        face.place(rolls, margin, head.height + GAP)
        top = head.height + rolls.height + 3 * GAP
        further = bottom - self._slim_depth
        tracks = track_list(card, layout.inner, bottom - top, self.style)
        boxes, *more_boxes = columns_of(tracks, bottom - top, further)
        face.place(boxes, margin, top)
        left, size, blocks = WIDTH + 2 * GAP, layout.sizes.text_size + 1, self._blocks(card, head)
        text, *rest = setter.columns(blocks, size, self.width - margin - left, bottom - margin, further)
        face.place(text, left, margin)
        return [face, *(self._continued(card, text, remark, foot) for text in more_boxes + rest)]

    def _plain(self, card: Card, emblem: str, blocks: tuple[Block, ...], remark: str) -> list[Drawing]:
        """Faces with only a slim head."""
        layout, foot = self.layout, self._foot(remark)
        room, size = self.height - foot - GAP - self._slim_depth, layout.sizes.text_size + 1
        first, *rest = self._setter.columns(blocks, size, layout.inner, room, room)
        face = self._face(layout.slim_head(card, emblem, "", self.width), remark, foot)
        face.place(first, layout.margin, self._slim_depth)
        return [face, *(self._continued(card, text, remark, foot) for text in rest)]

    def _continued(self, card: Card, text: Drawing, remark: str, foot: float) -> Drawing:
        face = self._face(self.layout.slim_head(card, card.emblem, "continued", self.width), remark, foot)
        face.place(text, self.layout.margin, self._slim_depth)
        return face

    @property
    def _record_depth(self) -> float:
        return max(self.layout.depths(self.height * 0.88, 4))

    @property
    def _slim_depth(self) -> float:
        return self.layout.slim_depth + GAP + 1

    def _blocks(self, card: Card, head: Drawing) -> tuple[Block, ...]:
        """The head shows only the start of an enormous name, so the text then gives it whole."""
        spilled = (Text(card.title, card.subtitle),) if head.strained else ()
        return card.rules + card.note_blocks + spilled

    def _face(self, head: Drawing, remark: str, foot: float) -> Drawing:
        face, footer = Drawing(self.width, self.height), self._footer(remark)
        face.place(self._ground(foot), 0, 0)
        face.place(head, 0, 0)
        face.place(footer, self.layout.margin, self.height - (foot + _SAFE + footer.height) / 2 + 1)
        return face

    def _scaled(self, face: Drawing) -> Drawing:
        whole = Drawing(self.stock.width, self.stock.height)
        whole.place(face, 0, 0, scale=self.stock.scale)
        return whole

    def _remark(self, card: Card) -> str:
        """Only the rules as cards keep their marks, and so need the key to them."""
        return origin_words(card.origins) or legend(card.rules)

    def _foot(self, remark: str) -> float:
        return _SAFE + self._footer(remark).height + 2

    def _footer_with(self, remark: str) -> Drawing:
        owner, style = self.owner, self.style
        kind = style.body.sized(SMALLEST).coloured(self.layout.soft)
        alert = style.bold.sized(SMALLEST).coloured(readable(style.alert, style.band))
        flag = [("Illegal list", alert)] if owner.illegal else []
        # The roster has the force's whole name; here it must not crowd out the rules.
        name = " ".join(owner.name.split())
        name = name if len(name) <= _LONGEST_OWNER else f"{name[: _LONGEST_OWNER - 1]}…"
        choices = [" · ".join(filter(None, (name, edition, remark))) for edition in (owner.edition, "")]
        texts = [
            lines([*flag, (text, kind)], self.width - 2 * self.layout.margin, CENTRE) for text in choices
        ]
        return stacked(texts[0] if owner.house_rules else min(texts, key=len))


def origin_words(origins: frozenset[Origin]) -> str:
    """What a footer says of a side that is not all the author's."""
    return _ORIGIN_WORDS.get(origins, "")
