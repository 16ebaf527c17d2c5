"""Equipment in a player's words, for the window and for paper."""

from listbuilder.core.words import counted, inches, signed
from listbuilder.games.irregular_space.data import Gun, Mount, Stats, Weapon


def gun_ranges(gun: Gun) -> str:
    """`4/8/12"`."""
    return "/".join(f"{end:g}" for end in gun.ranges) + '"'


def gun_traits(gun: Gun) -> list[str]:
    """What is special about a gun."""
    traits = [
        (gun.accuracy != 0, f"{signed(gun.accuracy)} to hit"),
        (gun.melee != 0, f"melee {signed(gun.melee)}"),
        (gun.aim != 1, f"aim ×{gun.aim}"),
        (gun.ignores_cover, "ignores cover"),
        (gun.uses_bravery, "uses Bravery"),
        (not gun.jammable, "never jammed"),
        (gun.vehicle_only, "on vehicles only"),
        (gun.heavy and not gun.vehicle_only, "heavy"),
    ]
    return [text for applies, text in traits if applies]


def gun_hint(gun: Gun) -> str:
    """All about a gun, in a line."""
    facts = [
        f"range {gun_ranges(gun)}",
        counted(gun.shots, "shot"),
        f"effect {signed(gun.effect)}",
        *gun_traits(gun),
    ]
    return _hint(gun.summary, facts + _needs(gun.least))


def weapon_hint(weapon: Weapon) -> str:
    """All about a melee weapon, in a line."""
    facts = [f"melee {signed(weapon.melee)}", f"effect {signed(weapon.effect)}"]
    facts += [f"{signed(weapon.charge)} more on the charge"] if weapon.charge else []
    return _hint(weapon.summary, facts + _needs(weapon.least))


def mount_hint(mount: Mount) -> str:
    """All about a mount, in a line."""
    facts = [f"moves {inches(mount.move)}"] + ([f"melee {signed(mount.melee)}"] if mount.melee else [])
    return _hint(mount.summary, facts)


def _needs(least: Stats) -> list[str]:
    return [f"needs {stat.title()} {value}" for stat, value in least.items()]


def _hint(summary: str, facts: list[str]) -> str:
    return f"{summary}: {', '.join(facts)}" if summary else ", ".join(facts)
