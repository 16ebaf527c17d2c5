"""A list's `rules` key: house rules as a tree of changes to the game's data."""

from collections.abc import Mapping
from typing import Any

from listbuilder.core.force import Force
from listbuilder.core.roster import Values
from listbuilder.core.rules import KeyPath
from listbuilder.storage.yaml_text import YamlFile

UNKNOWN_RULES = "unknown_rules"
"""Where an open list keeps the house rules that the data does not know. A file has them under `rules`."""
_YES_NO = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


def with_value(tree: Values, path: KeyPath, value: object) -> dict[str, Any]:
    """The tree with this value at this path."""
    key, below = path[0], tree.get(path[0])
    if len(path) > 1:
        value = with_value(below if isinstance(below, Mapping) else {}, path[1:], value)
    return {**tree, key: value}


def without_value(tree: Values, path: KeyPath) -> dict[str, Any]:
    """The tree less this path, and less any branch that this leaves empty."""
    key, below = path[0], tree.get(path[0])
    if len(path) > 1:
        if not isinstance(below, Mapping):
            return dict(tree)
        if rest := without_value(below, path[1:]):
            return {**tree, key: rest}
    return {other: value for other, value in tree.items() if other != key}


def refuse_stray_bans(source: YamlFile, force: Force) -> None:
    """In a rules file, a mistyped ban would let every entry through."""
    banned = force.rules.data.banned
    faults = [
        (f"{advice[0].lower()}{advice[1:].rstrip('.')}", ("rules", "banned", banned.index(name)))
        for name, advice in force.stray_bans.items()
    ]
    if faults:
        raise source.errors(faults)


def respelled(overrides: Values, standard: Values) -> dict[str, Any]:
    """Hand-written house rules, with the data's own letter case, flags and lists."""
    keys = {key.casefold(): key for key in standard}
    result = {}
    for typed, value in overrides.items():
        key = keys.get(typed.casefold(), typed)
        key = typed if typed in standard or key in overrides or key in result else key
        usual = standard.get(key)
        if isinstance(value, Mapping) and isinstance(usual, Mapping):
            value = respelled(value, usual)
        elif isinstance(value, str) and isinstance(usual, bool):
            value = _YES_NO.get(value.casefold(), value)
        elif isinstance(value, str) and isinstance(usual, list):
            value = [item.strip() for item in value.split(",")]
        result[key] = value
    return result
