"""What goes on paper, as plain text in a few kinds of block.

A block's `origin` covers all of it. A single value of another origin carries that origin's mark in its text.
"""

from dataclasses import dataclass
from enum import IntEnum

from listbuilder.core.origin import Origin


@dataclass(frozen=True)
class Stats:
    """A strip of large figures, each a label and a value."""

    items: tuple[tuple[str, str], ...]
    origin: Origin = Origin.AUTHOR


@dataclass(frozen=True)
class Text:
    """A paragraph, which `title` opens in bold."""

    title: str
    body: str
    origin: Origin = Origin.AUTHOR


@dataclass(frozen=True)
class Table:
    """Rows of cells under a header.

    In a table of a list's units, `not_on_cards` numbers the columns that a reader with the cards still needs.
    """

    title: str
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    note: str = ""
    origin: Origin = Origin.AUTHOR
    not_on_cards: tuple[int, ...] | None = None


@dataclass(frozen=True)
class Boxes:
    """Tick boxes, as tracks of a label and a number of boxes."""

    tracks: tuple[tuple[str, int], ...]
    origin: Origin = Origin.AUTHOR


@dataclass(frozen=True)
class Heading:
    """Opens a section of a sheet."""

    title: str


@dataclass(frozen=True)
class Step:
    """A question of a flowchart. `answer` leads sideways to `result`; `otherwise` leads down to the next."""

    question: str
    answer: str
    result: str
    otherwise: str


@dataclass(frozen=True)
class Flowchart:
    """A chain of questions from `start`, which reaches `end` if none leads away."""

    title: str
    start: str
    steps: tuple[Step, ...]
    end: str
    origin: Origin = Origin.AUTHOR


@dataclass(frozen=True)
class Mark:
    """A structure on a tile, or with `unit` (an id) a miniature; `label` is a few characters."""

    emblem: str
    name: str
    label: str = ""
    unit: int | None = None
    colour: str = ""  # Of a structure that takes up its whole tile.


@dataclass(frozen=True)
class Square:
    """One tile of a map. One that is fought over has a `border`, in that colour."""

    terrain: str
    colour: str
    emblem: str = ""
    marks: tuple[Mark, ...] = ()
    border: str = ""


@dataclass(frozen=True)
class Map:
    """A tile map, row by row. Columns are lettered from A and rows numbered from 1."""

    title: str
    rows: tuple[tuple[Square, ...], ...]
    note: str = ""


@dataclass(frozen=True)
class Cell:
    """What an attack needs against one target, and what comes of it. `kill` is its chance to, from 0 to 1."""

    roll: str
    detail: str = ""
    kill: float = 0


@dataclass(frozen=True)
class Way:
    """A way to attack, or a further line about one, with a cell for each target."""

    name: str
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Attacker:
    """A unit's ways to attack."""

    name: str
    ways: tuple[Way, ...]


@dataclass(frozen=True)
class Odds:
    """One list's attacks on another."""

    attackers: tuple[Attacker, ...]
    targets: tuple[str, ...]
    note: str = ""
    origin: Origin = Origin.AUTHOR


@dataclass(frozen=True)
class Patch:
    """Terrain, a `side`'s deployment zone, or an objective: in inches from the table's top left corner."""

    centre: tuple[float, float]
    size: tuple[float, float]
    turn: float
    round: bool
    colour: str
    emblem: str
    label: str
    is_terrain: bool
    side: int | None


@dataclass(frozen=True)
class TablePlan:
    """A table, and how to deploy on it and win. One with no `name` is an example."""

    name: str
    width: float
    depth: float
    patches: tuple[Patch, ...]
    briefing: tuple[Text, ...]


@dataclass(frozen=True)
class MapPlan:
    """A tile map, and how to set up on it and win."""

    map: Map
    briefing: tuple[Text, ...]


Block = Stats | Text | Table | Boxes | Heading | Flowchart | Map | Odds


class Meaning(IntEnum):
    """What a token says, which gives it the same colour in every game: that one of a design's colours."""

    SHAKEN = 0
    HARMED = 1
    GUARDED = 2
    MOVING = 3
    TURN = 4
    HINDERED = 5
    READY = 6
    FLEEING = 7


@dataclass(frozen=True)
class Token:
    """A marker to cut out, and how many of it a game can need. Both players use the same `shared` ones."""

    label: str
    emblem: str
    meaning: Meaning
    count: int
    shared: bool = False


@dataclass(frozen=True)
class Gauge:
    """A distance that a list measures, and what for. Those of one length share a true-size stick."""

    inches: float
    label: str


def tile_name(column: int, row: int) -> str:
    """`C4` for column 2, row 3."""
    return f"{chr(ord('A') + column)}{row + 1}"
