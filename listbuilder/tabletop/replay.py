"""One battle as shapes and events, which a view can draw without knowing the game."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final

NEUTRAL: Final = -1


class EventKind(StrEnum):
    """What an event draws."""

    HEADING = "heading"  # Opens a turn or an activation, of `piece` if it names one.
    NOTE = "note"
    PLACE = "place"  # `piece` appears at the one point of `path`.
    MOVE = "move"  # `piece` follows `path`, which starts where it stood.
    SHOT = "shot"  # `piece` attacks `target` at range.
    MELEE = "melee"
    AID = "aid"  # `piece` helps `target`.
    STATE = "state"  # `piece` now shows exactly `states`.
    REMOVE = "remove"  # `piece` falls.
    LEAVE = "leave"  # `piece` goes off the table unharmed, and may be placed again.


@dataclass(frozen=True)
class Shape:
    """Scenery: a rectangle from its top left corner, or the ellipse inside that rectangle.

    It is turned clockwise about its centre by `turn` degrees. `terrain` is its FeatureType, if it is terrain.
    A deployment zone has the `side` that it belongs to, and may reach beyond the table.
    """

    x: float
    y: float
    width: float
    height: float
    colour: str
    round: bool = False
    emblem: str = ""
    label: str = ""
    turn: float = 0.0
    terrain: str = ""
    side: int = NEUTRAL


@dataclass(frozen=True)
class Piece:
    """A miniature on the board. Side 0 is the first list, and an objective marker is NEUTRAL."""

    side: int
    name: str
    emblem: str
    radius: float


@dataclass(frozen=True)
class Event:
    """One thing that happened. Without `text` it is drawn together with the event before it."""

    kind: EventKind
    text: str = ""
    piece: int = -1
    target: int = -1
    path: tuple[tuple[float, float], ...] = ()
    states: tuple[str, ...] = ()


class Replay:
    """Filled in by a battle as it is fought. Events name pieces by their index in `pieces`.

    `shown` and `drawn_at` hold the markers and the place of each piece on the table, after the last event.
    """

    def __init__(self) -> None:
        self.width = 0.0
        self.height = 0.0
        self.tiled = False
        self.shapes: list[Shape] = []
        self.pieces: list[Piece] = []
        self.events: list[Event] = []
        self.shown: dict[int, tuple[str, ...]] = {}
        self.drawn_at: dict[int, tuple[float, float]] = {}
        self._mark = (0, 0, 0, self.shown.copy(), self.drawn_at.copy())

    def add(self, event: Event) -> None:
        """Record the next event."""
        self.events.append(event)
        if event.kind is EventKind.STATE:
            self.shown[event.piece] = event.states
        elif event.kind is EventKind.REMOVE or event.kind is EventKind.LEAVE:
            self.drawn_at.pop(event.piece, None)
        elif event.path:
            self.drawn_at[event.piece] = event.path[-1]

    def mark(self) -> None:
        """Note this moment, to come back to."""
        self._mark = (
            len(self.events),
            len(self.shapes),
            len(self.pieces),
            self.shown.copy(),
            self.drawn_at.copy(),
        )

    def rewind(self) -> None:
        """Forget all since the mark."""
        events, shapes, pieces, shown, drawn_at = self._mark
        del self.events[events:]
        del self.shapes[shapes:]
        del self.pieces[pieces:]
        self.shown = shown.copy()
        self.drawn_at = drawn_at.copy()

    def lines(self) -> list[str]:
        """The log as text, indented under its headings."""
        return [e.text if e.kind is EventKind.HEADING else "  " + e.text for e in self.events if e.text]


def counted(number: int, noun: str) -> str:
    """`1 hit`, `2 hits`, for a log."""
    return f"{number} {noun}{'' if number == 1 else 's'}"
