"""What a bot is asked, and what it may answer. The engine refuses any answer that breaks a rule."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from listbuilder.games.fubar_vsf.battle.table import Table
from listbuilder.games.fubar_vsf.battle.troop import Troop
from listbuilder.games.fubar_vsf.combat import Gun, can_harm

# For a machine, WALK is half speed and RUN full speed. The last three are for figures only.
AIM: Final = 0
GUARD: Final = 1
WALK: Final = 2
RUN: Final = 3
WEAVE: Final = 4
GROUND: Final = 5
ASSAULT: Final = 6


class Order:
    """An action, with the point to make for or the index of the unit to assault."""

    def __init__(self, action: i64, x: float = 0.0, y: float = 0.0, target: i64 = -1) -> None:
        self.action = action
        self.x = x
        self.y = y
        self.target = target


class Shot:
    """Some of a weapon's figures or pods, and their target."""

    def __init__(self, gun: Gun, target: Troop, shooters: i64) -> None:
        self.gun = gun
        self.target = target
        self.shooters = shooters


class Volley:
    """A unit's fire in one activation, at `targets` that have just been surveyed."""

    def __init__(self, troop: Troop, pace: i64, turn: i64, targets: list[Troop]) -> None:
        self.troop = troop
        self.pace = pace
        self.targets = targets
        self.systems: i64 = troop.systems(pace)
        for gun in troop.guns:
            gun.left = troop.shooters(gun, pace) if gun.ready <= turn else 0
            gun.fired = False

    def loaded(self, gun: Gun) -> bool:
        """Whether this weapon may still fire."""
        return gun.left > 0 and (gun.fired or self.systems > 0)


def reaches(gun: Gun, target: Troop) -> bool:
    """Whether a weapon may fire at a unit, from where that was last surveyed."""
    weapon = gun.weapon
    if not (target.spotted if weapon.indirect else target.seen) or target.destroyed:
        return False
    return target.gap <= weapon.range and can_harm(weapon, target.profile)


def allowance(table: Table, troop: Troop, action: i64) -> float:
    """How far an action lets a unit move."""
    if action == WALK:
        return min(troop.profile.half_speed, troop.top_speed())
    if action == RUN:
        return troop.top_speed()
    if action == WEAVE:
        return table.setup.weave
    return table.setup.ground if action == GROUND else 0.0


def may_assault(table: Table, troop: Troop, target: Troop) -> bool:
    """Whether figures can reach this enemy, and it can be fought hand to hand."""
    free = troop.on_foot and not (target.flyer or target.engaged or target.destroyed)
    return free and target.side != troop.side and table.gap(troop, target) <= table.setup.assault


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """A player. This one takes its units in order, stands still and holds its fire."""

    def pick(self, table: Table, waiting: list[Troop]) -> Troop:
        """Which unit tries to activate next."""
        return waiting[0]

    def order(self, table: Table, troop: Troop) -> Order:
        """What an activated unit does."""
        return Order(AIM)

    def shot(self, table: Table, volley: Volley) -> Shot | None:
        """What fires next, if anything."""
        return None

    def suppression(self, table: Table, troop: Troop, most: i64) -> i64:
        """How many unsaved hits figures take as suppression."""
        return most
