"""Rolling up tonight's opponent."""

from PySide6.QtWidgets import QComboBox, QDialog, QProgressBar, QWidget

from listbuilder.app import settings
from listbuilder.app.advice.differences import unspent
from listbuilder.app.advice.fair_words import rates
from listbuilder.app.advice.opponent import DIFFICULTIES, Opponent, make_opponent
from listbuilder.app.choices import recall_options
from listbuilder.app.sim_report import conditions, sentence
from listbuilder.app.simulation import Setup, new_seed
from listbuilder.core.words import counted
from listbuilder.gui.advice.parts import Preview, ThemePicker, sized
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.task import Task
from listbuilder.gui.kit.widgets import STRETCH, button, column, label, row, set_role

_DIFFICULTY_KEY = "opponent_difficulty"


class OpponentDialog(QDialog):
    """A theme, a difficulty and a preview."""

    def __init__(self, open_list: OpenList, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Make Tonight's Opponent")
        self.resize(760, 560)
        self._open_list = open_list
        self._options = recall_options(open_list.force)
        self.made: Opponent | None = None
        self._task = Task(self)
        self._task.done.connect(self._show)
        self._task.failed.connect(self._fail)
        self.theme = ThemePicker("opponent_theme")
        self.difficulty = QComboBox()
        self.difficulty.setAccessibleName("Difficulty")
        for name, aim in DIFFICULTIES.items():
            self.difficulty.addItem(f"{name}: you win {round(10 * aim)} games in 10", name)
        last = settings.recall(_DIFFICULTY_KEY, "")
        self.difficulty.setCurrentIndex(self.difficulty.findData(last if last in DIFFICULTIES else "Even"))
        self.again = button("&Roll Again", self.roll, "dice-multiple-outline")
        self.title = label(role="heading", wrap=True)
        self.result_line = label(wrap=True)
        self.busy = QProgressBar(maximum=0, textVisible=False)
        self.busy.setAccessibleName("Trying opponents")
        self.preview = Preview(open_list.force)
        self.note = label(role="muted", wrap=True)
        self.use = button("Use as Opponent", self.accept, primary=True)
        choices = row(
            label("Theme"), self.theme, label("Difficulty"), self.difficulty, STRETCH, self.again, spacing=12
        )
        buttons = row(self.busy, STRETCH, button("Cancel", self.reject), self.use)
        parts = (choices, self.title, self.result_line, self.preview, self.note, buttons)
        self.setLayout(column(*parts, grow=self.preview))
        self.theme.currentIndexChanged.connect(self.roll)
        self.difficulty.currentIndexChanged.connect(self.roll)
        self.finished.connect(self._task.cancel)
        self.roll()

    def roll(self) -> None:
        """Make another."""
        force, theme, options = self._open_list.force, self.theme.theme(), self._options
        aim = DIFFICULTIES[self.difficulty.currentData()]
        self._say("Trying opponents…", "Several are rolled, and each fights your list.", "muted")
        self.busy.show()
        self._task.start(lambda job: make_opponent(force, theme, aim, options, new_seed(), job.cancelled))

    def accept(self) -> None:
        if self.made:
            self.theme.remember()
            settings.remember(_DIFFICULTY_KEY, self.difficulty.currentData())
            self._open_list.face(self.made.force)
            super().accept()

    def _say(self, title: str, result: str, role: str, made: Opponent | None = None) -> None:
        self.made = made
        self.title.setText(title)
        self.result_line.setText(result)
        set_role(self.result_line, role)
        self.use.setEnabled(made is not None)
        self.busy.hide()
        self.preview.clear()
        self.note.clear()

    def _show(self, made: Opponent | None) -> None:
        if made is None:
            return
        ours, theirs = self._open_list.force, made.force
        notes = [unspent(theirs)]
        if made.unchecked:
            result, role = f"The difficulty is not checked. {sentence(made.unchecked)}", "warn"
        else:
            result, role = f"{rates(made.tally)}.", "good" if made.as_asked else "warn"
            if not made.as_asked:
                result += " Nothing nearer to that difficulty was found: roll again, or try another theme."
            if (extra := theirs.verdict.limit - ours.verdict.limit) > 0:
                result += f" For that it needs {counted(extra, 'point')} more than your list may have."
            where = conditions(Setup(ours, theirs, 0, self._options))
            notes.append(f"From {counted(made.tally.battles, 'fresh battle')} between bots. {where}")
        self._say(sized(theirs), result, role, made)
        self.preview.show_force(theirs)
        self.note.setText(" ".join([*notes, "It opens beside your list, pinned as the opponent."]).strip())

    def _fail(self, reason: str) -> None:
        self._say("No opponent could be made", sentence(reason), "bad")
