"""The house points formula: what a unit can deal out, times what it can take."""

from math import pow, prod

from listbuilder.games.fubar_vsf.data import NO_SAVE, FubarData
from listbuilder.games.fubar_vsf.design import Design

# A Rifle's range is the unit of fire, and any range counts as a table's depth at most.
_RIFLE_RANGE = 24
_USEFUL_RANGE = 48


def price_of(data: FubarData, design: Design) -> int:
    """What a unit of this design costs."""
    return max(round(exact_price(data, design)), 1)


def exact_price(data: FubarData, design: Design) -> float:
    """The formula, before rounding."""
    prices = data.prices
    factor = prices.scale * prices.levels.get(design.level, 1) * prices.kinds.get(design.name, 1)
    if design.leader:
        # A leader adds as many activations to any level, which matters most to the worst.
        chance = 7 - data.levels[design.level].activation
        factor *= 1 + prices.leader * (min(chance + data.activation.leader, 5) / chance - 1)
    if not design.kind.on_foot:
        factor *= 1 + prices.per_inch * design.speed
    strength = pow(_fire(data, design), prices.fire_power) * pow(_grit(data, design), prices.grit_power)
    return prices.base + factor * strength


def _weapon_fire(data: FubarData, name: str, on_foot: bool) -> float:
    """A weapon's worth, in Rifles."""
    weapon, prices = data.weapons[name], data.prices
    notes = (
        (weapon.ignores_cover, prices.ignores_cover),
        (weapon.steady, prices.steady),
        (weapon.indirect, prices.indirect),
        (weapon.reload > 1, prices.reload),
        (weapon.one_use, prices.one_use),
        (weapon.foot_only, prices.foot_only),
        (weapon.small_arms, prices.small_arms),
        (weapon.support and on_foot, prices.support),
    )
    reach = pow(min(max(weapon.range, prices.least_range), _USEFUL_RANGE) / _RIFLE_RANGE, prices.range_power)
    return weapon.fp * weapon.pods * reach * prod(factor for applies, factor in notes if applies)


def _fire(data: FubarData, design: Design) -> float:
    kind = design.kind
    mounts = sorted((_weapon_fire(data, name, kind.on_foot) for name in design.mounts), reverse=True)
    fire = sum(mounts if kind.type == "tripod" else mounts[: design.figures])
    if design.weapon:
        bearers = 1 if kind.type == "gun team" else max(design.figures - len(mounts), 0)
        fire += bearers * _weapon_fire(data, design.weapon, True)
    return fire + data.prices.figure * (design.figures if kind.on_foot else max(kind.melee, 1))


def _grit(data: FubarData, design: Design) -> float:
    kind, prices = design.kind, data.prices
    if kind.on_foot:
        suppression = 0 if kind.mindless else min(data.levels[design.level].suppression, design.figures)
        spare = data.weapons[design.weapon].crew - 1 if design.weapon and kind.type == "gun team" else 0
        hits = max(design.figures - spare, 1) + prices.suppression * suppression
    else:
        endures = data.tripod.endures if kind.type == "tripod" else kind.endures
        hits = prices.hull * endures.wrecked + prices.crew * design.figures
    saved = NO_SAVE - data.armour[design.armour]
    return hits * (1 + prices.armour * saved / (6 - saved))
