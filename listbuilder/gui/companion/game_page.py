"""A game under way: both forces, and the question between them."""

from dataclasses import replace

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from listbuilder.app.companion import TableGame
from listbuilder.app.looks import colours_of
from listbuilder.core.companion import SIDES, Act, Choice, Dial
from listbuilder.gui.companion.forces import ForcePanel
from listbuilder.gui.companion.question import QuestionPanel
from listbuilder.gui.kit.widgets import button, column, label, panel, row, tip
from listbuilder.gui.sim.canvas import SIDES as SIDE_ROLES
from listbuilder.gui.sim.canvas import colour

_LEAST = QSize(1258, 668)
_MOST_SCALE = 2.0


class GamePage(QWidget):
    """`record` asks for the result form, `leave` for another game, and `closed` for the way out."""

    record = Signal()
    leave = Signal()
    closed = Signal()

    def __init__(self, game: TableGame) -> None:
        super().__init__()
        self.game = game
        self._corrected: int | None = None
        forces = (game.setup.a, game.setup.b)
        inks = colours_of(*forces)
        self.forces = [ForcePanel(game.companion, side, forces[side], inks[side]) for side in SIDES]
        rules = (
            f'[role="{role}"] {{ color: {colour(ink).name()}; }}'
            for role, ink in zip(SIDE_ROLES, inks, strict=True)
        )
        self.setStyleSheet(" ".join(rules))
        self.question = QuestionPanel()
        self.heading, self.warning = label(role="title"), label(role="bad", wrap=True)
        self.undo = button("Undo", lambda: self._after(game.undo), "undo")
        self.undo.setShortcut(QKeySequence.StandardKey.Undo)
        self.redo = button("Redo", lambda: self._after(game.redo), "redo")
        self.redo.setShortcut(QKeySequence("Ctrl+Y"))
        self.correct = button("&Correct", self._toggle_correcting, "pencil-outline")
        self.correct.setCheckable(True)
        self.end = button("&End the Game", self._end, "flag-checkered")
        new = button("&New Game", self.leave.emit, "plus")
        close = button("Close", self.closed.emit)
        close.setToolTip(tip("The game is saved, and you can continue it later"))
        bar = row(
            self.heading,
            self.warning,
            self.undo,
            self.redo,
            self.correct,
            self.end,
            new,
            close,
            grow=self.warning,
        )
        middle = panel(column(self.question), 12)
        middle.setMinimumWidth(480)
        table = row(self.forces[0], middle, self.forces[1])
        for index, share in enumerate((3, 4, 3)):
            table.setStretch(index, share)
        layout = column(bar, table, grow=table, spacing=4)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        for force in self.forces:
            force.tapped.connect(self._tap)
        self.question.chosen.connect(self._answer)
        self.question.turned.connect(self._turn)
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = min(self.width() / _LEAST.width(), self.height() / _LEAST.height(), _MOST_SCALE)
        self.question.set_scale(max(round(room, 1), 1))
        for force in self.forces:
            for line in (force.name, force.standing):
                line.setStyleSheet(self.question.styleSheet())
        self.refresh()

    def refresh(self) -> None:
        """Show the game as it stands."""
        game, companion = self.game, self.game.companion
        focus = QApplication.focusWidget()
        focused = focus.accessibleName() if focus and self.question.isAncestorOf(focus) else None
        if focused is not None:
            self.setFocus()
        if self.correct.isChecked():
            piece = self._corrected
            tappable, lit = set(range(len(companion.pieces))), {piece}
            side = None if piece is None else companion.pieces[piece].side
            title = "Correct the game" if piece is None else f"Correct {companion.name(piece)}"
            self.question.show_dials(side, title, companion.dials(piece))
        else:
            prompt = companion.prompt()
            if companion.outcome():
                prompt = replace(prompt, answers=[Choice("Record the Result", self.record.emit)])
            tappable, lit = set(prompt.pieces), companion.in_focus()
            self.question.show_prompt(prompt)
        for force in self.forces:
            force.show_state(tappable, lit)
        same = self.question.buttons.get(focused or "")
        if same and (same.isCheckable() or self.correct.isChecked()):
            same.setFocus()
        self.heading.setText(companion.heading())
        self.warning.setText(game.warning)
        self.question.show_log(companion.now.log)
        self.undo.setEnabled(game.can_undo)
        self.redo.setEnabled(game.can_redo)
        self.end.setEnabled(companion.outcome() is None)

    def _after(self, action: Act) -> None:
        action()
        self.refresh()

    def _answer(self, act: Act) -> None:
        self.game.do(act)
        self.refresh()

    def _turn(self, dial: Dial, value: int) -> None:
        self.game.correct(dial, value)
        self.refresh()

    def _tap(self, piece: int) -> None:
        if self.correct.isChecked():
            self._corrected = None if piece == self._corrected else piece
            self.refresh()
        elif act := self.game.companion.prompt().pieces.get(piece):
            self._answer(act)

    def _toggle_correcting(self) -> None:
        self._corrected = None
        self.correct.setText("&Done Correcting" if self.correct.isChecked() else "&Correct")
        self.refresh()

    def _end(self) -> None:
        if self.correct.isChecked():
            self.correct.click()
        self._answer(lambda: setattr(self.game.companion.now, "ending", True))
