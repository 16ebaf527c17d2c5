"""The choices that the rules leave to a player. The battle asks, and checks every answer."""

from mypy_extensions import i64

from listbuilder.games.ssusr.battle.fighter import Fighter


class IllegalChoice(ValueError):
    """A player chose something that the rules forbid."""


class Clash:
    """The attack being made. The Mights are those in use, so far as they have been chosen."""

    def __init__(self, anyone: Fighter) -> None:
        self.attacker = anyone
        self.target = anyone
        self.might: i64 = 0
        self.target_might: i64 = 0
        self.ranged = False
        self.boost = False
        self.hidden = False
        self.close = False


class Player:
    """One side's choices. This one does the least that it may."""

    def deploy(self) -> None:
        """Deploy every fighter of the side."""

    def choose(self, options: list[Fighter]) -> Fighter:
        """The fighter to activate. After a hand-over, the first option is the attacked or picked one."""
        return options[0]

    def act(self, fighter: Fighter) -> None:
        """Take the activated fighter's actions."""

    def pick(self, enemies: list[Fighter]) -> Fighter:
        """The enemy who must activate next."""
        return enemies[0]

    def borrow(self, clash: Clash, fighter: Fighter, totems: list[Fighter]) -> Fighter | None:
        """The Totem, if any, whose Might this attacker or target uses."""
        return None
