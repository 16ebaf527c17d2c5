"""Fitting a card's text under its head, on one grid for a whole deck."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import inf

from listbuilder.core.card import Card
from listbuilder.core.content import Block, Text
from listbuilder.printing.blocks import strips_of
from listbuilder.printing.card.layout import Layout
from listbuilder.printing.card.rolls import rolls_drawing
from listbuilder.printing.card.tracks import track_list, track_strips
from listbuilder.printing.drawing import Drawing
from listbuilder.printing.flow import Strip, largest, poured
from listbuilder.printing.text import SMALLEST, sizes

GAP = 3.0
_COMFORTABLE = 6.5  # A deck's pictures shrink before its text goes below this.
_AMPLE = 7.0
_FEW_BOXES = 22  # No taller than this, they stay on the front even if its text must run on.
_HINT_GAP = 4.0
_AIR = 0.17


@dataclass(frozen=True)
class Grid:
    """What every card of a deck has in common: the height of its head, and the size of its text."""

    depth: float
    size: float


@dataclass(frozen=True)
class Body:
    """What follows the head: `top` at once, `foot` just above the footer, and `rest` on further cards."""

    top: Drawing
    foot: Drawing
    rest: list[Drawing]


def columns_of(strips: Sequence[Strip], room: float, further: float) -> list[Drawing]:
    """Strips one below another: in a column of one height, and then in as many of another as they need."""
    return [face[0] for face in poured(strips, room, further)]


def column(strips: Sequence[Strip]) -> Drawing:
    """Strips one below another."""
    return columns_of(strips, inf, inf)[0]


class Typesetter:
    """Sets cards' text in one layout. A deck repeats itself, so whatever is set once is kept."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.text = cache(self._text)
        self.rolls = cache(lambda rolls: rolls_drawing(rolls, layout))

    def grid(self, cards: Sequence[Card], height: float, bottom: float) -> Grid:
        """The largest pictures and text that leave room for these cards' rules, boxes and notes.

        What would run on to another card whatever the grid has no say in it.
        """
        least, usual = self.layout.depths(height, max((len(card.stats) for card in cards), default=0))
        biggest = self.layout.sizes.text_size
        fitting = []
        for card in cards:
            space, boxes = bottom - self._above(card).height - GAP, column(self._tracks(card)).height
            ways = (
                (space - boxes, card.rules + card.note_blocks),
                (space - boxes, card.rules),
                (space, card.rules),
            )
            for free, blocks in ways:
                if free - self._height(blocks, SMALLEST) >= least:
                    fitting.append((free, blocks, card.hints[:2]))
                    break

        def depth(size: float) -> float:
            """Text larger than the ample size must leave room for two hints as well."""
            left = (
                free - self._height(blocks + hints if size > _AMPLE else blocks, size)
                for free, blocks, hints in fitting
            )
            return min(left, default=bottom) - 0.01

        choices_of_size = sizes(biggest, min(_COMFORTABLE, biggest), 0.25)
        size = next((size for size in choices_of_size if depth(size) >= usual), choices_of_size[-1])
        return Grid(max(min(depth(size), usual), least), size)

    def body(self, card: Card, blocks: tuple[Block, ...], size: float, room: float, further: float) -> Body:
        """The rolls, these blocks, the boxes, and whatever hints fit. `further` is a later card's room."""
        top, foot, boxes_apart = self._above(card), column(self._tracks(card)), []
        start = top.height
        if foot.height > max(room - start - self._height(card.rules, SMALLEST) - GAP, _FEW_BOXES):
            boxes = track_list(card, self.layout.inner, further, self.layout.style)
            foot, boxes_apart = Drawing(0, 0), columns_of(boxes, further, further)
        space = room - start - foot.height - GAP

        def attempt(size: float) -> tuple[list[Drawing], int, bool]:
            columns = columns_of(self.text(blocks, size), space, further)
            return columns, len(columns), False

        first, *rest = largest(sizes(size, SMALLEST, 0.25), attempt)
        if rest and (own := blocks[len(card.rules) :]):
            # Long notes read better on cards of their own, where that takes no more of them.
            apart = self.columns(own, size, self.layout.inner, further, further)
            alone = self.body(card, card.rules, size, room, further)
            if len(alone.rest + apart) <= len(rest + boxes_apart):
                return replace(alone, rest=alone.rest + apart)
        whole = Drawing(top.width, start + first.height)
        whole.place(top, 0, 0)
        whole.place(first, 0, start)
        if not rest:
            self._add_hints(whole, card.hints, size, space - first.height)
        return Body(whole, foot, rest + boxes_apart)

    def columns(
        self, blocks: tuple[Block, ...], size: float, width: float, room: float, further: float
    ) -> list[Drawing]:
        """Blocks in the largest type that takes the fewest cards."""

        def attempt(size: float) -> tuple[list[Drawing], int, bool]:
            strips = self.text(blocks, size, width, 0.28)
            columns = columns_of(strips, room, further)
            return columns, len(columns), any(strip.drawing.strained for strip in strips)

        return largest(sizes(size, SMALLEST), attempt)

    def _tracks(self, card: Card) -> list[Strip]:
        return track_strips(card, self.layout.inner, self.layout.style)

    def _above(self, card: Card) -> Drawing:
        """The rolls, with the space above and below them."""
        above = Drawing(self.layout.inner, GAP)
        if card.rolls:
            rolls = self.rolls(card.rolls)
            above.place(rolls, 0, GAP - 1)
            above.height += rolls.height + GAP - 1
        return above

    def _text(
        self, blocks: tuple[Block, ...], size: float, width: float = 0, air: float = _AIR, soft: bool = False
    ) -> list[Strip]:
        style = replace(self.layout.style, size=size, air=air)
        if soft:
            style = replace(style, ink=style.small.colour, accent=style.small.colour)
        return strips_of(blocks, width or self.layout.inner, style)

    def _height(self, blocks: tuple[Block, ...], size: float) -> float:
        strips = self.text(blocks, size)
        return sum(strip.gap + strip.drawing.height for strip in strips) - (strips[0].gap if strips else 0)

    def _add_hints(self, body: Drawing, hints: tuple[Text, ...], size: float, room: float) -> None:
        """As many as fit, under a hairline."""
        for count in range(len(hints), 0, -1):
            text = column(self.text(hints[:count], max(min(size - 0.5, 7), SMALLEST), soft=True))
            if text.height + _HINT_GAP <= room:
                y = body.height + _HINT_GAP / 2
                body.line((0, y), (body.width, y), self.layout.style.rule, 0.4)
                body.place(text, 0, body.height + _HINT_GAP)
                body.height += _HINT_GAP + text.height
                return
