"""The line above the board: how each side stands, and between them the first side's chance to win."""

import time

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor

from listbuilder.app.chances import win_chance
from listbuilder.app.play.session import Session
from listbuilder.app.saved_battle import SavedBattle
from listbuilder.core.words import percent
from listbuilder.gui.kit.task import Job
from listbuilder.gui.play.later import LaterTask
from listbuilder.gui.sim.bases import Bases
from listbuilder.gui.sim.canvas import CENTRE, LEFT, RIGHT, Canvas, Painted
from listbuilder.tabletop.replay import EventKind

_METER = 190
_PATIENCE = 0.2  # Seconds, after which a rough estimate is better than a stale one.


class Standings(Painted):
    """`chance` is None until it is known, and while it is hidden."""

    def __init__(self) -> None:
        super().__init__("Sides")
        self.setFixedHeight(38)
        self.bases = Bases()
        self.chance: float | None = None
        self._sides = ("", "")
        self._facts = ["", ""]
        self._judged: object = None
        self.task = LaterTask(self)
        self.task.progress.connect(self._show_chance)
        self.task.done.connect(self._show_chance)

    def show_sides(self, session: Session) -> None:
        """Count both sides as they stand."""
        replay = session.game.replay
        fallen = {event.piece for event in replay.events if event.kind is EventKind.REMOVE}
        self._sides = session.setup.sides
        for side in (0, 1):
            pieces = [index for index, piece in enumerate(replay.pieces) if piece.side == side]
            left = f"{len(set(pieces) - fallen)} of {len(pieces)} left"
            self._facts[side] = ", ".join(filter(None, (left, session.guide.standing(side))))
        self._describe()

    def judge(self, session: Session | None) -> None:
        """Work the chance out in the background, or with None hide it."""
        if session is None or session.question is None:
            self.task.cancel()
            self._judged = None
            self._show_chance(None)
            return
        battle = session.saved()
        moment = (session, battle.answers[: -1 if session.only_picked() else None])
        if moment != self._judged:
            self._judged = moment
            self.task.start(lambda job: _chance(job, battle))

    def _show_chance(self, chance: float | None) -> None:
        self.chance = chance
        self._describe()

    def _describe(self) -> None:
        sides = "; ".join(f"{name}: {facts}" for name, facts in zip(self._sides, self._facts, strict=True))
        self.redraw(sides + ("" if self.chance is None else f". Chance to win: {_rounded(self.chance)}"))

    def draw(self, canvas: Canvas) -> None:
        room = (self.width() - _METER) / 2 - 36
        for side, align in enumerate((LEFT, RIGHT)):
            self.bases.paint_plain(canvas, QPointF(self.width() - 11 if side else 11, 18), 9, side)
            left = self.width() - 28 - room if side else 28
            canvas.text(QRectF(left, 0, room, 19), self._sides[side], align, size=13, bold=True)
            canvas.text(QRectF(left, 19, room, 17), self._facts[side], align, "muted")
        if self.chance is not None:
            box = QRectF((self.width() - _METER) / 2, 22, _METER, 9)
            above = QRectF(box.x(), 0, _METER, 19)
            canvas.text(above, "Chance to win", CENTRE, "muted")
            canvas.text(above, _rounded(round(self.chance, 2)), LEFT, bold=True)
            canvas.text(above, _rounded(1 - round(self.chance, 2)), RIGHT, bold=True)
            canvas.setPen(Qt.PenStyle.NoPen)
            canvas.fillRect(box, QColor(self.bases.colours[1]))
            canvas.fillRect(QRectF(box.x(), 22, _METER * self.chance, 9), QColor(self.bases.colours[0]))
            canvas.bar(QRectF(box.x() + _METER * self.chance - 1, 19, 3, 15), "text", 1)


def _chance(job: Job, battle: SavedBattle) -> float | None:
    started = time.monotonic()

    def so_far(chance: float) -> None:
        if time.monotonic() - started > _PATIENCE:
            job.report(chance)

    return win_chance(battle, job.cancelled, so_far)


def _rounded(chance: float) -> str:
    """A few hundred battles never make anything certain."""
    return percent(min(max(chance, 0.001), 0.999))
