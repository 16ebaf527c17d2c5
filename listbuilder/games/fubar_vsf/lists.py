"""Building a force: the kinds on offer, and the form in which a unit is designed."""

from collections.abc import Sequence
from functools import cached_property

from listbuilder.core.forms import Field, Flag, Group, Number, Option, PickOne, priced
from listbuilder.core.game import Lists
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.verdict import Verdict
from listbuilder.core.words import counted, inches
from listbuilder.games.fubar_vsf.checks import judge
from listbuilder.games.fubar_vsf.data import MOST_FIGURES, MOST_MOUNTS, MOST_SPEED, FubarData, Kind
from listbuilder.games.fubar_vsf.design import Design, design_of, usual_armour, usual_level, usual_weapon
from listbuilder.games.fubar_vsf.points import price_of
from listbuilder.games.fubar_vsf.wording import save_text, weapon_line


class FubarLists(Lists[FubarData]):
    """A unit is a kind, a level and armour, with figures and their weapons or a crew and its mounts."""

    columns = ("level",)

    def catalogue(self, roster: Roster) -> Sequence[Option]:
        return self._kinds

    @cached_property
    def _kinds(self) -> tuple[Option, ...]:
        options = []
        for name, kind in self.data.kinds.items():
            hint = priced(self.cost(Unit(values={"kind": name})), kind.summary)
            origin = self.rules.origin("kinds", name, "type")
            options.append(Option(name, hint, origin, kind.emblem, _group(kind)))
        return tuple(options)

    def new_unit(self, roster: Roster, kind: str) -> Unit:
        return Unit(kind, {"kind": kind})

    def unit_form(self, roster: Roster, unit: Unit) -> Sequence[Field]:
        design = design_of(self.data, unit)
        kind = PickOne(key="kind", label="Kind", options=self._kinds)
        if design is None:
            return [kind]
        fields: list[Field] = [kind, self._level(design.kind), self._armour(design.kind)]
        if design.kind.on_foot:
            fields += self._foot_fields(design)
        elif design.kind.type != "tripod":
            fields += self._machine_fields(design)
        return fields

    def cost(self, unit: Unit) -> int:
        design = design_of(self.data, unit)
        return price_of(self.data, design) if design else 0

    def judge(self, roster: Roster) -> Verdict:
        return judge(self.rules, roster)

    def summary(self, roster: Roster, unit: Unit) -> str:
        design = design_of(self.data, unit)
        if design is None:
            return "Unknown kind"
        if design.kind.on_foot:
            size = counted(design.figures, "figure") + (" with leader" if design.leader else "")
            return f"{size}; {design.armament}"
        return f"{inches(design.speed)}; {design.armament}"

    def _level(self, kind: Kind) -> PickOne:
        options = tuple(
            Option(
                name,
                f"Activation {level.activation}+, Expertise {level.expertise}+, "
                f"up to {level.suppression} suppressed",
                self._origin("levels", name),
            )
            for name, level in self.data.levels.items()
        )
        origin = Origin.HOUSE if kind.type == "tripod" else Origin.AUTHOR
        usual = usual_level(self.data, kind)
        return PickOne(key="level", label="Level", options=options, default=usual, origin=origin)

    def _armour(self, kind: Kind) -> PickOne:
        options = tuple(
            Option(name, f"Save: {save_text(save)}", self._origin("armour", name))
            for name, save in self.data.armour.items()
        )
        origin = Origin.AUTHOR if kind.on_foot else Origin.HOUSE
        usual = usual_armour(self.data, kind)
        return PickOne(key="armour", label="Armour", options=options, default=usual, origin=origin)

    def _foot_fields(self, design: Design) -> list[Field]:
        kind = design.kind
        leader_hint = f"One figure leads: Activation is {self.data.activation.leader} better"
        fields: list[Field] = [
            _figures(design),
            self._weapon(kind.type, True, usual_weapon(kind)),
            Flag(key="leader", label="Leader", hint=leader_hint, origin=Origin.HOUSE),
        ]
        if kind.type == "squad":
            fields.append(
                Group(
                    key="specialists",
                    label="Specialists",
                    hint=f"Up to {kind.mounts} of the figures carry one of these instead",
                    origin=Origin.HOUSE,
                    fields=(self._weapon("specialist", True),),
                    item="specialist",
                    most=MOST_MOUNTS,
                )
            )
        return fields

    def _machine_fields(self, design: Design) -> list[Field]:
        kind = design.kind
        carried = self.data.carried_by(kind.type)
        bulky = "".join(f"; a {name} fills {n}" for name, n in self.data.bulk.items() if name in carried)
        speed = Number(
            key="speed",
            label="Speed",
            hint=f"{kind.speed.least} to {kind.speed.most} inches; it fires at up to half that",
            origin=Origin.HOUSE,
            low=1,
            high=MOST_SPEED,
            default=kind.speed.usual,
        )
        mounts = Group(
            key="mounts",
            label="Weapon mounts",
            hint=counted(kind.mounts, "mount") + bulky,
            origin=Origin.HOUSE,
            fields=(self._weapon(kind.type, False),),
            item="mount",
            most=MOST_MOUNTS,
            default=tuple({"weapon": name} for name in kind.weapons),
        )
        return [_figures(design), speed, mounts]

    def _weapon(self, carrier: str, on_foot: bool, usual: str = "") -> PickOne:
        names = self.data.carried_by(carrier)
        options = tuple(
            Option(
                name,
                f"Range {weapon_line(self.rules, name, on_foot)}",
                self.rules.origin("weapons", name, "fp"),
            )
            for name in names
        )
        return PickOne(key="weapon", label="Weapon", options=options, default=usual or next(iter(names), ""))

    def _origin(self, section: str, name: str) -> Origin:
        """An entry is a house one as soon as a player changes any part of it."""
        changed = any(
            path[:2] == (section, name) and origin is Origin.HOUSE
            for path, origin in (self.rules.origins.items() if section in self.rules.overrides else ())
        )
        return Origin.HOUSE if changed else self.rules.origin(section, name)


def _figures(design: Design) -> Number:
    span, key = design.kind.figures, design.figures_key
    hint = f"{span.least} to {span.most}" + ("" if design.kind.on_foot else "; each can fire one weapon")
    return Number(
        key=key,
        label=key.title(),
        hint=hint,
        origin=Origin.HOUSE,
        low=1,
        high=MOST_FIGURES,
        default=span.usual,
    )


def _group(kind: Kind) -> str:
    if kind.faction == "Martian":
        return "Martians"
    return "Human troops" if kind.on_foot else "Human flyers" if kind.type == "flyer" else "Human vehicles"
