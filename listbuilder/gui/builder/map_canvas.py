"""A tile map, drawn with coordinates. It reports strokes of the mouse and the keys, and edits nothing."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, qGray
from PySide6.QtWidgets import QSizePolicy, QWidget

from listbuilder.core.content import Map, Mark, Square, tile_name
from listbuilder.core.verdict import Tile
from listbuilder.gui.kit.theme import LIGHT, colours, paint_emblem

_MARGIN = 18
_CENTRE = Qt.AlignmentFlag.AlignCenter
_ARROWS: dict[int, Tile] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
# Tiles keep the game's own colours in either theme, so what is drawn on them uses the light theme's.
_INK = LIGHT.text


class MapCanvas(QWidget):
    """A stroke is `begun` on the `current` tile, `continued` on each that it enters, and then `ended`."""

    begun = Signal(bool)  # Whether it erases.
    continued = Signal()
    ended = Signal()
    cancelled = Signal()
    pointed = Signal()
    stepped = Signal()  # The keys moved the cursor, perhaps out of view.

    def __init__(self) -> None:
        super().__init__()
        self.map = Map("", ())
        self.colour = LIGHT.side_a
        self.current: Tile = (0, 0)
        self.across: float | None = None  # How far across its tile the mouse is, if the mouse chose it.
        self.breaches: Collection[Tile] = ()
        self.stressed: Collection[Tile] = ()
        self.held: Mark | None = None
        self._stroking = False
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName("Map")

    def size_for(self, side: int) -> QSize:
        """The size at which tiles are this many pixels wide."""
        columns, rows = self._extent()
        return QSize(columns * side + _MARGIN + 2, rows * side + _MARGIN + 2)

    def show_map(self, shown: Map) -> None:
        """Draw this map from now on."""
        self.map = shown
        self.current = self._nearest(*self.current)
        self.update()

    def square(self, tile: Tile) -> Square:
        """What is on a tile."""
        return self.map.rows[tile[1]][tile[0]]

    def box(self, tile: Tile) -> QRectF:
        """Where a tile is drawn."""
        columns, rows = self._extent()
        side = max(min((self.width() - _MARGIN - 2) // columns, (self.height() - _MARGIN - 2) // rows), 1)
        left = (self.width() + _MARGIN - side * columns) // 2
        return QRectF(left + tile[0] * side, _MARGIN + tile[1] * side, side, side)

    def _extent(self) -> Tile:
        return (len(self.map.rows[0]), len(self.map.rows)) if self.map.rows else (1, 1)

    def _nearest(self, column: int, row: int) -> Tile:
        columns, rows = self._extent()
        return min(max(column, 0), columns - 1), min(max(row, 0), rows - 1)

    def _tile_at(self, point: QPointF) -> Tile | None:
        first = self.box((0, 0))
        column, self.across = divmod((point.x() - first.left()) / first.width(), 1)
        tile = int(column), int((point.y() - first.top()) // first.height())
        return tile if self.map.rows and tile == self._nearest(*tile) else None

    def _point_at(self, tile: Tile) -> None:
        """Move the cursor. A stroke takes in every tile on the way, however fast the mouse went."""
        (x, y), steps = self.current, max(abs(a - b) for a, b in zip(tile, self.current, strict=True))
        for step in range(1, steps + 1) if self._stroking else ():
            self.current = (x + round((tile[0] - x) * step / steps), y + round((tile[1] - y) * step / steps))
            self.continued.emit()
        if steps:
            self.current = tile
            self.pointed.emit()
            self.update()

    def _begin(self, erasing: bool) -> None:
        self._stroking = True
        self.begun.emit(erasing)

    def _end(self) -> None:
        if self._stroking:
            self._stroking = False
            self.ended.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        erasing = event.button() == Qt.MouseButton.RightButton
        self._end()
        if (tile := self._tile_at(event.position())) and (
            erasing or event.button() == Qt.MouseButton.LeftButton
        ):
            self._point_at(tile)
            self._begin(erasing)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if tile := self._tile_at(event.position()):
            if not event.buttons():  # A stroke of the keys must not follow a nudged mouse.
                self._end()
            self._point_at(tile)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if tile := self._tile_at(event.position()):
            self._point_at(tile)
        elif self._stroking:
            self.cancelled.emit()
        self._end()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, self.across = event.key(), None
        if not self.map.rows:
            super().keyPressEvent(event)
        elif key in _ARROWS:
            if not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self._end()
            elif not self._stroking:
                self._begin(False)
            self._point_at(
                self._nearest(self.current[0] + _ARROWS[key][0], self.current[1] + _ARROWS[key][1])
            )
            self.stepped.emit()
        elif key in (
            Qt.Key.Key_Space,
            Qt.Key.Key_Return,
            Qt.Key.Key_Enter,
            Qt.Key.Key_Delete,
            Qt.Key.Key_Backspace,
        ):
            self._end()
            self._begin(key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace))
            self._end()
        elif key == Qt.Key.Key_Escape:
            self.cancelled.emit()
            self._end()
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Shift:
            self._end()
        super().keyReleaseEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._end()
        super().focusOutEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.map.rows:
            return
        with QPainter(self) as painter:
            for y, row in enumerate(self.map.rows):
                for x, square in enumerate(row):
                    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
                    painter.setPen(QColor(0, 0, 0, 45))
                    painter.setBrush(QColor(square.colour))
                    painter.drawRect(self.box((x, y)))
                    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                    self._draw_square(painter, self.box((x, y)), square)
            for tile in {*self.breaches, *self.stressed}:
                self._draw_breach(painter, self.box(tile), tile in self.stressed)
            cursor = self.box(self.current)
            if self.held and self.held not in self.square(self.current).marks:
                painter.setOpacity(0.6)
                self._draw_unit(painter, _part(cursor, 0.15, 0.15, 0.7), self.held)
                painter.setOpacity(1)
            _outline(painter, cursor, LIGHT.panel, 4 if self.hasFocus() else 2)
            _outline(painter, cursor, LIGHT.accent, 2 if self.hasFocus() else 1)
            self._draw_coordinates(painter)

    def _draw_coordinates(self, painter: QPainter) -> None:
        """The letters stay in view when the map is scrolled."""
        (columns, rows), c = self._extent(), colours()
        for y in range(rows):
            box = self.box((0, y))
            place = QRectF(box.left() - _MARGIN, box.top(), _MARGIN, box.height())
            self._write(painter, place, str(y + 1), c.accent if y == self.current[1] else c.muted, 11)
        top = max(-self.y(), 0) if self.parentWidget() else 0
        if top:
            painter.fillRect(QRectF(0, top, self.width(), _MARGIN), QColor(c.panel))
        for x in range(columns):
            box = self.box((x, 0))
            place = QRectF(box.left(), top, box.width(), _MARGIN)
            self._write(painter, place, tile_name(x, 0)[0], c.accent if x == self.current[0] else c.muted, 11)

    def _draw_square(self, painter: QPainter, box: QRectF, square: Square) -> None:
        units = [mark for mark in square.marks if mark.unit is not None]
        things = [mark for mark in square.marks if mark.unit is None]
        if ground := next((thing.colour for thing in things if thing.colour), ""):
            painter.setPen(QColor(ground).darker(150))
            painter.setBrush(QColor(ground))
            painter.drawRoundedRect(_part(box, 0.06, 0.06, 0.9), 2, 2)
        if square.emblem and not things:
            paint_emblem(painter, _part(box, 0.15, 0.15, 0.7), square.emblem, QColor(0, 0, 0, 110))
        if len(things) == 1 and not units:
            paint_emblem(painter, _part(box, 0.1, 0.1, 0.8), things[0].emblem, QColor(_INK))
        elif things:
            size = min(0.48, 1 / len(things))
            for i, thing in enumerate(things):
                paint_emblem(painter, _part(box, 0.02 + i * size, 0.0, size), thing.emblem, QColor(_INK))
        size = 0.54 if len(units) > 1 else 0.6 if things else 0.76
        for i, unit in enumerate(units):
            left = (1 - size) * (i / (len(units) - 1) if len(units) > 1 else 0.85 if things else 0.5)
            self._draw_unit(painter, _part(box, left, 0.99 - size if things else (1 - size) / 2, size), unit)

    def _draw_unit(self, painter: QPainter, box: QRectF, unit: Mark) -> None:
        held, fill = unit == self.held, QColor(self.colour)
        painter.setPen(QPen(fill if held else QColor(LIGHT.panel), 2 if held else 1))
        painter.setBrush(QColor(LIGHT.panel) if held else fill)
        painter.drawEllipse(box)
        self._write(
            painter,
            box,
            unit.label,
            _INK if held or qGray(fill.rgb()) > 150 else LIGHT.panel,
            box.height() * 0.62,
        )

    def _draw_breach(self, painter: QPainter, box: QRectF, stressed: bool) -> None:
        if stressed:
            wash = QColor(LIGHT.bad)
            wash.setAlpha(70)
            painter.fillRect(box, wash)
        _outline(painter, box.adjusted(1, 1, -1, -1), LIGHT.bad, 3.5 if stressed else 1.5)
        badge = _part(box, 0.6, -0.06, 0.46)
        painter.setPen(QColor(LIGHT.panel))
        painter.setBrush(QColor(LIGHT.bad))
        painter.drawRoundedRect(badge, 2, 2)
        self._write(painter, badge, "!", LIGHT.panel, badge.height() * 0.85)

    def _write(self, painter: QPainter, box: QRectF, text: str, colour: str, pixels: float) -> None:
        font = self.font()
        font.setPixelSize(max(round(pixels), 1))
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(QColor(colour))
        painter.drawText(box, _CENTRE | Qt.TextFlag.TextDontClip, text)


def _part(box: QRectF, left: float, top: float, size: float) -> QRectF:
    """A square within a tile, by fractions of its side."""
    side = box.width()
    return QRectF(box.left() + left * side, box.top() + top * side, size * side, size * side)


def _outline(painter: QPainter, box: QRectF, colour: str, width: float) -> None:
    painter.setPen(QPen(QColor(colour), width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(box)
