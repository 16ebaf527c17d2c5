"""The rules' figures in a player's words, for hints and for paper.

A figure whose origin differs from that of its entry carries its own mark.
"""

import re
from collections.abc import Iterable

from listbuilder.core.origin import Origin
from listbuilder.core.rules import Rules
from listbuilder.core.words import counted, listed
from listbuilder.games.damned.data import DamnedData
from listbuilder.games.damned.units import Outfit

_WEAPON_NOTES = {"small_arms": "small arms", "spectral": "strikes even those immune to melee"}
_UPGRADE = {
    "hp": "{:+} HP",
    "armor": "{:+} armor",
    "move": "{:+} move",
    "sight": "{:+} sight",
    "forest_sight": "sees {} tiles further into forest",
    "accuracy": "shoots at {:+}",
    "melee": "{:+} melee damage",
    "fear": "{:+} fear",
    "fearless": "never tests morale",
}
_TERRAIN = {
    "cover": "attacks on a unit in it are at {:+}",
    "blocks_sight": "blocks sight",
    "slow": "entering takes {} more move",
    "clear_turns": "cleared in {} turns",
}
_STRUCTURE = {
    "fire_armor": "{} armor against fire",
    "melee_armor": "{} armor in melee",
    "assault": "melee attackers are at {:+}",
    "gun_accuracy": "artillery in it shoots at {:+}",
    "slow": "entering takes {} more move",
    "slow_undead": "the undead take {} more move to enter",
    "tangle": "melee attacks from it are at {:+}",
    "heal": "living units on or next to it regain {} HP a turn, unless next to an enemy",
    "sight": "a unit on it has {:+} sight",
}


def sentence(parts: Iterable[str]) -> str:
    """Clauses as one sentence, with a true minus sign before any negative number."""
    text = "; ".join(parts) or "no effect"
    return re.sub(r"(?<= )-(?=\d)", "−", f"{text[0].upper()}{text[1:]}.")


def price(rules: Rules[DamnedData], points: int, table: str, name: str) -> str:
    """What an option adds to a unit's points."""
    return rules.marked(f"{points:+} point{'' if abs(points) == 1 else 's'}", table, name, "points")


def figure_text(rules: Rules[DamnedData], found: Outfit, figure: str) -> str:
    """A unit's figure, marked as the least official of the values that add up to it."""
    sight = figure == "sight"
    origins = [rules.origin("sight", "tiles") if sight else rules.origin("units", found.type, figure)]
    origins += [rules.origin(table, n, figure) for table, n, up in found.upgrades if getattr(up, figure)]
    value = found.total(figure) + (rules.data.sight.tiles if sight else 0)
    return f"{value}{max(origins, key=list(Origin).index).mark}"


def weapon_text(rules: Rules[DamnedData], name: str) -> str:
    """A weapon's figures."""
    weapon = rules.data.weapons[name]
    phrases = {"damage": "damage {}", "melee": "melee {}", "range": "range {}", "reload": "reload {}"}
    phrases |= {"shots": "{} shots"} if weapon.shots > 1 else {}
    return sentence(_clauses(rules, "weapons", name, phrases | _WEAPON_NOTES))


def weapon_notes(rules: Rules[DamnedData], name: str) -> list[str]:
    """What is special about a weapon."""
    return _clauses(rules, "weapons", name, _WEAPON_NOTES)


def experience_text(rules: Rules[DamnedData], name: str) -> str:
    """What a level of experience does."""
    level = rules.data.experience[name]
    morale = f"morale {level.morale:+}{_mark(rules, 'experience', name, 'morale')}"
    return sentence([morale, *_clauses(rules, "experience", name, {"steadfast": "never flees"})])


def upgrade_text(rules: Rules[DamnedData], table: str, name: str) -> str:
    """What an item of equipment or a trait does."""
    data = rules.data
    other = data.traits if table == "equipment" else data.equipment
    partners = listed((key for key, upgrade in other.items() if upgrade.builds), "or")
    phrases = _UPGRADE | {"builds": f"builds, with {partners}".replace("{", "{{").replace("}", "}}")}
    reach, modifiers = data.morale.reach.commander, data.morale.modifiers
    phrases["commands"] = (
        f"friends within {counted(reach, 'tile')} test morale at {modifiers.commander_near:+}, "
        f"and all at {modifiers.commander_killed:+} if it is killed"
    )
    phrases["immune"] = f"immune to {listed(getattr(data, table)[name].immune)}"
    return sentence(_clauses(rules, table, name, phrases))


def terrain_text(rules: Rules[DamnedData], name: str) -> str:
    """What a terrain allows and does."""
    terrain = rules.data.terrain[name]
    own = _mark(rules, "terrain", name, "primary") or _mark(rules, "terrain", name, "secondary")
    slots = f"holds {terrain.primary or 'no'} primary and {counted(terrain.secondary, 'secondary structure')}"
    depth = rules.marked(counted(rules.data.sight.forest, "tile"), "sight", "forest")
    return sentence(
        [slots + own, *_clauses(rules, "terrain", name, {"dense": f"sight goes {depth} in"} | _TERRAIN)]
    )


def structure_cost(rules: Rules[DamnedData], name: str) -> str:
    """A structure's slot, supplies and duration."""
    structure = rules.data.structures[name]
    supplies = f"{structure.supplies} supplies{_mark(rules, 'structures', name, 'supplies')}"
    turns = counted(structure.turns, "turn") + _mark(rules, "structures", name, "turns")
    return f"{'Primary' if structure.primary else 'Secondary'}, {supplies}, {turns}"


def structure_text(rules: Rules[DamnedData], name: str) -> str:
    """What a structure holds and does."""
    structure = rules.data.structures[name]
    room = room_text(structure.capacity, structure.artillery) + _mark(rules, "structures", name, "capacity")
    holds = [f"holds {room}"] if structure.capacity else []
    return sentence([*holds, *_clauses(rules, "structures", name, _STRUCTURE)])


def room_text(units: int, guns: int) -> str:
    """A capacity."""
    return counted(units, "unit") + (f", at most {guns} of them artillery" if guns < units else "")


def _clauses(rules: Rules[DamnedData], table: str, name: str, phrases: dict[str, str]) -> list[str]:
    entry = getattr(rules.data, table)[name]
    return [
        phrase.format(getattr(entry, key)) + _mark(rules, table, name, key)
        for key, phrase in phrases.items()
        if getattr(entry, key)
    ]


def _mark(rules: Rules[DamnedData], table: str, name: str, key: str) -> str:
    origin = rules.origin(table, name, key)
    if origin is rules.origin(table, name):
        return ""
    return " (the author's)" if origin is Origin.AUTHOR else origin.mark
