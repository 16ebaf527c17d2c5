"""How one list differs from another, in a player's words."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from listbuilder.core.force import Force
from listbuilder.core.forms import Field, Flag, Group, Number, PickMany, PickOne, picked, value_of
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.words import counted, listed, some


@dataclass(frozen=True)
class Change:
    """One line of difference, with one of the miniatures that it is about, as it was and as it is."""

    text: str
    before: Unit | None = None
    after: Unit | None = None
    count: int = 1


def differences(force: Force, roster: Roster) -> list[str]:
    """What turns the force's list into this one, a line for each unit that changes, comes or goes."""
    return [change.text for change in changes_to(force, roster)]


def unspent(force: Force) -> str:
    """A sentence on the points that a list leaves over, if it does."""
    left, limit = force.verdict.limit - force.verdict.points, force.verdict.limit
    return f"Leaves {left:,} of {counted(limit, 'point')} unspent." if left > 0 else ""


def changes_to(force: Force, roster: Roster) -> list[Change]:
    """The differences, with the units that they are about."""
    old, new = list(force.roster.units), list(roster.units)
    totals = _counts(force, old)
    tests: tuple[Callable[[Unit, Unit], bool], ...] = (
        lambda a, b: a.name == b.name and a.values == b.values,
        lambda a, b: a.name == b.name and force.kind(a) == force.kind(b),
        lambda a, b: a.name == b.name,
        lambda a, b: a.name == force.kind(a) and b.name == force.kind(b),
    )
    changed: Counter[tuple[str, str]] = Counter()
    examples = {}
    for alike in tests:
        for before, after, count in _pairs(old, new, alike):
            if changes := _changes(force, before, after):
                changed[force.unit_name(before), changes] += count
                examples[force.unit_name(before), changes] = before, after
    lines = []
    for (name, changes), count in changed.items():
        who = some(count, name, totals[name])
        text = f"{who if who == name else who[0].upper() + who[1:]}: {changes}"
        lines.append(Change(text, *examples[name, changes], count))
    gone = {force.unit_name(unit): unit for unit in old if unit.count}
    for name, count in _counts(force, old).items():
        lines.append(Change(f"Remove {some(count, name, totals[name])}", gone[name], None, count))
    for unit in new:
        if unit.count:
            details = described(force.with_roster(roster), unit)
            text = f"Add {some(unit.count, force.unit_name(unit), 1)}" + (details and f" ({details})")
            lines.append(Change(text, None, unit, unit.count))
    if force.roster.values != roster.values:
        mapped = force.lists.tile_map(roster) is not None
        lines.append(Change("The map changes" if mapped else f"The {force.words.force}'s own options change"))
    return lines


def described(force: Force, unit: Unit) -> str:
    """A unit's kind, unless that is its name, with its main numbers and whatever else is not standard."""
    words = [force.kind(unit)] if force.unit_name(unit) != force.kind(unit) else []
    for field in force.lists.unit_form(force.roster, unit)[1:]:
        value = value_of(field, unit.values)
        unusual = json.dumps(value) != json.dumps(field.default)
        if isinstance(field, Number) and (
            unusual or (field.key in force.lists.columns and field.key in unit.values)
        ):
            words.append(f"{field.label} {value}")
        elif isinstance(field, Flag) and unusual:
            words.append(field.label.lower() if value else f"not {field.label.lower()}")
        elif unusual:
            words += picked([field], unit.values)
    return ", ".join(words)


def _counts(force: Force, units: list[Unit]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for unit in units:
        counts[force.unit_name(unit)] += unit.count
    return +counts


def _pairs(
    old: list[Unit], new: list[Unit], alike: Callable[[Unit, Unit], bool]
) -> Iterator[tuple[Unit, Unit, int]]:
    """Match miniatures of the two lists, taking them off the rows' counts."""
    for i in range(len(old)):
        for j in range(len(new)):
            if (count := min(old[i].count, new[j].count)) and alike(old[i], new[j]):
                yield old[i], new[j], count
                old[i] = replace(old[i], count=old[i].count - count)
                new[j] = replace(new[j], count=new[j].count - count)


def _changes(force: Force, before: Unit, after: Unit) -> str:
    if before.values == after.values:
        return ""
    old, new = ({f.key: f for f in force.lists.unit_form(force.roster, unit)} for unit in (before, after))
    words = []
    for key, field in (old | new).items():
        was, now = value_of(old.get(key, field), before.values), value_of(field, after.values)
        if json.dumps(was) != json.dumps(now):
            words.append(_change(field, was, now))
    moved = any(before.values.get(key) != after.values.get(key) for key in before.values if key not in old)
    return ", ".join(words) or ("moves on the map" if moved and force.lists.tile_map(force.roster) else "")


def _change(field: Field, was: Any, now: Any) -> str:
    match field:
        case Flag():
            return f"{'becomes' if now else 'no longer'} {field.label.lower()}"
        case PickMany() | Group():
            old, new = (Counter(picked([field], {field.key: value})) for value in (was, now))
            parts = [(verb, names) for verb, names in (("loses", old - new), ("gains", new - old)) if names]
            return (
                ", ".join(f"{verb} {listed(names.elements())}" for verb, names in parts)
                or f"other {field.label}"
            )
        case PickOne():
            return f"{was} → {now}"
    return f"{field.label} {was} → {now}"
