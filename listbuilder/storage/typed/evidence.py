"""Choosing among readings by stated costs and totals, the writer's habits and the points limit.

Evidence only takes readings away. Where it leaves several, or a doubtful one, the player is asked.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from listbuilder.core.roster import MOST_POINTS
from listbuilder.storage.typed.numbers import BARE, COSTS
from listbuilder.storage.typed.readings import Passage, Reading, Trust

Price = Callable[[Reading], int]


def weigh(
    passages: Sequence[Passage], price: Price, total: int | None, limit: int, agreed: bool
) -> list[Passage]:
    """Leave each passage the readings that stand. Returns those that only the limit decided.

    `total` is what the text says that the list costs. An `agreed` limit is one that is stated.
    """
    offered = [list(passage.readings) for passage in passages]
    for passage in passages:
        passage.had_rivals = passage.chosen is None
        _by_costs(passage)
    _by_proved_habits(passages)
    _by_habits(passages)
    is_whole = all(passage.readings for passage in passages)
    if total is not None and total <= MOST_POINTS and is_whole:
        _by_total(passages, price, total)
        _by_habits(passages)
    for passage in passages:
        if any(reading.trust is Trust.PLAIN for reading in passage.readings):
            passage.readings = [r for r in passage.readings if r.trust is not Trust.NEEDS_PROOF]
        passage.readings = _distinct(passage.readings)
    by_limit = _by_limit(passages, price, limit, agreed) if is_whole else []
    for passage, readings in zip(passages, offered, strict=True):
        if passage.chosen is None and readings:
            passage.question = passage.doubt
            lone = len(passage.readings) == 1
            passage.readings = _distinct([*passage.readings, *(readings if lone else ())])
    return by_limit


def _distinct(readings: list[Reading]) -> list[Reading]:
    """One of each that differ, and that the most trusted."""
    kept: list[Reading] = []
    for reading in sorted(readings, key=lambda reading: (reading.trust, bool(reading.clash))):
        if all((reading.units, reading.facts) != (other.units, other.facts) for other in kept):
            kept.append(reading)
    return kept


def _proved(reading: Reading) -> Reading:
    return replace(reading, trust=Trust.PLAIN) if reading.trust is Trust.NEEDS_PROOF else reading


def _by_costs(passage: Passage) -> None:
    """A stated cost rules out the readings against it, if that leaves units, and proves the others."""
    standing = [reading for reading in passage.readings if not reading.clash]
    if any(reading.units for reading in standing):
        passage.readings = [_proved(reading) if reading.proved else reading for reading in standing]


def _by_proved_habits(passages: Sequence[Passage]) -> None:
    """One unlabelled number may equal a cost by chance. Those of every line, or of three, do not."""
    listed = [passage for passage in passages if passage.names_units]
    costed = [passage for passage in listed if any(map(_has_bare_cost, passage.readings))]
    if len(costed) > 2 or len(costed) == len(listed) > 1:
        for passage in costed:
            passage.readings = [r for r in passage.readings if _has_bare_cost(r) or not r.units]


def _has_bare_cost(reading: Reading) -> bool:
    return reading.proved and any(way == "cost" for _, way in reading.habits)


def _by_habits(passages: Sequence[Passage]) -> None:
    """Lines that can be read in only one way show how their writer writes."""
    ways: dict[str, set[str]] = defaultdict(set)
    for passage in passages:
        sure = [reading for reading in passage.readings if not reading.clash]
        if any(reading.trust is Trust.PLAIN for reading in sure):
            for matter, way in frozenset.intersection(*(reading.habits for reading in sure)):
                ways[matter].add(way)
    known = {matter: way for matter, (way, *others) in ways.items() if not others}
    for passage in passages:
        kept = [r for r in passage.readings if all(known.get(matter, way) == way for matter, way in r.habits)]
        if not kept or all(reading.clash for reading in kept):
            continue
        if _best(kept) > _best(passage.readings):  # The habit and the line itself disagree.
            passage.readings = [_proved(reading) for reading in passage.readings]
        else:
            shown = [any(matter in known and matter != COSTS for matter, _ in r.habits) for r in kept]
            passage.readings = [_proved(r) if has else r for r, has in zip(kept, shown, strict=True)]


def _best(readings: list[Reading]) -> Trust:
    return min(reading.trust for reading in readings)


def _by_total(passages: Sequence[Passage], price: Price, total: int) -> None:
    """Keep the readings with which the list can come to the total. The likeliest are tried first."""
    likeliest = [
        [r for r in p.readings if r.trust == _best(p.readings) or r.trust is Trust.NEEDS_ASKING]
        for p in passages
    ]
    fitting = _fitting(likeliest, price, total) or _fitting([p.readings for p in passages], price, total)
    for passage, readings in zip(passages, fitting, strict=False):
        if _best(readings) > _best(passage.readings):
            passage.readings = [_proved(reading) for reading in passage.readings]
        else:
            passage.readings = [_proved(reading) for reading in readings]


def _fitting(options: list[list[Reading]], price: Price, total: int) -> list[list[Reading]]:
    """Each passage's readings that can be part of this total. A set of sums is an int's bits."""
    priced = [[(r, points) for r in readings if 0 <= (points := price(r)) <= total] for readings in options]
    reached = [1]
    for readings in priced:
        sums = 0
        for _, points in readings:
            sums |= reached[-1] << points
        reached.append(sums & ((2 << total) - 1))
    if not reached.pop() >> total:
        return []
    wanted, fitting = 1 << total, []
    for readings, before in zip(reversed(priced), reversed(reached), strict=True):
        kept = [(reading, points) for reading, points in readings if (before << points) & wanted]
        fitting.append([reading for reading, _ in kept])
        wanted, after = 0, wanted
        for _, points in kept:
            wanted |= after >> points
    return fitting[::-1]


def _by_limit(passages: Sequence[Passage], price: Price, limit: int, agreed: bool) -> list[Passage]:
    """Settle whether costs are for each or for the line, if only one makes a list of about this size."""
    unsettled = [passage for passage in passages if passage.chosen is None]
    both = [
        {
            way: r
            for r in p.readings
            if not r.trust and not r.clash
            for matter, way in r.habits
            if matter == COSTS
        }
        for p in unsettled
    ]
    if not both or any(
        len(ways) != 2 or len(p.readings) != 2 for ways, p in zip(both, unsettled, strict=True)
    ):
        return []
    settled = sum(price(passage.chosen) for passage in passages if passage.chosen)
    each, line = (settled + sum(price(ways[way]) for ways in both) for way in ("each", "line"))
    absurd = (each > 1.5 * limit and line > 0.8 * limit) or any(price(w["each"]) > limit for w in both)
    if line <= limit and (absurd or (agreed and line == limit)):
        way = "line"
    elif line < 0.9 * limit <= each <= limit and all(BARE in ways["each"].habits for ways in both):
        way = "each"
    else:
        return []
    for passage, ways in zip(unsettled, both, strict=True):
        passage.readings = [ways[way]]
    return unsettled
