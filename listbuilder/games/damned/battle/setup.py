"""What a battle is given: two armies, the map and the rules, as frozen values that can go to a worker."""

from dataclasses import dataclass
from typing import Final

from listbuilder.games.damned.combat import Accuracy, Ground, Morale, Profile, Work
from listbuilder.tabletop.replay import Shape

NO_POST: Final = -1
UNLIMITED: Final = 9999

RAILROAD: Final = "railroad"
EVACUATION: Final = "evacuation"
AMMUNITION: Final = "ammunition"
PITCHED: Final = "pitched"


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
    """A list, its edge of the map, and the supplies that its plan leaves."""

    name: str
    units: tuple[Recruit, ...]
    horde: bool
    south: bool
    supplies: int


@dataclass(frozen=True)
class Map:
    """Each tile's ground, row by row from the north edge, and the shapes that draw it."""

    columns: int
    grounds: tuple[Ground, ...]
    scenery: tuple[Shape, ...]


@dataclass(frozen=True)
class Mission:
    """A scenario's figures: the tiles to defend, what a horde must score there, and a regiment's volleys."""

    name: str
    turns: int
    left: int = 0
    top: int = 0
    columns: int = 0
    rows: int = 0
    goal: int = 0
    volleys: int = UNLIMITED


@dataclass(frozen=True)
class BattleRules:
    """The rules that a battle reads. `ground` is in rows, and `cleared` is what clearing leaves."""

    accuracy: Accuracy
    morale: Morale
    mission: Mission
    break_percent: int
    ground: int
    horde_ground: int
    works: tuple[Work, ...]
    cleared: Ground
