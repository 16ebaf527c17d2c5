"""Choosing lists for a round robin, and its heat map."""

import time

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QProgressBar, QSpinBox, QWidget

from listbuilder.app.advice.round_robin import Table, round_robin
from listbuilder.app.files import open_list as read_list
from listbuilder.app.files import sample_forces
from listbuilder.app.pairing import rule_differences
from listbuilder.app.sim_report import sentence
from listbuilder.app.simulation import new_seed, warm_up
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.words import counted
from listbuilder.gui.advice.heat_map import HeatMap
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.task import Job, Task
from listbuilder.gui.kit.theme import icon
from listbuilder.gui.kit.widgets import STRETCH, button, column, label, row, set_role, tip
from listbuilder.storage.safe_write import write_whole
from listbuilder.tabletop.matchup import COMPILED

_USUAL_BATTLES = 2_000 if COMPILED else 100
_REDRAW_SECONDS = 0.15
_STEPS = 1000
_KEY = "Each row's win rate against each column, over its 95% interval. Blue is ahead, orange behind."


class RoundRobinDialog(QDialog):
    """Every ticked list against every other, under the rules of the open list."""

    def __init__(self, open_list: OpenList, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Round Robin")
        self.resize(1100, 620)
        self._force = open_list.force
        self._forces: list[Force] = []
        self._table: Table | None = None
        self._task = Task(self)
        self._task.progress.connect(self._show)
        self._task.done.connect(self._finish)
        self._task.failed.connect(self._fail)
        self.finished.connect(self._task.cancel)
        self.lists = QListWidget()
        self.lists.setAccessibleName("Lists to play")
        self.lists.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.add = button("&Add Files…", self._add_files, "folder-open-outline")
        self.battles = QSpinBox(minimum=10, maximum=1_000_000, value=_USUAL_BATTLES, singleStep=100)
        self.battles.setGroupSeparatorShown(True)
        self.battles.setAccessibleName("Battles for each pair")
        count = row(label("Battles a pair"), self.battles, grow=self.battles)
        self._choices = QWidget()
        self._choices.setFixedWidth(270)
        self._choices.setLayout(left := column(label("Lists", "heading"), self.lists, self.add, count))
        left.setContentsMargins(0, 0, 0, 0)
        self.heat_map = HeatMap()
        self.status = label("Tick two lists or more, and press Run.", "muted", wrap=True)
        self.progress = QProgressBar(textVisible=False, maximum=_STEPS)
        self.progress.setAccessibleName("Battles fought")
        self.export = button("&Export CSV…", self._export, "table-arrow-right")
        self.start = button("&Run", self._start_or_stop, primary=True)
        right = column(
            label("Win rates", "heading"), self.heat_map, self.progress, self.status, grow=self.heat_map
        )
        buttons = row(self.export, STRETCH, button("Close", self.reject), self.start)
        self.setLayout(column(row(self._choices, right, grow=right, spacing=14), buttons))
        self._offer_known(open_list)
        self.lists.itemChanged.connect(self._refresh)
        self._refresh()
        warm_up(self._force)

    def _offer_known(self, open_list: OpenList) -> None:
        """The player's own lists, and the samples: ticked too if the player's are too few to compare."""
        ours = self._force
        for force in (ours, open_list.pinned, *open_list.others()):
            if force and force.game is ours.game and force.roster.units:
                self._offer(force, "file-document-outline", True)
        wanted = len(self._forces) < 3
        for force in sample_forces(ours.game.id):
            self._offer(force, "book-open-variant", wanted and force.verdict.limit == ours.verdict.limit)

    def _offer(self, force: Force, emblem: str, ticked: bool) -> None:
        if force not in self._forces:
            self._forces.append(force)
            item = QListWidgetItem(icon(emblem), f"{' '.join(force.name.split())} ({force.verdict.points})")
            item.setToolTip(tip(f"{force.name}: {counted(force.verdict.points, 'point')}"))
            item.setCheckState(Qt.CheckState.Unchecked)
            self.lists.addItem(item)
        if ticked:
            self.lists.item(self._forces.index(force)).setCheckState(Qt.CheckState.Checked)

    def _add_files(self) -> None:
        failures = []
        for path in prompts.files_to_open(self, "Add lists"):
            try:
                force = read_list(path, self._force.game.id).force
                rule_differences(self._force, force)
                self._offer(force, "file-outline", True)
            except ListbuilderError as error:
                failures.append(str(error))
        if failures:
            prompts.tell(self, "Not every list was added", "\n".join(failures))

    def _ticked(self) -> list[Force]:
        return [
            f for i, f in enumerate(self._forces) if self.lists.item(i).checkState() == Qt.CheckState.Checked
        ]

    def _refresh(self) -> None:
        running = self._task.running
        if self._table is None:
            self.heat_map.show_table(Table(tuple(self._ticked()), 0, 0))
        self.start.setText("&Stop" if running else "&Run")
        self.start.setEnabled(running or len(self._ticked()) > 1)
        self._choices.setEnabled(not running)
        self.progress.setVisible(running)
        self.export.setEnabled(not running and bool(self._table and self._table.tallies))

    def _start_or_stop(self) -> None:
        if self._task.running:
            self._task.cancel()
            self._finish(self._table)
            return
        forces, rules_of, battles = self._ticked(), self._force, self.battles.value()

        def work(job: Job) -> Table | None:
            table, due = None, 0.0
            for table in round_robin(forces, rules_of, battles, new_seed(), job.cancelled):
                if time.monotonic() >= due:
                    job.report(table)
                    due = time.monotonic() + _REDRAW_SECONDS
            return table

        self.start.setFocus()
        self.progress.setValue(0)
        self._task.start(work)
        self._refresh()

    def _show(self, table: Table) -> None:
        self._table = table
        self.heat_map.show_table(table)
        self.progress.setValue(int(table.done * _STEPS))
        played = f"{counted(table.battles, 'battle')} a pair between bots, seed {table.seed}."
        stopped = ["Stopped early."] if table.done < 1 and not self._task.running else []
        set_role(self.status, "muted")
        self.status.setText(" ".join([*stopped, _KEY, played, *table.cautions]))

    def _finish(self, table: Table | None) -> None:
        if table:
            self._show(table)
        self._refresh()

    def _fail(self, reason: str) -> None:
        set_role(self.status, "bad")
        self.status.setText(sentence(reason))
        self._refresh()

    def _export(self) -> None:
        path = prompts.file_to_save(self, "Export the round robin", "Round robin", ".csv", "Tables (*.csv)")
        if path and self._table:
            try:
                write_whole(path, self._table.csv_bytes())
            except ListbuilderError as error:
                prompts.tell(self, "Not exported", error)
