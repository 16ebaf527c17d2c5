"""A list's units as rosters and matchups show them: with their card numbers, and never twice."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from listbuilder.core.content import Attacker, Odds, Way
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.words import span


def numbered(roster: Roster) -> list[tuple[str, Unit]]:
    """Each unit after the numbers on its miniatures' cards: `3–5`."""
    units, first = [], 1
    for unit in roster.units:
        units.append((span(first, first + unit.count - 1), unit))
        first += unit.count
    return units


def with_count(name: str, unit: Unit) -> str:
    """`Trooper × 3`."""
    return f"{name} × {unit.count}" if unit.count > 1 else name


def told_apart(roster: Roster, name_of: Callable[[Unit], str]) -> list[tuple[str, Unit]]:
    """Each unit after its name, which has its card numbers too if another unit bears it."""
    names = [" ".join(name_of(unit).split()) for unit in roster.units]
    uses = Counter(name.casefold() for name in names)
    return [
        (f"{name} (no.\N{NO-BREAK SPACE}{numbers})" if uses[name.casefold()] > 1 else name, unit)
        for name, (numbers, unit) in zip(names, numbered(roster), strict=True)
    ]


def merged_odds(
    attackers: Sequence[Attacker], targets: Sequence[str], note: str, origin: Origin = Origin.AUTHOR
) -> list[Odds]:
    """The odds, with one row for attackers that fare alike and one column for such targets; or none."""
    rows: dict[tuple[Way, ...], list[str]] = {}
    for attacker in attackers:
        if attacker.ways:
            rows.setdefault(attacker.ways, []).append(attacker.name)
    columns: dict[object, list[int]] = {}
    for at in range(len(targets)):
        columns.setdefault(tuple(way.cells[at] for ways in rows for way in ways), []).append(at)
    if not rows or not columns:
        return []

    def narrowed(way: Way) -> Way:
        return replace(way, cells=tuple(way.cells[alike[0]] for alike in columns.values()))

    merged = tuple(Attacker(", ".join(names), tuple(map(narrowed, ways))) for ways, names in rows.items())
    heads = tuple(", ".join(targets[at] for at in alike) for alike in columns.values())
    return [Odds(merged, heads, note, origin)]
