"""The tabs of a league: its round, its players and its rules."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QMenu, QTextBrowser, QWidget

from listbuilder.app import event
from listbuilder.app.club import careers, sheets
from listbuilder.app.club.book import Book
from listbuilder.app.club.league import MOST_NAME, League, Player, Result, Round, System, side_of
from listbuilder.app.club.rounds import next_round, opponent_of
from listbuilder.app.club.standings import TIE_BREAKS
from listbuilder.app.files import open_list, open_rules
from listbuilder.app.naming import shortened
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.gui.club.pages import FormWindow, current_row, fill
from listbuilder.gui.club.result_form import ResultForm
from listbuilder.gui.exchange.views import RULES_FILES, say, table
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.widgets import STRETCH, button, column, label, literal, row
from listbuilder.gui.window.reader import blocks_html
from listbuilder.tabletop.battle import UNDECIDED

_SYSTEMS = {
    System.SWISS: "Swiss: players meet others on the same points",
    System.ROUND_ROBIN: "Round robin: everyone meets everyone once",
}
OpenLists = Callable[[], Sequence[Force]]


class Tab(QWidget):
    """A part of a league's page."""

    def __init__(self, window: FormWindow, book: Book) -> None:
        super().__init__()
        self.owner, self.book = window, book

    def change(self, edit: Callable[[League], League], said: str = "") -> None:
        """Change the league, and save it."""
        self.owner.attempt(lambda: self.book.change(edit(self.book.league)), said)


class RoundTab(Tab):
    """Who plays whom, beside the standings."""

    def __init__(self, window: FormWindow, book: Book) -> None:
        super().__init__(window, book)
        self.coming = Round(1, ())
        self.title = label(role="heading")
        self.table = table("Pairings", sheets.PAIRINGS, (50, 0, 0, 190))
        self.table.itemActivated.connect(lambda: self._record())
        self.table.currentItemChanged.connect(lambda: self._select())
        self.record = button("Record the Result…", self._record, "check", primary=True)
        self.afresh = button("", lambda: self.change(lambda league: replace(league, paired=None)))
        titles = ("", "Player", "Played", "Won", "Drawn", "Lost", "Points", "Tie-break")
        self.standings = table("Standings", titles, (34, 0, 56, 44, 56, 42, 56, 76))
        left = column(self.title, self.table, row(self.afresh, STRETCH, self.record), grow=self.table)
        tie_breaks = label(TIE_BREAKS, "footnote", wrap=True)
        both = row(
            left, column(label("Standings", "heading"), self.standings, tie_breaks, grow=self.standings)
        )
        both.setStretch(0, 1)
        both.setStretch(1, 1)
        self.setLayout(both)

    def refresh(self) -> None:
        """Show the league as it is."""
        league = self.book.league
        coming = self.coming = next_round(league)
        self.title.setText(f"Round {coming.number}" if coming.games else sheets.nothing_to_play(league))
        rows = sheets.pairing_rows(league, coming)
        fill(self.table, rows)
        self.table.setColumnHidden(len(sheets.PAIRINGS) - 1, not any(cells[-1] for cells in rows))
        fill(self.standings, sheets.standings_rows(league))
        begun = any(result.round == coming.number for result in league.results)
        self.afresh.setText("Skip the Rest of the Round" if begun else "Pair Again")
        self.afresh.setVisible(bool(league.paired and league.paired.number == coming.number))
        self._select()

    def _select(self) -> None:
        at = current_row(self.table)
        self.record.setEnabled(at >= 0 and self.coming.games[at][1] is not None)

    def _record(self) -> None:
        a, b = self.coming.games[current_row(self.table)]
        if b:
            forces = [careers.next_list(self.book.league, *names)[0] for names in ((a, b), (b, a))]
            last = self.book.league.results[-1:]
            scenario = last[0].scenario if last and last[0].round == self.coming.number else ""
            sides = (side_of(a, forces[0]), side_of(b, forces[1]))
            result = Result(sides, UNDECIDED, self.coming.number, scenario=scenario)
            self.owner.fill_in(ResultForm([self.book], result, forces))


