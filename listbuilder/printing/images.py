"""Cards as pictures: one each, or in sheets for Tabletop Simulator."""

import re
from collections.abc import Iterator, Sequence

from listbuilder.core.card import Card
from listbuilder.core.errors import ListbuilderError
from listbuilder.printing.deck import Side, chosen_cards, leaves_of, stock_of
from listbuilder.printing.drawing import INCH, Drawing
from listbuilder.printing.imposition import Leaf
from listbuilder.printing.options import PrintOptions
from listbuilder.printing.pdf import Page, Printout, write_pdf
from listbuilder.printing.raster import DECK_CARDS, deck_grid, deck_sheet, page_image, png

_DPI = 300
Files = dict[str, bytes]


def faces_pdf(faces: Sequence[Drawing], bleed: float = 0) -> Printout:
    """A PDF with each face as a page of its own size."""
    pages = [Drawing(face.width + 2 * bleed, face.height + 2 * bleed) for face in faces]
    for page, face in zip(pages, faces, strict=True):
        page.place(face, bleed, bleed)
    return write_pdf("Cards", [Page(page) for page in pages])


def card_pngs(sides: Sequence[Side], options: PrintOptions) -> tuple[Files, tuple[str, ...]]:
    """Every front and back at 300 dpi, by file name, and the warnings."""
    files, warnings = {}, dict[str, None]()
    for number, (card, leaf) in enumerate(_leaves(sides, options), 1):
        bleed = stock_of(options, card.record).bleed
        printout = faces_pdf([leaf.front, leaf.back], bleed)
        warnings |= dict.fromkeys(printout.warnings)
        name = re.sub(r"\W+", "-", card.title.lower())[:40].strip("-") or "card"
        width = round((leaf.front.width + 2 * bleed) / INCH * _DPI)
        for page, face in enumerate(("front", "back")):
            files[f"{number:02}-{name}-{face}.png"] = png(page_image(printout.pdf, page, width), _DPI)
    return files, tuple(warnings)


def tabletop_sheets(sides: Sequence[Side], options: PrintOptions) -> tuple[Files, tuple[str, ...]]:
    """Sheets of faces and of backs, named with the grid and count to type into the game, and the warnings."""
    options = options.model_copy(update={"bleed": False})
    files, warnings = {}, dict[str, None]()
    leaves = _leaves(sides, options)
    for number, (record, deck) in enumerate(_decks(leaves), 1):
        hidden = sides[0].artist(options, record).cover()
        printout = faces_pdf([hidden, *(face for leaf in deck for face in (leaf.front, leaf.back))])
        warnings |= dict.fromkeys(printout.warnings)
        columns, rows = deck_grid(len(deck))
        for first, face in enumerate(("faces", "backs"), 1):
            sheet = deck_sheet(printout.pdf, range(first, printout.pages, 2), hidden=0)
            files[f"deck-{number}-{face}-{columns}x{rows}-{len(deck)}-cards.png"] = png(sheet)
    return files, tuple(warnings)


def _leaves(sides: Sequence[Side], options: PrintOptions) -> list[tuple[Card, Leaf]]:
    cards = chosen_cards(sides, options)
    if not cards:
        raise ListbuilderError("there are no cards to save: add to the list, or choose the cards part")
    return [(card, leaf) for side, card in cards for leaf in leaves_of(side.faces(card, options))]


def _decks(leaves: Sequence[tuple[Card, Leaf]]) -> Iterator[tuple[bool, list[Leaf]]]:
    for record in (False, True):
        alike = [leaf for card, leaf in leaves if card.record == record]
        yield from ((record, alike[at : at + DECK_CARDS]) for at in range(0, len(alike), DECK_CARDS))
