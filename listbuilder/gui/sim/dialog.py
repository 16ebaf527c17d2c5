"""Quick Sim: one press gives an answer, which sharpens while the player reads it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from listbuilder.app import sim_report, verdict
from listbuilder.app.simulation import MASTER_BATTLES, Results, Setup, ask_the_master, asks_the_master
from listbuilder.core.origin import in_words
from listbuilder.core.words import counted
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.inner_page import make_inner_page
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.opponents import OpponentPicker
from listbuilder.gui.kit.small_screens import squeezed
from listbuilder.gui.kit.task import Job, Task
from listbuilder.gui.kit.theme import icon
from listbuilder.gui.kit.widgets import button, column, label, panel, row, scrolling, tip
from listbuilder.gui.sim.advanced import Advanced
from listbuilder.gui.sim.replay import ReplayDialog
from listbuilder.gui.sim.results import ResultsView, yielding
from listbuilder.gui.sim.streaming import stream
from listbuilder.gui.table.options import BattleOptions
from listbuilder.tabletop.matchup import COMPILED

_INTERPRETED = (
    "This copy's battle engine is not compiled, so battles take about forty times as long. To mend that, "
    "delete the .venv folder and start Listbuilder again while online, or install it again with pip."
)
_PROGRESS_STEPS = 1000


class SimDialog(QDialog):
    """Starts as it opens, and again whenever the opponent or a setting changes."""

    def __init__(self, open_list: OpenList, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Quick Sim")
        self.resize(1220, 660)
        self._open_list = open_list
        self.results: Results | None = None
        self.task = Task(self)
        self.task.progress.connect(self._show)
        self.task.done.connect(self._finish)
        self.task.failed.connect(self._fail)
        self.master = Task(self)
        self.master.progress.connect(self._show)
        self.master.done.connect(self._show)
        self.master.failed.connect(self._show_state)

        self.fair = button("Make It &Fair…", self._make_fair, "scale-balance", primary=True)
        self.fair.setDefault(False)
        self.whole = button("Drop the &Handicap", self._drop_handicap, "close")
        self.view = ResultsView(self.whole, self.fair)
        findings = squeezed(column(self.view))
        body = row(self._sidebar(), findings, grow=findings, spacing=10)
        self.slow = label(_INTERPRETED, "warn", wrap=True)
        self.setLayout(column(body, self.slow, self._footer(), grow=body, spacing=10))
        self.slow.setHidden(COMPILED)
        self.picker.setFocus()
        self.start()  # The first battles are fought while the dialog is being shown.

    def _sidebar(self) -> QWidget:
        self.picker = OpponentPicker(self._open_list, self)
        self.picker.changed.connect(self.start)
        self.options = BattleOptions(self._open_list, self.picker.opponent)
        self.options.changed.connect(self.start)
        self.advanced = Advanced()
        self.advanced.hide()
        self.advanced.changed.connect(self.start)
        self.disclose = button("A&dvanced", self._disclose, "chevron-right")
        self.disclose.setCheckable(True)
        self.options.buttons.insertWidget(1, self.disclose)
        self.assumptions = label(role="muted", wrap=True)
        self.assumptions.setContentsMargins(0, 0, 6, 0)
        self.assumptions.setAlignment(Qt.AlignmentFlag.AlignTop)
        notes = scrolling(column(self.assumptions))
        notes.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        notes.setAccessibleName("Assumptions")
        choices = column(
            label("Opponent", "heading"),
            self.picker,
            self.options,
            self.advanced,
        )
        reading = panel(
            column(label("Assumptions", "heading"), notes, grow=notes, spacing=4),
            12,
        )
        sidebar = squeezed(column(panel(choices, 12), reading, grow=reading, spacing=10))
        sidebar.setFixedWidth(310)
        return sidebar

    def _footer(self) -> QWidget:
        self.progress = QProgressBar(maximum=_PROGRESS_STEPS, textVisible=False)
        self.progress.setAccessibleName("Progress")
        self.progress.setFixedWidth(180)
        self.status = yielding(role="muted")
        self.run_button = button("&Stop", self._stop_or_start, "stop")
        self.run_button.setMinimumWidth(112)
        self.pin = button("&Pin Opponent", self._pin, "pin-outline")
        self.pin.setCheckable(True)
        self.pin.setToolTip(tip("Show the win rate against this opponent in the builder, live as you edit"))
        self.watch = button("&Watch a Battle", self._watch, "play", primary=True)
        self.watch.setDefault(False)  # Enter belongs to the settings being typed.
        layout = row(
            self.run_button,
            self.progress,
            self.status,
            self.pin,
            self.watch,
            button("Close", self.reject),
            grow=self.status,
        )
        layout.setContentsMargins(0, 0, 0, 0)
        footer = QWidget()
        footer.setLayout(layout)
        return footer

    def start(self) -> None:
        """Drop the present simulation, and begin one with the present choices."""
        self.task.cancel()
        self.master.cancel()
        self.results = None
        self.whole.hide()
        if pair := self.picker.pair():
            setup = Setup(*pair, self.advanced.next_seed(), self.options.values(), self.advanced.bots())
            setup = self._open_list.handicapped(setup)
            self.whole.setVisible(bool(setup.handicap))
            battles = self.advanced.battles.value()
            self.task.start(lambda job: stream(job, setup, battles, compare=True))
            self.view.begin(Results(setup, battles))
            self.assumptions.setText(in_words("\n\n".join(sim_report.assumptions(setup))))
        else:
            self.view.show_reason(
                "No rules agreed", "Press Run Again to choose the rules, or pick another opponent."
            )
        self._show_state()

    def done(self, result: int) -> None:
        self.task.cancel()
        self.master.cancel()
        self.advanced.blockSignals(True)  # A half-typed setting is committed as the focus leaves it.
        super().done(result)

    def _show(self, results: Results) -> None:
        if results.tally.battles:
            self.results = results
            self.view.show_results(results)
        self._show_state()

    def _finish(self, results: Results | None) -> None:
        if results and results.tally.battles:
            if results.fought == results.planned and asks_the_master(results.setup):
                self.master.start(lambda job: _second_opinion(job, results))
            self._show(results)
        else:
            self.view.show_reason("Stopped", "No battle had finished.")
            self._show_state()

    def _fail(self, reason: str) -> None:
        self.results = None
        self.view.show_reason("No result", sim_report.sentence(reason))
        self._show_state()

    def _show_state(self) -> None:
        running, results = self.task.running or self.master.running, self.results
        self.run_button.setText("&Stop" if running else "&Run Again")
        self.run_button.setIcon(icon("stop" if running else "refresh"))
        self.watch.setEnabled(results is not None)
        self.fair.setVisible(results is not None and verdict.is_uneven(results.tally))
        self._show_pin()
        self.progress.setVisible(running)
        self.advanced.figures.setText(sim_report.figures(results) if results else "")
        if results is None:
            self.progress.setValue(0)
            self.status.clear()
        elif self.master.running:
            self.progress.setValue(_PROGRESS_STEPS * results.second.battles // MASTER_BATTLES)
            self.status.setText("Asking the master for a second opinion…")
        else:
            self.progress.setValue(_PROGRESS_STEPS * results.fought // results.planned)
            stopped = "Stopped after " if not running and results.fought < results.planned else ""
            self.status.setText(f"{stopped}{counted(results.tally.battles, 'battle')}")

    def _stop_or_start(self) -> None:
        if self.master.running:
            self.master.cancel()
            self._show_state()
        elif self.task.running:
            self.task.cancel()
            self._finish(self.results)
        else:
            self.start()

    def _disclose(self) -> None:
        self.advanced.setVisible(self.disclose.isChecked())
        self.view.wins.intervals = self.disclose.isChecked()
        self.view.wins.update()
        self.disclose.setIcon(icon("chevron-down" if self.disclose.isChecked() else "chevron-right"))

    def _pin(self) -> None:
        self._open_list.pin(self.picker.opponent() if self.pin.isChecked() else None)
        self._show_pin()

    def _show_pin(self) -> None:
        pinned = self._open_list.pinned == self.picker.opponent()
        self.pin.setChecked(pinned)
        self.pin.setText("&Pinned" if pinned else "&Pin Opponent")
        self.pin.setIcon(icon("pin" if pinned else "pin-outline"))

    def _make_fair(self) -> None:
        """The workers are needed for the offers, so the battles here stop."""
        from listbuilder.gui.advice.fair import FairDialog

        results, stopped = self.results, self.task.running
        self.task.cancel()
        self.master.cancel()
        self._show_state()
        if prompts.run(FairDialog(self._open_list, self, self.picker.opponent(), results)):
            self.picker.refill()
            self.options.reload()
        elif not stopped:
            return
        self.start()

    def _drop_handicap(self) -> None:
        self._open_list.drop_handicap()
        self.start()

    def _watch(self) -> None:
        if self.results:
            replay = ReplayDialog(self.results, self)
            replay.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            make_inner_page(replay)
            replay.show()


def _second_opinion(job: Job, results: Results) -> Results:
    latest = results
    for latest in ask_the_master(results, job.cancelled):
        job.report(latest)
    return latest
