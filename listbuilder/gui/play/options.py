"""How a person likes to play. Each choice is remembered for the next game."""

from collections.abc import Iterable
from enum import Enum
from typing import TypeVar

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from listbuilder.app import settings
from listbuilder.app.saved_battle import Opponent
from listbuilder.gui.kit.widgets import STRETCH, column, row, tip
from listbuilder.gui.play.narrator import Speed

E = TypeVar("E", bound=Enum)
OPPONENTS = {
    Opponent.EASY: "Easy (rush)",
    Opponent.NORMAL: "Normal (tactician)",
    Opponent.MASTER: "Hard (master)",
    Opponent.FRIEND: "A friend, here",
}
_SPEEDS = {
    Speed.SLOW: "Slow",
    Speed.NORMAL: "Normal speed",
    Speed.FAST: "Fast",
    Speed.INSTANT: "No animation",
}


def usual_opponent() -> Opponent:
    """The one that was last chosen."""
    return _recalled("play.opponent", OPPONENTS, Opponent.NORMAL)


def _recalled(key: str, choices: Iterable[E], default: E) -> E:
    name = settings.recall(key, "")
    return next((choice for choice in choices if choice.name == name), default)


class PlayOptions(QWidget):
    """All of them can be changed in the middle of a game."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.opponents = self._picker("Who plays the other side", OPPONENTS.values())
        self.show_opponent(usual_opponent())
        self.opponents.currentIndexChanged.connect(lambda: self._keep("opponent", self.opponent.name))
        self.speeds = self._picker("How fast the moves are shown", _SPEEDS.values())
        self.speeds.setCurrentText(_SPEEDS[_recalled("play.speed", Speed, Speed.NORMAL)])
        self.speeds.currentIndexChanged.connect(lambda: self._keep("speed", self.speed.name))
        self.chance = self._flag("&Win chance", "chance", True, "Show your chance to win above the board")
        self.own_dice = self._flag(
            "My own &dice", "own_dice", False, "Roll real dice, and enter what they show"
        )
        self.real_table = self._flag(
            "Real &table",
            "real_table",
            False,
            "The bot gives its moves in inches, and waits while you copy them",
        )
        self.pickers = row(self.opponents, self.speeds, spacing=6)
        layout = column(row(self.chance, self.own_dice, self.real_table, STRETCH, spacing=14), self.pickers)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    @property
    def opponent(self) -> Opponent:
        """Who plays the second list."""
        return list(OPPONENTS)[self.opponents.currentIndex()]

    @property
    def speed(self) -> Speed:
        """How fast things are shown."""
        return list(_SPEEDS)[self.speeds.currentIndex()]

    def show_opponent(self, opponent: Opponent) -> None:
        """Show a game's own opponent, which is no choice to remember."""
        with QSignalBlocker(self.opponents):
            self.opponents.setCurrentText(OPPONENTS[opponent])

    def _picker(self, name: str, texts: Iterable[str]) -> QComboBox:
        made = QComboBox()
        made.addItems(list(texts))
        made.setAccessibleName(name)
        made.setToolTip(tip(name))
        return made

    def _flag(self, text: str, key: str, default: bool, hint: str) -> QCheckBox:
        made = QCheckBox(text)
        made.setChecked(settings.recall(f"play.{key}", default))
        made.setToolTip(tip(hint))
        made.toggled.connect(lambda checked: self._keep(key, checked))
        return made

    def _keep(self, key: str, value: object) -> None:
        settings.remember(f"play.{key}", value)
        self.changed.emit()
