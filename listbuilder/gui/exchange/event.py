"""The organiser's table: a folder of entries, checked against one rules file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QGridLayout, QLineEdit, QPlainTextEdit, QTreeWidgetItem, QWidget

from listbuilder.app import event, settings
from listbuilder.app.event import Entry
from listbuilder.app.files import is_file, is_folder, open_rules
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.words import counted
from listbuilder.gui.exchange.views import RULES_FILES, say, table
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.task import Job, Task
from listbuilder.gui.kit.theme import icon
from listbuilder.gui.kit.widgets import STRETCH, button, column, label, row, tip
from listbuilder.storage.safe_write import write_whole

_POINTS, _VERDICT, _NOTES = (event.COLUMNS.index(title) for title in ("Points", "Verdict", "Notes"))
_EMBLEMS = {
    "Legal": ("check-circle", "good"),
    "Illegal": ("close-circle", "bad"),
    "Unreadable": ("help-circle", "warn"),
}
_START = (
    "Choose the event's rules file and the folder of entries. To make a rules file, open a list of the "
    "event's game and points, and save one from List › House Rules."
)


class _EntryRow(QTreeWidgetItem):
    def __init__(self, entry: Entry) -> None:
        super().__init__(list(entry.row))
        self.entry = entry
        self.setIcon(_VERDICT, icon(*_EMBLEMS[entry.standing]))
        if entry.duplicates:
            self.setIcon(_NOTES, icon("content-duplicate", "warn"))
        for index, cell in enumerate(entry.row):
            self.setToolTip(index, tip(cell))

    def __lt__(self, other: QTreeWidgetItem) -> bool:
        view = self.treeWidget()
        at = view.sortColumn() if view else 0
        if at == _POINTS:
            return _points(self) < _points(other)
        return self.text(at).casefold() < other.text(at).casefold()


def _points(item: QTreeWidgetItem) -> int:
    return int(item.text(_POINTS).partition(" ")[0] or -1)


def _written() -> list[str]:
    """The files that were saved from here, perhaps among the entries."""
    return [str(name) for name in settings.recall("event_pdfs", list[object]())]


class EventDialog(QDialog):
    """Entries are read off the window's thread, and never changed."""

    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._rules_path: Path | None = None
        self._folder: Path | None = None
        self._rules: Force | None = None
        self.league: Path | None = None
        self.setWindowTitle("Check an Event's Entries")
        self.resize(1120, 640)

        self.rules_name = QLineEdit(readOnly=True, placeholderText="None chosen")
        self.folder_name = QLineEdit(readOnly=True, placeholderText="None chosen")
        self.terms = label(role="muted", wrap=True)
        self.status = label(_START, "muted", wrap=True)
        self.table = table("Entries", event.COLUMNS, (140, 170, 84, 110, 0, 150))
        self.table.setSortingEnabled(True)
        self.table.sortByColumn(0, Qt.SortOrder.AscendingOrder)
        self.table.currentItemChanged.connect(lambda: self._show_reply())
        self.reply = QPlainTextEdit(placeholderText="Choose an entry to see a reply for its player.")
        self.reply.setAccessibleName("Reply to the player")
        self.reply.setTabChangesFocus(True)
        self.reply.setFixedHeight(140)
        self.again = button("Check Again", self.check, "refresh")
        self.copy = button("Copy Reply", self._copy_reply, "content-copy")
        self.save_table = button("Table as PDF…", self._save_table, "table")
        self.save_rosters = button("All Rosters as PDF…", self._save_rosters, "file-pdf-box")
        self.start_league = button("Start a League…", self._start_league, "trophy-outline")
        self.outcome = label(role="muted", wrap=True)
        self._lay_out()

        self.checking, self.saving = Task(self), Task(self)
        self.checking.done.connect(self._show_entries)
        self.checking.failed.connect(lambda cause: say(self.status, cause, "bad"))
        self.saving.done.connect(lambda path: say(self.outcome, f"Saved {path}", "muted"))
        self.saving.failed.connect(lambda cause: say(self.outcome, cause, "bad"))
        self.finished.connect(self.checking.cancel)
        self._enable()
        rules, folder = (settings.recall(key, "") for key in ("event_rules", "event_folder"))
        if is_file(rules) and is_folder(folder):  # Entries come in over days.
            self._rules_path, self._folder = Path(rules), Path(folder)
            self.check()

    def _lay_out(self) -> None:
        choices = QGridLayout()
        for line, (title, field, text, action) in enumerate(
            (
                ("Rules file", self.rules_name, "Choose a File…", self._choose_rules),
                ("Entries", self.folder_name, "Choose a Folder…", self._choose_folder),
            )
        ):
            field.setAccessibleName(title)
            field.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            for place, widget in enumerate((label(title), field, button(text, action))):
                choices.addWidget(widget, line, place)
        heading = row(self.status, self.again, grow=self.status)
        replying = row(label("Reply", "heading"), STRETCH, self.copy)
        close = button("Close", self.reject)
        ending = row(
            self.save_table, self.save_rosters, self.start_league, self.outcome, close, grow=self.outcome
        )
        self.setLayout(
            column(choices, self.terms, heading, self.table, replying, self.reply, ending, grow=self.table)
        )

    @property
    def entries(self) -> list[Entry]:
        """The entries, in the table's order."""
        items = map(self.table.topLevelItem, range(self.table.topLevelItemCount()))
        return [item.entry for item in items if isinstance(item, _EntryRow)]

    def check(self) -> None:
        """Read the rules and the folder afresh."""
        self.checking.cancel()
        self.table.clear()
        self.terms.clear()
        self.rules_name.setText(str(self._rules_path or ""))
        self.folder_name.setText(str(self._folder or ""))
        self._enable()
        try:
            rules = self._rules = open_rules(self._rules_path) if self._rules_path else None
        except ListbuilderError as error:
            say(self.status, str(error), "bad")
            return
        if rules:
            terms = event.terms(rules)
            self.terms.setText(terms if len(terms) < 300 else f"{terms[:300]}…")
            self.terms.setToolTip(tip(terms))
        if not (rules and self._rules_path and (folder := self._folder)):
            say(
                self.status,
                "Now choose the folder of entries." if rules else "Now choose the rules file.",
                "muted",
            )
            return
        ours = [self._rules_path, *map(Path, _written())]
        say(self.status, "Checking…", "muted")
        self.checking.start(lambda job: event.read_folder(folder, rules, ours, cancelled=job.cancelled))

    def _choose_rules(self) -> None:
        if path := prompts.file_to_open(self, "The event's rules file", RULES_FILES):
            self._rules_path = path
            settings.remember("event_rules", str(path))
            self.check()

    def _choose_folder(self) -> None:
        if path := prompts.folder_to_use(self, "The folder of entries"):
            self._folder = path
            settings.remember("event_folder", str(path))
            self.check()

    def _show_entries(self, entries: list[Entry]) -> None:
        self.table.addTopLevelItems([_EntryRow(entry) for entry in entries])
        self.table.sortItems(self.table.sortColumn(), self.table.header().sortIndicatorOrder())
        if first := self.table.topLevelItem(0):
            self.table.setCurrentItem(first)
        say(self.status, event.tally(entries), "heading")
        self._enable()

    def _show_reply(self) -> None:
        item = self.table.currentItem()
        self.reply.setPlainText(item.entry.reply if isinstance(item, _EntryRow) else "")

    def _enable(self) -> None:
        entries = self.entries
        self.again.setEnabled(bool(self._rules_path and self._folder))
        self.copy.setEnabled(bool(entries))
        self.save_table.setEnabled(bool(entries))
        self.save_rosters.setEnabled(any(entry.force for entry in entries))
        self.start_league.setEnabled(any(entry.standing == "Legal" for entry in entries))

    def _start_league(self) -> None:
        """The legal entries become its players."""
        from listbuilder.app.club.book import new_book
        from listbuilder.app.club.careers import league_of

        assert self._rules
        legal = [(e.player, e.force) for e in self.entries if e.force and e.force.verdict.legal]
        name = self._rules.roster.name or "Club"
        try:
            league = league_of(name, self._rules, legal)
            title = f"A league of the {counted(len(legal), 'legal entry', 'legal entries')}"
            if path := prompts.file_to_save(self, title, f"{name} league", ".yaml", "Leagues (*.yaml *.yml)"):
                settings.remember("event_pdfs", [*_written()[-20:], str(path)])
                self.league = new_book(path, league).path
                self.accept()
        except ListbuilderError as error:
            say(self.outcome, str(error), "bad")

    def _copy_reply(self) -> None:
        QGuiApplication.clipboard().setText(self.reply.toPlainText())
        say(self.outcome, "The reply is copied: paste it into a mail or a chat.", "muted")

    def _save_table(self) -> None:
        entries, rules = self.entries, self._rules
        self._save_pdf("Entries", lambda: event.table_pdf(entries, rules))

    def _save_rosters(self) -> None:
        entries = self.entries
        self._save_pdf("Rosters", lambda: event.all_rosters_pdf(entries))

    def _save_pdf(self, name: str, make: Callable[[], bytes]) -> None:
        if path := prompts.file_to_save(self, f"Save the {name.lower()}", name, ".pdf", "PDF (*.pdf)"):

            def work(job: Job) -> Path:
                write_whole(path, make())
                return path

            settings.remember("event_pdfs", [*_written()[-20:], str(path)])
            say(self.outcome, f"Making {path.name}…", "muted")
            self.saving.start(work)
