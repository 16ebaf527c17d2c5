"""The middle of the companion: the open question, or the dials that correct the game by hand."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from listbuilder.app.naming import shortened, wrappable
from listbuilder.core.companion import ROLL_FOR_ME, Choice, Dial, Prompt, Row
from listbuilder.gui.kit.widgets import (
    STRETCH,
    button,
    clear,
    column,
    label,
    literal,
    row,
    scrolling,
    set_role,
)
from listbuilder.gui.sim.canvas import SIDES

_ROW_LETTERS = 44
_ANSWER_LETTERS = 52
_MOST_ACROSS = 8
_TITLE_WIDTH = 84
_LOG_LINES = 3
# The type of each role, in pixels, in the smallest window.
_SIZES = {
    **dict.fromkeys(("headline", *SIDES), 27),
    "roll": 30,
    "alone": 23,
    "answer": 21,
    "large": 18,
    "switch": 17,
    "log": 17,
    "detail": 15,
}


class Answer(QPushButton):
    """A large button, with what comes of it in smaller type."""

    def __init__(self, choice: Choice, press: Callable[[], object]) -> None:
        super().__init__()
        self.setAccessibleName(choice.label)
        self.setAccessibleDescription(choice.detail)
        self.setAutoDefault(False)
        self.clicked.connect(lambda: press())
        lines = column(spacing=0)
        lines.setContentsMargins(4, 6, 4, 6)
        for text, role in ((choice.label, "answer"), (choice.detail, "detail")):
            if text:
                line = label(wrappable(shortened(text, 70)), role, wrap=True)
                line.setAlignment(Qt.AlignmentFlag.AlignCenter)
                line.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
                lines.addWidget(line)
        self.setLayout(lines)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)


class QuestionPanel(QWidget):
    """Switches scroll if they must. The roll and its answers are always in view."""

    chosen = Signal(object)
    turned = Signal(object, int)

    def __init__(self) -> None:
        super().__init__()
        self.buttons: dict[str, QPushButton] = {}
        self.headline, self.text, self.roll = (
            label(wrap=True),
            label(role="large", wrap=True),
            label(wrap=True),
        )
        self.roll.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._rows, self._answers = QVBoxLayout(), QVBoxLayout()
        self._rows.setSpacing(5)
        self._answers.setSpacing(5)
        upper = scrolling(column(self.headline, self.text, self._rows, STRETCH, spacing=6))
        upper.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.log = label(role="log", wrap=True)
        self.log.setAlignment(Qt.AlignmentFlag.AlignBottom)
        self.log.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._scale = 0.0
        self.set_scale(1)
        layout = column(upper, self.roll, self._answers, self.log, grow=upper, spacing=6)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def set_scale(self, scale: float) -> None:
        """Have the type so many times its least size."""
        if scale != self._scale:
            self._scale = scale
            rules = (
                f'[role="{role}"] {{ font-size: {size * scale:.0f}px; }}' for role, size in _SIZES.items()
            )
            self.setStyleSheet(" ".join(rules))
            self.log.setFixedHeight(round(_LOG_LINES * 1.42 * _SIZES["log"] * scale))

    def show_log(self, lines: Sequence[str]) -> None:
        """Say what has happened last."""
        self.log.setText("\n".join(lines[-_LOG_LINES:]))

    def show_prompt(self, prompt: Prompt) -> None:
        """Ask a question."""
        self._start(prompt.side, prompt.headline, prompt.text, prompt.roll)
        set_role(self.text, "large" if prompt.rows else "alone")
        for each in prompt.rows:
            self._rows.addLayout(self._switches(each))
        answers = [choice for choice in prompt.answers if choice.label != ROLL_FOR_ME]
        longest = max((max(len(c.label) * 1.6, min(len(c.detail), 22)) for c in answers), default=1)
        across = min(max(int(_ANSWER_LETTERS // (longest + 1)), 2), _MOST_ACROSS)
        self._answers.addLayout(_grid([self._answer(choice) for choice in answers], across))
        small = [choice for choice in prompt.answers if choice.label == ROLL_FOR_ME] + list(prompt.others)
        self._answers.addLayout(row(*(self._button(choice) for choice in small), spacing=5))

    def show_dials(self, side: int | None, title: str, dials: Sequence[Dial]) -> None:
        """Offer corrections."""
        self._start(side, title, "Tap any miniature to correct it, and again for the whole game.", "")
        set_role(self.text, "large")
        for dial in dials:
            names = dial.names or (("No", "Yes") if dial.high == 1 and dial.low == 0 else ())
            value = label(shortened(names[dial.value], 22) if names else str(dial.value), "answer")
            value.setAlignment(Qt.AlignmentFlag.AlignCenter)
            value.setMinimumWidth(64)
            less, more = (self._step(dial, sign, by) for sign, by in (("−", -1), ("+", 1)))
            name = label(wrappable(dial.label), "large", wrap=True)
            self._rows.addLayout(row(name, less, value, more, grow=name))

    def _start(self, side: int | None, headline: str, text: str, roll: str) -> None:
        clear(self._rows)
        clear(self._answers)
        self.buttons = {}
        self.headline.setText(wrappable(shortened(headline, 90)))
        set_role(self.headline, "headline" if side is None else SIDES[side])
        self.text.setText(text)
        self.text.setVisible(bool(text))
        self.roll.setText(roll)
        set_role(self.roll, "answer" if "\n" in roll else "roll")
        self.roll.setVisible(bool(roll))

    def _switches(self, switches: Row) -> QLayout:
        title = label(switches.title, "detail", wrap=True)
        title.setFixedWidth(round(_TITLE_WIDTH * self._scale))
        widths = [len(shortened(choice.label, 24)) + 3 for choice in switches.choices]
        across = len(widths) if sum(widths) <= _ROW_LETTERS else max(_ROW_LETTERS // max(widths), 2)
        grid = _grid([self._button(choice) for choice in switches.choices], across)
        for number, width in enumerate(widths if across == len(widths) else ()):
            grid.setColumnStretch(number, width + 3)
        return row(title, grid, grow=grid, spacing=4)

    def _button(self, choice: Choice) -> QPushButton:
        made = button(literal(shortened(choice.label, 24)), partial(self.chosen.emit, choice.act))
        made.setAccessibleName(choice.label)
        made.setProperty("role", "switch")
        made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        made.setCheckable(choice.on is not None)
        made.setChecked(bool(choice.on))
        self.buttons[choice.label] = made
        return made

    def _answer(self, choice: Choice) -> QPushButton:
        made = self.buttons[choice.label] = Answer(choice, partial(self.chosen.emit, choice.act))
        return made

    def _step(self, dial: Dial, sign: str, by: int) -> QPushButton:
        made = button(sign, partial(self.turned.emit, dial, dial.value + by))
        made.setProperty("role", "switch")
        made.setFixedWidth(48)
        made.setEnabled(dial.low <= dial.value + by <= dial.high)
        made.setAccessibleName(f"{dial.label} {sign}")
        self.buttons[made.accessibleName()] = made
        return made


def _grid(buttons: Sequence[QWidget], most_across: int) -> QGridLayout:
    """Buttons in even rows."""
    grid = QGridLayout()
    grid.setSpacing(5)
    rows = -(-len(buttons) // most_across)
    for number, each in enumerate(buttons):
        across = -(-len(buttons) // rows)
        grid.addWidget(each, number // across, number % across)
        grid.setColumnStretch(number % across, 1)
    return grid
