"""Choosing the opponent's list, the scenario and the table for a new game."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from listbuilder.app.simulation import Setup, new_seed
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.opponents import OpponentPicker
from listbuilder.gui.kit.small_screens import squeezed
from listbuilder.gui.kit.widgets import STRETCH, button, column, label, scrolling
from listbuilder.gui.table.options import BattleOptions


class NewGame(QWidget):
    """The same choices as Quick Sim has, and remembered with them."""

    changed = Signal()
    started = Signal()

    def __init__(self, open_list: OpenList) -> None:
        super().__init__()
        self.open_list = open_list
        self.picker = OpponentPicker(open_list, self)
        self.picker.changed.connect(self.changed)
        self.options = BattleOptions(open_list, self.picker.opponent)
        self.options.changed.connect(self.changed)
        self.start_button = button("&Start the Game", self.started.emit, "play", primary=True)
        self.start_button.setDefault(False)
        self.options.buttons.addWidget(self.start_button)
        self.briefing = label(role="muted", wrap=True)
        reading = scrolling(column(self.briefing, STRETCH))
        layout = column(squeezed(column(label("Opponent"), self.picker, self.options, reading, grow=reading)))
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.setFocusProxy(self.start_button)

    def setup(self) -> Setup | None:
        """The game as chosen, with new dice. None if the player agrees on no rules."""
        pair = self.picker.pair()
        if pair is None:
            return None
        return self.open_list.handicapped(Setup(*pair, new_seed(), self.options.values()))
