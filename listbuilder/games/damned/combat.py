"""The rules of an attack and of a morale test. The battle, the bots and the exact odds all call these."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

SIDES: Final = 6

ROUT: Final = 0
RETREAT: Final = 1
STUNNED: Final = 2
SHAKEN: Final = 3
FINE: Final = 4


@dataclass(frozen=True)
class Accuracy:
    """The accuracy chart, and what being shaken does to the next roll on it."""

    hit: int
    critical: int
    multiplier: int
    shaken: int


@dataclass(frozen=True)
class Morale:
    """The morale chart as the highest roll for each result, its modifiers, and their reach in tiles."""

    rout: int
    retreat: int
    stunned: int
    shaken: int
    rout_turns: int
    retreat_turns: int
    few: int
    many: int
    outnumbered_at: int
    swamped_at: int
    few_lost: int
    many_lost: int
    ally_fled: int
    commander_killed: int
    outnumbered: int
    swamped: int
    outnumbering: int
    commander_near: int
    reinforced: int
    few_destroyed: int
    many_destroyed: int
    commander_reach: int
    fear_reach: int
    loss_reach: int


@dataclass(frozen=True)
class Profile:
    """A unit's figures, with its weapon, equipment and traits counted in."""

    points: int
    hp: int
    armor: int
    move: int
    sight: int
    forest_sight: int
    damage: int
    melee: int
    range: int
    reload: int
    shots: int
    accuracy: int
    experience: int
    fear: int
    small_arms: bool
    spectral: bool
    artillery: bool
    undead: bool
    commander: bool
    builds: bool
    fearless: bool
    steadfast: bool
    immune_to_small_arms: bool
    immune_to_melee: bool


@dataclass(frozen=True)
class Work:
    """A structure: what building it takes, and what it adds to its tile."""

    name: str
    emblem: str
    primary: bool
    supplies: int
    turns: int
    capacity: int
    artillery: int
    fire_armor: int
    melee_armor: int
    assault: int
    gun_accuracy: int
    tangle: int
    slow: int
    slow_undead: int
    heal: int
    sight: int


@dataclass(frozen=True)
class Ground:
    """What a tile's terrain and structures do together. `primary` and `secondary` count its free slots."""

    capacity: int
    artillery: int
    cover: int
    fire_armor: int
    melee_armor: int
    assault: int
    gun_accuracy: int
    tangle: int
    slow: int
    slow_undead: int
    heal: int
    sight: int
    forest: bool
    ridge: bool
    primary: int
    secondary: int
    clear_turns: int
    built: tuple[Work, ...]


def built_on(ground: Ground, work: Work) -> Ground:
    """The ground with one more structure. Of those that hold units, the roomiest counts."""
    roomier = work.capacity > max([0, *[other.capacity for other in ground.built]])
    return Ground(
        work.capacity if roomier else ground.capacity,
        work.artillery if roomier else ground.artillery,
        ground.cover,
        ground.fire_armor + work.fire_armor,
        ground.melee_armor + work.melee_armor,
        ground.assault + work.assault,
        ground.gun_accuracy + work.gun_accuracy,
        ground.tangle + work.tangle,
        ground.slow + work.slow,
        ground.slow_undead + work.slow_undead,
        ground.heal + work.heal,
        ground.sight + work.sight,
        ground.forest,
        ground.ridge,
        ground.primary - 1 if work.primary else ground.primary,
        ground.secondary if work.primary else ground.secondary - 1,
        ground.clear_turns,
        (*ground.built, work),
    )


def on_the_chart(roll: i64) -> i64:
    """A modified roll is held to the faces of the die (a ruling)."""
    return 1 if roll < 1 else SIDES if roll > SIDES else roll


def attack_modifier(attacker: Profile, own: Ground, theirs: Ground, ranged: bool) -> i64:
    """What is added to the accuracy roll, apart from being shaken."""
    cover: i64 = theirs.cover
    if not ranged:
        return cover + i64(theirs.assault) + i64(own.tangle)
    if attacker.artillery:
        return cover + i64(attacker.accuracy) + i64(own.gun_accuracy)
    return cover + i64(attacker.accuracy)


def multiplier(chart: Accuracy, face: i64, modifier: i64) -> i64:
    """How many times the weapon's damage a roll deals: none for a miss. A natural 6 stands (a ruling)."""
    result = face if face == SIDES else on_the_chart(face + modifier)
    if result >= i64(chart.critical):
        return chart.multiplier
    return 1 if result >= i64(chart.hit) else 0


def immune(attacker: Profile, target: Profile, ranged: bool) -> bool:
    """Whether a trait stops this attack altogether."""
    if ranged:
        return attacker.small_arms and target.immune_to_small_arms
    return target.immune_to_melee and not attacker.spectral


def armor(target: Profile, theirs: Ground, ranged: bool) -> i64:
    """The target's own armor and its structure's."""
    return i64(target.armor) + i64(theirs.fire_armor if ranged else theirs.melee_armor)


def damage(attacker: Profile, target: Profile, theirs: Ground, ranged: bool, times: i64) -> i64:
    """The HP lost to a hit: a critical multiplies first, then armor comes off (a ruling)."""
    if immune(attacker, target, ranged):
        return 0
    dealt = times * i64(attacker.damage if ranged else attacker.melee) - armor(target, theirs, ranged)
    return dealt if dealt > 0 else 0


def losses_modifier(morale: Morale, lost: i64) -> i64:
    """For allied units destroyed this turn. The steps of one factor do not add (a ruling)."""
    return morale.many_lost if lost >= morale.many else morale.few_lost if lost >= morale.few else 0


def kills_modifier(morale: Morale, kills: i64) -> i64:
    """For enemy units destroyed this turn."""
    return (
        morale.many_destroyed if kills >= morale.many else morale.few_destroyed if kills >= morale.few else 0
    )


def numbers_modifier(morale: Morale, own: i64, enemies: i64) -> i64:
    """For how the units on the map compare."""
    if enemies >= own * i64(morale.swamped_at):
        return morale.swamped
    if enemies >= own * i64(morale.outnumbered_at):
        return morale.outnumbered
    return morale.outnumbering if own > enemies else 0


def morale_result(morale: Morale, roll: i64, steadfast: bool) -> i64:
    """Read a modified roll on the morale chart. The steadfast are stunned where others would flee."""
    result = on_the_chart(roll)
    if result <= morale.rout:
        return STUNNED if steadfast else ROUT
    if result <= morale.retreat:
        return STUNNED if steadfast else RETREAT
    if result <= morale.stunned:
        return STUNNED
    return SHAKEN if result <= morale.shaken else FINE
