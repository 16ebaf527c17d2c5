"""Showing all that Make Legal, or a long fix, would change, before it does."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QListWidget, QProgressBar, QWidget

from listbuilder.app.advice.changes import changes
from listbuilder.app.advice.fixes import make_legal
from listbuilder.app.advice.mending import Watch
from listbuilder.app.naming import wrappable
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.words import counted
from listbuilder.gui.builder.fix_bar import Offer
from listbuilder.gui.kit.task import Job, Task
from listbuilder.gui.kit.widgets import STRETCH, button, column, label, row, set_role


def watching(job: Job) -> Watch:
    """Report a job's progress in whole percent, and stop its work once it is cancelled."""
    reported = 0

    def watch(done: float) -> None:
        nonlocal reported
        if job.cancelled():
            raise ListbuilderError("cancelled")
        if int(100 * done) > reported:
            reported = int(100 * done)
            job.report(reported)

    return watch


class ChangesDialog(QDialog):
    """Previews an offer or, given none, works out Make Legal's. `offer` is the one on show."""

    def __init__(self, force: Force, parent: QWidget, offer: Offer | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Fix" if offer else "Make Legal")
        self.resize(640, 440)
        self.offer: Offer | None = None
        self._force = force
        self.title = label("Looking for the smallest changes…", "heading", wrap=True)
        self.progress = QProgressBar()
        self.progress.setAccessibleName("Progress")
        self.lines = QListWidget()
        self.lines.setAccessibleName("Changes")
        self.lines.setWordWrap(True)
        self.lines.setSpacing(2)
        self.lines.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.lines.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.note = label(role="muted", wrap=True)
        self.apply = button("Make These Changes", self.accept, primary=True)
        self.apply.setEnabled(False)
        buttons = row(STRETCH, button("Cancel", self.reject), self.apply)
        self.setLayout(column(self.title, self.progress, self.lines, self.note, buttons, grow=self.lines))
        self.task = Task(self)
        self.task.progress.connect(self.progress.setValue)
        self.task.done.connect(self._show)
        self.task.failed.connect(self._fail)
        self.finished.connect(self.task.cancel)
        if offer:
            self._show(offer)
        else:
            self.task.start(lambda job: _legal_offer(force, job))

    def _show(self, offer: Offer) -> None:
        self.offer = offer
        before, after = self._force, self._force.with_roster(offer.fix.roster)
        count, unit = len(offer.changes), before.words.unit
        outcome = f"the {before.words.force} legal" if after.verdict.legal else "this rule hold"
        self.title.setText(f"{counted(count, 'change')} {'makes' if count == 1 else 'make'} {outcome}")
        self.progress.hide()
        self.lines.addItems([wrappable(line) for line in offer.changes])
        self.note.setText(
            f"That leaves {counted(len(after.miniatures), unit)}, "
            f"at {after.verdict.points} of {after.verdict.limit} points.\n"
            f"To keep a {unit} as it is, cancel and lock its row. One undo takes it all back."
        )
        self.apply.setEnabled(True)
        self.apply.setFocus()

    def _fail(self, reason: str) -> None:
        self.title.setText("This list cannot be made legal")
        self.progress.hide()
        self.note.setText(reason)
        set_role(self.note, "bad")


def _legal_offer(force: Force, job: Job) -> Offer:
    fix = make_legal(force, watching(job))
    return Offer(fix, changes(force, fix.roster) or [fix.label])
