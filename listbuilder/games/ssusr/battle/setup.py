"""What a battle is given: two warbands and the rules, as frozen values that can be sent to a worker."""

from dataclasses import dataclass

from listbuilder.games.ssusr.combat import Combat, Profile
from listbuilder.tabletop.layouts import Layout


@dataclass(frozen=True)
class Recruit:
    """One miniature of a list."""

    name: str
    profile: Profile
    might: int
    leader: bool


@dataclass(frozen=True)
class Warband:
    """A list's miniatures, and the points limit that its morale is scaled from."""

    name: str
    recruits: tuple[Recruit, ...]
    limit: int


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
class BattleRules:
    """Every rule of a battle. Distances are in inches."""

    combat: Combat
    ground: Ground
    defend_move: float
    heal: float
    close: float
    totem: float
    leader: float
    actions: int
    hurt_actions: int
    run: int
    two_attacks: bool
    draw_after: int
