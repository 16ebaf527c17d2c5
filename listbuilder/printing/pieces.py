"""Things to cut out. All are rectangles that lie edge to edge, so that one cut serves two of them."""

from math import ceil

from listbuilder.core.content import Gauge, Token
from listbuilder.core.roster import Miniature
from listbuilder.core.words import inches
from listbuilder.printing.colours import BLACK, WHITE, ink_on, mixed, readable
from listbuilder.printing.drawing import INCH, MM, Drawing, Picture, box, figure
from listbuilder.printing.ornament import band, number_disc
from listbuilder.printing.style import Style
from listbuilder.printing.template import resolved
from listbuilder.printing.text import CENTRE, RIGHT, abridged, fitted, paragraph, word

_TOKEN = 15.8 * MM
_TAG = 10.5 * MM
_COUNTER = 17 * MM
_GAUGE_HEIGHT = 8.5 * MM
_LONGEST_GAUGE = 7
_TAB = 10 * MM
_STANDEE_WIDTH, _STANDEE_PICTURE, _STANDEE_NAME, _STANDEE_FOOT = 23.5 * MM, 26 * MM, 6.5 * MM, 9 * MM
STANDEE_ASPECT = _STANDEE_WIDTH / _STANDEE_PICTURE


def token(marker: Token, style: Style) -> Drawing:
    """One marker, in the design's colour for its meaning."""
    colours, side = style.template.token_colours, _TOKEN
    colour = resolved(colours[marker.meaning % len(colours)], style.force)
    drawing, ink = _square(side, colour, style)
    disc, inner = figure(style.template.token, side * 0.235, side * 0.075, side * 0.53, side * 0.53), ink
    if style.template.solid:
        drawing.shape(disc, WHITE)
        inner = readable(colour, WHITE)
    drawing.emblem(marker.emblem, side / 2, side * 0.34, side * 0.4, inner)
    label = abridged(marker.label, style.bold.sized(7).coloured(ink), side - 1.4 * MM, side * 0.33, CENTRE)
    drawing.centre(label, side / 2, side * 0.79)
    return drawing


def base_tag(miniature: Miniature, style: Style) -> Drawing:
    """The number of a miniature's card, to stick on its base."""
    drawing, ink = _square(_TAG, style.force, style)
    size = 16 if miniature.number < 100 else 11
    drawing.centre(word(str(miniature.number), style.display(size, ink)), _TAG / 2, _TAG / 2)
    return drawing


def counter(name: str, emblem: str, number: str, colour: str, style: Style) -> Drawing:
    """A square that stands for a unit or a structure on the board."""
    (drawing, ink), padding = _square(_COUNTER, colour, style), 1.2 * MM
    drawing.emblem(emblem, _COUNTER / 2, _COUNTER * 0.38, _COUNTER * 0.48, ink)
    drawing.place(word(number, style.display(9, ink)), padding, padding * 0.6)
    kind = style.bold.sized(7).coloured(ink)
    label = abridged(name, kind, _COUNTER - 2 * padding, _COUNTER * 0.3, CENTRE)
    drawing.centre(label, _COUNTER / 2, _COUNTER * 0.8)
    return drawing


def standee(miniature: Miniature, emblem: str, jpeg: bytes | None, style: Style) -> Drawing:
    """A strip that folds at its top into a figure with two faces, standing on two feet."""
    width, tall = _STANDEE_WIDTH, _STANDEE_PICTURE + _STANDEE_NAME
    half = Drawing(width, tall + _STANDEE_FOOT)
    if jpeg:
        half.marks.append(Picture(jpeg, width, _STANDEE_PICTURE))
    else:
        half.place(band(width, _STANDEE_PICTURE, (width / 2, _STANDEE_PICTURE / 2), style), 0, 0)
        half.emblem(emblem, width / 2, _STANDEE_PICTURE * 0.54, width * 0.7, style.on_band)
    half.shape(box(0, _STANDEE_PICTURE, width, _STANDEE_NAME), style.panel)
    half.line((0, _STANDEE_PICTURE), (width, _STANDEE_PICTURE), style.trim, 1)
    name = abridged(miniature.title, style.display(9, style.ink), width - 2 * MM, _STANDEE_NAME - 2, CENTRE)
    half.centre(name, width / 2, tall - _STANDEE_NAME / 2)
    half.place(number_disc(miniature.number, 5 * MM, style), MM, MM)
    half.centre(word("foot", style.at(7).small), width / 2, tall + _STANDEE_FOOT / 2)
    half.line((0, tall), (width, tall), style.small.colour, 0.4, dashed=True)
    strip = Drawing(width, 2 * half.height)
    strip.place(half, width, half.height, turn=180)
    strip.place(half, 0, half.height)
    strip.line((0, half.height), (width, half.height), WHITE if jpeg else style.on_band, 0.4, dashed=True)
    strip.shape(box(0, 0, width, strip.height), "", mixed(BLACK, 0.4, WHITE), 0.3)
    return strip


