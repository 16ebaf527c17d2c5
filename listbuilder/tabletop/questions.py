"""What a battle can ask, and the answers. Four kinds serve every game.

`side` is who is asked, `why` is the question in a player's words, and `piece` is whom it concerns, or -1.
"""

from dataclasses import dataclass
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]


@dataclass(frozen=True)
class Place:
    """A point, a tile's column and row, or the bends and end of a move. A move of no points stays put."""

    path: tuple[Point, ...]


@dataclass(frozen=True)
class Roll:
    """What some dice show."""

    faces: tuple[int, ...]


@dataclass(frozen=True)
class Shift:
    """Puts a piece where its miniature really stands. It comes in place of a step's first answer."""

    piece: int
    to: Point


Answer: TypeAlias = int | str | Place | Roll | Shift


@dataclass(frozen=True)
class PickPiece:
    """Answered with one of `pieces`, which count through both sides as a replay's do."""

    side: int
    why: str
    piece: int
    pieces: tuple[int, ...]


@dataclass(frozen=True)
class PickOption:
    """Answered with one of `options`."""

    side: int
    why: str
    piece: int
    options: tuple[str, ...]


@dataclass(frozen=True)
class PickPlace:
    """Answered with a Place, at most `reach` away if it is a move. `places` are some that are legal."""

    side: int
    why: str
    piece: int
    reach: float
    places: tuple[Place, ...]


@dataclass(frozen=True)
class RollDice:
    """Answered with a Roll of `count` dice."""

    side: int
    why: str
    count: int
    sides: int


Question: TypeAlias = PickPiece | PickOption | PickPlace | RollDice


class IllegalAnswer(Exception):
    """The rules forbid an answer. The text says why, in a player's words, and nothing has changed."""


class Unanswered(Exception):
    """The battle cannot go on without the answer to `question`."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.why)
        self.question = question


class Shifted(Exception):
    """The tape holds a `shift` where an answer was due. The step must begin again after it."""

    def __init__(self, shift: Shift) -> None:
        super().__init__("a piece has been shifted")
        self.shift = shift
