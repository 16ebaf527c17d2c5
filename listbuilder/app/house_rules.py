"""Editing a list's house rules, for any game. Every edit returns the list under its new rules."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from listbuilder.app.registry import find_game, force_of, rules_of
from listbuilder.core import bans
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Values
from listbuilder.core.rules import KeyPath, leaves, shown, value_at
from listbuilder.core.schema import ban_key
from listbuilder.storage.findings import quoted
from listbuilder.storage.house_rules import with_value, without_value
from listbuilder.storage.spelling import folded
from listbuilder.storage.yaml_text import dump_yaml, parse_yaml

_BANNED = ("banned",)
_MOST_NAME = 60


@dataclass(frozen=True)
class RuleValue:
    """One value of the rules. `standard` is the edition's; `common` ones have a label of their own."""

    path: KeyPath
    label: str
    value: Any
    standard: Any
    origin: Origin
    changed: bool
    common: bool

    @property
    def text(self) -> str:
        """The value as a player reads and types it."""
        return as_typed(self.value)


@dataclass(frozen=True)
class Bounds:
    """What a value may be: a JSON Schema type, a range, or one of some choices."""

    type: str
    low: float | None
    high: float | None
    choices: tuple[str, ...]


def rule_values(force: Force) -> list[RuleValue]:
    """Every value but the bans, the common ones first."""
    rules, standard = force.rules, _standard(force)
    # Players mostly want the list's own points limit, which is no house rule.
    order = {key: index for index, key in enumerate(key for key in rules.book.labels if key != "points")}
    values = []
    for path, value in leaves(_dumped(force)):
        usual, common = value_at(standard, path), ".".join(path) in order
        if path != _BANNED:
            values.append(
                RuleValue(path, rules.label(path), value, usual, rules.origin(*path), value != usual, common)
            )
    return sorted(values, key=lambda value: order.get(".".join(value.path), len(order)))


def bounds(force: Force, path: KeyPath) -> Bounds:
    """What the game's data model allows at this path."""
    node = _schema_at(force, path)
    low, high = node.get("minimum", node.get("exclusiveMinimum")), node.get("maximum")
    return Bounds(node.get("type", ""), low, high, tuple(map(str, node.get("enum", ()))))


def description(force: Force, path: KeyPath) -> str:
    """What the game's data model calls the value at this path, where its key would not say enough."""
    return str(_schema_at(force, path).get("description", ""))


def as_typed(value: object) -> str:
    """A value as text that `with_typed` reads back."""
    if isinstance(value, list) and any(isinstance(item, list | dict) for item in value):
        return dump_yaml(value, flow=True, width=2**30).strip()
    return f"{value:g}" if isinstance(value, float) else shown(value)


def with_typed(force: Force, path: KeyPath, text: str) -> Force:
    """Set a value from what the player typed. A list is typed with commas."""
    kind, text = bounds(force, path).type, text.strip()
    if kind == "array":
        inside = "" if text.casefold() == "none" else text
        return with_rule(force, path, parse_yaml(inside if inside.startswith("[") else f"[{inside}]").data)
    if kind == "string":
        return with_rule(force, path, text)
    return with_rule(
        force, path, None if text.casefold() == "none" else parse_yaml(text.replace(",", ".")).data
    )


def with_rule(force: Force, path: KeyPath, value: object) -> Force:
    """Set a value. Setting it to the standard one leaves no house rule behind."""
    rules, siblings = force.roster.rules, value_at(_dumped(force), path[:-1])
    if value_at(force.rules.tree, path[:-1]) is None and isinstance(siblings, Mapping):
        rules = with_value(rules, path[:-1], dict(siblings))  # A default mapping can only be replaced whole.
    changed = _under(force, with_value(rules, path, value))
    usual = value_at(_standard(force), path)
    if value_at(_dumped(changed), path) == usual and not _added_entry(force, path):
        return reset(force, path)
    return changed


def reset(force: Force, path: KeyPath = ()) -> Force:
    """Take back the house rules at and below a path. A ban on an entry of the player's own goes with it."""
    rest = _under(force, without_value(force.roster.rules, path) if path else {})
    for name in rest.stray_bans.keys() - force.stray_bans.keys():
        rest = with_ban(rest, name, False)
    return rest


def changes(force: Force) -> list[tuple[KeyPath, str]]:
    """The house rules in a player's words, with an added entry as one, each with the path that resets it."""
    standard, found = _standard(force), {}
    for path, value in leaves(force.roster.rules):
        if entry := _added_entry(force, path):
            found[entry] = f"Added to {force.rules.label(entry[:-1]).lower()}: {entry[-1]}"
        elif value is None:
            found[path] = f"Removed: {force.rules.label(path)}"
        else:
            usual = "" if path == _BANNED else f" (standard: {as_typed(value_at(standard, path))})"
            found[path] = f"{force.rules.label(path)}: {as_typed(value)}{usual}"
    return list(found.items())


