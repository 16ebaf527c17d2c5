"""Checking the options of an attack or a battle, which may come from a command or a file."""

from collections.abc import Iterable, Sequence
from typing import Any

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.forms import Field, Number, PickOne, filled
from listbuilder.core.roster import Values
from listbuilder.core.words import listed
from listbuilder.tabletop.layouts import Layout
from listbuilder.tabletop.matchup import BOTS


def one_of(what: str, value: object, known: Iterable[str]) -> str:
    """The value, if it is a known one."""
    names = list(known)
    if value not in names:
        raise ListbuilderError(f"there is no {what} “{value}”: use {listed(names, 'or')}")
    return str(value)


def chosen(fields: Sequence[Field], options: Values) -> dict[str, Any]:
    """Every field's value or default, if each is one that the field offers. A Layout is for `own_table`."""
    values = filled(fields, {key: value for key, value in options.items() if not isinstance(value, Layout)})
    for field in fields:
        value = values[field.key]
        if isinstance(field, PickOne):
            one_of(field.key.replace("_", " "), value, (option.value for option in field.options))
        elif isinstance(field, Number) and not field.low <= value <= field.high:
            raise ListbuilderError(f"{field.label} cannot be {value}: use {field.low} to {field.high}")
    return values


def require_bots(bots: Iterable[str]) -> None:
    """Refuse a name that is no bot's."""
    for bot in bots:
        one_of("bot", bot.partition("*")[0], BOTS)
