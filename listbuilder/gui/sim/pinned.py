"""The builder's live win rate against a pinned opponent."""

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from listbuilder.app import sim_report, verdict
from listbuilder.app.choices import recall_options
from listbuilder.app.pairing import rule_differences, under_rules_of
from listbuilder.app.simulation import Results, Setup, new_seed
from listbuilder.core.force import Force
from listbuilder.core.words import counted, listed, percent
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.task import Task
from listbuilder.gui.kit.theme import icon
from listbuilder.gui.kit.widgets import button, icon_button, row, tip
from listbuilder.gui.sim.canvas import RIGHT, Canvas, Painted
from listbuilder.gui.sim.charts import draw_estimate, draw_fair_band
from listbuilder.gui.sim.streaming import stream
from listbuilder.sim.batches import Tally

BATTLES = 10_000
_PATIENCE = 3.0
_PAUSE_MS = 250
_TRENDS = {1: ("arrow-up-bold", "good"), 0: ("approximately-equal", "muted"), -1: ("arrow-down-bold", "bad")}


class Readout(Painted):
    """The rate, whom it is against, and a note. Painted, so that new figures never move the layout."""

    def __init__(self) -> None:
        super().__init__("Live win rate")
        self.setFixedHeight(38)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.tally = Tally()
        self.title = self.note = ""
        self.trend: int | None = None
        self.stale = False

    def say(self, note: str, trend: int | None = None, stale: bool = False) -> None:
        """Show a note. A `stale` rate is of the list before its last edit."""
        self.note, self.trend, self.stale = note, trend, stale
        self.redraw(f"{self._rate()} {self.title}. {note}")

    def draw(self, canvas: Canvas) -> None:
        role = "muted" if self.stale or not self.tally.battles else "side_a"
        canvas.text(QRectF(0, 0, 62, 38), self._rate(), RIGHT, role, 22, True)
        gauge = QRectF(self.width() - 4, 2, 0, 16).adjusted(-min(self.width() / 3 - 60, 220), 0, 0, 0)
        if 84 + canvas.width_of(self.title, 13, True) < gauge.x():
            draw_fair_band(canvas, gauge)
            draw_estimate(canvas, gauge, self.tally, role, True)
        canvas.text(QRectF(72, 0, self.width() - 72, 19), self.title, size=13, bold=True)
        left, role = 72, "muted"
        if self.trend is not None:
            emblem, role = _TRENDS[self.trend]
            icon(emblem, role).paint(canvas, left - 2, 21, 16, 16)
            left += 17
        canvas.text(QRectF(left, 19, self.width() - left, 19), self.note, role=role, bold=bool(self.trend))

    def _rate(self) -> str:
        return percent(self.tally.wins / self.tally.battles) if self.tally.battles else "–"


class PinnedBar(QFrame):
    """Hidden until an opponent is pinned. An edit only restarts a timer; the battles come after a pause."""

    def __init__(self, open_list: OpenList, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setProperty("role", "panel")
        self._open_list = open_list
        self._seed = new_seed()
        self._fighting: object = None
        self._before = Tally()
        self.readout = Readout()
        self.unpin = icon_button("pin-off-outline", "Unpin the Opponent", lambda: open_list.pin(None))
        self._results: Results | None = None
        self.fair = button("Make It Fair…", self._make_fair, "scale-balance")
        self.whole = icon_button(
            "account-multiple-plus-outline", "Drop the Handicap", open_list.drop_handicap
        )
        layout = row(self.readout, self.fair, self.whole, self.unpin, spacing=6)
        layout.setContentsMargins(6, 4, 6, 4)
        self.setLayout(layout)

        self.task = Task(self)
        self.task.progress.connect(self._show)
        self.task.done.connect(self._show)
        self.task.failed.connect(self._fail)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._start)
        open_list.changed.connect(self._edited)
        open_list.pinned_changed.connect(self._repinned)
        self._repinned()

    def _repinned(self) -> None:
        self.task.cancel()
        self._pause.stop()
        self._before = self.readout.tally = Tally()
        self.fair.hide()
        self.whole.hide()
        if self._open_list.pinned is None:
            self.hide()
            return
        if self.parentWidget():
            self.show()
        self._start()

    def _edited(self) -> None:
        if self._open_list.pinned is None or _what_fights(self._open_list.force) == self._fighting:
            return
        self._fighting = _what_fights(self._open_list.force)
        self.task.cancel()
        self._before = self.readout.tally
        self._results = None
        self.readout.setToolTip("")
        self.readout.say("Fighting again…", stale=True)
        self._pause.start()

    def _start(self) -> None:
        ours, theirs = self._open_list.force, self._open_list.pinned
        if theirs is None:
            return
        self._fighting = _what_fights(ours)
        self.readout.title = f"wins against {theirs.name}"
        self.readout.say("Fighting…", stale=True)
        self.task.start(lambda job: stream(job, self._setup(ours, theirs), BATTLES, patience=_PATIENCE))

    def _setup(self, ours: Force, theirs: Force) -> Setup:
        """The opponent follows the list's own rules, as nobody wants a question in the middle of an edit."""
        theirs = under_rules_of(theirs, ours) if rule_differences(ours, theirs) else theirs
        return self._open_list.handicapped(Setup(ours, theirs, self._seed, recall_options(ours)))

    def _show(self, results: Results) -> None:
        tally, setup = results.tally, results.setup
        if not sim_report.telling(tally):
            return
        self.readout.tally = tally
        self._results = results
        ours, theirs = (force.verdict.legal for force in setup.whole or (setup.a, setup.b))
        caveats = [] if ours else ["an illegal list"]
        if setup.handicap:
            caveats.append("a handicap")
        caveat = f", with {listed(caveats)}," if caveats else ""
        self.readout.title = f"wins{caveat} against {setup.sides[1]}{'' if theirs else ' (illegal)'}"
        self.whole.setVisible(bool(setup.handicap))
        battles = counted(tally.battles, "battle")
        if self.task.running:  # Judging at every glance would sooner or later take noise for a change.
            self.readout.say(f"Fighting… {battles}")
            return
        self.fair.setVisible(verdict.is_uneven(tally))
        if self._before.battles:
            trend, words = sim_report.change(tally, self._before)
            self.readout.say(words, trend)
        elif setup.handicap:
            self.readout.say(setup.handicap)
        else:
            self.readout.say(f"{verdict.headline(tally, setup.sides)} ({battles})")
        rules = sim_report.assumptions(setup)[0]
        said = [sim_report.figures(results), sim_report.conditions(setup), rules, *sim_report.cautions(setup)]
        self.readout.setToolTip(tip("\n".join(said)))

    def _make_fair(self) -> None:
        from listbuilder.gui.advice.fair import FairDialog

        prompts.run(FairDialog(self._open_list, self, self._open_list.pinned, self._results))

    def _fail(self, reason: str) -> None:
        self.fair.hide()
        self.readout.tally = Tally()
        self.readout.say(sim_report.sentence(reason))
        self.readout.setToolTip(tip(reason))


def _what_fights(force: Force) -> object:
    """All of a list that can change a battle, which names, notes and photos cannot."""
    roster = force.roster
    return (
        roster.edition,
        roster.rules,
        roster.points,
        roster.values,
        [(u.values, u.count) for u in roster.units],
    )
