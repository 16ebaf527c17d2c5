"""Importing a list from text, with what was understood on show before anything is imported."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QTextCursor, QTextFormat
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QListWidgetItem,
    QPlainTextEdit,
    QTextEdit,
    QTreeWidgetItem,
    QWidget,
)

from listbuilder.app.event import game_and_edition
from listbuilder.app.exchange import likeliest_game, read_pasted, with_odd_lines_noted
from listbuilder.app.registry import DEFAULT_GAME, GAME_IDS, rulebook
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.words import counted
from listbuilder.gui.exchange.views import say, say_verdict, sentences, table
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.theme import colours, icon
from listbuilder.gui.kit.widgets import STRETCH, button, column, label, row, tip
from listbuilder.storage.limits import MOST_TEXT_CHARACTERS
from listbuilder.storage.text_file import read_text
from listbuilder.storage.typed.reader import OddLine, Typed
from listbuilder.storage.typed.rows import lines_of
from listbuilder.storage.typed.writer import profile

_ODD = Qt.ItemDataRole.UserRole
_PAUSE_MS = 200
_HINT = (
    "Paste a list here: from a chat or a mail, cells from a spreadsheet, or a share code. You can edit it."
)


class PasteDialog(QDialog):
    """After it is accepted, `force` is the list. `game` is the one to try first."""

    def __init__(
        self, parent: QWidget | None, text: str = "", game: str = "", path: Path | None = None
    ) -> None:
        super().__init__(parent)
        self.force: Force | None = None
        self._typed: Typed | None = None
        self._file_notices: tuple[str, ...] = ()
        self._game_chosen = False
        self.setWindowTitle("Import a list")
        self.resize(1080, 620)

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
        self.units = table("What was understood", ("Count", "Name", "Profile", "Points"), (56, 140, 0, 58))
        self.remarks = sentences("Lines to look at")
        self.remarks.setFixedHeight(150)
        self.fix = button("Use suggestion", self._use_suggestion, "auto-fix")
        self.ok = button("Import", self.accept, primary=True)
        self.footnote = label(role="muted")
        self._lay_out()

        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.read)
        self.editor.textChanged.connect(self._pause.start)
        self.game.activated.connect(self._choose_game)
        self.edition.activated.connect(lambda: self.read())
        self.remarks.currentRowChanged.connect(lambda: self._show_remark())
        if path:
            self._open(path)
        else:
            self._set_text(text)

    def _lay_out(self) -> None:
        choices = row(
            self.game, self.edition, STRETCH, button("Open a file…", self._choose_file, "folder-open")
        )
        left = column(label("Your text", "heading"), self.editor, choices, grow=self.editor)
        remarks = row(label("To look at", "heading"), STRETCH, self.fix)
        right = column(self.title, self.verdict, self.units, remarks, self.remarks, grow=self.units)
        sides = row(left, right, spacing=16)
        sides.setStretch(0, 4)
        sides.setStretch(1, 5)
        ending = row(self.footnote, STRETCH, button("Cancel", self.reject), self.ok)
        self.setLayout(column(sides, ending, grow=sides, spacing=12))

    def read(self) -> None:
        """Read the text again, and show the result."""
        self._pause.stop()
        text = self.editor.toPlainText()
        if not text.strip():
            self._show(None)
            return
        if not self._game_chosen:
            self._show_game(likeliest_game(text, self.game.currentData()))
        try:
            self._show(read_pasted(text, self.game.currentData(), self._edition()))
        except ListbuilderError as error:
            self._show(None, error)

    def accept(self) -> None:
        """Import what is on show. Text that has changed since is shown first."""
        if self._pause.isActive():
            self.read()
            if self._typed is None or self._typed.odd:
                return
        if self._typed:
            self.force = with_odd_lines_noted(self._typed)
            super().accept()

    def _edition(self) -> str:
        return str(self.edition.currentData()) if self.edition.currentIndex() > 0 else ""

    def _show_game(self, game_id: str) -> None:
        editions = rulebook(game_id).editions
        self.game.setCurrentIndex(self.game.findData(game_id))
        if [self.edition.itemData(index) for index in range(self.edition.count())] != list(editions):
            self.edition.clear()
            for key, edition in editions.items():
                self.edition.addItem(edition.title, key)
        self.edition.setHidden(len(editions) < 2)

    def _choose_game(self) -> None:
        self._game_chosen = True
        self._show_game(self.game.currentData())
        self.read()

    def _choose_file(self) -> None:
        if path := prompts.file_to_open(self, "Import a list"):
            self._open(path)

    def _open(self, path: Path) -> None:
        try:
            content = read_text(path)
        except ListbuilderError as error:
            self._show(None, error)
            return
        self._file_notices = content.notices
        self._set_text(content.text)

    def _set_text(self, text: str) -> None:
        if len(text) > MOST_TEXT_CHARACTERS:
            self._show(
                None, ListbuilderError(f"the text is over the limit of {MOST_TEXT_CHARACTERS:,} characters")
            )
            return
        self.editor.setPlainText("\n".join(lines_of(text)))  # The editor's lines are then the reader's.
        self.read()

    def _show(self, typed: Typed | None, error: ListbuilderError | None = None) -> None:
        self._typed = typed
        self.units.clear()
        self.remarks.clear()
        odd = typed.odd if typed else ()
        for line in odd:
            self._remark(f"Line {line.number}: {line.cause}", "alert-circle", "bad").setData(_ODD, line)
        if error:
            self._remark(
                str(error)[:1].upper() + str(error)[1:] if not error.file else str(error),
                "alert-circle",
                "bad",
            )
        if typed:
            self._show_list(typed)
        else:
            self.title.setText("What we understood")
            say(self.verdict, "This cannot be read as a list." if error else "Nothing yet.", "muted")
        self.ok.setEnabled(typed is not None and bool(typed.force.roster.units or not odd))
        self.ok.setText(f"Import without {counted(len(odd), 'line')}" if odd else "Import")
        self.footnote.setText("Lines that are left out are kept in the list's notes." if odd else "")
        self._highlight([line.number for line in odd] + ([error.line] if error and error.line else []))
        self._offer_fix()

    def _show_list(self, typed: Typed) -> None:
        force = typed.force
        self.title.setText(f"{force.name[:80]} ({game_and_edition(force)})")
        say_verdict(self.verdict, force)
        for unit in force.roster.units:
            cells = [
                str(unit.count),
                force.unit_name(unit),
                profile(force, unit),
                str(force.lists.cost(unit) * unit.count),
            ]
            item = QTreeWidgetItem(self.units, cells)
            item.setIcon(1, icon(force.emblem(unit)))
            for index in (1, 2):
                item.setToolTip(index, tip(cells[index]))
        rules = [f"House rule: {rule}" for rule in force.rules.house_rules]
        for notice in (*self._file_notices, *typed.notices, *force.verdict.warnings, *rules):
            self._remark(notice, "information-outline", "muted")
        for check in () if typed.odd else force.verdict.problems:
            self._remark(check.message, "close-circle-outline", "warn")
        if not self.remarks.count():
            self._remark("Every line was understood.", "check-circle-outline", "good")

    def _remark(self, text: str, emblem: str, role: str) -> QListWidgetItem:
        return QListWidgetItem(icon(emblem, role), text, self.remarks)

    def _highlight(self, numbers: list[int]) -> None:
        selections = []
        for number in numbers:
            selection = QTextEdit.ExtraSelection()
            selection.cursor = self._line(number)
            selection.format.setBackground(QColor(colours().bad_ground))
            selection.format.setUnderlineColor(QColor(colours().bad))
            selection.format.setProperty(QTextFormat.Property.TextUnderlineStyle, 1)
            selections.append(selection)
        self.editor.setExtraSelections(selections)

    def _line(self, number: int) -> QTextCursor:
        cursor = QTextCursor(self.editor.document())
        cursor.movePosition(QTextCursor.MoveOperation.NextBlock, n=number - 1)
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _chosen(self) -> OddLine | None:
        item = self.remarks.currentItem()
        return item.data(_ODD) if item else None

    def _fixable(self) -> OddLine | None:
        """The chosen line if it has a suggestion, or else the first that has."""
        lines = [self._chosen(), *(self._typed.odd if self._typed else ())]
        return next((line for line in lines if line and line.fixed), None)

    def _offer_fix(self) -> None:
        line = self._fixable()
        self.fix.setEnabled(line is not None)
        self.fix.setText(f"Use suggestion for line {line.number}" if line else "Use suggestion")
        self.fix.setToolTip(tip(line.fixed if line else ""))

    def _show_remark(self) -> None:
        if line := self._chosen():
            self.editor.setTextCursor(self._line(line.number))
        self._offer_fix()

    def _use_suggestion(self) -> None:
        if (line := self._fixable()) and not self._pause.isActive():
            self._line(line.number).insertText(line.fixed)
        self.read()
