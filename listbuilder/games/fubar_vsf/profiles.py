"""Turning the rules value and a list's units into the plain values that combat works on."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import sqrt
from typing import Any

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.roster import Unit
from listbuilder.games.fubar_vsf.combat import EFFECTS, Line, Profile, Tables, Weapon
from listbuilder.games.fubar_vsf.data import NO_SAVE, FubarData, Mishap, kind_of, name_of
from listbuilder.games.fubar_vsf.design import Design, design_of
from listbuilder.games.fubar_vsf.points import price_of
from listbuilder.games.fubar_vsf.wording import effects_text

_COSINES = {45: sqrt(0.5), 90: 0.0, 180: -1.0}


def playable(data: FubarData, unit: Unit, name: str = "") -> Profile:
    """The profile of a unit that is to fight."""
    design = design_of(data, unit)
    if design is None:
        raise ListbuilderError(f"{name_of(unit)} cannot fight: there is no kind “{kind_of(unit)}”")
    if design.unknown:
        sort, wanted = design.unknown[0]
        raise ListbuilderError(f"{name_of(unit)} cannot fight: there is no {sort} “{wanted}”")
    return profile_of(data, design, name or name_of(unit))


def profile_of(data: FubarData, design: Design, name: str) -> Profile:
    """A design's figures."""
    kind, level, tripod = design.kind, data.levels[design.level], data.tripod
    weapons = _weapons(data, design)
    endures, aimed, systems = kind.endures, data.fire.aimed, (len(weapons), len(weapons), 0)
    half_speed = data.moves.walk if kind.on_foot else design.speed / 2
    if kind.type == "tripod":
        endures, aimed, half_speed = tripod.endures, tripod.aimed, min(tripod.half_speed, design.speed)
        systems = (tripod.systems.still, tripod.systems.half_speed, tripod.systems.full_speed)
    save = data.armour[design.armour]
    plated = not kind.on_foot and save < NO_SAVE
    return Profile(
        name=name,
        emblem=kind.emblem,
        points=price_of(data, design),
        radius=kind.base / 2,
        on_foot=kind.on_foot,
        flyer=kind.type == "flyer",
        tripod=kind.type == "tripod",
        mindless=kind.mindless,
        unstoppable=kind.unstoppable,
        activation=max(level.activation - design.leader * data.activation.leader, 2),
        expertise=level.expertise,
        suppression=0 if kind.mindless else level.suppression,
        save=save,
        small_arms_hit=data.small_arms.hit if plated else 2,
        small_arms_save=max(save - data.small_arms.save, 2) if plated else save,
        figures=design.figures,
        melee=kind.melee,
        full_speed=float(design.speed),
        half_speed=float(half_speed),
        turn=_COSINES[180 if kind.on_foot else kind.turn],
        aimed=aimed,
        systems=systems,
        steering=endures.steering,
        immobilised=endures.immobilised,
        wrecked=endures.wrecked,
        weapons=weapons,
    )


def tables_of(data: FubarData) -> Tables:
    """The modifiers and the vehicle tables."""
    tripod = data.tripod

    def line(effects: Iterable[str], name: str = "") -> Line:
        text = effects_text(data, effects)
        return Line(f"{name} ({text[0].lower()}{text[1:]})" if name else text, _codes(effects))

    def mishaps(table: Mapping[Any, Mishap]) -> tuple[Line, ...]:
        return tuple(line(table[face].effects, table[face].name) for face in sorted(table))

    return Tables(
        suppressed=data.activation.suppressed,
        unseen=data.activation.unseen,
        long_range=data.fire.long_range,
        cover=(0, data.cover.light, data.cover.medium, data.cover.heavy),
        damage=tuple(line(data.damage[face]) for face in sorted(data.damage)),
        catastrophe=tuple(line(data.catastrophe[face]) for face in sorted(data.catastrophe)),
        breakdown=mishaps(data.breakdown),
        events=mishaps(tripod.events),
        lurch_dice=tripod.lurch_dice,
        tripod_ignores=_codes(tripod.ignores),
        rerolled=tripod.rerolled,
        reroll=tuple(tripod.reroll[face] for face in sorted(tripod.reroll)),
        critical_damage=tripod.critical.damage,
        critical_catastrophe=tripod.critical.catastrophe,
    )


def _codes(effects: Iterable[str]) -> tuple[int, ...]:
    return tuple(EFFECTS.index(effect) for effect in effects)


def _weapons(data: FubarData, design: Design) -> tuple[Weapon, ...]:
    if not design.kind.on_foot:
        return tuple(_weapon(data, name, data.weapons[name].pods, 0, False) for name in design.mounts)
    weapons, first = [], 0
    for name, bearers in Counter(design.mounts[: design.figures]).items():
        weapons.append(_weapon(data, name, bearers, first, True))
        first += bearers
    if design.weapon and first < design.figures:
        bearers = 1 if design.kind.type == "gun team" else design.figures - first
        weapons.insert(0, _weapon(data, design.weapon, bearers, first, True))
    return tuple(weapons)


def _weapon(data: FubarData, name: str, bearers: int, first: int, on_foot: bool) -> Weapon:
    weapon = data.weapons[name]
    return Weapon(
        name=name,
        range=float(weapon.range),
        fp=weapon.fp * (weapon.pods if on_foot else 1),
        bearers=bearers,
        first=first,
        crew=weapon.crew,
        reload=weapon.reload,
        save=weapon.save or 0,
        support=weapon.support,
        steady=weapon.steady,
        ignores_cover=weapon.ignores_cover,
        indirect=weapon.indirect,
        one_use=weapon.one_use,
        ground_only=weapon.ground_only,
        foot_only=weapon.foot_only,
        small_arms=weapon.small_arms,
    )
