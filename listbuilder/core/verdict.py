"""Whether a list is legal, and why."""

from collections.abc import Iterable
from dataclasses import dataclass

from listbuilder.core.origin import Origin
from listbuilder.core.words import counted

Tile = tuple[int, int]
"""A column and a row of a tile map, from 0."""


@dataclass(frozen=True)
class Check:
    """One list rule, passed or broken. The message gives the arithmetic, and the way out of a breach.

    `lacking` is how many more miniatures would mend it, where adding some is all that it takes.
    """

    rule: str
    title: str
    passed: bool
    message: str
    origin: Origin = Origin.AUTHOR
    units: tuple[int, ...] = ()
    tiles: tuple[Tile, ...] = ()
    lacking: int = 0


@dataclass(frozen=True)
class Fault:
    """One way in which a list breaks a rule: a sentence, and the units and tiles to mark."""

    text: str
    units: tuple[int, ...] = ()
    tiles: tuple[Tile, ...] = ()
    lacking: int = 0


@dataclass(frozen=True)
class Verdict:
    """Every rule's check, with advice that does not make a list illegal."""

    points: int
    limit: int
    checks: tuple[Check, ...]
    warnings: tuple[str, ...] = ()

    @property
    def problems(self) -> tuple[Check, ...]:
        """The broken rules."""
        return tuple(check for check in self.checks if not check.passed)

    @property
    def legal(self) -> bool:
        """Whether every rule holds."""
        return not self.problems

    def to_do(self, check: Check) -> bool:
        """Whether a rule only waits for more miniatures, and there are points left for them."""
        return not check.passed and 0 < check.lacking <= self.limit - self.points

    @property
    def unfinished(self) -> bool:
        """Whether the list is not legal yet, but nothing in it is wrong."""
        return not self.legal and all(map(self.to_do, self.problems))

    @property
    def doubts(self) -> tuple[str, ...]:
        """The warnings about what the list has, as against the points that it has left."""
        unspent = left_to_spend(self.points, self.limit)
        return tuple(warning for warning in self.warnings if warning not in unspent)

    @property
    def headline(self) -> str:
        """The verdict in a few words."""
        return "Legal" if self.legal else f"Illegal: {counted(len(self.problems), 'rule')} broken"


def faultless(rule: str, title: str, faults: Iterable[Fault], fine: str, origin: Origin) -> Check:
    """A rule that holds if nothing is wrong. Its message is every fault, or else `fine`."""
    found = list(faults)
    message = " ".join(dict.fromkeys(fault.text for fault in found)) or fine
    units = tuple(dict.fromkeys(unit for fault in found for unit in fault.units))
    tiles = tuple(dict.fromkeys(tile for fault in found for tile in fault.tiles))
    lacking = sum(fault.lacking for fault in found) if all(fault.lacking for fault in found) else 0
    return Check(rule, title, not found, message, origin, units, tiles, lacking)


def points_check(points: int, limit: int, way_out: str, origin: Origin, units: tuple[int, ...] = ()) -> Check:
    """The rule that every game has: spend no more than was agreed."""
    if points > limit:
        message = f"{points} points is {points - limit} over the limit of {limit}: {way_out}."
    else:
        message = f"{points} of {limit} points" + (f", {limit - points} left." if points < limit else ".")
    return Check("points", "Points", points <= limit, message, origin, units if points > limit else ())


def left_to_spend(points: int, limit: int) -> list[str]:
    """The warning for a list that is begun and has points left, if it is one."""
    return [f"{counted(limit - points, 'point')} left to spend."] if 0 < points < limit else []


def at_least(rule: str, noun: str, count: int, least: int, origin: Origin) -> Check:
    """A rule that asks for so many of something."""
    message = counted(count, noun) + (f" is under {least}: add {least - count}." if count < least else ".")
    if least and not count:
        message = f"There are none yet: add {least}."
    title = f"At least {counted(least, noun)}"
    return Check(rule, title, count >= least, message, origin, lacking=max(least - count, 0))


def at_most(rule: str, noun: str, count: int, most: int, origin: Origin, units: tuple[int, ...]) -> Check:
    """A rule that allows only so many. `units` are those to mark if there are more."""
    message = counted(count, noun) + (f" is over {most}: remove {count - most}." if count > most else ".")
    return Check(
        rule, f"At most {counted(most, noun)}", count <= most, message, origin, units if count > most else ()
    )
