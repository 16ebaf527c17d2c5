"""One side of a result: the player, the list, and who fell and who killed."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QAbstractItemView, QComboBox, QSpinBox, QTreeWidgetItem, QWidget

from listbuilder.app.club.league import MOST_NAME, Fighter, Side
from listbuilder.app.club.league_file import MOST_KILLS
from listbuilder.app.naming import shortened
from listbuilder.gui.exchange.views import table
from listbuilder.gui.kit.widgets import column, label, row

_NAME, _FELL, _KILLS, _DIE = range(4)


class SideForm(QWidget):
    """`noun` is the game's word for a unit. `picker` stands in for the name of a list yet to be chosen."""

    def __init__(self, side: Side, noun: str, picker: QWidget | None = None) -> None:
        super().__init__()
        self.player = QComboBox()
        self.player.setAccessibleName("Player")
        self.player.setPlaceholderText("Choose the player")
        self.player.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._list = label(role="heading")
        self.table = table("Who fell and who killed", (noun, "Fell", "Kills", "D6"), (0, 48, 72, 116))
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.table.itemClicked.connect(self._toggle)
        self.kills: list[QSpinBox] = []
        self.dice: list[QSpinBox] = []
        heading = row(label("Player"), self.player, label("List"), picker or self._list)
        heading.setStretch(1, 1)
        heading.setStretch(3, 1)
        layout = column(heading, self.table, grow=self.table)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.show_side(side)

    def offer_players(self, names: list[str], chosen: str, any_name: bool) -> None:
        """Choose among these players. With `any_name`, another can be typed."""
        with QSignalBlocker(self.player):
            self.player.clear()
            self.player.setEditable(any_name)
            self.player.addItems(names)
            self.player.setCurrentIndex(names.index(chosen) if chosen in names else -1)
            if line := self.player.lineEdit():
                line.setMaxLength(MOST_NAME)
                line.setText(chosen)

    def show_side(self, side: Side) -> None:
        """Show a list's miniatures."""
        self._side = side
        self._list.setText(shortened(side.list_name, 28) or "Not known")
        self.table.clear()
        self.kills, self.dice = [], []
        for fighter in side.fighters:
            item = QTreeWidgetItem(self.table, [shortened(fighter.name)])
            item.setCheckState(_FELL, Qt.CheckState.Checked if fighter.fell else Qt.CheckState.Unchecked)
            self.kills.append(_number(f"Kills of {fighter.name}", fighter.kills, MOST_KILLS, ""))
            self.dice.append(_number(f"Die of {fighter.name}", fighter.die, 6, "Roll for me"))
            self.table.setItemWidget(item, _KILLS, self.kills[-1])
            self.table.setItemWidget(item, _DIE, self.dice[-1])

    def ask_for_dice(self, wanted: bool) -> None:
        """Show the campaign's dice, or not."""
        self.table.setColumnHidden(_DIE, not wanted)

    def side(self) -> Side:
        """What is entered."""
        fighters = (self._fighter(at, fighter) for at, fighter in enumerate(self._side.fighters))
        return replace(self._side, player=self.player.currentText(), fighters=tuple(fighters))

    def _fighter(self, at: int, fighter: Fighter) -> Fighter:
        item = self.table.topLevelItem(at)
        fell = item is not None and item.checkState(_FELL) == Qt.CheckState.Checked
        return replace(fighter, fell=fell, kills=self.kills[at].value(), die=self.dice[at].value())

    def _toggle(self, item: QTreeWidgetItem, at: int) -> None:
        if at == _NAME:
            fell = item.checkState(_FELL) == Qt.CheckState.Checked
            item.setCheckState(_FELL, Qt.CheckState.Unchecked if fell else Qt.CheckState.Checked)


def _number(name: str, value: int, most: int, for_zero: str) -> QSpinBox:
    made = QSpinBox()
    made.setAccessibleName(name)
    made.setRange(0, most)
    made.setSpecialValueText(for_zero)
    made.setValue(value)
    return made
