"""Everything that an edit changes, row by row and tile by tile, for the player to read before agreeing."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from listbuilder.app.advice.differences import differences
from listbuilder.core.content import Square, tile_name
from listbuilder.core.force import Force
from listbuilder.core.forms import value_of
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.words import listed


def changes(force: Force, roster: Roster) -> list[str]:
    """A line for each change that turns the force's list into this edit of it, in the order of the rows."""
    old = {unit.id: unit for unit in force.roster.units}
    became: dict[int, list[Unit]] = {unit_id: [] for unit_id in old}
    added, source = [], None
    for unit in roster.units:
        source = old.get(unit.id, source)
        # A row that was split is followed by its other parts.
        if source and (unit.id in old or sum(part.count for part in became[source.id]) < source.count):
            became[source.id].append(unit)
        else:
            added.append(unit)
    pairs = [((old[unit_id],), tuple(parts)) for unit_id, parts in became.items()]
    places, found = _places(force), dict[str, list[int]]()
    for before, after in pairs:
        if before != after:
            rows = force.with_roster(replace(force.roster, units=before))
            for line in differences(rows, replace(force.roster, units=after)):
                found.setdefault(line, []).extend(places[unit.id] for unit in before if unit.id in places)
    lines = [line + _in_rows(numbers) for line, numbers in found.items()]
    if added:
        empty = replace(force.roster, units=())
        lines += differences(force.with_roster(empty), replace(empty, units=tuple(added)))
    if force.roster.values != roster.values:
        own = [*_own_options(force, roster), *_on_the_map(force, roster)]
        lines += own or differences(force, replace(roster, units=force.roster.units))
    return lines


def which_row(force: Force, roster: Roster) -> str:
    """` (row 6)` if an edit changes one row, and its name alone does not say which."""
    now = {unit.id: unit for unit in roster.units}
    changed = [unit.id for unit in force.roster.units if now.get(unit.id) != unit]
    places = _places(force)
    return _in_rows([places[each] for each in changed if each in places]) if len(changed) == 1 else ""


def _places(force: Force) -> dict[int, int]:
    """The number of each row whose name another row has too."""
    names = Counter(map(force.unit_name, force.roster.units))
    return {
        unit.id: row for row, unit in enumerate(force.roster.units, 1) if names[force.unit_name(unit)] > 1
    }


def _in_rows(numbers: list[int]) -> str:
    return f" ({'rows' if len(numbers) > 1 else 'row'} {listed(map(str, numbers))})" if numbers else ""


def _own_options(force: Force, roster: Roster) -> Iterator[str]:
    for field in force.lists.list_form(force.roster):
        was, now = (value_of(field, each.values) for each in (force.roster, roster))
        if was != now:
            yield f"{field.label}: {was or 'none'} → {now or 'none'}"


def _on_the_map(force: Force, roster: Roster) -> Iterator[str]:
    before, after = force.lists.tile_map(force.roster), force.lists.tile_map(roster)
    if before is None or after is None:
        return
    on_map = set()
    for y, rows in enumerate(zip(before.map.rows, after.map.rows, strict=True)):
        for x, (was, now) in enumerate(zip(*rows, strict=True)):
            name, old, new = tile_name(x, y), _works(was), _works(now)
            on_map.add(name)
            if gone := [work for work in old if work not in new or old.count(work) > new.count(work)]:
                yield f"Map, {name}: erase {listed(dict.fromkeys(gone))}"
            if come := [work for work in new if work not in old]:
                yield f"Map, {name}: now {listed(come)}"
            elif was.terrain != now.terrain:
                yield f"Map, {name}: {was.terrain} → {now.terrain}"
    kept = set(_written(roster.values))
    lost = (name for name in dict.fromkeys(_written(force.roster.values)) if name not in kept)
    if strays := [f"“{name}”" for name in lost if name.upper().replace(" ", "") not in on_map]:
        yield f"Map: drop {listed(strays)}, which it has no place for"


def _works(square: Square) -> list[str]:
    return [mark.name for mark in square.marks if mark.unit is None]


def _written(value: object) -> Iterator[str]:
    """The texts in a list's own fields, such as the names of tiles."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _written(part)
