"""Pictures of a list's cards, for the window. Any thread may ask for them."""

from collections.abc import Iterator
from dataclasses import replace

from listbuilder.app.designs import design_of, load_template, template_or_standard, templates
from listbuilder.app.printing import remembered_options
from listbuilder.core.card import Card
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.printing import images
from listbuilder.printing.deck import Side, cards_of, sides_of
from listbuilder.printing.drawing import Drawing
from listbuilder.printing.options import PrintOptions
from listbuilder.printing.raster import page_image, png


def card_preview(force: Force, unit_id: int, width_px: int) -> list[bytes]:
    """PNGs of a unit's card as it will print: the front, any continuations, then the back."""
    side, options, card = _as_printed(force, unit_id)
    faces = side.faces(card, options)
    printout = images.faces_pdf(faces.fronts + ([] if card.record else [faces.back]))
    return [png(page_image(printout.pdf, page, width_px)) for page in range(printout.pages)]


def card_fronts(force: Force) -> Iterator[tuple[list[int], Drawing]]:
    """The front of each different card, with the ids of the rows that it serves, if any."""
    options = remembered_options().model_copy(update={"bleed": False})
    side = _draft(force)
    rows, seen = {miniature.number: miniature.unit.id for miniature in force.miniatures}, set[int]()
    for card in cards_of(force, options.card_each):
        ids = list(dict.fromkeys(rows[number] for number in card.numbers if number in rows))
        if not (ids and seen.issuperset(ids)):
            seen.update(ids)
            yield ids, side.faces(card, options).fronts[0]


def picture_of(face: Drawing, width_px: int) -> bytes:
    """A face of a card as a PNG."""
    return png(page_image(images.faces_pdf([face]).pdf, 0, width_px))


def design_previews(force: Force, unit_id: int, width_px: int) -> dict[str, bytes]:
    """The front of a unit's card in each design that can be read, by the design's name."""
    _, options, card = _as_printed(force, unit_id)
    previews = {}
    for name in templates():
        try:
            template = load_template(name)
        except ListbuilderError:
            continue
        front = sides_of([force], template)[0].faces(card, options).fronts[0]
        previews[name] = picture_of(front, width_px)
    return previews


def photo_aspect(force: Force, unit_id: int) -> float:
    """How many times as wide as tall the photo on a unit's card is."""
    side, options, card = _as_printed(force, unit_id)
    return side.artist(options, card.record).photo_aspect(card)


def usual_design(force: Force) -> str:
    """The list's own design, or else the one last printed in."""
    return design_of(force.roster, remembered_options().template)


def _as_printed(force: Force, unit_id: int) -> tuple[Side, PrintOptions, Card]:
    options = remembered_options().model_copy(update={"bleed": False})
    number = next(miniature.number for miniature in force.miniatures if miniature.unit.id == unit_id)
    card = next(card for card in cards_of(force, options.card_each) if number in card.numbers)
    return _draft(force), options, card


def _draft(force: Force) -> Side:
    return replace(sides_of([force], template_or_standard(usual_design(force)))[0], is_draft=True)
