"""Leagues: choosing one, and running it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu, QTabWidget, QWidget

from listbuilder.app import versions
from listbuilder.app.club import sheets
from listbuilder.app.club.book import Book, new_book, note_recent, recent_paths
from listbuilder.app.club.careers import terms_of
from listbuilder.app.club.league import League, Result, Side
from listbuilder.app.club.league_file import open_league
from listbuilder.app.club.rounds import announced, next_round
from listbuilder.app.document import Document
from listbuilder.app.naming import shortened
from listbuilder.app.registry import GAME_IDS, new_force, rulebook
from listbuilder.core.force import Force
from listbuilder.gui.builder.catalogue import PickList
from listbuilder.gui.club.league_tabs import PlayersTab, RoundTab, RulesTab
from listbuilder.gui.club.opening import LEAGUE_FILES, league_at
from listbuilder.gui.club.pages import FormWindow, GamesTable
from listbuilder.gui.club.result_form import ResultForm
from listbuilder.gui.exchange.views import say
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.theme import icon
from listbuilder.gui.kit.widgets import STRETCH, button, column, label, panel, row
from listbuilder.gui.window.tabs import ListTabs
from listbuilder.storage.safe_write import write_whole
from listbuilder.tabletop.battle import UNDECIDED

_ABOUT = (
    "A league pairs its players, keeps the standings, and can be a campaign. It is one file, which you can "
    "mail round the club. To begin from the lists that players have sent, use Check an Event's Entries."
)
_HANDED_OUT = (
    "To recruit, change this list and hand it in again under Club › Leagues and Campaigns › Players."
)


class LeaguePage(QWidget):
    """One league. Only the tab in front is kept up to date."""

    def __init__(self, window: "LeaguesWindow", book: Book) -> None:
        super().__init__()
        self._window, self.book = window, book
        open_lists = partial(window.open_lists, book.league.terms)
        self.title = label(role="title")
        self.round = RoundTab(window, book)
        self.another = button("Record Another Game…", self._record_any, "plus")
        self.games = GamesTable(window, self.another)
        self.games.setContentsMargins(9, 9, 9, 9)
        self.players = PlayersTab(window, book, open_lists)
        self.rules = RulesTab(window, book, open_lists, self._save_rules)
        self.tabs = QTabWidget()
        for tab, title in (
            (self.round, "Next Round"),
            (self.games, "Results"),
            (self.players, "Players"),
            (self.rules, "Rules"),
        ):
            self.tabs.addTab(tab, title)
        self.undo = button("Undo", partial(window.attempt, book.undo), "undo")
        self.undo.setShortcut(QKeySequence.StandardKey.Undo)
        earlier = button("Earlier Versions", lambda: None, "history")
        self.versions = QMenu(earlier)
        self.versions.aboutToShow.connect(self._offer_versions)
        earlier.setMenu(self.versions)
        self.pdf = button("Round as PDF…", self._save_round, "file-pdf-box")
        self.copy = button("Copy for a Chat", self._copy, "content-copy")
        self.csv = button("Standings as CSV…", self._save_standings, "table")
        heading = row(
            self.title, self.undo, earlier, button("Another League", window.show_start), grow=self.title
        )
        ending = row(self.pdf, self.copy, self.csv, STRETCH, button("Close", window.reject))
        layout = column(heading, self.tabs, ending, grow=self.tabs)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        if len(book.league.players) < 2:
            self.tabs.setCurrentWidget(self.players)
        self.setFocusProxy(self.players.name if len(book.league.players) < 2 else self.round.table)
        self.tabs.currentChanged.connect(self.refresh)
        window.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        """Show the league as it is."""
        book, tab = self.book, self.tabs.currentWidget()
        self.title.setText(shortened(book.league.title, 50))
        self.undo.setEnabled(book.can_undo)
        self.another.setEnabled(len(book.league.players) > 1)
        if isinstance(tab, RoundTab | PlayersTab | RulesTab):
            tab.refresh()
        else:
            results = book.league.results
            order = sorted(range(len(results)), key=lambda index: results[index].round)
            self.games.show_games([(book, index) for index in order], [book])

    def _record_any(self) -> None:
        number = max((result.round for result in self.book.league.results), default=1)
        self._window.fill_in(ResultForm([self.book], Result((Side(""), Side("")), UNDECIDED, number)))

    def _announce(self) -> League:
        """Pairings that have been handed out must not change."""
        self.book.change(announced(self.book.league))
        return self.book.league

    def _copy(self) -> None:
        def copy() -> None:
            league = self._announce()
            QGuiApplication.clipboard().setText(sheets.chat_text(league, next_round(league)))

        self._window.attempt(copy, "The standings and pairings are copied: paste them into a chat.")

    def _save_round(self) -> None:
        name = f"{self.book.league.title} round {next_round(self.book.league).number}"
        self._save(name, ".pdf", lambda: sheets.round_pdf(league := self._announce(), next_round(league)))

    def _save_standings(self) -> None:
        self._save(
            f"{self.book.league.title} standings", ".csv", lambda: sheets.standings_csv(self.book.league)
        )

    def _save_rules(self) -> None:
        self._save("Campaign rules", ".pdf", lambda: sheets.rules_pdf(self.book.league.terms))

    def _save(self, name: str, suffix: str, make: Callable[[], bytes]) -> None:
        if path := prompts.file_to_save(self, "Save", name, suffix, f"{suffix[1:].upper()} (*{suffix})"):
            self._window.attempt(lambda: write_whole(path, make()), f"Saved {path}")

    def _offer_versions(self) -> None:
        self.versions.clear()
        for version in versions.earlier(self.book.path):
            self.versions.addAction(f"{version.saved:%d %b %Y, %H:%M:%S}", partial(self._restore, version))
        if self.versions.isEmpty():
            self.versions.addAction("None yet").setEnabled(False)

    def _restore(self, version: versions.Version) -> None:
        said = "The league is as it was then. Undo takes that back."
        self._window.attempt(lambda: self.book.change(open_league(version.path)[0]), said)


class LeaguesWindow(FormWindow):
    """It opens on the league in `path`, or else on the last one."""

    def __init__(self, tabs: ListTabs, path: Path | None = None) -> None:
        super().__init__("Leagues and Campaigns", tabs)
        self._tabs = tabs
        self.page: LeaguePage | None = None
        self.recent = PickList("Recent leagues")
        self.recent.picked.connect(lambda name: self.open_file(Path(name)))
        self.new = button("New League…", self._new, "plus", primary=True)
        self.choose = button("Open a League…", self._choose, "folder-open-outline")
        buttons = row(self.new, self.choose, STRETCH, button("Close", self.reject))
        about = label(_ABOUT, wrap=True)
        self._caption = label("RECENT LEAGUES", "caption")
        card = panel(
            column(
                label("Leagues and Campaigns", "title"),
                about,
                self._caption,
                self.recent,
                buttons,
                spacing=12,
            ),
            20,
        )
        card.setFixedWidth(620)
        start = QWidget()
        start.setLayout(row(STRETCH, column(STRETCH, card, STRETCH), STRETCH))
        self.pages.addWidget(start)
        self.show_start()
        for first in [path] if path else recent_paths()[:1]:
            self.open_file(first)

    def show_start(self) -> None:
        """Offer the recent leagues, and a new one."""
        self.recent.clear()
        for path in recent_paths():
            self.recent.add_entry(icon("trophy-outline", "accent"), path.stem, "", str(path))
        for widget in (self._caption, self.recent):
            widget.setHidden(not self.recent.count())
        self.status.clear()
        self.pages.setCurrentIndex(0)

    def open_file(self, path: Path) -> None:
        """Show a league."""
        if book := league_at(self, path):
            self._show(book)

    def open_lists(self, terms: Force) -> list[Force]:
        """The lists of a game that are open, the one in front first."""
        front = [self._tabs.builder.open_list.document] if self._tabs.count() else []
        documents = dict.fromkeys([*front, *self._tabs.documents()])
        return [document.force for document in documents if document.force.game is terms.game]

    def _show(self, book: Book) -> None:
        note_recent(book.path)
        if self.page:
            self.changed.disconnect(self.page.refresh)
            self.page.deleteLater()
        self.page = LeaguePage(self, book)
        self.page.players.wanted.connect(self._hand_out)
        self.pages.setCurrentIndex(self.pages.addWidget(self.page))
        self.page.setFocus()
        say(self.status, shortened(" ".join(book.notices), 400), "warn")

    def _choose(self) -> None:
        if path := prompts.file_to_open(self, "Open a league", LEAGUE_FILES):
            self.open_file(path)

    def _new(self) -> None:
        """It takes the game and the rules of the list in front."""
        if self._tabs.count():
            force = self._tabs.builder.open_list.force
        else:
            titles = [rulebook(game).title for game in GAME_IDS]
            game = prompts.ask(self, "A new league", "Which game is it for?", titles)
            if game is None:
                return
            force = new_force(GAME_IDS[game])
        title = f"A new league for {force.rules.book.title}"
        if path := prompts.file_to_save(self, title, "Club league", ".yaml", LEAGUE_FILES):
            said = "Add the players. Every change is saved at once."
            self.attempt(lambda: self._show(new_book(path, League(path.stem, terms_of(force)))), said)

    def _hand_out(self, force: Force) -> None:
        self._tabs.add(Document(force)).notify(_HANDED_OUT)
        self.accept()
