"""The tables and lists that these dialogs share."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QLabel, QListWidget, QTreeWidget

from listbuilder.core.force import Force
from listbuilder.gui.kit.theme import colours
from listbuilder.gui.kit.widgets import set_role

RULES_FILES = "Rules files (*.yaml *.yml);;All files (*)"


def table(name: str, titles: Sequence[str], widths: Sequence[int]) -> QTreeWidget:
    """Rows under a header. The column of width 0 takes what is spare."""
    made = QTreeWidget()
    made.setAccessibleName(name)
    made.setHeaderLabels(list(titles))
    made.setRootIsDecorated(False)
    made.setUniformRowHeights(True)
    made.setAlternatingRowColors(True)
    made.setAllColumnsShowFocus(True)
    made.setStyleSheet("QTreeView::item { min-height: 26px; }")
    made.header().setStretchLastSection(False)
    for index, width in enumerate(widths):
        if width:
            made.setColumnWidth(index, width)
        else:
            made.header().setSectionResizeMode(index, QHeaderView.ResizeMode.Stretch)
    return made


def sentences(name: str) -> QListWidget:
    """A list whose items wrap."""
    made = QListWidget()
    made.setAccessibleName(name)
    made.setWordWrap(True)
    made.setSpacing(2)
    made.setTextElideMode(Qt.TextElideMode.ElideNone)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return made


def doubt_ground() -> QColor:
    """The background of what the player is asked about."""
    tint = QColor(colours().warn)
    tint.setAlpha(36)
    return tint


def say(line: QLabel, text: str, role: str) -> None:
    """Set a label's text and style."""
    line.setText(text)
    set_role(line, role)


def say_verdict(line: QLabel, force: Force) -> None:
    """Show how a list stands."""
    verdict = force.verdict
    text = f"{verdict.points} of {verdict.limit} points. {verdict.headline}."
    say(line, text, "good" if verdict.legal else "bad")
