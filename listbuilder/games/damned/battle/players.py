"""The choices that the rules leave to a player. The battle asks, and checks every answer."""

from enum import StrEnum

from listbuilder.games.damned.battle.pieces import Unit
from listbuilder.games.damned.battle.tiles import Tile


class Action(StrEnum):
    """What a unit can do with its turn. To strike includes any move that comes before the blow."""

    WAIT = "wait"
    MOVE = "move"
    STRIKE = "strike"
    SHOOT = "shoot"


class Order:
    """An action, the tile on which the unit ends it, and its target if it has one."""

    def __init__(self, action: Action, tile: Tile, target: Unit | None = None) -> None:
        self.action = action
        self.tile = tile
        self.target = target


class Player:
    """One side's choices. A player reads the state, and never changes it."""

    def deploy(self, unit: Unit) -> Tile:
        """Where a unit sets up or arrives."""
        raise NotImplementedError

    def order(self, unit: Unit) -> Order:
        """What a unit does with its turn."""
        raise NotImplementedError

    def begin_turn(self) -> None:
        """Its units are about to act."""

    def forget(self) -> None:
        """The state has been replaced: drop whatever was worked out from it."""
