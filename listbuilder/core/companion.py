"""A game on a real table, followed without a board: what is asked next, and what each answer does.

A game's companion keeps all that can change in one `Position`, so that saving and undoing are copying it.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby
from random import Random
from typing import Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from listbuilder.core.words import span
from listbuilder.tabletop.battle import DRAW, UNDECIDED, Outcome

Act = Callable[[], object]
Side = Literal[0, 1]
SIDES: tuple[Side, Side] = (0, 1)
ROLL_FOR_ME = "Roll for Me"
HAS_GONE = "Has gone"
_LINES_KEPT = 6
_MOST_COUNTED = 999


@dataclass(frozen=True)
class Choice:
    """A button. One that is `on` or off is a switch, and changes nothing but the question."""

    label: str
    act: Act
    detail: str = ""
    on: bool | None = None


@dataclass(frozen=True)
class Row:
    """Switches that belong together."""

    title: str
    choices: Sequence[Choice]


@dataclass(frozen=True)
class Prompt:
    """What the players are asked: `roll` is the dice to throw, and `pieces` are those that may be tapped."""

    side: int | None
    headline: str
    text: str = ""
    rows: Sequence[Row] = ()
    roll: str = ""
    answers: Sequence[Choice] = ()
    others: Sequence[Choice] = ()
    pieces: Mapping[int, Act] = field(default_factory=dict)


@dataclass(frozen=True)
class Track:
    """Boxes to tick. With `fatal`, a piece that has them all ticked is out of the game."""

    label: str
    boxes: int = 1
    fatal: bool = False


@dataclass(frozen=True)
class Piece:
    """A miniature. Its first track is drawn as boxes if it is `boxed`; the others are named when ticked."""

    side: Side
    name: str
    line: str
    tracks: tuple[Track, ...]
    boxed: bool = True


@dataclass(frozen=True)
class Dial:
    """A value that can be corrected by hand. With `names`, it is the index of one of them."""

    label: str
    value: int
    low: int
    high: int
    turn_to: Callable[[int], object]
    names: Sequence[str] = ()


class State(BaseModel):
    """Part of a position."""

    model_config = ConfigDict(defer_build=True, extra="forbid")


class Position(State):
    """How a game stands. Pieces count through both sides, and `switches` are those of the open question."""

    ticks: list[dict[str, int]]
    kills: list[int]
    turn: int = 1
    side: Side = 0
    scores: list[int] = Field(default_factory=lambda: [0, 0], min_length=2, max_length=2)
    winner: int = Field(default=UNDECIDED, ge=UNDECIDED, le=1)
    ending: bool = False
    chosen: int | None = None
    target: int | None = None
    switches: dict[str, int] = Field(default_factory=dict)
    log: list[str] = Field(default_factory=list)


P = TypeVar("P", bound=Position)


def other(side: int) -> Side:
    """The enemy of a side."""
    return 0 if side else 1


class Companion(ABC, Generic[P]):
    """Asks one thing at a time. An answer's `act` changes `now`, and is good only for the prompt it is in."""

    def __init__(self, position: type[P], names: Sequence[str], pieces: Sequence[Piece]) -> None:
        self.names = names
        self.pieces = pieces
        self.now = position(ticks=[{} for _ in pieces], kills=[0] * len(pieces))
        self.dice = Random()

    @abstractmethod
    def ask(self) -> Prompt:
        """The question, in a game that is still going on."""

    @abstractmethod
    def heading(self) -> str:
        """How far the game has come."""

    @abstractmethod
    def standing(self, side: Side) -> str:
        """A side's losses and score."""

    def game_dials(self) -> list[Dial]:
        """What can be corrected besides the pieces and the winner."""
        now = self.now
        return [
            Dial("Turn", now.turn, 1, _MOST_COUNTED, partial(setattr, now, "turn")),
            Dial("To play", now.side, 0, 1, partial(setattr, now, "side"), self.names),
        ]

    def corrected(self) -> None:
        """Something has been set by hand: drop whatever was under way."""
        self.now.ending = False
        self.choose(None)

    def in_focus(self) -> set[int | None]:
        """The pieces that the question is about."""
        return {self.now.chosen, self.now.target}

    def prompt(self) -> Prompt:
        """What the players see now."""
        winner = self.now.winner
        if winner == DRAW:
            return Prompt(None, "The game is a draw")
        if winner != UNDECIDED:
            return Prompt(winner, f"Victory for {self.names[winner]}")
        if self.now.ending:
            back = Choice("Play On", partial(setattr, self.now, "ending", False))
            return Prompt(None, "Who has won?", answers=self.winners(), others=[back])
        return self.ask()

    def dials(self, piece: int | None) -> list[Dial]:
        """All that can be corrected of a piece, or with None of the game."""
        now = self.now
        if piece is None:
            results = ("Nobody yet", "A draw", *self.names)
            winner = Dial("Winner", now.winner - UNDECIDED, 0, 3, lambda n: self.end(n + UNDECIDED), results)
            return [*self.game_dials(), winner]
        dials = [
            Dial(t.label, self.ticked(piece, t.label), 0, t.boxes, partial(self.mark, piece, t.label))
            for t in self.pieces[piece].tracks
        ]
        kills = Dial("Kills", now.kills[piece], 0, _MOST_COUNTED, partial(now.kills.__setitem__, piece))
        return [*dials, kills]

    def score_dial(self, side: Side, label: str) -> Dial:
        """A side's score, to correct."""
        scores = self.now.scores
        return Dial(label, scores[side], 0, _MOST_COUNTED, partial(scores.__setitem__, side))

    def outcome(self) -> Outcome | None:
        """How the game ended, if it has. Attacks are not counted."""
        if self.now.winner == UNDECIDED:
            return None
        survived = [not self.is_out(piece) for piece in range(len(self.pieces))]
        none = [0] * len(survived)
        return Outcome(self.now.winner, self.now.turn, list(self.now.kills), survived, none, none)

    def name(self, piece: int) -> str:
        """A piece's name."""
        return self.pieces[piece].name

    def of_side(self, side: int) -> list[int]:
        """All of a side's pieces."""
        return [index for index, piece in enumerate(self.pieces) if piece.side == side]

    def in_play(self, side: int) -> list[int]:
        """Those of a side's pieces that are not out."""
        return [piece for piece in self.of_side(side) if not self.is_out(piece)]

    def is_out(self, piece: int) -> bool:
        """Whether a piece has left the game."""
        return any(t.fatal and self.ticked(piece, t.label) >= t.boxes for t in self.pieces[piece].tracks)

    def ticked(self, piece: int, track: str) -> int:
        """The boxes ticked on one of a piece's tracks."""
        return self.now.ticks[piece].get(track, 0)

    def mark(self, piece: int, track: str, boxes: int = 1) -> None:
        """Have so many boxes ticked."""
        if boxes > 0:
            self.now.ticks[piece][track] = int(boxes)
        else:
            self.now.ticks[piece].pop(track, None)

    def has_gone(self, piece: int) -> bool:
        """Whether a piece has had its activation, in a game that counts them."""
        return bool(self.ticked(piece, HAS_GONE))

    def marks(self, piece: int) -> list[str]:
        """A piece's state in words, but for the track that is drawn."""
        tracks = self.pieces[piece].tracks[1 if self.pieces[piece].boxed else 0 :]
        return [
            f"{track.label} {boxes}" if track.boxes > 1 else track.label
            for track in tracks
            if (boxes := self.ticked(piece, track.label)) and track.label != HAS_GONE
        ]

    def say(self, line: str) -> None:
        """Tell the players what has happened."""
        self.now.log = [*self.now.log, line][-_LINES_KEPT:]

    def choose(self, piece: int | None) -> None:
        """Make this the piece that acts."""
        self.now.chosen = piece
        self.aim(None)

    def aim(self, target: int | None) -> None:
        """Make this the piece that is attacked."""
        self.now.target = target
        self.now.switches = {}

    def end(self, winner: int, why: str = "") -> None:
        """End the game."""
        self.now.winner, self.now.ending = winner, False
        self.choose(None)
        if why:
            self.say(why)

    def winners(self) -> list[Choice]:
        """The ways in which a game can end."""
        sides = [Choice(self.names[side], partial(self.end, side)) for side in SIDES]
        return [*sides, Choice("A Draw", partial(self.end, DRAW))]

    def switched(self, key: str, default: int = 0) -> int:
        """How a switch of the open question is set."""
        return self.now.switches.get(key, default)

    def switch(self, key: str, label: str = "") -> Choice:
        """Something that is so or not."""
        on = bool(self.switched(key))
        return Choice(label or key, partial(self.now.switches.__setitem__, key, int(not on)), on=on)

    def one_of(self, key: str, labels: Sequence[str], default: int = 0) -> Row:
        """Switches of which one is on, under the key as their title."""
        now, turn_to = self.switched(key, default), self.now.switches.__setitem__
        return Row(
            key, [Choice(text, partial(turn_to, key, n), on=n == now) for n, text in enumerate(labels)]
        )

    def throw(self, count: int, sides: int = 6) -> list[int]:
        """Roll the app's own dice, and say what they show."""
        faces = [self.dice.randint(1, sides) for _ in range(count)]
        self.say(f"Rolled {', '.join(map(str, faces))}.")
        return faces

    def die(self, sides: int, result: Callable[[int], str], apply: Callable[[int], object]) -> list[Choice]:
        """The answers to one die: a button for each run of faces with one result, and the app's own roll."""
        runs = ((text, list(faces)) for text, faces in groupby(range(1, sides + 1), result))
        answers = [Choice(span(faces[0], faces[-1]), partial(apply, faces[0]), text) for text, faces in runs]
        return [*answers, Choice(ROLL_FOR_ME, lambda: apply(self.throw(1, sides)[0]))]

    def back(self) -> Choice:
        """Take back the target, or else the choice of piece."""
        return Choice("Back", partial(self.choose if self.now.target is None else self.aim, None))

    def taps(self, pieces: Sequence[int], act: Callable[[int], object]) -> dict[int, Act]:
        """These pieces, each to be tapped for the same thing."""
        return {piece: partial(act, piece) for piece in pieces}
