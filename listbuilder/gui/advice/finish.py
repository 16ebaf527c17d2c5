"""Finishing a list, or rolling up tonight's opponent."""

from dataclasses import replace
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QHeaderView,
    QRadioButton,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from listbuilder.app import settings
from listbuilder.app.advice.differences import described, differences
from listbuilder.app.advice.finish import finish, random_force
from listbuilder.app.sim_report import sentence
from listbuilder.core.force import Force
from listbuilder.core.game import THEMES
from listbuilder.core.roster import Unit
from listbuilder.core.words import counted, some
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.task import Task
from listbuilder.gui.kit.theme import icon
from listbuilder.gui.kit.widgets import STRETCH, button, column, label, row, set_role, tip

_THEME_KEY = "finish_theme"
_MOST_NOTES = 6


class FinishDialog(QDialog):
    """A theme and a preview. After an opponent is accepted, `opponent` holds it."""

    def __init__(self, open_list: OpenList, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Finish, or Make an Opponent")
        self.resize(760, 560)
        self.opponent: Force | None = None
        self._open_list = open_list
        self._rolled: Force | None = None
        self._task = Task(self)
        self._task.done.connect(self._show)
        self._task.failed.connect(self._fail)
        force = open_list.force
        self.own = QRadioButton(f"&Finish this {force.words.force}")
        self.other = QRadioButton("Make tonight's &opponent")
        spent = force.verdict.legal and force.verdict.points == force.verdict.limit
        (self.other if spent else self.own).setChecked(True)
        self.theme = QComboBox()
        self.theme.setAccessibleName("Theme")
        self.theme.addItems([theme.capitalize() for theme in THEMES])
        self.theme.setCurrentText(settings.recall(_THEME_KEY, ""))
        self.again = button("&Roll Again", self.roll, "dice-multiple-outline")
        self.title = label(role="heading", wrap=True)
        self.note = label(role="muted", wrap=True)
        self.preview = QTreeWidget()
        self.preview.setAccessibleName("Preview")
        self.preview.setRootIsDecorated(False)
        self.preview.setAlternatingRowColors(True)
        self.preview.setHeaderLabels([force.words.unit.capitalize(), "Details", "Points", "Change"])
        self.preview.setColumnWidth(0, 230)
        header = self.preview.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        for section in (2, 3):
            header.setSectionResizeMode(section, QHeaderView.ResizeMode.ResizeToContents)
        self.use = button("", self.accept, primary=True)
        choices = row(self.own, self.other, STRETCH, label("Theme"), self.theme, self.again, spacing=12)
        buttons = row(STRETCH, button("Cancel", self.reject), self.use)
        self.setLayout(column(choices, self.title, self.preview, self.note, buttons, grow=self.preview))
        self.own.toggled.connect(self.roll)
        self.theme.currentIndexChanged.connect(self.roll)
        self.finished.connect(self._task.cancel)
        self.roll()

    def roll(self) -> None:
        """Preview another random list."""
        force, theme = self._open_list.force, THEMES[self.theme.currentIndex()]
        make = finish if self.own.isChecked() else random_force
        self.use.setText("Use This List" if self.own.isChecked() else "Use as Opponent")
        self.use.setEnabled(False)
        self._rolled = None
        self._task.start(lambda job: make(force, theme, Random()))

    def accept(self) -> None:
        if self._rolled is None:
            return
        settings.remember(_THEME_KEY, self.theme.currentText())
        if self.own.isChecked():
            self._open_list.edit(self._rolled.roster, "Finish")
        else:
            self.opponent = self._rolled
        super().accept()

    def _show(self, rolled: Force) -> None:
        self._rolled = rolled
        force, verdict, own = self._open_list.force, rolled.verdict, self.own.isChecked()
        size = counted(len(rolled.miniatures), force.words.unit)
        self.title.setText(f"{rolled.name}: {size}, {verdict.points} of {verdict.limit} points")
        self.preview.clear()
        self.preview.setColumnHidden(3, not own)
        for unit in rolled.roster.units:
            name, points = some(unit.count, rolled.unit_name(unit), 1), rolled.lists.cost(unit) * unit.count
            item = QTreeWidgetItem(
                self.preview, [name, described(rolled, unit), str(points), self._status(unit)]
            )
            item.setIcon(0, icon(rolled.emblem(unit)))
            item.setTextAlignment(2, Qt.AlignmentFlag.AlignCenter)
            for section in (0, 1):
                item.setToolTip(section, tip(item.text(section)))
        self.use.setEnabled(not own or rolled.roster != force.roster)
        set_role(self.note, "muted")
        self.note.setText(
            self._own_note(rolled) if own else "It opens beside your list, pinned as the opponent."
        )

    def _own_note(self, rolled: Force) -> str:
        force = self._open_list.force
        changes = differences(force, rolled.roster)
        if not changes:
            spent = rolled.verdict.points == rolled.verdict.limit
            return "Every point is already spent." if spent else "Nothing fits in the points that are left."
        notes = [] if force.verdict.legal or not force.roster.units else ["The list is also made legal."]
        notes += [f"{change}." for change in changes if change.startswith("Remove ")][:_MOST_NOTES]
        if force.roster.values != rolled.roster.values:
            notes.append(f"{changes[-1]} too.")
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
