"""What lines of units are to each other: numbered items, headings, a unit and its parts."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise, takewhile

from listbuilder.core.roster import Unit
from listbuilder.storage.typed.items import Item
from listbuilder.storage.typed.readings import Reading, Trust, left_out
from listbuilder.storage.typed.rows import Look
from listbuilder.storage.typed.talk import is_section
from listbuilder.storage.typed.totals import less_points, points_beside
from listbuilder.storage.typed.traits import NotUnderstood
from listbuilder.storage.typed.unit_line import UnitReader
from listbuilder.storage.typed.words import stem

HEADING = left_out("a heading")
_OPENING_NUMBER = re.compile(
    r"""(?:#|no\.? ?|[(\[])?(\d{1,3})(?![\d.]| ?[x×*]\W|[x×])(\s*[^\w\s"“'‘(\[]{1,2}\s*|\s+)(?=\S)""", re.I
)
_NUMBERED = "a number before a unit"


def relate(items: list[Item], reader: UnitReader) -> None:
    """Give the items the readings that their neighbours call for."""
    lines = [item for item in items if not item.in_table]
    _numbering(
        [item for item in lines if reader.names_kind(item.row.text) and not reader.kinds.whole(_bare(item))],
        reader,
    )
    _ordinals([item for item in lines if item.is_units], reader)
    listed = [item for item in items if item.is_units]
    _counts_or_not([item for item in listed if not item.in_table], reader)
    all_marked = {look for look in Look if all(item.row.look is look for item in listed)}
    among_headings = any(not item.readings and is_section(item.row.text, reader) for item in items)
    for at, item in enumerate(items):
        if item.is_units or reader.kinds.whole(_bare(item)):
            _heading_or_unit(
                item, items[at + 1 : at + 100], reader, item.row.look not in all_marked, among_headings
            )


def section_of(heading: Item, below: Sequence[Item]) -> list[Item]:
    """The items that a heading is over: those indented under it, or else up to the next gap or heading."""
    if below and below[0].row.level > heading.row.level:
        return list(takewhile(lambda item: item.row.level > heading.row.level, below))
    marked = heading.row.look is Look.HEADING
    rest = takewhile(lambda item: item.is_units and (marked or not item.opens), below[1:])
    section = [*below[:1], *rest] if below and below[0].is_units else []
    return list(takewhile(lambda item: item.row.look is not Look.HEADING or not marked, section))


def units_in(items: Sequence[Item]) -> list[Unit]:
    """These items' units, each by the reading that is likeliest so far."""
    likeliest = (
        min(i.readings, key=lambda r: (not r.units, bool(r.clash), r.trust)) for i in items if i.readings
    )
    return [unit for reading in likeliest for unit in reading.units]


def _bare(item: Item) -> str:
    return re.sub(r"\s*[(\[]\d+[)\]]$", "", less_points(item.row.text[:200]).rstrip(": "))


def _numbering(items: list[Item], reader: UnitReader) -> None:
    """“1 Commander, 2 Infantry, 3 Infantry” may be counted or numbered."""
    matches = [(item, match) for item in items if (match := _OPENING_NUMBER.match(item.row.text))]
    numbers = [int(match[1]) for _, match in matches]
    if len(numbers) < 2 or numbers[0] != 1 or len(matches) < len(items) - 2:
        return
    restarts = [
        item.opens or item.row.number > above.row.number + 1 for (above, _), (item, _) in pairwise(matches)
    ]
    steps = list(zip(pairwise(numbers), restarts, strict=True))
    in_turn = all(b == a + 1 or (b == 1 and restart) for (a, b), restart in steps) and max(numbers) > 1
    if not in_turn and not (len(numbers) > 3 and all(0 < b - a < 3 for a, b in pairwise(numbers))):
        return
    set_off = all(
        match[2].strip(" ") or not match[0][0].isdecimal() or match[0][0] == "0" for _, match in matches
    )
    counted = Trust.NEEDS_PROOF if set_off and in_turn and max(numbers) > 3 else Trust.PLAIN
    numbered = Trust.PLAIN if set_off or max(numbers) > 2 else Trust.NEEDS_PROOF
    for item, match in matches:
        question = f"is the {match[1]} a count, or the number of the line?"
        readings = [r.showing(_NUMBERED, "count").doubted(counted, question) for r in item.readings]
        with suppress(NotUnderstood):
            rest = reader.readings(item.row.text[match.end() :])
            readings += [r.showing(_NUMBERED, "numbering").doubted(numbered, question) for r in rest]
        item.readings = [
            replace(reading, question=reading.question if reading.trust else question) for reading in readings
        ]


