"""Choosing the part of a photo that prints."""

from dataclasses import replace
from math import ceil, floor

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

from listbuilder.core.roster import LEAST_ZOOM, MOST_ZOOM, Photo
from listbuilder.gui.kit.theme import colours
from listbuilder.gui.printing.paper import qt_image
from listbuilder.printing.photos import crop_box, photo_image

_KEYS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}
_KEY_STEP = 0.02
_ROOM = 0.8


class CropView(QWidget):
    """The whole photo, dimmed outside a frame that the mouse or the arrow keys move."""

    changed = Signal()

    def __init__(self, aspect: float) -> None:
        """The frame is `aspect` times as wide as it is tall."""
        super().__init__()
        self._aspect = aspect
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

    def zooms(self) -> tuple[float, float]:
        """The zoom at which the whole photo just fits the frame, and that at which it just fills it."""
        if not self.photo:
            return 1, 1
        crop = self._crop(replace(self.photo, zoom=1))
        whole, full = sorted((crop.width() / self._image.width(), crop.height() / self._image.height()))
        return max(floor(whole * 100) / 100, LEAST_ZOOM), min(ceil(full * 100) / 100, MOST_ZOOM)

    def least_zoom(self) -> float:
        """The whole photo, with some room around it."""
        return max(round(min(self.zooms()[0], 1) * _ROOM, 2), LEAST_ZOOM)

    def adjust(self, across: float = 0, down: float = 0, zoom: float = 0) -> None:
        """Move the frame by shares of the photo's size, or give it another zoom."""
        if self.photo:
            zoom = min(max(zoom or self.photo.zoom, self.least_zoom()), MOST_ZOOM)
            wanted = replace(self.photo, x=self.photo.x + across, y=self.photo.y + down, zoom=round(zoom, 2))
            centre = self._crop(wanted).center()
            x, y = centre.x() / self._image.width(), centre.y() / self._image.height()
            self.photo = replace(wanted, x=round(min(max(x, 0), 1), 4), y=round(min(max(y, 0), 1), 4))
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
        shown = self._shown(self.photo)
        scale = shown.width() / self._image.width()
        crop = self._crop(self.photo)
        frame, outside = QRectF(shown.topLeft() + crop.topLeft() * scale, crop.size() * scale), QPainterPath()
        outside.addRect(shown)
        outside.addRect(frame & shown)
        painter.drawImage(shown, self._image)
        painter.fillPath(outside, QColor(0, 0, 0, 140))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, width in ((Qt.GlobalColor.black, 3), (Qt.GlobalColor.white, 1.5)):
            painter.setPen(QPen(colour, width))
            painter.drawRect(frame)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.photo:
            moved, self._held, shown = (
                event.position() - self._held,
                event.position(),
                self._shown(self.photo),
            )
            self.adjust(moved.x() / shown.width(), moved.y() / shown.height())

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.photo:
            self.adjust(zoom=self.photo.zoom * 1.001 ** event.angleDelta().y())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if way := _KEYS.get(Qt.Key(event.key())):
            self.adjust(way[0] * _KEY_STEP, way[1] * _KEY_STEP)
        else:
            super().keyPressEvent(event)

    def _crop(self, photo: Photo) -> QRectF:
        return QRectF(*crop_box(photo, self._image.width(), self._image.height(), self._aspect))

    def _shown(self, photo: Photo) -> QRectF:
        """Where the photo is drawn, leaving room for the frame wherever that may be moved."""
        room, size = QRectF(self.rect()).adjusted(8, 8, -8, -8), QSizeF(self._image.size())
        reach = size.expandedTo(self._crop(photo).size() * 2 - size)
        shown = QRectF(QPointF(), size * min(room.width() / reach.width(), room.height() / reach.height()))
        shown.moveCenter(room.center())
        return shown
