"""The shape of a battle in every game: it starts, goes on step by step, can be copied, and ends."""

from dataclasses import dataclass
from typing import Final

from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.replay import Replay
from listbuilder.tabletop.stream import Stream
from listbuilder.tabletop.tape import Tape
from listbuilder.tabletop.terrain import Feature

DRAW: Final = -1
UNDECIDED: Final = -2


@dataclass(frozen=True)
class Outcome:
    """How one battle ended. The lists follow the order of `Matchup.names`, side 0 first.

    `strikes` and `shots` count each piece's melee and ranged attacks.
    """

    winner: int
    length: int
    kills: list[int]
    survived: list[bool]
    strikes: list[int]
    shots: list[int]


class Battle:
    """A matchup made ready, which can be started any number of times. A game fills in the second half."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice

    def fight(self, dice: Dice, replay: Replay | None) -> Outcome:
        """Let the bots fight a whole battle. The outcome depends on the dice alone, recorded or not."""
        self.start(dice, replay)
        return self.finish()

    def start(
        self,
        dice: Dice,
        replay: Replay | None,
        tape: Tape | None = None,
        terrain: list[Feature] | None = None,
    ) -> None:
        """Begin afresh. With a tape, every choice and die goes through it; without, the bots answer."""
        self.dice.copy_from(dice)
        self.dice.tape = tape
        self.set_up(self.draw_terrain(self.dice.terrain) if terrain is None else terrain, replay, tape)

    def finish(self) -> Outcome:
        """Play on to the end."""
        while True:
            outcome = self.outcome()
            if outcome is not None:
                return outcome
            self.step()

    def copy_from(self, other: "Battle") -> None:
        """Stand as another battle of the same matchup does between steps, with the same dice to come."""
        self.dice.copy_from(other.dice)
        self.copy_state(other)

    def draw_terrain(self, stream: Stream) -> list[Feature]:
        """Terrain for a new battle, in a game that draws it."""
        return []

    def set_up(self, terrain: list[Feature], replay: Replay | None, tape: Tape | None) -> None:
        """Clear the table and lay the terrain. Nothing is asked or rolled until the first step."""
        raise NotImplementedError

    def step(self) -> None:
        """Play one activation, or a like small part: a roll-off, one piece's deployment, a turn's end."""
        raise NotImplementedError

    def copy_state(self, other: "Battle") -> None:
        """Copy all that the rules know of. Log, tape and bots stay; the bots drop what they cached."""
        raise NotImplementedError

    def shift(self, piece: int, x: float, y: float) -> None:
        """Between steps, put a piece on any free ground, to match a real table."""
        raise NotImplementedError

    def outcome(self) -> Outcome | None:
        """How the battle ended, if it has."""
        raise NotImplementedError

    def length(self) -> int:
        """How far it has come, in what `Outcome.length` counts."""
        raise NotImplementedError

    def lead(self) -> float:
        """The share of its points that side 0 has left, less side 1's. Only a Lookahead asks."""
        raise NotImplementedError
