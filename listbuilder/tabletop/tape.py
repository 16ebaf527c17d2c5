"""The answers of one battle in order, read back as it asks for them."""

import math
from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from listbuilder.tabletop.questions import (
    Answer,
    IllegalAnswer,
    PickOption,
    PickPiece,
    PickPlace,
    Place,
    Point,
    Roll,
    RollDice,
    Shift,
    Shifted,
    Unanswered,
)
from listbuilder.tabletop.replay import counted

_FURTHEST: Final = 10_000.0


class Tape:
    """Each reader checks the next answer against its question, or raises Unanswered at the tape's end.

    `bots` says which sides' bots write their own answers, and `rolls` whether the battle's dice do.
    """

    def __init__(self, bots: tuple[bool, bool], rolls: bool) -> None:
        self.bots = [bots[0], bots[1]]
        self.rolls = rolls
        self.answers: list[Answer] = []
        self.position = 0

    def ran_out(self) -> bool:
        """Whether every answer has been read."""
        return self.position == len(self.answers)

    def wants_bot(self, side: i64) -> bool:
        """Whether this side's bot should add its answer before the tape is read."""
        return self.bots[side] and self.ran_out()

    def add(self, answer: Answer) -> None:
        """Write the next answer."""
        self.answers.append(answer)

    def piece(self, side: int, why: str, piece: int, pieces: list[int]) -> int:
        """One of these pieces."""
        if self.ran_out():
            raise Unanswered(PickPiece(side, why, piece, tuple(pieces)))
        answer = self._read()
        if not isinstance(answer, int):
            raise IllegalAnswer(f"“{why}” takes a piece")
        if answer not in pieces:
            raise IllegalAnswer(f"that piece cannot be picked for “{why}”")
        return answer

    def option(self, side: int, why: str, piece: int, options: list[str]) -> str:
        """One of these options."""
        if self.ran_out():
            raise Unanswered(PickOption(side, why, piece, tuple(options)))
        answer = self._read()
        if not isinstance(answer, str) or answer not in options:
            raise IllegalAnswer(f"“{why}” takes one of: {', '.join(options)}")
        return answer

    def path(
        self, side: int, why: str, piece: int, reach: float, suggest: Callable[[], list[Place]]
    ) -> tuple[Point, ...]:
        """Any number of points. Whether the piece may go there is for the game to judge."""
        if self.ran_out():
            raise Unanswered(PickPlace(side, why, piece, reach, tuple(suggest())))
        answer = self._read()
        if not isinstance(answer, Place):
            raise IllegalAnswer(f"“{why}” takes a place")
        for x, y in answer.path:
            if math.isnan(x) or math.isnan(y) or abs(x) > _FURTHEST or abs(y) > _FURTHEST:
                raise IllegalAnswer("that place is not on the table")
        return answer.path

    def point(
        self, side: int, why: str, piece: int, reach: float, suggest: Callable[[], list[Place]]
    ) -> Point:
        """One point or tile."""
        path = self.path(side, why, piece, reach, suggest)
        if len(path) != 1:
            raise IllegalAnswer(f"“{why}” takes one place")
        return path[0]

    def faces(self, side: int, why: str, count: int, sides: int) -> list[int]:
        """What so many dice show."""
        if self.ran_out():
            raise Unanswered(RollDice(side, why, count, sides))
        answer = self._read()
        if not isinstance(answer, Roll) or len(answer.faces) != count:
            raise IllegalAnswer(f"“{why}” takes {counted(count, f'D{sides}')}")
        return checked_faces(list(answer.faces), sides)

    def _read(self) -> Answer:
        self.position += 1
        answer = self.answers[self.position - 1]
        if isinstance(answer, Shift):
            raise Shifted(answer)
        return answer


def checked_faces(faces: list[int], sides: int) -> list[int]:
    """The faces, if such dice have them."""
    for face in faces:
        if not 1 <= face <= sides:
            raise IllegalAnswer(f"a D{sides} shows 1 to {sides}, not {face}")
    return faces
