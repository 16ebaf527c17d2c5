"""A picture as plain values, measured in points from its top left corner. Only pdf.py turns it into ink."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import cos, radians, sin
from typing import Literal

from listbuilder.printing.emblem_paths import emblem_path
from listbuilder.printing.outlines import EM

INCH = 72.0
MM = INCH / 25.4
_ARC = 0.4477  # How far from a corner a Bézier handle lies, for a quarter circle.

Point = tuple[float, float]
Figure = Literal["circle", "square", "rounded", "hexagon", "octagon", "shield"]


@dataclass(slots=True)
class Shape:
    """A path of PDF operators. An empty colour leaves out the fill or the line."""

    path: str
    fill: str
    stroke: str
    weight: float
    dashed: bool


@dataclass(slots=True)
class Label:
    """Text in one style, from a point on its baseline."""

    x: float
    y: float
    text: str
    font: str
    size: float
    colour: str


@dataclass(slots=True)
class Picture:
    """A JPEG at the origin."""

    jpeg: bytes
    width: float
    height: float


@dataclass(slots=True)
class Gradient:
    """A path filled with colours in even steps from one point to another, or in rings about the first."""

    path: str
    start: Point
    end: Point
    colours: tuple[str, ...]
    radial: bool = False


@dataclass(slots=True)
class Link:
    """A rectangle at the origin that leads to the page with this name."""

    width: float
    height: float
    page: str


@dataclass(slots=True)
class Tick:
    """A square at the origin that the reader can tick. `hint` says what it stands for."""

    side: float
    hint: str
    colour: str


@dataclass(slots=True)
class Placed:
    """A drawing moved, turned clockwise about its origin, scaled, and clipped to a path of its own."""

    drawing: "Drawing"
    x: float
    y: float
    turn: float
    scale: float
    clip: str


@dataclass(slots=True)
class Drawing:
    """Marks in the order of painting. `strained` says that a word or table had to be broken to fit."""

    width: float
    height: float
    marks: list[Shape | Label | Picture | Gradient | Link | Tick | Placed] = field(default_factory=list)
    strained: bool = False

    def shape(self, path: str, fill: str = "", stroke: str = "", weight: float = 0.5) -> None:
        """Fill and outline a path."""
        if fill or stroke:
            self.marks.append(Shape(path, fill, stroke, weight, False))

    def line(self, start: Point, end: Point, colour: str, weight: float = 0.5, dashed: bool = False) -> None:
        """Rule a line."""
        path = f"{start[0]:.2f} {start[1]:.2f} m {end[0]:.2f} {end[1]:.2f} l"
        self.marks.append(Shape(path, "", colour, weight, dashed))

    def emblem(self, name: str, x: float, y: float, side: float, colour: str) -> None:
        """Paint an emblem, centred on a point."""
        icon = Drawing(EM, EM)
        icon.shape(emblem_path(name), colour)
        self.place(icon, x - side / 2, y - side / 2, scale=side / EM)

    def place(
        self, other: "Drawing", x: float, y: float, turn: float = 0, scale: float = 1, clip: str = ""
    ) -> None:
        """Paint another drawing with its origin at a point."""
        self.marks.append(Placed(other, x, y, turn, scale, clip))
        self.strained |= other.strained

    def centre(self, other: "Drawing", x: float, y: float) -> None:
        """Paint another drawing, centred on a point."""
        self.place(other, x - other.width / 2, y - other.height / 2)

    def labels(self) -> Iterator[Label]:
        """All the text, however deeply placed."""
        for mark in self.marks:
            if isinstance(mark, Label):
                yield mark
            elif isinstance(mark, Placed):
                yield from mark.drawing.labels()


def stacked(parts: Sequence[Drawing], gap: float = 0) -> Drawing:
    """Drawings one below another."""
    whole, y = Drawing(max((part.width for part in parts), default=0), 0), 0.0
    for part in parts:
        if part.height:
            whole.place(part, 0, y)
            whole.height = y + part.height
            y = whole.height + gap
    return whole


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    """The path of a rectangle, its corners rounded."""
    if not radius:
        return f"{x:.2f} {y:.2f} {width:.2f} {height:.2f} re"
    radius = min(radius, width / 2, height / 2)
    x0, x1, x2, x3, x4, x5 = _stops(x, width, radius)
    y0, y1, y2, y3, y4, y5 = _stops(y, height, radius)
    return (
        f"{x2} {y0} m {x3} {y0} l {x4} {y0} {x5} {y1} {x5} {y2} c "
        f"{x5} {y3} l {x5} {y4} {x4} {y5} {x3} {y5} c {x2} {y5} l {x1} {y5} {x0} {y4} {x0} {y3} c "
        f"{x0} {y2} l {x0} {y1} {x1} {y0} {x2} {y0} c h"
    )


def polygon(*points: Point) -> str:
    """The path through some corners and back."""
    return " ".join(f"{x:.2f} {y:.2f} {'l' if at else 'm'}" for at, (x, y) in enumerate(points)) + " h"


def around(x: float, y: float, radius: float, degrees: float) -> Point:
    """A point of a circle, clockwise from its top."""
    return x + radius * sin(radians(degrees)), y - radius * cos(radians(degrees))


def figure(kind: Figure, x: float, y: float, width: float, height: float) -> str:
    """The path of a named figure that fills a rectangle."""
    right, bottom, middle, short = x + width, y + height, x + width / 2, min(width, height)
    match kind:
        case "hexagon":
            upper, lower = y + short * 0.22, bottom - short * 0.22
            return polygon(
                (middle, y), (right, upper), (right, lower), (middle, bottom), (x, lower), (x, upper)
            )
        case "octagon":
            cut = short * 0.2
            top = ((x, y + cut), (x + cut, y), (right - cut, y), (right, y + cut))
            return polygon(
                *top, (right, bottom - cut), (right - cut, bottom), (x + cut, bottom), (x, bottom - cut)
            )
        case "shield":
            waist = bottom - short * 0.18
            return polygon((x, y), (right, y), (right, waist), (middle, bottom), (x, waist))
        case _:
            return box(x, y, width, height, short * {"circle": 0.5, "rounded": 0.12, "square": 0}[kind])


def _stops(start: float, length: float, radius: float) -> list[str]:
    offsets = (0, radius * _ARC, radius, length - radius, length - radius * _ARC, length)
    return [f"{start + offset:.2f}" for offset in offsets]
