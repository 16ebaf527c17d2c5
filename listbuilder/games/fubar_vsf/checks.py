"""The list rules, all of them ours. Each gives its arithmetic and the way out."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial

from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.rules import Rules
from listbuilder.core.verdict import Check, Fault, Verdict, at_least, at_most, faultless, points_check
from listbuilder.core.words import counted, listed, nearest
from listbuilder.games.fubar_vsf.data import FubarData, Span, kind_of, name_of
from listbuilder.games.fubar_vsf.design import Design, design_of, mounts_filled
from listbuilder.games.fubar_vsf.points import price_of

Designed = list[tuple[Unit, Design]]

_FIELDS_OF = {
    "squad": ("figures", "weapon", "leader", "specialists"),
    "gun team": ("figures", "weapon", "leader"),
    "vehicle": ("crew", "speed", "mounts"),
    "flyer": ("crew", "speed", "mounts"),
    "tripod": (),
}
_ANY_FIELD = tuple(dict.fromkeys(key for keys in _FIELDS_OF.values() for key in keys))
_check = partial(faultless, origin=Origin.HOUSE)


def judge(rules: Rules[FubarData], roster: Roster) -> Verdict:
    """Check a force against every list rule."""
    data, limit = rules.data, rules.limit(roster)
    designed = [(unit, design) for unit in roster.units if (design := design_of(data, unit))]
    points = sum(price_of(data, design) * unit.count for unit, design in designed)
    everyone = tuple(unit.id for unit in roster.units)
    checks = [
        points_check(points, limit, "remove a unit, or make one cheaper", Origin.HOUSE, everyone),
        *_unit_counts(data, roster, limit),
        *([_one_faction(designed)] if data.lists.one_faction else []),
        *([_most_figures(data, designed)] if data.lists.most_figures else []),
        _kind_limits(data, designed, limit),
        _check("unit-size", "Figures, crew and speed", _sizes(data, designed), "All suit their kind."),
        _check("mounts", "Weapons and mounts", _weapons(data, designed), "Every weapon has its place."),
        _check("unknown-name", "Known names", _unknown(data, roster, designed), "All are in the rules."),
    ]
    return Verdict(points, limit, tuple(checks), tuple(_warnings(designed)))


def allowed(data: FubarData, most: int, limit: int) -> int:
    """A limit set for the standard points, grown for a larger game."""
    return max(most, most * limit // data.points)


def _unit_counts(data: FubarData, roster: Roster, limit: int) -> Iterator[Check]:
    units = sum(unit.count for unit in roster.units)
    least, most = data.lists.min_units, allowed(data, data.lists.max_units, limit)
    yield at_least("min-units", "unit", units, least, Origin.HOUSE)
    yield at_most("max-units", "unit", units, most, Origin.HOUSE, tuple(unit.id for unit in roster.units))


def _most_figures(data: FubarData, designed: Designed) -> Check:
    """A machine is one figure, whatever its crew."""
    figures = sum((design.figures if design.kind.on_foot else 1) * unit.count for unit, design in designed)
    everyone = tuple(unit.id for unit, _ in designed)
    return at_most("max-figures", "figure", figures, data.lists.most_figures, Origin.HOUSE, everyone)


def _one_faction(designed: Designed) -> Check:
    factions = Counter(design.kind.faction for unit, design in designed for _ in range(unit.count))
    faults = []
    if len(factions) > 1:
        (main, many), (other, few) = factions.most_common()
        strays = [unit for unit, design in designed if design.kind.faction == other]
        names = listed(dict.fromkeys(map(name_of, strays)))
        sentence = f"{counted(few, f'{other} unit')} cannot serve with {many} {main}: remove {names}."
        faults = [Fault(sentence, tuple(unit.id for unit in strays))]
    fine = f"All are {next(iter(factions))}." if factions else "No units yet."
    return _check("one-faction", "Humans or Martians", faults, fine)


def _kind_limits(data: FubarData, designed: Designed, limit: int) -> Check:
    totals = Counter(design.name for unit, design in designed for _ in range(unit.count))
    faults, counts = [], {}
    for unit, design in designed:
        if design.kind.most is not None:
            total, most = totals[design.name], allowed(data, design.kind.most, limit)
            counts[design.name] = f"{design.name} {total} of {most}"
            if total > most:
                faults.append(
                    Fault(f"{total} × {design.name} is over {most}: remove {total - most}.", (unit.id,))
                )
    return _check("kind-limit", "Scarce units", faults, (", ".join(counts.values()) or "None taken") + ".")


def fewest_figures(data: FubarData, design: Design) -> int:
    """The least that the kind allows, or that its gun needs."""
    return max(design.kind.figures.least, data.weapons[design.weapon].crew if design.weapon else 1)


def _sizes(data: FubarData, designed: Designed) -> Iterator[Fault]:
    for unit, design in designed:
        kind = design.kind
        if kind.type == "tripod":
            continue
        least = fewest_figures(data, design)
        if not least <= design.figures <= kind.figures.most:
            has = counted(design.figures, "figure") if kind.on_foot else f"a crew of {design.figures}"
            yield Fault(f"{name_of(unit)} has {has}: make it {least} to {kind.figures.most}.", (unit.id,))
        if not kind.on_foot and not _within(kind.speed, design.speed):
            legal = f"{kind.speed.least} to {kind.speed.most}"
            yield Fault(f"{name_of(unit)} has a speed of {design.speed:g}: make it {legal}.", (unit.id,))


def _weapons(data: FubarData, designed: Designed) -> Iterator[Fault]:
    for unit, design in designed:
        kind = design.kind
        if kind.type == "tripod":
            continue
        carried = [(design.weapon, kind.type), *((name, design.carrier) for name in design.mounts)]
        for name, carrier in carried:
            if name and name not in (choices := data.carried_by(carrier)):
                way_out = f"choose {listed(choices, 'or')}" if choices else "remove it"
                yield Fault(f"{name_of(unit)} cannot carry the {name} there: {way_out}.", (unit.id,))
        filled = mounts_filled(data, design)
        if filled > kind.mounts:
            has = f"has {counted(filled, 'specialist')}" if kind.on_foot else f"fills {filled} mounts"
            yield Fault(
                f"{name_of(unit)} {has}, over its {kind.mounts}: remove or change a weapon.", (unit.id,)
            )


def _unknown(data: FubarData, roster: Roster, designed: Designed) -> Iterator[Fault]:
    known: dict[str, Iterable[str]]
    known = {"kind": data.kinds, "level": data.levels, "armour": data.armour, "weapon": data.weapons}
    found = {id(unit) for unit, _ in designed}
    names = [(unit, "kind", kind_of(unit)) for unit in roster.units if id(unit) not in found]
    names += [(unit, sort, name) for unit, design in designed for sort, name in design.unknown]
    for unit, sort, name in names:
        guess = nearest(name, known[sort]) or next((k for k in known[sort] if _starts(k, name)), None)
        way_out = f"did you mean {guess}?" if guess else "choose another."
        yield Fault(f"There is no {sort} “{name}”: {way_out}", (unit.id,))


def _warnings(designed: Designed) -> Iterator[str]:
    for unit, design in designed:
        name, kind = name_of(unit), design.kind
        for key in _ANY_FIELD:
            if key in unit.values and key not in _FIELDS_OF[kind.type]:
                yield f"{name} has no use for “{key}”. It is kept, and has no effect."
        if not design.weapon and not design.mounts:
            yield f"{name} has no weapon."
        if kind.type in ("vehicle", "flyer") and len(design.mounts) > design.figures:
            yield f"{name} has crew to fire only {design.figures} of its {len(design.mounts)} weapons."


def _within(span: Span, value: float) -> bool:
    return span.least <= value <= span.most


def _starts(known: str, name: str) -> bool:
    return bool(name.strip()) and known.casefold().startswith(name.strip().casefold())
