"""The builder's edits. Each returns the new list, and leaves judging it to the verdict."""

from dataclasses import replace
from typing import Any

from listbuilder.app.house_rules import with_rule
from listbuilder.core.force import Force
from listbuilder.core.forms import Flag, value_of
from listbuilder.core.roster import Roster, Unit

RULES_PREFIX = "rules."


def add_kind(force: Force, kind: str) -> Roster:
    """Add a new unit of this kind."""
    return force.roster.adding(force.lists.new_unit(force.roster, kind))


def add_copy(force: Force, unit: Unit, row: int | None = None) -> Roster:
    """Add a copy of a unit, less what only one unit may have if another already has it."""
    taken = {
        field.key: None
        for field in force.lists.unit_form(force.roster, unit)
        if isinstance(field, Flag)
        and field.exclusive
        and any(value_of(field, other.values) for other in force.roster.units)
    }
    return force.roster.adding(force.lists.copy_of(unit).with_values(taken), row)


def set_field(force: Force, unit_id: int, key: str, value: Any) -> Roster:
    """Set one of the game's fields of a unit."""
    roster, unit = force.roster, force.roster.unit(unit_id)
    if key == force.game.kind_key:
        if value == force.kind(unit):
            return roster
        name = value if unit.name == force.kind(unit) else unit.name
        return roster.with_unit(replace(force.lists.with_kind(roster, unit, value), name=name))
    field = next(field for field in force.lists.unit_form(roster, unit) if field.key == key)
    if isinstance(field, Flag) and field.exclusive and value:
        roster = replace(roster, units=tuple(other.with_values({key: None}) for other in roster.units))
    unset = isinstance(field, Flag) and not value and not field.default
    return roster.with_unit(unit.with_values({key: None if unset else value}))


def set_list_field(force: Force, key: str, value: Any) -> Roster:
    """Set one of the game's fields of the list. A key that starts with `rules.` is a path into its rules."""
    if not key.startswith(RULES_PREFIX):
        return force.roster.with_values({key: None if value == "" else value})
    return with_rule(force, tuple(key.removeprefix(RULES_PREFIX).split(".")), value).roster


def set_edition(force: Force, edition: str) -> Roster:
    """Change the edition. A list at the standard size moves to the new edition's standard size."""
    standard = force.rules.limit(force.roster) == force.rules.data.points
    return replace(force.roster, edition=edition, points=None if standard else force.roster.points)
