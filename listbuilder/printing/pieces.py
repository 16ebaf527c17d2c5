"""Things to cut out: tokens, base tags, counters and true-size gauges; and the roster's QR code."""

from itertools import groupby
from math import ceil

from listbuilder.core.content import Gauge, Token
from listbuilder.core.roster import Miniature
from listbuilder.core.words import inches
from listbuilder.printing.colours import BLACK, WHITE, ink_on, mixed, readable
from listbuilder.printing.drawing import INCH, MM, Drawing, box, figure
from listbuilder.printing.ornament import number_disc
from listbuilder.printing.style import Style
from listbuilder.printing.template import resolved
from listbuilder.printing.text import CENTRE, LEADING, RIGHT, SMALLEST, abridged, fitted, paragraph, word

TOKEN = 19 * MM
SMALL_TOKEN = 15.5 * MM
_TAG = 12 * MM
_COUNTER = 22 * MM
_GAUGE_HEIGHT = 11 * MM
_LONGEST_GAUGE = 7
_TAB = 10 * MM
_QR_MODULE = 0.5 * MM
_LARGEST_QR = 25  # Beyond this version, a phone struggles with a home printer's dots.
_QUIET_ZONE = 4


def token(marker: Token, shade: int, side: float, style: Style) -> Drawing:
    """One marker, in the template's colour of that number. It grows if its label needs the room."""
    colours = style.template.token_colours
    colour = resolved(colours[shade % len(colours)], style.force)
    fill, ink = _inks(colour, style)
    while not (label := _token_label(marker.label, side, style, ink)):
        side += 2 * MM
    drawing, kind, rim = Drawing(side, side), style.template.token, side * 0.05
    drawing.shape(figure(kind, 0, 0, side, side), fill, colour)
    drawing.shape(figure(kind, rim, rim, side - 2 * rim, side - 2 * rim), "", mixed(ink, 0.55, fill), 0.6)
    drawing.emblem(marker.emblem, side / 2, side * 0.34, side * 0.4, ink)
    drawing.centre(label, side / 2, side * 0.67)
    return drawing


def base_tag(miniature: Miniature, style: Style) -> Drawing:
    """A miniature's number, to stick on its base, over the name on its card."""
    name = abridged(miniature.name, style.at(8).small, TOKEN, SMALLEST * LEADING * 5, CENTRE)
    drawing = Drawing(TOKEN, _TAG + 2 + name.height)
    drawing.centre(number_disc(miniature.number, _TAG, style), TOKEN / 2, _TAG / 2)
    drawing.place(name, 0, _TAG + 2)
    return drawing


def counter(name: str, emblem: str, number: str, colour: str, style: Style) -> Drawing:
    """A square that stands for a unit or a structure on the board."""
    drawing, (fill, ink), padding = Drawing(_COUNTER, _COUNTER), _inks(colour, style), 1.2 * MM
    drawing.shape(box(0, 0, _COUNTER, _COUNTER, style.radius), fill, colour)
    drawing.emblem(emblem, _COUNTER / 2, _COUNTER * 0.35, _COUNTER * 0.44, ink)
    drawing.place(word(number, style.display(9, ink)), padding, padding * 0.6)
    kind = style.bold.sized(7.5).coloured(ink)
    label = abridged(name, kind, _COUNTER - 2 * padding, _COUNTER * 0.36, CENTRE)
    drawing.centre(label, _COUNTER / 2, _COUNTER * 0.78)
    return drawing


def gauge_sticks(gauge: Gauge, style: Style) -> list[Drawing]:
    """A measuring stick. One longer than the page comes in lengths, with tabs to glue them together."""
    count = ceil(gauge.inches / _LONGEST_GAUGE)
    each = ceil(gauge.inches / count) if count else 0
    return [_stick(gauge, at * each, min((at + 1) * each, gauge.inches), style) for at in range(count)]


def qr_code(text: str, style: Style) -> Drawing | None:
    """The text as a QR code with its caption, or None if that would be too dense to scan."""
    import segno

    try:
        code = segno.make_qr(text, error="L", encoding="utf-8", eci=not text.isascii())
    except (segno.DataOverflowError, UnicodeError):
        return None
    if int(code.version) > _LARGEST_QR:
        return None
    modules = len(code.matrix) + 2 * _QUIET_ZONE
    side, bars = max(modules * _QR_MODULE, 36 * MM), []
    for y, row in enumerate(code.matrix, _QUIET_ZONE):
        x = _QUIET_ZONE
        for dark, run in groupby(row):
            length = len(list(run))
            bars += [box(x, y, length, 1)] * bool(dark)
            x += length
    symbol, drawing = Drawing(modules, modules), Drawing(side + 50 * MM, side)
    symbol.shape(box(0, 0, modules, modules), WHITE)
    symbol.shape(" ".join(bars), "#000000")
    drawing.place(symbol, 0, 0, scale=side / modules)
    caption = paragraph("Point a phone's camera here to read this list as plain text.", style.small, 45 * MM)
    drawing.place(caption, side + 2 * MM, (side - caption.height) / 2)
    return drawing


def _inks(colour: str, style: Style) -> tuple[str, str]:
    return (colour, ink_on(colour)) if style.template.solid else (WHITE, readable(colour, WHITE))


def _token_label(text: str, side: float, style: Style, ink: str) -> Drawing | None:
    kind = style.bold.sized(8).coloured(ink)
    if kind.sized(SMALLEST).longest_word(text) > side * 0.72 and side < 2 * TOKEN:
        return None
    return fitted(text, kind, side * 0.72, side * 0.28, CENTRE)


def _stick(gauge: Gauge, start: float, end: float, style: Style) -> Drawing:
    length, (fill, ink) = (
        (end - start) * INCH,
        _inks(style.band if style.template.solid else style.force, style),
    )
    name = inches(gauge.inches)
    part = f" ({inches(start) if start else '0'} to {inches(end)})" if end - start < gauge.inches else ""
    title = (gauge.label if gauge.label.startswith(name) else f"{name} {gauge.label}") + part
    kind, tab = style.bold.sized(9).coloured(ink), _TAB * (end < gauge.inches)
    inside = fitted(title, kind, length - 2 * MM, _GAUGE_HEIGHT * 0.52, CENTRE) if length > 10 * MM else None
    beside = Drawing(0, 0) if inside else paragraph(title, style.small, 40 * MM)
    stick = Drawing(length + tab + beside.width + MM * (not inside), max(_GAUGE_HEIGHT, beside.height))
    if tab:
        stick.shape(box(length, 0, tab, _GAUGE_HEIGHT), "", style.rule)
        stick.centre(word("glue", style.at(8).small), length + tab / 2, _GAUGE_HEIGHT / 2)
    stick.shape(box(0, 0, length, _GAUGE_HEIGHT), fill, "" if style.template.solid else BLACK, 0.3)
    for quarter in range(1, ceil((end - start) * 4)):
        x, whole = quarter * INCH / 4, quarter % 4 == 0
        stick.line((x, 0), (x, 11 if whole else 6.5 if quarter % 2 == 0 else 3.5), ink)
        if whole:
            digits = paragraph(f"{start + quarter / 4:g}", kind.sized(SMALLEST), 14, RIGHT)
            stick.place(digits, x - 16, 4.5)
    if inside:
        stick.centre(inside, length / 2, _GAUGE_HEIGHT * 0.69)
    stick.place(beside, length + tab + MM, 0)
    return stick
