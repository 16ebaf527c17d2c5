"""What the window shows while no list is open: a new list, a pasted one, a sample or a recent one."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from listbuilder.app.registry import DEFAULT_GAME, GAME_IDS, rulebook
from listbuilder.app.samples import samples_of
from listbuilder.gui.builder.catalogue import PickList
from listbuilder.gui.kit.theme import icon
from listbuilder.gui.kit.widgets import STRETCH, button, column, label, literal, panel, row, tip
from listbuilder.gui.window.files import Files
from listbuilder.gui.window.tools import Tools

_MOST_SIZE = QSize(1560, 720)
_SIDE = 250


class StartPage(QWidget):
    """A column for each game, and one for the lists that the player already has."""

    def __init__(self, files: Files, tools: Tools) -> None:
        super().__init__()
        self._files = files
        self.new_buttons: dict[str, QPushButton] = {}
        self.samples: dict[str, PickList] = {}
        self._summaries: list[QLabel] = []
        games = row()
        for game in GAME_IDS:
            games.addWidget(self._game(game), 1)
        games.addWidget(self._own_lists())
        welcome = label("Build a list, print its cards, and see whether tonight's game is fair.", "muted")
        page = QWidget()
        self.learn = button("Learn to Play in Five Minutes", tools.first_game, "school-outline")
        self.learn.setToolTip(tip(f"A guided game of {rulebook(DEFAULT_GAME).title}, three against three"))
        top = row(column(label("What are you playing?", "title"), welcome), STRETCH, self.learn)
        page.setLayout(column(top, games, grow=games))
        page.setMaximumSize(_MOST_SIZE)
        self.setLayout(row(page))
        self.setFocusProxy(self.new_buttons[GAME_IDS[0]])

    def showEvent(self, event: QShowEvent) -> None:
        self.recent.clear()
        for path in self._files.recent():
            item = self.recent.add_entry(icon("file-document-outline", "accent"), path.stem, "", str(path))
            item.setToolTip(tip(str(path)))
        self._no_recent.setHidden(self.recent.count() > 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The samples start level in every column."""
        width = (min(self.width(), _MOST_SIZE.width()) - _SIDE - 70) // len(GAME_IDS) - 28
        for summary in self._summaries:
            summary.setMinimumHeight(0)
        height = max(summary.heightForWidth(width) for summary in self._summaries)
        for summary in self._summaries:
            summary.setMinimumHeight(height)

    def _game(self, game: str) -> QWidget:
        book = rulebook(game)
        emblem = label()
        emblem.setPixmap(icon(book.emblem, "accent").pixmap(44, 44))
        title, summary = label(book.title, "heading", wrap=True), label(book.summary, "muted", wrap=True)
        summary.setAlignment(Qt.AlignmentFlag.AlignTop)
        summary.setToolTip(tip(book.provenance))
        self._summaries.append(summary)
        text = literal(f"New {book.words.force.title()}")
        new = self.new_buttons[game] = button(text, partial(self._files.start, game), "plus", primary=True)
        new.setAccessibleName(f"{text}: {book.title}")
        samples = self.samples[game] = self._files_list(f"Samples of {book.title}")
        for sample in samples_of(game):
            samples.add_entry(icon("book-open-variant", "muted"), sample.name, "", str(sample.path))
        parts = (row(emblem, title, grow=title), summary, new, label("OR OPEN A SAMPLE", "caption"), samples)
        return panel(column(*parts, grow=samples), 12)

    def _own_lists(self) -> QWidget:
        self.paste = button("Paste a List…", self._files.paste, "content-paste")
        self.recent = self._files_list("Recent lists")
        self._no_recent = label("Lists that you save will show here.", "muted", wrap=True)
        layout = column(
            label("Have a list already?", "heading"),
            label("From a message or a spreadsheet.", "muted", wrap=True),
            self.paste,
            button("Open a File…", self._files.choose_and_open, "folder-open-outline"),
            button("Library…", self._files.show_library, "library-shelves"),
            label("RECENT LISTS", "caption"),
            self._no_recent,
            self.recent,
            grow=self.recent,
        )
        made = panel(layout, 12)
        made.setFixedWidth(_SIDE)
        return made

    def _files_list(self, name: str) -> PickList:
        made = PickList(name)
        made.picked.connect(lambda path: self._files.open(Path(path)))
        return made
