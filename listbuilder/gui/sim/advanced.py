"""The settings of Quick Sim that few players need."""

from PySide6.QtCore import QRegularExpression, Qt, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from listbuilder.app.sim_report import BOT_HINTS
from listbuilder.app.simulation import new_seed
from listbuilder.gui.kit.widgets import label, tip
from listbuilder.sim.batches import MOST_BATTLES
from listbuilder.sim.workers import MOST_JOBS, shared_pool
from listbuilder.tabletop.matchup import BOTS, COMPILED

USUAL_BATTLES = 10_000 if COMPILED else 2_000


class Advanced(QWidget):
    """Battles, seed, bots, workers and the exact figures. `changed` means another result."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.battles = _number(MOST_BATTLES, USUAL_BATTLES, 1_000)
        self.battles.valueChanged.connect(self.changed)
        self.seed = QLineEdit(placeholderText="New each run")
        self.seed.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,19}"), self))
        self.seed.editingFinished.connect(self._seed_typed)
        self.players = (self._bot_picker(), self._bot_picker())
        self.workers = _number(MOST_JOBS, shared_pool().jobs, 1)
        self.workers.valueChanged.connect(lambda jobs: shared_pool(jobs))
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for name, editor, hint in (
            ("Battles", self.battles, "Four times the battles halves the interval"),
            ("Seed", self.seed, "One seed always gives one result"),
            ("Our bot", self.players[0], "Who plays this list"),
            ("Their bot", self.players[1], "Who plays the opponent"),
            ("Workers", self.workers, "Battles fought at once. This changes the speed, never the result"),
        ):
            editor.setAccessibleName(name)
            editor.setToolTip(tip(hint))
            form.addRow(label(name), editor)
        self.figures = label(role="footnote", wrap=True)
        form.addRow(self.figures)

    def bots(self) -> tuple[str, str]:
        """Who plays each side."""
        return BOTS[self.players[0].currentIndex()], BOTS[self.players[1].currentIndex()]

    def next_seed(self) -> int:
        """The seed that was typed, or else a new one."""
        return int(self.seed.text()) if self.seed.text() else new_seed()

    def _seed_typed(self) -> None:
        if self.seed.isModified():
            self.seed.setModified(False)
            self.changed.emit()

    def _bot_picker(self) -> QComboBox:
        picker = QComboBox()
        for index, bot in enumerate(BOTS):
            picker.addItem(bot.capitalize())
            picker.setItemData(index, tip(BOT_HINTS[bot].capitalize()), Qt.ItemDataRole.ToolTipRole)
        picker.currentIndexChanged.connect(self.changed)
        return picker


def _number(most: int, value: int, step: int) -> QSpinBox:
    box = QSpinBox()
    box.setRange(1, most)
    box.setValue(value)
    box.setSingleStep(step)
    box.setGroupSeparatorShown(True)
    box.setKeyboardTracking(False)
    return box
