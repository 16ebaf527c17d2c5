"""What the simulator asks of a game: two forces that can be sent to a worker and fought there."""

from typing import Final, Protocol

from listbuilder.tabletop.battle import Battle

TACTICIAN: Final = "tactician"
MASTER: Final = "master"
STYLES: Final = ("bold", "patient")  # The tactician with another temper.
BOTS: Final = (TACTICIAN, "rush", "random")
ALL_BOTS: Final = (TACTICIAN, MASTER, "bold", "patient", "rush", "random")
COMPILED: Final = not __file__.endswith((".py", ".pyc"))


class Matchup(Protocol):
    """Two forces, their rules, bots and options: frozen dataclasses and builtins, to be sent to workers."""

    @property
    def names(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The miniatures of each side."""

    def prepare(self) -> Battle:
        """A battle that is ready to start, with whatever tables it works out once."""
