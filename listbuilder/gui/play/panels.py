"""The two halves of the game's window: the table, and the question beside it."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QSizePolicy, QStackedWidget, QWidget

from listbuilder.app.looks import colours_of, looks_of
from listbuilder.app.naming import wrappable
from listbuilder.app.play.session import Rest, Session
from listbuilder.app.sim_report import sentence
from listbuilder.gui.kit.theme import colours
from listbuilder.gui.kit.widgets import button, column, icon_button, label, row, set_role
from listbuilder.gui.play.board import ZOOM_STEP, PlayBoard
from listbuilder.gui.play.choices import ChoiceList
from listbuilder.gui.play.dice import DiceEntry, DiceTray
from listbuilder.gui.play.standings import Standings
from listbuilder.gui.play.zoom import Zoom
from listbuilder.gui.sim.canvas import Canvas, Painted
from listbuilder.gui.sim.sprites import Sprites


class Caption(Painted):
    """What is happening, or what the pointer is on. Painted, so that new words never move the layout."""

    def __init__(self) -> None:
        super().__init__("Caption")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.usual = self.text = ""

    def say(self, text: str) -> None:
        """Show a text, or with none the usual one."""
        if (text or self.usual) != self.text:
            self.text = text or self.usual
            self.redraw(self.text)

    def draw(self, canvas: Canvas) -> None:
        canvas.setPen(colours().muted if self.text == self.usual else colours().text)
        canvas.drawText(self.rect().adjusted(4, 2, -4, 0), Qt.TextFlag.TextWordWrap, self.text)


class TablePanel(QFrame):
    """The sides, the board, and under it the caption and the dice."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.standings, self.board = Standings(), PlayBoard()
        self.caption, self.tray = Caption(), DiceTray()
        self.closer = icon_button(
            "magnify-plus-outline", "Zoom in (Ctrl++)", partial(self.board.zoom_by, ZOOM_STEP)
        )
        self.further = icon_button(
            "magnify-minus-outline", "Zoom out (Ctrl+-)", partial(self.board.zoom_by, 1 / ZOOM_STEP)
        )
        self.closer.setShortcut(QKeySequence.StandardKey.ZoomIn)
        self.further.setShortcut(QKeySequence.StandardKey.ZoomOut)
        below = row(self.caption, self.tray, column(self.closer, self.further, spacing=0), grow=self.caption)
        layout = column(self.standings, self.board, below, grow=self.board, spacing=0)
        layout.setContentsMargins(10, 8, 10, 6)
        self.setLayout(layout)

    def dress(self, session: Session) -> None:
        """Take on the colours, pictures and marks of a new game."""
        forces, guide, board = (session.setup.a, session.setup.b), session.guide, self.board
        looks = [
            replace(look, number=guide.badge(i) or look.number) for i, look in enumerate(looks_of(*forces))
        ]
        self.standings.bases = board.bases = Sprites(colours_of(*forces), looks)
        board.tokens, board.leaders = guide.tokens, set(filter(guide.leads, range(len(looks))))
        board.zoom, board.cursor_at = Zoom(), (session.game.replay.width / 2, session.game.replay.height / 2)
        self.tray.colours = board.bases.colours
        self.caption.usual = f"{guide.legend} Point at a piece to read about it."
        self.caption.say("")


class QuestionPanel(QFrame):
    """Whose go it is, what is asked, and the way to answer: a list, real dice, or a page of another's."""

    rest_left = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.whose, self.title = label(role="caption"), label(role="heading", wrap=True)
        self.words, self.note = label(wrap=True), label(wrap=True)
        self.whose.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.choices, self.dice = ChoiceList(), DiceEntry()
        self.choices.setProperty("role", "bare")
        self.pages = QStackedWidget()
        self.pages.addWidget(self.choices)
        self.pages.addWidget(self.dice)
        self.pages.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.rest_buttons = {
            Rest.WAIT: button("The &Rest Do Nothing", lambda: self.rest_left.emit(Rest.WAIT), "check-all"),
            Rest.BOT: button("&Bot Plays the Rest", lambda: self.rest_left.emit(Rest.BOT), "robot-outline"),
        }
        rest = row(*self.rest_buttons.values(), spacing=6)
        layout = column(
            self.whose, self.title, self.words, self.note, self.pages, rest, grow=self.pages, spacing=4
        )
        layout.setContentsMargins(10, 8, 8, 8)
        self.setLayout(layout)

    def ask(self, whose: str, title: str, words: str, page: QWidget | None = None) -> None:
        """Show a question with its page, by default the list."""
        self.whose.setText(whose.upper())
        self.title.setText(wrappable(title))
        self.words.setText(_lines(words))
        self.words.setVisible(bool(words))
        self.pages.setCurrentWidget(page or self.choices)

    def focus_answer(self) -> None:
        """Give the keys to whatever takes the answer."""
        (self.pages.currentWidget() or self).setFocus()

    def tell(self, text: str, role: str = "bad") -> None:
        """Show a refusal, or in another role a hint. No text takes it away."""
        self.note.setText(_lines(sentence(text)) if text else "")
        self.note.setVisible(bool(text))
        self.note.setMargin(6 if role == "hint" else 0)
        set_role(self.note, role)


def _lines(text: str) -> str:
    return "\n".join(map(wrappable, text.splitlines()))
