"""The table, drawn from whatever shapes, pieces and events a game has recorded."""

import math
from itertools import pairwise
from string import digits
from textwrap import wrap

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPen, QPolygonF
from PySide6.QtWidgets import QToolTip

from listbuilder.app.replay_steps import Point, Standing, Step
from listbuilder.core.content import tile_name
from listbuilder.core.words import inches
from listbuilder.gui.kit.theme import icon
from listbuilder.gui.kit.widgets import tip
from listbuilder.gui.sim.canvas import CENTRE, RIGHT, SIDES, Canvas, Painted, colour, pen
from listbuilder.tabletop.replay import Event, EventKind, Replay, Shape

_MARGIN = 18
_SMALLEST_RADIUS = 8.0
_GRID_INCHES = 6
_NAME_ALL_UP_TO = 16
_TAG_LETTERS = 22
_BLOW_LANDS = 0.6  # How far through its step an attack shows its result.


def draw_base(canvas: Canvas, centre: QPointF, radius: float, side: int) -> None:
    """A side's base, round for the first and square for the second, so that colour is not needed."""
    canvas.setPen(pen("panel", 1.5))
    canvas.setBrush(colour(SIDES[side]))
    corner = radius * 0.35 if side else radius
    canvas.drawRoundedRect(_square(centre, radius * 0.92 if side else radius), corner, corner)


