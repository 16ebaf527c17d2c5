"""Fighters' bases on the board, with the colours, numbers and pictures of their cards."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPen, QPixmap

from listbuilder.app.looks import Look
from listbuilder.gui.kit.theme import paint_emblem
from listbuilder.gui.sim.canvas import Canvas
from listbuilder.printing.colours import ink_on

_PHOTO_PIXELS = 128


def square(centre: QPointF, radius: float) -> QRectF:
    """The box round a circle."""
    return QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)


class Bases:
    """The first side's are round and the second's square, so that colour is not needed."""

    def __init__(self, colours: Sequence[str] = ("#1f5f8b", "#8c2f2b"), looks: Sequence[Look] = ()) -> None:
        self.colours, self.looks = colours, looks
        self._photos = {look.photo: _thumbnail(look.photo) for look in looks if look.photo}

    def paint_plain(self, painter: QPainter, centre: QPointF, radius: float, side: int) -> None:
        """An empty base."""
        painter.setPen(QPen(QColor("white"), 1.5))
        painter.setBrush(QColor(self.colours[side]))
        painter.drawPath(_outline(centre, radius, side))

    def icon(self, side: int) -> QIcon:
        """An empty base, for a list's row."""
        picture = QPixmap(32, 32)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint_plain(painter, QPointF(16, 16), 13, side)
        return QIcon(picture)

    def paint(self, canvas: Canvas, index: int, centre: QPointF, radius: float, side: int) -> None:
        """A piece's base, with its photo or emblem and its number."""
        look, ink = self.looks[index], QColor(ink_on(self.colours[side]))
        canvas.fillPath(_outline(centre + QPointF(1, 1.5), radius + 0.5, side), QColor(0, 0, 0, 70))
        self.paint_plain(canvas, centre, radius, side)
        if photo := self._photos.get(look.photo):
            canvas.save()
            canvas.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            canvas.setClipPath(_outline(centre, radius - 2.5, side))
            canvas.drawPixmap(square(centre, radius - 2), photo, QRectF(photo.rect()))
            canvas.restore()
        else:
            paint_emblem(canvas, square(centre, radius * 0.68), look.emblem, ink)
        self.paint_number(canvas, index, centre + QPointF(-0.8, 0.8) * radius, 6, side)

    def paint_number(self, canvas: Canvas, index: int, centre: QPointF, radius: float, side: int) -> None:
        """A piece's number, on a small base."""
        number, ink = str(self.looks[index].number), QColor(ink_on(self.colours[side]))
        canvas.setPen(QPen(QColor("white"), 1))
        canvas.setBrush(QColor(self.colours[side]))
        canvas.drawPath(_outline(centre, radius, side))
        canvas.inked(square(centre, radius), number, ink, round(radius * (1.5 if len(number) == 1 else 1.2)))


def _outline(centre: QPointF, radius: float, side: int) -> QPainterPath:
    path, corner = QPainterPath(), radius * 0.35 if side else radius
    path.addRoundedRect(square(centre, radius * 0.92 if side else radius), corner, corner)
    return path


def _thumbnail(jpeg: bytes) -> QPixmap:
    photo = QPixmap()
    photo.loadFromData(jpeg)
    return photo.scaledToWidth(_PHOTO_PIXELS, Qt.TransformationMode.SmoothTransformation)
