"""The board that a person plays on, with the mouse or with a cursor that the arrow keys move."""

import math
from collections.abc import Collection, Mapping
from dataclasses import replace

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPen, QPixmap, QPolygonF, QWheelEvent

from listbuilder.app.replay_steps import Point, Standing, Step
from listbuilder.gui.kit.theme import colours, paint_emblem
from listbuilder.gui.play.marks import (
    HARM,
    HINT,
    WHITE,
    Marks,
    Preview,
    draw_banner,
    draw_callout,
    draw_path,
    draw_reach,
    draw_shadows,
)
from listbuilder.gui.play.zoom import Zoom
from listbuilder.gui.sim.bases import square
from listbuilder.gui.sim.board import Board
from listbuilder.gui.sim.canvas import Canvas
from listbuilder.gui.table.ground import INK, Ground
from listbuilder.printing.colours import ink_on
from listbuilder.tabletop.replay import NEUTRAL, Replay

Key = Qt.Key
_ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
_FINE_STEP = 0.2
_DRAG_PIXELS = 6
_WHEEL_NOTCH = 120
ZOOM_STEP = 1.3


class PlayBoard(Board):
    """While the pieces stand still, the whole board is kept as a picture, so that dragging is smooth."""

    pointed = Signal(object)
    """The point of the table under the pointer or the cursor, or None."""
    clicked = Signal(object)
    pressed = Signal()
    grabbed = Signal(int)
    """A drag has begun on this piece. It ends as a click, unless `let_go` is called."""

    def __init__(self) -> None:
        super().__init__()
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.tokens: Mapping[str, tuple[str, str]] = {}
        self.leaders: Collection[int] = ()
        self.zoom = Zoom()
        self.marks = Marks()
        self.preview = Preview()
        self.cursor_at: Point = (0.0, 0.0)
        self._pressed: QPointF | None = None
        self._dragging = False
        self._laid: tuple[object, Ground] | None = None
        self._still: tuple[object, QPixmap] | None = None

    def show_step(self, replay: Replay, step: Step | None, moment: float = 1.0) -> None:
        self._still = None
        super().show_step(replay, step, moment)
        if step and moment == 0:
            self.bring_into_view(step.events[0].piece if step.events[0].target < 0 else step.events[0].target)

    def bring_into_view(self, where: int | Point) -> None:
        """When zoomed in, move the view to a piece or a point that lies outside it."""
        if point := self.standing_at(where) if isinstance(where, int) else where:
            self.zoom = self.zoom.showing(point, self._ground(), QRectF(self.rect()))

    def zoom_by(self, factor: float, pixel: QPointF | None = None) -> None:
        """Look closer or further, about a pixel or else the cursor."""
        about = self.place_of(self.cursor_at) if pixel is None else pixel
        self.zoom = self.zoom.by(factor, self._ground(), about)
        self.update()

    def show_marks(self, marks: Marks) -> None:
        """Show what the open question allows."""
        self.marks, self._still = marks, None
        self.update()

    def show_preview(self, preview: Preview) -> None:
        """Show what a click would do."""
        if preview != self.preview or self.hasFocus():
            self.preview = preview
            self.update()

    def standing_at(self, piece: int) -> Point | None:
        """Where a piece is drawn, unless it is off the table."""
        now = self._step.after[piece] if self._step and 0 <= piece < len(self._step.after) else Standing()
        return None if now.fallen else now.at

    def piece_at(self, point: Point) -> int:
        """The miniature on a point of the table, or -1."""
        scale, found = self._ground().scale, []
        for index, piece in enumerate(self._replay.pieces):
            at = self.standing_at(index) if piece.side != NEUTRAL else None
            if at and math.dist(at, point) * scale <= self._radius(index) + 2:
                found.append((math.dist(at, point), index))
        return min(found)[1] if found else -1

    def let_go(self) -> None:
        """End a drag with no click."""
        self._pressed = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed, self._dragging = event.position(), False
            self.pressed.emit()
        else:
            self.zoom_by(1, event.position())  # The table now follows the pointer.

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(ZOOM_STEP ** (event.angleDelta().y() / _WHEEL_NOTCH), event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.let_go()  # Or a double click would spend two actions.

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & ~Qt.MouseButton.LeftButton:
            self.zoom = replace(self.zoom, under=(event.position().x(), event.position().y()))
            self.update()
        ground, start = self._ground(), self._pressed
        if (
            start is not None
            and not self._dragging
            and QLineF(start, event.position()).length() > _DRAG_PIXELS
        ):
            self._dragging = True
            if (piece := self.piece_at(ground.inches_at(start))) >= 0:
                self.grabbed.emit(piece)
        self.pointed.emit(self._on_table(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed is not None and event.button() == Qt.MouseButton.LeftButton:
            self._pressed = None
            if point := self._on_table(event.position()):
                self.clicked.emit(point)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._move_cursor(0, 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Key(event.key())
        if key in _ARROWS:
            fine = event.modifiers() & Qt.KeyboardModifier.ShiftModifier and not self._replay.tiled
            self._move_cursor(*(each * (_FINE_STEP if fine else 1) for each in _ARROWS[key]))
        elif key in (Key.Key_Return, Key.Key_Enter, Key.Key_Space):
            self.clicked.emit(self.cursor_at)
        else:
            super().keyPressEvent(event)

    def _move_cursor(self, across: float, down: float) -> None:
        x, y = self.cursor_at
        x, y = (
            min(max(x + across, 0.5), self._replay.width - 0.5),
            min(max(y + down, 0.5), self._replay.height - 0.5),
        )
        self.cursor_at = (x, y)
        self.bring_into_view(self.cursor_at)
        self.pointed.emit(self.cursor_at)
        self.update()

    def _on_table(self, position: QPointF) -> Point | None:
        ground = self._ground()
        return ground.inches_at(position) if ground.box.contains(position) else None

    def draw(self, canvas: Canvas) -> None:
        if not self._step:
            canvas.fillRect(self.rect(), QColor(colours().panel))
            return
        if self._moment < 1:
            super().draw(canvas)
            return
        if self._still is None or self._still[0] != self._looks():
            picture = self._blank()
            still = Canvas(picture)
            with still:
                self._prepare(still)
                super().draw(still)
                self._draw_hint(still)
                if self.marks.banner:
                    draw_banner(still, self._ground().box.intersected(QRectF(self.rect())), self.marks.banner)
            self._still = (self._looks(), picture)
        canvas.drawPixmap(0, 0, self._still[1])
        self._draw_preview(canvas)
        if self.hasFocus():
            self._draw_cursor(canvas)

    def _ground(self) -> Ground:
        fit = (self.width(), self.height(), self._replay, self.bases, self.zoom)
        if self._laid is None or self._laid[0] != fit:
            self._laid = (fit, self.zoom.ground(super()._ground(), QRectF(self.rect())))
        return self._laid[1]

    def _has_roll(self) -> bool:
        return self.zoom.times == 1 and super()._has_roll()

    def _looks(self) -> object:
        return super()._looks(), self.zoom

    def _draw_table(self, canvas: Canvas) -> None:
        super()._draw_table(canvas)
        draw_reach(canvas, self._ground(), self.marks, self._replay.tiled)
        canvas.setPen(QPen(INK, 1))
        for index, ring in self.marks.rings.items():
            if at := self.standing_at(index):
                radius = self._radius(index) + 4
                corner = radius * 0.45 if self._replay.pieces[index].side else radius
                canvas.setBrush(QColor(ring.value))
                canvas.drawRoundedRect(square(self.place_of(at), radius), corner, corner)

    def _draw_piece(self, canvas: Canvas, index: int, piece: Standing, centre: QPointF) -> None:
        radius = self._radius(index)
        if heading := self.marks.headings.get(index):
            ahead = QPointF(*heading)
            aside = QPointF(-ahead.y(), ahead.x()) * 7
            canvas.setPen(QPen(INK, 1))
            canvas.setBrush(WHITE)
            foot = centre + ahead * (radius - 2)
            canvas.drawPolygon(QPolygonF([foot + aside, foot - aside, foot + ahead * 14]))
        own = [self.tokens[state] for state in piece.states if state in self.tokens]
        super()._draw_piece(canvas, index, replace(piece, states=piece.states[len(own) :]), centre)
        if index in self.leaders:
            _draw_token(canvas, centre + QPointF(-0.8, -0.8) * radius, "crown", INK.name())
        for number, (emblem, colour) in enumerate(own, len(own) < len(piece.states)):
            _draw_token(canvas, centre + QPointF(0.85 * radius, 11 * number - 0.8 * radius), emblem, colour)

    def _draw_tags(self, canvas: Canvas, step: Step, fighters: list[tuple[int, Standing, QPointF]]) -> None:
        if not self.marks.spots:  # A name would hide them.
            super()._draw_tags(canvas, step, fighters)

    def _draw_hint(self, canvas: Canvas) -> None:
        goal = self.marks.goal
        for path in self.marks.hint:
            draw_path(canvas, self._ground(), path, HINT, True)
        for spot in [path[0] for path in self.marks.hint if len(path) == 1] + ([goal] if goal else []):
            canvas.setBrush(Qt.BrushStyle.NoBrush)
            for ink, width in ((WHITE, 6), (HINT, 3)):
                canvas.setPen(QPen(ink, width))
                canvas.drawEllipse(square(self.place_of(spot), 20))
        if goal:
            paint_emblem(canvas, square(self.place_of(goal), 11), "flag-variant", HINT)

    def _draw_preview(self, canvas: Canvas) -> None:
        preview, ground = self.preview, self._ground()
        end = preview.path[-1] if preview.path else self.standing_at(preview.piece)
        if end is None:
            return
        eye, anchor, below = ground.place_of(*end), preview.piece, False
        if preview.view.shadows:
            draw_shadows(canvas, ground, self._replay.shapes, eye)
        for seen, style in (
            (preview.view.clear, Qt.PenStyle.SolidLine),
            (preview.view.cover, Qt.PenStyle.DashLine),
        ):
            canvas.setPen(QPen(HARM, 1.2, style))
            for at in filter(None, map(self.standing_at, seen)):
                canvas.drawLine(eye, ground.place_of(*at))
        if preview.path:
            draw_path(canvas, ground, preview.path, WHITE, preview.piece < 0)
            below = preview.path[0][1] < end[1]
        if len(preview.path) == 1 and preview.piece < 0:
            canvas.setBrush(Qt.BrushStyle.NoBrush)
            canvas.drawEllipse(square(eye, 10))
        if preview.path and preview.piece >= 0:
            canvas.setOpacity(0.8)
            side = self._replay.pieces[preview.piece].side
            self.bases.paint(canvas, preview.piece, eye, self._radius(preview.piece), side)
            canvas.setOpacity(1)
        if aim := self.standing_at(preview.target):
            line = QLineF(eye, ground.place_of(*aim))
            if (free := line.length() - self._radius(preview.target) - 4) > 30:
                ends = (line.pointAt(inset / line.length()) for inset in (self._radius(preview.piece), free))
                draw_path(canvas, ground, [ground.inches_at(each) for each in ends], HARM, True)
            eye, anchor, below = line.p2(), preview.target, line.dy() > 0
        if preview.lines:
            around = square(eye, (self._radius(anchor) if anchor >= 0 else 4) + 8)
            draw_callout(canvas, QRectF(self.rect()), around, below, preview)

    def _draw_cursor(self, canvas: Canvas) -> None:
        at = self.place_of(self.cursor_at)
        for ink, width in ((WHITE, 4), (INK, 2)):
            canvas.setPen(QPen(ink, width))
            canvas.drawLines([at + QPointF(x, y) for x, y in ((-9, 0), (9, 0), (0, -9), (0, 9))])


def _draw_token(canvas: Canvas, centre: QPointF, emblem: str, colour: str) -> None:
    canvas.setPen(QPen(WHITE, 1))
    canvas.setBrush(QColor(colour))
    canvas.drawEllipse(square(centre, 6.5))
    paint_emblem(canvas, square(centre, 5.5), emblem, QColor(ink_on(colour)))
