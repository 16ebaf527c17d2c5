"""The table editor's picture, where pieces are dragged, turned and sized."""

import math
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPen, QPixmap

from listbuilder.app.table_file import MOST_SIDE, OwnTable
from listbuilder.core.words import inches
from listbuilder.gui.sim.canvas import CENTRE, RIGHT, Canvas, Painted, colour
from listbuilder.gui.table.ground import INK, Ground
from listbuilder.tabletop.replay import Shape
from listbuilder.tabletop.terrain import TerrainPiece

_RULER = 28
_HANDLE = 6.0
_STALK = 22.0
_STEP, _FINE_STEP = 0.5, 0.1
_TURN_STEP = 15
_SQUARE = 6
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class Grip(Enum):
    """What a drag does."""

    MOVE = auto()
    SIZE = auto()
    TURN = auto()


class TableCanvas(Painted):
    """`edited` gives the selected piece as it should now be, and a key that one drag's edits share."""

    selected = Signal(object)
    edited = Signal(object, object)

    def __init__(self, table: OwnTable, colours: Sequence[str]) -> None:
        super().__init__("The table")
        self.setMinimumSize(420, 300)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self._table, self._colours = replace(table, photo=b""), colours
        self._markings: Sequence[Shape] = ()
        self._photo: QPixmap | None = None
        self._chosen: int | None = None
        self._drag: tuple[Grip, float, float, object] | None = None

    def show_table(self, table: OwnTable, chosen: int | None, markings: Sequence[Shape]) -> None:
        """Show a table with its zones and objectives."""
        if table.photo != self._table.photo:
            photo = QPixmap()
            self._photo = photo if table.photo and photo.loadFromData(table.photo) else None
        self._table, self._chosen, self._markings = table, chosen, markings
        self.redraw("; ".join(piece.type for piece in table.layout.pieces))

    def ground(self) -> Ground:
        """Where the table lies in the widget."""
        layout = self._table.layout
        return Ground(layout.width, layout.depth, QRectF(self.rect()).adjusted(_RULER + 8, 12, -16, -_RULER))

    def handles(self) -> dict[Grip, QPointF]:
        """Where the selected piece can be sized and turned."""
        if self._chosen is None:
            return {}
        ground, shape = self.ground(), self._shapes()[self._chosen]
        frame, box = ground.frame_of(shape), ground.upright(shape)
        if shape.round:
            return {Grip.SIZE: frame.map(QPointF(box.right(), 0))}
        return {Grip.SIZE: frame.map(box.bottomRight()), Grip.TURN: frame.map(QPointF(0, box.top() - _STALK))}

    def draw(self, canvas: Canvas) -> None:
        ground, shapes = self.ground(), self._shapes()
        ground.paint(canvas, [*shapes, *self._markings], self._colours, self._photo)
        for at in range(0, int(ground.width) + 1, _SQUARE):
            spot = ground.place_of(at, ground.depth)
            canvas.text(QRectF(spot.x() - 20, spot.y() + 5, 40, 16), inches(at), CENTRE, "muted", 11)
        for at in range(_SQUARE, int(ground.depth) + 1, _SQUARE):
            spot = ground.place_of(0, ground.depth - at)
            canvas.text(QRectF(spot.x() - 40, spot.y() - 8, 33, 16), inches(at), RIGHT, "muted", 11)
        if self._chosen is None:
            return
        shape, handles = shapes[self._chosen], self.handles()
        canvas.setBrush(Qt.BrushStyle.NoBrush)
        for ink, width in ((INK, 4), (QColor("white"), 2)):
            canvas.setPen(QPen(ink, width))
            canvas.drawPath(ground.outline(shape))
            if Grip.TURN in handles:
                canvas.drawLine(
                    ground.frame_of(shape).map(QPointF(0, ground.upright(shape).top())), handles[Grip.TURN]
                )
        canvas.setPen(QPen(QColor("white"), 2))
        canvas.setBrush(colour("accent"))
        for grip, point in handles.items():
            box = QRectF(point.x() - _HANDLE, point.y() - _HANDLE, 2 * _HANDLE, 2 * _HANDLE)
            corner = _HANDLE if grip is Grip.TURN else 1
            canvas.drawRoundedRect(box, corner, corner)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        grip, index = self._under(event.position())
        self.selected.emit(index)
        if index is not None:
            piece, (x, y) = self._table.layout.pieces[index], self.ground().inches_at(event.position())
            self._drag = grip, x - piece.x, y - piece.y, object()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag is None or self._chosen is None:
            grip, index = self._under(event.position())
            shape = Qt.CursorShape.OpenHandCursor if grip is Grip.MOVE else Qt.CursorShape.CrossCursor
            self.setCursor(Qt.CursorShape.ArrowCursor if index is None else shape)
            return
        grip, held_x, held_y, key = self._drag
        piece, (x, y) = self._table.layout.pieces[self._chosen], self.ground().inches_at(event.position())
        fine = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        step = _FINE_STEP if fine else _STEP
        if grip is Grip.MOVE:
            piece = self._moved(piece, _snapped(x - held_x, step), _snapped(y - held_y, step))
        elif grip is Grip.TURN:
            turn = math.degrees(math.atan2(x - piece.x, piece.y - y))
            piece = replace(piece, turn=_snapped(turn, 1 if fine else _TURN_STEP) % 360)
        else:
            piece = _sized(piece, x - piece.x, y - piece.y, step)
        self.edited.emit(piece, key)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._drag = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, pieces = Qt.Key(event.key()), self._table.layout.pieces
        if key == Qt.Key.Key_Space and pieces:
            self.selected.emit(0 if self._chosen is None else (self._chosen + 1) % len(pieces))
        elif key in _ARROWS and self._chosen is not None:
            piece, (across, down) = pieces[self._chosen], _ARROWS[key]
            step = _FINE_STEP if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else _STEP
            self.edited.emit(
                self._moved(piece, piece.x + across * step, piece.y + down * step), ("keys", self._chosen)
            )
        else:
            super().keyPressEvent(event)

    def _shapes(self) -> list[Shape]:
        return [piece.feature().shape("") for piece in self._table.layout.pieces]

    def _under(self, position: QPointF) -> tuple[Grip, int | None]:
        """A handle, or else the smallest piece there, so that none is ever out of reach."""
        for grip, point in self.handles().items():
            if QLineF(point, position).length() <= _HANDLE + 3:
                return grip, self._chosen
        ground, pieces = self.ground(), self._table.layout.pieces
        x, y = ground.inches_at(position)
        found = [
            index for index, piece in enumerate(pieces) if piece.feature().covers(x, y, 3 / ground.scale)
        ]
        return Grip.MOVE, min(
            found, key=lambda index: pieces[index].width * pieces[index].depth, default=None
        )

    def _moved(self, piece: TerrainPiece, x: float, y: float) -> TerrainPiece:
        layout = self._table.layout
        return replace(
            piece, x=round(min(max(x, 0), layout.width), 2), y=round(min(max(y, 0), layout.depth), 2)
        )


def _snapped(value: float, step: float) -> float:
    return round(round(value / step) * float(step), 2)


def _sized(piece: TerrainPiece, dx: float, dy: float, step: float) -> TerrainPiece:
    """The piece grown about its centre until its handle is this far from there."""
    cos, sin = math.cos(math.radians(piece.turn)), math.sin(math.radians(piece.turn))
    halves = [math.hypot(dx, dy)] * 2 if piece.round else [dx * cos + dy * sin, dy * cos - dx * sin]
    width, depth = (min(max(_snapped(2 * half, step), step), float(MOST_SIDE)) for half in halves)
    return replace(piece, width=width, depth=depth)
