"""Building a regiment or a horde: the types on offer, a unit's form, and the map."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from listbuilder.core.forms import Field, Number, Option, PickMany, PickOne, TileMap
from listbuilder.core.game import Lists
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.rules import Rules
from listbuilder.core.verdict import Tile, Verdict
from listbuilder.core.words import counted
from listbuilder.games.damned import drawing
from listbuilder.games.damned.checks import judge
from listbuilder.games.damned.data import HORDE, LATEST_ARRIVAL, REGIMENT, DamnedData, UnitType
from listbuilder.games.damned.plan import Plan
from listbuilder.games.damned.units import force_of, outfit
from listbuilder.games.damned.wording import experience_text, price, upgrade_text, weapon_text


class DamnedLists(Lists[DamnedData]):
    """A unit is a type with experience, a weapon, equipment and traits. A regiment also has a plan."""

    columns = ("experience",)

    def __init__(self, rules: Rules[DamnedData]) -> None:
        super().__init__(rules)
        self._last: Plan | None = None
        self._option = cache(self._describe)

    def _plan(self, roster: Roster) -> Plan:
        """The list's plan. The verdict and the map of one edit share it."""
        plan = self._last
        if plan is None or plan.roster is not roster:
            plan = self._last = Plan(self.rules, roster)
        return plan

    def catalogue(self, roster: Roster) -> Sequence[Option]:
        """The list's own kind of unit. An empty list that has not said which it is can become either."""
        if roster.units or "force" in roster.values:
            return self._types(force_of(self.data, roster))
        return self._types(REGIMENT, HORDE)

    def _types(self, *forces: str) -> tuple[Option, ...]:
        return tuple(
            self._option("units", name) for name, kind in self.data.units.items() if kind.force in forces
        )

    def new_unit(self, roster: Roster, kind: str) -> Unit:
        """It names no tile, so the plan gives it the best one that is free."""
        return Unit(kind, {"type": kind})

    def with_kind(self, roster: Roster, unit: Unit, kind: str) -> Unit:
        return unit.with_values(
            {"type": kind} | dict.fromkeys(("experience", "weapon", "equipment", "traits"))
        )

    def copy_of(self, unit: Unit) -> Unit:
        return unit.with_values({"at": None})

    def unit_form(self, roster: Roster, unit: Unit) -> Sequence[Field]:
        found = outfit(self.data, unit)
        kind = found.kind
        types = tuple(self.catalogue(roster))
        if found.known and all(option.value != found.type for option in types):
            types += tuple(option for option in self._types(kind.force) if option.value == found.type)
        fields: list[Field] = [PickOne(key="type", label="Type", options=types)]
        if not found.known:
            return fields
        if kind.experience:
            levels = tuple(self._option("experience", name) for name in self.data.experience)
            fields.append(
                PickOne(key="experience", label="Experience", options=levels, default=kind.experience)
            )
        weapons = tuple(self._option("weapons", name) for name in kind.weapons)
        fields.append(PickOne(key="weapon", label="Weapon", options=weapons, default=kind.weapons[0]))
        for table in ("equipment", "traits"):
            if options := self._upgrades(table, kind):
                fields.append(
                    PickMany(key=table, label=table.title(), options=options, default=getattr(kind, table))
                )
        hint = "After turn 1 it is a reinforcement: it comes on at your edge, and builds nothing."
        arrives = Number(
            key="arrives", label="Arrives on turn", low=1, high=LATEST_ARRIVAL, default=1, hint=hint
        )
        return [*fields, replace(arrives, origin=Origin.HOUSE)]

    def _upgrades(self, table: str, kind: UnitType) -> tuple[Option, ...]:
        return tuple(
            self._option(table, name, kind.surcharges.get(name, 0))
            for name, upgrade in getattr(self.data, table).items()
            if (kind.may_take(name, upgrade.arms) or name in getattr(kind, table)) and name not in kind.innate
        )

    def _describe(self, table: str, name: str, surcharge: int = 0) -> Option:
        if table == "units":
            kind = self.data.units[name]
            cost = self.rules.marked(counted(self.cost(Unit(values={"type": name})), "point"), "points")
            most = "" if kind.most is None else f"at most {kind.most}"
            hint = " · ".join(filter(None, (cost, kind.summary, most)))
            return Option(name, hint, self.rules.origin(table, name), kind.emblem, kind.arm.title())
        if table == "weapons":  # Its menu shows the price.
            return Option(name, weapon_text(self.rules, name), self.rules.origin(table, name))
        entry = getattr(self.data, table)[name]
        points = price(self.rules, entry.points + surcharge, table, name)
        if table == "experience":
            text = experience_text(self.rules, name)
        else:
            text = upgrade_text(self.rules, table, name)
            points += "".join(f", and {n:+} more with {other}" for other, n in entry.surcharges.items() if n)
        return Option(name, f"{text} {points}", self.rules.origin(table, name))

    def list_form(self, roster: Roster) -> Sequence[Field]:
        options = (
            Option(REGIMENT, "The living, with a defence plan", emblem="flag", label="Regiment"),
            Option(HORDE, "The undead, who attack it", emblem="emoticon-dead", label="Horde"),
        )
        return [PickOne(key="force", label="Force", options=options, default=force_of(self.data, roster))]

    def cost(self, unit: Unit) -> int:
        return outfit(self.data, unit).cost

    def judge(self, roster: Roster) -> Verdict:
        return judge(self._plan(roster))

    def summary(self, roster: Roster, unit: Unit) -> str:
        found = outfit(self.data, unit)
        late = [f"arrives on turn {found.arrives}"] if found.arrives > 1 else []
        return ", ".join(filter(None, [found.weapon_name, *found.equipment, *found.traits, *late]))

    def tile_map(self, roster: Roster) -> TileMap | None:
        if force_of(self.data, roster) == HORDE:
            return None
        plan = self._plan(roster)
        work, turns = sum(map(plan.turns_on, plan.work)), len(plan.builders) * self.data.plan.turns
        status = (
            f"Supplies {plan.supplies} of {self.rules.marked(plan.supply_limit, 'plan', 'supplies')} · "
            f"Builders' turns {work} of {self.rules.marked(turns, 'plan', 'turns')}"
        )
        return TileMap(drawing.plan_map(plan), drawing.brushes(self.rules), drawing.ERASE, status)

    def paint(self, roster: Roster, tile: Tile, brush: str) -> Roster:
        return drawing.paint(self._plan(roster), tile, brush)

    def place(self, roster: Roster, unit_id: int, tile: Tile, source: Tile | None = None) -> Roster:
        return drawing.place(self._plan(roster), unit_id, tile, source)
