"""A warband as single fighters, which is how the list rules count it, and back to rows."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from listbuilder.core.roster import MOST_COUNT, Roster, Unit
from listbuilder.core.words import nearest
from listbuilder.games.ssusr.data import FighterClass, SsusrData, class_of, leads, might_of


@dataclass(frozen=True)
class Fighter:
    """One miniature. `row` is the id of the row that it came from; a newcomer has none."""

    kind: str
    might: int
    leader: bool = False
    row: int | None = None
    locked: bool = False
    name: str = ""


def fighters_of(roster: Roster) -> list[Fighter]:
    """Every fighter of the list, in order."""
    fighters: list[Fighter] = []
    for unit in roster.units:
        name = unit.name.strip() or class_of(unit)
        fighters += [
            Fighter(class_of(unit), might_of(unit), leads(unit), unit.id, unit.locked, name)
        ] * unit.count
    return fighters


def with_fighters(roster: Roster, fighters: Iterable[Fighter]) -> Roster:
    """The list holding these fighters. A row whose fighters now differ is split; newcomers go last."""
    groups: dict[int | None, Counter[Fighter]] = {}
    for fighter in fighters:
        groups.setdefault(fighter.row, Counter())[fighter] += 1
    last_id = max((unit.id for unit in roster.units), default=0)
    units = []
    for source in (*roster.units, None):
        alike = groups.get(source.id if source else None, Counter())
        keeps_id = source is not None
        for fighter in sorted(alike, key=lambda f: (not f.leader, -f.might)):
            for start in range(0, alike[fighter], MOST_COUNT):
                last_id += not keeps_id
                unit_id = source.id if source and keeps_id else last_id
                count = min(alike[fighter] - start, MOST_COUNT)
                units.append(replace(_unit(source, fighter), count=count, id=unit_id))
                keeps_id = False
    return replace(roster, units=tuple(units))


def _unit(source: Unit | None, fighter: Fighter) -> Unit:
    unit = source or Unit(fighter.name or fighter.kind)
    if source and source.name == class_of(source):  # It was never named, so the name follows the class.
        unit = replace(unit, name=fighter.kind)
    unit = unit.with_values({"class": fighter.kind, "might": fighter.might})
    return unit if leads(unit) == fighter.leader else unit.with_values({"leader": fighter.leader or None})


class Classes:
    """The classes that a warband may take: those of the edition, less the banned."""

    def __init__(self, data: SsusrData) -> None:
        self._data = data
        self.allowed = {name: kind for name, kind in data.classes.items() if not data.bans(name)}

    def tier(self, name: str) -> str:
        """The tier of a class; empty if it is unknown or banned."""
        found = self._data.class_named(name)
        return found.tier if found and not self._data.bans(name) else ""

    def of_tiers(self, tiers: Sequence[str]) -> list[str]:
        """The allowed classes of these tiers."""
        return [name for name, kind in self.allowed.items() if kind.tier in tiers]

    def most_like(self, name: str, tiers: Sequence[str]) -> list[str]:
        """The allowed classes of these tiers, the closest to this one in play, or in spelling, first."""
        options = self.of_tiers(tiers)
        meant = self._data.class_named(name) or self._data.classes.get(
            nearest(name, self._data.classes) or ""
        )
        if meant is None:
            return options
        return sorted(options, key=lambda option: _unlikeness(meant, self.allowed[option]))


def _unlikeness(a: FighterClass, b: FighterClass) -> tuple[int, int]:
    role = (bool(a.ranged_dice) != bool(b.ranged_dice)) + (a.charge != b.charge) + (a.totem != b.totem)
    details = ("move", "defend", "heal", "forward", "melee_dice", "melee_bonus", "ranged_dice", "sure_hit")
    return role, sum(getattr(a, detail) != getattr(b, detail) for detail in details)
