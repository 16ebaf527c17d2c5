"""A warband's archetype, and the rules value that it gives that side alone."""

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from listbuilder.core.roster import Roster, Unit, Values
from listbuilder.core.rules import Rules, build_rules, merged
from listbuilder.games.ssusr.data import Archetype, Effect, FighterClass, SsusrData, archetype_name, class_of

_TABLE = "archetypes"
_MOST_DICE = 10
_MOST_MODIFIER = 5
_LONGEST_MOVE = 72
_LONGEST_RUN = 10


def own_rules(rules: Rules[SsusrData], roster: Roster) -> Rules[SsusrData]:
    """The rules of the game, with the archetypes as this list has them and not as its opponent does."""
    own = roster.rules.get(_TABLE, {})
    if own == rules.overrides.get(_TABLE, {}):
        return rules
    return _with_table(rules, json.dumps(own))


def picked(rules: Rules[SsusrData], roster: Roster) -> tuple[str, Archetype] | None:
    """The list's archetype under its proper name, if it has picked one that exists."""
    wanted = archetype_name(roster).casefold()
    table = own_rules(rules, roster).data.archetypes if wanted else {}
    return next(((name, found) for name, found in table.items() if name.casefold() == wanted), None)


def side_rules(rules: Rules[SsusrData], roster: Roster) -> Rules[SsusrData]:
    """The rules as they hold for this list's fighters. What its archetype changes is a house value."""
    found = picked(rules, roster)
    return _with_archetype(own_rules(rules, roster), found[0]) if found else rules


def fighter_rules(rules: Rules[SsusrData], unit: Unit) -> Rules[SsusrData]:
    """Its side's rules as they hold for one fighter, whose scars and honours change its class."""
    for trait in (*unit.career.honours, *unit.career.scars) if unit.career else ():
        if trait in rules.data.campaign.traits:
            rules = _with_trait(rules, class_of(unit), trait)
    return rules


def classes_among(data: SsusrData, names: tuple[str, ...]) -> list[str]:
    """The classes that are named, or whose tier is."""
    wanted = {name.strip().casefold() for name in names}
    return [name for name, kind in data.classes.items() if {name.casefold(), kind.tier.casefold()} & wanted]


def affected(data: SsusrData, effect: Effect) -> list[str]:
    """The classes that an effect is for."""
    return classes_among(data, effect.fighters) if effect.fighters else list(data.classes)


def barred(data: SsusrData, archetype: Archetype) -> list[str]:
    """The classes that an archetype cannot take."""
    return classes_among(data, archetype.perk.never_takes + archetype.drawback.never_takes)


@lru_cache(maxsize=64)
def _with_table(rules: Rules[SsusrData], table: str) -> Rules[SsusrData]:
    return build_rules(rules.book, SsusrData, rules.edition, {**rules.overrides, _TABLE: json.loads(table)})


@lru_cache(maxsize=64)
def _with_archetype(rules: Rules[SsusrData], name: str) -> Rules[SsusrData]:
    archetype = rules.data.archetypes[name]
    rules = _changed(
        rules, {"lists": {"limit_weak": True}, "banned": [*rules.data.banned, *barred(rules.data, archetype)]}
    )
    for effect in (archetype.perk, archetype.drawback):
        rules = _changed(rules, _changes(rules.data, effect))
    return rules


@lru_cache(maxsize=256)
def _with_trait(rules: Rules[SsusrData], kind: str, trait: str) -> Rules[SsusrData]:
    data = rules.data
    effect = Effect(**data.campaign.traits[trait].model_dump())
    changes = {
        name: dict(_class_changes(data.classes[name], effect)) for name in classes_among(data, (kind,))
    }
    return _changed(rules, {"classes": changes})


def _changed(rules: Rules[SsusrData], changes: Values) -> Rules[SsusrData]:
    return build_rules(rules.book, SsusrData, rules.edition, merged(rules.overrides, changes))


def _changes(data: SsusrData, effect: Effect) -> Values:
    sizes = {"min_fighters": effect.min_fighters, "max_fighters": effect.max_fighters}
    return {
        "classes": {
            name: dict(_class_changes(data.classes[name], effect)) for name in affected(data, effect)
        },
        "lists": {key: size for key, size in sizes.items() if size},
        "sequence": {"run": _within(data.sequence.run + effect.run, 1, _LONGEST_RUN)},
        "morale": {"bonus": _within(data.morale.bonus + effect.morale, -_MOST_MODIFIER, _MOST_MODIFIER)},
    }


def _class_changes(kind: FighterClass, effect: Effect) -> Iterator[tuple[str, Any]]:
    """The values of a class that an effect changes. A Totem still never acts."""
    values: dict[str, Any] = {
        key: _within(getattr(kind, key) + getattr(effect, key), -_MOST_MODIFIER, _MOST_MODIFIER)
        for key in ("shots_at", "melee_at", *(() if kind.totem else ("melee_bonus",)))
    }
    if not kind.totem:
        values["move"] = min(max(kind.move + effect.move, 0), _LONGEST_MOVE)
        values["melee_dice"] = min(kind.melee_dice + effect.melee_dice, _MOST_DICE)
        values |= dict.fromkeys(effect.gains, True) | dict.fromkeys(effect.loses, False)
        if kind.ranged_dice or effect.shoots:
            dice = (effect.shoots or kind.ranged_dice) + effect.ranged_dice
            values["ranged_dice"] = _within(dice, 1, _MOST_DICE)
        if kind.close_dice:
            values["close_dice"] = _within(kind.close_dice + effect.ranged_dice, 1, _MOST_DICE)
    return ((key, value) for key, value in values.items() if value != getattr(kind, key))


def _within(number: int, low: int, high: int) -> int:
    return min(max(number, low), high)
