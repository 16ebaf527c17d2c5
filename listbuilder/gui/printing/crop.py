"""Choosing the square of a photo that prints."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from listbuilder.core.roster import MOST_ZOOM, Photo
from listbuilder.gui.kit.theme import colours
from listbuilder.gui.printing.paper import qt_image
from listbuilder.printing.photos import crop_box, photo_image

_KEYS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}
_KEY_STEP = 0.02


class CropView(QWidget):
    """The whole photo, dimmed outside a square that the mouse or the arrow keys move."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Crop: drag, or use the arrow keys")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(460, 400)
        self.photo: Photo | None = None
        self._image = QImage()
        self._held = QPointF()

    def show_photo(self, photo: Photo | None) -> None:
        """Start on another photo, or on none. A broken one raises ListbuilderError."""
        self._image = qt_image(photo_image(photo)) if photo else QImage()
        self.photo = photo
        self.setCursor(Qt.CursorShape.SizeAllCursor if photo else Qt.CursorShape.ArrowCursor)
        self.update()
        self.changed.emit()

    def adjust(self, across: float = 0, down: float = 0, zoom: float = 0) -> None:
        """Move the square by shares of the photo's size, or give it another zoom."""
        if self.photo:
            width, height = self._image.width(), self._image.height()
            zoom = min(max(zoom or self.photo.zoom, 1), MOST_ZOOM)
            wanted = replace(self.photo, x=self.photo.x + across, y=self.photo.y + down, zoom=round(zoom, 2))
            left, top, side, _ = crop_box(wanted, width, height)
            x, y = round((left + side / 2) / width, 4), round((top + side / 2) / height, 4)
            self.photo = replace(wanted, x=x, y=y)
            self.update()
            self.changed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, theme = QPainter(self), colours()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        style = Qt.PenStyle.SolidLine if self.photo else Qt.PenStyle.DashLine
        painter.setPen(QPen(QColor(theme.accent if self.hasFocus() else theme.edge), 1.5, style))
        painter.setBrush(QColor(theme.raised))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)
        if not self.photo:
            painter.setPen(QColor(theme.muted))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, "Drop a JPEG, PNG or WebP photo here")
            return
        frame = self._frame()
        scale = frame.width() / self._image.width()
        left, top, side, _ = (
            n * scale for n in crop_box(self.photo, self._image.width(), self._image.height())
        )
        square, outside = QRectF(frame.left() + left, frame.top() + top, side, side), QPainterPath()
        outside.addRect(frame)
        outside.addRect(square)
        painter.drawImage(frame, self._image)
        painter.fillPath(outside, QColor(0, 0, 0, 140))
        painter.setPen(QPen(Qt.GlobalColor.white, 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(square)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.photo:
            moved, self._held, frame = event.position() - self._held, event.position(), self._frame()
            self.adjust(moved.x() / frame.width(), moved.y() / frame.height())

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.photo:
            self.adjust(zoom=self.photo.zoom * 1.001 ** event.angleDelta().y())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if way := _KEYS.get(Qt.Key(event.key())):
            self.adjust(way[0] * _KEY_STEP, way[1] * _KEY_STEP)
        else:
            super().keyPressEvent(event)

    def _frame(self) -> QRectF:
        room = QRectF(self.rect()).adjusted(8, 8, -8, -8)
        frame = QRectF(
            QPointF(), QSizeF(self._image.size()).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        )
        frame.moveCenter(room.center())
        return frame
