"""What a battle is given: two armies, the map and the rules, as frozen values that can go to a worker."""

from dataclasses import dataclass
from typing import Final

from listbuilder.games.damned.combat import Accuracy, Ground, Morale, Profile
from listbuilder.tabletop.replay import Shape

NO_POST: Final = -1


@dataclass(frozen=True)
class Recruit:
    """One miniature of a list. `post` is the index of its tile, if the plan gives it one."""

    name: str
    emblem: str
    profile: Profile
    post: int
    arrives: int


@dataclass(frozen=True)
class Army:
    """A list, and its edge of the map."""

    name: str
    units: tuple[Recruit, ...]
    horde: bool
    south: bool


@dataclass(frozen=True)
class Map:
    """Each tile's ground, row by row from the north edge, and the shapes that draw it."""

    columns: int
    grounds: tuple[Ground, ...]
    scenery: tuple[Shape, ...]


@dataclass(frozen=True)
class BattleRules:
    """The rules that a battle reads."""

    accuracy: Accuracy
    morale: Morale
    turns: int
    break_percent: int
    horde_ground: int
