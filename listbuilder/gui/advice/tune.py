"""Searching for a stronger list."""

import time
from functools import partial

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QLabel,
    QProgressBar,
    QPushButton,
    QRadioButton,
    QWidget,
)

from listbuilder.app.advice.tune import USUAL_BATTLES, Tuning, gain_text, rate_text, sample_opponents, tune
from listbuilder.app.sim_report import sentence
from listbuilder.app.simulation import new_seed, warm_up
from listbuilder.core.words import counted, percent
from listbuilder.gui.advice.parts import ShelfSwitch, change_label, placeholder
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.opponents import OpponentPicker
from listbuilder.gui.kit.task import Job, Task
from listbuilder.gui.kit.widgets import STRETCH, button, clear, column, label, panel, row, scrolling, set_role
from listbuilder.gui.table.options import BattleOptions
from listbuilder.sim.search import Finalist
from listbuilder.tabletop.matchup import COMPILED

_EFFORTS = {"Glance": 5_000, "Quick": 15_000, "Normal": USUAL_BATTLES, "Thorough": 5 * USUAL_BATTLES}
_SETTLING_SECONDS = 2


class TuneDialog(QDialog):
    """Whom to beat and what may change; then the best lists found, each change with its reason."""

    def __init__(self, open_list: OpenList, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Make It Stronger")
        self.resize(1080, 660)
        self._open_list = open_list
        self._started = 0.0
        self._task = Task(self)
        self._task.progress.connect(self._show_progress)
        self._task.done.connect(self._show)
        self._task.failed.connect(self._fail)
        self.finished.connect(self._task.cancel)
        self._settings = self._settings_form()
        self.start = button("&Search", self._start_or_stop, "magnify", primary=True)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName("Battles fought")
        self.progress.hide()
        self.headline = label(role="heading", wrap=True)
        self.status = label(wrap=True)
        self.method = label(role="footnote", wrap=True)
        self.use_buttons: list[QPushButton] = []
        self._cards = row()
        results = scrolling(self._cards)
        buttons = row(STRETCH, button("Close", self.reject), self.start)
        parts = (self._settings, self.headline, self.status, self.progress, results, self.method, buttons)
        self.setLayout(column(*parts, grow=results))
        self._introduce()
        self._clear_cards()
        warm_up(open_list.force)

    def _settings_form(self) -> QWidget:
        force = self._open_list.force
        self.opponent = OpponentPicker(self._open_list, nobody="All the samples")
        if usual := self._open_list.pinned or self._open_list.last_opponent:
            self.opponent.choose(usual)
        self.same_models = QRadioButton("Only numbers and options: the same &miniatures")
        self.free = QRadioButton(f"Any&thing: any {force.words.kind}, any number")
        self.free.setChecked(True)
        self.leader = QCheckBox("Keep the &leader")
        self.leader.setChecked(any(map(force.advice.leads, force.roster.units)))
        self.leader.setEnabled(self.leader.isChecked())
        self.shelf = ShelfSwitch(force)
        self.free.toggled.connect(self.shelf.offer)
        self.effort = QComboBox()
        self.effort.setAccessibleName("Effort")
        for name, battles in _EFFORTS.items():
            self.effort.addItem(f"{name}: {battles:,} battles", battles)
        self.effort.setCurrentIndex(self.effort.findData(USUAL_BATTLES) if COMPILED else 0)
        form = QFormLayout()
        form.addRow("&Against", self.opponent)
        self.options = BattleOptions(self._open_list, self.opponent.opponent)
        form.addRow("May change", row(self.same_models, self.free, STRETCH, spacing=16))
        effort = label("&Effort")
        effort.setBuddy(self.effort)
        form.addRow(effort, row(self.effort, self.leader, self.shelf, STRETCH, spacing=16))
        settings = row(form, self.options, grow=form, spacing=20)
        self.options.setFixedWidth(230)
        return panel(settings)

    def _introduce(self) -> None:
        force = self._open_list.force
        locked = sum(unit.count for unit in force.roster.units if unit.locked)
        lines = [
            f"Tries legal changes to {force.name} in simulated battles, to find a list that wins more often. "
            "Nothing changes until you pick one.",
            f"Locked, and kept as is: {counted(locked, force.words.unit)}."
            if locked
            else f"To keep a {force.words.unit} as it is, lock it in the list first.",
        ]
        if not COMPILED:
            lines.append("This copy's battle engine is not compiled, so anything but a Glance takes minutes.")
        self._say("Find a stronger list", "\n".join(lines))

    def _clear_cards(
        self, text: str = "The best lists will appear here, each as its changes to yours."
    ) -> None:
        clear(self._cards)
        self.use_buttons = []
        self.method.clear()
        if text:
            self._cards.addWidget(placeholder("arm-flex-outline", text))

    def _say(self, headline: str, status: str, role: str = "") -> None:
        self.headline.setText(headline)
        self.status.setText(status)
        set_role(self.status, role)

    def _start_or_stop(self) -> None:
        if self._task.running:
            self._task.cancel()
            self._set_running(False)
            self._say("Search stopped", "Your list has not changed.")
            return
        force, against = self._open_list.force, None
        if self.opponent.opponent():
            if (pair := self.opponent.pair()) is None:
                return
            force, against = pair
        battles = self.effort.currentData()
        search = partial(
            tune,
            force,
            battles=battles,
            seed=new_seed(),
            same_models=self.same_models.isChecked(),
            same_leader=self.leader.isChecked(),
            stock=self.shelf.stock(),
            options=self.options.values(),
        )

        def work(job: Job) -> Tuning | None:
            opponents = [against] if against else sample_opponents(force)
            return search(opponents, cancelled=job.cancelled, progress=job.report)

        self._clear_cards()
        self.progress.setRange(0, battles)
        self._started = time.monotonic()
        self._set_running(True)
        self._show_progress(0)
        self._task.start(work)

    def _set_running(self, running: bool) -> None:
        self.start.setFocus()
        self._settings.setEnabled(not running)
        self.progress.setVisible(running)
        self.start.setText("&Stop" if running else "&Search")

    def _show_progress(self, fought: int) -> None:
        self.progress.setValue(fought)
        total, spent = self.progress.maximum(), time.monotonic() - self._started
        text = f"{fought:,} of {total:,} battles"
        if fought and spent > _SETTLING_SECONDS:
            seconds = round(spent * (total - fought) / fought) + 1
            left = counted(seconds, "second") if seconds < 90 else counted(round(seconds / 60), "minute")
            text += f", about {left} to go"
        self._say("Searching…", text)

    def _fail(self, reason: str) -> None:
        self._set_running(False)
        self._say("The search cannot run", sentence(reason), "bad")

    def _show(self, tuning: Tuning | None) -> None:
        self._set_running(False)
        if tuning is None:
            self._say("Search stopped", "Your list has not changed.")
            return
        lines = [f"{tuning.baseline}.", *tuning.cautions]
        if tuning.force.rules != self._open_list.force.rules and tuning.suggestions:
            lines.append("Using one of these lists also takes on the opponent's rules.")
        self._say(tuning.headline, "\n".join(lines))
        self._clear_cards("" if tuning.suggestions else "Your list stays as it is.")
        self.method.setText(tuning.method)
        previous: QWidget = self.shelf
        for finalist in tuning.suggestions:
            self._cards.addWidget(self._card(tuning, finalist), 1)
            QWidget.setTabOrder(previous, previous := self.use_buttons[-1])

    def _card(self, tuning: Tuning, finalist: Finalist) -> QWidget:
        present, tally = tuning.found.present, finalist.tally
        main = (
            f"Wins {percent(tally.wins / tally.battles)}, up from {percent(present.wins / present.battles)}"
        )
        reasons = zip(tuning.changes(finalist), tuning.reasons(finalist), strict=True)
        lines = [line for change, why in reasons for line in (change_label(change), _reason_label(why))]
        if left := tuning.unspent(finalist):
            lines.append(label(left, "warn", wrap=True))
        use = button("Use This List", partial(self._use, finalist), "check")
        use.setAccessibleName(f"Use list {len(self.use_buttons) + 1}: {main}")
        use.setAccessibleDescription(" ".join(line.text() for line in lines))
        self.use_buttons.append(use)
        figures = label(f"{gain_text(finalist).capitalize()}; {rate_text(tally)}.", "footnote", wrap=True)
        return panel(column(label(main, "good", True), use, column(*lines, spacing=1), STRETCH, figures))

    def _use(self, finalist: Finalist) -> None:
        self._open_list.edit(finalist.roster, self.windowTitle())
        self.accept()


def _reason_label(reason: str) -> QLabel:
    made = label(reason, "muted", wrap=True)
    made.setContentsMargins(10, 0, 0, 5)
    return made
