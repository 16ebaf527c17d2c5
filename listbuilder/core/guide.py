"""What a person at the screen is told and offered. A game turns its battle's questions into these."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from types import MappingProxyType

from listbuilder.core.content import tile_name
from listbuilder.core.words import percent
from listbuilder.tabletop.questions import (
    Answer,
    PickOption,
    PickPiece,
    PickPlace,
    Place,
    Point,
    RollDice,
)

Decision = PickPiece | PickOption | PickPlace
Chances = tuple[tuple[str, float], ...]
_HAIRLINE = 0.1
_HALVINGS = 4


@dataclass(frozen=True)
class Way:
    """The answers that come nearest to a point of the table, and the `path` that is drawn for them."""

    answers: tuple[Answer, ...]
    path: tuple[Point, ...]

    @property
    def length(self) -> float:
        """From its start to its end."""
        return sum(math.dist(a, b) for a, b in pairwise(self.path))


@dataclass(frozen=True)
class View:
    """What a piece would see from a point: enemies in `clear` view or in `cover`, and what that means.

    With `shadows`, whatever lies behind blocking terrain is out of its sight.
    """

    clear: tuple[int, ...] = ()
    cover: tuple[int, ...] = ()
    notes: tuple[str, ...] = ()
    shadows: bool = False


def no_view(point: Point) -> View:
    """For a place from which nothing is looked at."""
    return View()


@dataclass(frozen=True)
class Walk:
    """A choice that ends on a place: within `reach` of its `start`, or on one of `spots`.

    `to` gives the way towards any point, or the reason why there is none.
    """

    piece: int
    to: Callable[[Point], Way | str]
    view: Callable[[Point], View] = no_view
    reach: float = 0.0
    start: Point = (0.0, 0.0)
    spots: tuple[Point, ...] = ()

    def towards(self, point: Point) -> Way | str:
        """As `to`. But where the point itself cannot be had, stopping short of it may come nearer."""
        way, start, far = self.to(point), self.start, math.dist(self.start, point)
        if not self.reach:
            return way
        if isinstance(way, Way):
            spent = far > self.reach + _HAIRLINE and way.length > self.reach - _HAIRLINE
            if spent or math.dist(way.path[-1], point) < _HAIRLINE:
                return way
        ways, clear, blocked = [way], 0.0, min(self.reach / max(far, _HAIRLINE), 1)
        for _ in range(_HALVINGS):
            share = (clear + blocked) / 2
            short = (start[0] + (point[0] - start[0]) * share, start[1] + (point[1] - start[1]) * share)
            ways.append(tried := self.to(short))
            arrives = isinstance(tried, Way) and math.dist(tried.path[-1], short) < _HAIRLINE
            clear, blocked = (share, blocked) if arrives else (clear, share)
        found = [each for each in ways if isinstance(each, Way)]
        return min(found, key=lambda each: math.dist(each.path[-1], point)) if found else way


@dataclass(frozen=True)
class Choice:
    """One thing to do. A click on its `piece` does it too. With a `walk`, a place follows its `answers`."""

    label: str
    answers: tuple[Answer, ...]
    emblem: str = ""
    piece: int = -1
    detail: str = ""
    odds: Chances = ()
    warning: str = ""
    path: tuple[Point, ...] = ()
    walk: Walk | None = None

    @property
    def odds_text(self) -> str:
        """`stunned 38%, wounded 12%`."""
        return ", ".join(f"{outcome} {percent(chance)}" for outcome, chance in self.odds if chance > 0)


@dataclass(frozen=True)
class Prompt:
    """A question in a player's words."""

    title: str
    help: str
    choices: tuple[Choice, ...]


@dataclass(frozen=True)
class Needs:
    """What a roll is for, and the faces that succeed, if each die counts alone."""

    text: str
    good: Sequence[int] = ()


