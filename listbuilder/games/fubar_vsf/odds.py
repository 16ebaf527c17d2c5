"""Exact odds of one unit's fire or one round of close combat, worked out from the battle's rule code."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from listbuilder.core.errors import ListbuilderError
from listbuilder.games.fubar_vsf.battle.damage import Damage
from listbuilder.games.fubar_vsf.battle.pieces import Troop
from listbuilder.games.fubar_vsf.combat import (
    Condition,
    Profile,
    Tables,
    can_harm,
    to_hit,
    to_parry,
    to_save,
    to_strike,
)
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.questions import Unanswered

OUTCOMES = ("unharmed", "suppressed", "damaged", "destroyed")
MOST_DICE = 150
_UNHARMED, _SUPPRESSED, _DAMAGED, _DESTROYED = range(4)

_State = tuple[int, int, int]
"""All that matters of a machine between hits: its outcome so far, its crew and its wrecked results."""


@dataclass(frozen=True)
class Salvo:
    """The dice of one weapon."""

    name: str
    dice: int
    hit: int
    save: int

    @property
    def chance(self) -> Fraction:
        """That one die hits and is not saved."""
        return Fraction(7 - self.hit, 6) * Fraction(self.save - 1, 6)

    @property
    def worth(self) -> Fraction:
        """The unsaved hits to expect."""
        return self.dice * self.chance


def usual_range(firer: Profile) -> int:
    """A range at which to quote odds: a foot, or less if none of the unit's weapons reaches that far."""
    return int(min(max((weapon.range for weapon in firer.weapons), default=12), 12))


def recharging(firer: Profile) -> Profile:
    """The unit without the weapons that must rest between shots."""
    return replace(firer, weapons=tuple(weapon for weapon in firer.weapons if weapon.reload == 1))


def fire(tables: Tables, firer: Profile, target: Profile, pace: int, gap: float, cover: int) -> list[Salvo]:
    """All that a fresh unit can fire at a target: its most telling weapons, where it must choose."""
    unit = Condition(firer)
    salvos = sorted(
        salvos_of(tables, unit, target, pace, gap, cover).values(), key=lambda salvo: -salvo.worth
    )
    return salvos[: unit.systems(pace)]


def salvos_of(
    tables: Tables, unit: Condition, target: Profile, pace: int, gap: float, cover: int
) -> dict[int, Salvo]:
    """The dice of each of a unit's guns that can fire at a target, by its number."""
    firer = unit.profile
    return {
        number: Salvo(
            gun.weapon.name,
            shooters * gun.weapon.fp,
            to_hit(tables, firer, gun.weapon, target, pace, gap, 0 if target.flyer else cover),
            to_save(gun.weapon, target),
        )
        for number, gun in enumerate(unit.guns)
        if (shooters := unit.shooters(gun, pace)) and gap <= gun.weapon.range and can_harm(gun.weapon, target)
    }


def can_brawl(a: Profile, b: Profile) -> bool:
    """Whether two units can meet in close combat: only figures assault, and never a flyer."""
    return (a.on_foot or b.on_foot) and not (a.flyer or b.flyer)


def blows(striker: Profile, target: Profile) -> list[Salvo]:
    """One side's dice in close combat."""
    return [
        Salvo(
            striker.name,
            Condition(striker).melee_dice(),
            to_strike(striker, target),
            to_parry(striker, target),
        )
    ]


def outcomes(tables: Tables, salvos: Sequence[Salvo], target: Profile, suppress: bool) -> dict[str, Fraction]:
    """The chance of each outcome for a fresh target. With `suppress`, it takes all the suppression it can."""
    if sum(salvo.dice for salvo in salvos) > MOST_DICE:
        raise ListbuilderError(f"exact odds are worked out for attacks of up to {MOST_DICE} dice")
    chances = [Fraction(0)] * len(OUTCOMES)
    hits = _unsaved(salvos)
    after = _figures_after(target, suppress) if target.on_foot else _machine_after(tables, target)
    for chance, row in zip(hits, after, strict=False):
        for outcome, share in row.items():
            chances[_UNHARMED if outcome == _SUPPRESSED and not suppress else outcome] += chance * share
    return dict(zip(OUTCOMES, chances, strict=True))


def _unsaved(salvos: Sequence[Salvo]) -> list[Fraction]:
    """The chance of each number of unsaved hits."""
    ways, total = [1], 1
    for salvo in salvos:
        good, sides = salvo.chance.as_integer_ratio()
        for _ in range(salvo.dice):
            ways = [a * (sides - good) + b * good for a, b in zip([*ways, 0], [0, *ways], strict=True)]
            total *= sides
    return [Fraction(way, total) for way in ways]


def _figures_after(target: Profile, suppress: bool) -> Iterator[dict[int, Fraction]]:
    """The outcome after no unsaved hits, one, two and so on."""
    hits = 0
    while True:
        unit = Condition(target)
        unit.take_hits(hits, min(hits, unit.suppression_left()) if suppress else 0)
        yield {_outcome(unit): Fraction(1)}
        hits += 1


def _machine_after(tables: Tables, target: Profile) -> Iterator[dict[int, Fraction]]:
    """The chance of each outcome after no rolls for damage, one, two and so on."""
    # Which weapon is lost changes no outcome, so one stands for all and needs no die.
    target = replace(target, name="", weapons=target.weapons[:1])
    states: dict[_State, Fraction] = {(_UNHARMED, target.figures, 0): Fraction(1)}
    while True:
        row: dict[int, Fraction] = defaultdict(Fraction)
        following: dict[_State, Fraction] = defaultdict(Fraction)
        for state, chance in states.items():
            row[state[0]] += chance
            for after, share in _one_roll(tables, target, state).items():
                following[after] += chance * share
        yield row
        states = following


@lru_cache(maxsize=1024)
def _one_roll(tables: Tables, target: Profile, state: _State) -> dict[_State, Fraction]:
    """Play a roll for damage with every run of dice that it can ask for."""
    if state[0] == _DESTROYED:
        return {state: Fraction(1)}
    results: dict[_State, Fraction] = defaultdict(Fraction)
    scripts: list[list[int]] = [[]]
    while scripts:
        script = scripts.pop()
        unit = Troop(target, 0, 0)
        unit.figures, unit.wrecked = state[1:]
        try:
            Damage(tables, Dice(script=script)).roll(unit)
        except Unanswered:
            scripts += [[*script, face] for face in range(1, 7)]
            continue
        outcome = max(state[0], _outcome(unit))
        after = (outcome, 0, 0) if unit.destroyed else (outcome, unit.figures, unit.wrecked)
        results[after] += Fraction(1, 6 ** len(script))
    return results


def _outcome(unit: Condition) -> int:
    if unit.destroyed:
        return _DESTROYED
    lost = unit.figures < unit.profile.figures or unit.armed() < len(unit.guns)
    if lost or unit.steering or unit.immobilised or unit.wrecked:
        return _DAMAGED
    return _SUPPRESSED if unit.suppressed else _UNHARMED
