"""A unit as its list describes it, with its kind's usual values filled in."""

from collections import Counter
from dataclasses import dataclass

from listbuilder.core.roster import Unit
from listbuilder.games.fubar_vsf.data import FubarData, Kind, kind_of, named


@dataclass(frozen=True)
class Design:
    """Only known names. `weapon` is what figures share; `mounts` are specialists' or a machine's.

    `unknown` pairs each name that was set aside with its sort: level, armour or weapon.
    """

    name: str
    kind: Kind
    level: str
    armour: str
    figures: int
    speed: float
    leader: bool
    weapon: str
    mounts: tuple[str, ...]
    unknown: tuple[tuple[str, str], ...]

    @property
    def mounts_key(self) -> str:
        """The field that holds `mounts`."""
        return "specialists" if self.kind.on_foot else "mounts"

    @property
    def figures_key(self) -> str:
        """The field that holds `figures`."""
        return "figures" if self.kind.on_foot else "crew"

    @property
    def carrier(self) -> str:
        """Which part of the armoury `mounts` come from."""
        return "specialist" if self.kind.on_foot else self.kind.type

    @property
    def armament(self) -> str:
        """Its weapons in a few words."""
        names = Counter(self.mounts)
        parts = [self.weapon, *(name if n == 1 else f"{n} × {name}" for name, n in names.items())]
        return ", ".join(filter(None, parts)) or "Unarmed"


def design_of(data: FubarData, unit: Unit) -> Design | None:
    """The unit's design, unless its kind is unknown."""
    name = named(data.kinds, kind_of(unit))
    if not name:
        return None
    kind, values = data.kinds[name], unit.values
    known = {"level": data.levels.keys(), "armour": data.armour.keys(), "weapon": data.weapons.keys()}
    unknown = []

    def find(sort: str, wanted: object) -> str:
        found = named(known[sort], str(wanted or ""))
        if wanted and not found:
            unknown.append((sort, str(wanted)))
        return found

    level = find("level", values.get("level")) or usual_level(data, kind)
    armour = find("armour", values.get("armour")) or usual_armour(data, kind)
    weapon, figures, speed = "", 1, data.moves.run
    if kind.type == "tripod":
        speed, carried = data.tripod.full_speed, list(data.tripod.weapons)
    elif kind.on_foot:
        weapon = find("weapon", values.get("weapon") or usual_weapon(kind))
        figures = values.get("figures", kind.figures.usual)
        rows = values.get("specialists", ()) if kind.type == "squad" else ()
        carried = [row.get("weapon") or _first(data, "specialist") for row in rows]
    else:
        figures, speed = values.get("crew", kind.figures.usual), values.get("speed", kind.speed.usual)
        rows = values.get("mounts", [{"weapon": usual} for usual in kind.weapons])
        carried = [row.get("weapon") or _first(data, kind.type) for row in rows]
    mounts = tuple(found for wanted in carried if (found := find("weapon", wanted)))
    leader = kind.on_foot and bool(values.get("leader"))
    return Design(name, kind, level, armour, figures, float(speed), leader, weapon, mounts, tuple(unknown))


def usual_level(data: FubarData, kind: Kind) -> str:
    """The level of a unit that names none."""
    return named(data.levels, kind.level) or next(iter(data.levels))


def usual_armour(data: FubarData, kind: Kind) -> str:
    """The armour of a unit that names none."""
    return named(data.armour, kind.armour) or next(iter(data.armour))


def usual_weapon(kind: Kind) -> str:
    """The weapon of figures that name none."""
    return next(iter(kind.weapons), "")


def mounts_filled(data: FubarData, design: Design) -> int:
    """The mounts that a machine's weapons fill, or a squad's specialists."""
    return sum(1 if design.kind.on_foot else data.bulk.get(name, 1) for name in design.mounts)


def _first(data: FubarData, carrier: str) -> str:
    return next(iter(data.carried_by(carrier)), "")
