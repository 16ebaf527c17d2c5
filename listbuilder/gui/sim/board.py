"""The table, drawn from whatever shapes, pieces and events a game has recorded."""

import math
from itertools import pairwise
from string import digits
from textwrap import wrap

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QToolTip

from listbuilder.app.replay_steps import Point, Standing, Step
from listbuilder.core.content import tile_name
from listbuilder.core.words import inches
from listbuilder.gui.kit.theme import colours, paint_emblem
from listbuilder.gui.kit.widgets import tip
from listbuilder.gui.sim.bases import Bases, square
from listbuilder.gui.sim.canvas import CENTRE, LEFT, RIGHT, Canvas, Painted
from listbuilder.gui.table.ground import INK, Ground
from listbuilder.tabletop.replay import NEUTRAL, Event, EventKind, Replay

_MARGIN = 20
_SMALLEST_RADIUS = 8.0
_ROLL_WIDTH = 150
_ROLL_LINE = 17
_TAG_LETTERS = 22
_BLOW_LANDS = 0.6  # How far through its step an attack shows its result.
_HARM, _AID, _GOLD = QColor("#b3170f"), QColor("#0f6b34"), QColor("#e6b422")


class Board(Painted):
    """One step of a replay, at any moment from its start (0) to its end (1)."""

    def __init__(self) -> None:
        super().__init__("Board")
        self.setMinimumSize(320, 300)
        self.bases = Bases()
        self._replay = Replay()
        self._step: Step | None = None
        self._moment = 1.0
        self._table: tuple[object, QPixmap] | None = None

    def show_step(self, replay: Replay, step: Step | None, moment: float = 1.0) -> None:
        """Show a step, or with None an empty table."""
        self._replay, self._step, self._moment = replay, step, moment
        self.redraw(step.text if step else "")

    def place_of(self, point: Point) -> QPointF:
        """Where a point of the table is in the widget."""
        return self._ground().place_of(*point)

    def about(self, position: QPointF) -> str:
        """What is under the pointer: the pieces, or failing them the scenery."""
        found = [
            ", ".join((self._replay.pieces[index].name, *piece.states))
            for index, piece, centre in self._placed()
            if not piece.fallen and QLineF(centre, position).length() <= self._radius(index)
        ]
        ground = self._ground()
        scenery = [s.label for s in self._replay.shapes if s.label and ground.outline(s).contains(position)]
        return "\n".join(found or scenery)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), tip(self.about(QPointF(event.pos()))), self)
            return True
        return super().event(event)

    def draw(self, canvas: Canvas) -> None:
        if not self._step:
            return
        pieces, placed = self._replay.pieces, self._placed()
        self._draw_table(canvas)
        fighters = [entry for entry in placed if pieces[entry[0]].side != NEUTRAL]
        centres = {index: centre for index, _, centre in fighters}
        for index, piece, centre in placed:
            if pieces[index].side == NEUTRAL:
                self._draw_marker(canvas, index, centre)
            elif piece.fallen:
                mark = square(centre, min(self._radius(index) * 0.4, 6))
                canvas.setPen(self._pen(index, Qt.PenStyle.SolidLine))
                canvas.drawLines([mark.topLeft(), mark.bottomRight(), mark.topRight(), mark.bottomLeft()])
        for event in self._step.events:
            if event.kind == EventKind.MOVE and event.piece in centres:
                canvas.setPen(self._pen(event.piece, Qt.PenStyle.DotLine))
                canvas.drawPolyline([self.place_of(point) for point in _walked(event.path, self._moment)])
        for index, piece, centre in fighters:
            if not piece.fallen:
                self._draw_piece(canvas, index, piece, centre)
        for event in self._step.events:
            is_blow = event.kind in (EventKind.SHOT, EventKind.MELEE, EventKind.AID)
            if is_blow and event.piece in centres and event.target in centres:
                self._draw_attack(canvas, event, QLineF(centres[event.piece], centres[event.target]))
        self._draw_tags(canvas, self._step, fighters)
        if self._has_roll():
            self._draw_roll(canvas, fighters)

    def _has_roll(self) -> bool:
        """Whether there is room beside the table to list who is who."""
        replay, height = self._replay, self.height() - 2 * _MARGIN
        spare = self.width() - 2 * _MARGIN - height * replay.width / (replay.height or 1)
        return spare > 0.7 * _ROLL_WIDTH and (len(self.bases.looks) + 1) * _ROLL_LINE <= height

    def _ground(self) -> Ground:
        right = _MARGIN + (_ROLL_WIDTH - 12 if self._has_roll() else 0)
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -right, -_MARGIN)
        return Ground(self._replay.width, self._replay.height, room)

    def _radius(self, index: int) -> float:
        return max(self._replay.pieces[index].radius * self._ground().scale, _SMALLEST_RADIUS)

    def _pen(self, index: int, style: Qt.PenStyle) -> QPen:
        ink = QColor(self.bases.colours[self._replay.pieces[index].side])
        return QPen(ink, 2.2, style, Qt.PenCapStyle.RoundCap)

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

    def _looks(self) -> object:
        return self.size(), self.devicePixelRatioF(), colours()

    def _blank(self) -> QPixmap:
        picture = QPixmap(self.size() * self.devicePixelRatioF())
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        picture.fill(QColor(colours().panel))
        return picture

    def _prepare(self, canvas: Canvas) -> None:
        canvas.setFont(self.font())
        canvas.setRenderHint(Canvas.RenderHint.Antialiasing)

    def _draw_table(self, canvas: Canvas) -> None:
        """The terrain is most of a frame's work, so it is kept as a picture."""
        replay = self._replay
        looks = (self._looks(), self.bases, replay.width, replay.height, list(replay.shapes))
        if self._table is None or self._table[0] != looks:
            picture = self._blank()
            table = Canvas(picture)
            with table:
                self._prepare(table)
                self._draw_terrain(table)
            self._table = (looks, picture)
        canvas.drawPixmap(0, 0, self._table[1])

    def _draw_terrain(self, canvas: Canvas) -> None:
        replay, ground = self._replay, self._ground()
        ground.paint(canvas, replay.shapes, self.bases.colours)
        if replay.tiled:
            self._draw_tile_names(canvas)
        else:
            size, box = f"{inches(replay.width)} by {inches(replay.height)}", ground.box
            canvas.text(QRectF(box.x(), box.bottom() + 4, box.width(), 16), size, RIGHT, "muted", 10)

    def _draw_tile_names(self, canvas: Canvas) -> None:
        """Letters and numbers along the edges, by which the log names tiles."""
        for column in range(round(self._replay.width)):
            box = square(self.place_of((column + 0.5, 0)) - QPointF(0, 11), 9)
            canvas.text(box, tile_name(column, 0).rstrip(digits), CENTRE, "muted", 10)
        for row in range(round(self._replay.height)):
            box = square(self.place_of((0, row + 0.5)) - QPointF(12, 0), 9)
            canvas.text(box, str(row + 1), CENTRE, "muted", 10)

    def _draw_marker(self, canvas: Canvas, index: int, centre: QPointF) -> None:
        """An objective, in the ring that a base must touch."""
        canvas.setClipRect(self._ground().box)
        canvas.setPen(QPen(_GOLD.darker(140), 1.5, Qt.PenStyle.DashLine))
        canvas.setBrush(QColor(_GOLD.red(), _GOLD.green(), _GOLD.blue(), 70))
        canvas.drawEllipse(square(centre, self._radius(index)))
        canvas.setClipping(False)
        canvas.setPen(QPen(INK, 1))
        canvas.setBrush(_GOLD)
        canvas.drawEllipse(square(centre, 11))
        paint_emblem(canvas, square(centre, 7.5), self._replay.pieces[index].emblem, INK)

    def _draw_piece(self, canvas: Canvas, index: int, piece: Standing, centre: QPointF) -> None:
        radius = self._radius(index)
        if self._step and index == self._step.active:
            canvas.setPen(Qt.PenStyle.NoPen)
            canvas.setBrush(QColor(255, 255, 255, 170))
            canvas.drawEllipse(square(centre, radius + 6))
        self.bases.paint(canvas, index, centre, radius, self._replay.pieces[index].side)
        if piece.states:
            pip = square(centre + QPointF(0.8, -0.8) * radius, 5.5)
            canvas.setPen(QPen(INK, 1))
            canvas.setBrush(_GOLD)
            canvas.drawEllipse(pip)
            canvas.inked(pip, "!", INK, 9)

    def _draw_attack(self, canvas: Canvas, event: Event, line: QLineF) -> None:
        reach = min(self._moment / _BLOW_LANDS, 1.0)
        length, start, end = line.length(), self._radius(event.piece), self._radius(event.target)
        ink = _AID if event.kind == EventKind.AID else _HARM
        canvas.setBrush(ink)
        if length > start + end + 12:
            tail, head = start / length, 1 - (end + 2) / length
            arrow = QLineF(line.pointAt(tail), line.pointAt(tail + (head - tail) * reach))
            canvas.setPen(
                QPen(ink, 2, Qt.PenStyle.DashLine if event.kind == EventKind.AID else Qt.PenStyle.SolidLine)
            )
            canvas.drawLine(arrow)
            barbs = [QLineF.fromPolar(9, line.angle() + turn).p2() + arrow.p2() for turn in (155, -155)]
            canvas.setPen(QPen(ink, 2))
            canvas.drawPolygon(QPolygonF([arrow.p2(), *barbs]))
        canvas.setPen(QPen(ink, 2))
        if event.kind == EventKind.SHOT:
            canvas.setBrush(Qt.BrushStyle.NoBrush)
            canvas.drawEllipse(square(line.p2(), end + 4 + 10 * (1 - reach)))
        else:
            badge = line.center() + QLineF.fromPolar(max(start, end) + 4, line.angle() % 180 + 90).p2()
            canvas.drawEllipse(square(badge, 9 * reach))
            emblem = "plus-thick" if event.kind == EventKind.AID else "sword-cross"
            paint_emblem(canvas, square(badge, max(7 * reach, 0.1)), emblem, QColor("white"))

    def _draw_tags(self, canvas: Canvas, step: Step, fighters: list[tuple[int, Standing, QPointF]]) -> None:
        """The names and states of the step's own pieces: under the lowest, and over any other."""
        involved = {step.active, step.events[0].piece, step.events[0].target}
        tagged = [entry for entry in fighters if entry[0] in involved]
        lowest = max((centre.y() for _, _, centre in tagged), default=0)
        for index, piece, centre in tagged:
            lines = [(self._replay.pieces[index].name, "text")]
            lines += [(line, "warn") for line in wrap(", ".join(piece.states), _TAG_LETTERS)]
            width = min(max(canvas.width_of(text, 11, True) for text, _ in lines), 190) + 8
            height, gap = 14 * len(lines) + 2, self._radius(index) + 6
            top = centre.y() + gap if centre.y() == lowest else centre.y() - gap - height
            left = min(max(centre.x() - width / 2, 0), self.width() - width)
            box = QRectF(left, min(max(top, 0), self.height() - height), width, height)
            canvas.bar(box, "panel", 4, 0.9)
            for number, (text, role) in enumerate(lines):
                canvas.text(
                    QRectF(box.x() + 4, box.y() + 1 + 14 * number, width - 8, 14),
                    text,
                    CENTRE,
                    role,
                    11,
                    True,
                )

    def _draw_roll(self, canvas: Canvas, fighters: list[tuple[int, Standing, QPointF]]) -> None:
        """Every number and name: the second side's from the top down, and the first's at the bottom."""
        box, pieces = self._ground().box, self._replay.pieces
        standings = {index: piece for index, piece, _ in fighters}
        for side in (0, 1):
            members = [index for index, piece in enumerate(pieces) if piece.side == side]
            top = _MARGIN if side else self.height() - _MARGIN - len(members) * _ROLL_LINE
            for line, index in enumerate(members):
                standing, y = standings.get(index, Standing()), top + line * _ROLL_LINE
                centre = QPointF(box.right() + 19, y + _ROLL_LINE / 2)
                canvas.setOpacity(0.35 if standing.fallen else 1)
                self.bases.paint_number(canvas, index, centre, 7.5, side)
                words = QRectF(centre.x() + 12, y, self.width() - centre.x() - 12, _ROLL_LINE)
                is_active = bool(self._step and self._step.active == index)
                canvas.text(
                    words, pieces[index].name, LEFT, "warn" if standing.states else "text", 11, is_active
                )
        canvas.setOpacity(1)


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
