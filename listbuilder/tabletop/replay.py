"""One battle as shapes and events, which a view can draw without knowing the game."""

from dataclasses import dataclass
from typing import Final

HEADING: Final = "heading"  # Opens a turn or an activation, of `piece` if it names one.
NOTE: Final = "note"
PLACE: Final = "place"  # `piece` appears at the one point of `path`.
MOVE: Final = "move"  # `piece` follows `path`, which starts where it stood.
SHOT: Final = "shot"  # `piece` attacks `target` at range.
MELEE: Final = "melee"
AID: Final = "aid"  # `piece` helps `target`.
STATE: Final = "state"  # `piece` now shows exactly `states`.
REMOVE: Final = "remove"


@dataclass(frozen=True)
class Shape:
    """Scenery: a rectangle from its top left corner, or the ellipse inside that rectangle."""

    x: float
    y: float
    width: float
    height: float
    colour: str
    round: bool = False
    emblem: str = ""
    label: str = ""


@dataclass(frozen=True)
class Piece:
    """A miniature on the board. Side 0 is the first list."""

    side: int
    name: str
    emblem: str
    radius: float


@dataclass(frozen=True)
class Event:
    """One thing that happened. Without `text` it is drawn together with the event before it."""

    kind: str
    text: str = ""
    piece: int = -1
    target: int = -1
    path: tuple[tuple[float, float], ...] = ()
    states: tuple[str, ...] = ()


class Replay:
    """Filled in by a battle as it is fought. Events name pieces by their index in `pieces`."""

    def __init__(self) -> None:
        self.width = 0.0
        self.height = 0.0
        self.tiled = False
        self.shapes: list[Shape] = []
        self.pieces: list[Piece] = []
        self.events: list[Event] = []

    def add(self, event: Event) -> None:
        """Record the next event."""
        self.events.append(event)

    def lines(self) -> list[str]:
        """The log as text, indented under its headings."""
        return [e.text if e.kind == HEADING else "  " + e.text for e in self.events if e.text]


def counted(number: int, noun: str) -> str:
    """`1 hit`, `2 hits`, for a log."""
    return f"{number} {noun}{'' if number == 1 else 's'}"
