"""Meeting the event rule that no two units of a list are alike."""

from collections.abc import Iterator

from listbuilder.core.force import Force
from listbuilder.core.forms import Number, PickMany, PickOne, value_of
from listbuilder.core.game import Fix
from listbuilder.core.roster import Unit

_MOST_MINIATURES = 40
_MOST_TRIES = 12


def told_apart(force: Force) -> Iterator[Fix]:
    """The list with one small change to each twin. A twin goes if no change suits the other rules."""
    if len(force.miniatures) > _MOST_MINIATURES:
        return
    single, roster = force.game.careers(force.rules).single, force.roster
    for unit in force.roster.units:
        if unit.count > 1 and not unit.locked:
            roster = roster.with_unit(single(unit, 0))
            for copy in range(1, unit.count):
                roster = roster.adding(single(unit, copy), roster.index(unit.id) + copy)
    tolerated = {check.rule for check in force.verdict.problems} | {"points"}
    taken, seen = set(map(force.profile, roster.units)), set()
    for unit in sorted(roster.units, key=lambda unit: not unit.locked):
        if force.profile(unit) in seen and not unit.locked:
            cost = force.lists.cost(unit)
            fresh = [other for other in _variants(force, unit) if force.profile(other) not in taken]
            fresh.sort(
                key=lambda other: (force.lists.cost(other) > cost, abs(force.lists.cost(other) - cost))
            )
            for other in fresh[:_MOST_TRIES]:
                if {c.rule for c in force.with_roster(roster.with_unit(other)).verdict.problems} <= tolerated:
                    roster = roster.with_unit(other)
                    taken.add(force.profile(other))
                    break
            else:
                roster = roster.without(unit.id)
        seen.add(force.profile(unit))
    yield Fix("Make each of them a little different", roster)


def _variants(force: Force, unit: Unit) -> Iterator[Unit]:
    """The unit with one field changed by one step, and last as another kind."""
    kind, *fields = force.lists.unit_form(force.roster, unit)
    for field in fields:
        value = value_of(field, unit.values)
        values: list[object] = []
        if isinstance(field, Number):
            values = [number for number in (value - 1, value + 1) if field.low <= number <= field.high]
        elif isinstance(field, PickOne):
            values = [option.value for option in field.options]
        elif isinstance(field, PickMany):
            values = [sorted({*value} ^ {option.value}) for option in field.options]
        yield from (unit.with_values({field.key: each}) for each in values)
    for option in kind.options if isinstance(kind, PickOne) else ():
        yield force.lists.with_kind(force.roster, unit, option.value)
