"""The rules of shooting, melee, wounds and Bravery. Cards, odds and battles all work their sums out here."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

D20: Final = 20

SHORT: Final = 0
MEDIUM: Final = 1
LONG: Final = 2
OUT_OF_RANGE: Final = -1
RANGES: Final = ("short", "medium", "long")

STILL: Final = 0
MOVING: Final = 1
FAST: Final = 2
RACING: Final = 3
SPEEDS: Final = ("still", "moving", "fast", "racing")

FRONT: Final = 0
SIDE: Final = 1
REAR: Final = 2
FACINGS: Final = ("front", "side", "rear")

# Both the result of an effect roll and the condition that a figure is in.
UNHARMED: Final = 0
LIGHT: Final = 1
SERIOUS: Final = 2
KILLED: Final = 3
RESULTS: Final = ("no harm", "light wound", "serious wound", "kill")
CONDITIONS: Final = ("unharmed", "lightly wounded", "seriously wounded", "killed")


@dataclass(frozen=True)
class Firearm:
    """A gun as it is fired. A figure without one has no shots."""

    name: str
    short: float
    medium: float
    long: float
    shots: int
    accuracy: int
    effect: int
    aim: int
    ignores_cover: bool
    jammable: bool


@dataclass(frozen=True)
class Profile:
    """A figure as it fights. `skill` is the stat that it shoots with; `melee` includes all its equipment."""

    name: str
    emblem: str
    points: int
    squad: str
    leader: bool
    medic: bool
    jammer: bool
    vehicle: bool
    mounted: bool
    heavy: bool
    radius: float
    move: float
    boxes: int
    crew: int
    seats: int
    skill: int
    bravery: int
    armour: int
    initiative: int
    gun: Firearm
    weapon: str
    melee: int
    melee_effect: int
    charge: int


@dataclass(frozen=True)
class Combat:
    """The numbers of a turn's rules. The data file explains each."""

    by_initiative: bool
    per_point: int
    ranges: tuple[int, ...]
    speeds: tuple[int, ...]
    fast_over: float
    racing_over: float
    mounted_target: int
    mounted_shooter: int
    vehicle_target: int
    cover: int
    aim: int
    most_aim: int
    squad: int
    squad_reach: float
    sure_hit: int
    sure_miss: int
    per_armour: int
    light_from: int
    serious_from: int
    kill_from: int
    light_boxes: int
    serious_boxes: int
    vehicle_kill_boxes: int
    light_penalty: int
    serious_penalty: int
    serious_move: float
    melee_reach: float
    charge: int
    charge_from: float
    facings: tuple[int, ...]
    getting_out: float
    wreck: int
    bravery_base: int
    leader_bonus: int
    leader_reach: float
    casualty_reach: float
    medic_reach: float
    medic_number: int
    medic_boxes: int
    jam_reach: float
    jam_number: int
    jam_spread: float
    jam_penalty: int


def range_of(gun: Firearm, inches: float) -> i64:
    """The range band that a target this far away is in."""
    if inches > gun.long or gun.shots == 0:
        return OUT_OF_RANGE
    return SHORT if inches <= gun.short else MEDIUM if inches <= gun.medium else LONG


def speed_of(rules: Combat, inches: float) -> i64:
    """How fast a figure counts as going after a move of this length."""
    if inches > rules.racing_over:
        return RACING
    return FAST if inches > rules.fast_over else MOVING if inches > 0.0 else STILL


def card_number(rules: Combat, shooter: Profile, band: i64) -> i64:
    """The number needed before anything that changes during a game."""
    number = rules.ranges[band] + shooter.skill * rules.per_point + shooter.gun.accuracy
    return number + rules.mounted_shooter if shooter.mounted else number


def shooter_modifier(
    rules: Combat, shooter: Profile, ticked: i64, aim: i64, jammed: bool, squad: bool
) -> i64:
    """What the shooter's wounds, aim, jamming and squad add to the number needed."""
    modifier = wound_penalty(rules, shooter, ticked) + min(aim, rules.most_aim) * rules.aim * shooter.gun.aim
    if jammed and shooter.gun.jammable:
        modifier += rules.jam_penalty
    return modifier + rules.squad if squad else modifier


