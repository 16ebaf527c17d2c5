"""What follows a game on screen: its review and its result, each a page of the game's window."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedLayout, QWidget

from listbuilder.app.play.session import Session
from listbuilder.gui.kit import prompts


class Ending(QStackedLayout):
    """Shows the game, or the form for its result."""

    left = Signal(str)
    """The form has closed, with what it says of the result if that was saved."""

    def __init__(self, window: QWidget, game: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._recorded: object = None
        self.addWidget(game)

    @property
    def recording(self) -> bool:
        """Whether the form stands in the game's place."""
        return self.count() > 1

    def is_recorded(self, session: Session) -> bool:
        """Whether this ending has been saved. After an undo the game can have another."""
        return self._recorded == (session.setup.seed, session.game.tape.answers)

    def review(self, session: Session) -> None:
        """Show the review until the player goes back."""
        from listbuilder.gui.sim.replay import ReplayDialog

        prompts.run(ReplayDialog(session.saved(), self._window, reviewing=True))

    def record(self, session: Session) -> None:
        """Show the form, filled in."""
        from listbuilder.gui.club.record import form_for

        outcome = session.game.battle.outcome()
        if outcome and (form := form_for(self._window, session.setup, outcome)):
            form.saved.connect(partial(self._saved, session))
            form.cancelled.connect(self.leave)
            form.setContentsMargins(12, 12, 12, 12)
            self.setCurrentIndex(self.addWidget(form))
            form.save.setFocus()

    def leave(self, said: str = "") -> None:
        """Go back from the form to the game."""
        form = self.currentWidget()
        assert form is not None
        self.removeWidget(form)
        form.hide()
        form.deleteLater()
        self.left.emit(said)

    def _saved(self, session: Session, said: str) -> None:
        self._recorded = (session.setup.seed, list(session.game.tape.answers))
        self.leave(said)
