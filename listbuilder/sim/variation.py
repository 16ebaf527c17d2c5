"""Random steps from one legal list to another, made through any game's forms."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

from listbuilder.core.force import Force
from listbuilder.core.forms import Field, Flag, Group, Number, PickMany, PickOne, value_of
from listbuilder.core.game import THEMES
from listbuilder.core.roster import MOST_COUNT, Roster, Unit

_TRIES = 6
_WHOLE_ROW = 0.6  # How often a change is made to all of a row, and not to one of its miniatures.
_NUMBER_STEPS = (-3, -2, -1, -1, 1, 1, 2, 3)


def varied(force: Force, same_models: bool, rng: Random) -> Roster | None:
    """A legal list near this one, if one is found. With `same_models`, kinds and counts stay as they are."""
    own = force.advice.variation(force.roster, same_models, rng)
    if own and force.with_roster(own).verdict.legal:
        return own
    for _ in range(_TRIES):
        draft = _Draft(force, same_models, rng)
        draft.change()
        if draft.roster != force.roster and force.with_roster(draft.roster).verdict.legal:
            return draft.roster
    return None


class _Draft:
    """A list that is changed at random, and then brought back to its points."""

    def __init__(self, force: Force, same_models: bool, rng: Random) -> None:
        self.roster = force.roster
        self._force = force
        self._lists = force.lists
        self._same_models = same_models
        self._rng = rng

    def change(self) -> None:
        steps: dict[Callable[[Unit], None], float] = {self._other_option: 5}
        if not self._same_models:
            steps |= {self._other_kind: 1, self._more: 2, self._fewer: 2, self._recruit_for: 2}
        for step in self._rng.choices(list(steps), list(steps.values()), k=self._rng.choice((1, 1, 2, 3))):
            if free := self._free():
                step(self._rng.choice(free))
        if self._same_models:
            self._save_on_options()
        else:
            self._shed()
            self._spend()
        self._join_rows()

    def _free(self) -> list[Unit]:
        return [unit for unit in self.roster.units if not unit.locked]

    def _left(self) -> int:
        spent = sum(self._lists.cost(unit) * unit.count for unit in self.roster.units)
        return self._force.verdict.limit - spent

    def _other_option(self, unit: Unit) -> None:
        if fields := self._lists.unit_form(self.roster, unit)[1:]:
            field = self._rng.choice(fields)
            value = _other_value(field, value_of(field, unit.values), self._rng)
            self._put(unit, unit.with_values({field.key: value}))

    def _other_kind(self, unit: Unit) -> None:
        kind = self._rng.choice(self._lists.catalogue(self.roster)).value
        self._put(unit, replace(self._lists.with_kind(self.roster, unit, kind), name=kind))

    def _put(self, old: Unit, new: Unit) -> None:
        """Change a row, or one of its miniatures."""
        if old.count == 1 or self._rng.random() < _WHOLE_ROW:
            self.roster = self.roster.with_unit(new)
        else:
            self._recount(old, old.count - 1)
            self.roster = self.roster.adding(
                replace(self._lists.copy_of(new), count=1), self.roster.index(old.id) + 1
            )

    def _more(self, unit: Unit) -> None:
        self._recount(unit, unit.count + self._rng.randint(1, unit.count))

    def _fewer(self, unit: Unit) -> None:
        self._recount(unit, self._rng.randrange(unit.count))

    def _recruit_for(self, unit: Unit) -> None:
        """Spend about what some of a row cost on one kind of recruit."""
        self._fewer(unit)
        recruit = self._force.advice.recruit(self.roster, self._rng.choice(THEMES), self._rng)
        count = min(max(self._left() // max(self._lists.cost(recruit), 1), 1), MOST_COUNT)
        self.roster = self.roster.adding(replace(recruit, count=count))

    def _recount(self, unit: Unit, count: int) -> None:
        counted = replace(unit, count=min(count, MOST_COUNT))
        self.roster = self.roster.with_unit(counted) if count else self.roster.without(unit.id)

    def _shed(self) -> None:
        while self._left() < 0 and (free := self._free()):
            (unit,) = self._rng.choices(free, [unit.count for unit in free])
            self._recount(unit, unit.count - 1)

    def _spend(self) -> None:
        """Lengthen rows while there are points. A row of one may be all that the rules allow of its kind."""
        while True:
            left = self._left()
            rows = [u for u in self._free() if 1 < u.count < MOST_COUNT and 0 < self._lists.cost(u) <= left]
            if not rows:
                return
            unit = self._rng.choice(rows)
            self._recount(unit, unit.count + 1)

    def _save_on_options(self) -> None:
        for _ in range(4 * _TRIES):
            left, before = self._left(), self.roster
            if left >= 0:
                return
            self._other_option(self._rng.choice(self._free()))
            if self._left() <= left:
                self.roster = before

    def _join_rows(self) -> None:
        units: list[Unit] = []
        for unit in self.roster.units:
            twin = next((i for i, other in enumerate(units) if _may_join(unit, other)), None)
            if twin is None:
                units.append(unit)
            else:
                units[twin] = replace(units[twin], count=units[twin].count + unit.count)
        self.roster = replace(self.roster, units=tuple(units))


def _may_join(unit: Unit, other: Unit) -> bool:
    alike = replace(unit, count=other.count) == other
    return alike and not unit.locked and unit.count + other.count <= MOST_COUNT


def _other_value(field: Field, value: Any, rng: Random) -> Any:
    match field:
        case Number():
            return min(max(value + rng.choice(_NUMBER_STEPS), field.low), field.high)
        case Flag():
            return not value
        case PickOne():
            return rng.choice([option.value for option in field.options] or [value])
        case PickMany():
            name = rng.choice([option.value for option in field.options] or value)
            return [kept for kept in value if kept != name] if name in value else [*value, name]
        case Group():
            rows = list(value)
            row = {inner.key: _other_value(inner, inner.default, rng) for inner in field.fields}
            start = rng.randint(0, len(rows))
            rows[start : start + rng.randint(0, 1)] = [row] if rng.random() < 0.7 else []
            return rows[: field.most]
