"""Dice on screen: those that have just fallen, and the entry of real ones."""

import re
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from listbuilder.app.play.session import Throw
from listbuilder.gui.kit.widgets import STRETCH, button, clear, column, row
from listbuilder.gui.sim.bases import square
from listbuilder.gui.sim.canvas import LEFT, Canvas, Painted
from listbuilder.printing.colours import ink_on
from listbuilder.tabletop.questions import RollDice

SETTLES = 0.45  # How far through its step a roll comes to rest.
_LARGEST = 34
_MOST_THROWS = 2
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # In a grid of three by three.


class DiceTray(Painted):
    """The last dice, in their side's colour. Where each counts alone, those that failed are pale."""

    def __init__(self) -> None:
        super().__init__("Dice")
        self.setFixedSize(260, 58)
        self.colours: Sequence[str] = ("#1f5f8b", "#8c2f2b")
        self.throws: Sequence[Throw] = ()
        self._moment = 1.0

    def show_throws(self, throws: Sequence[Throw], moment: float = 1.0) -> None:
        """Show them, still tumbling if the moment is early."""
        self.throws, self._moment = throws[-_MOST_THROWS:], moment
        self.redraw("; ".join(f"{t.needs.text}: {' '.join(map(str, t.faces))}" for t in self.throws))

    def draw(self, canvas: Canvas) -> None:
        if not self.throws:
            return
        canvas.text(QRectF(0, 0, self.width(), 16), self.throws[0].needs.text, LEFT, "muted", 11, True)
        dice = [(throw, face) for throw in self.throws for face in throw.faces]
        rows = 1 if len(dice) <= 12 else 2
        across = -(-len(dice) // rows)
        pitch = min(self.width() / across, (_LARGEST + 6) / rows)
        for number, (throw, face) in enumerate(dice):
            centre = QPointF(pitch * (number % across + 0.5), 18 + pitch * (number // across + 0.5))
            canvas.save()
            canvas.translate(centre)
            if (left := SETTLES - self._moment) > 0:
                canvas.rotate(left * (500 + 170 * (number % 3)) * (-1) ** number)
                face = (face + int(left * 30) * (number + 1)) % throw.question.sides + 1
            elif throw.needs.good and face not in throw.needs.good:
                canvas.setOpacity(0.35)
            _draw_die(canvas, pitch * 0.42, face, throw.question.sides, self.colours[throw.question.side])
            canvas.restore()


def _draw_die(canvas: Canvas, radius: float, face: int, sides: int, colour: str) -> None:
    box, ink = square(QPointF(), radius), QColor(ink_on(colour))
    canvas.setPen(QPen(QColor("white"), 1))
    canvas.setBrush(QColor(colour))
    canvas.drawRoundedRect(box, radius / 3, radius / 3)
    if sides != 6 or radius < 10:
        canvas.inked(box, str(face), ink, max(round(radius * 1.15), 5))
        return
    canvas.setPen(Qt.PenStyle.NoPen)
    canvas.setBrush(ink)
    for pip in map(int, _PIPS[face]):
        canvas.drawEllipse(square(QPointF(pip % 3 - 1, pip // 3 - 1) * radius * 0.52, radius * 0.18))


def faces_in(text: str, sides: int) -> tuple[int, ...]:
    """`4 5 2` or `4,5,2`; and `452` where no face has two digits."""
    return tuple(map(int, re.findall("[0-9]" if sides < 10 else "[0-9]{1,4}", text)))


class DiceEntry(QWidget):
    """Real dice, typed or clicked. The last click enters them."""

    entered = Signal(object)
    declined = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._question = RollDice(0, "", 1, 0)
        self.text = QLineEdit(maxLength=1000)
        self.text.setAccessibleName("What the dice show")
        self.text.returnPressed.connect(self._enter)
        self.faces = QGridLayout()
        self.for_me = button("Roll &for Me", self.declined.emit, "dice-multiple-outline")
        again = button("Start Again", self.text.clear)
        layout = column(self.text, self.faces, row(self.for_me, again, STRETCH), STRETCH)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.setFocusProxy(self.text)

    def ask(self, question: RollDice) -> None:
        """Begin an empty entry."""
        if question.sides != self._question.sides:
            clear(self.faces)
            across = 6 if question.sides <= 6 else 5
            for face in range(1, question.sides + 1):
                made = button(str(face), partial(self._add, face))
                made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
                made.setMinimumSize(40, 36)
                self.faces.addWidget(made, (face - 1) // across, (face - 1) % across)
        self._question = question
        self.text.clear()
        self.text.setPlaceholderText("Type what each shows and press Enter, or click below")

    def _add(self, face: int) -> None:
        self.text.setText(f"{self.text.text()} {face}".strip())
        if len(faces_in(self.text.text(), self._question.sides)) >= self._question.count:
            self._enter()

    def _enter(self) -> None:
        self.text.selectAll()
        self.entered.emit(faces_in(self.text.text(), self._question.sides))
