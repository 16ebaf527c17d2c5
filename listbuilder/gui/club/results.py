"""A list's record: its games, and each miniature's kills."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from listbuilder.app.club.book import Book, recent_books
from listbuilder.app.club.entering import own_result
from listbuilder.app.club.records import record_of, side_in
from listbuilder.app.naming import shortened
from listbuilder.core.identity import miniature_uids
from listbuilder.gui.club.pages import FormWindow, GamesTable, fill
from listbuilder.gui.club.result_form import ResultForm
from listbuilder.gui.exchange.views import table
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.opponents import OpponentPicker
from listbuilder.gui.kit.widgets import STRETCH, button, column, label, row


class ResultsWindow(FormWindow):
    """New results go into `own`. The list's games in recent leagues count too."""

    def __init__(self, open_list: OpenList, own: Book, parent: QWidget | None) -> None:
        super().__init__("Results", parent)
        self._open_list, self._own = open_list, own
        self._books = [own, *recent_books(open_list.force.game.id)]
        self._changes: list[Book] = []
        self._seen = [book.league for book in self._books]
        self.summary = label(role="large")
        noun = open_list.force.words.unit.title()
        self.fighters = table("Miniatures", (noun, "Games", "Kills", "Fell"), (0, 58, 48, 44))
        self.fighters.setFixedWidth(310)
        self.record = button("Record a Result…", self._record, "plus", primary=True)
        self.undo = button("Undo", lambda: self.attempt(self._undo), "undo")
        self.undo.setShortcut(QKeySequence.StandardKey.Undo)
        self.games = GamesTable(self)
        heading = row(
            label(shortened(open_list.force.name, 40), "title"), self.summary, STRETCH, self.undo, self.record
        )
        body = row(self.games, self.fighters, grow=self.games)
        page = QWidget()
        layout = column(heading, body, row(STRETCH, button("Close", self.reject)), grow=body)
        layout.setContentsMargins(0, 0, 0, 0)
        page.setLayout(layout)
        self.pages.addWidget(page)
        self.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self._changes += [
            book for book, was in zip(self._books, self._seen, strict=True) if book.league is not was
        ]
        self._seen = [book.league for book in self._books]
        force = self._open_list.force
        uids = set(miniature_uids(force.roster))
        games = [
            (book, index)
            for book in self._books
            for index, result in enumerate(book.league.results)
            if side_in(result, uids) is not None
        ]
        games.sort(key=lambda game: game[0].league.results[game[1]].date)
        record = record_of(force, (book.league.results[index] for book, index in games))
        self.summary.setText(record.summary)
        fill(self.fighters, ((f.name, str(f.games), str(f.kills), str(f.falls)) for f in record.fighters))
        self.games.show_games(games, self._books)
        self.undo.setEnabled(bool(self._changes) and self._changes[-1].can_undo)
        self.record.setEnabled(bool(uids))

    def _undo(self) -> None:
        self._changes[-1].undo()
        self._changes.pop()
        self._seen = [book.league for book in self._books]

    def _record(self) -> None:
        force = self._open_list.force
        picker = OpponentPicker(self._open_list, self, nobody="Not known", any_rules=True)
        picker.choose_pinned()
        other = picker.opponent()
        form = ResultForm([self._own], own_result(force, other), (force, other), picker=picker)
        picker.changed.connect(lambda: form.set_list(1, picker.opponent()))
        self.fill_in(form)
