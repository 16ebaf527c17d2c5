"""What a battle is given: two warbands and the rules, as frozen values that can be sent to a worker."""

from dataclasses import dataclass
from typing import Final

from listbuilder.games.ssusr.combat import Combat, Profile
from listbuilder.tabletop.layouts import Layout

# In the order of the die that picks one.
TITLES: Final = {
    "pitched": "Pitched battle",
    "corners": "Corners",
    "shrines": "Shrines",
    "hill": "Hold the hill",
    "relic": "The relic",
    "hunt": "The hunt",
}


@dataclass(frozen=True)
class Recruit:
    """One miniature of a list."""

    name: str
    profile: Profile
    might: int
    leader: bool


@dataclass(frozen=True)
class Warband:
    """A list's miniatures, the points limit that its morale is scaled from, and the rules of its own.

    `archetype` is only for the log, as its effects are in the other values.
    """

    name: str
    recruits: tuple[Recruit, ...]
    limit: int
    run: int
    morale_bonus: int
    archetype: str


@dataclass(frozen=True)
class Ground:
    """The table and its deployment zones. Without a `layout`, so many pairs of pieces are drawn for it."""

    width: float
    depth: float
    base: float
    deploy: float
    forward_deploy: float
    blocking: int
    low: int
    smallest_radius: float
    largest_radius: float
    layout: Layout | None


@dataclass(frozen=True)
class Objectives:
    """The numbers of every scenario."""

    corner: float
    shrines: int
    shrine_gap: float
    shrine_reach: float
    shrine_points: int
    hill_reach: float
    hill_points: int
    relic_reach: float
    relic_pace: float
    relic_home: float


@dataclass(frozen=True)
class BattleRules:
    """Every rule of a battle. Distances are in inches. Of several `scenarios`, a die picks one."""

    combat: Combat
    ground: Ground
    scenarios: tuple[str, ...]
    objectives: Objectives
    defend_move: float
    heal: float
    close: float
    totem: float
    leader: float
    actions: int
    hurt_actions: int
    two_attacks: bool
    draw_after: int
