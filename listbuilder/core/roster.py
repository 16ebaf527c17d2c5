"""A list as an immutable value. Every edit makes a new one, so undo is keeping the old."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

Values = Mapping[str, Any]
"""Plain YAML data: strings, numbers, booleans, lists and mappings. Never changed in place."""

MOST_COUNT = 99
MOST_POINTS = 100_000
LEAST_ZOOM, MOST_ZOOM = 0.1, 10


@dataclass(frozen=True)
class Photo:
    """A scaled-down JPEG, and its crop, whose centre is in fractions of the photo's size.

    At a zoom of 1 the crop's shorter side is as long as the photo's. Below that, it reaches past it.
    """

    jpeg: bytes = field(repr=False)
    x: float = 0.5
    y: float = 0.5
    zoom: float = 1.0


@dataclass(frozen=True)
class Career:
    """What a campaign has made of a miniature. `gained` and `lent` are steps that its values already hold."""

    games: int = 0
    kills: int = 0
    experience: int = 0
    gained: int = 0
    lent: int = 0
    honours: tuple[str, ...] = ()
    scars: tuple[str, ...] = ()


@dataclass(frozen=True)
class Unit:
    """One row of a list. `values` holds the game's own fields, and any that nobody knows.

    The id lasts through edits while the list is open. The `uid` is saved, and lasts for good. Neither is
    part of equality.
    """

    name: str = ""
    values: Values = field(default_factory=dict)
    count: int = 1
    notes: str = ""
    photo: Photo | None = None
    locked: bool = False
    emblem: str = ""
    id: int = field(default=0, compare=False)
    uid: str = field(default="", compare=False)
    career: Career | None = None

    def with_values(self, changes: Values) -> Self:
        """The unit with these fields set; None removes one."""
        return replace(self, values=_changed(self.values, changes))


@dataclass(frozen=True)
class Roster:
    """A whole list. An empty `edition` or `points` means the game's standard; `rules` holds house rules."""

    game: str
    edition: str = ""
    name: str = ""
    points: int | None = None
    units: tuple[Unit, ...] = ()
    player: str = ""
    notes: str = ""
    colour: str = ""
    rules: Values = field(default_factory=dict)
    values: Values = field(default_factory=dict)
    template: str = ""
    emblem: str = ""

    def unit(self, unit_id: int) -> Unit:
        """The unit with this id."""
        return self.units[self.index(unit_id)]

    def index(self, unit_id: int) -> int:
        """The row of the unit with this id."""
        return [unit.id for unit in self.units].index(unit_id)

    def with_values(self, changes: Values) -> Self:
        """The list with these of the game's list-wide fields set; None removes one."""
        return replace(self, values=_changed(self.values, changes))

    def with_unit(self, unit: Unit) -> Self:
        """The list with this unit in place of the one that has its id."""
        return replace(self, units=tuple(unit if old.id == unit.id else old for old in self.units))

    def adding(self, unit: Unit, row: int | None = None) -> Self:
        """The list with this unit as a newcomer, by default at the end."""
        added = replace(unit, id=max((old.id for old in self.units), default=0) + 1, uid="", career=None)
        at = len(self.units) if row is None else row
        return replace(self, units=(*self.units[:at], added, *self.units[at:]))

    def without(self, *unit_ids: int) -> Self:
        """The list less these units."""
        return replace(self, units=tuple(unit for unit in self.units if unit.id not in unit_ids))

    def moving(self, unit_id: int, row: int) -> Self:
        """The list with this unit moved to that row."""
        rest = self.without(unit_id).units
        return replace(self, units=(*rest[: max(row, 0)], self.unit(unit_id), *rest[max(row, 0) :]))


@dataclass(frozen=True)
class Miniature:
    """One of a row's `count`: `copy` counts from 0 within the row, `number` from 1 through the list.

    `name` is unique, for logs and messages. Paper sets the number beside `title`, which is not.
    """

    unit: Unit
    copy: int
    number: int
    name: str
    title: str


def miniatures(roster: Roster, kind_key: str) -> list[Miniature]:
    """Every miniature, named by its kind if nameless, numbered if repeated."""
    copies = [
        (unit, copy, unit.name.strip() or str(unit.values.get(kind_key, "")))
        for unit in roster.units
        for copy in range(unit.count)
    ]
    totals = Counter(name for _, _, name in copies)
    taken = set(totals)
    last: Counter[str] = Counter()
    result = []
    for number, (unit, copy, name) in enumerate(copies, 1):
        label = name
        while totals[name] > 1 and label in taken:
            last[name] += 1
            label = f"{name} {last[name]}"
        taken.add(label)
        result.append(Miniature(unit, copy, number, label, name))
    return result


def _changed(values: Values, changes: Values) -> Values:
    return {k: v for k, v in {**values, **changes}.items() if v is not None or k not in changes}