def bannable(force: Force) -> dict[str, list[str]]:
    """Every name that a list can choose, by the label of its field; and whatever else is already banned."""
    labels = bans.bannable(force.game, force.rules)
    known = set(map(ban_key, labels))
    labels |= {name: "Other" for name in force.rules.data.banned if ban_key(name) not in known}
    return {
        label: [name for name in labels if labels[name] == label] for label in dict.fromkeys(labels.values())
    }


def with_ban(force: Force, name: str, banned: bool) -> Force:
    """Ban a name, or allow it again."""
    others = [other for other in force.rules.data.banned if ban_key(other) != ban_key(name)]
    return with_rule(force, _BANNED, [*others, name] if banned else others)


def tables(force: Force) -> dict[KeyPath, list[str]]:
    """The tables that can take a new entry, each with its entries. That of the kinds of unit is first."""
    kinds = {option.value for option in force.lists.catalogue(force.roster)}
    found = {
        (key,): list(table)
        for key, table in force.rules.tree.items()
        if isinstance(table, Mapping) and table and _schema_at(force, (key,)).get("additionalProperties")
    }
    named = {
        path: names for path, names in found.items() if not names[0].isdecimal()
    }  # Not the faces of a die.
    return dict(sorted(named.items(), key=lambda item: not kinds <= set(item[1])))


def with_copy(force: Force, original: KeyPath, name: str) -> Force:
    """Add an entry to a table, as a copy of another."""
    name, table = " ".join(name.split()), original[:-1]
    if not name or len(name) > _MOST_NAME:
        raise ListbuilderError(f"Give it a name of 1 to {_MOST_NAME} characters.")
    if folded(name) in ("origin", "origins", *map(folded, value_at(force.rules.tree, table))):
        raise ListbuilderError(f"The name {quoted(name)} is taken: choose another.")
    return _under(force, with_value(force.roster.rules, (*table, name), value_at(force.rules.tree, original)))


def mentions(force: Force, name: str) -> list[str]:
    """The labels of the lists in the rules that hold a name, such as who may carry a weapon."""
    holders = (path for path, value in leaves(force.rules.tree) if isinstance(value, list) and name in value)
    return [force.rules.label(path) for path in holders if path != _BANNED]


def with_rules_file(force: Force, rules: Force) -> Force:
    """The list under a rules file's edition, points limit and house rules."""
    if rules.game.id != force.game.id:
        raise ListbuilderError(f"These rules are for {rules.rules.book.title}, not {force.rules.book.title}.")
    fixed = rules.roster
    return force_of(replace(force.roster, edition=fixed.edition, points=fixed.points, rules=fixed.rules))


def _under(force: Force, overrides: Values) -> Force:
    return force_of(replace(force.roster, rules=overrides))


def _dumped(force: Force) -> Values:
    """Unlike the rules' tree, this also has the values that the data file leaves at their defaults."""
    data: Values = force.rules.data.model_dump(mode="json", by_alias=True)
    return data


def _standard(force: Force) -> Values:
    return _standard_of(force.game.id, force.rules.edition)


@cache
def _standard_of(game_id: str, edition: str) -> Values:
    data: Values = rules_of(game_id, edition).data.model_dump(mode="json", by_alias=True)
    return data


def _added_entry(force: Force, path: KeyPath) -> KeyPath:
    """The player's own entry that holds this path, if there is one."""
    tree: Any = _standard(force)
    for depth, key in enumerate(path, 1):
        if not isinstance(tree, Mapping) or key not in tree:
            return path[:depth]
        tree = tree[key]
    return ()


@cache
def _schema(game_id: str) -> Values:
    schema: Values = find_game(game_id).data_model.model_json_schema()
    return schema


def _schema_at(force: Force, path: KeyPath) -> Values:
    root = node = _schema(force.game.id)
    for key in path:
        below = node.get("properties", {}).get(key) or node.get("additionalProperties")
        node = below if isinstance(below, Mapping) else {}
        if "anyOf" in node:  # Optional, or of several types: typed freely.
            node = {**node["anyOf"][0], "optional": True}
        if "$ref" in node:
            node = root["$defs"][node["$ref"].rpartition("/")[2]]
    return {} if node.get("optional") and node.get("type") in ("integer", "number") else node
