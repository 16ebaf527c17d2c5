"""Recording a result, or correcting one."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from random import SystemRandom

from PySide6.QtCore import QDate, Signal
from PySide6.QtWidgets import QButtonGroup, QComboBox, QDateEdit, QSizePolicy, QSpinBox, QWidget

from listbuilder.app.club import entering, records
from listbuilder.app.club.book import Book
from listbuilder.app.club.careers import next_list
from listbuilder.app.club.league import MOST_ROUNDS, Result, side_of
from listbuilder.app.club.league_file import Kind
from listbuilder.app.club.rounds import next_round
from listbuilder.app.club.sheets import aftermath, result_words
from listbuilder.app.naming import shortened
from listbuilder.app.pairing import under_rules_of
from listbuilder.app.simulation import Setup, new_seed
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.words import percent
from listbuilder.gui.club.side_form import SideForm
from listbuilder.gui.kit.task import Job, Task
from listbuilder.gui.kit.widgets import STRETCH, button, column, label, literal, row
from listbuilder.tabletop.battle import DRAW, UNDECIDED

_ISO = "yyyy-MM-dd"
_IDS = {0: 0, DRAW: 2, 1: 1}
_OPTIONAL = "If you like, tick who fell and count the kills. With both lists, Quick Sim adds its forecast."
_CAMPAIGN = "Tick who fell, and count the kills: the campaign goes by them."
_DICE = " Each fighter has a D6, for its injury or for an advance that is due."


class ResultForm(QWidget):
    """It goes into one of `books`, at `index` if it is a correction. `forces` are for the forecast.

    `saved` carries what has come of it. A `played` game keeps its lists, whoever played them.
    """

    saved = Signal(str)
    cancelled = Signal()

    def __init__(
        self,
        books: Sequence[Book],
        result: Result,
        forces: Sequence[Force | None] = (None, None),
        index: int | None = None,
        played: Setup | None = None,
        picker: QWidget | None = None,
    ) -> None:
        super().__init__()
        self._books, self._result, self._forces = books, result, list(forces)
        self._index, self._played, self._forecast = index, played, result.forecast
        self._saving = False
        self.book = QComboBox()
        self.book.addItems([shortened(book.league.title, 40) for book in books])
        self.round = QSpinBox(minimum=1, maximum=MOST_ROUNDS, value=result.round)
        day = QDate.fromString(result.date, _ISO)
        self.date = QDateEdit(day if day.isValid() else QDate.fromString(date.today().isoformat(), _ISO))
        self.date.setDisplayFormat("d MMM yyyy")
        self._first_day = self.date.date()
        self.scenario = QComboBox()
        for option in entering.scenarios(books[0].league.terms, result.scenario):
            self.scenario.addItem(option.title, option.value)
        self.scenario.setCurrentIndex(max(self.scenario.findData(result.scenario), 0))
        noun = books[0].league.terms.words.unit.title()
        self.sides = [SideForm(result.sides[0], noun), SideForm(result.sides[1], noun, picker)]
        self.winners = QButtonGroup(self)
        for winner, number in _IDS.items():
            choice = button("A Draw", self._pick_winner)
            choice.setProperty("role", "switch")
            choice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            choice.setCheckable(True)
            choice.setChecked(result.winner == winner)
            self.winners.addButton(choice, number)
        self.hint, self.forecast = label(role="muted", wrap=True), label(role="muted", wrap=True)
        self.problem = label(role="bad", wrap=True)
        self.save = button("Save the Result", self._save, "check", primary=True)
        self._lay_out()
        self.task = Task(self)
        self.task.progress.connect(self._show_forecast)
        self.task.done.connect(lambda _: self._forecast_is_over(""))
        self.task.failed.connect(self._forecast_is_over)
        if played:
            self.book.setCurrentIndex(entering.likeliest(books, result))
        self._show_book()
        self.book.currentIndexChanged.connect(self._show_book)
        self.scenario.currentIndexChanged.connect(self._ask_quick_sim)
        for side, form in enumerate(self.sides):
            form.player.currentTextChanged.connect(partial(self._change_player, side))
        self._ask_quick_sim()

    def set_list(self, side: int, force: Force | None) -> None:
        """Have a side play another list."""
        self._forces[side], self._forecast = force, None
        self.sides[side].show_side(side_of("", force))
        self._ask_quick_sim()

    def kept_under(self) -> str:
        """The menu entry under which the result is found once it is saved."""
        return "Play › Results" if self._book.kind is Kind.RESULTS else "Club › Leagues and Campaigns"

    @property
    def _book(self) -> Book:
        return self._books[self.book.currentIndex()]

    def _lay_out(self) -> None:
        facts = row(label("Record a Result" if self._index is None else "Correct a Result", "title"), STRETCH)
        self._captions = {}
        for title, field in (
            ("&Keep it in", self.book),
            ("&Round", self.round),
            ("&Date", self.date),
            ("&Scenario", self.scenario),
        ):
            caption = self._captions[title] = label(title)
            caption.setBuddy(field)
            facts.addWidget(caption)
            facts.addWidget(field)
        sides = row(*self.sides, spacing=16)
        cancel = button("Cancel", self._cancel)
        ending = row(self.forecast, cancel, self.save, grow=self.forecast)
        layout = column(
            facts, row(*self.winners.buttons()), sides, self.hint, self.problem, ending, grow=sides
        )
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def _show_book(self) -> None:
        league, own = self._book.league, self._book.kind is Kind.RESULTS
        chosen = self._result.players
        if self._played and not own:
            chosen = entering.likely_players(league, self._result, guessing=True)
            self.round.setValue(next_round(league).number)
        names = [player.name for player in league.players]
        if own:
            names = sorted({name for result in league.results for name in result.players})
        rolls = league.campaign and league.terms.game.careers(league.terms.rules).rolls
        for form, name in zip(self.sides, chosen, strict=True):
            form.offer_players(names, name, own)
            form.ask_for_dice(rolls)
        for widget in (self.round, self._captions["&Round"]):
            widget.setHidden(own)
        self.book.setEnabled(len(self._books) > 1)
        self.hint.setText((_CAMPAIGN + (_DICE if rolls else "")) if league.campaign else _OPTIONAL)
        self._name_winners()

    def _name_winners(self) -> None:
        for side, form in enumerate(self.sides):
            name = form.player.currentText() or form.side().list_name or ("the left", "the right")[side]
            self.winners.button(side).setText(literal(f"Winner: {shortened(name, 28)}"))

    def _change_player(self, side: int, name: str) -> None:
        self._name_winners()
        if name and self._book.kind is Kind.LEAGUE and not self._played:
            league, enemy = self._book.league, self.sides[1 - side].player.currentText()
            if enemy and self._index is None:
                self._forces[1 - side] = next_list(league, enemy, name)[0]
            self.set_list(side, next_list(league, name, enemy or None)[0])

    def _ask_quick_sim(self) -> None:
        a, b = self._forces
        self.task.cancel()
        self._show_forecast(None if a and b else self._forecast)
        if a and b:
            options = {
                **(self._played.options if self._played else {}),
                "scenario": self.scenario.currentData(),
            }
            setup = Setup(a, under_rules_of(b, a), new_seed(), options)
            self.forecast.setText("Asking Quick Sim for its forecast…")

            def work(job: Job) -> None:
                for chance in records.forecasts(setup, job.cancelled):
                    job.report(chance)

            self.task.start(work)

    def _show_forecast(self, chance: float | None) -> None:
        self._forecast = chance
        name = shortened(self.sides[0].side().list_name, 40) or "the first list"
        self.forecast.setText(
            "" if chance is None else f"Quick Sim gave {name} a chance of {percent(chance)}."
        )
        if self._saving and chance is not None:
            self._save()

    def _forecast_is_over(self, failure: str) -> None:
        if failure:
            self.forecast.setText(f"There is no forecast: {shortened(failure, 140)}")
        if self._saving:
            self._save()

    def _pick_winner(self) -> None:
        self.problem.clear()
        self.save.setFocus()

    def _cancel(self) -> None:
        self.task.cancel()
        self.cancelled.emit()

    def _save(self) -> None:
        """A result waits a moment for its forecast, unless the button is pressed again."""
        winner = next((w for w, number in _IDS.items() if number == self.winners.checkedId()), UNDECIDED)
        untouched = self._index is not None and self.date.date() == self._first_day
        result = replace(
            self._result,
            sides=tuple(form.side() for form in self.sides),
            winner=winner,
            round=self.round.value(),
            date=self._result.date if untouched else self.date.date().toString(_ISO),
            scenario=self.scenario.currentData(),
            forecast=self._forecast,
        )
        book, waited, self._saving = self._book, self._saving, False
        self.save.setText("Save the Result")
        try:
            league = entering.entered(book, result, self._index, SystemRandom())
            if self._forecast is None and self.task.running and not waited:
                self._saving = True
                self.save.setText("Save Without the Forecast")
                return
            book.change(league)
        except ListbuilderError as error:
            self.problem.setText(
                f"{str(error)[0].upper()}{str(error)[1:]}." if not error.file else str(error)
            )
            return
        self.task.cancel()
        index = len(league.results) - 1 if self._index is None else self._index
        said = f"Saved in {shortened(league.title)}: {result_words(league.results[index])}."
        self.saved.emit("\n".join([said, *aftermath(league, index)]))
