"""What a battle is given: two forces and the rules, as frozen values that can be sent to a worker."""

from dataclasses import dataclass
from typing import Final

from listbuilder.games.irregular_space.combat import Combat, Profile
from listbuilder.tabletop.layouts import Layout

PITCHED: Final = "pitched"
RELAYS: Final = "relays"
BREAKTHROUGH: Final = "breakthrough"
HUNT: Final = "hunt"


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
class Objectives:
    """The scenario's name, and the figures of the relays and of the breakthrough."""

    name: str
    relays: int
    reach: float
    from_turn: int
    depth: float
    times: int


@dataclass(frozen=True)
class BattleRules:
    """Every rule of a battle. Distances are in inches."""

    combat: Combat
    ground: Ground
    victory: Victory
    objectives: Objectives
