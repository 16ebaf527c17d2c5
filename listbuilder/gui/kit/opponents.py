"""Choosing an opponent, and agreeing on one set of rules."""

from enum import Enum

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QComboBox, QWidget

from listbuilder.app.files import open_list as read_list
from listbuilder.app.files import sample_forces
from listbuilder.app.naming import shortened
from listbuilder.app.pairing import rule_differences, under_rules_of
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.theme import icon

_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class _Source(Enum):
    """A way to bring in a list that is not on offer, with its title and icon."""

    PASTE = ("Paste a List…", "content-paste")
    FILE = ("From a File…", "folder-open-outline")


class OpponentPicker(QComboBox):
    """A pasted list, a file, the pinned opponent, other open lists, the samples, or a mirror.

    With `nobody`, that text is the first choice and means no opponent. Otherwise the picker starts on the
    last opponent, or on a usual foe of the same size and rules. Choosing one with other rules asks whose to
    use, unless `any_rules`; Cancel then keeps the opponent as it was.
    """

    changed = Signal()

    def __init__(
        self, open_list: OpenList, parent: QWidget | None = None, nobody: str = "", any_rules: bool = False
    ) -> None:
        super().__init__(parent)
        self.setAccessibleName("Opponent")
        self.setMaxVisibleItems(20)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(18)
        self._open_list = open_list
        self._any_rules = any_rules
        self._nobody = nobody
        self._choices: list[Force | _Source | None] = []
        self._fill()
        self.currentIndexChanged.connect(self._choose)

    def refill(self) -> None:
        """Start again, after the lists or the pinned opponent have changed."""
        with QSignalBlocker(self):
            self.clear()
            self._choices = []
            self._fill()

    def _fill(self) -> None:
        open_list, nobody, force = self._open_list, self._nobody, self._open_list.force
        if nobody:
            self._offer(None, nobody, "minus")
        for source in _Source:
            self._offer(source, *source.value)
        first = 0 if nobody else len(self._choices)
        known = [(open_list.pinned, "pin"), (open_list.last_opponent, "history")]
        known += [(other, "file-document-outline") for other in open_list.others()]
        known += [(sample, "book-open-variant") for sample in sample_forces(force.game.id, every=True)]
        for other, emblem in known:
            if other and other.game is force.game and other.roster.units and other not in self._choices:
                self._offer(other, self._title(other), emblem)
        self._offer(force, "Mirror: the same list", "flip-horizontal")
        self._chosen = first if nobody or open_list.pinned or open_list.last_opponent else self._fitting()
        self.setCurrentIndex(self._chosen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = _STEPS.get(event.key(), 0) if event.modifiers() != Qt.KeyboardModifier.AltModifier else 0
        if step:
            self._step(step)
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # A turn of the wheel is meant for the page, and must not change the opponent.

    def _step(self, step: int) -> None:
        """Choose a neighbour, passing over the entries that would open something."""
        onward = range(self._chosen + step, len(self._choices) if step > 0 else -1, step)
        lists = (index for index in onward if not isinstance(self._choices[index], _Source))
        self.setCurrentIndex(next(lists, self._chosen))

    def opponent(self) -> Force | None:
        """The chosen list, under its own rules."""
        chosen = self._choices[self._chosen]
        return chosen if isinstance(chosen, Force) else None

    def choose_pinned(self) -> None:
        """Choose the pinned opponent, if there is one that can be."""
        if (pinned := self._open_list.pinned) and pinned in self._choices:
            self.start_on(self._choices.index(pinned))

    def choose(self, opponent: Force) -> None:
        """Start on this opponent, whether or not it was on offer."""
        with QSignalBlocker(self):
            if opponent not in self._choices:
                self._offer(opponent, self._title(opponent), "file-outline")
            self.start_on(self._choices.index(opponent))

    def start_on(self, index: int) -> None:
        """Set the first choice. As the player did not make it, nothing is asked until `pair`."""
        self._chosen = index
        self.setCurrentIndex(index)

    def pair(self) -> tuple[Force, Force] | None:
        """Our list and the opponent under one set of rules. None for no opponent, or on Cancel."""
        other = self.opponent()
        return agreed_pair(self._open_list, other, self) if other else None

    def _offer(self, force: Force | _Source | None, text: str, emblem: str) -> None:
        self.insertItem(len(self._choices), icon(emblem), text)
        self._choices.append(force)

    def _title(self, other: Force) -> str:
        edition = (
            "" if other.rules.edition == self._open_list.force.rules.edition else f", {other.rules.edition}"
        )
        return f"{shortened(other.name)} ({other.verdict.points} points{edition})"

    def _fitting(self) -> int:
        ours = self._open_list.force
        fits = (
            index
            for index, other in enumerate(self._choices)
            if isinstance(other, Force)
            and other.name != ours.name
            and other.verdict.limit == ours.verdict.limit
            and not rule_differences(ours, other)
            and ours.advice.is_usual_foe(ours.roster, other.roster)
        )
        return next(fits, len(self._choices) - 1)

    def _choose(self, index: int) -> None:
        before, choice = self._chosen, self._choices[index]
        if index == before:
            return
        with QSignalBlocker(self):
            if isinstance(choice, _Source):
                self._bring_in(choice)
            elif self._agreed(choice):
                self._chosen = index
            self.setCurrentIndex(self._chosen)
        if self._chosen != before:
            if self.opponent() is not self._open_list.force:
                self._open_list.last_opponent = self.opponent()
            self.changed.emit()

    def _agreed(self, other: Force | None) -> bool:
        return other is None or self._any_rules or agreed_pair(self._open_list, other, self) is not None

    def _bring_in(self, source: _Source) -> None:
        """A pasted list exists nowhere else, so it also opens behind ours, where it can be saved."""
        try:
            other = self._pasted() if source is _Source.PASTE else self._from_file()
            if other is None:
                return
            rule_differences(self._open_list.force, other)
        except ListbuilderError as error:
            prompts.tell(self, "That list cannot be the opponent", error)
            return
        if self._agreed(other):
            self.choose(other)
            if source is _Source.PASTE:
                self._open_list.face(other)

    def _pasted(self) -> Force | None:
        from listbuilder.gui.exchange.paste import PasteDialog

        game = self._open_list.force.game.id
        dialog = PasteDialog(self, QApplication.clipboard().text(), game, verb="Use as Opponent")
        return dialog.force if prompts.run(dialog) else None

    def _from_file(self) -> Force | None:
        ours = self._open_list.force
        path = prompts.file_to_open(self, "Choose the opponent's list")
        return read_list(path, ours.game.id, ours.rules.edition).force if path else None


def agreed_pair(open_list: OpenList, other: Force, parent: QWidget | None) -> tuple[Force, Force] | None:
    """Both lists under one set of rules. Where theirs differ, shows how and asks, once."""
    ours = open_list.force
    differences = rule_differences(ours, other)
    if not differences:
        return ours, other
    key = repr([(force.rules.edition, force.rules.overrides) for force in (ours, other)])
    if key not in open_list.agreements:
        text = "\n".join(["A matchup has one set of rules, and these lists differ:", "", *differences[:12]])
        answer = prompts.ask(parent, "Whose rules?", text, ["Use My Rules", "Use the Opponent's"])
        if answer is None:
            return None
        open_list.agreements[key] = answer
    if open_list.agreements[key]:
        return under_rules_of(ours, other), other
    return ours, under_rules_of(other, ours)
