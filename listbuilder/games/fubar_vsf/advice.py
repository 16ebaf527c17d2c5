"""Recruiting units, and mending a design."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Any

from listbuilder.core.game import Advice, Fix
from listbuilder.core.roster import Roster, Unit, Values
from listbuilder.core.verdict import Check
from listbuilder.core.words import listed
from listbuilder.games.fubar_vsf.checks import fewest_figures, judge
from listbuilder.games.fubar_vsf.data import FubarData, Kind, Span, name_of
from listbuilder.games.fubar_vsf.design import Design, design_of, mounts_filled, usual_armour, usual_level
from listbuilder.games.fubar_vsf.points import price_of

_TRIES = 12
_SHORT_RANGE = 12
# How often each theme takes a squad, a gun team, a vehicle, a flyer and a Tripod.
_TYPES = ("squad", "gun team", "vehicle", "flyer", "tripod")
_MIX = {
    "balanced": (3, 2, 2, 1, 4),
    "horde": (12, 1, 0.5, 0.2, 0.5),
    "elite": (2, 0.5, 3, 0.5, 8),
    "gun line": (1, 6, 2, 0.3, 3),
    "melee": (10, 0.1, 1, 0.5, 1),
}
_NAMES = {
    "Human": "Albion Balmoral Dover Elgin Fife Gordon Kent Lothian Mercia Orkney Rutland Thames Wessex York",
    "Martian": "Argyre Chryse Cydonia Elysium Hellas Isidis Noachis Olympus Solis Syrtis Tharsis Xanthe",
}


class FubarAdvice(Advice[FubarData]):
    """Designs units at random, within what their kinds allow."""

    modelled = ("figures", "weapon", "specialists", "crew", "mounts")

    def recruit(self, roster: Roster, theme: str, rng: Random) -> Unit:
        designs = [design for unit in roster.units if (design := design_of(self.data, unit))]
        faction = designs[0].kind.faction if designs else rng.choice(("Human", "Human", "Human", "Martian"))
        kinds = [k for k, v in self.data.kinds.items() if v.faction == faction and not self.data.bans(k)]
        kinds = kinds or list(self.data.kinds)
        mix = dict(zip(_TYPES, _MIX.get(theme, _MIX["balanced"]), strict=True))
        weights = [mix[self.data.kinds[name].type] for name in kinds]
        verdict = judge(self.rules, roster)
        tries = []
        for _ in range(_TRIES):
            unit = Unit("", self._values(rng.choices(kinds, weights)[0], theme, rng))
            tries.append(unit)
            if self._cost(unit) <= verdict.limit - verdict.points:
                break
        else:
            unit = min(tries, key=self._cost)
        taken = {other.name for other in roster.units}
        names = [f"{place} {unit.values['kind']}" for place in _NAMES[faction].split()]
        return Unit(rng.choice([name for name in names if name not in taken] or names), unit.values)

    def repairs(self, roster: Roster, check: Check) -> Iterable[Fix]:
        involved = [unit for unit in roster.units if unit.id in check.units and not unit.locked]
        if check.rule == "one-faction" and involved:
            names = listed(dict.fromkeys(map(name_of, involved)))
            yield Fix(f"Remove {names}", roster.without(*(unit.id for unit in involved)))
        for unit in involved:
            if design := design_of(self.data, unit):
                for label, changes in self._mends(check.rule, design):
                    yield Fix(f"{label} ({name_of(unit)})", roster.with_unit(unit.with_values(changes)))

    def _mends(self, rule: str, design: Design) -> Iterator[tuple[str, Values]]:
        kind = design.kind
        if rule == "unit-size":
            figures = min(max(design.figures, fewest_figures(self.data, design)), kind.figures.most)
            speed = (
                design.speed if kind.on_foot else min(max(design.speed, kind.speed.least), kind.speed.most)
            )
            both = ((design.figures_key, design.figures, figures), ("speed", design.speed, speed))
            changes = {key: int(new) for key, old, new in both if new != old}
            yield "Set " + listed(f"{key} to {value}" for key, value in changes.items()), changes
        if rule == "mounts":
            kept: list[str] = []
            room = kind.mounts
            for name in design.mounts:
                bulk = 1 if kind.on_foot else self.data.bulk.get(name, 1)
                if name in self.data.carried_by(design.carrier) and bulk <= room:
                    kept.append(name)
                    room -= bulk
            if len(kept) < len(design.mounts):
                label = f"Keep only {listed(kept)}" if kept else f"Clear the {design.mounts_key}"
                yield label, {design.mounts_key: _rows(kept)}
        if rule == "points" or (rule == "mounts" and mounts_filled(self.data, design) > kind.mounts):
            for name in dict.fromkeys(design.mounts if kind.type != "tripod" else ()):
                rest = list(design.mounts)
                rest.remove(name)
                if rest or design.weapon:
                    yield f"Remove {name}", {design.mounts_key: _rows(rest)}

    def _cost(self, unit: Unit) -> int:
        design = design_of(self.data, unit)
        return price_of(self.data, design) if design else 0

    def _values(self, name: str, theme: str, rng: Random) -> Values:
        data, kind = self.data, self.data.kinds[name]
        levels = sorted(data.levels, key=lambda level: -data.levels[level].activation)
        half = (len(levels) + 1) // 2
        usual = [usual_level(data, kind)] * 3
        choices = {"horde": levels[:half], "elite": levels[-half:]}.get(theme, levels + usual)
        values: dict[str, Any] = {"kind": name, "level": rng.choice(choices)}
        values["armour"] = usual_armour(data, kind)
        if theme != "horde" and rng.random() < 0.3:
            values["armour"] = rng.choice(list(data.armour))
        if kind.on_foot:
            values |= self._figures(kind, theme, rng)
        elif kind.type != "tripod":
            values |= self._machine(kind, theme, rng)
        return values

    def _figures(self, kind: Kind, theme: str, rng: Random) -> Values:
        weapons = self._suited(kind.type, theme) or list(kind.weapons)
        if theme != "melee" and kind.type == "squad":
            weapons += kind.weapons * 4
        values: dict[str, Any] = {"figures": _pick(kind.figures, theme == "horde", rng)}
        if weapons:
            values["weapon"] = weapon = rng.choice(weapons)
            crew = self.data.weapons[weapon].crew if weapon in self.data.weapons else 1
            values["figures"] = max(values["figures"], crew)
        if rng.random() < 0.25:
            values["leader"] = True
        specials = self._suited("specialist", theme) if kind.type == "squad" and theme != "horde" else []
        if specials and (count := rng.randint(0, kind.mounts)):
            values["specialists"] = _rows(rng.choices(specials, k=count))
        return values

    def _machine(self, kind: Kind, theme: str, rng: Random) -> Values:
        weapons, mounts = self._suited(kind.type, theme), list[str]()
        room = rng.randint((kind.mounts + 1) // 2, kind.mounts)
        while fitting := [name for name in weapons if self.data.bulk.get(name, 1) <= room]:
            mounts.append(rng.choice(fitting))
            room -= self.data.bulk.get(mounts[-1], 1)
        crew = min(max(_pick(kind.figures, False, rng), len(mounts)), kind.figures.most)
        return {"crew": crew, "speed": _pick(kind.speed, theme == "melee", rng), "mounts": _rows(mounts)}

    def _suited(self, carrier: str, theme: str) -> list[str]:
        """What a carrier may have: short-ranged weapons for melee, and long-ranged for a gun line."""
        names = [name for name in self.data.carried_by(carrier) if not self.data.bans(name)]
        if theme not in ("melee", "gun line"):
            return names
        return [
            n for n in names if (self.data.weapons[n].range <= _SHORT_RANGE) == (theme == "melee")
        ] or names


def _pick(span: Span, high: bool, rng: Random) -> int:
    return rng.randint(span.usual if high else span.least, span.most)


def _rows(weapons: Iterable[str]) -> list[Values]:
    return [{"weapon": name} for name in weapons]
