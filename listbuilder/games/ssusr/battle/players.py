"""The choices that the rules leave to a player. The battle asks, and checks every answer."""

from enum import StrEnum

from listbuilder.games.ssusr.battle.objectives import Shrines
from listbuilder.games.ssusr.battle.pieces import Clash, Fighter
from listbuilder.tabletop.questions import Point
from listbuilder.tabletop.routes import Route


class Action(StrEnum):
    """What an active fighter can do. To wait ends its activation."""

    WAIT = "wait"
    MOVE = "move"
    CHARGE = "charge"
    MELEE = "melee"
    SHOOT = "shoot"
    DEFEND = "defend"
    BOOST = "boost"
    HEAL = "heal"


class Order:
    """An action, with its route and its target if it has them."""

    def __init__(self, anyone: Fighter) -> None:
        self.action = Action.WAIT
        self.route = Route()
        self.target = anyone


class Placement:
    """A fighter to deploy, and where."""

    def __init__(self, fighter: Fighter, x: float, y: float) -> None:
        self.fighter = fighter
        self.x = x
        self.y = y


class Player:
    """One side's choices. A player reads the state, and never changes it."""

    def place_shrine(self, shrines: Shrines) -> Point:
        """Where the next shrine stands."""
        raise NotImplementedError

    def takes_bottom(self, shrines: Shrines) -> bool:
        """Whether it chooses the bottom edge, having placed the last shrine."""
        raise NotImplementedError

    def deploy(self) -> Placement:
        """The next of its fighters to go on to the table."""
        raise NotImplementedError

    def choose(self, options: list[Fighter]) -> Fighter:
        """The fighter to activate. After a hand-over, the first option is the attacked or picked one."""
        raise NotImplementedError

    def order(self, fighter: Fighter) -> Order:
        """The active fighter's next action."""
        raise NotImplementedError

    def pick(self, enemies: list[Fighter]) -> Fighter:
        """The enemy who must activate next."""
        raise NotImplementedError

    def borrow(self, clash: Clash, fighter: Fighter, totems: list[Fighter]) -> Fighter:
        """Whose Might this attacker or target uses: its own, or one of these Totems'."""
        raise NotImplementedError

    def attacks(self, clash: Clash) -> None:
        """Its fighter's attack is declared, and the dice are about to be rolled."""

    def activated(self, fighter: Fighter) -> None:
        """Its fighter's activation is over."""

    def forget(self) -> None:
        """The state has been replaced: drop whatever was worked out from it."""
