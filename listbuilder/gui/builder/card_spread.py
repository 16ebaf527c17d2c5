"""All of a list's cards, in the room that its rows leave."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QHideEvent, QImage, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from listbuilder.core.force import Force
from listbuilder.gui.builder.unit_table import UnitTable
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.task import Job, Task
from listbuilder.gui.kit.theme import colours
from listbuilder.gui.kit.widgets import column

_PAUSE_MS = 500
_GAP = 8
_LEAST_HEIGHT, _MOST_HEIGHT = 150, 400
_POKER = 63.5 / 88.9

Pictures = list[tuple[list[int], QImage]]
"""Each card, with the ids of its rows."""


def spread(shapes: Sequence[float], room: QSize) -> list[QRectF]:
    """Places in lines for cards that are so many times as wide as tall, as large as the room allows."""
    for height in range(_MOST_HEIGHT, 20, -5):
        places, x, y = list[QRectF](), _GAP / 2, _GAP
        for shape in shapes:
            width = round(height * shape)
            if places and x + width > room.width() - _GAP / 2:
                x, y = _GAP / 2, y + height + _GAP
            places.append(QRectF(x, y, width, height))
            x += width + _GAP
        if all(each.right() <= room.width() and each.bottom() + 3 <= room.height() for each in places):
            return places
    return []


class CardSpread(QWidget):
    """Drawn off the window's thread once edits pause, and only while on show. A click picks a card's unit."""

    picked = Signal(int)

    def __init__(self, open_list: OpenList) -> None:
        super().__init__()
        self._open_list = open_list
        self.pictures: Pictures = []
        self.places: list[QRectF] = []
        self._chosen: int | None = None
        self.setAccessibleName("All the cards")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._task = Task(self)
        self._task.done.connect(self._show)
        self._task.failed.connect(lambda: self._show([]))  # The selected unit's card says why.
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._render)
        open_list.changed.connect(self._draw_soon)

    def choose(self, unit_id: int | None) -> None:
        """Outline this unit's card."""
        if unit_id != self._chosen:
            self._chosen = unit_id
            self.update()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.WindowActivate, QEvent.Type.Show):  # The design may have changed.
            self._draw_soon()
        return super().event(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._pause.stop()
        self._task.cancel()
        self._show([])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show(self.pictures)
        self._draw_soon()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for (ids, _), place in zip(self.pictures, self.places, strict=False):
            if ids and place.contains(event.position()):
                self.picked.emit(ids[0])

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.SmoothPixmapTransform)
            for (ids, picture), place in zip(self.pictures, self.places, strict=False):
                painter.drawImage(place, picture)
                if self._chosen in ids:
                    pen = QPen(QColor(colours().accent), 3)
                    pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
                    painter.setPen(pen)
                    painter.drawRect(place.adjusted(-2, -2, 1, 1))
                else:
                    painter.setPen(QColor(colours().edge))
                    painter.drawRect(place.adjusted(0, 0, -1, -1))

    def _draw_soon(self) -> None:
        self._task.cancel()
        if self.isVisible():
            self._pause.start()

    def _render(self) -> None:
        force, room, scale = self._open_list.force, self.size(), max(self.devicePixelRatioF(), 1.5)
        self._task.start(lambda job: _pictures(force, room, scale, job))

    def _show(self, pictures: Pictures) -> None:
        self.pictures = pictures
        self.places = spread([picture.width() / picture.height() for _, picture in pictures], self.size())
        self.update()


class RowsAndCards(QWidget):
    """The table, and under it the cards if all of them fit at a size worth looking at."""

    def __init__(self, table: UnitTable, open_list: OpenList) -> None:
        super().__init__()
        self._table = table
        self._shared: object = None
        self.cards = CardSpread(open_list)
        self.cards.hide()
        layout = column(table, self.cards, spacing=0)
        layout.setStretch(0, 1000)
        layout.setStretch(1, 1)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.cards.picked.connect(table.select)
        open_list.changed.connect(self._share_room)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_room()

    def _share_room(self) -> None:
        needed = self._table.fit_rows(self.height())
        room = QSize(self.width(), self.height() - needed)
        if (needed, room) == self._shared:
            return
        self._shared = (needed, room)
        places = (
            spread([_POKER] * self._table.units.rowCount(), room) if room.height() > _LEAST_HEIGHT else []
        )
        fits = bool(places) and places[0].height() >= _LEAST_HEIGHT
        self._table.setMaximumHeight(needed if fits else self.maximumHeight())
        self.cards.setVisible(fits)


def _pictures(force: Force, room: QSize, scale: float, job: Job) -> Pictures:
    from listbuilder.app.card_preview import card_fronts, picture_of

    fronts = []
    for front in card_fronts(force):
        if job.cancelled():
            return []
        fronts.append(front)
    places = spread([face.width / face.height for _, face in fronts], room)
    return [
        (ids, QImage.fromData(picture_of(face, round(place.width() * scale))))
        for (ids, face), place in zip(fronts, places, strict=False)
        if not job.cancelled()
    ]