class Guide(ABC):
    """Reads a battle that has stopped at a question, and never changes it. `names` are its pieces'."""

    legend = "The number on a base is that of its card."
    tokens: Mapping[str, tuple[str, str]] = MappingProxyType({})
    """The emblem and colour that show a state of the log's, for those that have their own."""

    def __init__(self, names: Sequence[str], tiled: bool = False) -> None:
        self.names = names
        self.tiled = tiled

    @abstractmethod
    def deploying(self) -> bool:
        """Whether a side is being asked for piece after piece, and a place for each."""

    @abstractmethod
    def phase(self) -> str:
        """How far the battle has come, such as `Turn 2 of 6, moving`."""

    @abstractmethod
    def standing(self, side: int) -> str:
        """A few words on how a side is doing."""

    @abstractmethod
    def why_not(self, question: Decision, piece: int) -> str:
        """Why no choice has this piece."""

    def badge(self, piece: int) -> int | None:
        """A number for its base that tells more than its card's does."""
        return None

    def leads(self, piece: int) -> bool:
        """Whether its base is marked as a leader's."""
        return False

    def heading(self, piece: int) -> Point | None:
        """The direction that a piece faces, where that matters."""
        return None

    def needs(self, question: RollDice) -> Needs:
        """What a roll is for."""
        return Needs(question.why)

    def idle(self, question: Decision) -> tuple[Answer, ...]:
        """The answers by which the rest of a side does nothing, in a game where a whole side acts at once."""
        return ()

    def forced(self, question: Decision) -> tuple[Answer, ...]:
        """The answers to a question that leaves nothing to choose."""
        if isinstance(question, PickPiece):
            return question.pieces if len(question.pieces) == 1 else ()
        if isinstance(question, PickOption):
            return question.options if len(question.options) == 1 else ()
        return question.places if self.tiled and len(question.places) == 1 else ()

    def prompt(self, question: Decision) -> Prompt:
        """The question with its choices. This plain form serves whatever a game has no better words for."""
        who = f"{self.names[question.piece]}: " if question.piece >= 0 else ""
        title = who + (question.why[0].lower() + question.why[1:] if who else question.why)
        if isinstance(question, PickPiece):
            return Prompt(title, "Click one that is ringed.", tuple(map(self.pick, question.pieces)))
        if isinstance(question, PickOption):
            return Prompt(title, "", tuple(Choice(o[0].upper() + o[1:], (o,)) for o in question.options))
        walk = self.walk_to(question.piece, question.places)
        place = Choice("Choose a place", (), "map-marker-outline", walk=walk)
        return Prompt(title, "Click a lit tile." if self.tiled else "Click the dotted ground.", (place,))

    def pick(self, piece: int, detail: str = "") -> Choice:
        """The choice of a piece."""
        return Choice(self.names[piece], (piece,), piece=piece, detail=detail)

    def walk_to(self, piece: int, places: Sequence[Place]) -> Walk:
        """The choice of one of these tiles or, on a table, of any point."""
        spots = tuple(self.drawn(place.path[-1]) for place in places if place.path)

        def to(point: Point) -> Way | str:
            place = self.place_at(point)
            end = self.drawn(place.path[0])
            if self.tiled and end not in spots:
                return f"{tile_name(int(end[0]), int(end[1]))} cannot be chosen: only the lit tiles can."
            return Way((place,), (end,))

        return Walk(piece, to, spots=spots)

    def place_at(self, point: Point) -> Place:
        """The answer for a point of the board."""
        x, y = point
        return Place(((float(math.floor(x)), float(math.floor(y))) if self.tiled else (x, y),))

    def drawn(self, point: Point) -> Point:
        """The reverse: a tile is drawn at its middle."""
        return (point[0] + 0.5, point[1] + 0.5) if self.tiled else point


def harms(chances: Mapping[str, Fraction]) -> Chances:
    """The chances of all outcomes but the first, which is no harm."""
    return tuple((outcome, float(chance)) for outcome, chance in chances.items())[1:]
