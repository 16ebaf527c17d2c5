"""Making a list legal step by step, in a game that cannot work out the nearest legal list itself."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice

from listbuilder.app.advice.bulk_edits import fewest_removed, in_bulk
from listbuilder.app.advice.form_edits import (
    POINTS,
    Edit,
    broken,
    is_large,
    may_become,
    own_repairs,
    savings,
    size,
    sorts_of_edit,
)
from listbuilder.core.force import Force
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.verdict import Check, Verdict

Watch = Callable[[float], None]
"""Is told often how much of the work is done, from 0 to 1. It stops the work by raising."""

_FIRST_ROWS = 24
_MOST_TRIMS = 4
_MOST_RESTORED = 24


def unwatched(done: float) -> None:
    """The Watch of work that nobody waits to see."""


class Mending:
    """Takes edits that each leave less broken, until only the tolerated rules are. Points come last.

    A large list is mended many rows at a time, so that it is judged a bounded number of times.
    """

    def __init__(self, start: Force, tolerated: Collection[str] = (), watch: Watch = unwatched) -> None:
        self._start = start
        self._tolerated = set(tolerated)
        self._watch = watch
        self._fruitless: set[tuple[str, int]] = set()  # A sort of edit that failed a rule is not tried again.
        self._cut_for: set[str] = set()
        self._done = 0.0

    def result(self) -> Roster | None:
        """The mended list, if a way to it is found."""
        force = self._start
        rules = [check.rule for check in self._problems(force)]
        for number, rule in enumerate(rules if is_large(force) else ()):
            check = next((check for check in force.verdict.problems if check.rule == rule), None)
            if check and rule != POINTS:
                force = self._in_bulk(force, check, number / len(rules), 1 / len(rules)) or force
        if POINTS not in self._tolerated:
            force = self._thinned(_docked(force))
        while problems := self._problems(force):
            self._report(1 - len(problems) / len(rules))
            better = next(filter(None, (self._step(force, check) for check in problems)), None)
            better = better or self._cut(force, problems)
            if better is None:
                return None
            force = better
        return self._restored(force).roster

    def _report(self, done: float = 0) -> None:
        self._done = max(self._done, done)
        self._watch(self._done)

    def _problems(self, force: Force) -> list[Check]:
        problems = [check for check in force.verdict.problems if check.rule not in self._tolerated]
        return sorted(problems, key=lambda check: check.rule == POINTS)

    def _faults(self, verdict: Verdict) -> int:
        """How much is broken besides the points: each rule, and each unit and tile involved."""
        problems = [check for check in verdict.problems if check.rule not in {*self._tolerated, POINTS}]
        return sum(1 + len(check.units) + len(check.tiles) for check in problems)

    def _after(self, force: Force, edits: Iterable[Edit]) -> Iterator[Force]:
        for edit in edits:
            self._report()
            if may_become(force.roster, edit.roster):
                yield force.with_roster(edit.roster)

    def _in_bulk(self, force: Force, check: Check, done: float = 0, share: float = 0) -> Force | None:
        faults = self._faults(force.verdict)
        results = in_bulk(force, check, lambda part: self._report(done + share * part))
        return next((after for after in results if self._faults(after.verdict) < faults), None)

    def _step(self, force: Force, check: Check) -> Force | None:
        if check.rule == POINTS:
            return self._saving_step(force, check)
        if is_large(force) and (better := self._in_bulk(force, check)):
            return better
        faults, sorts = self._faults(force.verdict), sorts_of_edit(force, check)
        for number, sort in enumerate(sorts):
            if (check.rule, number) in self._fruitless:
                continue
            found = (after for after in self._after(force, sort()) if self._faults(after.verdict) < faults)
            if first := next(found, None):
                # Of the game's own repairs, one that is affordable spares the list a cut elsewhere.
                others = chain([first], islice(found, 3) if number == 0 else ())
                return next((after for after in others if _over(after) <= max(_over(force), 0)), first)
            if 0 < number < len(sorts) - 1:  # The game's own repairs and the last resort always stay.
                self._fruitless.add((check.rule, number))
        return None

    def _cut(self, force: Force, problems: list[Check]) -> Force | None:
        """Out of a dead end, once for each rule: remove what breaks it, even if another then breaks."""
        for check in problems:
            if check.rule != POINTS and check.rule not in self._cut_for:
                self._cut_for.add(check.rule)
                if after := next(fewest_removed(force, check), None):
                    return after
        return None

    def _saving_step(self, force: Force, check: Check) -> Force | None:
        """The smallest edit that saves enough, or with none, the one that saves the most."""
        edits = [edit for edit in chain(own_repairs(force, check), savings(force)) if edit.points < 0]
        cut = self._best_saving(force, edits)
        if cut and size(cut.roster) < size(force.roster) and -_over(cut) > _over(force):
            return self._trimmed(force) or cut  # A whole miniature is far more than is needed.
        return cut

    def _best_saving(self, force: Force, edits: list[Edit]) -> Force | None:
        over, faults = _over(force), self._faults(force.verdict)
        enough = sorted((edit for edit in edits if -edit.points >= over), key=lambda edit: -edit.points)
        others = sorted((edit for edit in edits if -edit.points < over), key=lambda edit: edit.points)
        most = 40 if is_large(force) else 120
        for after in self._after(force, [*enough[:most], *others[:most]]):
            if self._faults(after.verdict) <= faults and _over(after) < over:
                return after
        return None

    def _trimmed(self, force: Force) -> Force | None:
        """The list within its points by a few cheaper options, with every miniature kept."""
        for _ in range(_MOST_TRIMS):
            edits = [edit for edit in savings(force, any_row=True) if size(edit.roster) == size(force.roster)]
            cheaper = self._best_saving(force, edits)
            if cheaper is None or _over(cheaper) <= 0:
                return cheaper
            force = cheaper
        return None

    def _thinned(self, force: Force) -> Force:
        """Shorten the dearest rows while the list is over its points by more than one of their miniatures."""
        free = [unit for unit in force.roster.units if not unit.locked]
        rows = {unit.id: force.lists.cost(unit) for unit in free[: 2 * _FIRST_ROWS]}
        while True:
            self._report()
            over = _over(force)
            units = [u for u in force.roster.units if u.count > 1 and 0 < rows.get(u.id, 0) < over]
            if not units:
                return force
            unit = max(units, key=lambda unit: rows[unit.id] * (unit.count - 1))
            fewer = min(unit.count // 2, (over - 1) // rows[unit.id])
            thinner = force.with_roster(force.roster.with_unit(replace(unit, count=unit.count - fewer)))
            if broken(thinner) <= broken(force):
                force = thinner
            else:
                del rows[unit.id]

    def _restored(self, force: Force) -> Force:
        """Take back each change to a row that later steps have made needless."""
        start = self._start.roster.units
        place = {unit.id: number for number, unit in enumerate(start)}
        now = {unit.id: unit for unit in force.roster.units}

        def price(unit: Unit | None) -> int:
            return force.lists.cost(unit) * unit.count if unit else 0

        changed = (old for old in start if now.get(old.id) != old)
        affordable = (old for old in changed if price(old) - price(now.get(old.id)) <= max(-_over(force), 0))
        for old in islice(affordable, _MOST_RESTORED):
            self._report()
            if old.id in now:
                roster = force.roster.with_unit(old)
            else:
                units = force.roster.units
                row = next(
                    (n for n, u in enumerate(units) if place.get(u.id, -1) > place[old.id]), len(units)
                )
                roster = replace(force.roster, units=(*units[:row], old, *units[row:]))
            if may_become(force.roster, roster) and not self._problems(trial := force.with_roster(roster)):
                force = trial
        return force


def _over(force: Force) -> int:
    return force.verdict.points - force.verdict.limit


def _docked(force: Force) -> Force:
    """Take the last rows off a long list while it stays over its points. The first of each kind stays."""
    over, gone = _over(force), set()
    firsts = {force.kind(unit): unit.id for unit in reversed(force.roster.units)}
    free = [unit for unit in force.roster.units if not unit.locked]
    for unit in reversed(free[_FIRST_ROWS:]):
        if firsts[force.kind(unit)] != unit.id and (cost := force.lists.cost(unit) * unit.count) < over:
            over -= cost
            gone.add(unit.id)
    kept = tuple(unit for unit in force.roster.units if unit.id not in gone)
    return force.with_roster(replace(force.roster, units=kept)) if gone else force
