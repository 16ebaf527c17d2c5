"""What a finger works on a phone page: rows that lead to other pages, and boxes to tick."""

from collections.abc import Sequence

from listbuilder.core.card import Card
from listbuilder.printing.card.art import photo_of
from listbuilder.printing.card.layout import subtitle_of
from listbuilder.printing.colours import WHITE, readable
from listbuilder.printing.drawing import Drawing, Tick, box, stacked
from listbuilder.printing.flow import Strip, shelves
from listbuilder.printing.phone.screen import INNER, TEXT_SIZE, link
from listbuilder.printing.style import Style
from listbuilder.printing.text import LEADING, abridged, paragraph, word

_ROW, _PICTURE = 38, 32
_BUTTON = 26
_BOX, _STEP = 22, 24
_GROUP, _GROUP_GAP = 5, 6
_IN_A_ROW = 10
_NUMBER = 26


def card_row(card: Card, page: str, style: Style) -> Strip:
    """A card's line of the roster, which leads to its page."""
    style = style.at(TEXT_SIZE)
    row, picture = Drawing(INNER, _ROW), photo_of(card, _PICTURE, _PICTURE)
    row.shape(box(0, 0, INNER, _ROW, style.radius), style.panel, style.rule)
    if not picture:
        picture = Drawing(_PICTURE, _PICTURE)
        picture.emblem(card.emblem, _PICTURE / 2, _PICTURE / 2, _PICTURE * 0.85, style.accent)
    row.place(picture, 3, 3, clip=box(0, 0, _PICTURE, _PICTURE, style.radius))
    row.emblem("chevron-right", INNER - 9, _ROW / 2, 16, style.accent)
    label, figure = word(card.corner[0], style.small), word(card.corner[1], style.display(16, style.ink))
    corner = max(label.width, figure.width)
    row.centre(label, INNER - 18 - corner / 2, 10)
    row.centre(figure, INNER - 18 - corner / 2, 25)
    left = _PICTURE + 9
    room = INNER - left - corner - 22
    if card.leader:
        room -= 18
        row.emblem("fa-crown", left + room + 9, _ROW / 2, 14, style.accent)
    name = abridged(card.title, style.display(15, style.ink), room, 15 * LEADING)
    particulars = " · ".join(filter(None, (f"No. {card.number_text}", subtitle_of(card))))
    words = stacked([name, abridged(particulars, style.small, room, style.small.size * LEADING)])
    row.place(words, left, (_ROW - words.height) / 2)
    return Strip(link(row, page), 3)


def buttons(pages: Sequence[tuple[str, str]], style: Style) -> list[Strip]:
    """For each label and page, a button that leads there."""
    made = []
    for label, page in pages:
        text = abridged(label, style.lead, min(style.lead.width(label), INNER - 16), _BUTTON)
        button = Drawing(text.width + 16, _BUTTON)
        button.shape(box(0, 0, button.width, _BUTTON, style.radius), style.panel, style.rule)
        button.centre(text, button.width / 2, _BUTTON / 2)
        made.append(link(button, page))
    return shelves(made, INNER, 4)


def tracks(owner: str, counts: Sequence[tuple[str, int]], style: Style) -> list[Strip]:
    """Labelled boxes. `owner` opens what a screen reader says of each."""
    return shelves([piece for track in counts for piece in _track(owner, *track, INNER, style)], INNER, 5)


def card_tracks(card: Card, style: Style) -> list[Strip]:
    """A card's boxes, with a numbered set for each miniature that shares it."""
    if len(card.numbers) == 1:
        return tracks(card.title, card.tracks, style)
    strips = []
    for number in card.numbers if card.tracks else ():
        owner, width = f"{card.title} {number}", INNER - _NUMBER
        pieces = [piece for track in card.tracks for piece in _track(owner, *track, width, style)]
        rows = shelves(pieces, width, 5)
        whole = Drawing(INNER, 0)
        whole.place(word(str(number), style.display(14, style.accent)), 0, 2.5)
        boxes = stacked([row.drawing for row in rows], 2)
        whole.place(boxes, _NUMBER, 0)
        whole.height = boxes.height
        strips.append(Strip(whole, 5))
    return strips


def _track(owner: str, label: str, count: int, width: float, style: Style) -> list[Drawing]:
    """A label with its boxes beside it; or, where they are too many, above rows of them."""
    hints = [f"{owner}: {label}" + (f" {at + 1}" if count > 1 else "") for at in range(count)]
    words, beside = word(label, style.bold), _boxes(hints, style)
    if words.width + 5 + beside.width > width:
        each = _IN_A_ROW if _boxes(hints[:_IN_A_ROW], style).width <= width else _GROUP
        rows = [_boxes(hints[at : at + each], style) for at in range(0, count, each)]
        for row in rows:
            row.width = width
        return [paragraph(label, style.bold, width), *rows]
    piece = Drawing(min(words.width + beside.width + 14, width), _BOX)
    piece.centre(words, words.width / 2, _BOX / 2)
    piece.place(beside, words.width + 5, 0)
    return [piece]


def _boxes(hints: Sequence[str], style: Style) -> Drawing:
    row = Drawing(0, _BOX)
    for at, hint in enumerate(hints):
        x = at * _STEP + at // _GROUP * _GROUP_GAP
        row.place(Drawing(_BOX, _BOX, [Tick(_BOX, hint, readable(style.accent, WHITE))]), x, 0)
        row.width = x + _BOX
    return row
