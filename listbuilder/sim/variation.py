"""Random steps from one legal list to another, made through any game's forms."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

from listbuilder.core.force import Force
from listbuilder.core.forms import Field, Flag, Group, Number, PickMany, PickOne, value_of
from listbuilder.core.game import THEMES
from listbuilder.core.roster import MOST_COUNT, Roster, Unit
from listbuilder.sim.limits import Limits
from listbuilder.sim.stock import Stock

_FROM_STOCK = 0.4
_SPENDING = 0.7
_TRIES = 6
_WHOLE_ROW = 0.6  # How often a change is made to all of a row, and not to one of its miniatures.
_NUMBER_STEPS = (-3, -2, -1, -1, 1, 1, 2, 3)


def varied(
    force: Force, same_models: bool, rng: Random, *, same_leader: bool = False, stock: Stock | None = None
) -> Roster | None:
    """A list near this one that keeps to the rules and to these `Limits`, if one is found."""
    limits = Limits(same_models, same_leader, stock)
    # A game's own steps take no heed of the stock, so they seldom bring in what is spare.
    if not (stock and rng.random() < _FROM_STOCK):
        own = force.advice.variation(force.roster, same_models, rng)
        if own and limits.allow(force, own):
            return own
    for _ in range(_TRIES):
        draft = _Draft(force, limits, rng)
        draft.change()
        if draft.roster != force.roster and limits.allow(force, draft.roster):
            return draft.roster
    return None


def partly_undone(origin: Roster, roster: Roster, rng: Random) -> Roster | None:
    """The list with the rows of one name as they were in the origin, if any differ. It may be illegal."""

    def rows(of: Roster, name: str) -> list[Unit]:
        return [unit for unit in of.units if unit.name == name]

    names = dict.fromkeys(unit.name for unit in (*origin.units, *roster.units))
    changed = [name for name in names if rows(origin, name) != rows(roster, name)]
    if len(changed) < 2:
        return None
    name = rng.choice(changed)
    undone = roster.without(*(unit.id for unit in rows(roster, name)))
    for unit in rows(origin, name):
        undone = undone.adding(unit, origin.index(unit.id))
    return undone


class _Draft:
    """A list that is changed at random, and then brought back to its points."""

    def __init__(self, force: Force, limits: Limits, rng: Random) -> None:
        self.roster = force.roster
        self._force = force
        self._lists = force.lists
        self._limits = limits
        self._rng = rng

    def change(self) -> None:
        limits = self._limits
        steps: dict[Callable[[Unit], None], float] = {self._other_option: 5}
        if limits.stock and not limits.same_models:
            steps |= {self._swap_for_spare: 6, self._add_spare: 3, self._fewer: 1}
        elif not limits.same_models:
            steps |= {self._other_kind: 1, self._more: 2, self._fewer: 2, self._recruit_for: 2}
        for step in self._rng.choices(list(steps), list(steps.values()), k=self._rng.choice((1, 1, 2, 3))):
            if free := self._free():
                step(self._rng.choice(free))
        if limits.same_models or limits.stock:
            self._settle_on_options()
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
        if fields := self._limits.open_fields(self._force, unit):
            field = self._rng.choice(fields)
            value = _other_value(field, value_of(field, unit.values), self._rng)
            self._put(unit, unit.with_values({field.key: value}))

    def _other_kind(self, unit: Unit) -> None:
        kind = self._rng.choice(self._lists.catalogue(self.roster)).value
        self._put(unit, replace(self._lists.with_kind(self.roster, unit, kind), name=kind))

    def _put(self, old: Unit, new: Unit) -> None:
        """Change a row, or one of its miniatures."""
        placed = self._lists.copy_of(old) != old  # One that left such a row would lose its place.
        if old.count == 1 or placed or self._rng.random() < _WHOLE_ROW:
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

    def _swap_for_spare(self, unit: Unit) -> None:
        """Half the time the newcomer takes over the numbers in the row, and so about the same points."""
        if spare := self._spare():
            if self._rng.random() < 0.5:
                spare = spare.with_values({key: unit.values.get(key) for key in self._lists.columns})
            self.roster = self.roster.adding(spare)
            self._recount(unit, unit.count - 1)

    def _add_spare(self, unit: Unit) -> None:
        if spare := self._spare():
            self.roster = self.roster.adding(spare, self.roster.index(unit.id) + 1)

    def _spare(self) -> Unit | None:
        spares = self._limits.stock.spare(self.roster) if self._limits.stock else []
        if not spares:
            return None
        unit = self._lists.copy_of(replace(self._rng.choice(spares), count=1))
        fields = self._lists.unit_form(self.roster, unit)
        return unit.with_values({f.key: None for f in fields if isinstance(f, Flag) and f.exclusive})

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

    def _settle_on_options(self) -> None:
        """Save what is over the limit, and mostly spend what is under it."""
        spending = self._rng.random() < _SPENDING
        for _ in range(4 * _TRIES):
            left, before, free = self._left(), self.roster, self._free()
            if not free or left == 0 or (left > 0 and not spending):
                return
            self._other_option(self._rng.choice(free))
            now = self._left()
            if not (now > left if left < 0 else 0 <= now < left):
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
