"""The choices that the rules leave to a player. The battle asks, and checks every answer."""

from enum import StrEnum

from mypy_extensions import i64, mypyc_attr

from listbuilder.games.fubar_vsf.battle.battlefield import Sighting
from listbuilder.games.fubar_vsf.battle.pieces import Troop
from listbuilder.games.fubar_vsf.combat import Gun
from listbuilder.tabletop.geometry import TOLERANCE, distance


class Action(StrEnum):
    """What an activated unit can do. A machine walks at half speed and runs at full speed."""

    AIM = "stand and aim"
    GUARD = "go on guard"
    WALK = "walk"
    RUN = "run"
    WEAVE = "duck and weave"
    GROUND = "go to ground"
    ASSAULT = "assault"


class Order:
    """An action, with the end of its move or the unit to assault. As made, it leaves its unit where it is."""

    def __init__(self, action: Action, troop: Troop) -> None:
        self.action = action
        self.x = self.face_x = troop.at.x
        self.y = self.face_y = troop.at.y
        self.target = troop

    def moves(self) -> bool:
        """Whether its action is one that goes to a point."""
        action = self.action
        return action is not Action.AIM and action is not Action.GUARD and action is not Action.ASSAULT

    def turns_on_the_spot(self, troop: Troop) -> bool:
        """Whether a machine goes nowhere, and so may face the point (`face_x`, `face_y`) instead."""
        return (
            not troop.on_foot
            and troop.turns()
            and distance(troop.at.x, troop.at.y, self.x, self.y) <= TOLERANCE
        )


class Placement:
    """A unit to deploy, and where."""

    def __init__(self, troop: Troop, x: float, y: float) -> None:
        self.troop = troop
        self.x = x
        self.y = y


class Shot:
    """Some of a weapon's figures or pods, and their target."""

    def __init__(self, gun: Gun, target: Troop, shooters: i64) -> None:
        self.gun = gun
        self.target = target
        self.shooters = shooters


class Volley:
    """A unit's fire in one activation. `systems` is how many more of its weapons may open fire."""

    def __init__(self, troop: Troop, pace: i64, targets: list[Sighting]) -> None:
        self.troop = troop
        self.pace = pace
        self.targets = targets
        self.systems: i64 = troop.systems(pace)

    def loaded(self, gun: Gun) -> bool:
        """Whether this weapon may still fire."""
        return gun.left > 0 and (gun.fired or self.systems > 0)

    def targets_of(self, gun: Gun) -> list[Troop]:
        """The enemies that this weapon may fire at now."""
        return [target.troop for target in self.targets if self.loaded(gun) and target.open_to(gun)]


@mypyc_attr(allow_interpreted_subclasses=True)
class Player:
    """One side's choices. A player reads the state, and never changes it."""

    def deploy(self, waiting: list[Troop]) -> Placement:
        """The next of these units to go on to the table."""
        raise NotImplementedError

    def choose(self, waiting: list[Troop]) -> Troop:
        """Which of these units tries to activate next."""
        raise NotImplementedError

    def order(self, troop: Troop) -> Order:
        """What an activated unit does."""
        raise NotImplementedError

    def guard(self, guards: list[Troop], enemy: Troop) -> Troop:
        """Which of these guards, who have all seen an enemy come, has its chance to fire next."""
        raise NotImplementedError

    def shot(self, volley: Volley) -> Shot | None:
        """What fires next, if anything."""
        raise NotImplementedError

    def suppression(self, troop: Troop, most: i64) -> i64:
        """How many unsaved hits figures take as suppression, up to `most`. The rest are casualties."""
        raise NotImplementedError
