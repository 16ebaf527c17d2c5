"""Choosing the game for a new list."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QComboBox, QDialog, QListWidget, QListWidgetItem, QWidget

from listbuilder.app.files import open_list
from listbuilder.app.registry import GAME_IDS, new_force, rulebook, rules_of
from listbuilder.app.samples import samples_of
from listbuilder.core.force import Force
from listbuilder.core.origin import Origin
from listbuilder.gui.kit.theme import icon
from listbuilder.gui.kit.widgets import STRETCH, button, column, label, panel, row


class NewListDialog(QDialog):
    """Says of each game how much is the author's and how much is ours."""

    def __init__(self, game: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("New List")
        self.games = QListWidget()
        self.games.setAccessibleName("Game")
        self.games.setIconSize(QSize(32, 32))
        self.games.setFixedWidth(290)
        for book in map(rulebook, GAME_IDS):
            QListWidgetItem(icon(book.emblem, "accent"), book.title, self.games).setSizeHint(QSize(0, 58))
        self.start = QComboBox()
        self.start.setAccessibleName("Start with")
        self.start.setMaxVisibleItems(20)
        self._title = label(role="title", wrap=True)
        self._summary = label(wrap=True)
        self.provenance = label(wrap=True)
        self._credit = label(role="muted", wrap=True)
        whose = label("WHOSE RULES ARE THESE?", "caption")
        about = panel(column(self._title, self._summary, whose, self.provenance, STRETCH, self._credit), 14)
        buttons = (button("Cancel", self.reject), button("Start", self.accept, primary=True))
        bottom = row(label("Start with"), self.start, *buttons, grow=self.start)
        self.setLayout(column(label("Which game?", "heading"), row(self.games, about, grow=about), bottom))
        self.resize(800, 420)
        self.games.currentRowChanged.connect(self._show_game)
        self.games.itemDoubleClicked.connect(self.accept)
        self.games.setCurrentRow(GAME_IDS.index(game))

    def force(self) -> Force:
        """The list to start on."""
        sample = self.start.currentData()
        return open_list(sample).force if sample else new_force(GAME_IDS[self.games.currentRow()])

    def _show_game(self, number: int) -> None:
        rules = rules_of(GAME_IDS[number])
        origins = [rules.origin(*path) for path, _ in rules.values() if path[0] not in rules.book.own_tables]
        author, ruling, house = (origins.count(origin) for origin in Origin)
        self._title.setText(rules.book.title)
        self._summary.setText(rules.book.summary)
        self.provenance.setText(
            f"{rules.book.provenance}\n\nOf the game's {len(origins)} values, {author} are the author's, "
            f"{ruling} our rulings and {house} house values. Tooltips and the rules say which."
        )
        self._credit.setText(rules.book.credit)
        self.start.clear()
        self.start.addItem(icon("file-outline"), "An empty list")
        for sample in samples_of(GAME_IDS[number]):
            self.start.addItem(icon("book-open-variant"), f"Sample: {sample.name}", str(sample.path))
