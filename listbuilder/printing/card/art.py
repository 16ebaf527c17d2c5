"""A card's picture: the miniature's photo, or else its emblem in metal against a lit backdrop."""

from math import hypot
from random import Random

from listbuilder.core.card import Card
from listbuilder.printing.colours import WHITE, contrast, mixed
from listbuilder.printing.drawing import Drawing, Gradient, Picture, Point, around, box, figure, polygon
from listbuilder.printing.emblem_paths import emblem_path
from listbuilder.printing.outlines import EM
from listbuilder.printing.photos import FOOT, cropped
from listbuilder.printing.style import Style

_NIGHT = "#07080b"
_RAYS = 20


def photo_of(card: Card, width: float, height: float, fade: str = "", bleed: float = 0) -> Drawing | None:
    """The card's photo, if it has one, cropped to this size, with any bleed added above and to the sides."""
    photo = card.miniature and card.miniature.unit.photo
    if not photo:
        return None
    aspect = width / (height * (1 - FOOT) if fade else height)
    size = (width + 2 * bleed, height + bleed)
    return Drawing(*size, [Picture(cropped(photo, round(aspect, 3), fade, bleed / width), *size)])


def metal(colour: str) -> tuple[str, ...]:
    """The colours of a polished surface, from its top to its foot."""
    return mixed(colour, 0.3, WHITE), mixed(colour, 0.75, WHITE), colour, mixed(colour, 0.72, _NIGHT)


def shade(colour: str, share: float = 0.55) -> str:
    """A colour in shadow."""
    return mixed(colour, share, _NIGHT)


def polished(drawing: Drawing, path: str, top: float, bottom: float, colour: str) -> None:
    """Fill a path like metal, with a dark edge."""
    drawing.marks.append(Gradient(path, (0, top), (0, bottom), metal(colour)))
    drawing.shape(path, "", shade(colour, 0.4), 0.5)


def embossed(emblem: str, side: float, colour: str) -> Drawing:
    """An emblem in metal, with a shadow."""
    path, shadow, face = emblem_path(emblem), Drawing(EM, EM), Drawing(EM, EM)
    shadow.shape(path, _NIGHT, _NIGHT, EM * 0.028)
    face.place(shadow, 0, EM * 0.008)
    face.marks.append(Gradient(path, (0, 0), (0, EM), metal(colour)))
    whole = Drawing(side, side)
    whole.place(face, 0, 0, scale=side / EM)
    return whole


def backdrop(width: float, height: float, focus: Point, style: Style) -> Drawing:
    """Light in the force's colour, spreading from a point through the template's pattern."""
    x, y = focus
    reach = hypot(max(x, width - x), max(y, height - y))
    glow = mixed(style.force, 0.86, WHITE)
    while contrast(glow, WHITE) < 3:  # Or a pale emblem would be lost in it.
        glow = shade(glow, 0.9)
    tones = (glow, mixed(glow, 0.4, style.band), style.band, shade(style.band))
    lighter = (glow, mixed(tones[1], 0.87, WHITE), mixed(glow, 0.2, style.band), tones[3])
    field = Drawing(width, height)
    field.marks.append(Gradient(box(0, 0, width, height), focus, (x + reach, y), tones, radial=True))
    if pattern := _pattern(width, height, focus, reach, style):
        field.marks.append(Gradient(pattern, focus, (x + reach, y), lighter, radial=True))
    clipped = Drawing(width, height)
    clipped.place(field, 0, 0, clip=box(0, 0, width, height))
    return clipped


def halo(drawing: Drawing, centre: Point, radius: float, style: Style) -> None:
    """A graduated ring, to stand behind an emblem."""
    (x, y), colour = centre, mixed(style.trim, 0.62, style.band)
    for size, weight in ((radius, 0.9), (radius - 4, 0.35)):
        drawing.shape(figure("circle", x - size, y - size, 2 * size, 2 * size), "", colour, weight)
    ticks = (polygon(around(x, y, radius, at), around(x, y, radius - 2, at)) for at in range(0, 360, 5))
    drawing.shape(" ".join(ticks), "", colour, 0.35)


def skyline(drawing: Drawing, top: float, seed: str, style: Style) -> None:
    """Ranges of hills from a height down, the nearest in the band's colour. Each name gets its own."""
    rng, far = Random(seed), mixed(style.force, 0.3, style.band)
    for level, rise, colour in ((top, 20, far), (top + 7, 11, style.band)):
        points, x = [], 0.0
        while x < drawing.width:
            from_middle = abs(2 * x / drawing.width - 1)
            points.append((x, level - rise * from_middle * rng.uniform(0.35, 1) - rng.uniform(0, 2)))
            x += rng.uniform(4, 11)
        ends = ((drawing.width, level - rise * 0.6), (drawing.width, drawing.height), (0, drawing.height))
        drawing.shape(polygon(*points, *ends), colour)


def _pattern(width: float, height: float, focus: Point, reach: float, style: Style) -> str:
    x, y = focus
    match style.template.pattern:
        case "rays":
            step = 360 / _RAYS
            ends = ([around(x, y, reach * 1.1, (at + d) * step) for d in (-0.2, 0.2)] for at in range(_RAYS))
            parts = [polygon(focus, *pair) for pair in ends]
        case "stripes":
            starts = range(0, int(width + height), 14)
            parts = [
                polygon((s, 0), (s + 5, 0), (s + 5 - height, height), (s - height, height)) for s in starts
            ]
        case "grid":
            parts = [box(x % 8 + at - 0.2, 0, 0.4, height) for at in range(0, int(width), 8)]
            parts += [box(0, y % 8 + at - 0.2, width, 0.4) for at in range(0, int(height), 8)]
        case "rings":
            parts = [_ring(focus, radius, 1.2) for radius in range(6, int(reach), 6)]
        case "none":
            parts = []
    return " ".join(parts)


def _ring(centre: Point, radius: float, weight: float) -> str:
    """Its inner edge runs the other way round, which leaves the middle open."""
    outer = [around(*centre, radius, degrees) for degrees in range(0, 360, 10)]
    inner = [around(*centre, radius - weight, -degrees) for degrees in range(0, 360, 10)]
    return f"{polygon(*outer)} {polygon(*inner)}"
