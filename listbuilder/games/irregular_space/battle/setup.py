"""What a battle is given: two forces and the rules, as frozen values that can be sent to a worker."""

from dataclasses import dataclass

from listbuilder.games.irregular_space.combat import Combat, Profile
from listbuilder.tabletop.layouts import Layout


@dataclass(frozen=True)
class Army:
    """A list's name and its miniatures."""

    name: str
    profiles: tuple[Profile, ...]


@dataclass(frozen=True)
class Ground:
    """The table, its deployment zones, and its `layout` or how many pairs of pieces it gets."""

    width: float
    depth: float
    deploy: float
    blocking: int
    cover: int
    layout: Layout | None


@dataclass(frozen=True)
class Victory:
    """The last turn, the loss that breaks a force, and how near the centre points count double."""

    turns: int
    break_percent: int
    centre: float


@dataclass(frozen=True)
class BattleRules:
    """Every rule of a battle. Distances are in inches."""

    combat: Combat
    ground: Ground
    victory: Victory
