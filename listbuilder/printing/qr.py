"""The roster's QR code."""

import re
from itertools import groupby

from listbuilder.printing.colours import WHITE
from listbuilder.printing.drawing import MM, Drawing, box
from listbuilder.printing.style import Style
from listbuilder.printing.text import paragraph

_MODULE = 0.5 * MM
_LARGEST = 25  # Beyond this version, a phone struggles with a home printer's dots.
_QUIET_ZONE = 4


def without_labels(text: str) -> str:
    """`Label = value` for `Label: value`, which some cameras take for an address and refuse."""
    return re.sub(r":(?=\s)|(?m:^(\w[\w.+-]*):)", r"\1 =", text)


def qr_code(text: str, style: Style) -> Drawing | None:
    """The text as a QR code with its caption, or None if that would be too dense to scan."""
    import segno

    try:
        code = segno.make_qr(without_labels(text), error="L", encoding="utf-8", eci=not text.isascii())
    except (segno.DataOverflowError, UnicodeError):
        return None
    if int(code.version) > _LARGEST:
        return None
    modules = len(code.matrix) + 2 * _QUIET_ZONE
    side, bars = max(modules * _MODULE, 36 * MM), []
    for y, row in enumerate(code.matrix, _QUIET_ZONE):
        x = _QUIET_ZONE
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                bars.append(box(x, y, length, 1))
            x += length
    symbol, drawing = Drawing(modules, modules), Drawing(side + 50 * MM, side)
    symbol.shape(box(0, 0, modules, modules), WHITE)
    symbol.shape(" ".join(bars), "#000000")
    drawing.place(symbol, 0, 0, scale=side / modules)
    caption = paragraph("Point a phone's camera here to read this list as plain text.", style.small, 45 * MM)
    drawing.place(caption, side + 2 * MM, (side - caption.height) / 2)
    return drawing
