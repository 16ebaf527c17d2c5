"""Beside the Table: choosing the game, and then following it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QStackedWidget, QWidget

from listbuilder.app.choices import recall_options
from listbuilder.app.companion import TableGame, forget_game, last_game
from listbuilder.app.naming import shortened
from listbuilder.app.simulation import Setup
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.forms import PickOne, value_of
from listbuilder.core.origin import in_words
from listbuilder.gui.companion.game_page import GamePage
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.opponents import OpponentPicker
from listbuilder.gui.kit.widgets import STRETCH, button, column, label, panel, row

if TYPE_CHECKING:
    from listbuilder.gui.club.result_form import ResultForm

_SCENARIO = "scenario"
_USUAL = QSize(1360, 820)
_ABOUT = (
    "Play with your miniatures, and leave this window where both players can see it. It keeps the wounds, "
    "the turn and the score, and says what to roll. You measure and move."
)


class CompanionWindow(QDialog):
    """The game is saved after every tap, so closing the window loses nothing."""

    def __init__(self, open_list: OpenList | None, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Beside the Table")
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self._open_list = open_list
        self.page: GamePage | None = None
        self.form: ResultForm | None = None
        self.said = label(role="good", wrap=True)
        self.problem = label(role="bad", wrap=True)
        try:
            self._last = last_game()
        except ListbuilderError as error:
            self._last = None
            self.problem.setText(f"The last game cannot be opened. {error}")
        self._pages = QStackedWidget()
        self._pages.addWidget(self._set_up_page())
        self.setLayout(column(self._pages))
        self.resize(parent.window().size() if parent else _USUAL)
        if parent and parent.window().isMaximized():
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self._show_set_up()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.page and self.page.isVisible():
            if back := self.page.question.buttons.get("Back"):
                back.click()
        elif event.key() == Qt.Key.Key_Escape and self.form:
            self._close_form()
        else:
            super().keyPressEvent(event)

    def _set_up_page(self) -> QWidget:
        self._last_title = label(role="large", wrap=True)
        self.resume = button("Continue", self._resume, "play")
        self._last_panel = panel(row(self._last_title, self.resume, grow=self._last_title))
        self._last_panel.setProperty("role", "banner")
        self.start = button("&Start the Game", self._start, "play", primary=True)
        self.scenario, self._briefing = QComboBox(), label(role="muted", wrap=True)
        form = QFormLayout()
        if self._open_list:
            force = self._open_list.force
            self.opponent = OpponentPicker(self._open_list, self)
            for field in force.play.battle_form():
                if field.key == _SCENARIO and isinstance(field, PickOne):
                    for option in field.options:
                        self.scenario.addItem(option.title, option.value)
                    self.scenario.setCurrentIndex(
                        self.scenario.findData(value_of(field, recall_options(force)))
                    )
            self.scenario.currentIndexChanged.connect(self._brief)
            self.opponent.changed.connect(self._brief)
            form.addRow("Your list", label(shortened(force.name), "heading"))
            form.addRow("&Opponent", self.opponent)
            form.addRow("Sce&nario", self.scenario)
            self._brief()
        else:
            self._briefing.setText("To start a game, close this window and open your list first.")
            self.start.setEnabled(False)
        buttons = row(STRETCH, button("Close", self.reject), self.start)
        about = label(_ABOUT, "large", wrap=True)
        parts = (
            label("Beside the Table", "title"),
            about,
            self.said,
            self._last_panel,
            form,
            self._briefing,
            self.problem,
        )
        card = panel(column(*parts, buttons, spacing=12), 20)
        card.setFixedWidth(680)
        page = QWidget()
        page.setLayout(row(STRETCH, column(STRETCH, card, STRETCH), STRETCH))
        return page

    def _show_set_up(self) -> None:
        self._last_panel.setVisible(self._last is not None)
        if last := self._last:
            a, b = map(shortened, last.companion.names)
            state = "is not recorded yet" if last.companion.outcome() else "is not finished"
            self._last_title.setText(f"{a} against {b} {state}.")
        self.said.setVisible(bool(self.said.text()))
        self._pages.setCurrentIndex(0)
        (self.resume if self._last else self.start).setFocus()

    def _brief(self) -> None:
        assert self._open_list
        texts = self._open_list.force.play.briefing({_SCENARIO: self.scenario.currentData()})
        lines = [in_words(f"{text.title}{text.origin.mark}: {text.body}") for text in texts[:3]]
        ours, theirs = self._open_list.force, self.opponent.opponent()
        if theirs and (handicap := self._open_list.handicapped(Setup(ours, theirs, 0)).handicap):
            lines.insert(0, f"Handicap: {handicap}.")
        self._briefing.setText("\n\n".join(lines))

    def _start(self) -> None:
        assert self._open_list
        pair = self.opponent.pair()
        if pair is None:
            return
        try:
            game = TableGame(
                self._open_list.handicapped(Setup(*pair, 0, {_SCENARIO: self.scenario.currentData()}))
            )
        except ListbuilderError as error:
            self.problem.setText(str(error))
            return
        if self._last and self._last.can_undo and self._last.companion.outcome() is None:
            text = f"{self._last_title.text()} A new game takes its place."
            if prompts.ask(self, "Start a new game?", text, ["Start a New Game"]) is None:
                return
        self._play(game)

    def _resume(self) -> None:
        if self._last:
            self._play(self._last)

    def _play(self, game: TableGame) -> None:
        self.problem.clear()
        self.said.clear()
        if self.page:
            self.page.deleteLater()
        self._last, self.page = game, GamePage(game)
        self.page.leave.connect(self._show_set_up)
        self.page.closed.connect(self.reject)
        self.page.record.connect(self._record)
        self._pages.setCurrentIndex(self._pages.addWidget(self.page))
        self.page.setFocus()

    def _record(self) -> None:
        from listbuilder.gui.club.record import form_for

        outcome = self._last.companion.outcome() if self._last else None
        if self._last and outcome and (form := form_for(self, self._last.setup, outcome)):
            self.form = form
            form.saved.connect(self._recorded)
            form.cancelled.connect(self._close_form)
            self._pages.setCurrentIndex(self._pages.addWidget(form))
            form.save.setFocus()

    def _close_form(self) -> None:
        if self.form and self.page:
            self._pages.setCurrentWidget(self.page)
            self.form.deleteLater()
            self.form = None

    def _recorded(self, said: str) -> None:
        where = self.form.kept_under() if self.form else ""
        self._close_form()
        forget_game()
        self._last = None
        self.said.setText(f"{said}\nYou can see or correct it under {where}.")
        self._show_set_up()
