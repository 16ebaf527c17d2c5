"""Widgets that the advice windows share."""

import re
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QHeaderView, QLabel, QTreeWidget, QTreeWidgetItem

from listbuilder.app import settings
from listbuilder.app.advice.differences import described
from listbuilder.app.naming import wrappable
from listbuilder.app.shelf import owned_for
from listbuilder.core.force import Force
from listbuilder.core.game import THEMES
from listbuilder.core.roster import Unit
from listbuilder.core.words import counted, some
from listbuilder.gui.kit.theme import icon
from listbuilder.gui.kit.widgets import STRETCH, column, label, panel, tip
from listbuilder.sim.stock import Stock

_ARROW = re.compile(r"\w+( \d+)? → \w+")  # One change, which is kept on one line.
_SHELF_KEY = "keep_to_shelf"


def change_label(change: str) -> QLabel:
    """One change to a list, as a bullet."""
    made = label(_ARROW.sub(lambda found: found[0].replace(" ", "\xa0"), f"• {wrappable(change)}"), wrap=True)
    made.setMinimumWidth(120)  # A long name is cut off, and the other cards stay in view.
    return made


def placeholder(emblem: str, text: str) -> QFrame:
    """What stands where there are no results to show."""
    picture, words = label(), label(text, "muted", wrap=True)
    picture.setPixmap(icon(emblem, "edge").pixmap(56, 56))
    for each in (picture, words):
        each.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return panel(column(STRETCH, picture, words, STRETCH))


def sized(force: Force) -> str:
    """A list's name, size and points."""
    size, verdict = counted(len(force.miniatures), force.words.unit), force.verdict
    return f"{wrappable(force.name)}: {size}, {verdict.points} of {verdict.limit} points"


class ThemePicker(QComboBox):
    """The themes, starting on the last one used."""

    def __init__(self, key: str) -> None:
        super().__init__()
        self._key = key
        self.setAccessibleName("Theme")
        # “Balanced” would read as a promise of a close game.
        self.addItems(["Mixed" if theme == "balanced" else theme.capitalize() for theme in THEMES])
        self.setCurrentText(settings.recall(key, ""))

    def theme(self) -> str:
        """The chosen one of THEMES."""
        return THEMES[self.currentIndex()]

    def remember(self) -> None:
        """Start on this one next time."""
        settings.remember(self._key, self.currentText())


class ShelfSwitch(QCheckBox):
    """Whether to use only the miniatures that the player owns. The choice is remembered."""

    def __init__(self, force: Force) -> None:
        super().__init__("&Keep to my shelf")
        self._force, self._owned = force, owned_for(force)
        self._offered = True
        count = counted(sum(unit.count for unit in self._owned), "miniature")
        self.setToolTip(
            tip(
                f"Bring in only what is on your shelf: {count} for this game"
                if self._owned
                else "Your shelf has no miniature for this list. Select one in a list and choose Put on Shelf"
            )
        )
        self.setChecked(bool(self._owned) and settings.recall(_SHELF_KEY, False))
        self.toggled.connect(lambda on: settings.remember(_SHELF_KEY, on))
        self.offer(True)

    def offer(self, matters: bool) -> None:
        """Grey it out while no miniature can be brought in anyway."""
        self._offered = matters and bool(self._owned)
        self.setEnabled(self._offered)

    def stock(self) -> Stock | None:
        """What there is to work with, if the player keeps to the shelf."""
        return Stock(self._force, self._owned) if self._offered and self.isChecked() else None


class Preview(QTreeWidget):
    """A list's rows. `status` gives the words of a last column."""

    def __init__(self, force: Force, status: Callable[[Unit], str] | None = None) -> None:
        super().__init__()
        self._status = status
        self.setAccessibleName("Preview")
        self.setRootIsDecorated(False)
        self.setAlternatingRowColors(True)
        self.setHeaderLabels([force.words.unit.capitalize(), "Details", "Points", "Change"])
        self.setColumnHidden(3, status is None)
        self.setColumnWidth(0, 230)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        for section in (2, 3):
            self.header().setSectionResizeMode(section, QHeaderView.ResizeMode.ResizeToContents)

    def show_force(self, force: Force) -> None:
        """Show these rows in place of the last."""
        self.clear()
        for unit in force.roster.units:
            name, points = some(unit.count, force.unit_name(unit), 1), force.lists.cost(unit) * unit.count
            status = self._status(unit) if self._status else ""
            item = QTreeWidgetItem(self, [name, described(force, unit), str(points), status])
            item.setIcon(0, icon(force.emblem(unit)))
            item.setTextAlignment(2, Qt.AlignmentFlag.AlignCenter)
            for section in (0, 1):
                item.setToolTip(section, tip(item.text(section)))
