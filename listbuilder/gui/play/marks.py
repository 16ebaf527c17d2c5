"""What is drawn on the board to help a person choose: reach, rings, the way, sight and odds."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QPolygonF

from listbuilder.core.guide import View, Walk, Way
from listbuilder.gui.sim.bases import square
from listbuilder.gui.sim.canvas import CENTRE, LEFT, Canvas
from listbuilder.gui.table.ground import INK, Ground
from listbuilder.tabletop.questions import Point
from listbuilder.tabletop.replay import Shape

HARM, HINT, WHITE = QColor("#c2160c"), QColor("#6a1fc2"), QColor("white")
_LIT = QColor(255, 255, 255, 85)
_SHADE = QColor(15, 20, 30, 70)
_RAYS = 48
_CALLOUT_WIDTH = 290
_LINE = 16


class Ring(Enum):
    """Why a piece stands out."""

    OURS = "#ffe14a"
    TARGET = "#e0200f"


@dataclass(frozen=True)
class Marks:
    """What stays as long as a question does. `reach` is an outline; `spots` are tiles or legal points."""

    rings: Mapping[int, Ring] = field(default_factory=dict)
    reach: tuple[Point, ...] = ()
    spots: tuple[Point, ...] = ()
    headings: Mapping[int, Point] = field(default_factory=dict)
    hint: tuple[tuple[Point, ...], ...] = ()
    goal: Point | None = None
    banner: str = ""


@dataclass(frozen=True)
class Preview:
    """What follows the pointer: `piece` at the end of `path`, its `view` or its `target`, and some words.

    Each of `lines` has its text and the role of its colour. The first is a heading.
    """

    piece: int = -1
    path: tuple[Point, ...] = ()
    view: View = field(default_factory=View)
    target: int = -1
    lines: tuple[tuple[str, str], ...] = ()


def reach_of(walk: Walk) -> tuple[Point, ...]:
    """The furthest that a walk gets in each direction. Where it cannot go at all, the outline comes home."""
    start, ends = walk.start, []
    for ray in range(_RAYS):
        turn = 2 * math.pi * ray / _RAYS
        way = walk.towards((start[0] + walk.reach * math.cos(turn), start[1] + walk.reach * math.sin(turn)))
        if isinstance(way, Way):
            x, y = way.path[-1]
            ends.append((math.atan2(y - start[1], x - start[0]), (x, y)))
    ends.sort()
    outline = []
    for (turn, end), (following, _) in pairwise([*ends, *ends[:1]]):
        outline += [end, start] if (following - turn) % (2 * math.pi) > math.pi / 2 else [end]
    return tuple(outline)


def draw_reach(canvas: Canvas, ground: Ground, marks: Marks, tiled: bool) -> None:
    """Light up where the piece can go."""
    canvas.setBrush(_LIT)
    canvas.setPen(QPen(WHITE, 1.5))
    if marks.reach:
        canvas.drawPolygon(_polygon(ground, marks.reach))
    for spot in marks.spots:
        if tiled:
            canvas.drawRoundedRect(square(ground.place_of(*spot), ground.scale / 2 - 2), 3, 3)
        else:
            canvas.drawEllipse(square(ground.place_of(*spot), 1.5))


def draw_shadows(canvas: Canvas, ground: Ground, shapes: Sequence[Shape], eye: QPointF) -> None:
    """Darken what blocking terrain hides from a point."""
    far = 2 * (ground.box.width() + ground.box.height())
    shadows = QPainterPath()
    shadows.setFillRule(Qt.FillRule.WindingFill)
    for shape in shapes:
        if shape.terrain in ("building", "wall", "rock"):
            left, right = _silhouette(ground, shape, eye)
            turns = (right.angle(), left.angle() + left.angleTo(right) / 2, left.angle())
            ends = [eye + QLineF.fromPolar(far, turn).p2() for turn in turns]
            shadows.addPolygon(QPolygonF([left.p2(), right.p2(), *ends]))
            shadows.closeSubpath()
            shadows.addPath(ground.outline(shape))
    canvas.save()
    canvas.setClipRect(ground.box)
    canvas.setRenderHint(Canvas.RenderHint.Antialiasing, False)
    canvas.fillPath(shadows, _SHADE)
    canvas.restore()


def _silhouette(ground: Ground, shape: Shape, eye: QPointF) -> tuple[QLineF, QLineF]:
    """The two rays from a point that graze a shape."""
    box, frame = ground.upright(shape), ground.frame_of(shape)
    towards = QLineF(eye, frame.map(QPointF(0, 0)))
    if shape.round:
        spread = math.asin(min(box.width() / 2 / max(towards.length(), 1), 0.99))
        length = max(towards.length() * math.cos(spread), 1)
        rays = [QLineF.fromPolar(length, towards.angle() + side * math.degrees(spread)) for side in (-1, 1)]
        return rays[0].translated(eye), rays[1].translated(eye)
    corners = (box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight())
    rays = sorted(
        (QLineF(eye, frame.map(c)) for c in corners), key=lambda r: (towards.angleTo(r) + 180) % 360
    )
    return rays[0], rays[-1]


def draw_path(canvas: Canvas, ground: Ground, path: Sequence[Point], ink: QColor, arrow: bool) -> None:
    """A way across the table, edged so that it shows on any ground."""
    line = _polygon(ground, path)
    strokes = [line]
    if arrow and len(path) > 1:
        last = QLineF(ground.place_of(*path[-2]), ground.place_of(*path[-1]))
        barbs = [QLineF.fromPolar(12, last.angle() + turn).p2() + last.p2() for turn in (150, -150)]
        strokes.append(QPolygonF([barbs[0], last.p2(), barbs[1]]))
    for colour, width in ((INK if ink == WHITE else WHITE, 4.5), (ink, 2.5)):
        canvas.setPen(QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        for stroke in strokes:
            canvas.drawPolyline(stroke)


def draw_callout(canvas: Canvas, room: QRectF, anchor: QRectF, below: bool, preview: Preview) -> None:
    """The preview's words in a box, above or `below` its anchor if there is room."""
    lines = [
        (part, role, number == 0 or role == "accent")
        for number, (text, role) in enumerate(preview.lines)
        for part in _wrapped(canvas, text)
    ]
    width = max(canvas.width_of(text, 12, bold) for text, _, bold in lines) + 16
    height = _LINE * len(lines) + 8
    fits_below, fits_above = anchor.bottom() + height < room.bottom(), anchor.top() - height > room.top()
    top = anchor.bottom() if (below and fits_below) or not fits_above else anchor.top() - height
    box = QRectF(min(max(anchor.center().x() - width / 2, 0), room.right() - width), top, width, height)
    canvas.bar(box, "panel", 6, 0.95)
    for number, (text, role, bold) in enumerate(lines):
        canvas.text(
            QRectF(box.x() + 8, top + 4 + _LINE * number, width - 12, _LINE), text, LEFT, role, 12, bold
        )


def draw_banner(canvas: Canvas, room: QRectF, text: str) -> None:
    """A few large words across the middle."""
    box = QRectF(0, 0, min(canvas.width_of(text, 24, True) + 60, room.width()), 56)
    box.moveCenter(room.center())
    canvas.bar(box, "accent", 10, 0.92)
    canvas.text(box.adjusted(10, 0, -10, 0), text, CENTRE, "on_accent", 24, True)


def _wrapped(canvas: Canvas, text: str) -> list[str]:
    if canvas.width_of(text, 12, True) <= _CALLOUT_WIDTH:
        return [text] if text else []
    lines = [""]
    for word in text.split():
        if lines[-1] and canvas.width_of(f"{lines[-1]} {word}") > _CALLOUT_WIDTH:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word[:40]}".strip()
    return lines[:4]


def _polygon(ground: Ground, points: Sequence[Point]) -> QPolygonF:
    return QPolygonF([ground.place_of(*point) for point in points])
