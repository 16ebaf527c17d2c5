"""Finishing a list."""

from dataclasses import replace
from random import Random

from PySide6.QtWidgets import QDialog, QWidget

from listbuilder.app.advice.differences import differences, unspent
from listbuilder.app.advice.finish import finish, finish_from
from listbuilder.app.sim_report import sentence
from listbuilder.core.force import Force
from listbuilder.core.roster import Unit
from listbuilder.gui.advice.parts import Preview, ShelfSwitch, ThemePicker, sized
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.task import Task
from listbuilder.gui.kit.widgets import STRETCH, button, column, label, row, set_role

_MOST_NOTES = 6


class FinishDialog(QDialog):
    """A theme and a preview."""

    def __init__(self, open_list: OpenList, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Finish the List")
        self.resize(760, 560)
        self._open_list = open_list
        self._rolled: Force | None = None
        self._task = Task(self)
        self._task.done.connect(self._show)
        self._task.failed.connect(self._fail)
        self.theme = ThemePicker("finish_theme")
        self.shelf = ShelfSwitch(open_list.force)
        self.again = button("&Roll Again", self.roll, "dice-multiple-outline")
        self.title = label(role="heading", wrap=True)
        self.note = label(role="muted", wrap=True)
        self.preview = Preview(open_list.force, self._status)
        self.use = button("Use This List", self.accept, primary=True)
        choices = row(label("Theme"), self.theme, self.shelf, STRETCH, self.again, spacing=12)
        buttons = row(STRETCH, button("Cancel", self.reject), self.use)
        self.setLayout(column(choices, self.title, self.preview, self.note, buttons, grow=self.preview))
        self.theme.currentIndexChanged.connect(self.roll)
        self.shelf.toggled.connect(self.roll)
        self.finished.connect(self._task.cancel)
        self.roll()

    def roll(self) -> None:
        """Preview another random list."""
        force, theme, stock = self._open_list.force, self.theme.theme(), self.shelf.stock()
        self.use.setEnabled(False)
        self._rolled = None
        if stock:
            self._task.start(lambda job: finish_from(stock, force, theme, Random()))
        else:
            self._task.start(lambda job: finish(force, theme, Random()))

    def accept(self) -> None:
        if self._rolled:
            self.theme.remember()
            self._open_list.edit(self._rolled.roster, "Finish the List")
            super().accept()

    def _show(self, rolled: Force) -> None:
        self._rolled = rolled
        self.title.setText(sized(rolled))
        self.preview.show_force(rolled)
        self.use.setEnabled(rolled.roster != self._open_list.force.roster)
        set_role(self.note, "muted")
        self.note.setText(self._note(rolled))

    def _note(self, rolled: Force) -> str:
        force = self._open_list.force
        changes = differences(force, rolled.roster)
        if not changes:
            if not unspent(rolled):
                return "Every point is already spent. For a foe, see Play > Make Tonight's Opponent."
            return (
                f"Nothing{' on your shelf' if self.shelf.stock() else ''} fits in the points that are left."
            )
        notes = [] if force.verdict.legal or not force.roster.units else ["The list is also made legal."]
        notes += [f"{change}." for change in changes if change.startswith("Remove ")][:_MOST_NOTES]
        if force.roster.values != rolled.roster.values:
            notes.append(f"{changes[-1]} too.")
        if left := unspent(rolled):
            notes.append(left)
        return " ".join(
            [*notes, f"To keep a {force.words.unit} as it is, lock it. One undo takes it all back."]
        )

    def _status(self, unit: Unit) -> str:
        before = self._open_list.force.roster.units
        if unit.locked:
            return "locked"
        if any(replace(old, count=unit.count) == unit and old.count >= unit.count for old in before):
            return ""
        return "changed" if any(old.name == unit.name for old in before) else "new"

    def _fail(self, reason: str) -> None:
        self.preview.clear()
        self.title.setText("No legal list was found")
        set_role(self.note, "bad")
        self.note.setText(sentence(reason))
