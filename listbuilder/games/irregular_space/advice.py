"""Recruits for a force in each theme, and mends that take more than one field."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

from listbuilder.core.game import Advice, Fix
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.verdict import Check
from listbuilder.games.irregular_space.checks import equipment_faults
from listbuilder.games.irregular_space.data import STATS, UNARMED, SpaceData
from listbuilder.games.irregular_space.figure import Figure

_NAMES = (
    "Ash", "Bolt", "Cinder", "Comet", "Dash", "Drift", "Ember", "Flint", "Gale", "Halo", "Ion", "Jet",
    "Kestrel", "Lumen", "Mica", "Nova", "Onyx", "Pulsar", "Quark", "Rivet", "Sable", "Talon", "Umber",
    "Vega", "Wren", "Zenith",
)  # fmt: skip
# By theme: the range of a figure's main stat and of its Armour, and the share that are made for melee.
_THEMES = {
    "balanced": ((4, 7), (1, 3), 0.3),
    "horde": ((2, 5), (0, 1), 0.4),
    "elite": ((7, 10), (3, 5), 0.3),
    "gun line": ((5, 8), (0, 2), 0.0),
    "melee": ((6, 9), (1, 4), 1.0),
}
_TRIES = 12


class SpaceAdvice(Advice[SpaceData]):
    """Recruits are drawn from the rules, so that a player's own types and weapons turn up too."""

    modelled = ("gun", "weapon", "mount")

    def leads(self, unit: Unit) -> bool:
        return Figure(self.data, unit).type.role == "leader"

    def recruit(self, roster: Roster, theme: str, rng: Random) -> Unit:
        rows = [Figure(self.data, unit) for unit in roster.units]
        left = self.rules.limit(roster) - sum(row.cost * row.unit.count for row in rows)
        still_needed = max(self.data.lists.min_figures - sum(unit.count for unit in roster.units), 1)
        drawn = []
        for _ in range(_TRIES):
            drawn.append(self._draw(rows, theme, rng))
            if drawn[-1].cost * still_needed <= left:
                break
        else:
            drawn.sort(key=lambda figure: -figure.cost)
        unused = [name for name in _NAMES if name not in {unit.name for unit in roster.units}]
        return replace(drawn[-1].unit, name=rng.choice(unused or _NAMES))

    def repairs(self, roster: Roster, check: Check) -> Iterable[Fix]:
        rows = [
            Figure(self.data, unit) for unit in roster.units if unit.id in check.units and not unit.locked
        ]
        if check.rule == "stats":
            for row in rows:
                label = f"Bring {row.name}'s stats within their limits"
                yield Fix(label, roster.with_unit(_within_limits(row)))
        elif check.rule == "equipment":
            for row in rows:
                usual = dict.fromkeys(key for key, _ in equipment_faults(row))
                label = f"Take away what {row.name} cannot use"
                yield Fix(label, roster.with_unit(row.unit.with_values(usual)))
        elif check.rule == "squads":
            yield from self._disbandings(roster, rows)
        elif check.rule == "leaders" and not check.units:
            yield from self._promotions(roster)

    def _disbandings(self, roster: Roster, rows: list[Figure]) -> Iterator[Fix]:
        for squad in dict.fromkeys(row.squad for row in rows):
            mended = roster
            for row in rows:
                if row.squad == squad:
                    mended = mended.with_unit(row.unit.with_values({"squad": None}))
            yield Fix(f"Disband squad {squad}", mended)

    def _promotions(self, roster: Roster) -> Iterator[Fix]:
        """Make one figure of a row the Leader, with the equipment and stats that it had."""
        for kind in self._types("leader")[:1]:
            for unit in roster.units:
                row = Figure(self.data, unit)
                if unit.locked or row.vehicle or row.type.role == "leader":
                    continue
                kept = {"type": kind, **row.stats, "gun": row.gun_name, "weapon": row.weapon_name}
                leader = _within_limits(Figure(self.data, replace(unit.with_values(kept), count=1)))
                if unit.count == 1:
                    yield Fix(f"Make {row.name} the {kind}", roster.with_unit(leader))
                else:
                    rest = roster.with_unit(replace(unit, count=unit.count - 1))
                    yield Fix(f"Make one {row.name} the {kind}", rest.adding(replace(leader, name=kind), 0))

    def _types(self, *roles: str) -> list[str]:
        return self._allowed(name for name, kind in self.data.types.items() if kind.role in roles)

    def _allowed(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if not self.data.bans(name)]

    def _draw(self, rows: list[Figure], theme: str, rng: Random) -> Figure:
        """A random figure in the theme, within every limit of its own."""
        data = self.data
        skill, armour, melee_share = _THEMES.get(theme, _THEMES["balanced"])
        brawler = rng.random() < melee_share
        unit = Unit(values={"type": self._type_for(rows, theme, brawler, rng)})
        plain = Figure(data, unit)
        if not plain.vehicle:
            unit = unit.with_values({"armour": rng.randint(*armour)})
        if plain.type.role in ("medic", "jammer"):
            # A specialist works in place of shooting, so a better weapon would be wasted on it.
            return Figure(data, _within_limits(Figure(data, unit)))
        if brawler and plain.type.hands:
            weapons = self._allowed(name for name in data.weapons if name != UNARMED) or list(data.weapons)
            unit = unit.with_values({"weapon": rng.choice(weapons), "melee": rng.randint(*skill)})
        elif guns := self._guns_for(plain, rows, theme):
            gun = rng.choice(guns)
            stat = "bravery" if data.guns[gun].uses_bravery else "shoot"
            unit = unit.with_values({"gun": gun, stat: rng.randint(*skill)})
        mounts = self._allowed(data.mounts)
        if mounts and not plain.vehicle and not Figure(data, unit).heavy and rng.random() < 0.15:
            unit = unit.with_values({"mount": rng.choice(mounts)})
        elif not brawler and not plain.vehicle:
            unit = unit.with_values({"squad": self._squad_with_room(rows)})
        return Figure(data, _within_limits(Figure(data, unit)))

    def _type_for(self, rows: list[Figure], theme: str, brawler: bool, rng: Random) -> str:
        def short_of(most: int, *roles: str) -> bool:
            return (
                bool(self._types(*roles)) and sum(r.unit.count for r in rows if r.type.role in roles) < most
            )

        limits = self.data.lists
        if short_of(limits.leaders, "leader"):
            return rng.choice(self._types("leader"))
        if short_of(limits.specialists, "medic", "jammer") and rng.random() < 0.12:
            return rng.choice(self._types("medic", "jammer"))
        if theme != "horde" and short_of(limits.vehicles, "vehicle") and rng.random() < 0.12:
            vehicles = self._types("vehicle")
            return rng.choice(
                [name for name in vehicles if self.data.types[name].hands or not brawler] or vehicles
            )
        troops = self._types("fighter") or list(self.data.types)
        suited = [name for name in troops if (self.data.types[name].weapon != UNARMED) == brawler]
        return rng.choice(suited or troops)

    def _guns_for(self, figure: Figure, rows: list[Figure], theme: str) -> list[str]:
        figures = sum(row.unit.count for row in rows) + 1
        heavy = sum(row.unit.count for row in rows if row.heavy)
        room = heavy < figures // self.data.lists.figures_per_heavy_gun
        guns = self._allowed(
            name
            for name, gun in self.data.guns.items()
            if figure.vehicle or not (gun.vehicle_only or (gun.heavy and not room))
        )
        half = len(guns) // 2
        if figure.vehicle:
            return [name for name in guns if self.data.guns[name].heavy] or guns
        if theme == "horde":
            return sorted(guns, key=lambda name: self.data.guns[name].points)[: half + 1]
        if theme == "gun line":
            return sorted(guns, key=lambda name: self.data.guns[name].ranges[-1])[half:]
        return guns

    def _squad_with_room(self, rows: list[Figure]) -> str | None:
        for squad in dict.fromkeys(row.squad for row in rows if row.squad):
            if sum(row.unit.count for row in rows if row.squad == squad) < self.data.lists.largest_squad:
                return squad
        return None


def _within_limits(figure: Figure) -> Unit:
    legal = {stat: max(min(figure.stats[stat], figure.most(stat)), figure.least(stat)) for stat in STATS}
    return figure.unit.with_values(
        {stat: value for stat, value in legal.items() if value != figure.stats[stat]}
    )