class PlayersTab(Tab):
    """Who is in, and with which list. `wanted` asks for a list to be opened in the builder."""

    wanted = Signal(object)

    def __init__(self, window: FormWindow, book: Book, open_lists: OpenLists) -> None:
        super().__init__(window, book)
        self._open_lists = open_lists
        self.table = table("Players", ("Player", "List", "Points", "Notes"), (200, 220, 80, 0))
        self.table.currentItemChanged.connect(lambda: self._select())
        self.name = QLineEdit(placeholderText="A new player's name", maxLength=MOST_NAME)
        self.name.setAccessibleName("A new player's name")
        self.name.returnPressed.connect(self._add)
        self.rename = button("Rename…", self._rename)
        self.drop = button("Drop Out", self._drop)
        self.give = button("Hand In a List", lambda: None, "tray-arrow-down")
        self.lists = QMenu(self.give)
        self.lists.aboutToShow.connect(self._offer_lists)
        self.give.setMenu(self.lists)
        self.open = button("Open the List for the Next Game", self._open, "open-in-app")
        adding = row(self.name, button("Add", self._add, "plus"), grow=self.name)
        self.setLayout(
            column(
                adding,
                self.table,
                row(self.rename, self.drop, STRETCH, self.give, self.open),
                grow=self.table,
            )
        )

    def refresh(self) -> None:
        """Show the league as it is."""
        fill(self.table, map(self._row, self.book.league.players))
        self._select()

    def _row(self, player: Player) -> tuple[str, ...]:
        force = careers.next_list(self.book.league, player.name)[0]
        notes = ["Dropped out."] if player.dropped else []
        if force is None:
            return player.name, "", "", " ".join(notes)
        verdict = force.verdict
        notes += [check.message for check in verdict.problems] or ["Legal."]
        if self.book.league.campaign and verdict.points < verdict.limit:
            notes.append(f"May recruit for {verdict.limit - verdict.points} more.")
        return player.name, force.name, f"{verdict.points} / {verdict.limit}", " ".join(notes)

    def _player(self) -> Player:
        return self.book.league.players[current_row(self.table)]

    def _select(self) -> None:
        player = self._player() if current_row(self.table) >= 0 else None
        for each in (self.rename, self.drop, self.give):
            each.setEnabled(player is not None)
        self.open.setEnabled(bool(player and player.force))
        self.drop.setText("Come Back" if player and player.dropped else "Drop Out")

    def _add(self) -> None:
        count = len(self.book.league.players)
        self.change(lambda league: league.joining(self.name.text()))
        if item := self.table.topLevelItem(count):
            self.name.clear()
            self.table.setCurrentItem(item)

    def _rename(self) -> None:
        old = self._player().name
        if new := prompts.text(self, "Rename a player", "Name", old):
            self.change(lambda league: league.renaming(old, new))

    def _drop(self) -> None:
        player = self._player()
        if player.dropped:
            self.change(lambda league: league.with_player(replace(player, dropped=False)))
        else:
            self.change(lambda league: league.leaving(player.name))

    def _offer_lists(self) -> None:
        self.lists.clear()
        for force in self._open_lists():
            self.lists.addAction(literal(shortened(force.name)), partial(self._hand_in, force))
        self.lists.addAction("From a File…", self._hand_in_file)

    def _hand_in_file(self) -> None:
        terms = self.book.league.terms
        if path := prompts.file_to_open(self, "The player's list"):
            try:
                self._hand_in(open_list(path, terms.game.id, terms.rules.edition).force)
            except ListbuilderError as error:
                say(self.owner.status, str(error), "bad")

    def _hand_in(self, force: Force) -> None:
        name = self._player().name
        self.change(lambda league: careers.enlisted(league, name, force), f"The list of {name} is handed in.")

    def _open(self) -> None:
        league, name = self.book.league, self._player().name
        force = careers.next_list(league, name, opponent_of(name, next_round(league).games))[0]
        if force:
            self.wanted.emit(careers.with_photos(force, self._open_lists()))


class RulesTab(Tab):
    """The league's name, its way of pairing, its rules, and whether it is a campaign."""

    def __init__(
        self, window: FormWindow, book: Book, open_lists: OpenLists, save: Callable[[], None]
    ) -> None:
        super().__init__(window, book)
        self._open_lists = open_lists
        self.name = QLineEdit(maxLength=MOST_NAME)
        self.name.editingFinished.connect(self._rename)
        self.system = QComboBox()
        self.system.addItems(list(_SYSTEMS.values()))
        self.system.activated.connect(
            lambda at: self.change(lambda old: replace(old, system=list(_SYSTEMS)[at]))
        )
        self.terms = label(wrap=True)
        self.take = button("Change", lambda: None)
        self.sources = QMenu(self.take)
        self.sources.aboutToShow.connect(self._offer_rules)
        self.take.setMenu(self.sources)
        self.campaign = QCheckBox("Play it as a &campaign, in which lists change from game to game")
        self.campaign.clicked.connect(lambda on: self.change(lambda league: replace(league, campaign=on)))
        self.print = button("These Rules as PDF…", save, "file-pdf-box")
        self.page = QTextBrowser()
        self.page.setAccessibleName("The campaign's rules")
        form = QFormLayout()
        form.addRow("&Name", self.name)
        form.addRow("&Pairing", self.system)
        form.addRow("Lists", row(self.terms, self.take, grow=self.terms))
        self.setLayout(column(form, row(self.campaign, STRETCH, self.print), self.page, grow=self.page))

    def refresh(self) -> None:
        """Show the league as it is."""
        league = self.book.league
        with QSignalBlocker(self.name):
            self.name.setText(league.name)
        self.system.setCurrentIndex(list(_SYSTEMS).index(league.system))
        own = league.terms.roster.points is None
        self.terms.setText(
            "Each list has its own rules." if own else shortened(event.terms(league.terms), 300)
        )
        self.campaign.setChecked(league.campaign)
        self.page.setHtml(blocks_html(sheets.rules_blocks(league.terms)))

    def _rename(self) -> None:
        if self.name.isModified():
            self.change(lambda league: replace(league, name=self.name.text().strip()))

    def _offer_rules(self) -> None:
        self.sources.clear()
        for force in self._open_lists():
            take = partial(self.change, partial(careers.with_terms, terms=force))
            self.sources.addAction(literal(f"To the Points and House Rules of {shortened(force.name)}"), take)
        self.sources.addAction("To a Rules File…", self._take_file)

    def _take_file(self) -> None:
        if path := prompts.file_to_open(self, "The league's rules file", RULES_FILES):
            self.change(lambda league: careers.with_terms(league, open_rules(path, league.terms.game.id)))
