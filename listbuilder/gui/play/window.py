"""Playing a game on screen."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QWidget

from listbuilder.app.battle_file import save_battle
from listbuilder.app.play.first_game import Coach
from listbuilder.app.play.hint import Hint, hint
from listbuilder.app.play.offers import Actions, Asking, Correcting, Deploying, Offer, Reading
from listbuilder.app.play.session import Rest, Session
from listbuilder.app.play.words import briefing, ending, whose_go
from listbuilder.app.simulation import new_seed
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.guide import Choice
from listbuilder.core.words import counted
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.widgets import STRETCH, button, column, icon_button, row, tip
from listbuilder.gui.play.asker import Asker
from listbuilder.gui.play.ending import Ending
from listbuilder.gui.play.flow import Flow
from listbuilder.gui.play.narrator import Narrator
from listbuilder.gui.play.new_game import NewGame
from listbuilder.gui.play.options import PlayOptions
from listbuilder.gui.play.panels import QuestionPanel, TablePanel
from listbuilder.gui.play.saver import Saver
from listbuilder.tabletop.questions import IllegalAnswer, Roll, RollDice

_RECORD = Choice("Record the Result", (), "trophy-outline")


class PlayWindow(QDialog):
    """The board, beside what is asked, the log and the options."""

    game_over = Signal(object, object)
    """The SavedBattle and its Outcome, as a game ends. After an undo it can end again."""

    def __init__(self, session: Session, parent: QWidget | None, new_game: NewGame | None = None) -> None:
        """It stands still until `play` or `set_up` is called."""
        super().__init__(parent)
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        room = self.screen().availableSize()
        self.resize(min(room.width() - 30, 1500), min(room.height() - 50, 940))
        self.session, self.new_game = session, new_game
        self.table, self.side, self.options = TablePanel(), QuestionPanel(), PlayOptions()
        self.board = self.table.board
        self.narrator = Narrator(self.board, self.table.tray, session)
        self.asker = Asker(self.board, self.side.choices, session)
        self.flow = Flow(self.narrator)
        self.saver = Saver(self)
        self._hint: Hint | None = None
        self._note = ""
        self._announced: object = None
        game = QWidget()
        game.setLayout(row(self.table, self._sidebar(), grow=self.table, spacing=10))
        self.ending = Ending(self, game)
        self._connect()

    def _sidebar(self) -> QWidget:
        self.undo_button = button("&Undo", self.undo, "undo")
        self.undo_button.setToolTip(tip("Take back your last choice (Ctrl+Z)"))
        self.hint_button = button("&Hint", self.hint, "lightbulb-outline")
        self.correct_button = button("&Correct", self._correct, "cursor-move")
        self.correct_button.setToolTip(
            tip("Between activations, drag any miniature to where it stands on your real table")
        )
        self.rules_button = button("&Goal", self._brief, "flag-checkered")
        self.rules_button.setToolTip(tip("How to win this scenario"))
        self.new_button = icon_button("plus", "New Game", self._another)
        self.new_button.setText("&New Game")
        self.save_button = icon_button("content-save-outline", "Save a Copy…", self._save_copy)
        for each in (self.save_button, button("Close", self.reject)):
            self.options.pickers.addWidget(each)
        log = self.narrator.log
        buttons = row(
            self.undo_button,
            self.hint_button,
            self.rules_button,
            self.correct_button,
            STRETCH,
            self.new_button,
            spacing=4,
        )
        layout = column(self.side, buttons, log, self.options, spacing=6)
        layout.setStretch(0, 7)
        layout.setStretch(2, 2)
        layout.setContentsMargins(0, 0, 0, 0)
        log.setSizePolicy(self.side.pages.sizePolicy())
        sidebar = QWidget()
        sidebar.setFixedWidth(410)
        sidebar.setLayout(layout)
        return sidebar

    def _connect(self) -> None:
        self.board.pressed.connect(self._skip)
        self.narrator.said.connect(self._narrate)
        self.asker.said.connect(self.table.caption.say)
        self.asker.refused.connect(self._refuse)
        self.asker.taken.connect(self._taken)
        self.flow.stopped.connect(self._ask)
        self.flow.moving.connect(self._wait)
        self.saver.failed.connect(lambda why: self.side.tell(f"The game is not being saved: {why}"))
        self.side.dice.entered.connect(self._enter_dice)
        self.side.dice.declined.connect(self._roll_for_me)
        self.side.rest_left.connect(self._leave_the_rest)
        self.options.changed.connect(self._options_changed)
        self.ending.left.connect(self._after_the_form)
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self.undo)
        if self.new_game:
            self.side.pages.addWidget(self.new_game)
            self.new_game.changed.connect(self.set_up)
            self.new_game.started.connect(lambda: self.play(self.session))

    def play(self, session: Session, path: Path | None = None, coach: Coach | None = None) -> None:
        """Play a game from where it stands. It is saved to `path`, or else to a new file."""
        self._show(session, path)
        self.flow.coach, self.flow.copied = coach, None
        self._go_on()

    def set_up(self) -> None:
        """Offer the choices for a new game, with its table on show."""
        assert self.new_game is not None
        setup = self.new_game.setup()
        refusal = setup.refusal() if setup else "Choose whose rules to use, or another opponent"
        self._show(Session(setup, self.options.opponent) if setup and not refusal else self.session, None)
        self.new_game.start_button.setEnabled(not refusal)
        self.new_game.briefing.setText(briefing(self.session.setup))
        self.side.ask("", "New Game", self.session.setup.handicap, self.new_game)
        self.side.tell(refusal)
        self._enable(False)
        if not self.new_game.isAncestorOf(self.focusWidget()):
            self.new_game.setFocus()

    def undo(self) -> None:
        """Take back the last choice."""
        if self.undo_button.isEnabled() and self.table.isVisible():
            self.flow.halt()
            self.session.undo()
            self._follow(self.session)
            self._go_on()

    def hint(self) -> None:
        """Show what the bot would do, and why. Asked again, do it."""
        if advice := self._hint:
            self.session.back_to(advice.start)
            self.session.give(advice.answers)
            self._go_on()
        else:
            self._hint = hint(self.session)
            self.side.tell(self._hint.text, "hint")
            self.board.show_marks(replace(self.board.marks, hint=self._hint.paths))
            self.hint_button.setText("Follow the &Hint")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape never closes a game. It skips, puts down, or leaves the board. Enter leaves an option."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.table.isVisible():
            self.side.focus_answer()
        elif event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif self.ending.recording:
            self.ending.leave()
        elif self.narrator.busy:
            self.narrator.skip()
        else:
            self.asker.put_down()
            self.side.focus_answer()

    def done(self, result: int) -> None:
        self.flow.close()
        self.table.standings.judge(None)
        self._close_file(None)
        super().done(result)

    def _close_file(self, following: Path | None) -> None:
        try:
            self.saver.close(following)
        except ListbuilderError as error:
            prompts.tell(self, "The game was not saved", error)

    def _show(self, session: Session, path: Path | None) -> None:
        self.flow.halt()
        self.flow.coach = None
        self._close_file(path)
        self.table.dress(session)
        self.setWindowTitle(" against ".join(session.setup.sides))
        self.options.show_opponent(session.opponent)
        self._follow(session)
        self.narrator.rest(-1, {})
        self.asker.put(None)
        self.table.standings.show_sides(session)
        self.table.standings.judge(None)

    def _follow(self, session: Session) -> None:
        self.session, self.flow.held = session, None
        self.asker.follow(session)
        self.narrator.follow(session)
        self.flow.mark_copied()

    def _go_on(self, note: str = "") -> None:
        self._note, self._hint = note, None
        coached = self.flow.coaching is not None
        self.session.own_dice = self.options.own_dice.isChecked()
        if coached or not self.options.real_table.isChecked():
            self.flow.copied = None
        elif self.flow.copied is None:
            self.flow.copied = len(self.session.game.replay.events) if self.session.count else 0
        self.narrator.speed = self.options.speed
        if not self.narrator.busy:
            self.flow.go_on()
        if not coached:
            self.saver.keep(self.session)

    def _taken(self, note: str) -> None:
        if self.table.isVisible() and not self._setting_up():
            self._go_on(note)

    def _narrate(self, text: str) -> None:
        self.table.caption.say(text)
        self.side.ask("Click the board to skip ahead", self.narrator.heading, "\n".join(self.narrator.since))

    def _skip(self) -> None:
        if self.asker.offer is None:
            self.board.let_go()  # The click must not answer whatever is asked next.
            self.narrator.skip()

    def _refuse(self, why: str) -> None:
        self._hint = None
        self.hint_button.setText("&Hint")
        self.board.show_marks(replace(self.board.marks, hint=()))
        self.side.tell(why)

    def _wait(self, thinking: bool) -> None:
        """Nothing is asked while the game goes on by itself."""
        if self.asker.offer is not None:
            self.asker.put(None)
        if not self.narrator.busy:
            self.narrator.rest(-1, {})
            self.side.ask("", "The master is thinking…" if thinking else self.narrator.heading, "")
        self.side.tell("")
        self._enable(True)

    def _ask(self) -> None:
        session, question = self.session, self.session.question
        self.table.standings.show_sides(session)
        self.table.caption.say("")
        held = (self.flow.held and self.flow.held.lasts()) or self.flow.coaching
        if isinstance(question, RollDice) and not (held or self.flow.waits_for_copy()):
            self._ask_for_dice(question)
        else:
            self._put(self._offer())
        self.side.tell(self._note)
        self._note = ""
        self.table.standings.judge(session if self.options.chance.isChecked() else None)
        if not self.flow.coaching:
            self.saver.keep(session)
        if question is None:
            self.board.show_marks(replace(self.board.marks, banner=ending(session)[0]))
        if question is None and self._announced != session.game.tape.answers:
            self._announced = list(session.game.tape.answers)
            self.game_over.emit(session.saved(), session.game.battle.outcome())

    def _offer(self) -> Offer:
        session, flow = self.session, self.flow
        if flow.held and flow.held.lasts():
            return flow.held
        if coach := flow.coaching:
            return coach.offer()
        if flow.waits_for_copy():
            return Reading("Copy this to your table", "\n".join(flow.to_copy()), flow.mark_copied)
        if (question := session.decision()) is None:
            return Offer(*ending(session), self._endings())
        return Deploying(session) if session.guide.deploying() else Asking(session, question)

    def _put(self, offer: Offer) -> None:
        if offer.lasts():
            self.flow.held = offer
        self.narrator.rest(offer.active, offer.draft)
        whose = "" if isinstance(offer, Reading | Correcting) else whose_go(self.session)
        self.side.ask(whose, offer.prompt.title, offer.prompt.help)
        self.asker.put(offer)
        self._enable(True)
        self.side.choices.setFocus()

    def _ask_for_dice(self, question: RollDice) -> None:
        self.narrator.rest(-1, {})
        self.asker.put(None)
        dice = counted(question.count, f"D{question.sides}", f"D{question.sides}")
        words = "\n".join([*self.flow.to_copy()[-6:], f"{self.session.guide.needs(question).text}."])
        title = f"Roll {dice} for {self.session.setup.sides[question.side]}"
        self.side.ask("Your own dice", title, words, self.side.dice)
        self.side.dice.ask(question)
        self.side.dice.setFocus()
        self._enable(True)

    def _enable(self, playing: bool) -> None:
        free, session = playing and not self.flow.coaching, self.session
        asking = free and isinstance(self.asker.offer, Asking)
        self.undo_button.setEnabled(free and session.can_undo)
        self.hint_button.setEnabled(asking)
        self.hint_button.setText("&Hint")
        correcting = self.options.real_table.isChecked()
        self.correct_button.setVisible(correcting)
        style = Qt.ToolButtonStyle  # The row has room for Correct or for these words, not for both.
        self.new_button.setToolButtonStyle(
            style.ToolButtonIconOnly if correcting else style.ToolButtonTextBesideIcon
        )
        copying = free and self.asker.offer is not None and self.flow.waits_for_copy()
        self.correct_button.setEnabled((asking or copying) and session.between_steps())
        self.rules_button.setEnabled(free and self.asker.offer is not None)
        self.save_button.setEnabled(free)
        question = session.decision()
        for each in self.side.rest_buttons.values():
            each.setVisible(bool(asking and question and session.guide.idle(question)))
        self.options.opponents.setEnabled(not self.flow.coaching)

    def _endings(self) -> Actions:
        review, ending = "Where it was won and lost, and how much was luck.", self.ending
        actions: Actions = {
            Choice("Review the Game", (), "chart-line", detail=review): partial(ending.review, self.session),
            _RECORD: partial(ending.record, self.session),
            Choice("Play Again", (), "refresh", detail="The same lists, with new dice."): self._again,
            Choice("Close", (), "close"): self.reject,
        }
        recorded = ending.is_recorded(self.session)
        return {choice: action for choice, action in actions.items() if not (recorded and choice is _RECORD)}

    def _after_the_form(self, said: str) -> None:
        self._go_on()
        self.side.tell(said, "hint")

    def _setting_up(self) -> bool:
        return self.side.pages.currentWidget() is self.new_game

    def _another(self) -> None:
        if self.new_game:
            unfinished = self.session.can_undo and self.session.question is not None
            self.set_up()
            if unfinished and self.new_game.start_button.isEnabled():
                self.side.tell("The game that you left is kept under Play › Continue a Game.", "hint")
        else:
            self._again()
            self._go_on()

    def _again(self) -> None:
        self._show(Session(replace(self.session.setup, seed=new_seed()), self.session.opponent), None)

    def _brief(self) -> None:
        self._refuse("")
        self._put(Reading("How to win", briefing(self.session.setup), lambda: None))

    def _correct(self) -> None:
        self._refuse("")
        self._put(Correcting(self.session, self.flow.mark_copied))

    def _leave_the_rest(self, rest: Rest) -> None:
        self.session.leave_the_rest(rest)
        self._go_on()

    def _enter_dice(self, faces: tuple[int, ...]) -> None:
        try:
            self.session.give([Roll(faces)])
        except IllegalAnswer as refusal:
            self.side.tell(str(refusal))
        else:
            self._go_on()

    def _roll_for_me(self) -> None:
        self.session.roll()
        self._go_on()

    def _options_changed(self) -> None:
        if self.options.opponent is not self.session.opponent:
            self.flow.halt()
            self.asker.put(None)
            self._follow(self.session.against(self.options.opponent))
        if not self._setting_up():
            focused = self.focusWidget()
            self._go_on()
            focused.setFocus()

    def _save_copy(self) -> None:
        if path := prompts.file_to_save(
            self, "Save a copy", self.windowTitle(), ".yaml", prompts.BATTLE_FILES
        ):
            try:
                save_battle(self.session.saved(), path)
            except ListbuilderError as error:
                prompts.tell(self, "The game was not saved", error)
