"""What the simulator asks of a game's battles, and what they report."""

from dataclasses import dataclass
from typing import Final, Protocol

from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.replay import Replay

BOTS: Final = ("tactician", "rush", "random")
DRAW: Final = -1
COMPILED: Final = not __file__.endswith((".py", ".pyc"))


@dataclass(frozen=True)
class Outcome:
    """How one battle ended. `kills` and `survived` follow the order of `Matchup.names`, side 0 first."""

    winner: int
    length: int
    kills: list[int]
    survived: list[bool]


class Battlefield(Protocol):
    """A matchup made ready to fight, with whatever tables it works out once."""

    def fight(self, dice: Dice, replay: Replay | None) -> Outcome:
        """Fight one whole battle. The outcome depends on the dice alone, recorded or not."""


class Matchup(Protocol):
    """Two forces, their rules, bots and options: frozen dataclasses and builtins, to be sent to workers."""

    @property
    def names(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The miniatures of each side."""

    def prepare(self) -> Battlefield:
        """Get ready for a batch of battles."""