def gauge_sticks(gauge: Gauge, width: float, style: Style) -> list[Drawing]:
    """A measuring stick. One too long for the page comes in lengths, with tabs to glue them together."""
    if gauge.inches <= min(width / INCH, _LONGEST_GAUGE):
        return [_stick(gauge, 0, gauge.inches, style)]
    count = ceil(gauge.inches / min(int((width - _TAB) / INCH), _LONGEST_GAUGE))
    each = ceil(gauge.inches / count)
    return [_stick(gauge, at * each, min((at + 1) * each, gauge.inches), style) for at in range(count)]


def _square(side: float, colour: str, style: Style) -> tuple[Drawing, str]:
    """A square with a line to cut along, and the colour to write on it in."""
    drawing = Drawing(side, side)
    if style.template.solid:
        drawing.shape(box(0, 0, side, side), colour, WHITE, 0.5)
        return drawing, ink_on(colour)
    drawing.shape(box(0, 0, side, side), "", mixed(BLACK, 0.4, WHITE), 0.3)
    return drawing, readable(colour, WHITE)


def _stick(gauge: Gauge, start: float, end: float, style: Style) -> Drawing:
    length, ink, tab = (end - start) * INCH, style.accent, _TAB if end < gauge.inches else 0
    part = f" ({inches(start) if start else '0'} to {inches(end)})" if end - start < gauge.inches else ""
    title, kind = f"{inches(gauge.inches)} {gauge.label}{part}", style.bold.sized(8.5).coloured(ink)
    inside = fitted(title, kind, length - 2 * MM, _GAUGE_HEIGHT * 0.5, CENTRE) if length > 10 * MM else None
    beside = Drawing(0, 0) if inside else paragraph(title, style.at(8).small, 30 * MM)
    stick = Drawing(length + tab + (0 if inside else beside.width + MM), max(_GAUGE_HEIGHT, beside.height))
    if tab:
        stick.shape(box(length, 0, tab, _GAUGE_HEIGHT), "", style.rule, 0.3)
        stick.centre(word("glue", style.at(8).small), length + tab / 2, _GAUGE_HEIGHT / 2)
    stick.shape(box(0, 0, length, _GAUGE_HEIGHT), style.panel)
    for inch in range(0, ceil(end - start), 2) if style.template.solid else ():
        stick.shape(box(inch * INCH, 0, min(INCH, length - inch * INCH), 9), style.rule)
    stick.shape(box(0, 0, length, _GAUGE_HEIGHT), "", ink, 0.3)
    for quarter in range(1, ceil((end - start) * 4)):
        x, whole = quarter * INCH / 4, quarter % 4 == 0
        stick.line((x, 0), (x, 9 if whole else 6 if quarter % 2 == 0 else 3.5), ink)
        if whole:
            stick.place(paragraph(f"{start + quarter / 4:g}", kind.sized(7), 14, RIGHT), x - 16, 0.5)
    if inside:
        stick.centre(inside, length / 2, _GAUGE_HEIGHT * 0.71)
    stick.place(beside, length + tab + MM, (_GAUGE_HEIGHT - min(beside.height, _GAUGE_HEIGHT)) / 2)
    return stick
