"""A battle that stops at each question which neither a bot nor the app's dice answer."""

from collections.abc import Sequence

from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.matchup import Matchup
from listbuilder.tabletop.questions import Answer, IllegalAnswer, Question, Shift, Shifted, Unanswered
from listbuilder.tabletop.replay import NEUTRAL, Replay
from listbuilder.tabletop.tape import Tape
from listbuilder.tabletop.terrain import Feature


class Playthrough:
    """Keeps a snapshot from before each step. To answer is to restore it, add to the tape and step again.

    `question` is None at the end. Until then, `battle` and `replay` show the step as far as it has come.
    `bots` says which sides the matchup's bots play, and `rolls` whether the app rolls the dice.
    """

    def __init__(
        self,
        matchup: Matchup,
        dice: Dice,
        bots: tuple[bool, bool],
        rolls: bool,
        terrain: list[Feature] | None = None,
    ) -> None:
        self.battle = matchup.prepare()
        self.terrain = self.battle.draw_terrain(dice.terrain) if terrain is None else terrain
        self.tape = Tape(bots, rolls)
        self.replay = Replay()
        self.question: Question | None = None
        self._snapshot = matchup.prepare()
        self._snapshot_position = 0
        self._given: list[int] = []  # Where on the tape the answers from outside stand.
        self._start(dice)

    def answer(self, answer: Answer) -> None:
        """Answer the open question and play on to the next. A refused answer changes nothing."""
        self.answer_all([answer])

    def answer_all(self, answers: Sequence[Answer]) -> None:
        """Answer question after question. If one is refused, those before it stand."""
        tape = self.tape
        first = len(tape.answers)
        tape.answers.extend(answers)
        try:
            self._restore()
            self._play_on()
            if not tape.ran_out():
                tape.position += 1
                raise IllegalAnswer("the battle is already over")
        except IllegalAnswer:
            del tape.answers[tape.position - 1 :]
            self._restore()
            self._play_on()
            raise
        finally:
            self._given.extend(range(first, min(first + len(answers), len(tape.answers))))

    def undo(self) -> None:
        """Take back the last answer that was given, with all that followed from it."""
        if self._given:
            self.back_to(self._given[-1])

    def back_to(self, count: int) -> None:
        """Keep only the first so many answers. That is quick within the open step."""
        del self.tape.answers[count:]
        self._given = [position for position in self._given if position < count]
        if count >= self._snapshot_position:
            self._restore()
            self._play_on()
        else:
            self.replay = Replay()
            self._start(self.battle.dice)

    def step_start(self) -> int:
        """How many answers came before the open step."""
        return self._snapshot_position

    def advice(self, side: int) -> list[Answer]:
        """How a side's bot would go on in the open step, until something else is asked. Nothing changes."""
        tape = self.tape
        count = len(tape.answers)
        bots, rolls = tape.bots, tape.rolls
        tape.bots, tape.rolls = [side == 0, side == 1], False
        self._restore()
        try:
            self.battle.step()
        except Unanswered:
            pass
        finally:
            advised = tape.answers[count:]
            tape.bots, tape.rolls = bots, rolls
            self.back_to(count)
        return advised

    def _start(self, dice: Dice) -> None:
        self.tape.position = 0
        self.battle.start(dice, self.replay, self.tape, self.terrain)
        self._play_on()

    def _play_on(self) -> None:
        battle = self.battle
        self.question = None
        while True:
            self._snapshot.copy_state(battle)
            self._snapshot_position = self.tape.position
            self.replay.mark()
            if battle.outcome() is not None:
                return
            try:
                battle.step()
            except Unanswered as pause:
                self.question = pause.question
                return
            except Shifted as correction:
                self._shift(correction.shift)

    def _shift(self, shift: Shift) -> None:
        after = self.tape.position
        if after != self._snapshot_position + 1:
            raise IllegalAnswer("a place is corrected between activations, not during one")
        self._restore()
        self.tape.position = after
        if shift.piece not in self.replay.drawn_at or self.replay.pieces[shift.piece].side == NEUTRAL:
            raise IllegalAnswer("only a miniature that is on the table can be put elsewhere")
        x, y = shift.to
        if not (0.0 <= x <= self.replay.width and 0.0 <= y <= self.replay.height):
            raise IllegalAnswer("that place is not on the table")
        self.battle.shift(shift.piece, x, y)

    def _restore(self) -> None:
        """The dice are not wound back: what they showed in this step is on the tape."""
        self.battle.copy_state(self._snapshot)
        self.tape.position = self._snapshot_position
        self.replay.rewind()
