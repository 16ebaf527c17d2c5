"""All the chance in one battle."""

from collections.abc import Sequence

from mypy_extensions import i64

from listbuilder.tabletop.questions import Roll, RollDice, Unanswered
from listbuilder.tabletop.stream import Stream
from listbuilder.tabletop.tape import Tape, checked_faces


class Dice:
    """Three streams, so that neither the terrain nor a bot's whim changes what the rule dice show.

    The rule dice come from outside if there is a `tape`, or a `script` of faces to use up in order.
    """

    def __init__(self, seed: int = 0, battle: int = 0, script: Sequence[int] | None = None) -> None:
        self.terrain = Stream(seed, battle, 0)
        self.bots = Stream(seed, battle, 2)
        self._rules = Stream(seed, battle, 1)
        self.script = None if script is None else list(script)
        self.tape: Tape | None = None

    def reseed(self, seed: int) -> None:
        """Fresh dice and whims for a search's next trial."""
        self._rules.reseed(seed, 0, 1)
        self.bots.reseed(seed, 0, 2)

    def copy_from(self, other: "Dice") -> None:
        """Fall as other dice will from now on. The tape stays with its own battle."""
        self.terrain.copy_from(other.terrain)
        self.bots.copy_from(other.bots)
        self._rules.copy_from(other._rules)
        self.script = None if other.script is None else other.script.copy()

    def roll_die(self, side: i64, why: str, sides: i64 = 6) -> i64:
        """One die that the rules ask a side for. `why` is a few fixed words, such as "Roll to hit"."""
        if self.tape is None and self.script is None:
            return self._rules.below(sides) + 1
        return self.roll_dice(side, why, 1, sides)[0]

    def roll_dice(self, side: i64, why: str, count: i64, sides: i64 = 6) -> list[int]:
        """A handful of dice that are rolled together."""
        if count == 0:
            return []
        tape = self.tape
        if tape is None:
            return self._fall(side, why, count, sides)
        if tape.rolls and tape.ran_out():
            tape.add(Roll(tuple(self._fall(side, why, count, sides))))
        return tape.faces(side, why, count, sides)

    def _fall(self, side: i64, why: str, count: i64, sides: i64) -> list[int]:
        script = self.script
        if script is None:
            return [self._rules.below(sides) + 1 for _ in range(count)]
        if len(script) < count:
            raise Unanswered(RollDice(side, why, count, sides))
        faces = checked_faces(script[: int(count)], sides)
        del script[: int(count)]
        return faces
