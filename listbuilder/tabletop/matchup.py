"""What the simulator asks of a game: two forces that can be sent to a worker and fought there."""

from typing import Final, Protocol

from listbuilder.tabletop.battle import Battle

TACTICIAN: Final = "tactician"
MASTER: Final = "master"
# The tactician with another temper: how many times its usual caution it has.
STYLES: Final = {"bold": 0.5, "patient": 2.0}
BOTS: Final = (TACTICIAN, MASTER, "bold", "patient", "rush", "random")
COMPILED: Final = not __file__.endswith((".py", ".pyc"))


def caution_of(bot: str) -> float:
    """How many times the tactician's usual caution a bot has."""
    return STYLES.get(bot, 1.0)


class Matchup(Protocol):
    """Two forces, their rules, bots and options: frozen dataclasses and builtins, to be sent to workers."""

    @property
    def names(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The miniatures of each side."""

    @property
    def brawlers(self) -> tuple[bool, ...]:
        """For each miniature, side 0's first: whether it is there to fight, but only hand to hand."""

    def prepare(self) -> Battle:
        """A battle that is ready to start, with whatever tables it works out once."""
