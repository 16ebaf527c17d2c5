"""A list's player, colour and notes."""

from dataclasses import replace

from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QColorDialog, QDialog, QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.widgets import STRETCH, button, column, row
from listbuilder.storage.limits import MOST_NAME_CHARACTERS, MOST_VALUE_CHARACTERS


class DetailsDialog(QDialog):
    """What the roster says about the list, as one edit."""

    def __init__(self, open_list: OpenList, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Details")
        self._open_list = open_list
        roster = open_list.force.roster
        self.player = QLineEdit(roster.player)
        self.player.setMaxLength(MOST_NAME_CHARACTERS)
        self.notes = QPlainTextEdit()
        self.notes.setPlainText(roster.notes)
        self.notes.setTabChangesFocus(True)
        self._swatch = button("Choose…", self._choose_colour)
        self._swatch.setAccessibleName("Choose the colour of the cards")
        self.set_colour(roster.colour)
        form = QFormLayout()
        form.addRow("&Player", self.player)
        form.addRow(
            "Card colour", row(self._swatch, button("Standard", lambda: self.set_colour("")), STRETCH)
        )
        form.addRow("&Notes", self.notes)
        self.player.setAccessibleName("Player")
        self.notes.setAccessibleName("Notes")
        self.setLayout(
            column(form, row(STRETCH, button("Cancel", self.reject), button("OK", self.accept, primary=True)))
        )
        self.resize(480, 300)
        self.player.setFocus()

    def set_colour(self, colour: str) -> None:
        """Use this colour; none means the standard one."""
        self._colour = colour
        swatch = QPixmap(32, 32)
        swatch.fill(QColor(colour))
        self._swatch.setIcon(QIcon(swatch) if colour else QIcon())

    def accept(self) -> None:
        notes = self.notes.toPlainText()[:MOST_VALUE_CHARACTERS]
        changed = replace(
            self._open_list.force.roster, player=self.player.text(), colour=self._colour, notes=notes
        )
        self._open_list.edit(changed, "Change Details")
        super().accept()

    def _choose_colour(self) -> None:
        chosen = QColorDialog.getColor(QColor(self._colour), self, "Card colour")
        if chosen.isValid():
            self.set_colour(chosen.name())
