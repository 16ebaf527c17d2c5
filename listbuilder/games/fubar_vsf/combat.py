"""The rules of activation, fire, close combat and damage, which the odds and the battle share."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

# What a line of a vehicle table can do, in the order of EFFECTS.
SUPPRESSED: Final = 0
STEERING_BROKEN: Final = 1
CREW_HIT: Final = 2
IMMOBILISED: Final = 3
WEAPON_DESTROYED: Final = 4
WRECKED: Final = 5
DESTROYED: Final = 6
CATASTROPHE: Final = 7
DAMAGE: Final = 8
CARRY_ON: Final = 9
MINUS_ONE: Final = 10
MINUS_TWO: Final = 11
LURCH: Final = 12
STEERING_LOCKED: Final = 13
EFFECTS: Final = (
    "suppressed",
    "steering broken",
    "crew hit",
    "immobilised",
    "weapon destroyed",
    "wrecked",
    "destroyed",
    "catastrophe",
    "damage",
    "carry on",
    "minus one",
    "minus two",
    "lurch",
    "steering locked",
)

# How a unit moved before it fires. A guard stood still, but does not aim.
STILL: Final = 0
HALF_SPEED: Final = 1
FULL_SPEED: Final = 2
GUARDING: Final = 3

NO_SAVE: Final = 7
HEAVY_COVER: Final = 3


@dataclass(frozen=True)
class Weapon:
    """A unit's weapons of one sort: `bearers` figures or pods, which fire after `first` other figures."""

    name: str
    range: float
    fp: int
    bearers: int
    first: int
    crew: int
    reload: int
    save: int
    support: bool
    steady: bool
    ignores_cover: bool
    indirect: bool
    one_use: bool
    ground_only: bool
    foot_only: bool
    small_arms: bool


@dataclass(frozen=True)
class Profile:
    """A unit as it starts. `figures` is a machine's crew, and `turn` the cosine of its tightest turn.

    `systems` is how many weapons it may fire at each pace. `steering`, `immobilised` and `wrecked` say
    which result of that sort is the one that tells. Small arms hit it on no less than `small_arms_hit`, and
    it saves against them on `small_arms_save`.
    """

    name: str
    emblem: str
    points: int
    radius: float
    on_foot: bool
    flyer: bool
    tripod: bool
    mindless: bool
    unstoppable: bool
    activation: int
    expertise: int
    suppression: int
    save: int
    small_arms_hit: int
    small_arms_save: int
    figures: int
    melee: int
    full_speed: float
    half_speed: float
    turn: float
    aimed: int
    systems: tuple[int, ...]
    steering: int
    immobilised: int
    wrecked: int
    weapons: tuple[Weapon, ...]


@dataclass(frozen=True)
class Line:
    """One face of a vehicle table."""

    text: str
    effects: tuple[int, ...]


@dataclass(frozen=True)
class Tables:
    """The modifiers and tables that any unit can meet. `cover` is by step, from none to heavy."""

    suppressed: int
    unseen: int
    long_range: int
    cover: tuple[int, ...]
    damage: tuple[Line, ...]
    catastrophe: tuple[Line, ...]
    breakdown: tuple[Line, ...]
    events: tuple[Line, ...]
    lurch_dice: int
    tripod_ignores: tuple[int, ...]
    rerolled: int
    reroll: tuple[int, ...]
    critical_damage: int
    critical_catastrophe: int


def needed(base: i64, modifier: i64) -> i64:
    """The roll that succeeds. A natural 6 always does, and a natural 1 never."""
    roll = base - modifier
    return 2 if roll < 2 else 6 if roll > 6 else roll


def can_harm(weapon: Weapon, target: Profile) -> bool:
    """Whether this weapon may fire at that sort of unit at all."""
    return not (weapon.ground_only and target.flyer) and (target.on_foot or not weapon.foot_only)


def long_range(weapon: Weapon, gap: float) -> bool:
    """Whether a weapon takes the penalty for firing beyond half its range."""
    return gap * 2.0 > weapon.range and not weapon.steady


