"""A moment of a battle, and bots who play on from it. Workers import this, so it stays light."""

from dataclasses import dataclass

from listbuilder.tabletop.battle import Outcome
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.matchup import Matchup
from listbuilder.tabletop.questions import Answer, Roll, RollDice, Shifted, Unanswered
from listbuilder.tabletop.tape import Tape
from listbuilder.tabletop.terrain import TerrainPiece


@dataclass(frozen=True)
class Position:
    """A battle after so many answers."""

    terrain: tuple[TerrainPiece, ...]
    answers: tuple[Answer, ...]


class Sequel:
    """Plays on from a position any number of times, with the matchup's bots on both sides."""

    def __init__(self, matchup: Matchup) -> None:
        self._before_step = matchup.prepare()
        self._taped = matchup.prepare()
        self._untaped = matchup.prepare()
        self._tape = Tape((False, False), False)
        self._begun: list[Answer] = []  # The answers of the step that the position interrupts.

    def stand_at(self, position: Position) -> None:
        """Play the position's answers, up to the step in which they run out."""
        terrain = [piece.feature() for piece in position.terrain]
        tape = self._tape = Tape((False, False), False)
        tape.answers = list(position.answers)
        battle = self._taped
        battle.start(Dice(), None, tape, terrain)
        self._untaped.start(Dice(), None, None, terrain)
        rolling = False
        while True:
            self._before_step.copy_state(battle)
            first = tape.position
            if battle.outcome() is not None:
                break
            try:
                battle.step()
            except Unanswered as pause:
                rolling = isinstance(pause.question, RollDice)
                break
            except Shifted as correction:
                battle.copy_state(self._before_step)
                battle.shift(correction.shift.piece, *correction.shift.to)
        self._begun = list(position.answers[first:])
        while not rolling and self._begun and not isinstance(self._begun[-1], Roll):
            self._begun.pop()  # A bot cannot finish an order that is half given.
        tape.bots, tape.rolls = [True, True], True

    def play_out(self, dice: Dice) -> Outcome:
        """One way that the battle might end. Only an interrupted step needs the tape, which is slow."""
        if self._begun:
            self._tape.answers, self._tape.position = list(self._begun), 0
            self._taped.copy_state(self._before_step)
            self._taped.dice.copy_from(dice)
            self._taped.step()
            self._untaped.copy_from(self._taped)
        else:
            self._untaped.copy_state(self._before_step)
            self._untaped.dice.copy_from(dice)
        return self._untaped.finish()
