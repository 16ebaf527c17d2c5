"""The rules of shooting, melee, wounds and Bravery. Cards, odds and battles all work their sums out here."""

from dataclasses import dataclass
from typing import Final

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
class Laws:
    """The numbers of the rules. The data file explains each."""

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
    table: float
    deploy: float
    turns: int
    break_percent: int
    centre: float


def range_of(gun: Firearm, inches: float) -> int:
    """The range band that a target this far away is in."""
    if inches > gun.long or gun.shots == 0:
        return OUT_OF_RANGE
    return SHORT if inches <= gun.short else MEDIUM if inches <= gun.medium else LONG


def speed_of(laws: Laws, inches: float) -> int:
    """How fast a figure counts as going after a move of this length."""
    if inches > laws.racing_over:
        return RACING
    return FAST if inches > laws.fast_over else MOVING if inches > 0.0 else STILL


def card_number(laws: Laws, shooter: Profile, band: int) -> int:
    """The number needed before anything that changes during a game."""
    number = laws.ranges[band] + shooter.skill * laws.per_point + shooter.gun.accuracy
    return number + laws.mounted_shooter if shooter.mounted else number


def shooter_modifier(laws: Laws, shooter: Profile, ticked: int, aim: int, jammed: bool, squad: bool) -> int:
    """What the shooter's wounds, aim, jamming and squad add to the number needed."""
    modifier = wound_penalty(laws, shooter, ticked) + min(aim, laws.most_aim) * laws.aim * shooter.gun.aim
    if jammed and shooter.gun.jammable:
        modifier += laws.jam_penalty
    return modifier + laws.squad if squad else modifier


def target_modifier(laws: Laws, gun: Firearm, target: Profile, speed: int, cover: bool) -> int:
    """What the target's speed, size and cover add to the number needed."""
    modifier = laws.speeds[speed]
    if target.mounted:
        modifier += laws.mounted_target
    if target.vehicle:
        modifier += laws.vehicle_target
    return modifier + laws.cover if cover and not gun.ignores_cover else modifier


def hitting_faces(laws: Laws, number: int) -> int:
    """The highest roll that hits, which is also how many of the D20's faces do."""
    return (
        laws.sure_hit
        if number < laws.sure_hit
        else laws.sure_miss - 1
        if number >= laws.sure_miss
        else number
    )


def armour_modifier(laws: Laws, target: Profile) -> int:
    """What a target's Armour adds to the effect roll."""
    return -target.armour * laws.per_armour


def effect_of(laws: Laws, total: int) -> int:
    """The result of an effect roll."""
    if total >= laws.kill_from:
        return KILLED
    return SERIOUS if total >= laws.serious_from else LIGHT if total >= laws.light_from else UNHARMED


def ticked_after(laws: Laws, target: Profile, ticked: int, result: int) -> int:
    """The wound boxes ticked once this result is added."""
    if result == KILLED:
        ticked += laws.vehicle_kill_boxes if target.vehicle else target.boxes
    elif result == SERIOUS:
        ticked += laws.serious_boxes
    elif result == LIGHT:
        ticked += laws.light_boxes
    return min(ticked, target.boxes)


def condition_of(figure: Profile, ticked: int) -> int:
    """The condition of a figure with this many boxes ticked."""
    if ticked == 0:
        return UNHARMED
    return KILLED if ticked >= figure.boxes else SERIOUS if 2 * ticked >= figure.boxes else LIGHT


def wound_penalty(laws: Laws, figure: Profile, ticked: int) -> int:
    """What wounds add to shooting, melee and Bravery tests."""
    condition = condition_of(figure, ticked)
    return 0 if condition == UNHARMED else laws.light_penalty if condition == LIGHT else laws.serious_penalty


def move_of(laws: Laws, figure: Profile, ticked: int) -> float:
    """How far a figure can move."""
    return figure.move * laws.serious_move if condition_of(figure, ticked) == SERIOUS else figure.move


def melee_bonus(laws: Laws, figure: Profile, ticked: int, charging: bool) -> int:
    """What a figure adds to its D20 in melee."""
    bonus = figure.melee + wound_penalty(laws, figure, ticked)
    return bonus + laws.charge + figure.charge if charging else bonus


def winning_pairs(lead: int) -> int:
    """Of the 400 ways that two D20s can fall, those won by the side whose bonus is higher by `lead`."""
    if lead > 0:
        behind = max(D20 - lead, 0)
        return D20 * D20 - behind * (behind + 1) // 2
    ahead = max(D20 - 1 + lead, 0)
    return ahead * (ahead + 1) // 2


def bravery_number(laws: Laws, figure: Profile, ticked: int, led: bool) -> int:
    """The highest roll that passes a Bravery test."""
    number = laws.bravery_base + figure.bravery + wound_penalty(laws, figure, ticked)
    return number + laws.leader_bonus if led else number
