"""Pictures of one unit's card, for the window. Any thread may ask for them."""

from listbuilder.app.designs import template_or_standard
from listbuilder.app.printing import remembered_options
from listbuilder.core.force import Force
from listbuilder.printing import images
from listbuilder.printing.deck import sides_of
from listbuilder.printing.raster import page_image, png


def card_preview(force: Force, unit_id: int, width_px: int) -> list[bytes]:
    """PNGs of a unit's card as it will print: the front, any continuations, then the back."""
    options = remembered_options()
    template = template_or_standard(options.template)
    miniature = next(miniature for miniature in force.miniatures if miniature.unit.id == unit_id)
    card = force.card(miniature)
    faces = sides_of([force], template)[0].faces(card, options.model_copy(update={"bleed": False}))
    printout = images.faces_pdf(faces.fronts + ([] if card.record else faces.backs or [faces.cover]))
    return [png(page_image(printout.pdf, page, width_px)) for page in range(printout.pages)]
