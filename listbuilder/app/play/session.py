"""A game in progress: who answers each of the battle's questions, and what can be taken back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from listbuilder.app.saved_battle import Opponent, SavedBattle, Sitting, kept
from listbuilder.app.simulation import Setup
from listbuilder.core.guide import Decision, Needs
from listbuilder.sim.positions import Position
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.matchup import TACTICIAN
from listbuilder.tabletop.playthrough import Playthrough
from listbuilder.tabletop.questions import (
    Answer,
    IllegalAnswer,
    PickPiece,
    Point,
    Question,
    Roll,
    RollDice,
    Shift,
)
from listbuilder.tabletop.terrain import Feature

_EASY_BOT = "rush"


class Rest(Enum):
    """What becomes of those who have yet to act, where a whole side acts at once."""

    WAIT = auto()
    BOT = auto()


@dataclass(frozen=True)
class Throw:
    """Dice as they fell, after so many of the battle's `answers` and of its log's `events`."""

    question: RollDice
    needs: Needs
    faces: tuple[int, ...]
    answers: int
    events: int


class Session:
    """The first list is a person's, and the second the `opponent`'s.

    The app's dice follow from the seed and the number of rolls so far, so undo never rolls them afresh.
    """

    def __init__(
        self,
        setup: Setup,
        opponent: Opponent,
        terrain: Sequence[Feature] | None = None,
        answers: Sequence[Answer] = (),
        choices: Sequence[int] = (),
    ) -> None:
        self.setup = replace(setup, bots=(TACTICIAN, _EASY_BOT if opponent is Opponent.EASY else TACTICIAN))
        self.opponent = opponent
        self.own_dice = False
        self.throws: list[Throw] = []
        laid = None if terrain is None else list(terrain)
        self.game = Playthrough(self.setup.matchup, Dice(setup.seed), (False, False), False, laid)
        self.game.answer_all(answers)
        self.guide = setup.a.play.guide(self.game.battle)
        self._choices = sorted({at for at in choices if 0 <= at < len(answers)})
        self._rest: tuple[Rest, int, str] | None = None

    @property
    def question(self) -> Question | None:
        """What the battle waits for, unless it is over."""
        return self.game.question

    @property
    def count(self) -> int:
        """How many answers have been given."""
        return len(self.game.tape.answers)

    @property
    def can_undo(self) -> bool:
        """Whether a person has made any choice."""
        return bool(self._choices)

    def is_bot(self, side: int) -> bool:
        """Whether no person plays this side."""
        return side == 1 and self.opponent is not Opponent.FRIEND

    def saved(self) -> SavedBattle:
        """The game as far as it has come."""
        sitting = Sitting(self.opponent, self.setup.seed, tuple(self._choices))
        return replace(kept(self.setup, self.game), sitting=sitting)

    def against(self, opponent: Opponent) -> "Session":
        """The same game with another opponent."""
        return Session(self.setup, opponent, self.game.terrain, self.game.tape.answers, self._choices)

    def give(self, answers: Sequence[Answer]) -> None:
        """A person's choice, which one undo takes back. If any of it is refused, nothing changes."""
        before = self.count
        self.answer(answers)
        self._choices.append(before)

    def answer(self, answers: Sequence[Answer]) -> None:
        """Answers that are no choice of a person's: a bot's, or dice."""
        before, question = self.count, self.question
        throw = None
        if isinstance(question, RollDice) and answers and isinstance(answers[0], Roll):
            events = len(self.game.replay.events)
            throw = Throw(question, self.guide.needs(question), answers[0].faces, before, events)
        try:
            self.game.answer_all(answers)
        except IllegalAnswer:
            self.game.back_to(before)
            raise
        if throw:
            self.throws.append(throw)

    def refusal(self, answers: Sequence[Answer]) -> str:
        """Why these answers would be refused, if they would."""
        before = self.count
        try:
            self.game.answer_all(answers)
        except IllegalAnswer as refused:
            return str(refused)
        finally:
            self.game.back_to(before)
        return ""

    def back_to(self, count: int) -> None:
        """Keep only the first so many answers."""
        self.game.back_to(count)
        self.throws = [throw for throw in self.throws if throw.answers < count]
        self._choices = [at for at in self._choices if at < count]
        self._rest = None

    def undo(self) -> None:
        """Take back the last choice of a person, and all that followed."""
        if self._choices:
            self.back_to(self._choices[-1])

    def roll(self) -> None:
        """Let the app roll the dice that are asked for."""
        question = self.question
        assert isinstance(question, RollDice)
        rolls = sum(isinstance(answer, Roll) for answer in self.game.tape.answers)
        dice = Dice(self.setup.seed, 1 + rolls)
        self.answer([Roll(tuple(dice.roll_dice(0, "", question.count, question.sides)))])

    def advance(self) -> bool:
        """Give the next answer that needs neither a person nor the master. Says whether there was one."""
        question = self.question
        if question is None or self.needs_master():
            return False
        if isinstance(question, RollDice):
            if not self.own_dice:
                self.roll()
            return not self.own_dice
        rest = self._rest[0] if self._rest and self._rest[1:] == (question.side, self.guide.phase()) else None
        if self.is_bot(question.side) or rest is Rest.BOT:
            self.answer(self.advice())
            return True
        if self.guide.deploying():
            return False
        answers = self.guide.forced(question) or (self.guide.idle(question) if rest else ())
        if answers:
            self.answer(answers)
        return bool(answers)

    def advice(self) -> list[Answer]:
        """How the bot of the side that is asked would go on. A half-given order is first taken back."""
        assert self.question is not None
        side = self.question.side
        while not (answers := self.game.advice(side)):
            self.game.back_to(self.count - 1)
        return answers

    def needs_master(self) -> bool:
        """Whether a step is about to begin which the master should think about."""
        question = self.question
        if self.opponent is not Opponent.MASTER or question is None or isinstance(question, RollDice):
            return False
        return question.side == 1 and self.count == self.game.step_start() and self.game.battle.length() > 0

    def position(self) -> Position:
        """The game, as it is sent to another process."""
        return Position(
            tuple(feature.piece() for feature in self.game.terrain), tuple(self.game.tape.answers)
        )

    def leave_the_rest(self, rest: Rest) -> None:
        """Have all of the side who have yet to act in this phase wait, or be played by the bot."""
        assert self.question is not None
        self._choices.append(self.count)
        self._rest = (rest, self.question.side, self.guide.phase())

    def only_picked(self) -> bool:
        """Whether a piece has been picked to act, and nothing has come of that yet."""
        given = self.game.tape.answers[self.game.step_start() :]
        return len(given) == 1 and isinstance(given[0], int)

    def others_to_pick(self) -> tuple[int, ...]:
        """The pieces that could still be picked in place of the one that was."""
        if not self.only_picked():
            return ()
        picked = self.game.tape.answers[-1]
        self.game.back_to(self.count - 1)
        question = self.question
        offered = self.guide.prompt(question).choices if isinstance(question, PickPiece) else ()
        self.game.answer(picked)
        return tuple(choice.piece for choice in offered if choice.piece != picked)

    def between_steps(self) -> bool:
        """Whether nothing of the open step has happened yet, so that a place can be corrected."""
        return self.count == self.game.step_start() or self.only_picked()

    def correct(self, piece: int, to: Point) -> None:
        """Put a piece where its miniature stands on a real table."""
        picked = self.game.tape.answers[-1:] if self.only_picked() else []
        self.back_to(self.count - len(picked))
        try:
            self.give([Shift(piece, to)])
        except IllegalAnswer:
            self.answer(picked)
            raise

    def decision(self) -> Decision | None:
        """The open question, unless it is for dice."""
        return None if isinstance(self.question, RollDice) else self.question


def resumed(battle: SavedBattle, opponent: Opponent, seed: int) -> Session:
    """A saved battle, to play on. Where it does not say who played, or with which dice, these are used."""
    sitting = battle.sitting or Sitting(opponent, seed, ())
    setup = replace(battle.setup, seed=sitting.seed)
    return Session(setup, sitting.opponent, battle.terrain, battle.answers, sitting.choices)
