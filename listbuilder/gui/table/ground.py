"""Painting a table from above: its cloth, terrain and zones. It looks the same in either theme."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QTransform

from listbuilder.gui.kit.theme import paint_emblem
from listbuilder.tabletop.replay import NEUTRAL, Shape

INK = QColor("#22261f")
_CLOTH = QColor("#b9c193")
_FRAME = QColor("#5c4a35")
_SHADOW = QColor(0, 0, 0, 60)
_SQUARE = 6
_LEAST_GRID_PIXELS = 9
_TREE_INCHES = 1.5
_MOST_TREES = 5  # Across a wood.


class Ground:
    """A table of so many inches, as large as fits a box."""

    def __init__(self, width: float, depth: float, room: QRectF) -> None:
        self.width, self.depth = width or 1, depth or 1
        self.scale = max(min(room.width() / self.width, room.height() / self.depth), 0.1)
        self.box = QRectF(0, 0, self.width * self.scale, self.depth * self.scale)
        self.box.moveCenter(room.center())

    def place_of(self, x: float, y: float) -> QPointF:
        """Where a point of the table is in the widget."""
        return self.box.topLeft() + QPointF(x, y) * self.scale

    def inches_at(self, position: QPointF) -> tuple[float, float]:
        """The reverse."""
        offset = (position - self.box.topLeft()) / self.scale
        return offset.x(), offset.y()

    def frame_of(self, shape: Shape) -> QTransform:
        """From a shape's own upright pixels about its centre, to the widget's."""
        centre = self.place_of(shape.x + shape.width / 2, shape.y + shape.height / 2)
        return QTransform.fromTranslate(centre.x(), centre.y()).rotate(shape.turn)

    def upright(self, shape: Shape) -> QRectF:
        """A shape's box in its own frame."""
        width, height = shape.width * self.scale, shape.height * self.scale
        return QRectF(-width / 2, -height / 2, width, height)

    def outline(self, shape: Shape) -> QPainterPath:
        """A shape's edge in the widget."""
        return self.frame_of(shape).map(_path(self.upright(shape), shape.round))

    def paint(
        self, painter: QPainter, shapes: Sequence[Shape], colours: Sequence[str], photo: QPixmap | None = None
    ) -> None:
        """Paint the table. Zones take their side's colour, and a photo shows through the terrain."""
        painter.save()
        painter.fillRect(self.box.adjusted(-3, -3, 3, 3), _FRAME)
        painter.setClipRect(self.box)
        painter.fillRect(self.box, _CLOTH)
        if photo:
            painter.drawPixmap(self.box, photo, QRectF(photo.rect()))
        for shape in shapes:
            if shape.side != NEUTRAL:
                colour = QColor(colours[shape.side])
                painter.setPen(QPen(colour, 1.2, Qt.PenStyle.DashLine))
                colour.setAlphaF(0.16)
                painter.setBrush(colour)
                painter.drawPath(self.outline(shape))
        self._paint_grid(painter)
        for shape in sorted(shapes, key=lambda shape: shape.terrain in ("building", "wall", "rock")):
            if shape.side == NEUTRAL:
                painter.save()
                painter.setOpacity(0.6 if photo else 1)
                painter.setTransform(self.frame_of(shape), True)
                (self._paint_terrain if shape.terrain else _paint_marking)(
                    painter, shape, self.upright(shape)
                )
                painter.restore()
        painter.restore()

    def _paint_grid(self, painter: QPainter) -> None:
        pitch = 1 if self.scale >= _LEAST_GRID_PIXELS else _SQUARE
        for at in range(pitch, math.ceil(max(self.width, self.depth)), pitch):
            painter.setPen(QColor(30, 40, 10, 52 if at % _SQUARE == 0 else 20))
            painter.drawLine(self.place_of(at, 0), self.place_of(at, self.depth))
            painter.drawLine(self.place_of(0, self.depth - at), self.place_of(self.width, self.depth - at))

    def _paint_terrain(self, painter: QPainter, shape: Shape, box: QRectF) -> None:
        colour, path = QColor(shape.colour), _path(box, shape.round)
        if shape.terrain in ("building", "wall", "rock"):
            fall = QTransform().rotate(-shape.turn).map(QPointF(2.5, 3))
            painter.fillPath(path.translated(fall), _SHADOW)
        painter.setPen(QPen(colour.darker(150), 1.2))
        painter.setBrush(colour)
        painter.drawPath(path)
        painter.setClipPath(path, Qt.ClipOperation.IntersectClip)
        if shape.terrain == "building" and not shape.round:
            _paint_roof(painter, box, colour)
        elif shape.terrain in ("woods", "hedge", "rubble"):
            self._scatter(painter, shape, box, path)
        elif shape.emblem:
            side = min(box.width(), box.height()) * 0.5
            paint_emblem(painter, QRectF(-side / 2, -side / 2, side, side), shape.emblem, colour.darker(135))

    def _scatter(self, painter: QPainter, shape: Shape, box: QRectF, path: QPainterPath) -> None:
        """Treetops, bushes or stones, in staggered rows."""
        colour = QColor(shape.colour)
        pitch = max(_TREE_INCHES * self.scale, min(box.width(), box.height()) / _MOST_TREES)
        pitch = min(pitch, box.width(), box.height()) if shape.terrain == "hedge" else pitch
        columns, rows = (min(max(round(side / max(pitch, 3)), 1), 40) for side in (box.width(), box.height()))
        painter.setPen(Qt.PenStyle.NoPen)
        for row in range(rows):
            for column in range(columns):
                x = (
                    box.left()
                    + (column + 0.5 + (0.22 if row % 2 else -0.22) * (rows > 1)) * box.width() / columns
                )
                centre = QPointF(x, box.top() + (row + 0.5) * box.height() / rows)
                if not path.contains(centre):
                    continue
                radius = pitch * (0.36 + 0.04 * ((row * 2 + column) % 3))
                if shape.terrain == "rubble":
                    painter.setBrush(colour.darker(112 + 14 * ((row + column) % 2)))
                    painter.drawRoundedRect(
                        QRectF(centre.x() - radius * 0.7, centre.y() - radius / 2, radius * 1.4, radius), 2, 2
                    )
                else:
                    painter.setBrush(colour.darker(128))
                    painter.drawEllipse(centre, radius, radius)
                    painter.setBrush(colour.darker(108))
                    painter.drawEllipse(centre - QPointF(radius, radius) / 5, radius * 0.62, radius * 0.62)


