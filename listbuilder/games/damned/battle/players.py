"""The choices that the rules leave to a player. The battle asks, and checks every answer."""

from enum import StrEnum

from listbuilder.games.damned.battle.pieces import Unit
from listbuilder.games.damned.battle.tiles import NO_JOB, Tile


class Action(StrEnum):
    """What a unit can do with its turn. To strike includes any move that comes before the blow."""

    WAIT = "wait"
    MOVE = "move"
    STRIKE = "strike"
    SHOOT = "shoot"
    BUILD = "build"


class Order:
    """An action, the tile on which the unit ends it or works, and its target or job if it has one."""

    def __init__(self, action: Action, tile: Tile, target: Unit | None = None, job: int = NO_JOB) -> None:
        self.action = action
        self.tile = tile
        self.target = target
        self.job = job


class Player:
    """One side's choices. A player reads the state, and never changes it."""

    def next_to_deploy(self) -> Unit:
        """Which of its units that are due comes on next."""
        raise NotImplementedError

    def deploy(self, unit: Unit) -> Tile:
        """Where a unit sets up or arrives."""
        raise NotImplementedError

    def choose(self) -> Unit:
        """Which of its units that have yet to act goes next."""
        raise NotImplementedError

    def refuge(self, unit: Unit, tiles: list[Tile]) -> Tile:
        """Which of these tiles, all as near its edge, a fleeing unit runs to."""
        raise NotImplementedError

    def order(self, unit: Unit) -> Order:
        """What a unit does with its turn."""
        raise NotImplementedError

    def begin_turn(self) -> None:
        """Its units are about to act."""

    def forget(self) -> None:
        """The state has been replaced: drop whatever was worked out from it."""
