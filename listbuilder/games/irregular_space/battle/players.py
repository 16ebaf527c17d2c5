"""The choices that the rules leave to a player. The battle asks, and checks every answer."""

from enum import StrEnum

from listbuilder.games.irregular_space.battle.pieces import Fighter
from listbuilder.tabletop.questions import Point
from listbuilder.tabletop.routes import Route


class Action(StrEnum):
    """What a fighter can do with its chance to shoot."""

    WAIT = "wait"
    AIM = "aim"
    SHOOT = "shoot"
    TREAT = "treat"
    JAM = "jam"


class Order:
    """An action, with its target if it has one."""

    def __init__(self, action: Action, target: Fighter) -> None:
        self.action = action
        self.target = target


class Player:
    """One side's choices. A player reads the state, and never changes it."""

    def next_to_deploy(self, options: list[Fighter]) -> Fighter:
        """Which of these goes on to the table next."""
        raise NotImplementedError

    def deploy(self, fighter: Fighter) -> Point:
        """Where the fighter deploys."""
        raise NotImplementedError

    def choose(self, first: Fighter) -> Fighter:
        """Who moves, shoots or activates next: this one, or another of the queue that may."""
        raise NotImplementedError

    def board(self, fighter: Fighter, vehicles: list[Fighter]) -> Fighter | None:
        """Which of these vehicles the fighter spends its move on boarding, if any."""
        raise NotImplementedError

    def face(self, vehicle: Fighter) -> Point:
        """A point that a vehicle ends its move facing."""
        raise NotImplementedError

    def move(self, fighter: Fighter) -> Route:
        """The fighter's move. A route of no length stands still, or stays in its vehicle."""
        raise NotImplementedError

    def pick_foe(self, fighter: Fighter, foes: list[Fighter]) -> Fighter:
        """Which of several enemies in reach the fighter fights."""
        raise NotImplementedError

    def order(self, fighter: Fighter) -> Order:
        """What the fighter does with its chance to shoot."""
        raise NotImplementedError
