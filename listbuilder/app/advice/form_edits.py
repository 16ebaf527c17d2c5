"""The single edits that a game's forms allow: options, kinds and counts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from listbuilder.app.edits import set_field
from listbuilder.core.force import Force
from listbuilder.core.forms import Field, Flag, Group, Number, PickMany, PickOne, picked, value_of
from listbuilder.core.roster import Roster, Unit, Values
from listbuilder.core.words import nearest, some

_NUMBER_REACH = 12
_MOST_ADDED = 20


@dataclass(frozen=True)
class Edit:
    """One edit. `points` is what it adds to the list's cost; edits with one `topic` are near twins."""

    label: str
    roster: Roster
    points: int
    topic: object


def respellings(force: Force, units: Sequence[Unit]) -> Iterator[Edit]:
    """Each unit with the names that its form does not offer turned into those most likely meant."""
    for unit in units:
        meant: dict[str, str] = {}
        changed = unit.with_values(_respelled(force.lists.unit_form(force.roster, unit), unit.values, meant))
        if meant:
            changed = replace(changed, name=force.kind(changed)) if unit.name == force.kind(unit) else changed
            points = (force.lists.cost(changed) - force.lists.cost(unit)) * unit.count
            label = ", ".join(f"Change “{old}” to {new}" for old, new in meant.items())
            yield Edit(label, force.roster.with_unit(changed), points, (unit.id, "spelling"))


def _respelled(fields: Sequence[Field], values: Values, meant: dict[str, str]) -> dict[str, Any]:
    def spelled(name: str, field: PickOne | PickMany) -> str:
        offered = [option.value for option in field.options]
        if name not in offered and (guess := nearest(name, offered)):
            meant[name] = guess
            return guess
        return name

    result = dict(values)
    for field in (field for field in fields if field.key in values):
        if isinstance(field, PickOne):
            result[field.key] = spelled(values[field.key], field)
        elif isinstance(field, PickMany):
            result[field.key] = [spelled(name, field) for name in values[field.key]]
        elif isinstance(field, Group):
            result[field.key] = [_respelled(field.fields, row, meant) for row in values[field.key]]
    return result


def option_edits(force: Force, units: Sequence[Unit]) -> Iterator[Edit]:
    """Each other value of each field but the kind, the nearest numbers first."""
    for unit in units:
        name, cost = force.unit_name(unit), force.lists.cost(unit)
        for field in force.lists.unit_form(force.roster, unit)[1:]:
            for words, value in _other_values(field, value_of(field, unit.values)):
                if isinstance(field, Flag):
                    roster = set_field(force, unit.id, field.key, value)
                else:
                    roster = force.roster.with_unit(unit.with_values({field.key: value}))
                points = (force.lists.cost(roster.unit(unit.id)) - cost) * unit.count
                yield Edit(f"{name}: {words}", roster, points, (unit.id, field.key))


def kind_edits(force: Force, units: Sequence[Unit]) -> Iterator[Edit]:
    """Each unit as a standard one of each kind, its own too."""
    for unit in units:
        name, own = force.unit_name(unit), force.kind(unit)
        for option in force.lists.catalogue(force.roster):
            changed = force.lists.with_kind(force.roster, unit, option.value)
            if changed != unit:
                changed = replace(changed, name=option.value) if unit.name == own else changed
                label = (
                    f"Reset {name} to standard" if option.value == own else f"Change {name} to {option.title}"
                )
                points = (force.lists.cost(changed) - force.lists.cost(unit)) * unit.count
                yield Edit(label, force.roster.with_unit(changed), points, (unit.id, "kind"))


def removals(force: Force, units: Sequence[Unit]) -> Iterator[Edit]:
    """Each number of each row's miniatures taken out."""
    for unit in units:
        name, cost = force.unit_name(unit), force.lists.cost(unit)
        for count in range(1, unit.count + 1):
            fewer = replace(unit, count=unit.count - count)
            roster = force.roster.with_unit(fewer) if fewer.count else force.roster.without(unit.id)
            yield Edit(f"Remove {some(count, name, unit.count)}", roster, -cost * count, (unit.id, "count"))


def additions(force: Force) -> Iterator[Edit]:
    """A row of each kind, in growing numbers."""
    units = [force.lists.new_unit(force.roster, kind.value) for kind in force.lists.catalogue(force.roster)]
    for count in range(1, _MOST_ADDED + 1):
        for unit in units:
            roster, kind = force.roster.adding(replace(unit, count=count)), force.kind(unit)
            yield Edit(f"Add {some(count, kind, 1)}", roster, force.lists.cost(unit) * count, kind)


def _other_values(field: Field, value: Any) -> Iterator[tuple[str, Any]]:
    match field:
        case Number():
            near = range(max(value - _NUMBER_REACH, field.low), min(value + _NUMBER_REACH, field.high) + 1)
            for number in sorted({*near, field.default} - {value}, key=lambda n: (abs(n - value), n)):
                yield f"{field.label} {number}", number
        case Flag():
            yield (f"not {field.label.lower()}" if value else field.label.lower()), not value
        case PickOne():
            yield from ((option.title, option.value) for option in field.options if option.value != value)
        case PickMany():
            for name in dict.fromkeys(value):
                yield f"drop {name}", [kept for kept in value if kept != name]
            for option in field.options:
                if option.value not in value:
                    yield f"add {option.title}", [*value, option.value]
        case Group():
            yield from _other_rows(field, list(value))


def _other_rows(field: Group, rows: list[Any]) -> Iterator[tuple[str, Any]]:
    for index, old in enumerate(rows):
        title = next(picked(field.fields, old), field.item)
        yield f"drop {title}", rows[:index] + rows[index + 1 :]
        for inner in field.fields:
            for words, value in _other_values(inner, value_of(inner, old)):
                yield f"{title} → {words}", [*rows[:index], {**old, inner.key: value}, *rows[index + 1 :]]
