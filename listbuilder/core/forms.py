"""What a player can set, as a few kinds of field. `key` names the entry in a unit's or list's values."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from listbuilder.core.content import Map
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Values
from listbuilder.core.words import counted


@dataclass(frozen=True)
class Option:
    """Something to pick. `value` is what the file holds; `label` is shown instead where given."""

    value: str
    hint: str = ""
    origin: Origin = Origin.AUTHOR
    emblem: str = ""
    group: str = ""
    label: str = ""
    colour: str = ""

    @property
    def title(self) -> str:
        """What the player reads."""
        return self.label or self.value


@dataclass(frozen=True, kw_only=True)
class _Field:
    key: str
    label: str
    hint: str = ""
    origin: Origin = Origin.AUTHOR


@dataclass(frozen=True, kw_only=True)
class Number(_Field):
    """A whole number. The file allows low to high; `short` is how people abbreviate it (M for Might)."""

    low: int
    high: int
    default: int
    short: str = ""


@dataclass(frozen=True, kw_only=True)
class Flag(_Field):
    """Yes or no. Setting an `exclusive` one clears it on the other units."""

    default: bool = False
    exclusive: bool = False


@dataclass(frozen=True, kw_only=True)
class PickOne(_Field):
    """One of the options. With `switches`, the command line takes `--value`, not `--key value`."""

    options: tuple[Option, ...]
    default: str = ""
    switches: bool = False


@dataclass(frozen=True, kw_only=True)
class PickMany(_Field):
    """Any of the options, as a list of their values."""

    options: tuple[Option, ...]
    default: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Group(_Field):
    """A list of up to `most` rows, each a mapping with the same fields. `item` names one row."""

    fields: tuple[Number | Flag | PickOne, ...]
    item: str
    most: int
    default: tuple[Values, ...] = ()


Field = Number | Flag | PickOne | PickMany | Group


@dataclass(frozen=True)
class TileMap:
    """A map that the player edits: how it looks, its brushes, the one that erases, and a line of totals."""

    map: Map
    brushes: tuple[Option, ...]
    eraser: str = ""
    status: str = ""


def value_of(field: Field, values: Values) -> Any:
    """What a field holds, or its default."""
    return values.get(field.key, field.default)


def filled(fields: Sequence[Field], values: Values) -> dict[str, Any]:
    """Every field's value, with defaults where `values` has none."""
    return {field.key: value_of(field, values) for field in fields}


def picked(fields: Sequence[Field], values: Values) -> Iterator[str]:
    """Every option that these values pick."""
    for field in fields:
        value = value_of(field, values)
        if isinstance(field, PickOne) and value:
            yield value
        elif isinstance(field, PickMany):
            yield from value
        elif isinstance(field, Group):
            for row in value:
                yield from picked(field.fields, row)


def priced(points: int, summary: str) -> str:
    """The hint of a kind of unit whose usual price is ours."""
    price = counted(points, "point") + Origin.HOUSE.mark
    return f"{price} · {summary}" if summary else price
