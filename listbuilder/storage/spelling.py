"""Forgiving the letter case of hand-written keys and options."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from listbuilder.core.force import Force
from listbuilder.core.forms import Field, Group, Option, PickMany, PickOne
from listbuilder.core.roster import Unit, Values
from listbuilder.core.schema import Fields

# A form costs more than all the rest of reading a unit, and a library makes the same choices over and over.
_well_spelled: set[tuple[tuple[str, str, str], str, str]] = set()
_MOST_REMEMBERED = 20_000
# Unicode does not take these apart.
_SPELLED_OUT = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "×": "x", "'": "", "’": ""}
)


@cache
def keys_of(*models: type[Fields]) -> frozenset[str]:
    """The keys that these models have in a file."""
    return frozenset(field.alias or name for model in models for name, field in model.model_fields.items())


@cache
def required_keys(model: type[Fields]) -> frozenset[str]:
    """The keys that have no default."""
    return frozenset(field.alias or name for name, field in model.model_fields.items() if field.is_required())


def folded(text: str) -> str:
    """Text without its letter case and spacing."""
    return " ".join(text.split()).casefold()


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Text without letter case, accents, ligatures or apostrophes."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_SPELLED_OUT)
    return "".join(char for char in letters if not unicodedata.combining(char))


def with_known_keys(data: Values, known: frozenset[str]) -> dict[str, Any]:
    """The entries, with known keys in lower case. A known key with no value counts as left out."""
    result: dict[str, Any] = {}
    for key, value in data.items():
        if key not in known and (lower := folded(key)) in known and lower not in data and lower not in result:
            key = lower
        if key not in known:
            result[key] = value
        elif value is not None:
            # As text, true is still a flag to pydantic, and no longer the number 1.
            result[key] = str(value).lower() if isinstance(value, bool) else value
    return result


def respelled_unit(force: Force, unit: Unit) -> Unit:
    """The unit, with every option as its form spells it."""
    scope = (force.game.id, force.rules.edition, force.kind(unit))
    choices = {(scope, key, repr(value)) for key, value in unit.values.items() if not isinstance(value, int)}
    if choices <= _well_spelled and not force.roster.rules:
        return unit
    spelled = with_known_options(force.lists.unit_form(force.roster, unit), unit.values)
    if spelled != unit.values:  # The rest of a form depends on the kind, so it takes a second look.
        unit = replace(unit, values=spelled)
        return replace(unit, values=with_known_options(force.lists.unit_form(force.roster, unit), spelled))
    if len(_well_spelled) < _MOST_REMEMBERED and not force.roster.rules:
        _well_spelled.update(choice for choice in choices if len(choice[2]) < 200)
    return unit


def with_known_options(fields: Sequence[Field], values: Values) -> Values:
    """The values, with every option as the form spells it. Unknown ones stay."""
    result = dict(values)
    for field in fields:
        value = values.get(field.key)
        if isinstance(field, PickOne) and isinstance(value, str):
            result[field.key] = _spelled(value, field.options)
        elif isinstance(field, PickMany) and isinstance(value, list):
            result[field.key] = [_spelled(item, field.options) for item in value]
        elif isinstance(field, Group) and isinstance(value, list):
            rows = (with_known_options(field.fields, r) if isinstance(r, Mapping) else r for r in value)
            result[field.key] = list(rows)
    return result


def _spelled(value: Any, options: Iterable[Option]) -> Any:
    for option in options:
        if option.value == value:
            return value
    typed = plain(folded(str(value))[:200])
    return next((option.value for option in options if plain(folded(option.value)) == typed), value)