def target_modifier(rules: Combat, gun: Firearm, target: Profile, speed: i64, cover: bool) -> i64:
    """What the target's speed, size and cover add to the number needed."""
    modifier = rules.speeds[speed]
    if target.mounted:
        modifier += rules.mounted_target
    if target.vehicle:
        modifier += rules.vehicle_target
    return modifier + rules.cover if cover and not gun.ignores_cover else modifier


def hitting_faces(rules: Combat, number: i64) -> i64:
    """The highest roll that hits, which is also how many of the D20's faces do."""
    if number < rules.sure_hit:
        return rules.sure_hit
    return rules.sure_miss - 1 if number >= rules.sure_miss else number


def armour_modifier(rules: Combat, target: Profile, facing: i64 = FRONT) -> i64:
    """What a target's Armour adds to the effect roll. Only a vehicle has a weaker side and rear."""
    armour = max(target.armour - rules.facings[facing], 0) if target.vehicle else target.armour
    return -armour * rules.per_armour


def crew_left(vehicle: Profile, ticked: i64) -> i64:
    """A vehicle's crew shares its boxes evenly, and one is lost with each full share."""
    return (vehicle.crew * (vehicle.boxes - ticked) + vehicle.boxes - 1) // vehicle.boxes


def fires_on_the_move(figure: Profile, ticked: i64) -> bool:
    """Whether it can shoot after moving: not with a heavy gun on foot, nor with the last of a crew."""
    return not figure.heavy and (figure.crew == 1 or crew_left(figure, ticked) > 1)


def effect_of(rules: Combat, total: i64) -> i64:
    """The result of an effect roll."""
    if total >= rules.kill_from:
        return KILLED
    return SERIOUS if total >= rules.serious_from else LIGHT if total >= rules.light_from else UNHARMED


def ticked_after(rules: Combat, target: Profile, ticked: i64, result: i64) -> i64:
    """The wound boxes ticked once this result is added."""
    if result == KILLED:
        ticked += rules.vehicle_kill_boxes if target.vehicle else target.boxes
    elif result == SERIOUS:
        ticked += rules.serious_boxes
    elif result == LIGHT:
        ticked += rules.light_boxes
    return min(ticked, target.boxes)


def condition_of(figure: Profile, ticked: i64) -> i64:
    """The condition of a figure with this many boxes ticked."""
    if ticked == 0:
        return UNHARMED
    return KILLED if ticked >= figure.boxes else SERIOUS if 2 * ticked >= figure.boxes else LIGHT


def wound_penalty(rules: Combat, figure: Profile, ticked: i64) -> i64:
    """What wounds add to shooting, melee and Bravery tests."""
    condition = condition_of(figure, ticked)
    return (
        0 if condition == UNHARMED else rules.light_penalty if condition == LIGHT else rules.serious_penalty
    )


def move_of(rules: Combat, figure: Profile, ticked: i64) -> float:
    """How far a figure can move."""
    return figure.move * rules.serious_move if condition_of(figure, ticked) == SERIOUS else figure.move


def melee_bonus(rules: Combat, figure: Profile, ticked: i64, charging: bool) -> i64:
    """What a figure adds to its D20 in melee."""
    bonus = figure.melee + wound_penalty(rules, figure, ticked)
    return bonus + rules.charge + figure.charge if charging else bonus


def winning_pairs(lead: i64) -> i64:
    """Of the 400 ways that two D20s can fall, those won by the side whose bonus is higher by `lead`."""
    if lead > 0:
        behind = max(D20 - lead, 0)
        return D20 * D20 - behind * (behind + 1) // 2
    ahead = max(D20 - 1 + lead, 0)
    return ahead * (ahead + 1) // 2


def bravery_number(rules: Combat, figure: Profile, ticked: i64, led: bool) -> i64:
    """The highest roll that passes a Bravery test."""
    number = rules.bravery_base + figure.bravery + wound_penalty(rules, figure, ticked)
    return number + rules.leader_bonus if led else number
