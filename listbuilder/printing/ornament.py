"""The decoration that cards, sheets and tokens share: patterns, portraits, badges and the scale bar."""

from math import hypot

from listbuilder.printing.colours import BLACK, WHITE, ink_on, mixed, readable
from listbuilder.printing.drawing import (
    INCH,
    MM,
    Drawing,
    Figure,
    Picture,
    Point,
    around,
    box,
    figure,
    polygon,
)
from listbuilder.printing.style import Style
from listbuilder.printing.text import CENTRE, SMALLEST, Type, large_figure, paragraph, word

_RAYS = 18


def band(width: float, height: float, focus: Point, style: Style) -> Drawing:
    """A field of the band's colour, with the template's pattern spreading from a point."""
    pattern, reach, (x, y) = Drawing(width, height), hypot(width, height), focus
    tone = mixed(ink_on(style.band), 0.07, style.band)
    match style.template.pattern:
        case "rays":
            for at in range(_RAYS):
                edges = (around(x, y, reach * 1.1, (at + part) * 360 / _RAYS) for part in (-0.25, 0.25))
                pattern.shape(polygon(focus, *edges), tone)
        case "stripes":
            for at in range(0, int(width + height), 14):
                pattern.shape(
                    polygon((at, 0), (at + 6, 0), (at + 6 - height, height), (at - height, height)), tone
                )
        case "grid":
            for at in range(0, int(max(width, height)) + 9, 9):
                pattern.line((x % 9 + at, 0), (x % 9 + at, height), tone, 0.7)
                pattern.line((0, y % 9 + at), (width, y % 9 + at), tone, 0.7)
        case "rings":
            for radius in range(8, int(reach), 8):
                pattern.shape(figure("circle", x - radius, y - radius, 2 * radius, 2 * radius), "", tone, 2.4)
    field = Drawing(width, height)
    field.shape(box(0, 0, width, height), "" if style.band == WHITE else style.band)
    field.place(pattern, 0, 0, clip=box(0.5, 0.5, width - 1, height - 1))
    return field


def portrait(emblem: str, jpeg: bytes | None, side: float, style: Style) -> Drawing:
    """A square photo, or else an emblem, in the template's frame."""
    drawing, kind, weight = Drawing(side, side), style.template.card.portrait, 1 + side / 70
    outline = figure(kind, weight / 2, weight / 2, side - weight, side - weight)
    if jpeg:
        drawing.place(Drawing(side, side, [Picture(jpeg, side, side)]), 0, 0, clip=outline)
    else:
        drawing.shape(outline, style.paper)
        gap = side * 0.075
        drawing.shape(figure(kind, gap, gap, side - 2 * gap, side - 2 * gap), style.panel, style.rule, 0.4)
        if emblem:
            drawing.emblem(emblem, side / 2, side / 2, side * 0.6, style.accent)
    drawing.shape(outline, "", style.trim, weight if style.template.solid else 0.8)
    return drawing


def badge(label: str, value: str, size: float, widest: float, style: Style) -> Drawing:
    """A large figure over its name, in the template's badge."""
    fill = style.trim if style.template.solid else style.paper
    caption = Type(style.bold.font, max(style.floor, size * 0.36), ink_on(fill))
    number = style.display(size if len(value) < 4 else size * 0.75, ink_on(fill))
    inner = min(max(caption.width(label.upper()), number.width(value or "00"), size * 1.1), widest)
    above, below = paragraph(label.upper(), caption, inner, CENTRE), large_figure(value, number, inner)
    kind = style.template.card.badge
    top, bottom = {"hexagon": (0.34, 0.16), "circle": (0.3, 0.1), "shield": (0.14, 0.2)}.get(kind, (0.16, 0))
    drawing = Drawing(
        inner + size * 0.5, above.height + max(below.height, size * 1.2) + size * (top + bottom)
    )
    drawing.shape(figure(kind, 0, 0, drawing.width, drawing.height), fill, style.trim, 0.8)
    drawing.place(above, size * 0.25, size * top)
    drawing.place(below, size * 0.25, size * top + above.height)
    return drawing


def number_disc(number: int, side: float, style: Style, kind: Figure = "circle") -> Drawing:
    """A miniature's number, the same on its card and on its base tag."""
    fill = style.force if style.template.solid else WHITE
    ink = ink_on(fill) if style.template.solid else readable(style.force, WHITE)
    digits = word(str(number), style.display(side * (0.62 if number < 100 else 0.45), ink))
    disc = Drawing(max(side, digits.width + 3), side)
    disc.shape(figure(kind, 0, 0, disc.width, side), fill, ink, 0.8)
    disc.centre(digits, disc.width / 2, side / 2)
    return disc


def scale_bar(kind: Type) -> Drawing:
    """One inch, for checking that the printer did not shrink the page."""
    words = word("1 inch (25.4 mm)", kind)
    bar = Drawing(INCH + 2 * MM + words.width, max(words.height, SMALLEST))
    bar.line((0, bar.height / 2), (INCH, bar.height / 2), BLACK)
    for quarter in range(5):
        reach = 2.5 if quarter % 4 == 0 else 1.2
        bar.line(
            (INCH * quarter / 4, bar.height / 2 - reach), (INCH * quarter / 4, bar.height / 2 + reach), BLACK
        )
    bar.place(words, INCH + 2 * MM, 0)
    return bar
