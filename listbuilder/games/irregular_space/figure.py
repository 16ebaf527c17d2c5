"""A row of a list read against the rules: its equipment, its stats with their limits, and its price."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from random import Random

from listbuilder.core.roster import Unit
from listbuilder.games.irregular_space.data import (
    NO_GUN,
    NO_SQUAD,
    ON_FOOT,
    STATS,
    UNARMED,
    FigureType,
    Gun,
    Mount,
    SpaceData,
    Weapon,
)

# Stand-ins for names that the rules lack, so that such a list still opens and prints.
_UNKNOWN_TYPE = FigureType(emblem="help", points=0, move=0)
_UNKNOWN_WEAPON = Weapon(points=0)


class Figure:
    """One figure or vehicle. What its row leaves out comes from its type, raised to the minimums."""

    def __init__(self, data: SpaceData, unit: Unit) -> None:
        self.data = data
        self.unit = unit
        self.unknown: list[Unknown] = []
        self.type_name = self._name("type", "", data.types)
        self.type = data.types.get(self.type_name, _UNKNOWN_TYPE)
        self.gun_name = self._name("gun", self.type.gun, [*data.guns, NO_GUN])
        self.gun: Gun | None = data.guns.get(self.gun_name)
        self.weapon_name = self._name("weapon", self.type.weapon, data.weapons)
        self.weapon = data.weapons.get(self.weapon_name, _UNKNOWN_WEAPON)
        self.mount_name = self._name("mount", ON_FOOT, [*data.mounts, ON_FOOT])
        self.mount: Mount | None = data.mounts.get(self.mount_name)
        squad = self._name("squad", NO_SQUAD, [*data.squads, NO_SQUAD])
        self.squad = "" if squad == NO_SQUAD else squad
        self.name = unit.name.strip() or self.type_name
        self.vehicle = self.type.role == "vehicle"
        self.move = self.mount.move if self.mount else self.type.move
        self.minimums = self._minimums()
        usual = dict.fromkeys(STATS, data.stats.usual) | {"armour": 0} | {**self.type.stats}
        self.defaults = {s: max(min(usual[s], self.most(s)), self.least(s)) for s in STATS}
        self.stats = {stat: int(unit.values.get(stat, self.defaults[stat])) for stat in STATS}

    def least(self, stat: str) -> int:
        """The lowest that a stat may be."""
        return self.minimums[stat][0]

    def most(self, stat: str) -> int:
        """The highest that a stat may be."""
        return self.type.most_armour if stat == "armour" else self.data.stats.highest

    @property
    def skill(self) -> int:
        """The stat that it shoots with."""
        return self.stats["bravery" if self.gun and self.gun.uses_bravery else "shoot"]

    @property
    def heavy(self) -> bool:
        """Whether it carries a heavy gun without a vehicle's help."""
        return bool(self.gun and self.gun.heavy) and not self.vehicle

    @property
    def emblem(self) -> str:
        """Its mount's emblem, if it is a plain fighter that rides, or else its type's."""
        return self.mount.emblem if self.mount and self.type.role == "fighter" else self.type.emblem

    @property
    def kit(self) -> list[str]:
        """The names of what it carries and rides."""
        names = (self.gun_name, self.weapon_name, self.mount_name)
        return [name for name in names if name not in (NO_GUN, UNARMED, ON_FOOT)]

    @cached_property
    def cost(self) -> int:
        """Its points."""
        return max(int(round(self.exact_cost(), 6) + 0.5), 1)

    def exact_cost(self) -> float:
        """Its points before rounding: what it can do, times how long it lasts."""
        prices, stats = self.data.prices, self.stats
        body = self.type.points + (self.mount.points if self.mount else 0)
        skill = self.skill + (self.data.shooting.mounted_shooter if self.mount else 0)
        shooting = self.gun.points * max(skill + prices.shoot_offset, 0) / 10 if self.gun else 0
        fighting = self.weapon.points * (stats["melee"] + prices.melee_offset) / 10
        fighting *= (self.move + prices.move_offset) / 10
        attack = max(shooting, fighting) + min(shooting, fighting) * prices.lesser / 100
        percent = 100 + prices.bravery * stats["bravery"]
        percent += prices.armour * stats["armour"] + prices.armour_squared * stats["armour"] ** 2
        if self.data.turn_order == "initiative":
            percent += prices.initiative * (stats["initiative"] - self.data.stats.usual)
        exact = (body + attack) * percent * self.type.percent / 10_000
        return exact * self.mount.percent / 100 if self.mount else exact

    def rolled(self, rng: Random) -> Unit:
        """The row with every stat but Armour rolled, and raised to its minimum."""
        rolls = {stat: rng.randint(1, self.data.stats.highest) for stat in STATS if stat != "armour"}
        return self.unit.with_values({stat: max(roll, self.least(stat)) for stat, roll in rolls.items()})

    def _name(self, key: str, default: str, known: Iterable[str]) -> str:
        """A field's value as the rules spell it, in whatever letter case it was written."""
        written = str(self.unit.values.get(key) or default).strip()
        if written in known:
            return written
        found = next((name for name in known if name.casefold() == written.casefold()), None)
        if found is None:
            self.unknown.append(Unknown(key, written, tuple(known)))
        return found or written

    def _minimums(self) -> dict[str, tuple[int, str]]:
        """For each stat, its minimum and what sets it."""
        minimums = {stat: (0 if stat == "armour" else self.data.stats.lowest, "figure") for stat in STATS}
        for name, source in (
            (self.type_name, self.type),
            (self.gun_name, self.gun),
            (self.weapon_name, self.weapon),
        ):
            for stat, least in source.least.items() if source else ():
                if least > minimums[stat][0]:
                    minimums[stat] = (least, name)
        return minimums


@dataclass(frozen=True)
class Unknown:
    """A name in a row that the rules lack, and the names that they have."""

    key: str
    name: str
    known: tuple[str, ...]
