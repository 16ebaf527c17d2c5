"""What the unit table shows: its columns, and each unit as a row of cells."""

from dataclasses import dataclass, field
from typing import Any

from listbuilder.core.force import Force
from listbuilder.core.forms import Field, Flag, Number, PickOne, value_of
from listbuilder.core.origin import Origin
from listbuilder.core.roster import MOST_COUNT, Photo, Unit

_COUNT = Number(key="count", label="Count", low=1, high=MOST_COUNT, default=1)
_LOCK = Flag(key="locked", label="Lock", hint="No tool changes a locked row.")


@dataclass(frozen=True)
class Column:
    """`own` columns are the game's fields; `narrow` ones hold a number or a tick."""

    key: str
    title: str
    own: bool = False
    narrow: bool = False
    origin: Origin = Origin.AUTHOR


@dataclass(frozen=True)
class Cell:
    """A value and its look. Cells that are equal need no repaint. `ink` names one of the theme's colours."""

    value: Any = ""
    text: str = ""
    emblem: str = ""
    ink: str = "text"
    edits: Field | None = field(default=None, compare=False)
    photo: Photo | None = None


Row = dict[str, Cell]


def summary_of(force: Force, unit: Unit) -> Cell:
    """The one cell of a row that depends on the other rows."""
    summary = force.lists.summary(force.roster, unit)
    return Cell(summary, summary, ink="muted")


def row_of(force: Force, unit: Unit) -> Row:
    """A unit's other cells, by column key."""
    form = {each.key: each for each in force.lists.unit_form(force.roster, unit)}
    points = force.lists.cost(unit) * unit.count
    ink = "text" if unit.name else "muted"
    return {
        **{
            key: _cell(form[key], value_of(form[key], unit.values)) for key in _own_keys(force) if key in form
        },
        "name": Cell(unit.name, force.unit_name(unit), force.emblem(unit), ink, photo=unit.photo),
        "count": _cell(_COUNT, unit.count),
        "points": Cell(points, str(points), ink="muted"),
        "locked": _cell(_LOCK, unit.locked),
    }


def columns_of(force: Force, rows: list[Row]) -> list[Column]:
    """The columns that these rows need."""
    fields = {key: cell.edits for row in rows for key, cell in row.items()}
    own = [each for key in _own_keys(force) if (each := fields.get(key))]
    return [
        Column("name", "Name"),
        *(Column(f.key, f.label, True, not isinstance(f, PickOne), f.origin) for f in own),
        Column("count", "Count", narrow=True),
        Column("points", "Points", narrow=True, origin=force.rules.origin("points")),
        Column("summary", force.lists.summary_title),
        Column("locked", "Lock", narrow=True),
    ]


def _own_keys(force: Force) -> tuple[str, ...]:
    return (force.game.kind_key, *force.lists.columns)


def _cell(edits: Field, value: Any) -> Cell:
    if isinstance(edits, Flag):
        ticks = (
            ("crown", "circle-outline") if edits.exclusive else ("checkbox-marked", "checkbox-blank-outline")
        )
        on, off = ("lock", "lock-open-variant-outline") if edits is _LOCK else ticks
        return Cell(True, "yes", on, "accent", edits) if value else Cell(False, "no", off, "edge", edits)
    text = str(value)
    if isinstance(edits, PickOne):
        text = next((o.title for o in edits.options if o.value == value), f"{value} (?)")
    return Cell(value, text, edits=edits)
