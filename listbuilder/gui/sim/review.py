"""The review beside a battle's board: the win chance over time, the dice's part, and the turning points."""

from bisect import bisect_right

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPolygonF, QShowEvent
from PySide6.QtWidgets import QProgressBar, QVBoxLayout, QWidget

from listbuilder.app.looks import colours_of
from listbuilder.app.review import Review, TurningPoint, review
from listbuilder.app.saved_battle import SavedBattle
from listbuilder.core.words import percent
from listbuilder.gui.kit.task import Task
from listbuilder.gui.kit.widgets import button, clear, column, label, panel, row, scrolling
from listbuilder.gui.sim.canvas import RIGHT, SIDES, Canvas, Painted, colour, pen

_LINE = 20
_BADGE = 9


class ChanceChart(Painted):
    """Above the middle the first list is winning. `picked` gives the log's event under a click."""

    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__("Win chance over the battle")
        self.setFixedHeight(170)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.sides = ("", "")
        self.colours = SIDES
        self._chances: list[float] = []
        self._events: list[int] = []
        self._turns: list[int] = []
        self._now = 0

    def show_review(self, reviewed: Review) -> None:
        """Draw a battle's chances."""
        self._chances = [*reviewed.chances, reviewed.last]
        self._events = [moment.events for moment in (*reviewed.course.activations, reviewed.course.end)]
        self._turns = [point.activation + 1 for point in reviewed.turning_points]

    def show_event(self, event: int) -> None:
        """Mark where the board stands."""
        if self._chances:
            self._now = max(bisect_right(self._events, event) - 1, 0)
            self.redraw(f"{self.sides[0]}: {percent(self._chances[self._now])}")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        area = self._area()
        share = min(max((event.position().x() - area.left()) / area.width(), 0), 1)
        self.picked.emit(self._events[round(share * (len(self._events) - 1))])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def draw(self, canvas: Canvas) -> None:
        area = self._area()
        points = [self._place(number) for number in range(len(self._chances))]
        middle = area.center().y()
        canvas.bar(area, "line", 0, 0.35)
        filled = QPolygonF([QPointF(area.left(), middle), *points, QPointF(area.right(), middle)])
        for side, top in enumerate((area.top(), middle)):
            canvas.setClipRect(QRectF(area.left(), top, area.width(), area.height() / 2))
            canvas.setBrush(colour(self.colours[side], 0.55))
            canvas.drawPolygon(filled)
        canvas.setClipping(False)
        canvas.setPen(pen("text", 1.5))
        canvas.drawPolyline(points)
        now = points[self._now].x()
        canvas.setPen(pen("accent", 2))
        canvas.drawLine(QLineF(now, area.top(), now, area.bottom()))
        for count, number in enumerate(self._turns, 1):
            centre = points[number]
            badge = QRectF(centre.x() - _BADGE, centre.y() - _BADGE, 2 * _BADGE, 2 * _BADGE)
            canvas.bar(badge, "text", _BADGE)
            canvas.inked(badge, str(count), colour("panel"), 11)
        chance = self._chances[self._now]
        for side, (top, share) in enumerate(((0, chance), (self.height() - _LINE, 1 - chance))):
            line = QRectF(area.left(), top, area.width(), _LINE)
            canvas.text(line.adjusted(0, 0, -90, 0), self.sides[side], role=self.colours[side], bold=True)
            canvas.text(line, f"{percent(share)} here", RIGHT, "muted")

    def _area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_BADGE, _LINE + _BADGE, -_BADGE, -_LINE - _BADGE)

    def _place(self, number: int) -> QPointF:
        area = self._area()
        across = number / (len(self._chances) - 1)
        return QPointF(
            area.left() + area.width() * across, area.bottom() - area.height() * self._chances[number]
        )


class ReviewPanel(QWidget):
    """Starts work when it is first seen. `picked` asks for an event of the log to be shown on the board."""

    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.review: Review | None = None
        self._battle: SavedBattle | None = None
        self._event = 0
        self.task = Task(self)
        self.task.done.connect(self._show)
        self.progress = QProgressBar()
        self.progress.setTextVisible(False)
        self.task.progress.connect(lambda share: self.progress.setValue(int(100 * share)))
        self.summary = label(wrap=True)
        self.task.failed.connect(self._fail)
        self.chart = ChanceChart()
        self.chart.picked.connect(self.picked)
        self.points = QVBoxLayout()
        self.points.setSpacing(6)
        self.setLayout(column(scrolling(column(self.chart, self.summary, self.progress, self.points, None))))

    def set_battle(self, battle: SavedBattle) -> None:
        """Drop the last battle's review."""
        self.task.cancel()
        self.review, self._battle = None, battle
        self.chart.sides, self.chart.colours = battle.setup.sides, colours_of(battle.setup.a, battle.setup.b)
        self.chart.hide()
        clear(self.points)
        self.summary.setText("Bots are playing on from each moment of the battle, to see who was winning…")
        self.progress.setValue(0)
        self.progress.show()
        if self.isVisible():
            self._start()

    def show_event(self, event: int) -> None:
        """Follow the board."""
        self._event = event
        self.chart.show_event(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._start()

    def _start(self) -> None:
        battle = self._battle
        if battle and self.review is None and not self.task.running:
            self.task.start(lambda job: review(battle, job.cancelled, job.report))

    def _fail(self, cause: str) -> None:
        self.progress.hide()
        self.summary.setText(f"The battle could not be reviewed: {cause}")

    def _show(self, reviewed: Review | None) -> None:
        if reviewed is None:
            return
        self.review = reviewed
        self.progress.hide()
        self.summary.setText(reviewed.summary(self.chart.sides))
        if reviewed.chances:
            self.chart.show_review(reviewed)
            self.chart.show_event(self._event)
            self.chart.show()
        for number, point in enumerate(reviewed.turning_points, 1):
            self.points.addWidget(self._card(number, point))

    def _card(self, number: int, point: TurningPoint) -> QWidget:
        show = button(f"Show &{number}", lambda: self.picked.emit(point.event))
        words = column(
            label(f"{number}. {point.change(self.chart.sides)}", wrap=True),
            label(point.text, "muted", wrap=True),
            spacing=2,
        )
        return panel(row(words, show, grow=words), 8)
