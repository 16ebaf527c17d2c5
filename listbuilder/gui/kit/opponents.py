"""Choosing an opponent, and agreeing on one set of rules."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from listbuilder.app.files import open_list as read_list
from listbuilder.app.files import sample_forces
from listbuilder.app.naming import shortened
from listbuilder.app.pairing import rule_differences, under_rules_of
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.theme import icon


class OpponentPicker(QComboBox):
    """The pinned opponent, other open lists, the samples, a mirror, or a file.

    With `nobody`, that text is the first choice and means no opponent. Otherwise the picker starts on the
    last opponent, or on one of the same size and rules. Choosing one with other rules asks whose to use,
    unless `any_rules`; Cancel then keeps the opponent as it was.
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
        self._choices: list[Force | None] = []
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
        known = [(open_list.pinned, "pin"), (open_list.last_opponent, "history")]
        known += [(other, "file-document-outline") for other in open_list.others()]
        known += [(sample, "book-open-variant") for sample in sample_forces(force.game.id, every=True)]
        for other, emblem in known:
            if other and other.game is force.game and other.roster.units and other not in self._choices:
                self._offer(other, self._title(other), emblem)
        self._offer(force, "Mirror: the same list", "flip-horizontal")
        self.addItem(icon("folder-open-outline"), "From a file…")
        self._chosen = 0 if nobody or open_list.pinned or open_list.last_opponent else self._fitting()
        self.setCurrentIndex(self._chosen)

    def opponent(self) -> Force | None:
        """The chosen list, under its own rules."""
        return self._choices[self._chosen]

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

    def _offer(self, force: Force | None, text: str, emblem: str) -> None:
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
            if other
            and other.name != ours.name
            and other.verdict.limit == ours.verdict.limit
            and not rule_differences(ours, other)
        )
        return next(fits, len(self._choices) - 1)

    def _choose(self, index: int) -> None:
        if index == self._chosen:
            return
        with QSignalBlocker(self):
            if (index < len(self._choices) or self._offer_file()) and self._agreed(self._choices[index]):
                self._chosen = index
            self.setCurrentIndex(self._chosen)
        if index == self._chosen:
            if self.opponent() is not self._open_list.force:
                self._open_list.last_opponent = self.opponent()
            self.changed.emit()

    def _agreed(self, other: Force | None) -> bool:
        return other is None or self._any_rules or agreed_pair(self._open_list, other, self) is not None

    def _offer_file(self) -> bool:
        ours = self._open_list.force
        path = prompts.file_to_open(self, "Choose the opponent's list")
        if path is None:
            return False
        try:
            other = read_list(path, ours.game.id, ours.rules.edition).force
            rule_differences(ours, other)
        except ListbuilderError as error:
            prompts.tell(self, "That list cannot be the opponent", error)
            return False
        self._offer(other, self._title(other), "file-outline")
        return True


def agreed_pair(open_list: OpenList, other: Force, parent: QWidget | None) -> tuple[Force, Force] | None:
    """Both lists under one set of rules. Where theirs differ, shows how and asks, once."""
    ours = open_list.force
    differences = rule_differences(ours, other)
    if not differences:
        return ours, other
    key = repr([(force.rules.edition, force.rules.overrides) for force in (ours, other)])
    if key not in open_list.agreements:
        text = "\n".join(["A matchup has one set of rules, and these lists differ:", "", *differences[:12]])
        answer = prompts.ask(parent, "Whose rules?", text, ["Use my rules", "Use the opponent's"])
        if answer is None:
            return None
        open_list.agreements[key] = answer
    if open_list.agreements[key]:
        return under_rules_of(ours, other), other
    return ours, under_rules_of(other, ours)
