"""All the chance in one battle."""

from collections.abc import Sequence

from mypy_extensions import i64

from listbuilder.tabletop.stream import Stream


class Dice:
    """Three streams, so that neither the terrain nor a bot's whim changes what the rule dice show."""

    def __init__(self, seed: int = 0, battle: int = 0, script: Sequence[int] | None = None) -> None:
        self.terrain = Stream(seed, battle, 0)
        self.bots = Stream(seed, battle, 2)
        self._rules = Stream(seed, battle, 1)
        self._scripted = script is not None
        self.script: list[int] = [] if script is None else list(script)

    def roll(self, sides: i64 = 6) -> i64:
        """One die that the rules ask for."""
        if self._scripted:
            if not self.script:
                raise IndexError("the scripted rolls have run out")
            return self.script.pop(0)
        return self._rules.below(sides) + 1
