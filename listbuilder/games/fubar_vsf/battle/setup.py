"""What a battle is given: two forces and the rules, as frozen values that can be sent to a worker."""

from dataclasses import dataclass
from typing import Final

from listbuilder.games.fubar_vsf.combat import Profile, Tables
from listbuilder.tabletop.layouts import Layout

PLAIN: Final = "plain"
TRIPOD_RUN: Final = "tripod run"
DENMARK_CROSSING: Final = "denmark crossing"
BROOMHANDLE: Final = "broomhandle"


@dataclass(frozen=True)
class Army:
    """A list's name and units."""

    name: str
    units: tuple[Profile, ...]


@dataclass(frozen=True)
class Ground:
    """The table, its deployment zones, and its `layout` or how many pairs of pieces it gets."""

    width: float
    depth: float
    deploy: float
    woods: int
    ruins: int
    hedges: int
    blocking: int
    layout: Layout | None


@dataclass(frozen=True)
class Crate:
    """How near a unit takes it up, how near an enemy stops that, and how far its bearer moves."""

    reach: float
    contest: float
    move: float


@dataclass(frozen=True)
class BattleRules:
    """Every rule of a battle. Distances are in inches; `edge` and `inside` are those of area cover."""

    tables: Tables
    ground: Ground
    weave: float
    crawl: float
    assault: float
    withdraw: float
    edge: float
    inside: float
    scenario: str
    turns: int
    extra_turns: tuple[int, ...]
    crate: Crate
    broken: float
    crippled: float
