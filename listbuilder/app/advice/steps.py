"""Lists that are a few edits cheaper or dearer than one, to make it weaker or stronger by degrees."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from listbuilder.app.advice.form_edits import option_edits
from listbuilder.core.force import Force
from listbuilder.core.roster import MOST_COUNT, MOST_POINTS, Roster, Unit
from listbuilder.sim.limits import Limits

_MOST_EDITS = 8
_MOST_ROWS = 12
_WIDTH = 24  # Lists kept for each number of edits, and twice as many for one edit.
_PARENTS = 3
_MORE_MINIATURES = 0.1  # What each miniature after the first adds to an edit of a row.
_OTHER_MODEL = 1.5
_SHORTER_ROW = 4.0


@dataclass(frozen=True)
class Step:
    """A list, how many changes it counts as, and what they add to the points."""

    roster: Roster
    changes: float
    points: int
    edited: frozenset[tuple[str, str]] = frozenset()


def steps(force: Force, limits: Limits, reach: int, rng: Random, shorten: bool = False) -> list[Step]:
    """Lists that add up to about `reach` points, or save as many if it is negative, in ever more edits.

    One that outgrows its points gets a higher limit.
    With `shorten`, rows may lose all but one of their miniatures even where the models must stay.
    """
    found: list[Step] = []
    parents = [Step(force.roster, 0, 0)]
    for edits in range(_MOST_EDITS):
        children = [
            child
            for parent in parents
            for child in _children(force, parent, limits, shorten, rng)
            if child.points != parent.points and (child.points > parent.points) == (reach > 0)
        ]
        level = _spread(force, children, limits, _WIDTH if edits else 2 * _WIDTH, rng)
        found += level
        going = [step for step in level if abs(step.points) < abs(reach)]
        if edits and len(going) < 0.75 * len(level):
            break
        going.sort(key=lambda step: -abs(step.points) / step.changes)
        parents = going[:1] + rng.sample(going[1:8], min(len(going[1:8]), _PARENTS - 1))
    return found


def sittings_out(force: Force, rng: Random) -> list[tuple[Unit, ...]]:
    """Sets of miniatures to leave out, as rows with counts: each one alone, and ever more."""
    rows = _spare_rows(force)
    singles = [number for number, unit in enumerate(rows) for _ in range(unit.count)]
    found: set[tuple[int, ...]] = {(number,) for number in singles}
    for _ in range(_WIDTH):
        order = rng.sample(singles, len(singles))
        if rng.random() < 0.5:  # Row by row, which is easier to say and to remember.
            order.sort(key=order.copy().index)
        most = min(len(order), len(force.miniatures) - 1, 2 * _WIDTH)
        found |= {tuple(sorted(order[:size])) for size in range(2, most + 1)}
    return [
        tuple(replace(rows[number], count=out.count(number)) for number in dict.fromkeys(out))
        for out in sorted(found)
    ]


def _spare_rows(force: Force) -> list[Unit]:
    """The rows that may sit out. Leaders play, and so do those without whom a map could not be built."""
    rows = [unit for unit in force.roster.units if not (unit.locked or force.advice.leads(unit))]
    if not (force.verdict.legal and force.lists.tile_map(force.roster)):
        return rows
    spare, rest = [], force.roster
    for unit in rows:
        fewer = rest.without(unit.id)
        if not any(check.tiles for check in force.lists.judge(fewer).problems):
            spare.append(unit)
            rest = fewer
    return spare


def _children(origin: Force, parent: Step, limits: Limits, shorten: bool, rng: Random) -> Iterator[Step]:
    force = origin.with_roster(parent.roster)
    rows = [unit for unit in force.roster.units if not unit.locked]
    for unit in rng.sample(rows, min(len(rows), _MOST_ROWS // 3 if parent.edited else _MOST_ROWS)):
        recounts = _other_counts(force, unit, limits) if shorten or not limits.same_models else ()
        for key, step in (*_other_options(force, unit, limits), *recounts):
            if (unit.name, key) not in parent.edited:
                changes, points = parent.changes + step.changes, parent.points + step.points
                yield Step(step.roster, changes, points, parent.edited | {(unit.name, key)})


def _other_options(force: Force, unit: Unit, limits: Limits) -> Iterator[tuple[str, Step]]:
    """Each other value of a field: for the whole row and, unless it has places on a map, for some of it."""
    keys = {field.key for field in limits.open_fields(force, unit)}
    placed = force.lists.copy_of(unit) != unit
    counts = [unit.count] if placed else sorted({1, (unit.count + 1) // 2, unit.count})
    for edit in option_edits(force, [unit]):
        changed = edit.roster.unit(unit.id)
        key = next((key for key in keys if changed.values.get(key) != unit.values.get(key)), None)
        for count in counts if key and edit.points else ():
            roster = edit.roster
            if count < unit.count:
                rest = force.roster.with_unit(replace(unit, count=unit.count - count))
                roster = rest.adding(replace(changed, count=count), rest.index(unit.id) + 1)
            changes = (_OTHER_MODEL if key in force.advice.modelled else 1) + _MORE_MINIATURES * (count - 1)
            yield str(key), Step(roster, changes, edit.points // unit.count * count)


def _other_counts(force: Force, unit: Unit, limits: Limits) -> Iterator[tuple[str, Step]]:
    if limits.same_models:
        counts, changes = range(1, unit.count), _SHORTER_ROW
    else:
        counts, changes = range(min(2 * unit.count, MOST_COUNT) + 1), _OTHER_MODEL
    for count in counts:
        more = count - unit.count
        roster = (
            force.roster.with_unit(replace(unit, count=count)) if count else force.roster.without(unit.id)
        )
        yield "count", Step(roster, changes + _MORE_MINIATURES * abs(more), more * force.lists.cost(unit))


def _spread(force: Force, children: list[Step], limits: Limits, most: int, rng: Random) -> list[Step]:
    """Some that are allowed, from the smallest shift of points to the largest."""
    rng.shuffle(children)
    children.sort(key=lambda step: abs(step.points))
    size = max(-(-len(children) // most), 1)
    kept = []
    for start in range(0, len(children), size):
        for step in children[start : start + size][:3]:
            points = force.verdict.points + step.points
            if force.verdict.limit < points <= MOST_POINTS and step.points > 0:
                step = replace(step, roster=replace(step.roster, points=points))
            # These edits add no miniature where the models must stay, and may shorten a row.
            if replace(limits, same_models=False).allow(force, step.roster):
                kept.append(step)
                break
    return kept
