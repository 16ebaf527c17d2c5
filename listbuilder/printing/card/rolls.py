"""The rolls needed, as a row of tiles under each column's heading."""

from listbuilder.core.card import Rolls
from listbuilder.printing.card.layout import Layout, squeezed
from listbuilder.printing.drawing import Drawing
from listbuilder.printing.text import LEFT, SMALLEST, paragraph, word

_HEADINGS = 9
_GAP = 2


def rolls_drawing(rolls: Rolls, layout: Layout) -> Drawing:
    """As wide as the card's text."""
    style, height = layout.style, layout.roll_size * 0.72 + (6 if len(rolls.rows) == 1 else 3.6)
    small = style.bold.sized(SMALLEST + 0.5)
    labelled = rolls.head or any(row.label for row in rolls.rows)
    indent = max(small.width(rolls.head) + 5, 37) if labelled else 0
    step = (layout.inner - indent + _GAP) / len(rolls.columns)
    drawing = Drawing(layout.inner, _HEADINGS + len(rolls.rows) * (height + 1.2) - 1.2)
    drawing.place(word(rolls.head, small.coloured(style.accent)), 0, 0.4)
    for at, column in enumerate(rolls.columns):
        heading = squeezed(column, style.bold.sized(7.5).coloured(style.accent), step - _GAP)
        heading = heading if column else layout.value("", 8, style.ink, step - _GAP)
        drawing.centre(heading, indent + at * step + heading.width / 2, _HEADINGS / 2 - 0.4)
    for number, row in enumerate(rolls.rows):
        top = _HEADINGS + number * (height + 1.2)
        if row.label:
            label = paragraph(
                row.label, small.sized(SMALLEST if len(row.label) > 14 else small.size), indent - 3, LEFT
            )
            drawing.place(label, 0, top + (height - label.height) / 2)
        for at, need in enumerate(row.needs):
            x, width = indent + at * step, step - _GAP
            ink = layout.tile(drawing, x, top, width, height)
            if row.asides:
                aside = squeezed(row.asides[at], small.coloured(ink), width * 0.6 - 2, LEFT)
                drawing.place(aside, x + width * 0.41, top + (height - aside.height) / 2)
                x, width = x + 1, width * 0.4
            drawing.centre(
                layout.value(need, layout.roll_size, ink, width - 5), x + width / 2, top + height / 2
            )
    return drawing
