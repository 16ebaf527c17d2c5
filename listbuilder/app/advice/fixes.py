"""Mending one broken rule, or all of them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from listbuilder.app.advice.differences import differences
from listbuilder.app.advice.form_edits import (
    Edit,
    additions,
    kind_edits,
    option_edits,
    removals,
    respellings,
)
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.game import Fix
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.verdict import Check, Verdict
from listbuilder.core.words import counted, listed

MOST_FIXES = 3
_POINTS = "points"
_TRIALS = 120  # Of each sort of edit, so that even an enormous list gets a quick answer.
_MOST_UNITS = 24
_SHOWN_CHANGES = 4


def fixes(force: Force, check: Check) -> list[Fix]:
    """Up to three small edits, each of which mends this rule and breaks no other."""
    if check.passed:
        return []
    others = _broken(force.verdict) - {check.rule}
    found: list[Fix] = []
    covered: set[object] = set()
    for edit in chain.from_iterable(sort() for sort in _sorts(force, check)):
        if edit.topic in covered or any(
            fix.roster == edit.roster or fix.label == edit.label for fix in found
        ):
            continue
        if any(_broken(after.verdict) <= others for after in _after(force, [edit])):
            found.append(Fix(edit.label, edit.roster))
            covered |= {edit.topic, *_touched(force.roster, edit.roster)}
            if len(found) == MOST_FIXES:
                break
    if not (found or _large(force)) and (mended := _stepwise(force, others)):  # No one edit is enough.
        return [Fix(_summary(force, mended), mended)]
    return found


def make_legal(force: Force) -> Fix:
    """The legal list that keeps the most of this one, labelled with what changed."""
    if force.verdict.legal:
        return Fix("Already legal: nothing changed", force.roster)
    roster = force.advice.nearest_legal(force.roster)
    if roster is None or not force.with_roster(roster).verdict.legal:
        roster = _stepwise(force, set())
    if roster is None:
        titles = listed(f"“{check.title}”" for check in force.verdict.problems)
        locked = any(unit.locked for unit in force.roster.units)
        raise ListbuilderError(
            f"No way was found to meet {titles} along with the other rules"
            + (f" while keeping what is locked: unlock a {force.words.unit}," if locked else ":")
            + " raise the points limit, or ease the house rules."
        )
    return Fix(_summary(force, roster), roster)


def keeps_locks(before: Roster, after: Roster) -> bool:
    """Whether every locked unit is still there, as it was."""
    return all(unit in after.units for unit in before.units if unit.locked)


def _touched(before: Roster, after: Roster) -> Iterator[tuple[int, str]]:
    """The fields that an edit changes, as the topics of the edits that would say the same again."""
    old = {unit.id: unit.values for unit in before.units}
    for unit in after.units:
        yield from (
            (unit.id, key) for key, value in unit.values.items() if old.get(unit.id, {}).get(key) != value
        )


def _summary(force: Force, roster: Roster) -> str:
    lines = differences(force, roster)
    if len(lines) > _SHOWN_CHANGES:
        lines[_SHOWN_CHANGES - 1 :] = [f"and {counted(len(lines) - _SHOWN_CHANGES + 1, 'more change')}"]
    return "; ".join(lines) or "Tidy the list"


def _large(force: Force) -> bool:
    return len(force.roster.units) > _MOST_UNITS


def _broken(verdict: Verdict) -> set[str]:
    return {check.rule for check in verdict.problems}


def _sorts(force: Force, check: Check) -> list[Callable[[], Iterable[Edit]]]:
    """The sorts of edit that may mend a rule, the gentlest first. Each gives its smallest first."""
    involved = [unit for unit in force.roster.units if unit.id in check.units and not unit.locked]

    def own() -> Iterator[Edit]:
        for fix in islice(force.advice.repairs(force.roster, check), _TRIALS):
            yield Edit(fix.label, fix.roster, 0, fix.label)

    def smallest(edits: Iterable[Edit]) -> list[Edit]:
        return sorted(edits, key=lambda edit: abs(edit.points))[:_TRIALS]

    if check.rule == _POINTS:
        over = force.verdict.points - force.verdict.limit
        return [own, lambda: smallest(edit for edit in _savings(force) if -edit.points >= over)]
    if not (check.units or check.tiles):
        return [own, lambda: additions(force)]
    few = involved[:_MOST_UNITS]
    return [
        own,
        lambda: respellings(force, few),
        lambda: smallest(option_edits(force, few)),
        lambda: smallest(kind_edits(force, few)),
        lambda: smallest(removals(force, involved[-MOST_FIXES:] if _large(force) else involved)),
    ]


def _savings(force: Force) -> Iterator[Edit]:
    """Edits that save points. Options are tried only on rows that cost enough to cover the excess."""
    over = force.verdict.points - force.verdict.limit
    free = [unit for unit in force.roster.units if not unit.locked]
    dear: Sequence[Unit] = [unit for unit in free if force.lists.cost(unit) * unit.count > over][:_MOST_UNITS]
    return (edit for edit in chain(option_edits(force, dear), removals(force, free)) if edit.points < 0)


def _stepwise(start: Force, tolerated: set[str]) -> Roster | None:
    """Take edits that each leave less broken, until only the tolerated rules are. Points come last."""
    force = start if _POINTS in tolerated else _thinned(_docked(start))
    fruitless: set[tuple[str, int]] = set()  # A sort of edit that failed a rule is not tried again.
    while problems := [check for check in force.verdict.problems if check.rule not in tolerated]:
        problems.sort(key=lambda check: check.rule == _POINTS)
        steps = (_step(force, check, tolerated, fruitless) for check in problems)
        if (better := next(filter(None, steps), None)) is None:
            return None
        force = better
    return force.roster


def _docked(force: Force) -> Force:
    """Take the last rows off a list that is too long to mend edit by edit, while it stays over its points."""
    over, gone = force.verdict.points - force.verdict.limit, []
    for unit in reversed(force.roster.units[_MOST_UNITS:]):
        if not unit.locked and (cost := force.lists.cost(unit) * unit.count) < over:
            over -= cost
            gone.append(unit.id)
    return force.with_roster(force.roster.without(*gone)) if gone else force


def _thinned(force: Force) -> Force:
    """Shorten the dearest rows while the list is over its points by more than one of their miniatures."""
    rows = {unit.id: force.lists.cost(unit) for unit in force.roster.units if not unit.locked}
    while True:
        over = force.verdict.points - force.verdict.limit
        units = [u for u in force.roster.units if u.count > 1 and 0 < rows.get(u.id, 0) < over]
        if not units:
            return force
        unit = max(units, key=lambda unit: rows[unit.id] * (unit.count - 1))
        fewer = min(unit.count // 2, (over - 1) // rows[unit.id])
        thinner = force.with_roster(force.roster.with_unit(replace(unit, count=unit.count - fewer)))
        if _broken(thinner.verdict) <= _broken(force.verdict):
            force = thinner
        else:
            del rows[unit.id]


def _step(force: Force, check: Check, tolerated: set[str], fruitless: set[tuple[str, int]]) -> Force | None:
    if check.rule == _POINTS:
        return _saving_step(force, check, tolerated)
    faults = _faults(force.verdict, tolerated)
    sorts = _sorts(force, check)
    for number, sort in enumerate(sorts):
        if (check.rule, number) not in fruitless:
            for after in _after(force, sort()):
                if _faults(after.verdict, tolerated) < faults:
                    return after
            if 0 < number < len(sorts) - 1:  # The game's own repairs and the last resort always stay.
                fruitless.add((check.rule, number))
    return None


def _saving_step(force: Force, check: Check, tolerated: set[str]) -> Force | None:
    """The smallest edit that saves enough, or with none, the one that saves the most."""
    faults = _faults(force.verdict, tolerated)
    for after in _after(force, chain.from_iterable(sort() for sort in _sorts(force, check))):
        if after.verdict.points <= after.verdict.limit and _faults(after.verdict, tolerated) <= faults:
            return after
    for after in _after(force, sorted(_savings(force), key=lambda edit: edit.points)[:_TRIALS]):
        if _faults(after.verdict, tolerated) <= faults and after.verdict.points < force.verdict.points:
            return after
    return None


def _after(force: Force, edits: Iterable[Edit]) -> Iterator[Force]:
    return (force.with_roster(edit.roster) for edit in edits if keeps_locks(force.roster, edit.roster))


def _faults(verdict: Verdict, tolerated: set[str]) -> int:
    """How much is broken besides the points: each rule, and each unit and tile involved."""
    problems = [check for check in verdict.problems if check.rule not in {*tolerated, _POINTS}]
    return sum(1 + len(check.units) + len(check.tiles) for check in problems)
