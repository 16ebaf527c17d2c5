"""Building a force: the types on offer, a figure's form, rolled stats and the turn order."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from listbuilder.core.forms import Field, Number, Option, PickOne, priced
from listbuilder.core.game import Fix, Lists
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.verdict import Verdict
from listbuilder.games.irregular_space.checks import judge
from listbuilder.games.irregular_space.data import (
    MOST_STAT,
    NO_GUN,
    NO_SQUAD,
    ON_FOOT,
    STATS,
    TURN_ORDERS,
    SpaceData,
)
from listbuilder.games.irregular_space.figure import Figure
from listbuilder.games.irregular_space.wording import gun_hint, mount_hint, weapon_hint

_GROUPS = {"fighter": "Troops", "vehicle": "Vehicles"}
_STAT_HINTS = {
    "melee": "Added to the D20 in melee",
    "shoot": "Raises the number needed to hit",
    "bravery": "For Bravery tests, and for shooting a bow",
    "armour": "Lowers the effect of hits",
    "initiative": "Counts only when the turn order is by Initiative",
}


class SpaceLists(Lists[SpaceData]):
    """A figure is a type, five stats, a gun, a melee weapon, and perhaps a mount and a squad."""

    columns = ("melee", "shoot", "bravery", "armour")
    summary_title = "Equipment"

    def catalogue(self, roster: Roster) -> Sequence[Option]:
        return self._types

    @cached_property
    def _types(self) -> Sequence[Option]:
        return [
            Option(
                name,
                priced(self.cost(Unit(values={"type": name})), kind.summary),
                self.rules.origin("types", name),
                kind.emblem,
                _GROUPS.get(kind.role, "Characters"),
            )
            for name, kind in self.data.types.items()
        ]

    def new_unit(self, roster: Roster, kind: str) -> Unit:
        """Stats are left unsaid, so that they rise to the minimums of whatever weapon is picked."""
        return Unit(kind, {"type": kind})

    def unit_form(self, roster: Roster, unit: Unit) -> Sequence[Field]:
        figure = Figure(self.data, unit)
        return [
            PickOne(key="type", label="Type", options=tuple(self.catalogue(roster)), origin=Origin.HOUSE),
            *(self._stat_field(figure, stat) for stat in STATS),
            *self._equipment_fields(figure),
        ]

    def list_form(self, roster: Roster) -> Sequence[Field]:
        return [
            PickOne(
                key="rules.turn_order",
                label="Turn order",
                hint="The author weighs both, and leaves the choice open",
                options=tuple(Option(order, label=label) for order, label in TURN_ORDERS.items()),
                default=self.data.turn_order,
            )
        ]

    def cost(self, unit: Unit) -> int:
        return Figure(self.data, unit).cost

    def judge(self, roster: Roster) -> Verdict:
        return judge(self.rules, roster)

    def summary(self, roster: Roster, unit: Unit) -> str:
        figure = Figure(self.data, unit)
        words = figure.kit + ([f"squad {figure.squad}"] if figure.squad else [])
        if self.data.turn_order == "initiative":
            words.append(f"Initiative {figure.stats['initiative']}")
        return ", ".join(words)

    def shortcuts(self, roster: Roster, unit: Unit, rng: Random) -> Sequence[Fix]:
        return [Fix("Roll Stats", roster.with_unit(Figure(self.data, unit).rolled(rng)))]

    def _stat_field(self, figure: Figure, stat: str) -> Number:
        limits = self.rules.marked(f"{figure.least(stat)} to {figure.most(stat)}", "stats")
        return Number(
            key=stat,
            label=stat.title(),
            hint=f"{_STAT_HINTS[stat]}. This figure may have {limits}.",
            low=0,
            high=MOST_STAT,
            default=figure.defaults[stat],
            short=stat[0].upper(),
        )

    def _equipment_fields(self, figure: Figure) -> list[Field]:
        """Each pick, less what the type can never have, unless the row already names such a thing."""
        data, origin, values = self.data, self.rules.origin, figure.unit.values
        guns = [
            Option(name, gun_hint(gun), origin("guns", name))
            for name, gun in data.guns.items()
            if figure.vehicle or not gun.vehicle_only or name == figure.gun_name
        ]
        weapons = [Option(n, weapon_hint(w), origin("weapons", n)) for n, w in data.weapons.items()]
        mounts = [Option(n, mount_hint(m), origin("mounts", n), m.emblem) for n, m in data.mounts.items()]
        squads = [Option(name, "Squad mates fire together at one target") for name in data.squads]
        picks = [
            ("gun", "Gun", [*guns, Option(NO_GUN)], figure.type.gun, True),
            ("weapon", "Melee weapon", weapons, figure.type.weapon, figure.type.hands),
            ("mount", "Mount", [Option(ON_FOOT), *mounts], ON_FOOT, not figure.vehicle),
            ("squad", "Squad", [Option(NO_SQUAD), *squads], NO_SQUAD, not figure.vehicle),
        ]
        return [
            PickOne(key=key, label=label, options=tuple(options), default=default, origin=Origin.HOUSE)
            for key, label, options, default, allowed in picks
            if allowed or key in values
        ]
