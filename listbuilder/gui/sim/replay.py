"""Watching one battle, of a simulation or from a file."""

from bisect import bisect_right
from functools import partial
from itertools import accumulate
from pathlib import Path

from PySide6.QtCore import QAbstractAnimation, QPointF, QRectF, QSignalBlocker, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QDialog,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QSlider,
    QTabWidget,
    QWidget,
)

from listbuilder.app import sim_report
from listbuilder.app.battle_file import open_battle, save_battle
from listbuilder.app.course import up_to
from listbuilder.app.looks import colours_of, looks_of
from listbuilder.app.replay_steps import Step, steps_of
from listbuilder.app.saved_battle import SavedBattle, fought_again
from listbuilder.app.simulation import Results
from listbuilder.core.errors import ListbuilderError
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.task import Task
from listbuilder.gui.kit.theme import icon
from listbuilder.gui.kit.widgets import button, column, icon_button, label, panel, row, tip
from listbuilder.gui.sim.bases import Bases
from listbuilder.gui.sim.board import Board
from listbuilder.gui.sim.canvas import Canvas, Painted
from listbuilder.gui.sim.log import LogList
from listbuilder.gui.sim.review import ReviewPanel
from listbuilder.gui.sim.sprites import Sprites
from listbuilder.tabletop.replay import EventKind, Replay

_SPEEDS = {"½×": 0.5, "1×": 1.0, "2×": 2.0, "4×": 4.0, "8×": 8.0}
_MILLISECONDS = {
    EventKind.HEADING: 450,
    EventKind.PLACE: 180,
    EventKind.MOVE: 650,
    EventKind.SHOT: 1300,
    EventKind.MELEE: 1300,
}
_USUAL_MILLISECONDS = 800
_EMBLEMS = {
    EventKind.PLACE: "map-marker-outline",
    EventKind.MOVE: "arrow-right-thin",
    EventKind.SHOT: "crosshairs",
    EventKind.MELEE: "sword-cross",
    EventKind.AID: "plus-thick",
    EventKind.STATE: "alert-circle-outline",
    EventKind.REMOVE: "close-thick",
    EventKind.LEAVE: "exit-run",
}


class Key(Painted):
    """Which base is whose, and how many of each side's pieces stand."""

    def __init__(self) -> None:
        super().__init__("Sides")
        self.setFixedHeight(24)
        self.bases = Bases()
        self._sides = ("", "")
        self._left = ["", ""]

    def show_step(self, sides: tuple[str, str], replay: Replay, step: Step) -> None:
        """Count the pieces after this step."""
        self._sides = sides
        for side in (0, 1):
            pieces = [now for piece, now in zip(replay.pieces, step.after, strict=True) if piece.side == side]
            self._left[side] = f"{sum(not piece.fallen for piece in pieces)} of {len(pieces)} left"
        self.redraw("; ".join(f"{name}: {left}" for name, left in zip(self._sides, self._left, strict=True)))

    def draw(self, canvas: Canvas) -> None:
        if not self._left[0]:
            return
        widths = [min(canvas.width_of(name, 13, True), self.width() / 2 - 125) for name in self._sides]
        left = (self.width() - sum(widths) - 230) / 2
        for side, (name, width) in enumerate(zip(self._sides, widths, strict=True)):
            self.bases.paint_plain(canvas, QPointF(left + 8, 12), 8, side)
            canvas.text(QRectF(left + 22, 0, width, 24), name, size=13, bold=True)
            canvas.text(QRectF(left + width + 30, 0, 90, 24), self._left[side], role="muted")
            left += width + 125