def to_hit(
    tables: Tables, firer: Profile, weapon: Weapon, target: Profile, pace: i64, gap: float, cover: i64
) -> i64:
    """The roll that hits a target `gap` inches away, in that step of cover."""
    modifier: i64 = firer.aimed if pace == STILL else 0
    if long_range(weapon, gap):
        modifier += tables.long_range
    if cover > 0 and not weapon.ignores_cover:
        modifier -= tables.cover[cover]
    roll = needed(firer.expertise, modifier)
    return max(roll, i64(target.small_arms_hit)) if weapon.small_arms else roll


def to_save(weapon: Weapon, target: Profile) -> i64:
    """The roll that saves a hit from this weapon."""
    if weapon.save > 0:
        return weapon.save
    return target.small_arms_save if weapon.small_arms else target.save


def to_strike(striker: Profile, target: Profile) -> i64:
    """The roll that hits in close combat. Figures' blows count as small arms."""
    roll = needed(striker.expertise, 0)
    return max(roll, i64(target.small_arms_hit)) if striker.on_foot else roll


def to_parry(striker: Profile, target: Profile) -> i64:
    """The roll that saves a hit in close combat."""
    return target.small_arms_save if striker.on_foot else target.save


class Gun:
    """A weapon in play. `ready` is the first turn in which it can fire; `left` counts down in a volley."""

    def __init__(self, weapon: Weapon) -> None:
        self.weapon = weapon
        self.lost = False
        self.ready: i64 = 0
        self.left: i64 = 0
        self.fired = False


class Condition:
    """What is left of a unit."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.guns = [Gun(weapon) for weapon in profile.weapons]
        self.figures: i64 = profile.figures
        self.suppressed: i64 = 0
        self.steering: i64 = 0
        self.immobilised: i64 = 0
        self.wrecked: i64 = 0
        self.destroyed = False

    def copy_condition(self, other: "Condition") -> None:
        """Have what is left of another unit of the same profile."""
        for i, gun in enumerate(self.guns):
            twin = other.guns[i]
            gun.lost = twin.lost
            gun.ready = twin.ready
            gun.left = twin.left
            gun.fired = twin.fired
        self.figures = other.figures
        self.suppressed = other.suppressed
        self.steering = other.steering
        self.immobilised = other.immobilised
        self.wrecked = other.wrecked
        self.destroyed = other.destroyed

    def steers(self) -> bool:
        """Whether its steering still works."""
        return self.steering < self.profile.steering

    def top_speed(self) -> float:
        """How far it can still go. The second wrecked result that it outlives halves this."""
        if self.immobilised >= self.profile.immobilised:
            return 0.0
        return self.profile.half_speed if self.wrecked >= 2 else self.profile.full_speed

    def armed(self) -> i64:
        """How many of its weapons are in action."""
        working: i64 = 0
        for gun in self.guns:
            if not gun.lost:
                working += 1
        return working

    def systems(self, pace: i64) -> i64:
        """How many of its weapons it may fire at this pace."""
        profile = self.profile
        most: i64 = profile.systems[STILL if pace == GUARDING else pace]
        if profile.on_foot:
            return most
        if self.suppressed > 0:
            return 0
        return most if profile.tripod or most < self.figures else self.figures

    def shooters(self, gun: Gun, pace: i64) -> i64:
        """How many figures or pods can fire this weapon. Suppressed figures cannot."""
        weapon = gun.weapon
        if gun.lost:
            return 0
        bearers: i64 = weapon.bearers
        if not self.profile.on_foot:
            return bearers
        free: i64 = self.figures - self.suppressed - weapon.first
        if free < weapon.crew or (weapon.support and pace == HALF_SPEED):
            return 0
        return free if free < bearers else bearers

    def melee_dice(self) -> i64:
        """One die a figure, or a machine's own number."""
        return self.figures if self.profile.on_foot else self.profile.melee

    def suppression_left(self) -> i64:
        """How many more hits it may take as suppression."""
        limit: i64 = self.profile.suppression
        return (limit if limit < self.figures else self.figures) - self.suppressed

    def take_hits(self, unsaved: i64, suppression: i64) -> None:
        """Figures take that many of their unsaved hits as suppression, and the rest as casualties."""
        self.suppressed += suppression
        self.figures -= unsaved - suppression
        if self.figures <= 0:
            self.figures = 0
            self.destroyed = True
        if self.suppressed > self.figures:
            self.suppressed = self.figures
