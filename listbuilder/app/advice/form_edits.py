"""The single edits that a game's forms allow, and those among them that may mend a rule."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice
from typing import Any

from listbuilder.app.advice.twins import told_apart
from listbuilder.app.edits import set_field
from listbuilder.core.force import NO_TWO_ALIKE, Force
from listbuilder.core.forms import Field, Flag, Group, Number, PickMany, PickOne, picked, value_of
from listbuilder.core.roster import MOST_COUNT, Roster, Unit, Values
from listbuilder.core.verdict import Check
from listbuilder.core.words import nearest, some
from listbuilder.storage.limits import too_many

POINTS = "points"
_TRIALS = 120  # Of each sort of edit, so that even an enormous list gets a quick answer.
_LARGE_TRIALS = 30
_MOST_UNITS = 24
_NUMBER_REACH = 12
_MOST_ADDED = 20


@dataclass(frozen=True)
class Edit:
    """One edit. `points` is what it adds to the list's cost; edits with one `topic` are near twins."""

    label: str
    roster: Roster
    points: int
    topic: object


def broken(force: Force) -> set[str]:
    """The rules that a list breaks."""
    return {check.rule for check in force.verdict.problems}


def size(roster: Roster) -> int:
    """How many miniatures a list has."""
    return sum(unit.count for unit in roster.units)


def is_large(force: Force) -> bool:
    """Whether a list has too many rows to try every edit of each."""
    return len(force.roster.units) > _MOST_UNITS


def keeps_locks(before: Roster, after: Roster) -> bool:
    """Whether every locked unit is still there, as it was."""
    by_id = {unit.id: unit for unit in after.units if unit.locked}
    return all(by_id.get(unit.id) == unit or unit in after.units for unit in before.units if unit.locked)


def may_become(before: Roster, after: Roster) -> bool:
    """Whether an edit keeps the locks, and leaves a list that a file can hold."""
    fits = not too_many(after.units) and all(unit.count <= MOST_COUNT for unit in after.units)
    return fits and keeps_locks(before, after)


def sorts_of_edit(force: Force, check: Check) -> list[Callable[[], Iterable[Edit]]]:
    """The sorts of edit that may mend a rule, the gentlest first. Each gives its smallest first."""
    ids, own = set(check.units), partial(own_repairs, force, check)
    involved = [unit for unit in force.roster.units if unit.id in ids and not unit.locked]

    def smallest(edits: Iterable[Edit]) -> list[Edit]:
        return sorted(edits, key=lambda edit: abs(edit.points))[: _trials(force)]

    if check.rule == POINTS:
        over = force.verdict.points - force.verdict.limit
        return [own, lambda: smallest(edit for edit in savings(force) if -edit.points >= over)]
    if not (check.units or check.tiles):
        return [own, lambda: additions(force), lambda: _making_room(force, check)]
    few = involved[:_MOST_UNITS]
    return [
        own,
        lambda: respellings(force, few),
        lambda: smallest(option_edits(force, few)),
        lambda: smallest(kind_edits(force, [] if asks_for_removal(check) else few)),
        lambda: smallest(removals(force, involved[::-1][:_MOST_UNITS])),
    ]


def asks_for_removal(check: Check) -> bool:
    """Whether removing is the only way out that a rule names. A spare tank is then not made a trooper."""
    return "remove" in check.message and "change" not in check.message


def own_repairs(force: Force, check: Check) -> Iterator[Edit]:
    """The game's own edits for a rule."""
    costs = {id(unit): force.lists.cost(unit) for unit in force.roster.units}
    fixes = told_apart(force) if check.rule == NO_TWO_ALIKE else force.advice.repairs(force.roster, check)
    for fix in islice(fixes, _trials(force)):
        points = sum((costs.get(id(u)) or force.lists.cost(u)) * u.count for u in fix.roster.units)
        yield Edit(fix.label, fix.roster, points - force.verdict.points, fix.label)


def savings(force: Force, any_row: bool = False) -> Iterator[Edit]:
    """Edits that save points. Unless `any_row`, options are tried only where they could cover the excess."""
    over = force.verdict.points - force.verdict.limit
    free = [(force.lists.cost(unit) * unit.count, unit) for unit in force.roster.units if not unit.locked]
    dear = [unit for cost, unit in free if any_row or cost > over][:_MOST_UNITS]
    if len(free) > _MOST_UNITS:  # The rows that come nearest to the excess, the last first.
        free = sorted(free, key=lambda row: (row[0] < over, abs(row[0] - over), -row[1].id))[:_MOST_UNITS]
    edits = chain(option_edits(force, dear), removals(force, [unit for _, unit in free]))
    return (edit for edit in edits if edit.points < 0)


def _making_room(force: Force, check: Check) -> Iterator[Edit]:
    """The additions for a list that is as long as a file allows, with its last row giving way."""
    free = [unit for unit in force.roster.units if not unit.locked]
    if free and too_many([*force.roster.units, Unit(count=_MOST_ADDED)]):
        last = free[-1]
        shorter, gone = (
            force.with_roster(force.roster.without(last.id)),
            some(last.count, force.unit_name(last), 1),
        )
        for edit in chain(own_repairs(shorter, check), islice(additions(shorter), _trials(force))):
            points = edit.points - force.lists.cost(last) * last.count
            yield Edit(f"{edit.label}, removing {gone}", edit.roster, points, edit.topic)


def _trials(force: Force) -> int:
    return _LARGE_TRIALS if is_large(force) else _TRIALS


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
            changed = as_kind(force, unit, option.value)
            if changed != unit:
                label = (
                    f"Reset {name} to standard" if option.value == own else f"Change {name} to {option.title}"
                )
                points = (force.lists.cost(changed) - force.lists.cost(unit)) * unit.count
                yield Edit(label, force.roster.with_unit(changed), points, (unit.id, "kind"))


def as_kind(force: Force, unit: Unit, kind: str) -> Unit:
    """The unit as a standard one of a kind. A name that was only its kind's follows."""
    changed = force.lists.with_kind(force.roster, unit, kind)
    return replace(changed, name=kind) if unit.name == force.kind(unit) else changed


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
