"""A unit of a list, with its type's defaults filled in and its figures added up."""

from dataclasses import dataclass
from typing import Any

from listbuilder.core.roster import Roster, Unit
from listbuilder.games.damned.data import (
    REGIMENT,
    DamnedData,
    Experience,
    UnitType,
    Upgrade,
    Weapon,
    spelled,
)

_UNKNOWN = UnitType(arm="infantry", emblem="help", points=0, hp=1, move=0, weapons=("",))


@dataclass(frozen=True)
class Outfit:
    """What a unit is and has, by name. A name that the rules lack is kept, and adds nothing."""

    data: DamnedData
    type: str
    kind: UnitType
    experience: str
    weapon_name: str
    equipment: tuple[str, ...]
    traits: tuple[str, ...]
    arrives: int
    upgrades: tuple[tuple[str, str, Upgrade], ...]
    """Its equipment and traits, innate ones too: the table of each, its name and its figures."""

    @property
    def known(self) -> bool:
        """Whether the rules have its type."""
        return self.kind is not _UNKNOWN

    @property
    def weapon(self) -> Weapon:
        """Its weapon's figures."""
        return self.data.weapons.get(self.weapon_name) or Weapon()

    @property
    def level(self) -> Experience:
        """Its experience's figures."""
        return self.data.experience.get(self.experience) or Experience()

    def total(self, figure: str) -> int:
        """A figure of its type, plus what equipment and traits add to it."""
        # Asking a pydantic model for a field that it lacks is slow; asking its dictionary is not.
        total: int = vars(self.kind).get(figure, 0)
        for _, _, upgrade in self.upgrades:
            total += getattr(upgrade, figure)
        return total

    @property
    def cost(self) -> int:
        """Its points: at least 1, if its type is known."""
        if not self.known:
            return 0
        surcharges = 0
        held = [self.weapon_name, *(name for _, name, _ in self.upgrades)]
        for _, name, upgrade in self.upgrades:
            surcharges += self.kind.surcharges.get(name, 0)
            surcharges += sum(upgrade.surcharges.get(other, 0) for other in held)
        return max(self.total("points") + self.weapon.points + self.level.points + surcharges, 1)

    @property
    def builds(self) -> bool:
        """Whether it has both the gear and the training to build."""
        return len({table for table, _, upgrade in self.upgrades if upgrade.builds}) == 2

    @property
    def artillery(self) -> bool:
        """Whether it is a gun."""
        return self.kind.arm == "artillery"

    def immune(self, attack: str) -> bool:
        """Whether `small arms` or `melee` cannot hurt it."""
        return any(attack in upgrade.immune for _, _, upgrade in self.upgrades)


def outfit(data: DamnedData, unit: Unit) -> Outfit:
    """Look a unit up in the rules."""
    values = unit.values
    name = spelled(str(values.get("type", "")), data.units)
    kind = data.units.get(name, _UNKNOWN)
    equipment = _names(values.get("equipment", kind.equipment), data.equipment)
    traits = _names(values.get("traits", kind.traits), data.traits)
    upgrades = [("equipment", item, data.equipment[item]) for item in equipment if item in data.equipment]
    upgrades += [
        ("traits", t, data.traits[t]) for t in dict.fromkeys(kind.innate + traits) if t in data.traits
    ]
    return Outfit(
        data,
        name,
        kind,
        spelled(values.get("experience") or kind.experience, data.experience),
        spelled(values.get("weapon") or kind.weapons[0], data.weapons),
        equipment,
        traits,
        values.get("arrives", 1),
        tuple(upgrades),
    )


def force_of(data: DamnedData, roster: Roster) -> str:
    """Regiment or horde: as the list says, or else as its first known unit is."""
    implied = (found.kind.force for unit in roster.units if (found := outfit(data, unit)).known)
    return str(roster.values.get("force") or next(implied, REGIMENT))


def name_of(unit: Unit) -> str:
    """The unit's name, or its type if it has none."""
    return unit.name.strip() or str(unit.values.get("type", ""))


def _names(names: Any, table: dict[str, Upgrade]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(spelled(name, table) for name in names))
