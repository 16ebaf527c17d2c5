"""What a passage of a text can mean. The reader keeps every reading until evidence or the player decides."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Self

from listbuilder.core.roster import Unit, Values

Habit = tuple[str, str]
"""A matter in which a writer keeps to one way, and the way: ("a number in brackets", "count")."""


class Trust(IntEnum):
    """How much it takes to accept a reading that has no rival."""

    PLAIN = 0
    NEEDS_PROOF = 1
    """A stated cost or total must agree with it, or another line must have its habit."""
    NEEDS_ASKING = 2


@dataclass(frozen=True)
class Reading:
    """Units, or facts of the whole list, or nothing. One with no units has a `label` that says what it is.

    `question` is asked if it is in doubt. `clash` tells of a stated cost that contradicts it, and `proved`
    of one that agrees.
    """

    units: tuple[Unit, ...] = ()
    facts: Values = field(default_factory=dict)
    label: str = ""
    trust: Trust = Trust.PLAIN
    question: str = ""
    habits: frozenset[Habit] = frozenset()
    clash: str = ""
    proved: bool = False

    @property
    def is_left_out(self) -> bool:
        """Whether it says that its line is no part of the list."""
        return self.label.startswith("Left out")

    def doubted(self, trust: Trust, question: str) -> Self:
        """The reading, trusted no more than this."""
        return replace(self, trust=trust, question=question) if trust > self.trust else self

    def showing(self, matter: str, way: str) -> Self:
        """The reading with one more habit."""
        return replace(self, habits=self.habits | {(matter, way)})


def left_out(what: str) -> Reading:
    """The reading of a line that is no part of the list."""
    return Reading(label=f"Left out: {what}")


@dataclass
class Passage:
    """A line, or a few that belong together, with the readings that still stand. With none, it is unread."""

    number: int
    last: int
    text: str
    readings: list[Reading]
    question: str = ""
    had_rivals: bool = False
    is_answered: bool = False
    key: tuple[str, int] = ("", 0)
    """Its text, and how many passages above have the same: what stays while other lines are edited."""

    @property
    def chosen(self) -> Reading | None:
        """The reading, if there is no doubt."""
        if len(self.readings) != 1 or self.question:
            return None
        only = self.readings[0]
        return only if only.trust is Trust.PLAIN and not only.clash else None

    @property
    def doubt(self) -> str:
        """What to ask the player."""
        asked = [reading.clash or reading.question for reading in self.readings]
        return self.question or next(filter(None, asked), "this can be read in more than one way")

    @property
    def names_units(self) -> bool:
        """Whether it can be read as units."""
        return any(reading.units for reading in self.readings)


Answers = Mapping[tuple[str, int], Reading]
"""What the player has said that passages mean, by their keys."""