def _ordinals(items: list[Item], reader: UnitReader) -> None:
    """“1.” numbers an item, but numbers that go up and down may be counts."""
    numbers = [item.row.ordinal for item in items if item.row.ordinal is not None]
    if all(b in (1, a + 1) for a, b in pairwise(numbers)) or all(a < b for a, b in pairwise(numbers)):
        return
    for item in items:
        if item.row.ordinal is not None:
            with suppress(NotUnderstood):
                counted = reader.readings(f"{item.row.ordinal} x {item.row.text}")[-1]
                item.doubt(
                    f"is the {item.row.ordinal} a count, or the number of the line?", counted, _NUMBERED
                )


def _counts_or_not(items: list[Item], reader: UnitReader) -> None:
    """Counts that all equal their unit's cost may be costs, and “(1)”, “(2)” after one kind may be labels."""
    singles = [(item, units[0]) for item in items if len(units := units_in([item])) == 1]
    costs = [
        (i, u)
        for i, u in singles
        if re.match(rf"{reader.force.lists.cost(u)} (?![x×] )", i.row.text) and u.count > 1
    ]
    labels = [
        (item, unit)
        for (_, above), (item, unit) in pairwise(singles)
        if unit == replace(above, count=above.count + 1) and item.row.text.endswith(f"({unit.count})")
    ]
    for item, unit in [*(costs if len(costs) == len(items) > 1 else ()), *labels]:
        item.doubt(
            f"is the {unit.count} a count?", Reading((replace(unit, count=1),)), "a count that may be none"
        )


def _heading_or_unit(
    item: Item, below: list[Item], reader: UnitReader, stands_out: bool, among_headings: bool
) -> None:
    """A line that names a kind may be a heading over units of that kind, or the sum of the lines under it."""
    row, force = item.row, reader.force
    section = section_of(item, below)
    units = units_in([each for each in section if each.row.level == section[0].row.level])
    indented = bool(section) and section[0].row.level > row.level
    marked = (row.look is Look.HEADING and stands_out) or row.text.endswith(":")
    if kinds := reader.kinds.whole(_bare(item)):
        groups = {o.value: stem(o.group.lower()) for o in reader.options}
        akin = [
            force.kind(u) == kinds[0] or groups.get(force.kind(u)) == stem(kinds[0].lower()) for u in units
        ]
        stated = points_beside(row.text)
        sums_up = stated == sum(force.lists.cost(unit) * unit.count for unit in units)
        shouts = row.text.isupper() and bool(section) and not section[0].row.text.isupper()
        set_off = marked or shouts or indented or (row.look is Look.BOLD and stands_out)
        if (
            akin
            and all(akin)
            and (set_off or (sums_up and len(units) + units[0].count > 2) or not item.is_units)
        ):
            item.readings = [HEADING]
            return
        same_kind = bool(units) and force.kind(units[0]) == kinds[0]
        says_more = same_kind and (units[0].count > 1 or units[0].name != kinds[0])
        heads = (
            says_more and not stated and (item.opens or (units[0].count > 1 and len(units[0].values) == 1))
        )
        heads_group = len(akin) > 1 and all(akin) and not stated and among_headings
        alone_in_table = same_kind and sum(map(bool, row.cells)) == 1
        if item.is_units and (
            heads or heads_group or alone_in_table or (marked and units) or (set_off and same_kind)
        ):
            item.doubt("is this a unit, or a heading?", HEADING, "a kind on its own")
            return
    if not item.is_units:
        return
    whole = units_in([item])
    parts = [unit for unit in units if force.kind(unit) == force.kind(whole[0])]
    if len(whole) == 1 and (indented or marked) and parts:
        _whole_and_parts(item, whole[0], section, units, reader)
    elif row.look is Look.HEADING and stands_out:
        item.doubt("is this in the list, or a heading or a comment?", left_out("a heading or a comment"))


def _whole_and_parts(
    item: Item, whole: Unit, section: list[Item], parts: list[Unit], reader: UnitReader
) -> None:
    """“5 Troopers” over “4 Troopers with…” and “1 Trooper with…” is five, not ten."""
    force = reader.force
    rest = whole.count - sum(unit.count for unit in parts)
    question = "are the lines under this one part of it, or more units?"
    summary = left_out("the sum of the lines under it")
    shared = {key: value for key, value in whole.values.items() if key != force.game.kind_key}
    alike = all(force.kind(unit) == force.kind(whole) for unit in parts)
    if rest > 0:
        item.doubt(question, Reading((replace(whole, count=rest),)))
    elif (
        (rest < 0 and whole.count > 1)
        or not (alike or rest == 0)
        or any(k not in u.values for k in shared for u in parts)
    ):
        item.doubt(question, summary)
    else:
        stated = points_beside(item.row.text)
        cost = sum(force.lists.cost(unit) * unit.count for unit in units_in(section))
        clash = (
            "" if stated in (None, cost) else f"it says {stated} points, but the lines under it cost {cost}"
        )
        item.readings = [replace(summary, clash=clash)]
