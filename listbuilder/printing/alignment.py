"""The two-sided page that measures how far a printer shifts its backs."""

from listbuilder.core.content import Text
from listbuilder.printing.colours import BLACK
from listbuilder.printing.drawing import MM, Drawing, figure
from listbuilder.printing.imposition import reverse_side
from listbuilder.printing.options import MOST_OFFSET, PrintOptions
from listbuilder.printing.page import area_of
from listbuilder.printing.sheets import Sheet, sheet_pages
from listbuilder.printing.style import Style
from listbuilder.printing.text import word

_ARM = 45 * MM
_SCALE_AT = 25 * MM


def alignment_pages(options: PrintOptions, style: Style) -> list[Drawing]:
    """A cross on the front, and scales on the back that read as the correction to make."""
    area, (across, down) = area_of(options), options.offset
    steps = (
        Text(
            "1.", "Print this page and the next on one sheet, at actual size, flipped as your cards will be."
        ),
        Text("2.", "Hold the sheet up to a light, with the scales facing you and their numbers upright."),
        Text(
            "3.",
            "The cross shows through. Read each scale, in millimetres, where a line of the cross cuts it.",
        ),
        Text("4.", f"Add the readings to the offset, which is now {across:g} across and {down:g} down."),
        Text("5.", "Print it again to check: both scales should now read 0."),
    )
    sheet = Sheet("Alignment test", "Puts each back exactly behind its front", "crosshairs", steps, style)
    front, (x, y) = sheet_pages([sheet], area)[0].drawing, (area.width / 2, area.height / 2)
    front.line((x - _ARM, y), (x + _ARM, y), BLACK, 1)
    front.line((x, y - _ARM), (x, y + _ARM), BLACK, 1)
    back, kind = area.blank(), style.body.sized(7).coloured(BLACK)
    back.shape(figure("circle", x - 2 * MM, y - 2 * MM, 4 * MM, 4 * MM), "", BLACK)
    for step in range(-MOST_OFFSET, MOST_OFFSET + 1):
        at, reach = step * MM, (4 if step % 5 == 0 else 2) * MM
        back.line((x + at, y - _SCALE_AT), (x + at, y - _SCALE_AT - reach), BLACK, 0.3)
        back.line((x + _SCALE_AT, y + at), (x + _SCALE_AT + reach, y + at), BLACK, 0.3)
        if step % 5 == 0:
            number = word(f"{step:+}" if step else "0", kind)
            back.centre(number, x + at, y - _SCALE_AT - 6 * MM)
            back.centre(number, x + _SCALE_AT + 7.5 * MM, y + at)
    back.centre(word("across", style.bold), x, y - _SCALE_AT - 11 * MM)
    back.centre(word("down", style.bold), x + _SCALE_AT + 17 * MM, y)
    # These scales stay upright after a short-edge flip, so that they read in the offset's own directions.
    return [front, reverse_side(back, options.model_copy(update={"sides": "long"}))]
