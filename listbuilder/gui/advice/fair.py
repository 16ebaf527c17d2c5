"""Make It Fair: up to three offers, each one click."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QFrame, QProgressBar, QSizePolicy, QWidget

from listbuilder.app import sim_report
from listbuilder.app.advice import fair_words
from listbuilder.app.advice.fair import Offer, Offers, Way, make_it_fair
from listbuilder.app.choices import recall_options, remember_options
from listbuilder.app.simulation import Results, Setup, new_seed
from listbuilder.core.force import Force
from listbuilder.core.words import counted, plural
from listbuilder.gui.advice.parts import ShelfSwitch, change_label, placeholder
from listbuilder.gui.kit.keyboard import tab_as_laid_out
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.opponents import OpponentPicker
from listbuilder.gui.kit.task import Job, Task
from listbuilder.gui.kit.widgets import STRETCH, button, clear, column, label, panel, row, scrolling, set_role
from listbuilder.gui.sim.canvas import Canvas, Painted
from listbuilder.gui.sim.charts import draw_estimate, draw_fair_band
from listbuilder.sim.batches import Tally
from listbuilder.tabletop.matchup import COMPILED

_TITLE = "Make It Fair"
_BUTTONS = {Way.NEITHER: "Play It This Way", Way.MINE: "Change My List", Way.THEIRS: "Change Their List"}
_ENOUGH_KNOWN = 300  # Battles of a verdict, for them to serve as the starting point.


class FairDialog(QDialog):
    """Starts as it opens. `known` are the results that the player was looking at."""

    def __init__(
        self,
        open_list: OpenList,
        parent: QWidget | None = None,
        opponent: Force | None = None,
        known: Results | None = None,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(_TITLE)
        self.resize(1040, 540)
        self._open_list, self._known = open_list, known
        self.offers: Offers | None = None
        self.task = Task(self)
        self.task.progress.connect(self._show)
        self.task.done.connect(self._finish)
        self.task.failed.connect(partial(self._stop, "No offers"))
        self.finished.connect(self.task.cancel)
        self.picker = OpponentPicker(open_list)
        if opponent:
            self.picker.choose(opponent)
        kinds = plural(open_list.force.words.kind)
        self.more = QCheckBox(f"Allow &more: other leaders, {kinds}, weapons and numbers")
        self.shelf = ShelfSwitch(open_list.force)
        self.shelf.offer(False)
        self.headline = label(role="title", wrap=True)
        self.status = label(role="muted", wrap=True)
        self.cards = {way: _Card(way, partial(self._use, way)) for way in fair_words.TITLES}
        self._no_need = placeholder("scale-balance", "Nothing needs to change. Have a good game.")
        self._row = row(*self.cards.values(), self._no_need, spacing=10)
        self.method = label(role="footnote", wrap=True)
        self.busy = QProgressBar(maximum=0, textVisible=False)
        self.busy.setAccessibleName("Looking for offers")
        self.busy.setFixedWidth(140)
        choices = row(label("Opponent"), self.picker, self.more, self.shelf, grow=self.picker, spacing=14)
        footer = row(self.method, self.busy, button("Close", self.reject), grow=self.method)
        self.setLayout(column(panel(choices), self.headline, self.status, self._row, footer, grow=self._row))
        self.picker.changed.connect(self.start)
        self.more.toggled.connect(self.shelf.offer)
        self.more.toggled.connect(self.start)
        self.shelf.toggled.connect(self.start)
        self.start()

    def start(self) -> None:
        """Look for offers, with the present choices."""
        self.task.cancel()
        pair = self.picker.pair()
        if pair is None:
            self._stop("No rules agreed", "pick the opponent again to choose the rules, or pick another")
            return
        setup = Setup(*pair, new_seed(), recall_options(pair[0]))
        present, more, stock = self._known_result(setup), self.more.isChecked(), self.shelf.stock()

        def work(job: Job) -> None:
            for offers in make_it_fair(setup, present, allow_more=more, stock=stock, cancelled=job.cancelled):
                job.report(offers)

        self._stop("Fighting the game as it is…", "")
        self.busy.show()
        self.task.start(work)

    def _known_result(self, setup: Setup) -> Tally | None:
        if self._known and self._known.tally.battles >= _ENOUGH_KNOWN:
            old = self._known.setup
            same_ground = sim_report.conditions(old) == sim_report.conditions(setup)
            if same_ground and (old.a, old.b, old.bots) == (setup.a, setup.b, setup.bots):
                return self._known.tally
        return None

    def _stop(self, headline: str, reason: str) -> None:
        self.offers = None
        self.headline.setText(headline)
        self.status.setText(reason and sim_report.sentence(reason))
        self.method.clear()
        self.busy.hide()
        self._no_need.hide()
        for card in self.cards.values():
            card.show()
            card.show_nothing("")

    def _show(self, offers: Offers) -> None:
        if self.offers is None:
            for place, way in enumerate(offers.ways):
                self._row.removeWidget(self.cards[way])
                self._row.insertWidget(place, self.cards[way], 1)
            tab_as_laid_out(self)
        self.offers = offers
        setup = offers.setup
        self.headline.setText(f"As it is: {fair_words.rates(offers.present).lower()}")
        self.status.setText(" ".join([self._advice(offers), *sim_report.cautions(setup)]))
        self.method.setText(
            f"{sim_report.conditions(setup)} Each offer's figure is from fresh battles, fought after it was "
            "chosen. Bots play both sides, and people play differently."
        )
        self._no_need.setVisible(not offers.ways)
        for way, card in self.cards.items():
            card.setVisible(way in offers.ways)
            if way in offers.found:
                card.show_offer(offers.found[way], setup)
            else:
                card.show_nothing("Looking…" if self.task.running else self._none_found(way))

    def _advice(self, offers: Offers) -> str:
        if not offers.ways:
            return "That is a fair fight already."
        force = self._open_list.force
        said = ["Pick one, and it is done."]
        if not self.more.isChecked():
            said.append(f"Leaders and {plural(force.words.kind)} stay, and no other miniature is needed.")
        if offers.setup.a.rules != force.rules:
            said.append("Changing your list also gives it the opponent's rules.")
        if not COMPILED:
            said.append("This copy's battle engine is not compiled, so the offers take minutes.")
        return " ".join(said)

    def _none_found(self, way: Way) -> str:
        if way is Way.NEITHER:
            return "No table, scenario or handicap was found that makes it fair."
        hint = "Unlock some rows, or take" if self.more.isChecked() else "Allow more, or take"
        return f"No change was found that makes it fair. {hint} another way."

    def _finish(self) -> None:
        self.busy.hide()
        if self.offers:
            self._show(self.offers)

    def _use(self, way: Way) -> None:
        offer, opponent, ours = self.cards[way].offer, self.picker.opponent(), self._open_list
        if offer is None or opponent is None:
            return
        self.task.cancel()
        ours.handicap = offer.handicap
        if way is Way.NEITHER:
            remember_options(ours.force, offer.setup.options)
        elif way is Way.MINE:
            ours.edit(offer.setup.a.roster, _TITLE)
        else:
            old, opponent = opponent, offer.setup.b
            if old not in ours.others():  # It will stand beside the sample or the file that it came from.
                opponent = opponent.with_roster(replace(opponent.roster, name=f"{opponent.name} (made fair)"))
            ours.opponent_made.emit(opponent, old)
        ours.pin(opponent)
        self.accept()


class _Gauge(Painted):
    """The player's share of the decided battles, against the band of a fair fight."""

    def __init__(self) -> None:
        super().__init__("Share of the wins")
        self.setFixedHeight(18)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tally = Tally()

    def draw(self, canvas: Canvas) -> None:
        if decided := self.tally.wins + self.tally.losses:
            track = QRectF(4, 1, self.width() - 8, 16)
            draw_fair_band(canvas, track)
            draw_estimate(canvas, track, Tally(decided, self.tally.wins), "side_a", False)


