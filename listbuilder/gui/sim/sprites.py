"""Bases that are drawn once and then copied, since a battle repaints them many times a second."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPixmap

from listbuilder.app.looks import Look
from listbuilder.gui.sim.bases import Bases
from listbuilder.gui.sim.canvas import Canvas

_MARGIN = 8  # For the number and the shadow.
_MOST_PICTURES = 1000

_Paint = Callable[[Canvas, int, QPointF, float, int], None]


class Sprites(Bases):
    """Looks as Bases does, to the nearest pixel."""

    def __init__(self, colours: Sequence[str], looks: Sequence[Look]) -> None:
        super().__init__(colours, looks)
        self._pictures: dict[object, QPixmap] = {}

    def paint(self, canvas: Canvas, index: int, centre: QPointF, radius: float, side: int) -> None:
        self._copy(super().paint, canvas, index, centre, radius, side)

    def paint_number(self, canvas: Canvas, index: int, centre: QPointF, radius: float, side: int) -> None:
        self._copy(super().paint_number, canvas, index, centre, radius, side)

    def _copy(
        self, paint: _Paint, canvas: Canvas, index: int, centre: QPointF, radius: float, side: int
    ) -> None:
        ratio, half = canvas.device().devicePixelRatioF(), math.ceil(radius) + _MARGIN
        key = (paint, index, radius, ratio)
        if key not in self._pictures:
            if len(self._pictures) > _MOST_PICTURES:  # Each size of the window has its own.
                self._pictures.clear()
            picture = QPixmap(round(2 * half * ratio), round(2 * half * ratio))
            picture.setDevicePixelRatio(ratio)
            picture.fill(Qt.GlobalColor.transparent)
            sprite = Canvas(picture)
            with sprite:
                sprite.setFont(canvas.font())
                sprite.setRenderHint(Canvas.RenderHint.Antialiasing)
                paint(sprite, index, QPointF(half, half), radius, side)
            self._pictures[key] = picture
        canvas.drawPixmap(centre - QPointF(half, half), self._pictures[key])
