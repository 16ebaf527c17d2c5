"""What the two windows of results share: a form in place of the page, and a table of games."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QStackedWidget, QTreeWidget, QTreeWidgetItem, QWidget

from listbuilder.app.club.book import Book
from listbuilder.app.club.entering import scenarios
from listbuilder.app.club.league_file import Kind
from listbuilder.app.club.records import forecast_report
from listbuilder.app.club.sheets import aftermath, forecast_words, result_words
from listbuilder.app.naming import shortened
from listbuilder.core.errors import ListbuilderError
from listbuilder.gui.club.result_form import ResultForm
from listbuilder.gui.exchange.views import say, table
from listbuilder.gui.kit.widgets import STRETCH, button, column, label, row

_COLUMNS = ("Round", "Date", "Result", "Lists", "Scenario", "Forecast")


class FormWindow(QDialog):
    """A window in which a result's form takes the place of the page until it is done."""

    changed = Signal()

    def __init__(self, title: str, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.resize(1080, 640)
        self.form: ResultForm | None = None
        self._behind = 0
        self.pages = QStackedWidget()
        self.status = label(role="muted", wrap=True)
        self.status.setMinimumHeight(self.fontMetrics().height() + 2)  # So the buttons above it stay put.
        self.setLayout(column(self.pages, self.status, grow=self.pages))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.form and event.key() == Qt.Key.Key_Escape:
            self.form.cancelled.emit()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)  # The Enter that opens a form from a table must not save it too.

    def fill_in(self, form: ResultForm) -> None:
        """Show a form."""
        self._behind, self.form = self.pages.currentIndex(), form
        self.status.clear()
        form.saved.connect(self._close_form)
        form.cancelled.connect(lambda: self._close_form(""))
        self.pages.setCurrentIndex(self.pages.addWidget(form))
        form.winners.button(0).setFocus()

    def attempt(self, action: Callable[[], object], said: str = "") -> None:
        """Do something that may change a file, and say how it went."""
        try:
            action()
        except ListbuilderError as error:
            say(
                self.status,
                str(error) if error.file else f"{error.cause[0].upper()}{error.cause[1:]}.",
                "bad",
            )
        else:
            say(self.status, said, "muted")
        self.changed.emit()

    def _close_form(self, said: str) -> None:
        if self.form:
            self.pages.setCurrentIndex(self._behind)
            self.form.deleteLater()
            self.form = None
            say(self.status, said, "good")
            self.changed.emit()


class GamesTable(QWidget):
    """Results, the newest first, to correct or remove."""

    def __init__(self, window: FormWindow, *buttons: QWidget) -> None:
        super().__init__()
        self._window = window
        self._shown: list[tuple[Book, int]] = []
        self.table = table("Games", _COLUMNS, (60, 92, 0, 0, 120, 76))
        meaning = "The chance that Quick Sim gave the player named first"
        self.table.model().setHeaderData(
            len(_COLUMNS) - 1, Qt.Orientation.Horizontal, meaning, Qt.ItemDataRole.ToolTipRole
        )
        self.table.itemActivated.connect(lambda: self._correct())
        self.table.currentItemChanged.connect(lambda: self._select())
        self.news, self.report = label(wrap=True), label(role="muted", wrap=True)
        self.correct = button("Correct…", self._correct, "pencil-outline")
        self.remove = button("Remove", self._remove, "delete-outline")
        layout = column(
            self.table,
            self.news,
            row(*buttons, STRETCH, self.correct, self.remove),
            self.report,
            grow=self.table,
        )
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def show_games(self, games: Sequence[tuple[Book, int]], judged: Iterable[Book]) -> None:
        """Show these results, each by its book and index, and how some books' forecasts have fared."""
        self._shown, rows = list(reversed(games)), []
        titles = (
            {option.value: option.title for option in scenarios(games[0][0].league.terms)} if games else {}
        )
        for book, index in self._shown:
            result = book.league.results[index]
            sides = result.sides[::-1] if result.winner == 1 else result.sides
            lists = " v ".join(side.list_name for side in sides if side.list_name)
            number = str(result.round) if book.kind is Kind.LEAGUE else ""
            scenario = titles.get(result.scenario, result.scenario)
            rows.append((number, result.date, result_words(result), lists, scenario, forecast_words(result)))
        self.table.setColumnHidden(0, not any(cells[0] for cells in rows))
        fill(self.table, rows)
        self._select()
        self.report.setText(forecast_report([result for book in judged for result in book.league.results]))

    def _chosen(self) -> tuple[Book, int] | None:
        at = current_row(self.table)
        return self._shown[at] if 0 <= at < len(self._shown) else None

    def _select(self) -> None:
        chosen = self._chosen()
        self.remove.setEnabled(chosen is not None)
        self.correct.setEnabled(chosen is not None and not chosen[0].league.results[chosen[1]].is_bye)
        self.news.setText("\n".join(aftermath(chosen[0].league, chosen[1])) if chosen else "")
        self.news.setVisible(bool(self.news.text()))

    def _correct(self) -> None:
        if self.correct.isEnabled() and (chosen := self._chosen()):
            book, index = chosen
            self._window.fill_in(ResultForm([book], book.league.results[index], index=index))

    def _remove(self) -> None:
        if chosen := self._chosen():
            book, index = chosen
            said = f"Removed: {result_words(book.league.results[index])}. Undo brings it back."
            self._window.attempt(lambda: book.change(book.league.with_result(None, index)), said)


def current_row(view: QTreeWidget) -> int:
    """The row that is chosen, or -1."""
    return view.currentIndex().row()


def fill(view: QTreeWidget, rows: Iterable[Sequence[str]]) -> None:
    """Show these rows, with the same one chosen as before if there can be."""
    at = max(current_row(view), 0)
    view.blockSignals(True)
    view.clear()
    view.addTopLevelItems([QTreeWidgetItem([shortened(cell, 160) for cell in cells]) for cells in rows])
    if item := view.topLevelItem(min(at, view.topLevelItemCount() - 1)):
        view.setCurrentItem(item)
    view.blockSignals(False)