def _path(box: QRectF, is_round: bool) -> QPainterPath:
    path = QPainterPath()
    if is_round:
        path.addEllipse(box)
    else:
        path.addRect(box)
    return path


def _paint_roof(painter: QPainter, box: QRectF, colour: QColor) -> None:
    """Two slopes that meet in a ridge along the longer side."""
    if box.width() >= box.height():
        slope, ridge = QRectF(box.left(), 0, box.width(), box.bottom()), QLineF(box.left(), 0, box.right(), 0)
    else:
        slope, ridge = QRectF(0, box.top(), box.right(), box.height()), QLineF(0, box.top(), 0, box.bottom())
    painter.fillRect(slope, colour.darker(120))
    painter.setPen(QPen(colour.darker(160), 1.5))
    painter.drawLine(ridge)


def _paint_marking(painter: QPainter, shape: Shape, box: QRectF) -> None:
    """A tile's ground or structure, or an objective's reach."""
    fill = QColor(shape.colour)
    painter.setPen(QPen(fill.darker(130), 1.2) if shape.emblem or shape.round else Qt.PenStyle.NoPen)
    fill.setAlphaF(0.3 if shape.round else 0.85)
    painter.setBrush(fill)
    painter.drawPath(_path(box, shape.round))
    if shape.emblem:
        side = min(box.width(), box.height(), 44) * 0.6
        paint_emblem(painter, QRectF(-side / 2, -side / 2, side, side), shape.emblem, QColor(40, 36, 24, 190))