class Board(Painted):
    """One step of a replay, at any moment from its start (0) to its end (1)."""

    def __init__(self) -> None:
        super().__init__("Board")
        self.setMinimumSize(320, 300)
        self._replay = Replay()
        self._step: Step | None = None
        self._moment = 1.0

    def show_step(self, replay: Replay, step: Step | None, moment: float = 1.0) -> None:
        """Show a step, or with None an empty table."""
        self._replay, self._step, self._moment = replay, step, moment
        self.redraw(step.text if step else "")

    def place_of(self, point: Point) -> QPointF:
        """Where a point of the table is in the widget."""
        scale = self._scale()
        return QPointF(
            self.width() / 2 + (point[0] - self._replay.width / 2) * scale,
            self.height() / 2 + (point[1] - self._replay.height / 2) * scale,
        )

    def about(self, position: QPointF) -> str:
        """What is under the pointer: the pieces, or failing them the scenery."""
        found = [
            ", ".join((self._replay.pieces[index].name, *piece.states))
            for index, piece, centre in self._placed()
            if not piece.fallen and QLineF(centre, position).length() <= self._radius(index)
        ]
        scenery = [s.label for s in self._replay.shapes if s.label and self._box(s).contains(position)]
        return "\n".join(found or scenery)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), tip(self.about(QPointF(event.pos()))), self)
            return True
        return super().event(event)

    def draw(self, canvas: Canvas) -> None:
        if not self._step:
            return
        self._draw_table(canvas)
        placed = self._placed()
        centres = {index: centre for index, _, centre in placed}
        for index, piece, centre in placed:
            if piece.fallen:
                mark = _square(centre, min(self._radius(index) * 0.4, 6))
                canvas.setPen(pen(SIDES[self._replay.pieces[index].side], 2.5, opacity=0.45))
                canvas.drawLines([mark.topLeft(), mark.bottomRight(), mark.topRight(), mark.bottomLeft()])
        for event in self._step.events:
            if event.kind == EventKind.MOVE and event.path:
                canvas.setPen(pen(SIDES[self._replay.pieces[event.piece].side], 2, Qt.PenStyle.DotLine))
                canvas.drawPolyline([self.place_of(point) for point in _walked(event.path, self._moment)])
        for index, piece, centre in placed:
            if not piece.fallen:
                self._draw_piece(canvas, index, centre)
        for event in self._step.events:
            if (
                event.kind in (EventKind.SHOT, EventKind.MELEE, EventKind.AID)
                and event.piece in centres
                and event.target in centres
            ):
                self._draw_attack(canvas, event, QLineF(centres[event.piece], centres[event.target]))
        self._draw_tags(canvas, self._step, placed)

    def _scale(self) -> float:
        across = (self.width() - 2 * _MARGIN) / (self._replay.width or 1)
        return min(across, (self.height() - 2 * _MARGIN) / (self._replay.height or 1))

    def _radius(self, index: int) -> float:
        return max(self._replay.pieces[index].radius * self._scale(), _SMALLEST_RADIUS)

    def _box(self, shape: Shape) -> QRectF:
        corner = self.place_of((shape.x + shape.width, shape.y + shape.height))
        return QRectF(self.place_of((shape.x, shape.y)), corner)

    def _placed(self) -> list[tuple[int, Standing, QPointF]]:
        """Every piece that is on the table at this moment, and where."""
        if not self._step:
            return []
        step = self._step
        paths = {
            event.piece: event.path for event in step.events if event.kind == EventKind.MOVE and event.path
        }
        waiting = self._moment < _BLOW_LANDS and step.events[0].kind in (
            EventKind.SHOT,
            EventKind.MELEE,
            EventKind.AID,
            EventKind.MOVE,
        )
        placed = []
        for index, piece in enumerate(step.before if waiting else step.after):
            at = _walked(paths[index], self._moment)[-1] if index in paths and self._moment < 1 else piece.at
            if at:
                placed.append((index, piece, self.place_of(at)))
        return placed

    def _draw_table(self, canvas: Canvas) -> None:
        replay = self._replay
        table = QRectF(self.place_of((0, 0)), self.place_of((replay.width, replay.height)))
        canvas.bar(table, "raised", 2)
        canvas.bar(table, "good", 2, 0.06)
        canvas.setPen(pen("edge", opacity=0.25))
        pitch = 1 if replay.tiled else _GRID_INCHES
        for x in range(pitch, math.ceil(replay.width), pitch):
            canvas.drawLine(self.place_of((x, 0)), self.place_of((x, replay.height)))
        for y in range(pitch, math.ceil(replay.height), pitch):
            canvas.drawLine(self.place_of((0, y)), self.place_of((replay.width, y)))
        for shape in replay.shapes:
            self._draw_shape(canvas, shape)
        canvas.setPen(pen("edge", 1.5))
        canvas.setBrush(Qt.BrushStyle.NoBrush)
        canvas.drawRoundedRect(table, 2, 2)
        if replay.tiled:
            self._draw_tile_names(canvas)
        else:
            size = f"{inches(replay.width)} by {inches(replay.height)}, in {inches(_GRID_INCHES)} squares"
            canvas.text(QRectF(table.x(), table.bottom() + 2, table.width(), 16), size, RIGHT, "muted", 10)

    def _draw_tile_names(self, canvas: Canvas) -> None:
        """Letters and numbers along the edges, by which the log names tiles."""
        for column in range(round(self._replay.width)):
            box = _square(self.place_of((column + 0.5, 0)) - QPointF(0, 9), 9)
            canvas.text(box, tile_name(column, 0).rstrip(digits), CENTRE, "muted", 10)
        for row in range(round(self._replay.height)):
            box = _square(self.place_of((0, row + 0.5)) - QPointF(10, 0), 9)
            canvas.text(box, str(row + 1), CENTRE, "muted", 10)

    def _draw_shape(self, canvas: Canvas, shape: Shape) -> None:
        """Games give one colour for both themes, so it is laid thinly over the table's own."""
        box, fill = self._box(shape).adjusted(0.5, 0.5, -0.5, -0.5), QColor(shape.colour)
        canvas.setPen(QPen(fill, 1.2) if shape.emblem else Qt.PenStyle.NoPen)
        fill.setAlphaF(fill.alphaF() * (0.45 if shape.emblem else 0.25))
        canvas.setBrush(fill)
        if shape.round:
            canvas.drawEllipse(box)
        else:
            canvas.drawRoundedRect(box, 2, 2)
        if shape.emblem:
            size = min(box.width(), box.height(), 44) * 0.3
            icon(shape.emblem, "muted").paint(canvas, _square(box.center(), size).toRect())

    def _draw_piece(self, canvas: Canvas, index: int, centre: QPointF) -> None:
        piece, radius = self._replay.pieces[index], self._radius(index)
        if self._step and index == self._step.active:
            canvas.bar(_square(centre, radius + 6), SIDES[piece.side], radius + 6, 0.3)
        draw_base(canvas, centre, radius, piece.side)
        if piece.emblem:
            icon(piece.emblem, "on_accent").paint(canvas, _square(centre, radius * 0.7).toRect())

    def _draw_attack(self, canvas: Canvas, event: Event, line: QLineF) -> None:
        reach = min(self._moment / _BLOW_LANDS, 1.0)
        length, start, end = line.length(), self._radius(event.piece), self._radius(event.target)
        role = "good" if event.kind == EventKind.AID else "bad"
        if length > start + end + 12:
            tail, head = start / length, 1 - (end + 2) / length
            arrow = QLineF(line.pointAt(tail), line.pointAt(tail + (head - tail) * reach))
            canvas.setPen(
                pen(role, 2, Qt.PenStyle.DashLine if event.kind == EventKind.AID else Qt.PenStyle.SolidLine)
            )
            canvas.drawLine(arrow)
            barbs = [QLineF.fromPolar(9, line.angle() + turn).p2() + arrow.p2() for turn in (155, -155)]
            canvas.setPen(pen(role, 2))
            canvas.setBrush(colour(role))
            canvas.drawPolygon(QPolygonF([arrow.p2(), *barbs]))
        if event.kind == EventKind.SHOT:
            canvas.setPen(pen(role, 2))
            canvas.setBrush(Qt.BrushStyle.NoBrush)
            canvas.drawEllipse(_square(line.p2(), end + 4 + 10 * (1 - reach)))
        else:
            badge = line.center() + QLineF.fromPolar(max(start, end) + 4, line.angle() % 180 + 90).p2()
            canvas.bar(_square(badge, 10 * reach), role, 10)
            emblem = "plus-thick" if event.kind == EventKind.AID else "sword-cross"
            icon(emblem, "on_accent").paint(canvas, _square(badge, 7 * reach).toRect())

    def _draw_tags(self, canvas: Canvas, step: Step, placed: list[tuple[int, Standing, QPointF]]) -> None:
        """States and names, the step's own pieces first. Others' tags are left off where there is no room."""
        involved = {step.active, step.events[0].piece, step.events[0].target}
        standing = [entry for entry in placed if not entry[1].fallen or entry[0] in involved]
        taken = [_square(centre, self._radius(index) * 0.8) for index, _, centre in standing]
        for index, piece, centre in sorted(standing, key=lambda e: (e[0] not in involved, not e[1].states)):
            named = index in involved or len(self._replay.pieces) <= _NAME_ALL_UP_TO
            lines = [(self._replay.pieces[index].name, "text")] if named else []
            lines += [(line, "warn") for line in wrap(", ".join(piece.states), _TAG_LETTERS)]
            if not lines:
                continue
            bold = index in involved
            width = min(max(canvas.width_of(text, 11, bold) for text, _ in lines), 190) + 8
            spots = self._spots(centre, self._radius(index) + 3, width, 14 * len(lines) + 2)
            free = next((spot for spot in spots if not any(map(spot.intersects, taken))), None)
            if piece.states and not piece.fallen:
                pip = _square(centre + QPointF(0.8, -0.8) * self._radius(index), 5.5)
                canvas.bar(pip, "warn", 6)
                canvas.text(pip, "!", CENTRE, "on_accent", 9, True)
            if box := free or (spots[0] if bold else None):
                taken.append(box)
                canvas.bar(box, "panel", 4, 0.85)
                for number, (text, role) in enumerate(lines):
                    line = QRectF(box.x() + 4, box.y() + 1 + 14 * number, width - 8, 14)
                    canvas.text(line, text, CENTRE, role, 11, bold)

    def _spots(self, centre: QPointF, gap: float, width: float, height: float) -> list[QRectF]:
        """Where a tag could go: under, over, right or left of its piece, and always within the widget."""
        offsets = (
            (-width / 2, gap),
            (-width / 2, -gap - height),
            (gap, -height / 2),
            (-gap - width, -height / 2),
        )
        return [
            QRectF(
                min(max(centre.x() + x, 0), self.width() - width),
                min(max(centre.y() + y, 0), self.height() - height),
                width,
                height,
            )
            for x, y in offsets
        ]


def _square(centre: QPointF, radius: float) -> QRectF:
    return QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)


def _walked(path: tuple[Point, ...], share: float) -> list[Point]:
    """The first part of a path, by distance."""
    left = share * sum(math.dist(a, b) for a, b in pairwise(path))
    walked = [path[0]]
    for a, b in pairwise(path):
        leg = math.dist(a, b)
        if leg > left:
            return [*walked, (a[0] + (b[0] - a[0]) * left / leg, a[1] + (b[1] - a[1]) * left / leg)]
        left -= leg
        walked.append(b)
    return walked