class ReplayDialog(QDialog):
    """A saved battle, or a simulation's typical one, win or loss. It plays as soon as it is ready.

    When `reviewing`, it opens at the battle's end, with the review in front of the log.
    """

    def __init__(
        self, source: Results | SavedBattle, parent: QWidget | None = None, reviewing: bool = False
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Review the Game" if reviewing else "Watch a Battle")
        self.resize(1160, 670)
        self.battle: SavedBattle | None = None
        self.replay = Replay()
        self.steps: list[Step] = []
        self._firsts: list[int] = []  # The number of each step's first event.
        self.playing = False
        self._animation = QVariantAnimation(self)
        self._animation.setStartValue(0.0)
        self._animation.setEndValue(1.0)
        self._animation.valueChanged.connect(self._draw)
        self._animation.finished.connect(self._play_on)
        self.task = Task(self)
        self.task.done.connect(self._load)

        self.key = Key()
        self.board = Board()
        self.log = LogList()
        self.log.currentRowChanged.connect(self.jump)
        self.task.failed.connect(self.log.addItem)
        self.review = ReviewPanel()
        self.review.picked.connect(self._show_event)
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName("Log and review")
        self.tabs.addTab(self.log, "Lo&g")
        self.tabs.addTab(self.review, "&Review")
        self.tabs.setCurrentWidget(self.review if reviewing else self.log)
        table = panel(column(self.key, self.board, self._controls(), grow=self.board, spacing=2))
        side = QWidget()
        side.setFixedWidth(410)
        self.notice = label(role="warn", wrap=True)
        self.notice.hide()
        self.choices: list[QPushButton] = []
        self._group = QButtonGroup(self)
        top = [self._choices(source)] if isinstance(source, Results) else []
        reading = column(*top, self.notice, self.tabs, self._file_buttons(), grow=self.tabs)
        reading.setContentsMargins(0, 0, 0, 0)
        side.setLayout(reading)
        self.setLayout(row(table, side, grow=table, spacing=10))
        for keys, action in (
            ("Left", partial(self.step, -1)),
            ("Right", partial(self.step, 1)),
            ("Home", partial(self.jump, 0)),
            ("End", lambda: self.jump(len(self.steps) - 1)),
        ):
            QShortcut(QKeySequence(keys), self).activated.connect(action)
        self.play_button.setFocus()
        if isinstance(source, Results):
            self.choices[0].click()
        else:
            self._load(source)
        if reviewing:
            self.jump(len(self.steps) - 1)

    def _choices(self, results: Results) -> QHBoxLayout:
        tally = results.tally
        for text, winner, hint in (
            ("&Typical", sim_report.usual_winner(tally), "The most common result, at its usual length"),
            ("A &Win", 0, "A win of the usual length"),
            ("A &Loss", 1, "A loss of the usual length"),
        ):
            stream = sim_report.example(tally, winner)
            choice = button(text, partial(self._fight, results, stream or 0))
            choice.setCheckable(True)
            choice.setEnabled(stream is not None)
            choice.setToolTip(tip("No battle ended that way" if stream is None else hint))
            self._group.addButton(choice)
            self.choices.append(choice)
        return row(*self.choices, None, spacing=6)

    def _file_buttons(self) -> QHBoxLayout:
        self.open_button = button("&Open…", self._open, "folder-open-outline")
        self.save_button = button("&Save…", self._save, "content-save-outline")
        self.save_button.setEnabled(False)
        self.play_on_button = button("Play On from &Here", self._take_over, "dice-multiple-outline")
        self.play_on_button.setToolTip(tip("Take the first list's side, from the start of this activation"))
        self.play_on_button.setEnabled(False)
        return row(
            self.open_button,
            self.save_button,
            self.play_on_button,
            None,
            button("Close", self.reject),
            spacing=6,
        )

    def _controls(self) -> QHBoxLayout:
        self.play_button = button("&Play", self.toggle, "play", primary=True)
        self.play_button.setFixedWidth(92)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName("Position in the battle")
        self.slider.setRange(0, 0)
        self.slider.valueChanged.connect(self.jump)
        self.position = label(role="muted")
        self.position.setMinimumWidth(72)
        self.position.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.speed = QComboBox()
        self.speed.setAccessibleName("Speed")
        self.speed.addItems(list(_SPEEDS))
        self.speed.setCurrentText("1×")
        self.back = icon_button("step-backward", "Step back (Left)", partial(self.step, -1))
        self.forward = icon_button("step-forward", "Step forward (Right)", partial(self.step, 1))
        controls = (self.play_button, self.back, self.forward, self.slider, self.position, self.speed)
        return row(*controls, grow=self.slider, spacing=6)

    def toggle(self) -> None:
        """Pause, or play on from here, or from the start if the battle is over."""
        if self.playing:
            self.jump(self.slider.value())
        elif self.steps:
            self._set_playing(True)
            self._go((self.slider.value() + 1) % len(self.steps), animated=True)

    def step(self, by: int) -> None:
        """Pause, and go one line forward or back."""
        self._set_playing(False)
        index = self.slider.value() + by
        self._go(index, animated=by > 0 and index < len(self.steps))

    def jump(self, index: int) -> None:
        """Pause at a line of the log."""
        self._set_playing(False)
        self._go(index, animated=False)

    def done(self, result: int) -> None:
        self.task.cancel()
        self.review.task.cancel()
        self._animation.stop()
        super().done(result)

    def _show_event(self, event: int) -> None:
        self._set_playing(False)
        self._go(bisect_right(self._firsts, event) - 1, animated=True)

    def _fight(self, results: Results, stream: int) -> None:
        self.jump(self.slider.value())
        self.task.start(lambda job: fought_again(results.setup, stream))

    def _take_over(self) -> None:
        """The game's window takes the place of this one."""
        from listbuilder.gui.play.opening import play_on

        if self.battle and (parent := self.parentWidget()):
            begun = up_to(self.battle, self._firsts[self.slider.value()])
            self.reject()
            QTimer.singleShot(0, parent, lambda: play_on(begun, parent))

    def _open(self) -> None:
        self.jump(self.slider.value())
        if battle := _opened(self, None):
            self.task.cancel()
            self._group.setExclusive(False)  # Or the pressed button would stay down.
            for choice in self.choices:
                choice.setChecked(False)
            self._group.setExclusive(True)
            self._load(battle)

    def _save(self) -> None:
        self.jump(self.slider.value())
        if self.battle is None:
            return
        name = " against ".join(self.battle.setup.sides)
        if path := prompts.file_to_save(self, "Save the battle", name, ".yaml", prompts.BATTLE_FILES):
            try:
                save_battle(self.battle, path)
            except ListbuilderError as error:
                prompts.tell(self, "The battle was not saved", error)

    def _load(self, battle: SavedBattle) -> None:
        self._animation.stop()
        self.battle, self.replay, self.steps = battle, battle.replay, steps_of(battle.replay)
        self._firsts = [0, *accumulate(len(step.events) for step in self.steps[:-1])]
        self.review.set_battle(battle)
        forces = battle.setup.a, battle.setup.b
        self.key.bases = self.board.bases = Sprites(colours_of(*forces), looks_of(*forces))
        self._side_icons = [self.board.bases.icon(side) for side in (0, 1)]
        self.save_button.setEnabled(True)
        self.play_on_button.setEnabled(True)
        self.notice.setText("\n".join(battle.notices))
        self.notice.setVisible(bool(battle.notices))
        with QSignalBlocker(self.log), QSignalBlocker(self.slider):
            self.log.clear()
            for step in self.steps:
                self.log.addItem(self._line(step))
            self.slider.setRange(0, len(self.steps) - 1)
        self._set_playing(True)
        self._go(0, animated=True)

    def _line(self, step: Step) -> QListWidgetItem:
        event = step.events[0]
        piece = self.replay.pieces[event.piece] if event.piece >= 0 else None
        item = QListWidgetItem(step.text)
        if event.kind == EventKind.HEADING:
            font = self.log.font()
            font.setBold(True)
            item.setFont(font)
            item.setIcon(self._side_icons[piece.side] if piece else icon("flag"))
        else:
            item.setIcon(icon(_EMBLEMS.get(event.kind, "circle-small"), "muted"))
        return item

    def _go(self, index: int, animated: bool) -> None:
        self._animation.stop()
        if self.battle is None:
            return
        index = min(max(index, 0), len(self.steps) - 1)
        with QSignalBlocker(self.log), QSignalBlocker(self.slider):
            self.slider.setValue(index)
            self.log.setCurrentRow(index)
        if not self.log.hasFocus() or self.playing:  # A line that was clicked stays under the pointer.
            self.log.scrollToItem(self.log.item(index), QListWidget.ScrollHint.PositionAtCenter)
        self.position.setText(f"{index + 1} / {len(self.steps)}")
        self.key.show_step(self.battle.setup.sides, self.replay, self.steps[index])
        last = index == len(self.steps) - 1
        self.review.show_event(len(self.replay.events) if last else self._firsts[index])
        if animated:
            usual = _MILLISECONDS.get(self.steps[index].events[0].kind, _USUAL_MILLISECONDS)
            self._animation.setDuration(int(usual / _SPEEDS[self.speed.currentText()]))
            self._animation.start()
        self._draw(0.0 if animated else 1.0)

    def _draw(self, moment: float) -> None:
        moving = self._animation.state() == QAbstractAnimation.State.Running
        self.board.show_step(self.replay, self.steps[self.slider.value()], moment if moving else 1.0)

    def _play_on(self) -> None:
        if self.playing and self.slider.value() + 1 < len(self.steps):
            self._go(self.slider.value() + 1, animated=True)
        else:
            self._set_playing(False)

    def _set_playing(self, playing: bool) -> None:
        self.playing = playing
        self.play_button.setText("&Pause" if playing else "&Play")
        self.play_button.setIcon(icon("pause" if playing else "play", "on_accent"))


def watch_saved(path: Path | None, parent: QWidget) -> None:
    """Show the battle in this file, or in one that the player picks."""
    if battle := _opened(parent, path):
        prompts.run(ReplayDialog(battle, parent))


def _opened(parent: QWidget, path: Path | None) -> SavedBattle | None:
    path = path or prompts.file_to_open(parent, "Open a saved battle", prompts.BATTLE_FILES)
    try:
        return open_battle(path) if path else None
    except ListbuilderError as error:
        prompts.tell(parent, "This battle cannot be opened", error)
        return None
