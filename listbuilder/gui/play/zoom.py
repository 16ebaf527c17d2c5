"""Looking closer at a part of the table."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF

from listbuilder.gui.table.ground import Ground
from listbuilder.tabletop.questions import Point

_CLOSEST = 4.0
_EDGE = 24  # Pixels between the table and the widget's edge, and round whatever is kept in view.


@dataclass(frozen=True)
class Zoom:
    """So many `times` the size that fits, with the point `at` of the table under the pixel `under`."""

    times: float = 1.0
    at: Point = (0.0, 0.0)
    under: Point = (0.0, 0.0)

    def ground(self, whole: Ground, widget: QRectF) -> Ground:
        """The table at this zoom. It never leaves an edge of the widget that it could cover."""
        if self.times == 1:
            return whole
        room, scale = widget.adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE), whole.scale * self.times
        size = whole.box.size() * self.times
        corner = QPointF(*self.under) - QPointF(*self.at) * scale
        left = _between(corner.x(), room.left(), room.right() - size.width())
        top = _between(corner.y(), room.top(), room.bottom() - size.height())
        return Ground(whole.width, whole.depth, QRectF(QPointF(left, top), size))

    def by(self, factor: float, ground: Ground, pixel: QPointF) -> "Zoom":
        """Closer or further, about a pixel."""
        times = _between(round(self.times * factor, 2), 1, _CLOSEST)
        return Zoom(times if times > 1.05 else 1, ground.inches_at(pixel), (pixel.x(), pixel.y()))

    def showing(self, point: Point, ground: Ground, widget: QRectF) -> "Zoom":
        """The same, or moved to put a point in the middle if that is out of view."""
        if self.times == 1 or widget.adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE).contains(ground.place_of(*point)):
            return self
        return replace(self, at=point, under=(widget.center().x(), widget.center().y()))


def _between(value: float, one: float, other: float) -> float:
    return min(max(value, min(one, other)), max(one, other))