class _Card(QFrame):
    """One way's offer. Its button stays in its place while figures and offers come in."""

    def __init__(self, way: Way, use: Callable[[], None]) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.offer: Offer | None = None
        self.rate = label(wrap=True)
        self.cautions = label(role="warn", wrap=True)
        self.use = button(_BUTTONS[way], use, "check")
        self._gauge = _Gauge()
        self._lines = column(spacing=5)
        self._battles = label(role="footnote")
        lines = scrolling(column(self._lines, self.cautions, STRETCH))
        title = label(fair_words.TITLES[way], "heading")
        layout = column(title, self.rate, self._gauge, lines, self._battles, self.use, grow=lines)
        layout.setContentsMargins(12, 12, 12, 12)
        self.setLayout(layout)

    def show_nothing(self, why: str) -> None:
        self.offer = None
        self._say(why, "muted", Tally())
        clear(self._lines)
        self.cautions.clear()

    def show_offer(self, offer: Offer, before: Setup) -> None:
        if self.offer is None or self.offer.setup is not offer.setup:
            clear(self._lines)
            changes = fair_words.changes(offer, before)
            for change in changes:
                self._lines.addWidget(change_label(change))
            self.use.setAccessibleDescription(". ".join(changes))
        self.offer = offer
        self._say(fair_words.rates(offer.tally), "good" if offer.fair else "warn", offer.tally)
        self.cautions.setText("\n".join(fair_words.cautions(offer, before)))

    def _say(self, rate: str, role: str, tally: Tally) -> None:
        self.rate.setText(rate)
        set_role(self.rate, role)
        self._gauge.tally = tally
        self._gauge.redraw(rate)
        self._battles.setText(counted(tally.battles, "fresh battle") if tally.battles else "")
        self.use.setEnabled(self.offer is not None)
