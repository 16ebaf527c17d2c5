"""The controls for a force's colour and emblem. Each choice is an edit of the list."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QColorDialog, QMenu, QPushButton, QWidget

from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.theme import icon
from listbuilder.gui.kit.widgets import button, row
from listbuilder.gui.printing.emblem import pick_emblem
from listbuilder.printing.colours import FORCE_COLOURS

_COLOURS = {
    "Crimson": FORCE_COLOURS[0],
    "Rust": "#b4501a",
    "Ochre": "#94701a",
    "Olive": "#5b6b2f",
    "Forest": FORCE_COLOURS[2],
    "Teal": "#1f6f6b",
    "Blue": FORCE_COLOURS[1],
    "Navy": "#27408b",
    "Purple": FORCE_COLOURS[3],
    "Rose": "#a3336b",
    "Slate": "#4a5568",
    "Black": "#26282d",
}


class Livery(QWidget):
    """Two buttons, each showing what is chosen."""

    def __init__(self, open_list: OpenList) -> None:
        super().__init__()
        self._open_list = open_list
        self.colour = QPushButton("Colour", autoDefault=False)
        self.colours = QMenu(self.colour)
        for name, colour in _COLOURS.items():
            self.colours.addAction(_swatch(colour), name, partial(self.set_colour, colour))
        self.colours.addSeparator()
        self.colours.addAction("Another Colour…", self._mix_colour)
        self.colour.setMenu(self.colours)
        self.emblem = button(f"{open_list.force.words.force.capitalize()} Emblem…", self.choose_emblem)
        layout = row(self.colour, self.emblem, spacing=4)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        open_list.changed.connect(self._refresh)
        self._refresh()

    def set_colour(self, colour: str) -> None:
        """Print the force in this colour."""
        self._open_list.edit(replace(self._open_list.force.roster, colour=colour), "Change Colour", "colour")

    def choose_emblem(self) -> None:
        """Ask for the force's emblem."""
        force = self._open_list.force
        automatic = force.with_roster(replace(force.roster, emblem="")).own_emblem
        emblem = pick_emblem(self, force.name, force.roster.emblem, automatic)
        self._open_list.edit(replace(force.roster, emblem=emblem), "Change Emblem")

    def _present_colour(self) -> str:
        return self._open_list.force.roster.colour or FORCE_COLOURS[0]

    def _mix_colour(self) -> None:
        chosen = QColorDialog.getColor(QColor(self._present_colour()), self, "Card colour")
        if chosen.isValid():
            self.set_colour(chosen.name())

    def _refresh(self) -> None:
        self.colour.setIcon(_swatch(self._present_colour()))
        self.emblem.setIcon(icon(self._open_list.force.own_emblem))


def _swatch(colour: str) -> QIcon:
    picture = QPixmap(48, 48)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.GlobalColor.gray)
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(2, 2, 44, 44, 10, 10)
    return QIcon(picture)
