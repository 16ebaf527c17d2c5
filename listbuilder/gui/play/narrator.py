"""Showing what has happened, line by line: on the board, in the dice tray and in the log."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum
from itertools import accumulate

from PySide6.QtCore import QAbstractAnimation, QObject, QVariantAnimation, Signal
from PySide6.QtGui import QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from listbuilder.app.play.session import Session, Throw
from listbuilder.app.replay_steps import Point, Standing, Step, steps_of
from listbuilder.gui.play.board import PlayBoard
from listbuilder.gui.play.dice import SETTLES, DiceTray
from listbuilder.tabletop.replay import Event, EventKind

_MILLISECONDS = {
    EventKind.HEADING: 450,
    EventKind.PLACE: 200,
    EventKind.MOVE: 650,
    EventKind.STATE: 700,
    EventKind.REMOVE: 900,
}
_USUAL_MILLISECONDS = 1100
_DICE_MILLISECONDS = 1700
_OWN_MILLISECONDS = {EventKind.HEADING: 0, EventKind.PLACE: 0, EventKind.MOVE: 220, EventKind.NOTE: 0}
_RECENT = 6
_CROWD = 20  # With more pieces than this, plain moves are shown sooner.


class Speed(Enum):
    """How long things take to show, beside the usual."""

    SLOW = 2.0
    NORMAL = 1.0
    FAST = 0.35
    INSTANT = 0.0


class Narrator(QObject):
    """Follows a session's log."""

    said = Signal(str)
    caught_up = Signal()

    def __init__(self, board: PlayBoard, tray: DiceTray, session: Session) -> None:
        super().__init__(board)
        self.board, self.tray, self.session = board, tray, session
        self.speed = Speed.NORMAL
        self.log = QPlainTextEdit(readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self.log.setAccessibleName("Log of the battle")
        self._steps: list[Step] = []
        self._starts: list[int] = []  # How many events come before each step.
        self._logged: list[str] = []
        self._showing = 0
        self._events: object = None  # How many were last read, and how they ended.
        self._throws: list[Throw] = []
        self._animation = QVariantAnimation(self)
        self._animation.setStartValue(0.0)
        self._animation.setEndValue(1.0)
        self._animation.valueChanged.connect(self._draw)
        self._animation.finished.connect(self._go_on)

    @property
    def busy(self) -> bool:
        """Whether a line is being shown."""
        return self._animation.state() == QAbstractAnimation.State.Running

    @property
    def heading(self) -> str:
        """The heading that the last line stands under."""
        return self._logged[self._last_heading()] if self._logged else ""

    @property
    def since(self) -> list[str]:
        """The last few lines under it."""
        return self._logged[self._last_heading() + 1 :][-_RECENT:]

    def _last_heading(self) -> int:
        numbers = reversed(range(len(self._logged)))
        return next((n for n in numbers if self._steps[n].events[0].kind is EventKind.HEADING), 0)

    def follow(self, session: Session) -> None:
        """Jump to how a session stands, as after an undo."""
        self._animation.stop()
        self.session = session
        self._read()
        for step in self._steps[len(self._logged) :]:
            self._write(step)
        self.tray.show_throws(())

    def tell(self) -> bool:
        """Begin to show whatever is new. Says whether that takes time; `caught_up` then follows."""
        events = self.session.game.replay.events
        if (len(events), events[-3:]) != self._events:
            self._read()
        return self._show_next(self.speed)

    def skip(self) -> None:
        """Show the rest at once."""
        if self.busy:
            self._animation.stop()
            self.tray.show_throws(self.tray.throws)
            self._show_next(Speed.INSTANT)
            self.caught_up.emit()

    def stop(self) -> None:
        """Show no more."""
        self._animation.stop()

    def rest(self, active: int, draft: Mapping[int, Point]) -> None:
        """Show the table as it stands, with any pieces of a draft."""
        standing = [
            Standing(draft[index]) if index in draft else now
            for index, now in enumerate(self._steps[-1].after)
        ]
        still = replace(self._steps[-1], events=(Event(EventKind.NOTE, self._steps[-1].text),))
        self.board.show_step(self.session.game.replay, replace(still, after=tuple(standing), active=active))

    def _read(self) -> None:
        """Lines that have been taken back leave the log."""
        replay = self.session.game.replay
        self._steps, self._events = steps_of(replay, self._steps), (len(replay.events), replay.events[-3:])
        same = (
            n
            for n, (text, step) in enumerate(zip(self._logged, self._steps, strict=False))
            if text != step.text
        )
        self._cut_log(next(same, len(self._steps)))
        self._starts = [0, *accumulate(len(step.events) for step in self._steps)]

    def _show_next(self, speed: Speed) -> bool:
        while (number := len(self._logged)) < len(self._steps):
            step, events = self._steps[number], range(self._starts[number], self._starts[number + 1])
            self._showing = number
            self._throws = [throw for throw in self.session.throws[-40:] if throw.events in events]
            milliseconds = int(self._milliseconds(step) * speed.value)
            if self._throws:
                self.tray.show_throws(self._throws)
            if self._throws and milliseconds:
                self.said.emit(step.text.partition(" rolls")[0].rstrip(",:") + "…")
            else:
                self._reveal(bool(milliseconds))
            if milliseconds:
                self._animation.setDuration(milliseconds)
                self._animation.start()
                self._draw(0.0)
                return True
        return False

    def _reveal(self, aloud: bool) -> None:
        """Write the line that is being shown. One with dice waits until they have come to rest."""
        if self._showing == len(self._logged):
            step = self._steps[self._showing]
            self._write(step)
            if aloud:
                self.said.emit(step.text)

    def _is_bots(self, step: Step) -> bool:
        piece = step.events[0].piece
        return piece >= 0 and self.session.is_bot(self.session.game.replay.pieces[piece].side)

    def _milliseconds(self, step: Step) -> int:
        event, pieces = step.events[0], self.session.game.replay.pieces
        if self._throws:
            return _DICE_MILLISECONDS
        ours = event.piece >= 0 and not self._is_bots(step)
        if ours and event.kind is EventKind.STATE and event.piece == step.active:
            return 0
        if ours and event.kind in _OWN_MILLISECONDS:
            return _OWN_MILLISECONDS[event.kind]
        usual = _MILLISECONDS.get(event.kind, _USUAL_MILLISECONDS)
        return usual // 2 if len(pieces) > _CROWD and event.kind is EventKind.MOVE else usual

    def _draw(self, moment: float) -> None:
        if self.busy:
            self.board.show_step(self.session.game.replay, self._steps[self._showing], moment)
            if self._throws:
                self.tray.show_throws(self._throws, moment)
            if moment >= SETTLES:
                self._reveal(True)

    def _go_on(self) -> None:
        self._reveal(False)
        if not self._show_next(self.speed):
            self.caught_up.emit()

    def _write(self, step: Step) -> None:
        style, cursor = QTextCharFormat(), QTextCursor(self.log.document())
        style.setFontWeight(
            QFont.Weight.Bold if step.events[0].kind is EventKind.HEADING else QFont.Weight.Normal
        )
        cursor.movePosition(QTextCursor.MoveOperation.End)
        if self._logged:
            cursor.insertBlock()
        cursor.insertText(" ".join(step.text.split()), style)
        self._logged.append(step.text)
        self.log.verticalScrollBar().setValue(self.log.verticalScrollBar().maximum())

    def _cut_log(self, lines: int) -> None:
        if lines < len(self._logged):
            cursor = QTextCursor(self.log.document())
            cursor.setPosition(max(self.log.document().findBlockByNumber(lines).position() - 1, 0))
            cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
            cursor.removeSelectedText()
            del self._logged[lines:]
