"""A force as large tiles to tap, each with its photo, its boxes and its state."""

from dataclasses import dataclass, replace
from math import ceil
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from listbuilder.core.companion import Companion, Piece, Side
from listbuilder.core.force import Force
from listbuilder.core.roster import Photo
from listbuilder.gui.builder.thumbnails import thumbnail
from listbuilder.gui.kit.theme import colours, paint_emblem
from listbuilder.gui.kit.widgets import STRETCH, column, label, scrolling, tip
from listbuilder.gui.sim.canvas import LEFT, RIGHT, SIDES, Canvas, colour, pen

_LEAST_HEIGHT, _GOOD_HEIGHT, _MOST_HEIGHT = 35, 50, 104
_LEAST_WIDTH = 165
_GAP = 3
_LEAST_TYPE = 12


@dataclass(frozen=True)
class Look:
    """How a tile is drawn now."""

    ticked: int = 0
    marks: str = ""
    done: bool = False
    out: bool = False
    lit: bool = False
    tappable: bool = False


class Tile(QAbstractButton):
    """One miniature. Its type grows with the room that it gets."""

    def __init__(self, piece: Piece, photo: Photo | None, emblem: str, ink: str) -> None:
        super().__init__()
        self.piece, self._photo, self._emblem, self._ink = piece, photo, emblem, ink
        self.look = Look()
        self._drawn: tuple[object, QPixmap] | None = None
        self.setAccessibleName(piece.name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(_LEAST_HEIGHT)
        self.setMaximumHeight(_MOST_HEIGHT)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setEnabled(False)

    def sizeHint(self) -> QSize:
        return QSize(_LEAST_WIDTH, _LEAST_HEIGHT)

    def show_look(self, look: Look) -> None:
        """Draw the tile anew, if it has changed."""
        if look != self.look:
            self.look = look
            self.setEnabled(look.tappable)
            state = "Out of the game" if look.out else look.marks
            self.setAccessibleDescription(state)
            self.setToolTip(tip("\n".join(filter(None, (self.piece.name, self.piece.line, state)))))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        canvas = Canvas(self)
        with canvas:
            canvas.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw_frame(canvas)
            canvas.drawPixmap(0, 0, self._face())

    def _face(self) -> QPixmap:
        """All but the frame, kept as a picture: most taps change the frames of a whole side, and no more."""
        ratio = self.devicePixelRatioF()
        key = (replace(self.look, lit=False, tappable=False), self.size(), ratio, colours())
        if self._drawn is None or self._drawn[0] != key:
            face = QPixmap(self.size() * ratio)
            face.setDevicePixelRatio(ratio)
            face.fill(Qt.GlobalColor.transparent)
            canvas = Canvas(face)
            with canvas:
                canvas.setFont(self.font())
                canvas.setRenderHint(QPainter.RenderHint.Antialiasing)
                canvas.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                self._draw(canvas)
            self._drawn = key, face
        return self._drawn[1]

    def _draw_frame(self, canvas: Canvas) -> None:
        look, side = self.look, self._ink
        frame = QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
        canvas.bar(frame, "window" if look.out else "panel", 7)
        if look.lit:
            canvas.bar(frame, side, 7, 0.24)
        canvas.setBrush(Qt.BrushStyle.NoBrush)
        if self.hasFocus():
            canvas.setPen(pen("text", 3))
        else:
            canvas.setPen(pen(side, 3 if look.lit else 1.5) if look.lit or look.tappable else pen("line"))
        canvas.drawRoundedRect(frame, 7, 7)

    def _draw(self, canvas: Canvas) -> None:
        look, side, height = self.look, self._ink, self.height()
        canvas.setOpacity(0.45 if look.out else 1)
        size = min(height - 10, self.width() // 5)
        picture = QRectF(5, (height - size) / 2, size, size)
        if self._photo and (photo := thumbnail(self._photo, 2 * _MOST_HEIGHT)):
            canvas.drawPixmap(picture, photo, QRectF(photo.rect()))
        else:
            inset = size / 8
            paint_emblem(canvas, picture.adjusted(inset, inset, -inset, -inset), self._emblem, colour(side))
        large = round(min(max(height * 0.38, 15), 32, self.width() / 11))
        small = max(round(large * 0.72), 12)
        top = (height - 1.2 * (large + small)) / 2
        upper = QRectF(picture.right() + 6, top, self.width() - picture.right() - 14, 1.2 * large)
        lower = QRectF(upper.x(), upper.bottom(), upper.width(), 1.2 * small)
        if look.done and not look.out:
            tick = QRectF(upper.right() - large, upper.y(), large, upper.height())
            paint_emblem(canvas, tick, "check-bold", colour("muted"))
            upper.setRight(tick.x() - 4)
        large = _fitting(canvas, self.piece.name, large, upper.width())
        canvas.text(upper, self.piece.name, LEFT, "muted" if look.done else "text", large, True)
        if look.out:
            middle = upper.center().y() + 1
            canvas.setPen(pen("text", 2))
            width = min(canvas.width_of(self.piece.name, large, True), upper.width())
            canvas.drawLine(round(upper.x()), round(middle), round(upper.x() + width), round(middle))
            return
        if self.piece.boxed:
            lower.setLeft(self._draw_boxes(canvas, lower) + 6)
        if look.marks:
            size = _fitting(canvas, look.marks, small, lower.width())
            width = min(canvas.width_of(look.marks, size, True), lower.width())
            canvas.text(lower, look.marks, RIGHT, "bad", size, True)
            lower.setRight(lower.right() - width - 8)
        parts = self.piece.line.split(", ")
        while parts and canvas.width_of(", ".join(parts), small) > lower.width():
            parts.pop()
        canvas.text(lower, ", ".join(parts), LEFT, "muted", small)

    def _draw_boxes(self, canvas: Canvas, line: QRectF) -> float:
        """Draw the first track, and return where it ends."""
        count = self.piece.tracks[0].boxes
        step = min(line.height(), line.width() * (0.45 if self.look.marks else 0.9) / count)
        for number in range(count):
            box = QRectF(line.x() + number * step, line.y() + 2, max(step - 2.5, 1), line.height() - 4)
            ticked = number < self.look.ticked
            canvas.setPen(pen("bad" if ticked else "edge"))
            canvas.setBrush(colour("bad", float(ticked)))
            canvas.drawRoundedRect(box, 2, 2)
        return line.x() + count * step


def _fitting(canvas: Canvas, text: str, size: int, width: float) -> int:
    """The largest bold type up to this size in which a text fits, short of being too small to read."""
    return max(min(size, int(size * (width - 2) / canvas.width_of(text, size, True))), _LEAST_TYPE)


class ForcePanel(QWidget):
    """A side's name, its standing and its tiles, in as many columns as it takes to show them all."""

    tapped = Signal(int)

    def __init__(self, companion: Companion[Any], side: Side, force: Force, ink: str) -> None:
        super().__init__()
        self._companion, self._side = companion, side
        self.tiles: dict[int, Tile] = {}
        for index, miniature in zip(companion.of_side(side), force.miniatures, strict=True):
            tile = Tile(companion.pieces[index], miniature.unit.photo, force.emblem(miniature.unit), ink)
            tile.clicked.connect(lambda _=False, index=index: self.tapped.emit(index))
            self.tiles[index] = tile
        self.name = label(companion.names[side], SIDES[side])
        self.standing = label(role="large")
        for line in (self.name, self.standing):
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._grid = QGridLayout()
        self._grid.setSpacing(_GAP)
        self._columns = 0
        tiles = column(self._grid, STRETCH, spacing=0)
        tiles.setStretch(0, 1000)
        self._area = scrolling(tiles)
        layout = column(self.name, self.standing, self._area, grow=self._area, spacing=2)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def show_state(self, tappable: set[int], lit: set[int | None]) -> None:
        """Show the side as it stands."""
        companion = self._companion
        self.standing.setText(companion.standing(self._side))
        for index, tile in self.tiles.items():
            ticked = companion.ticked(index, tile.piece.tracks[0].label)
            marks = ", ".join(companion.marks(index))
            tile.show_look(
                Look(
                    ticked,
                    marks,
                    companion.has_gone(index),
                    companion.is_out(index),
                    index in lit,
                    index in tappable,
                )
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        fit = max(self._area.height() // (_GOOD_HEIGHT + _GAP), 1)
        columns = max(min(ceil(len(self.tiles) / fit), self.width() // _LEAST_WIDTH), 1)
        if columns != self._columns:
            self._columns, rows = columns, ceil(len(self.tiles) / columns)
            for tile in self.tiles.values():
                self._grid.removeWidget(tile)
            for number, tile in enumerate(self.tiles.values()):
                self._grid.addWidget(tile, number % rows, number // rows)
