"""Edits of many rows at once. Each row is looked at alone, and halving finds how few need to change."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from listbuilder.app.advice.form_edits import (
    POINTS,
    as_kind,
    asks_for_removal,
    broken,
    may_become,
    own_repairs,
    sorts_of_edit,
)
from listbuilder.core.force import Force
from listbuilder.core.roster import Unit
from listbuilder.core.verdict import Check


def in_bulk(force: Force, check: Check, watch: Callable[[float], None]) -> Iterator[Force]:
    """The list with as few rows as will do mended, changed in kind or removed: the gentlest first."""
    involved = _involved(force, check)
    mended, known = [], dict[str, Unit | None]()
    for number, unit in enumerate(involved):
        watch(number / len(involved))
        key = repr((unit.values, unit.count, unit.name == force.kind(unit)))
        if key not in known:
            known[key] = _mended_alone(force, unit, check.rule)
        if model := known[key]:
            name = model.name if unit.name == force.kind(unit) else unit.name
            mended.append(replace(unit, name=name, values=model.values))
    yield from _fewest(force, check, mended)
    for edit in islice(own_repairs(force, check), 3):
        after = force.with_roster(edit.roster)
        if may_become(force.roster, edit.roster) and check.rule not in broken(after):
            yield after
    kinds = []
    for option in () if asks_for_removal(check) else force.lists.catalogue(force.roster):
        watch(1)
        changed = [as_kind(_alone(force, unit), unit, option.value) for unit in involved]
        pairs = zip(changed, involved, strict=True)
        kinds.append((sum(abs(force.lists.cost(a) - force.lists.cost(b)) for a, b in pairs), changed))
    for _, changed in sorted(kinds, key=lambda kind: kind[0]):
        watch(1)
        results = _fewest(force, check, changed)
        yield from (after for after in results if _no_rule_is_worse(force, after))
    yield from fewest_removed(force, check)


def fewest_removed(force: Force, check: Check) -> Iterator[Force]:
    """The list less the last of the miniatures that a rule is about, if that helps."""
    steps = [
        replace(unit, count=left) for unit in _involved(force, check) for left in range(unit.count)[::-1]
    ]
    return _fewest(force, check, steps)


def _no_rule_is_worse(before: Force, after: Force) -> bool:
    worse = set(_at_fault(after) - _at_fault(before)) | (broken(after) - broken(before))
    return worse <= {POINTS}


def _involved(force: Force, check: Check) -> list[Unit]:
    ids = set(check.units)
    return [unit for unit in reversed(force.roster.units) if unit.id in ids and not unit.locked]


def _fewest(force: Force, check: Check, changes: Sequence[Unit]) -> Iterator[Force]:
    """The list with the shortest run of these new rows that does as much for the rule as all of them do."""

    def after(count: int) -> Force:
        new = {unit.id: unit for unit in changes[:count]}
        units = (new.get(unit.id, unit) for unit in force.roster.units)
        return force.with_roster(replace(force.roster, units=tuple(unit for unit in units if unit.count)))

    def at_fault(count: int) -> int:
        return _at_fault(after(count))[check.rule]

    if changes and (least := at_fault(len(changes))) < len(check.units):
        yield after(bisect_left(range(len(changes)), True, key=lambda count: at_fault(count) <= least))


def _at_fault(force: Force) -> Counter[str]:
    """How many rows each rule finds fault with."""
    return Counter({check.rule: len(check.units) for check in force.verdict.problems})


def _alone(force: Force, unit: Unit) -> Force:
    return force.with_roster(replace(force.roster, units=(unit,)))


def _mended_alone(force: Force, unit: Unit, rule: str) -> Unit | None:
    """The unit after the gentlest edit that mends a rule, if it breaks that rule even with no others."""
    alone = _alone(force, unit)
    check = next((check for check in alone.verdict.problems if check.rule == rule and check.units), None)
    if check is None:
        return None
    others = {*+_at_fault(alone), POINTS} - {rule}
    # Mending a name can bring the unit's other faults to light, and they get their own turn.
    for edit in chain.from_iterable(sort() for sort in sorts_of_edit(alone, check)[:-1]):
        if [(each.id, each.count) for each in edit.roster.units] == [(unit.id, unit.count)]:
            faults = set(+_at_fault(force.with_roster(edit.roster)))
            if faults <= others or (edit.topic == (unit.id, "spelling") and rule not in faults):
                return edit.roster.units[0]
    return None
