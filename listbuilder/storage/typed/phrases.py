"""Units and readings in words."""

from collections.abc import Sequence
from typing import Any

from listbuilder.core.force import Force
from listbuilder.core.forms import Field, Flag, Group, Number, PickMany, value_of
from listbuilder.core.roster import Unit, Values
from listbuilder.storage.typed.readings import Reading
from listbuilder.storage.yaml_text import one_line


def profile(force: Force, unit: Unit) -> str:
    """The unit's kind and all that it has: what was stated, then what is usual."""
    fields = sorted(force.lists.unit_form(force.roster, unit), key=lambda field: field.key not in unit.values)
    return ", ".join(phrase(f, value) for f in fields if (value := value_of(f, unit.values)))


def stated(force: Force, unit: Unit, also: Sequence[str] = ()) -> str:
    """The unit's kind and what was said of it, and `also` these numbers."""
    kind, *fields = force.lists.unit_form(force.roster, unit)
    shown = [
        kind,
        *(
            field
            for field in fields
            if field.key in unit.values or (field.key in also and isinstance(field, Number))
        ),
    ]
    return ", ".join(phrase(field, value_of(field, unit.values)) for field in shown)


def differing_keys(readings: Sequence[Reading]) -> tuple[str, ...]:
    """The fields that some readings of one unit set. Showing them in all makes the difference plain."""
    return tuple(key for reading in readings if len(reading.units) == 1 for key in reading.units[0].values)


def choices(force: Force, readings: Sequence[Reading]) -> list[str]:
    """Each reading as a line that says it beyond doubt, or as its label."""
    also = differing_keys(readings)

    def line(unit: Unit) -> str:
        name = f'"{unit.name}": ' if unit.name not in ("", force.kind(unit)) else ""
        notes = f" {one_line({'notes': unit.notes})}" if unit.notes else ""
        return f"{unit.count} x {name}{stated(force, unit, also)}{notes}"

    return ["; ".join(line(unit) for unit in reading.units) or reading.label for reading in readings]


def phrase(field: Field, value: Any) -> str:
    """A field's value in words that the reader knows."""
    if isinstance(field, Number):
        return f"{field.label} {value}"
    if isinstance(field, Flag):
        return field.label if value else f"no {field.label}"
    if isinstance(field, PickMany | Group) and not value:
        return f"no {field.label}"
    if isinstance(field, Group):
        return ", ".join(_group_row(field, row) for row in value)
    return ", ".join(map(str, value)) if isinstance(field, PickMany) else str(value)


def _group_row(group: Group, row: Values) -> str:
    first, *others = [phrase(field, row[field.key]) for field in group.fields if field.key in row] or [""]
    return f"{first} ({', '.join(others)})" if others else first
