"""Tick boxes: one set for a single miniature, and a numbered set each for those that share a card."""

from collections.abc import Iterator, Sequence

from listbuilder.core.card import Card
from listbuilder.printing.colours import WHITE, readable
from listbuilder.printing.drawing import Drawing, box
from listbuilder.printing.flow import Strip, opening, shelves
from listbuilder.printing.style import Style
from listbuilder.printing.text import RIGHT, SMALLEST, Type, lines, paragraph, word

_SIDE, _SHARED_SIDE, _LARGE_SIDE = 8.5, 7.2, 10.5
_GROUP, _GROUP_GAP = 5, 2
_INITIAL = "#8a8a8a"


def track_strips(card: Card, width: float, style: Style) -> list[Strip]:
    """The boxes in as little height as they can take."""
    if not card.tracks:
        return []
    if len(card.numbers) > 1:
        return _shared(card, _SHARED_SIDE, 1, width, style)
    kind = style.bold.sized(7)
    indents = [min(kind.width(label), width * 0.6) for label, _ in card.tracks]
    packed = _rows(_labelled(card, indents, kind, _SIDE, width, style), width, 8, 2)
    lined_up = _labelled(card, [max(indents)] * len(indents), kind, _SIDE, width, style)
    return min(_rows(lined_up, width, width, 2), packed, key=len)


def track_list(card: Card, width: float, height: float, style: Style) -> list[Strip]:
    """Larger boxes with more space around them, if that fits a height."""
    if not card.tracks:
        return []
    if len(card.numbers) > 1:
        strips = _shared(card, _LARGE_SIDE, 0, width, style)
    else:
        kind = style.bold.sized(7.5)
        indent = min(max(kind.width(label) for label, _ in card.tracks), width * 0.52)
        strips = _rows(
            _labelled(card, [indent] * len(card.tracks), kind, _LARGE_SIDE, width, style), width, width, 0
        )
    gap = (height - sum(strip.drawing.height for strip in strips)) / len(strips)
    if gap < 2:
        return track_strips(card, width, style)
    return [Strip(strip.drawing, min(gap, 7)) for strip in strips]


def _labelled(
    card: Card, indents: Sequence[float], kind: Type, side: float, width: float, style: Style
) -> list[Drawing]:
    return [
        piece
        for (label, count), indent in zip(card.tracks, indents, strict=True)
        for piece in _track(paragraph(label, kind, indent), [""] * count, side, side + 1, width, style)
    ]


def _shared(card: Card, side: float, gap: float, width: float, style: Style) -> list[Strip]:
    """Where there are several kinds of box, each holds its label's first letter."""
    kind, several = style.bold.sized(max(SMALLEST, side * 0.72)), len(card.tracks) > 1
    marks = [label[:1] if several else "" for label, count in card.tracks for _ in range(count)]
    indent = max(kind.width(str(number)) for number in card.numbers)
    pieces = [
        piece
        for number in card.numbers
        for piece in _track(paragraph(str(number), kind, indent, RIGHT), marks, side, side, width, style)
    ]
    labels = ", ".join(label for label, _ in card.tracks)
    key = [(labels, style.lead.sized(kind.size)), ("by number", style.small.sized(kind.size))]
    least = side * 0.15
    across = max(int((width + least) / (pieces[0].width + least)), 1)
    spread = (width - across * pieces[0].width) / max(across - 1, 1) - 0.01
    return opening(lines(key, width)) + _rows(pieces, width, min(spread, 10), gap)


def _track(
    label: Drawing, marks: Sequence[str], side: float, step: float, width: float, style: Style
) -> Iterator[Drawing]:
    """A label and its boxes, in as many lines as they need."""
    apart = step > side
    indent, rounding = label.width + (2.5 if apart else 0.9), min(style.radius, 1.2) if apart else 0
    each = max(int((width - indent) / (step + _GROUP_GAP / _GROUP)), 1)
    if _GROUP <= each < len(marks):
        each -= each % _GROUP
    initial = Type(style.bold.font, SMALLEST, _INITIAL)
    for start in range(0, len(marks), each):
        here = marks[start : start + each]
        xs = [indent + at * step + at // _GROUP * _GROUP_GAP for at in range(len(here))]
        piece = Drawing(width if len(marks) > each else xs[-1] + side, side)
        if not start:
            piece.height = max(side, label.height - 1)
            piece.centre(label, label.width / 2, piece.height / 2)
        top = (piece.height - side) / 2
        for x, mark in zip(xs, here, strict=True):
            piece.shape(box(x, top, side, side, rounding), WHITE, readable(style.accent, WHITE), 0.6)
            if mark:
                piece.centre(word(mark, initial), x + side / 2, piece.height / 2)
        yield piece


def _rows(pieces: Sequence[Drawing], width: float, across: float, down: float) -> list[Strip]:
    return [Strip(strip.drawing, down) for strip in shelves(pieces, width, across)]
