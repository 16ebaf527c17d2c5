"""Units' photos, small enough for a row."""

from functools import lru_cache

from PySide6.QtCore import QBuffer, QByteArray, QRectF, QSize, Qt
from PySide6.QtGui import QImageReader, QPainter, QPainterPath, QPixmap

from listbuilder.core.roster import Photo

_MOST_DECODED = 400


@lru_cache(maxsize=48)
def thumbnail(photo: Photo, side: int) -> QPixmap | None:
    """The photo's crop as a rounded square, unless it cannot be read."""
    from listbuilder.printing.photos import crop_box

    stream = QBuffer()
    stream.setData(QByteArray(photo.jpeg))
    reader = QImageReader(stream, b"jpeg")
    if not reader.canRead():
        return None
    # A JPEG is far quicker to read at a small size.
    reader.setScaledSize(
        reader.size().scaled(QSize(_MOST_DECODED, _MOST_DECODED), Qt.AspectRatioMode.KeepAspectRatio)
    )
    image = reader.read()
    if image.isNull():
        return None
    left, top, across, _ = crop_box(photo, image.width(), image.height())
    scale = side / across
    whole = QRectF(-left * scale, -top * scale, image.width() * scale, image.height() * scale)
    if scale < 1:
        smooth = Qt.TransformationMode.SmoothTransformation
        image = image.scaledToWidth(max(round(whole.width()), 1), smooth)
    picture, outline = QPixmap(side, side), QPainterPath()
    picture.fill(Qt.GlobalColor.transparent)
    outline.addRoundedRect(QRectF(picture.rect()), side / 7, side / 7)
    with QPainter(picture) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.setClipPath(outline)
        painter.drawImage(whole, image)
    return picture
