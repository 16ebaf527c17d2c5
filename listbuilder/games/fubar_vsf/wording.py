"""Weapons, saves and table results in a player's words, each with the mark of its origin."""

from collections.abc import Iterable

from listbuilder.core.origin import Origin
from listbuilder.core.rules import Rules
from listbuilder.core.words import inches
from listbuilder.games.fubar_vsf.data import NO_SAVE, FubarData


def save_text(save: int) -> str:
    """`5+`, or `none`."""
    return "none" if save >= NO_SAVE else f"{save}+"


def range_text(rules: Rules[FubarData], name: str) -> str:
    """A weapon's range."""
    return rules.marked(inches(rules.data.weapons[name].range), "weapons", name, "range")


def fp_text(rules: Rules[FubarData], name: str) -> str:
    """A weapon's Fire Points, pod by pod."""
    weapon = rules.data.weapons[name]
    pods = rules.marked(weapon.pods, "weapons", name, "pods") + " × " if weapon.pods > 1 else ""
    return pods + rules.marked(weapon.fp, "weapons", name, "fp")


def weapon_notes(rules: Rules[FubarData], name: str, on_foot: bool) -> str:
    """What is special about a weapon."""
    weapon = rules.data.weapons[name]
    notes = {
        "support": on_foot and weapon.support and f"support (cannot move and fire{Origin.RULING.mark})",
        "small_arms": weapon.small_arms and "small arms",
        "crew": on_foot and weapon.crew > 1 and f"{weapon.crew} crew",
        "one_use": weapon.one_use and "one use",
        "reload": weapon.reload > 1 and f"fires every {ordinal(weapon.reload)} turn",
        "steady": weapon.steady and "no long-range penalty",
        "ignores_cover": weapon.ignores_cover and "ignores cover",
        "indirect": weapon.indirect and "fires on what a friend sees",
        "foot_only": weapon.foot_only and "foot targets only",
        "save": weapon.save and f"save is always {save_text(weapon.save)}",
        "ground_only": weapon.ground_only and "not at flyers",
    }
    return ", ".join(rules.marked(note, "weapons", name, key) for key, note in notes.items() if note)


def weapon_line(rules: Rules[FubarData], name: str, on_foot: bool) -> str:
    """A weapon's range, Fire Points and notes."""
    parts = (range_text(rules, name), f"{fp_text(rules, name)} FP", weapon_notes(rules, name, on_foot))
    return ", ".join(filter(None, parts))


def effects_text(data: FubarData, effects: Iterable[str]) -> str:
    """A line of one of the vehicle tables."""
    longer = {
        "carry on": "activates as normal",
        "minus one": "−1 on the next activation roll",
        "minus two": "−2 on the next activation roll",
        "lurch": f'moves {data.tripod.lurch_dice}D6" straight ahead',
        "steering locked": "no turns in the next activation",
        "damage": "roll for Damage",
        "catastrophe": "roll for Catastrophe",
    }
    text = ", ".join(longer.get(effect, effect) for effect in effects) or "no effect"
    return text[0].upper() + text[1:]


def ordinal(number: int) -> str:
    """`2nd`, for numbers up to 20."""
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(number, 'th') }"
