"""Importing a list from text, with what was understood on show before anything is imported."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QTextCursor
from PySide6.QtWidgets import QComboBox, QDialog, QListWidgetItem, QPlainTextEdit, QTextEdit, QWidget

from listbuilder.app.event import game_and_edition
from listbuilder.app.importing import games_of, read_pasted, texts_in
from listbuilder.app.naming import shortened
from listbuilder.app.registry import DEFAULT_GAME, GAME_IDS, rulebook
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.words import counted, listed
from listbuilder.gui.exchange.understood import UnderstoodTable
from listbuilder.gui.exchange.views import doubt_ground, say, say_verdict, sentences
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.theme import colours, icon
from listbuilder.gui.kit.widgets import STRETCH, button, column, label, row, tip
from listbuilder.storage.typed.readings import Passage, Reading
from listbuilder.storage.typed.result import Typed
from listbuilder.storage.typed.wrapping import lines_of

_PAUSE_MS = 200
_HINT = (
    "Paste a list here: from a chat or a mail, cells from a spreadsheet, or a share code. You can edit it."
)
_HOW_TO_EDIT = "Double-click a count, a name or a profile to change it. A count of 0 leaves the unit out."
_MOST_SHEETS = 6


class PasteDialog(QDialog):
    """After it is accepted, `force` is the list. `game` is the one to try first.

    A list of the same game as `ours` can be taken as its opponent, and `as_opponent` then says so. `verb` is
    what the main button says.
    """

    def __init__(
        self,
        parent: QWidget | None,
        text: str = "",
        game: str = "",
        path: Path | None = None,
        ours: Force | None = None,
        verb: str = "Import",
    ) -> None:
        super().__init__(parent)
        self.force: Force | None = None
        self.as_opponent = False
        self._ours, self._verb = ours, verb
        self._typed: Typed | None = None
        self._file_notices: tuple[str, ...] = ()
        self._game_notices: tuple[str, ...] = ()
        self._answers: dict[tuple[str, int], Reading] = {}
        self._game_chosen = False
        self.setWindowTitle("Paste a List")
        self.resize(1160, 640)

        self.editor = QPlainTextEdit()
        self.editor.setAccessibleName("The list as text")
        self.editor.setPlaceholderText(_HINT)
        self.editor.setTabChangesFocus(True)
        self.game, self.edition = QComboBox(), QComboBox()
        self.game.setAccessibleName("Game")
        self.edition.setAccessibleName("Edition")
        self.edition.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        for game_id in GAME_IDS:
            self.game.addItem(rulebook(game_id).title, game_id)
        self._show_game(game or DEFAULT_GAME)
        self.title = label(role="heading", wrap=True)
        self.verdict = label(wrap=True)
        self.table = UnderstoodTable()
        self.remarks = sentences("Worth knowing")
        self.remarks.setFixedHeight(84)
        self.ok = button(verb, self.accept, primary=True)
        self.opponent_button = button("Use as &Opponent", self._accept_as_opponent, "sword-cross")
        self.opponent_button.setToolTip(tip("Your own list stays in front, with this one pinned against it"))
        self.footnote = label(role="muted", wrap=True)
        self._lay_out()

        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.read)
        self.editor.textChanged.connect(self._pause.start)
        self.game.activated.connect(self._choose_game)
        self.edition.activated.connect(lambda: self.read())
        # The table is filled afresh, which must wait until its editor or button has finished.
        self.table.answered.connect(self._answer, Qt.ConnectionType.QueuedConnection)
        self.table.refused.connect(self._refuse, Qt.ConnectionType.QueuedConnection)
        self.table.line_chosen.connect(lambda number: self.editor.setTextCursor(self._line(number)))
        if path:
            self._open(path)
        else:
            self._set_text(text)

    def _lay_out(self) -> None:
        choices = row(
            self.game, self.edition, STRETCH, button("Open a File…", self._choose_file, "folder-open")
        )
        left = column(label("Your text", "heading"), self.editor, choices, grow=self.editor)
        right = column(self.title, self.verdict, self.table, self.remarks, grow=self.table)
        sides = row(left, right, spacing=16)
        sides.setStretch(0, 2)
        sides.setStretch(1, 3)
        ending = row(
            self.footnote, button("Cancel", self.reject), self.opponent_button, self.ok, grow=self.footnote
        )
        self.setLayout(column(sides, ending, grow=sides, spacing=12))

    def read(self) -> None:
        """Read the text again, and show the result."""
        self._pause.stop()
        text = self.editor.toPlainText()
        if not text.strip():
            self._show(None)
            return
        try:
            self._find_game(text)
            self._show(read_pasted(text, self.game.currentData(), self._edition(), self._answers))
        except ListbuilderError as error:
            self._show(None, error)

    def accept(self) -> None:
        """Import what is on show. Text that has changed since is shown first."""
        if self._pause.isActive():
            self.read()
            if self._typed is None or self._typed.doubts:
                return
        if self._typed:
            self.force = self._typed.force
            super().accept()

    def _accept_as_opponent(self) -> None:
        self.accept()
        self.as_opponent = self._can_oppose(self.force)

    def _can_oppose(self, force: Force | None) -> bool:
        return bool(force and self._ours and force.game is self._ours.game and force.roster.units)

    def _answer(self, passage: Passage, reading: Reading | None) -> None:
        if reading is None:
            self._answers.pop(passage.key, None)
        else:
            self._answers[passage.key] = reading
        self.read()
        self.table.setFocus()

    def _refuse(self, cause: str) -> None:
        self.read()
        say(self.footnote, f"Not changed. {cause}", "bad")

    def _find_game(self, text: str) -> None:
        games = [] if self._game_chosen else games_of(text, self.game.currentData())
        others = listed((rulebook(game).title for game in games[1:]), "or")
        self._game_notices = (
            (f"This could also be for {others}. Choose the game below the text.",) if others else ()
        )
        if games:
            self._show_game(games[0])

    def _edition(self) -> str:
        return str(self.edition.currentData()) if self.edition.currentIndex() > 0 else ""

    def _show_game(self, game_id: str) -> None:
        editions = rulebook(game_id).editions
        if game_id != self.game.currentData():
            self._answers.clear()
        self.game.setCurrentIndex(self.game.findData(game_id))
        if [self.edition.itemData(index) for index in range(self.edition.count())] != list(editions):
            self.edition.clear()
            for key, edition in editions.items():
                self.edition.addItem(edition.title, key)
        self.edition.setHidden(len(editions) < 2)

    def _choose_game(self) -> None:
        self._game_chosen = True
        self._answers.clear()
        self._show_game(self.game.currentData())
        self.read()

    def _choose_file(self) -> None:
        if path := prompts.file_to_open(self, "Open a list"):
            self._open(path)

    def _open(self, path: Path) -> None:
        try:
            texts = texts_in(path)
        except ListbuilderError as error:
            self._show(None, error)
            return
        names = list(texts)[:_MOST_SHEETS]
        question = "Several sheets hold units. Which is the list?"
        chosen = prompts.ask(self, "Which sheet?", question, names) if len(names) > 1 else 0
        if chosen is not None:
            self._file_notices = texts[names[chosen]].notices
            self._set_text(texts[names[chosen]].text)

    def _set_text(self, text: str) -> None:
        try:
            lines = lines_of(text)
        except ListbuilderError as error:
            self._show(None, error)
            return
        self._answers.clear()
        self.editor.setPlainText("\n".join(line.typed for line in lines))  # Its lines are then the reader's.
        self.read()

    def _show(self, typed: Typed | None, error: ListbuilderError | None = None) -> None:
        self._typed = typed
        self.table.show_typed(typed)
        self.remarks.clear()
        doubts = typed.doubts if typed else []
        if error:
            self._remark(
                str(error) if error.file else str(error)[:1].upper() + str(error)[1:], "alert-circle", "bad"
            )
        if typed:
            self._show_list(typed)
        else:
            self.title.setText("What we understood")
            say(self.verdict, "This cannot be read as a list." if error else "Nothing yet.", "muted")
        self.remarks.setVisible(self.remarks.count() > 0)
        self.ok.setEnabled(typed is not None and bool(typed.force.roster.units or not doubts))
        self.ok.setText(f"{self._verb} without {counted(len(doubts), 'Line')}" if doubts else self._verb)
        # It never shrinks, or Cancel would slide under a pointer that was on its way to another button.
        self.ok.setMinimumWidth(max(self.ok.minimumWidth(), self.ok.sizeHint().width()))
        self.opponent_button.setVisible(self._ours is not None)
        self.opponent_button.setEnabled(not doubts and self._can_oppose(typed.force if typed else None))
        say(self.footnote, _HOW_TO_EDIT if typed and typed.passages else "", "muted")
        self._highlight(typed, error)

    def _show_list(self, typed: Typed) -> None:
        force = typed.force
        self._show_game(force.game.id)
        self.title.setText(f"{shortened(force.name, 80)} ({game_and_edition(force)})")
        if typed.doubts:
            questions = counted(len(typed.doubts), "question")
            say(self.verdict, f"{questions} to answer. Choose in the table, or mend the text.", "warn")
        else:
            say_verdict(self.verdict, force)
            for check in force.verdict.problems:
                self._remark(check.message, "close-circle-outline", "warn")
        rules = [f"House rule: {rule}" for rule in force.rules.house_rules]
        warnings = () if typed.doubts else force.verdict.warnings
        for notice in (*self._game_notices, *self._file_notices, *typed.notices, *warnings, *rules):
            self._remark(notice, "information-outline", "muted")

    def _remark(self, text: str, emblem: str, role: str) -> None:
        QListWidgetItem(icon(emblem, role), text, self.remarks)

    def _highlight(self, typed: Typed | None, error: ListbuilderError | None) -> None:
        """Lines in doubt get the table's colour, and those that are left out fade."""
        selections = []
        for passage in (*typed.doubts, *typed.left_out) if typed else ():
            selections.append(self._selection(passage.number, passage.last))
            if passage.chosen:
                selections[-1].format.setForeground(QColor(colours().muted))
            else:
                selections[-1].format.setBackground(doubt_ground())
        if error and error.line:
            selections.append(self._selection(error.line, error.line))
            selections[-1].format.setBackground(QColor(colours().bad_ground))
        self.editor.setExtraSelections(selections)

    def _selection(self, first: int, last: int) -> QTextEdit.ExtraSelection:
        selection = QTextEdit.ExtraSelection()
        selection.cursor = self._line(first, last)
        return selection

    def _line(self, first: int, last: int = 0) -> QTextCursor:
        cursor = QTextCursor(self.editor.document().findBlockByNumber(first - 1))
        cursor.movePosition(
            QTextCursor.MoveOperation.NextBlock, QTextCursor.MoveMode.KeepAnchor, max(last - first, 0)
        )
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        return cursor
