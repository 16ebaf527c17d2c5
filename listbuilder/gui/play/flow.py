"""Keeping a game going: showing what happened, letting bots and dice answer, and stopping for a person."""

import time
from concurrent.futures import BrokenExecutor, CancelledError
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal

from listbuilder.app.play.first_game import Coach
from listbuilder.app.play.offers import Offer
from listbuilder.app.play.real_table import directions
from listbuilder.app.play.session import Session
from listbuilder.app.saved_battle import Opponent
from listbuilder.gui.kit.task import Job, Task
from listbuilder.gui.play.narrator import Narrator
from listbuilder.sim.thinker import Thinker
from listbuilder.tabletop.questions import Answer

_SLICE = 0.008  # Seconds of bots and dice, before the window has its turn.
_THINKING = 1.0
_THINKING_IN_ALL = 10.0  # Seconds for a whole side, where that has very many pieces.


class Flow(QObject):
    """`stopped` means that a person is needed, or that the game is over."""

    stopped = Signal()
    moving = Signal(bool)
    """The game goes on by itself. Says whether the master is thinking."""

    def __init__(self, narrator: Narrator) -> None:
        super().__init__(narrator)
        self.narrator = narrator
        self.coach: Coach | None = None
        self.held: Offer | None = None  # While it lasts, the game stands still.
        self.copied: int | None = None  # How many of the log's events a real table has seen, if there is one.
        self._thinker = Thinker()
        self._thought = Task(self)
        self._thought.done.connect(self._obey)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self.go_on)
        narrator.caught_up.connect(self.go_on)

    @property
    def coaching(self) -> Coach | None:
        """The coach, while there are lessons left."""
        return self.coach if self.coach and not self.coach.done else None

    def go_on(self) -> None:
        """Do all that needs no person."""
        self._soon.stop()
        narrator, session, started = self.narrator, self.narrator.session, time.perf_counter()
        if session.opponent is Opponent.MASTER:
            with suppress(OSError):  # The first question meets any lasting failure.
                self._thinker.warm_up(session.setup.matchup)
        while not narrator.tell():
            if (self.held and self.held.lasts()) or self.waits_for_copy():
                self.stopped.emit()
                return
            if session.needs_master() and not self.coaching:
                self._think(session)
                return
            if not (self.coaching or session).advance():
                self.stopped.emit()
                return
            if time.perf_counter() - started > _SLICE:
                self._soon.start()
                break
        self.moving.emit(False)

    def to_copy(self) -> list[str]:
        """What the player has yet to copy to a real table."""
        return [] if self.copied is None else directions(self.narrator.session, self.copied)

    def mark_copied(self) -> None:
        """The real table, if there is one, now stands as the board does."""
        if self.copied is not None:
            self.copied = len(self.narrator.session.game.replay.events)

    def waits_for_copy(self) -> bool:
        """Whether the bot has finished something that must be copied before the game goes on."""
        session = self.narrator.session
        question = session.question
        if question is None or session.count != session.game.step_start():
            return False
        return not (session.guide.deploying() and session.is_bot(question.side)) and bool(self.to_copy())

    def halt(self) -> None:
        """Stop showing and thinking, since the game is about to change."""
        self._soon.stop()
        self._thought.cancel()
        self.narrator.stop()

    def close(self) -> None:
        """Stop for good."""
        self.halt()
        self._thinker.close()

    def _think(self, session: Session) -> None:
        seconds = min(_THINKING, _THINKING_IN_ALL / len(session.setup.b.miniatures))
        matchup, position = session.setup.matchup, session.position()

        def wait(job: Job) -> list[Answer]:
            try:
                return self._thinker.ask(matchup, position, 1, seconds).result()
            except (BrokenExecutor, CancelledError, OSError):
                self._thinker.close()
                return []

        self._thought.start(wait)
        self.moving.emit(True)

    def _obey(self, answers: list[Answer]) -> None:
        """If the master's process has died, the tactician stands in for one step."""
        session = self.narrator.session
        session.answer(answers or session.advice())
        self.go_on()
